"""Generate resources/generated-drawings.npz again: `python scripts/pack_drawings.py`.

Run it after a change to the templates, the alphabets' variants or the generator.
"""

from training.datasets.synthetic.pack import PACK_PATH, write_pack

if __name__ == "__main__":
    write_pack(PACK_PATH)
    print(f"Wrote {PACK_PATH}: {PACK_PATH.stat().st_size:,} bytes")
