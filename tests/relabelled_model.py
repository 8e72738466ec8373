"""Another model, without any training."""

import json

import onnx

from training.models.card import METADATA_KEY
from training.models.lookup import SHIPPED_PATH


def relabelled_model(path, new_label):
    """The shipped network, answering `new_label(label)` in place of each label."""
    model = onnx.load(SHIPPED_PATH)
    (entry,) = (each for each in model.metadata_props if each.key == METADATA_KEY)
    card = json.loads(entry.value)
    labels = card["labels"] = [new_label(label) for label in card["labels"]]
    alphabets = card["alphabets"].items()
    card["alphabets"] = {name: members for name, members in alphabets if members[0] in labels}
    card["default_alphabets"] = [
        name for name in card["default_alphabets"] if name in card["alphabets"]
    ]
    entry.value = json.dumps(card)
    onnx.save(model, path)
    return path
