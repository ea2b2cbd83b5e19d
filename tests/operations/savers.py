"""Players who keep saving while a test breaks things."""

import time
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from posekiln.client import DeadlineExceededError, UnavailableError
from tests.operations.support import character
from tests.support.processes import eventually


class Savers:
    """Each counts up in its character's height, over its last etag, and retries as a game would.

    So a save that was acknowledged and then lost, or was applied twice, fails the next one.
    """

    def __init__(self, api, count=4):
        self._api = api
        self._saved = [api.save_character(character(f"player-{i}")) for i in range(count)]
        self._is_over = False
        self._threads = ThreadPoolExecutor(count)
        self._runs = [self._threads.submit(self._keep_saving, i) for i in range(count)]

    def wait_for_more_saves(self):
        goals = [saved.revision + 5 for saved in self._saved]

        def have_saved():
            for run in self._runs:
                assert not run.done(), run.result()
            return all(s.revision >= goal for s, goal in zip(self._saved, goals, strict=True))

        eventually(have_saved)

    def finish(self):
        self._is_over = True
        self._threads.shutdown()

    def _keep_saving(self, player):
        while not self._is_over:
            change, request_id = character(f"player-{player}"), uuid4().hex
            change.etag, change.height = self._saved[player].etag, self._saved[player].height + 1
            self._saved[player] = eventually(
                lambda: self._api.save_character(change, request_id=request_id),  # noqa: B023
                ignoring=(UnavailableError, DeadlineExceededError),
            )
            time.sleep(0.002)

    def __enter__(self):
        self.wait_for_more_saves()
        return self

    def __exit__(self, failure, *details):
        self.finish()
        if failure is None:
            for run, saved in zip(self._runs, self._saved, strict=True):
                run.result()
                assert self._api.load_character(saved.owner, saved.id) == saved
                assert saved.revision == saved.height
