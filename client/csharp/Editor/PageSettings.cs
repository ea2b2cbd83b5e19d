using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Posekiln.Unity
{
    /// <summary>
    /// On a page's first import, sets it up so that Unity does not resize or compress it.
    /// </summary>
    internal sealed class PageSettings : AssetPostprocessor
    {
        const int LargestTexture = 16384;

        void OnPreprocessTexture()
        {
            if (!assetImporter.importSettingsMissing) return;
            Page page = Directory.EnumerateFiles(Path.GetDirectoryName(assetPath), "*.pack")
                .SelectMany(PagesOf)
                .FirstOrDefault(each => each.File == Path.GetFileName(assetPath));
            if (page == null) return;
            var importer = (TextureImporter)assetImporter;
            importer.textureType = TextureImporterType.Sprite;
            importer.spriteImportMode = SpriteImportMode.Single;
            importer.npotScale = TextureImporterNPOTScale.None;
            importer.textureCompression = TextureImporterCompression.Uncompressed;
            importer.wrapMode = TextureWrapMode.Clamp;
            importer.mipmapEnabled = page.Mipmaps;
            importer.filterMode = page.Nearest ? FilterMode.Point : page.Mipmaps ? FilterMode.Trilinear : FilterMode.Bilinear;
            int side = Mathf.NextPowerOfTwo(Mathf.Max(page.Width, page.Height));
            importer.maxTextureSize = Mathf.Clamp(side, importer.maxTextureSize, LargestTexture);
        }

        static IEnumerable<Page> PagesOf(string path)
        {
            try
            {
                return Pack.Load(File.ReadAllBytes(path)).Pages;
            }
            catch (PosekilnException) // Its own import reports that.
            {
                return Enumerable.Empty<Page>();
            }
        }
    }
}
