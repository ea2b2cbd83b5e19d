#nullable enable
using System;
using System.Collections.Generic;
using System.Text;

namespace Posekiln
{
    public enum Gender { Unspecified = 0, Male = 1, Female = 2 }

    /// <summary>What a character creator saves. Fields that a newer server adds go back to it untouched.</summary>
    public sealed class Character
    {
        readonly ProtoWriter unknown = new ProtoWriter();

        public Character() { }

        internal Character(ProtoReader reader)
        {
            while (reader.Next())
            {
                switch (reader.Field)
                {
                    case 1: Owner = reader.String(); break;
                    case 2: Id = reader.String(); break;
                    case 3: Gender = (Gender)reader.Index(); break;
                    case 4: Height = reader.Float(); break;
                    case 5: SkinColor = reader.String(); break;
                    case 6: Items.Add(new CharacterItem(reader.Message())); break;
                    case 7: Blendshapes.Add(new Blendshape(reader.Message())); break;
                    case 8: Etag = reader.String(); break;
                    case 9: DisplayName = reader.String(); break;
                    case 10: Public = reader.Bool(); break;
                    case 11: ExtraJson = reader.String(); break;
                    case 12: Revision = reader.UInt64(); break;
                    case 13: CreateTime = ReadTime(reader.Message()); break;
                    case 14: UpdateTime = ReadTime(reader.Message()); break;
                    case 17: Body = reader.String(); break;
                    default: unknown.Raw(reader.Raw); break;
                }
            }
        }

        /// <summary>The player. With auth on, the subject of their token.</summary>
        public string Owner { get; set; } = "";

        /// <summary>Which of the owner's characters.</summary>
        public string Id { get; set; } = "";

        /// <summary>Required, unless it has a Body.</summary>
        public Gender Gender { get; set; }

        /// <summary>Which of the wardrobe's bodies it has. Empty for the one named after its gender.</summary>
        public string Body { get; set; } = "";

        /// <summary>In the game's own unit. Null stays null.</summary>
        public float? Height { get; set; }

        /// <summary>Required: RRGGBB or RRGGBBAA, with no "#".</summary>
        public string SkinColor { get; set; } = "";

        public List<CharacterItem> Items { get; } = new List<CharacterItem>();

        public List<Blendshape> Blendshapes { get; } = new List<Blendshape>();

        /// <summary>
        /// Identifies the saved version that a save replaces. Empty for a new character.
        /// </summary>
        public string Etag { get; set; } = "";

        public string DisplayName { get; set; } = "";

        /// <summary>Lets other players load and list it.</summary>
        public bool Public { get; set; }

        /// <summary>The game's own keys, as the text of one JSON object, or empty.</summary>
        public string ExtraJson { get; set; } = "";

        /// <summary>1 when created, and one more with each save.</summary>
        public ulong Revision { get; }

        public DateTimeOffset? CreateTime { get; }

        public DateTimeOffset? UpdateTime { get; }

        /// <summary>Returns an independent copy, without its revision and times.</summary>
        internal Character Snapshot() => new Character(new ProtoReader(Write().ToArray()));

        internal string GenderName => Gender switch { Gender.Female => "female", Gender.Male => "male", _ => "" };

        internal string BodyName => string.IsNullOrEmpty(Body) ? GenderName : Body;

        internal ProtoWriter Write()
        {
            var writer = new ProtoWriter().String(1, Owner).String(2, Id).Integer(3, (int)Gender).Float(4, Height).String(5, SkinColor);
            foreach (CharacterItem item in Items) writer.Message(6, item.Write());
            foreach (Blendshape shape in Blendshapes) writer.Message(7, shape.Write());
            return writer.String(8, Etag).String(9, DisplayName).Bool(10, Public).String(11, ExtraJson).String(17, Body).Raw(unknown.ToArray());
        }

        static DateTimeOffset ReadTime(ProtoReader reader)
        {
            var time = DateTimeOffset.UnixEpoch;
            while (reader.Next())
            {
                if (reader.Field == 1) time = time.AddSeconds((long)reader.UInt64());
                else if (reader.Field == 2) time = time.AddTicks(reader.Index() / 100);
            }
            return time;
        }
    }

    /// <summary>One thing that a character wears.</summary>
    public sealed class CharacterItem
    {
        readonly ProtoWriter unknown = new ProtoWriter();

        public CharacterItem(string sku, string? color = null) => (Sku, Color) = (sku, color);

        internal CharacterItem(ProtoReader reader)
        {
            while (reader.Next())
            {
                switch (reader.Field)
                {
                    case 1: Sku = reader.String(); break;
                    case 2: Color = reader.String(); break;
                    case 3: ExtraJson = reader.String(); break;
                    case 4: Colors[reader.MapEntry(out ReadOnlySpan<byte> color)] = Encoding.UTF8.GetString(color); break;
                    default: unknown.Raw(reader.Raw); break;
                }
            }
        }

        public string Sku { get; set; } = "";

        /// <summary>RRGGBB or RRGGBBAA, with no "#". Null for the item's own colours.</summary>
        public string? Color { get; set; }

        /// <summary>A colour for each of the item's channels, by name. Color sets the first, unless this does.</summary>
        public Dictionary<string, string> Colors { get; } = new Dictionary<string, string>();

        /// <summary>The game's own keys on this item.</summary>
        public string ExtraJson { get; set; } = "";

        internal ProtoWriter Write()
        {
            var writer = new ProtoWriter().String(1, Sku).String(2, Color).String(3, ExtraJson);
            foreach (var (channel, color) in Colors) writer.Message(4, new ProtoWriter().String(1, channel).String(2, color));
            return writer.Raw(unknown.ToArray());
        }
    }

    /// <summary>One slider of a character creator.</summary>
    public sealed class Blendshape
    {
        readonly ProtoWriter unknown = new ProtoWriter();

        public Blendshape(string name, float value) => (Name, Value) = (name, value);

        internal Blendshape(ProtoReader reader)
        {
            while (reader.Next())
            {
                switch (reader.Field)
                {
                    case 1: Name = reader.String(); break;
                    case 2: Value = reader.Float(); break;
                    case 3: ExtraJson = reader.String(); break;
                    default: unknown.Raw(reader.Raw); break;
                }
            }
        }

        public string Name { get; set; } = "";

        public float Value { get; set; }

        /// <summary>The game's own keys on this blend shape.</summary>
        public string ExtraJson { get; set; } = "";

        internal ProtoWriter Write() => new ProtoWriter().String(1, Name).Float(2, Value).String(3, ExtraJson).Raw(unknown.ToArray());
    }
}
