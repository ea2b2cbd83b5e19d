#nullable enable
using System.Threading;

namespace Posekiln
{
    /// <summary>Decodes a pack's clips and makes its frames, each on its first use, from any thread.</summary>
    internal sealed class FrameCache
    {
        /// <summary>The skins that the frames show. Null for a pack that has no bones.</summary>
        public readonly WornSkins? FirstSkins;

        /// <summary>Buffer sizes that are large enough for any decoded frame.</summary>
        public Capacity Capacity;

        readonly PackFile file;
        FrameBuilder? builder;
        double[]? pose;

        public FrameCache(PackFile file) =>
            (this.file, FirstSkins) = (file, file.Skeleton == null ? null : new WornSkins(file.Rig, file.Skeleton, file.Rig.skins));

        public void Decode(Clip clip)
        {
            if (clip.frames != null) return;
            lock (file)
            {
                if (clip.frames != null) return;
                file.Decode(clip);
                foreach (FramePose? frame in clip.frames!)
                    if (frame != null) Capacity.Include(frame, file.Rig);
            }
        }

        /// <summary>Returns a frame of a decoded clip.</summary>
        public FramePose At(Clip clip, int index)
        {
            ref FramePose? cached = ref clip.frames![index];
            if (Volatile.Read(ref cached) is FramePose made) return made;
            lock (file)
            {
                Skeleton skeleton = file.Skeleton!;
                var frame = new FramePose(file.Rig);
                Sample.Write(skeleton, FirstSkins!, clip, (index, 0), pose ??= new double[skeleton.Setup.Length]);
                LocalToModel.Write(skeleton, FirstSkins!, pose, default, null, frame.Bones);
                (builder ??= new FrameBuilder(file.Rig, skeleton)).Fill(frame, pose, FirstSkins!, fitsMeshes: true, clip.tracks!.CutsOn(index));
                Capacity.Include(frame, file.Rig);
                Volatile.Write(ref cached, frame);
                return frame;
            }
        }

        /// <summary>Returns the steps into and out of a frame.</summary>
        public Motion MotionAt(in Frame frame)
        {
            var motion = new Motion(file.Rig.Fps);
            int stepCount = frame.Clip.FrameCount - 1;
            for (int around = frame.Index - 1; around <= frame.Index; around++)
            {
                // At a loop's end, use the step at the clip's other end, never the jump back to
                // frame 0.
                int step = frame.Loop && stepCount > 0 ? (around + stepCount) % stepCount : around;
                if (step >= 0 && step < stepCount) motion = motion.With(At(frame.Clip, step), At(frame.Clip, step + 1));
            }
            return motion;
        }
    }
}
