"""Turns a rig's name or a character into the subject that pose calls work on."""

from functools import partial
from typing import NamedTuple

from posekiln.core.poses.looks import WHITE
from posekiln.core.wardrobe.appearance import Appearance, appearance_of
from posekiln.core.wardrobe.bodies import body_of, scale_of
from posekiln.core.wardrobe.violations import Violation, new_among, refusal
from posekiln.server.access import prices
from posekiln.server.access.callers import Caller
from posekiln.server.caching.cache import CacheNamespace
from posekiln.server.caching.rig_cache import LoadedRig
from posekiln.server.characters.access import load_for
from posekiln.server.characters.validation import LoadPrevious, admit_character
from posekiln.server.context import Context
from posekiln.server.variants.bakes import VariantBakes
from posekiln.server.variants.variant import BASE, PACK, Detail, Variant
from posekiln.server.wardrobe.catalogue import Catalogue, WardrobeVersion
from posekiln.server.wardrobe.stream_access import StreamAccess
from posekiln.server.wardrobe.subjects import Look, Subject
from posekiln.v1.character_pb2 import Character
from posekiln.v1.spawn_pb2 import CharacterRef
from posekiln.v1.wardrobe_service_pb2 import Wardrobe, WardrobeBody


class _AppearanceKey(NamedTuple):
    character: bytes
    version: int
    bake: str
    ungranted: frozenset[str] = frozenset()


class _CachedAppearance(NamedTuple):
    appearance: Appearance
    locked: frozenset[str]


class SubjectResolver:
    def __init__(self, context: Context) -> None:
        self.catalogue = Catalogue(context)
        self.variants = VariantBakes(context)
        self._appearances: CacheNamespace[_AppearanceKey, _CachedAppearance] = CacheNamespace(
            context.cache
        )
        self._looks: CacheNamespace[_AppearanceKey, Look] = CacheNamespace(context.cache)
        self._rig_cache = context.rig_cache
        self._characters = context.characters

    async def subject(
        self, who: str | CharacterRef, revision: int, caller: Caller, variant: Variant = BASE
    ) -> Subject:
        """Return a rig, or a character dressed on its body's rig. Revision 0 is the live one."""
        if not isinstance(who, str):
            return await self._dressed(who, revision, caller, variant)
        rig = await self._rig_cache.rig(who, revision, caller)
        return Subject(rig if variant is BASE else await self.variants.rig(rig, variant, caller))

    async def full_pack(self, name: str, revision: int, caller: Caller) -> tuple[Subject, bytes]:
        """Return a rig's pack with every skin, and the encoded wardrobe if a body is on the rig."""
        base = await self._rig_cache.rig(name, revision, caller)
        version = await self.catalogue.current()
        await caller.spend(len(version.encoded) * prices.WARDROBE_BYTE)
        bodies = Wardrobe()
        for key, body in version.wardrobe.bodies.items():
            if body.rig == name:
                bodies.bodies[key].CopyFrom(body)
        variant = PACK._replace(bodies=bodies.SerializeToString(deterministic=True))
        rig = await self.variants.rig(base, variant, caller)
        look = Look([WHITE] * len(rig.rig.parts), ())
        return Subject(rig, look=look), version.encoded if bodies.bodies else b""

    async def body(self, who: CharacterRef, caller: Caller) -> WardrobeBody:
        character = Character.FromString(await self._encoded(who, caller))
        return body_of(character, (await self.catalogue.required()).wardrobe)

    def stream_access(self, who: str | CharacterRef, caller: Caller) -> StreamAccess:
        """Return the access check that a stream of this subject runs between its messages."""
        if isinstance(who, str) or who.HasField("draft"):
            return StreamAccess()
        return StreamAccess(partial(load_for, self._characters, caller, who.owner, who.id))

    async def check_outfit(
        self, character: Character, caller: Caller, load_previous: LoadPrevious
    ) -> None:
        """Refuse a save that breaks a rule, unless the character broke it before."""
        version = await self.catalogue.current()
        if not version.wardrobe.bodies:
            return
        violations = await self.violations(character, version, caller)
        for previous in await load_previous() if violations else ():
            old = await self.violations(previous, version, caller)
            violations = new_among(violations, previous, old)
        if violations:
            raise refusal(violations)

    async def violations(
        self, character: Character, version: WardrobeVersion, caller: Caller
    ) -> list[Violation]:
        await caller.spend(version.rules.work_of(character) * prices.RULE_CHECK)
        locked = version.rules.locked_in(character)
        ungranted = await self._characters.ungranted(character.owner, locked)
        return version.rules.evaluate(character, ungranted).violations

    async def _dressed(
        self, who: CharacterRef, revision: int, caller: Caller, variant: Variant
    ) -> Subject:
        encoded = await self._encoded(who, caller)
        character = Character.FromString(encoded)
        version = await self.catalogue.required()
        body = body_of(character, version.wardrobe)
        rig = await self._rig_cache.rig(body.rig, revision, caller)

        key = _AppearanceKey(encoded, version.number, rig.bake)
        appearance, locked = self._appearances.get(key) or await self._cache_appearance(
            key, character, version, rig, caller
        )
        if locked and not who.HasField("draft"):
            key = key._replace(ungranted=await self._characters.ungranted(who.owner, locked))
            appearance, _ = self._appearances.get(key) or await self._cache_appearance(
                key, character, version, rig, caller
            )
        if who.vertices:
            variant = variant.with_detail(Detail.VERTICES)
        rig = await self.variants.rig(rig, variant.wearing(appearance), caller)

        key = _AppearanceKey(encoded, version.number, rig.bake, key.ungranted)
        look = self._looks.get(key)
        if look is None:
            await caller.spend(len(rig.rig.parts) * prices.TINTED_PART)
            look = Look(appearance.tints(rig.rig), appearance.warnings, appearance.skins)
            entries = len(look.tints) + len(look.skins)
            self._looks.put(key, look, len(encoded) + 50 * entries + 2 * len(look.encoded_warnings))
        return Subject(rig, scale_of(character, body), look)

    async def _cache_appearance(
        self,
        key: _AppearanceKey,
        character: Character,
        version: WardrobeVersion,
        rig: LoadedRig,
        caller: Caller,
    ) -> _CachedAppearance:
        rules, wardrobe = version.rules, version.wardrobe
        body = body_of(character, wardrobe)
        changes = sum(1 + len(shape.bones) for shape in body.blendshapes.values())
        await caller.spend((rules.work_of(character) + changes) * prices.RULE_CHECK)
        evaluation = rules.evaluate(character, key.ungranted)
        appearance = appearance_of(character, evaluation, body, wardrobe, rig.rig)
        locked = rules.locked_in(character)
        size = 2 * len(key.character) + 200 * len(locked) + appearance.size
        return self._appearances.put(key, _CachedAppearance(appearance, locked), size)

    async def _encoded(self, who: CharacterRef, caller: Caller) -> bytes:
        if not who.HasField("draft"):
            return await load_for(self._characters, caller, who.owner, who.id)
        who.draft.owner = who.draft.id = "draft"
        await admit_character(who.draft, caller)
        return who.draft.SerializeToString(deterministic=True)
