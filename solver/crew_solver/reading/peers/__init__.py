"""Other programs' formats, recognised by content and turned into our tree for the one reader."""
