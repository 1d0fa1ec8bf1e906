"""The `inspect` command: what was understood of one file."""

import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from station.cli.options import AsJson
from station.cli.output import print_json

if TYPE_CHECKING:
    from drivers.formats.channel import Channel

PLOT_PANELS = 12
PLOT_STRETCHES = 4000


def inspect(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A recording file.")],
    plot: Annotated[
        Path | None, typer.Option(help="Draw the channels into this .png, .svg or .pdf file.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show a recording file's channels, units and sample rates."""
    from drivers.formats import read_channels

    channels = read_channels(file)
    if plot:
        _draw(file, channels, plot)
    if as_json:
        print_json({"file": str(file), "channels": [_summary(channel) for channel in channels]})
    else:
        _print_table(file, channels)


def _even_rate_hz(channel: "Channel") -> float | None:
    return None if channel.timing.flaw else channel.timing.rate_hz


def _summary(channel: "Channel") -> dict[str, Any]:
    def shown(samples: Any) -> list[float | None]:
        return [value if math.isfinite(value) else None for value in map(float, samples)]

    return {
        "name": channel.name,
        "group": channel.group,
        "unit": channel.unit,
        "rate_hz": _even_rate_hz(channel),
        "samples": len(channel.samples),
        "first": shown(channel.samples[:3]),
        "last": next(iter(shown(channel.samples[-1:])), None),
        "flaws": [flaw.to_json() for flaw in channel.all_flaws],
    }


def _print_table(file: Path, channels: "list[Channel]") -> None:
    from rich.console import Console
    from rich.table import Column, Table

    headings = ("Channel", "Unit", "Rate (Hz)", "Samples", "Seconds", "First values")
    table = Table(*(Column(heading, overflow="fold") for heading in headings), box=None)
    for channel in channels:
        rate_hz, count = _even_rate_hz(channel), len(channel.samples)
        table.add_row(
            channel.full_name,
            channel.unit or "not stated",
            f"{rate_hz:.11g}" if rate_hz else "uneven" if channel.timing.flaw else "not stated",
            str(count),
            f"{count / rate_hz:.4g}" if rate_hz else "",
            ", ".join(f"{value:.6g}" for value in channel.samples[:3]),
        )
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(str(file), soft_wrap=True)
    console.print(table)
    for flaw in dict.fromkeys(str(flaw) for channel in channels for flaw in channel.all_flaws):
        console.print(flaw, soft_wrap=True)


def _draw(file: Path, channels: "list[Channel]", plot: Path) -> None:
    import warnings

    import numpy as np
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    from config.reasons import error
    from models.resampling import outline

    filled = [channel for channel in channels if len(channel.samples)]
    drawn = filled[:PLOT_PANELS]
    left_out = f" (the first {len(drawn)} of {len(filled)} channels)" if drawn != filled else ""
    # A `$` in a name is no formula, and a glyph that the font lacks is no reason for noise.
    with rc_context({"text.parse_math": False}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        figure = Figure(figsize=(10, 0.6 + 2.2 * len(drawn)), layout="constrained")
        figure.suptitle(file.name + left_out)
        for axes, channel in zip(
            figure.subplots(len(drawn), squeeze=False).flat, drawn, strict=True
        ):
            rate_hz, values = _even_rate_hz(channel), np.asarray(channel.samples, dtype=float)
            places = np.arange(len(values)) / (rate_hz or 1.0)
            axes.plot(*outline(places, values, PLOT_STRETCHES), linewidth=0.7)
            axes.set(xlabel="Time (s)" if rate_hz else "Sample", ylabel=channel.unit or "")
            axes.set_title(channel.full_name, loc="left", fontsize="medium")
            axes.grid(alpha=0.3)
        try:
            figure.savefig(plot, dpi=120)
        except (OSError, ValueError) as cause:
            raise error("plot_failed", file=str(plot), detail=str(cause)) from cause
