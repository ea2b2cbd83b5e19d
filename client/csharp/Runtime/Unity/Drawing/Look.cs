using UnityEngine;

namespace Posekiln.Unity
{
    /// <summary>What a character's pieces are drawn with.</summary>
    internal struct Look
    {
        public PartLibrary Library;

        /// <summary>Null for the package's own shader.</summary>
        public Material Template;

        public MaterialPropertyBlock Properties;
        public SpriteMaskInteraction MaskInteraction;
        public Color Tint;
        public int Layer;

        /// <summary>Changes whenever the pieces must be drawn again.</summary>
        public (int, SpriteMaskInteraction, Color, int) Key => (Template != null ? Template.GetHashCode() : 0, MaskInteraction, Tint, Layer);

        public Material MaterialOf(int page, BlendMode blendMode) => Library.MaterialOf(page, blendMode, Template, MaskInteraction);
    }
}
