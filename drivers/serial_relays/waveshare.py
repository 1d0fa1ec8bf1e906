"""Waveshare Modbus RTU boards, switched on only through their own timer ("flash-on")."""

import math
import struct
import time

from config.reasons import StationError, error
from config.settings import RelaySettings
from drivers.serial_relays.board import SerialRelay

_READ_COILS = 0x01
_WRITE_COIL = 0x05
_REFUSED = 0x80
_FLASH_ON = 0x0200
_TICKS_PER_S = 10
_MAX_TICKS = 0x7FFF
_REFUSAL_BYTES = 5
_STATUS_BYTES = 6
_FRAME_SILENCE_BYTES = 3.5


def crc16(data: bytes) -> bytes:
    crc = 0xFFFF
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = (crc >> 1) ^ (0xA001 if crc & 1 else 0)
    return crc.to_bytes(2, "little")


class WaveshareRelay(SerialRelay):
    def __init__(self, settings: RelaySettings) -> None:
        super().__init__(settings)
        self._coil_count = 8

    def _on_frame(self, relay: int, seconds: float) -> bytes:
        # Rounded up, since a timer that ends early would cut a test short.
        ticks = math.ceil(round(seconds * _TICKS_PER_S, 6))
        return self._frame(_WRITE_COIL, _FLASH_ON + relay - 1, min(max(ticks, 1), _MAX_TICKS))

    def _off_frame(self, relay: int) -> bytes:
        return self._frame(_WRITE_COIL, relay - 1, 0)

    def _read_back(self, frame: bytes, relay: int) -> bool:
        echo = self._reply_to(frame, len(frame))
        if echo != frame:
            raise self._rejection(echo)
        # The echo alone proves little: a relay linked to an input echoes and does nothing.
        status = self._read_coils()
        if status[1] & _REFUSED and relay <= 4 < self._coil_count:
            self._coil_count = 4
            status = self._read_coils()
        if status[1] & _REFUSED or status[2] != 1:
            raise self._rejection(status)
        return bool(status[3] >> (relay - 1) & 1)

    def _read_coils(self) -> bytes:
        query = self._frame(_READ_COILS, 0, self._coil_count)
        self._port.write(query)
        return self._reply_to(query, _STATUS_BYTES)

    def _reply_to(self, request: bytes, size: int) -> bytes:
        """An intact frame from this unit: the answer to `request`, or its refusal."""
        refusal = bytes([request[0], request[1] | _REFUSED])
        reply = self._receive(
            lambda got: len(got) >= (_REFUSAL_BYTES if got.startswith(refusal) else size)
        )
        if reply[:2] not in (request[:2], refusal) or crc16(reply[:-2]) != reply[-2:]:
            raise self._garbage(reply)
        time.sleep(self._wire_time_s(_FRAME_SILENCE_BYTES))  # Modbus parts its frames by silence
        return reply

    def _rejection(self, reply: bytes) -> StationError:
        if reply[1] & _REFUSED:
            return error("relay_refused", port=self._port.name, exception=reply[2])
        return self._garbage(reply)

    def _frame(self, function: int, address: int, value: int) -> bytes:
        body = struct.pack(">BBHH", self._settings.address, function, address, value)
        return body + crc16(body)
