using System;
using System.Threading;
using System.Threading.Tasks;
using Forja.Log;
using Forja.Models;
using Newtonsoft.Json.Linq;

namespace Forja
{
    /// <summary>
    /// One player's connection to a backend. It goes on with the session that its storage holds. In Unity, await
    /// its calls from the main thread, which is then also the one that uses the storage.
    /// </summary>
    public sealed class ForjaClient : IDisposable
    {
        private const string GuestSecretName = "guest-secret";
        private const string LogKeyName = "log-key";

        private readonly object gate = new();
        private readonly Transport transport;
        private readonly Session session;
        private readonly IStorage storage;
        private readonly LogKey? shippedKey;

        public ForjaClient(Uri address, IStorage storage, ForjaOptions? options = null)
        {
            options ??= new ForjaOptions();
            this.storage = storage;
            shippedKey = options.LogKey;
            transport = new Transport(address, options);
            session = new Session(transport, storage);
            Intents = new Intents(transport, session, storage);
        }

        /// <summary>Null while nobody is signed in.</summary>
        public string? PlayerId => session.PlayerId;

        public Intents Intents { get; }

        public void Dispose() => transport.Dispose();

        /// <summary>Opens this device's guest account, which is made the first time.</summary>
        public Task SignInAsGuest(
            string? displayName = null,
            string? birthDate = null,
            string? invitationCode = null,
            CancellationToken cancel = default)
        {
            var guest = new GuestSignIn
            {
                DeviceSecret = KeepFirst(GuestSecretName, Hashing.RandomHex() + Hashing.RandomHex()),
                DisplayName = displayName,
                BirthDate = birthDate,
                InvitationCode = invitationCode,
            };
            return Send(Routes.SignInAsGuest(guest), cancel);
        }

        public Task SignIn(
            string email, string password, string? totpCode = null, CancellationToken cancel = default) =>
            Send(Routes.LogIn(new Login { Email = email, Password = password, TotpCode = totpCode }), cancel);

        /// <summary>Signs in with tokens that your own server got for the player.</summary>
        public void SignIn(Tokens tokens) => session.Begin(tokens);

        /// <summary>
        /// Forgets the session at once, and then asks the server to end it. A guest's secret is kept.
        /// </summary>
        public async Task SignOut(CancellationToken cancel = default)
        {
            if (session.End() is string refreshToken)
            {
                await Send(Routes.LogOut(new RefreshToken { RefreshTokenValue = refreshToken }), cancel);
            }
        }

        /// <summary>
        /// Sends a request. A write with a key becomes an intent, a roll is checked before its result is returned,
        /// and tokens in a reply become the session's.
        /// </summary>
        public async Task<TReply> Send<TReply>(Request<TReply> request, CancellationToken cancel = default)
            where TReply : class
        {
            string? playerId =
                request.Traits.HasFlag(RouteTraits.NeedsToken) ? PlayerId ?? throw new SignedOutException()
                : request.Traits.HasFlag(RouteTraits.TakesToken) ? PlayerId
                : null;
            if (playerId != null && request.Traits.HasFlag(RouteTraits.TakesKey))
            {
                return await Intents.Begin(request, playerId, cancel);
            }

            Task<JToken> Attempt() => playerId == null
                ? transport.Once(request.Message, token: null, key: null, cancel)
                : session.SendAs(playerId, request.Message, key: null, cancel);

            JToken json = await (IsSafeToRepeat(request) ? transport.Repeat(Attempt, cancel) : Attempt());
            TReply reply = request.Read(json);
            if (reply is Tokens or Enrolled)
            {
                session.Begin(Json.To<Tokens>(json));
            }
            return reply;
        }

        /// <summary>Fetches and checks the receipt of one of the player's ledger entries.</summary>
        /// <exception cref="BadReceiptException">It is forged, or is for something else.</exception>
        public async Task<Receipt> CheckReceipt(string entryId, CancellationToken cancel = default)
        {
            string? playerId = PlayerId;
            EntryReceipt reply = await Send(Routes.ReadReceipt(entryId), cancel);
            var receipt = Receipt.Open(reply, shippedKey ?? await PinnedKey(cancel));
            return receipt.EntryId == entryId && receipt.PlayerId == playerId
                ? receipt
                : throw new BadReceiptException("The receipt is for another entry or player.", reply);
        }

        /// <summary>The same for a roll, whose seeds have to be the signed ones too.</summary>
        public async Task<Receipt> CheckReceipt(Fairness roll, CancellationToken cancel = default)
        {
            Receipt receipt = await CheckReceipt(roll.RollId, cancel);
            return receipt.Covers(roll)
                ? receipt
                : throw new BadReceiptException("The receipt has other seeds than the roll.", receipt.Evidence);
        }

        // Any other write without a key, such as a change of password, would be refused for having worked.
        private static bool IsSafeToRepeat<TReply>(Request<TReply> request)
            where TReply : class =>
            request.Message.Method == "GET" || request.Route
                is nameof(Routes.SignInAsGuest) or nameof(Routes.LogIn) or nameof(Routes.SignInByOidc)
                or nameof(Routes.LogOut) or nameof(Routes.EnterBirthDate);

        private async Task<LogKey> PinnedKey(CancellationToken cancel)
        {
            if (storage.Read(LogKeyName) is string pinned)
            {
                return LogKey.Parse(pinned);
            }
            string served = await Send(Routes.ReadLogKey(), cancel);
            var key = LogKey.Parse(served);
            KeepFirst(LogKeyName, served);
            return key;
        }

        private string KeepFirst(string name, string candidate)
        {
            lock (gate)
            {
                if (storage.Read(name) is string kept)
                {
                    return kept;
                }
                storage.Write(name, candidate);
                return candidate;
            }
        }
    }
}
