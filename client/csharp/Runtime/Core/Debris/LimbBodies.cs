#nullable enable
using System;

namespace Posekiln
{
    /// <summary>Makes a body for each limb that shows, and the joints between them, by the rules of docs/debris.md.</summary>
    internal static class LimbBodies
    {
        public static void Add(SpawnData spawn, Rig rig, in Shot shot)
        {
            var byLimb = new Body?[rig.limbs.Count];
            for (int row = 0; row < spawn.Parts.Count; row++)
            {
                Part part = rig.parts[spawn.Parts[row].PartIndex];
                int limb = rig.bones[spawn.Parts[row].bone].limb;
                if (part.IsDrawn && part.Role != PartRole.Effect) (byLimb[limb] ??= new Body(spawn) { Limb = limb }).rows.Add(row);
            }
            for (int limb = 0; limb < byLimb.Length; limb++)
            {
                if (byLimb[limb] is Body body && body.FitCollider(rig)) AddBody(spawn, rig, shot, body);
                else byLimb[limb] = null;
            }
            for (int row = 0; row < spawn.Parts.Count; row++)
            {
                SpawnPart spawned = spawn.Parts[row];
                Part part = rig.parts[spawned.PartIndex];
                spawned.Effect = part.IsDrawn && (part.Role == PartRole.Effect || byLimb[rig.bones[spawned.bone].limb] == null);
                spawn.Parts[row] = spawned;
            }
        }

        /// <summary>Returns the index of a limb's body, or else of the nearest body above it, or else 0.</summary>
        public static int BodyAtOrAbove(SpawnData spawn, Rig rig, int? limb)
        {
            for (; limb != null; limb = rig.limbs[limb.Value].Parent)
            {
                for (int at = 0; at < spawn.Limbs.Count; at++)
                    if (spawn.Limbs[at].Limb == limb) return at;
            }
            return 0;
        }

        static void AddBody(SpawnData spawn, Rig rig, in Shot shot, Body body)
        {
            Limb limb = rig.limbs[body.Limb!.Value];
            Point joint = shot.Pose.Bones[limb.Bone] * rig.bones[limb.Bone].pivot;
            var (velocity, spin) = shot.Motion.OfBone(rig, limb.Bone);
            body.Name = rig.bones[limb.Bone].Name;
            body.MoveWith(joint, velocity, spin);
            if (spawn.Limbs.Count > 0)
            {
                var hinge = new BodyJoint { Child = spawn.Limbs.Count, Parent = BodyAtOrAbove(spawn, rig, limb.Parent), position = joint };
                SetLimits(hinge, limb, shot.Pose.Bones[limb.Bone], shot.Pose.Bones[rig.limbs[limb.Parent ?? 0].Bone]);
                spawn.Joints.Add(hinge);
            }
            spawn.Limbs.Add(body);
        }

        /// <summary>Makes a limb's limits relative to its current angle, and widens them if the pose is outside them.</summary>
        static void SetLimits(BodyJoint joint, Limb limb, in Matrix child, in Matrix parent)
        {
            double half = ((double)limb.MaxAngle - limb.MinAngle) / 2;
            double angle = (child.XAxis.Degrees - parent.XAxis.Degrees) * (parent.IsMirrored ? -1 : 1);
            double fromMiddle = Placer.Wrapped(angle - (limb.MinAngle + half));
            (joint.minAngle, joint.maxAngle) = (Math.Min(-half - fromMiddle, 0) * Point.Radians, Math.Max(half - fromMiddle, 0) * Point.Radians);
            if (parent.IsMirrored) joint.Mirror();
        }
    }
}
