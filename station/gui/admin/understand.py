"""A candidate's report, the selectors side by side, and the papers' studies."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QStackedWidget

from config.recording import no_progress
from station.gui.admin.candidate_box import CandidateBox
from station.gui.admin.report_view import Page, ReportView, read_page
from station.gui.bench import Bench
from station.gui.step import Step
from station.gui.widgets import Table, button, label, row
from station.gui.words import percentage
from station.worker import Worker


class UnderstandStep(Step):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.purpose = self.tr(
            "How the model did on motors that it was not trained on, and what it looks at."
        )
        self._folder = bench.home / "reports"
        self.box, self.report = CandidateBox(self), ReportView()
        self.selectors = Table(
            [
                self.tr("Selector"),
                self.tr("Good rejected"),
                self.tr("Bad passed"),
                self.tr("Named rightly"),
            ]
        )
        self._views = QStackedWidget()
        self._views.addWidget(self.report)
        self._views.addWidget(self.selectors)
        self.compare_button = button(self.tr("Compare selectors"), self._compare)
        self.gvfs_button = button(self.tr("GVFS study"), partial(self._study, "gvfs"))
        self.mic_button = button(self.tr("MIC study"), partial(self._study, "mic"))
        browser = button(self.tr("Open to print"), self._open)
        choice = row(
            label(self.tr("Model")),
            self.box,
            browser,
            None,
            self.compare_button,
            self.gvfs_button,
            self.mic_button,
        )
        self.lay_out(choice, (self._views, 1))
        self.box.chosen.connect(self._show_report)

    def refresh(self) -> None:
        self.box.refresh()

    def _show_report(self) -> None:
        if (candidate := self.box.candidate) is None:
            self.report.show_text(self.tr("Train a model first; its report then appears here."))
            return
        path = self._folder / f"model-{candidate.number}-{candidate.model_checksum[:8]}.html"

        def work() -> Page:
            if not path.exists():
                self._folder.mkdir(exist_ok=True)
                partial_path = path.with_suffix(".partial")
                Worker(["model", "report", candidate.number, partial_path]).run(no_progress)
                partial_path.replace(path)
            return read_page(path)

        self._views.setCurrentWidget(self.report)
        if not self.report.page or self.report.page.path != path:
            self.report.show_text(self.tr("Drawing the report…"))
            self.read(work, self._show_page)

    def _show_page(self, page: Page) -> None:
        self.report.show_page(page)
        self._views.setCurrentWidget(self.report)

    def _open(self) -> None:
        if self.report.page:
            QDesktopServices.openUrl(QUrl.fromLocalFile(self.report.page.path))

    def _compare(self) -> None:
        self.run_apart(
            ["library", "compare", f"--recipe={self.bench.recipe.name}", "--json"], self._compared
        )

    def _compared(self, printed: list[dict[str, Any]]) -> None:
        self.selectors.show_rows(
            [
                (
                    each["selector"],
                    *(
                        percentage((each[kind] or {}).get("share"))
                        for kind in ("false_rejects", "escapes")
                    ),
                    percentage(each["named_rightly"]),
                )
                for each in printed
            ]
        )
        self._views.setCurrentWidget(self.selectors)
        self.status.show_note(
            self.tr("To use one, choose it under Motor type, Training, and train again.")
        )

    def _study(self, paper: str) -> None:
        name = self.bench.recipe.name
        out = self._folder / f"study-{paper}-{name}"
        self.run_apart(
            ["library", "study", paper, f"--recipe={name}", f"--out={out}", "--json"],
            lambda printed: self.read(
                partial(read_page, Path(printed[-1]["report"])), self._show_page
            ),
        )
