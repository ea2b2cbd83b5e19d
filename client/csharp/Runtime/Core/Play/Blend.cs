#nullable enable
using System;

namespace Posekiln
{
    /// <summary>The second step of a pose: one list of channels fades into another.</summary>
    internal static class Blend
    {
        const int Rotation = 2, ScaleX = 3, ScaleY = 4;

        /// <summary>Moves a pose towards a target.</summary>
        /// <param name="weight">0 keeps the pose's blended channels, and 1 gives the target.</param>
        /// <param name="turns">By bone: the degrees that this fade turned it by when last blended. It keeps to that direction.</param>
        public static void Towards(Skeleton skeleton, double[] pose, double[] target, double weight, double[] turns)
        {
            int copiedFrom = weight >= 1 ? 0 : skeleton.KeysStart;
            Array.Copy(target, copiedFrom, pose, copiedFrom, pose.Length - copiedFrom);
            for (int channel = 0; channel < copiedFrom; channel++)
            {
                int kind = channel < skeleton.ColorsStart ? channel % Skeleton.BoneChannels : -1;
                double from = pose[channel], to = target[channel];
                // A bone that becomes mirrored flips at once, and never passes through a scale of
                // 0.
                if (kind is ScaleX or ScaleY && from * to < 0) from = -from;
                double change = to - from;
                if (kind == Rotation)
                {
                    ref double turn = ref turns[channel / Skeleton.BoneChannels];
                    change = turn = change - 360 * Math.Floor((change - turn) / 360 + 0.5);
                }
                pose[channel] = from + change * weight;
            }
        }
    }
}
