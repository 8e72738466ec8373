"""A report's cost against its number of classes: `python -m tests.benchmarks.report_scale`."""

import os
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from charrec_gui.analysis.evaluation import evaluate
from charrec_gui.analysis.report_exports import CONFUSION, HTML
from charrec_gui.recognition import Recognizer
from charrec_gui.ui.models.report_tabs import ReportTabs
from tests.benchmarks.measuring import megabytes, new_window
from tests.drawings import SEVEN, stroke_file
from training.datasets.library import open_set
from training.jobs import finish


def report_of(classes, folder):
    """With random answers, which fill the most cells."""
    labelled = {str(label): SEVEN for label in range(classes)}
    samples = finish(open_set(str(stroke_file(folder / f"{classes}.jsonl", labelled, 3))))
    report = finish(evaluate(Recognizer(), samples))
    return replace(report, answered=np.random.default_rng(0).permutation(report.truth))


def cpu_seconds(action, *arguments):
    start = time.process_time()
    action(*arguments)
    return f"{time.process_time() - start:.2f} s"


def main(folder):
    os.environ["CHARREC_HOME"] = str(folder / "home")
    window, tabs = new_window(), ReportTabs()
    for classes in (100, 1000, 3900):
        report, parts = report_of(classes, folder), []
        for name, export in (("HTML", HTML), ("CSV", CONFUSION)):
            seconds = cpu_seconds(export.save, report, folder / name)
            parts.append(f"{name} {seconds}, {(folder / name).stat().st_size / 1e6:.2f} MB")
        parts += [
            f"window {cpu_seconds(tabs.show_report, report)}",
            f"peak {megabytes('VmHWM')} MB",
        ]
        print(f"{classes:,} classes:", "; ".join(parts))
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
