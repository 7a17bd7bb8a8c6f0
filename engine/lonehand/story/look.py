"""How an adventure's page looks, and the contrast that its colours must have."""

from typing import NamedTuple

LEAST_CONTRAST = 4.5
"""For text, by WCAG 2 at level AA."""


class Look(NamedTuple):
    """Colours are `#rrggbb`. What the author leaves out is empty."""

    paper: str = ""
    ink: str = ""
    accent: str = ""
    font: str = ""


USUAL = Look("#faf6ec", "#26211b", "#8a3a1e", "serif")


def channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def luminance(colour: str) -> float:
    """WCAG 2's relative luminance: 0 for black, and 1 for white."""
    shares = (each / 255 for each in channels(colour))
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else float(((share + 0.055) / 1.055) ** 2.4) for share in shares
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    """From 1, for the same colour, to 21."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def mixed(one: str, other: str, share: float) -> str:
    """With this share of the `other`."""
    pairs = zip(channels(one), channels(other), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()


def is_dark(paper: str) -> bool:
    return contrast(paper, "#ffffff") > contrast(paper, "#000000")


def legible(colour: str, paper: str, least: float = LEAST_CONTRAST) -> str:
    """The colour, made just so much darker or lighter as gives it this contrast, or else black or white."""
    furthest = "#ffffff" if is_dark(paper) else "#000000"
    shades = (mixed(colour, furthest, step / 100) for step in range(100))
    return next((shade for shade in shades if contrast(shade, paper) >= least), furthest)
