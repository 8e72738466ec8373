"""CSV that a spreadsheet opens as plain text."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from training.folders import write_whole

if TYPE_CHECKING:
    import pandas as pd


_FORMULA = re.compile(r"'*[-=+@\t\r].", re.DOTALL)


def as_text(cell: object) -> object:
    """An apostrophe keeps text such as =1+1 from running as a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def from_text(cell: str) -> str:
    """Undoes `as_text`."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def save_table(table: "pd.DataFrame", path: Path) -> None:
    header = [str(as_text(name)) for name in table.columns]
    # Without the byte-order mark, Excel garbles Arabic.
    write_whole(path, table.map(as_text).to_csv(index=False, header=header).encode("utf-8-sig"))
