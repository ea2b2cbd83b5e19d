"""Digests what an upload would bake to, ignoring how its images are arranged in atlases."""

import hashlib
import io
from collections.abc import Iterator, Mapping
from importlib.metadata import version

import numpy as np
from PIL import Image

from posekiln.baking.baked_rig import BakedRig
from posekiln.baking.baker import Baker
from posekiln.baking.model.attachments import Attachment, Shape
from posekiln.baking.model.skeleton import Skeleton
from posekiln.core.errors import PosekilnError
from posekiln.v1.bake_service_pb2 import BakeOptions, SourceFile, SubmitBakeRequest
from posekiln.v1.rig_pb2 import Part, Rig


def content_digest(request: SubmitBakeRequest, baker: Baker, baked_rig: BakedRig) -> str:
    """Uploads with the same digest bake to the same rig and the same outfits."""
    content = SubmitBakeRequest(files=request.files[:1], options=request.options)
    content.files.extend(_fingerprints(baked_rig.rig, baked_rig.images))
    if baked_rig.rig.has_images and baked_rig.rig.available_skins:
        try:
            options = BakeOptions(allow_missing_images=True)
            options.MergeFrom(request.options)
            all_skins = _in_every_skin(baker.skeleton, baked_rig.rig)
            content.files.extend(_fingerprints(all_skins, baker.images_of(all_skins, options)))
        except (PosekilnError, MemoryError):  # too large or broken: digest the raw files instead
            content.files.extend(request.files[1:])
    digest = hashlib.sha256(f"{version('posekiln')} {baked_rig.rig.has_images}".encode())
    digest.update(content.SerializeToString(deterministic=True))
    return digest.hexdigest()


def _fingerprints(rig: Rig, pngs: Mapping[str, bytes]) -> Iterator[SourceFile]:
    if rig.sized_by_images:  # the atlas's scale then matters, even with the same pixels
        yield SourceFile(name=str([(p.transform.width, p.transform.height) for p in rig.parts]))
    if any(part.filter for part in rig.parts):
        yield SourceFile(name=str([part.filter for part in rig.parts]))
    for name in sorted(pngs):
        pixels = np.array(Image.open(io.BytesIO(pngs[name]), formats=["PNG"]).convert("RGBA"))
        pixels[pixels[..., 3] == 0] = 0  # what is bled under these depends on the atlas layout
        yield SourceFile(name=f"{name} {pixels.shape}", data=hashlib.sha256(pixels.data).digest())


def _in_every_skin(skeleton: Skeleton, rig: Rig) -> Rig:
    parts = [
        _part(each)
        for skin in skeleton.skins
        for each in skin.attachments.values()
        if each.picture.names[0]
    ]
    return Rig(name=rig.name, parts=parts, sized_by_images=rig.sized_by_images)


def _part(attachment: Attachment) -> Part:
    """Return a `Part` with only the fields needed to extract its images."""
    part = Part(kind=f"PART_KIND_{attachment.kind.name}", sequence=attachment.picture.names)
    if isinstance(attachment, Shape):
        part.uvs.extend(attachment.uvs.ravel().tolist())
        part.triangles.extend(attachment.triangles)
    return part
