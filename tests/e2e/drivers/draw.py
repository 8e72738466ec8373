from PySide6.QtWidgets import QLabel, QLineEdit, QListWidget, QPushButton

from charrec_gui.ui.draw.activations_view import ActivationsView
from charrec_gui.ui.draw.answer_panel import AnswerPanel
from charrec_gui.ui.widgets.canvas import Canvas
from charrec_gui.ui.widgets.translation import tr
from tests.e2e.drivers.base import Driver


class DrawDriver(Driver):
    page_name = "draw"

    @property
    def canvas(self):
        return self.find(Canvas)

    @property
    def answers(self):
        """The answer and its look-alikes, then those of the model that is compared."""
        return [each.text() for each in self.find_all(QLabel, tr("Answer"))]

    @property
    def candidates(self):
        return [each.text() for each in self._candidate_buttons()]

    @property
    def hint(self):
        return "".join(each.text() for each in self.find_all(QLabel, tr("Why it is not sure")))

    @property
    def written(self):
        return self.find(QLineEdit, tr("Text so far")).text()

    @property
    def shows_heat(self):
        return self.canvas.heat is not None

    @property
    def shows_layers(self):
        return any(each.images for each in self.find_all(ActivationsView))

    def reads(self, strokes, label, **placement):
        self.user.draw(strokes, **placement)
        self.user.sees(label)

    def click_candidate(self, index):
        self.user.click(self._candidate_buttons()[index])

    def correct_to(self, label):
        self.user.wait(lambda: self.can_click("Wrong? Pick the right one"), 5)
        self.click("Wrong? Pick the right one")
        (chart,) = (
            each for each in self.find_all(QListWidget) if each.window() != self.user.window
        )
        Driver(self.user, chart.window()).click_item("Alphabet", label)

    def _candidate_buttons(self):
        buttons = self.find(AnswerPanel).findChildren(QPushButton)
        return [each for each in buttons if each.property("role") == "candidate"]
