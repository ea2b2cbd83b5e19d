#nullable enable
using System;
using System.Collections.Generic;

namespace Posekiln
{
    /// <summary>What a LocalSave keeps on the device: a protobuf message, in base64.</summary>
    internal sealed class StoredSave
    {
        public StoredSave(string? text)
        {
            for (var reader = new ProtoReader(Convert.FromBase64String(text ?? "")); reader.Next();)
            {
                switch (reader.Field)
                {
                    case 1: Character = new Character(reader.Message()); break;
                    case 2: IsEdited = reader.Bool(); break;
                    case 3: Sending = new Character(reader.Message()); break;
                    case 4: RequestId = reader.String(); break;
                    case 5: Replaced.Add(reader.String()); break;
                }
            }
        }

        /// <summary>The newest version.</summary>
        public Character? Character { get; set; }

        /// <summary>True if it has changes that have not been sent yet.</summary>
        public bool IsEdited { get; set; }

        /// <summary>With RequestId, a request that may have arrived. It is repeated as it is until the server answers.</summary>
        public Character? Sending { get; set; }

        public string RequestId { get; set; } = "";

        /// <summary>The etags that this device's own saves replaced. A draft that has one is not stale.</summary>
        public List<string> Replaced { get; } = new List<string>();

        public bool IsPending => IsEdited || Sending != null;

        public override string ToString()
        {
            var writer = new ProtoWriter().Message(1, Character?.Write().Integer(12, (long)Character.Revision))
                .Bool(2, IsEdited).Message(3, Sending?.Write()).String(4, RequestId);
            foreach (string etag in Replaced) writer.String(5, etag);
            return Convert.ToBase64String(writer.ToArray());
        }
    }
}
