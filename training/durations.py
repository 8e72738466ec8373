"""Lengths of time, as a person would say them."""

from training.messages import Message


def duration(seconds: float) -> Message:
    """Such as "2.3 s", "45 s", "3 min 20 s", "44 min" or "1 h 5 min"."""
    if round(seconds, 1) < 10:
        return Message("{:.1f} s", seconds)
    minutes, rest = divmod(round(seconds), 60)
    if not minutes:
        return Message("{} s", rest)
    if minutes < 10 and rest:
        return Message("{} min {} s", minutes, rest)
    hours, minutes = divmod(round(seconds / 60), 60)
    return Message("{} h {} min", hours, minutes) if hours else Message("{} min", minutes)
