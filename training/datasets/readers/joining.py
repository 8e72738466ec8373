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
    """Best is a column that both have. Else a known name, or a first column with no repeats."""
    labels = (
        labels.without(labels.named(LABEL_NAMES))
        if len(labels.cells) > 1
        else labels.without(*labels.cells)
    )
    unique = [column for column, cells in labels.cells.items() if len(set(cells)) == len(cells)]
    shared = [name for name in map(plain_name, unique) if name and pixels.named([name])]
    names = (*shared, *ID_NAMES, *FILE_NAMES)
    theirs = labels.named(names)
    if theirs is None and unique and unique[0] == next(iter(labels.cells)):
        theirs = unique[0]
    ours = pixels.named(names) if pixels.has_header else next(iter(pixels.cells), None)
    return ours, theirs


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
