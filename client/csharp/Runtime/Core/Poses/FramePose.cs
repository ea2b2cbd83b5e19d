#nullable enable
using System;
using System.Collections.Generic;

namespace Posekiln
{
    /// <summary>Where every part is in one pose, as columns: row i of each describes the same part.</summary>
    internal sealed class FramePose
    {
        public readonly int[] Parts, DrawOrder, SequenceIndex;
        public readonly uint[] Color, DarkColor;
        public float[] X, Y, Rotation, ScaleX, ScaleY, Shear;
        public Buffer<float> Vertices = new Buffer<float>();
        public FrameEvent[] Events = Array.Empty<FrameEvent>();

        /// <summary>In skeleton space. Empty in a stored frame of a rig that has no limbs.</summary>
        public readonly Matrix[] Bones = Array.Empty<Matrix>();

        /// <summary>How many rows are in use.</summary>
        public int Count;

        /// <summary>By row: where its vertices start.</summary>
        public int[] VertexStarts = Array.Empty<int>();

        // Only the first cutCount are in use. The others wait to be used again.
        readonly List<Cut> cuts = new List<Cut>();
        int cutCount;

        /// <summary>Makes an empty pose with a row for each slot, for a FrameBuilder to fill again and again.</summary>
        public FramePose(Rig rig)
        {
            int rows = rig.slots.Count;
            (Parts, DrawOrder, SequenceIndex, VertexStarts) = (new int[rows], new int[rows], new int[rows], new int[rows]);
            (Color, DarkColor, Bones) = (new uint[rows], new uint[rows], new Matrix[rig.bones.Count]);
            (X, Y, Rotation, ScaleX, ScaleY, Shear) = (Column(), Column(), Column(), Column(), Column(), Column());
        }

        public FramePose(ProtoReader reader)
        {
            Parts = DrawOrder = SequenceIndex = Array.Empty<int>();
            X = Y = Rotation = ScaleX = ScaleY = Shear = Array.Empty<float>();
            Color = DarkColor = Array.Empty<uint>();
            var events = new List<FrameEvent>();
            float[] bones = Array.Empty<float>();
            while (reader.Next())
            {
                switch (reader.Field)
                {
                    case 4: Parts = reader.Indexes(Parts); break;
                    case 5: DrawOrder = reader.Indexes(DrawOrder); break;
                    case 6: X = reader.Floats(X); break;
                    case 7: Y = reader.Floats(Y); break;
                    case 8: Rotation = reader.Floats(Rotation); break;
                    case 9: ScaleX = reader.Floats(ScaleX); break;
                    case 10: ScaleY = reader.Floats(ScaleY); break;
                    case 11: Shear = reader.Floats(Shear); break;
                    case 12: Color = reader.Fixed32s(Color); break;
                    case 13: DarkColor = reader.Fixed32s(DarkColor); break;
                    case 14: SequenceIndex = reader.Indexes(SequenceIndex); break;
                    case 15: Vertices.AddRange(reader.Floats(Array.Empty<float>())); break;
                    case 16: events.Add(new FrameEvent(reader.Message())); break;
                    case 18: cuts.Add(new Cut(reader.Message())); break;
                    case 19: bones = reader.Floats(bones); break;
                }
            }
            (Events, Count, cutCount) = (events.ToArray(), Parts.Length, cuts.Count);
            Bones = new Matrix[bones.Length / 6];
            for (int at = 0; at < Bones.Length; at++) Bones[at] = new Matrix(Point.At(bones, 3 * at), Point.At(bones, 3 * at + 1), Point.At(bones, 3 * at + 2));
        }

        /// <summary>From the row's part space to skeleton space.</summary>
        public Matrix MatrixOf(int row) => Matrix.Of(Rotation[row], ScaleX[row], ScaleY[row], Shear[row], new Point(X[row], Y[row]));

        public Span<float> VerticesOf(int row, Part part) => Vertices.Span.Slice(VertexStarts[row], 2 * part.vertexCount);

        public Cut? CutOf(int row)
        {
            for (int at = 0; at < cutCount; at++)
                if (cuts[at].Row == row) return cuts[at];
            return null;
        }

        public void ClearCuts() => cutCount = 0;

        /// <summary>Gives a row a copy of a cut.</summary>
        public void AddCut(int row, Cut source)
        {
            if (cutCount == cuts.Count) cuts.Add(new Cut());
            Cut cut = cuts[cutCount++];
            cut.Row = row;
            cut.Clear();
            cut.Pins.AddRange(source.Pins.Span);
            cut.Triangles.AddRange(source.Triangles.Span);
            cut.Outline.AddRange(source.Outline.Span);
        }

        /// <summary>Makes the columns that format 2 stores as tracks.</summary>
        public void AddTrackedColumns(int vertexNumbers)
        {
            (X, Y, Rotation, ScaleX, ScaleY, Shear) = (Column(), Column(), Column(), Column(), Column(), Column());
            Vertices = new Buffer<float>(new float[vertexNumbers]);
        }

        /// <summary>
        /// Finds a stored frame's VertexStarts, and validates the frame so that no spawn of it can
        /// fail.
        /// </summary>
        public bool Link(Rig rig, bool hasLimbs)
        {
            var columns = new Array[] { DrawOrder, X, Y, Rotation, ScaleX, ScaleY, Shear, Color };
            if (!Array.TrueForAll(columns, column => column.Length == Count)) return false;
            if (DarkColor.Length != 0 && DarkColor.Length != Count) return false;
            if (hasLimbs && Bones.Length != rig.bones.Count) return false;
            VertexStarts = new int[Count];
            long numbers = 0;
            for (int row = 0; row < Count; row++)
            {
                if (Parts[row] >= rig.parts.Count) return false;
                Part part = rig.parts[Parts[row]];
                VertexStarts[row] = (int)numbers;
                numbers += 2L * part.vertexCount;
                if (CutOf(row)?.Fits(part) == false) return false;
                if (part.sequence.Count == 0) continue;
                if (row >= SequenceIndex.Length || SequenceIndex[row] >= part.sequence.Count) return false;
            }
            return numbers == Vertices.Count;
        }

        float[] Column() => new float[Parts.Length];
    }
}
