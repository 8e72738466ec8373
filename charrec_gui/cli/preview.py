"""charrec preview"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from charrec_gui.cli.options import DATA_HELP
from charrec_gui.cli.output import say, with_progress


def preview(
    file: Annotated[Path, Argument(help="The PNG file to write.", dir_okay=False)],
    data: Annotated[str, Option(help=DATA_HELP)],
) -> None:
    """Draw what augmentation does to some samples: a row for each strength, 0.0 to 2.0."""
    from PIL import Image

    from training.datasets.library import open_set, typed_name
    from training.engine.preview import PREVIEW_FILE_KIND, augmentation_sheet
    from training.folders import staged
    from training.outputs import check_output

    check_output(file, PREVIEW_FILE_KIND, [data])
    sheet = with_progress(augmentation_sheet(with_progress(open_set(typed_name(data, say)))))
    with staged(file) as draft:
        Image.fromarray(sheet).save(draft, "PNG")
    print(f"Saved {file}")
