"""The NI-DAQmx calls that the fake server knows. Each returns the fields of its response."""

import itertools
import re
import time

import psutil
from nidaqmx.constants import ChannelType, Level, LineGrouping, WDTTaskAction
from nidaqmx.utils import unflatten_channel_string
from session_pb2 import Session

from tests.fakes.ni_device import FakeTask, NiError

TASK_NAME, RESOLUTION, AI_MAX, AI_MIN, PRODUCT = 0x1276, 0x1765, 0x17DD, 0x17DE, 0x0631


class NiCalls:
    def __init__(self, device):
        self.device = device
        self.tasks = {}
        self.plugged_in = True
        self._numbers = itertools.count()

    def GetSystemInfoAttributeUInt32(self, request, peer):
        return {"value": 24}

    def GetSystemInfoAttributeString(self, request, peer):
        return {"value": self.device.name if self.plugged_in else ""}

    def GetErrorString(self, request, peer):
        return {"error_string": f"Fake error {request.error_code}."}

    def GetDeviceAttributeBool(self, request, peer):
        return {"value": self.device.simulated}

    def GetDeviceAttributeString(self, request, peer):
        if request.attribute_raw == PRODUCT:
            return {"value": self.device.product}
        _require(self.device.chassis, -200197)
        return {"value": self.device.chassis}

    def GetDeviceAttributeDouble(self, request, peer):
        _require(self.device.inputs, -200197)
        return {"value": self.device.max_rate_hz}

    def GetDeviceAttributeDoubleArray(self, request, peer):
        _require(self.device.inputs, -200197)
        return {"value": [end for top in self.device.ranges_v for end in (-top, top)]}

    def CreateTask(self, request, peer):
        return self._create(FakeTask(peer))

    def CreateWatchdogTimerTaskEx(self, request, peer):
        owner = self.device.chassis or self.device.name
        _require(self.device.has_watchdog and request.device_name == owner, -200662)
        return self._create(FakeTask(peer, "watchdog", timeout_s=request.timeout))

    def GetTaskAttributeString(self, request, peer):
        wants_name = request.attribute_raw == TASK_NAME
        return {
            "value": request.task.name if wants_name else ", ".join(self._task(request).channels)
        }

    def StartTask(self, request, peer):
        task = self._task(request)
        with self.device.lock:
            self._require_free(task)
            if task.kind == "watchdog":
                self.device.feed_watchdog(task)
            elif task.kind == "ai":
                rate_hz = self.device.coerced_rate_hz(task)
                if self.device.on_start:
                    self.device.on_start(rate_hz)
            task.started_at_s = time.monotonic()

    def StopTask(self, request, peer):
        task = self._task(request)
        task.started_at_s = None
        self.device.stop_watchdog(task)

    def ClearTask(self, request, peer):
        _require(request.task.name in self.tasks, -200088)
        task = self.tasks.pop(request.task.name)
        task.started_at_s = None
        self.device.stop_watchdog(task)

    def CreateAIVoltageChan(self, request, peer):
        task = self._task(request)
        task.kind = "ai"
        for name in self._channels(request.physical_channel, r"ai(\d+)", self.device.inputs):
            task.ranges_v[name] = self.device.coerced_range_v(request.max_val)
            task.terminals[name] = request.terminal_config_raw
            task.channels.append(name)

    def CfgSampClkTiming(self, request, peer):
        task = self._task(request)
        task.rate_hz, task.samples = request.rate, request.samps_per_chan
        task.sample_mode = request.sample_mode_raw

    def GetTimingAttributeDouble(self, request, peer):
        return {"value": self.device.coerced_rate_hz(self._task(request))}

    def GetChanAttributeDouble(self, request, peer):
        top = self._task(request).ranges_v[request.channel]
        values = {RESOLUTION: self.device.bits, AI_MAX: top, AI_MIN: -top}
        return {"value": values[request.attribute_raw]}

    def ReadAnalogF64(self, request, peer):
        task, count = self._task(request), request.num_samps_per_chan
        assert request.array_size_in_samps == count * len(task.channels)
        _require(task.position + count <= task.samples, -200278)
        deadline = time.monotonic() + request.timeout
        while True:
            _require(self.plugged_in and task.started_at_s is not None, -88709)
            ready = min(count, self.device.samples_ready(task) - task.position)
            if ready == count or time.monotonic() >= deadline:
                break
            time.sleep(0.002)
        return {
            "status": 0 if ready == count else -200284,
            "read_array": self.device.convert(task, ready).ravel().tolist() if ready else [],
            "samps_per_chan_read": ready,
        }

    def CreateDOChan(self, request, peer):
        assert request.line_grouping_raw == LineGrouping.CHAN_PER_LINE.value
        task = self._task(request)
        task.kind = "do"
        task.channels += self._channels(request.lines, r"port0/line(\d+)", 8)

    def GetChanAttributeInt32(self, request, peer):
        return {"value_raw": ChannelType.DIGITAL_OUTPUT.value}

    def GetWriteAttributeUInt32(self, request, peer):
        return {"value": 1}

    def WriteDigitalLines(self, request, peer):
        task = self._task(request)
        with self.device.lock:
            self._require_free(task)
            _require(not self.device.expired, -200678)
            for line, level in zip(task.channels, request.write_array, strict=True):
                self.device.set_line(line, bool(level))
        return {"samps_per_chan_written": 1}

    def CfgWatchdogDOExpirStates(self, request, peer):
        lines = unflatten_channel_string(request.channel_names)
        levels = [state == Level.HIGH.value for state in request.expir_state_array]
        self._task(request).safe_levels = dict(zip(lines, levels, strict=False))

    def ControlWatchdogTask(self, request, peer):
        task = self._task(request)
        if request.action_raw == WDTTaskAction.CLEAR_EXPIRATION.value:
            self.device.expired = False
        elif task.started_at_s is not None:
            self.device.feed_watchdog(task)

    def GetWatchdogAttributeBool(self, request, peer):
        self._task(request)
        return {"value": self.device.expired}

    def _create(self, task):
        name = f"task{next(self._numbers)}"
        self.tasks[name] = task
        return {"task": Session(name=name), "new_session_initialized": True}

    def _task(self, request):
        _require(request.task.name in self.tasks, -200088)
        task = self.tasks[request.task.name]
        _require(self.plugged_in and not task.lost, -88709)
        return task

    def _channels(self, text, pattern, count):
        names = unflatten_channel_string(text)
        for name in names:
            device, _, channel = name.partition("/")
            _require(device.casefold() == self.device.name.casefold(), -200220)
            found = re.fullmatch(pattern, channel)
            _require(found and int(found[1]) < count, -200170)
        return names

    def _require_free(self, task):
        for other in list(self.tasks.values()):
            running = other is not task and other.started_at_s is not None
            if running and other.resources & task.resources:
                _require(not _is_connected(other.peer), -200587 if task.kind == "do" else -50103)
                # Like the local driver, release what a dead process held. Its watchdog runs on.
                other.started_at_s = None


def _require(condition, code):
    if not condition:
        raise NiError(code)


def _is_connected(peer):
    port = int(peer.rpartition(":")[2])
    return any(
        link.status == psutil.CONN_ESTABLISHED and link.raddr.port == port
        for link in psutil.Process().net_connections("tcp")
    )
