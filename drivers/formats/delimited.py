"""Delimited text."""

from pathlib import Path

import numpy as np

from drivers.formats.arrays import channels_from
from drivers.formats.channel import Channel
from drivers.formats.text import read_text


def read(path: Path) -> list[Channel]:
    heading, *rows = read_text(path).splitlines()
    columns = np.loadtxt(rows, delimiter=",", ndmin=2).T
    return channels_from(dict(zip(heading.split(","), columns, strict=True)))
