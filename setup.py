"""Compile every module that has a `.pxd` beside it. The hot ones are compiled once per CPU build.

BITROOK_SANITIZE=1 adds the address and undefined-behaviour sanitizers.
BITROOK_ANNOTATE=1 writes Cython's HTML report of each module to build/cython.
"""

import os
import platform
import sysconfig
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import NamedTuple

from Cython.Build import cythonize
from Cython.Compiler import Errors
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/bitrook")
GENERATED = Path("build/cython")
JOBS = os.cpu_count() or 1

TARGET = os.environ.get("ARCHFLAGS") or sysconfig.get_platform()
IS_X86_64 = ("x86_64" in TARGET or "amd64" in TARGET) and "arm64" not in TARGET
IS_MSVC = os.name == "nt"  # a build for Windows from elsewhere uses MinGW


class CpuBuild(NamedTuple):
    name: str  # core/builds.py looks for it in a folder of this name under _tuned/
    is_for_target: bool
    flags: list[str]


# Its features are spelled out for compilers older than the name.
AVX2_FLAGS = ["-mavx2", "-mbmi", "-mbmi2", "-mlzcnt", "-mpopcnt", "-mmovbe"]
X86_64_V3 = CpuBuild("x86_64_v3", IS_X86_64, ["/arch:AVX2"] if IS_MSVC else AVX2_FLAGS)
AVX512_FLAGS = ["-mavx512bw", "-mavx512vl", "-mavx512vnni", "-mprefer-vector-width=512"]
X86_64_V4 = CpuBuild(
    "x86_64_v4", IS_X86_64, ["/arch:AVX512"] if IS_MSVC else AVX2_FLAGS + AVX512_FLAGS
)

# The hot packages and modules, and the builds that each has beside the baseline. An entry holds
# for all that lies below it, unless there is a longer one.
HOT: dict[str, list[CpuBuild]] = {
    "bitrook.core": [X86_64_V3],
    "bitrook.core.cpu": [],  # it chooses among the builds
    "bitrook.search": [X86_64_V3],
    "bitrook.search.nnue.accumulator": [X86_64_V3, X86_64_V4],
    "bitrook.search.nnue.layers": [X86_64_V3, X86_64_V4],
    "bitrook.tablebase": [],
    "bitrook.pgn.syntax": [],
    "bitrook.pgn.syntax.boundaries": [X86_64_V3],
    "bitrook.pgn.syntax.tokenizer": [X86_64_V3],
    "bitrook.pgn.read.replay": [X86_64_V3],
    "bitrook.data": [],
    "bitrook.database": [X86_64_V3],
}
NOT_HOT = {"bitrook.tablebase.tables"}  # it takes its callers' objects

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
    if TARGET.startswith("linux"):
        flags.append("-fno-plt")
    if os.environ.get("BITROOK_SANITIZE"):
        return [*flags, *SANITIZER_FLAGS, "-O1", "-g1", "-fno-wrapv", "-fno-omit-frame-pointer"]
    return [*flags, "-g0"]


def module_name(source: Path) -> str:
    return ".".join(source.with_suffix("").parts).removeprefix("src.")


def hot_entry(module: str) -> str | None:
    if module in NOT_HOT:
        return None
    return max((name for name in HOT if f"{module}.".startswith(f"{name}.")), key=len, default=None)


def translate(sources: list[Path], hot: bool) -> list[Extension]:
    extensions = [
        Extension(
            module_name(source),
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
        include_path=["src", "."],
        compiler_directives=DIRECTIVES | (HOT_DIRECTIVES if hot else BOUNDARY_DIRECTIVES),
        annotate=bool(os.environ.get("BITROOK_ANNOTATE")),
        nthreads=JOBS if platform.system() == "Linux" else 0,
        quiet=True,
    )
    return translated


def tuned_twin(baseline: Extension, build: CpuBuild) -> Extension:
    """The same C for a modern CPU. A wrapper file gives it an object file of its own.

    That needs a folder of its own too: MSVC's linker writes files there by the module's name.
    """
    source = Path(baseline.sources[0])
    wrapper = source.parent / build.name / source.name
    if not wrapper.exists():
        wrapper.parent.mkdir(exist_ok=True)
        wrapper.write_text(f'#include "../{source.name}"\n')
    return Extension(
        baseline.name.replace("bitrook.", f"bitrook._tuned.{build.name}.", 1),
        [wrapper.as_posix()],
        depends=[source.as_posix()],
        define_macros=baseline.define_macros,
        extra_compile_args=baseline.extra_compile_args + build.flags,
        extra_link_args=baseline.extra_link_args,
    )


def all_extensions() -> list[Extension]:
    Errors.LEVEL = 2  # silences the remark on each `cdef inline` whose body is in the .py
    paired = (declarations.with_suffix(".py") for declarations in sorted(PACKAGE.rglob("*.pxd")))
    entries = {source: hot_entry(module_name(source)) for source in paired if source.exists()}
    if unused := HOT.keys() - entries.values():
        raise SystemExit(f"HOT in setup.py names no compiled module: {', '.join(sorted(unused))}")
    hot = translate([source for source, entry in entries.items() if entry], True)
    tuned = [
        tuned_twin(baseline, build)
        for baseline in hot
        for build in HOT[hot_entry(baseline.name) or ""]
        if build.is_for_target
    ]
    return translate([source for source in entries if not entries[source]], False) + hot + tuned


class ParallelBuild(build_ext):  # type: ignore[misc]
    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel: int = getattr(self, "parallel", None) or JOBS

    def copy_extensions_to_source(self) -> None:
        """A module that an earlier build left would hide the source that has taken its name."""
        wanted = {PACKAGE.parent / self.get_ext_filename(each.name) for each in self.extensions}
        for stale in set(PACKAGE.rglob(f"*{EXTENSION_SUFFIXES[0]}")) - wanted:
            stale.unlink()
        for path in wanted:
            path.parent.mkdir(parents=True, exist_ok=True)
        super().copy_extensions_to_source()


if __name__ == "__main__":
    setup(ext_modules=all_extensions(), cmdclass={"build_ext": ParallelBuild})
