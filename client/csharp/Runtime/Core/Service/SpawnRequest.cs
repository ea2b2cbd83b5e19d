#nullable enable
namespace Posekiln
{
    /// <summary>Asks the server for one placed frame.</summary>
    public sealed class SpawnRequest
    {
        /// <summary>The rig's name. Leave it null when naming a character.</summary>
        public string? Rig { get; set; }

        /// <summary>In place of Rig: this saved character in its own outfit, colours and height.</summary>
        public (string Owner, string Id)? Character { get; set; }

        /// <summary>It can be null when SpriteName holds it.</summary>
        public string? Animation { get; set; }

        /// <summary>Set one of Frame, Time and SpriteName. With none, it is frame 0.</summary>
        public int? Frame { get; set; }

        /// <summary>Seconds from the clip's start.</summary>
        public double? Time { get; set; }

        public string? SpriteName { get; set; }

        /// <summary>A frame or time past the clip's end wraps round instead of failing.</summary>
        public bool Loop { get; set; }

        public Placement Placement { get; set; }

        public SpawnOptions Options { get; set; }

        /// <summary>0 for the newest.</summary>
        public ulong Revision { get; set; }
    }
}
