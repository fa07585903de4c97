"""Answers through the GitHub Copilot SDK. Importing any module here loads the SDK, which is slow."""
