#!/usr/bin/env bash
# Builds dist/motor-station-VERSION-setup.exe on Linux. docs/install.md lists the tools.
set -euo pipefail
cd "$(dirname "$0")/../.."

packaging/qt-notices.sh
work=$PWD/build/windows
python=$work/python
rm -rf "$python"
CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --prefix "$python" --platform win-64 \
  --override-channels --channel conda-forge --file packaging/windows/interpreter.txt
rm -rf "${python:?}/lib"  # laid out for Linux, and Wine would mistake it for Lib
uv pip install --quiet --target "$python/Lib/site-packages" --python-platform windows \
  --python-version 3.11 --no-deps --requirements packaging/pins.txt .

# Wine 8's C runtime lacks the complex numbers that SciPy needs, so use Microsoft's.
export WINEPREFIX=$work/wine WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
wine winecfg -v win10
wineserver --wait
system=$WINEPREFIX/drive_c/windows/system32
cp "$python/ucrtbase.dll" "$system"
export WINEDLLOVERRIDES="$WINEDLLOVERRIDES;ucrtbase,cfgmgr32=n,b"
for library in bcryptprimitives cfgmgr32; do
  x86_64-w64-mingw32-ld --shared --entry 0 --output "$system/$library.dll" \
    "packaging/windows/$library.def"
done

# Through pipes, because Python under Wine cannot use a standard stream that is a plain file.
WINEPATH="Z:$python;Z:$python/Library/bin" wine "$python/python.exe" packaging/freeze.py \
  </dev/null 2>&1 | cat
version=$(sed -n 's/^version = "\(.*\)"/\1/p' pyproject.toml)
makensis -V2 -WX "-DVERSION=$version" packaging/windows/installer.nsi
