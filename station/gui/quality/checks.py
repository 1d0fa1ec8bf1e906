"""Stops, the motors that they put in doubt, and the reference motors."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLineEdit

from config.wording import grouped, local_minute
from station.gui.bench import Bench
from station.gui.file_dialog import ask_path
from station.gui.label_box import label_box
from station.gui.quality.results_table import ResultsTable
from station.gui.step import Step
from station.gui.theme import COLOURS
from station.gui.widgets import Table, button, card, coloured, label, row
from station.gui.words import described, fault_name
from station.quality.references import ReferenceMotor, schedule, set_reference
from station.quality.stops import Stop, all_stops, lift_stops
from station.quality.tables import export_table
from station.records.history import Search, numbers_found


class ChecksScreen(Step):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.purpose = self.tr("To check a reference motor, scan and test it like any other.")
        self._stops: list[Stop] = []
        self._motors: list[ReferenceMotor] = []
        self.stops = Table([self.tr("Time"), self.tr("State"), self.tr("Cause")])
        self.stops.setWordWrap(True)
        self.stops.verticalHeader().setDefaultSectionSize(46)
        self.stops.horizontalHeader().setMinimumSectionSize(90)
        self.stops.itemSelectionChanged.connect(self._list_doubted)
        self.lift_button = button(self.tr("Lift the stop…"), self._lift, "primary")
        self.motors = Table([self.tr("Serial"), self.tr("Known as"), self.tr("Checked")], wide=0)
        self.serial = QLineEdit(placeholderText=self.tr("Serial"))
        self.known_as = label_box()
        self.known_as.setAccessibleName(self.tr("Known as"))
        self.add_button = button(self.tr("Add…"), self._add)
        self.add_button.setEnabled(False)
        self.serial.textChanged.connect(lambda text: self.add_button.setEnabled(bool(text.strip())))
        self.retire_button = button(self.tr("Retire…"), self._retire)
        self._rule, self._schedule, self._doubt = (label(style="caption") for _ in range(3))
        self.doubted = ResultsTable(bench.database)
        self.export_button = button(self.tr("Export…"), self._export)
        stops = card(self._rule, (self.stops, 1), row(None, self.lift_button))
        editing = row(self.serial, self.known_as, self.add_button, self.retire_button, spacing=6)
        references = card(self._schedule, (self.motors, 1), editing)
        doubted = card(row(self._doubt, None, self.export_button), (self.doubted, 1))
        self.lay_out((row((stops, 1), (references, 1), spacing=8), 1), (doubted, 1))

    def refresh(self) -> None:
        database, recipe = self.bench.database, self.bench.recipe
        source, rules = self.bench.station.rig.source, recipe.stops
        after = self.tr("Stops: after {count} failures in a row")
        every = self.tr("Reference motors: due every {hours:g} hours")
        self._rule.setText(
            after.format(count=rules.failures_in_a_row)
            if rules.failures_in_a_row
            else self.tr("Stops: the recipe sets none for a run of failures")
        )
        self._schedule.setText(
            every.format(hours=rules.reference_hours)
            if rules.reference_hours
            else self.tr("Reference motors: the recipe sets no schedule")
        )

        def read() -> tuple[list[Stop], list[ReferenceMotor]]:
            self.bench.station.lockouts.refresh()
            with database.reading() as connection:
                return all_stops(connection, source)[::-1], schedule(connection, recipe, source)

        self.read(read, lambda found: self._show(*found))

    def _show(self, stops: list[Stop], motors: list[ReferenceMotor]) -> None:
        self._stops, self._motors = stops, motors
        self.stops.clearSelection()
        self.stops.show_rows(
            [
                (
                    local_minute(stop.at),
                    self.tr("Lifted")
                    if stop.lifted
                    else coloured(self.tr("IN FORCE"), COLOURS["bad"]),
                    described(stop.cause).what,
                )
                for stop in stops
            ]
        )
        self.stops.selectRow(0)
        self._list_doubted()
        self.lift_button.setEnabled(not all(stop.lifted for stop in stops))
        self.motors.show_rows(
            [(motor.serial, fault_name(motor.label), self._checked(motor)) for motor in motors]
        )
        self.motors.selectRow(0)
        self.retire_button.setEnabled(bool(motors))

    def _checked(self, motor: ReferenceMotor) -> object:
        if motor.due:
            return coloured(self.tr("DUE"), COLOURS["bad"])
        return local_minute(motor.checked_at) if motor.checked_at else self.tr("Never")

    @property
    def _in_doubt(self) -> Search | None:
        place = self.stops.currentRow()
        return self._stops[place].passes_in_doubt if 0 <= place < len(self._stops) else None

    def _list_doubted(self) -> None:
        search, database = self._in_doubt, self.bench.database
        self.export_button.setEnabled(search is not None)
        text = self.tr("Passed between the last good reference check and a failed one: {count}")

        def show(numbers: list[int]) -> None:
            self.doubted.show_tests(numbers)
            self._doubt.setText(text.format(count=grouped(len(numbers))))

        self.read(lambda: numbers_found(database, search) if search else [], show)

    def _export(self) -> None:
        def write(search: Search, paths: list[Path]) -> None:
            note = self.tr("Wrote {file}.").format(file=paths[0])
            work = partial(export_table, self.bench.database, search, paths[0])
            self.run(lambda _: work(), lambda _: self.status.show_note(note))

        if search := self._in_doubt:
            ask_path(self, self.tr("Export"), partial(write, search), save_as="in-doubt.xlsx")

    def _lift(self) -> None:
        text = self.tr("Production may go on. After a failed check, the references are due first.")
        source = self.bench.station.rig.source
        self.ask_and_change(
            self.tr("Lift"), text, lambda session, why: lift_stops(session, source, why)
        )

    def _add(self) -> None:
        scan, known_as = self.serial.text(), self.known_as.currentText()
        text = self.tr("From now on {serial} only checks the station, and is never passed on.")
        named = f"{scan} ({fault_name(known_as)})"
        self._set(self.tr("Add"), text.format(serial=named), scan, known_as)

    def _retire(self) -> None:
        if 0 <= (place := self.motors.currentRow()) < len(self._motors):
            text = self.tr("{serial} will no longer check the station.")
            serial = self._motors[place].serial
            self._set(self.tr("Retire"), text.format(serial=serial), serial, None)

    def _set(self, title: str, text: str, scan: str, known_as: str | None) -> None:
        recipe = self.bench.recipe

        def done(_: None) -> None:
            self.serial.clear()
            self.refresh()

        self.ask_and_change(
            title,
            text,
            lambda session, why: set_reference(session, recipe, scan, known_as, why),
            done,
        )
