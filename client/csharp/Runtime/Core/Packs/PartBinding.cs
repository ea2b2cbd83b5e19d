#nullable enable
using System;
using System.Linq;

namespace Posekiln
{
    /// <summary>How one part follows a pose.</summary>
    internal sealed class PartBinding
    {
        public readonly int FirstMorph, MorphCount;

        /// <summary>The number of its sequence channel, or -1.</summary>
        public readonly int Sequence = -1;

        readonly int mesh = -1;

        public PartBinding(ProtoReader reader)
        {
            while (reader.Next())
            {
                switch (reader.Field)
                {
                    case 1: mesh = reader.Index() - 1; break;
                    case 2: Color = reader.UInt32(); break;
                    case 3: FirstMorph = reader.Index(); break;
                    case 4: MorphCount = reader.Index(); break;
                    case 5: Sequence = reader.Index() - 1; break;
                }
            }
        }

        /// <summary>The attachment's own, as 0xRRGGBBAA.</summary>
        public uint Color { get; private set; }

        /// <summary>Null for a region or a point.</summary>
        public MeshWeights? Weights { get; private set; }

        /// <summary>Its vertices at rest, in part space.</summary>
        public Point[] Rest { get; private set; } = Array.Empty<Point>();

        public PartBinding WithColor(uint color)
        {
            var copy = (PartBinding)MemberwiseClone();
            copy.Color = color;
            return copy;
        }

        /// <summary>
        /// Finds its weights and rest shape, and returns whether they are valid.
        /// </summary>
        public bool Link(Skeleton skeleton, Rig rig, Part part)
        {
            if (part.Bone >= rig.bones.Count || mesh >= skeleton.Meshes.Count || Sequence >= skeleton.SequenceCount) return false;
            if (mesh < 0) return part.vertexCount == 0;
            MeshWeights weights = Weights = skeleton.Meshes[mesh];
            Rest = weights.Rest.Length > 0 ? Point.AllOf(weights.Rest) : part.flatVertices;
            return weights.Counts.Length == part.vertexCount && Rest.Length == part.vertexCount
                && (long)FirstMorph + MorphCount <= skeleton.Morphs.Count
                && skeleton.Morphs.GetRange(FirstMorph, MorphCount).All(morph => (long)morph.Start + morph.Offsets.Length <= weights.Offsets.Length);
        }
    }

    /// <summary>Vertices as sums of weights. A weight is a point in one bone's space, and its share of a vertex.</summary>
    internal sealed class MeshWeights
    {
        public readonly int[] Counts = Array.Empty<int>(), Bones = Array.Empty<int>();
        public readonly double[] Offsets, Shares;
        public readonly float[] Rest = Array.Empty<float>();

        public MeshWeights(ProtoReader reader)
        {
            int[] offsets = Array.Empty<int>(), shares = offsets;
            double offsetStep = 0, shareStep = 0;
            while (reader.Next())
            {
                switch (reader.Field)
                {
                    case 1: Counts = reader.Indexes(Counts); break;
                    case 2: Bones = reader.Indexes(Bones); break;
                    case 3: offsets = reader.SInt32s(offsets); break;
                    case 4: shares = reader.SInt32s(shares); break;
                    case 5: offsetStep = reader.Float(); break;
                    case 6: shareStep = reader.Float(); break;
                    case 7: Rest = reader.Floats(Rest); break;
                }
            }
            (Offsets, Shares) = (Scaled(offsets, offsetStep), Scaled(shares, shareStep));
        }

        public static double[] Scaled(int[] counts, double step) =>
            double.IsFinite(step) ? Array.ConvertAll(counts, count => count * step) : throw new FormatException();

        public bool Fits(Rig rig) =>
            Counts.Sum(count => (long)count) == Bones.Length && Shares.Length == Bones.Length && Offsets.Length == 2 * Bones.Length
            && Skeleton.AllBelow(Bones, rig.bones.Count);
    }

    /// <summary>A deform key: numbers to add to a run of MeshWeights.Offsets.</summary>
    internal sealed class Morph
    {
        public readonly int Start;
        public readonly double[] Offsets;

        public Morph(ProtoReader reader)
        {
            int[] offsets = Array.Empty<int>();
            double step = 0;
            while (reader.Next())
            {
                switch (reader.Field)
                {
                    case 1: Start = reader.Index(); break;
                    case 2: offsets = reader.SInt32s(offsets); break;
                    case 3: step = reader.Float(); break;
                }
            }
            Offsets = MeshWeights.Scaled(offsets, step);
        }
    }
}
