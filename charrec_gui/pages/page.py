"""What every page has."""

from PySide6.QtWidgets import QLayout, QWidget

from charrec_gui.pages.workspace import Workspace
from charrec_gui.widgets.banner import Banner
from charrec_gui.widgets.controls import column
from charrec_gui.widgets.worker import Worker


class Page(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.banner = Banner()

    def lay_out(self, content: QLayout, margin: int = 18) -> None:
        layout = column(self.banner, content, grow=content, spacing=12)
        layout.setContentsMargins(margin, margin, margin, margin)
        self.setLayout(layout)

    def new_worker(self) -> Worker:
        """A worker whose failures show in the banner."""
        worker = Worker(self)
        worker.failed.connect(self.banner.complain)
        return worker
