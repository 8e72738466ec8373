"""Everything about learning: data, the records of a run, and the engine. Never Qt."""

import os

# ONNX Runtime reads this once, at import, and every process of ours passes here first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
