"""Editing and versioning a motor type's recipe."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QComboBox, QLineEdit

from config.reasons import StationError, error
from config.recipe import Recipe, recipe_files
from station.admin.editing import save_recipe, versions
from station.admin.live import recipe_version
from station.gui.admin.drafts import Draft
from station.gui.admin.forms import RecipeForm
from station.gui.bench import Bench
from station.gui.dialogs import reason_field
from station.gui.step import Step
from station.gui.widgets import button, column, label, row


class MotorTypeStep(Step):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.purpose = self.tr(
            "Each type has its own recipe and model. The defaults suit a small 12 V motor."
        )
        self.new_name = QLineEdit(placeholderText=self.tr("Name of a new type"))
        self.new_name.setMinimumWidth(220)
        self.add_button = button(self.tr("Add as a copy of this one"), self._add)
        self.new_name.returnPressed.connect(self.add_button.click)
        self.versions = QComboBox()
        self.versions.setMinimumWidth(380)
        self.versions.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.versions.activated.connect(self._load_version)
        self.why = reason_field()
        self.save_button = button(self.tr("Save as a new version"), self._save, "primary")
        self.discard_button = button(self.tr("Discard"), self._discard)
        self._unsaved = label(style="caption")
        self.form = RecipeForm(bench.recipe, bench.language)
        self._place = column(self.form)
        self.lay_out(
            row(label(self.tr("Version")), self.versions, None, self.new_name, self.add_button),
            (self._place, 1),
            row(self._unsaved, (self.why, 1), self.discard_button, self.save_button),
        )
        self._take_up_draft()
        bench.changed.connect(self._follow_type)
        bench.draft = lambda: self.form.recipe()

    def refresh(self) -> None:
        name = self.bench.recipe.name
        self.read(lambda: versions(self.bench.database, name), self._show_versions)

    def _follow_type(self) -> None:
        if self.bench.recipe != self._shown:
            self._build()

    def _build(self) -> None:
        old, self.form = self.form, RecipeForm(self.bench.recipe, self.bench.language)
        self.form.setCurrentIndex(old.currentIndex())
        self._place.replaceWidget(old, self.form)
        old.hide()
        old.deleteLater()
        self._take_up_draft()

    def _take_up_draft(self) -> None:
        self._shown: Recipe = self.bench.recipe
        self._draft = Draft(self.bench.home, f"recipe {self._shown.name}")
        self.form.enter(self._draft.load())
        self.form.edited.connect(self._edited)
        self._edited()

    def _edited(self) -> None:
        self._draft.keep(unsaved := self.form.unsaved())
        self._unsaved.setText(
            self.tr("Unsaved changes: {count}").format(count=len(unsaved)) * bool(unsaved)
        )
        self.discard_button.setEnabled(bool(unsaved))
        try:
            self.form.recipe()
        except StationError as mistake:
            self.status.show_reasons(mistake.reasons)
            self.save_button.setEnabled(False)
        else:
            self.status.show_note("")
            self.save_button.setEnabled(bool(unsaved))

    def _show_versions(self, found: Sequence[Any]) -> None:
        self.versions.clear()
        for number, each in reversed(list(enumerate(found, start=1))):
            about = f"{each.at.astimezone():%Y-%m-%d}, {each.engineer}: {each.reason}"
            self.versions.addItem(f"{number}  ({about})", number)

    def _load_version(self) -> None:
        """It fills the form; saving then makes it the newest."""
        name, number = self._shown.name, self.versions.currentData()
        self.read(
            lambda: recipe_version(self.bench.database, name, number),
            lambda recipe: self.form.enter(self.form.entries_of(recipe)),
        )

    def _discard(self) -> None:
        self.form.enter(self.form.entries_of(self._shown))

    def _save(self) -> None:
        self._store(self.form.recipe(), self.why.text())

    def _add(self) -> None:
        name = self.new_name.text().strip()
        if name in recipe_files(self.bench.home):
            self.status.show_reasons(error("type_name_refused", name=name).reasons)
            return
        self._store(self._shown.model_copy(update={"name": name}), f"copy of {self._shown.name}")

    def _store(self, recipe: Recipe, why: str) -> None:
        bench = self.bench
        library = replace(bench.library, motor_type=recipe.name)

        def saved(_: None) -> None:
            Draft(bench.home, f"recipe {recipe.name}").keep({})
            self.why.clear()
            self.new_name.clear()
            bench.choose(recipe.name)
            self._build()
            bench.tester.reselect()
            self.status.show_note(self.tr("Saved. It counts from the next test."))

        self.change_or_override(
            lambda session, progress, why, override: save_recipe(
                session, bench.home, library, recipe, why, override, progress
            ),
            why,
            saved,
        )
