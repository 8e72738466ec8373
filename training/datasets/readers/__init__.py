"""From a user's files to samples: `source.describe` says how they will be read, `source.read` does.

`formats.py` lists the file formats.
"""
