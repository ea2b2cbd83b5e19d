#nullable enable
using System;

namespace Posekiln
{
    /// <summary>The first step of a pose: a clip's channels at one position.</summary>
    internal static class Sample
    {
        /// <summary>Returns the sample at or before a position in frames, and how far the position lies towards the next, from 0 to 1.</summary>
        public static (int Index, double Share) At(Clip clip, double position, bool loop, bool steps)
        {
            if (position >= clip.length - Pack.TimeSlack) return (loop && steps ? clip.LoopFrameCount - 1 : clip.LoopFrameCount, 0);
            int index = (int)(position + Pack.TimeSlack);
            return (index, steps || position - index < Pack.TimeSlack ? 0 : (position - index) / Spacing(clip, index));
        }

        /// <summary>Writes the setup pose, and over it each track that applies.</summary>
        public static void Write(Skeleton skeleton, WornSkins skins, Clip clip, (int Index, double Share) at, double[] pose)
        {
            ClipTracks tracks = clip.tracks!;
            skeleton.Setup.CopyTo(pose, 0);
            for (int track = 0, count = tracks.Channels.Length, cell = at.Index * count; track < count; track++, cell++)
                if (skins.Applies[tracks.Conditions[track]]) pose[tracks.Channels[track]] = tracks.Values[cell] + Delta(tracks, cell) * at.Share;
        }

        /// <summary>
        /// As Write, but extrapolates each track by some frames at its current speed, ignoring
        /// jumps.
        /// </summary>
        public static void WriteAhead(Skeleton skeleton, WornSkins skins, Clip clip, (int Index, double Share) at, double frames, double[] pose)
        {
            ClipTracks tracks = clip.tracks!;
            int step = Math.Min(at.Index, clip.LoopFrameCount - 1), count = tracks.Channels.Length;
            double share = frames / Spacing(clip, step);
            skeleton.Setup.CopyTo(pose, 0);
            for (int track = 0, cell = at.Index * count; track < count; track++, cell++)
            {
                if (!skins.Applies[tracks.Conditions[track]]) continue;
                pose[tracks.Channels[track]] = tracks.Values[cell] + Delta(tracks, cell) * at.Share + Delta(tracks, step * count + track) * share;
            }
        }

        static double Delta(ClipTracks tracks, int cell) =>
            tracks.Blends[cell] ? tracks.Values[cell + tracks.Channels.Length] - tracks.Values[cell] : 0;

        /// <summary>The frames from a sample to the next: 1, or less before a clip's end.</summary>
        static double Spacing(Clip clip, int index) => Math.Min(index + 1, clip.length) - index;
    }
}
