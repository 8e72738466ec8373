"""What every page has. The pages themselves are listed in ui/pages.py."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, NamedTuple, Self

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLayout, QWidget

from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.widgets.banner import Banner
from charrec_gui.ui.widgets.commands import Command, Keys
from charrec_gui.ui.widgets.controls import column
from training.messages import Message

MARGIN, GAP = 16, 12
MenuName = Literal["file", "edit", "view"]


class Page(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.banner = Banner()
        self.menus: dict[MenuName, Sequence[QAction]] = {}
        """The commands that the menus list, and whose keys work, while this page is shown."""

    def open(self, subject: Any) -> None:
        """Show what `Workspace.go_to` was given: a model's name, a drawing, and so on."""
        raise NotImplementedError

    def take_over(self, old: Self) -> None:
        """Keep unsaved work from the page that this one replaces after a change of language."""

    def lay_out(self, content: QLayout) -> None:
        layout = column(self.banner, content, grow=content, spacing=GAP)
        layout.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        self.setLayout(layout)

    def command(
        self,
        text: str,
        run: Callable[[], object],
        key: str | Keys = "",
        symbol: str = "",
        tip: str = "",
    ) -> Command:
        """A command whose failures show in the banner."""
        return Command(self, text, self.banner.guarded(run), key, symbol, tip)

    def new_worker(self) -> Worker:
        """A worker whose failures show in the banner, until it gets new work."""
        worker = Worker(self)
        worker.failed.connect(partial(self.banner.complain, cause=worker))
        worker.started.connect(partial(self.banner.resolve, worker))
        return worker


class FileCommand(NamedTuple):
    """An entry of the File menu that works from every page: it shows its page, then runs."""

    text: Message
    key: str | Keys
    run: Callable[[Any], object]
    """Takes the page."""


@dataclass(frozen=True)
class PageEntry:
    name: str
    """Also the name of its icon, in resources/icons.toml."""
    make: Callable[[Workspace], Page]
    title: Message | None = None
    key: str = ""
    under: str = ""
    """A page with no title has no tab. This page's tab stays lit while it is shown."""
    file_command: FileCommand | None = None
