"""Describe what the user's paths hold, and then read them as described."""

import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from functools import partial
from pathlib import Path

from training.datasets.labels import normalised
from training.datasets.readers import pictures
from training.datasets.readers.description import Choices, Description, Format, listed
from training.datasets.readers.files import File, Source, on_disk, source_of
from training.datasets.readers.formats import FORMATS
from training.datasets.readers.picture_table import names_pictures
from training.datasets.samples import Sample, SampleSet, SetInfo
from training.datasets.storage.packing import collect
from training.errors import CharrecError
from training.jobs import Job, Progress
from training.messages import Message, joined

_ZIP_ENCODINGS = ("cp720", "cp1256", "cp437", "cp850", "cp866", "cp932", "gbk")
"""What Windows uses for names in Arabic, Western, Cyrillic, Japanese and Chinese."""
_ADVICE = {
    (".xlsx", ".xls", ".ods"): Message("a spreadsheet: save it as CSV UTF-8"),
    (".zip", ".tar", ".tgz", ".bz2", ".xz", ".7z", ".rar"): Message("an archive: unpack it first"),
    (".pdf", ".svg"): Message("a document: save it as PNG or JPEG"),
}


def describe(paths: Sequence[Path], choices: Choices, is_named: bool = False) -> Description:
    """If the paths cannot be read, the description says why, and has the choices made so far.

    Several paths are the splits of one set. With `is_named`, even one path's name gives its split.
    """
    whole = paths[0].absolute() if len(paths) == 1 else paths[0].absolute().parent
    description = Description(whole.resolve().name, choices)
    try:
        if missing := [path for path in paths if not path.exists()]:
            raise CharrecError("{} does not exist", missing[0])
        source = _source(paths, is_named or len(paths) > 1, description)
        form = _format(source, whole, description)
        description.form = form.name
        form.describe(source, _files_of(form, source), description)
        _account_for_the_rest(source, description)
        if not description.parts:
            raise CharrecError(
                "{} holds no labelled samples. {}", whole, joined(". ", description.notes())
            )
    except CharrecError as error:
        description.problem = error
    return description


def read(description: Description) -> Job[SampleSet]:
    """What only the samples themselves show, such as a broken one, is added to the description."""
    if description.problem:
        raise description.problem
    count = sum(part.size for part in description.parts)
    samples = yield from collect(SetInfo(name=description.name, samples=count), _all(description))
    _check_the_result(samples, description)
    return replace(samples, notes=description.notes())


def open_paths(paths: Sequence[Path], is_named: bool = False) -> Job[SampleSet]:
    """With no choices made, so the user is told where to make one."""
    yield Progress(Message("Reading {}", paths[0].name))
    description = describe(paths, Choices(), is_named)
    try:
        return (yield from read(description))
    except CharrecError as error:
        if description.question:
            raise CharrecError("{}, in `charrec data import`", error) from error
        raise


def _source(paths: Sequence[Path], is_named: bool, description: Description) -> Source:
    source = source_of(paths, is_named, partial(_zip_encoding, description))
    if all(path.is_file() and names_pictures(on_disk(path)) for path in paths):
        # The user picked the table, so its pictures are somewhere in its folder.
        around = source_of([paths[0].parent], False, str)
        source.files, source.beside = source.files + _files_of(pictures.FORMAT, around), []
    return source


def _zip_encoding(description: Description, path: Path) -> str:
    """Windows writes names in the encoding of its language, and does not say which that is."""
    try:
        zipfile.ZipFile(path, metadata_encoding="utf-8").close()
    except UnicodeDecodeError as error:
        options = {}
        for encoding in filter(None, (*_ZIP_ENCODINGS, description.given.zip_encoding)):
            with suppress(UnicodeDecodeError, LookupError):
                options[encoding] = f"{error.object.decode(encoding)} ({encoding})"
        question = Message(
            "the names in {} are not UTF-8. Unpack it first, or choose how they read, from {}",
            path,
            listed(list(options.values()), 3),
        )
        return description.choose("zip_encoding", Message("Names in the zip"), options, question)
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        pass  # It is reported when the files are listed.
    return "utf-8"


def _files_of(form: Format, source: Source) -> list[File]:
    return [file for file in source.files if file.name.endswith(form.suffixes)]


def _format(source: Source, path: Path, description: Description) -> Format:
    present = {form.name: form for form in FORMATS if _files_of(form, source)}
    if not present:
        if len(source.files) == 1 and (advice := _advice(source.files[0])):
            raise CharrecError("{} is {}", source.files[0], advice)
        _account_for_the_rest(source, description)
        raise CharrecError(
            "{} is not a data set: give {}. {}",
            path,
            joined(", ", (form.title for form in FORMATS)),
            joined(". ", description.notes()),
        )
    likely = list(present.values())
    if len(present) > 1:
        likely = [form for form in likely if form.holds_a_set(_files_of(form, source))] or likely[
            :1
        ]
    titles = {name: form.title for name, form in present.items()}
    question = Message(
        "{} holds more than one kind of data ({})", path, joined(", ", (f.title for f in likely))
    )
    default = likely[0].name if len(likely) == 1 else question
    return present[description.choose("form", Message("Read as"), titles, default)]


def _advice(file: File) -> Message | None:
    return next((text for suffixes, text in _ADVICE.items() if file.name.endswith(suffixes)), None)


def _account_for_the_rest(source: Source, description: Description) -> None:
    """Every file is either used, or named with a reason."""
    used = {file.path for part in description.parts for file in part.files}
    named = {name for names in description.left_out.values() for name in names}
    for name, reason in source.unreadable:
        description.leave_out([name], reason)
    unused = [file for file in source.files if file.path not in used]
    for file in unused:
        if file.key not in named:
            description.leave_out([file.key], _advice(file) or Message("not part of the set"))
    # Such a folder may be a whole class, which a long list of files would hide.
    filled = {
        above for parent in {path.parent for path in used} for above in (parent / "_").parents
    }
    lost = dict.fromkeys(file.path.parent for file in unused if file.path.parent not in filled)
    if lost and used:
        folders = listed(list(map(str, lost)), most=100)
        description.guesses.append(Message("No samples come from these folders: {}", folders))


def _all(description: Description) -> Iterator[Sample]:
    labels: dict[str, str] = {}
    for part in description.parts:
        for sample in part.read():
            if (label := labels.get(sample.label)) is None:
                label = labels[sample.label] = normalised(sample.label)
            if not label:
                description.skip_or_stop(sample.source, Message("a sample has no label"))
            else:
                yield sample if label == sample.label else sample._replace(label=label)
    spellings = defaultdict(list)
    for spelling, label in labels.items():
        spellings[label].append(ascii(spelling))
    description.guesses += [
        Message("These spellings are all the class {}: {}", label, listed(found))
        for label, found in spellings.items()
        if label and len(found) > 1
    ]


def _check_the_result(samples: SampleSet, description: Description) -> None:
    notes, counts = description.guesses, samples.class_counts("train")
    if len(counts) == 1:
        notes.append(Message("All the samples are of one class, {}", *counts))
    if any(counts.values()) and (unlearned := [label for label, n in counts.items() if not n]):
        notes.append(Message("These classes have no training samples: {}", listed(unlearned)))
    if count := int((samples.index["photo_size"] > 0).sum()):
        notes.append(Message("{:,} pictures are kept as compressed, grey copies", count))
    used = {name for name, _ in description.choices} | {"labels_file", "broken"}
    unused = [
        f"--{each.name.replace('_', '-')}"
        for each in fields(Choices)
        if getattr(description.given, each.name) and each.name not in used | {"split_as"}
    ]
    if unused:
        notes.append(Message("This source has no use for {}", listed(unused)))
    for name in description.given.split_as:
        # A misspelt name must not leave held-out samples in the training split.
        if ("split_as", name) not in description.choices:
            raise CharrecError("no folder, file or value here is named {}", name)
