#nullable enable
using System.Collections.Generic;

namespace Posekiln
{
    /// <summary>Everything about a baked skeleton that stays the same from frame to frame.</summary>
    public sealed class Rig
    {
        internal readonly List<Clip> clips = new List<Clip>();
        internal readonly List<Part> parts = new List<Part>();
        internal readonly List<Bone> bones = new List<Bone>();

        internal Rig(ProtoReader reader)
        {
            while (reader.Next())
            {
                switch (reader.Field)
                {
                    case 1: Name = reader.String(); break;
                    case 2: Revision = reader.UInt64(); break;
                    case 3: clips.Add(new Clip(reader.Message())); break;
                    case 4: parts.Add(new Part(reader.Message())); break;
                    case 5: bones.Add(new Bone(reader.Message())); break;
                    case 6: Fps = reader.Double(); break;
                    case 9: FirstFrameNumber = reader.Index(); break;
                }
            }
        }

        public string Name { get; } = "";

        /// <summary>0 in a pack made with no server.</summary>
        public ulong Revision { get; }

        public double Fps { get; }

        /// <summary>The number in frame 0's name. Indexes always count from 0.</summary>
        public int FirstFrameNumber { get; }

        public IReadOnlyList<Clip> Clips => clips;

        /// <summary>The part table, which SpawnPart.PartIndex refers to.</summary>
        public IReadOnlyList<Part> Parts => parts;

        /// <summary>Parents first.</summary>
        public IReadOnlyList<Bone> Bones => bones;
    }

    /// <summary>One baked animation.</summary>
    public sealed class Clip
    {
        /// <summary>Filled in by the pack that owns the clip.</summary>
        internal FramePose[] frames = System.Array.Empty<FramePose>();

        internal Clip(ProtoReader reader)
        {
            while (reader.Next())
            {
                switch (reader.Field)
                {
                    case 1: Animation = reader.String(); break;
                    case 2: FrameCount = reader.Index(); break;
                    case 3: Duration = reader.Float(); break;
                    case 4: LoopFrameCount = reader.Index(); break;
                }
            }
        }

        public string Animation { get; } = "";

        /// <summary>The end pose is included.</summary>
        public int FrameCount { get; }

        /// <summary>Seconds.</summary>
        public float Duration { get; }

        /// <summary>The frames to play in a loop, without an end pose that repeats frame 0.</summary>
        public int LoopFrameCount { get; }
    }

    /// <summary>A node of the skeleton. Games need it only to name a limb.</summary>
    public sealed class Bone
    {
        internal Bone(ProtoReader reader)
        {
            while (reader.Next())
            {
                if (reader.Field == 1) Name = reader.String();
                else if (reader.Field == 2) Parent = reader.Index();
            }
        }

        public string Name { get; } = "";

        /// <summary>Index into Rig.Bones. Null for a root.</summary>
        public int? Parent { get; }
    }
}
