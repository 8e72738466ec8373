"""charrec models"""

from pathlib import Path
from textwrap import indent
from typing import Annotated

import typer
from typer import Argument

from charrec_gui.cli.options import AsJson
from charrec_gui.cli.output import percent, print_json, print_table, say

app = typer.Typer(help="Manage models and runs.", no_args_is_help=True)
Name = Annotated[str, Argument(help="A name from `charrec models list`.")]
OnnxFile = Annotated[Path, Argument(help="An .onnx file.")]


@app.command("list")
def list_models(as_json: AsJson = False) -> None:
    """Show every model and run."""
    import msgspec

    from training.durations import duration
    from training.runs.summaries import STATE_TITLES, summaries

    rows = summaries()
    if as_json:
        for row in rows:
            print_json(msgspec.to_builtins(row, enc_hook=str))
        return
    print_table(
        ["Name", "State", "Data", "Recipe", "Time", "Test accuracy"],
        (
            [
                row.name,
                STATE_TITLES[row.state],
                ", ".join(row.data),
                row.recipe,
                duration(row.train_seconds) if row.train_seconds else "",
                percent(row.test_accuracy) + " (synthetic)" * row.synthetic,
            ]
            for row in rows
        ),
    )
    for row in rows:
        if row.problem:
            say(f"{row.name} cannot be opened: {row.problem}")


@app.command()
def show(name: Name = "shipped", as_json: AsJson = False) -> None:
    """Print a model's card: scores, data, credits, labels, settings and network."""
    import msgspec

    from training.models.card import card_of
    from training.models.lookup import find_model
    from training.runs.card_facts import card_facts

    card = card_of(find_model(name))
    if as_json:
        print_json(msgspec.to_builtins(card))
        return
    for title, rows, notes in card_facts(card):
        width = max((len(key) for key, _ in rows), default=0) + 2
        lines = [key.ljust(width) + text.replace("\n", "\n" + " " * width) for key, text in rows]
        if lines or notes:
            print(title, indent("\n".join([*lines, *notes]), "  "), "", sep="\n")


@app.command()
def export(name: Name, file: OnnxFile) -> None:
    """Save a model as one ONNX file."""
    from training.runs.summaries import export_model

    export_model(name, file)
    print(f"Saved {file}")


@app.command("import")
def import_file(file: OnnxFile, as_json: AsJson = False) -> None:
    """Add a model that charrec exported."""
    from training.runs.summaries import import_model

    run = import_model(file)
    if as_json:
        print_json({"name": run.name, "model": str(run.model_path)})
    else:
        print(f"Imported as {run.name}")


@app.command()
def rename(name: Name, new_name: str) -> None:
    """Give a model or run another name."""
    from training.runs.run import find_run, rename_run

    print(f"Renamed to {rename_run(find_run(name), new_name).name}")


@app.command()
def delete(name: Name) -> None:
    """Delete a model, with its run."""
    from training.runs.run import delete_run, find_run

    delete_run(find_run(name))
    print(f"Deleted {name}")
