"""The release. A cluster's workers are asked for it, to see that they run the same code."""

VERSION = "1.1.0"
