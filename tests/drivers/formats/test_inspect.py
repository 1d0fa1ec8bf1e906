import json

import pytest
import typer
from matplotlib.image import imread
from typer.testing import CliRunner

from station.cli.inspect import inspect
from tests.drivers.formats.made_files import saved

TEXT = "Time (ms),$电流[red] (mA),U (V)\n0,NaN,12\n0.1,2,12\n0.2,3,12\n0.3,4,12\n"


def run(*arguments):
    app = typer.Typer()
    app.command()(inspect)
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_json_has_the_channels_and_no_time(tmp_path):
    current, volts = json.loads(run(saved(tmp_path, TEXT), "--json").stdout)["channels"]
    assert (current["first"], current["last"], current["unit"]) == ([None, 2, 3], 4, "mA")
    assert (volts["name"], volts["rate_hz"], volts["samples"]) == ("U", 10_000, 4)


def test_uneven_sampling_has_no_rate_and_is_explained(tmp_path):
    path = saved(tmp_path, TEXT + "0.9,5,12\n")
    assert json.loads(run(path, "--json").stdout)["channels"][0]["rate_hz"] is None
    shown = run(path).stdout
    assert "[red]" in shown
    assert shown.count("The sampling is uneven") == 1


def test_plot(tmp_path):
    assert run(saved(tmp_path, TEXT), "--plot", tmp_path / "a.png").exit_code == 0
    pixels = imread(tmp_path / "a.png")
    assert (pixels[..., 2] - pixels[..., 0] > 0.3).sum() > 500  # the blue traces


@pytest.mark.parametrize("name", ["gone/a.png", "a.xyz"])
def test_a_plot_that_cannot_be_written(tmp_path, name):
    result = run(saved(tmp_path, TEXT), "--plot", tmp_path / name)
    assert result.exception.reasons[0].code == "plot_failed"
