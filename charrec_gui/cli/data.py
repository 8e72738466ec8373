"""charrec data"""

from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from charrec_gui.cli.options import AsJson
from charrec_gui.cli.output import print_json, print_table, with_progress
from training.errors import CharrecError

if TYPE_CHECKING:
    from training.data.samples import SetInfo

app = typer.Typer(help="List and get data sets.", no_args_is_help=True)


@app.command("list")
def list_sets(
    as_json: AsJson = False,
    everything: Annotated[
        bool, Option("--all", help="With --json, include the sets that are not here yet.")
    ] = False,
) -> None:
    """Show the data sets that are here, and those that can be got."""
    from training.data.library import known_sets, needs_download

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
                f"{info.description}. {info.credit}",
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
    from training.data.library import known_sets, open_set

    known = [info.name for info in known_sets()]
    if unknown := [name for name in names if name not in known]:
        raise CharrecError(f"there is no set {unknown[0]}: choose from {', '.join(known)}")
    for name in names:
        info = with_progress(open_set(name)).info
        if as_json:
            print_json(_record(info, present=True))
        else:
            print(f"{name} is ready: {info.samples:,} samples. {info.credit}")


def _record(info: "SetInfo", present: bool) -> dict[str, object]:
    fields = ("name", "samples", "labels", "description", "credit", "synthetic")
    return {field: getattr(info, field) for field in fields} | {"present": present}
