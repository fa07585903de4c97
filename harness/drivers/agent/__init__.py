"""An agent's workspace and tools."""
