"""The Ralph loop, and the search for a better skill."""
