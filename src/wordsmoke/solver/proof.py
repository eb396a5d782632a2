"""The exact search, shared out by opening letter among processes that use one table."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager, suppress
from threading import Thread, current_thread, main_thread
from typing import Any

from wordsmoke.errors import WordsmokeError
from wordsmoke.solver.effort import Effort, Meter, Spent
from wordsmoke.solver.lexicon import Group
from wordsmoke.solver.search import EXACT, Search, new_table

_ALONE = Effort(0.5)  # less than this is not worth starting processes for
_TABLE_BITS = 24  # 256 MB
_MOST_WORKERS = 8

_worker: Search  # in a worker process, its search


def openings(group: Group, lives: int, bound: int) -> Iterator[tuple[str, int, float]]:
    """Each opening, the fewest words that it loses (or `bound` if no fewer), and the share done."""
    hits = group.hits(group.everything)
    letters = sorted(filter(str.isalpha, hits), key=hits.__getitem__, reverse=True)
    search, done = group.search(new_table(20)), 0
    search.poll = Meter(_ALONE)
    with suppress(Spent):
        for letter in letters:
            lost = _fewest_lost(search, letter, lives, bound)
            done += 1
            yield letter, lost, done / len(letters)
    if done < len(letters):
        for letter, lost in _in_parallel(group, letters[done:], lives, bound):
            done += 1
            yield letter, lost, done / len(letters)


def _fewest_lost(search: Search, letter: str, lives: int, bound: int) -> int:
    return min(bound, search.after(letter, list(range(search.grid.count)), lives, EXACT, bound))


def _in_parallel(
    group: Group, letters: list[str], lives: int, bound: int
) -> Iterator[tuple[str, int]]:
    context = multiprocessing.get_context("spawn")
    table, stop = context.RawArray("q", 2 << _TABLE_BITS), context.RawValue("b")
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    pool = ProcessPoolExecutor(workers, context, _start_worker, (group.words, table, stop))
    try:
        with _ctrl_c_held():  # this starts the workers
            tasks = {pool.submit(_work, letter, lives, bound): letter for letter in letters}
        for task in as_completed(tasks):
            yield tasks[task], task.result()
    except BrokenProcessPool:
        raise WordsmokeError("a process of the exact search was ended from outside") from None
    finally:
        with _ctrl_c_held():
            stop.value = 1
            pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Put off Ctrl-C until the block ends. A process that it starts never sees one, where the
    system can mask signals: a worker takes a moment to load before it can ignore them itself."""
    with ExitStack() as later, ExitStack() as undo:
        if current_thread() is main_thread():
            before = signal.signal(
                signal.SIGINT, lambda number, _: later.callback(signal.raise_signal, number)
            )
            undo.callback(signal.signal, signal.SIGINT, before)
        if sys.platform != "win32":
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield


def _start_worker(words: list[str], table: Any, stop: Any) -> None:
    global _worker

    def poll(_: int) -> None:
        if stop.value:
            raise Spent

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to deal with
    Thread(target=_end_with_parent, daemon=True).start()
    _worker = Group(words).search(memoryview(table).cast("B").cast("q"))
    _worker.poll = poll


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(letter: str, lives: int, bound: int) -> int:
    return _fewest_lost(_worker, letter, lives, bound)
