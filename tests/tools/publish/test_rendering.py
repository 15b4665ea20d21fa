import pytest

from tools.publish import PublishError, rendering


def test_formulas_side_by_side_are_grouped_unless_that_would_change_them():
    assert rendering.grouped(r"a=1\qquad b=2") == r"{a=1}\qquad\allowbreak{ b=2}"
    for tex in ("a=1", r"\frac{a\qquad b}{c}", r"\left(a\qquad b\right)"):
        assert rendering.grouped(tex) == tex


@pytest.mark.usefixtures("site")  # which skips where KaTeX is missing
def test_a_formula_that_cannot_be_set_is_refused_with_its_page(browser):
    typesetter = rendering.Typesetter(browser)
    with pytest.raises(PublishError, match=r"mine\.html.*nonsense"):
        typesetter.typeset("mine.html", r'<span class="math inline">\nonsense</span>')
    typesetter.page.close()
