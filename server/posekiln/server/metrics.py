"""The server's Prometheus metrics."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate

from google.rpc.code_pb2 import Code
from prometheus_client import REGISTRY, Gauge
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

_BUCKETS = (0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10)


class _HotMetrics(Collector):
    """Counts in plain integers: one thread writes them, so the library's locks are not needed."""

    def __init__(self) -> None:
        self.cache_hits = self.cache_misses = 0
        self._calls: Counter[tuple[str, int]] = Counter()
        self._buckets: dict[str, list[int]] = defaultdict(lambda: [0] * (len(_BUCKETS) + 1))
        self._seconds: dict[str, float] = defaultdict(float)

    def count_call(self, method: str, code: int, seconds: float) -> None:
        self._calls[method, code] += 1
        self._seconds[method] += seconds
        self._buckets[method][bisect_left(_BUCKETS, seconds)] += 1

    def collect(self) -> Iterator[Metric]:
        calls = CounterMetricFamily("posekiln_calls", "Finished calls.", labels=["method", "code"])
        for (method, code), count in self._calls.copy().items():
            calls.add_metric([method, Code.Name(code)], count)
        yield calls

        latency = HistogramMetricFamily(
            "posekiln_call_seconds", "How long calls and whole streams took.", labels=["method"]
        )
        bounds = [*(str(float(bound)) for bound in _BUCKETS), "+Inf"]
        for method, counts in self._buckets.copy().items():
            buckets = list(zip(bounds, accumulate(counts), strict=True))
            latency.add_metric([method], buckets, self._seconds[method])
        yield latency

        cache = CounterMetricFamily("posekiln_cache_lookups", "Cache lookups.", labels=["result"])
        cache.add_metric(["hit"], self.cache_hits)
        cache.add_metric(["miss"], self.cache_misses)
        yield cache


HOT = _HotMetrics()
REGISTRY.register(HOT)

CACHE_BYTES = Gauge("posekiln_cache_bytes", "What the pose cache holds.")
OPEN_STREAMS = Gauge("posekiln_open_streams", "Streams that are open now.")
QUEUE_DEPTH = Gauge("posekiln_bake_queue_depth", "Bake jobs that are waiting or running.")
STORE_UP = Gauge("posekiln_store_up", "1 while Redis answers the server.")
