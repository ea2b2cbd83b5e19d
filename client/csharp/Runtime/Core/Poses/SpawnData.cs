#nullable enable
using System;
using System.Collections.Generic;

namespace Posekiln
{
    /// <summary>One frame, placed in the game's world. Pack.Spawn fills the same one again and again.</summary>
    public sealed class SpawnData
    {
        internal readonly Workspace work;

        internal SpawnData(in Capacity capacity) => (work, Parts) = (new Workspace(capacity), new List<SpawnPart>(capacity.Parts));

        /// <summary>The rig's revision, whose part table SpawnPart.PartIndex refers to.</summary>
        public ulong Revision { get; internal set; }

        public string Animation { get; internal set; } = "";

        /// <summary>The frame's index in the clip.</summary>
        public int Frame { get; internal set; }

        /// <summary>Back to front. A concrete list, so that foreach allocates nothing.</summary>
        public List<SpawnPart> Parts { get; }

        /// <summary>With SpawnOptions.Limbs, a body for each limb that shows. With SpawnOptions.Cut, one for each side.</summary>
        public List<Body> Limbs { get; } = new List<Body>();

        /// <summary>With SpawnOptions.Limbs and no cut, a joint for each of Limbs but the first.</summary>
        public List<BodyJoint> Joints { get; } = new List<BodyJoint>();

        /// <summary>Where it was cut: by SpawnOptions.Cut, or by SpawnOptions.Bone with Limbs.</summary>
        public CutSite? Cut { get; internal set; }

        public IReadOnlyList<FrameEvent> Events { get; internal set; } = Array.Empty<FrameEvent>();

        /// <summary>
        /// What the server left out and why, such as an item that the wardrobe no longer has.
        /// </summary>
        public IReadOnlyList<string> Warnings { get; internal set; } = Array.Empty<string>();

        internal void Clear()
        {
            Parts.Clear();
            Limbs.Clear();
            Joints.Clear();
            work.Numbers.Clear();
            work.Indexes.Clear();
            (Cut, Warnings) = (null, Array.Empty<string>());
        }

        internal void PlaceBodies(in Matrix placement)
        {
            foreach (Body body in Limbs) body.Place(placement);
            foreach (BodyJoint joint in Joints) joint.Place(placement);
            Cut?.Place(placement);
        }
    }

    /// <summary>One part of a placed frame. Apply Part.Transform to its image, then this.</summary>
    public struct SpawnPart
    {
        public string Slot, Name;

        /// <summary>The atlas region to show. Empty for boxes and points.</summary>
        public string Image;

        /// <summary>Index into Rig.Parts.</summary>
        public int PartIndex;

        public PartKind Kind;

        /// <summary>From 0 at the back. Empty slots are counted.</summary>
        public int DrawOrder;

        /// <summary>World units.</summary>
        public float X, Y, Z;

        /// <summary>Degrees from +x towards +y, in (-180, 180].</summary>
        public float Rotation;

        /// <summary>ScaleX is never negative. ScaleY is negative for a mirrored part.</summary>
        public float ScaleX, ScaleY;

        /// <summary>The y axis points at Rotation + 90 + Shear.</summary>
        public float Shear;

        /// <summary>0xRRGGBBAA.</summary>
        public uint Color;

        /// <summary>0xRRGGBB, the dark half of a two-colour tint. Black changes nothing.</summary>
        public uint DarkColor;

        /// <summary>x0, y0, x1, y1, ... in world units, until the SpawnData is filled again.</summary>
        public ArraySegment<float> Vertices;

        /// <summary>World units a second. 0 unless velocities were requested.</summary>
        public float VelocityX, VelocityY;

        /// <summary>Degrees a second, in Rotation's direction.</summary>
        public float AngularVelocity;

        /// <summary>Empty unless pieces were requested, and for boxes and points.</summary>
        public Piece Piece;

        /// <summary>With limbs or a cut: this piece is not solid, so it should fade out.</summary>
        public bool Effect;

        /// <summary>The bone that carries it, or its first share.</summary>
        internal int bone;

        /// <summary>From part space.</summary>
        internal readonly Matrix Matrix => Matrix.Of(Rotation, ScaleX, ScaleY, Shear, new Point(X, Y));
    }

    /// <summary>
    /// A region or mesh as the frame really shows it: textured triangles, bent, and cut by any mask.
    /// Its numbers last until the SpawnData is filled again.
    /// </summary>
    public struct Piece
    {
        /// <summary>x0, y0, x1, y1, ... in world units.</summary>
        public ArraySegment<float> Vertices;

        /// <summary>u0, v0, u1, v1, ... in SpawnPart.Image, from its top left. Pack.Images has its place on a page.</summary>
        public ArraySegment<float> Uvs;

        /// <summary>Three vertex indexes each. They wind either way, so draw both faces.</summary>
        public ArraySegment<int> Triangles;

        public BlendMode BlendMode;

        /// <summary>x0, y0, x1, y1, ... of at most 8 convex corners round the opaque pixels. Empty with no area.</summary>
        public ArraySegment<float> Collider;

        // A default segment throws when it is enumerated.
        internal static Piece Empty => new Piece
        {
            Vertices = ArraySegment<float>.Empty,
            Uvs = ArraySegment<float>.Empty,
            Triangles = ArraySegment<int>.Empty,
            Collider = ArraySegment<float>.Empty,
        };
    }
}
