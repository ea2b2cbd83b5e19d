#nullable enable
namespace Posekiln
{
    /// <summary>One frame of one of a pack's clips.</summary>
    public readonly struct Frame
    {
        public readonly Clip Clip;

        /// <summary>From 0.</summary>
        public readonly int Index;

        /// <summary>
        /// Whether velocities at either end of the clip come from the clip's other end.
        /// </summary>
        public readonly bool Loop;

        internal Frame(Clip clip, int index, bool loop) => (Clip, Index, Loop) = (clip, index, loop);
    }
}
