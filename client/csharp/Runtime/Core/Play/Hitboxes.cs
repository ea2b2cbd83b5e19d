#nullable enable
using System;
using static Posekiln.Point;

namespace Posekiln
{
    /// <summary>Where a segment first meets a hitbox.</summary>
    public readonly struct Hit
    {
        public readonly SpawnPart Box;

        /// <summary>In the spawn's space.</summary>
        public readonly float X, Y;

        /// <summary>0 at the segment's start, which may lie inside the box, and 1 at its end.</summary>
        public readonly float Fraction;

        internal Hit(in SpawnPart box, Point point, double fraction) => (Box, X, Y, Fraction) = (box, (float)point.X, (float)point.Y, (float)fraction);
    }

    /// <summary>A point attachment, such as a muzzle, in its spawn's space.</summary>
    public readonly struct PlacedSocket
    {
        public readonly float X, Y;

        /// <summary>Where it points, in degrees from +x towards +y: its own rotation, carried by its bone.</summary>
        public readonly float Rotation;

        internal PlacedSocket(float x, float y, float rotation) => (X, Y, Rotation) = (x, y, rotation);
    }

    /// <summary>
    /// Hit tests on a spawn from Hitboxes, or one made with SpawnOptions.Boxes or Points. None
    /// allocates.
    /// </summary>
    public static class Hitboxes
    {
        /// <summary>Returns the frontmost box that holds a point. A box may be concave.</summary>
        public static SpawnPart? HitboxAt(this SpawnData spawn, float x, float y)
        {
            for (int at = spawn.Parts.Count - 1; at >= 0; at--)
                if (spawn.Parts[at].Kind == PartKind.Box && Holds(spawn.Parts[at].Vertices, new Point(x, y))) return spawn.Parts[at];
            return null;
        }

        /// <summary>Returns the first box that a segment meets; of several at once, the frontmost.</summary>
        public static Hit? HitboxAlong(this SpawnData spawn, float fromX, float fromY, float toX, float toY)
        {
            Point start = new Point(fromX, fromY), reach = new Point(toX, toY) - start;
            Hit? first = null;
            double nearest = 1;
            foreach (SpawnPart part in spawn.Parts)
            {
                if (part.Kind != PartKind.Box) continue;
                double fraction = Holds(part.Vertices, start) ? 0 : FirstCrossing(part.Vertices, start, reach);
                if (fraction <= nearest) (first, nearest) = (new Hit(part, start + reach * fraction, fraction), fraction);
            }
            return first;
        }

        /// <summary>Returns the point of this name, else the one in the slot of this name, if the frame shows it.</summary>
        /// <param name="yDown">As in the spawn's placement.</param>
        public static PlacedSocket? SocketNamed(this SpawnData spawn, string name, Rig rig, bool yDown = false)
        {
            SpawnPart? found = null;
            foreach (SpawnPart part in spawn.Parts)
                if (part.Kind == PartKind.Point && (part.Name == name || (found == null && part.Slot == name))) found = part;
            if (!(found is SpawnPart point)) return null;
            Point facing = point.Matrix.Vector(Direction(rig.parts[point.PartIndex].Transform.Rotation * (yDown ? -1 : 1)));
            return new PlacedSocket(point.X, point.Y, (float)facing.Degrees);
        }

        internal static SpawnOptions OptionsFor(Pack pack)
        {
            bool usesPieces = !pack.HasBoxes && pack.Rig.HasPieces;
            return new SpawnOptions { Boxes = true, Points = true, Pieces = usesPieces, NoImages = !usesPieces };
        }

        /// <summary>Turns each piece into a box with its collider's shape, and drops those that are not solid.</summary>
        internal static SpawnData WithPiecesAsBoxes(SpawnData spawn, Rig rig)
        {
            for (int at = spawn.Parts.Count - 1; at >= 0; at--)
            {
                SpawnPart part = spawn.Parts[at];
                if (!rig.parts[part.PartIndex].IsDrawn) continue;
                (part.Kind, part.Vertices) = (PartKind.Box, part.Piece.Collider);
                spawn.Parts[at] = part;
                if (part.Vertices.Count == 0 || rig.parts[part.PartIndex].Role != PartRole.Solid) spawn.Parts.RemoveAt(at);
            }
            return spawn;
        }

        /// <summary>Counts the edges that lie to the point's right.</summary>
        static bool Holds(ReadOnlySpan<float> polygon, Point point)
        {
            bool inside = false;
            for (int corner = 0, count = polygon.Length / 2; corner < count; corner++)
            {
                Point a = At(polygon, corner) - point, b = At(polygon, (corner + 1) % count) - point;
                if (a.Y > 0 != b.Y > 0 && Cross(a, b) > 0 == b.Y > 0) inside = !inside;
            }
            return inside;
        }

        /// <summary>
        /// Returns the distance from the start to the nearest edge, in multiples of `reach`.
        /// </summary>
        static double FirstCrossing(ReadOnlySpan<float> polygon, Point start, Point reach)
        {
            double nearest = double.PositiveInfinity;
            for (int corner = 0, count = polygon.Length / 2; corner < count; corner++)
            {
                Point a = At(polygon, corner), edge = At(polygon, (corner + 1) % count) - a;
                double across = Cross(reach, edge); // 0 for a parallel edge, which then fails the test
                double along = Cross(a - start, edge) / across, onEdge = Cross(a - start, reach) / across;
                if (along >= 0 && onEdge >= 0 && onEdge <= 1) nearest = Math.Min(nearest, along);
            }
            return nearest;
        }
    }
}
