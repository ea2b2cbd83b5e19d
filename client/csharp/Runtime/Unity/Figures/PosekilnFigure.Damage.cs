using System;
using System.Collections.Generic;
using UnityEngine;

namespace Posekiln.Unity
{
    // Tracks which parts of the figure have been severed or shattered.
    public sealed partial class PosekilnFigure
    {
        // By name, since another outfit's pack may number its bones otherwise.
        readonly HashSet<string> severedBones = new HashSet<string>();
        bool isShattered;
        bool[] keptBones;

        private protected override bool[] KeptBones => keptBones;

        /// <summary>Pauses and hides the figure, and returns the object of its debris. The caller destroys it.</summary>
        /// <param name="velocity">The whole character's, added to each body's own.</param>
        public GameObject Shatter(Vector2 velocity = default) => Shatter(DefaultOptions(velocity)).gameObject;

        /// <summary>
        /// The same for a bone and everything attached below it. The figure plays on without them.
        /// </summary>
        public GameObject ShatterLimb(string bone, Vector2 velocity = default) => Sever(bone, DefaultOptions(velocity)).gameObject;

        public override void Mend()
        {
            severedBones.Clear();
            (isShattered, keptBones, drawn) = (false, null, null);
        }

        /// <summary>The same as Mend.</summary>
        public void Restore() => Mend();

        /// <summary>
        /// Shows the figure again, without any limbs severed earlier, and fades from a ragdoll's
        /// pose.
        /// </summary>
        internal void GetUp(Pack ragdollPack, double[] pose, string animation, bool loop, float fade)
        {
            if (Pack.Undressed == ragdollPack) Pose.FadeFrom(pose, animation, loop, fade);
            else Pose.Play(animation, loop);
            isShattered = false;
            FindKeptBones();
            DrawIfChanged();
        }

        private protected override void Lose(string bone)
        {
            if (bone != null) severedBones.Add(bone);
            else Pose.Pause();
            isShattered |= bone == null;
            FindKeptBones();
            DrawIfChanged();
        }

        void FindKeptBones()
        {
            (keptBones, drawn) = (null, null);
            if (!isShattered && severedBones.Count == 0) return;
            Rig rig = Pack.Rig;
            var lost = new bool[rig.Bones.Count];
            Array.Fill(keptBones = new bool[lost.Length], !isShattered);
            foreach (string bone in severedBones)
            {
                if (!rig.HasBone(bone)) continue;
                TakenBones.Mark(rig, rig.BoneNamed(bone), followsJoints: true, lost);
                for (int at = 0; at < lost.Length; at++) keptBones[at] &= !lost[at];
            }
        }
    }
}
