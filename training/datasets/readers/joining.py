"""Match the rows of a table of labels to those of a table of pixels: by id, or in order."""

from training.datasets.labels import whole_numbers
from training.datasets.readers.columns import FILE_NAMES, ID_NAMES, LABEL_NAMES, Columns, plain_name
from training.datasets.readers.description import Description
from training.errors import CharrecError
from training.messages import Message


def joined_columns(pixels: Columns, labels: Columns, description: Description) -> Columns:
    """The text columns of both, in the order of `pixels`. A row with no match has the line 0."""
    ours, theirs = _id_columns(pixels, labels)
    count = len(pixels.lines)
    rows: list[int | None] = list(range(len(labels.lines)))
    if theirs is not None:
        ids = _ids(labels, theirs)
        first = 0 if "0" in ids else 1
        # With no ids beside the pixels, the labels' ids can only be row numbers.
        wanted = [str(first + row) for row in range(count)] if ours is None else _ids(pixels, ours)
        default = _likely_join(pixels, labels, wanted, ids, ours, theirs)
        options = {"id": Message("By id"), "order": Message("In order")}
        if description.choose("join", Message("Match labels"), options, default) == "id":
            rows = _rows_by_id(labels, ids, wanted, description)
    if len(rows) != count:
        raise CharrecError("{} has {:,} labels, for {:,} pictures", labels.file, len(rows), count)

    matched = {
        column: ["" if row is None else cells[row] for row in rows]
        for column, cells in labels.without(theirs).cells.items()
    }
    lines = [0 if row is None else labels.lines[row] for row in rows]
    own = pixels.without(pixels.named(LABEL_NAMES), *matched).cells if pixels.has_header else {}
    return Columns(labels.file, matched | own, lines, labels.has_header)


def _id_columns(pixels: Columns, labels: Columns) -> tuple[str | None, str | None]:
    """In each table. They are known by a shared name, a usual name, or shared values."""
    if len(labels.cells) == 1:
        return None, None
    ours, theirs = (
        {c: set(ids) for c in table.cells if len(set(ids := _ids(table, c))) == len(ids)}
        for table in (pixels, labels.without(labels.named(LABEL_NAMES)))
    )
    shared = [name for name in map(plain_name, theirs) if name and pixels.named([name])]
    names = (*(shared if labels.has_header else ()), *ID_NAMES, *FILE_NAMES)
    named = pixels.named(names), labels.named(names)
    if all(named):
        return named
    half = min(len(pixels.lines), len(labels.lines)) / 2
    if alike := [(a, b) for a in ours for b in theirs if len(ours[a] & theirs[b]) > half]:
        return max(alike, key=all)  # A column with a name is better than the index of pandas.
    first = next(iter(labels.cells))
    is_numbered = theirs.get(first, set()) >= {str(row) for row in range(1, len(labels.lines))}
    return named[0], first if named[1] is None and is_numbered else named[1]


def _ids(table: Columns, column: str) -> list[str]:
    """007 and 7.0 are the id 7."""
    cells = whole_numbers(table.cells[column])
    return [cell.lstrip("0") or "0" if cell.isdecimal() else cell for cell in cells]


def _likely_join(
    pixels: Columns,
    labels: Columns,
    wanted: list[str],
    ids: list[str],
    ours: str | None,
    theirs: str,
) -> str:
    if wanted == ids:
        return "order"
    is_shuffled = set(wanted) == set(ids)
    if ours is None and not is_shuffled:
        return "order"
    # An index that pandas wrote may have been renumbered in one table only.
    is_index = ours is None or not (plain_name(ours) and plain_name(theirs))
    # Ids from 0 in one table and from 1 in the other would match, wrongly, in all rows but one.
    may_be_shifted = len(wanted) == len(ids) and not is_shuffled
    if may_be_shifted or (is_index and len(wanted) == len(ids)):
        return Message(
            "the rows of {} could match those of {} by id or in order", labels.file, pixels.file
        )
    return "id"


def _rows_by_id(
    labels: Columns, ids: list[str], wanted: list[str], description: Description
) -> list[int | None]:
    rows: dict[str, int] = {}
    for row, each in enumerate(ids):
        if rows.setdefault(each, row) != row:
            raise CharrecError(
                "{}: line {} repeats the id {}", labels.file, labels.lines[row], each
            )
    used = set(wanted)
    if len(used) < len(wanted) or used.isdisjoint(rows):
        raise CharrecError("the ids in {} do not match those beside the pixels", labels.file)
    spare = (
        f"{labels.file.key}:{labels.lines[row]}" for each, row in rows.items() if each not in used
    )
    description.leave_out(spare, Message("no picture has this id"))
    return [rows.get(each) for each in wanted]
