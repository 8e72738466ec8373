"""CSV that a spreadsheet opens as plain text."""

from pathlib import Path
from typing import TYPE_CHECKING

from training.folders import write_whole

if TYPE_CHECKING:
    import pandas as pd


def as_text(cell: object) -> object:
    """An apostrophe keeps text such as =1+1 from running as a formula."""
    is_formula = isinstance(cell, str) and len(cell) > 1 and cell[0] in "=+-@\t\r"
    return f"'{cell}" if is_formula else cell


def save_table(table: "pd.DataFrame", path: Path) -> None:
    header = [str(as_text(name)) for name in table.columns]
    # Without the byte-order mark, Excel garbles Arabic.
    write_whole(path, table.map(as_text).to_csv(index=False, header=header).encode("utf-8-sig"))
