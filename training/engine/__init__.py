"""Networks, augmentation, the loop, devices and export: the only place with torch."""

import os

# Threads that spin long while they wait make training crawl as soon as anything else runs.
os.environ.setdefault("GOMP_SPINCOUNT", "10000")
