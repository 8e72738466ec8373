"""charrec data"""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from charrec_gui.cli import data_fixes
from charrec_gui.cli.data_import import import_set, set_record
from charrec_gui.cli.options import AsJson
from charrec_gui.cli.output import print_json, print_table, say, with_progress
from training.errors import CharrecError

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
                print_json(set_record(info, present))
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
            print_json(set_record(info, present=True))
        else:
            print(f"{name} is ready: {info.samples:,} samples. {info.credit}")


app.command("import")(import_set)


@app.command()
def export(
    name: Annotated[str, Argument(help="A name from `charrec data list`.")],
    path: Annotated[Path, Argument(help="A .csv, a .jsonl of strokes, a .zip, or a new folder.")],
) -> None:
    """Write a data set in a form that imports back the same."""
    from training.datasets.exporting import check_export, export_set
    from training.datasets.library import open_set, typed_name

    check_export(path, [name])
    samples = with_progress(open_set(typed_name(name, say)))
    for note in samples.notes:
        say(note)
    with_progress(export_set(samples, path))
    print(f"Saved {path}")


@app.command()
def delete(name: Annotated[str, Argument(help="An imported, downloaded or drawn set.")]) -> None:
    """Delete charrec's copy of a data set. Its files stay, and a drawn set can be restored."""
    from training.datasets.library import delete_set

    can_be_restored = delete_set(name)
    advice = f'. To bring it back: charrec data restore "{name}"' if can_be_restored else ""
    print(f"Deleted {name}{advice}")


@app.command()
def restore(
    name: Annotated[
        str | None, Argument(help="Without a name, the deleted sets are listed.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Bring back a drawn set that was deleted."""
    from training.datasets.storage import drawn

    deleted = [(each.name, each.samples, each.deleted) for each in drawn.deleted_sets()]
    if name is not None:
        restored = drawn.restore(name)
        if as_json:
            print_json({"name": restored})
        else:
            print(f"Restored {name}" + ("" if restored == name else f" as {restored}"))
    elif as_json:
        for each in deleted:
            print_json(dict(zip(("name", "samples", "deleted"), each, strict=True)))
    elif deleted:
        print_table(["Name", "Samples", "Deleted (UTC)"], deleted)
    else:
        print("No drawn set has been deleted.")


for command in (
    data_fixes.find,
    data_fixes.relabel,
    data_fixes.exclude,
    data_fixes.include,
    data_fixes.undo,
):
    app.command()(command)
