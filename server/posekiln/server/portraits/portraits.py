"""Pictures of characters and of items."""

from dataclasses import replace

from posekiln.core.errors import Reason, listed, quoted
from posekiln.core.wardrobe.appearance import DEFAULT_SKIN, appearance_of
from posekiln.core.wardrobe.rules import Evaluation, wearers_of
from posekiln.server.access.callers import Caller
from posekiln.server.caching.rig_cache import LoadedRig
from posekiln.server.context import Context
from posekiln.server.portraits.renderer import PortraitRenderer
from posekiln.server.variants.variant import Variant, still
from posekiln.server.wardrobe.subject_resolver import SubjectResolver
from posekiln.v1 import wardrobe_service_pb2 as api
from posekiln.v1.character_pb2 import Character, CharacterItem

_PORTRAIT_SIDE, _THUMBNAIL_SIDE, _SIDES = 256, 128, range(16, 1025)
_CLEAR = 0


class Portraits:
    def __init__(self, context: Context, resolver: SubjectResolver) -> None:
        self._rig_cache = context.rig_cache
        self._resolver = resolver
        self._renderer = PortraitRenderer(context)

    async def of_character(
        self, request: api.GetPortraitRequest, caller: Caller
    ) -> api.GetPortraitResponse:
        side = _checked(request.size or _PORTRAIT_SIDE)
        body = await self._resolver.body(request.character, caller)
        base = await self._rig_cache.rig(body.rig, request.revision, caller)
        variant = _still_of(base, body, request.animation, request.frame)
        rig, _, look = await self._resolver.subject(
            request.character, base.rig.revision, caller, variant
        )
        assert look
        png = await self._renderer.png(rig, look.tints, side, caller)
        return api.GetPortraitResponse(png=png, warnings=look.warnings)

    async def of_item(self, request: api.GetThumbnailRequest, caller: Caller) -> bytes:
        """Pose an item on a hidden body. An item with no skins shows the body that it tints."""
        side = _checked(request.size or _THUMBNAIL_SIDE)
        wardrobe = (await self._resolver.catalogue.required()).wardrobe
        body = _body_for(request, wardrobe)
        base = await self._rig_cache.rig(body.rig, request.revision, caller)
        alone = Evaluation([CharacterItem(sku=request.sku)], [])
        appearance = appearance_of(Character(), alone, body, wardrobe, base.rig)
        # All players share thumbnails, and the catalogue limits their number, so they are not
        # charged to the player.
        shared_caller = replace(caller, name="", is_backend=True)
        rig = await self._resolver.variants.rig(
            base, _still_of(base, body).wearing(appearance), shared_caller
        )
        tints = appearance.tints(rig.rig)
        if skins := set(wardrobe.items[request.sku].skins) - {DEFAULT_SKIN}:
            parts = zip(tints, rig.rig.parts, strict=True)
            tints = [tint if part.skin in skins else _CLEAR for tint, part in parts]
        return await self._renderer.png(
            rig, tints, side, shared_caller if side == _THUMBNAIL_SIDE else caller
        )


def _checked(side: int) -> int:
    if side not in _SIDES:
        raise Reason.INVALID_REQUEST.error(
            f"size is {side}; it must be {_SIDES[0]} to {_SIDES[-1]} pixels."
        )
    return side


def _still_of(
    base: LoadedRig, body: api.WardrobeBody, animation: str = "", frame: int = 0
) -> Variant:
    """Check the frame on the base rig, so that a request that must fail causes no bake."""
    base.require_images()
    shapes = {shape.animation for shape in body.blendshapes.values()}
    clips = [clip.animation for clip in base.rig.clips if clip.animation not in shapes]
    name = animation or ("idle" if "idle" in clips else next(iter(clips), ""))
    if not name or name in shapes - {""}:
        raise Reason.ANIMATION_NOT_FOUND.error(
            f"A blend shape's animation is no clip. This body has the clips {listed(clips)}."
        )
    base.check_frame(base.clip(name), frame)
    return still(name, frame)


def _body_for(request: api.GetThumbnailRequest, wardrobe: api.Wardrobe) -> api.WardrobeBody:
    bodies, sku = wardrobe.bodies, quoted(request.sku)
    if (item := wardrobe.items.get(request.sku)) is None:
        raise Reason.IMAGE_NOT_FOUND.error(f"The wardrobe has no item {sku}.")
    if request.body and request.body not in bodies:
        raise Reason.IMAGE_NOT_FOUND.error(
            f"The wardrobe has no body {quoted(request.body)}, only {listed(sorted(bodies))}."
        )
    wearers = [name for name in wearers_of(item) if name in bodies]
    return bodies[request.body or min(wearers or bodies)]
