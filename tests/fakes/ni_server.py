"""A fake NI gRPC device server on loopback, for the real nidaqmx package to talk to."""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import grpc
from nidaqmx._stubs import nidaqmx_pb2, nidaqmx_pb2_grpc

from tests.fakes.ni_calls import NiCalls
from tests.fakes.ni_device import FakeNiDevice, NiError


class FakeNiServer:
    """Use it in a `with` block, and give the station `address` as its grpc_server.

    Keywords are those of FakeNiDevice, which is `device`.
    """

    def __init__(self, **device_fields):
        self.device = FakeNiDevice(**device_fields)
        self._calls = NiCalls(self.device)
        self._injected = {}
        self._stopping = threading.Event()

    def __enter__(self):
        servicer = nidaqmx_pb2_grpc.NiDAQmxServicer()
        for name in vars(NiCalls):
            if name[0].isupper():
                setattr(servicer, name, partial(self._answer, name))
        self._pool = ThreadPoolExecutor(8)
        self._server = grpc.server(self._pool)
        nidaqmx_pb2_grpc.add_NiDAQmxServicer_to_server(servicer, self._server)
        self.address = f"127.0.0.1:{self._server.add_insecure_port('127.0.0.1:0')}"
        self._server.start()
        self._timer = threading.Thread(target=self._run_watchdog, daemon=True)
        self._timer.start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._server.stop(None).wait()
        self._pool.shutdown()
        self._timer.join()

    @property
    def tasks(self):
        return list(self._calls.tasks.values())

    @property
    def unclosed_tasks(self):
        """Those of killed processes included."""
        return len(self._calls.tasks)

    def unplug(self):
        self._calls.plugged_in = False
        for task in self.tasks:
            task.lost, task.started_at_s = True, None

    def replug(self):
        self._calls.plugged_in = True

    def fail(self, call, code, times=1):
        """Make the next calls of a name, such as "ReadAnalogF64", fail with an NI error code."""

        def refuse(request, context):
            raise NiError(code)

        self._injected[call] = [refuse] * times

    def cut_next_read(self, samples, status=-200284):
        """Deliver only so many samples; with status 0, without even saying so."""

        def shorten(request, context):
            request.array_size_in_samps //= request.num_samps_per_chan
            request.array_size_in_samps *= samples
            request.num_samps_per_chan = samples
            return self._calls.ReadAnalogF64(request, context.peer()) | {"status": status}

        self._injected["ReadAnalogF64"] = [shorten]

    def hang(self, call):
        """Leave the next call of a name unanswered until its caller gives up."""

        def wait(request, context):
            while context.is_active() and not self._stopping.wait(0.01):
                pass

        self._injected[call] = [wait]

    def _answer(self, name, request, context):
        try:
            if injected := self._injected.get(name):
                fields = injected.pop()(request, context)
            else:
                fields = getattr(self._calls, name)(request, context.peer())
        except NiError as failure:
            context.set_trailing_metadata([("ni-error", str(failure.code))])
            context.abort(grpc.StatusCode.UNKNOWN, f"Fake error {failure.code}.")
        return getattr(nidaqmx_pb2, f"{name}Response")(**(fields or {}))

    def _run_watchdog(self):
        while not self._stopping.wait(0.01):
            self.device.check_watchdog()
