"""The graders of what an agent did: its files, commands, tool calls and use of skills."""
