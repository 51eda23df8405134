namespace Forja.Slot
{
    /// <summary>A spin is the only reply that gives money in decimal reais.</summary>
    public static class Reais
    {
        public static long ToCents(decimal reais) => (long)decimal.Round(reais * 100);
    }
}
