"""The strip that marks a simulated DAQ, and chooses what the next motor is."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFrame

from drivers.simulator.motors import SIMULATED_LOADS
from station.gui.operator_page import OperatorPage
from station.gui.widgets import label, row, shortcut
from station.gui.words import fault_name
from station.service import Station


class SimulationStrip(QFrame):
    def __init__(self, station: Station, operator: OperatorPage) -> None:
        super().__init__()
        self.setObjectName("simulation")
        self._nests, self._operator = station.rig.nests, operator
        self.next_motor = QComboBox()
        self.next_motor.addItem(self.tr("Any, by chance"))
        for load in SIMULATED_LOADS:
            self.next_motor.addItem(fault_name(load), load)
        self.next_motor.setMaxVisibleItems(len(SIMULATED_LOADS) + 1)
        self.next_motor.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.next_motor.currentIndexChanged.connect(self._choose_load)
        warning = self.tr("The current is simulated. No real motor is judged.")
        if station.settings.relay.kind != "simulated":
            warning = self.tr("The current is simulated, but the relays really switch.")
        title, choice = label(self.tr("SIMULATION"), "title"), label(self.tr("Next motor (F3)"))
        self.setLayout(
            parts := row(title, label(warning), None, choice, self.next_motor, spacing=16)
        )
        parts.setContentsMargins(16, 5, 12, 5)
        shortcut("F3", self, self.next_motor.showPopup)
        if not station.rig.simulator:
            self.hide()

    def _choose_load(self) -> None:
        load = self.next_motor.currentData()
        loads = dict.fromkeys(self._nests, load) if load else {}
        self._operator.template = replace(self._operator.template, simulate=loads)
