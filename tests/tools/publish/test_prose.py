from tools.build import direction
from tools.publish import prose


def test_nothing_in_a_block_ends_it_early():
    assert prose.raw("```\n<b>") == "````{=html}\n```\n<b>\n````"


def test_links_lead_to_pages_and_not_to_the_lab():
    text = "[quiz](quiz.ipynb), [lab](../labs/swap.ipynb)"
    assert prose.relink(text) == "[quiz](quiz.html), lab (`labs/swap.ipynb`)"


def test_right_to_left_text_keeps_its_markdown_and_isolates_its_numbers():
    text = "## الميل -2\n\n$$a = 1$$\n\n|---|---|"
    assert direction.isolated(text) == text.replace("-2", '<span dir="ltr">-2</span>')
