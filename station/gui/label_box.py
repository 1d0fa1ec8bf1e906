"""The choice of what a motor is known to be."""

from PySide6.QtWidgets import QComboBox

from drivers.simulator.motors import PAPER_LABELS


def label_box() -> QComboBox:
    """The first paper's faults to choose from, or any word of the engineer's own."""
    box = QComboBox(editable=True)
    box.addItems(PAPER_LABELS)
    box.setMinimumWidth(170)
    return box
