import re
from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from PIL import Image

from tools import notebooks
from tools.build.files import Files

SAVED = notebooks.paths("en")[0]


def outdated(text):
    files = Files(write=False)
    files.update(SAVED, text)
    return files.outdated


def recompress(match):
    packed = BytesIO()
    Image.open(BytesIO(b64decode(match[0]))).save(packed, "png", compress_level=1)
    return b64encode(packed.getvalue()).decode()


def test_another_machines_compressor_outdates_nothing():
    saved = SAVED.read_text(encoding="utf-8")
    text = re.sub(r"iVBORw0KGgo[\w+/=]+", recompress, saved)  # how every PNG begins
    assert text != saved
    assert not outdated(text)


@pytest.mark.parametrize("beside", ['alt=\\"', '"alt": "', "data:image/png;base64,"])
def test_a_change_beside_the_pixels_is_found(beside):
    text = SAVED.read_text(encoding="utf-8").replace(beside, beside + "?", 1)
    assert outdated(text) == [f"notebooks/en/{SAVED.name}"]
