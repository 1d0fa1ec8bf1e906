"""One self-contained, printable HTML page of text, tables and figures.

    page = Report("Training report", subtitle="fan, 300 motors")
    page.heading("Faults").figure(confusion_figure(counts, labels), "Held-out motors")
    page.write(path)

Whatever is passed in stays text: it is never read as markup or as mathematics.
"""

import base64
import io
import re
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Literal, Self

import jinja2
import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.text import Text
from numpy.typing import ArrayLike

from config.whole_file import write_whole
from config.wording import shortened

TEMPLATE = Path(__file__).with_suffix(".html.j2")
# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#555555")
LONGEST_TICK = 28

_NUMBER = re.compile(r"[-+<>≤≥]?\s?\d[\d.,e+\-\s%±/]*|-?")
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


class Report:
    """Collects blocks in order. Each method returns the report, so that calls can be chained."""

    def __init__(self, title: str, subtitle: str = "") -> None:
        self._title = title
        self._subtitle = subtitle
        self._blocks: list[dict[str, Any]] = []

    def heading(self, text: str, level: Literal[2, 3] = 2) -> Self:
        return self._add("heading", text=text, level=level)

    def paragraph(self, text: str) -> Self:
        return self._add("paragraph", text=text)

    def notice(self, text: str, tone: Literal["info", "good", "warning", "bad"] = "info") -> Self:
        return self._add("notice", text=text, tone=tone)

    def bullets(self, items: Iterable[str]) -> Self:
        return self._add("bullets", texts=list(items))

    def table(
        self, header: Sequence[str], rows: Iterable[Sequence[object]], caption: str = ""
    ) -> Self:
        """Floats get four significant digits and None a dash; columns of numbers align right."""
        cells = [[_shown(cell) for cell in row] for row in rows]
        numeric = [all(map(_NUMBER.fullmatch, column)) for column in zip(*cells, strict=True)]
        return self._add("table", header=header, rows=cells, numeric=numeric, caption=caption)

    def figure(self, figure: Figure, caption: str = "") -> Self:
        return self._add("figure", svg=base64.b64encode(_svg(figure)).decode(), caption=caption)

    def html(self) -> str:
        environment = jinja2.Environment(
            autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=jinja2.StrictUndefined
        )
        template = environment.from_string(TEMPLATE.read_text(encoding="utf-8"))
        return template.render(title=self._title, subtitle=self._subtitle, blocks=self._blocks)

    def write(self, path: Path) -> None:
        write_whole(path, self.html().encode(errors="replace"))

    def _add(self, kind: str, **content: object) -> Self:
        self._blocks.append({"kind": kind, **content})
        return self


def new_figure(
    width_in: float = 7.0, height_in: float = 3.6, rows: int = 1, columns: int = 1, **sharing: Any
) -> tuple[Figure, list[Axes]]:
    """A figure in the page's style, and its axes row by row. It needs no pyplot and no display."""
    figure = Figure(figsize=(width_in, height_in), layout="constrained")
    panels = list(figure.subplots(rows, columns, squeeze=False, **sharing).flat)
    for axes in panels:
        axes.set_prop_cycle(color=COLOURS)
        axes.spines[["top", "right"]].set_visible(False)
        axes.tick_params(labelsize=9)
    return figure, panels


def heat_map_figure(
    values: ArrayLike,
    row_labels: Sequence[str],
    column_labels: Sequence[str],
    *,
    row_title: str = "",
    column_title: str = "",
    value_title: str = "",
    mark: tuple[int, int] | None = None,
    limits: tuple[float, float] | None = None,
    cell_format: str | None = None,
) -> Figure:
    """The first row is at the top. `mark` frames one cell; `cell_format` prints every value."""
    grid = np.asarray(values, dtype=float)
    figure, (axes,) = new_figure(7.0, float(np.clip(1.4 + 0.24 * len(grid), 3, 6.4)))
    low, high = limits or (None, None)
    mesh = axes.pcolormesh(grid, cmap="viridis", vmin=low, vmax=high, rasterized=grid.size > 2500)
    figure.colorbar(mesh, label=value_title, aspect=30)
    _label_cells(axes, row_labels, column_labels, row_title, column_title)
    if cell_format:
        for (row, column), value in np.ndenumerate(grid):
            dark = np.asarray(mesh.norm(value)).item() < 0.6
            _print_in_cell(axes, row, column, format(value, cell_format), dark, 7)
    if mark:
        axes.add_patch(Rectangle(mark[::-1], 1, 1, fill=False, edgecolor="#d00000", linewidth=2))
    return figure


def confusion_figure(
    counts: ArrayLike,
    labels: Sequence[str],
    predicted_labels: Sequence[str] | None = None,
    titles: tuple[str, str] = ("True", "Predicted"),
) -> Figure:
    """Rows are the true classes and columns the predicted ones, shaded by their share of a row."""
    grid = np.asarray(counts)
    shares = grid / np.maximum(grid.sum(axis=1, keepdims=True), 1)
    height_in, width_in = np.clip(1.9 + 0.42 * np.array(grid.shape), 3, 8)
    figure, (axes,) = new_figure(width_in + 0.6, height_in)
    axes.pcolormesh(shares, cmap="Blues", vmin=0, vmax=1, edgecolors="#e3e7ec", linewidth=0.5)
    columns = labels if predicted_labels is None else predicted_labels
    _label_cells(axes, labels, columns, *titles)
    for (row, column), count in np.ndenumerate(grid):
        if count:
            _print_in_cell(axes, row, column, str(count), shares[row, column] > 0.55, 9)
    return figure


def _label_cells(
    axes: Axes, rows: Sequence[str], columns: Sequence[str], row_title: str, column_title: str
) -> None:
    for axis, labels in ((axes.yaxis, rows), (axes.xaxis, columns)):
        every = -(-len(labels) // 26) or 1
        shown = [
            shortened(_NOT_XML.sub(" ", str(label)), LONGEST_TICK) for label in labels[::every]
        ]
        axis.set_ticks(np.arange(len(labels))[::every] + 0.5, shown)
        if axis is axes.xaxis and sum(map(len, shown)) > 24 and max(map(len, shown)) > 3:
            for tick in axis.get_ticklabels():
                tick.set(rotation=45, horizontalalignment="right", rotation_mode="anchor")
    axes.set(xlabel=column_title, ylabel=row_title)
    axes.invert_yaxis()
    axes.tick_params(length=0, labelsize=8)
    axes.spines[:].set_visible(False)


def _print_in_cell(axes: Axes, row: int, column: int, text: str, dark: bool, size: int) -> None:
    colour = "white" if dark else "black"
    axes.text(
        column + 0.5, row + 0.5, text, ha="center", va="center", color=colour, size=size
    ).set_in_layout(False)


def _shown(cell: object) -> str:
    if isinstance(cell, float | np.floating):
        return f"{cell:.4g}" if np.isfinite(cell) else "-"
    return "-" if cell is None else str(cell)


def _svg(figure: Figure) -> bytes:
    """Text is left for the browser to draw, which has fonts for every script."""
    all_axes = [axis for axes in figure.axes for axis in (axes.xaxis, axes.yaxis)]
    # Asking for the ticks makes them. Logarithmic axes write their own as mathematics.
    ticks = {axis: axis.get_ticklabels(which="both") for axis in all_axes}
    powers = {tick for axis, own in ticks.items() if axis.get_scale() != "linear" for tick in own}
    for text in figure.findobj(Text):
        text.set_parse_math(text in powers)
    drawn = io.StringIO()
    # A fixed salt and no date make equal figures equal bytes.
    style: Any = {"svg.fonttype": "none", "svg.hashsalt": "report"}
    with matplotlib.rc_context(style), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from|Matplotlib currently does not")
        figure.savefig(drawn, format="svg", dpi=150, metadata={"Date": None})
    return _NOT_XML.sub(" ", drawn.getvalue()).encode()
