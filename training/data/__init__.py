"""Handwriting as data: decoding, ink, framing, readers, the catalogue and the store. No torch."""
