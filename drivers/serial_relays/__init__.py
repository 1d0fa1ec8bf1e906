"""Relay boards on a serial port."""

from config.settings import RelaySettings
from drivers.serial_relays.board import SerialRelay
from drivers.serial_relays.numato import NumatoRelay
from drivers.serial_relays.one_way import KmtronicRelay, LcusRelay
from drivers.serial_relays.port import PortInfo, list_ports
from drivers.serial_relays.waveshare import WaveshareRelay

__all__ = ["PortInfo", "SerialRelay", "list_ports", "serial_relay"]

_BOARDS: dict[str, type[SerialRelay]] = {
    "lcus": LcusRelay,
    "numato": NumatoRelay,
    "kmtronic": KmtronicRelay,
    "waveshare": WaveshareRelay,
}


def serial_relay(settings: RelaySettings) -> SerialRelay:
    return _BOARDS[settings.kind](settings)
