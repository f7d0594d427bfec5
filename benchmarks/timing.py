"""Samples of how long things take."""

import statistics
import time
from collections import defaultdict
from collections.abc import Awaitable
from typing import Any, TypeVar

T = TypeVar("T")
WARM_UP = 20


class Clock:
    def __init__(self) -> None:
        self.samples: dict[Any, list[float]] = defaultdict(list)

    async def time(self, name: Any, work: Awaitable[T]) -> T:
        start = time.perf_counter()
        result = await work
        self.samples[name].append((time.perf_counter() - start) * 1000)
        return result

    def median(self, name: Any) -> float:
        return statistics.median(self.samples[name])

    def p99(self, name: Any) -> float:
        return statistics.quantiles(self.samples[name], n=100)[98]
