"""The answer: the character, its name and forms, the five best candidates and what was seen."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QStackedWidget, QWidget

from charrec_gui.recognition import Answer
from charrec_gui.recognition.ranking import TOP
from charrec_gui.ui.widgets.controls import STRETCH, button, centred, column, label, plain, row
from charrec_gui.ui.widgets.pictures import PictureView
from charrec_gui.ui.widgets.share_bar import ShareBar
from charrec_gui.ui.widgets.translation import character_title, tr, translated
from training.datasets.alphabets import LOOK_ALIKES, joined_forms

_GLYPH_PIXELS, _GLYPH_HEIGHT = 62, 88
_WIDEST_CANDIDATE = 110
_DETAILS_HEIGHT, _SEEN_SIDE = 80, 56


class _SteadyStack(QStackedWidget):
    """Its height ignores its labels' text, so that the panel does not jump with each answer."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMaximumHeight(_DETAILS_HEIGHT)

    def hasHeightForWidth(self) -> bool:
        return False


class AnswerPanel(QWidget):
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.answer = Answer()
        self.glyphs = [centred(wrap=False) for _ in range(max(map(len, LOOK_ALIKES.values())))]
        for glyph in self.glyphs:
            glyph.setFixedHeight(_GLYPH_HEIGHT)
            glyph.setAccessibleName(tr("Answer"))
        self.note = centred(role="note", wrap=False)
        self.note.setFixedHeight(34)
        self.name, self.hint = centred(role="muted"), centred(role="hint")
        self.hint.setAccessibleName(tr("Why it is not sure"))
        self._details = _SteadyStack()
        self._details.addWidget(self.name)
        self._details.addWidget(self.hint)
        self.seen = PictureView(_SEEN_SIDE)

        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(0)
        self.candidates = [
            (
                button("", partial(self._pick, index), role="candidate"),
                ShareBar(),
                label(role="muted"),
            )
            for index in range(TOP)
        ]
        for index, (character, bar, share) in enumerate(self.candidates):
            character.setToolTip(tr("Add this to the text"))
            character.setAccessibleDescription(character.toolTip())
            character.setCursor(Qt.CursorShape.PointingHandCursor)
            share.setFixedWidth(40)
            for position, part in enumerate((character, bar, share)):
                grid.addWidget(part, index, position)
        caption = label(tr("What the model sees"), "muted", wrap=True)
        seen = row(self.seen, caption, grow=caption, spacing=12)
        layout = column(row(*self.glyphs), self.note, self._details, grid, STRETCH, seen, spacing=2)
        layout.setStretchFactor(self._details, 100)
        self.setLayout(layout)
        self.show_answer(self.answer)

    def show_answer(self, answer: Answer, when_blank: str = "") -> None:
        self.answer = answer
        look_alikes = answer.look_alikes if answer.sure else ()
        shown = [answer.label or "", *(other.label for other in look_alikes)]
        for index, glyph in enumerate(self.glyphs):
            glyph.setVisible(index < len(shown))
            glyph.setText("".join(shown[index : index + 1]))
            glyph.setEnabled(answer.sure)
            self._fit_font(glyph)
        if answer.label is None:
            self.note.setText(when_blank)
            self.name.setText("" if when_blank else tr("The answer appears here as you draw"))
        else:
            note = tr("These look alike") if look_alikes else "    ".join(joined_forms(shown[0]))
            self.note.setText(note if answer.sure else tr("Not sure"))
            self.name.setText("\n".join(filter(None, map(character_title, shown[:2]))))
        for index, (character, bar, share) in enumerate(self.candidates):
            text, confidence = (*answer.alternatives, *[("", 0.0)] * TOP)[index]
            short = character.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideRight, _WIDEST_CANDIDATE
            )
            character.setText(plain(short))
            character.setEnabled(bool(text))
            bar.show_share(confidence)
            share.setText(f"{confidence:.0%}" if text else "")
        self.hint.setText(translated(answer.hint or ""))
        self._details.setCurrentWidget(self.hint if answer.hint else self.name)
        self.seen.setFixedWidth(_SEEN_SIDE * (2 if answer.characters[1:] else 1))
        self.seen.show_picture(answer.frame)

    def _pick(self, index: int) -> None:
        self.picked.emit(self.answer.alternatives[index].label)

    def _fit_font(self, glyph: QLabel) -> None:
        pixels = max(14, min(_GLYPH_PIXELS, int(1.35 * self.width() / max(len(glyph.text()), 1))))
        if (style := f"font-size: {pixels}px") != glyph.styleSheet():
            glyph.setStyleSheet(style)
