"""A model applied to a whole set: evaluation, search and the feature map."""
