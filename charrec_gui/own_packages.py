"""Our `training` package has a name that users give to their own scripts."""

import importlib.machinery
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent


@contextmanager
def own_training_package() -> Iterator[None]:
    """Inside the block `training` is ours; after it, a user's own `training` is theirs again."""
    theirs = sys.modules.get("training")
    spec = theirs.__spec__ if theirs else importlib.machinery.PathFinder.find_spec("training")
    if not spec or (spec.origin and Path(spec.origin).resolve().parent == _ROOT / "training"):
        yield
        return
    sys.modules.pop("training", None)
    sys.path.insert(0, str(_ROOT))
    try:
        yield
    finally:
        sys.path.remove(str(_ROOT))
        sys.modules.pop("training", None)
        if theirs:
            sys.modules["training"] = theirs
