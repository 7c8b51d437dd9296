"""Compile every module that has a `.pxd` beside it. The hot ones are compiled once per CPU build.

BITROOK_SANITIZE=1 adds the address and undefined-behaviour sanitizers.
BITROOK_ANNOTATE=1 writes Cython's HTML report of each module to build/cython.
"""

import os
import platform
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from Cython.Compiler import Errors
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/bitrook")
GENERATED = Path("build/cython")
HOT_PACKAGES = ("core", "search")
# Compiled like the hot packages, but once: a newer processor has nothing to offer them.
HOT_MODULES = ("pgn/tokenizer", "pgn/boundaries", "pgn/grammar", "pgn/replay", "data/*")
CPU_PROBE = "bitrook.core.cpu"
JOBS = os.cpu_count() or 1

TARGET = os.environ.get("ARCHFLAGS") or sysconfig.get_platform()
IS_X86_64 = ("x86_64" in TARGET or "amd64" in TARGET) and "arm64" not in TARGET
IS_MSVC = TARGET.startswith("win")

# The features of x86-64-v3, spelled out for compilers older than that name.
AVX2_FLAGS = ["-mavx2", "-mbmi", "-mbmi2", "-mlzcnt", "-mpopcnt", "-mmovbe"]
SANITIZER_FLAGS = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]

DIRECTIVES = {
    "language_level": 3,
    "infer_types": True,
    "auto_pickle": False,
    "binding": False,  # plain method descriptors are the quickest to call
    "embedsignature": True,
    "embedsignature.format": "clinic",
}
HOT_DIRECTIVES = {"cdivision": True, "boundscheck": False, "wraparound": False}
# Elsewhere annotations are only for type checkers: enforcing them would refuse NumPy integers
# and str subclasses.
BOUNDARY_DIRECTIVES = {"annotation_typing": False}


def compile_flags(hot: bool) -> list[str]:
    if IS_MSVC:
        return ["/O2", "/DCYTHON_INLINE=__forceinline"] if hot else ["/O2"]
    flags = ["-O3" if hot else "-O2", "-fvisibility=hidden"]
    if hot:
        flags.append("-DCYTHON_INLINE=inline __attribute__((always_inline))")
        flags += ["-fno-wrapv", "-fno-tree-slp-vectorize"]  # a move's stores are best left scalar
    if platform.system() == "Linux":
        flags.append("-fno-plt")
    if os.environ.get("BITROOK_SANITIZE"):
        return [*flags, *SANITIZER_FLAGS, "-O1", "-g1", "-fno-wrapv", "-fno-omit-frame-pointer"]
    return [*flags, "-g0"]


def translate(sources: list[Path], hot: bool) -> list[Extension]:
    extensions = [
        Extension(
            ".".join(source.with_suffix("").parts[1:]),
            [source.as_posix()],
            # Heap types, so that programs can patch a class and pickles can name it publicly.
            define_macros=[("CYTHON_USE_TYPE_SPECS", "1")],
            extra_compile_args=compile_flags(hot),
            extra_link_args=SANITIZER_FLAGS if os.environ.get("BITROOK_SANITIZE") else [],
        )
        for source in sources
    ]
    translated: list[Extension] = cythonize(
        extensions,
        build_dir=str(GENERATED),
        include_path=["src"],
        compiler_directives=DIRECTIVES | (HOT_DIRECTIVES if hot else BOUNDARY_DIRECTIVES),
        annotate=bool(os.environ.get("BITROOK_ANNOTATE")),
        nthreads=JOBS if platform.system() == "Linux" else 0,
        quiet=True,
    )
    return translated


def tuned_twin(baseline: Extension) -> Extension:
    """The same C for a modern CPU. A wrapper file gives it an object file of its own."""
    package, _, module = baseline.name.rpartition(".")
    source = Path(baseline.sources[0])
    wrapper = source.with_name(f"{module}_tuned.c")
    if not wrapper.exists():
        wrapper.write_text(f'#include "{source.name}"\n')
    return Extension(
        f"{package}._tuned.{module}",
        [wrapper.as_posix()],
        depends=[source.as_posix()],
        define_macros=baseline.define_macros,
        extra_compile_args=baseline.extra_compile_args
        + (["/arch:AVX2"] if IS_MSVC else AVX2_FLAGS),
        extra_link_args=baseline.extra_link_args,
    )


def all_extensions() -> list[Extension]:
    Errors.LEVEL = 2  # silences the remark on each `cdef inline` whose body is in the .py
    paired = (declarations.with_suffix(".py") for declarations in sorted(PACKAGE.rglob("*.pxd")))
    sources = [source for source in paired if source.exists()]
    hot = translate([source for source in sources if source.parent.name in HOT_PACKAGES], True)
    once = [each for each in sources if any(each.match(f"{name}.py") for name in HOT_MODULES)]
    rest = [each for each in sources if each.parent.name not in HOT_PACKAGES and each not in once]
    tuned = [tuned_twin(each) for each in hot if IS_X86_64 and each.name != CPU_PROBE]
    return translate(rest, False) + translate(once, True) + hot + tuned


class ParallelBuild(build_ext):  # type: ignore[misc]
    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel: int = getattr(self, "parallel", None) or JOBS


if __name__ == "__main__":
    setup(ext_modules=all_extensions(), cmdclass={"build_ext": ParallelBuild})
