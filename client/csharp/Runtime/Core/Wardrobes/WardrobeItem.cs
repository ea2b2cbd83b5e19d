#nullable enable
using System.Collections.Generic;
using System.Linq;

namespace Posekiln
{
    public sealed class WardrobeItem : WardrobeEntry
    {
        internal readonly List<string> skins = new List<string>();
        readonly List<string> genders = new List<string>(), bodies = new List<string>(), excludes = new List<string>();
        readonly List<ColorChannel> channels = new List<ColorChannel>();
        readonly Wardrobe wardrobe;

        internal WardrobeItem(Wardrobe wardrobe, string sku, ProtoReader reader) : base(sku)
        {
            this.wardrobe = wardrobe;
            while (reader.Next())
            {
                switch (reader.Field)
                {
                    case 1: skins.Add(reader.String()); break;
                    case 2: genders.Add(reader.String()); break;
                    case 3: bodies.Add(reader.String()); break;
                    case 4: Category = reader.String(); break;
                    case 5: excludes.Add(reader.String()); break;
                    case 6: Locked = reader.Bool(); break;
                    case 7: channels.Add(new ColorChannel(reader.Message())); break;
                    default: ReadListing(reader, 8); break;
                }
            }
        }

        public string Category { get; } = "";

        /// <summary>The skus and categories that cannot be worn with it.</summary>
        public IReadOnlyList<string> Excludes => excludes;

        /// <summary>Anyone can preview it, but only an owner with a grant can save it.</summary>
        public bool Locked { get; }

        /// <summary>With none, CharacterItem.Color tints all of it.</summary>
        public IReadOnlyList<ColorChannel> Channels => channels;

        /// <summary>Whether the character can wear it, in the body that Wardrobe.BodyOf gives.</summary>
        public bool Fits(Character character) => Fits(Wearer.Of(character, wardrobe));

        /// <summary>The genders and bodies that can wear it, or none if all can.</summary>
        internal IEnumerable<string> Wearers => genders.Concat(bodies);

        internal bool Fits(Wearer wearer) => !Wearers.Any() || Wearers.Contains(wearer.Body) || genders.Contains(wearer.Gender);

        internal bool ExcludesItem(WardrobeItem other) => excludes.Contains(other.Name) || excludes.Contains(other.Category);
    }

    /// <summary>One of an item's colours.</summary>
    public sealed class ColorChannel
    {
        internal readonly List<string> slots = new List<string>();

        internal ColorChannel(ProtoReader reader)
        {
            while (reader.Next())
            {
                switch (reader.Field)
                {
                    case 1: Name = reader.String(); break;
                    case 2: slots.Add(reader.String()); break;
                    case 3: Default = reader.String(); break;
                    case 4: Label = reader.String(); break;
                }
            }
            if (Label == "") Label = Name;
        }

        /// <summary>Its key in CharacterItem.Colors.</summary>
        public string Name { get; } = "";

        public string Label { get; } = "";

        /// <summary>RRGGBB or RRGGBBAA. Empty for the art's own colours.</summary>
        public string Default { get; } = "";
    }
}
