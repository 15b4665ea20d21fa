from hypothesis import given
from hypothesis import strategies as st

from actlib.teaching.quoting import fill


def test_a_result_gets_the_minus_sign_of_its_surroundings():
    text = "{{ y }}, $y = {{ y }}$, `{{ y }}`, $$\\frac{ {{ y }} }{2}$$ and x-2"
    filled = "−1e−5, $y = -1e-5$, `-1e-5`, $$\\frac{ -1e-5 }{2}$$ and x-2"
    assert fill(text, {"y": "-1e-5"}) == filled


@given(st.text("ab$`{} -1\n"))
def test_text_that_quotes_no_known_result_is_unchanged(text):
    assert fill(text, {"y": "1"}) == text
