"""Disk space, retention and backups."""

from pathlib import Path

from config.wording import grouped
from station.gui.bench import Bench
from station.gui.file_dialog import ask_path, ending_in
from station.gui.quality.charts import Figures
from station.gui.step import Step
from station.gui.widgets import button, card, label, row
from station.records.backup import backup_name
from station.records.disk import DiskUse, disk_use


class StorageScreen(Step):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.purpose = self.tr("The records are in {folder}.").format(folder=bench.home)
        self.figures = Figures(
            self.tr("Days left, at the last week's pace"),
            self.tr("Free"),
            self.tr("Reserve: no test starts below it"),
            self.tr("Records"),
        )
        kept = self.tr("Off. Every waveform is kept for good.")
        if days := bench.station.settings.storage.keep_waveforms_days:
            kept = self.tr(
                "The waveforms of plain passes go after {days} days. Their records stay, and so "
                "does every waveform that is failed, labelled or yet to reach the plant."
            ).format(days=days)
        backup = self.tr(
            "One file with the records, accounts, models, recipes and settings. Testing goes on "
            "meanwhile. To restore it, close the station and run: motor-station restore FILE"
        )
        self.backup_button = button(self.tr("Back up…"), self._ask, "primary")
        self.lay_out(
            self.figures,
            card(label(self.tr("Retention"), "caption"), label(kept, wrap=True)),
            card(
                label(self.tr("Backup"), "caption"),
                label(backup, wrap=True),
                row(self.backup_button, None),
            ),
            None,
        )

    def refresh(self) -> None:
        station = self.bench.station
        self.read(lambda: disk_use(station.database, station.settings.storage), self._show)

    def back_up(self, paths: list[Path]) -> None:
        note = self.tr("Wrote {file}.")
        self.run_apart(
            ["backup", ending_in(".zip", paths[0]), "--json"],
            lambda printed: self.status.show_note(note.format(**printed[0])),
        )

    def _ask(self) -> None:
        ask_path(self, self.tr("Save the backup"), self.back_up, save_as=backup_name())

    def _show(self, use: DiskUse) -> None:
        sizes = (use.free_mb, use.reserve_mb, use.database_mb)
        self.figures.show_values(
            "-" if use.days_left is None else grouped(use.days_left),
            *(f"{mb / 1000:.1f} GB" if mb >= 1000 else f"{mb:.0f} MB" for mb in sizes),
        )
