using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json.Nodes;
using Posekiln;
using Posekiln.Unity;
using UnityEngine;

static class Scenes
{
    public static object Shatter(JsonNode input)
    {
        float Number(string name, float otherwise = 0) => (float?)input[name] ?? otherwise;
        var hero = new GameObject("hero");
        hero.transform.position = new Vector3(Number("x"), Number("y"), 0);
        hero.transform.localRotation = Quaternion.Euler(0, Number("turn_about_y"), Number("rotation"));
        hero.transform.localScale = new Vector3(Number("scale_x", 1), Number("scale_y", 1), 1);
        var shown = hero.AddComponent<SpriteRenderer>();
        (shown.flipX, shown.flipY) = (Number("flip_x") != 0, Number("flip_y") != 0);
        shown.sprite = Sprite.Create(null, default, default, Number("pixels_per_unit"), 0, SpriteMeshType.Tight);
        shown.sprite.name = (string)input["sprite"];

        var shatter = hero.AddComponent<SpriteShatter>();
        string folder = (string)input["folder"];
        shatter.library = new PartLibrary
        {
            packFile = TextAsset.StubFromFile($"{folder}/hero.bytes"),
            manifest = TextAsset.StubFromFile($"{folder}/manifest.json"),
            // Not their true sizes, since Unity's importer may resize them.
            textures = Directory.GetFiles(folder, "*.png")
                .Select(path => new Texture2D(64, 128) { name = Path.GetFileNameWithoutExtension(path) }).ToArray(),
        };
        (shatter.sheetScale, shatter.jointed) = (Number("sheet_scale"), true);
        shatter.originOffset = new Vector2(Number("offset_x"), Number("offset_y"));
        GameObject holder = shatter.Shatter(new Vector2(Number("push"), 0));
        return new { shown.enabled, Pieces = holder.GetComponentsInChildren<Rigidbody2D>(true).Select(Describe) };
    }

    public static object Slice(JsonNode input) =>
        SpriteSheet.Slice(TextAsset.StubFromFile((string)input["sheet"]), new Texture2D((int)input["width"], (int)input["height"]))
            .Values.ToDictionary(sprite => sprite.name, sprite => new { sprite.rect, Pivot = Pair(sprite.pivot) });

    static object Describe(Rigidbody2D body)
    {
        static float[] InWorld(Component on, Vector2 point) => Pair(on.transform.TransformPoint(point));
        SpriteRenderer picture = body.gameObject.GetComponentsInChildren<SpriteRenderer>(true).Single();
        Sprite sprite = picture.sprite;
        var joint = body.GetComponent<AnchoredJoint2D>();
        return new
        {
            Slot = body.name,
            Texture = sprite.texture.name,
            picture.sortingOrder,
            picture.color,
            Corners = new[] { (0, 1), (1, 1), (1, 0), (0, 0) }.Select(corner => InWorld(picture,
                new Vector2(corner.Item1 * sprite.rect.width - sprite.pivot.x, corner.Item2 * sprite.rect.height - sprite.pivot.y)
                * (1 / sprite.pixelsPerUnit))),
            Collider = body.GetComponent<PolygonCollider2D>().points.Select(point => InWorld(body, point)),
            Centre = InWorld(body, body.centerOfMass),
            Velocity = Pair(body.velocity),
            body.angularVelocity,
            Parent = joint?.connectedBody.name,
            Anchor = joint == null ? null : InWorld(body, joint.anchor),
        };
    }

    static float[] Pair(Vector2 point) => new[] { point.x, point.y };

    /// <summary>Applies one character over a half-built other, and says what stands there on each frame.</summary>
    public static object Dress()
    {
        var dresser = new GameObject("player").AddComponent<CharacterDresser>();
        dresser.male.prefab = Prefab("male");
        dresser.female = new() { prefab = Prefab("female"), skinRenderers = new[] { "female" }, height = 1.6f };
        Prefab("eyes").transform.SetParent(dresser.female.prefab.transform, false);
        dresser.items = new CharacterDresser.Item[]
        {
            new() { sku = "hat", prefab = Prefab("hat"), parent = "eyes" },
            new() { sku = "coat", prefab = Prefab("coat") },
        };
        int applied = 0;
        dresser.applied.AddListener(() => applied++);

        dresser.Apply(new Character { Gender = Gender.Male, SkinColor = "000000", Items = { new("coat"), new("hat") } });
        dresser.Apply(new Character
        {
            Gender = Gender.Female, Height = 2, SkinColor = "FF0000",
            Items = { new("hat", "0000FF"), new("retired"), new("coat") },
            Blendshapes = { new("unknown", 1), new("jaw", 35) },
        });
        var frames = new List<object>();
        for (; frames.Count < 4; dresser.StubNextFrame())
        {
            var standing = dresser.gameObject.GetComponentsInChildren<SkinnedMeshRenderer>(true).ToDictionary(
                each => $"{each.transform.parent.name}/{each.name}",
                each => new[] { each.material.color.r, each.material.color.b, each.GetBlendShapeWeight(0) });
            frames.Add(new { standing, applied, Scale = dresser.Figure.transform.localScale.y });
        }
        return frames;
    }

    static GameObject Prefab(string name)
    {
        var prefab = new GameObject(name);
        prefab.AddComponent<SkinnedMeshRenderer>().sharedMesh = new Mesh { StubBlendShapes = new[] { "jaw" } };
        return prefab;
    }
}
