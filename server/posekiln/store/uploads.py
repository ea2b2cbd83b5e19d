"""A bake's source, in the form in which it is stored."""

import asyncio
from collections.abc import Mapping, Sized
from importlib.metadata import version
from typing import NamedTuple, Self

from posekiln.core.errors import Reason
from posekiln.store.files import digest_of
from posekiln.v1.bake_service_pb2 import PlanBakeRequest, SubmitBakeRequest

_MAX_ENTRIES = 20_000
_MAX_RECIPE = 4 * 2**20


class Upload(NamedTuple):
    recipe: SubmitBakeRequest
    """With a digest in place of each file's bytes."""
    files: Mapping[str, bytes | None]
    """By digest. None for a file that was uploaded in chunks."""

    @classmethod
    async def of(cls, request: SubmitBakeRequest) -> Self:
        check_counts(request)
        recipe = SubmitBakeRequest(rig=request.rig, options=request.options)
        files: dict[str, bytes | None] = {}

        def take_files_out() -> None:
            for file in request.files:
                if digest := file.digest:
                    files.setdefault(digest, None)
                else:
                    digest = digest_of(data := file.data)
                    files[digest] = data
                recipe.files.add(name=file.name, data=digest.encode())

        await asyncio.to_thread(take_files_out)
        if recipe.ByteSize() > _MAX_RECIPE:
            raise Reason.LIMIT_EXCEEDED.error(
                f"The upload's names and options take over {_MAX_RECIPE // 2**20} MB."
            )
        return cls(recipe, files)

    def digest(self) -> str:
        """Identify the upload. It includes posekiln's version, which can change a bake's result."""
        inputs = SubmitBakeRequest(files=self.recipe.files, options=self.recipe.options)
        release = version("posekiln").encode()
        return digest_of(release + inputs.SerializeToString(deterministic=True))


def check_counts(request: SubmitBakeRequest | PlanBakeRequest) -> None:
    """Refuse an upload with overlong lists, without reading them."""
    check_count("files", request.files)
    check_count("skins", request.options.skins)
    check_count("animations", request.options.animations)


def check_count(name: str, entries: Sized) -> None:
    if len(entries) > _MAX_ENTRIES:
        raise Reason.LIMIT_EXCEEDED.error(
            f"The upload has {len(entries)} {name}; the limit is {_MAX_ENTRIES}."
        )
