"""Where things are stored, and how they get there whole."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

RESOURCES = Path(__file__).resolve().parent.parent / "resources"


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
    draft = target.with_name(f".{uuid.uuid4().hex}{target.suffix}")
    try:
        yield draft
        for file in filter(Path.is_file, draft.iterdir()) if draft.is_dir() else [draft]:
            with file.open("rb+") as written:
                os.fsync(written.fileno())
        draft.replace(target)
    finally:
        if draft.is_dir():
            shutil.rmtree(draft)
        draft.unlink(missing_ok=True)


def write_whole(target: Path, content: bytes) -> None:
    with staged(target) as draft:
        draft.write_bytes(content)


def discard(folder: Path) -> None:
    """Hidden first, so that a half-deleted folder is never listed."""
    shutil.rmtree(folder.rename(folder.with_name(f".{uuid.uuid4().hex}")))
