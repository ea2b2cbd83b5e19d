"""The process that bakes one upload, so that a hostile or huge file cannot hurt the worker.

It reads each `Task` from standard input, and writes its results to standard output. It starts
before its first task does, so its imports are already paid for. Later tasks are variants of the
same upload: no process ever sees two.
"""

import gc
import math
import os
import pickle
import sys
import time
from collections.abc import Iterator

from posekiln.bake_worker.results import rig_results, variant_results
from posekiln.bake_worker.sandbox_messages import LENGTH, READY, Planned, Result, Task
from posekiln.baking.baker import Baker
from posekiln.baking.images.cache import ImageCache
from posekiln.core.errors import PosekilnError, Reason
from posekiln.v1.bake_service_pb2 import OutfitJob, PlanBakeRequest, SubmitBakeRequest

_CACHE_SHARE = 1 / 16  # of the memory cap


def _tasks() -> Iterator[Task]:
    while header := sys.stdin.buffer.read(LENGTH.size):
        yield pickle.loads(sys.stdin.buffer.read(*LENGTH.unpack(header)))


def _results(memory_mb: int, seconds: float) -> Iterator[Result]:
    for source, variant, plan in _tasks():
        _cap(memory_mb, seconds)
        if source and plan is not None:
            upload, request = SubmitBakeRequest.FromString(source), PlanBakeRequest.FromString(plan)
            request.MergeFrom(PlanBakeRequest(files=upload.files, options=upload.options))
            yield Planned(Baker.plan(request).SerializeToString())
            return
        if source is not None:
            upload = SubmitBakeRequest.FromString(source)
            cache = ImageCache(int(memory_mb * 2**20 * _CACHE_SHARE))
            baker = Baker.from_files(upload.files, upload.options, cache)
            _ = baker.skeleton
            gc.freeze()  # or every garbage collection would traverse the whole skeleton
        if variant is None:
            yield from rig_results(baker, upload)
        else:
            job = OutfitJob.FromString(variant)
            yield from variant_results(baker, upload.rig, job, cache, is_first=source is not None)


def _cap(memory_mb: int, seconds: float) -> None:
    if sys.platform == "linux":  # elsewhere these limits are missing or not enforced
        import resource

        # The worker enforces the timeout. The CPU limit ends a bake whose worker was killed.
        caps = {
            resource.RLIMIT_DATA: memory_mb * 2**20,
            resource.RLIMIT_CPU: math.ceil(time.process_time() + seconds) + 5,
        }
        for kind, cap in caps.items():
            hard = resource.getrlimit(kind)[1]
            resource.setrlimit(kind, (cap if hard < 0 else min(cap, hard), hard))


def main(memory_mb: int, seconds: float) -> None:
    # Send what libraries print to stderr, so that it cannot corrupt the results on stdout.
    output = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def send(result: Result | PosekilnError) -> None:
        data = pickle.dumps(result)
        output.write(LENGTH.pack(len(data)) + data)
        output.flush()

    out_of_memory = Reason.LIMIT_EXCEEDED.error(
        f"The bake needs more than the worker's {memory_mb} MB (--bake-memory-mb)."
    )
    output.write(READY)
    output.flush()
    try:
        for result in _results(memory_mb, seconds):
            send(result)
        return
    except PosekilnError as error:
        failure = error
    except MemoryError:
        failure = out_of_memory
    send(failure)


if __name__ == "__main__":
    try:
        main(int(sys.argv[1]), float(sys.argv[2]))
    except BrokenPipeError:  # the worker is gone
        os._exit(1)
