"""Tasks, networks, the loop, devices and export: the only place with torch."""

from training.process import tune_for_training

tune_for_training()
