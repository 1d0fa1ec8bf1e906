"""A channel to an NI gRPC device server on which no call can hang. It needs the grpc extra."""

from collections.abc import Callable
from typing import Any

import grpc

_SETUP_DEADLINE_S = 3.0
_NETWORK_MARGIN_S = 0.4
_CALLS_WITH_TIMEOUT = ("/ReadAnalogF64", "/WriteDigitalLines")
_OPTIONS = (
    ("grpc.enable_http_proxy", 0),
    # A shared connection would carry its retry delay over to the attempt after a replugging.
    ("grpc.use_local_subchannel_pool", 1),
)


class _Deadlines(grpc.UnaryUnaryClientInterceptor):
    """nidaqmx sets no deadlines, and its timeouts are kept by the server that may have hung."""

    def intercept_unary_unary(self, proceed: Callable[..., Any], call: Any, request: Any) -> Any:
        timed = call.method.endswith(_CALLS_WITH_TIMEOUT)
        deadline_s = request.timeout + _NETWORK_MARGIN_S if timed else _SETUP_DEADLINE_S
        return proceed(call._replace(timeout=deadline_s), request)


def open_channel(server: str) -> Any:
    return grpc.intercept_channel(grpc.insecure_channel(server, _OPTIONS), _Deadlines())
