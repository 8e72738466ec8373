"""The errors that a user can act on."""


class CharrecError(Exception):
    """Something failed, and the message names the cause."""


class UsageError(CharrecError):
    """The request itself is wrong, such as an alphabet that does not exist."""


def describe(error: BaseException) -> str:
    """One line for a user; an unexpected error keeps its type, for the bug report."""
    if isinstance(error, CharrecError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return f"{type(error).__name__}: {error}"
