#!/usr/bin/env bash
# Cross-compile a wheel for 64-bit Arm, and test it under QEMU. The arguments go to pytest.
source "$(dirname "$0")/common.sh"
work=$platforms/arm
prefix=$work/python
python=$prefix/bin/python

set_up_host
debian_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross
conda_packages "$prefix" --platform linux-aarch64 python=3.11
# Debian's Arm builds of what is loaded by name: Gaviota's prober, and X11 for the window.
libraries=$work/debian/usr/lib
if [ ! -d "$libraries" ]; then
    mkdir -p "$work/debian/partial"
    apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
        -o "Dir::State::Lists=$work/debian" -o "Dir::Cache=$work/debian")
    "${apt[@]}" update
    (cd "$work/debian" && "${apt[@]}" download libgaviotatb1 libbsd0 libmd0 libx11-6 libxau6 \
        libxcb1 libxdmcp6 libxext6)
    for package in "$work"/debian/*.deb; do dpkg -x "$package" "$work/debian"; done
fi
# Python takes this script for itself, so the processes that it starts are emulated too.
rm -f "$python"
cat >"$python" <<END
#!/bin/sh
export QEMU_CPU=cortex-a72 QEMU_SET_ENV="LD_LIBRARY_PATH=$libraries:$libraries/aarch64-linux-gnu"
exec qemu-aarch64 -L /usr/aarch64-linux-gnu -0 "$python" "$prefix/bin/python3.11" "\$@"
END
chmod +x "$python"
"$host/uv" pip install --quiet --python "$host/python" --python-platform aarch64-manylinux_2_36 \
    --only-binary :all: --target "$prefix/lib/python3.11/site-packages" "${test_libraries[@]}"

CC="ccache aarch64-linux-gnu-gcc" LDSHARED="aarch64-linux-gnu-gcc -shared" \
    CFLAGS="-DNDEBUG -fwrapv -I$prefix/include/python3.11" \
    _PYTHON_HOST_PLATFORM=linux-aarch64 SETUPTOOLS_EXT_SUFFIX=.cpython-311-aarch64-linux-gnu.so \
    build_wheel "$host/python" "$work"
"$host/uv" pip install --quiet --python "$python" --reinstall --no-deps "$work"/*.whl
precompile "$prefix/lib/python3.11"
# Playwright starts its own Node.js, which would be for Arm.
"$host/uv" pip install --quiet --python "$host/python" playwright
export PLAYWRIGHT_NODEJS_PATH=$platforms/host/lib/python3.11/site-packages/playwright/driver/node

"$python" -m pytest "${emulated_test_options[@]}" "$@"
expect_the_same_bench "$python" -m bitrook
