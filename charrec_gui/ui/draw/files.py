"""Open, drop or paste a picture onto the canvas, and save what is there."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QImage

from charrec_gui.recognition.recognizer import Input, to_glyph
from charrec_gui.ui.shell.page import Page
from charrec_gui.ui.widgets import dialogs
from charrec_gui.ui.widgets.canvas import Canvas
from charrec_gui.ui.widgets.commands import Keys
from charrec_gui.ui.widgets.pen import on_paper
from charrec_gui.ui.widgets.pictures import save_image, to_array, to_qimage
from charrec_gui.ui.widgets.translation import tr
from training.datasets.samples import Sample
from training.folders import write_whole
from training.ink.glyph import Glyph
from training.ink.images import SUFFIXES
from training.messages import Message
from training.outputs import FileKind, check_output, starts_like

# One line only: a file of many drawings is a data set, which one drawing must not replace.
_ONE_DRAWING = FileKind(
    Message("a saved drawing"),
    lambda path: starts_like(rb'\{"strokes"')(path) and b"\n" not in path.read_bytes().strip(),
)


class CanvasFiles:
    def __init__(self, page: Page, canvas: Canvas) -> None:
        self._page, self._canvas = page, canvas
        self._opened: Path | None = None
        self.loader = page.new_worker()
        self.paste = page.command(tr("Paste an image"), self._paste, Keys.Paste)
        self.save = page.command(tr("Save the drawing…"), self._save, Keys.Save, "save")
        self.save.when(lambda: not canvas.sketch.is_empty, canvas.changed)

    def ask_for_image(self) -> None:
        if path := dialogs.ask_to_open(self._page, tr("Images"), SUFFIXES):
            self.open(path)

    def open(self, source: Input, remark: str = "") -> None:
        def show(glyph: Glyph) -> None:
            self._opened = source if isinstance(source, Path) else None
            self._canvas.take(glyph)
            if remark:
                self._page.banner.complain(remark)

        self._page.banner.hide()
        self.loader.call(partial(to_glyph, source), show)

    def receive(self, offer: QMimeData | None) -> None:
        urls = offer.urls() if offer else []
        files = [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]
        if files:
            remark = tr(
                "The canvas holds one picture, so only {} of these {} files is read. "
                "To read many at once, use the command charrec predict."
            )
            self.open(files[0], remark.format(files[0].name, len(urls)) if urls[1:] else "")
        elif offer and offer.hasImage() and not (image := QImage(offer.imageData())).isNull():
            self.open(to_array(image))
        else:
            self._page.banner.complain(tr("That is neither an image nor a file on this computer."))

    def _paste(self) -> None:
        self.receive(QGuiApplication.clipboard().mimeData())

    def _save(self) -> None:
        from training.datasets.exporting import stroke_line  # It loads every file reader.

        glyph = self._canvas.sketch.glyph
        as_strokes = (".jsonl",) if isinstance(glyph, list) else ()
        path = dialogs.ask_to_save(self._page, tr("Save the drawing"), "drawing.png", *as_strokes)
        if not path:
            return
        if path.suffix.lower() in as_strokes:
            check_output(path, _ONE_DRAWING)
            write_whole(path, stroke_line(Sample(glyph, "")))
        else:
            image = on_paper(glyph) if isinstance(glyph, list) else to_qimage(glyph)
            save_image(image, path, [self._opened])
        self._page.workspace.announced.emit(tr("Saved {}").format(path.name))
