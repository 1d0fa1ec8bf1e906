"""Numato USB boards: a text console that echoes each command and counts relays from 0."""

from drivers.serial_relays.board import SerialRelay

_PROMPT = b">"


class NumatoRelay(SerialRelay):
    usual_baud = 19200

    def _on_frame(self, relay: int, seconds: float) -> bytes:
        return _frame(b"on", relay)

    def _off_frame(self, relay: int) -> bytes:
        return _frame(b"off", relay)

    def _read_back(self, frame: bytes, relay: int) -> bool:
        self._answer_to(frame, b"")
        query = _frame(b"read", relay)
        self._port.write(query)
        return self._answer_to(query, b"on", b"off") == b"on"

    def _answer_to(self, frame: bytes, *allowed: bytes) -> bytes:
        reply = self._receive(lambda received: _PROMPT in received)
        # Splitting on white space accepts CR and LF in any order.
        words, echo = reply.replace(_PROMPT, b" ").split(), frame.split()
        answer = b" ".join(words[len(echo) :])
        if words[: len(echo)] != echo or answer not in allowed:
            raise self._garbage(reply)
        return answer


def _frame(verb: bytes, relay: int) -> bytes:
    return b"relay %s %d\r" % (verb, relay - 1)
