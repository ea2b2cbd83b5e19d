using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace Posekiln.Unity
{
    /// <summary>Swaps a sprite for its body parts, each a Rigidbody2D that moves as it was moving.</summary>
    [RequireComponent(typeof(SpriteRenderer))]
    public sealed class SpriteShatter : MonoBehaviour
    {
        public PartLibrary library;

        [Tooltip("The sheet's pixels in a skeleton unit: the --scale of posekiln sheet, or the scale from posekiln verify.")]
        public float sheetScale = 1;

        [Tooltip("From the sprite's pivot to the skeleton's origin: the placement's x and y from posekiln verify.")]
        public Vector2 originOffset;

        [Tooltip("Hinge each part to its parent, for a ragdoll.")]
        public bool jointed;

        SpawnData spawn;

        // Loads the pack now, so that the first death does not.
        void Start() => spawn ??= library.Pack.NewSpawnData();

        /// <summary>Hides the sprite, and returns the object that holds the parts. The caller destroys it.</summary>
        /// <param name="velocity">The whole character's, added to each part's own.</param>
        /// <param name="clip">Needed only when the sprite's name does not hold the animation's.</param>
        /// <param name="loop">Whether the clip plays in a loop.</param>
        public GameObject Shatter(Vector2 velocity = default, string clip = null, bool loop = false)
        {
            var shown = GetComponent<SpriteRenderer>();
            Pack pack = library.Pack;
            Placement placement = PlacementOf(shown);
            spawn ??= pack.NewSpawnData();
            pack.Spawn(pack.FrameOfSprite(shown.sprite.name, clip, loop), spawn, placement, new SpawnOptions { Velocities = true });
            // Found first, so that a missing image leaves the scene as it was.
            var sprites = spawn.Parts.Select(each => library.SpriteOf(each.Image, pack.Rig.Parts[each.PartIndex].Transform)).ToList();

            var holder = new GameObject($"{name} parts");
            holder.transform.position = transform.position;
            var group = holder.AddComponent<SortingGroup>();
            (group.sortingLayerID, group.sortingOrder) = (shown.sortingLayerID, shown.sortingOrder);
            var pieces = new List<Piece>();
            foreach (SpawnPart spawned in spawn.Parts)
            {
                var piece = new Piece(spawned, pack.Rig.Parts[spawned.PartIndex], placement.PixelsPerUnit.Value, holder.transform);
                piece.Show(sprites[pieces.Count], shown);
                piece.Launch(velocity, gameObject.layer);
                // They begin inside one another, and would otherwise be thrown apart.
                foreach (Piece other in pieces) piece.Ignore(other);
                pieces.Add(piece);
            }
            if (jointed) foreach (Piece piece in pieces) piece.HangFromParent(pieces, pack.Rig);
            shown.enabled = false;
            return holder;
        }

        /// <summary>Reads the axes, since games mirror by flipX, by a negative scale or by a half turn about y.</summary>
        Placement PlacementOf(SpriteRenderer shown)
        {
            Vector2 right = transform.TransformVector(new Vector3(shown.flipX ? -1 : 1, 0, 0));
            Vector2 up = transform.TransformVector(new Vector3(0, shown.flipY ? -1 : 1, 0));
            Vector2 origin = (Vector2)transform.position + right * originOffset.x + up * originOffset.y;
            return new Placement
            {
                X = origin.x,
                Y = origin.y,
                Z = transform.position.z,
                ZStep = 0,
                Rotation = Linear.Angle(right),
                Scale = right.magnitude,
                FlipY = right.x * up.y < right.y * up.x,
                PixelsPerUnit = shown.sprite.pixelsPerUnit / sheetScale,
            };
        }
    }
}
