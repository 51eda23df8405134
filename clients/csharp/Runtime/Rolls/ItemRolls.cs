using System;
using System.Collections.Generic;
using Forja.Models;
using static Forja.Rolls.Findings;

namespace Forja.Rolls
{
    /// <summary>Redoes the rolls that decide one item.</summary>
    internal static class ItemRolls
    {
        private const long UpgradeRange = 100_000;
        private const long FusionRange = 10_000;

        // In the order of the draw.
        private static readonly string[] EquipmentTypes =
        {
            "mainHand", "offHand", "helmet", "armor", "gloves", "boots", "necklace",
            "earrings", "ring", "bracelet", "pants", "cape", "wing",
        };

        public static void Upgrade(UpgradeBet asked, UpgradeResult reply, ProofUpgrade proof, Dice dice)
        {
            UpgradeOdds odds = proof.Odds;
            long fair = checked((UpgradeRange - odds.HouseEdge) * proof.FromItem.ValueCents) / proof.ToItem.ValueCents;
            long threshold = Math.Clamp(fair, odds.MinThreshold, odds.MaxThreshold);
            long roll = dice.Below(UpgradeRange);
            AsAsked("the stake", asked.FromItemId, proof.FromItem.Id);
            AsAsked("the quoted threshold", asked.ExpectedThreshold, threshold);
            Agree("the target", asked.ToItemId, proof.ToItem.Id);
            Agree("the threshold", threshold, reply.Threshold, proof.Threshold);
            Agree("the roll", roll, reply.Roll, proof.Roll);
            Agree("the success", roll < threshold, reply.Success, proof.Success);
            string? won = reply.ToItem?.Id;
            // A prize that stacks comes without a copy.
            Agree("the prize", reply.Success ? asked.ToItemId : null, won, reply.Item?.ItemId ?? won);
        }

        public static void Fusion(FusionRequest asked, FusionResult reply, ProofFusion proof, Dice dice)
        {
            long chance = proof.Odds.Chances[(int)(proof.QualityIndex / 10)];
            long threshold = Math.Min(chance + (proof.UsedGodStone ? proof.Odds.GodStoneBonus : 0), FusionRange);
            long roll = dice.Below(FusionRange);
            long quality = proof.QualityIndex + (roll < threshold ? 1 : 0);
            AsAsked("the quoted threshold", asked.ExpectedThreshold, threshold);
            Agree("the God Stone", asked.UseGodStone ?? false, proof.UsedGodStone);
            Agree("the threshold", threshold, reply.Threshold, proof.Threshold);
            Agree("the roll", roll, reply.Roll, proof.Roll);
            Agree("the success", roll < threshold, reply.Success, proof.Success);
            Agree("the item", reply.Item.ItemId, proof.ItemId);
            Agree("the quality", quality, reply.Item.QualityIndex, proof.ResultQualityIndex);
        }

        public static void Synthesis(SynthesisRequest asked, SynthesisResult reply, ProofSynthesis proof, Dice dice)
        {
            Forged drawn = Forge(proof.Odds, dice);
            AsAsked("the content", asked.ExpectedContentVersion, proof.ContentVersion);
            AsAsked("the quality put in", asked.AutoQuality, proof.InputQuality);
            Agree("the result", drawn, proof.Result);
            Agree("the item", drawn.ItemId, reply.Item.ItemId);
            Agree("the affixes", drawn.Affixes, reply.Item.Affixes);
            Agree("the quality", proof.Quality, reply.Item.Quality);
        }

        public static Forged Forge(ForgeOdds odds, Dice dice)
        {
            string type = EquipmentTypes[dice.Below(EquipmentTypes.Length)];
            List<SynthesisBase> bases = odds.Bases[type];
            var forged = new Forged { Type = type, ItemId = bases[dice.Pick(bases, each => each.Weight)].ItemId };
            var undrawn = new List<AffixOdds>(odds.Affixes);
            while (forged.Affixes.Count < odds.AffixCount)
            {
                AffixOdds affix = undrawn[dice.Pick(undrawn, each => each.Weight)];
                undrawn.Remove(affix);
                long value = affix.Min + dice.Below(affix.Max - affix.Min + 1);
                forged.Affixes.Add(new Affix { Id = affix.Id, Value = value });
            }
            return forged;
        }
    }
}
