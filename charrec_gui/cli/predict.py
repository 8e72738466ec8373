"""charrec predict"""

import csv
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TextIO

import typer
from typer import Argument, Option

from charrec_gui.cli.options import AlphabetOption, AsJson, ModelOption
from charrec_gui.cli.output import progress_bar, say
from training.errors import UsageError
from training.folders import staged
from training.jobs import Progress
from training.messages import Message
from training.outputs import FileKind, check_output, starts_like

if TYPE_CHECKING:
    from charrec_gui.recognition.batch import Outcome

DeviceOption = Annotated[
    Literal["auto", "cpu", "cuda"],
    Option(help="Where the model runs. auto uses CUDA only for a large job, if it can start."),
]
_CSV, _JSON_LINES = ".csv", ".jsonl"
_FILE_KINDS = {
    _CSV: FileKind(Message("a table of answers"), starts_like(rb"source,label,confidence,sure")),
    _JSON_LINES: FileKind(Message("a file of answers"), starts_like(rb'\{"source": .*"sure": ')),
}


def predict(
    paths: Annotated[
        list[Path], Argument(help="Images, stroke files, or folders of them.", readable=False)
    ],
    model: ModelOption = None,
    alphabet: AlphabetOption = None,
    line: Annotated[bool, Option("--line", help="Read each input as a whole number.")] = False,
    as_json: AsJson = False,
    as_csv: Annotated[bool, Option("--csv", help="Write CSV to stdout.")] = False,
    out: Annotated[
        Path | None, Option(help="Write the answers to this .csv or .jsonl file, not to stdout.")
    ] = None,
    device: DeviceOption = "auto",
) -> None:
    """Read the character in each image or drawing."""
    from charrec_gui.recognition import Recognizer
    from charrec_gui.recognition.batch import read_inputs
    from charrec_gui.recognition.inputs import estimate_count, inputs_in
    from training.models.session import LARGE_JOB, device_for

    form = _output_form(as_json, as_csv, out)
    if out:
        # Earlier answers inside an input folder are not inputs, and may be replaced.
        check_output(out, _FILE_KINDS[form], [model, *filter(Path.is_file, paths)])
    # A line is read alone, in a batch too small for CUDA to help.
    size = 0 if line else estimate_count(paths, LARGE_JOB)
    recognizer = Recognizer(model, alphabet, device=device_for(device, size))
    count = failures = 0
    # On a terminal, the answers themselves show the progress.
    wants_bar = sys.stderr.isatty() and (out or not sys.stdout.isatty())
    with _writer(form, out) as write, progress_bar() if wants_bar else nullcontext() as bar:
        for count, outcome in enumerate(read_inputs(recognizer, inputs_in(paths, say), line), 1):
            if outcome.error:
                failures += 1
                say(f"{outcome.source}: {outcome.error}")
            write(outcome)
            if bar and count % 64 == 1:
                bar(Progress(Message("Reading")), f"{count:,}")
    if out:
        say(f"Wrote {out}. Records: {count:,}, of which with an error: {failures:,}.")
    raise typer.Exit(1 if failures else 0)


def _output_form(as_json: bool, as_csv: bool, out: Path | None) -> str:
    """A file suffix, or nothing for plain text."""
    if as_json and as_csv:
        raise UsageError("choose one of --json and --csv")
    chosen = _JSON_LINES if as_json else _CSV if as_csv else ""
    if out is None:
        return chosen
    allowed = [chosen] if chosen else list(_FILE_KINDS)
    if out.suffix.lower() not in allowed:
        raise UsageError("the name after --out must end in {}", " or ".join(allowed))
    return out.suffix.lower()


@contextmanager
def _writer(form: str, out: Path | None) -> Iterator[Callable[["Outcome"], None]]:
    def writer_to(file: TextIO) -> Callable[["Outcome"], None]:
        if form == _CSV:
            return _csv_writer(file)
        return partial(_write_json if form == _JSON_LINES else _write_text, file)

    if out is None:
        yield writer_to(sys.stdout)
        return
    # Without the byte-order mark, Excel garbles Arabic.
    encoding = "utf-8-sig" if form == _CSV else "utf-8"
    with (
        staged(out) as draft,
        draft.open("w", encoding=encoding, errors="backslashreplace") as file,
    ):
        yield writer_to(file)


def _write_json(file: TextIO, outcome: "Outcome") -> None:
    error = {"error": outcome.error} if outcome.error else {}
    record = {"source": outcome.source, **outcome.answer.as_dict(), **error}
    print(json.dumps(record, ensure_ascii=False), file=file)


def _csv_writer(file: TextIO) -> Callable[["Outcome"], None]:
    from training.spreadsheet import as_text

    rows = csv.writer(file, lineterminator="\n")
    rows.writerow(["source", "label", "confidence", "sure", "error", "hint"])

    def write(outcome: "Outcome") -> None:
        source, answer, error = outcome
        confidence, sure = f"{answer.confidence:.4f}", str(answer.sure).lower()
        rows.writerow(map(as_text, [source, answer.label, confidence, sure, error, answer.hint]))

    return write


def _write_text(file: TextIO, outcome: "Outcome") -> None:
    source, answer, error = outcome
    if error:
        return
    shown = (
        [*answer.alternatives[:1], *answer.look_alikes] if answer.sure else answer.alternatives[:3]
    )
    text = " or ".join(f"{label} ({confidence:.0%})" for label, confidence in shown)
    if not answer.sure:
        text = f"not sure: {text}. {answer.hint}" if shown else "no ink"
    print(f"{source}: {text}", file=file)
