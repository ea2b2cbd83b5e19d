using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace UnityEngine
{
    public class TextAsset : Object
    {
        public byte[] bytes { get; private set; }
        public string text => System.Text.Encoding.UTF8.GetString(bytes);
        public static TextAsset StubFromFile(string path) => new TextAsset { bytes = File.ReadAllBytes(path) };
    }

    public sealed class Texture2D : Object
    {
        public Texture2D(int width, int height) => (this.width, this.height) = (width, height);
        public int width { get; }
        public int height { get; }
    }

    public enum SpriteMeshType { FullRect, Tight }

    public sealed class Sprite : Object
    {
        public Texture2D texture { get; private set; }
        public Rect rect { get; private set; }
        public Vector2 pivot { get; private set; } // in pixels, though Create takes a share of the rect
        public float pixelsPerUnit { get; private set; }

        public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit, uint extrude, SpriteMeshType meshType) =>
            new Sprite { texture = texture, rect = rect, pivot = new Vector2(pivot.x * rect.width, pivot.y * rect.height), pixelsPerUnit = pixelsPerUnit };
    }

    public class Material : Object { public Color color { get; set; } = Color.white; }

    public class Renderer : Component
    {
        Material own;
        public bool enabled { get; set; } = true;
        public int sortingLayerID { get; set; }
        public int sortingOrder { get; set; }
        public Material sharedMaterial { get; set; }
        public Material material => own ??= new Material();
    }

    public sealed class SpriteRenderer : Renderer
    {
        public Sprite sprite { get; set; }
        public Color color { get; set; } = Color.white;
        public bool flipX { get; set; }
        public bool flipY { get; set; }
    }

    public sealed class Mesh : Object
    {
        public string[] StubBlendShapes = { };
        public int GetBlendShapeIndex(string blendShapeName) => Array.IndexOf(StubBlendShapes, blendShapeName);
    }

    public class SkinnedMeshRenderer : Renderer
    {
        Dictionary<int, float> weights;
        public Mesh sharedMesh { get; set; }
        public Transform[] bones { get; set; } = { };
        public Transform rootBone { get; set; }
        public void SetBlendShapeWeight(int index, float value) => (weights ??= new Dictionary<int, float>())[index] = value;
        public float GetBlendShapeWeight(int index) => weights?.GetValueOrDefault(index) ?? 0;
    }

    public sealed class Rigidbody2D : Component
    {
#if UNITY_6000_0_OR_NEWER
        public Vector2 linearVelocity { get; set; }
#else
        public Vector2 velocity { get; set; }
#endif
        public float angularVelocity { get; set; }

        public Vector2 centerOfMass
        {
            get
            {
                Vector2[] points = GetComponent<PolygonCollider2D>().points;
                return points.Aggregate((a, b) => a + b) * (1f / points.Length);
            }
        }
    }

    public class Collider2D : Component { }
    public sealed class PolygonCollider2D : Collider2D { public Vector2[] points { get; set; } }
    public class Joint2D : Component { public Rigidbody2D connectedBody { get; set; } }
    public class AnchoredJoint2D : Joint2D { public Vector2 anchor { get; set; } }
    public sealed class HingeJoint2D : AnchoredJoint2D { }
    public sealed class FixedJoint2D : AnchoredJoint2D { }
    public static class Physics2D { public static void IgnoreCollision(Collider2D collider1, Collider2D collider2) { } }
}

namespace UnityEngine.Rendering
{
    public sealed class SortingGroup : Component
    {
        public int sortingLayerID { get; set; }
        public int sortingOrder { get; set; }
    }

    // Unused, but it shares its name with one of the core's types.
    public enum BlendMode { Zero }
}
