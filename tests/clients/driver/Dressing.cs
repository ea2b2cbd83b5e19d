using System.Linq;
using System.Text.Json.Nodes;
using Posekiln;
using Posekiln.Unity;
using UnityEngine;

/// <summary>Answers the cases of tests/clients/dressing.py, on a Player and on a figure.</summary>
static class Dressing
{
    public static object Run(JsonNode input)
    {
        PosekilnFigure figure = Stage.Figure(input);
        var player = new Player(figure.Pack);
        figure.pixelsPerUnit = 1;
        var wear = input["wear"].AsArray().Select(each => Program.OrReason(() =>
        {
            player.Play("walk");
            figure.Play("walk");
            player.Advance(0.25);
            figure.Advance(0.25f);
            var warnings = player.Wear(CharacterOf(each["character"]));
            figure.Wear(CharacterOf(each["character"]));
            StubPlayer.NextFrame(0);
            var parts = player.Parts().Select(p => new { p.Slot, p.Name, Color = p.Color.ToString("X8"), p.X, p.Y, p.ScaleX }).ToList();
            var vertices = player.Parts().SelectMany(part => part.Piece.Vertices).ToList();
            return new { warnings, player.Skins, parts, vertices, Draws = Stage.Draws(figure.gameObject) };
        })).ToList();
        Wardrobe wardrobe = figure.Pack.Wardrobe;
        var putOn = input["putOn"].AsArray()
            .Select(each => Program.OrReason(() => new { Skus = wardrobe.PutOn(CharacterOf(each["character"]), (string)each["sku"]).Items.Select(item => item.Sku) })).ToList();
        var canWear = input["canWear"].AsArray()
            .Select(each => new { Fits = wardrobe.Item((string)each["sku"])?.Fits(CharacterOf(each["character"])) ?? false }).ToList();
        var itemsFor = input["itemsFor"].AsArray()
            .Select(each => new { Skus = wardrobe.ItemsFor(CharacterOf(each["character"]), (string)each["category"]).Select(item => item.Name) }).ToList();
        var changeBody = input["changeBody"].AsArray().Select(each =>
        {
            Character changed = CharacterOf(each["character"]);
            wardrobe.ChangeBody(changed, (string)each["to"]);
            return new
            {
                changed.Body, Gender = changed.Gender == Gender.Unspecified ? "" : changed.Gender.ToString().ToLowerInvariant(),
                Skus = changed.Items.Select(item => item.Sku), Height = changed.Height ?? 0, Shapes = changed.Blendshapes.Select(shape => shape.Value),
            };
        }).ToList();
        return new { wear, putOn, canWear, itemsFor, changeBody, Thumbnail = figure.library.Thumbnail("sword").width };
    }

    static Character CharacterOf(JsonNode json)
    {
        var character = new Character
        {
            Gender = (string)json["gender"] switch { "GENDER_MALE" => Gender.Male, "GENDER_FEMALE" => Gender.Female, _ => Gender.Unspecified },
            Body = (string)json["body"] ?? "", SkinColor = (string)json["skinColor"] ?? "", Height = (float?)json["height"],
        };
        foreach (JsonNode shape in json["blendshapes"]?.AsArray() ?? new()) character.Blendshapes.Add(new Blendshape((string)shape["name"], (float)shape["value"]));
        foreach (JsonNode worn in json["items"]?.AsArray() ?? new())
        {
            character.Items.Add(new CharacterItem((string)worn["sku"], (string)worn["color"]));
            foreach (var (channel, color) in worn["colors"]?.AsObject() ?? new()) character.Items[^1].Colors[channel] = (string)color;
        }
        return character;
    }
}
