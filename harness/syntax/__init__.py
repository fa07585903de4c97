"""Source code to facts, through tree-sitter."""
