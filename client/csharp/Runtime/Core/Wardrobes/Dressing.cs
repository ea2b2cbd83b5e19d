#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using static Posekiln.PosekilnException;

namespace Posekiln
{
    /// <summary>How a character looks in one pack: its skins, colours, height and shapes. docs/dressing.md has the steps.</summary>
    internal sealed class Dressing
    {
        const int ShapeSteps = 100;
        const double MinScale = 0.001, MaxScale = 1000;

        static readonly Regex Color = new Regex(@"\A(([0-9A-Fa-f]{2}){3,4})?\z");

        public readonly List<string> Skins = new List<string>();
        public readonly Warnings Warnings = new Warnings();
        public readonly double Scale = 1;

        /// <summary>By channel. A value v becomes (v + Offset) * Factor.</summary>
        public readonly Dictionary<int, (double Offset, double Factor)> Changes = new Dictionary<int, (double, double)>();

        // A later tint wins. The body's are for the parts that no item tints.
        readonly Dictionary<string, List<Tint>> tintsBySkin = new Dictionary<string, List<Tint>>();
        readonly List<Tint> bodyTints = new List<Tint>();

        public Dressing(PackFile file, Wardrobe wardrobe, Character character)
        {
            Check(character);
            Wearer wearer = Wearer.Of(character, wardrobe);
            WardrobeBody body = BodyFor(wearer, wardrobe, file.Rig);
            if (character.BodyName != body.Name)
            {
                string known = Listed(wardrobe.Bodies.Select(each => each.Name).OrderBy(name => name, StringComparer.Ordinal), 5);
                Warnings.Add($"Shown as {Quoted(body.Name)}", $"the wardrobe has no body {Quoted(character.BodyName)}, only {known}");
            }
            if (character.Height is float height)
            {
                double shown = body.HeightRange is var (low, high) ? Clamped(height, low, high, $"the height of {Quoted(body.Name)}", "height_range") : height;
                if (height > 0 && body.Height > 0) Scale = Math.Clamp(shown / body.Height.Value, MinScale, MaxScale);
            }
            AddShapes(file, body, character);
            var outfit = new Outfit(wardrobe, wearer, character, Warnings);
            WarnOfLostShapes(file.Rig, body);
            bodyTints.Add(new Tint(body.skinSlots, character.SkinColor));
            AddSkins(file, body.skins, new List<Tint>());
            foreach (var (item, worn) in outfit.Shown)
            {
                List<Tint> tints = TintsOf(item, worn);
                AddSkins(file, item.skins, tints);
                if (item.Channels.Count > 0 && item.skins.Count == 0) bodyTints.AddRange(tints); // such as an eye colour
            }
        }

        /// <summary>Returns a part's own colour times its tint.</summary>
        public uint Tinted(Part part, uint own)
        {
            Tint? tint = tintsBySkin.GetValueOrDefault(part.skin)?.FindLast(each => each.Covers(part.Slot)) ?? bodyTints.FindLast(each => each.Covers(part.Slot));
            uint product = 0, color = tint?.Color ?? uint.MaxValue;
            for (int shift = 0; shift < 32; shift += 8) product |= ((own >> shift & 0xFF) * (color >> shift & 0xFF) + 127) / 255 << shift;
            return product;
        }

        static void Check(Character character)
        {
            static Exception Invalid(string message) => new PosekilnException("INVALID_CHARACTER", message);
            if (character.BodyName == "") throw Invalid("A character needs a gender or a body.");
            foreach (string? color in character.Items.SelectMany(item => item.Colors.Values.Prepend(item.Color)).Prepend(character.SkinColor))
                if (!Color.IsMatch(color ?? "")) throw Invalid($"{Quoted(color!)} is not RRGGBB or RRGGBBAA.");
            if (!character.Blendshapes.Select(shape => shape.Value).Append(character.Height ?? 0).All(float.IsFinite))
                throw Invalid("A character's height and shapes must be finite.");
        }

        static WardrobeBody BodyFor(Wearer wearer, Wardrobe wardrobe, Rig rig)
        {
            WardrobeBody body = wardrobe.Bodies.FirstOrDefault(each => each.Name == wearer.Body) ?? throw new PosekilnException("NO_WARDROBE",
                $"The wardrobe has no body for {Quoted(wearer.Body)}, only for {Listed(wardrobe.Bodies.Select(each => each.Name))}.");
            return body.Rig == rig.Name ? body : throw new PosekilnException("INVALID_REQUEST",
                $"The body {Quoted(body.Name)} is on rig {Quoted(body.Rig)}, and this pack has rig {Quoted(rig.Name)}. Load that rig's pack.");
        }

        static List<Tint> TintsOf(WardrobeItem item, CharacterItem worn)
        {
            if (item.Channels.Count == 0) return string.IsNullOrEmpty(worn.Color) ? new List<Tint>() : new List<Tint> { new Tint(new[] { "*" }, worn.Color) };
            var tints = new List<Tint>();
            foreach (ColorChannel channel in item.Channels)
            {
                string? color = worn.Colors.TryGetValue(channel.Name, out string own) ? own : channel == item.Channels[0] ? worn.Color : null;
                if (string.IsNullOrEmpty(color)) color = channel.Default;
                if (color != "") tints.Add(new Tint(channel.slots, color));
            }
            return tints;
        }

        void AddShapes(PackFile file, WardrobeBody body, Character character)
        {
            var shapes = body.Blendshapes.ToLookup(shape => shape.Name);
            var values = character.Blendshapes.GroupBy(own => own.Name).Where(own => shapes.Contains(own.Key)).ToDictionary(own => own.Key, own =>
            {
                var (low, high) = shapes[own.Key].First().Range;
                return Clamped(own.Last().Value, low, high, $"the blend shape {Quoted(own.Key)}", "range");
            });
            foreach (PackShape packed in file.Shapes.Where(each => each.Body == body.Name && shapes.Contains(each.Name)))
            {
                WardrobeShape shape = shapes[packed.Name].First();
                double? value = values.TryGetValue(shape.Name, out double own) ? own : shape.Default;
                double? share = (value - shape.Range.Min) / ((double)shape.Range.Max - shape.Range.Min);
                double? position = share is double known && !double.IsNaN(known) ? Math.Clamp(Math.Floor(known * ShapeSteps + 0.5) / ShapeSteps, 0, 1) : null;
                packed.AddTo(Changes, position, file.Skeleton!);
            }
        }

        void WarnOfLostShapes(Rig rig, WardrobeBody body)
        {
            foreach (WardrobeShape shape in body.Blendshapes.OrderBy(each => each.Name, StringComparer.Ordinal))
            {
                void Warn(string kind, string name) => Warnings.Add("Left out", $"rig {Quoted(rig.Name)} has no {kind} {Quoted(name)} for blend shape {Quoted(shape.Name)}");
                foreach (string bone in shape.bones.Where(name => !rig.HasBone(name)).OrderBy(name => name, StringComparer.Ordinal)) Warn("bone", bone);
                if (shape.animation != "" && !rig.availableAnimations.Contains(shape.animation)) Warn("animation", shape.animation);
                if (shape.slider != "" && !rig.sliders.Contains(shape.slider)) Warn("slider", shape.slider);
            }
        }

        void AddSkins(PackFile file, List<string> skins, List<Tint> tints)
        {
            foreach (string skin in skins)
            {
                if (file.Skeleton!.Skins.Skip(1).Any(each => each.Name == skin))
                {
                    Skins.Remove(skin); // if worn twice, it keeps its last position
                    Skins.Add(skin);
                    tintsBySkin[skin] = tints;
                }
                else if (skin != "default") Warnings.Add("Left out", $"rig {Quoted(file.Rig.Name)} has no skin {Quoted(skin)}");
            }
        }

        /// <summary>Warns of a value that lies outside its range.</summary>
        double Clamped(double value, double low, double high, string what, string rule)
        {
            double allowed = Math.Min(Math.Max(value, low), high);
            if (allowed != value)
                Warnings.Add(FormattableString.Invariant($"Shown at {allowed:g6}"), FormattableString.Invariant($"{what} is {value:g7}, outside its {rule} of {low:g6} to {high:g6}"));
            return allowed;
        }
    }
}
