"""What every page of the Admin tab stands on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from config.reasons import Reason, error, reason
from config.recipe import Recipe, load_recipe
from config.recording import Progress
from station.admin.accounts import Session
from station.admin.library import Library
from station.gui.background import Background
from station.gui.dialogs import Status, ask_reason
from station.gui.sign_in import Gatekeeper
from station.gui.tester import Tester
from station.gui.widgets import Part, button, column, frame, label, row
from station.gui.words import in_words, step_name
from station.records.entries import Source
from station.worker import Worker

Outcome = TypeVar("Outcome")
PROGRESS_MS = 100


class Bench(QObject):
    """What the pages share: the motor type and the model that the engineer is working on."""

    changed = Signal()

    def __init__(self, tester: Tester, gatekeeper: Gatekeeper, parent: QObject) -> None:
        super().__init__(parent)
        self.tester, self.gatekeeper, self.station = tester, gatekeeper, tester.station
        self.database, self.home = self.station.database, self.station.home
        self.recipe = self.station.recipe
        self.candidate: int | None = None
        self.draft: Callable[[], Recipe] = lambda: self.recipe  # with the form's unsaved edits

    @property
    def library(self) -> Library:
        return Library(self.database, self.recipe.name, self.station.rig.source is Source.MEASURED)

    def choose(self, motor_type: str) -> None:
        recipe = load_recipe(motor_type, self.home)
        if recipe.name != self.recipe.name:
            self.candidate = None
        self.recipe = recipe
        self.changed.emit()


class Step(QWidget):
    """A heading, a body, and one line for the progress or the outcome of its last action."""

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench, self.title, self.purpose = bench, "", ""
        self.status = Status()
        self.reader, self.jobs = Background(self), Background(self)
        self.bar = QProgressBar()
        self._doing = label(style="muted")
        self.cancel_button = button(QCoreApplication.translate("Step", "Cancel"), self.cancel)
        self._working = frame(row(self._doing, (self.bar, 1), self.cancel_button), style="")
        self._working.hide()
        self._progress = ("", 0, 0)
        self._cancelled = False
        self._worker: Worker | None = None
        self._ticker = QTimer(self, interval=PROGRESS_MS)
        self._ticker.timeout.connect(self._show_progress)
        bench.changed.connect(self._refresh_if_shown)

    @property
    def busy(self) -> bool:
        return bool(self.jobs.pending or self.reader.pending)

    def lay_out(self, *body: Part) -> None:
        top = column(
            label(self.title, "heading"), label(self.purpose, "muted", wrap=True), spacing=0
        )
        self.setLayout(column(top, *body, self._working, self.status, spacing=8))

    def refresh(self) -> None:
        """Called when the page comes into view, and when the motor type changes under it."""

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def read(self, work: Callable[[], Outcome], done: Callable[[Outcome], object]) -> None:
        self.reader.run(work, done, self.status.show_reasons)

    def run(
        self,
        work: Callable[[Progress], Outcome],
        done: Callable[[Outcome], object],
        refused: Callable[[Sequence[Reason]], object] | None = None,
    ) -> None:
        """One job at a time, with progress and Cancel."""
        if self.jobs.pending:
            self.status.show_reasons([reason("job_running")])
            return

        def ended(then: Callable[[Any], object], outcome: object) -> None:
            self._ticker.stop()
            self._working.hide()
            self._worker = None
            then(outcome)

        self.status.show_note("")
        self._cancelled, self._progress = (
            False,
            (QCoreApplication.translate("Step", "Working"), 0, 0),
        )
        self._ticker.start()
        on_refusal = partial(ended, refused or self.status.show_reasons)
        self.jobs.run(partial(work, self._note_progress), partial(ended, done), on_refusal)

    def run_apart(
        self, arguments: Sequence[object], done: Callable[[list[dict[str, Any]]], object]
    ) -> None:
        """One of the program's commands, in a process of its own."""
        worker = Worker(arguments)
        self._worker = self._worker or worker
        self.run(worker.run, done)

    def change(
        self, work: Callable[[Session, Progress], Outcome], done: Callable[[Outcome], object]
    ) -> None:
        self.bench.gatekeeper.with_session(lambda session: self.run(partial(work, session), done))

    def change_or_override(
        self,
        work: Callable[[Session, Progress, str, bool], Outcome],
        why: str,
        done: Callable[[Outcome], object],
    ) -> None:
        """Where the service objects, an administrator is offered the override."""

        def attempt(session: Session, why: str, override: bool) -> None:
            def refused(reasons: Sequence[Reason]) -> None:
                self.status.show_reasons(reasons)
                if reasons[-1].code == "override_needed" and session.role == "administrator":
                    ask_reason(
                        self,
                        QCoreApplication.translate("Step", "Override"),
                        in_words(reasons),
                        lambda more: attempt(session, f"{why}; {more}", True),
                    )

            self.run(lambda progress: work(session, progress, why, override), done, refused)

        self.bench.gatekeeper.with_session(lambda session: attempt(session, why, False))

    def cancel(self) -> None:
        self._cancelled = True
        if self._worker:
            self._worker.cancel()

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()

    def _note_progress(self, step: str, done: int, total: int) -> None:
        if self._cancelled:
            raise error("cancelled")
        self._progress = (step, done, total)

    def _show_progress(self) -> None:
        step, done, total = self._progress
        self._doing.setText(step_name(step))
        self.bar.setRange(0, total)
        self.bar.setValue(done)
        self._working.show()
