"""The numbers that a PLC program relies on. Once released, a number keeps its meaning."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

from config.reasons import Verdict
from station.records.entries import Result


class Outcome(IntEnum):
    NONE = 0
    PASS = 1  # the only one that lets a motor go on
    FAIL = 2
    HELD = 3
    ERROR = 4
    ABORTED = 5
    NOT_CLEARED = 6  # recorded with no model, or passed in a trial or as a reference motor
    REFUSED = 7


FAULTS = {
    "unknown": 1,
    "slight_noise": 2,
    "loud_noise": 3,
    "harsh_noise": 4,
    "shaft_unbalance": 5,
    "bearing_slipping": 6,
    "locked_rotor": 7,
    "short_circuit": 8,
    "weak_magnet": 9,
    "open_coil": 10,
    "shorted_turns": 11,
    "high_resistance": 12,
    "high_friction": 13,
}
OTHER_FAULT = 99

# A name that ends in an underscore stands for every reason that begins so.
REASONS = {
    100: ("plc_heartbeat_lost",),
    101: ("plc_aborted",),
    102: ("plc_request_changed",),
    103: ("plc_started_again",),
    104: ("plc_unacknowledged",),
    105: ("plc_start_held",),
    110: ("plc_type_unknown",),
    111: ("plc_no_nest", "nest_unknown"),
    112: ("plc_text_garbled",),
    113: ("scan_empty",),
    114: ("scan_", "serial_mismatch", "serial_case"),
    115: ("serial_twice",),
    116: ("lot_needed",),
    117: ("text_unusable",),
    120: ("attempts_used",),
    121: ("motor_resting",),
    200: ("station_busy",),
    201: ("may_be_powered",),
    202: ("nest_locked",),
    203: ("plc_rig_not_real",),
    204: ("rig_not_accepted",),
    205: ("model_", "recipe_", "settings_"),
    206: ("records_",),
    207: ("disk_reserve",),
    210: ("failures_in_a_row", "nest_failures_in_a_row"),
    211: ("good_reference_failed", "bad_reference_passed"),
    212: ("references_due", "references_missing"),
    300: ("no_current", "no_signal"),
    301: ("current_stopped",),
    302: ("reversed_leads",),
    303: ("supply_low", "supply_high"),
    304: ("current_before_on", "current_after_off"),
    305: ("clipped", "not_a_number", "too_short", "rate_too_slow", "samples_", "capture_ended"),
    306: ("ni_",),
    307: ("port_", "relay_", "guardian_lost"),
    400: ("stopped",),
    401: ("window_closed", "interrupted"),
    402: ("station_stalled", "unexpected_error"),
}
OTHER_REASON = 999
_NUMBERS = {code: number for number, codes in REASONS.items() for code in codes}


@dataclass(frozen=True)
class NestResult:
    outcome: Outcome = Outcome.NONE
    code: int = 0


def reason_number(code: str) -> int:
    return _NUMBERS.get(code) or _NUMBERS.get(code.partition("_")[0] + "_", OTHER_REASON)


def nest_result(result: Result, own_faults: Mapping[str, int]) -> NestResult:
    judgement = result.judgement
    if result.clears_motor:
        return NestResult(Outcome.PASS)
    if judgement.verdict is Verdict.FAIL:
        fault = judgement.fault or ""
        return NestResult(Outcome.FAIL, FAULTS.get(fault) or own_faults.get(fault, OTHER_FAULT))
    unjudged = {Verdict.ERROR: Outcome.ERROR, Verdict.ABORTED: Outcome.ABORTED}
    outcome = unjudged.get(judgement.verdict, Outcome.NOT_CLEARED)
    has_cause = judgement.verdict in unjudged and judgement.reasons
    code = reason_number(judgement.reasons[0].code) if has_cause else 0
    return NestResult(Outcome.HELD if result.held else outcome, code)
