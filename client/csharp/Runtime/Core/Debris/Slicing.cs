#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using static Posekiln.Point;

namespace Posekiln
{
    /// <summary>Splits pieces along a line into two bodies, by the rules of docs/debris.md. The first side is the line's left.</summary>
    internal static class Slicing
    {
        /// <summary>Replaces a spawn's parts, and adds its bodies and its cut. A line that misses leaves one body and no cut.</summary>
        public static void Split(SpawnData spawn, Rig rig, Point from, Point to)
        {
            for (int row = 0; row < spawn.Parts.Count; row++)
            {
                SpawnPart part = spawn.Parts[row];
                part.Effect = part.Piece.Triangles.Count > 0 && rig.parts[part.PartIndex].Role == PartRole.Effect;
                spawn.Parts[row] = part;
            }
            SpawnPart[] whole = spawn.Parts.ToArray();
            Body first = new Body(spawn), second = new Body(spawn);
            spawn.Parts.Clear();
            foreach (SpawnPart part in whole)
            {
                double[] sides = Heights(AllOf(part.Piece.Vertices), from, to);
                if (sides.Length == 0) spawn.Parts.Add(part);
                else if (sides.Min() >= 0) AddTo(first, spawn, part);
                else if (sides.Max() <= 0) AddTo(second, spawn, part);
                else
                {
                    AddTo(first, spawn, LeftOf(part, from, to, spawn.work));
                    AddTo(second, spawn, LeftOf(part, to, from, spawn.work));
                }
            }
            if (Finish(first, spawn, rig) && Finish(second, spawn, rig))
            {
                spawn.Limbs.AddRange(new[] { first, second });
                spawn.Cut = SiteOf(whole, rig, from, to, first.centre);
                return;
            }
            var unsplit = new Body(spawn);
            spawn.Parts.Clear();
            foreach (SpawnPart part in whole) AddTo(unsplit, spawn, part);
            if (Finish(unsplit, spawn, rig)) spawn.Limbs.Add(unsplit);
        }

        static void AddTo(Body body, SpawnData spawn, in SpawnPart part)
        {
            if (part.Piece.Triangles.Count > 0) body.rows.Add(spawn.Parts.Count);
            spawn.Parts.Add(part);
        }

        static SpawnPart LeftOf(SpawnPart part, Point from, Point to, Workspace work)
        {
            Point[] vertices = AllOf(part.Piece.Vertices), uvs = AllOf(part.Piece.Uvs), collider = AllOf(part.Piece.Collider);
            double[] heights = Heights(vertices, from, to), colliderHeights = Heights(collider, from, to);
            // Triangles that share an edge share the vertex where the line crosses it.
            var (kept, numbers, triangles) = (new List<Edge>(), new Dictionary<(int, int), int>(), new List<int>());
            for (int first = 0; first < part.Piece.Triangles.Count; first += 3)
            {
                List<Edge> corners = Clipped(part.Piece.Triangles.Slice(first, 3), heights);
                for (int at = 2; at < corners.Count; at++)
                {
                    foreach (Edge corner in new[] { corners[0], corners[at - 1], corners[at] })
                    {
                        if (numbers.TryAdd((corner.Start, corner.End), kept.Count)) kept.Add(corner);
                        triangles.Add(numbers[(corner.Start, corner.End)]);
                    }
                }
            }
            part.Piece.Triangles = triangles.ToArray();
            part.Piece.Vertices = work.Flattened(kept.Select(corner => corner.Crossing(vertices, heights)).ToArray());
            part.Piece.Uvs = work.Flattened(kept.Select(corner => corner.Crossing(uvs, heights)).ToArray());
            part.Piece.Collider = work.Flattened(work.ColliderRound(Clipped(colliderHeights).Select(corner => corner.Crossing(collider, colliderHeights)).ToArray()));
            return part;
        }

        /// <summary>Returns how far to the left of the line each point lies.</summary>
        static double[] Heights(Point[] points, Point from, Point to)
        {
            Point along = (to - from).Unit;
            return Array.ConvertAll(points, point => Cross(along, point - from));
        }

        static List<Edge> Clipped(double[] heights) => Clipped(Enumerable.Range(0, heights.Length).ToArray(), heights);

        /// <summary>Clips a convex polygon to where the height is at least 0, and returns its corners.</summary>
        static List<Edge> Clipped(ArraySegment<int> polygon, double[] heights)
        {
            var corners = new List<Edge>();
            for (int at = 0; at < polygon.Count; at++)
            {
                int own = polygon[at], next = polygon[(at + 1) % polygon.Count];
                if (heights[own] >= 0) corners.Add(new Edge(own, own));
                if (heights[own] * heights[next] < 0) corners.Add(new Edge(Math.Min(own, next), Math.Max(own, next)));
            }
            return corners;
        }

        /// <summary>Gives a side its shape, and the mean motion of its solid pieces. Returns false if it has none.</summary>
        static bool Finish(Body body, SpawnData spawn, Rig rig)
        {
            if (!body.FitCollider(rig)) return false;
            double total = 0;
            foreach (SpawnPart part in body.Parts)
            {
                double area = Body.SolidArea(part, rig), spin = part.AngularVelocity * Radians;
                if (area == 0) continue;
                Point arm = Polygon.Centroid(AllOf(part.Piece.Collider)) - new Point(part.X, part.Y);
                body.velocity += (new Point(part.VelocityX, part.VelocityY) + arm.Perpendicular * spin) * area;
                (body.spin, total) = (body.spin + spin * area, total + area);
            }
            (body.Name, body.velocity, body.spin) = (body.Part.Slot, body.velocity * (1 / total), body.spin / total);
            return true;
        }

        static CutSite SiteOf(SpawnPart[] parts, Rig rig, Point from, Point to, Point firstCentre)
        {
            Point along = (to - from).Unit;
            var crossings = new List<double>();
            foreach (SpawnPart part in parts.Where(each => Body.SolidArea(each, rig) > 0))
            {
                Point[] corners = AllOf(part.Piece.Collider);
                double[] heights = Heights(corners, from, to);
                foreach (Edge edge in Clipped(heights))
                    if (heights[edge.Start] * heights[edge.End] <= 0) crossings.Add(Dot(along, edge.Crossing(corners, heights) - from));
            }
            if (crossings.Count == 0) crossings.Add(Dot(along, firstCentre - from));
            double low = crossings.Min(), high = crossings.Max();
            return new CutSite { position = from + along * ((low + high) / 2), direction = along.Perpendicular, length = high - low, isSlice = true };
        }

        /// <summary>A corner of a clipped polygon: the indexes of the two ends of the edge that it lies on, or one index twice.</summary>
        readonly struct Edge
        {
            public readonly int Start, End;

            public Edge(int start, int end) => (Start, End) = (start, end);

            public Point Crossing(Point[] points, double[] heights) =>
                Start == End ? points[Start] : points[Start] + (points[End] - points[Start]) * (heights[Start] / (heights[Start] - heights[End]));
        }
    }
}
