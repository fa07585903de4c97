"""Python: wheels from PyPI. The type checker `ty` proposes, and an index of the names in the wheels confirms."""
