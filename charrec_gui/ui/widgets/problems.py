"""Turn an exception into what the user is told, and log it if nobody expected it."""

import contextlib
import platform
import traceback
from datetime import UTC, datetime
from typing import NamedTuple

from training.errors import CharrecError, describe
from training.folders import home
from training.messages import Message


class Problem(NamedTuple):
    message: str
    details: str = ""
    """For a bug report; empty when the message says it all."""


def problem_of(error: BaseException) -> Problem:
    if isinstance(error, CharrecError | OSError):
        return Problem(describe(error))
    heading = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ} {platform.platform()}\n"
    details = heading + "".join(traceback.format_exception(error))
    with contextlib.suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
        with (home() / "errors.log").open("a", encoding="utf-8", errors="replace") as log:
            print(details, file=log)
    return Problem(Message("Something unexpected went wrong: {}", describe(error)), details)
