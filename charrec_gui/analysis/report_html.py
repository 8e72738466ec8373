"""A report as one self-contained HTML page."""

import base64
from collections.abc import Iterable
from html import escape
from pathlib import Path
from string import Template

import cv2

from charrec_gui.analysis import confusions
from charrec_gui.analysis.report import Report
from training.folders import RESOURCES, write_whole
from training.ink.glyph import Array
from training.models.metrics import Metrics

_GRID_SAMPLES = 60
_THUMBNAIL_SIDE = 64


def save_page(report: Report, path: Path) -> None:
    info = report.samples.info
    page = Template((RESOURCES / "report.html").read_text(encoding="utf-8")).substitute(
        title=escape(f"{report.model} on {info.name} ({report.split})"),
        headline=escape(report.headline()),
        details=escape(" ".join(report.details())),
        classes=_classes(report),
        confusion=_matrix(report) if confusions.fits_matrix(report) else _confusions(report),
        mistakes=_grid(report, report.confident_mistakes(_GRID_SAMPLES)),
        random=_grid(report, report.random_answers(_GRID_SAMPLES, seed=0)),
        credit=escape(f"Data: {info.credit}" if info.credit else ""),
    )
    write_whole(path, page.encode())


def _classes(metrics: Metrics) -> str:
    header = ("Label", "Samples", "Accuracy", "Precision", "F1", "Mistaken for")
    rows = (
        [f"{cell:.1%}" if isinstance(cell, float) else cell for cell in record.values()]
        for record in metrics.classes()
    )
    return _table(header, rows)


def _matrix(metrics: Metrics) -> str:
    lines = [_row("th", ["", *metrics.labels])]
    for truth, counts in zip(*(part.tolist() for part in confusions.matrix(metrics)), strict=True):
        total = sum(counts)
        cells = (
            f'<td class="{"right" if answer == truth else "wrong"}" '
            f'style="--share:{(count / total) ** 0.5:.2f}">{count}'
            if count
            else "<td>"
            for answer, count in enumerate(counts)
        )
        lines.append(_row("th", [metrics.labels[truth]]) + "".join(cells))
    table = "\n".join(lines)
    return (
        "<p>A row for each true label, a column for each answer.</p>"
        f'<div class="matrix"><table>{table}</table></div>'
    )


def _confusions(metrics: Metrics) -> str:
    cells, note = confusions.most_frequent(metrics)
    rows = (
        (metrics.labels[truth], metrics.labels[answer], count)
        for truth, answer, count in zip(*cells, strict=True)
    )
    return f"<p>{escape(note)}</p>{_table(('True label', 'Answer', 'Samples'), rows)}"


def _table(header: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    return "\n".join(
        ["<table>", _row("th", header), *(_row("td", row) for row in rows), "</table>"]
    )


def _row(tag: str, cells: Iterable[object]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells)


def _grid(report: Report, indices: Array) -> str:
    figures = []
    for index in indices.tolist():
        picture = report.samples.thumbnail(int(report.rows[index]), _THUMBNAIL_SIDE)
        png = base64.b64encode(cv2.imencode(".png", picture)[1].tobytes()).decode()
        truth, answer = (
            escape(report.labels[side[index]]) for side in (report.truth, report.answered)
        )
        verdict, mark = ("right", "✓") if report.right[index] else ("wrong", "✗")
        figures.append(
            f'<figure class="{verdict}"><img alt="{truth}" src="data:image/png;base64,{png}">'
            f"<figcaption>{mark} <bdi>{answer}</bdi> {report.confidence[index]:.0%}"
            f"<br>is <bdi>{truth}</bdi></figcaption></figure>"
        )
    return "\n".join(figures) or "<p>None.</p>"
