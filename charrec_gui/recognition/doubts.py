"""The reasons for which an answer is not sure, and the hint that says so."""

from enum import IntEnum

from training.ink.extraction import Flaw
from training.messages import Message


class Doubt(IntEnum):
    """Starts with the values of `Flaw`, so that an array of flaws is also one of doubts."""

    NONE = Flaw.NONE
    LEFT_OUT = Flaw.LEFT_OUT
    FAINT = Flaw.FAINT
    SPECK = Flaw.SPECK
    SEVERAL = 4
    OTHER_ALPHABET = 5
    UNCLEAR = 6
    ROWS = 7
    SIGN = 8
    SLASH = 9
    STRAY_MARK = 10
    NOT_PARTED = 11
    UNCLEAR_DIGIT = 12
    LONG_NUMBER = 13
    PLUS = 14


HINTS = {
    Doubt.LEFT_OUT: Message(
        "There is more writing than was read. If it is a number, use Number or --line."
    ),
    Doubt.FAINT: Message("The mark is faint, and may be a shadow or a stain."),
    Doubt.SPECK: Message("The mark is only a speck."),
    Doubt.SEVERAL: Message(
        "There seem to be several characters. If it is a number, use Number or --line."
    ),
    Doubt.OTHER_ALPHABET: Message("It looks like a character of an alphabet that is off."),
    Doubt.UNCLEAR: Message("The shape does not clearly match one character."),
    Doubt.ROWS: Message("There are two or more rows of writing, and only one row was read."),
    Doubt.SIGN: Message("Check the signs: they are guessed from their size and position."),
    Doubt.SLASH: Message("A slanted stroke could be a 1 or a slash."),
    Doubt.PLUS: Message("One of the characters could be a plus sign."),
    Doubt.STRAY_MARK: Message("A small mark in the number could not be read."),
    Doubt.NOT_PARTED: Message("Some characters are too close together to be told apart."),
    Doubt.UNCLEAR_DIGIT: Message("One of the characters is unclear."),
    Doubt.LONG_NUMBER: Message(
        "Each character is likely right, but there are too many to be sure of all."
    ),
}
