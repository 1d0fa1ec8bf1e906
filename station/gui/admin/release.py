"""Releasing, rolling back, moving models between stations, and accepting the rig."""

from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QLineEdit

from config.reasons import error
from config.recording import Progress
from config.wording import local_minute
from station.acceptance import accept_rig, needs_acceptance
from station.active_model import model_in_file
from station.admin import releasing
from station.admin.accounts import Session
from station.admin.candidates import add_candidate, export_candidate, load_candidate
from station.admin.live import live_model
from station.gui.admin.candidate_box import CandidateBox, state_name
from station.gui.admin.recorder import Recorder
from station.gui.bench import Bench
from station.gui.dialogs import reason_field
from station.gui.file_dialog import ask_path
from station.gui.step import Step
from station.gui.widgets import Table, button, column, frame, label, row
from station.gui.words import percentage
from station.records.entries import Purpose


def _bound(rate: dict[str, Any] | None) -> str:
    bound = (rate or {}).get("bound")
    return percentage(bound) if bound is None else f"≤ {percentage(bound)}"


class ReleaseStep(Step):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.purpose = self.tr(
            "A released model judges from the next test on. Error rates are upper bounds."
        )
        self.box = CandidateBox(self)
        self.table = Table(
            [
                self.tr("Model"),
                self.tr("Name"),
                self.tr("State"),
                self.tr("Fit"),
                self.tr("Good rejected"),
                self.tr("Bad passed"),
                self.tr("Test (s)"),
                self.tr("Added"),
            ],
            wide=1,
        )
        self.name = QLineEdit(placeholderText=self.tr("Name that operators see"), maxLength=64)
        self.why = reason_field()
        self.release_button = button(self.tr("Release"), self._release, "primary")
        self.rollback_button = button(self.tr("Roll back"), self._ask_rollback)
        self._export_button = button(self.tr("Save to a file…"), self._ask_export)
        add = button(
            self.tr("Add from a file…"),
            lambda: ask_path(self, self.tr("Add a model"), self.add_file),
        )
        self.recorder = Recorder(bench, Purpose.REFERENCE, self.tr("Run known motor"), self.status)
        self.accept_button = button(self.tr("Accept the rig"), self._accept)
        hint = self.tr(
            "The live model is new to this rig. "
            "Run a known good and a known bad motor on each nest."
        )
        self.acceptance = frame(
            column(
                label(hint, "caption", wrap=True),
                row((self.recorder, 1), self.accept_button),
                margin=10,
            )
        )
        self.lay_out(
            row(
                label(self.tr("Model")),
                self.box,
                self._export_button,
                add,
                None,
                self.rollback_button,
            ),
            (self.table, 1),
            row((self.name, 2), (self.why, 3), self.release_button),
            self.acceptance,
        )
        self.acceptance.hide()
        self.box.chosen.connect(self._show_models)
        self.table.cellClicked.connect(self._choose_row)

    def refresh(self) -> None:
        library, rig = self.bench.library, self.bench.station.rig.description

        def unaccepted() -> bool:
            live = live_model(library.database, library.motor_type)
            return bool(library.real_daq and live and needs_acceptance(library.database, live, rig))

        self.box.refresh()
        self.read(unaccepted, self.acceptance.setVisible)

    def add_file(self, paths: list[Path]) -> None:
        def work(session: Session, _: Progress) -> int:
            held, origin = model_in_file(paths[0]), f"added from {paths[0].name}"
            held.require_fit_with(recipe, real_daq)
            return add_candidate(session.database, held, session.require(), origin)

        def added(number: int) -> None:
            self.bench.candidate = number
            self.refresh()

        recipe, real_daq = self.bench.recipe, self.bench.library.real_daq
        self.change(work, added)

    def save_file(self, paths: list[Path]) -> None:
        database, number = self.bench.database, self.box.currentData()
        saved = self.tr("Saved as {file}.").format(file=paths[0])
        self.run(
            lambda _: export_candidate(database, number, paths[0]),
            lambda _: self.status.show_note(saved),
        )

    def _choose_row(self, place: int) -> None:
        self.box.setCurrentIndex(place)
        self.box.activated.emit(place)

    def _show_models(self) -> None:
        candidates = self.box.candidates
        self.table.show_rows(
            [
                (
                    each.number,
                    each.name,
                    state_name(each.state),
                    (self.tr("yes") if each.summary["fit"] else self.tr("no"))
                    + self.tr(", simulated") * each.summary["simulated"],
                    *(_bound(each.summary[kind]) for kind in ("false_rejects", "escapes")),
                    each.summary["test_seconds"],
                    f"{local_minute(each.at)}, {each.engineer}",
                )
                for each in candidates
            ]
        )
        self.table.selectRow(self.box.currentIndex())
        for each in (self.release_button, self._export_button):
            each.setEnabled(bool(candidates))
        self.rollback_button.setEnabled(
            any(each.state in ("live", "provisional") for each in candidates)
        )

    def _release(self) -> None:
        library, recipe, number, name = (
            self.bench.library,
            self.bench.recipe,
            self.box.currentData(),
            self.name.text(),
        )

        def work(session: Session, progress: Progress, why: str, override: bool) -> bool:
            held = load_candidate(library.database, number)
            return releasing.release(session, library, recipe, held, name, why, override, progress)

        def released(provisional: bool) -> None:
            self.name.clear()
            self.why.clear()
            text = (
                self.tr("{name} is live, as provisional.")
                if provisional
                else self.tr("{name} is live.")
            )
            self._went_live(text.format(name=name))

        self.change_or_override(work, self.why.text(), released)

    def _ask_rollback(self) -> None:
        motor_type = self.bench.recipe.name

        def rolled_back(name: str | None) -> None:
            text = self.tr("{name} is live.") if name else self.tr("No released model is live now.")
            self._went_live(text.format(name=name))

        self.ask_and_change(
            self.tr("Roll back"),
            self.tr(
                "The model that was live before takes over from the next test. "
                "If there was none, real motors are then only recorded, and not judged."
            ),
            lambda session, why: releasing.rollback(session, motor_type, why),
            rolled_back,
        )

    def _went_live(self, note: str) -> None:
        self.bench.tester.reselect()
        self.refresh()
        self.status.show_note(note)

    def _ask_export(self) -> None:
        name = f"{self.bench.recipe.name}-{self.box.currentData()}.model"
        ask_path(self, self.tr("Save the model"), self.save_file, save_as=name)

    def _accept(self) -> None:
        motor_type, rig = self.bench.recipe.name, self.bench.station.rig

        def work(session: Session, _: Progress) -> None:
            if (live := live_model(session.database, motor_type)) is None:
                raise error("nothing_released", recipe=motor_type)
            accept_rig(session, live, rig.description, rig.nests)

        self.change(work, lambda _: self._went_live(self.tr("The rig is accepted.")))
