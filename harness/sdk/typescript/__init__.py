"""TypeScript and JavaScript: packages from npm, checked by `tsc`."""
