"""The window's pages, in the sidebar's order. A new page is a folder here and an entry in PAGES.

Each page is imported and built when it is first shown, which keeps start-up short.
"""

from charrec_gui.ui.shell.page import FileCommand, Page, PageEntry
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.widgets.commands import Keys
from training.messages import Message


def _draw(workspace: Workspace) -> Page:
    from charrec_gui.ui.draw.page import DrawPage

    return DrawPage(workspace)


def _data(workspace: Workspace) -> Page:
    from charrec_gui.ui.data.page import DataPage

    return DataPage(workspace)


def _teach(workspace: Workspace) -> Page:
    from charrec_gui.ui.teach.page import TeachPage

    return TeachPage(workspace)


def _train(workspace: Workspace) -> Page:
    from charrec_gui.ui.train.page import TrainPage

    return TrainPage(workspace)


def _models(workspace: Workspace) -> Page:
    from charrec_gui.ui.models.page import ModelsPage

    return ModelsPage(workspace)


def _report(workspace: Workspace) -> Page:
    from charrec_gui.ui.models.report_page import ReportPage

    return ReportPage(workspace)


_OPEN_IMAGE = FileCommand(
    Message("Open an image…"), Keys.Open, lambda page: page.files.ask_for_image()
)
_IMPORT = FileCommand(Message("Import a data set…"), "Ctrl+I", lambda page: page.ask_for_import())
_NEW_SET = FileCommand(Message("New set…"), Keys.New, lambda page: page.open(""))

PAGES = (
    PageEntry("draw", _draw, Message("Draw"), "Ctrl+1", file_command=_OPEN_IMAGE),
    PageEntry("data", _data, Message("Data"), "Ctrl+2", file_command=_IMPORT),
    PageEntry("teach", _teach, Message("Teach"), "Ctrl+5", file_command=_NEW_SET),
    PageEntry("train", _train, Message("Train"), "Ctrl+3"),
    PageEntry("models", _models, Message("Models"), "Ctrl+4"),
    PageEntry("report", _report, under="models"),
)
