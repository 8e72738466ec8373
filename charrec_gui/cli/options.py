"""Options that several commands share."""

from typing import Annotated

from typer import Option

AsJson = Annotated[bool, Option("--json", help="Write JSON Lines to stdout.")]
ModelOption = Annotated[
    str | None, Option(help="A model's name or an .onnx file.", show_default="the shipped model")
]
AlphabetOption = Annotated[
    str | None, Option(help="Any of digits, arabic and eastern-digits, with commas between.")
]
DATA_HELP = "A set's name, or a path that `data import` takes."
