"""The window: menus, a sidebar, the page on show, running tasks and a status bar."""

from collections.abc import Sequence
from functools import partial
from types import TracebackType

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QSizePolicy, QStackedWidget

from charrec_gui.ui.shell.jobs.child_process import Child
from charrec_gui.ui.shell.jobs.job_bar import TaskList
from charrec_gui.ui.shell.jobs.tasks import Task
from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.shell.menus import MenuBar, choice_menu
from charrec_gui.ui.shell.page import FileCommand, Page, PageEntry
from charrec_gui.ui.shell.preferences import Language, Preferences, Theme
from charrec_gui.ui.shell.sidebar import Sidebar
from charrec_gui.ui.shell.status_bar import StatusBar
from charrec_gui.ui.shell.theme import apply_theme
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.widgets.commands import Command
from charrec_gui.ui.widgets.controls import column, panel, row
from charrec_gui.ui.widgets.dialogs import confirm
from charrec_gui.ui.widgets.problems import problem_of
from charrec_gui.ui.widgets.translation import tr, translated


class Window(QMainWindow):
    replacement_wanted = Signal()
    """A window keeps the language that it was built in, so a new language needs a new window."""

    def __init__(self, preferences: Preferences, entries: Sequence[PageEntry]) -> None:
        super().__init__()
        self.setWindowTitle("charrec")
        self.resize(1100, 720)
        self.restoreGeometry(preferences.geometry)
        self.workspace = workspace = Workspace(self, preferences)
        self._entries = {entry.name: entry for entry in entries}
        self._pages: dict[str, Page] = {}
        self._stack, self._menu_bar = QStackedWidget(), MenuBar()
        self._tabs = self._tab_commands()
        self._fill_menus()
        self.setMenuBar(self._menu_bar)
        self.setStatusBar(StatusBar(workspace))
        main = column(self._stack, TaskList(workspace.tasks), grow=self._stack, spacing=0)
        self.setCentralWidget(panel(row(Sidebar(self._tabs.values()), main, grow=main, spacing=0)))

        workspace.page_wanted.connect(self.show_page)
        workspace.tasks.started.connect(self._watch_task)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_theme)
        self.show_page(entries[0].name)

    @property
    def current_page(self) -> Page:
        return self.page(self._current_name)

    def page(self, name: str) -> Page:
        if name not in self._pages:
            self._pages[name] = self._entries[name].make(self.workspace)
            self._stack.addWidget(self._pages[name])
        return self._pages[name]

    def show_page(self, name: str, subject: object = None) -> None:
        page = self.page(name)
        self._current_name = name
        self._stack.setCurrentWidget(page)
        for each in self._pages.values():  # A hidden page must not keep the window large.
            policy = QSizePolicy.Policy.Preferred if each is page else QSizePolicy.Policy.Ignored
            each.setSizePolicy(policy, policy)
        self._tabs[self._entries[name].under or name].setChecked(True)
        self._menu_bar.show_page_commands(page.menus)
        page.setFocus()
        if subject is not None:
            page.open(subject)

    def take_over(self, old: "Window") -> None:
        for name, page in old._pages.items():
            self.page(name).take_over(page)
        self.show_page(self._entries[old._current_name].under or old._current_name)

    def show_exception(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """For errors that no page expected: say so, and carry on."""
        self.current_page.banner.complain(*problem_of(error), cause=self)

    def closeEvent(self, event: QCloseEvent) -> None:
        unfinished = self._unfinished_work()
        if unfinished and not confirm(self, "\n".join(unfinished), tr("Stop and quit")):
            event.ignore()
            return
        self._save_preferences()
        self.workspace.trainer.shut_down()
        for child in self.findChildren(Child):
            child.dismiss()
        for worker in self.findChildren(Worker):
            worker.shut_down()

    def _unfinished_work(self) -> list[str]:
        """What closing the window would stop, a sentence each."""
        tasks = self.workspace.tasks.running
        sentences = [tr("Not finished yet: {}").format(task.title) for task in tasks]
        if self.workspace.trainer.running:
            sentences.append(tr("A model is still training. You can resume it later from Models."))
        return sentences

    def _tab_commands(self) -> dict[str, Command]:
        group, tabs = QActionGroup(self), {}
        for name, entry in self._entries.items():
            if entry.title:
                show = partial(self.show_page, name)
                tabs[name] = Command(self, translated(entry.title), show, entry.key, name)
                group.addAction(tabs[name].checkable())
        return tabs

    def _fill_menus(self) -> None:
        bar, preferences = self._menu_bar, self.workspace.preferences
        file_commands = [
            Command(self, translated(each.text), partial(self._run_on, name, each), each.key)
            for name, entry in self._entries.items()
            if (each := entry.file_command)
        ]
        close = Command(self, tr("Quit"), self.close, "Ctrl+Q")
        close.setMenuRole(QAction.MenuRole.QuitRole)
        bar.add_group("file", file_commands)
        bar.add_group("file", [close])

        system = tr("As the system")
        themes = {"system": system, "light": tr("Light"), "dark": tr("Dark")}
        languages = {"system": system, "en": "English", "ar": "العربية"}
        choices = [
            choice_menu(bar, tr("Theme"), themes, preferences.theme, self._set_theme),
            choice_menu(bar, tr("Language"), languages, preferences.language, self._set_language),
        ]
        bar.add_group("view", list(self._tabs.values()))
        bar.add_group("view", choices)

        about = Command(self, tr("About charrec"), self._show_about, "F1")
        about.setMenuRole(QAction.MenuRole.AboutRole)
        bar.help.addAction(about)

    def _run_on(self, name: str, command: FileCommand) -> None:
        self.show_page(name)
        with self.current_page.banner.catching():
            command.run(self.current_page)

    def _show_about(self) -> None:
        from charrec_gui.ui.shell.about import About

        about = About(self)
        about.finished.connect(about.deleteLater)
        about.show()

    def _watch_task(self, task: Task) -> None:
        """A failure waits in the banner of the page that started the task."""
        page = self.current_page

        def complain(message: str, details: str) -> None:
            news = tr("{} failed: {}").format(task.title, translated(message))
            page.banner.complain(news, details, task)
            if page is not self.current_page:
                self.current_page.banner.complain(news, details, task)

        task.worker.failed.connect(complain)

    def _set_theme(self, theme: Theme) -> None:
        self.workspace.preferences.theme = theme
        self._save_preferences()
        self._follow_theme()

    def _follow_theme(self) -> None:
        apply_theme(self.workspace.preferences.theme)

    def _set_language(self, language: Language) -> None:
        self.workspace.preferences.language = language
        self._save_preferences()
        if self._unfinished_work() or any(worker.busy for worker in self.findChildren(Worker)):
            news = tr("The language changes the next time that charrec starts.")
            self.workspace.announced.emit(news)
        else:
            self.replacement_wanted.emit()
            self.close()

    def _save_preferences(self) -> None:
        self.workspace.preferences.geometry = bytes(self.saveGeometry().data())
        self.workspace.preferences.save()
