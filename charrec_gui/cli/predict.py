"""charrec predict"""

import csv
import sys
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from charrec_gui.cli.options import AlphabetOption, AsJson, ModelOption
from charrec_gui.cli.output import print_json, progress_bar, say
from training.errors import UsageError
from training.jobs import Progress
from training.messages import Message

if TYPE_CHECKING:
    from charrec_gui.recognition.batch import Outcome


def predict(
    paths: Annotated[
        list[Path], Argument(help="Images, folders of images, or stroke files.", readable=False)
    ],
    model: ModelOption = None,
    alphabet: AlphabetOption = None,
    line: Annotated[bool, Option("--line", help="Read each input as a whole number.")] = False,
    as_json: AsJson = False,
    as_csv: Annotated[bool, Option("--csv", help="Write CSV to stdout.")] = False,
) -> None:
    """Read the character in each image or drawing."""
    from charrec_gui.recognition import Recognizer
    from charrec_gui.recognition.batch import read_files

    if as_json and as_csv:
        raise UsageError("choose one of --json and --csv")
    recognizer = Recognizer(model, alphabet)
    write = _write_json if as_json else _csv_writer() if as_csv else _write_text
    failures = 0
    # On a terminal, the answers themselves show the progress.
    wants_bar = sys.stderr.isatty() and not sys.stdout.isatty()
    with progress_bar() if wants_bar else nullcontext() as bar:
        for count, outcome in enumerate(read_files(recognizer, paths, line)):
            if outcome.error:
                failures += 1
                say(f"{outcome.source}: {outcome.error}")
            write(outcome)
            if bar and count % 64 == 0:
                bar(Progress(Message("Reading")), f"{count:,}")
    raise typer.Exit(1 if failures else 0)


def _write_json(outcome: "Outcome") -> None:
    error = {"error": outcome.error} if outcome.error else {}
    print_json({"source": outcome.source, **outcome.answer.as_dict(), **error})


def _csv_writer() -> Callable[["Outcome"], None]:
    from training.spreadsheet import as_text

    rows = csv.writer(sys.stdout, lineterminator="\n")
    rows.writerow(["source", "label", "confidence", "sure", "error", "hint"])

    def write(outcome: "Outcome") -> None:
        source, answer, error = outcome
        cells = [source, answer.label, f"{answer.confidence:.4f}", str(answer.sure).lower(), error]
        rows.writerow(map(as_text, [*cells, answer.hint]))

    return write


def _write_text(outcome: "Outcome") -> None:
    source, answer, error = outcome
    if error:
        return
    shown = (
        [*answer.alternatives[:1], *answer.look_alikes] if answer.sure else answer.alternatives[:3]
    )
    text = " or ".join(f"{label} ({confidence:.0%})" for label, confidence in shown)
    hint = f". {answer.hint}" if answer.hint else ""
    print(f"{source}: {text if answer.sure else f'not sure: {text}' if text else 'no ink'}{hint}")
