"""acceptance-criteria.md to examples, rules and matches."""
