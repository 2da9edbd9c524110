"""One module or package for each thing that Jeremy can do."""
