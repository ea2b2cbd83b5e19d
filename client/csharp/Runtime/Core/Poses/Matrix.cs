#nullable enable
using System;
using static Posekiln.Point;

namespace Posekiln
{
    /// <summary>A 2D affine transform, stored as its x axis, y axis and origin.</summary>
    internal readonly struct Matrix
    {
        // In degrees. An angle this close to a boundary is rounding noise.
        const double Noise = 1e-4;

        public static readonly Matrix Identity = Scaling(1, 1);

        public readonly Point XAxis, YAxis, Origin;

        public Matrix(Point xAxis, Point yAxis, Point origin = default) => (XAxis, YAxis, Origin) = (xAxis, yAxis, origin);

        public double Determinant => Cross(XAxis, YAxis);

        public bool IsMirrored => Determinant < 0;

        public Matrix Inverse
        {
            get
            {
                double factor = 1 / Determinant;
                var axes = new Matrix(new Point(YAxis.Y, -XAxis.Y) * factor, new Point(-YAxis.X, XAxis.X) * factor);
                return axes.At(axes.Vector(Origin) * -1);
            }
        }

        /// <summary>The y axis points at rotation + 90 + shear. Angles are in degrees.</summary>
        public static Matrix Of(double rotation, double scaleX, double scaleY, double shear, Point origin = default) =>
            new Matrix(Direction(rotation) * scaleX, Direction(rotation + 90 + shear) * scaleY, origin);

        public static Matrix Scaling(double x, double y) => new Matrix(new Point(x, 0), new Point(0, y));

        public static Point operator *(in Matrix map, Point point) => map.Vector(point) + map.Origin;

        public static Matrix operator *(in Matrix outer, in Matrix inner) =>
            new Matrix(outer.Vector(inner.XAxis), outer.Vector(inner.YAxis), outer * inner.Origin);

        /// <summary>Transforms a direction or a velocity, which the origin does not affect.</summary>
        public Point Vector(Point vector) => XAxis * vector.X + YAxis * vector.Y;

        public bool IsSameAs(in Matrix other) =>
            (XAxis.X, XAxis.Y, YAxis.X, YAxis.Y, Origin.X, Origin.Y) == (other.XAxis.X, other.XAxis.Y, other.YAxis.X, other.YAxis.Y, other.Origin.X, other.Origin.Y);

        public Matrix At(Point origin) => new Matrix(XAxis, YAxis, origin);

        /// <summary>The reverse of Of. ScaleX is never negative, and the shear is within 90 degrees of 0.</summary>
        public (double Rotation, double ScaleX, double ScaleY, double Shear) Decompose()
        {
            double scaleX = XAxis.Length;
            Point heading = scaleX > 0 ? XAxis : YAxis.Perpendicular * -1;
            double rotation = heading.Length > 0 ? heading.Degrees : 0, across = Cross(heading, YAxis), mirror = across < 0 ? -1 : 1;
            double shear = -mirror * Math.Atan2(Dot(heading, YAxis), Math.Abs(across)) / Radians;
            return (rotation < Noise - 180 ? 180 : rotation, scaleX, YAxis.Length * mirror, Math.Abs(shear) > Noise ? shear : 0);
        }
    }
}
