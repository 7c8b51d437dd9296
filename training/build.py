"""Compile the modules of `training/` that have a `.pxd`, for this very processor."""

import platform
from pathlib import Path

from Cython.Compiler import Errors
from setuptools import setup

from setup import ParallelBuild, translate

NATIVE_FLAGS = ["-mcpu=native"]
if platform.machine() in ("x86_64", "AMD64"):
    NATIVE_FLAGS = ["-march=native", "-mprefer-vector-width=512"]
# The vector type of lanes.pxd never crosses a module's edge, so its calling convention is moot.
FLAGS = [*NATIVE_FLAGS, "-fno-math-errno", "-fno-trapping-math", "-Wno-psabi"]


def main() -> None:
    Errors.LEVEL = 2
    paired = (each.with_suffix(".py") for each in sorted(Path("training").rglob("*.pxd")))
    extensions = translate([source for source in paired if source.exists()], hot=True)
    for extension in extensions:
        extension.extra_compile_args += FLAGS
    setup(
        ext_modules=extensions,
        cmdclass={"build_ext": ParallelBuild},
        script_args=["--quiet", "build_ext", "--build-lib", "."],
    )


if __name__ == "__main__":
    main()
