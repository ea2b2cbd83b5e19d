#nullable enable
using System;
using System.Collections.Generic;
using System.Security.Cryptography;
using System.Threading;
using System.Threading.Tasks;

namespace Posekiln
{
    // The calls for a player who has no account yet.
    public sealed partial class PosekilnClient
    {
        /// <summary>
        /// Creates a guest's secret. Call it once, and keep the result on the device.
        /// </summary>
        public static string NewGuestSecret()
        {
            var bytes = new byte[32];
            RandomNumberGenerator.Fill(bytes);
            return Convert.ToBase64String(bytes);
        }

        /// <summary>
        /// Signs in for a day as the guest with this secret, and returns its owner.
        /// </summary>
        public async Task<string> SignInGuestAsync(string secret, CancellationToken cancel = default)
        {
            var (token, owner) = await Call("GuestService/SignInGuest", new ProtoWriter().String(1, secret), ReadTwoStrings, cancel);
            Token = token;
            return owner;
        }

        /// <summary>
        /// Moves all that a guest has to the token's account, and returns a map from each
        /// character's old id to its new one. Keep the secret until this has succeeded.
        /// </summary>
        public Task<Dictionary<string, string>> MoveGuestAsync(string secret, CancellationToken cancel = default) =>
            Call("GuestService/MoveGuest", new ProtoWriter().String(1, secret), ReadIds, cancel);

        static Dictionary<string, string> ReadIds(ProtoReader reply)
        {
            var ids = new Dictionary<string, string>();
            while (reply.Next())
            {
                if (reply.Field != 1) continue;
                var (before, after) = ReadTwoStrings(reply.Message());
                ids[before] = after;
            }
            return ids;
        }

        static (string, string) ReadTwoStrings(ProtoReader fields)
        {
            string? first = null, second = null;
            while (fields.Next())
            {
                if (fields.Field == 1) first = fields.String();
                else if (fields.Field == 2) second = fields.String();
            }
            return (first ?? throw new FormatException(), second ?? throw new FormatException());
        }
    }
}
