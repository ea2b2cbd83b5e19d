#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Threading;
using System.Threading.Tasks;

namespace Posekiln
{
    /// <summary>
    /// Calls a server's HTTP port, in binary Connect. Every await returns to the caller's context,
    /// since Unity's Web builds have no other thread.
    /// </summary>
    public sealed partial class PosekilnClient
    {
        readonly Uri server;
        readonly ITransport transport;

        /// <param name="url">Such as "http://127.0.0.1:8080".</param>
        /// <param name="transport">A UnityTransport in Unity, else an HttpClientTransport.</param>
        public PosekilnClient(string url, ITransport transport)
        {
            if (!Uri.TryCreate(url.TrimEnd('/') + "/", UriKind.Absolute, out server) || !(server.Scheme is "http" or "https"))
                throw new PosekilnException("INVALID_SETTINGS", $"The server \"{url}\" must look like http://127.0.0.1:8080.");
            this.transport = transport;
        }

        delegate T Parser<T>(ProtoReader reader);

        /// <summary>A bearer JWT. Set it again to refresh it.</summary>
        public string? Token { get; set; }

        /// <summary>For each attempt.</summary>
        public TimeSpan Timeout { get; set; } = TimeSpan.FromSeconds(10);

        /// <summary>How often a call is tried again while the server is unavailable or busy.</summary>
        public int Retries { get; set; } = 4;

        /// <summary>Returns a rig's clips and part table. Revision 0 is the newest.</summary>
        public Task<Rig> GetRigAsync(string rig, ulong revision = 0, CancellationToken cancel = default) =>
            Call("PoseService/GetRig", new ProtoWriter().String(1, rig).Integer(2, (long)revision), ReadRig, cancel);

        /// <summary>Returns the clips and part table of a saved character's outfit.</summary>
        public Task<Rig> GetRigAsync((string Owner, string Id) character, ulong revision = 0, CancellationToken cancel = default) =>
            Call("PoseService/GetRig",
                new ProtoWriter().Integer(2, (long)revision).Message(3, Named(character.Owner, character.Id)), ReadRig, cancel);

        /// <summary>Has the server place one frame. A Pack does the same with no wait.</summary>
        public Task<SpawnData> SpawnAsync(SpawnRequest request, CancellationToken cancel = default) =>
            Call("PoseService/Spawn", SpawnWire.Write(request), reply => SpawnWire.Read(First(reply)), cancel);

        /// <summary>
        /// Fails with CHARACTER_NOT_FOUND for a new player. Save a default character only after
        /// that error, never after another.
        /// </summary>
        public Task<Character> LoadCharacterAsync(string owner, string id, CancellationToken cancel = default) =>
            Call("CharacterService/LoadCharacter", Named(owner, id), ReadCharacter, cancel);

        /// <summary>
        /// Returns the saved character, whose Etag the next save needs. Fails with CHARACTER_EXISTS
        /// when a create meets a character, and with STALE_ETAG when another device saved first.
        /// </summary>
        /// <param name="overwrite">Lets a character with no Etag replace whatever is there.</param>
        /// <param name="requestId">Keep one of your own to repeat a save safely after it timed out.</param>
        public Task<Character> SaveCharacterAsync(
            Character character, bool overwrite = false, string? requestId = null, CancellationToken cancel = default) =>
            Call("CharacterService/SaveCharacter",
                new ProtoWriter().Message(1, character.Write()).String(2, requestId ?? NewId()).Bool(3, overwrite),
                ReadCharacter, cancel);

        /// <summary>Creates a character from the JSON that a game kept in PlayerPrefs.</summary>
        /// <param name="genders">If it holds the gender as a number, as JsonUtility's does: the enum's names from 0.</param>
        /// <param name="onWarning">Hears what was odd, such as an item that was left out.</param>
        public Task<Character> CreateFromLegacyJsonAsync(
            string owner, string id, string json, CancellationToken cancel = default,
            IEnumerable<string>? genders = null, Action<string>? onWarning = null)
        {
            var request = new ProtoWriter().Message(1, Named(owner, id)).String(2, NewId()).String(4, json);
            foreach (string name in genders ?? Array.Empty<string>()) request.String(5, name);
            return Call("CharacterService/SaveCharacter", request, reply =>
            {
                for (ProtoReader fields = reply; fields.Next();)
                    if (fields.Field == 2) onWarning?.Invoke(fields.String());
                return ReadCharacter(reply);
            }, cancel);
        }

        /// <summary>Deletes the state that the etag names, or whatever is there without one.</summary>
        public Task DeleteCharacterAsync(string owner, string id, string? etag = null, CancellationToken cancel = default) =>
            Call("CharacterService/DeleteCharacter", Named(owner, id).String(3, etag).String(4, NewId()), ReadCharacter, cancel);

        /// <summary>Returns all of an owner's characters, by id.</summary>
        public async Task<List<Character>> ListCharactersAsync(string owner, CancellationToken cancel = default)
        {
            var characters = new List<Character>();
            string page = "";
            do
            {
                var request = new ProtoWriter().String(1, owner).String(3, page);
                page = await Call("CharacterService/ListCharacters", request, reply => ReadPage(reply, characters), cancel);
            }
            while (page != "");
            return characters;
        }

        /// <summary>Every call is safe to repeat: it only reads, is idempotent, or carries a request id.</summary>
        async Task<T> Call<T>(string method, ProtoWriter request, Parser<T> parse, CancellationToken cancel)
        {
            byte[] body = request.ToArray();
            for (int attempt = 0; ; attempt++)
            {
                try
                {
                    return Parsed(await Post(method, body, cancel), parse);
                }
                catch (PosekilnException e) when (
                    attempt < Retries && e.Reason is "SERVER_UNAVAILABLE" or "STORE_UNAVAILABLE" or "OUTFIT_NOT_READY" or "RATE_LIMITED")
                {
                    double jitter = 0.8 + 0.4 * new Random().NextDouble();
                    await transport.WaitAsync(TimeSpan.FromSeconds(Math.Min(0.1 * Math.Pow(2, attempt), 2) * jitter), cancel);
                }
            }
        }

        async Task<byte[]> Post(string method, byte[] body, CancellationToken cancel)
        {
            var headers = new Dictionary<string, string> { ["Content-Type"] = "application/proto" };
            if (!string.IsNullOrWhiteSpace(Token)) headers["Authorization"] = $"Bearer {Token!.Trim()}";
            try
            {
                var (status, reply) = await transport.PostAsync(new Uri(server, $"posekiln.v1.{method}"), headers, body, Timeout, cancel);
                return status == 200 ? reply : throw ConnectErrors.From(status, reply);
            }
            catch (IOException e)
            {
                throw new PosekilnException("SERVER_UNAVAILABLE", $"No posekiln answers at {server} ({e.Message})", e);
            }
            catch (TimeoutException e)
            {
                throw new PosekilnException("DEADLINE_EXCEEDED", $"{server} did not answer in time.", e);
            }
        }

        T Parsed<T>(byte[] reply, Parser<T> parse)
        {
            try
            {
                return parse(new ProtoReader(reply));
            }
            catch (FormatException e) // such as a hotel's sign-in page
            {
                throw new PosekilnException("SERVER_UNAVAILABLE", $"The reply from {server} is not posekiln's.", e);
            }
        }

        static string NewId() => Guid.NewGuid().ToString();

        static ProtoWriter Named(string owner, string id) => new ProtoWriter().String(1, owner).String(2, id);

        static Rig ReadRig(ProtoReader reply) => new Rig(First(reply));

        static Character ReadCharacter(ProtoReader reply) => new Character(First(reply));

        static ProtoReader First(ProtoReader reply) => new ProtoReader(FirstBytes(reply));

        static ReadOnlySpan<byte> FirstBytes(ProtoReader reply)
        {
            while (reply.Next())
                if (reply.Field == 1) return reply.Bytes();
            throw new FormatException();
        }

        /// <summary>Returns the next page's token.</summary>
        static string ReadPage(ProtoReader reply, List<Character> into)
        {
            string next = "";
            while (reply.Next())
            {
                if (reply.Field == 1) into.Add(new Character(reply.Message()));
                else if (reply.Field == 2) next = reply.String();
            }
            return next;
        }
    }
}
