"""What a signed-in engineer sees: the steps in their order."""

from config.recipe import recipe_files
from station.gui.admin.audit import AuditStep
from station.gui.admin.collect import CollectStep
from station.gui.admin.label import LabelStep
from station.gui.admin.motor_type import MotorTypeStep
from station.gui.admin.release import ReleaseStep
from station.gui.admin.settings import SettingsStep
from station.gui.admin.train import TrainStep
from station.gui.admin.try_first import TryStep
from station.gui.admin.understand import UnderstandStep
from station.gui.admin.users import UsersStep
from station.gui.sign_in import Gatekeeper
from station.gui.step import Step
from station.gui.step_menu import StepMenu
from station.gui.tester import Tester
from station.gui.widgets import button, label


class Desk(StepMenu):
    def __init__(self, tester: Tester, gatekeeper: Gatekeeper) -> None:
        super().__init__(tester, gatekeeper, recipe_files)
        self.who = label(style="muted")
        titles: dict[type[Step], str] = {
            MotorTypeStep: self.tr("Motor type"),
            CollectStep: self.tr("Collect"),
            LabelStep: self.tr("Label"),
            TrainStep: self.tr("Train"),
            UnderstandStep: self.tr("Understand"),
            TryStep: self.tr("Try it first"),
            ReleaseStep: self.tr("Release"),
            AuditStep: self.tr("Audit"),
            UsersStep: self.tr("Users"),
            SettingsStep: self.tr("Settings"),
        }
        sign_out = button(self.tr("Sign out"), gatekeeper.sign_out)
        self.lay_out(titles, 200, self.who, sign_out, numbered=7)

    def build(self, kind: type[Step]) -> Step:
        if kind is CollectStep:
            return CollectStep(self.bench, self._to_production)
        return super().build(kind)

    def _to_production(self) -> None:
        step = self.step(LabelStep)
        step.show_view("production")
        self.go_to(step)
