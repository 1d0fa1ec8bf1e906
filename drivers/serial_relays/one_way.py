"""LCUS and KMTronic boards, which acknowledge nothing and so are never waited for."""

from drivers.serial_relays.board import SerialRelay

_LCUS_STATUS_BYTES = b"CH0123456789: ONF\r\n\x00\x01"


class LcusRelay(SerialRelay):
    def _on_frame(self, relay: int, seconds: float) -> bytes:
        return _lcus_frame(relay, 1)

    def _off_frame(self, relay: int) -> bytes:
        return _lcus_frame(relay, 0)

    def _read_back(self, frame: bytes, relay: int) -> None:
        """Its status is text, binary or absent, and can be stale for 50 ms after a command."""

    def _is_harmless(self, unasked: bytes) -> bool:
        # Firmware varies, and a board that volunteers its status is not a faulty one.
        return not unasked.translate(None, _LCUS_STATUS_BYTES)


class KmtronicRelay(SerialRelay):
    def _on_frame(self, relay: int, seconds: float) -> bytes:
        return bytes([0xFF, relay, 1])

    def _off_frame(self, relay: int) -> bytes:
        return bytes([0xFF, relay, 0])

    def _read_back(self, frame: bytes, relay: int) -> None:
        """The status query depends on the board's size, and the wrong one looks like a command."""


def _lcus_frame(relay: int, state: int) -> bytes:
    body = bytes([0xA0, relay, state])
    return body + bytes([sum(body) & 0xFF])
