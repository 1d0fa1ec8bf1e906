"""What a study hands over: CSV tables and one HTML page, in a folder."""

import csv
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from config.reasons import Reason
from config.whole_file import writing_to
from config.wording import as_text_cell, percent
from models.html_report import Report
from models.studies.data import StudyData

REPORT_NAME = "report.html"
METHOD_TITLES = {
    "gvfs": "GVFS",
    "fisher": "Fisher score",
    "mutual_information": "Mutual information",
    "variance": "Variance",
    "f_test": "F-test",
    "chi_square": "Chi-square",
    "ff_fc_mic": "FF-FC-MIC",
    "rfe": "RFE",
    "gbdt": "GBDT",
    "all": "All features",
}


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[object]]


@dataclass(frozen=True)
class Context:
    """What a report says about its data before any result."""

    data: StudyData
    description: str
    notes: tuple[Reason, ...]

    def open_report(self, title: str, summary: Table, caption: str) -> Report:
        page = Report(title, self.description)
        for note in self.notes:
            page.notice(str(note), "warning")
        page.heading("Summary").table(summary.header, summary.rows, caption)
        page.paragraph(
            "The random split is the paper's protocol: it trains and tests on samples of the same"
            " motors or bearings, so it also rewards recognising them. With motors held out, the"
            " test samples come from motors or bearings that nothing was fitted on, as on a line."
            " Scaling, selection and tuning see training samples only. Tables and figures carry"
            " the numbers that they have in the paper."
        )
        data, rows = self.data, []
        for number, label in enumerate(data.labels):
            own = data.classes == number
            motors = None if data.motors is None else len(np.unique(data.motors[own]))
            rows.append((label, int(own.sum()), motors))
        return page.table(("Class", "Samples", "Motors"), rows, "The data")


@dataclass(frozen=True)
class Findings:
    summary: Table  # for people
    tables: dict[str, Table]  # by file name, less its suffix
    page: Report


def as_accuracy(share: float) -> str:
    """To the papers' two places."""
    return percent(share, places=2)


def prepare_folder(folder: Path) -> None:
    """Fails before the work rather than after it."""
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()


def write_findings(findings: Findings, folder: Path) -> Path:
    """The page is removed first and written last, so the tables beside one are always its own."""
    report = folder / REPORT_NAME
    with writing_to(folder):
        report.unlink(missing_ok=True)
        for name, table in findings.tables.items():
            _write_csv(table, folder / f"{name}.csv")
        findings.page.write(report)
    return report


def _write_csv(table: Table, path: Path) -> None:
    # The byte-order mark tells Excel that the text is UTF-8.
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        csv.writer(file).writerows(map(_cell, row) for row in [table.header, *table.rows])


def _cell(value: object) -> object:
    if isinstance(value, str):
        return as_text_cell(value)
    return f"{value:.8g}" if isinstance(value, float) else value
