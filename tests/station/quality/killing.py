"""Killing a running station at a random moment, and checking what it left behind."""

import json
import os
import sqlite3
import subprocess
import time
from collections import Counter
from contextlib import closing
from functools import cache

from models.judging import judge
from models.model_file import model_from_bytes
from station.records.history import Search, results, stored_model, stored_recipe, stored_recording
from station.records.ownership import opened_records
from tests.support import PROGRAM

SPAN_S = 0.2  # several simulated tests, so that any phase of one may be hit


def run_and_kill(home, rng):
    """Gives the verdicts that the station had printed."""
    environment = os.environ | {"MOTOR_STATION_HOME": str(home)}
    command = [*PROGRAM, "run", "--count", "100000", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, **pipes) as child:
        output = child.stdout.readline()
        assert output, "the station did not start"
        time.sleep(rng.uniform(0, SPAN_S))
        child.kill()
        output += child.stdout.read()
    return [json.loads(line) for line in output.split(b"\n")[:-1]]


def audit_after_kills(home, printed):
    with opened_records(home) as database:
        stored = {result.start.id: result for result in results(database, Search())}
        assert [stored[line["id"]].to_json() for line in printed] == printed
        model_of = cache(lambda checksum: model_from_bytes(stored_model(database, checksum), ""))
        for result in stored.values():
            start = result.start
            if result.judgement.verdict != "ABORTED":
                recording = stored_recording(database, start.id)
                recipe = stored_recipe(database, start.recipe_digest)
                assert judge(recording, model_of(start.model_checksum), recipe) == result.judgement
                assert result.held == (result.judgement.verdict == "FAIL")
    with closing(sqlite3.connect(home / "station.db")) as raw:
        assert raw.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert raw.execute("SELECT count(*) FROM tests").fetchone() == (len(stored),)
    verdicts = Counter(result.judgement.verdict for result in stored.values())
    return {"printed": len(printed), "stored": len(stored), **verdicts}
