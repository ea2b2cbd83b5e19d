#nullable enable
using System.Collections.Generic;
using System.Linq;
using static Posekiln.PosekilnException;

namespace Posekiln
{
    /// <summary>Which items a character is shown in, by the server's rules, and why any was left out.</summary>
    internal sealed class Outfit
    {
        const int MaxNamed = 6;

        /// <summary>In the order worn: the categories' defaults, then the character's valid items.</summary>
        public readonly List<(WardrobeItem Item, CharacterItem Worn)> Shown = new List<(WardrobeItem, CharacterItem)>();

        readonly Wardrobe wardrobe;
        readonly Wearer wearer;
        readonly Warnings warnings;

        // In the order in which they were accepted, which is the last worn first.
        readonly List<WardrobeItem> accepted = new List<WardrobeItem>();

        public Outfit(Wardrobe wardrobe, Wearer wearer, Character character, Warnings warnings)
        {
            (this.wardrobe, this.wearer, this.warnings) = (wardrobe, wearer, warnings);
            foreach (CharacterItem worn in character.Items)
            {
                if (WhyUnwearable(wardrobe, wearer, worn.Sku) is string cause) warnings.Add("Left out", cause);
                else Add(wardrobe.Item(worn.Sku)!, worn);
            }
            WarnOfFullCategories();
            // Of two items that conflict, the later one is shown.
            for (int at = Shown.Count - 1; at >= 0; at--)
            {
                WardrobeItem item = Shown[at].Item;
                string? clash = ClashWith(item);
                if (clash != null) warnings.Add($"{Quoted(item.Name)} left out", clash);
                if (clash != null || AcceptedOf(item.Category).Count >= wardrobe.MaxOf(item.Category)) Shown.RemoveAt(at);
                else accepted.Add(item);
            }
            var categories = wardrobe.Categories.OrderBy(category => category.Name, System.StringComparer.Ordinal).ToList();
            Shown.InsertRange(0, categories.Select(AcceptDefault).OfType<WardrobeItem>().Select(item => (item, new CharacterItem(item.Name))).ToList());
            categories.ForEach(WarnIfTooFew);
        }

        /// <summary>Returns why a body cannot wear an item, or null if it can.</summary>
        public static string? WhyUnwearable(Wardrobe wardrobe, Wearer wearer, string sku) =>
            !(wardrobe.Item(sku) is WardrobeItem item) ? $"the wardrobe has no item {Quoted(sku)}"
            : item.Fits(wearer) ? null
            : $"the item {Quoted(sku)} is for {string.Join(" or ", item.Wearers.Take(MaxNamed))} characters, not {wearer.Body}";

        void Add(WardrobeItem item, CharacterItem worn)
        {
            var known = item.Channels.Select(channel => channel.Name).ToList();
            foreach (string name in worn.Colors.Keys.Except(known).OrderBy(name => name, System.StringComparer.Ordinal))
                warnings.Add("A colour was left out", $"the item {Quoted(item.Name)} has no colour channel {Quoted(name)} (it has {Listed(known, MaxNamed)})");
            Shown.RemoveAll(each => each.Item == item); // if worn twice, it keeps its last position
            Shown.Add((item, worn));
        }

        void WarnOfFullCategories()
        {
            foreach (var worn in Shown.GroupBy(each => each.Item.Category, each => each.Item.Name))
            {
                int max = wardrobe.MaxOf(worn.Key);
                if (worn.Count() <= max) continue;
                warnings.Add($"{Listed(worn.SkipLast(max), MaxNamed)} left out",
                    $"the category {Quoted(worn.Key)} takes at most {max} (max), and it wears {Listed(worn, MaxNamed)}");
            }
        }

        WardrobeItem? AcceptDefault(WardrobeCategory category)
        {
            WardrobeItem? item = category.Default == "" ? null : wardrobe.Item(category.Default);
            if (item == null || AcceptedOf(category.Name).Count > 0 || !item.Fits(wearer) || ClashWith(item) != null) return null;
            accepted.Add(item);
            return item;
        }

        /// <summary>An excluded category needs no item: a dress that excludes trousers replaces them.</summary>
        void WarnIfTooFew(WardrobeCategory category)
        {
            List<string> worn = AcceptedOf(category.Name);
            if (worn.Count >= category.Min || Excluder(category.Name) != null) return;
            if (!wardrobe.Items.Any(item => item.Category == category.Name && (item.Fits(wearer) || item.Wearers.Contains(wearer.Gender)))) return;
            warnings.Add("Shown as it is", $"the category {Quoted(category.Name)} needs at least {category.Min} (min), and it wears {Listed(worn, MaxNamed)}");
        }

        /// <summary>Returns why an item cannot be worn with the accepted ones, or null if it can.</summary>
        string? ClashWith(WardrobeItem item)
        {
            static string Clash(WardrobeItem one, WardrobeItem other) => $"the item {Quoted(one.Name)} excludes {Quoted(other.Name)}";
            if ((Excluder(item.Name) ?? Excluder(item.Category)) is WardrobeItem excluder) return Clash(excluder, item);
            foreach (string name in item.Excludes)
                if ((accepted.Find(each => each.Name == name) ?? accepted.Find(each => each.Category == name)) is WardrobeItem other) return Clash(item, other);
            return null;
        }

        WardrobeItem? Excluder(string name) => accepted.FindLast(item => item.Excludes.Contains(name));

        List<string> AcceptedOf(string category) => accepted.Where(item => item.Category == category).Select(item => item.Name).ToList();
    }

    /// <summary>What was left out of a character, in the server's words.</summary>
    internal sealed class Warnings
    {
        const int MaxLines = 10;

        readonly List<string> lines = new List<string>();

        public void Add(string remedy, string cause) => lines.Add($"{remedy}, because {cause}.");

        public List<string> Shortened()
        {
            List<string> distinct = lines.Distinct().ToList();
            return distinct.Count <= MaxLines ? distinct : distinct.Take(MaxLines).Append($"{distinct.Count - MaxLines} more were left out.").ToList();
        }
    }
}
