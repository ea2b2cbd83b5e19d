using System.Collections.Generic;
using UnityEngine;

namespace Posekiln.Unity
{
    /// <summary>The objects of one spawned part. Its body is never scaled, which physics prefers.</summary>
    internal sealed class Piece
    {
        readonly SpawnPart spawned;
        readonly Part part;
        readonly GameObject root;
        readonly Linear partToBody, imageToBody;
        Rigidbody2D body;
        PolygonCollider2D collider;

        public Piece(in SpawnPart spawned, Part part, float pixelsPerUnit, Transform holder)
        {
            (this.spawned, this.part) = (spawned, part);
            ImageTransform image = part.Transform;
            partToBody = Linear.Of(0, spawned.ScaleX / pixelsPerUnit, spawned.ScaleY / pixelsPerUnit, spawned.Shear);
            imageToBody = partToBody * Linear.Of(image.Rotation, image.ScaleX * image.Width, image.ScaleY * image.Height, image.Shear);
            root = Child(holder, spawned.Slot);
            root.transform.position = new Vector3(spawned.X, spawned.Y, spawned.Z);
            root.transform.localRotation = Quaternion.Euler(0, 0, spawned.Rotation);
        }

        public void Show(Sprite sprite, SpriteRenderer like)
        {
            GameObject stretch = Child(root.transform, "stretch"), picture = Child(stretch.transform, spawned.Name);
            (imageToBody * Linear.Of(0, 1 / sprite.rect.width, 1 / sprite.rect.height, 0)).SetOn(stretch.transform, picture.transform);
            picture.layer = like.gameObject.layer;
            var renderer = picture.AddComponent<SpriteRenderer>();
            uint rgba = spawned.Color;
            renderer.sprite = sprite;
            renderer.color = like.color * (Color)new Color32((byte)(rgba >> 24), (byte)(rgba >> 16), (byte)(rgba >> 8), (byte)rgba);
            renderer.sharedMaterial = like.sharedMaterial;
            renderer.sortingOrder = spawned.DrawOrder;
        }

        public void Launch(Vector2 extraVelocity, int layer)
        {
            root.layer = layer;
            body = root.AddComponent<Rigidbody2D>();
            collider = root.AddComponent<PolygonCollider2D>();
            collider.points = Outline();
            // The baked velocity is that of the part's origin, and Unity's that of its centre of mass.
            Vector2 arm = Linear.Of(spawned.Rotation, 1, 1, 0) * body.centerOfMass;
            Vector2 velocity = extraVelocity + new Vector2(spawned.VelocityX, spawned.VelocityY)
                + new Vector2(-arm.y, arm.x) * (spawned.AngularVelocity * Mathf.Deg2Rad);
#if UNITY_6000_0_OR_NEWER
            body.linearVelocity = velocity;
#else
            body.velocity = velocity;
#endif
            body.angularVelocity = spawned.AngularVelocity;
        }

        public void Ignore(Piece other) => Physics2D.IgnoreCollision(collider, other.collider);

        /// <summary>Joins this to the nearest part above it whose slot this frame shows.</summary>
        public void HangFromParent(List<Piece> pieces, Rig rig)
        {
            Part above = part;
            for (int climbed = 0; climbed < rig.Parts.Count && above.ParentPart is int index; climbed++)
            {
                above = rig.Parts[index];
                Piece parent = pieces.Find(piece => piece != this && piece.part.Slot == above.Slot);
                if (parent == null) continue;
                // Parts on one bone, such as a face and its head, never moved apart.
                AnchoredJoint2D joint = parent.part.Bone == part.Bone
                    ? root.AddComponent<FixedJoint2D>()
                    : root.AddComponent<HingeJoint2D>();
                joint.anchor = partToBody * new Vector2(part.AnchorX, part.AnchorY);
                joint.connectedBody = parent.body;
                return;
            }
        }

        /// <summary>The baked collider, else the image's rectangle.</summary>
        Vector2[] Outline()
        {
            int count = part.Collider.Count / 2;
            var corners = new Vector2[count > 0 ? count : 4];
            for (int at = 0; at < corners.Length; at++)
            {
                corners[at] = count > 0
                    ? partToBody * new Vector2(part.Collider[2 * at], part.Collider[2 * at + 1])
                    : imageToBody * new Vector2((at + 1) / 2 % 2 - part.Transform.PivotX, at / 2 - part.Transform.PivotY);
            }
            return corners;
        }

        static GameObject Child(Transform parent, string name)
        {
            var child = new GameObject(name);
            child.transform.SetParent(parent, false);
            return child;
        }
    }
}
