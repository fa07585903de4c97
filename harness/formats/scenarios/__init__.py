"""Our own format, scenarios.yaml. `suite` is the entry module."""
