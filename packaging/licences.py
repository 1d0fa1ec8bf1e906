"""Gathers the licences of everything that a frozen build holds."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import Distribution, distributions, version
from pathlib import Path

NOTICE_FILE = re.compile(r"licen[cs]e|copying|notice|copyright", re.IGNORECASE)
PREFACE = """\
Motor Station includes the software listed below. Each has a folder here with its notices.

Qt, PySide6 and Shiboken are used under the LGPL, version 3. They are unchanged shared libraries
in _internal, which you may replace. The Qt Company publishes their source. The folder Qt holds
the licence, and the notices of the code that Qt itself includes. Each Python library's source is
published under its name and version below.
"""


@dataclass(frozen=True)
class Component:
    name: str
    version: str
    licence: str
    notices: Sequence[Path]


def write_licences(folder: Path, binaries: Sequence[Path], qt_notices: Path) -> None:
    """`binaries`: where the bundled shared libraries were taken from."""
    qt = Component("Qt", version("PySide6-Essentials"), "LGPL-3.0", sorted(qt_notices.iterdir()))
    components = [qt, *python_libraries(), *interpreter(), *system_libraries(binaries)]
    rows = []
    for each in sorted(components, key=lambda each: each.name.lower()):
        (home := folder / each.name).mkdir(parents=True, exist_ok=True)
        for number, notice in enumerate(each.notices, start=1):
            shutil.copyfile(notice, home / f"{number}-{notice.name}")
        rows.append(f"{each.name} {each.version}: {each.licence}")
    (folder / "README.txt").write_text("\n".join([PREFACE, *rows, ""]), "utf-8")


def python_libraries() -> Iterator[Component]:
    """All of the build's environment, since PyInstaller's own start-up code is bundled too."""
    for library in distributions(path=[sysconfig.get_path("purelib")]):
        if library.name in ("motor-station", "pip"):
            continue
        files = library.files or []
        notices = [
            file
            for file in files
            if NOTICE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc", ".pyi")
        ]
        notices = notices or [file for file in files if file.name == "METADATA"]
        paths = [Path(file.locate()) for file in notices]
        yield Component(library.name, library.version, _stated_licence(library), paths)


def interpreter() -> Iterator[Component]:
    """A conda interpreter comes as several packages, such as OpenSSL and the C runtime."""
    prefix = Path(sys.base_prefix)
    records = [json.loads(path.read_bytes()) for path in prefix.glob("conda-meta/*.json")]
    for record in records:
        if any(file.endswith((".dll", ".so")) for file in record["files"]):
            kept = Path(record["extracted_package_dir"], "info")
            notices = [path for path in kept.glob("licenses/**/*") if path.is_file()]
            notices = notices or [kept / "about.json"]
            yield Component(record["name"], record["version"], record["license"], notices)
    if not records:
        notice = Path(shutil.__file__).with_name("LICENSE.txt")
        notice = notice if notice.exists() else prefix / "LICENSE.txt"
        yield Component("python", sys.version.split()[0], "PSF-2.0", [notice])


def system_libraries(binaries: Sequence[Path]) -> Iterator[Component]:
    if sys.platform != "linux":
        return
    borrowed = [path for path in binaries if path.parts[1] == "lib" or path.match("/usr/lib/*/*")]
    # Debian files a library under /lib or /usr/lib, whichever link the loader followed.
    patterns = [f"*/{path.parent.name}/{path.resolve().name}" for path in borrowed]
    owners = {line.split(": ")[0] for line in _dpkg_query("--search", *patterns)}
    for line in _dpkg_query("--show", "--showformat=${Package} ${Version}\n", *owners):
        name, release = line.split()
        notice = Path("/usr/share/doc", name, "copyright")
        yield Component(name, release, "see its notice", [notice])
    referred_to = sorted(Path("/usr/share/common-licenses").iterdir())
    yield Component("common-licenses", "(Debian)", "texts that its notices refer to", referred_to)


def _dpkg_query(*arguments: str) -> list[str]:
    return subprocess.check_output(["dpkg-query", *arguments], text=True).splitlines()


def _stated_licence(library: Distribution) -> str:
    metadata = library.metadata
    stated = metadata.get("License-Expression") or metadata.get("License")
    if stated and "\n" not in stated:  # some put the whole text in this field
        return stated
    classifiers = [each for each in metadata.get_all("Classifier", []) if "License ::" in each]
    return ", ".join(each.split(" :: ")[-1] for each in classifiers) or "see its notice"
