"""Where things are stored, and how they get there whole."""

import os
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
_ABANDONED_SECONDS = 6 * 3600
_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.2, 0.5, 1, 2) if os.name == "nt" else ()


def home() -> Path:
    """The folder that holds everything the product stores."""
    if chosen := os.environ.get("CHARREC_HOME"):
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("charrec", appauthor=False)


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """A hidden path beside `target` for a file or folder, renamed onto it once the block ends."""
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.is_relative_to(home()):
        _sweep(target.parent)
    draft = target.with_name(f".{uuid.uuid4().hex}{target.suffix}")
    try:
        yield draft
        for file in filter(Path.is_file, draft.iterdir()) if draft.is_dir() else [draft]:
            with file.open("rb+") as written:
                os.fsync(written.fileno())
        rename(draft, target)
    finally:
        _remove(draft)


def write_whole(target: Path, content: bytes) -> None:
    with staged(target) as draft:
        draft.write_bytes(content)


def discard(folder: Path) -> None:
    """Hidden first, so that a half-deleted folder is never listed."""
    hidden = folder.with_name(f".{uuid.uuid4().hex}")
    rename(folder, hidden)
    shutil.rmtree(hidden)


def rename(source: Path, target: Path) -> None:
    """On Windows a virus scanner holds each new file for a moment, which blocks a rename."""
    for seconds in _RETRY_SECONDS:
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(seconds)
    source.replace(target)


def _sweep(folder: Path) -> None:
    """Remove what a killed process left. A recent draft may belong to one that is still at work."""
    for draft in folder.glob("." + "[0-9a-f]" * 32 + "*"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                _remove(draft)


def _remove(draft: Path) -> None:
    if draft.is_dir():
        shutil.rmtree(draft)
    elif draft.exists():
        draft.unlink()
