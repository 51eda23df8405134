using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Forja.Models;
using Forja.Rolls;
using Newtonsoft.Json.Linq;

namespace Forja
{
    /// <summary>Takes each write from its key to its outcome. None happens twice, or as another player.</summary>
    public sealed class Intents
    {
        private readonly Transport transport;
        private readonly Session session;
        private readonly IntentStore store;

        internal Intents(Transport transport, Session session, IStorage storage)
        {
            this.transport = transport;
            this.session = session;
            store = new IntentStore(storage);
        }

        /// <summary>The signed-in player's unsettled intents, oldest first. Look here at each start.</summary>
        public IReadOnlyList<PendingIntent> Pending() =>
            session.PlayerId is string playerId ? store.Of(playerId) : Array.Empty<PendingIntent>();

        /// <summary>
        /// Sends the intent again with its key: it happens now, or gives the reply that it had. The reply's type
        /// is the route's, or <see cref="JToken"/>.
        /// </summary>
        public Task<TReply> Resume<TReply>(PendingIntent intent, CancellationToken cancel = default) =>
            Settle(intent, Json.To<TReply>, wasSent: true, cancel);

        /// <summary>Makes sure that an intent never happens, unless it has already.</summary>
        /// <returns>False if it had happened. It then stays pending, for <see cref="Resume"/>.</returns>
        public async Task<bool> Withdraw(PendingIntent intent, CancellationToken cancel = default)
        {
            Intent fate = Json.To<Intent>(await Ask(intent, Routes.WithdrawIntent(intent.Key).Message, cancel));
            if (fate.Status == IntentStatus.Withdrawn)
            {
                store.Remove(intent);
            }
            return fate.Status == IntentStatus.Withdrawn;
        }

        /// <summary>Drops an intent without asking the server, as after an unfair roll has been reported.</summary>
        public void Forget(PendingIntent intent) => store.Remove(intent);

        internal async Task<TReply> Begin<TReply>(Request<TReply> request, string playerId, CancellationToken cancel)
            where TReply : class
        {
            cancel.ThrowIfCancellationRequested();
            HttpCall call = request.Message;
            NextRoll? roll = null;
            if (request.Traits.HasFlag(RouteTraits.Rolls))
            {
                roll = await session.NextRollOf(playerId, cancel);
                call = WithSeeds(call, roll);
            }
            var intent = new PendingIntent(Hashing.RandomHex(), playerId, request.Route, call, roll);
            store.Add(intent);
            return await Settle(intent, request.Read, wasSent: false, cancel);
        }

        private static HttpCall WithSeeds(HttpCall call, NextRoll roll)
        {
            JToken body = Json.Parse(call.Body!);
            if (body["clientSeed"] != null || body["expectedServerSeedHash"] != null)
            {
                throw new ArgumentException("Leave a roll's seeds unset. The client chooses and checks them.");
            }
            body["clientSeed"] = roll.ClientSeed;
            body["expectedServerSeedHash"] = roll.ServerSeedHash;
            return new HttpCall(call.Method, call.Path, Json.Write(body));
        }

        private async Task<TReply> Settle<TReply>(
            PendingIntent intent, Func<JToken, TReply> read, bool wasSent, CancellationToken cancel)
        {
            JToken reply;
            try
            {
                reply = await Deliver(intent, wasSent, cancel);
            }
            catch (RefusedException refusal) when (refusal.Code == ErrorCode.ServerSeedChanged)
            {
                // The roll is never repeated unasked, or a server could refuse until it liked the result.
                await RenewCommitment(intent, cancel);
                throw;
            }
            if (intent.Roll != null)
            {
                await CheckRoll(intent, reply, cancel);
            }
            TReply result = read(reply);
            store.Remove(intent);
            return result;
        }

        private async Task<JToken> Deliver(PendingIntent intent, bool wasSent, CancellationToken cancel)
        {
            int sendings = wasSent ? 1 : 0;
            Task<JToken> Send()
            {
                sendings++;
                return session.SendAs(intent.PlayerId, intent.Call, intent.Key, cancel);
            }

            try
            {
                return await transport.Repeat(Send, cancel);
            }
            catch (ForjaException error) when (sendings == 1 && error is RefusedException or SignedOutException)
            {
                store.Remove(intent);
                throw;
            }
            catch (RefusedException)
            {
                // An earlier sending may have acted, or may still be on its way.
                if (await InDoubt(Withdraw(intent, cancel)))
                {
                    throw;
                }
                return await InDoubt(transport.Repeat(Send, cancel));
            }
        }

        private async Task CheckRoll(PendingIntent intent, JToken reply, CancellationToken cancel)
        {
            var check = new RollCheck(intent, reply);
            if (check.RevealedSeeds() is Fairness seeds)
            {
                check.Against(await InDoubt(Ask(intent, Routes.VerifyRoll(seeds.RollId).Message, cancel)), seeds);
                session.Hold(intent.PlayerId, seeds.NextServerSeedHash, seeds.Nonce + 1);
            }
            else if (intent.Route == nameof(Routes.MakeExchange))
            {
                JToken terms = await InDoubt(Ask(intent, Routes.ListExchanges().Message, cancel));
                check.Against(Json.To<OpenExchanges>(terms));
            }
        }

        private async Task RenewCommitment(PendingIntent intent, CancellationToken cancel)
        {
            try
            {
                Me me = Json.To<Me>(await Ask(intent, Routes.Me().Message, cancel));
                session.Hold(intent.PlayerId, me.NextServerSeedHash, me.Nonce, isRenewal: true);
            }
            catch (ForjaException)
            {
                // The refusal is the news. The next roll is refused too, and asks again.
            }
        }

        private Task<JToken> Ask(PendingIntent intent, HttpCall call, CancellationToken cancel) =>
            transport.Repeat(() => session.SendAs(intent.PlayerId, call, key: null, cancel), cancel);

        /// <summary>
        /// A refusal means that nothing happened, so one that leaves the intent open must not pass for it.
        /// </summary>
        private static async Task<T> InDoubt<T>(Task<T> inquiry)
        {
            try
            {
                return await inquiry;
            }
            catch (RefusedException refusal)
            {
                throw new NoAnswerException(refusal);
            }
        }
    }
}
