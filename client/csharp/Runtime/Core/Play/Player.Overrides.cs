#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using static Posekiln.PosekilnException;

namespace Posekiln
{
    // A game's overrides of the clips: skins, attachments, colours, aims and root motion.
    public sealed partial class Player
    {
        // By name, so that they outlast a change of pack.
        readonly Dictionary<string, (string? Name, int Key)> attachments = new Dictionary<string, (string?, int)>();
        readonly Dictionary<string, uint> colors = new Dictionary<string, uint>();
        readonly Dictionary<string, Point> aims = new Dictionary<string, Point>();

        string? rootMotionBone;
        (double X, double Y) rootMotionAxes = (1, 1);
        RootMotion? rootMotion;

        /// <summary>The skins that are worn over the default one, in order.</summary>
        public IReadOnlyList<string> Skins
        {
            get => mixer?.Skins.Names ?? Pack.Rig.Skins;
            set
            {
                Skeleton skeleton = Pack.RequireBones("change skins");
                mixer!.Skins = value.SequenceEqual(Pack.Rig.Skins) ? Pack.FirstSkins! : new WornSkins(Pack.Rig, skeleton, value);
                Version++;
            }
        }

        /// <summary>
        /// The bone whose movement is removed from the pose, or null. TakeRootMotion returns that
        /// movement.
        /// </summary>
        public string? RootMotion
        {
            get => rootMotionBone;
            set
            {
                if (value == rootMotionBone) return;
                rootMotion = value == null ? null : new RootMotion(BoneIndex(value, "take root motion"));
                (rootMotionBone, RootMotionAxes) = (value, rootMotionAxes);
            }
        }

        /// <summary>
        /// Multiplies the movement that root motion removes. (1, 0) keeps a hip's vertical bounce
        /// in the pose.
        /// </summary>
        public (double X, double Y) RootMotionAxes
        {
            get => rootMotionAxes;
            set
            {
                rootMotionAxes = (Finite(value.X, "root motion's x axis"), Finite(value.Y, "root motion's y axis"));
                if (rootMotion != null) rootMotion.Axes = Matrix.Scaling(value.X, value.Y);
                Version++;
            }
        }

        /// <summary>Dresses it from the pack's wardrobe, and returns what was left out. Its clips, aims and overrides go on.</summary>
        public IReadOnlyList<string> Wear(Character character)
        {
            SwitchTo(Pack.Dressed(character));
            return Pack.Rig.Warnings;
        }

        /// <summary>Returns how far the root motion's bone has travelled since the last call.</summary>
        public (double X, double Y) TakeRootMotion()
        {
            Point travel = rootMotion?.Take() ?? default;
            return (travel.X, travel.Y);
        }

        /// <summary>Shows an attachment in a slot whatever the clips say. A null name hides the slot.</summary>
        public void SetAttachment(string slot, string? name)
        {
            Skeleton skeleton = Pack.RequireBones("change attachments");
            int index = Pack.Rig.SlotNamed(slot), key = KeyNamed(skeleton, index, name);
            attachments[slot] = key >= 0 ? (name, key) : throw NoSuchAttachment(skeleton, index, name!);
            Version++;
        }

        /// <summary>
        /// Removes a slot's attachment override, so that the clips control it again.
        /// </summary>
        public void ResetAttachment(string slot) => Reset(attachments, slot, "change attachments");

        /// <summary>Gives a slot a colour, as 0xRRGGBBAA, whatever the clips say.</summary>
        public void SetColor(string slot, uint color)
        {
            Pack.RequireBones("change colours");
            Pack.Rig.SlotNamed(slot);
            colors[slot] = color;
            Version++;
        }

        /// <summary>
        /// Removes a slot's colour override, so that the clips control it again.
        /// </summary>
        public void ResetColor(string slot) => Reset(colors, slot, "change colours");

        /// <summary>Turns a bone so that its x axis points at a point. Null ends that.</summary>
        public void Aim(string bone, (double X, double Y)? point)
        {
            BoneIndex(bone, "aim");
            if (point is var (x, y))
            {
                if (aims.TryGetValue(bone, out Point old) && old.X == x && old.Y == y) return;
                aims[bone] = new Point(Finite(x, "aim's x"), Finite(y, "aim's y"));
            }
            else aims.Remove(bone);
            Version++;
        }

        internal int BoneIndex(string name, string action)
        {
            Pack.RequireBones(action);
            return Pack.Rig.BoneNamed(name);
        }

        void Reset<T>(Dictionary<string, T> overrides, string slot, string action)
        {
            Pack.RequireBones(action);
            Pack.Rig.SlotNamed(slot);
            if (overrides.Remove(slot)) Version++;
        }

        /// <summary>Returns the value for a slot's key channel, or -1. The name is a key's or, failing that, a part's.</summary>
        int KeyNamed(Skeleton skeleton, int slot, string? name)
        {
            if (name == null) return 0;
            int named = skeleton.Keys.IndexOf((slot, name));
            if (named >= 0) return named + 1;
            foreach (Skin skin in skeleton.Skins)
            {
                for (int at = 0; at < skin.Keys.Length; at++)
                    if (skeleton.Keys[skin.Keys[at]].Slot == slot && Pack.Rig.parts[skin.Parts[at]].Name == name) return skin.Keys[at] + 1;
            }
            return -1;
        }

        PosekilnException NoSuchAttachment(Skeleton skeleton, int slot, string name) => new PosekilnException("INVALID_REQUEST",
            $"Slot {Quoted(Pack.Rig.slots[slot])} has no attachment {Quoted(name)}. "
            + $"It has {Listed(skeleton.Keys.Where(key => key.Slot == slot).Select(key => key.Name))}.");

        /// <summary>Keeps only the overrides whose names exist in a new pack.</summary>
        void KeepKnownOverrides(Rig rig, Skeleton? skeleton)
        {
            bool HasSlot(string slot) => skeleton != null && rig.HasSlot(slot);
            bool HasBone(string? bone) => skeleton != null && rig.HasBone(bone);
            foreach (var (slot, (name, _)) in attachments.ToList())
            {
                int key = HasSlot(slot) ? KeyNamed(skeleton!, rig.SlotNamed(slot), name) : -1;
                if (key >= 0) attachments[slot] = (name, key);
                else attachments.Remove(slot);
            }
            foreach (string slot in colors.Keys.Where(slot => !HasSlot(slot)).ToList()) colors.Remove(slot);
            foreach (string bone in aims.Keys.Where(bone => !HasBone(bone)).ToList()) aims.Remove(bone);
            if (!HasBone(rootMotionBone)) RootMotion = null;
            else rootMotion!.Bone = rig.BoneNamed(rootMotionBone!);
        }

        void ApplyOverrides(Skeleton skeleton, double[] pose)
        {
            foreach (var (slot, (_, key)) in attachments) pose[skeleton.KeysStart + Pack.Rig.SlotNamed(slot)] = key;
            foreach (var (slot, color) in colors)
            {
                int start = skeleton.ColorsStart + Pack.Rig.SlotNamed(slot) * Skeleton.ColorChannels;
                for (int at = 0; at < 4; at++) pose[start + at] = color >> (24 - 8 * at) & 0xFF;
            }
            Array.Clear(aimsByBone, 0, aimsByBone.Length);
            foreach (var (bone, point) in aims) aimsByBone[Pack.Rig.BoneNamed(bone)] = point;
        }
    }
}
