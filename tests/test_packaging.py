import os
import subprocess
import sys
import tomllib
import zipfile

import pytest
import yaml
from hatchling.builders.wheel import WheelBuilder

from actlib.language import languages
from tools import notebooks

PROJECT = tomllib.loads((notebooks.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_the_conda_route_asks_for_the_same_versions():
    *conda, pip = yaml.safe_load((notebooks.ROOT / "environment.yml").read_bytes())["dependencies"]
    listed = {name.replace("matplotlib-base", "matplotlib") for name in conda + pip["pip"]}
    wanted = {*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["test"]}
    assert listed == wanted | {f"python{PROJECT['requires-python']}", "-e ."}
    assert all(">=" in requirement for requirement in wanted)


@pytest.mark.parametrize("language", languages())
def test_the_wheel_works_away_from_the_clone(tmp_path, language):
    (wheel,) = WheelBuilder(str(notebooks.ROOT)).build(
        directory=str(tmp_path), versions=["standard"]
    )
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        assert {"actlib/server/page/custom.css", "actlib/server/page/page_config.json"} <= {
            *archive.namelist()
        }
    script = (
        "import actlib.cli, actlib.teaching as t; print(t.sources.NOTEBOOKS);"
        f"actlib.cli.main(['start', '--no-launch', '--lang', {language!r}]);"
        f"t.Lesson('quiz', {language!r}).frameworks('GELU')"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)
    assert os.fsencode(tmp_path / "site" / "actlib" / "notebooks") in printed
    for folder in (language, "labs"):
        copied = sorted(path.name for path in (tmp_path / "my-lessons" / folder).iterdir())
        assert copied == [path.name for path in notebooks.paths(folder)] != []
