using System.Collections.Generic;
using System.IO;
using System.Linq;
using Forja.Models;
using static Forja.Rolls.Findings;

namespace Forja.Rolls
{
    /// <summary>Redoes the rolls whose proof lists draws, where the reply gives only their totals.</summary>
    internal static class HaulRolls
    {
        private const int MostDropsFromTable = 10_000;

        public static void Hunt(HuntResult reply, ProofHunt proof, Dice stream)
        {
            var haul = new List<(string, long)>();
            foreach (TableProof table in proof.Drops)
            {
                Require(table.Count <= MostDropsFromTable, "a table has more drops than a claim rolls.");
                var drops = Enumerable.Range(0, (int)table.Count)
                    .Select(_ => (table.Odds[stream.Pick(table.Odds, drop => drop.Weight)].ItemId, 1L))
                    .ToList();
                Agree($"what fell from {table.Table}", Tally(drops), table.Items);
                haul.AddRange(drops);
            }
            Agree("the haul", Tally(haul), Tally(Counted(reply.Drops)));
        }

        public static void Exchange(ExchangeRequest asked, ExchangeResult reply, ProofExchange proof, Dice dice)
        {
            var outcomes = Enumerable.Range(0, (int)(asked.Times ?? 1))
                .Select(_ => dice.Pick(proof.Odds, outcome => outcome.Weight))
                .ToList();
            List<Bundle> given = outcomes.ConvertAll(outcome => proof.Odds[outcome].Give);
            AsAsked("the content", asked.ExpectedContentVersion, proof.ContentVersion);
            Agree("the outcomes", outcomes, reply.Outcomes, proof.Outcomes);
            Agree(
                "the currencies",
                Tally(given.SelectMany(bundle => Counted(bundle.Currencies ?? new()))),
                Tally(Counted(reply.Currencies)));
            Agree(
                "the items",
                Tally(given.SelectMany(bundle => bundle.Items ?? new())
                    .Select(item => (item.ItemId, item.Quantity ?? 1))),
                Tally(reply.Items.Select(copy => (copy.ItemId, 1L)).Concat(Counted(reply.Stacks))));
        }

        public static void Boxes(BoxOpening asked, OpenedBoxes reply, ProofLootBox proof, Dice dice)
        {
            AsAsked("the content", asked.ExpectedContentVersion, proof.ContentVersion);
            Agree("the box", asked.ItemId, proof.BoxId);
            Agree("the number of boxes", asked.Count ?? 1, proof.Loot.Count);
            var haul = new List<(string, long)>();
            var copies = new List<Copy>(reply.Items);
            foreach (Loot stated in proof.Loot)
            {
                int drawn = dice.Pick(proof.Odds.Rewards, each => each.Weight);
                Reward reward = proof.Odds.Rewards[drawn].Reward;
                Agree("the reward", drawn, stated.Reward);
                if (reward is not RewardEquipment { Equipment: string quality })
                {
                    haul.Add(Counted(reward));
                    continue;
                }
                Forged forged = ItemRolls.Forge(proof.Odds.Forging[quality], dice);
                Agree("the equipment", forged, stated.Forged);
                Copy? received = copies.Find(copy => copy.ItemId == forged.ItemId
                    && copy.Quality == quality
                    && Json.Write(copy.Affixes) == Json.Write(forged.Affixes));
                Require(copies.Remove(received!), $"the {forged.ItemId} that was drawn is not in the reply.");
            }
            IEnumerable<(string, long)> announced = copies.Select(copy => (copy.ItemId, 1L))
                .Concat(Counted(reply.Stacks))
                .Concat(Counted(reply.Currencies));
            Agree("the gold", reply.Gold, reply.Currencies.GetValueOrDefault("gold"));
            Agree("the diamonds", reply.Diamonds, reply.Currencies.GetValueOrDefault("diamonds"));
            Agree("the haul", Tally(haul), Tally(announced));
        }

        private static (string, long) Counted(Reward reward) => reward switch
        {
            RewardItem item => (item.Item, 1),
            RewardStack { Stack: var stack } => (stack.ItemId, stack.Quantity),
            RewardGold gold => ("gold", gold.Gold),
            RewardDiamonds diamonds => ("diamonds", diamonds.Diamonds),
            RewardCurrency { Currency: var currency } => (currency.Id, currency.Amount),
            _ => throw new InvalidDataException("this version of the client does not know the reward."),
        };

        private static IEnumerable<(string, long)> Counted(List<Stack> stacks) =>
            stacks.Select(stack => (stack.ItemId, stack.Quantity));

        private static IEnumerable<(string, long)> Counted(Dictionary<string, long> amounts) =>
            amounts.Select(amount => (amount.Key, amount.Value));
    }
}
