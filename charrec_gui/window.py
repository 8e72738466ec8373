"""The window: a sidebar, its pages and a status bar."""

import signal
import sys
from functools import cached_property, partial
from types import TracebackType
from typing import TYPE_CHECKING

import onnxruntime  # noqa: F401  On Windows its libraries must load before Qt's.
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QFrame, QMainWindow, QStackedWidget, QToolButton

from charrec_gui.pages.draw import DrawPage
from charrec_gui.pages.page import Page
from charrec_gui.pages.workspace import Workspace
from charrec_gui.widgets.child import Child
from charrec_gui.widgets.controls import STRETCH, column, confirm, label, panel, row
from charrec_gui.widgets.theme import apply_theme, icon
from charrec_gui.widgets.worker import Worker
from training.errors import CharrecError, describe

if TYPE_CHECKING:
    from charrec_gui.pages.data import DataPage
    from charrec_gui.pages.models import ModelsPage
    from charrec_gui.pages.report import ReportPage
    from charrec_gui.pages.train import TrainPage


class Window(QMainWindow):
    """Pages other than Draw are built, and their libraries imported, when first wanted."""

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("charrec")
        self.resize(1100, 720)
        self.workspace = workspace = Workspace(self)
        self.draw = DrawPage(workspace)
        self.pages = QStackedWidget()
        self.tabs: dict[str, QToolButton] = {}
        self.setCentralWidget(panel(row(self._sidebar(), self.pages, grow=self.pages, spacing=0)))
        self.model_status, self.latency = label(), label()
        self.statusBar().addWidget(self.model_status, 1)
        self.statusBar().addPermanentWidget(self.latency)

        workspace.model_changed.connect(self._name_model)
        workspace.answered.connect(lambda seconds: self.latency.setText(f"{seconds * 1000:.1f} ms"))
        workspace.page_wanted.connect(self.show_page)
        workspace.report_wanted.connect(self._show_report)
        self._name_model()
        self.show_page("draw")

    @cached_property
    def data(self) -> "DataPage":
        from charrec_gui.pages.data import DataPage

        return DataPage(self.workspace)

    @cached_property
    def train(self) -> "TrainPage":
        from charrec_gui.pages.train import TrainPage

        return TrainPage(self.workspace)

    @cached_property
    def models(self) -> "ModelsPage":
        from charrec_gui.pages.models import ModelsPage

        return ModelsPage(self.workspace)

    @cached_property
    def report(self) -> "ReportPage":
        from charrec_gui.pages.report import ReportPage

        return ReportPage(self.workspace)

    def show_page(self, name: str) -> None:
        page: Page = getattr(self, name)
        if self.pages.indexOf(page) < 0:
            self.pages.addWidget(page)
        self.pages.setCurrentWidget(page)
        page.setFocus()
        self.tabs.get(name, self.tabs["models"]).setChecked(True)

    def show_exception(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """For errors that no page expected: say so, and carry on."""
        if not isinstance(error, CharrecError):
            sys.__excepthook__(kind, error, trace)
        if isinstance(page := self.pages.currentWidget(), Page):
            page.banner.complain(describe(error))

    def closeEvent(self, event: QCloseEvent) -> None:
        trainer = self.workspace.trainer
        question = self.tr("A model is still training. You can resume it later from Models.")
        if trainer.running and not confirm(self, question, self.tr("Stop and quit")):
            event.ignore()
            return
        trainer.shut_down()
        for child in self.findChildren(Child):
            child.dismiss()
        for worker in self.findChildren(Worker):
            worker.shut_down()

    def _sidebar(self) -> QFrame:
        entries = (
            ("draw", self.tr("Draw"), "draw"),
            ("data", self.tr("Data"), "view-grid-outline"),
            ("train", self.tr("Train"), "chart-line"),
            ("models", self.tr("Models"), "cube-outline"),
        )
        for number, (name, text, symbol) in enumerate(entries, start=1):
            tab = QToolButton()
            tab.setText(text)
            tab.setIcon(icon(symbol))
            tab.setCheckable(True)
            tab.setAutoExclusive(True)
            tab.setIconSize(QSize(24, 24))
            tab.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            tab.setShortcut(f"Ctrl+{number}")
            tab.clicked.connect(partial(self.show_page, name))
            self.tabs[name] = tab
        layout = column(*self.tabs.values(), STRETCH, spacing=4)
        layout.setContentsMargins(8, 18, 8, 8)
        sidebar = panel(layout)
        sidebar.setObjectName("sidebar")
        return sidebar

    def _name_model(self) -> None:
        recognizer = self.workspace.recognizer
        provider = recognizer.model.provider.removesuffix("ExecutionProvider")
        self.model_status.setText(
            self.tr("Model: {} · ONNX Runtime on {}").format(recognizer.name, provider)
        )

    def _show_report(self, model: str) -> None:
        self.show_page("report")
        self.report.show_model(model)


def show_window() -> int:
    app = QApplication.instance() or QApplication(["charrec"])
    assert isinstance(app, QApplication)
    apply_theme(app)
    window = Window()
    sys.excepthook = window.show_exception
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's event loop would swallow Ctrl+C.
    window.show()
    return app.exec()
