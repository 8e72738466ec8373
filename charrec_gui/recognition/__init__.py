"""Read handwriting with ONNX Runtime. No Qt, no torch."""

from charrec_gui.own_packages import own_training_package

with own_training_package():
    from charrec_gui.recognition.answer import Answer, Candidate
    from charrec_gui.recognition.recognizer import Recognizer
    from training.errors import CharrecError

__all__ = ["Answer", "Candidate", "CharrecError", "Recognizer"]
