"""The public data sets: where each lives, who made it, and what it must contain."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import IO

from training.datasets.alphabets import ARABIC, DIGITS, EASTERN_DIGITS
from training.datasets.readers import published
from training.datasets.samples import Sample, SampleSet, SetInfo
from training.datasets.storage import store
from training.datasets.storage.packing import collect
from training.errors import CharrecError
from training.jobs import Job
from training.messages import Message

MNIST_CREDIT = "LeCun, Cortes and Burges; CC BY-SA 3.0"


@dataclass(frozen=True)
class Entry:
    info: SetInfo
    megabytes: int
    addresses: dict[str, str]
    """From file name, which is also its name on a mirror, to the publisher's address."""
    read: Callable[..., Iterator[Sample]]
    """Takes the open files, in the order of `addresses`."""


def _under(base: str, *names: str) -> dict[str, str]:
    return {name: f"{base}/{name.replace(' ', '%20')}" for name in names}


_GITHUB = "https://raw.githubusercontent.com"
_ENTRIES = (
    Entry(
        SetInfo(
            name="mnist",
            labels=DIGITS,
            samples=70_000,
            description="Digits 0–9, scanned, in the style of the United States",
            credit=MNIST_CREDIT,
            digest="a5882a8731f57fd0445955e3c52dfb133724cc65e0c6e203b2f456ac857787eb",
        ),
        12,
        _under(
            "https://ossci-datasets.s3.amazonaws.com/mnist",
            "train-images-idx3-ubyte.gz",
            "train-labels-idx1-ubyte.gz",
            "t10k-images-idx3-ubyte.gz",
            "t10k-labels-idx1-ubyte.gz",
        ),
        published.mnist,
    ),
    Entry(
        SetInfo(
            name="ahcd",
            labels=ARABIC,
            samples=16_800,
            description="The 28 Arabic letters, scanned, by 60 adults",
            credit="El-Sawy, Loey and El-Bakry, 2017; no licence stated",
            digest="bdd20595af89393eb0f19b004c73a8c12461b2913045935b4b942afa3b3483ef",
        ),
        3,
        _under(
            f"{_GITHUB}/mloey/Arabic-Handwritten-Characters-Dataset"
            "/13dd6509a70442d5cb81a687c4dbb28d5de78882",
            "Arabic Handwritten Characters Dataset CSV.zip",
        ),
        published.ahcd,
    ),
    Entry(
        SetInfo(
            name="hijja",
            labels=(*ARABIC, published.HAMZA),
            samples=47_434,
            description="Arabic letters, alone and joined, by 591 children",
            credit="Altwaijry, Al-Turaiki et al.; no licence stated",
            digest="fbbf88201945fe3a3b9d42fd5c197e6a6ef1fe25f85e0555411c9ec87f7f6839",
        ),
        17,
        {
            "Hijja2.zip": "https://github.com/israksu/Hijja2/archive"
            "/96559391f948dcba51905b5400a1fa1eb18ad414.zip"
        },
        published.hijja,
    ),
    Entry(
        SetInfo(
            name="madbase",
            labels=EASTERN_DIGITS,
            samples=10_000,
            description="Eastern Arabic digits ٠–٩ by 100 writers: the test part of MADBase",
            credit="El-Sherif and Abdelazeem, republished by Loey; no licence stated",
            digest="f1f78751a327a4b6642013da8e64ce03431a8c5b6f4f9c573526779d1a6a426a",
        ),
        3,
        _under(
            f"{_GITHUB}/mloey/Arabic-Handwritten-Digits-Dataset"
            "/0e691d1b38f9a08ceb91325becb633d8b97b135b",
            "Test Images.zip",
        ),
        published.madbase,
    ),
    Entry(
        SetInfo(
            name="pendigits",
            labels=DIGITS,
            samples=10_992,
            description="Digits 0–9 as pen strokes, by 44 writers",
            credit="Alpaydin and Alimoglu, 1998 (UCI); no licence stated",
            digest="9ce4ec709db83eb0940bab04415e75fa41bf5e6b9cb230996734c0ebdca8f22f",
        ),
        5,
        _under(
            f"{_GITHUB}/choucavalier/pendigits-hmm/03382e1457941714439d40b67e53eaf117fe4d08/data",
            "pendigits-train",
            "pendigits-test",
        ),
        published.pendigits,
    ),
)
CATALOGUE = {entry.info.name: entry for entry in _ENTRIES}


def install(name: str) -> Job[SampleSet]:
    """Download, verify and store a set. Nothing is written until all of it has been verified."""
    from training.datasets.download import address_of, download

    entry = CATALOGUE[name]
    files: list[IO[bytes]] = []
    for file_name, address in entry.addresses.items():
        task = Message("Downloading {}", file_name)
        files.append(io.BytesIO((yield from download(address_of(name, file_name, address), task))))
    try:
        samples = yield from collect(entry.info, entry.read(*files))
    except (
        CharrecError,
        OSError,
        EOFError,
        LookupError,
        ValueError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise CharrecError("the download of {} is damaged or cut off: {}", name, error) from error
    # Archives get repacked, so the checksum covers the decoded samples.
    if samples.info.digest != entry.info.digest:
        raise CharrecError("the download of {} has the wrong content: its checksum differs", name)
    yield from store.save(samples)
    return samples
