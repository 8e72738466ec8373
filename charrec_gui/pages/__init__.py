"""The window's pages: draw, data, train and models."""
