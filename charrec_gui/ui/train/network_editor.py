"""The Network tab: see the layers, and add, remove, reorder and resize them."""

from functools import partial

from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QWidget

from charrec_gui.ui.shell.page import Page
from charrec_gui.ui.train.choices import TrainState
from charrec_gui.ui.train.layer_form import LayerForm
from charrec_gui.ui.widgets.commands import Keys
from charrec_gui.ui.widgets.controls import STRETCH, chooser, column, label, menu_button, row
from charrec_gui.ui.widgets.network_diagram import NetworkDiagram
from charrec_gui.ui.widgets.translation import tr, translated
from training.models import network_rows
from training.models.layers import AnyLayer
from training.models.network import Network, named_network, network_names
from training.models.network_rows import Position
from training.models.pytorch_code import pytorch_code


class NetworkEditor(QWidget):
    def __init__(self, state: TrainState, page: Page) -> None:
        super().__init__()
        self._state, self._workspace = state, page.workspace
        # These three keep their last values while no plan can be made.
        self._network, self._frame_size, self._classes = named_network("swift"), 28, 10
        self._position: Position | None = None
        self._undo_stack: list[Network | None] = []
        self._diagram, self._form, self._total = NetworkDiagram(), LayerForm(), label(role="muted")
        self._names = chooser(tr("Network"), network_names())
        self._names.setMinimumContentsLength(7)
        self._names.setPlaceholderText(tr("Your own"))
        self._names.setToolTip(tr("The layers that turn pixels into an answer."))
        additions = {
            translated(layer.title): partial(self._add, layer)
            for layer in network_rows.new_layers()
        }
        self._adder = menu_button(tr("Add layer"), "new", additions)

        changes = self._diagram.selection_changed
        up = page.command(tr("Move up"), partial(self._move, -1), "Alt+Up", "up")
        down = page.command(tr("Move down"), partial(self._move, 1), "Alt+Down", "down")
        remove = page.command(tr("Remove layer"), self._remove, Keys.Delete, "delete")
        undo = page.command(tr("Undo"), self._undo, Keys.Undo, "undo")
        copy = page.command(tr("Copy as PyTorch"), self._copy, symbol="copy")
        self.commands = (
            undo.when(lambda: self._undo_stack and self._is_editable(), changes),
            up.when(partial(self._has_neighbour, -1), changes),
            down.when(partial(self._has_neighbour, 1), changes),
            remove.when(lambda: self._has_neighbour(-1) or self._has_neighbour(1), changes),
            copy.when(lambda: state.plan, changes),
        )
        tools = (command.button("icon") for command in (up, down, remove, undo))
        top = row(self._names, self._adder, *tools, STRETCH, copy.button(), spacing=6)
        self.setLayout(
            column(
                top,
                self._diagram,
                row(self._form, self._total, grow=self._form),
                grow=self._diagram,
            )
        )

        self._names.textActivated.connect(lambda name: self._edit(named_network(name), None))
        self._form.edited.connect(self._replace)
        changes.connect(self._show_selection)
        state.changed.connect(self._show)
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        self._show()

    def _show(self) -> None:
        choices, plan = self._state.choices, self._state.plan
        if plan:
            self._frame_size, self._classes = plan.framing.size, len(plan.labels)
        self._network = self._state.network() or self._network
        self._names.setCurrentIndex(self._names.findText(self._network.name))
        for control in (self._names, self._adder, self._form):
            control.setEnabled(not choices.base)
        self._diagram.show_network(self._network, self._frame_size, self._classes, self._position)
        count = plan and self._network.parameters(self._frame_size, self._classes)
        self._total.setText(tr("{:,} parameters").format(count) if count else "")

    def _show_selection(self) -> None:
        selected = self._diagram.selected
        self._position = selected.position if selected and selected.layer else None
        self._form.show_layer(selected.layer if selected else None)

    def _is_editable(self) -> bool:
        """A key must not change layers that are out of sight."""
        return self.isVisible() and not self._state.choices.base

    def _has_neighbour(self, direction: int) -> bool:
        selected = self._diagram.selected
        if not selected or not selected.layer or not self._is_editable():
            return False
        count = len(network_rows.siblings(self._network, selected.position))
        return 0 <= selected.position[-1] + direction < count

    def _edit(self, network: Network, select: Position | None) -> None:
        self._undo_stack.append(self._state.choices.network)
        self._position = select
        self._state.choose(network=network)

    def _undo(self) -> None:
        self._state.choose(network=self._undo_stack.pop())

    def _add(self, layer: AnyLayer) -> None:
        """After the selected row, or else at the end."""
        selected = self._diagram.selected
        position: Position = (len(self._network.layers),)
        if self._position:
            position = _shifted(self._position, 1)
        elif selected and selected.is_input:
            position = (0,)
        self._edit(network_rows.inserted(self._network, position, layer), position)

    def _move(self, direction: int) -> None:
        assert self._position
        target = _shifted(self._position, direction)
        self._edit(network_rows.moved(self._network, self._position, target), target)

    def _remove(self) -> None:
        assert self._position
        following = self._position if self._has_neighbour(1) else _shifted(self._position, -1)
        self._edit(network_rows.removed(self._network, self._position), following)

    def _replace(self, layer: AnyLayer) -> None:
        assert self._position
        self._edit(network_rows.replaced(self._network, self._position, layer), self._position)

    def _copy(self) -> None:
        code = pytorch_code(self._network, self._frame_size, self._classes)
        QGuiApplication.clipboard().setText(code)
        self._workspace.announced.emit(tr("Copied the network as PyTorch code"))


def _shifted(position: Position, by: int) -> Position:
    return *position[:-1], position[-1] + by
