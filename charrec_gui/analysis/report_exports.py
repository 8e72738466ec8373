"""The files that a report can be saved as, from the window and the command line."""

import csv
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from charrec_gui.analysis import confusions
from charrec_gui.analysis.report import Report
from charrec_gui.analysis.report_html import save_page
from training.messages import Message
from training.outputs import FileKind, starts_like
from training.spreadsheet import save_table


class Export(NamedTuple):
    kind: FileKind
    """For `check_output`."""
    save: Callable[[Report, Path], Message | None]
    """May return a note for the user."""


def _save_classes(report: Report, path: Path) -> None:
    import pandas as pd

    save_table(pd.DataFrame(report.classes()), path)


def _save_confusion(report: Report, path: Path) -> Message | None:
    import pandas as pd

    labels = np.array(report.labels, object)
    if confusions.fits_matrix(report):
        present, cells = confusions.matrix(report)
        table = pd.DataFrame(cells, columns=labels)
        table.insert(0, "label", labels[present], allow_duplicates=True)
        save_table(table, path)
        return None
    truth, answered, counts = report.confusion
    columns = {"true_label": labels[truth], "answer": labels[answered], "samples": counts}
    save_table(pd.DataFrame(columns), path)
    return Message(
        "{:,} labels are too many for a matrix, so {} has a row for each cell that is not empty.",
        len(labels),
        path.name,
    )


def _is_confusion_table(path: Path) -> bool:
    """A data set also starts with "label". In a matrix, each row has a column of the same name."""
    if not starts_like(rb"label,")(path):
        return starts_like(rb"true_label,answer,samples\r?\n")(path)
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        try:
            header, *rows = islice(csv.reader(file), confusions.MAX_MATRIX_LABELS + 2)
        except csv.Error:
            return False
    labels = [row[0] for row in rows if row]
    is_small = len(header) <= confusions.MAX_MATRIX_LABELS + 1
    return is_small and len(set(labels) & set(header[1:])) == len(labels) > 0


_is_page = starts_like(rb'<!doctype html>.*--share.*<p class="headline">')
_is_class_table = starts_like(rb"label,samples,accuracy,precision,")

HTML = Export(FileKind(Message("a report that charrec exported"), _is_page), save_page)
CLASSES = Export(FileKind(Message("a report's table of classes"), _is_class_table), _save_classes)
CONFUSION = Export(FileKind(Message("a confusion matrix"), _is_confusion_table), _save_confusion)
