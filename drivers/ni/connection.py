"""The way to NI-DAQmx, and the release of all that was taken through it."""

import warnings
from contextlib import suppress
from typing import Any

import nidaqmx
from nidaqmx import errors
from nidaqmx.system import System
from nidaqmx.system.watchdog import WatchdogTask

from config.reasons import error


class Connection:
    def __init__(self, grpc_server: str | None) -> None:
        self._grpc_server = grpc_server
        self._channel: Any = None
        self._tasks: list[Any] = []

    def system(self) -> Any:
        return System(self._grpc_options())

    def new_task(self) -> Any:
        self._tasks.append(task := nidaqmx.Task(grpc_options=self._grpc_options()))
        return task

    def new_watchdog(self, device: str, timeout_s: float) -> Any:
        task = WatchdogTask(device, timeout=timeout_s, grpc_options=self._grpc_options())
        self._tasks.append(task)
        return task

    def close(self) -> None:
        """Never raises: a device that is gone has nothing left to release."""
        tasks, self._tasks = self._tasks, []
        channel, self._channel = self._channel, None
        for task in reversed(tasks):
            with suppress(errors.Error), warnings.catch_warnings():
                # Ending a finite task early warns, and every test ends so.
                warnings.simplefilter("ignore", errors.DaqWarning)
                task.close()
        if channel is not None:
            channel.close()

    def _grpc_options(self) -> Any:
        if self._grpc_server is None:
            return None
        if self._channel is None:
            try:
                from drivers.ni.grpc_channel import open_channel
            except ImportError as cause:
                raise error("ni_grpc_missing") from cause
            self._channel = open_channel(self._grpc_server)
        return nidaqmx.GrpcSessionOptions(self._channel, "")
