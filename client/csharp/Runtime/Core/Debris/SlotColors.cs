#nullable enable
using System;
using System.Collections.Generic;

namespace Posekiln
{
    /// <summary>The slot colours that a game sets on debris, as 0xRRGGBBAA. Its pieces start in the figure's colours.</summary>
    internal sealed class SlotColors
    {
        /// <summary>For each slot whose colour was overridden on the figure: the colour that its clips gave it.</summary>
        public readonly Dictionary<string, uint> Animated = new Dictionary<string, uint>();

        readonly Dictionary<string, uint> changed = new Dictionary<string, uint>();
        readonly Pack pack;

        public SlotColors(Pack pack) => this.pack = pack;

        public void Set(string slot, uint color) => changed[pack.Rig.slots[pack.Rig.SlotNamed(slot)]] = color;

        public void Reset(string slot)
        {
            pack.Rig.SlotNamed(slot);
            if (Animated.TryGetValue(slot, out uint color)) changed[slot] = color;
            else changed.Remove(slot);
        }

        /// <summary>Returns a piece's colour: its slot's times its attachment's.</summary>
        public uint Of(in SpawnPart part)
        {
            if (!changed.TryGetValue(part.Slot, out uint color)) return part.Color;
            Span<double> channels = stackalloc double[] { color >> 24, color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF };
            return FrameBuilder.Multiplied(channels, pack.Skeleton?.Bindings[part.PartIndex].Color ?? uint.MaxValue);
        }
    }
}
