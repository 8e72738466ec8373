import pytest

from training.durations import duration


@pytest.mark.parametrize(
    ("seconds", "text"),
    [
        (2.34, "2.3 s"),
        (9.97, "10 s"),
        (59.7, "1 min"),
        (200, "3 min 20 s"),
        (2639.1, "44 min"),
        (3599, "1 h 0 min"),
        (3900, "1 h 5 min"),
    ],
)
def test_a_duration_takes_the_units_that_suit_it(seconds, text):
    assert duration(seconds) == text
