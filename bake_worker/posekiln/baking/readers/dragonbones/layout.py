"""Flattens an armature and its child armatures into one skeleton, with y up."""

from collections import defaultdict

from posekiln.baking import limits
from posekiln.baking.model.constraints import CommonFields, PartialInheritance, RigidIk, Tint
from posekiln.baking.model.properties import COLOR, Address, Inherit, Prop
from posekiln.baking.model.skeleton import DEFAULT_SKIN, Bone, Skeleton, Slot
from posekiln.baking.readers.dragonbones.armature import (
    Armature,
    Channel,
    Display,
    chosen_index,
)
from posekiln.baking.readers.dragonbones.fields import Transform
from posekiln.baking.readers.dragonbones.instance import Instance, display_key, local_pose


class Layout:
    def __init__(self, skeleton: Skeleton, armature: Armature) -> None:
        self._skeleton = skeleton
        self._products: list[tuple[Address, Address]] = []
        self.top = Instance(armature)
        self._add(self.top, parent_slot=None, is_shown=True, depth=1)
        if self._products:
            common, products = self._constraint_fields(""), tuple(self._products)
            skeleton.constraints.append(Tint(**common, bones=(), source=None, products=products))

    def _add(self, instance: Instance, parent_slot: int | None, is_shown: bool, depth: int) -> None:
        limits.ARMATURE_DEPTH.check(depth)
        armature, slots = instance.armature, self._skeleton.slots
        for index in armature.bone_order:
            bone = armature.bones[index]
            parent = instance.root_bone if bone.parent is None else instance.bones[bone.parent]
            name = instance.prefix + bone.name
            instance.bones[index] = self._add_bone(Bone(name, parent, bone.length), bone.transform)
        self._add_constraints(instance)
        uses_alpha = _uses_alpha(armature)
        if uses_alpha:
            self._add_bone_opacities(instance)
        for index, data in sorted(enumerate(armature.slots), key=lambda slot: slot[1].z_index):
            slot, bone_index = len(slots), instance.bones[data.bone]
            limits.SLOTS.check(slot + 1)
            key = display_key(data.display) if is_shown else None
            slots.append(Slot(instance.prefix + data.name, bone_index, key, data.blend))
            instance.shown_in_setup_pose += [slot] if key else []
            self._set_up(slot, dict(zip(COLOR, data.color, strict=True)))
            if parent_slot is not None:
                self._products += [((prop, slot), (prop, parent_slot)) for prop in COLOR]
            if uses_alpha:
                self._set_up(slot, {Prop.SLOT_OPACITY: data.alpha})
                factors = (Prop.SLOT_OPACITY, slot), (Prop.BONE_OPACITY, bone_index)
                self._products += [((Prop.ALPHA, slot), factor) for factor in factors]
            self._add_child_armatures(instance, index, is_shown, depth)
            instance.slots[index] = range(slot, len(slots))

    def _add_child_armatures(
        self, instance: Instance, index: int, is_shown: bool, depth: int
    ) -> None:
        """Displays with the same name and armature share their slots, across all skins."""
        parent_slot, skins = len(self._skeleton.slots) - 1, instance.armature.skins
        same_name: dict[tuple[str, Armature], list[Display]] = defaultdict(list)
        for skin in skins.values():
            for display in skin.get(index, []):
                if display and display.armature:
                    same_name[display.name, display.armature].append(display)
        usual = skins[DEFAULT_SKIN].get(index, [])
        at_rest = [*usual, None][chosen_index(usual, instance.armature.slots[index].display)]
        for (name, armature), displays in same_name.items():
            slot = self._skeleton.slots[parent_slot]
            first = at_rest if at_rest and at_rest in displays else displays[0]
            root_bone = self._add_bone(Bone(f"{slot.name}/{name}", slot.bone), first.transform)
            child = Instance(armature, f"{slot.name}/{name}/", root_bone, first.transform)
            instance.child_armatures |= dict.fromkeys(displays, child)
            self._add(child, parent_slot, is_shown and first is at_rest, depth + 1)
            instance.shown_in_setup_pose += child.shown_in_setup_pose

    def _add_bone(self, bone: Bone, transform: Transform) -> int:
        index = len(self._skeleton.bones)
        limits.BONES.check(index + 1)
        limits.TEXT_LENGTH.check(len(bone.name))
        self._skeleton.bones.append(bone)
        self._set_up(index, local_pose(transform) | {Prop.SHEAR_X: 0.0, Prop.INHERIT: Inherit.ALL})
        return index

    def _add_bone_opacities(self, instance: Instance) -> None:
        for index, bone in instance.bones.items():
            data = instance.armature.bones[index]
            self._set_up(bone, {Prop.BONE_OPACITY: data.alpha})
            if data.parent is not None:
                above = Prop.BONE_OPACITY, instance.bones[data.parent]
                self._products.append(((Prop.BONE_OPACITY, bone), above))

    def _add_constraints(self, instance: Instance) -> None:
        """Add constraints in bone order, so that each runs after those on its ancestors."""
        armature, constraints = instance.armature, self._skeleton.constraints
        starting_at = defaultdict(list)
        for number, ik in enumerate(armature.iks):
            starting_at[ik.bones[0]].append((number, ik))
        placed: set[int] = set()
        for index in armature.bone_order:
            self._inherit(instance, index, placed)
            for number, ik in starting_at[index]:
                self._inherit(instance, ik.bones[-1], placed)
                instance.iks[number] = len(constraints)
                bend = float(not ik.clockwise)
                self._set_up(len(constraints), {Prop.MIX: ik.weight, Prop.BEND_POSITIVE: bend})
                rigid = RigidIk(
                    **self._constraint_fields(instance.prefix + ik.name),
                    bones=tuple(instance.bones[bone] for bone in ik.bones),
                    source=instance.bones[ik.target],
                    space=instance.root_bone,
                )
                constraints.append(rigid)

    def _inherit(self, instance: Instance, index: int, placed: set[int]) -> None:
        bone = instance.armature.bones[index]
        inherits = bone.inherits
        inherits_all = inherits.translation and inherits.rotation and inherits.scale
        if index not in placed and not inherits_all:
            placed.add(index)
            partial = PartialInheritance(
                **self._constraint_fields(instance.prefix + bone.name),
                bones=(instance.bones[index],),
                source=None,
                space=instance.root_bone,
                **inherits._asdict(),
            )
            self._skeleton.constraints.append(partial)

    def _constraint_fields(self, name: str) -> CommonFields:
        index = len(self._skeleton.constraints)
        limits.BONES.check(index)  # there can be one for each bone
        return CommonFields(index=index, name=name, needs_skin=False)

    def _set_up(self, owner: int, values: dict[Prop, float]) -> None:
        self._skeleton.setup |= {(prop, owner): value for prop, value in values.items()}


def _uses_alpha(armature: Armature) -> bool:
    """Whether it uses the `alpha` of version 5.6."""
    keyed = {each.channel for clip in armature.clips.values() for each in clip.timelines}
    alphas = {each.alpha for each in armature.bones} | {each.alpha for each in armature.slots}
    return bool(alphas - {1} or keyed & {Channel.BONE_ALPHA, Channel.SLOT_ALPHA})
