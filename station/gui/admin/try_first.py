"""What a candidate, or changed limits, would do to tests that are already stored."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QCheckBox, QSpinBox

from config.reasons import StationError, Verdict
from config.recording import Progress
from station.admin.accounts import Session
from station.admin.candidates import load_candidate
from station.admin.replay import Replayed, replay
from station.admin.shadow import set_shadow, shadow_record
from station.gui.admin.candidate_box import CandidateBox
from station.gui.bench import Bench
from station.gui.lazy_table import LazyTable
from station.gui.step import Step
from station.gui.widgets import button, label, row
from station.gui.words import fault_name, in_words, verdict_word


def _said(verdict: str, fault: str | None) -> str:
    return verdict_word(Verdict(verdict)) + (f": {fault_name(fault)}" if fault else "")


class TryStep(Step):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.purpose = self.tr(
            "Replay stored tests, or let a candidate judge new ones in shadow. No verdict changes."
        )
        self.box = CandidateBox(self)
        self.last = QSpinBox(minimum=1, maximum=10_000_000, value=2000, singleStep=1000)
        self.with_draft = QCheckBox(self.tr("With the unsaved limits under Motor type"))
        self.replay_button = button(self.tr("Replay"), self._replay, "primary")
        self.shadow_button = button("", self._toggle_shadow)
        self.summary = label(style="caption", wrap=True)
        self.table = LazyTable(
            {
                self.tr("Serial"): 190,
                self.tr("Your label"): 140,
                self.tr("Was"): 190,
                self.tr("Would be"): 190,
                self.tr("Why"): 0,
            }
        )
        self.lay_out(
            row(label(self.tr("Model")), self.box, None, self.shadow_button),
            row(
                label(self.tr("Latest tests")), self.last, self.with_draft, self.replay_button, None
            ),
            self.summary,
            (self.table, 1),
        )
        self.box.chosen.connect(self._chosen)

    def refresh(self) -> None:
        self.box.refresh()

    def _chosen(self) -> None:
        candidate = self.box.candidate
        shadowing = bool(candidate and candidate.state == "shadow")
        self.replay_button.setEnabled(bool(candidate))
        self.shadow_button.setEnabled(
            bool(candidate and candidate.state not in ("live", "provisional"))
        )
        self.shadow_button.setText(
            self.tr("End the shadowing") if shadowing else self.tr("Run in shadow")
        )
        self.table.show_keys([])
        self.summary.setText(
            self.tr("Press Replay to list the verdicts that would change.") * bool(candidate)
        )
        if candidate and shadowing:
            self.read(
                lambda: shadow_record(self.bench.database, candidate.model_checksum),
                self._show_shadow,
            )

    def _show_shadow(self, record: tuple[int, Sequence[Any]]) -> None:
        count, disagreed = record
        text = self.tr("In shadow, it has disagreed on {changed} of {count} tests.")
        self.summary.setText(text.format(changed=len(disagreed), count=count))
        self.table.show_keys(
            disagreed,
            lambda rows: [
                (r.serial, "", _said(r.was, r.was_fault), _said(r.verdict, r.fault), "")
                for r in rows
            ],
        )

    def _toggle_shadow(self) -> None:
        if (candidate := self.box.candidate) is None:
            return
        bench, recipe, real_daq = self.bench, self.bench.recipe, self.bench.library.real_daq

        def work(session: Session, _: Progress) -> None:
            held = (
                None
                if candidate.state == "shadow"
                else load_candidate(bench.database, candidate.number)
            )
            set_shadow(session, recipe, held, real_daq)

        self.change(work, lambda _: self.refresh())

    def _replay(self) -> None:
        library, number, last = self.bench.library, self.box.currentData(), self.last.value()
        try:
            recipe = self.bench.draft() if self.with_draft.isChecked() else self.bench.recipe
        except StationError as mistake:
            self.status.show_reasons(mistake.reasons)
            return

        def work(progress: Progress) -> tuple[int, list[Replayed]]:
            held, count, changed = load_candidate(library.database, number), 0, []
            held.require_fit_with(recipe, library.real_daq)
            for each in replay(library, (held.model, recipe), "all", last, progress):
                count += 1
                changed += [each] * each.changed
            return count, changed

        self.run(work, self._show_replay)

    def _show_replay(self, outcome: tuple[int, list[Replayed]]) -> None:
        count, changed = outcome
        text = self.tr("{changed} of {count} verdicts would change.")
        self.summary.setText(text.format(changed=len(changed), count=count))
        self.table.show_keys(
            changed,
            lambda page: [
                (
                    each.serial,
                    each.label,
                    _said(each.was, each.was_fault),
                    _said(each.now.verdict, each.now.fault),
                    in_words(each.now.reasons[:1]),
                )
                for each in page
            ],
        )
