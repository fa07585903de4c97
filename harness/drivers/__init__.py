"""The ways to get an answer: mocks, the Copilot SDK, a command."""
