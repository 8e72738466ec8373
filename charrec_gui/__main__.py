"""Entry point of `python -m charrec_gui`, and of the executable."""

from charrec_gui.cli import main

if __name__ == "__main__":
    main()
