import copy
from pathlib import Path

import numpy as np

from training.errors import CharrecError, describe
from training.messages import Message, from_json, joined, to_json


def test_a_message_keeps_its_template_through_errors_copies_and_json():
    cause = CharrecError("line {:,} is {}", np.int64(1200), "{odd}")
    message = describe(CharrecError("{}: {}", Path("a.csv"), cause))
    for same in (message, copy.deepcopy(message), from_json(to_json(message))):
        assert same == "a.csv: line 1,200 is {odd}"
        assert same.arguments[1].template == "line {:,} is {}"


def test_joining_keeps_each_part():
    assert joined(" · ", [Message("one"), "", "{two}"]).arguments == ("one", "{two}")
