using System;
using UnityEngine;

namespace Posekiln.Unity
{
    /// <summary>Swaps a sprite for its body parts, each a Rigidbody2D that moves as it was moving.</summary>
    [RequireComponent(typeof(SpriteRenderer))]
    public sealed class SpriteShatter : Shatterable
    {
        [Tooltip("The sheet's pixels in a skeleton unit: the --scale of posekiln sheet, or the scale from posekiln verify.")]
        public float sheetScale = 1;

        [Tooltip("From the sprite's pivot to the skeleton's origin, in world units.")]
        public Vector2 originOffset;

        [Tooltip("The frames a second at which the sheet was drawn. 0 takes it from the pack, the sheet's JSON or the Animator.")]
        public float sheetFps;

        [Tooltip("Takes the scale and origin that posekiln build stored for the sheet, unless either is set above.")]
        public bool useStoredSheet = true;

        [Tooltip("Needed only when the sprite's name does not hold the animation's.")]
        public string clip;

        // Reading a name allocates, so it is done once for each sprite.
        (Sprite Sprite, string Name) named;

        // The clip and loop arguments of the call in progress.
        (string Clip, bool Loop) asked;

        Player player;

        internal override Player Pose
        {
            get
            {
                if (player?.Pack != Pack) player = new Player(Pack);
                var (animation, number) = NameOnShow();
                var (seconds, loops) = SpriteTime.Of(Pack, animation, number, KnownFps(animation), LayoutOf(animation), this);
                double frames = seconds * Pack.Rig.Fps;
                if (!Pack.HasBones) frames = Math.Round(frames);
                player.Play(animation.Animation, (asked.Loop || loops) && frames < animation.length - Pack.TimeSlack);
                player.Seek(frames / Pack.Rig.Fps);
                return player;
            }
        }

        internal override Matrix SkeletonToWorld => transform.ToWorld() * Matrix.Scaling(Shown.flipX ? -1 : 1, Shown.flipY ? -1 : 1) * SkeletonToSprite();

        internal override Look Look => new Look
        {
            Library = library, Template = pieceMaterial, MaskInteraction = Shown.maskInteraction, Tint = Shown.color, Layer = gameObject.layer,
        };

        SpriteRenderer Shown => GetComponent<SpriteRenderer>();

        Sprite Sprite => Shown.sprite != null
            ? Shown.sprite
            : throw new PosekilnException("INVALID_SPRITE_NAME", $"\"{name}\" shows no sprite.");

        /// <summary>Hides the sprite, and returns the object of its debris. The caller destroys it.</summary>
        /// <param name="velocity">The whole character's, added to each body's own.</param>
        /// <param name="clip">In place of the field of this name.</param>
        /// <param name="loop">Whether the clip plays in a loop, if no Animator says so.</param>
        public GameObject Shatter(Vector2 velocity = default, string clip = null, bool loop = false) =>
            InClip(clip, loop, () => Shatter(DefaultOptions(velocity)));

        /// <summary>
        /// The same for a bone and everything attached below it. The sprite stays, for the game to
        /// change.
        /// </summary>
        public GameObject ShatterLimb(string bone, Vector2 velocity = default, string clip = null, bool loop = false) =>
            InClip(clip, loop, () => Sever(bone, DefaultOptions(velocity)));

        public override void Mend() => Shown.enabled = true;

        private protected override void Lose(string bone) => Shown.enabled &= bone != null;

        // Loads the pack now, so that the first shatter is not slower.
        void Start() => _ = Pack;

        GameObject InClip(string animation, bool loop, Func<PosekilnDebris> shatter)
        {
            asked = (animation, loop);
            try
            {
                return shatter().gameObject;
            }
            finally
            {
                asked = default;
            }
        }

        (Clip Clip, long Number) NameOnShow()
        {
            if (named.Sprite != Sprite) named = (Sprite, Sprite.name);
            return Pack.ReadSpriteName(named.Name, asked.Clip ?? clip);
        }

        /// <summary>Returns what the build stored of the sheet. A sprite from SpriteSheet.Slice needs none of it.</summary>
        SheetLayout LayoutOf(Clip animation)
        {
            SheetLayout forAll = null;
            for (int at = 0; at < Pack.Sheets.Count && SpriteSheet.SheetOf(Sprite) == null; at++)
            {
                if (Pack.Sheets[at].Animation == animation.Animation) return Pack.Sheets[at];
                if (Pack.Sheets[at].Animation == "") forAll = Pack.Sheets[at];
            }
            return forAll;
        }

        double KnownFps(Clip animation) => sheetFps > 0 ? sheetFps : SpriteSheet.SheetOf(Sprite)?.Fps ?? LayoutOf(animation)?.Fps ?? 0;

        Matrix SkeletonToSprite()
        {
            Sprite sprite = Sprite;
            double pixel = 1.0 / sprite.pixelsPerUnit, scale = sheetScale != 1 ? sheetScale : SpriteSheet.SheetOf(sprite)?.Scale ?? 1;
            bool isSetByHand = !useStoredSheet || sheetScale != 1 || originOffset.x != 0 || originOffset.y != 0;
            if (isSetByHand || !(LayoutOf(NameOnShow().Clip) is SheetLayout layout))
                return Matrix.Scaling(scale * pixel, scale * pixel).At(originOffset.ToPoint());

            // An import that shrinks a texture shrinks its sprites' rects and pivots too, but keeps their size in units.
            double shrink = sprite.rect.width / layout.FrameWidth;
            if (!(Math.Abs(sprite.rect.height - layout.FrameHeight * shrink) < 0.5))
                throw new PosekilnException("INVALID_IMAGES",
                    $"The sprite \"{named.Name}\" is {sprite.rect.width}x{sprite.rect.height}, but the sheet's untrimmed frames are "
                    + $"{layout.FrameWidth}x{layout.FrameHeight}, so the skeleton's origin cannot be found in it. Import it untrimmed, "
                    + "or turn off useStoredSheet and set sheetScale and originOffset.");
            Point origin = new Point(layout.OriginX, layout.FrameHeight - layout.OriginY) * shrink - sprite.pivot.ToPoint();
            return Matrix.Scaling(layout.Scale * shrink * pixel, layout.Scale * shrink * pixel).At(origin * pixel);
        }
    }
}
