using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Posekiln.Unity
{
    // A game's overrides of the clips, and what it reads of the pose.
    public sealed partial class PosekilnFigure
    {
        [SerializeField, Tooltip("The skins that it wears over the default one, in order. Empty: those that the pack starts in.")]
        string[] skins = { };

        [SerializeField, Tooltip("Optional: a bone whose travel is taken off the pose, for TakeRootMotion.")]
        string rootMotion;

        [SerializeField, Tooltip("Multiplies that travel. (1, 0) leaves a hip its bounce.")]
        Vector2 rootMotionAxes = new Vector2(1, 1);

        // In the world, so that it goes on aiming there while it moves.
        readonly Dictionary<string, Point> aims = new Dictionary<string, Point>();

        // Whether the three fields above have yet to reach the player.
        bool wasEdited;

        /// <summary>The skins that are worn over the default one, in order.</summary>
        public IReadOnlyList<string> Skins
        {
            get => Pose.Skins;
            set => skins = (Pose.Skins = value).ToArray();
        }

        /// <summary>
        /// The bone whose movement is removed from the pose, or null. The figure never moves
        /// itself.
        /// </summary>
        public string RootMotion
        {
            get => Pose.RootMotion;
            set => rootMotion = Pose.RootMotion = value;
        }

        /// <summary>
        /// Multiplies the movement that root motion removes. (1, 0) keeps a hip's vertical bounce
        /// in the pose.
        /// </summary>
        public Vector2 RootMotionAxes
        {
            get => rootMotionAxes;
            set => (Pose.RootMotionAxes, rootMotionAxes) = ((value.x, value.y), value);
        }

        /// <summary>Dresses it from its pack's wardrobe, and returns what was left out. Its clips, aims and overrides go on.</summary>
        public IReadOnlyList<string> Wear(Character character)
        {
            IReadOnlyList<string> warnings = Pose.Wear(character);
            skins = player.Skins.ToArray();
            return warnings;
        }

        /// <summary>Returns how far the root motion's bone has travelled in the world since the last call.</summary>
        public Vector2 TakeRootMotion()
        {
            var (x, y) = Pose.TakeRootMotion();
            return SkeletonToWorld.Vector(new Point(x, y)).ToVector();
        }

        /// <summary>Shows an attachment in a slot whatever the clips say. A null name hides the slot.</summary>
        public void SetAttachment(string slot, string attachment) => Pose.SetAttachment(slot, attachment);

        /// <summary>
        /// Removes a slot's attachment override, so that the clips control it again.
        /// </summary>
        public void ResetAttachment(string slot) => Pose.ResetAttachment(slot);

        /// <summary>Gives a slot a colour whatever the clips say.</summary>
        public void SetColor(string slot, Color slotColor) => Pose.SetColor(slot, slotColor.ToRgba());

        /// <summary>
        /// Removes a slot's colour override, so that the clips control it again.
        /// </summary>
        public void ResetColor(string slot) => Pose.ResetColor(slot);

        /// <summary>Turns a bone so that it points at a point of the world. Null ends that.</summary>
        public void Aim(string bone, Vector2? point)
        {
            Pose.BoneIndex(bone, "aim");
            if (point is Vector2 target) aims[bone] = new Point(Player.Finite(target.x, "aim's x"), Player.Finite(target.y, "aim's y"));
            else if (aims.Remove(bone)) player.Aim(bone, null);
        }

        /// <summary>
        /// Returns a bone of the current pose, in the world. Its scale is its own times the
        /// Transform's.
        /// </summary>
        public BonePose Bone(string bone) => new BonePose(transform.ToWorld() * LocalMatrixOf(Pose.BoneIndex(bone, "find a bone")));

        /// <summary>Returns a bone's matrix in the figure's space. An object that follows it keeps its size in world units.</summary>
        Matrix LocalMatrixOf(int bone) => SkeletonToLocal * player.BoneMatrix(bone) * Matrix.Scaling(pixelsPerUnit, pixelsPerUnit);

        void ApplyAims()
        {
            if (aims.Count == 0) return;
            Matrix toSkeleton = WorldToSkeleton;
            foreach (var (bone, target) in aims)
            {
                Point point = toSkeleton * target;
                if (double.IsFinite(point.Length)) player.Aim(bone, (point.X, point.Y)); // A figure can be scaled to nothing.
            }
        }

        void ApplyInspector()
        {
            wasEdited = false;
            if (skins.Length > 0 || Pack.HasBones) player.Skins = skins.Length > 0 ? skins : Pack.Rig.Skins;
            player.RootMotion = string.IsNullOrEmpty(rootMotion) ? null : rootMotion;
            player.RootMotionAxes = (rootMotionAxes.x, rootMotionAxes.y);
        }

        /// <summary>
        /// After a change of pack, wears that pack's skins and drops settings whose names it lacks.
        /// </summary>
        void ForgetUnknownNames()
        {
            (skins, rootMotion) = (Array.Empty<string>(), player.RootMotion);
            foreach (string bone in aims.Keys.Where(bone => !Pack.HasBones || !Pack.Rig.HasBone(bone)).ToList()) aims.Remove(bone);
        }

        void OnValidate() => wasEdited = true;
    }
}
