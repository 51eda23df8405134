using System.Threading;
using System.Threading.Tasks;
using Forja.Models;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Forja
{
    /// <summary>Who is signed in, their tokens, and the commitment to their next roll.</summary>
    internal sealed class Session
    {
        private const string StorageName = "session";

        private readonly object gate = new();
        private readonly Transport transport;
        private readonly IStorage storage;
        private State? current;

        public Session(Transport transport, IStorage storage)
        {
            this.transport = transport;
            this.storage = storage;
            current = storage.Read(StorageName) is string saved ? Json.To<State>(Json.Parse(saved)) : null;
        }

        public string? PlayerId => current?.PlayerId;

        public void Begin(Tokens tokens)
        {
            lock (gate)
            {
                NextRoll? held = current?.PlayerId == tokens.PlayerId ? current.NextRoll : null;
                var state = new State { PlayerId = tokens.PlayerId, NextRoll = held };
                Adopt(state, tokens);
                current = state;
            }
        }

        /// <returns>The refresh token that was held, if any.</returns>
        public string? End()
        {
            lock (gate)
            {
                storage.Delete(StorageName);
                string? refreshToken = current?.RefreshToken;
                current = null;
                return refreshToken;
            }
        }

        /// <summary>Sends a request as this player and no other, with a new access token if it needs one.</summary>
        public async Task<JToken> SendAs(string playerId, HttpCall call, string? key, CancellationToken cancel)
        {
            string token = await TokenOf(playerId, stale: null);
            try
            {
                return await transport.Once(call, token, key, cancel);
            }
            catch (RefusedException refusal) when (refusal.Code is ErrorCode.TokenExpired or ErrorCode.Unauthenticated)
            {
                return await transport.Once(call, await TokenOf(playerId, stale: token), key, cancel);
            }
        }

        public async Task<NextRoll> NextRollOf(string playerId, CancellationToken cancel)
        {
            // After a restart, the first refresh tells of rolls that were made on another device.
            await transport.Repeat(() => TokenOf(playerId, stale: null), cancel);
            lock (gate)
            {
                return StateOf(playerId).NextRoll!;
            }
        }

        /// <summary>
        /// Keeps a commitment, unless a later one is held. Only a renewal replaces one of the same nonce.
        /// </summary>
        public void Hold(string playerId, string serverSeedHash, long nonce, bool isRenewal = false)
        {
            lock (gate)
            {
                if (current?.PlayerId == playerId)
                {
                    current.Hold(serverSeedHash, nonce, isRenewal);
                    storage.Write(StorageName, Json.Write(current));
                }
            }
        }

        private State StateOf(string playerId) =>
            current?.PlayerId == playerId ? current : throw new SignedOutException();

        private async Task<string> TokenOf(string playerId, string? stale)
        {
            Task refreshing;
            lock (gate)
            {
                State state = StateOf(playerId);
                if (state.AccessToken != null && state.AccessToken != stale)
                {
                    return state.AccessToken;
                }
                // A refresh token works once, so calls that expire together share one refresh.
                refreshing = state.Refreshing is { IsCompleted: false } shared ? shared : Refresh(state);
                state.Refreshing = refreshing;
            }
            await refreshing;
            lock (gate)
            {
                return StateOf(playerId).AccessToken ?? throw new SignedOutException();
            }
        }

        private async Task Refresh(State state)
        {
            Request<Tokens> request = Routes.Refresh(new RefreshToken { RefreshTokenValue = state.RefreshToken });
            Tokens? tokens;
            try
            {
                // One caller's cancellation must not fail the others who wait for this.
                tokens = request.Read(await transport.Once(request.Message, null, state.RefreshKey, default));
            }
            catch (RefusedException refusal) when (refusal.Code is ErrorCode.Unauthenticated or ErrorCode.TokenExpired)
            {
                tokens = null;
            }
            lock (gate)
            {
                // Otherwise the player has signed out, or another has signed in, since the refresh began.
                if (current == state && tokens != null)
                {
                    Adopt(state, tokens);
                }
                else if (current == state)
                {
                    End();
                }
            }
        }

        private void Adopt(State state, Tokens tokens)
        {
            (state.AccessToken, state.RefreshToken) = (tokens.Token, tokens.RefreshToken);
            state.RefreshKey = Hashing.RandomHex();
            state.Hold(tokens.NextServerSeedHash, tokens.Nonce, isRenewal: false);
            storage.Write(StorageName, Json.Write(state));
        }

        private sealed class State
        {
            public string PlayerId { get; set; } = "";

            public string RefreshToken { get; set; } = "";

            /// <summary>
            /// Stored with its token, so a refresh whose reply is lost can be repeated after a restart.
            /// </summary>
            public string RefreshKey { get; set; } = "";

            public NextRoll? NextRoll { get; set; }

            [JsonIgnore]
            public string? AccessToken { get; set; }

            [JsonIgnore]
            public Task? Refreshing { get; set; }

            public void Hold(string serverSeedHash, long nonce, bool isRenewal)
            {
                bool isRenewed = isRenewal && serverSeedHash != NextRoll?.ServerSeedHash;
                if (NextRoll == null || nonce > NextRoll.Nonce || isRenewed)
                {
                    NextRoll = new NextRoll(serverSeedHash, nonce, Hashing.RandomHex());
                }
            }
        }
    }
}
