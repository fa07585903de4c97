"""evals.json (`suite`) and trigger sets (`triggers`), as skill-creator and similar tools write them."""
