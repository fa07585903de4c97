"""Discovery, and one reader per suite format."""
