#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Posekiln
{
    /// <summary>Pieces that move as one rigid body. It starts with an angle of 0.</summary>
    public sealed class Body
    {
        internal const double MinSolidArea = 1e-6;

        internal readonly List<int> rows = new List<int>();
        internal Point centre, velocity;
        internal Point[] corners = Array.Empty<Point>();
        internal double area, spin;

        readonly SpawnData spawn;

        internal Body(SpawnData spawn) => this.spawn = spawn;

        /// <summary>The name of the limb's bone. For a side of a cut or a loose piece, the slot of its largest part.</summary>
        public string Name { get; internal set; } = "";

        /// <summary>Index into Rig.Limbs. Null for a side of a cut and for a loose piece.</summary>
        public int? Limb { get; internal set; }

        /// <summary>Back to front.</summary>
        public IReadOnlyList<SpawnPart> Parts => rows.ConvertAll(row => spawn.Parts[row]);

        /// <summary>The largest of its parts.</summary>
        public SpawnPart Part => spawn.Parts[LargestRow];

        /// <summary>Rows and LargestRow are Parts and Part, as indexes into the spawn's parts.</summary>
        public IReadOnlyList<int> Rows => rows;

        public int LargestRow { get; internal set; }

        /// <summary>X and Y are the centre of mass.</summary>
        public float X => (float)centre.X;

        public float Y => (float)centre.Y;

        /// <summary>x0, y0, x1, y1, ... of at most 8 convex corners, measured from the centre. It turns from +x towards +y.</summary>
        public IReadOnlyList<float> Collider => corners.SelectMany(corner => new[] { (float)corner.X, (float)corner.Y }).ToArray();

        /// <summary>The area of the collider.</summary>
        public float Area => (float)area;

        /// <summary>VelocityX and VelocityY are the velocity of the centre of mass.</summary>
        public float VelocityX => (float)velocity.X;

        public float VelocityY => (float)velocity.Y;

        /// <summary>Radians a second, from +x towards +y.</summary>
        public float AngularVelocity => (float)spin;

        /// <summary>Returns the area of a piece's collider, or 0 if the piece is not solid.</summary>
        internal static double SolidArea(in SpawnPart part, Rig rig)
        {
            double area = rig.parts[part.PartIndex].Role == PartRole.Solid ? Polygon.Area(Point.AllOf(part.Piece.Collider)) : 0;
            return area > MinSolidArea ? area : 0;
        }

        /// <summary>Fits its collider round its solid pieces. Returns false if it has none.</summary>
        internal bool FitCollider(Rig rig)
        {
            Buffer<Point> points = spawn.work.Outline;
            points.Clear();
            double largest = 0;
            foreach (int row in rows)
            {
                double solidArea = SolidArea(spawn.Parts[row], rig);
                if (solidArea > 0) points.AddRange(Point.AllOf(spawn.Parts[row].Piece.Collider));
                if (solidArea > largest) (largest, LargestRow) = (solidArea, row);
            }
            if (largest > 0) SetCollider(spawn.work.ColliderRound(points.Span).ToArray());
            return largest > 0;
        }

        internal void SetCollider(Point[] polygon)
        {
            (centre, area, corners) = (Polygon.Centroid(polygon), Polygon.Area(polygon), polygon);
            for (int at = 0; at < corners.Length; at++) corners[at] -= centre;
        }

        /// <summary>Sets the body's velocity from that of a point that is fixed to it. The spin is in degrees a second.</summary>
        internal void MoveWith(Point point, Point pointVelocity, double degrees)
        {
            spin = degrees * Point.Radians;
            velocity = pointVelocity + (centre - point).Perpendicular * spin;
        }

        internal void Place(in Matrix placement)
        {
            (centre, velocity, area) = (placement * centre, placement.Vector(velocity), area * Math.Abs(placement.Determinant));
            for (int at = 0; at < corners.Length; at++) corners[at] = placement.Vector(corners[at]);
            if (!placement.IsMirrored) return;
            spin = -spin;
            Array.Reverse(corners);
        }
    }

    /// <summary>A hinge between two bodies.</summary>
    public sealed class BodyJoint
    {
        internal Point position;
        internal double minAngle, maxAngle;

        internal BodyJoint() { }

        /// <summary>Child and Parent are indexes into the bodies.</summary>
        public int Child { get; internal set; }

        public int Parent { get; internal set; }

        public float X => (float)position.X;

        public float Y => (float)position.Y;

        /// <summary>MinAngle and MaxAngle are how far the child may turn against the parent from this pose, in radians from +x towards +y.</summary>
        public float MinAngle => (float)minAngle;

        public float MaxAngle => (float)maxAngle;

        /// <summary>True if two loose pieces share a bone, as a face and its head do, so that the joint should be rigid.</summary>
        public bool IsWeld { get; internal set; }

        internal void Mirror() => (minAngle, maxAngle) = (-maxAngle, -minAngle);

        internal void Place(in Matrix placement)
        {
            position = placement * position;
            if (placement.IsMirrored) Mirror();
        }
    }
}
