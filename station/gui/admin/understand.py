"""A candidate's report, the selectors side by side, and the papers' studies."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QTabWidget, QWidget

from config.recording import no_progress
from station.gui.admin.candidate_box import CandidateBox
from station.gui.admin.report_view import Page, ReportView, read_page
from station.gui.bench import Bench
from station.gui.step import Step
from station.gui.widgets import Table, button, label, row
from station.gui.words import choice_name, percentage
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
        # Each outcome keeps a tab of its own, since it took minutes to make.
        self.views = QTabWidget(tabBarAutoHide=True)
        self.views.addTab(self.report, self.tr("Report"))
        self.studies = {"gvfs": ReportView(), "mic": ReportView()}
        self.compare_button = button(self.tr("Compare selectors"), self._compare)
        self.gvfs_button = button(
            self.tr("GVFS study"), lambda: self._study("gvfs", self.gvfs_button.text())
        )
        self.mic_button = button(
            self.tr("MIC study"), lambda: self._study("mic", self.mic_button.text())
        )
        self.print_button = button(self.tr("Open to print"), self._open)
        choice = row(
            label(self.tr("Model")),
            self.box,
            self.print_button,
            None,
            self.compare_button,
            self.gvfs_button,
            self.mic_button,
        )
        self.lay_out(choice, (self.views, 1))
        self.box.chosen.connect(self._show_report)
        self.box.activated.connect(lambda: self.views.setCurrentWidget(self.report))
        self.views.currentChanged.connect(self._offer_printing)

    def refresh(self) -> None:
        self.box.refresh()

    def _show_report(self) -> None:
        if (candidate := self.box.candidate) is None:
            self.report.show_text(self.tr("Train a model first; its report then appears here."))
            self._offer_printing()
            return
        number, language = candidate.number, self.bench.language
        path = self._folder / f"model-{number}-{candidate.model_checksum[:8]}-{language}.html"

        def work() -> Page:
            if not path.exists():
                Worker(["model", "report", number, path, "--language", language]).run(no_progress)
            return read_page(path)

        if not self.report.page or self.report.page.path != path:
            self.report.show_text(self.tr("Drawing the report…"))
            self._offer_printing()
            self.read(work, partial(self._show_page, self.report))

    def _show_page(self, view: ReportView, page: Page) -> None:
        view.show_page(page)
        self._offer_printing()

    def _bring_up(self, view: QWidget, title: str, motor_type: str) -> None:
        if self.views.indexOf(view) < 0:
            self.views.addTab(view, "")
        self.views.setTabText(self.views.indexOf(view), f"{title}: {motor_type}")
        self.views.setCurrentWidget(view)

    @property
    def _page(self) -> Page | None:
        view = self.views.currentWidget()
        return view.page if isinstance(view, ReportView) else None

    def _offer_printing(self) -> None:
        self.print_button.setEnabled(self._page is not None)

    def _open(self) -> None:
        if page := self._page:
            QDesktopServices.openUrl(QUrl.fromLocalFile(page.path))

    def _compare(self) -> None:
        name = self.bench.recipe.name
        self.run_apart(
            ["library", "compare", f"--recipe={name}", "--json"], partial(self._compared, name)
        )

    def _compared(self, motor_type: str, printed: list[dict[str, Any]]) -> None:
        self.selectors.show_rows(
            [
                (
                    choice_name(each["selector"]),
                    *(
                        percentage((each[kind] or {}).get("share"))
                        for kind in ("false_rejects", "escapes")
                    ),
                    percentage(each["named_rightly"]),
                )
                for each in printed
            ]
        )
        self._bring_up(self.selectors, self.tr("Selectors"), motor_type)
        self.status.show_note(
            self.tr("To use one, choose it under Motor type, Training, and train again.")
        )

    def _study(self, paper: str, title: str) -> None:
        name, view = self.bench.recipe.name, self.studies[paper]
        out = self._folder / f"study-{paper}-{name}"

        def show(page: Page) -> None:
            self._show_page(view, page)
            self._bring_up(view, title, name)

        self.run_apart(
            ["library", "study", paper, f"--recipe={name}", f"--out={out}", "--json"],
            lambda printed: self.read(partial(read_page, Path(printed[-1]["report"])), show),
        )
