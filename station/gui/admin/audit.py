"""Reading the audit log."""

from functools import partial

from config.wording import local_minute
from station.admin.audit import Entry, entries, in_brief
from station.gui.bench import Bench
from station.gui.lazy_table import LazyTable
from station.gui.step import Step
from station.gui.widgets import label


class AuditStep(Step):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.purpose = self.tr("Every change to this station. Entries cannot be edited or removed.")
        self.table = LazyTable(
            {
                self.tr("When"): 150,
                self.tr("Who"): 100,
                self.tr("What"): 190,
                self.tr("From"): 220,
                self.tr("To"): 240,
                self.tr("Why"): 0,
            }
        )
        self._whole = label(self.tr("Select an entry to read all of it."), "muted", wrap=True)
        self._whole.setMaximumHeight(110)
        self.lay_out((self.table, 1), self._whole)
        self.table.selectionModel().selectionChanged.connect(self._show_whole)

    def refresh(self) -> None:
        self.read(
            partial(entries, self.bench.database),
            lambda found: self.table.show_keys(
                found, lambda page: [self._cells(each) for each in page]
            ),
        )

    def _cells(self, entry: Entry) -> tuple[str, ...]:
        when, what = local_minute(entry.at), f"{entry.topic}: {entry.subject}"
        return (
            when,
            entry.engineer,
            what,
            in_brief(entry.before),
            in_brief(entry.after),
            entry.reason,
        )

    def _show_whole(self) -> None:
        for entry in self.table.selected_keys()[:1]:
            *_, before, after, why = self._cells(entry)
            self._whole.setText(f"{before or '-'}  →  {after or '-'}\n{why}")
