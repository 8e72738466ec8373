"""A card with the learning curves of one run or several, and their exports."""

from functools import partial
from pathlib import Path

import msgspec
import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from charrec_gui.ui.widgets import dialogs
from charrec_gui.ui.widgets.banner import Banner
from charrec_gui.ui.widgets.colours import colours
from charrec_gui.ui.widgets.controls import column, leading, menu_button, panel, row
from charrec_gui.ui.widgets.curve_plots import CurvePlots, Runs, legend_html, save_curves
from charrec_gui.ui.widgets.figures import FIGURE
from charrec_gui.ui.widgets.translation import tr
from training.messages import Message
from training.outputs import FileKind, check_output, starts_like
from training.spreadsheet import save_table

CURVES_TABLE = FileKind(Message("a table of curves"), starts_like(rb"run,step,epoch,"))


class Curves(QWidget):
    def __init__(self, stacked: bool, banner: Banner) -> None:
        super().__init__()
        self.runs: Runs = {}
        self._view = pg.GraphicsLayoutWidget()
        self._view.setAntialiasing(True)
        self._view.setAccessibleName(tr("Curves"))
        self._view.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._view.setMinimumHeight(170)
        self.plots = CurvePlots(self._view.ci, stacked)
        self._legend = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self._legend.setAlignment(leading())
        self.log_scale = QCheckBox(tr("Log scale"))
        self.log_scale.toggled.connect(lambda on: self.plots.loss.setLogMode(y=on))
        exports = {
            tr("Picture as PNG…"): (".png", FIGURE),
            tr("Picture as SVG…"): (".svg", FIGURE),
            tr("Numbers as CSV…"): (".csv", CURVES_TABLE),
        }
        actions = {
            text: banner.guarded(partial(self._export, *how)) for text, how in exports.items()
        }
        self.export = menu_button(tr("Export"), "export", actions)
        footer = row(self._legend, self.log_scale, self.export, grow=self._legend, spacing=12)
        self.setLayout(column(panel(column(self._view, footer, grow=self._view), card=True)))
        self._add_tooltips()
        self.show_runs({})
        self._recolour()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._recolour()

    def show_runs(self, runs: Runs, epochs: float = 0) -> None:
        """`epochs` fixes the width of the plots, so that a live curve grows across them."""
        self.runs = runs
        self.plots.show_runs(runs, epochs)
        self._legend.setText(legend_html(list(runs)))
        self.export.setEnabled(any(runs.values()))

    def _export(self, suffix: str, kind: FileKind) -> None:
        if path := dialogs.ask_to_save(self, tr("Export the curves"), f"curves{suffix}"):
            check_output(path, kind)
            (self._save_figure if kind is FIGURE else self._save_table)(path)

    def _save_figure(self, path: Path) -> None:
        save_curves(self.runs, self.log_scale.isChecked(), path)

    def _save_table(self, path: Path) -> None:
        import pandas as pd

        table = pd.DataFrame(
            {"run": name, **msgspec.structs.asdict(step)}
            for name, steps in self.runs.items()
            for step in steps
        )
        save_table(table.drop(columns="seconds_left"), path)

    def _recolour(self) -> None:
        self._view.setBackground(colours().surface)
        self.plots.use_colours(colours())

    def _add_tooltips(self) -> None:
        loss, accuracy = self.plots.loss, self.plots.accuracy
        loss.setToolTip(tr("Loss is how far the answers are from the right ones: lower is better."))
        accuracy.setToolTip(tr("Accuracy is the share of samples that are answered rightly."))
        for plot in (loss, accuracy):
            plot.getAxis("bottom").setToolTip(tr("An epoch is one pass through all of the data."))
        self._legend.setToolTip(
            tr("Validation samples are kept out of training, to stand for new writing.")
        )
        self.log_scale.setToolTip(tr("Spreads out the small losses at the end of a run."))
