#nullable enable
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Posekiln
{
    // Dresses drafts on the device, so that a preview costs the server no bake.
    public sealed partial class PosekilnClient
    {
        // The catalogue that was fetched last, and each rig's undressed pack.
        Wardrobe? catalogue;
        readonly ConcurrentDictionary<string, Pack> rigPacks = new ConcurrentDictionary<string, Pack>();

        /// <summary>The result has no Bytes, and only the pages of what it wears.</summary>
        internal async Task<CharacterPack> DressDraftAsync(Character draft, CancellationToken cancel = default)
        {
            Wardrobe wardrobe = catalogue ?? await GetWardrobeAsync(cancel);
            // If the draft has no valid body, use any rig's pack: dressing it reports the error.
            string rig = (wardrobe.BodyOf(draft) ?? wardrobe.Bodies[0]).Rig;
            if (!rigPacks.TryGetValue(rig, out Pack undressed))
            {
                var request = new ProtoWriter().Bool(4, true).String(6, rig);
                undressed = rigPacks[rig] = await Call("PoseService/GetCharacterPack", request, reply => Pack.Load(FirstBytes(reply).ToArray()), cancel);
            }
            Pack pack = undressed.Dressed(draft);
            Dictionary<string, byte[]> known = pages.Held(), worn = new Dictionary<string, byte[]>();
            foreach (string file in WornPages(pack))
            {
                var request = new ProtoWriter().Message(1, new ProtoWriter().Message(3, new ProtoWriter())).String(2, file);
                worn[file] = known.GetValueOrDefault(file) ?? await Call("PoseService/GetCharacterPage", request, reply => FirstBytes(reply).ToArray(), cancel);
            }
            pages.Keep(worn);
            return new CharacterPack(pack, worn);
        }

        Wardrobe TakeCatalogue(Wardrobe wardrobe)
        {
            rigPacks.Clear();
            return catalogue = wardrobe;
        }

        static IEnumerable<string> WornPages(Pack pack) => pack.Rig.Parts
            .Where(part => part.skin == "" || pack.Rig.Skins.Contains(part.skin))
            .SelectMany(part => part.Sequence.Append(part.Image))
            .Where(pack.Images.ContainsKey)
            .Select(image => pack.Pages[pack.Images[image].Page].File)
            .Distinct();
    }
}
