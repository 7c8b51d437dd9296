#!/usr/bin/env bash
# Cross-compile a wheel with MinGW, and test it under Wine. The arguments go to pytest.
source "$(dirname "$0")/common.sh"
work=$platforms/windows
prefix=$work/python
python=(wine "$prefix/python.exe")
compiler=x86_64-w64-mingw32-gcc

# Under Wine, Python cannot start if its output is a file.
piped() {
    : | "$@" 2>&1 | cat
}

set_up_host
debian_packages gcc-mingw-w64-x86-64-win32 wine wine64 xauth
# Python 3.12 makes a call that Wine 8 lacks.
conda_packages "$prefix" --platform win-64 python=3.11
rm -rf "${prefix:?}/lib" # micromamba's, and to Wine the same as Lib
export WINEPREFIX=$work/wine WINEDEBUG=-all
[ -d "$WINEPREFIX" ] || { wine winecfg -v win10 && wineserver --wait; }
# NumPy needs Microsoft's own C library.
export WINEDLLOVERRIDES="ucrtbase=n,b;winedbg.exe,winebus.sys=d"
$compiler -shared -o "$prefix/bcryptprimitives.dll" tools/platforms/process_prng.c
"$host/uv" pip install --quiet --python "$host/python" --python-platform windows \
    --only-binary :all: --target "$prefix/Lib/site-packages" pip "${test_libraries[@]}"
# Dask waits for Windows' coarse clock to give one time twice, which Wine's never does.
sed -i 's/^if WINDOWS and sys.version_info/if False and sys.version_info/' \
    "$prefix/Lib/site-packages/distributed/metrics.py"

# GCC does not align the stack for AVX on Windows.
CC="ccache $compiler" LDSHARED="$compiler -shared -static-libgcc" \
    CFLAGS="-DNDEBUG -DMS_WIN64 -fwrapv -Wa,-muse-unaligned-vector-move -I$prefix/include" \
    _PYTHON_HOST_PLATFORM=win-amd64 SETUPTOOLS_EXT_SUFFIX=.cp311-win_amd64.pyd \
    BUILD_SETTINGS="[build_ext]\nlink_objects = $prefix/python311.dll" \
    build_wheel "$host/python" "$work"
piped "${python[@]}" -m pip install --quiet --no-index --no-deps --force-reinstall \
    --no-warn-script-location "$work"/*.whl
precompile "$prefix/Lib"

PYTHONUTF8=1 BITROOK_BORROW_POSTGRES=1 piped xvfb-run -a -s "-screen 0 1920x1200x24" \
    pg_virtualenv -t "${python[@]}" -m pytest "${emulated_test_options[@]}" "$@"
expect_the_same_bench piped "${python[@]}" -m bitrook
