"""The Modbus TCP server, which only carries registers to and from the handshake."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from pymodbus.constants import ExcCodes
from pymodbus.server import ModbusTcpServer
from pymodbus.simulator import DataType, SimData, SimDevice

from config.reasons import error
from config.settings import PlcSettings
from station.plc.handshake import Handshake
from station.plc.registers import PLC_WORDS, STATION_BLOCK, STATION_WORDS

ANY_UNIT = 0
REGISTER_FUNCTIONS = (3, 4, 6, 16, 22, 23)
SILENCE_S = 60  # a pulled cable leaves a connection open, and there is a limit to their number


@contextmanager
def serving(settings: PlcSettings, handshake: Handshake) -> Iterator[None]:
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, name="modbus", daemon=True)
    thread.start()
    try:
        server = asyncio.run_coroutine_threadsafe(_listen(settings, handshake), loop).result()
        try:
            yield
        finally:
            asyncio.run_coroutine_threadsafe(_shut_down(server), loop).result()
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


async def _listen(settings: PlcSettings, handshake: Handshake) -> ModbusTcpServer:
    assert settings.address, "pymodbus would listen on every interface"
    blocks = [
        SimData(0, PLC_WORDS, datatype=DataType.REGISTERS),
        SimData(STATION_BLOCK, STATION_WORDS, datatype=DataType.REGISTERS, readonly=True),
    ]
    device = SimDevice(ANY_UNIT, blocks, action=partial(_access, handshake))
    address = (settings.address, settings.port)
    server = ModbusTcpServer(device, address=address, max_silence=SILENCE_S)
    if not await server.listen():
        raise error("plc_cannot_listen", address=settings.address, port=settings.port)
    return server


async def _shut_down(server: ModbusTcpServer) -> None:
    await server.shutdown()
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)


async def _access(
    handshake: Handshake,
    function: int,
    _first: int,
    address: int,
    _count: int,
    registers: list[int],
    written: list[int] | list[bool] | None,
) -> ExcCodes | None:
    """pymodbus has checked the addresses by now, and reads or writes `registers` afterwards."""
    if function not in REGISTER_FUNCTIONS:
        return ExcCodes.ILLEGAL_FUNCTION
    if written:
        handshake.write(address, written)
    elif address >= STATION_BLOCK:
        registers[STATION_BLOCK : STATION_BLOCK + STATION_WORDS] = handshake.answer().words()
    return None
