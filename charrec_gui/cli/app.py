"""The commands, put together, and how their errors become exit statuses."""

import sys
from typing import Annotated

import typer

from charrec_gui.cli import data, doctor, evaluate, models, predict, preview, train, trainer
from charrec_gui.cli.output import say
from training.errors import CharrecError, UsageError, describe

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(predict.predict)
app.command()(train.train)
app.command(hidden=True)(trainer.trainer)
app.command()(evaluate.evaluate)
app.add_typer(data.app, name="data")
app.add_typer(models.app, name="models")
app.command()(preview.preview)
app.command()(doctor.doctor)


@app.callback(invoke_without_command=True)
def common_options(
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Read handwritten digits and Arabic letters. With no command, open the window."""
    if version:
        import importlib.metadata

        print(f"charrec {importlib.metadata.version('charrec')}")
        raise typer.Exit


def run() -> None:
    try:
        app(prog_name="charrec")
    except (CharrecError, OSError) as error:
        say(f"Error: {describe(error)}")
        sys.exit(2 if isinstance(error, UsageError) else 1)
