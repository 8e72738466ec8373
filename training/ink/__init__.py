"""From strokes or a picture to a frame: the one path to a model's input."""
