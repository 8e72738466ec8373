from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QPlainTextEdit

from charrec_gui.ui.teach.card_painter import EMPTY, badge_of
from charrec_gui.ui.teach.class_cards import ClassCards
from charrec_gui.ui.widgets.canvas import Canvas
from charrec_gui.ui.widgets.translation import tr
from tests.e2e.drivers.base import NO_KEYS, Driver
from tests.e2e.drivers.user import LEFT


class TeachDriver(Driver):
    page_name = "teach"

    @property
    def counts(self):
        """The number of samples on each class's card."""
        return {card.label: len(card.samples) for card in self._cards()}

    @property
    def asked_for(self):
        return self.find(ClassCards).current_label

    @property
    def strokes(self):
        return self.find(Canvas).sketch.strokes

    @property
    def answer(self):
        self.user.lets_work_finish()
        return "".join(each.text() for each in self.find_all(QLabel, tr("Answer")))

    def create(self, name, classes):
        self.type_into(tr("Name"), name)
        self.find(QPlainTextEdit).setPlainText(classes)
        self.click(tr("Start drawing"))

    def draw(self, strokes):
        if self.can_click(tr("Clear")):
            self.click(tr("Clear"))
        self.user.draw(strokes, scale=1.7, x=90, y=50)

    def add(self, strokes):
        self.draw(strokes)
        self.user.press("Return")

    def add_classes(self, text):
        self.type_into(tr("More classes"), text)
        self.click(tr("Add classes"))

    def pick(self, label):
        self._click(self._card(label).name_area.center())

    def rename(self, old, new):
        self.pick(old)
        self.click(tr("Rename the class"))
        editor = self.find(QLineEdit, tr("Name of the class"))
        editor.setText(new)
        self.user.qtbot.keyClick(editor, Qt.Key.Key_Return)
        self.user.wait(lambda: not self.find_all(QLineEdit, tr("Name of the class")))
        self.user.lets_work_finish()

    def pick_sample(self, label, index):
        self._click(self._tile(label, index).center())

    def remove_sample(self, label, index):
        self.pick_sample(label, index)
        self._click(badge_of(self._tile(label, index)).center())

    def drop_files(self, *paths, card=None, on_canvas=False):
        """On the card of a class, on the canvas, or else beside the cards."""
        point = self.root.rect().topRight()
        if on_canvas:
            point = self.find(Canvas).mapTo(self.root, self.find(Canvas).rect().center())
        if card:
            point = (
                self.find(ClassCards).viewport().mapTo(self.root, self._card(card).area.center())
            )
        offer = QMimeData()
        offer.setUrls([QUrl.fromLocalFile(path) for path in paths])
        details = (Qt.DropAction.CopyAction, offer, LEFT, NO_KEYS)
        QApplication.sendEvent(self.root, QDragEnterEvent(point, *details))
        QApplication.sendEvent(self.root, QDropEvent(QPointF(point), *details))
        self.user.lets_work_finish()

    def _cards(self):
        view = self.find(ClassCards)
        return [view.card(view.model().index(row, 0)) for row in range(view.count())]

    def _card(self, label):
        view = self.find(ClassCards)
        index = view.model().index(list(self.counts).index(label), 0)
        view.scrollTo(index)
        return view.card(index)

    def _tile(self, label, index):
        return [tile for content, tile in self._card(label).tiles() if content > EMPTY][index]

    def _click(self, point):
        self.user.qtbot.mouseClick(self.find(ClassCards).viewport(), LEFT, NO_KEYS, point)
