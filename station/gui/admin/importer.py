"""Choosing files to import, with a look at how the first one is understood."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit, QWidget

from config.languages import Language
from config.reasons import Reason, StationError, error
from config.recipe import Recipe
from config.recording import Example, Recording
from drivers.formats import read_channels
from drivers.labels import Labels
from drivers.sources import list_source
from models.resampling import outline
from models.screening import screen
from station.admin.labelling import import_examples
from station.gui.admin.numbers import with_point
from station.gui.file_dialog import ask_path
from station.gui.label_box import label_box
from station.gui.plots import Plot
from station.gui.step import Step
from station.gui.theme import COLOURS
from station.gui.widgets import button, column, label, row


@dataclass(frozen=True)
class Preview:
    examples: list[Example]
    channels: list[str]
    recording: Recording | None
    problems: tuple[Reason, ...]


def _number(text: str, field: str, language: Language) -> float | None:
    try:
        return float(with_point(text, field, language)) if text.strip() else None
    except ValueError:
        raise error("not_a_setting_number", value=text) from None


def _preview(
    paths: list[Path], recipe: Recipe, language: Language, channel: str, rate: str, scale: str
) -> Preview:
    rate_hz, factor = _number(rate, "rate_hz", language), _number(scale, "scale", language)
    examples = list_source(paths, recipe, channel=channel or None, rate_hz=rate_hz, scale=factor)
    channels, recording = [], None
    try:
        channels = [each.full_name for each in read_channels(Path(examples[0].name))]
        recording = examples[0].load()
        problems = screen(recording, recipe.signal, recipe.power).errors
    except StationError as failure:
        problems = failure.reasons
    return Preview(examples, channels, recording, problems)


class Importer(QWidget):
    def __init__(self, step: Step) -> None:
        super().__init__()
        self._step, self._bench = step, step.bench
        self._paths: list[Path] = []
        self._examples: list[Example] = []
        self.channel, self.label = QComboBox(), label_box()
        self.channel.setMinimumWidth(130)
        self.label.setCurrentText("")
        self.rate, self.scale = (
            QLineEdit(placeholderText=self.tr("as in the file")) for _ in range(2)
        )
        self.summary = label(
            self.tr(
                "Choose recordings, a label sheet, or a folder with a subfolder for each label."
            ),
            "muted",
            wrap=True,
        )
        self.import_button = button(self.tr("Import"), self._import, "primary")
        self.import_button.setEnabled(False)
        self.plot = Plot()
        self.plot.setMinimumHeight(60)
        self.plot.item.hide()  # bare axes would only puzzle
        self.curve = self.plot.item.plot(pen=COLOURS["accent"])
        self.channel.activated.connect(self._look)
        for field in (self.rate, self.scale):
            field.editingFinished.connect(self._look)
        files = button(self.tr("Files…"), lambda: self._ask(QFileDialog.FileMode.ExistingFiles))
        folder = button(self.tr("Folder…"), lambda: self._ask(QFileDialog.FileMode.Directory))
        reading = row(
            label(self.tr("Channel")), self.channel,
            label(self.tr("Rate (Hz)")), self.rate,
            label(self.tr("Scale")), self.scale,
        )  # fmt: skip
        last = row(
            label(self.tr("Label for files with none")), self.label, None, self.import_button
        )
        self.setLayout(
            column(row(files, folder, (self.summary, 1)), reading, (self.plot, 1), last, spacing=6)
        )

    def choose(self, paths: list[Path]) -> None:
        self._paths = paths
        self.channel.clear()
        self._look()

    def _ask(self, mode: QFileDialog.FileMode) -> None:
        ask_path(self, self.tr("Import recordings"), self.choose, mode)

    def _look(self) -> None:
        if self._paths:
            self.import_button.setEnabled(False)
            options = (self.channel.currentData() or "", self.rate.text(), self.scale.text())
            self._step.read(
                partial(_preview, self._paths, self._bench.recipe, self._bench.language, *options),
                self._show,
            )

    def _show(self, preview: Preview) -> None:
        self._examples, recording = preview.examples, preview.recording
        if not self.channel.count():
            self.channel.addItem(self.tr("as in the file"))
            for name in preview.channels:
                self.channel.addItem(name, name)
        summary = self.tr(
            "Files: {count}. With a label: {labelled}. With a motor id: {named}."
        ).format(
            count=len(self._examples),
            labelled=sum(bool(example.label) for example in self._examples),
            named=sum(bool(example.motor) for example in self._examples),
        )
        self.plot.item.setVisible(recording is not None)
        if recording:
            samples = np.nan_to_num(recording.samples, posinf=0, neginf=0)
            self.curve.setData(*outline(np.arange(len(samples)) / recording.rate_hz, samples))
            summary += " " + self.tr(
                "The first: {seconds:.3g} s at {rate:g} Hz, peak {peak:.3g} {unit}."
            ).format(
                seconds=recording.seconds,
                rate=recording.rate_hz,
                peak=samples.max(initial=0),
                unit=self._bench.recipe.signal.unit,
            )
        self.summary.setText(summary)
        self._step.status.show_reasons(preview.problems)
        self.import_button.setEnabled(not preview.problems)

    def _import(self) -> None:
        otherwise = Labels(self._bench.recipe.files.good_labels).normalised(
            self.label.currentText()
        )
        self.bring_in([replace(each, label=each.label or otherwise) for each in self._examples])

    def bring_in(self, examples: list[Example]) -> None:
        recipe = self._bench.recipe

        def done(counts: tuple[int, int]) -> None:
            self._step.refresh()
            note = self.tr("Imported {new} recordings; {known} were there already.")
            self._step.status.show_note(note.format(new=counts[0], known=counts[1]))

        self._step.change(
            lambda session, progress: import_examples(session, recipe, examples, progress), done
        )
