import subprocess
import sys

import pytest

SCRIPT = """
import contextlib, math, sys
{first_line}
import actlib

actlib.identify(actlib.gelu)
actlib.identify(math.erf)
actlib.identify_table([-1], [-0.1], 1)
actlib.value_table([-1], math.erf)
with contextlib.suppress(ValueError):
    actlib.identify(lambda x: 1 / 0)  # goes through every way of calling
print(*sorted(set(sys.modules) & {{"torch", "jax", "tensorflow", "keras", "onnxruntime"}}))
"""


@pytest.mark.parametrize("imported", ["", "torch", "jax"])
def test_identify_imports_no_framework_of_its_own(imported):
    for name in ("torch", "jax"):
        pytest.importorskip(name, reason=f"{name} is not installed, so it could not be imported")
    script = SCRIPT.format(first_line=f"import {imported}" if imported else "")
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == imported
