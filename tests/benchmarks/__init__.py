"""Timings, as ratios within one run. Run on demand: see docs/performance.md."""
