#!/usr/bin/env bash
# Gathers build/qt-notices: those of the code inside Qt, which Qt's wheels leave out.
set -euo pipefail
cd "$(dirname "$0")/.."

version=$(sed -n 's/^pyside6-essentials==//p' packaging/pins.txt)
notices=$PWD/build/qt-notices
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
rm -rf "$notices"
mkdir -p "$notices"
cd "$scratch"

# Qt's own bill of materials names each part and its copyright, for the very version we ship.
micromamba create --quiet --yes --prefix "$scratch/qt" --no-deps \
  --override-channels --channel conda-forge "qt6-main=$version"
cp qt/lib/qt6/sbom/qt{base,svg}-"$version".spdx "$notices"

# It has no licence texts, and lacks the libraries that the wheels link in. Debian has both.
for package in qmake6 libqt6svg6 libqt6waylandclient6 icu-devtools zlib1g libpng-dev \
  libpcre2-16-0 libharfbuzz0b libfreetype6 libjpeg62-turbo libdouble-conversion3 libmd4c0; do
  apt-get download -qq "$package"
  dpkg-deb --extract "$package"_*.deb debian
  cp "debian/usr/share/doc/$package/copyright" "$notices/$package.txt"
done
cp /usr/share/common-licenses/{Apache-2.0,CC0-1.0,GPL-2,GPL-3,LGPL-3,MPL-2.0} "$notices"
