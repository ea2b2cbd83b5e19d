#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Posekiln
{
    /// <summary>
    /// Enough JSON for an error reply and a manifest, since .NET Standard has no reader. Numbers
    /// and literals stay text, and whatever is missing is an empty value.
    /// </summary>
    internal sealed class Json
    {
        const int Deepest = 32;
        static readonly Json Missing = new Json();

        public string Text { get; private set; } = "";
        public List<Json> Items { get; } = new List<Json>();
        public Dictionary<string, Json> Members { get; } = new Dictionary<string, Json>();

        public Json this[string key] => Members.TryGetValue(key, out var member) ? member : Missing;

        public static Json Parse(string text)
        {
            int at = 0;
            try
            {
                return Value(text.TrimStart('\uFEFF'), ref at, 0);
            }
            catch (Exception e) when (e is FormatException || e is IndexOutOfRangeException || e is ArgumentException)
            {
                return Missing;
            }
        }

        static Json Value(string text, ref int at, int depth)
        {
            if (depth > Deepest) throw new FormatException();
            var value = new Json();
            if (Take(text, ref at, '{'))
            {
                for (; !Take(text, ref at, '}'); Take(text, ref at, ','))
                {
                    string key = Value(text, ref at, depth + 1).Text;
                    if (!Take(text, ref at, ':')) throw new FormatException();
                    value.Members[key] = Value(text, ref at, depth + 1);
                }
            }
            else if (Take(text, ref at, '['))
            {
                for (; !Take(text, ref at, ']'); Take(text, ref at, ','))
                    value.Items.Add(Value(text, ref at, depth + 1));
            }
            else value.Text = Take(text, ref at, '"') ? RestOfString(text, ref at) : Word(text, ref at);
            return value;
        }

        static bool Take(string text, ref int at, char wanted)
        {
            while (char.IsWhiteSpace(text[at])) at++;
            if (text[at] != wanted) return false;
            at++;
            return true;
        }

        static string Word(string text, ref int at)
        {
            int start = at;
            while (char.IsLetterOrDigit(text[at]) || "+-.".IndexOf(text[at]) >= 0) at++;
            return at > start ? text.Substring(start, at - start) : throw new FormatException();
        }

        static string RestOfString(string text, ref int at)
        {
            var letters = new StringBuilder();
            for (char letter; (letter = text[at++]) != '"'; letters.Append(letter))
            {
                if (letter != '\\') continue;
                letter = text[at++];
                int control = "bfnrt".IndexOf(letter);
                if (control >= 0) letter = "\b\f\n\r\t"[control];
                else if (letter == 'u')
                {
                    letter = (char)ushort.Parse(text.Substring(at, 4), NumberStyles.HexNumber, CultureInfo.InvariantCulture);
                    at += 4;
                }
            }
            return letters.ToString();
        }
    }
}
