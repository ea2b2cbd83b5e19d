#nullable enable
using System;
using System.Collections.Generic;

namespace Posekiln
{
    /// <summary>A pose whose bones follow rigid bodies, so that its meshes bend at the joints. All else stays as it was.</summary>
    internal sealed class Ragdoll
    {
        readonly Pack pack;
        readonly double[] pose;
        readonly Matrix[] bonesAtStart;
        readonly FramePose frame;
        readonly FrameBuilder builder;
        readonly SpawnData spawn = new SpawnData(default);
        int[] bodyOfBone = Array.Empty<int>();
        bool[]? shownBones;

        public Ragdoll(Pack pack, WornSkins skins, double[] pose, Matrix[] bones)
        {
            (this.pack, this.pose, bonesAtStart) = (pack, (double[])pose.Clone(), (Matrix[])bones.Clone());
            (frame, builder) = (new FramePose(pack.Rig), new FrameBuilder(pack.Rig, pack.Skeleton!));
            bones.CopyTo(frame.Bones, 0);
            builder.Fill(frame, pose, skins, fitsMeshes: false);
        }

        /// <param name="bones">By bone: whether its parts are drawn. Null for all.</param>
        public void Follow(BodySet bodies, bool[]? bones)
        {
            bodyOfBone = pack.Rig.bones.ConvertAll(bone => LimbBodies.BodyAtOrAbove(bodies.spawn, pack.Rig, bone.limb)).ToArray();
            shownBones = bones;
        }

        /// <summary>Returns its pieces. The list is valid until the next call.</summary>
        /// <param name="placements">By body: from skeleton space at the start, to where that body has carried it.</param>
        public List<SpawnPart> Pieces(ReadOnlySpan<Matrix> placements)
        {
            Drive(placements);
            builder.FollowBones(frame, pose, fitsMeshes: false);
            var shot = new Shot(new Frame(pack.Rig.clips[0], -1, false), frame, default);
            Spawner.FillUnplaced(spawn, pack, shot, Matrix.Identity, new SpawnOptions { Pieces = true, DrawOnly = true, Bones = shownBones });
            return spawn.Parts;
        }

        /// <summary>Returns the channels that give its pose, for a player to fade from.</summary>
        /// <param name="placements">As for Pieces, but into the player's skeleton space.</param>
        public double[] Channels(ReadOnlySpan<Matrix> placements)
        {
            Drive(placements);
            var channels = (double[])pose.Clone();
            LocalToModel.Undo(pack.Skeleton!, frame.Bones, channels);
            return channels;
        }

        void Drive(ReadOnlySpan<Matrix> placements)
        {
            for (int bone = 0; bone < bonesAtStart.Length; bone++) frame.Bones[bone] = placements[bodyOfBone[bone]] * bonesAtStart[bone];
        }
    }
}
