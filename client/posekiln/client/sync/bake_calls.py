# Generated from aio/bake_calls.py. Do not edit.
"""The calls of BakeService."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from os import PathLike
from pathlib import Path
from time import monotonic

from posekiln.client.chunking import UploadProgress
from posekiln.client.source_listing import SourceListing
from posekiln.client.sync.upload_calls import UploadCalls
from posekiln.core.errors import UnavailableError
from posekiln.core.formats.source_files import skeleton_file
from posekiln.core.formats.wire_errors import from_message
from posekiln.v1 import bake_service_pb2 as api

_NO_IMAGES = (
    "No images were found, so the rig has no part images or colliders. Name them with --atlas, or "
    "give --no-images."
)


class BakeCalls(UploadCalls):
    def bake(
        self,
        rig: str,
        skeleton: str | Path,
        options: api.BakeOptions | None = None,
        *,
        atlas: str | Path | Sequence[str | Path] | None = None,
        images: bool = True,
        force: bool = False,
        stage: bool = False,
        refuse_losses: bool = False,
        expected_live_revision: int | None = None,
        on_upload: UploadProgress | None = None,
        on_progress: Callable[[api.BakeJob], None] | None = None,
        timeout: float | None = None,
    ) -> api.BakeJob:
        """Upload a skeleton, wait until it is published as `rig`, and return the job.

        Its images go along unless `images` is false. `atlas` names atlases, or folders to search;
        without it the skeleton's folder is searched, and the job warns if they are not there.

        With `stage` it waits for `promote_rig` before it goes live. With `refuse_losses` it fails
        if it lacks anything that the live revision has, and with `expected_live_revision` if
        another revision is live. `on_upload` gets the bytes sent and the bytes to send after each
        chunk of a large upload.
        """
        path, named = Path(skeleton), [atlas] if isinstance(atlas, str | PathLike) else atlas or ()
        if images:
            listing = SourceListing(path, [Path(each) for each in named if each])
            files = self._planned_files(rig, listing, options, on_upload, timeout)
        else:
            files = [skeleton_file(path, path.name)]
        job = self.submit_bake(
            rig,
            files,
            options,
            force=force,
            stage=stage,
            refuse_losses=refuse_losses,
            expected_live_revision=expected_live_revision,
            on_upload=on_upload,
            timeout=timeout,
        )
        job = self.wait_for_bake(job.id, on_progress=on_progress, timeout=timeout)
        if images and len(files) == 1:
            job.warnings.append(_NO_IMAGES)
        return job

    def _planned_files(
        self,
        rig: str,
        listing: SourceListing,
        options: api.BakeOptions | None,
        on_upload: UploadProgress | None,
        timeout: float | None,
    ) -> list[api.SourceFile]:
        """Ask a worker which of the listed files are needed, since the SDK cannot parse rigs."""
        if len(listing.files) == 1 and not listing.named:
            return [listing.skeleton]
        plan = self.plan_bake(
            rig,
            listing.files,
            options or api.BakeOptions(),
            atlases=listing.named,
            on_upload=on_upload,
            timeout=timeout,
        )
        if plan.HasField("error"):
            raise from_message(plan.error)
        return listing.planned(plan)

    def submit_bake(
        self,
        rig: str,
        files: Iterable[api.SourceFile],
        options: api.BakeOptions | None = None,
        *,
        force: bool = False,
        stage: bool = False,
        refuse_losses: bool = False,
        expected_live_revision: int | None = None,
        on_upload: UploadProgress | None = None,
        timeout: float | None = None,
    ) -> api.BakeJob:
        """Upload `files`, the skeleton first, and return the queued job."""
        request = api.SubmitBakeRequest(
            rig=rig,
            options=options,
            force=force,
            stage=stage,
            refuse_losses=refuse_losses,
            expected_live_revision=expected_live_revision,
        )
        response = self._call_with_files(
            request,
            list(files),
            api.SubmitBakeResponse,
            timeout,
            repeatable=not force,
            on_upload=on_upload,
        )
        return response.job

    def plan_bake(
        self,
        rig: str,
        files: Iterable[api.SourceFile],
        options: api.BakeOptions | None = None,
        *,
        atlases: Iterable[str] = (),
        images: bool = True,
        on_upload: UploadProgress | None = None,
        timeout: float | None = None,
    ) -> api.BakePlan:
        """Predict a bake's result and its losses. Without `options`, it uses the rig's own.

        `files` are named by their paths, the skeleton first. Images need no data.
        """
        request = api.PlanBakeRequest(
            rig=rig, options=options, atlases=atlases, no_images=not images
        )
        response = self._call_with_files(
            request,
            list(files),
            api.PlanBakeResponse,
            timeout,
            repeatable=True,
            on_upload=on_upload,
        )
        return response.plan

    def get_bake(self, job_id: str, *, timeout: float | None = None) -> api.BakeJob:
        return (self._call(api.GetBakeRequest(id=job_id), api.GetBakeResponse, timeout)).job

    def watch_bake(self, job_id: str, *, timeout: float | None = None) -> Generator[api.BakeJob]:
        """Yield a job now and whenever it changes, until it has finished."""
        request = api.WatchBakeRequest(id=job_id)
        stream = self._stream(request, api.WatchBakeResponse, timeout or self.transfer_timeout)
        with closing(stream):
            for response in stream:
                yield response.job

    def wait_for_bake(
        self,
        job_id: str,
        *,
        on_progress: Callable[[api.BakeJob], None] | None = None,
        timeout: float | None = None,
    ) -> api.BakeJob:
        """Wait for a job and return it, or raise its error. It survives a brief outage."""
        deadline = monotonic() + (timeout or self.transfer_timeout)
        job = api.BakeJob()
        while job.state != api.BAKE_STATE_SUCCEEDED:
            try:
                for job in self.watch_bake(job_id, timeout=deadline - monotonic()):
                    if on_progress:
                        on_progress(job)
            except UnavailableError:
                self._sleep(0.2)
                job = self.get_bake(job_id)  # retries, then raises
            if job.state == api.BAKE_STATE_FAILED:
                raise from_message(job.error)
        return job
