# What PyInstaller freezes: the installed wheel. freeze.py runs this, having drawn the icon.
import re
import sys
from importlib.metadata import files
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

# Taken from the wheel's own list, since readers and migrations are loaded by name.
own_files = [file for file in files("motor-station") if file.suffix != ".pyc"]
own_files = [file for file in own_files if file.parts[0].isidentifier()]
modules = {
    ".".join(file.with_suffix("").parts).removesuffix(".__init__"): file
    for file in own_files
    if file.suffix == ".py" and "versions" not in file.parts
}
# Without a source file, numba files its cache under the working folder and compiles anew in each.
compiled = [name for name, file in modules.items() if "@compiled" in file.read_text()]
data = [
    (str(file.locate()), str(file.parent))
    for file in own_files
    if file.suffix != ".py" or "migrations" in file.parts  # Alembic reads these as files
]
loaded_by_libraries = ["sqlalchemy.dialects.postgresql.psycopg", "psycopg_binary", "isal.igzip_lib"]

analysis = Analysis(
    ["launcher.py"],
    hiddenimports=[*modules, *loaded_by_libraries],
    # Model files note the versions of their libraries, and nidaqmx looks up its own.
    datas=data + copy_metadata("motor-station", recursive=True),
    # readline is under the GPL; the rest are only ever imported by code that we do not call.
    excludes=["readline", "tkinter", "pytest", "setuptools", "PySide6.QtNetwork"],
    module_collection_mode=dict.fromkeys(compiled, "py"),
    hooksconfig={"matplotlib": {"backends": ["Agg", "SVG", "PDF"]}},
)
if sys.platform == "linux":
    # A desktop's libraries must match its own drivers and themes. These few it may lack.
    kept = ["xcb-*", "xkbcommon*", "bz2.*", "crypto.*", "ffi.*", "lzma.*", "sqlite3.*", "ssl.*"]
    analysis.exclude_system_libraries([f"lib{name}" for name in kept])

# Never used, and each would bring licences of its own.
unused = re.compile(r"(lib)?(qtiff|qwebp|opengl32sw)\.(so|dll)")
analysis.binaries = [each for each in analysis.binaries if not unused.fullmatch(Path(each[0]).name)]

program = PYZ(analysis.pure)


def executable(name, console):
    return EXE(
        program,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=str(Path(workpath).parent / "icon.png") if sys.platform == "win32" else None,
        upx=False,
    )


executables = [executable("motor-station", console=True)]
if sys.platform == "win32":  # for shortcuts, which should open no console
    executables.append(executable("motor-station-window", console=False))

COLLECT(*executables, analysis.binaries, analysis.datas, name="motor-station", upx=False)
