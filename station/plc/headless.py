"""Testing for the PLC with no window."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait

from config.reasons import StationError
from station.job import Job
from station.plc.link import POLL_S, PlcLink
from station.records.entries import Result
from station.service import Station


def tests_for_plc(
    station: Station, quitting: threading.Event, on_listening: Callable[[], object]
) -> Iterator[Result]:
    """Each result once it is stored and signalled, until `quitting` is set."""
    link = PlcLink(station)
    with link.listening(), ThreadPoolExecutor(1) as worker:
        on_listening()
        while not quitting.wait(POLL_S):
            try:
                if (order := link.poll(False, station.select)) is None:
                    continue
                job = station.prepare(order)
            except StationError as failure:
                link.refuse(failure.reasons)
                continue
            results = _attend(job, link, station, worker, quitting)
            link.handshake.finished(results)
            yield from results


def _attend(
    job: Job, link: PlcLink, station: Station, worker: ThreadPoolExecutor, quitting: threading.Event
) -> list[Result]:
    link.handshake.started(job.stop)
    running = worker.submit(job.run)
    while not wait([running], POLL_S).done:
        link.poll(False, station.select)
        if quitting.is_set() and not job.cycle.stopped:
            job.stop("interrupted")
    return running.result()
