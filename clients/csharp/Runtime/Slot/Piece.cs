namespace Forja.Slot
{
    public enum PieceMotion
    {
        /// <summary>The piece is in the pool, and is not drawn.</summary>
        Hidden,
        Still,
        Falling,
        Bursting,
        Glowing,
    }

    /// <summary>A pooled symbol. Give each piece one sprite for good, and draw it as the piece says.</summary>
    public sealed class Piece
    {
        internal Piece()
        {
        }

        /// <summary>One of <see cref="Models.SlotSymbol"/>.</summary>
        public string Symbol { get; internal set; } = "";

        public PieceMotion Motion { get; internal set; }

        /// <summary>0 is the leftmost column.</summary>
        public int Column { get; internal set; }

        /// <summary>Where the piece is when the step ends. Rows 0 to 4, from the top, are in the frame.</summary>
        public int Row { get; internal set; }

        /// <summary>Where the piece was when the step began.</summary>
        public int FromRow { get; internal set; }

        /// <summary>The row at a step's progress, from 0 to 1. A fall gathers speed.</summary>
        public float RowAt(float progress) => FromRow + ((Row - FromRow) * progress * progress);
    }
}
