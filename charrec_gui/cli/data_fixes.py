"""charrec data find, relabel, exclude, include and undo"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from charrec_gui.cli.options import DATA_HELP, AlphabetOption, AsJson, ModelOption
from charrec_gui.cli.output import percent, print_json, print_table, say, with_progress
from training.errors import CharrecError

if TYPE_CHECKING:
    from training.datasets.samples import SampleSet
    from training.ink.glyph import Array

Name = Annotated[str, Argument(help="A name from `charrec data list`.")]
Numbers = Annotated[list[int], Argument(help="Sample numbers, from 1.", min=1, max=10**12)]


def find(
    data: Annotated[str, Argument(help=DATA_HELP)],
    kind: Annotated[
        Literal["all", "mistakes", "wrong-labels", "duplicates", "excluded"], Argument()
    ] = "all",
    model: ModelOption = None,
    alphabet: AlphabetOption = None,
    split: Annotated[Literal["train", "validation", "test", "all"], Option()] = "all",
    label: Annotated[str | None, Option(help="Only this class.")] = None,
    answer: Annotated[str | None, Option(help="Only samples that are read as this.")] = None,
    order: Annotated[Literal["stored", "least-sure", "most-sure"], Option()] = "stored",
    like: Annotated[Path | None, Option(help="Put samples like this image first.")] = None,
    limit: Annotated[int | None, Option(min=1, help="Show only the first few.")] = None,
    as_json: AsJson = False,
) -> None:
    """List a set's mistakes, likely wrong labels or duplicates, by sample number."""
    from charrec_gui.analysis.predictions_cache import PredictionsCache
    from charrec_gui.analysis.search import Search
    from charrec_gui.recognition.recognizer import Recognizer, to_glyph
    from training.datasets.library import open_set, typed_name

    samples = with_progress(open_set(typed_name(data, say)))
    for note in samples.notes:
        say(note)
    search = Search(kind, split, label, answer, order, to_glyph(like) if like else None)
    recognizer = Recognizer(model) if model or alphabet or search.needs_model else None
    cache = with_progress(PredictionsCache().filled(samples, search, recognizer, alphabet))
    predictions, duplicates = cache.predictions, cache.duplicates
    records = []
    for row in cache.rows(samples, search)[:limit].tolist():
        record = {"number": row + 1, "label": samples.label(row), "split": samples.split(row)}
        if as_json or any(samples.sources[:2]):
            record["file"] = samples.source(row) or None
        if predictions:
            record |= {
                "answer": str(predictions.answer(row)),
                "confidence": float(predictions.confidence[row]),
            }
        if duplicates is not None:
            record["same_as"] = int(duplicates[row]) + 1
        records.append(record)
    if as_json:
        for record in records:
            print_json(record)
    elif records:
        print_table(
            [key.replace("_", " ").capitalize() for key in records[0]],
            (
                [percent(x) if isinstance(x, float) else x for x in each.values()]
                for each in records
            ),
        )
    else:
        print("No samples match.")


def relabel(
    name: Name, label: Annotated[str, Argument(help="The right label.")], numbers: Numbers
) -> None:
    """Give samples another label. The files that they came from do not change."""
    from training.datasets.storage import fixes

    samples = _named_set(name)
    fixed = fixes.relabel(samples, _rows(numbers), label)
    novelty = "" if label in samples.info.labels else ", a new class"
    _report(f"Relabelled {len(set(numbers)):,} as {label}{novelty}", fixed)


def exclude(name: Name, numbers: Numbers) -> None:
    """Leave samples out of training, evaluation and export."""
    from training.datasets.storage import fixes

    _report(f"Excluded {len(set(numbers)):,}", fixes.exclude(_named_set(name), _rows(numbers)))


def include(name: Name, numbers: Numbers) -> None:
    """Bring excluded samples back."""
    from training.datasets.storage import fixes

    fixed = fixes.exclude(_named_set(name), _rows(numbers), excluded=False)
    _report(f"Included {len(set(numbers)):,}", fixed)


def undo(name: Name) -> None:
    """Take back a set's latest relabel, exclude or include."""
    from training.datasets.storage import fixes

    _report("Took back the latest fix", fixes.undo(_named_set(name)))


def _report(change: str, samples: "SampleSet") -> None:
    print(f"{change}. Now {samples.summary()}")


def _named_set(name: str) -> "SampleSet":
    from training.datasets.library import known_sets, open_set

    if name not in {info.name for info in known_sets()}:
        raise CharrecError("there is no set {}: import it first", name)
    return with_progress(open_set(name))


def _rows(numbers: list[int]) -> "Array":
    import numpy as np

    return np.array([number - 1 for number in numbers])
