"""What the station needs from a DAQ and from a relay board.

Constructors only store their settings. Failures are raised as StationError.
"""

from dataclasses import dataclass
from typing import Protocol

from config.recording import Floats


@dataclass(frozen=True)
class Acquisition:
    """What the DAQ really does, read back once it is armed."""

    rate_hz: float
    full_scale_a: float | None  # it clips here
    step_a: float | None  # rounding to this loses none of its resolution


@dataclass(frozen=True, eq=False)
class Block:
    current_a: Floats  # (nests, samples), owned by the caller
    supply_v: Floats | None = None


class Daq(Protocol):
    def arm(self, rate_hz: float, seconds: float) -> Acquisition:
        """Start sampling every nest, with room for `seconds` that nobody has read yet."""

    def read(self, count: int) -> Block:
        """Wait for exactly the next `count` samples. A gap or a shortfall raises."""

    def disarm(self) -> None:
        """Stop and release the device. It never raises, and may be called at any time."""


class Relay(Protocol):
    """A board of relays, counted from 1. After a failure, close() and open() recover it."""

    def open(self) -> None:
        """Take the board for this process alone, switching nothing on."""

    def switch_on(self, relay: int, seconds: float) -> None:
        """Close a contact. A board with a timer of its own opens it again after `seconds`."""

    def switch_off(self, relay: int) -> None:
        """Open a contact, whatever state it is believed to be in."""

    def close(self) -> None:
        """Release the board. It never raises, and may be called at any time."""
