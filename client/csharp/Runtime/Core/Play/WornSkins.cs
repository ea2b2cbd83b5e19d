#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Posekiln
{
    /// <summary>
    /// The parts, active bones and tracks that a list of worn skins selects. It never changes.
    /// </summary>
    internal sealed class WornSkins
    {
        public readonly IReadOnlyList<string> Names;

        /// <summary>By the value of a slot's key channel: the part that the slot shows, or -1.</summary>
        public readonly int[] PartOfKey;

        public readonly bool[] IsBoneActive;

        /// <summary>By a track's condition.</summary>
        public readonly bool[] Applies;

        public WornSkins(Rig rig, Skeleton skeleton, IEnumerable<string> names)
        {
            Names = Array.AsReadOnly(names.ToArray());
            List<int> worn = Names.Select(name => IndexOf(name, rig, skeleton)).Prepend(0).ToList();
            (PartOfKey, IsBoneActive) = (new int[skeleton.Keys.Count + 1], new bool[rig.bones.Count]);
            Array.Fill(PartOfKey, -1);
            foreach (Skin skin in worn.Select(index => skeleton.Skins[index]))
            {
                for (int key = 0; key < skeleton.Keys.Count; key++)
                    if (Array.IndexOf(skin.ClearedSlots, skeleton.Keys[key].Slot) >= 0) PartOfKey[key + 1] = -1;
                for (int at = 0; at < skin.Keys.Length; at++) PartOfKey[skin.Keys[at] + 1] = skin.Parts[at];
                foreach (int bone in skin.Bones) IsBoneActive[bone] = true;
            }
            for (int key = 1; key < PartOfKey.Length; key++)
                if (PartOfKey[key] >= 0 && !IsBoneActive[rig.parts[PartOfKey[key]].Bone]) PartOfKey[key] = -1;
            Applies = skeleton.Conditions.Select(groups => groups.All(group => group.Any(worn.Contains))).Prepend(true).ToArray();
        }

        static int IndexOf(string name, Rig rig, Skeleton skeleton)
        {
            int index = skeleton.Skins.FindIndex(skin => skin.Name == name);
            return index >= 0 ? index : throw rig.Lacks("SKIN_NOT_FOUND", "skin", name, skeleton.Skins.Skip(1).Select(skin => skin.Name));
        }
    }
}
