#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Posekiln
{
    /// <summary>Something that a creator screen lists.</summary>
    public abstract class WardrobeEntry
    {
        string label = "";

        private protected WardrobeEntry(string name) => Name = name;

        /// <summary>What a character calls it. An item's is its sku.</summary>
        public string Name { get; }

        /// <summary>What players see: its name, if the wardrobe gives no label.</summary>
        public string Label => label == "" ? Name : label;

        /// <summary>The game's own data, as the text of one JSON object, or empty.</summary>
        public string MetadataJson { get; private set; } = "";

        internal int Order { get; set; }

        internal static List<T> Sorted<T>(List<T> entries) where T : WardrobeEntry =>
            entries.OrderBy(entry => entry.Order).ThenBy(entry => entry.Name, StringComparer.Ordinal).ToList();

        /// <summary>
        /// Reads the three fields that every kind of entry ends with. Their numbers differ by kind.
        /// </summary>
        private protected void ReadListing(ProtoReader field, int labelField)
        {
            if (field.Field == labelField) label = field.String();
            else if (field.Field == labelField + 1) MetadataJson = field.String();
            else if (field.Field == labelField + 2) Order = field.SInt32();
        }
    }

    public sealed class WardrobeBody : WardrobeEntry
    {
        internal readonly List<string> skins = new List<string>(), skinSlots = new List<string>();

        internal WardrobeBody(string name, ProtoReader reader) : base(name)
        {
            var (heights, shapes) = (Array.Empty<float>(), new List<WardrobeShape>());
            while (reader.Next())
            {
                switch (reader.Field)
                {
                    case 1: Rig = reader.String(); break;
                    case 2: skins.Add(reader.String()); break;
                    case 3: skinSlots.Add(reader.String()); break;
                    case 4: Height = reader.Float(); break;
                    case 5: heights = reader.Floats(heights); break;
                    case 6: shapes.Add(new WardrobeShape(reader.MapEntry(out ReadOnlySpan<byte> shape), new ProtoReader(shape))); break;
                    default: ReadListing(reader, 7); break;
                }
            }
            if (heights.Length == 2) HeightRange = (heights[0], heights[1]);
            Blendshapes = Sorted(shapes);
        }

        /// <summary>The rig whose pack can show it.</summary>
        public string Rig { get; } = "";

        /// <summary>The height at which its rig has its own size. Null if height changes nothing.</summary>
        public float? Height { get; }

        /// <summary>Null for any height.</summary>
        public (float Min, float Max)? HeightRange { get; }

        public IReadOnlyList<WardrobeShape> Blendshapes { get; }
    }

    public sealed class WardrobeShape : WardrobeEntry
    {
        // What it needs of a rig.
        internal readonly List<string> bones = new List<string>();
        internal readonly string animation = "", slider = "";

        internal WardrobeShape(string name, ProtoReader reader) : base(name)
        {
            float[] ends = Array.Empty<float>();
            while (reader.Next())
            {
                switch (reader.Field)
                {
                    case 1: ends = reader.Floats(ends); break;
                    case 2: Default = reader.Float(); break;
                    case 3: bones.Add(reader.MapEntry(out _)); break;
                    case 4: animation = reader.String(); break;
                    case 5: slider = reader.String(); break;
                    default: ReadListing(reader, 6); break;
                }
            }
            Range = ends.Length == 2 ? (ends[0], ends[1]) : (0, 100);
        }

        public (float Min, float Max) Range { get; }

        /// <summary>For a character that gives no value. Null if the shape then changes nothing.</summary>
        public float? Default { get; }
    }

    public sealed class WardrobeCategory : WardrobeEntry
    {
        internal WardrobeCategory(string name, ProtoReader reader) : base(name)
        {
            while (reader.Next())
            {
                switch (reader.Field)
                {
                    case 1: Min = Count(reader); break;
                    case 2: Max = Count(reader); break;
                    case 3: Default = reader.String(); break;
                    default: ReadListing(reader, 4); break;
                }
            }
        }

        public int Min { get; }

        /// <summary>Null for any number.</summary>
        public int? Max { get; }

        /// <summary>The sku that shows when a character wears nothing of the kind, or empty.</summary>
        public string Default { get; } = "";

        static int Count(ProtoReader field) => (int)Math.Min(field.UInt64(), int.MaxValue);
    }
}
