"""Labelled handwriting: readers, storage, the catalogue and the generator."""
