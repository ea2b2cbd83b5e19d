"""`posekiln bake`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Timer
from typing import TYPE_CHECKING, Annotated

import typer

from posekiln.cli import flags, output
from posekiln.cli.remote import Remote
from posekiln.core.errors import PosekilnError, Reason

if TYPE_CHECKING:
    from posekiln.client import BakeJob

_HINT_SECONDS = 5


def bake(
    file: flags.Skeleton,
    *,
    name: Annotated[
        str | None, typer.Option(metavar="RIG", help="The rig's name.", show_default="FILE's stem")
    ] = None,
    sampling: flags.BakeFlags,
    atlases: flags.Atlases = None,
    no_images: Annotated[bool, typer.Option("--no-images", help="Upload no atlas.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Bake even if nothing changed.")] = False,
    release: flags.ReleaseFlags,
    as_json: flags.Json = False,
    remote: Remote,
) -> None:
    """Upload a skeleton, and wait until a worker has published it as a rig."""
    from posekiln.baking.readers import rig_name

    options = sampling.options()
    name = rig_name(file) if name is None else name
    with remote.client() as client, _suggesting_no_images():
        with (
            output.progress_bar(f"Baking {name}") as show,
            closing(_BakeProgress(name, show)) as progress,
        ):
            job = client.bake(
                name,
                file,
                options,
                atlas=atlases,
                images=not no_images,
                force=force,
                stage=release.stage,
                refuse_losses=release.refuse_losses,
                on_upload=progress.uploading,
                on_progress=progress.baking,
            )
        rig = client.get_rig(name, revision=job.revision)
    output.warn(*job.warnings)
    frames = sum(clip.frame_count for clip in rig.clips)
    state = "unchanged " if job.unchanged else "staged " if job.staged else ""
    summary = (
        f"{name} is {state}at revision {job.revision}: "
        f"{len(rig.clips)} clips, {frames} frames, {len(rig.parts)} parts"
        f"{' with their images' if rig.has_images else ''}."
    )
    output.print_result(job, summary, as_json)


@contextmanager
def _suggesting_no_images() -> Iterator[None]:
    """Add a hint to image errors, since the user may not need the atlas that was found."""
    try:
        yield
    except PosekilnError as error:
        if error.reason in (Reason.INVALID_IMAGES, Reason.IMAGE_NOT_FOUND):
            error.message += " To bake the poses alone, give --no-images."
        raise


class _BakeProgress:
    """Shows the upload's and the bake's progress, and a hint if no worker takes the job."""

    def __init__(self, rig: str, show: output.Progress) -> None:
        self._rig, self._show = rig, show
        self._hint = _started_hint()

    def uploading(self, sent: int, total: int) -> None:
        self._hint.cancel()
        label = f"Uploading {self._rig}: {sent / 2**20:.0f} of {total / 2**20:.0f} MB"
        self._show(sent / total, label)
        if sent == total:
            self._hint = _started_hint()

    def baking(self, job: "BakeJob") -> None:
        from posekiln.v1.bake_service_pb2 import BAKE_STATE_QUEUED

        if job.state != BAKE_STATE_QUEUED:
            self._hint.cancel()
        self._show(job.progress, f"Baking {self._rig}")

    def close(self) -> None:
        self._hint.cancel()


def _started_hint() -> Timer:
    hint = "Still waiting for a worker. Is `posekiln worker` running?"
    timer = Timer(_HINT_SECONDS, output.note, [hint])
    timer.start()
    return timer
