#nullable enable
using System.Collections.Generic;

namespace Posekiln
{
    /// <summary>A pose as rigid bodies, for any physics library. The bodies are placed, and their parts stay in skeleton space.</summary>
    public sealed class BodySet
    {
        internal readonly SpawnData spawn = new SpawnData(default);

        internal BodySet(Pack pack, in Shot shot, in Matrix placement, in SpawnOptions options) =>
            Spawner.FillUnplaced(spawn, pack, shot, placement, options);

        public IReadOnlyList<Body> Bodies => spawn.Limbs;

        /// <summary>The hinges for a ragdoll. They form a tree.</summary>
        public IReadOnlyList<BodyJoint> Joints => spawn.Joints;

        /// <summary>The pieces that are in no body, such as a muzzle flash.</summary>
        public IReadOnlyList<SpawnPart> Effects
        {
            get
            {
                var effects = new List<SpawnPart>();
                for (int row = 0; row < spawn.Parts.Count; row++)
                    if (!spawn.Limbs.Exists(body => body.rows.Contains(row))) effects.Add(spawn.Parts[row]);
                return effects;
            }
        }

        /// <summary>Where a sever or a slice cut. Null if there was none.</summary>
        public CutSite? Cut => spawn.Cut;

        /// <summary>A pack that has no limbs gives loose pieces.</summary>
        internal static SpawnOptions OptionsFor(Pack pack, string? bone, Line? cut, bool loose) => new SpawnOptions
        {
            Pieces = true, Velocities = true, Bone = bone, Cut = cut, Limbs = !loose && pack.HasLimbs, Loose = true,
        };
    }
}
