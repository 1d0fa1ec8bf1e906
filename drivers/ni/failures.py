"""NI-DAQmx's errors as reasons that say what to do."""

from collections.abc import Iterator
from contextlib import contextmanager

from nidaqmx import errors

from config.reasons import StationError, error

_NI_CODES = {
    "ni_unplugged": (-88705, -88708, -88709, -88710, -201003, -50405),
    "ni_timeout": (-200284,),
    "ni_overrun": (-200279, -200361),
    "ni_capture_ended": (-200278,),
    "ni_reserved": (-50103, -200587, -201477),
    "ni_wrong_device": (-200220,),
    "ni_wrong_channel": (-200170,),
    "ni_rate_too_high": (-200081, -200332),
    "ni_setting_refused": (-200077,),
    "ni_watchdog_expired": (-200678, -200644),
    "ni_chassis_expired": (-201478,),
}
_REASONS = {number: code for code, numbers in _NI_CODES.items() for number in numbers}
_MAX_DETAIL_CHARACTERS = 400


@contextmanager
def explained(device: str) -> Iterator[None]:
    try:
        yield
    except errors.Error as cause:  # not DaqError: a missing driver or server is none
        raise _explanation(cause, device) from cause


def _explanation(cause: Exception, device: str) -> StationError:
    if isinstance(cause, errors.DaqNotFoundError | errors.DaqNotSupportedError):
        return error("ni_driver_missing")
    if isinstance(cause, errors.DaqFunctionNotSupportedError):
        return error("ni_driver_old")
    detail = " ".join(str(cause).split())[:_MAX_DETAIL_CHARACTERS]
    if isinstance(cause, errors.RpcError):
        return error("ni_server_lost", detail=detail)
    number = getattr(cause, "error_code", None)
    code = _REASONS.get(number or 0, "ni_failed")
    if code == "ni_timeout" and getattr(cause, "samps_per_chan_read", None):
        code = "ni_partial_read"
    return error(code, device=device, ni_code=number, detail=detail)
