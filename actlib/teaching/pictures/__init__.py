"""Figures and explorers. Python draws every frame; the browser only switches between them.

Drawing (a lesson's figures.py, which lists its functions in PICTURES)
----------------------------------------------------------------------
A figure returns its caption, which is also its alt text. An explorer returns a Slider.

    def curve(figure: Figure) -> str:
        (axes,) = style.panels(figure, 1)
        style.headline(figure, _("The point that the figure makes"))
        style.frame_axes(axes, (-3, 3), (-1, 3))
        style.curve(axes, style.EXACT)
        return _("What a reader who cannot see it should know.")

    def dot(figure: Figure, rule: Rule = style.EXACT) -> Slider:
        (axes,) = style.panels(figure, 1)
        style.frame_axes(axes, (-3, 3), (-1, 3))      # what all frames share

        def draw(x: float) -> str:                    # adds artists, and changes none
            style.dots(axes, x, rule(x), style.colour(rule))
            return f"f({style.short(x)}) = {style.number(rule(x), 3)}"

        return Slider(_("input x"), [-2, -1, 0, 1], -1, draw, _("Caption."), stops=[-1, 0, 1])

- A panel is 380 × 300 px, so that it fits a phone. Panels stand side by side where there is room,
  and wrap where there is not: call them first and second, and draw nothing across two of them.
- Keep the font size, and keep labels short. Headlines and captions are HTML text, which wraps.
  Numbers that the slider changes go in draw's headline; its further lines are smaller readouts.
- style.name, colour, line_style, marker and legend know every rule, the controls style.RELU and
  style.NO_ACTIVATION, and a learner's own. A dark theme swaps black and white: name neither.
- An explorer's first frame and caption must not answer a question that is still open.
- Lines, patches, collections, images, texts and legends are summarised to six decimals for
  nbval. Round what varies between machines, such as a training loss, before drawing it.
- tests/teaching/test_pictures.py checks that every text and dot is in view. Add to its SETTINGS
  any argument that a drawing needs.

Publishing
----------
    picture = picture_in(output)         # a Picture, or None for any other output of a cell
    html = markup(picture, address)      # address(png: bytes) stores a file and returns its URL

A page includes STYLE once, and runs SCRIPT once after its pictures; both work from file://. Only
the first frame loads until the slider is touched. A page with a dark theme sets the CSS variable
--actlib-dark to 1, and a slide may raise --actlib-panel, the greatest width of a panel.

The element .actlib-picture of an explorer has the class actlib-explorer, and data-stops, a JSON
list of the frames to step through (picture.stops). SCRIPT gives it showFrame(index).

Building
--------
An executed notebook holds every frame, so its explorers work with no kernel.
keep_still_pictures(notebook) reduces it to the form that is committed.
"""

from actlib.teaching.pictures.drawing import Slider
from actlib.teaching.pictures.markup import SCRIPT, STYLE, markup
from actlib.teaching.pictures.output import keep_still_pictures, picture_in, show
from actlib.teaching.pictures.picture import Frame, Picture

__all__ = [
    "SCRIPT",
    "STYLE",
    "Frame",
    "Picture",
    "Slider",
    "keep_still_pictures",
    "markup",
    "picture_in",
    "show",
]
