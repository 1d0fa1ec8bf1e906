#!/usr/bin/env bash
# Builds dist/motor-station-VERSION-linux-ARCH.tar.gz, on Debian or a system derived from it.
set -euo pipefail
cd "$(dirname "$0")/../.."

packaging/qt-notices.sh
environment=build/linux/environment
uv venv --quiet --clear --python 3.11 "$environment"
uv pip install --quiet --python "$environment" --no-deps --requirements packaging/pins.txt .
"$environment/bin/python" packaging/freeze.py
cp packaging/linux/{install.sh,motor-station.desktop} dist/linux/motor-station

version=$(dist/linux/motor-station/motor-station --version)
tar --create --gzip --owner=0 --group=0 --directory dist/linux \
  --file "dist/motor-station-$version-linux-$(uname -m).tar.gz" motor-station
