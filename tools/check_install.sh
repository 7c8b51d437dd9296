#!/usr/bin/env bash
# Install the last commit as users do, from a wheel and from a git URL, and run it outside the
# checkout. The wheel also runs on an emulated CPU from 2008. Usage: check_install.sh [PYTHON]
set -euo pipefail
python=${1:-python3}
repository=$(git rev-parse --show-toplevel)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

expect_count() {
    "$@" --version
    [ "$("$@" perft 5)" = 4865609 ]
    "$@" bench --depth 7
}

"$python" -m venv from-git
from-git/bin/pip install --quiet "git+file://$repository" build
expect_count from-git/bin/bitrook

git clone --quiet "$repository" clone
from-git/bin/python -m build --outdir wheels clone >build.log 2>&1 || { cat build.log; exit 1; }
"$python" -m venv from-wheel
from-wheel/bin/pip install --quiet wheels/*.whl
expect_count from-wheel/bin/bitrook
expect_count qemu-x86_64 -cpu Nehalem from-wheel/bin/python -m bitrook
echo "$("$python" --version): the git URL, the wheel and the wheel on Nehalem all count 4865609"
