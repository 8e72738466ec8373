"""The form that starts a new set: its name, and its classes all at once."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from charrec_gui.ui.teach.taught_set import typed_labels
from charrec_gui.ui.widgets.controls import STRETCH, button, column, label, panel, row
from charrec_gui.ui.widgets.translation import tr
from training.messages import first_few

_NAMES_SHOWN, _LONGEST_NAME_SHOWN = 8, 20


class NewSetForm(QWidget):
    accepted = Signal()
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.name_edit = QLineEdit()
        self.name_edit.setAccessibleName(tr("Name"))
        self.labels_edit = QPlainTextEdit(tabChangesFocus=True)
        self.labels_edit.setPlaceholderText(tr("For example: star heart arrow"))
        self.labels_edit.setAccessibleName(tr("Classes"))
        self.labels_edit.setFixedHeight(72)
        for field in (self.name_edit, self.labels_edit):
            field.setAcceptDrops(False)  # A dropped folder is for the page, not a text to insert.
        self._found = label(role="muted", wrap=True)
        self._cancel = button(tr("Cancel"), self.cancelled.emit)
        self._begin = button(tr("Start drawing"), self.accepted.emit, "pen", "primary")
        self.labels_edit.textChanged.connect(self._show_typed)
        self._show_typed()
        introduction = tr(
            "Name some classes, and draw each of them about five times. A preview answers as you "
            "go. Then Train makes a model that you can keep."
        )
        advice = tr("Characters or names, with spaces or commas between. You can add more later.")
        form = column(
            label(tr("Teach it your own symbols"), "title"),
            label(introduction, "muted", wrap=True),
            *(label(tr("Classes"), "heading"), label(advice, "muted", wrap=True), self.labels_edit),
            *(label(tr("Name"), "heading"), self.name_edit),
            row(self._found, self._cancel, self._begin, grow=self._found),
            spacing=10,
        )
        or_drop = label(tr("Or drop folders of pictures here, one for each class."), "muted")
        middle = (row(STRETCH, part, STRETCH) for part in (panel(form, 540, card=True), or_drop))
        self.setLayout(column(STRETCH, *middle, STRETCH, spacing=14))

    @property
    def name(self) -> str:
        return self.name_edit.text().strip() or self.name_edit.placeholderText()

    @property
    def labels(self) -> list[str]:
        return typed_labels(self.labels_edit.toPlainText())

    def ask(self, suggested_name: str, can_cancel: bool) -> None:
        self.name_edit.setPlaceholderText(suggested_name)
        self._cancel.setVisible(can_cancel)
        self.labels_edit.setFocus()

    def clear(self) -> None:
        self.name_edit.clear()
        self.labels_edit.clear()

    def _show_typed(self) -> None:
        labels = self.labels
        # Shown as they were understood, since a comma makes spaces part of a name.
        some = first_few([f"[{text[:_LONGEST_NAME_SHOWN]}]" for text in labels], _NAMES_SHOWN)
        self._found.setText(tr("Classes: {}").format(len(labels)) + f"\n{some}")
        self._begin.setEnabled(bool(labels))
