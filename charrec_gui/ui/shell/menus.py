"""The menu bar: the commands of the page on show, then those that work everywhere."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from charrec_gui.ui.shell.page import MenuName
from charrec_gui.ui.widgets.commands import Command
from charrec_gui.ui.widgets.translation import tr


class MenuBar(QMenuBar):
    def __init__(self) -> None:
        super().__init__()
        self.menus: dict[MenuName, QMenu] = {
            "file": self.addMenu(tr("&File")),
            "edit": self.addMenu(tr("&Edit")),
            "view": self.addMenu(tr("&View")),
        }
        self.help = self.addMenu(tr("&Help"))
        self._page_commands: Mapping[MenuName, Sequence[QAction]] = {}
        # A page's commands go above this line. Qt hides it while nothing is on one side of it.
        self._lines = {name: menu.addSeparator() for name, menu in self.menus.items()}

    def add_group(self, name: MenuName, commands: Sequence[QAction]) -> None:
        self.menus[name].addActions(commands)
        self.menus[name].addSeparator()

    def show_page_commands(self, commands: Mapping[MenuName, Sequence[QAction]]) -> None:
        for name, menu in self.menus.items():
            for command in self._page_commands.get(name, ()):
                menu.removeAction(command)
            menu.insertActions(self._lines[name], commands.get(name, ()))
        self._page_commands = commands
        self.menus["edit"].menuAction().setEnabled(bool(commands.get("edit")))


def choice_menu(
    parent: QWidget,
    title: str,
    texts: Mapping[str, str],
    current: str,
    choose: Callable[[Any], object],
) -> QAction:
    """A submenu in which one entry is checked."""
    menu = QMenu(title, parent)
    group = QActionGroup(menu)
    for value, text in texts.items():
        group.addAction(Command(menu, text, partial(choose, value)).checkable(value == current))
    menu.addActions(group.actions())
    return menu.menuAction()
