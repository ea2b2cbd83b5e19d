#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;

namespace Posekiln
{
    public enum SyncState { Synced, Offline, Conflict }

    /// <summary>Keeps one character on the device, and sends it to a server when one can be reached.</summary>
    public sealed class LocalSave
    {
        const int MaxReplaced = 1000;

        readonly string owner, id, key;
        readonly ISaveStorage storage;
        readonly SemaphoreSlim syncing = new SemaphoreSlim(1);

        public LocalSave(string owner, string id, ISaveStorage storage) =>
            (this.owner, this.id, this.storage, key) = (owner, id, storage, $"posekiln:[{Json.Of(owner)},{Json.Of(id)}]");

        StoredSave Stored => new StoredSave(storage.GetItem(key));

        /// <summary>Returns null if nothing has been saved.</summary>
        public Character? Load() => Stored.Character;

        /// <summary>Writes it to the device. Its Etag says which of the server's versions it was made from.</summary>
        public void Save(Character character) => Change(stored =>
        {
            Character own = character.Snapshot();
            (own.Owner, own.Id) = (owner, id);
            if (stored.Replaced.Contains(own.Etag)) own.Etag = stored.Character!.Etag;
            (stored.Character, stored.IsEdited) = (own, true);
        });

        /// <summary>
        /// Sends unsent changes or, if there are none, loads the server's version. After a conflict
        /// both stay as they are: save the one to keep with the Etag of Theirs, which is null if it
        /// was deleted. A refusal is thrown, and leaves the character on the device.
        /// </summary>
        public async Task<(SyncState State, Character? Character, Character? Theirs)> SyncAsync(PosekilnClient client, CancellationToken cancel = default)
        {
            await syncing.WaitAsync(cancel);
            try
            {
                if (!Stored.IsPending) TakeIfNewer(await Fetch(client, cancel));
                while (Stored.IsPending)
                {
                    var (isConflict, theirs) = await Send(client, cancel);
                    if (isConflict) return (SyncState.Conflict, Load(), theirs);
                }
                return (SyncState.Synced, Load(), null);
            }
            catch (PosekilnException e) when (IsOffline(e))
            {
                return (SyncState.Offline, Load(), null);
            }
            finally
            {
                syncing.Release();
            }
        }

        void TakeIfNewer(Character? theirs) => Change(stored =>
        {
            if (theirs == null || stored.IsPending || theirs.Etag == stored.Character?.Etag) return;
            stored.Character = theirs;
            stored.Replaced.Clear();
        });

        async Task<(bool IsConflict, Character? Theirs)> Send(PosekilnClient client, CancellationToken cancel)
        {
            if (Stored.Sending == null)
                Change(stored => (stored.Sending, stored.RequestId, stored.IsEdited) = (stored.Character, Guid.NewGuid().ToString(), false));
            Character sent = Stored.Sending!;
            try
            {
                Accept(sent, await client.SaveCharacterAsync(sent, requestId: Stored.RequestId, cancel: cancel));
                return (false, null);
            }
            // After the excluded errors, it is unknown whether an earlier attempt stored the save.
            catch (PosekilnException e) when (!(IsOffline(e) || e.Reason is "INVALID_TOKEN" or "INTERNAL" or "INVALID_SETTINGS"))
            {
                bool isConflict = e.Reason is "STALE_ETAG" or "CHARACTER_EXISTS" or "CHARACTER_NOT_FOUND";
                Character? theirs = isConflict ? await Fetch(client, cancel) : null;
                // A server forgets a request id after a day, and then rejects the repeat as a stale
                // save.
                if (theirs != null && IsSameSave(sent, theirs))
                {
                    Accept(sent, theirs);
                    return (false, null);
                }
                Change(stored => (stored.Sending, stored.IsEdited) = (null, true));
                if (!isConflict) throw;
                return (true, theirs);
            }
        }

        void Accept(Character sent, Character saved) => Change(stored =>
        {
            if (!stored.IsEdited) stored.Character = saved;
            else if (stored.Character!.Etag == sent.Etag) stored.Character.Etag = saved.Etag;
            stored.Sending = null;
            stored.Replaced.Add(sent.Etag);
            if (stored.Replaced.Count > MaxReplaced) stored.Replaced.RemoveAt(0);
        });

        async Task<Character?> Fetch(PosekilnClient client, CancellationToken cancel)
        {
            try
            {
                return await client.LoadCharacterAsync(owner, id, cancel);
            }
            catch (PosekilnException e) when (e.Reason == "CHARACTER_NOT_FOUND")
            {
                return null;
            }
        }

        void Change(Action<StoredSave> change)
        {
            lock (syncing)
            {
                StoredSave stored = Stored;
                change(stored);
                storage.SetItem(key, stored.ToString());
            }
        }

        static bool IsOffline(PosekilnException e) => e.Reason is "SERVER_UNAVAILABLE" or "STORE_UNAVAILABLE" or "DEADLINE_EXCEEDED" or "RATE_LIMITED";

        /// <summary>
        /// Whether two characters differ only in fields that the server sets, such as the etag.
        /// </summary>
        static bool IsSameSave(Character sent, Character stored) =>
            (sent.DisplayName, sent.Public, Legacy.ToLegacyJson(sent)) == (stored.DisplayName, stored.Public, Legacy.ToLegacyJson(stored));
    }
}
