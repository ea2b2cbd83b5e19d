using System;
using System.Collections.Generic;
using UnityEngine;

namespace Posekiln.Unity
{
    // The debris draws all its pieces itself, so that each keeps its place in the draw order whatever body carries it.
    public sealed partial class PosekilnDebris
    {
        /// <summary>This field and the next two work as a figure's do, and start with the character's values.</summary>
        public Color color = Color.white;

        public Material pieceMaterial;
        public SpriteMaskInteraction maskInteraction;

        // What moves rigidly, from back to front. A piece with no body stays where it was.
        readonly List<(SpawnPart Part, DebrisBody Body)> pieces = new List<(SpawnPart, DebrisBody)>();

        // For a ragdoll: the parts that it skins, by their index in the rig.
        readonly HashSet<int> skinnedParts = new HashSet<int>();

        // For a library with no pages, in the order of the pieces.
        readonly List<SpriteRenderer> flatPictures = new List<SpriteRenderer>();

        readonly List<PieceMesh> meshes = new List<PieceMesh>();
        readonly Buffer<Matrix> placements = new Buffer<Matrix>();
        SlotColors slotColors;
        MaterialPropertyBlock properties;
        Matrix skeletonToLocal, drawnToWorld;
        ((int, SpriteMaskInteraction, Color, int) Look, float EffectAlpha)? drawn;

        /// <summary>The box in the world round its pieces.</summary>
        public Bounds Bounds
        {
            get
            {
                DrawIfChanged();
                return PieceBatch.BoundsOf(meshes, Center);
            }
        }

        /// <summary>Gives a slot's pieces a colour in place of the one that they had.</summary>
        public void SetColor(string slot, Color slotColor)
        {
            slotColors.Set(slot, slotColor.ToRgba());
            drawn = null;
        }

        /// <summary>Gives a slot's pieces the colour that their clip gave them.</summary>
        public void ResetColor(string slot)
        {
            slotColors.Reset(slot);
            drawn = null;
        }

        /// <summary>As Renderer.SetPropertyBlock, for all its pieces. Null removes it.</summary>
        public void SetPropertyBlock(MaterialPropertyBlock block) => (properties, drawn) = (block, null);

        void BeginDrawing(Shatterable character, BodySet all, in Matrix placement)
        {
            Look look = character.Look;
            (color, pieceMaterial, maskInteraction, properties) = (look.Tint, look.Template, look.MaskInteraction, look.Properties);
            (slotColors, skeletonToLocal) = (character.Pose.NewSlotColors(), transform.ToWorld().Inverse * placement);
            foreach (DebrisBody body in bodies)
            {
                if (ragdoll == null) AddPieces(body.Parts, body);
                else foreach (SpawnPart part in body.Parts) skinnedParts.Add(part.PartIndex);
            }
            AddPieces(all.Effects, null);
            pieces.RemoveAll(piece => skinnedParts.Contains(piece.Part.PartIndex));
            if (!library.HasPages)
            {
                Material material = character.TryGetComponent(out SpriteRenderer sprite) ? sprite.sharedMaterial : null;
                foreach (var (part, body) in pieces) flatPictures.Add(FlatPicture.Add(body.Transform, part, body.SkeletonToBody, library, material));
            }
        }

        void AddPieces(IReadOnlyList<SpawnPart> parts, DebrisBody body)
        {
            foreach (SpawnPart each in parts)
            {
                SpawnPart part = each;
                part.Effect |= body == null;
                int at = pieces.Count;
                while (at > 0 && pieces[at - 1].Part.DrawOrder > part.DrawOrder) at--;
                pieces.Insert(at, (part, body));
            }
            drawn = null;
        }

        void LateUpdate()
        {
            if (library != null) DrawIfChanged();
        }

        void DrawIfChanged()
        {
            var look = new Look
            {
                Library = library, Template = pieceMaterial, Properties = properties, MaskInteraction = maskInteraction,
                Tint = color * new Color(1, 1, 1, Alpha), Layer = gameObject.layer,
            };
            RefreshBodies();
            Matrix toWorld = transform.ToWorld();
            if (drawn == (look.Key, EffectAlpha) && toWorld.IsSameAs(drawnToWorld)) return;
            (drawn, drawnToWorld) = ((look.Key, EffectAlpha), toWorld);
            if (!library.HasPages) TintFlatPictures(look);
            else if (toWorld.Determinant != 0) Draw(look, toWorld.Inverse);
        }

        void Draw(in Look look, in Matrix worldToLocal)
        {
            var batch = new PieceBatch(transform, meshes, look);
            int next = 0;
            if (ragdoll != null)
            {
                foreach (SpawnPart part in ragdoll.Pieces(Placements(worldToLocal)))
                {
                    while (next < pieces.Count && pieces[next].Part.DrawOrder < part.DrawOrder) DrawRigid(ref batch, next++, worldToLocal);
                    if (skinnedParts.Contains(part.PartIndex)) batch.Add(part, slotColors.Of(part), 1, Matrix.Identity);
                }
            }
            while (next < pieces.Count) DrawRigid(ref batch, next++, worldToLocal);
            batch.Finish();
        }

        void DrawRigid(ref PieceBatch batch, int index, in Matrix worldToLocal)
        {
            var (part, body) = pieces[index];
            float alpha = part.Effect ? EffectAlpha : 1;
            if (alpha > 0 && body?.IsShown != false) batch.Add(part, slotColors.Of(part), alpha, body == null ? skeletonToLocal : worldToLocal * body.Placement);
        }

        void TintFlatPictures(in Look look)
        {
            for (int at = 0; at < flatPictures.Count; at++)
                if (flatPictures[at] != null) (flatPictures[at].color, flatPictures[at].maskInteraction) = (look.Tint * slotColors.Of(pieces[at].Part).ToColor(), look.MaskInteraction);
        }

        /// <summary>Returns, for each body, the matrix from skeleton space to where that body has carried it.</summary>
        ReadOnlySpan<Matrix> Placements(in Matrix fromWorld)
        {
            placements.Clear();
            foreach (DebrisBody body in bodies) placements.Add(fromWorld * body.Placement);
            return placements.Span;
        }
    }
}
