"""The answer: the character, its name, the five best candidates and what the model saw."""

from PySide6.QtWidgets import QGridLayout, QWidget

from charrec_gui.recognition import Answer
from charrec_gui.recognition.ranking import TOP
from charrec_gui.widgets.controls import STRETCH, centred, column, label, row
from charrec_gui.widgets.job_bar import ShareBar
from charrec_gui.widgets.pictures import PictureView
from charrec_gui.widgets.theme import colours
from training.data.alphabets import LOOK_ALIKES, character_name

_GLYPH_PIXELS = 76


class AnswerPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.answer = Answer()
        side_by_side = max(map(len, LOOK_ALIKES))
        self.glyphs = [centred(wrap=False) for _ in range(side_by_side)]
        self.verdict, self.name = centred(role="heading"), centred(role="muted")
        self.verdict.setFixedHeight(24)
        self.name.setFixedHeight(58)
        self.candidates = [
            (centred(wrap=False), ShareBar(), label(role="muted")) for _ in range(TOP)
        ]
        self.seen = PictureView(120)

        grid = QGridLayout()
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(0)
        for place, (character, bar, share) in enumerate(self.candidates):
            character.setProperty("role", "candidate")
            character.setMinimumWidth(28)
            character.setMaximumWidth(140)
            character.setFixedHeight(36)
            share.setFixedWidth(42)
            for position, part in enumerate((character, bar, share)):
                grid.addWidget(part, place, position)
        for glyph in self.glyphs:
            glyph.setFixedHeight(124)
        caption = centred(self.tr("What the model sees"), "muted")
        top = row(*self.glyphs)
        self.setLayout(
            column(top, self.verdict, self.name, grid, STRETCH, self.seen, caption, spacing=4)
        )
        self.show_answer(self.answer)

    def show_answer(self, answer: Answer, when_blank: str = "") -> None:
        self.answer = answer
        twins = answer.look_alikes if answer.sure else ()
        shown = [answer.label or "", *(twin.label for twin in twins)]
        for place, glyph in enumerate(self.glyphs):
            glyph.setVisible(place < len(shown))
            glyph.setText("".join(shown[place : place + 1]))
            self._style(glyph, len(shown[0]), answer.sure)
        if answer.label is None:
            self.verdict.setText(when_blank)
            self.name.setText("" if when_blank else self.tr("The answer appears here as you draw"))
        else:
            verdict = self.tr("These look alike") if twins else ""
            self.verdict.setText(verdict if answer.sure else self.tr("Not sure"))
            self.name.setText("\n".join(filter(None, map(character_name, shown))))
        for place, (character, bar, share) in enumerate(self.candidates):
            text, confidence = (*answer.alternatives, *[("", 0.0)] * TOP)[place]
            character.setText(text)
            bar.show_share(confidence)
            share.setText(f"{confidence:.0%}" if text else "")
        self.seen.show_picture(answer.frame)

    def _style(self, glyph: QWidget, length: int, sure: bool) -> None:
        pixels = max(14, min(_GLYPH_PIXELS, int(1.35 * self.width() / max(length, 1))))
        style = f"font-size: {pixels}px; color: {colours().text if sure else colours().muted}"
        if style != glyph.styleSheet():
            glyph.setStyleSheet(style)
