"""Shorthand that many tests share."""

import io
import json
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

import numpy as np
from scipy.io import wavfile

from drivers.simulator.lots import simulated_lot
from station.admin import accounts
from station.cli import main
from station.order import Order
from station.records.history import Search, results

PASSWORD = "eight or more"
PROGRAM = [sys.executable, "-m", "station"]


def start_of(label="healthy", seed=0):
    return simulated_lot({label: (1, 1)}, seed)[0].load()


def codes(reasons):
    return [each["code"] if isinstance(each, dict) else each.code for each in reasons]


def write_lot(folder, plan, seed=0, ids=True):
    folder.mkdir(parents=True, exist_ok=True)
    rows = ["file,label,motor"]
    for number, example in enumerate(simulated_lot(plan, seed)):
        wavfile.write(folder / f"{number}.wav", 10_000, example.load().samples.astype(np.float32))
        rows.append(f"{number}.wav,{example.label},{example.motor if ids else ''}")
    (folder / "manifest.csv").write_text("\n".join(rows))
    return folder


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


def cli(*arguments):
    """The real command line, in this process."""
    out, err, status = io.StringIO(), io.StringIO(), 0
    argv = ["motor-station", *map(str, arguments)]
    with patch.object(sys, "argv", argv), redirect_stdout(out), redirect_stderr(err):
        try:
            main()
        except SystemExit as leaving:
            status = leaving.code or 0
    return Ran(status, out.getvalue(), err.getvalue())


def nests(count, stagger_s=0.2):
    tables = "".join(f'[[nests]]\ninput = "ai{n}"\nrelay = {n + 1}\n' for n in range(count))
    return f"stagger_s = {stagger_s}\n[simulator]\nseed = 1\n{tables}"


def order_for(*loads, **details):
    """One simulated load for each nest, with made-up serials."""
    simulate = dict(enumerate(loads, start=1))
    return Order(dict.fromkeys(simulate, ""), simulate=simulate, **details)


def stored(station, **search):
    return list(results(station.database, Search(**search)))


def board_settings(kind, port):
    daq = '[simulator]\nseed = 1\n[daq]\nkind = "simulated"\n'
    return f'{daq}[relay]\nkind = "{kind}"\nport = "{port}"\n'


def administrator(database):
    """A signed-in session of the station's first account."""
    if not accounts.accounts(database):
        accounts.create_first_administrator(database, "admin", PASSWORD)
    return accounts.Session(database, "admin")


def save_picture(qtbot, window, name):
    """For the manual, where PICTURES names a folder."""
    if folder := os.environ.get("PICTURES"):
        qtbot.wait(300)
        window.grab().save(f"{folder}/{name}.png")
