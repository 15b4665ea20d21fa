"""A picture as HTML, the same in a notebook, on a page and on a slide."""

import json
from base64 import b64encode
from collections.abc import Callable
from html import escape
from pathlib import Path

from actlib import language
from actlib.display.direction import upright
from actlib.display.markup import text_html
from actlib.teaching.pictures.picture import Frame, Picture
from actlib.teaching.pictures.style import PANEL_WIDTH

SCRIPT = Path(__file__).with_name("explorer.js").read_text(encoding="utf-8")
STYLE = Path(__file__).with_name("picture.css").read_text(encoding="utf-8")


def inline(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()}"


def markup(picture: Picture, address: Callable[[bytes], str] = inline, note: str = "") -> str:
    """A whole still picture, which needs neither STYLE nor SCRIPT. The slider replaces the note."""
    first, moves = picture.frames[picture.start], len(picture.frames) > 1
    with language.speaking(language.voice(picture.language)):
        parts = {
            "control": text_html(note),
            "headline": f"<div>{headline_html(first)}</div>",
            "panels": panels_html(picture, first, address),
            "caption": text_html(picture.caption),
        }
        inner = "".join(f'<div class="actlib-{name}">{html}</div>' for name, html in parts.items())
        kind = f' actlib-explorer" data-stops="{list(picture.stops)}' if moves else ""
        return (
            f'<div dir="{language.direction()}" lang="{picture.language}" '
            f'class="actlib-picture tex2jax_ignore mathjax_ignore{kind}">'
            f"{inner}{frames_html(picture, address) if moves else ''}</div>"
        )


def headline_html(frame: Frame) -> str:
    headline, *readouts = map(text_html, frame.headline.split("\n"))
    return "<br>".join([f"<b>{headline}</b>", *readouts])


def panels_html(picture: Picture, frame: Frame, address: Callable[[bytes], str]) -> str:
    """The first panel's alt text speaks for all of them."""
    alts = [alt_text(picture, frame)] + [""] * (len(frame.panels) - 1)
    return "".join(
        f'<img src="{escape(address(png))}" alt="{escape(alt)}" width="{PANEL_WIDTH}">'
        for png, alt in zip(frame.panels, alts, strict=True)
    )


def alt_text(picture: Picture, frame: Frame) -> str:
    return upright(" ".join([picture.caption, *frame.headline.split("\n")]))


def frames_html(picture: Picture, address: Callable[[bytes], str]) -> str:
    """In a script element, so that an untrusted notebook loses the data along with the code."""
    frames = [
        {
            "value": frame.value,
            "headline": headline_html(frame),
            "alt": alt_text(picture, frame),
            "panels": [address(png) for png in frame.panels],
        }
        for frame in picture.frames
    ]
    data = {"label": upright(picture.label), "start": picture.start, "frames": frames}
    text = json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")
    return f'<script type="application/json" class="actlib-frames">{text}</script>'
