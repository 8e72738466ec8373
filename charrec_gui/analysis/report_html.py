"""A report as one self-contained HTML page."""

import base64
from html import escape
from pathlib import Path
from string import Template

import cv2

from charrec_gui.analysis.report import Report
from training.folders import RESOURCES, write_whole
from training.ink.glyph import Array
from training.ink.thumbnails import thumbnail

_GRID_SAMPLES = 60


def save_page(report: Report, path: Path) -> None:
    percentages = dict.fromkeys(("accuracy", "precision", "f1"), "{:.1%}".format)
    info = report.samples.info
    page = Template((RESOURCES / "report.html").read_text(encoding="utf-8")).substitute(
        title=escape(f"{report.model} on {info.name} ({report.split})"),
        headline=escape(report.headline()),
        details=escape(" ".join(report.details())),
        classes=report.class_table().to_html(index=False, border=0, formatters=percentages),
        confusion=_matrix(report),
        mistakes=_grid(report, report.confident_mistakes(_GRID_SAMPLES)),
        random=_grid(report, report.random_answers(_GRID_SAMPLES, seed=0)),
        credit=escape(f"Data: {info.credit}" if info.credit else ""),
    )
    write_whole(path, page.encode())


def _matrix(report: Report) -> str:
    lines = ["<tr><th></th>" + "".join(f"<th>{escape(label)}</th>" for label in report.labels)]
    for truth, counts in enumerate(report.confusion.tolist()):
        if total := sum(counts):
            cells = (
                f'<td class="{"right" if answer == truth else "wrong"}" '
                f'style="--share:{(count / total) ** 0.5:.2f}">{count or ""}</td>'
                for answer, count in enumerate(counts)
            )
            lines.append(f"<tr><th>{escape(report.labels[truth])}</th>{''.join(cells)}")
    return "\n".join(lines)


def _grid(report: Report, places: Array) -> str:
    figures = []
    for place in places.tolist():
        picture = thumbnail(report.samples.glyph(int(report.rows[place])), 64)
        png = base64.b64encode(cv2.imencode(".png", picture)[1].tobytes()).decode()
        truth, answer = (
            escape(report.labels[side[place]]) for side in (report.truth, report.answered)
        )
        verdict, mark = ("right", "✓") if report.right[place] else ("wrong", "✗")
        figures.append(
            f'<figure class="{verdict}"><img alt="{truth}" src="data:image/png;base64,{png}">'
            f"<figcaption>{mark} <bdi>{answer}</bdi> {report.confidence[place]:.0%}"
            f"<br>is <bdi>{truth}</bdi></figcaption></figure>"
        )
    return "\n".join(figures) or "<p>None.</p>"
