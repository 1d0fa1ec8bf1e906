"""A gauge R&R study, guided from its plan through each run to the analysis."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QProgressBar, QSpinBox, QStackedWidget, QWidget

from config.preferences import load_preferences
from config.reasons import Reason, reason
from station.gui.bench import Bench
from station.gui.quality.gauge_report import GaugeReport
from station.gui.step import Step
from station.gui.widgets import button, card, column, frame, label, row, shortcut
from station.quality.anova import GaugeAnalysis
from station.quality.gauge import MOST_TRIALS, Study, begin_study, find_study
from station.records.entries import Purpose, Result


class GaugeScreen(Step):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.purpose = self.tr(
            "How much of a measurement's spread comes from the station and its operators. "
            "These runs stay out of yield and training."
        )
        self.study: Study | None = None
        self.report, self.stages = GaugeReport(), QStackedWidget()
        for stage in (self._plan(), self._guide(), self.report):
            self.stages.addWidget(stage)
        self.new_button = button(self.tr("Plan a new study"), lambda: self._show(None, {}))
        self.lay_out((self.stages, 1), row(None, self.new_button))
        bench.tester.started.connect(self._follow_rig)
        bench.tester.finished.connect(self._finished)
        bench.tester.refused.connect(self._refused)

    def _plan(self) -> QWidget:
        self.parts, self.operators = QPlainTextEdit(), QPlainTextEdit()
        for box in (self.parts, self.operators):
            box.setTabChangesFocus(True)
        self.trials = QSpinBox(minimum=2, maximum=MOST_TRIALS, value=3)
        self.begin_button = button(self.tr("Begin the study"), self._begin, "primary")
        parts = self.tr("Serials, one on a line. Take ten motors that span the usual spread.")
        names = self.tr("Operators, one on a line. Three are usual.")
        lists = row(
            (column(label(parts, "caption", wrap=True), (self.parts, 1)), 1),
            (column(label(names, "caption", wrap=True), (self.operators, 1)), 1),
        )
        trials = label(self.tr("Trials of each motor by each operator"))
        return card((lists, 1), row(trials, self.trials, None, self.begin_button))

    def _guide(self) -> QWidget:
        self.where, self.prompt = label(style="muted"), label(style="figure", wrap=True)
        self.done = QProgressBar(textVisible=False)
        self.done.setFixedHeight(10)
        self.start_button = button(self.tr("START  (F5)"), self._start, "start")
        self.stop_button = button(self.tr("Stop  (Esc)"), self._stop, "stop")
        for each in (self.start_button, self.stop_button):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # or a space in a stray scan would press it
        for keys in ("F5", load_preferences(self.bench.home).foot_switch):
            shortcut(keys, self.start_button, self.start_button.click)
        hint = self.tr("Take the motor out and seat it afresh for each run, and keep hands clear.")
        buttons = row((self.start_button, 2), (self.stop_button, 1))
        words = (self.where, self.prompt, label(hint, "muted", wrap=True))
        return frame(column(self.done, *words, None, buttons, None, spacing=16, margin=24))

    def refresh(self) -> None:
        database, name = self.bench.database, self.bench.recipe.name
        source = self.bench.station.rig.source

        def read() -> tuple[Study | None, dict[str, GaugeAnalysis]]:
            study = find_study(database, name, source)
            return study, study.analyses() if study and not study.remaining else {}

        self.start_button.setEnabled(False)  # until it is known which motor is next
        self.read(read, lambda found: self._show(*found))

    def _show(self, study: Study | None, analyses: dict[str, GaugeAnalysis]) -> None:
        self.study = study
        self.new_button.setVisible(study is not None)
        if study is None:
            self.stages.setCurrentIndex(0)
        elif remaining := study.remaining:
            step, done = remaining[0], study.steps - len(remaining)
            where = self.tr("Run {run} of {runs}, in trial {trial}")
            self.where.setText(where.format(run=done + 1, runs=study.steps, trial=step.trial))
            prompt = self.tr("{operator}: put {part} into nest 1, and press Start.")
            self.prompt.setText(prompt.format(operator=step.operator, part=step.part))
            self.done.setRange(0, study.steps)
            self.done.setValue(done)
            self.stages.setCurrentIndex(1)
        else:
            self.report.show_analyses(analyses, self.bench.recipe.limits)
            self.stages.setCurrentIndex(2)
        self._follow_rig()

    def _begin(self) -> None:
        bench, trials = self.bench, self.trials.value()
        scans, names = (box.toPlainText().split("\n") for box in (self.parts, self.operators))
        plan = (bench.database, bench.recipe, bench.station.rig.source, scans, names, trials)
        self.run(lambda _: begin_study(*plan), lambda _: self.refresh())

    def _start(self) -> None:
        tester, study = self.bench.tester, self.study
        self.status.show_note("")
        if study and study.motor_type != tester.station.recipe.name:
            self.status.show_reasons([reason("gauge_other_type", recipe=study.motor_type)])
        elif study:
            tester.start(study.next_order())

    def _stop(self) -> None:
        self.bench.tester.stop(reason("stopped"))

    def _follow_rig(self) -> None:
        running = self.bench.tester.job is not None
        self.start_button.setEnabled(not running)
        self.stop_button.setEnabled(running)
        if running:
            self.prompt.setText(self.tr("The motor is powered. Keep your hands clear."))

    def _finished(self, results: Sequence[Result]) -> None:
        if not self.isVisible():
            return
        for result in results:
            start, judgement = result.start, result.judgement
            if start.purpose is not Purpose.GAUGE:
                continue
            if not judgement.measurements:
                self.status.show_reasons([*judgement.reasons, reason("gauge_run_again")])
            elif result.held:
                held = reason("motor_held", serial=start.serial, recipe=start.motor_type)
                self.status.show_reasons([held, *judgement.reasons[:1]])
        self.refresh()

    def _refused(self, reasons: Sequence[Reason]) -> None:
        if self.isVisible():
            self.status.show_reasons(reasons)
