import pytest

from tools.build.numbers import changed_numbers


@pytest.mark.parametrize(
    ("translation", "changed"),
    [
        ("بالميل 0.1 نحصل على {{ y:.2f }} في 20 خطوة", []),
        ("بالميل 0.1 نحصل على {{ y:.2f }} في عشرين خطوة", []),
        ("بالميل 0.1 نحصل على {{ y:.2f }} في 50 خطوة", ["50"]),
        ("بالميل 0.01 نحصل على {{ y:.2f }} في 20 خطوة", ["0.01", "0.1"]),
        ("بالميل 0.1 نحصل على ٠٫٣ في 20 خطوة", ["y:.2f", "٠", "٣"]),
    ],
)
def test_a_translation_has_the_numbers_of_its_english(translation, changed):
    assert changed_numbers("Slope 0.1 gives {{ y:.2f }} in 20 steps", translation) == changed
