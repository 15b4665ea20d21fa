import json
from functools import cache
from inspect import signature
from io import BytesIO

import nbformat
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from IPython.core.interactiveshell import InteractiveShell
from matplotlib.lines import Line2D
from matplotlib.text import Text
from nbconvert import HTMLExporter
from PIL import Image

import actlib
from actlib import language
from actlib.rules import Rule
from actlib.teaching.pictures import (
    Slider,
    keep_still_pictures,
    markup,
    output,
    picture_in,
    show,
    style,
)
from actlib.teaching.pictures.drawing import SHARPNESS
from actlib.teaching.pictures.encoding import png
from actlib.teaching.pictures.summary import contents
from actlib.teaching.sources import find, sources


@cache
def small_study():
    return actlib.compare([actlib.LeakyReLU(0.1), actlib.GELU()], seeds=6, hidden=(8,), epochs=1)


# What to pass for each argument that has no default.
SETTINGS = {
    "study": small_study,
    "other": small_study,
    "values": lambda: np.random.default_rng(0).normal(-1, 1, 500),
}

EVERY_PICTURE = [
    (source.topic, name, code)
    for source in sources()
    for name in source.pictures
    for code in source.languages
]


def shown(topic, name, code="en", **chosen):
    source = find(topic)
    drawing = source.pictures[name]
    for parameter in list(signature(drawing).parameters.values())[1:]:
        if parameter.default is parameter.empty and parameter.name not in chosen:
            chosen[parameter.name] = SETTINGS[parameter.name]()
    with language.speaking(source.voice(code)):
        return show(drawing, chosen)


def decoded(files):
    return np.hstack([Image.open(BytesIO(file)).convert("RGB") for file in files]).astype(int)


def visible_texts(sketch):
    """The texts that a full draw really puts on the canvas, moving ones included."""
    drawn, original = [], Text.draw
    moving = [artist for frame in sketch.moving for artist in frame]
    sketch.pixels(0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Text, "draw", lambda text, r: (drawn.append(text), original(text, r)))
        for artist in moving:
            artist.set_visible(True)
        sketch.figure.draw_without_rendering()
    return [text for text in drawn if text.get_visible() and text.get_text()]


def assert_in_view(sketch):
    width, height = SHARPNESS * style.PANEL_WIDTH, sketch.figure.bbox.height
    for text in visible_texts(sketch):
        box = Text.get_window_extent(text)
        assert 0 <= box.x0 // width == box.x1 // width < sketch.figure.bbox.width / width, text
        assert 0 <= box.y0 <= box.y1 <= height, text
        # picture.css lets a panel shrink to 290 px.
        assert text.get_fontsize() / 72 * style.DPI * 290 / style.PANEL_WIDTH >= 11, text
    for line in contents(sketch.figure):
        if isinstance(line, Line2D) and line.get_marker() != "None" and line.get_clip_on():
            radius = line.get_markersize() / 2 * sketch.figure.dpi / 72
            room = line.axes.bbox.padded(-radius)
            for point in line.get_transform().transform(line.get_xydata()):
                assert np.isnan(point).any() or room.contains(*point), line.get_xydata()


@pytest.mark.filterwarnings("error")  # matplotlib warns of a missing glyph
@pytest.mark.parametrize(("topic", "name", "code"), EVERY_PICTURE)
def test_every_frame_is_true_to_its_drawing_and_in_view(topic, name, code):
    drawn = shown(topic, name, code)
    picture = drawn.picture()
    for index, frame in enumerate(picture.frames):
        error = abs(decoded(frame.panels) - drawn.sketch.pixels(index)[..., :3]).max(axis=2)
        assert (error > 0).mean() < 0.05
        assert (error > 16).mean() < 0.001
        assert frame.headline
    assert len({frame.headline for frame in picture.frames}) == len(picture.frames)
    assert sum(len(file) for frame in picture.frames for file in frame.panels) < 1_000_000
    assert len(picture.stops) >= 2 if picture.label else len(picture.frames) == 1
    assert_in_view(drawn.sketch)


@pytest.mark.parametrize(
    ("topic", "name", "arguments"),
    [
        ("slope_choice", "slope", {"x": st.just(-2) | st.floats(-1000, 1000)}),
        ("x_phi_x", "draws", {"seed": st.just(3) | st.integers(0, 99), "x": st.just(-1)}),
        ("x_phi_x", "draws", {"x": st.floats(-4, -0.01) | st.floats(0.01, 4)}),
        ("derivative_at_zero", "zoom", {"negative_slope": st.floats(-5, 5)}),
        ("approximations", "tail", {"dtype": st.just("float64")}),
        (
            "same_name_different_rule",
            "decimals",
            {"source": st.sampled_from([*style.LOOKS, style.COURSE_LEAKY, actlib.LeakyReLU(9)])},
        ),
    ],
)
@settings(max_examples=7)
@given(data=st.data())
def test_marks_stay_in_view_for_other_settings(topic, name, arguments, data):
    assert_in_view(shown(topic, name, **data.draw(st.fixed_dictionaries(arguments))).sketch)


@given(st.tuples(*[st.integers(200, 247)] * 3), st.integers(1, 39))
def test_a_pale_band_keeps_its_exact_colour_however_wide(colour, rows):
    pixels = np.full((40, 30, 4), 255, np.uint8)
    pixels[:rows, :, :3] = colour
    assert (decoded([png(pixels)]) == pixels[..., :3]).all()


def line_through(heights):
    def explorer(figure):
        (axes,) = style.panels(figure, 1)
        axes.set(xlim=(0, 2), ylim=(-2, 2))

        def draw(k):
            axes.plot(k * np.array(heights), "k")
            return f"times {k}"

        return Slider("k", [1, -1, 1], 1, draw, "A line.", stops=[1, -1])

    return show(explorer, {})


def test_a_frame_keeps_nothing_of_the_one_before():
    first, second, third = line_through([0, 1, 0.5]).picture().frames
    assert first == third
    assert first.panels != second.panels


def test_the_summary_notices_a_changed_or_mirrored_curve():
    curves = [[-1, 0, 1], [1, 0, -1], [-1, 1e-4, 1], [-1, np.nan, 1]]
    assert len({repr(line_through(heights)) for heights in curves}) == len(curves)


@pytest.mark.parametrize(
    "add",
    [
        lambda axes, k: axes.bar(["a", "b"], [1, k]),
        lambda axes, k: axes.barh(["a", f"b{k}"], [1, 1]),
        lambda axes, k: axes.scatter([1, 2], [1, k]),
        lambda axes, k: axes.scatter([1, 2, 3], [1, 2, 3], c=[0, k, 5]),
        lambda axes, k: axes.fill_between([1, 2], [1, k]),
        lambda axes, k: axes.errorbar([1], [1], k),
        lambda axes, k: axes.vlines([1, k], 0, 1),
        lambda axes, k: axes.axvspan(1, k),
        lambda axes, k: axes.stairs([1, k]),
        lambda axes, k: axes.imshow([[1, k]]),
        lambda axes, k: axes.pcolormesh([[1, k]]),
        lambda axes, k: axes.annotate("", (1, k), (0, 0), arrowprops={}),
        lambda axes, k: axes.plot([1, 2], color=f"C{k}"),
        lambda axes, k: style.legend(axes, [actlib.LeakyReLU(k)]),
    ],
)
def test_the_summary_notices_a_change_in_each_kind_of_artist(add):
    def drawing(figure, k):
        (axes,) = style.panels(figure, 1)
        add(axes, k)
        axes.set(xlim=(0, 5), ylim=(0, 5))
        return "caption"

    two, again, three = (repr(show(drawing, {"k": k})) for k in (2, 2, 3))
    assert two == again != three


def test_a_frame_may_not_change_what_all_frames_share():
    def drawing(figure):
        (axes,) = style.panels(figure, 1)
        return Slider("k", [1, 2], 1, lambda k: axes.set_title(f"{k}").get_text(), "")

    with pytest.raises(ValueError, match="only add"):
        show(drawing, {})


def test_every_rule_has_its_own_name_and_look():
    class Square(Rule):
        __call__ = _value_and_derivative = _value = None

        def __repr__(self):
            return "Square"

    Square.__abstractmethods__ = frozenset()
    rules = [*style.LOOKS, style.COURSE_LEAKY, Square()]
    names = [style.name(rule) for rule in rules]
    assert names[3:] == ["ReLU", "no activation", "Leaky ReLU, slope 0.1", "Square"]
    for feature in zip(*map(style.look, rules), strict=True):
        assert len(set(feature)) == len(rules)


def test_an_arabic_tick_label_that_starts_in_latin_runs_right_to_left():
    texts = visible_texts(shown("same_name_different_rule", "decimals", "ar").sketch)
    (label,) = {text.get_text() for text in texts if "المضبوطة" in text.get_text()}
    assert label.startswith("\N{RIGHT-TO-LEFT EMBEDDING}")
    assert label.count("\N{RIGHT-TO-LEFT EMBEDDING}") == 1


def test_an_old_matplotlib_draws_english_labels_and_says_so(monkeypatch):
    monkeypatch.setattr(output, "JOINS_LETTERS", False)
    arabic, english = (shown("slope_choice", "slope", code).picture() for code in ("ar", "en"))
    assert [frame.panels for frame in arabic.frames] == [frame.panels for frame in english.frames]
    assert "الميل" in arabic.frames[0].headline
    assert "matplotlib 3.11" in arabic.caption


@pytest.fixture
def displayed(monkeypatch):
    """Display something as a notebook would, and return each output that it sends."""
    shell = InteractiveShell.instance()
    sent = []

    def publish(data, metadata, **_):
        sent.append(nbformat.v4.new_output("display_data", data, metadata=metadata))

    monkeypatch.setattr(shell.display_pub, "publish", publish)
    yield lambda drawn: drawn._ipython_display_() or sent
    InteractiveShell.clear_instance()


def notebook_with(cell_output):
    return nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(outputs=[cell_output])])


@pytest.mark.parametrize("name", ["area", "height_and_area"])
def test_a_picture_is_read_back_whole_from_a_saved_output(displayed, name):
    drawn = shown("x_phi_x", name, "ar")
    saved = json.loads(nbformat.writes(notebook_with(displayed(drawn)[-1])))
    assert picture_in(saved["cells"][0]["outputs"][0]) == drawn.picture()
    assert picture_in(nbformat.v4.new_output("stream", text="1")) is None


def test_the_committed_form_is_the_first_output_and_guards_every_frame(displayed):
    drawn = shown("x_phi_x", "area", "ar")  # displayed after its language has stopped speaking
    first, last = displayed(drawn)
    notebook = notebook_with(last)
    keep_still_pictures(notebook)
    assert notebook.cells[0].outputs == [first]
    assert "<script" not in first.data["text/html"]
    assert "المنزلق" in first.data["text/html"]
    assert len(nbformat.writes(notebook)) < 100_000
    assert all(frame.headline in first.data["text/plain"] for frame in drawn.picture().frames)


def test_alt_text_survives_nbconvert(displayed):
    first, _last = displayed(line_through([0, 1]))
    page, _ = HTMLExporter().from_notebook_node(notebook_with(first))
    assert 'alt="A line. times 1"' in page


def test_words_stay_text():
    name = '</script><i a="b">'
    picture = show(lambda figure: Slider(name, [1, 2], 1, lambda k: name, name), {}).picture()
    html = markup(picture)
    assert "<i " not in html
    assert html.count("</script>") == 1


@pytest.mark.parametrize(
    ("topic", "name", "chosen", "cause"),
    [
        ("slope_choice", "slope", {"x": np.nan}, "between -1000 and 1000"),
        ("x_phi_x", "draws", {"x": 0}, "between -4 and 4"),
        ("approximations", "tail", {"dtype": "int8"}, "'float32' or 'float64'"),
        ("derivative_at_zero", "zoom", {"negative_slope": np.inf}, "finite"),
    ],
)
def test_bad_settings_are_named(topic, name, chosen, cause):
    with pytest.raises(ValueError, match=cause):
        shown(topic, name, **chosen)


def test_float64_only_moves_the_cliff():
    summary = repr(shown("approximations", "tail", dtype="float64"))
    assert "At −9 the true value is −1.02e−18; the textbook formula gives 0.00e+00" in summary


@pytest.mark.parametrize(
    ("topic", "name", "secret"), [("x_phi_x", "area", 0), ("approximations", "tail", -5)]
)
def test_a_first_frame_shows_no_curve_where_the_question_lies(topic, name, secret):
    drawn = shown(topic, name)
    axes, first = drawn.sketch.figure.axes[-1], drawn.sketch.moving[drawn.blank.start]
    lines = [line for line in axes.lines if line.get_visible() or line in first]
    assert min(min(line.get_xdata()) for line in lines if len(line.get_xdata()) > 2) > secret


def test_the_decimals_explorer_starts_with_every_candidate_left():
    picture = shown("same_name_different_rule", "decimals").picture()
    assert picture.frames[picture.start].headline.endswith("still fit: 4")
