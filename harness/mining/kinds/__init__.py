"""The kinds of rule. Each file holds a family of checks, and the miners that propose them."""
