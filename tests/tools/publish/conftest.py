"""One build of the site, which all the publishing tests share.

ACTLIB_SITE may name a folder that is published already, which saves the build.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from actlib.language import languages
from tests.tools.publish.answers import PUBLISHED
from tools.publish import PublishError, course, folder, programs
from tools.publish.site import build


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if ready := os.environ.get("ACTLIB_SITE"):
        return Path(ready).resolve()
    try:
        programs.require_all()
    except PublishError as missing:
        pytest.skip(str(missing))
    courses = course.load(PUBLISHED, languages(), check=False)  # tools.build's tests check that
    built = tmp_path_factory.mktemp("publishing").resolve() / "built"
    # In a thread, since Playwright cannot be started twice in one.
    with ThreadPoolExecutor() as pool:
        folder.update(built, pool.submit(build, courses, tmp_path_factory.mktemp("draft")).result())
    return built.rename(built.with_name("a USB stick"))


@pytest.fixture(params=languages())
def language(request):
    return request.param


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1280, "height": 720}, offline=True) as context:
        yield context.new_page()
