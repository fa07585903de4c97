"""The check of code against the SDK as released: which packages, fetching them, and a checker for each language."""
