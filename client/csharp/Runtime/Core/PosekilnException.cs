#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Posekiln
{
    /// <summary>Every failure that posekiln reports. Branch on the reason, never on the text.</summary>
    public sealed class PosekilnException : Exception
    {
        public PosekilnException(string reason, string message, Exception? cause = null)
            : base(message, cause) => Reason = reason;

        /// <summary>A reason from docs/api.md, such as "STALE_ETAG".</summary>
        public string Reason { get; }

        internal static string Quoted(string text) =>
            $"\"{(text.Length <= 80 ? text : text.Substring(0, 80) + "...")}\"";

        internal static string Listed(IEnumerable<string> names, int most = 20)
        {
            var all = names.ToList();
            string shown = all.Count == 0 ? "none" : string.Join(", ", all.Take(most).Select(Quoted));
            return all.Count <= most ? shown : $"{shown} and {all.Count - most} more";
        }
    }
}
