# shellcheck shell=bash disable=SC2034
# What the checks of other platforms share. Each keeps all that it makes in build/platforms.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
platforms=$PWD/build/platforms
host=$platforms/host/bin
test_libraries=(--requirements pyproject.toml --extra gui --extra server --group test --group test-server)
test_options=(-q --numprocesses "$(nproc)" --dist loadfile)
# training/ is not installed with the package, and is compiled only for the machine at hand.
emulated_test_options=("${test_options[@]}" --ignore tests/training)

debian_packages() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# conda_packages FOLDER [OPTIONS] PACKAGES
conda_packages() {
    [ -d "$1/conda-meta" ] && return
    command -v micromamba >/dev/null || {
        echo "This check gets its Python with micromamba: see https://mamba.readthedocs.io" >&2
        exit 1
    }
    micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$@"
}

# The programs that the tests drive, and this machine's own Python 3.11 to build with.
set_up_host() {
    debian_packages build-essential ccache chromium fairy-stockfish fairymax fonts-dejavu-core \
        fonts-wqy-microhei gaviotatb gnuchess libgaviotatb1 nginx-light pgn-extract postgresql \
        qemu-user sqlite3 stockfish xdotool xvfb
    conda_packages "$platforms/host" python=3.11 pip
    "$host/python" -m pip install --quiet --root-user-action ignore uv
    "$host/uv" pip install --quiet --python "$host/python" --group build
}

# build_wheel PYTHON FOLDER. The folder keeps the objects, and ends up with just one wheel.
build_wheel() {
    rm -rf "$2"/*.whl "${2:?}/lib"
    printf '[build]\nbuild_base = %s\nbuild_lib = %s/lib\n%b\n' "$2" "$2" "${BUILD_SETTINGS:-}" >"$2/build.cfg"
    DIST_EXTRA_CONFIG=$2/build.cfg "$host/uv" build --wheel --no-build-isolation --python "$1" \
        --out-dir "$2" >"$2/build.log" 2>&1 || { tail -n 40 "$2/build.log"; exit 1; }
}

# Emulation is slow at this. Some libraries hold files that are not meant to compile.
precompile() {
    "$host/python" -m compileall -qq -j 0 -x '/tests?/' "$1" || true
}

# expect_the_same_bench COMMAND. The search has no floating point, so every platform must agree.
expect_the_same_bench() {
    local here there
    here=$(.venv/bin/bitrook bench | tail -n 1 | cut -d ' ' -f 1)
    there=$("$@" bench | tail -n 1 | cut -d ' ' -f 1)
    echo "bitrook bench counts $there nodes, and $here on this machine"
    [ "$there" = "$here" ]
}
