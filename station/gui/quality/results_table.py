"""A list of stored tests, however long."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from config.catalogue import term
from config.wording import local_second
from station.gui.lazy_table import LazyTable
from station.gui.words import described, fault_name, translated, verdict_word
from station.records.database import Database
from station.records.entries import Result
from station.records.history import results_numbered


class ResultsTable(LazyTable):
    def __init__(self, database: Database) -> None:
        super().__init__(
            {
                QCoreApplication.translate("ResultsTable", "Time"): 180,
                QCoreApplication.translate("ResultsTable", "Serial"): 160,
                QCoreApplication.translate("ResultsTable", "Verdict"): 195,
                QCoreApplication.translate("ResultsTable", "Cause"): 170,
                QCoreApplication.translate("ResultsTable", "Lot"): 100,
                QCoreApplication.translate("ResultsTable", "Nest"): 60,
                QCoreApplication.translate("ResultsTable", "Attempt"): 85,
                QCoreApplication.translate("ResultsTable", "Type"): 100,
            }
        )
        self._database = database
        self.setSelectionMode(LazyTable.SelectionMode.SingleSelection)

    @property
    def chosen(self) -> Result | None:
        return next(iter(results_numbered(self._database, self.selected_keys())), None)

    def show_tests(self, numbers: Sequence[int]) -> None:
        self.show_keys(numbers, self._fetch)

    def _fetch(self, numbers: Sequence[int]) -> list[tuple[object, ...]]:
        return [self._cells(result) for result in results_numbered(self._database, numbers)]

    def _cells(self, result: Result) -> tuple[object, ...]:
        start, judgement = result.start, result.judgement
        verdict, cause = verdict_word(judgement.verdict), ""
        if result.held:
            verdict = self.tr("HELD ({verdict})").format(verdict=verdict)
        if judgement.fault:
            cause = fault_name(judgement.fault)
        elif judgement.reasons:
            cause = described(judgement.reasons[0]).what
        marks = [term("mark", mark, translated) for mark in start.marks]
        where = (start.lot, start.nest, start.attempt, ", ".join((start.motor_type, *marks)))
        return (local_second(start.started_at), start.serial, verdict, cause, *where)
