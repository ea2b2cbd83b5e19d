#nullable enable
using System;

namespace Posekiln
{
    /// <summary>The infinite line through two different points.</summary>
    public readonly struct Line
    {
        public readonly float FromX, FromY, ToX, ToY;

        public Line(float fromX, float fromY, float toX, float toY) => (FromX, FromY, ToX, ToY) = (fromX, fromY, toX, toY);

        /// <summary>Returns the line with a placement undone, and with the same side on its left.</summary>
        internal (Point From, Point To) InSpaceOf(in Matrix placement)
        {
            Point from = new Point(FromX, FromY), to = new Point(ToX, ToY);
            if (!((to - from).Length is > 0 and < double.PositiveInfinity))
                throw new PosekilnException("INVALID_REQUEST", "A cut needs two different points, whose numbers are finite.");
            Matrix inverse = placement.Inverse;
            return placement.IsMirrored ? (inverse * to, inverse * from) : (inverse * from, inverse * to);
        }
    }

    /// <summary>Where a figure was severed or sliced, for a stump or a spray.</summary>
    public sealed class CutSite
    {
        internal Point position, direction;
        internal double length;

        /// <summary>True for a slice, whose direction must stay perpendicular to its line under a non-uniform scale.</summary>
        internal bool isSlice;

        internal CutSite() { }

        /// <summary>X and Y are the severed bone's joint, or the middle of the slice.</summary>
        public float X => (float)position.X;

        public float Y => (float)position.Y;

        /// <summary>DirectionX and DirectionY are a unit vector: towards what was severed, or at right angles to the slice, into its first side.</summary>
        public float DirectionX => (float)direction.X;

        public float DirectionY => (float)direction.Y;

        /// <summary>How far the slice runs through the figure. 0 for a severed bone.</summary>
        public float Length => (float)length;

        internal static CutSite OfSever(SpawnData spawn, Rig rig, FramePose pose, int bone)
        {
            Point joint = pose.Bones[bone] * rig.bones[bone].pivot;
            Point toBodies = default;
            foreach (Body body in spawn.Limbs) toBodies += (body.centre - joint) * body.area;
            return new CutSite { position = joint, direction = toBodies.Length > 0 ? toBodies.Unit : new Point(1, 0) };
        }

        internal void Place(in Matrix placement)
        {
            Point along = placement.Vector(direction.Perpendicular);
            (position, length) = (placement * position, length * along.Length);
            direction = (isSlice ? along.Perpendicular * -Math.Sign(placement.Determinant) : placement.Vector(direction)).Unit;
        }
    }
}
