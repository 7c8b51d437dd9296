#!/usr/bin/env bash
# Build a wheel for another Python, and test it. Usage: python.sh VERSION [pytest's arguments]
# `lowest` is 3.11, with each dependency at its lower bound.
source "$(dirname "$0")/common.sh"
version=$1
shift
work=$platforms/python-$version
python=$work/python/bin/python

set_up_host
number=${version/lowest/3.11}
conda_packages "$work/python" "python=$number" "python_abi=*=*_cp${number/./}"
if [ "$version" = lowest ]; then
    "$host/uv" pip compile --quiet --python "$python" --resolution lowest-direct --no-deps \
        --all-extras --no-annotate --no-header pyproject.toml | tee "$work/lowest.txt"
    test_libraries+=(--constraints "$work/lowest.txt")
fi
"$host/uv" pip install --quiet --python "$python" --compile-bytecode --group build "${test_libraries[@]}"

export CC="ccache ${CC:-gcc}"
build_wheel "$python" "$work"
"$host/uv" pip install --quiet --python "$python" --compile-bytecode --reinstall --no-deps "$work"/*.whl
"$python" -m training.build

"$python" -m pytest "${test_options[@]}" "$@"
expect_the_same_bench "$python" -m bitrook
