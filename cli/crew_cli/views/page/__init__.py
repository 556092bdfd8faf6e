"""The page to share: one HTML file that needs nothing else."""
