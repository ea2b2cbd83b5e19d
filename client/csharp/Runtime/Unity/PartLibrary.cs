using System.Collections.Generic;
using System.IO;
using UnityEngine;

namespace Posekiln.Unity
{
    /// <summary>A rig's pack and part images, loaded once for every object that uses them.</summary>
    [CreateAssetMenu(menuName = "posekiln/Part Library")]
    public sealed class PartLibrary : ScriptableObject
    {
        [Tooltip("From posekiln export --format pack. Unity needs its name to end in .bytes.")]
        public TextAsset packFile;

        [Tooltip("The manifest.json from posekiln parts.")]
        public TextAsset manifest;

        [Tooltip("The PNGs from posekiln parts.")]
        public Texture2D[] textures;

        readonly Dictionary<(string, float, float), Sprite> sprites = new Dictionary<(string, float, float), Sprite>();
        Pack pack;
        Json images;

        public Pack Pack => pack ??= packFile != null
            ? Pack.Load(packFile.bytes)
            : throw new PosekilnException("INVALID_PACK", $"The part library \"{name}\" has no pack file.");

        /// <summary>Returns an image at one pixel a unit, so that no import setting can move it.</summary>
        internal Sprite SpriteOf(string image, in ImageTransform layout)
        {
            var key = (image, layout.PivotX, layout.PivotY);
            if (sprites.TryGetValue(key, out Sprite made) && made != null) return made;
            images ??= Json.Parse(manifest != null ? manifest.text : "")["images"];
            string stem = Path.GetFileNameWithoutExtension(images[image]["file"].Text);
            foreach (Texture2D texture in textures)
            {
                if (texture == null || texture.name != stem) continue;
                var whole = new Rect(0, 0, texture.width, texture.height);
                return sprites[key] = Sprite.Create(
                    texture, whole, new Vector2(layout.PivotX, layout.PivotY), 1, 0, SpriteMeshType.FullRect);
            }
            throw new PosekilnException("IMAGE_NOT_FOUND",
                $"The part library \"{name}\" lacks the image \"{image}\". Give it the manifest and every PNG of posekiln parts.");
        }

        // The editor keeps an asset alive between plays, while its files can change.
        void OnValidate()
        {
            (pack, images) = (null, null);
            sprites.Clear();
        }
    }
}
