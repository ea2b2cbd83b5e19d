"""Looks into running processes, and holds them still."""

import json
import signal
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, build_opener

import psutil
from prometheus_client.parser import text_string_to_metric_families

from posekiln.v1.bake_service_pb2 import BAKE_STATE_RUNNING
from posekiln.v1.character_pb2 import GENDER_FEMALE, Character
from tests.support.processes import Worker, eventually
from tests.support.rigs import by_slot, files_of, swing


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=60) as reply:
        return reply.read().decode()


def metric(url, name, **labels):
    """Return the sum of the samples that have these labels."""
    return sum(
        sample.value
        for family in text_string_to_metric_families(fetch(url))
        for sample in family.samples
        if sample.name == name and labels.items() <= sample.labels.items()
    )


def events(process):
    """Return the whole lines of a JSON log."""
    return [json.loads(line) for line in process.log.split("\n")[:-1]]


@contextmanager
def frozen(pid):
    """Stop a process without closing its sockets, as a hung machine would."""
    process = psutil.Process(pid)
    process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(signal.SIGCONT)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class IdleWorker(Worker):
    """A worker that is waiting for a job by the time it is returned."""

    def __init__(self, url, *flags):
        super().__init__(url, "--metrics-port", 0, "--log-format", "json", *flags)

    def _wait_until_ready(self):
        started = eventually(lambda: self._assert_running() or events(self))[0]
        self.metrics = started["metrics"]
        eventually(lambda: metric(self.metrics, "posekiln_worker_store_up"))

    @property
    def bake_process(self):
        (child,) = psutil.Process(self.popen.pid).children()
        return child


def character(owner, height=1):
    return Character(
        owner=owner, id="main", gender=GENDER_FEMALE, skin_color="C68A5E", height=height
    )


def submit(client, name, **shape):
    return client.submit_bake(name, files_of(swing(**shape)))


def wait_until_running(client, job):
    eventually(lambda: client.get_bake(job.id).state == BAKE_STATE_RUNNING)


def reach_of(client, name, **request):
    """Tell which `swing(reach=...)` a rig was baked from."""
    return round(by_slot(client.spawn(name, "slide", time=1, **request))["body"].x)
