"""charrec data import"""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from charrec_gui.cli.options import AsJson
from charrec_gui.cli.output import print_json, print_table, say, with_progress
from training.errors import UsageError

if TYPE_CHECKING:
    from training.datasets.readers.description import Description
    from training.datasets.samples import SampleSet, SetInfo


def _choice(description: str, **more: Any) -> Any:
    return Option(help=description, rich_help_panel="How to read the files", **more)


def import_set(
    path: Annotated[
        Path, Argument(help="Images, IDX, CSV, TSV, strokes or .npz; or a folder or zip.")
    ],
    name: Annotated[str | None, Option(show_default="the file's name")] = None,
    transpose: Annotated[bool, Option("--transpose", help="Swap rows and columns.")] = False,
    invert: Annotated[bool, Option("--invert", help="Swap dark and light.")] = False,
    labels: Annotated[
        str,
        Option(help="Rename the classes: an alphabet, OLD=NEW,OLD=NEW or all new names in order."),
    ] = "",
    form: Annotated[str, _choice("Which kind of files to read, if there are several.")] = "",
    labels_from: Annotated[
        str, _choice("For pictures: table, name, folder, or a level such as folder-1.")
    ] = "",
    labels_file: Annotated[
        Path | None, _choice("A table of labels.", exists=True, dir_okay=False)
    ] = None,
    label_column: Annotated[str, _choice("first, last, one-hot, or a name in the header.")] = "",
    join: Annotated[str, _choice("Match labels to rows of pixels by id, or in order.")] = "",
    mapping: Annotated[str, _choice("none keeps EMNIST's or AHCD's labels as numbers.")] = "",
    split_column: Annotated[str, _choice("A name in the header, or none.")] = "",
    split_as: Annotated[
        list[str] | None,
        _choice("NAME=train, validation, test or skip, for a folder, file or value. Can repeat."),
    ] = None,
    zip_encoding: Annotated[str, _choice("Of the names in an old zip, such as cp720.")] = "",
    broken: Annotated[str, _choice("stop at a broken sample, or skip it.")] = "",
    preview: Annotated[
        bool, Option("--preview", help="Show how the files would be read; store nothing.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Add your own files as a data set. Whatever is left out or guessed is named."""
    from training.datasets import importing
    from training.datasets.labels import new_labels
    from training.datasets.readers.description import Choices

    name = path.resolve().stem if name is None else name
    name = name if preview else importing.free_name(name)
    if not all("=" in each for each in split_as or ()):
        raise UsageError("--split-as takes a name and a split, as in extra=test")
    choices = Choices(
        form=form,
        labels_from=labels_from,
        labels_file=labels_file,
        label_column=label_column,
        join=join,
        mapping=mapping,
        split_column=split_column,
        split_as=dict(each.rpartition("=")[::2] for each in split_as or ()),
        zip_encoding=zip_encoding,
        broken=broken,
    )
    description, source = with_progress(importing.read_source(path, choices))
    if preview and not as_json:
        _print_description(description)
    if source is None:
        assert description.problem
        if preview and as_json:
            print_json({"source": _description_record(description)})
        raise description.problem

    renamed = new_labels(source.info.labels, labels)
    changes = importing.Adjustments(transpose, invert, labels)
    samples = with_progress(importing.adjusted(source, changes))
    info = samples.info if preview else with_progress(importing.keep(samples, name))
    if as_json:
        details = {
            "counts": samples.class_counts(),
            "splits": Counter(map(samples.split, range(len(samples)))),
            "renamed": renamed if labels else {},
            "source": _description_record(description),
        }
        print_json(set_record(info, not preview) | details)
    else:
        _print_classes(source, renamed if labels else None)
        print(samples.summary() + ("" if preview else f", imported as {name}"))
    for note in description.notes():
        if as_json or not preview:
            say(note)
        elif note not in description.outline():
            print(note)


def set_record(info: "SetInfo", present: bool) -> dict[str, object]:
    fields = ("name", "samples", "labels", "description", "credit", "synthetic")
    return {field: getattr(info, field) for field in fields} | {"present": present}


def _print_classes(samples: "SampleSet", renamed: dict[str, str] | None) -> None:
    counts = samples.class_counts().items()
    if renamed:
        rows = ([renamed[old], count, old] for old, count in counts)
        print_table(["Class", "Samples", "Was"], rows)
    else:
        print_table(["Class", "Samples"], counts)


def _print_description(description: "Description") -> None:
    for line in description.outline():
        print(line)
    rows = [
        [each.title, each.as_flag(each.value or "?"), ", ".join(each.options)]
        for each in description.choices.values()
        if len(each.options) > 1
    ]
    if rows:
        print_table(["Choice", "Now", "Options"], rows)
    print()


def _description_record(description: "Description") -> dict[str, object]:
    return {
        "form": description.form,
        "parts": [
            {"files": [file.key for file in part.files], "labels": part.labels}
            for part in description.parts
        ],
        "transposed": description.transposed,
        "choices": [
            {"flag": each.as_flag("").strip(), "value": each.value, "options": list(each.options)}
            for each in description.choices.values()
        ],
        "guesses": description.guesses,
        "left_out": [
            {"reason": reason, "names": names} for reason, names in description.left_out.items()
        ],
        "error": description.problem and description.problem.message,
    }
