#nullable enable
using System;
using System.Collections.Generic;

namespace Posekiln
{
    /// <summary>Where a bone is. A mirrored one has a negative ScaleY.</summary>
    public readonly struct BonePose
    {
        public readonly float X, Y;

        /// <summary>Where its x axis points, in degrees counter-clockwise.</summary>
        public readonly float Rotation;

        public readonly float ScaleX, ScaleY;

        internal BonePose(in Matrix matrix)
        {
            var (rotation, scaleX, scaleY, _) = matrix.Decompose();
            (X, Y, Rotation, ScaleX, ScaleY) = ((float)matrix.Origin.X, (float)matrix.Origin.Y, (float)rotation, (float)scaleX, (float)scaleY);
        }
    }

    // The current pose. It is worked out when it is first asked for.
    public sealed partial class Player
    {
        // Velocities are measured to the pose this many frames later.
        const double FramesAhead = 1.0 / 16;

        // Null for a pack that has no bones.
        Mixer? mixer;
        FrameBuilder? builder;
        FramePose? shown, ahead;

        double[] pose = Array.Empty<double>(), poseAhead = Array.Empty<double>();
        Point?[] aimsByBone = Array.Empty<Point?>();
        SpawnData? parts, hitboxes;

        // The versions that the bones, the rows, and the axes of the meshes were made for.
        long bonesVersion = -1, rowsVersion = -1, fitVersion = -1;

        /// <summary>The pack's frame that equals the current pose, or null if none does.</summary>
        Frame? PlainFrame
        {
            get
            {
                if (mixer == null) return Frame;
                if (mixer.Skins != Pack.FirstSkins || attachments.Count + colors.Count + aims.Count > 0 || rootMotion != null) return null;
                int entries = 0;
                foreach (Layer layer in layers) entries += layer.Entries.Count;
                Clip clip = Current.Clip!;
                var (index, share) = Sample.At(clip, Current.Position, Loop, Steps);
                return entries == 1 && share == 0 && index < clip.FrameCount ? new Frame(clip, index, Loop && index < clip.LoopFrameCount) : null;
            }
        }

        /// <summary>Returns a bone of the current pose.</summary>
        public BonePose Bone(string name) => new BonePose(BoneMatrix(BoneIndex(name, "find a bone")));

        /// <summary>
        /// Returns the current pose, with pieces and velocities. The next call reuses the list.
        /// </summary>
        public List<SpawnPart> Parts()
        {
            Spawn(parts ??= Pack.NewSpawnData(), default, new SpawnOptions { Pieces = true, Velocities = true });
            return parts.Parts;
        }

        /// <summary>
        /// Returns the current boxes and points, as Pack.Hitboxes does. The next call reuses them.
        /// </summary>
        public SpawnData Hitboxes() => Hitboxes(null);

        /// <summary>
        /// Places the current pose into a spawn, as Pack.Spawn does for a frame.
        /// </summary>
        public void Spawn(SpawnData into, in Placement placement = default, in SpawnOptions options = default) =>
            Spawner.Fill(into, Pack, ShotFor(options), new Placer(placement), options);

        /// <summary>
        /// Breaks the current pose into rigid bodies, as Pack.Bodies does for a frame.
        /// </summary>
        public BodySet Bodies(in Placement placement = default, string? bone = null, Line? cut = null, bool loose = false) =>
            Bodies(new Placer(placement).Matrix, BodySet.OptionsFor(Pack, bone, cut, loose));

        internal BodySet Bodies(in Matrix placement, in SpawnOptions options) => new BodySet(Pack, ShotFor(options), placement, options);

        /// <param name="bones">By bone: whether its parts count. Null for all.</param>
        internal SpawnData Hitboxes(bool[]? bones)
        {
            SpawnOptions options = Posekiln.Hitboxes.OptionsFor(Pack);
            options.Bones = bones;
            Spawn(hitboxes ??= Pack.NewSpawnData(), default, options);
            return Posekiln.Hitboxes.WithPiecesAsBoxes(hitboxes, Pack.Rig);
        }

        internal Matrix BoneMatrix(int bone)
        {
            if (bonesVersion != Version) Evaluate(0, pose, shown!.Bones);
            bonesVersion = Version;
            return shown!.Bones[bone];
        }

        /// <summary>Returns a slot's place in the current draw order.</summary>
        internal int PlaceOf(int slot)
        {
            BoneMatrix(0);
            int start = mixer!.Skeleton.DrawOrderStart, place = 0;
            while (place < Pack.Rig.slots.Count && pose[start + place] != slot) place++;
            return place;
        }

        /// <summary>Copies the overridden colours, with those that the clips give their slots.</summary>
        internal SlotColors NewSlotColors()
        {
            var copy = new SlotColors(Pack);
            if (colors.Count > 0) mixer!.Mix(layers, Steps, 0, poseAhead);
            foreach (string slot in colors.Keys)
            {
                int start = mixer!.Skeleton.ColorsStart + Pack.Rig.SlotNamed(slot) * Skeleton.ColorChannels;
                copy.Animated[slot] = FrameBuilder.Multiplied(poseAhead.AsSpan(start, 4), uint.MaxValue);
            }
            return copy;
        }

        /// <summary>Copies the current pose, for bodies to drive.</summary>
        internal Ragdoll NewRagdoll()
        {
            BoneMatrix(0);
            return new Ragdoll(Pack, mixer!.Skins, pose, shown!.Bones);
        }

        /// <summary>Ends all layers, and fades from a pose that no clip has.</summary>
        internal void FadeFrom(double[] start, string animation, bool loop, double fade)
        {
            LayerFor(0, fade);
            ShowFrame(animation);
            Current.FixedPose = start;
            Play(animation, loop, fade);
        }

        void Use(Pack pack)
        {
            Skeleton? skeleton = pack.Skeleton;
            mixer = skeleton == null ? null : new Mixer(skeleton, pack.FirstSkins!);
            KeepKnownOverrides(pack.Rig, skeleton);
            Version++;
            if (mixer == null) return;
            (pose, poseAhead, aimsByBone) = (mixer.NewPose(), mixer.NewPose(), new Point?[pack.Rig.bones.Count]);
            (builder, shown, ahead) = (new FrameBuilder(pack.Rig, skeleton!), new FramePose(pack.Rig), null);
        }

        Shot ShotFor(in SpawnOptions options)
        {
            Frame? plain = PlainFrame;
            if (mixer == null || (options.Velocities && plain != null)) return Pack.ShotOf(plain!.Value, options.Velocities);
            BoneMatrix(0);
            if (rowsVersion != Version || (fitVersion != Version && !options.DrawOnly))
            {
                builder!.Fill(shown!, pose, mixer.Skins, !options.DrawOnly, plain?.Clip.tracks!.CutsOn(plain.Value.Index));
                (rowsVersion, fitVersion) = (Version, options.DrawOnly ? -1 : Version);
            }
            if (!options.Velocities) return new Shot(Frame, shown!, default);
            Evaluate(FramesAhead, poseAhead, (ahead ??= new FramePose(Pack.Rig)).Bones);
            builder!.Fill(ahead, poseAhead, mixer.Skins, fitsMeshes: true);
            return new Shot(Frame, shown!, new Motion(Pack.Rig.Fps / FramesAhead).With(shown!, ahead));
        }

        void Evaluate(double framesAhead, double[] channels, Matrix[] bones)
        {
            mixer!.Mix(layers, Steps, framesAhead, channels);
            ApplyOverrides(mixer.Skeleton, channels);
            Point origin = rootMotion?.Offset(mixer, layers[0], Steps) ?? default;
            LocalToModel.Write(mixer.Skeleton, mixer.Skins, channels, origin, aimsByBone, bones);
        }
    }
}
