"""Plots of loss and accuracy, for training and validation, of one run or several."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import cycle
from pathlib import Path
from typing import TypeAlias

import pyqtgraph as pg
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPen

from charrec_gui.ui.widgets.colours import LIGHT, SERIES, Colours
from charrec_gui.ui.widgets.figures import save_figure
from charrec_gui.ui.widgets.translation import tr
from training.runs.events import Step

Runs: TypeAlias = Mapping[str, Sequence[Step]]
_FIGURE_SIZE = QSize(960, 400)
_SMALLEST_LOSS = 1e-6  # Zero has no place on a log scale.
_MAX_LENGTH_RATIO = 5
"""If runs differ more in length, the shortest curve would look like an upright line."""


class CurvePlots:
    """Two plots in a layout, which may be on the screen or in an exported figure."""

    def __init__(self, layout: pg.GraphicsLayout, stacked: bool) -> None:
        layout.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.loss = _add_plot(layout, tr("Loss"), 0, 0)
        self.accuracy = _add_plot(layout, tr("Accuracy, %"), int(stacked), int(not stacked))
        self.lines: dict[tuple[str, str], pg.PlotDataItem] = {}
        """By the run's name and the field of `Step`."""

    def show_runs(self, runs: Runs, epochs: float = 0) -> None:
        if list(runs) != list(dict.fromkeys(name for name, _ in self.lines)) or not runs:
            self._make_lines(list(runs))
        lengths = [steps[-1].epoch for steps in runs.values() if steps] or [1]
        by_share = max(lengths) > _MAX_LENGTH_RATIO * min(lengths)
        for (name, field), line in self.lines.items():
            points = [step for step in runs[name] if getattr(step, field) is not None]
            scale = 100 if field.endswith("accuracy") else 1
            values = [max(getattr(step, field) * scale, _SMALLEST_LOSS) for step in points]
            stretch = 100 / runs[name][-1].epoch if by_share and points else 1
            line.setData([step.epoch * stretch for step in points], values)
        for plot in (self.loss, self.accuracy):
            plot.setXRange(0, 100 if by_share else epochs or max(lengths), padding=0.02)
            plot.setLabel("bottom", tr("Share of each run, %") if by_share else tr("Epoch"))

    def use_colours(self, theme: Colours) -> None:
        for plot in (self.loss, self.accuracy):
            for axis in map(plot.getAxis, ("left", "bottom")):
                axis.setPen(theme.muted)
                axis.setTextPen(theme.muted)

    def _make_lines(self, names: Sequence[str]) -> None:
        self.lines = {}
        for plot, field, top in ((self.loss, "loss", 1), (self.accuracy, "accuracy", 100)):
            plot.clear()
            for name, colour in zip(names, cycle(SERIES)):
                # One run shows its two curves in two colours; several runs take a colour each.
                other = SERIES[1] if len(names) == 1 else colour
                self.lines[name, field] = plot.plot(pen=pg.mkPen(colour, width=2), antialias=True)
                self.lines[name, f"validation_{field}"] = plot.plot(
                    pen=pg.mkPen(other, width=1.5, style=Qt.PenStyle.DashLine),
                    antialias=True,
                    symbol="o",
                    symbolSize=5,
                    symbolPen=None,
                    symbolBrush=other,
                )
            plot.setYRange(0, top)
            plot.enableAutoRange(y=bool(names))


def legend_html(names: Sequence[str]) -> str:
    keys = (tr("━ training"), tr("• validation"))
    if len(names) == 1:
        entries = list(zip(SERIES, keys, strict=False))
    else:
        entries = [(colour, f"■ {name}") for colour, name in zip(cycle(SERIES), names)]
        entries += [("gray", key) for key in keys]
    # Each mark stays with its words, at a line's end and beside text of the other direction.
    span = '<span style="color:{}">&#x2068;{}&#x2069;</span>'
    return " &nbsp; ".join(
        span.format(colour, escape(text).replace(" ", "&nbsp;", 1)) for colour, text in entries
    )


def save_curves(runs: Runs, log_scale: bool, path: Path) -> None:
    """Draws them afresh, so that the picture has the same size and colours in every window."""
    view = pg.GraphicsLayoutWidget()
    view.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    view.setBackground(LIGHT.surface)
    view.resize(_FIGURE_SIZE)
    plots = CurvePlots(view.ci, stacked=False)
    plots.use_colours(LIGHT)
    plots.show_runs(runs)
    plots.loss.setLogMode(y=log_scale)
    view.show()
    view.grab()  # The axes take their sizes when they are first painted.
    for line in plots.lines.values():
        line.scatter.setExportMode(True, {"antialias": True})
        # In the plot's own units, many SVG readers would stretch the pen along with the axes.
        pen = QPen(line.curve.opts["pen"])
        pen.setCosmetic(False)
        view.scene().addPath(line.curve.mapToScene(line.curve.getPath()), pen)
        line.curve.setOpacity(0)  # Hiding it would change the range of the axes.
    title, area = tr("Learning curves: {}").format(", ".join(runs)), view.rect()
    try:
        save_figure(
            path,
            title,
            area.size(),
            lambda painter: view.render(painter, area, area),
            legend_html(list(runs)),
        )
    finally:
        view.close()
        view.deleteLater()


def _add_plot(layout: pg.GraphicsLayout, title: str, row: int, column: int) -> pg.PlotItem:
    plot = layout.addPlot(row, column, enableMenu=False)
    plot.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    plot.setLabel("left", title)
    plot.showGrid(x=True, y=True, alpha=0.12)
    plot.setMouseEnabled(x=False, y=False)
    plot.hideButtons()
    plot.getAxis("left").setWidth(60)
    for side in ("left", "bottom"):
        plot.getAxis(side).enableAutoSIPrefix(False)
    return plot
