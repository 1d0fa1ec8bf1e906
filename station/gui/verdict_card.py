"""One nest's state in word, symbol and colour, with why and what to do next."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from config.reasons import Reason, Verdict
from station.gui.theme import COLOURS, VERDICT_COLOURS
from station.gui.words import described, fault_name, verdict_word
from station.records.entries import Purpose, Result, Source

# Strokes in a unit square. Drawn, since a factory PC's fonts may lack the characters.
SYMBOLS: dict[Verdict, list[list[tuple[float, float]]]] = {
    Verdict.PASS: [[(0.27, 0.52), (0.44, 0.68), (0.74, 0.34)]],
    Verdict.FAIL: [[(0.32, 0.32), (0.68, 0.68)], [(0.68, 0.32), (0.32, 0.68)]],
    Verdict.ERROR: [[(0.5, 0.26), (0.5, 0.56)], [(0.5, 0.73), (0.5, 0.74)]],
    Verdict.ABORTED: [[(0.3, 0.5), (0.7, 0.5)]],
    Verdict.RECORDED: [[(0.5, 0.26), (0.5, 0.7)], [(0.33, 0.54), (0.5, 0.72), (0.67, 0.54)]],
}
MOST_REASONS = 3
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop


class VerdictCard(QWidget):
    """Painted rather than built of labels, so that any text shrinks to fit and none is cut off."""

    def __init__(self, nest_name: str, compact: bool) -> None:
        super().__init__()
        self.verdict: Verdict | None = None
        self.result: Result | None = None  # while it is shown
        self.word = self.subject = self.headline = ""
        self.details: list[str] = []
        self.nest_name, self._compact = nest_name, compact
        self._colours = (COLOURS["card"], COLOURS["ink"])
        self._progress: float | None = None
        self.setFixedHeight(132 if compact else 216)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_ready(self, hint: str) -> None:
        self._show(None, self.tr("READY"), "", hint, [], (COLOURS["card"], COLOURS["muted"]))

    def show_testing(self, serial: str, motor_type: str) -> None:
        colours = (COLOURS["accent_pale"], COLOURS["accent_dark"])
        hint = self.tr("The motor is powered. Keep your hands clear.")
        subject = "  ·  ".join(self._marks(serial, motor_type))
        self._show(None, self.tr("TESTING"), subject, hint, [], colours)

    def show_progress(self, share: float) -> None:
        self._progress = min(share, 1.0)
        self.update()

    def show_refusal(self, reasons: Sequence[Reason]) -> None:
        what, advice = described(reasons[0])
        self._show(None, self.tr("NOT STARTED"), "", advice, [what], ("#fff1c9", COLOURS["ink"]))

    def show_result(self, result: Result) -> None:
        start, judgement = result.start, result.judgement
        verdict, colours = judgement.verdict, VERDICT_COLOURS[judgement.verdict]
        sentences = [described(each) for each in judgement.reasons]
        details = [what for what, _ in sentences[: 2 if self._compact else MOST_REASONS]]
        headline = next((advice for _, advice in sentences if advice), "")
        word = verdict_word(verdict)
        if start.purpose is Purpose.REFERENCE and result.judged_as_known is not None:
            headline = self.tr("As expected. Put the reference motor back in its place.")
            colours = VERDICT_COLOURS[Verdict.RECORDED]
            if not result.judged_as_known:
                headline = self.tr("The reference motor was misjudged. Call an engineer.")
                colours = VERDICT_COLOURS[Verdict.ERROR]
        elif result.held and verdict in (Verdict.PASS, Verdict.RECORDED):
            details = [self.tr("This attempt found no fault, but an earlier one did.")]
            headline = self.tr("Put the motor aside. Only an engineer can clear it.")
            word, verdict, colours = self.tr("HELD"), Verdict.FAIL, VERDICT_COLOURS[Verdict.FAIL]
        elif verdict is Verdict.FAIL:
            headline = self.tr("{fault}. Put the motor in the reject bin.").format(
                fault=fault_name(judgement.fault or "unknown")
            )
        elif result.clears_motor:
            headline = self.tr("Send the motor on, and load the next.")
        elif verdict in (Verdict.PASS, Verdict.RECORDED):
            headline = self.tr("This test does not clear the motor.")
            colours = VERDICT_COLOURS[Verdict.RECORDED]
        marks = self._marks(start.serial, start.motor_type)
        if start.source is not Source.MEASURED:
            marks.append(self.tr("simulated"))
        if start.purpose is Purpose.REFERENCE:
            marks.append(self.tr("reference"))
        elif result.held and verdict is not Verdict.FAIL:
            marks.append(self.tr("held"))
        if start.attempt > 1 and start.purpose is Purpose.PRODUCTION:
            marks.append(self.tr("attempt {number}").format(number=start.attempt))
        self._show(verdict, word, "  ·  ".join(marks), headline, details, colours)
        self.result = result

    def _marks(self, serial: str, motor_type: str) -> list[str]:
        """A small card leaves out the type, which all nests share."""
        return [serial] if self._compact else [serial, motor_type]

    def _show(
        self,
        verdict: Verdict | None,
        word: str,
        subject: str,
        headline: str,
        details: list[str],
        colours: tuple[str, str],
    ) -> None:
        self.verdict, self.word, self.headline, self.details = verdict, word, headline, details
        self.subject, self.result = subject, None
        self._colours, self._progress = colours, None
        self.setAccessibleName(" ".join((word, self.nest_name, subject, headline, *details)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            background, ink = map(QColor, self._colours)
            whole = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.setPen(QColor(COLOURS["line"]))
            painter.setBrush(background)
            painter.drawRoundedRect(whole, 10, 10)
            margin, top_height = (10, 50) if self._compact else (20, 88)
            inner = whole.adjusted(margin + 4, margin * 0.6, -margin, -margin * 0.5)
            top = QRectF(inner.left(), inner.top(), inner.width(), top_height)
            if self.verdict:
                self._paint_symbol(painter, top, self.verdict, background, ink)
                top.setLeft(top.left() + top_height * 1.1)
            painter.setPen(ink)
            self._paint_words(painter, top, inner.adjusted(0, top_height + 2, 0, 0))
            if self._progress is not None:
                painter.fillRect(
                    QRectF(inner.left(), inner.bottom() - 12, inner.width() * self._progress, 8),
                    ink,
                )

    def _paint_symbol(
        self, painter: QPainter, top: QRectF, verdict: Verdict, background: QColor, ink: QColor
    ) -> None:
        size = top.height() * 0.9
        corner = top.topLeft() + QPointF(0, top.height() * 0.05)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        painter.drawEllipse(QRectF(corner.x(), corner.y(), size, size))
        round_ends = (Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
        painter.setPen(QPen(background, size * 0.11, *round_ends))
        for stroke in SYMBOLS[verdict]:
            painter.drawPolyline(QPolygonF([corner + QPointF(x, y) * size for x, y in stroke]))

    def _paint_words(self, painter: QPainter, top: QRectF, below: QRectF) -> None:
        middle = Qt.AlignmentFlag.AlignVCenter
        word_box = QRectF(top.left(), top.top() - 20, top.width() * 0.62, top.height() + 40)
        used = self._fit(painter, word_box, self.word, int(top.height() * 0.86), True, middle.value)
        subject_box = top.adjusted(used.width() + 16, 0, 0, 0)
        right = (Qt.AlignmentFlag.AlignRight | middle).value | Qt.TextFlag.TextWordWrap.value
        if self.nest_name:  # large, since it tells the operator which motor to reject
            nest_box = subject_box.adjusted(0, -4, 0, -subject_box.height() * 0.45)
            self._fit(painter, nest_box, self.nest_name, 22, True, right)
            subject_box.setTop(nest_box.bottom())
        self._fit(painter, subject_box, self.subject, 15 if self._compact else 22, False, right)

        wrapped = LEFT.value | Qt.TextFlag.TextWordWrap.value
        large, small = (17, 14) if self._compact else (25, 18)
        share = 0.5 if self.details else 0.8
        headline_box = QRectF(below.left(), below.top(), below.width(), below.height() * share)
        used = self._fit(painter, headline_box, self.headline, large, True, wrapped)
        details_box = below.adjusted(0, used.height() + 1, 0, 0)
        self._fit(painter, details_box, "\n".join(self.details), small, False, wrapped)

    def _fit(
        self, painter: QPainter, box: QRectF, text: str, largest: int, bold: bool, flags: int
    ) -> QRectF:
        font = QFont(self.font())
        font.setBold(bold)
        for size in range(largest, 8, -1):
            font.setPixelSize(size)
            needed = QFontMetrics(font).boundingRect(box.toRect(), flags, text)
            if needed.width() <= box.width() and needed.height() <= box.height():
                break
        painter.setFont(font)
        painter.drawText(box, flags, text)
        return QRectF(needed)
