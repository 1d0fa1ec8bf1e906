"""Browsing, hearing and labelling recordings."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QComboBox, QLineEdit

from config.reasons import reason
from config.recipe import Recipe
from station.admin import labelling
from station.admin.accounts import Session
from station.admin.library import Library, View
from station.admin.looking import Look, as_sound, good_band, look_at
from station.gui.admin.overlay import PENS, Overlay
from station.gui.bench import Bench
from station.gui.label_box import label_box
from station.gui.lazy_table import LazyTable
from station.gui.sound import play
from station.gui.step import Step
from station.gui.widgets import button, column, frame, label, row
from station.gui.words import fault_name, in_words, verdict_word

SETTLE_MS = 120  # of typing or arrow keys, before anything is looked up


class LabelStep(Step):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.purpose = self.tr("Only your labels train a model; the station's verdicts never do.")
        self.view = QComboBox()
        views: dict[View, str] = {
            "all": self.tr("All recordings"),
            "review": self.tr("Review queue"),
            "unlabelled": self.tr("Unlabelled"),
            "labelled": self.tr("Labelled"),
            "production": self.tr("From production"),
            "excluded": self.tr("Excluded"),
        }
        for view, name in views.items():
            self.view.addItem(name, view)
        self.search = QLineEdit(placeholderText=self.tr("Find a serial, lot, label or fault"))
        self._count = label(style="muted")
        self.table = LazyTable(
            {
                self.tr("Date"): 105,
                self.tr("Serial"): 190,
                self.tr("Station said"): 180,
                self.tr("Label"): 0,
            }
        )
        self.table.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # serials differ at their ends
        self.overlay, self.details, self.label = Overlay(), label(wrap=True), label_box()
        self.details.setFixedHeight(66)
        self.label_button = button(self.tr("Label selected"), self._label, "primary")
        self.exclude_button = button(self.tr("Exclude"), self._exclude)
        self.undo_button = button(self.tr("Undo"), self._undo)
        self.listen_button = button(self.tr("Listen"), self._listen)
        actions = row(
            self.label,
            self.label_button,
            self.exclude_button,
            self.undo_button,
            None,
            self.listen_button,
        )
        listing = column(row(self.view, (self.search, 1), self._count), self.table, actions)
        self.lay_out(
            (row((listing, 11), (frame(column((self.overlay, 1), self.details, margin=8)), 8)), 1)
        )
        self.view.currentIndexChanged.connect(self._list)
        self._after_a_pause(self.search.textChanged, self._list)
        self._after_a_pause(self.table.selectionModel().selectionChanged, self._look)

    def refresh(self) -> None:
        self._list()
        self.read(
            partial(good_band, self.bench.library, self.bench.recipe.signal), self.overlay.show_band
        )

    def show_view(self, view: View) -> None:
        self.view.setCurrentIndex(self.view.findData(view))

    def _after_a_pause(self, signal: Any, action: Callable[[], None]) -> None:
        timer = QTimer(self, singleShot=True, interval=SETTLE_MS)
        timer.timeout.connect(action)
        signal.connect(lambda *_: timer.start())

    def _list(self) -> None:
        library = self.bench.library
        self.read(
            partial(library.ids, self.view.currentData(), self.search.text().strip()),
            partial(self._show_list, library),
        )

    def _show_list(self, library: Library, ids: list[str]) -> None:
        self.table.show_keys(ids, partial(self._rows, library))
        self._count.setText(str(len(ids)))
        self.overlay.show_looks([], [])
        self.details.setText(
            self.tr("Select rows to lay them over each other. Shift, Ctrl and Ctrl+A select many.")
            if ids
            else self.tr("There is nothing here. Collect recordings first, or choose another list.")
        )

    def _rows(self, library: Library, ids: Sequence[str]) -> list[tuple[str, ...]]:
        rows: list[tuple[str, ...]] = []
        for item in library.items(ids):
            start, judgement = item.result.start, item.result.judgement
            said = (
                fault_name(judgement.fault) if judgement.fault else verdict_word(judgement.verdict)
            )
            rows.append(
                (f"{start.started_at.astimezone():%Y-%m-%d}", start.serial, said, self._given(item))
            )
        return rows

    def _given(self, state: Any) -> str:
        return self.tr("(excluded)") if state.excluded else state.label or "-"

    def _look(self) -> None:
        library, signal = self.bench.library, self.bench.recipe.signal
        if not (ids := self.table.selected_keys()[: len(PENS)]):
            return

        def work() -> tuple[list[Look], list[str], str]:
            history = [
                f"{each.at.astimezone():%Y-%m-%d} {each.engineer}: {self._given(each)}"
                for each in labelling.label_history(library.database, ids[0])[-3:]
            ]
            results = [item.result for item in library.items(ids)]
            reasons = in_words(results[0].judgement.reasons[:2])
            looks = [look_at(library.recording(id), signal) for id in ids]
            serials = [result.start.serial for result in results]
            return looks, serials, f"{reasons}\n{'; '.join(history)}".strip()

        def show(found: tuple[list[Look], list[str], str]) -> None:
            self.overlay.show_looks(found[0], found[1])
            self.details.setText(found[2])

        self.read(work, show)

    def _label(self) -> None:
        self._change_selected(partial(labelling.set_label, label=self.label.currentText()))

    def _exclude(self) -> None:
        self._change_selected(labelling.exclude)

    def _change_selected(self, service: Callable[[Session, Recipe, Sequence[str]], None]) -> None:
        recipe = self.bench.recipe
        if ids := self.table.selected_keys():
            self.change(
                lambda session, _: service(session, recipe, ids), lambda _: self._changed(len(ids))
            )
        else:
            self.status.show_reasons([reason("nothing_chosen")])

    def _undo(self) -> None:
        recipe = self.bench.recipe
        self.change(lambda session, _: labelling.undo(session, recipe), self._changed)

    def _changed(self, count: int) -> None:
        self.table.reload()  # the rows stay put, so that a slip is easy to see and to undo
        self._look()
        self.status.show_note(self.tr("Recordings changed: {count}.").format(count=count))

    def _listen(self) -> None:
        library, signal, path = (
            self.bench.library,
            self.bench.recipe.signal,
            self.bench.home / "listen.wav",
        )
        if not (ids := self.table.selected_keys()):
            self.status.show_reasons([reason("nothing_chosen")])
            return

        def work() -> None:
            path.write_bytes(as_sound(library.recording(ids[0]), signal))
            play(path)

        self.read(work, lambda _: None)
