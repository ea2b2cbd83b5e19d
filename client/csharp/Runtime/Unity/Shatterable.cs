using UnityEngine;
using UnityEngine.Rendering;

namespace Posekiln.Unity
{
    /// <summary>A character that shows a pose of a pack: its hitboxes, its sockets and its debris. Points are in the world.</summary>
    public abstract class Shatterable : MonoBehaviour
    {
        [Tooltip("A .pack file from posekiln build, or a Part Library.")]
        public PartLibrary library;

        [Tooltip("Makes a ragdoll of its debris, in calls that give no options.")]
        public bool jointed;

        [Tooltip("Optional: draws the pieces in place of posekiln/Piece, whose properties its shader must have.")]
        public Material pieceMaterial;

        [Tooltip("For calls that give no options.")]
        public ShatterOptions shatterOptions = new ShatterOptions();

        public virtual Pack Pack => library != null
            ? library.Pack
            : throw new PosekilnException("INVALID_PACK", $"\"{name}\" has no library. Give it a .pack file from posekiln build.");

        /// <summary>The pack's frame that it shows, or the last one before its pose.</summary>
        public Frame Frame => Pose.Frame;

        /// <summary>A player whose pose is the character's current pose.</summary>
        internal abstract Player Pose { get; }

        internal abstract Matrix SkeletonToWorld { get; }

        internal abstract Look Look { get; }

        /// <summary>By bone: whether it still has that bone's parts. Null for all.</summary>
        private protected virtual bool[] KeptBones => null;

        /// <summary>Hides the character, and returns debris with a body for each limb.</summary>
        public PosekilnDebris Shatter(ShatterOptions options) => Break(null, null, options);

        /// <summary>Returns the debris of a bone and everything attached below it.</summary>
        public PosekilnDebris Sever(string bone, ShatterOptions options = null) => Break(Pack.Rig.Bones[Pack.Rig.BoneNamed(bone)].Name, null, options);

        /// <summary>
        /// Swaps the character for a body on each side of the infinite line through two points.
        /// Null if the line misses.
        /// </summary>
        public PosekilnDebris Slice(Vector2 from, Vector2 to, ShatterOptions options = null) => Break(null, new Line(from.x, from.y, to.x, to.y), options);

        /// <summary>Shows the character whole again, as a pooled one needs.</summary>
        public abstract void Mend();

        /// <summary>Returns the frontmost hitbox that holds a point, or null. In a rig with no boxes, each solid piece is one.</summary>
        public Part HitboxAt(Vector2 point)
        {
            var (x, y) = SkeletonToWorld.Inverse * point.ToPoint();
            return Hitboxes().HitboxAt(x, y) is SpawnPart box ? Pack.Rig.Parts[box.PartIndex] : null;
        }

        /// <summary>Returns the first hitbox that a segment meets and where, or null.</summary>
        public Part HitboxAlong(Vector2 from, Vector2 to, out Vector2 point)
        {
            Matrix toWorld = SkeletonToWorld;
            var ((fromX, fromY), (toX, toY)) = (toWorld.Inverse * from.ToPoint(), toWorld.Inverse * to.ToPoint());
            Hit? found = Hitboxes().HitboxAlong(fromX, fromY, toX, toY);
            point = found is Hit hit ? (toWorld * new Point(hit.X, hit.Y)).ToVector() : to;
            return found == null ? null : Pack.Rig.Parts[found.Value.Box.PartIndex];
        }

        /// <summary>
        /// Finds a point attachment, and the degrees at which it points. False if the current pose
        /// lacks it.
        /// </summary>
        public bool TryGetSocket(string socketName, out Vector2 position, out float rotation)
        {
            (position, rotation) = (default, 0);
            if (!(Hitboxes().SocketNamed(socketName, Pack.Rig) is PlacedSocket socket)) return false;
            Matrix toWorld = SkeletonToWorld;
            position = (toWorld * new Point(socket.X, socket.Y)).ToVector();
            rotation = (float)toWorld.Vector(Point.Direction(socket.Rotation)).Degrees;
            return true;
        }

        /// <summary>The picture is often a child of the object that has the character's body and colliders.</summary>
        internal Collider2D[] OwnColliders()
        {
            Component character = GetComponentInParent<Rigidbody2D>();
            if (character == null) character = GetComponentInParent<Collider2D>();
            return (character != null ? character : this).GetComponentsInChildren<Collider2D>();
        }

        /// <summary>
        /// Hides what has become debris: a bone and everything attached below it or, for null, the
        /// whole character.
        /// </summary>
        private protected abstract void Lose(string bone);

        /// <summary>Returns a copy of the options in the inspector, with a velocity added.</summary>
        private protected ShatterOptions DefaultOptions(Vector2 velocity)
        {
            ShatterOptions options = shatterOptions.Copy();
            (options.Ragdoll, options.Velocity) = (options.Ragdoll || jointed, options.Velocity + velocity);
            return options;
        }

        SpawnData Hitboxes() => Pose.Hitboxes(KeptBones);

        /// <summary>A failure leaves the scene as it was.</summary>
        PosekilnDebris Break(string bone, Line? line, ShatterOptions options)
        {
            options = options?.Copy() ?? DefaultOptions(default);
            options.Check();
            options.Ragdoll &= line == null;
            if (line != null) library.RequirePages("be sliced");
            SpawnOptions wanted = BodySet.OptionsFor(Pack, bone, line, options.Loose || !library.HasPages);
            (wanted.Pieces, wanted.Bones) = (library.HasPages, KeptBones);
            BodySet pieces = Pose.Bodies(SkeletonToWorld, wanted);
            if (line != null && pieces.Cut == null) return null;
            Look look = Look;
            foreach (SpawnPart part in pieces.spawn.Parts)
                _ = library.HasPages ? look.MaterialOf(library.PlaceOf(part.Image).Page, part.Piece.BlendMode) : (Object)FlatPicture.SpriteOf(part, library);

            var holder = new GameObject($"{name} parts") { layer = options.Layer < 0 ? gameObject.layer : options.Layer };
            holder.transform.position = transform.position;
            var group = holder.AddComponent<SortingGroup>();
            (group.sortingLayerID, group.sortingOrder) = Sorting();
            var debris = holder.AddComponent<PosekilnDebris>();
            var taken = TakenBones.For(Pack.Rig, wanted, new Buffer<bool>());
            debris.Begin(this, pieces, taken.IsEmpty ? null : taken.ToArray(), options);
            Lose(bone);
            return debris;
        }

        /// <summary>
        /// The outermost SortingGroup decides where a renderer is drawn among the scene's others.
        /// </summary>
        (int Layer, int Order) Sorting()
        {
            SortingGroup group = null;
            foreach (SortingGroup above in GetComponentsInParent<SortingGroup>())
            {
                if (!above.enabled) continue;
                group = above;
#if UNITY_2022_1_OR_NEWER
                if (group.sortAtRoot) break;
#endif
            }
            if (group != null) return (group.sortingLayerID, group.sortingOrder);
            return TryGetComponent(out Renderer shown) ? (shown.sortingLayerID, shown.sortingOrder) : default;
        }
    }
}
