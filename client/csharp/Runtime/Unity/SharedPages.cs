using System.Collections.Generic;
using System.IO;
using UnityEngine;

namespace Posekiln.Unity
{
    /// <summary>
    /// Reference-counts the pages that a game has loaded, so that a page is not destroyed while
    /// another library uses it.
    /// </summary>
    internal static class SharedPages
    {
        static readonly Dictionary<Texture2D, int> Users = new Dictionary<Texture2D, int>();

        // A server names a page after its content.
        static readonly Dictionary<string, Texture2D> Downloaded = new Dictionary<string, Texture2D>();

        /// <summary>Returns the one texture of a page from a server.</summary>
        public static Texture2D Decode(Page page, byte[] png)
        {
            string name = Path.GetFileNameWithoutExtension(page.File);
            // The editor destroys textures when Play mode ends, but can keep statics.
            if (Downloaded.TryGetValue(name, out Texture2D texture) && texture != null) return texture;
            texture = new Texture2D(2, 2, TextureFormat.RGBA32, page.Mipmaps) { name = name, wrapMode = TextureWrapMode.Clamp };
            if (texture.LoadImage(png, true)) return Downloaded[name] = texture;
            Object.Destroy(texture);
            throw new PosekilnException("INVALID_IMAGES", $"The page \"{name}\" came damaged.");
        }

        public static Texture2D Take(Texture2D page)
        {
            if (page != null) Users[page] = Users.GetValueOrDefault(page) + 1;
            return page;
        }

        /// <param name="destroys">Whether to destroy it, if no other library uses it.</param>
        public static void GiveBack(Texture2D page, bool destroys)
        {
            if (page is null || !Users.ContainsKey(page) || --Users[page] > 0) return;
            Users.Remove(page);
            if (!destroys || page == null) return;
            if (Downloaded.GetValueOrDefault(page.name) == page) Downloaded.Remove(page.name);
            Object.Destroy(page);
        }
    }
}
