import json

import pytest

from actlib.work.recorded import Try, first_tries, keep_first_tries
from actlib.work.saved import MAX_MEGABYTES, Damaged, Unusable, parse, read, recognise
from actlib.work.stamp import FORMAT, stamp, text
from tests.work.learner import RELEASED, code, load, output, save

COPIES = sorted(RELEASED.glob("*/*.ipynb"))


@pytest.mark.parametrize("path", COPIES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_released_copy_is_known_even_without_its_set_up_cell(path):
    notebook, whole = load(path), read(path)
    assert path.stem.endswith(whole.lesson)
    assert whole.format == 1
    notebook["cells"] = [c for c in notebook["cells"] if "Lesson(" not in text(c["source"])]
    assert recognise(notebook).revision == whole.revision


@pytest.mark.parametrize(
    "content",
    [b"", b"{", b"[]", b"{}", b"\xff\xfe\xff", b'{"cells": [3]}', b'{"cells": 3}', b"[" * 10**5],
    ids=lambda content: repr(content[:16]),
)
def test_damage_is_called_damage(content):
    with pytest.raises(Damaged):
        parse(content)


def test_other_files_are_refused_with_their_reason(tmp_path):
    with pytest.raises(Unusable, match="no lesson"):
        recognise({"cells": [code("print(1)")]})
    notebook = load(COPIES[0])
    notebook["metadata"]["actlib"] = {"format": FORMAT + 1}
    with pytest.raises(Unusable, match="upgrade actlib"):
        parse(json.dumps(notebook).encode())
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(MAX_MEGABYTES * 10**6 + 1)
    with pytest.raises(Unusable, match="over 50 MB"):
        read(tmp_path / "huge")


def test_the_first_try_outlasts_later_saves(tmp_path):
    def save_with(*outputs, topic="topic"):
        notebook = {"metadata": {}, "cells": [code("", outputs=outputs)]}
        stamp(notebook, topic, "en")
        keep_first_tries(notebook, tmp_path / "mine.ipynb")
        save(tmp_path / "mine.ipynb", notebook)
        return first_tries(read(tmp_path / "mine.ipynb"))

    wrong, right = Try("wrong", "2", "Too small."), Try("right", "3")
    assert save_with(output(exercise="q", first=wrong._asdict())) == {"q": wrong}
    assert save_with() == {"q": wrong}  # outputs cleared
    assert save_with(output(exercise="q", first=right._asdict())) == {"q": wrong}
    assert save_with(topic="another") == {}
