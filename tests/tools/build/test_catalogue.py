from tools.build.catalogue import marked_texts

CODE = """
deep = [[_("first" " part")]], to_translate("second")
label = f'<b>{escape(_("third"))}</b>'
print("unmarked", _(label), _(""))
"""


def test_marked_texts_are_found_in_reading_order_and_inside_f_strings(tmp_path):
    (file := tmp_path / "words.py").write_text(CODE)
    assert list(marked_texts([file])) == ["first part", "second", "third"]
