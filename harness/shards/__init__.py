"""One run spread over several machines, and joined again."""
