"""The menu bar, and with it the keyboard shortcuts."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QMenu, QMenuBar

from charrec_gui.ui.widgets.translation import tr

if TYPE_CHECKING:
    from charrec_gui.ui.shell.window import Window

Keys = QKeySequence.StandardKey


class Menus(QMenuBar):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        draw, self._window = window.draw, window
        menu = self.addMenu(tr("&File"))
        _add(menu, tr("Open an image…"), Keys.Open, self._open_image)
        _add(menu, tr("Save the drawing…"), Keys.Save, draw.save_drawing)
        menu.addSeparator()
        _add(menu, tr("New set…"), Keys.New, partial(window.workspace.teaching_wanted.emit, ""))
        _add(menu, tr("Import a data set…"), "Ctrl+I", self._import)
        menu.addSeparator()
        _add(menu, tr("Quit"), "Ctrl+Q", window.close).setMenuRole(QAction.MenuRole.QuitRole)

        menu = self.addMenu(tr("&Edit"))
        self.edits = {
            name: _add(menu, text, key, partial(self._edit, name))
            for name, text, key in (
                ("undo", tr("Undo"), Keys.Undo),
                ("redo", tr("Redo"), Keys.Redo),
                ("copy", tr("Copy the text"), Keys.Copy),
                ("paste", tr("Paste an image"), Keys.Paste),
                ("delete", tr("Delete"), Keys.Delete),
            )
        }
        menu.addSeparator()
        self.similar = _add(
            menu, tr("Find samples like the drawing"), Keys.Find, window.find_similar
        )

        menu = self.addMenu(tr("&View"))
        for number, tab in enumerate(window.tabs.values(), start=1):
            _add(menu, tab.text(), f"Ctrl+{number}", tab.click)
        menu.addSeparator()
        for switch, key in zip(draw.insight.switches.values(), ("F2", "F3", "F4"), strict=True):
            _mirror(menu, switch, key)
        menu.addSeparator()
        preferences, system = window.workspace.preferences, tr("As the system")
        themes = {"system": system, "light": tr("Light"), "dark": tr("Dark")}
        languages = {"system": system, "en": "English", "ar": "العربية"}
        self.themes = _choice(
            menu.addMenu(tr("Theme")), themes, preferences.theme, window.set_theme
        )
        self.languages = _choice(
            menu.addMenu(tr("Language")), languages, preferences.language, window.set_language
        )

        menu = self.addMenu(tr("&Help"))
        self.about = _add(menu, tr("About charrec"), "F1", self._about)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

    def follow_page(self) -> None:
        for name, action in self.edits.items():
            action.setEnabled(name in self._window.page.edits)

    def _edit(self, name: str) -> None:
        self._window.page.edits[name]()

    def _open_image(self) -> None:
        self._window.show_page("draw")
        self._window.draw.ask_for_image()

    def _import(self) -> None:
        self._window.show_page("data")
        self._window.data.importer.showMenu()

    def _about(self) -> None:
        from charrec_gui.ui.shell.about import About

        about = About(self._window)
        about.finished.connect(about.deleteLater)
        about.show()


def _add(menu: QMenu, text: str, key: str | Keys, act: Callable[[], object]) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts(
        [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
    )
    action.triggered.connect(lambda: act())
    return action


def _mirror(menu: QMenu, switch: QAbstractButton, key: str) -> None:
    action = _add(menu, switch.text(), key, switch.click)
    action.setCheckable(True)
    action.setChecked(switch.isChecked())
    switch.toggled.connect(action.setChecked)


def _choice(
    menu: QMenu, texts: Mapping[str, str], current: str, choose: Callable[[Any], object]
) -> dict[str, QAction]:
    group = QActionGroup(menu)
    actions = {key: _add(menu, text, "", partial(choose, key)) for key, text in texts.items()}
    for key, action in actions.items():
        action.setCheckable(True)
        action.setChecked(key == current)
        group.addAction(action)
    return actions
