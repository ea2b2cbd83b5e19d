#nullable enable
namespace Posekiln
{
    /// <summary>A pose to spawn, with the frame that it lies on or after, and how it is moving.</summary>
    internal readonly struct Shot
    {
        public readonly Frame Frame;
        public readonly FramePose Pose;
        public readonly Motion Motion;

        public Shot(in Frame frame, FramePose pose, in Motion motion) => (Frame, Pose, Motion) = (frame, pose, motion);
    }

    /// <summary>Up to two steps from one pose to another, whose mean gives velocities.</summary>
    internal readonly struct Motion
    {
        readonly (FramePose Start, FramePose End) first, second;
        readonly int count;
        readonly double stepsPerSecond;

        public Motion(double stepsPerSecond) : this() => this.stepsPerSecond = stepsPerSecond;

        Motion(in Motion earlier, (FramePose, FramePose) step) =>
            (first, second, count, stepsPerSecond) = (earlier.count == 0 ? step : earlier.first, step, earlier.count + 1, earlier.stepsPerSecond);

        public Motion With(FramePose start, FramePose end) => new Motion(this, (start, end));

        /// <summary>Returns a part's velocity, and its spin in degrees a second, over the steps that show its slot.</summary>
        public (Point Velocity, double Spin) OfPart(Rig rig, Part part)
        {
            var sum = new Sum();
            for (int at = 0; at < count; at++)
            {
                var (start, end) = at == 0 ? first : second;
                if (Find(rig, part, start) is Position from && Find(rig, part, end) is Position to) sum.Add(from, to);
            }
            return sum.Mean(stepsPerSecond);
        }

        /// <summary>The same for a bone's joint and angle.</summary>
        public (Point Velocity, double Spin) OfBone(Rig rig, int bone)
        {
            var sum = new Sum();
            for (int at = 0; at < count; at++)
            {
                var (start, end) = at == 0 ? first : second;
                sum.Add(Find(rig.bones[bone], start.Bones[bone]), Find(rig.bones[bone], end.Bones[bone]));
            }
            return sum.Mean(stepsPerSecond);
        }

        static Position Find(Bone bone, in Matrix matrix) => new Position(matrix * bone.pivot, matrix.XAxis.Degrees, matrix.IsMirrored);

        /// <summary>Finds where a part is, or would be if its slot did not show another one.</summary>
        static Position? Find(Rig rig, Part part, FramePose frame)
        {
            for (int row = 0; row < frame.Count; row++)
            {
                Part shown = rig.parts[frame.Parts[row]];
                if (shown.Slot != part.Slot) continue;
                // Both parts are on one bone, so their anchors give the offset between their
                // origins.
                Matrix matrix = frame.MatrixOf(row);
                Point origin = matrix.Origin + matrix.XAxis * ((double)shown.AnchorX - part.AnchorX) + matrix.YAxis * ((double)shown.AnchorY - part.AnchorY);
                return new Position(origin, frame.Rotation[row], frame.ScaleY[row] < 0);
            }
            return null;
        }

        readonly struct Position
        {
            public readonly Point Origin;
            public readonly double Rotation;
            public readonly bool IsMirrored;

            public Position(Point origin, double rotation, bool isMirrored) => (Origin, Rotation, IsMirrored) = (origin, rotation, isMirrored);
        }

        struct Sum
        {
            Point move;
            double turn;
            int count;

            public void Add(in Position from, in Position to)
            {
                if (from.IsMirrored != to.IsMirrored) return; // a flip gives no velocity
                (move, turn, count) = (move + (to.Origin - from.Origin), turn + Placer.Wrapped(to.Rotation - from.Rotation), count + 1);
            }

            public (Point, double) Mean(double stepsPerSecond)
            {
                double rate = count > 0 ? stepsPerSecond / count : 0;
                return (move * rate, turn * rate);
            }
        }
    }
}
