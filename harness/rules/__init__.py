"""What a criteria file's rules are, and how code is matched against them."""
