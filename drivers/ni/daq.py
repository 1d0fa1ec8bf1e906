"""Motor currents from an NI device: the volts across each shunt, on one hardware-timed task."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from nidaqmx.constants import AcquisitionType, TerminalConfiguration
from nidaqmx.stream_readers import AnalogMultiChannelReader

from config.reasons import error
from config.recording import Floats
from config.settings import DaqSettings
from drivers.ni.connection import Connection
from drivers.ni.devices import input_ranges_v, real_device
from drivers.ni.failures import explained
from drivers.protocols import Acquisition, Block

_READ_MARGIN_S = 0.7
_SUPPLY_HEADROOM = 1.1  # a clipped reading would hide a supply that is too high
_STEPS_PER_CODE = 4  # calibrated values lie between the nominal codes


class NiDaq:
    def __init__(self, settings: DaqSettings, inputs: Sequence[str]) -> None:
        self._settings = settings
        self._inputs = tuple(inputs)
        self._connection = Connection(settings.grpc_server)
        self._reader: Any = None
        self._rate_hz = 0.0

    def arm(self, rate_hz: float, seconds: float) -> Acquisition:
        self.disarm()
        try:
            with explained(self._settings.device):
                return self._start(rate_hz, seconds)
        except BaseException:
            self.disarm()
            raise

    def read(self, count: int) -> Block:
        if (reader := self._reader) is None:
            raise error("ni_not_armed", device=self._settings.device)
        try:
            volts = self._read_volts(reader, count)
        except BaseException:
            self._reader = None  # nothing may be read across a gap
            raise
        nests = len(self._inputs)
        return Block(
            volts[:nests] / self._settings.shunt_ohm,
            volts[nests] * self._settings.supply_divider if self._settings.supply_input else None,
        )

    def disarm(self) -> None:
        self._reader = None
        self._connection.close()

    def _start(self, rate_hz: float, seconds: float) -> Acquisition:
        ranges_v = input_ranges_v(real_device(self._connection, self._settings.device))
        self._require_range(ranges_v)
        task = self._connection.new_task()
        shunts = [self._add_input(task, name, self._settings.range_v) for name in self._inputs]
        if self._settings.supply_input:
            self._add_input(task, self._settings.supply_input, self._supply_range_v(ranges_v))
        _set_clock(task, rate_hz, rate_hz * seconds)
        self._rate_hz = task.timing.samp_clk_rate
        if self._rate_hz > rate_hz:  # coerced upward, so the same time takes more samples
            _set_clock(task, rate_hz, self._rate_hz * seconds)
        high_v, low_v = shunts[0].ai_max, shunts[0].ai_min
        code_v = (high_v - low_v) / 2 ** shunts[0].ai_resolution
        reader = AnalogMultiChannelReader(task.in_stream)
        reader.verify_array_shape = False  # it would ask the driver again at every block
        task.start()
        self._reader = reader
        shunt_ohm = self._settings.shunt_ohm
        return Acquisition(self._rate_hz, high_v / shunt_ohm, code_v / _STEPS_PER_CODE / shunt_ohm)

    def _add_input(self, task: Any, name: str, range_v: float) -> Any:
        channels_before = len(task.channel_names)
        channel = task.ai_channels.add_ai_voltage_chan(
            f"{self._settings.device}/{name}",
            terminal_config=TerminalConfiguration[self._settings.terminal],
            min_val=-range_v,
            max_val=range_v,
        )
        # A name such as "ai0:1" would shift every later nest onto its neighbour's samples.
        if len(task.channel_names) != channels_before + 1:
            raise error("ni_not_one_channel", channel=name)
        return channel

    def _require_range(self, ranges_v: Sequence[float]) -> None:
        if ranges_v and self._settings.range_v > ranges_v[-1]:
            raise error(
                "ni_range_too_wide",
                device=self._settings.device,
                range_v=self._settings.range_v,
                choices=", ".join(f"{top:g}" for top in ranges_v),
            )

    def _supply_range_v(self, ranges_v: Sequence[float]) -> float:
        input_v = self._settings.nominal_supply_v / self._settings.supply_divider
        if ranges_v and input_v * _SUPPLY_HEADROOM > ranges_v[-1]:
            raise error("ni_supply_too_high", input_v=input_v, range_v=ranges_v[-1])
        # The shunts' range where it will do: a multiplexer settles sooner at one gain.
        return max(input_v * _SUPPLY_HEADROOM, self._settings.range_v)

    def _read_volts(self, reader: Any, count: int) -> Floats:
        volts = np.full((len(self._inputs) + bool(self._settings.supply_input), count), np.nan)
        with explained(self._settings.device):
            delivered = reader.read_many_sample(
                volts, count, count / self._rate_hz + _READ_MARGIN_S
            )
        if delivered != count or not np.isfinite(volts).all():
            raise error("ni_partial_read", device=self._settings.device)
        return volts


def _set_clock(task: Any, rate_hz: float, samples: float) -> None:
    # A finite task's buffer holds the whole capture, so a stalled reader loses nothing.
    task.timing.cfg_samp_clk_timing(
        rate_hz, sample_mode=AcquisitionType.FINITE, samps_per_chan=max(2, math.ceil(samples))
    )
