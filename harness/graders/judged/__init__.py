"""The graders that ask a model, and the reading of its replies."""
