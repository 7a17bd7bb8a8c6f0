"""Each adventure's `look` as a style sheet, with the colours that follow from it."""

from collections.abc import Iterable, Iterator

from lonehand.story.look import LEAST_CONTRAST, USUAL, Look, contrast, is_dark, legible, mixed

FONTS = {"sans": "var(--sans)", "mono": "var(--mono)"}
TONES = {"good": "#2c6339", "bad": "#a02727", "even": "#765500"}
STRONG_CONTRAST = 7
"""WCAG 2's level AAA, which the colours that are worked out come as near to as the paper allows."""


def style_sheet(looks: Iterable[Look]) -> str:
    """The page names one by its index, in `data-look`."""
    return "".join(rule for index, look in enumerate(looks) for rule in _rules(index, look))


def palette(look: Look) -> dict[str, str]:
    """Every colour of text can be read on the paper and on its tint."""
    paper = look.paper or USUAL.paper
    ink = look.ink or legible(USUAL.paper if is_dark(paper) else USUAL.ink, paper, STRONG_CONTRAST)
    accent = look.accent or legible(USUAL.accent, paper, STRONG_CONTRAST)
    # Where the author's colours leave no contrast to spare, the tint is fainter, or is the paper itself.
    tints = (mixed(paper, ink, step / 100) for step in range(6, 0, -1))
    tints = (tint for tint in tints if is_dark(tint) == is_dark(paper))
    tint = next(
        (tint for tint in tints if all(contrast(each, tint) >= LEAST_CONTRAST for each in (ink, accent))),
        paper,
    )

    def on_both(colour: str, least: float) -> str:
        return legible(legible(colour, paper, least), tint, least)

    text = {name: on_both(colour, STRONG_CONTRAST) for name, colour in TONES.items()}
    text["soft"] = on_both(mixed(ink, paper, 0.3), LEAST_CONTRAST)
    return {
        "paper": paper,
        "tint": tint,
        "rule": mixed(paper, ink, 0.2),
        "ink": ink,
        "accent": accent,
        **text,
    }


def at_night(look: Look) -> Look:
    """Light paper and its ink change places, each toned down. Dark paper stays as it is."""
    colours = palette(look)
    if is_dark(colours["paper"]):
        return look
    paper = mixed(colours["ink"], "#101010", 0.65)
    ink = legible(mixed(colours["paper"], paper, 0.1), paper, STRONG_CONTRAST)
    return Look(paper, ink, legible(colours["accent"], paper, STRONG_CONTRAST))


def _rules(index: int, look: Look) -> Iterator[str]:
    selector = f':root[data-look="{index}"]'
    if look.font in FONTS:
        yield f"{selector} {{ --face: {FONTS[look.font]}; }}\n"
    if look.paper or look.ink or look.accent:
        jacket = "--jacket: {accent}; --lettering: {paper};".format_map(palette(look))
        yield f"{selector} {{ {jacket} {_declared(look)} }}\n"
        yield f"@media (prefers-color-scheme: dark) {{ {selector} {{ {_declared(at_night(look))} }} }}\n"


def _declared(look: Look) -> str:
    colours = palette(look)
    scheme = "dark" if is_dark(colours["paper"]) else "light"
    return " ".join([f"color-scheme: {scheme};", *(f"--{name}: {each};" for name, each in colours.items())])
