#nullable enable
using System;

namespace Posekiln
{
    /// <summary>The area of a weighted mesh that one bone carries.</summary>
    internal sealed class Share
    {
        public readonly int Bone;
        public readonly int[] Triangles = Array.Empty<int>();

        public Share(ProtoReader reader)
        {
            while (reader.Next())
            {
                if (reader.Field == 1) Bone = reader.Index();
                else if (reader.Field == 2) Triangles = reader.Indexes(Triangles);
            }
        }
    }

    /// <summary>Groups the selected shares of a mesh: by limb, or all as one. Each group is one piece, identified by its first share.</summary>
    internal readonly ref struct ShareGroups
    {
        readonly Rig rig;
        readonly Part part;
        readonly ReadOnlySpan<bool> taken;
        readonly bool byLimb;

        public ShareGroups(Rig rig, Part part, ReadOnlySpan<bool> taken, bool byLimb)
        {
            (this.rig, this.part, this.byLimb) = (rig, part, byLimb);
            this.taken = taken;
        }

        public bool StartsAt(int share)
        {
            for (int earlier = 0; earlier < share; earlier++)
                if (Holds(share, earlier)) return false;
            return Holds(share, share);
        }

        /// <summary>Returns what a group shows of the part: the mask's cut if it has every share, and else the scratch cut, filled.</summary>
        public Cut? CutFor(int group, Cut? mask, Cut scratch)
        {
            bool hasAll = true;
            for (int share = 0; share < part.shares.Count; share++) hasAll &= Holds(group, share);
            if (hasAll) return mask;
            scratch.Clear();
            scratch.Pins.AddRange(mask != null ? mask.Pins.Span : part.sharePins);
            for (int share = 0; mask == null && share < part.shares.Count; share++)
                if (Holds(group, share)) scratch.Triangles.AddRange(part.shares[share].Triangles);
            for (int first = 0; mask != null && first < mask.Triangles.Count; first += 3)
            {
                int vertex = mask.Triangles[first], pin = vertex - part.shareOfVertex.Length;
                if (pin >= 0) vertex = part.triangles[3 * mask.Pins[3 * pin]];
                if (Holds(group, part.shareOfVertex[vertex])) scratch.Triangles.AddRange(mask.Triangles.Span.Slice(first, 3));
            }
            return scratch;
        }

        bool Holds(int group, int share)
        {
            int bone = part.shares[share].Bone;
            return TakenBones.Has(taken, bone) && (!byLimb || rig.bones[bone].limb == rig.bones[part.shares[group].Bone].limb);
        }
    }
}
