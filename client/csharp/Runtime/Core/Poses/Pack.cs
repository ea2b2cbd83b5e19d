#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using static Posekiln.PosekilnException;

namespace Posekiln
{
    /// <summary>A baked rig in memory. It gives the server's spawns with no server, from any thread.</summary>
    public sealed class Pack
    {
        const int FormatVersion = 1;

        // In frames. A time that a game held as a float can fall just short of its frame.
        const double TimeSlack = 0.001;

        readonly Dictionary<string, Clip> clips = new Dictionary<string, Clip>();
        readonly SpriteNames spriteNames;
        readonly int mostParts, mostVertexNumbers;

        Pack(Rig rig, List<FramePose> frames)
        {
            Rig = rig;
            int start = 0;
            foreach (Clip clip in rig.clips)
            {
                clip.frames = frames.GetRange(start, clip.FrameCount).ToArray();
                clips[clip.Animation] = clip;
                start += clip.FrameCount;
            }
            spriteNames = new SpriteNames(rig);
            mostParts = frames.Max(frame => frame.Parts.Length);
            mostVertexNumbers = frames.Max(frame => frame.Vertices.Length);
        }

        public Rig Rig { get; }

        /// <summary>Reads the file that `posekiln export --format pack` writes, and checks all of it.</summary>
        public static Pack Load(ReadOnlySpan<byte> data)
        {
            // The version is read by itself, because a newer format may not parse at all.
            int version = data.Length > 1 && data[0] == 0x08 ? data[1] : 0;
            if (version == 0) throw Damaged("is not a posekiln pack");
            if (version > FormatVersion)
                throw new PosekilnException("NEWER_FORMAT",
                    $"The pack has format {version}, and this client reads up to format {FormatVersion}. Upgrade it.");

            Rig? rig = null;
            var frames = new List<FramePose>();
            try
            {
                for (var reader = new ProtoReader(data); reader.Next();)
                {
                    if (reader.Field == 2) rig = new Rig(reader.Message());
                    else if (reader.Field == 3) frames.Add(new FramePose(reader.Message()));
                }
            }
            catch (FormatException)
            {
                throw Damaged("is cut short or damaged");
            }
            if (rig == null || frames.Count == 0 || frames.Count != rig.clips.Sum(clip => (long)clip.FrameCount))
                throw Damaged("is cut short");
            bool clipsLoop = rig.clips.All(clip => clip.LoopFrameCount > 0 && clip.LoopFrameCount <= clip.FrameCount);
            bool partsLink = rig.parts.All(part => !(part.ParentPart >= rig.parts.Count));
            if (!(rig.Fps > 0 && clipsLoop && partsLink && frames.All(frame => frame.Fits(rig))))
                throw Damaged("is damaged");
            return new Pack(rig, frames);
        }

        /// <summary>Returns a frame by its index. With loop, an index past the end wraps round.</summary>
        public Frame FrameAtIndex(string animation, int index, bool loop = false)
        {
            Clip clip = ClipNamed(animation);
            if (loop && index >= 0) index %= clip.LoopFrameCount;
            return Holds(clip, index) ? new Frame(clip, index, loop) : throw Outside(clip, $"Frame {index}");
        }

        /// <summary>Returns the frame that shows this many seconds after the clip's start.</summary>
        public Frame FrameAtTime(string animation, double seconds, bool loop = false)
        {
            Clip clip = ClipNamed(animation);
            double index = Math.Floor(seconds * Rig.Fps + TimeSlack);
            if (!double.IsFinite(index))
                throw new PosekilnException("INVALID_REQUEST", $"The time is {seconds}; it must be a finite number.");
            if (loop && index >= 0) index %= clip.LoopFrameCount;
            return Holds(clip, index) ? new Frame(clip, (int)index, loop) : throw Outside(clip, $"Time {seconds} s");
        }

        /// <summary>
        /// Returns the frame that a sprite shows, such as "hero/run_07.png" or "run 7(Clone)". Give
        /// the animation when the name does not hold it. A baked name never allocates, and another
        /// only when it is first seen.
        /// </summary>
        public Frame FrameOfSprite(string spriteName, string? animation = null, bool loop = false)
        {
            var (clip, number) = spriteNames.Find(spriteName, string.IsNullOrEmpty(animation) ? null : ClipNamed(animation!));
            long index = number - Rig.FirstFrameNumber;
            if (!Holds(clip, index)) throw Outside(clip, $"The sprite {Quoted(spriteName)}");
            return new Frame(clip, (int)index, loop);
        }

        /// <summary>Returns an empty spawn with room for any frame of this pack. Keep it.</summary>
        public SpawnData NewSpawnData() => new SpawnData(mostParts, mostVertexNumbers);

        /// <summary>Places one of this pack's frames into a spawn, and allocates nothing.</summary>
        public void Spawn(in Frame frame, SpawnData into, in Placement placement = default, in SpawnOptions options = default)
        {
            if (frame.Clip == null || !clips.TryGetValue(frame.Clip.Animation, out Clip own) || own != frame.Clip)
                throw new PosekilnException("INVALID_REQUEST", "The frame did not come from this pack.");
            Spawner.Fill(into, Rig, frame, new Placer(placement), options);
        }

        static bool Holds(Clip clip, double index) => index >= 0 && index < clip.FrameCount;

        Clip ClipNamed(string animation) =>
            clips.TryGetValue(animation, out Clip clip) ? clip : throw new PosekilnException("ANIMATION_NOT_FOUND",
                $"Rig {Quoted(Rig.Name)} has no animation {Quoted(animation)}. It has {Listed(clips.Keys)}.");

        PosekilnException Outside(Clip clip, string asked)
        {
            string numbering = Rig.FirstFrameNumber > 0 ? $" Its sprites count from {Rig.FirstFrameNumber}." : "";
            return new PosekilnException("FRAME_OUT_OF_RANGE",
                $"{asked} is outside {Quoted(clip.Animation)}, which has frames 0 to {clip.FrameCount - 1}.{numbering}");
        }

        static PosekilnException Damaged(string fault) =>
            new PosekilnException("INVALID_PACK", $"The file {fault}. Make it again with posekiln export.");
    }
}
