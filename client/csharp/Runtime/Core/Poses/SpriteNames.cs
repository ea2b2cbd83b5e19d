#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using static Posekiln.PosekilnException;

namespace Posekiln
{
    /// <summary>Finds the frame that a sprite shows, by the server's rules.</summary>
    internal sealed class SpriteNames
    {
        const int LongestName = 1024, MaxRemembered = 16384;

        // What engines and packers put after the frame number.
        static readonly Regex Decoration = new Regex(
            @"\s*(\((clone|instance)\)|@\d+(\.\d+)?x|\.(a?png|jpe?g|webp|gif|bmp|tga|tiff?|psd|svg|ase"
            + @"|aseprite|tres|sprite|asset))\s*$",
            RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);

        readonly Rig rig;
        readonly Dictionary<Clip, string> plain;
        readonly Dictionary<(string, Clip?), (Clip, long)> seen = new Dictionary<(string, Clip?), (Clip, long)>();

        public SpriteNames(Rig rig)
        {
            this.rig = rig;
            plain = rig.clips.ToDictionary(clip => clip, clip => Plain(clip.Animation));
        }

        /// <summary>Returns the clip and the frame's number, which may lie outside that clip.</summary>
        public (Clip, long) Find(string sprite, Clip? clip)
        {
            if (sprite.Length > LongestName) throw Invalid(sprite, $"is longer than {LongestName} characters.");
            if (IsBaked(sprite, out var found)) return found;
            lock (seen)
            {
                if (seen.TryGetValue((sprite, clip), out found)) return found;
                if (seen.Count >= MaxRemembered) seen.Clear();
                return seen[(sprite, clip)] = Read(sprite, clip);
            }
        }

        /// <summary>Whether it is exactly a frame's own name, such as "run_07".</summary>
        bool IsBaked(string sprite, out (Clip, long) found)
        {
            found = default;
            int bar = sprite.LastIndexOf('_');
            ReadOnlySpan<char> digits = sprite.AsSpan(bar + 1);
            if (bar < 0 || digits.Length < 2 || (digits.Length > 2 && digits[0] == '0')) return false;
            if (!long.TryParse(digits, NumberStyles.None, CultureInfo.InvariantCulture, out long number)) return false;
            foreach (Clip clip in rig.clips)
            {
                if (!Has(clip, number) || !sprite.AsSpan(0, bar).SequenceEqual(clip.Animation)) continue;
                found = (clip, number);
                return true;
            }
            return false;
        }

        (Clip, long) Read(string sprite, Clip? clip)
        {
            string bare = sprite;
            while (Decoration.IsMatch(bare)) bare = Decoration.Replace(bare, "");
            if (clip != null) return InClip(sprite, Plain(bare), clip);
            return IsBaked(bare, out var found) ? found : InAnyClip(sprite, Plain(bare));
        }

        (Clip, long) InClip(string sprite, string text, Clip clip)
        {
            var readings = Readings(text);
            foreach (var (before, number) in readings)
                if (before.EndsWith(plain[clip], StringComparison.Ordinal)) return (clip, number);
            // In "attack2", the 2 is part of the clip's name, so there is no frame number.
            if (readings.Count > 0 && (!EndsWith(text, plain[clip]) || IsNumber(plain[clip])))
                return (clip, readings[0].Number);
            throw NoNumber(sprite);
        }

        (Clip, long) InAnyClip(string sprite, string text)
        {
            var readings = Readings(text);
            var whole = Longest(name => EndsWith(text, name));
            if (readings.Count == 0 || (whole.Count > 0 && !IsNumber(plain[whole[0]]))) throw NoNumber(sprite);
            var found = readings
                .SelectMany(r => Longest(name => EndsWith(r.Before, name)).Select(clip => (Clip: clip, r.Number)))
                .ToList();
            if (found.Count == 0) // such as "hero/run/frame_07"
                found = Longest(name => $" {readings[0].Before} ".Contains($" {name} "))
                    .Select(clip => (Clip: clip, readings[0].Number)).ToList();
            if (found.Count == 0)
                throw new PosekilnException("ANIMATION_NOT_FOUND",
                    $"The sprite name {Quoted(sprite)} holds no animation's name. Name the animation too: "
                    + $"the rig has {Listed(rig.clips.Select(clip => clip.Animation))}.");
            var inside = found.Where(each => Has(each.Clip, each.Number)).ToList();
            if (inside.Count > 1)
                throw Invalid(sprite, "fits more than one animation: "
                    + $"{Listed(inside.Select(each => each.Clip.Animation))}. Name the animation too.");
            return inside.Count == 1 ? inside[0] : found.Last();
        }

        /// <summary>Returns the clips whose names fit, less those whose name is part of another's.</summary>
        List<Clip> Longest(Func<string, bool> fits)
        {
            var fitting = rig.clips.Where(clip => fits(plain[clip])).ToList();
            return fitting
                .Where(clip => !fitting.Any(other => plain[other] != plain[clip] && plain[other].Contains(plain[clip])))
                .ToList();
        }

        bool Has(Clip clip, long number) => number >= rig.FirstFrameNumber && number - rig.FirstFrameNumber < clip.FrameCount;

        /// <summary>Keeps only the words, since exporters change case, slashes and dashes.</summary>
        static string Plain(string name)
        {
            // The trip through UTF-8 replaces half a surrogate pair, which Normalize would refuse.
            string text = Encoding.UTF8.GetString(Encoding.UTF8.GetBytes(name)).Normalize(NormalizationForm.FormKC);
            text = text.ToUpperInvariant().ToLowerInvariant().Replace("\u00DF", "ss");
            char[] letters = text.ToCharArray();
            for (int at = 0; at < text.Length; at++)
            {
                int start = char.IsLowSurrogate(text[at]) ? at - 1 : at;
                if (!char.IsLetter(text, start) && !char.IsNumber(text, start)) letters[at] = ' ';
            }
            return string.Join(" ", new string(letters).Split(' ', StringSplitOptions.RemoveEmptyEntries));
        }

        /// <summary>Returns each way to split off a final number, the longest first: "a12" is a 12 or a1 2.</summary>
        static List<(string Before, long Number)> Readings(string text)
        {
            var readings = new List<(string, long)>();
            for (int cut = text.Length - 1; cut >= 0 && text[cut] >= '0' && text[cut] <= '9'; cut--)
            {
                bool fits = long.TryParse(text.Substring(cut), NumberStyles.None, CultureInfo.InvariantCulture, out long number);
                readings.Insert(0, (text.Substring(0, cut).TrimEnd(), fits ? number : long.MaxValue));
            }
            return readings;
        }

        static bool EndsWith(string text, string name) => text == name || text.EndsWith(" " + name, StringComparison.Ordinal);

        static bool IsNumber(string name) => name.Length > 0 && name.All(char.IsDigit);

        static PosekilnException NoNumber(string sprite) => Invalid(sprite, "has no frame number at its end, as \"run_07\" has.");

        static PosekilnException Invalid(string sprite, string fault) =>
            new PosekilnException("INVALID_SPRITE_NAME", $"The sprite name {Quoted(sprite)} {fault}");
    }
}
