"""From an order to its tests: each motor's serial, purpose and attempt, or a refusal."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from sqlalchemy import Connection, func, select

from config.reasons import error
from config.recipe import Recipe
from drivers.clock import VirtualClock
from station.active_model import ActiveModel
from station.order import Order, checked_serial, checked_text, made_up_serial
from station.quality.references import reference_labels
from station.quality.retests import Resting, require_attempt_left, rest_left_s
from station.records.entries import Purpose, Source, Start, new_test_id
from station.records.motors import Motor, attempts, known_spelling, last_test_number
from station.records.schema import tests
from station.rig import Rig


@dataclass(frozen=True)
class Admission:
    station: str
    software: str
    rig: Rig
    locked_nests: Collection[int]
    recipe: Recipe
    judge: ActiveModel | None

    def starts(self, connection: Connection, order: Order) -> list[Start]:
        if not order.scans:
            raise error("scan_empty")
        if order.purpose is Purpose.GAUGE and self.judge is None:
            raise error("gauge_needs_model")
        order = replace(order, lot=checked_text(order.lot), operator=checked_text(order.operator))
        references = reference_labels(connection, self.recipe.name)
        starts: list[Start] = []
        for nest, scan in sorted(order.scans.items()):
            if nest not in self.rig.nests:
                raise error("nest_unknown", nest=nest, count=len(self.rig.nests))
            if nest in self.locked_nests:
                raise error("nest_locked", nest=nest)
            taken = [start.serial for start in starts]
            if scan.strip():
                serial = checked_serial(scan, self.recipe)
                self._require_one_spelling(connection, serial, [*taken, *references])
            else:
                serial = self._made_up(connection, order.lot, taken)
            if serial in taken:
                raise error("serial_twice", serial=serial)
            start = self._start(order, nest, serial)
            # Its scan is enough, so a reference motor can never be shipped or counted by mistake.
            if serial in references and order.purpose is not Purpose.GAUGE:
                start = replace(start, purpose=Purpose.REFERENCE, known_label=references[serial])
            starts.append(self._counted(connection, start))
        return starts

    def _start(self, order: Order, nest: int, serial: str) -> Start:
        purpose, judge = order.purpose, self.judge
        if judge is None:
            purpose = Purpose.COLLECTION
        elif purpose is Purpose.PRODUCTION and not judge.released:
            purpose = Purpose.TRIAL
        return Start(
            id=new_test_id(),
            station=self.station,
            nest=nest,
            serial=serial,
            serial_made_up=not order.scans[nest].strip(),
            motor_type=self.recipe.name,
            lot=order.lot,
            operator=order.operator,
            purpose=purpose,
            known_label=order.known_label,
            source=self.rig.source,
            rig=self.rig.description,
            recipe_digest=self.recipe.digest,
            model_checksum=judge.checksum if judge else None,
            demonstration=bool(judge and judge.model.demonstration),
            software=self.software,
            started_at=datetime.now(UTC),
        )

    def _require_one_spelling(self, connection: Connection, serial: str, known: list[str]) -> None:
        """Caps Lock swaps even a scanner's letters, and would part a motor from its past."""
        if self.recipe.serials.case_matters or serial in known:
            return
        motor = Motor(serial, self.recipe.name, self.rig.source)
        for other in filter(None, (known_spelling(connection, motor), *known)):
            if other != serial and other.lower() == serial.lower():
                raise error("serial_case", serial=serial, known=other)

    def _made_up(self, connection: Connection, lot: str | None, taken: list[str]) -> str:
        source = self.rig.source
        if self.recipe.serials.required or not lot:
            if source is not Source.MEASURED:
                return made_up_serial(source)
            if self.recipe.serials.required:
                raise error("scan_empty")
            raise error("lot_needed", recipe=self.recipe.name)
        in_lot = select(func.count()).where(tests.c.lot == lot, tests.c.source == source)
        count = connection.execute(in_lot).scalar_one()
        while True:
            count += 1
            motor = Motor(f"{lot}-{count:05d}", self.recipe.name, source)
            if motor.serial not in taken and last_test_number(connection, motor) is None:
                return motor.serial

    def _counted(self, connection: Connection, start: Start) -> Start:
        """Every powered start counts, but only one that could clear the motor is refused."""
        motor, rules = Motor.of(start), self.recipe.retests
        so_far = attempts(connection, motor)
        if start.purpose is Purpose.PRODUCTION:
            require_attempt_left(motor, so_far, rules)
            if rest_s := rest_left_s(so_far, rules):
                if not isinstance(self.rig.clock, VirtualClock):
                    raise Resting(start.serial, rest_s)
                self.rig.clock.sleep(rest_s)
        return replace(start, attempt=so_far.powered + 1)
