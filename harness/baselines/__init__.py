"""Earlier reports, and how a run differs from one."""
