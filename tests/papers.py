"""Images as people have them. Each takes a clean grey image and gives the bytes of a file."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.copy().save(file, kind, **options)
    return file.getvalue()


def inked(clean, ink, paper):
    paper = paper if isinstance(paper, Image.Image) else Image.new("RGB", clean.size, paper)
    return Image.composite(paper, Image.new("RGB", clean.size, ink), clean)


def in_alpha(clean, colour):
    image = Image.new("RGBA", clean.size, colour)
    image.putalpha(ImageOps.invert(clean))
    return saved(image)


def exif_rotated(clean):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(clean.rotate(90, expand=True), "JPEG", exif=exif)


def ruled(clean, colour=(150, 185, 230), tilt=0.0, squared=False, spacing=0.21, width=2):
    paper = Image.new("RGB", clean.size, (250, 248, 238))
    draw, (w, h) = ImageDraw.Draw(paper), clean.size
    for y in np.arange(-0.13, 1.2, spacing) * h:
        draw.line([(0, y), (w, y + tilt * w)], colour, width)
    for x in np.arange(0.07, 1.2, spacing if squared else 2) * w:
        draw.line([(x, 0), (x - tilt * h, h)], colour if squared else (230, 120, 120), width)
    return inked(clean, (25, 40, 150), paper)


def boxed(clean, inset=0.06, tilt=0.0, width=3):
    paper = Image.new("L", clean.size, 255)
    w, h = clean.size
    corners = [inset * w, inset * h, w - 1 - inset * w, h - 1 - inset * h]
    ImageDraw.Draw(paper).rectangle(corners, outline=0, width=width)
    paper = paper.rotate(tilt, Image.Resampling.BILINEAR, fillcolor=255)
    return inked(clean, (20, 20, 20), paper.convert("RGB"))


def photographed(image, noise=7, shadow=False):
    pixels = np.asarray(image.convert("RGB").filter(ImageFilter.GaussianBlur(0.8)), np.float32)
    h, w = pixels.shape[:2]
    y, x = np.ogrid[0 : 1 : h * 1j, 0 : 1 : w * 1j]
    light = 0.9 - 0.3 * x - 0.2 * (y - 0.3) ** 2
    if shadow:
        light *= 1 - 0.35 / (1 + np.exp((x + 0.4 * y - 0.6) * 60))
    grain = np.random.default_rng(0).standard_normal((h, w, 1), np.float32) * noise
    lit = (pixels * 0.85 + 30) * light[..., None].astype(np.float32) + grain
    return saved(Image.fromarray(lit.clip(0, 255).astype(np.uint8)), "JPEG", quality=80)


def in_a_corner(clean):
    page = Image.new("L", (2480, 3508), 255)
    page.paste(clean.resize((150, 150), Image.Resampling.LANCZOS), (2250, 80))
    return page


def on_a_table(clean):
    table = Image.new("RGB", (clean.width * 2, clean.height * 2), (80, 60, 45))
    sheet = ImageOps.expand(clean, clean.width // 4, 255).convert("RGBA").rotate(7, expand=True)
    table.paste(
        sheet, ((table.width - sheet.width) // 2, (table.height - sheet.height) // 2), sheet
    )
    return table


def dusty(clean):
    pixels = np.array(clean)
    pixels[np.random.default_rng(0).random(pixels.shape) < 0.002] = 0
    return Image.fromarray(pixels)


PAPERS = {
    **{
        kind: lambda clean, kind=kind: saved(clean, kind)
        for kind in ("JPEG", "BMP", "GIF", "TIFF", "WEBP")
    },
    "one bit": lambda clean: saved(clean.convert("1", dither=Image.Dither.NONE)),
    "negative": lambda clean: saved(ImageOps.invert(clean)),
    "black in alpha": lambda clean: in_alpha(clean, "black"),
    "white in alpha": lambda clean: in_alpha(clean, "white"),
    "rotated by EXIF": exif_rotated,
    "16 bits": lambda clean: saved(
        Image.fromarray(np.asarray(clean).astype(np.uint16) * 200 + 3000)
    ),
    "CMYK": lambda clean: saved(clean.convert("CMYK"), "JPEG"),
    "faint pencil": lambda clean: saved(inked(clean, (212, 212, 212), (240, 240, 240)), "JPEG"),
    "faint pencil, photographed": lambda clean: photographed(inked(clean, "#c0c0c0", "white"), 3),
    "yellow ink": lambda clean: saved(inked(clean, (255, 240, 0), "white")),
    "chalk": lambda clean: photographed(inked(clean, "white", (40, 70, 50))),
    "ruled": lambda clean: saved(ruled(clean)),
    "ruled darkly": lambda clean: saved(ruled(clean, (40, 40, 40))),
    "ruled, photographed": lambda clean: photographed(ruled(clean, tilt=0.05), 4),
    "squared": lambda clean: saved(ruled(clean, squared=True, spacing=0.12, width=1), "JPEG"),
    "form cell": lambda clean: saved(boxed(clean)),
    "form cell, cut at its lines": lambda clean: saved(boxed(clean, inset=0)),
    "form cell, photographed": lambda clean: photographed(boxed(clean, tilt=3)),
    "photo": photographed,
    "noisy photo": lambda clean: photographed(clean, 20),
    "photo with a shadow": lambda clean: photographed(clean, shadow=True),
    "sheet on a table": lambda clean: photographed(on_a_table(clean)),
    "corner of a page": lambda clean: saved(in_a_corner(clean)),
    "dusty scan": lambda clean: saved(dusty(clean)),
}
