#nullable enable
using System.Linq;

namespace Posekiln
{
    /// <summary>The body and the gender that decide which items a character can wear. The gender may be empty.</summary>
    internal readonly struct Wearer
    {
        public readonly string Body, Gender;

        public Wearer(string body, string gender) => (Body, Gender) = (body, gender);

        /// <summary>If the wardrobe lacks the character's body, this takes its gender's, or else the first by name.</summary>
        public static Wearer Of(Character character, Wardrobe wardrobe)
        {
            var names = wardrobe.Bodies.Select(each => each.Name).OrderBy(name => name, System.StringComparer.Ordinal).ToList();
            string body = character.BodyName, gender = character.GenderName;
            // If the only body is "female" or "male", the other gender gets no fallback body.
            if (names.Count > 0 && !names.Contains(body) && (!string.IsNullOrEmpty(character.Body) || !names.TrueForAll(IsGender)))
                body = names.Contains(gender) ? gender : names[0];
            return new Wearer(body, IsGender(body) ? body : gender);
        }

        static bool IsGender(string name) => name is "female" or "male";
    }
}
