"""The window: a sidebar, its pages and a status bar."""

from functools import cached_property, partial
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QFrame, QMainWindow, QStackedWidget, QToolButton

from charrec_gui.ui.draw.page import DrawPage
from charrec_gui.ui.shell.jobs.child_process import Child
from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.shell.menus import Menus
from charrec_gui.ui.shell.page import Page
from charrec_gui.ui.shell.preferences import Language, Preferences, Theme
from charrec_gui.ui.shell.theme import apply_theme
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.widgets.controls import STRETCH, column, label, panel, row
from charrec_gui.ui.widgets.dialogs import confirm
from charrec_gui.ui.widgets.icons import set_symbol
from charrec_gui.ui.widgets.problems import problem_of
from charrec_gui.ui.widgets.translation import tr
from training.ink.glyph import Glyph

if TYPE_CHECKING:
    from charrec_gui.ui.data.page import DataPage
    from charrec_gui.ui.models.page import ModelsPage
    from charrec_gui.ui.models.report_page import ReportPage
    from charrec_gui.ui.teach.page import TeachPage
    from charrec_gui.ui.train.page import TrainPage

_TAB_OF = {"report": "models", "teach": "data"}
_ANNOUNCEMENT_MILLISECONDS = 5000


class Window(QMainWindow):
    """Pages other than Draw are built, and their libraries imported, when first wanted."""

    replacement_wanted = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.setWindowTitle("charrec")
        self.resize(1100, 720)
        self.restoreGeometry(preferences.geometry)
        self.workspace = workspace = Workspace(self, preferences)
        self.draw = DrawPage(workspace)
        self.page: Page = self.draw
        self.pages = QStackedWidget()
        self.tabs: dict[str, QToolButton] = {}
        self.setCentralWidget(panel(row(self._sidebar(), self.pages, grow=self.pages, spacing=0)))
        self.menus = Menus(self)
        self.setMenuBar(self.menus)
        self.model_status, self.latency = label(), label()
        self.latency.setToolTip(tr("How long the last answer took"))
        self.latency.setMinimumWidth(90)
        self.statusBar().addWidget(self.model_status, 1)
        self.statusBar().addPermanentWidget(self.latency)

        workspace.model_changed.connect(self._name_model)
        workspace.answered.connect(self._show_latency)
        workspace.announced.connect(self._announce)
        workspace.page_wanted.connect(self.show_page)
        workspace.report_wanted.connect(self._show_report)
        workspace.teaching_wanted.connect(self._teach)
        workspace.training_wanted.connect(self._train_on)
        workspace.canvas_wanted.connect(self._put_on_canvas)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_theme)
        self._name_model()
        self.show_page("draw")

    @cached_property
    def data(self) -> "DataPage":
        from charrec_gui.ui.data.page import DataPage

        return DataPage(self.workspace)

    @cached_property
    def train(self) -> "TrainPage":
        from charrec_gui.ui.train.page import TrainPage

        return TrainPage(self.workspace)

    @cached_property
    def models(self) -> "ModelsPage":
        from charrec_gui.ui.models.page import ModelsPage

        return ModelsPage(self.workspace)

    @cached_property
    def report(self) -> "ReportPage":
        from charrec_gui.ui.models.report_page import ReportPage

        return ReportPage(self.workspace)

    @cached_property
    def teach(self) -> "TeachPage":
        from charrec_gui.ui.teach.page import TeachPage

        return TeachPage(self.workspace)

    def show_page(self, name: str) -> None:
        self.page = getattr(self, name)
        if self.pages.indexOf(self.page) < 0:
            self.pages.addWidget(self.page)
        self.pages.setCurrentWidget(self.page)
        self.page.setFocus()
        self.tabs[_TAB_OF.get(name, name)].setChecked(True)
        self.menus.follow_page()

    def find_similar(self) -> None:
        if self.draw.sketch.is_empty:
            self.page.banner.complain(tr("Draw something first."))
        else:
            self.show_page("data")
            self.data.find_like(self.draw.canvas.glyph())

    def set_theme(self, theme: Theme) -> None:
        self.workspace.preferences.theme = theme
        self.workspace.preferences.save()
        self._follow_theme()

    def set_language(self, language: Language) -> None:
        preferences = self.workspace.preferences
        preferences.language = language
        preferences.save()
        if (
            any(worker.busy for worker in self.findChildren(Worker))
            or self.workspace.trainer.running
        ):
            self._announce(tr("The language changes the next time that charrec starts."))
        else:
            preferences.geometry = bytes(self.saveGeometry().data())
            self.replacement_wanted.emit()
            self.close()

    def carry_over(self, old: "Window") -> None:
        self.draw.text.edit.setText(old.draw.text.edit.text())
        self.draw.canvas.edit(partial(self.draw.sketch.replace, old.draw.sketch.glyph))

    def show_exception(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """For errors that no page expected: say so, and carry on."""
        self.page.banner.complain(*problem_of(error))

    def closeEvent(self, event: QCloseEvent) -> None:
        trainer = self.workspace.trainer
        question = tr("A model is still training. You can resume it later from Models.")
        if trainer.running and not confirm(self, question, tr("Stop and quit")):
            event.ignore()
            return
        self.workspace.preferences.geometry = bytes(self.saveGeometry().data())
        self.workspace.preferences.save()
        trainer.shut_down()
        for child in self.findChildren(Child):
            child.dismiss()
        for worker in self.findChildren(Worker):
            worker.shut_down()

    def _sidebar(self) -> QFrame:
        texts = {
            "draw": tr("Draw"),
            "data": tr("Data"),
            "train": tr("Train"),
            "models": tr("Models"),
        }
        for name, text in texts.items():
            tab = QToolButton()
            tab.setText(text)
            set_symbol(tab, name)
            tab.setCheckable(True)
            tab.setAutoExclusive(True)
            tab.setIconSize(QSize(24, 24))
            tab.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            tab.setFixedWidth(70)
            tab.clicked.connect(partial(self.show_page, name))
            self.tabs[name] = tab
        layout = column(*self.tabs.values(), STRETCH, spacing=4)
        layout.setContentsMargins(6, 16, 6, 8)
        sidebar = panel(layout)
        sidebar.setObjectName("sidebar")
        return sidebar

    def _name_model(self) -> None:
        recognizer = self.workspace.recognizer
        provider = recognizer.model.provider.removesuffix("ExecutionProvider")
        self.model_status.setText(
            tr("Model: {} · ONNX Runtime on {}").format(recognizer.name, provider)
        )

    def _show_report(self, model: str) -> None:
        self.show_page("report")
        self.report.show_model(model)

    def _teach(self, name: str) -> None:
        self.show_page("teach")
        self.teach.open_set(name)

    def _train_on(self, name: str) -> None:
        self.show_page("train")
        self.train.start_on(name)

    def _put_on_canvas(self, glyph: Glyph) -> None:
        self.show_page("draw")
        self.draw.canvas.take(glyph)

    def _show_latency(self, seconds: float) -> None:
        self.latency.setText(tr("{:.1f} ms").format(seconds * 1000))

    def _announce(self, message: str) -> None:
        self.statusBar().showMessage(message, _ANNOUNCEMENT_MILLISECONDS)

    def _follow_theme(self) -> None:
        apply_theme(self.workspace.preferences.theme)
