"""Teaching new classes from five drawings each, and adapting to one writer."""

# Each digit in those poses that look like no character the shipped model knows, nor each other.
POSES = {
    "2": ["left", "mirrored left", "mirrored"],
    "3": ["left", "right", "mirrored"],
    "4": ["left", "right", "mirrored", "upside down", "mirrored left"],
    "5": ["mirrored right", "right"],
    "6": ["left", "right", "mirrored", "mirrored left", "mirrored right"],
    "7": ["left", "right", "mirrored", "upside down", "mirrored left", "mirrored right"],
    "8": ["left"],
    "9": ["mirrored"],
}
