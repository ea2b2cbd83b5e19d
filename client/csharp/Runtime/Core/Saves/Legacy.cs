#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Posekiln
{
    /// <summary>Legacy character JSON, in and out with nothing lost. docs/importing.md describes the format.</summary>
    public static class Legacy
    {
        // It lists the keys that hold a body and channel colours, since a game may use those names too.
        const string ListKey = "posekiln_keys";

        public static Character FromLegacyJson(string text)
        {
            Json json = Json.Parse(text);
            var fields = new LegacyFields(json.Source != "" ? json : throw LegacyFields.Refusal("The character", "valid JSON"), "");
            string? gender = fields.Text("gender")?.ToLowerInvariant();
            string[] added = fields.List(ListKey)?.Select(key => key.Text).ToArray() ?? (gender != null ? new string[0] : new[] { "body", "colors" });
            if (!added.All(key => key.TrimStart('_') is "body" or "colors")) throw LegacyFields.Refusal(ListKey, "a list of \"body\", \"colors\" or both");
            string? KeyOf(string name) => added.FirstOrDefault(key => key.TrimStart('_') == name);

            string? body = KeyOf("body") is string bodyKey ? fields.Text(bodyKey) : null;
            var character = new Character
            {
                Gender = gender switch
                {
                    "male" => Gender.Male,
                    "female" => Gender.Female,
                    null when body != null => Gender.Unspecified,
                    _ => throw LegacyFields.Refusal("gender", "\"male\" or \"female\""),
                },
                Body = body ?? "",
                Height = fields.Number("height"),
                SkinColor = fields.Color("skincolor") ?? throw fields.Missing("skincolor"),
            };
            foreach (LegacyFields entry in fields.Entries("items"))
            {
                var item = new CharacterItem(entry.Text("sku") ?? throw entry.Missing("sku"), entry.Color("color"));
                if (KeyOf("colors") is string colorsKey) entry.AddColors(colorsKey, item.Colors);
                item.ExtraJson = entry.Rest();
                character.Items.Add(item);
            }
            foreach (LegacyFields entry in fields.Entries("blendshape"))
            {
                var shape = new Blendshape(entry.Text("name") ?? throw entry.Missing("name"), entry.Number("value") ?? throw entry.Missing("value"));
                shape.ExtraJson = entry.Rest();
                character.Blendshapes.Add(shape);
            }
            character.ExtraJson = fields.Rest();
            return character;
        }

        /// <summary>
        /// Returns a character's looks, on one line of ASCII. Its owner, id, name and etag are not
        /// included.
        /// </summary>
        public static string ToLegacyJson(Character character)
        {
            if (character.BodyName == "") throw new PosekilnException("INVALID_CHARACTER", "A character needs a gender or a body.");
            string bodyKey = FreeKey("body", new[] { character.ExtraJson }), colorsKey = FreeKey("colors", character.Items.Select(item => item.ExtraJson));
            var added = new List<string>();
            if (!string.IsNullOrEmpty(character.Body)) added.Add(bodyKey);
            if (character.Items.Any(item => item.Colors.Count > 0)) added.Add(colorsKey);
            bool isListed = added.Count > 0 && (character.GenderName != "" || (bodyKey, colorsKey) != ("body", "colors"));
            return ObjectOf(
                character.ExtraJson,
                ("gender", Text(character.GenderName)),
                (bodyKey, Text(character.Body)),
                (ListKey, isListed ? ListOf(added.Select(Json.Of)) : null),
                ("height", character.Height is float height ? Decimal(height) : null),
                ("skincolor", Json.Of(character.SkinColor.ToUpperInvariant())),
                ("items", ListOf(character.Items.Select(item => ItemJson(item, colorsKey)))),
                ("blendshape", ListOf(character.Blendshapes.Select(shape => ObjectOf(shape.ExtraJson, ("name", Json.Of(shape.Name)), ("value", Decimal(shape.Value)))))));
        }

        static string ItemJson(CharacterItem item, string colorsKey)
        {
            var colors = item.Colors.OrderBy(each => each.Key, StringComparer.Ordinal).Select(each => (each.Key, Json.Of(each.Value.ToUpperInvariant())));
            return ObjectOf(
                item.ExtraJson, ("sku", Json.Of(item.Sku)), ("color", Text(item.Color?.ToUpperInvariant())), (colorsKey, colors.Any() ? Json.ObjectOf(colors) : null));
        }

        static string ObjectOf(string extraJson, params (string Key, string? Json)[] known) => Json.ObjectOf(
            known.Where(member => member.Json != null).Select(member => (member.Key, member.Json!))
                .Concat(OwnMembers(extraJson).Select(member => (member.Key, member.Value.Source))));

        static Dictionary<string, Json> OwnMembers(string extraJson)
        {
            Json own = Json.Parse(string.IsNullOrEmpty(extraJson) ? "{}" : extraJson);
            return own.Is('{') ? own.Members : throw new PosekilnException("INVALID_CHARACTER", "ExtraJson must be empty, or the text of a JSON object.");
        }

        static string ListOf(IEnumerable<string> items) => $"[{string.Join(",", items)}]";

        static string? Text(string? text) => string.IsNullOrEmpty(text) ? null : Json.Of(text!);

        /// <summary>
        /// Returns the key, with underscores in front until it differs from the game's own keys.
        /// </summary>
        static string FreeKey(string key, IEnumerable<string> extraJsons) =>
            extraJsons.Any(json => OwnMembers(json).Keys.Any(own => own.ToLowerInvariant() == key)) ? FreeKey("_" + key, extraJsons) : key;

        /// <summary>Returns a float's shortest form, with a point and no exponent, as MiniJSON needs.</summary>
        static string Decimal(float number)
        {
            if (!float.IsFinite(number)) throw new PosekilnException("INVALID_CHARACTER", "A character's height and shapes must be finite.");
            double shortest = double.Parse(number.ToString("R", CultureInfo.InvariantCulture), CultureInfo.InvariantCulture);
            return shortest.ToString("0.0" + new string('#', 50), CultureInfo.InvariantCulture);
        }
    }
}
