#nullable enable
using System;

namespace Posekiln
{
    /// <summary>
    /// A validated Placement with its transform precomputed. It rounds where the server does.
    /// </summary>
    internal readonly struct Placer
    {
        readonly double xFromX, xFromY, yFromX, yFromY, x, y, z, zStep, turn, turnSign, scaleX, scaleY;

        public Placer(in Placement placement)
        {
            double scale = Factor(placement.Scale, "Scale");
            double perUnit = Factor(placement.PixelsPerUnit, "PixelsPerUnit");
            double rotation = placement.Rotation;
            (x, y, z) = (placement.X, placement.Y, placement.Z);
            zStep = placement.ZStep ?? -0.1;
            if (!(Math.Abs(x) + Math.Abs(y) + Math.Abs(z) + Math.Abs(rotation) + Math.Abs(zStep) <= 1e12))
                throw new PosekilnException("INVALID_PLACEMENT",
                    "A placement's X, Y, Z, Rotation and ZStep must be finite, and well within 1e12 of 0.");

            double flipX = placement.FlipX ? -1 : 1, flipY = placement.FlipY ? -1 : 1, up = placement.YDown ? -1 : 1;
            double cos = Math.Cos(rotation * Point.Radians) * scale / perUnit;
            double sin = Math.Sin(rotation * Point.Radians) * scale / perUnit;
            (xFromX, xFromY) = (cos * flipX, -sin * flipY);
            (yFromX, yFromY) = (sin * flipX * up, cos * flipY * up);
            (turn, turnSign) = ((rotation + 90 - 90 * flipX) * up, flipX * flipY * up);
            (scaleX, scaleY) = (scale, scale * flipX * flipY);
        }

        public Matrix Matrix => new Matrix(new Point(xFromX, yFromX), new Point(xFromY, yFromY), new Point(x, y));

        /// <summary>Returns the same angle in (-180, 180].</summary>
        public static double Wrapped(double degrees)
        {
            double rest = (180 - degrees) % 360;
            return 180 - (rest < 0 ? rest + 360 : rest);
        }

        /// <summary>Returns a part, placed. Its vertices are changed in place.</summary>
        public SpawnPart Placed(SpawnPart part)
        {
            PlacePoint(ref part.X, ref part.Y);
            part.Z = (float)(part.DrawOrder * zStep + z);
            part.Rotation = (float)Wrapped(part.Rotation * turnSign + turn);
            if (part.Rotation == -180) part.Rotation = 180; // rounding can land on the excluded end
            part.ScaleX = (float)(part.ScaleX * scaleX);
            part.ScaleY = (float)(part.ScaleY * scaleY);
            part.Shear = (float)(part.Shear * turnSign);
            double vx = part.VelocityX, vy = part.VelocityY;
            part.VelocityX = (float)(vx * xFromX + vy * xFromY);
            part.VelocityY = (float)(vy * yFromY + vx * yFromX);
            part.AngularVelocity = (float)(part.AngularVelocity * turnSign);
            PlacePoints(part.Vertices);
            PlacePoints(part.Piece.Vertices);
            PlacePoints(part.Piece.Collider);
            return part;
        }

        void PlacePoints(Span<float> numbers)
        {
            for (int at = 0; at < numbers.Length; at += 2) PlacePoint(ref numbers[at], ref numbers[at + 1]);
        }

        void PlacePoint(ref float pointX, ref float pointY)
        {
            double px = pointX, py = pointY;
            pointX = (float)(px * xFromX + py * xFromY + x);
            pointY = (float)(py * yFromY + px * yFromX + y);
        }

        static double Factor(float? value, string name)
        {
            double factor = value ?? 1;
            if (factor >= 1e-9 && factor <= 1e9) return factor;
            string hint = factor < 0 ? " To mirror, use FlipX or FlipY." : "";
            throw new PosekilnException("INVALID_PLACEMENT",
                $"Placement.{name} is {value}; it must be a number from 1e-9 to 1e9.{hint}");
        }
    }
}
