"""What can be done on any page or dialog. Controls are found by their text or accessible name."""

from unittest.mock import patch

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLabel,
    QWidget,
)

from charrec_gui.ui.widgets import dialogs
from charrec_gui.ui.widgets.banner import Banner
from tests.e2e.drivers.user import LEFT

NO_KEYS = Qt.KeyboardModifier.NoModifier


class Driver:
    page_name = ""
    """The page that the driver goes to when it is made. A dialog's driver is given its `root`."""

    def __init__(self, user, root=None):
        self.user = user
        self.root = root or user.go(self.page_name)

    @property
    def error(self):
        """The banner's text, or nothing."""
        banners = [each for each in self.root.findChildren(Banner) if each.isVisible()]
        return banners[0].message.text() if banners else ""

    @property
    def text(self):
        """All that the labels in view say, a line each."""
        return "\n".join(each.text() for each in self.find_all(QLabel) if each.text())

    def find_all(self, kind=QWidget, name=None):
        return [
            each
            for each in self.root.findChildren(kind)
            if each.isVisible() and (name is None or name in _names(each))
        ]

    def find(self, kind, name=None):
        found = self.find_all(kind, name)
        assert found, f"no {kind.__name__} named {name!r} is in view"
        return found[0]

    def can_click(self, name):
        return any(each.isEnabled() for each in self.find_all(QAbstractButton, name))

    def click(self, name, entry=None):
        """With `entry`, the button has a menu, and that is picked from it."""
        button = self.find(QAbstractButton, name)
        if entry:
            assert button.isEnabled()
            next(each for each in button.menu().actions() if each.text() == entry).trigger()
        else:
            self.user.click(button)

    def chosen(self, name):
        return self.find(QComboBox, name).currentText()

    def choose(self, name, text):
        box = self.find(QComboBox, name)
        index = box.findText(text)
        assert box.isEnabled()
        assert index >= 0, f"{name} does not offer {text!r}"
        box.setCurrentIndex(index)
        box.activated.emit(index)
        box.textActivated.emit(text)

    def type_into(self, name, text):
        """Replace what a line edit, spin box or editable choice holds, and leave it."""
        fields = self.find_all(QWidget, name)
        field = next(each for each in fields if not isinstance(each, QLabel | QAbstractButton))
        assert field.isEnabled()
        edit = field.lineEdit() if hasattr(field, "lineEdit") else field
        field.setFocus()
        edit.selectAll()
        if text.isascii():
            self.user.qtbot.keyClicks(field, text)
        else:  # Qt's test library can only type ASCII.
            edit.insert(text)
        self.user.qtbot.keyClick(field, Qt.Key.Key_Tab)

    def items(self, name):
        """The first column of a list or table."""
        model = self.find(QAbstractItemView, name).model()
        return [model.index(row, 0).data() for row in range(model.rowCount())]

    def click_item(self, name, text, keys=NO_KEYS):
        """The row of a list or table whose first line is `text`."""
        view = self.find(QAbstractItemView, name)
        row = [each.partition("\n")[0] for each in self.items(name)].index(text)
        self.click_index(view, view.model().index(row, 0), keys)

    def click_index(self, view, index, keys=NO_KEYS):
        view.scrollTo(index)
        self.user.qtbot.mouseClick(view.viewport(), LEFT, keys, view.visualRect(index).center())

    def drop(self, *paths, onto=None):
        offer = QMimeData()
        offer.setUrls([QUrl.fromLocalFile(path) for path in paths])
        details = (Qt.DropAction.CopyAction, offer, LEFT, NO_KEYS)
        QApplication.sendEvent(onto or self.root, QDragEnterEvent(QPointF(1, 1), *details))
        QApplication.sendEvent(onto or self.root, QDropEvent(QPointF(1, 1), *details))

    def picking(self, path):
        """A block in which every file dialog is answered with this path."""
        return patch.multiple(dialogs, ask_to_open=lambda *_: path, ask_to_save=lambda *_: path)


def _names(widget):
    text = widget.text().replace("&&", "&") if isinstance(widget, QAbstractButton) else ""
    return widget.accessibleName(), text
