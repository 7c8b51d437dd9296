#!/usr/bin/env bash
# Install the last commit as users do, and run the main jobs outside the checkout.
source "$(dirname "$0")/common.sh"
repository=$PWD
set_up_host
python=${1:-$host/python}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
git clone --quiet "$repository" clone
cp -r clone/tests clone/pyproject.toml .

# try_install FOLDER [pip's arguments]
try_install() {
    local bin=$scratch/$1/bin
    "$python" -m venv "$1"
    shift
    "$bin/python" -m pip install --quiet --upgrade "pip>=25.3"
    "$bin/pip" install --quiet "$@"
    "$bin/pip" install --quiet --group test-wheel
    "$bin/bitrook" --version
    "$bin/pytest" -q tests/release/test_main_jobs.py
}

echo "From a git URL, built with the oldest tools that are allowed:"
"$host/uv" pip compile --quiet --resolution lowest-direct --group build >oldest.txt
try_install from-git --build-constraint oldest.txt "bitrook[all] @ git+file://$repository"

echo "From a wheel, made from the source package, with no compiler:"
"$host/uv" build --python "$python" --out-dir built clone >build.log 2>&1 || { tail -n 40 build.log; exit 1; }
"$host/uv" tool run --quiet --with patchelf auditwheel repair --wheel-dir repaired built/*.whl
wheel=$(echo repaired/*.whl)
CC=false try_install from-wheel --only-binary :all: "${wheel}[all]"

echo "The wheel on a processor of 2008:"
[ "$(qemu-x86_64 -cpu Nehalem from-wheel/bin/python -m bitrook perft 5)" = 4865609 ]
qemu-x86_64 -cpu Nehalem from-wheel/bin/python -m bitrook --version
