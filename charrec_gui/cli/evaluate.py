"""charrec evaluate"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

from charrec_gui.cli.options import DATA_HELP, AlphabetOption, AsJson, ModelOption
from charrec_gui.cli.output import percent, print_json, print_table, say, with_progress
from charrec_gui.cli.predict import DeviceOption
from training.errors import UsageError

if TYPE_CHECKING:
    from charrec_gui.analysis.report import Report


def evaluate(
    data: Annotated[list[str], Option(help=f"{DATA_HELP} Repeat it for a report on each.")],
    model: ModelOption = None,
    alphabet: AlphabetOption = None,
    split: Annotated[
        Literal["train", "validation", "test", "all"] | None,
        Option(show_default="test, else validation, else all"),
    ] = None,
    html: Annotated[Path | None, Option(help="Save the whole report as one page.")] = None,
    classes_csv: Annotated[Path | None, Option(help="Save the table of classes.")] = None,
    confusion_csv: Annotated[Path | None, Option(help="Save the confusion matrix.")] = None,
    device: DeviceOption = "auto",
    as_json: AsJson = False,
) -> None:
    """Measure how well a model reads a data set."""
    from charrec_gui.analysis import evaluation, report_exports
    from charrec_gui.recognition import Recognizer
    from training.datasets.library import open_set, typed_name
    from training.models.session import device_for
    from training.outputs import check_output

    wanted = (
        (report_exports.HTML, html),
        (report_exports.CLASSES, classes_csv),
        (report_exports.CONFUSION, confusion_csv),
    )
    exports = [(export, path) for export, path in wanted if path]
    if exports and len(data) > 1:
        raise UsageError("a report can be saved for one --data at a time")
    if len({path.resolve() for _, path in exports}) < len(exports):
        raise UsageError("each saved part of a report needs a file of its own")
    for export, path in exports:
        check_output(path, export.kind, [*data, model])
    Recognizer(model, alphabet)  # A wrong name is refused before any data is read.
    for name in data:
        samples = with_progress(open_set(typed_name(name, say)))
        recognizer = Recognizer(model, device=device_for(device, len(samples)))
        recognizer = evaluation.recognizer_for(recognizer, samples, alphabet)
        report = with_progress(evaluation.evaluate(recognizer, samples, split))
        for export, path in exports:
            if note := export.save(report, path):
                say(note)
        if as_json:
            print_json({"data": name, **report.figures()})
        else:
            _print(report)


def _print(report: "Report") -> None:
    print(f"{report.model} on {report.samples.info.name} ({report.split})")
    print(report.headline(), *report.details(), "", sep="\n")
    print_table(
        ["Label", "Samples", "Accuracy", "Precision", "F1", "Most often mistaken for"],
        (
            [percent(cell) if isinstance(cell, float) else cell for cell in record.values()]
            for record in report.classes()
        ),
    )
