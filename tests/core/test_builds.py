import os
import subprocess
import sys
from importlib import import_module

import pytest

from bitrook.core.builds import BUILD, TUNED
from tests.support.paths import ROOT


def run_bitrook(*command, **environment):
    script = "import bitrook.core.notation.fen_reader as nested; "
    script += "print('_tuned' in nested.__file__, bitrook.Board().perft(4))"
    arguments = [*command, sys.executable, "-c", f"import bitrook; {script}"]
    return subprocess.run(arguments, env=os.environ | environment, capture_output=True, text=True)


def test_the_baseline_build_can_be_asked_for():
    assert run_bitrook(BITROOK_BUILD="baseline").stdout == "False 197281\n"
    assert "BITROOK_BUILD is 'fast'" in run_bitrook(BITROOK_BUILD="fast").stderr


@pytest.mark.skipif("LD_PRELOAD" in os.environ, reason="the sanitizers do not run under QEMU")
@pytest.mark.skipif(sys.platform != "linux" or os.uname().machine != "x86_64", reason="x86 Linux")
@pytest.mark.parametrize(("cpu", "is_tuned"), [("Nehalem", False), ("Haswell", True)])
def test_the_build_is_chosen_by_what_the_cpu_can_run(program, cpu, is_tuned):
    result = run_bitrook(program("qemu-x86_64"), "-cpu", cpu, BITROOK_BUILD="")
    assert result.stdout == f"{is_tuned} 197281\n"


@pytest.mark.parametrize("package", ["core", "search"])
def test_every_hot_module_comes_from_the_chosen_build_at_any_depth(package):
    source = ROOT / "src"
    declared = (source / "bitrook" / package).rglob("*.pxd")
    paths = [path for path in declared if path.with_suffix(".py").exists() and path.stem != "cpu"]
    names = [".".join(path.relative_to(source).with_suffix("").parts) for path in paths]
    assert any(name.count(".") > 2 for name in names)
    for name in names:
        file = import_module(name).__file__
        assert not file.endswith(".py") and ("_tuned" in file) == (BUILD in TUNED), name
