using System;
using Forja.Models;
using Newtonsoft.Json.Linq;
using static Forja.Rolls.Findings;

namespace Forja.Rolls
{
    /// <summary>Checks a reply against what was held before its request left, and against its proof.</summary>
    internal sealed class RollCheck
    {
        private static readonly string[] OutsideChecksum = { "checksum", "isValid", "probability" };

        private readonly PendingIntent intent;
        private readonly JToken reply;
        private JToken? proof;

        public RollCheck(PendingIntent intent, JToken reply)
        {
            this.intent = intent;
            this.reply = reply;
        }

        /// <returns>Null if there was nothing to roll for.</returns>
        public Fairness? RevealedSeeds()
        {
            Fairness? seeds = null;
            Judge(() =>
            {
                if (reply["fairness"] is not JObject revealed)
                {
                    Require(NeedsNoRoll(), "the reply reveals no seed.");
                    return;
                }
                seeds = Json.To<Fairness>(revealed);
                NextRoll held = intent.Roll!;
                string hash = Hashing.Sha256Hex(seeds.ServerSeed);
                Agree("the seed's hash", held.ServerSeedHash, seeds.ServerSeedHash, hash);
                Agree("the client seed", held.ClientSeed, seeds.ClientSeed);
                Agree("the nonce", held.Nonce, seeds.Nonce);
            });
            return seeds;
        }

        public void Against(JToken fetchedProof, Fairness seeds)
        {
            proof = fetchedProof;
            Judge(() =>
            {
                JObject covered = Json.To<JObject>(proof.DeepClone());
                Array.ForEach(OutsideChecksum, field => covered.Remove(field));
                Agree("the checksum", proof["checksum"], Hashing.Sha256Hex(Json.Canonical(covered)));
                Agree("the roll's identity", seeds, Json.To<Fairness>(proof));
                Redo(seeds);
            });
        }

        /// <summary>For an exchange that revealed no seed: its terms must leave nothing to chance.</summary>
        public void Against(OpenExchanges terms) => Judge(() => Require(
            terms.ContentVersion != (Asked<ExchangeRequest>().ExpectedContentVersion ?? terms.ContentVersion)
                || !terms.Exchanges.Exists(exchange => IsFor(exchange.Id) && exchange.Outcomes.Count > 1),
            "the exchange has several outcomes, and the reply reveals no seed."));

        // Only an exchange with one outcome is made without a roll.
        private bool NeedsNoRoll() => intent.Route == nameof(Routes.MakeExchange)
            && Reply<ExchangeResult>().Outcomes.TrueForAll(outcome => outcome == 0);

        // The route picks the rules, since a proof could name the kind that suits it.
        private void Redo(Fairness seeds)
        {
            var dice = Dice.Of(seeds.ServerSeed, seeds.ClientSeed, seeds.Nonce);
            switch (intent.Route)
            {
                case nameof(Routes.PlayUpgrade):
                    ItemRolls.Upgrade(Asked<UpgradeBet>(), Reply<UpgradeResult>(), Proof<ProofUpgrade>(), dice);
                    break;
                case nameof(Routes.Fuse):
                    ItemRolls.Fusion(Asked<FusionRequest>(), Reply<FusionResult>(), Proof<ProofFusion>(), dice);
                    break;
                case nameof(Routes.Synthesise):
                    ItemRolls.Synthesis(
                        Asked<SynthesisRequest>(), Reply<SynthesisResult>(), Proof<ProofSynthesis>(), dice);
                    break;
                case nameof(Routes.OpenLootBoxes):
                    HaulRolls.Boxes(Asked<BoxOpening>(), Reply<OpenedBoxes>(), Proof<ProofLootBox>(), dice);
                    break;
                case nameof(Routes.MakeExchange):
                    Require(IsFor(Proof<ProofExchange>().ExchangeId), "the proof is for another exchange.");
                    HaulRolls.Exchange(Asked<ExchangeRequest>(), Reply<ExchangeResult>(), Proof<ProofExchange>(), dice);
                    break;
                case nameof(Routes.ClaimHunt):
                    HaulRolls.Hunt(
                        Reply<HuntResult>(),
                        Proof<ProofHunt>(),
                        Dice.StreamOf(seeds.ServerSeed, seeds.ClientSeed, seeds.Nonce));
                    break;
                case nameof(Routes.Spin):
                    JToken manifest = proof!["manifest"]!;
                    SpinRoll.Check(Asked<SpinRequest>(), Reply<SlotRound>(), Proof<ProofSpin>(), manifest, dice);
                    break;
            }
        }

        private bool IsFor(string exchangeId) => intent.Call.Path == Routes.MakeExchange(exchangeId).Message.Path;

        private T Asked<T>() => Json.To<T>(Json.Parse(intent.Call.Body!));

        private T Reply<T>() => Json.To<T>(reply);

        private T Proof<T>() => Json.To<T>(proof!);

        /// <summary>A reply or proof that cannot even be followed is as false as one that disagrees.</summary>
        private void Judge(Action checks)
        {
            try
            {
                checks();
            }
            catch (Exception flaw) when (flaw is not OutOfMemoryException)
            {
                throw new UnfairRollException(flaw.Message, intent, reply, proof);
            }
        }
    }
}
