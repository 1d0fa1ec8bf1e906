"""Work spread over joblib's threads, with progress. Processes would relaunch a frozen program."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from joblib import Parallel, cpu_count, delayed
from threadpoolctl import threadpool_limits

Item = TypeVar("Item")
Result = TypeVar("Result")


def for_each(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    receive: Callable[[int, Result], None],
    most_threads: int | None = None,
) -> None:
    """Hands each item's number and result to `receive`, in order and on the caller's thread.

    Items are drawn only as threads come free. If `receive` raises, no more work is started.
    """
    threads = min(most_threads or cpu_count(), cpu_count())
    with threadpool_limits(1):
        parallel = Parallel(threads, backend="threading", return_as="generator")
        results = parallel(map(delayed(work), items))
        try:
            for number, result in enumerate(results):
                receive(number, result)
        except BaseException as stop:
            results.throw(stop)  # merely dropping the generator would make joblib warn


def map_in_threads(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    advance: Callable[[int, int], None],
    most_threads: int | None = None,
) -> list[Result]:
    """All the results; `advance` hears how many are done, and of how many."""
    results: list[Result] = []

    def receive(number: int, result: Result) -> None:
        results.append(result)
        advance(number + 1, len(items))

    for_each(work, items, receive, most_threads)
    return results
