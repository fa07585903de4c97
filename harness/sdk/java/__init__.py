"""Java: packages from Maven, checked by `javac`."""
