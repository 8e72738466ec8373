"""Replay a training step as one CUDA graph. Small networks otherwise wait on kernel launches."""

from collections.abc import Callable

import torch

from training.messages import Message

WARM_UP_STEPS = 3
NO_GRAPH = Message("No CUDA graph could be made, so training is slower: {}").template


class GraphedStep:
    """Each call takes one step. If the graph cannot be captured, they stay ordinary steps."""

    def __init__(self, step: Callable[[], None], notify: Callable[[Message], object]) -> None:
        self._step, self._notify = step, notify
        self._stream = torch.cuda.Stream()
        self._calls = 0

    def __call__(self) -> None:
        self._calls += 1
        if self._calls <= WARM_UP_STEPS:
            self._on_side_stream(self._step)  # Libraries set themselves up for each stream.
            return
        if self._calls == WARM_UP_STEPS + 1:
            self._switch_to_graph()
        self._step()

    def _switch_to_graph(self) -> None:
        generator = torch.cuda.default_generators[torch.cuda.current_device()]
        random_state = generator.clone_state()
        try:
            graph = torch.cuda.CUDAGraph()
            torch.cuda.synchronize()
            self._on_side_stream(lambda: self._capture(graph))
        except RuntimeError as error:
            # A capture that fails leaves the generator unusable. Nothing else was changed.
            generator.graphsafe_set_state(random_state)
            cause = str(error).partition("\n")[0]
            self._notify(Message(NO_GRAPH, cause))
        else:
            self._step = graph.replay

    def _capture(self, graph: torch.cuda.CUDAGraph) -> None:
        graph.capture_begin()
        try:
            self._step()
        finally:
            graph.capture_end()

    def _on_side_stream(self, work: Callable[[], None]) -> None:
        self._stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(self._stream):
            work()
        torch.cuda.current_stream().wait_stream(self._stream)
