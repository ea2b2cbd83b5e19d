#nullable enable
using System;
using static Posekiln.Point;

namespace Posekiln
{
    /// <summary>The third step of a pose: each bone's matrix in skeleton space.</summary>
    internal static class LocalToModel
    {
        /// <param name="origin">Where the root's parent lies. Root motion moves it.</param>
        /// <param name="aims">By bone: the point that its x axis turns to, if any.</param>
        public static void Write(Skeleton skeleton, WornSkins skins, double[] pose, Point origin, Point?[]? aims, Matrix[] bones)
        {
            Matrix root = Root(skeleton, origin);
            foreach (int bone in skeleton.BoneOrder)
            {
                bones[bone] = default;
                if (!skins.IsBoneActive[bone]) continue;
                int at = bone * Skeleton.BoneChannels;
                Point xAxis = Direction(pose[at + 2]);
                Point yAxis = (pose[at + 5] == 0 ? xAxis : Direction(pose[at + 2] + pose[at + 5])).Perpendicular;
                Matrix axisParent = Parent(skeleton.AxisParents[bone], bones, root);
                bones[bone] = new Matrix(
                    axisParent.Vector(xAxis) * pose[at + 3],
                    axisParent.Vector(yAxis) * pose[at + 4],
                    Parent(skeleton.Parents[bone], bones, root) * new Point(pose[at], pose[at + 1]));
                if (aims?[bone] is Point target) bones[bone] = Aimed(bones[bone], target);
            }
        }

        /// <summary>The reverse of Write. A bone whose parent has no area keeps the channels that it has.</summary>
        public static void Undo(Skeleton skeleton, Matrix[] bones, double[] pose)
        {
            Matrix root = Root(skeleton, default);
            for (int bone = 0, at = 0; bone < bones.Length; bone++, at += Skeleton.BoneChannels)
            {
                Matrix parent = Parent(skeleton.Parents[bone], bones, root), axisParent = Parent(skeleton.AxisParents[bone], bones, root);
                if (HasArea(parent))
                {
                    Point position = parent.Inverse * bones[bone].Origin;
                    (pose[at], pose[at + 1]) = (position.X, position.Y);
                }
                if (!HasArea(axisParent) || !HasArea(bones[bone])) continue;
                var (rotation, scaleX, scaleY, shear) = (axisParent.Inverse * bones[bone]).Decompose();
                // A mirror can be a negative x or y scale. Keep the clips' choice, so that a fade
                // starts without a flip.
                (pose[at + 2], pose[at + 3], pose[at + 4], pose[at + 5]) =
                    pose[at + 3] < 0 ? (rotation + 180, -scaleX, -scaleY, shear) : (rotation, scaleX, scaleY, shear);
            }
        }

        static Matrix Root(Skeleton skeleton, Point origin) => Matrix.Scaling(skeleton.Scale, skeleton.Scale).At(origin);

        static Matrix Parent(int index, Matrix[] bones, in Matrix root) => index < 0 ? root : bones[index];

        static bool HasArea(in Matrix matrix) => Math.Abs(matrix.Determinant) > 1e-12;

        static Matrix Aimed(in Matrix bone, Point target)
        {
            Point from = bone.XAxis.Unit, to = (target - bone.Origin).Unit;
            if (from.Length == 0 || to.Length == 0) return bone;
            var turned = new Point(Dot(from, to), Cross(from, to));
            return (new Matrix(turned, turned.Perpendicular) * bone).At(bone.Origin);
        }
    }
}
