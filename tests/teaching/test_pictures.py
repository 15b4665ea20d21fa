from base64 import b64decode
from functools import cache
from importlib import import_module
from inspect import signature
from io import BytesIO

import numpy as np
import pytest
from matplotlib.text import Text
from PIL import Image

import actlib
from actlib.language import set_language
from actlib.teaching import Lesson, drawing
from actlib.teaching.pictures.drawing import WIDTH, Frames, Slider, render
from actlib.teaching.lesson import TOPICS

DRAWINGS = [
    function
    for topic in TOPICS[:8]
    for function in import_module(f"actlib.teaching.pictures.{topic}").PICTURES
]


@cache
def small_study():
    return actlib.compare([actlib.LeakyReLU(0.1), actlib.GELU()], seeds=6, hidden=(8,), epochs=1)


def pixels(png):
    return Image.open(BytesIO(b64decode(png))).convert("RGB")


@pytest.mark.filterwarnings("error")  # matplotlib warns of a missing glyph
@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("function", DRAWINGS, ids=lambda f: f.__name__)
def test_pictures_are_sharp_small_and_whole(function, language, monkeypatch):
    set_language(language)
    encode = drawing.encode

    def encode_and_inspect(canvas):
        figure = canvas.figure
        texts = [artist for artist in drawing.contents(figure) if isinstance(artist, Text)]
        texts += [t for a in figure.axes for t in (a.title, a.xaxis.label, a.yaxis.label)]
        for text in filter(Text.get_text, texts):
            corners = text.get_window_extent().corners()
            assert all(figure.bbox.contains(*corner) for corner in corners), text.get_text()
        png = encode(canvas)
        # The palette must keep pale bands: no large area may change its colour visibly.
        drawn = np.asarray(canvas.buffer_rgba())[::4, ::4, :3].astype(int)
        assert (abs(drawn - np.asarray(pixels(png))[::4, ::4]).max(axis=2) > 12).mean() < 0.005
        return png

    monkeypatch.setattr(drawing, "encode", encode_and_inspect)
    settings = {"study": small_study()} if "study" in signature(function).parameters else {}
    drawn = render(function, settings)
    pictures = drawn.pictures if isinstance(drawn, Frames) else [drawn]
    assert sum(len(picture.png) for picture in pictures) < 3_000_000
    assert len({p.png for p in pictures}) == len({p.alt for p in pictures}) == len(pictures)
    image = pixels(pictures[0].png)
    assert (image.width, image.getpixel((0, 0))) == (2 * WIDTH, (255, 255, 255))


def test_each_lesson_after_the_first_has_a_figure_and_an_explorer():
    for topic in TOPICS[1:8]:
        functions = import_module(f"actlib.teaching.pictures.{topic}").PICTURES
        assert {signature(f).return_annotation for f in functions} == {str, Slider}


def line_through(heights):
    def explorer(figure):
        axes = figure.subplots()
        axes.set(xlim=(0, 2), ylim=(-2, 2))
        return Slider("", [1, -1, 1], 1, lambda k: axes.plot(k * np.array(heights), "k") and "", "")

    return render(explorer, {}).pictures


def test_a_frame_keeps_nothing_of_the_one_before():
    first, second, third = line_through([0, 1, 0.5])
    assert first == third
    assert first.png != second.png


def test_the_summary_notices_a_changed_or_mirrored_curve():
    curves = [[-1, 0, 1], [1, 0, -1], [-1, 1e-4, 1], [-1, np.nan, 1]]
    assert len({line_through(heights)[0].summary for heights in curves}) == len(curves)


@pytest.mark.parametrize(
    ("topic", "name", "settings", "cause"),
    [
        ("x_phi_x", "draws", {"x": 0}, "between -4 and 4"),
        ("approximations", "tail", {"dtype": "int8"}, "'float32' or 'float64'"),
        ("derivative_at_zero", "zoom", {"negative_slope": np.inf}, "finite"),
    ],
)
def test_bad_settings_are_named(topic, name, settings, cause):
    with pytest.raises(ValueError, match=cause):
        Lesson(topic).show(name, **settings)


def test_float64_only_moves_the_cliff():
    summary = Lesson("approximations").show("tail", dtype="float64").still.summary
    assert "At −9 the true value is −1.02e−18; the textbook formula gives 0.00e+00" in summary
