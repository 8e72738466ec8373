"""What a model would answer with the samples so far. It learns each new one in the background."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel

from charrec_gui.recognition import Answer
from charrec_gui.recognition.few_shot import FewShotClassifier, FewShotLearner
from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.teach.thumbnails import in_text_colour
from charrec_gui.ui.widgets.controls import STRETCH, centred, column, label, row
from charrec_gui.ui.widgets.share_bar import ShareBar
from charrec_gui.ui.widgets.translation import tr, translated
from training.datasets.storage import drawn
from training.ink.glyph import Glyph
from training.jobs import Progress

_CANDIDATES = 3
_HEIGHT, _FRAME_SIDE, _ANSWER_WIDTH, _NAME_WIDTH = 184, 64, 320, 96


class Preview(QFrame):
    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self.answer = Answer()
        self._worker, self._learner = worker, FewShotLearner(_glyphs)
        self._classifier: FewShotClassifier | None = None
        self._glyph: Glyph = []
        self._subject, self._status = label(role="muted"), label(role="muted")
        self._frame, self._verdict = centred(), label(role="title")
        self._frame.setFixedSize(_FRAME_SIDE, _FRAME_SIDE)
        self._frame.setScaledContents(True)
        self._verdict.setAccessibleName(tr("Answer"))
        self._note = label(role="muted", wrap=True)
        self._candidates = [(label(), ShareBar(), label(role="muted")) for _ in range(_CANDIDATES)]
        self._lay_out()
        worker.progressed.connect(self._show_progress)
        self._show_answer()

    def learn(self, classes: Mapping[str, Sequence[int]]) -> None:
        self._worker.start(self._learner.update(classes), self._use)

    def start_again(self) -> None:
        """For another set."""
        self._worker.cancel()
        self._learner = FewShotLearner(_glyphs)
        self._use(None)

    def read(self, glyph: Glyph, subject: str) -> None:
        self._glyph = glyph
        self._subject.setText(subject)
        self._show_answer()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.answer.label:
            self._show_answer()
        super().changeEvent(event)

    def _lay_out(self) -> None:
        bars = QGridLayout()
        bars.setContentsMargins(0, 0, 0, 0)
        bars.setVerticalSpacing(2)
        for index, (name, bar, share) in enumerate(self._candidates):
            name.setFixedWidth(_NAME_WIDTH)
            share.setFixedWidth(40)
            for position, part in enumerate((name, bar, share)):
                bars.addWidget(part, index, position)
        heading = row(label(tr("Preview"), "heading"), self._subject, STRETCH, self._status)
        verdict = column(STRETCH, self._verdict, self._note, STRETCH, spacing=0)
        answer = row(self._frame, verdict, grow=verdict, spacing=12)
        self.setObjectName("card")
        self.setFixedHeight(_HEIGHT)  # Or the canvas would change its size under the pen.
        self.setLayout(column(heading, answer, bars, grow=answer, spacing=4))
        self.setContentsMargins(14, 10, 14, 10)

    def _use(self, classifier: FewShotClassifier | None) -> None:
        self._classifier = classifier
        self._status.clear()
        self._show_answer()

    def _show_progress(self, progress: Progress) -> None:
        if progress.done:  # A few new samples take too short a time to show.
            self._status.setText(tr("Learning: {:.0%}").format(progress.done / progress.total))

    def _show_answer(self) -> None:
        self.answer = answer = self._classifier.read(self._glyph) if self._classifier else Answer()
        verdict = answer.label or ""
        if answer.hint:
            verdict, note = tr("Not sure"), translated(answer.hint)
        elif answer.sure:
            note = tr("Sure")
        elif self._classifier:
            note = tr("Draw anything to try it. It is added only if you press Enter.")
        else:
            note = tr("The preview starts by itself when two classes have a sample.")
        self._verdict.setVisible(bool(verdict))
        _set_elided(self._verdict, verdict, _ANSWER_WIDTH)
        self._note.setText(note)
        self._frame.setVisible(answer.frame is not None)
        if answer.frame is not None:
            self._frame.setPixmap(QPixmap.fromImage(in_text_colour(answer.frame)))
        for index, (name, bar, share) in enumerate(self._candidates):
            text, confidence = (*answer.alternatives, *[("", 0.0)] * _CANDIDATES)[index]
            _set_elided(name, text, _NAME_WIDTH)
            bar.show_share(confidence)
            bar.setVisible(bool(text))
            share.setText(f"{confidence:.0%}" if text else "")


def _set_elided(target: QLabel, text: str, width: int) -> None:
    target.setText(target.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width))


def _glyphs(ids: Sequence[int]) -> dict[int, Glyph]:
    return {drawing.id: drawing.glyph() for drawing in drawn.drawings(ids)}
