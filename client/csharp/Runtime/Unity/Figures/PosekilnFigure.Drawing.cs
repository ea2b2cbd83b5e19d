using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Posekiln.Unity
{
    // Draws the current pose, and moves the objects that follow its bones.
    public sealed partial class PosekilnFigure
    {
        [Tooltip("Skeleton units in a world unit.")]
        public float pixelsPerUnit = 100;

        public bool flipX, flipY;
        public Color color = Color.white;
        public SpriteMaskInteraction maskInteraction;

        // Serialised, so that a cloned figure reuses the cloned meshes.
        [SerializeField, HideInInspector] List<PieceMesh> meshes = new List<PieceMesh>();

        readonly List<BoneFollower> followers = new List<BoneFollower>();
        SpawnData pieces;
        MaterialPropertyBlock properties;
        (long Version, (int, SpriteMaskInteraction, Color, int) Look, bool FlipX, bool FlipY, float PixelsPerUnit)? drawn;

        /// <summary>The box in the world round its pieces.</summary>
        public Bounds Bounds
        {
            get
            {
                DrawIfChanged();
                return PieceBatch.BoundsOf(meshes, transform.position);
            }
        }

        internal override Matrix SkeletonToWorld => transform.ToWorld() * SkeletonToLocal;

        internal Matrix WorldToSkeleton => SkeletonToWorld.Inverse;

        internal override Look Look => new Look
        {
            Library = library, Template = pieceMaterial, Properties = properties, MaskInteraction = maskInteraction, Tint = color, Layer = gameObject.layer,
        };

        Matrix SkeletonToLocal => Matrix.Scaling((flipX ? -1.0 : 1.0) / pixelsPerUnit, (flipY ? -1.0 : 1.0) / pixelsPerUnit);

        /// <summary>As Renderer.SetPropertyBlock, for all its pieces. Null removes it.</summary>
        public void SetPropertyBlock(MaterialPropertyBlock block) => (properties, drawn) = (block, null);

        /// <summary>Makes an object follow a bone. Its local position, rotation and scale are then in that bone's space.</summary>
        /// <param name="bone">Null for the slot's bone.</param>
        /// <param name="slot">The object is drawn just in front of this slot. Null draws it in front of all.</param>
        public void Attach(Transform child, string bone = null, string slot = null)
        {
            BoneFollower.Find(Pack, bone, slot);
            var follower = transform.NewChild(bone ?? slot).AddComponent<BoneFollower>();
            child.SetParent(follower.transform, false);
            follower.isFromAttach = true;
            follower.Follow(bone, slot);
            DrawIfChanged();
        }

        /// <summary>Leaves an attached object where it is, at the scene's root.</summary>
        public void Detach(Transform child)
        {
            if (followers.Exists(follower => follower != null && follower.transform == child.parent)) child.SetParent(null, true);
            drawn = null;
        }

        internal void AddFollower(BoneFollower follower)
        {
            if (!followers.Contains(follower)) followers.Add(follower);
            drawn = null;
        }

        void LateUpdate()
        {
            if (library != null) DrawIfChanged();
        }

        void DrawIfChanged()
        {
            Look look = Look;
            var wanted = (Pose.Version, look.Key, flipX, flipY, pixelsPerUnit);
            if (drawn == wanted) return;
            drawn = wanted;
            MoveFollowers();
            player.Spawn(pieces ??= Pack.NewSpawnData(), default, new SpawnOptions { Pieces = true, DrawOnly = true, Bones = keptBones });
            var (batch, toLocal, next) = (new PieceBatch(transform, meshes, look), SkeletonToLocal, 0);
            foreach (SpawnPart part in pieces.Parts)
            {
                while (next < followers.Count && followers[next].Place < part.DrawOrder) followers[next++].SortingOrder = batch.LeaveGap();
                batch.Add(part, part.Color, 1, toLocal);
            }
            while (next < followers.Count) followers[next++].SortingOrder = batch.LeaveGap();
            batch.Finish();
        }

        /// <summary>It also sorts them from back to front.</summary>
        void MoveFollowers()
        {
            for (int at = followers.Count - 1; at >= 0; at--)
                if (followers[at] == null || !followers[at].StaysOn(this)) followers.RemoveAt(at);
            for (int next = 0; next < followers.Count; next++)
            {
                BoneFollower follower = followers[next];
                var (bone, slot) = follower.IndexesIn(Pack);
                follower.Place = slot < 0 ? int.MaxValue : player.PlaceOf(slot);
                follower.Show(LocalMatrixOf(bone), TakenBones.Has(keptBones, bone));
                for (int at = next; at > 0 && followers[at - 1].Place > follower.Place; at--) (followers[at], followers[at - 1]) = (followers[at - 1], follower);
            }
        }

        /// <summary>Outside Play mode it makes no objects, and shows its first frame as outlines.</summary>
        void OnDrawGizmos()
        {
            if (Application.isPlaying || library == null || !Pack.Rig.HasPieces) return;
            var preview = new Player(Pack);
            if (Pack.Rig.Clips.Any(each => each.Animation == clip)) preview.ShowFrame(clip);
            if (Pack.HasBones && skins.Length > 0) preview.Skins = skins.Where(skin => Pack.Skeleton.Skins.Exists(each => each.Name == skin)).ToArray();
            Matrix toWorld = SkeletonToWorld;
            foreach (SpawnPart part in preview.Parts())
            {
                Vector2[] corners = Array.ConvertAll(Point.AllOf(part.Piece.Collider), corner => (toWorld * corner).ToVector());
                for (int at = 0; at < corners.Length; at++) Gizmos.DrawLine(corners[at], corners[(at + 1) % corners.Length]);
            }
        }
    }
}
