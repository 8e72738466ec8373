"""Every format that a data set can come in. A new one is a module here, and a line in this list."""

from training.datasets.readers import idx, npz, pictures, pixel_table, stroke_file

FORMATS = (
    pictures.FORMAT,
    pixel_table.FORMAT,
    idx.FORMAT,
    npz.FORMAT,
    stroke_file.FORMAT,
)
SUFFIXES = (".zip", ".gz", *(each for form in FORMATS[1:] for each in form.suffixes))
"""For a file dialog. A single picture is no data set."""
