#nullable enable
using System;

namespace Posekiln
{
    /// <summary>The buffer sizes that a spawn of any of some frames needs.</summary>
    internal struct Capacity
    {
        /// <summary>In all of the spawn.</summary>
        public int Parts, Numbers, Indexes;

        /// <summary>The vertices, or the pins of the outline, of its largest piece.</summary>
        public int Points;

        public int Bones;

        /// <summary>Grows to hold one more frame.</summary>
        public void Include(FramePose pose, Rig rig)
        {
            int numbers = pose.Vertices.Count, indexes = 0;
            for (int row = 0; rig.HasPieces && row < pose.Count; row++)
            {
                var (part, cut) = (rig.parts[pose.Parts[row]], pose.CutOf(row));
                int vertices = part.uvs.Length / 2 + Math.Max(cut?.Pins.Count ?? 0, part.sharePins.Length) / 3;
                int triangles = Math.Max(cut?.Triangles.Count ?? 0, part.triangles.Length), ofShares = 0;
                foreach (Share share in part.shares) ofShares += share.Triangles.Length;
                numbers += 4 * vertices + 2 * Hull.MaxCorners;
                indexes += Math.Max(triangles, ofShares);
                Points = Math.Max(Points, Math.Max(vertices, (cut?.Outline.Count ?? part.outline.Length) / 3));
            }
            (Parts, Numbers, Indexes, Bones) = (Math.Max(Parts, pose.Count), Math.Max(Numbers, numbers), Math.Max(Indexes, indexes), rig.bones.Count);
        }
    }

    /// <summary>
    /// The output and scratch buffers of a SpawnData, reused from one spawn to the next.
    /// </summary>
    internal sealed class Workspace
    {
        /// <summary>What the parts' segments point into.</summary>
        public readonly Buffer<float> Numbers = new Buffer<float>();

        public readonly Buffer<int> Indexes = new Buffer<int>();

        public readonly Buffer<Point> Vertices = new Buffer<Point>(), Uvs = new Buffer<Point>();
        public readonly Buffer<Point> Outline = new Buffer<Point>(), Hull = new Buffer<Point>();
        public readonly Buffer<int> NewIndexes = new Buffer<int>();
        public readonly Buffer<bool> TakenBones = new Buffer<bool>();
        public readonly Cut Shares = new Cut();

        public Workspace(in Capacity capacity)
        {
            Numbers.Reserve(capacity.Numbers);
            foreach (Buffer<int> buffer in new[] { Indexes, Shares.Triangles }) buffer.Reserve(capacity.Indexes);
            foreach (Buffer<int> buffer in new[] { NewIndexes, Shares.Pins }) buffer.Reserve(3 * capacity.Points);
            foreach (Buffer<Point> buffer in new[] { Vertices, Uvs, Outline, Hull }) buffer.Reserve(2 * capacity.Points);
            TakenBones.Reserve(capacity.Bones);
        }

        public ArraySegment<float> Flattened(ReadOnlySpan<Point> points)
        {
            ArraySegment<float> taken = Numbers.Take(2 * points.Length);
            Span<float> numbers = taken;
            for (int at = 0; at < points.Length; at++) points[at].CopyTo(numbers, at);
            return taken;
        }

        /// <summary>Returns the collider round some points, which it sorts, until the next call.</summary>
        public Span<Point> ColliderRound(Span<Point> points) => Posekiln.Hull.ColliderRound(points, Hull.Resize(2 * points.Length));
    }
}
