"""Finding tests, and what follows from them: clearing a hold, certificates and exports."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QPushButton

from config.reasons import StationError, reason
from config.recording import Recording
from config.wording import grouped, local_minute
from drivers.export import FORMATS
from station.gui.bench import Bench
from station.gui.dialogs import Status
from station.gui.file_dialog import ask_path, ending_in
from station.gui.quality.charts import number, with_unit
from station.gui.quality.results_table import ResultsTable
from station.gui.quality.search_form import SearchForm, as_options
from station.gui.step import Step
from station.gui.trace import Trace
from station.gui.widgets import button, frame, label, row
from station.gui.words import described, in_words
from station.quality.retests import clear_motor
from station.quality.standing import Standing, State, standings_of_serial
from station.quality.tables import WRITERS
from station.records.entries import Result
from station.records.history import Search, faults_seen, numbers_found, stored_recording
from station.records.motors import Motor

MOST_TESTS = 5000


class SearchScreen(Step):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.purpose = self.tr("Every test on this station, of every motor type, newest first.")
        self._search = Search()
        self.form, self.answer = SearchForm(self.refresh), Status()
        self.table, self.count = ResultsTable(bench.database), label(style="muted")
        self.table.selectionModel().selectionChanged.connect(self._choose)
        self.details, self.trace = QPlainTextEdit(readOnly=True), Trace(titled=False)
        self.trace.lay_out(bench.recipe.signal, None)
        self.clear_button = button(self.tr("Clear the motor…"), self._ask_to_clear)
        self.motor_button = button(self.tr("Motor certificate…"), partial(self._certify, "serial"))
        self.lot_button = button(self.tr("Lot certificate…"), partial(self._certify, "lot"))
        chosen = frame(row((self.details, 1), (self.trace, 1)), style="")
        chosen.setFixedHeight(120)
        actions = (self.clear_button, self.motor_button, self.lot_button, self._export_button())
        self.lay_out(
            self.form, self.answer, (self.table, 1), chosen, row(self.count, None, *actions)
        )

    def refresh(self) -> None:
        database = self.bench.database
        try:
            search = self.form.search()
        except StationError as failure:
            self._show((Search(), [], [], []))
            self.answer.show_reasons(failure.reasons)
            return

        def find() -> tuple[Search, list[int], list[Standing], list[str]]:
            standings = standings_of_serial(database, search.serial) if search.serial else []
            numbers = numbers_found(database, search, MOST_TESTS)
            return search, numbers, standings, faults_seen(database)

        self.read(find, self._show)

    def _show(self, found: tuple[Search, list[int], list[Standing], list[str]]) -> None:
        self._search, numbers, standings, faults = found
        self.form.offer_faults(faults)
        self.table.show_tests(numbers)
        self.table.selectRow(0)
        self._choose()
        count = self.tr("Tests: {count}")
        if len(numbers) == MOST_TESTS:
            count = self.tr("The newest {count}; an export has them all")
        self.count.setText(count.format(count=grouped(len(numbers))))
        # A simulated namesake must not answer for a real motor.
        own = [each for each in standings if each.motor.source is self.bench.station.rig.source]
        summaries = [each.summary for each in own]
        if self._search.serial and not own:
            self.answer.show_reasons([reason("never_tested", serial=self._search.serial)])
        elif all(each.state is State.PASSED for each in own):
            self.answer.show_note(in_words(summaries))
        else:
            self.answer.show_reasons(summaries)

    def _choose(self) -> None:
        result, database = self.table.chosen, self.bench.database
        for each in (self.clear_button, self.motor_button):
            each.setEnabled(result is not None)
        self.lot_button.setEnabled(bool(result and result.start.lot))
        self.details.clear()
        self.trace.draw(None, None)
        if result:
            start = result.start
            self.read(
                lambda: (
                    stored_recording(database, start.id),
                    standings_of_serial(database, start.serial),
                ),
                lambda read: self._describe(result, *read),
            )

    def _describe(
        self, result: Result, recording: Recording | None, standings: list[Standing]
    ) -> None:
        if result != self.table.chosen:
            return
        start = result.start
        (standing,) = (each for each in standings if each.motor == Motor.of(start))
        lines = [described(each).what for each in (standing.summary, *result.judgement.reasons)]
        cleared = self.tr("Cleared by {name} at {time}: {why}")
        lines += [
            cleared.format(name=each.engineer, time=local_minute(each.at), why=each.reason)
            for each in standing.clearances
        ]
        lines.append(self.tr("Operator: {name}").format(name=start.operator or "-"))
        if recording is None:
            lines.append(self.tr("No waveform is stored."))
        lines += [
            f"{with_unit(name)}: {number(value)}"
            for name, value in result.judgement.measurements.items()
        ]
        self.details.setPlainText("\n".join(lines))
        self.trace.draw(recording, result.judgement.origin_s)

    def _ask_to_clear(self) -> None:
        if (result := self.table.chosen) is None:
            return
        motor = Motor.of(result.start)
        text = self.tr(
            "This ends any hold on {serial} and allows it its attempts again. "
            "If its last verdict was PASS, it may then be shipped."
        ).format(serial=motor.serial)
        self.ask_and_change(
            self.tr("Clear"), text, lambda session, why: clear_motor(session, motor, why)
        )

    def _certify(self, subject: str) -> None:
        if (result := self.table.chosen) is None:
            return
        option = f"--{subject}={getattr(result.start, subject)}"

        def write(paths: list[Path]) -> None:
            command = ["certificate", option, f"--language={self.bench.language}"]
            file = ending_in(".html", paths[0])
            self.run_apart([*command, "--out", file], lambda _: self._open(file))

        ask_path(self, self.tr("Save the certificate"), write, save_as="certificate.html")

    def _open(self, path: Path) -> None:
        self.status.show_note(self.tr("Wrote {file}. Print it from the browser.").format(file=path))
        QDesktopServices.openUrl(QUrl.fromLocalFile(path))

    def _export_button(self) -> QPushButton:
        made = QPushButton(self.tr("Export"))
        made.setMenu(menu := QMenu(made))
        title = self.tr("Export the tests found")
        for suffix in WRITERS:
            ask = partial(ask_path, self, title, self.export, save_as=f"tests.{suffix}")
            menu.addAction(self.tr("Table as {format}…").format(format=suffix.upper()), ask)
        menu.addSeparator()
        for format in FORMATS:
            write, new_folder = partial(self.export, format=format), f"recordings-{format}"
            ask = partial(ask_path, self, title, write, save_as=new_folder)
            menu.addAction(self.tr("Recordings as {format}…").format(format=format.upper()), ask)
        return made

    def export(self, paths: list[Path], format: str | None = None) -> None:
        def done(printed: list[dict[str, Any]]) -> None:
            text = self.tr("Wrote {tests} tests to {file}.")
            if printed[0]["left_out"]:
                text += " " + self.tr("Left out {left_out}: cut short, or with no waveform.")
            self.status.show_note(text.format(**printed[0]))

        options = as_options(self._search) + ([f"--format={format}"] if format else [])
        self.run_apart(["export", paths[0], "--json", *options], done)
