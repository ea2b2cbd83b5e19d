#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Posekiln
{
    /// <summary>The catalogue, for a creator screen. Each list is in the catalogue's order.</summary>
    public sealed class Wardrobe
    {
        readonly Dictionary<string, WardrobeItem> bySku = new Dictionary<string, WardrobeItem>();

        internal Wardrobe(ProtoReader reader)
        {
            var (bodies, items, categories) = (new List<WardrobeBody>(), new List<WardrobeItem>(), new List<WardrobeCategory>());
            while (reader.Next())
            {
                switch (reader.Field)
                {
                    case 1: bodies.Add(new WardrobeBody(reader.MapEntry(out ReadOnlySpan<byte> body), new ProtoReader(body))); break;
                    case 2: items.Add(new WardrobeItem(this, reader.MapEntry(out ReadOnlySpan<byte> item), new ProtoReader(item))); break;
                    case 3: categories.Add(new WardrobeCategory(reader.MapEntry(out ReadOnlySpan<byte> kind), new ProtoReader(kind))); break;
                    case 4: MetadataJson = reader.String(); break;
                }
            }
            foreach (WardrobeItem item in items) bySku[item.Name] = item;
            foreach (string name in items.Select(item => item.Category).Except(categories.Select(each => each.Name)).ToList())
                categories.Add(new WardrobeCategory(name, default) { Order = int.MaxValue });
            (Bodies, Items, Categories) = (WardrobeEntry.Sorted(bodies), WardrobeEntry.Sorted(items), WardrobeEntry.Sorted(categories));
        }

        public IReadOnlyList<WardrobeBody> Bodies { get; }

        public IReadOnlyList<WardrobeItem> Items { get; }

        /// <summary>
        /// Categories that only an item names, with no entry of their own, come last. Items with no
        /// category are in one named "".
        /// </summary>
        public IReadOnlyList<WardrobeCategory> Categories { get; }

        /// <summary>The game's own data, as the text of one JSON object, or empty.</summary>
        public string MetadataJson { get; } = "";

        public WardrobeItem? Item(string sku) => bySku.GetValueOrDefault(sku);

        /// <summary>
        /// Returns the body that a character is shown in: its own, or else its gender's, or else the
        /// first by name. Null if the wardrobe is only for the other gender.
        /// </summary>
        public WardrobeBody? BodyOf(Character character)
        {
            string name = Wearer.Of(character, this).Body;
            return Bodies.FirstOrDefault(body => body.Name == name);
        }

        /// <summary>Returns the items of a category that a character can wear, locked or not.</summary>
        public IEnumerable<WardrobeItem> ItemsFor(Character character, string category) =>
            Items.Where(item => item.Category == category && item.Fits(character));

        /// <summary>Puts an item on. What cannot be worn with it comes off, as does the oldest of a full category.</summary>
        public CharacterItem Wear(Character character, string sku)
        {
            if (character.Items.Find(each => each.Sku == sku) is CharacterItem already) return already;
            if (Item(sku) is WardrobeItem item)
            {
                int placesLeft = MaxOf(item.Category) - 1;
                for (int at = character.Items.Count - 1; at >= 0; at--)
                {
                    if (Item(character.Items[at].Sku) is WardrobeItem other
                        && (item.ExcludesItem(other) || other.ExcludesItem(item) || (other.Category == item.Category && --placesLeft < 0)))
                        character.Items.RemoveAt(at);
                }
            }
            var worn = new CharacterItem(sku);
            character.Items.Add(worn);
            return worn;
        }

        /// <summary>Returns a copy that wears an item, as Wear does. It fails with ITEM_NOT_ALLOWED if the body cannot wear it.</summary>
        public Character PutOn(Character character, string sku)
        {
            if (Outfit.WhyUnwearable(this, Wearer.Of(character, this), sku) is string cause)
                throw new PosekilnException("ITEM_NOT_ALLOWED", $"It cannot be put on: {cause}.");
            Character copy = character.Snapshot();
            Wear(copy, sku);
            return copy;
        }

        internal int MaxOf(string category) => Categories.First(each => each.Name == category).Max ?? int.MaxValue;

        /// <summary>
        /// Gives a character another body. Items that the new body cannot wear come off, and its
        /// height and shapes are brought into range.
        /// </summary>
        public void ChangeBody(Character character, string name)
        {
            character.Body = name;
            character.Gender = name switch { "female" => Gender.Female, "male" => Gender.Male, _ => character.Gender };
            character.Items.RemoveAll(worn => Item(worn.Sku)?.Fits(character) == false);
            if (!(BodyOf(character) is WardrobeBody body)) return;
            if (character.Height is float height && body.HeightRange is var (least, most)) character.Height = Math.Clamp(height, least, most);
            foreach (Blendshape own in character.Blendshapes)
            {
                if (body.Blendshapes.FirstOrDefault(each => each.Name == own.Name) is WardrobeShape shape)
                    own.Value = Math.Clamp(own.Value, shape.Range.Min, shape.Range.Max);
            }
        }
    }

    /// <summary>A rule of the wardrobe that a character breaks.</summary>
    public sealed class BrokenRule
    {
        internal BrokenRule(ProtoReader reader)
        {
            var skus = new List<string>();
            while (reader.Next())
            {
                switch (reader.Field)
                {
                    case 1: Rule = reader.String(); break;
                    case 2: Subject = reader.String(); break;
                    case 3: skus.Add(reader.String()); break;
                    case 4: Message = reader.String(); break;
                }
            }
            Skus = skus;
        }

        /// <summary>Such as "locked" or "max". Branch on this.</summary>
        public string Rule { get; } = "";

        /// <summary>The body, blend shape, channel or category that the rule is about, if any.</summary>
        public string Subject { get; } = "";

        public IReadOnlyList<string> Skus { get; }

        public string Message { get; } = "";
    }
}
