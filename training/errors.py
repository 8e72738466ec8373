"""The errors that a user can act on."""

from training.messages import Message


class CharrecError(Exception):
    """Something failed, and the message names the cause. Takes a message, or what one takes."""

    def __init__(self, template: str, *arguments: object) -> None:
        is_finished = isinstance(template, Message) and not arguments
        self.message = Message("{}", template) if is_finished else Message(template, *arguments)
        super().__init__(self.message)


class UsageError(CharrecError):
    """The request itself is wrong, such as an alphabet that does not exist."""


def describe(error: BaseException) -> Message:
    """One line for a user; an unexpected error keeps its type, for the bug report."""
    if isinstance(error, CharrecError):
        return error.message
    if isinstance(error, OSError) and error.strerror:
        cause = Message(error.strerror)
        return Message("{}: {}", error.filename, cause) if error.filename else cause
    return Message("{}: {}", type(error).__name__, error)
