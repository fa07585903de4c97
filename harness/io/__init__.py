"""Text, data files, front matter, git, secrets, child processes and workers."""
