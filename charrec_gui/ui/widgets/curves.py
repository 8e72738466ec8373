"""Loss and accuracy, for training and validation, of one run or several."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import cycle

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from charrec_gui.ui.widgets.banner import Banner
from charrec_gui.ui.widgets.colours import SERIES, colours
from charrec_gui.ui.widgets.controls import button, column, leading, panel, row
from charrec_gui.ui.widgets.pictures import save_as_png
from charrec_gui.ui.widgets.translation import tr
from training.runs.events import Step

_SMALLEST_LOSS = 1e-6
_WIDEST_SPREAD = 5
"""Of the runs' lengths. Beyond it, the shortest curve would be a mere upright line."""


class Curves(QWidget):
    def __init__(self, stacked: bool, banner: Banner) -> None:
        super().__init__()
        self._plots = pg.GraphicsLayoutWidget()
        self._plots.setAntialiasing(True)
        self._plots.setAccessibleName(tr("Curves"))
        for part in (self._plots, self._plots.ci):
            part.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._plots.setMinimumHeight(170)
        self.loss = self._add_plot(tr("Loss"), 0, 0)
        self.accuracy = self._add_plot(tr("Accuracy, %"), int(stacked), int(not stacked))
        self.loss.setToolTip(
            tr("Loss is how far the answers are from the right ones: lower is better.")
        )
        self.accuracy.setToolTip(tr("Accuracy is the share of samples that are answered rightly."))
        self.lines: dict[tuple[str, str], pg.PlotDataItem] = {}
        self._legend = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.log_scale = QCheckBox(tr("Log scale"))
        self._legend.setToolTip(
            tr("Validation samples are kept out of training, to stand for new writing.")
        )
        self._legend.setAlignment(leading())
        self.log_scale.setToolTip(tr("Spreads out the small losses at the end of a run."))
        self.log_scale.toggled.connect(lambda on: self.loss.setLogMode(y=on))
        self._save = button(tr("Save PNG…"), banner.guarded(self._save_picture), "image", "flat")
        footer = row(self._legend, self.log_scale, self._save, grow=self._legend, spacing=12)
        self._picture = panel(column(self._plots, footer, grow=self._plots), card=True)
        self.setLayout(column(self._picture))
        self.show_runs({})
        self._recolour()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._recolour()

    def show_runs(self, runs: Mapping[str, Sequence[Step]], epochs: float = 0) -> None:
        """`epochs` fixes the width of the plots, so that a live curve grows across them."""
        if list(runs) != list(dict.fromkeys(name for name, _ in self.lines)) or not runs:
            self._make_lines(list(runs))
        lengths = [steps[-1].epoch for steps in runs.values() if steps] or [1]
        by_share = max(lengths) > _WIDEST_SPREAD * min(lengths)
        for (name, figure), line in self.lines.items():
            points = [step for step in runs[name] if getattr(step, figure) is not None]
            scale = 100 if figure.endswith("accuracy") else 1
            values = [max(getattr(step, figure) * scale, _SMALLEST_LOSS) for step in points]
            stretch = 100 / runs[name][-1].epoch if by_share and points else 1
            line.setData([step.epoch * stretch for step in points], values)
        for plot in (self.loss, self.accuracy):
            plot.setXRange(0, 100 if by_share else epochs or max(lengths), padding=0.02)
            plot.setLabel("bottom", tr("Share of each run, %") if by_share else tr("Epoch"))
        self._save.setEnabled(any(runs.values()))

    def _make_lines(self, names: Sequence[str]) -> None:
        self.lines = {}
        self.loss.clear()
        self.accuracy.clear()
        legend = []
        for name, colour in zip(names, cycle(SERIES)):
            # One run shows its two curves in two colours; several runs take a colour each.
            other = SERIES[1] if len(names) == 1 else colour
            for plot, figure in ((self.loss, "loss"), (self.accuracy, "accuracy")):
                self.lines[name, figure] = plot.plot(pen=pg.mkPen(colour, width=2), antialias=True)
                self.lines[name, f"validation_{figure}"] = plot.plot(
                    pen=pg.mkPen(other, width=1.5, style=Qt.PenStyle.DashLine),
                    antialias=True,
                    symbol="o",
                    symbolSize=5,
                    symbolPen=None,
                    symbolBrush=other,
                )
            legend.append((colour, f"■ {name}"))
        keys = (tr("━ training"), tr("• validation"))
        if len(names) == 1:
            legend = list(zip(SERIES, keys, strict=False))
        else:
            legend += [("gray", key) for key in keys]
        # Each mark stays with its words, at a line's end and beside text of the other direction.
        entries = ((colour, escape(text).replace(" ", "&nbsp;", 1)) for colour, text in legend)
        spans = (
            f'<span style="color:{ink}">&#x2068;{text}&#x2069;</span>' for ink, text in entries
        )
        self._legend.setText(" &nbsp; ".join(spans))
        for plot, top in ((self.loss, 1), (self.accuracy, 100)):
            plot.setYRange(0, top)
            plot.enableAutoRange(y=bool(names))

    def _recolour(self) -> None:
        self._plots.setBackground(colours().surface)
        for plot in (self.loss, self.accuracy):
            for axis in map(plot.getAxis, ("left", "bottom")):
                axis.setPen(colours().muted)
                axis.setTextPen(colours().muted)

    def _add_plot(self, title: str, plot_row: int, plot_column: int) -> pg.PlotItem:
        plot = self._plots.addPlot(plot_row, plot_column, enableMenu=False)
        plot.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        plot.setLabel("left", title)
        plot.showGrid(x=True, y=True, alpha=0.12)
        plot.setMouseEnabled(x=False, y=False)
        plot.hideButtons()
        plot.getAxis("bottom").setToolTip(tr("An epoch is one pass through all of the data."))
        plot.getAxis("left").setWidth(60)
        for side in ("left", "bottom"):
            plot.getAxis(side).enableAutoSIPrefix(False)
        return plot

    def _save_picture(self) -> None:
        save_as_png(self._picture, "curves.png")
