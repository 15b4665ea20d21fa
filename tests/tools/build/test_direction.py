from tools.build.direction import right_to_left


def test_markdown_keeps_its_structure():
    built = right_to_left("## عند $-1$\n\n- [درس](a.ipynb) **مهم**\n\n```\nx = -1\n```", "ar")
    assert '## عند <span dir="ltr" style="display:inline-block">$-1$</span>' in built
    assert 'text-align:right">[درس](a.ipynb) <strong>مهم</strong></span>' in built
    assert built.endswith("</div>\n\n```\nx = -1\n```")
