"""A training run without the training: recipe, plan, splits and events. No torch."""
