"""What every page of the Admin and Quality tabs stands on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from config.reasons import Reason, error, reason
from config.recording import Progress
from station.admin.accounts import Session
from station.gui.background import Background
from station.gui.bench import Bench
from station.gui.dialogs import Status, ask_reason
from station.gui.widgets import Part, button, column, frame, label, row
from station.gui.words import in_words, step_name
from station.worker import Worker

Outcome = TypeVar("Outcome")
PROGRESS_MS = 100


class Step(QWidget):
    """A heading, a body, and one line for the progress or the outcome of its last action."""

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench, self.purpose = bench, ""
        self.heading = label(style="heading")  # the menu fills it in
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
    def title(self) -> str:
        return self.heading.text()

    @property
    def busy(self) -> bool:
        return bool(self.jobs.pending or self.reader.pending)

    def lay_out(self, *body: Part) -> None:
        top = column(self.heading, label(self.purpose, "muted", wrap=True), spacing=0)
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
            if reason("job_running") in self.status.reasons:
                self.status.show_note("")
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

    def ask_and_change(
        self,
        title: str,
        text: str,
        work: Callable[[Session, str], Outcome],
        done: Callable[[Outcome], object] | None = None,
    ) -> None:
        """Takes a sign-in and then a reason. Without `done`, the page is refreshed."""

        def apply(session: Session, why: str) -> None:
            self.run(lambda _: work(session, why), done or (lambda _: self.refresh()))

        self.bench.gatekeeper.with_session(
            lambda session: ask_reason(self, title, text, partial(apply, session))
        )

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
