"""Our `training` package has a name that users also give to their own modules and packages."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

_NAME = "training"
_ROOT = Path(__file__).resolve().parent.parent


@contextmanager
def own_training_package() -> Iterator[None]:
    """Inside the block, `training` is ours. After it, the name means what it meant before.

    So the Python API must import all that it needs from `training` inside the block.
    """
    current = sys.modules.get(_NAME)
    if current and _is_ours(current.__spec__):
        yield
        return
    theirs = _remove_modules()
    sys.path.insert(0, str(_ROOT))
    try:
        yield
    finally:
        sys.path.remove(str(_ROOT))
        sys.meta_path.insert(0, _Reimporter(_remove_modules()))
        sys.modules.update(theirs)


class _Reimporter:
    """If a later `import training` finds our package, it gets the same modules, not copies."""

    def __init__(self, ours: dict[str, ModuleType]) -> None:
        self._ours = ours

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if name == _NAME and self._ours and _is_ours(PathFinder.find_spec(name)):
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.meta_path.remove(self)
        sys.modules.update(self._ours)


def _is_ours(spec: ModuleSpec | None) -> bool:
    return bool(spec and spec.origin and Path(spec.origin).resolve().parent == _ROOT / _NAME)


def _remove_modules() -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] == _NAME]
    return {name: sys.modules.pop(name) for name in names}
