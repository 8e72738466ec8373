"""charrec data"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from charrec_gui.cli import data_fixes
from charrec_gui.cli.options import AsJson
from charrec_gui.cli.output import print_json, print_table, with_progress
from training.errors import CharrecError

if TYPE_CHECKING:
    from training.datasets.samples import SetInfo

app = typer.Typer(help="List, get, import, search, fix and export data sets.", no_args_is_help=True)


@app.command("list")
def list_sets(
    as_json: AsJson = False,
    everything: Annotated[
        bool, Option("--all", help="With --json, include the sets that are not here yet.")
    ] = False,
) -> None:
    """Show the data sets that are here, and those that can be got."""
    from training.datasets.library import known_sets, needs_download

    sets = [(info, not needs_download(info.name)) for info in known_sets()]
    if as_json:
        for info, present in sets:
            if present or everything:
                print_json(_record(info, present))
        return
    print_table(
        ["Name", "Samples", "Classes", "Here", "Content and credit"],
        (
            [
                info.name,
                f"{info.samples:,}",
                len(info.labels),
                "yes" if present else "no",
                info.about,
            ]
            for info, present in sets
        ),
    )


@app.command()
def get(
    names: Annotated[list[str], Argument(help="Names from `charrec data list`.")],
    as_json: AsJson = False,
) -> None:
    """Download, verify and store catalogue sets."""
    from training.datasets.library import known_sets, open_set

    known = [info.name for info in known_sets()]
    if unknown := [name for name in names if name not in known]:
        raise CharrecError("there is no set {}: choose from {}", unknown[0], ", ".join(known))
    for name in names:
        info = with_progress(open_set(name)).info
        if as_json:
            print_json(_record(info, present=True))
        else:
            print(f"{name} is ready: {info.samples:,} samples. {info.credit}")


@app.command("import")
def import_set(
    path: Annotated[
        Path, Argument(help="Images, IDX, CSV, TSV, strokes or .npz; or a folder or zip.")
    ],
    name: Annotated[str | None, Option(show_default="the file's name")] = None,
    transpose: Annotated[bool, Option("--transpose", help="Swap rows and columns.")] = False,
    invert: Annotated[bool, Option("--invert", help="Swap dark and light.")] = False,
    labels: Annotated[
        str,
        Option(help="New names for the classes, in order, with commas between; or an alphabet."),
    ] = "",
    label_column: Annotated[
        str | None, Option(help="first, last, or a name in the header.")
    ] = None,
    labels_file: Annotated[
        Path | None, Option(help="A table's labels, one a line.", exists=True, dir_okay=False)
    ] = None,
    preview: Annotated[bool, Option("--preview", help="Show the classes; store nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Add your own files as a data set: all of them, or nothing."""
    from training.datasets import importing
    from training.datasets.readers.pixel_table import Hints

    name = importing.free_name(path.resolve().stem if name is None else name)
    source = with_progress(importing.read_source(path, Hints(label_column, labels_file)))
    samples = with_progress(
        importing.adjusted(source, importing.Adjustments(transpose, invert, labels))
    )
    info = samples.info if preview else with_progress(importing.keep(samples, name))
    if as_json:
        print_json(_record(info, not preview) | {"counts": samples.class_counts()})
    else:
        print_table(["Class", "Samples"], samples.class_counts().items())
        print(samples.summary() + ("" if preview else f", imported as {name}"))


@app.command()
def export(
    name: Annotated[str, Argument(help="A name from `charrec data list`.")],
    path: Annotated[Path, Argument(help="A .csv, a .jsonl of strokes, a .zip, or a new folder.")],
) -> None:
    """Write a data set in a form that imports back the same."""
    from training.datasets.exporting import export_set
    from training.datasets.library import open_set

    with_progress(export_set(with_progress(open_set(name)), path))
    print(f"Saved {path}")


@app.command()
def delete(name: Annotated[str, Argument(help="An imported, downloaded or drawn set.")]) -> None:
    """Delete charrec's copy of a data set. The files that it came from stay."""
    from training.datasets.library import delete_set

    delete_set(name)
    print(f"Deleted {name}")


for command in (
    data_fixes.find,
    data_fixes.relabel,
    data_fixes.exclude,
    data_fixes.include,
    data_fixes.undo,
):
    app.command()(command)


def _record(info: "SetInfo", present: bool) -> dict[str, object]:
    fields = ("name", "samples", "labels", "description", "credit", "synthetic")
    return {field: getattr(info, field) for field in fields} | {"present": present}
