"""Switches for the alphabets that a model may answer from."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from charrec_gui.recognition import Recognizer
from charrec_gui.ui.widgets.controls import row, toggle
from charrec_gui.ui.widgets.translation import alphabet_title
from training.datasets.alphabets import ALPHABETS


class AlphabetBar(QWidget):
    changed = Signal(list)

    def __init__(self) -> None:
        super().__init__()
        self.switches: dict[str, QPushButton] = {}
        for name, alphabet in ALPHABETS.items():
            title, text = alphabet_title(name), alphabet.symbol
            if text[0].isdigit():  # Numbers run left to right in every script.
                text = "\N{LEFT-TO-RIGHT OVERRIDE}" + text
            self.switches[name] = switch = toggle(
                text, partial(self._switch, name), role="alphabet"
            )
            switch.setToolTip(title)
            switch.setAccessibleName(title)
            switch.setFixedWidth(58)
        self.setLayout(row(*self.switches.values(), spacing=6))

    def show_choice(self, recognizer: Recognizer) -> None:
        known = recognizer.card.alphabets
        # Switching alphabets would hide the labels that belong to none.
        has_choice = len(known) > 1 and sum(map(len, known.values())) == len(recognizer.card.labels)
        for name, switch in self.switches.items():
            switch.setEnabled(has_choice and name in known)
            switch.setChecked(name in (recognizer.alphabets or known))

    def _switch(self, switched: str) -> None:
        if not any(switch.isChecked() for switch in self.switches.values()):
            self.switches[switched].setChecked(True)
        self.changed.emit([name for name, switch in self.switches.items() if switch.isChecked()])
