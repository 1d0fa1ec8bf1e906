"""The NI devices that are there, and what they can do."""

from contextlib import closing
from dataclasses import dataclass
from typing import Any

from nidaqmx.errors import DaqError

from config.reasons import error
from drivers.ni.connection import Connection
from drivers.ni.failures import explained

_NO_SUCH_PROPERTY = (-200197, -200452)


@dataclass(frozen=True)
class DeviceInfo:
    name: str
    product: str
    max_multi_channel_rate_hz: float | None  # None: it has no analog inputs
    ranges_v: tuple[float, ...]  # the top of each input range, ascending
    simulated: bool

    @property
    def summary(self) -> str:
        rate_hz = self.max_multi_channel_rate_hz
        parts = [self.product + " (simulated)" * self.simulated]
        parts += [f"{rate_hz / 1000:g} kS/s"] if rate_hz else []
        return ", ".join([*parts, *(f"±{top:g} V" for top in self.ranges_v)])


def list_devices(grpc_server: str | None) -> list[DeviceInfo]:
    with closing(Connection(grpc_server)) as connection, explained("NI-DAQmx"):
        return [_describe(device) for device in connection.system().devices]


def real_device(connection: Connection, name: str) -> Any:
    """The named device, unless NI MAX only simulates it: that one would invent its samples."""
    devices = {device.name.casefold(): device for device in connection.system().devices}
    if (device := devices.get(name.casefold())) is None:
        choices = ", ".join(device.name for device in devices.values())
        raise error("ni_device_absent", device=name, choices=choices or "-")
    if device.is_simulated:
        raise error("ni_device_simulated", device=name)
    return device


def input_ranges_v(device: Any) -> tuple[float, ...]:
    low_high_pairs = optional_property(device, "ai_voltage_rngs") or []
    return tuple(sorted(set(low_high_pairs[1::2])))


def optional_property(device: Any, name: str) -> Any:
    try:
        return getattr(device, name)
    except DaqError as cause:
        if cause.error_code in _NO_SUCH_PROPERTY:
            return None
        raise


def _describe(device: Any) -> DeviceInfo:
    with explained(device.name):
        return DeviceInfo(
            name=device.name,
            product=device.product_type,
            max_multi_channel_rate_hz=optional_property(device, "ai_max_multi_chan_rate") or None,
            ranges_v=input_ranges_v(device),
            simulated=device.is_simulated,
        )
