"""Waiting for things, and seeing whether a process sleeps."""

import glob
import os
import time
from collections.abc import Callable


def happens(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.001)
    return True


def scheduled(pid: int) -> dict[str, tuple[int, int]]:
    """For each thread, by its name and id: its nanoseconds on a core, and its wake-ups."""
    threads = {}
    for folder in glob.glob(f"/proc/{pid}/task/*"):
        nanoseconds, _, wake_ups = map(int, open(f"{folder}/schedstat").read().split())
        threads[f"{open(f'{folder}/comm').read().strip()} {os.path.basename(folder)}"] = (nanoseconds, wake_ups)
    return threads


def woken(pid: int, seconds: float) -> dict[str, float]:
    """The threads that wake in that time, and the share of a core that each takes."""
    before = scheduled(pid)
    time.sleep(seconds)
    changed = scheduled(pid).items() - before.items()
    return {name: (used - before.get(name, (0, 0))[0]) / 1e9 / seconds for name, (used, _) in changed}
