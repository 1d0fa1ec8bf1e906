"""A form built from the recipe's schema, so that a new setting appears in it by itself."""

from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QScrollArea,
    QTabWidget,
    QWidget,
)

from config.catalogue import term
from config.languages import Language
from config.recipe import Recipe
from config.schema import Section, validated
from models.measurements.quantities import QUANTITIES
from station.gui.admin.numbers import with_point
from station.gui.widgets import label, row
from station.gui.words import choice_name, measurement_name, translated

Entry = str | bool


def _caption(key: str) -> str:
    return term("setting", key, translated)


def _is_section(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Section)


def _settings(schema: type[Section], above: str) -> Iterator[tuple[str, Any]]:
    for name, field in schema.model_fields.items():
        if _is_section(field.annotation):
            yield from _settings(field.annotation, f"{above}{name}.")  # type: ignore[arg-type]
        else:
            yield above + name, field.annotation


def _is_number(kind: Any) -> bool:
    return kind in (int, float) or (
        get_origin(kind) is not tuple and any(map(_is_number, get_args(kind)))
    )


class RecipeForm(QTabWidget):
    edited = Signal()

    def __init__(self, recipe: Recipe, language: Language) -> None:
        super().__init__()
        self.editors: dict[str, QLineEdit | QComboBox | QCheckBox] = {}
        self._recipe, self._language = recipe, language
        self._kinds: dict[str, Any] = {}
        self._unseen: dict[int, tuple[QScrollArea, QWidget]] = {}
        for section, field in Recipe.model_fields.items():
            form = QFormLayout()
            if section == "limits":
                self._add_limits(form)
            elif _is_section(field.annotation):
                for key, kind in _settings(field.annotation, f"{section}."):  # type: ignore[arg-type]
                    form.addRow(label(_caption(key)), self._editor(key, kind))
            else:
                continue
            form.setContentsMargins(16, 12, 16, 12)
            page, area = QWidget(), QScrollArea(widgetResizable=True)
            page.setLayout(form)
            self._unseen[self.addTab(area, _caption(section))] = area, page
        self._fill_tab(0)
        self.currentChanged.connect(self._fill_tab)
        self._saved = self.entries_of(recipe)
        self.enter(self._saved)

    def entries_of(self, recipe: Recipe) -> dict[str, Entry]:
        content, entries = recipe.model_dump(mode="json"), {}
        for key in self.editors:
            value: Any = content
            for part in key.split("."):
                value = (value or {}).get(part)
            entries[key] = _as_entry(value)
        return entries

    def enter(self, entries: dict[str, Entry]) -> None:
        for key, entry in entries.items():
            editor = self.editors.get(key)
            if isinstance(editor, QCheckBox):
                editor.setChecked(bool(entry))
            elif isinstance(editor, QComboBox):
                editor.setCurrentIndex(editor.findData(entry))
            elif editor:
                editor.setText(str(entry))

    def unsaved(self) -> dict[str, Entry]:
        return {
            key: entry for key in self.editors if (entry := self._entry(key)) != self._saved[key]
        }

    def recipe(self) -> Recipe:
        """Raises for each mistake. An empty field takes its default."""
        content: dict[str, Any] = {"name": self._recipe.name}
        for key in self.editors:
            if (entry := self._entry(key)) != "":
                *above, name = key.split(".")
                table = content
                for part in above:
                    table = table.setdefault(part, {})
                table[name] = self._value(key, entry)
        return validated(Recipe, content, self._recipe.name)

    def _fill_tab(self, place: int) -> None:
        """At first sight, since styling every tab's fields at once stalls the window."""
        if place in self._unseen:
            area, page = self._unseen.pop(place)
            area.setWidget(page)

    def _add_limits(self, form: QFormLayout) -> None:
        form.addRow(
            label(
                self.tr("They hold beside the learned limits. Leave one empty for none."), "muted"
            )
        )
        for quantity in QUANTITIES[self._recipe.signal.kind]:
            low, high = (
                self._editor(f"limits.{quantity.name}.{side}", float) for side in ("low", "high")
            )
            ends = row(low, label(self.tr("to")), high, label(quantity.unit), None)
            form.addRow(label(measurement_name(quantity.name)), ends)

    def _editor(self, key: str, kind: Any) -> QWidget:
        editor: QLineEdit | QComboBox | QCheckBox
        if kind is bool:
            editor = QCheckBox()
            editor.toggled.connect(self.edited)
        elif get_origin(kind) is Literal:
            editor = QComboBox()
            for choice in get_args(kind):
                editor.addItem(choice_name(choice), choice)
            editor.currentTextChanged.connect(self.edited)
        else:
            editor = QLineEdit()
            editor.textChanged.connect(self.edited)
        editor.setFixedWidth(150 if _is_number(kind) else 320)
        self.editors[key], self._kinds[key] = editor, kind
        return editor

    def _entry(self, key: str) -> Entry:
        editor = self.editors[key]
        if isinstance(editor, QCheckBox):
            return editor.isChecked()
        return editor.currentData() if isinstance(editor, QComboBox) else editor.text().strip()

    def _value(self, key: str, entry: Entry) -> object:
        kind = self._kinds[key]
        if isinstance(entry, bool):
            return entry
        if get_origin(kind) is tuple:
            return [word.strip() for word in entry.split(",") if word.strip()]
        if _is_number(kind) and entry != self._saved[key]:
            return with_point(entry, key, self._language)
        return entry


def _as_entry(value: Any) -> Entry:
    if isinstance(value, bool):
        return value
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return (
        ""
        if value is None
        else str(value).removesuffix(".0")
        if isinstance(value, float)
        else str(value)
    )
