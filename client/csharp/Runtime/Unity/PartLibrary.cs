using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;
using CompareFunction = UnityEngine.Rendering.CompareFunction;
using Factor = UnityEngine.Rendering.BlendMode;

namespace Posekiln.Unity
{
    /// <summary>A rig's pack and images, loaded once for every object that uses them. A .pack file imports as one.</summary>
    [CreateAssetMenu(menuName = "posekiln/Part Library")]
    public sealed class PartLibrary : ScriptableObject
    {
        [Tooltip("For a library that you make yourself. Unity needs the pack's name to end in .bytes.")]
        public TextAsset packFile;

        [Tooltip("The manifest.json from posekiln parts. A pack from posekiln build needs none.")]
        public TextAsset manifest;

        [Tooltip("The pack's pages and thumbnails, or the PNGs from posekiln parts, with Texture Type: Sprite.")]
        public Texture2D[] textures;

        [SerializeField, HideInInspector] byte[] packBytes;

        readonly Dictionary<(string, float, float), Sprite> sprites = new Dictionary<(string, float, float), Sprite>();

        // The enums are ints here, since Mono can box an enum to hash it.
        readonly Dictionary<(int Page, int BlendMode, Material Template, int Mask), Material> materials = new Dictionary<(int, int, Material, int), Material>();

        Pack pack;
        Json images;

        // The pages of a library that was made while the game runs. Null for an asset.
        [NonSerialized] Texture2D[] takenPages;
        [NonSerialized] bool isUnloaded;

        // The figures and debris that show it.
        [NonSerialized] int users;

        public Pack Pack => pack ??= Pack.Load(
            packFile != null ? packFile.bytes
            : packBytes?.Length > 0 ? packBytes
            : throw new PosekilnException("INVALID_PACK", $"The part library \"{name}\" has no pack file."));

        internal bool HasPages => Pack.Pages.Count > 0;

        /// <summary>
        /// For a pack that a game downloads. Name each page after its file, without the extension.
        /// Unload frees them all.
        /// </summary>
        public static PartLibrary Create(byte[] pack, params Texture2D[] pages)
        {
            PartLibrary library = ForAsset(pack, pages);
            library.takenPages = Array.ConvertAll(pages, SharedPages.Take);
            return library;
        }

        /// <summary>
        /// Destroys a library from Create once no figure or debris shows it, along with the pages that no other such
        /// library uses. Unity unloads an imported one as it does any asset.
        /// </summary>
        public void Unload()
        {
            if (takenPages == null)
                throw new PosekilnException("INVALID_REQUEST", $"The part library \"{name}\" is an asset. Free it with Resources.UnloadUnusedAssets.");
            isUnloaded = true;
            if (users == 0) Destroy(this);
        }

        /// <summary>Returns an item's picture, for a pack that was built with a wardrobe. Null if it has none.</summary>
        public Texture2D Thumbnail(string sku) => Pack.Thumbnails.TryGetValue(sku, out string file) ? TextureOf(file) : null;

        internal static PartLibrary ForAsset(byte[] pack, Texture2D[] pages)
        {
            var library = CreateInstance<PartLibrary>();
            (library.packBytes, library.textures) = (pack, pages);
            return library;
        }

        internal static PartLibrary Downloaded(CharacterPack character)
        {
            if (character.Pages.Count == 0)
                throw new PosekilnException("NOT_BAKED", "The character's rig has no images. Bake it with its atlas.");
            PartLibrary library = Create(character.Bytes, new Texture2D[character.Pages.Count]);
            (library.name, library.pack) = ("character", character.Pack);
            try
            {
                int at = 0;
                foreach (Page page in character.Pack.Pages.Where(each => character.Pages.ContainsKey(each.File)))
                    library.textures[at] = library.takenPages[at++] = SharedPages.Take(SharedPages.Decode(page, character.Pages[page.File]));
                return library;
            }
            catch (PosekilnException)
            {
                library.Unload();
                throw;
            }
        }

        /// <summary>
        /// Moves a user's counted reference from the library that it held to the next, which may be
        /// null.
        /// </summary>
        internal static void Hold(ref PartLibrary held, PartLibrary next)
        {
            if (ReferenceEquals(held, next)) return;
            if (next != null) next.users++;
            if (held != null && --held.users == 0 && held.isUnloaded) Destroy(held);
            held = next;
        }

        /// <param name="action">What the caller wants to do, such as "be sliced".</param>
        internal void RequirePages(string action)
        {
            if (!HasPages) throw new PosekilnException("NOT_BAKED", $"\"{name}\" has flat images, which cannot {action}. Make its pack with posekiln build.");
        }

        internal PageImage PlaceOf(string image) => Pack.Images.TryGetValue(image, out PageImage place)
            ? place
            : throw Lacks($"a page with the image \"{image}\". Make the pack with posekiln build");

        internal Material MaterialOf(int page, BlendMode blendMode, Material template, SpriteMaskInteraction mask)
        {
            var key = (page, (int)blendMode, template != null ? template : null, (int)mask);
            return materials.TryGetValue(key, out Material made) && made != null ? made : materials[key] = NewMaterial(Pack.Pages[page], blendMode, template, mask);
        }

        Material NewMaterial(Page page, BlendMode blendMode, Material template, SpriteMaskInteraction mask)
        {
            // A game may make a template for each character, and destroy it with that character.
            foreach (var stale in materials.Keys.Where(key => key.Template is object && key.Template == null).ToList())
                if (materials.Remove(stale, out Material copy)) Free(copy);

            Texture2D texture = TextureOf(page.File) ?? throw Lacks($"the page \"{page.File}\". Keep it beside the pack");
            if (page.Nearest) texture.filterMode = FilterMode.Point;
            else if (page.Mipmaps && takenPages != null) texture.filterMode = FilterMode.Trilinear;
            Material made = template != null ? new Material(template) : new Material(Resources.Load<Shader>("PosekilnPiece"));
            made.SetTexture("_MainTex", texture);
            var (source, behind) = blendMode switch
            {
                BlendMode.Additive => (Factor.One, Factor.One),
                BlendMode.Multiply => (Factor.DstColor, Factor.OneMinusSrcAlpha),
                BlendMode.Screen => (Factor.One, Factor.OneMinusSrcColor),
                _ => (Factor.One, Factor.OneMinusSrcAlpha),
            };
            made.SetFloat("_SrcBlend", (int)source);
            made.SetFloat("_DstBlend", (int)behind);
            // A SpriteMask raises the stencil buffer to 1 or more where it lies.
            if (mask != SpriteMaskInteraction.None)
                made.SetFloat("_StencilComp", (int)(mask == SpriteMaskInteraction.VisibleInsideMask ? CompareFunction.LessEqual : CompareFunction.Greater));
            return made;
        }

        /// <summary>
        /// Returns a flat image at one pixel per unit, so that no import setting can move it.
        /// </summary>
        internal Sprite SpriteOf(string image, in ImageTransform layout)
        {
            var key = (image, layout.PivotX, layout.PivotY);
            if (sprites.TryGetValue(key, out Sprite made) && made != null) return made;
            images ??= Json.Parse(manifest != null ? manifest.text : "")["images"];
            Texture2D texture = TextureOf(images[image]["file"].Text)
                ?? throw Lacks($"the image \"{image}\". Give it the manifest and every PNG of posekiln parts");
            var whole = new Rect(0, 0, texture.width, texture.height);
            return sprites[key] = Sprite.Create(texture, whole, new Vector2(layout.PivotX, layout.PivotY), 1, 0, SpriteMeshType.FullRect);
        }

        Texture2D TextureOf(string file)
        {
            string stem = Path.GetFileNameWithoutExtension(file);
            return textures == null ? null : Array.Find(textures, texture => texture != null && texture.name == stem);
        }

        PosekilnException Lacks(string what) => new PosekilnException("IMAGE_NOT_FOUND", $"The part library \"{name}\" lacks {what}.");

        // The editor keeps an asset loaded between Play sessions, and its files can change
        // meanwhile.
        void OnValidate()
        {
            (pack, images) = (null, null);
            sprites.Clear();
            materials.Clear();
        }

        // Unity sends this, but not OnDestroy, when it unloads an asset.
        void OnDisable()
        {
            foreach (Sprite sprite in sprites.Values) Free(sprite);
            foreach (Material material in materials.Values) Free(material);
            OnValidate();
        }

        void OnDestroy()
        {
            foreach (Texture2D page in takenPages ?? Array.Empty<Texture2D>()) SharedPages.GiveBack(page, isUnloaded);
        }

        static void Free(UnityEngine.Object made)
        {
            if (Application.isPlaying) Destroy(made);
            else DestroyImmediate(made);
        }
    }
}
