using System.Collections.Generic;
using Forja.Models;

namespace Forja.Slot
{
    /// <summary>The grid and its pool of pieces. Nothing here allocates after the constructor.</summary>
    internal sealed class Board
    {
        public const int Columns = 6;
        public const int Rows = 5;

        private readonly Piece[] pieces = new Piece[Columns * Rows];
        private readonly Stack<Piece> pool = new(Columns * Rows);

        // Indexed like the payload's `pos`: column by column, from the top.
        private readonly Piece?[] cells = new Piece?[Columns * Rows];

        public Board()
        {
            for (int index = 0; index < pieces.Length; index++)
            {
                pool.Push(pieces[index] = new Piece());
            }
        }

        public IReadOnlyList<Piece> Pieces => pieces;

        public bool IsEmpty => pool.Count == pieces.Length;

        /// <summary>Ends a step: what burst or fell out goes back to the pool, and the rest stands still.</summary>
        public void Settle()
        {
            for (int pos = 0; pos < cells.Length; pos++)
            {
                if (cells[pos] is not Piece piece)
                {
                    continue;
                }
                bool isGone = piece.Motion == PieceMotion.Bursting || piece.Row >= Rows;
                piece.Motion = isGone ? PieceMotion.Hidden : PieceMotion.Still;
                piece.FromRow = piece.Row;
                if (isGone)
                {
                    pool.Push(piece);
                    cells[pos] = null;
                }
            }
        }

        public void FallOut()
        {
            foreach (Piece? piece in cells)
            {
                if (piece != null)
                {
                    piece.Row += Rows;
                    piece.Motion = PieceMotion.Falling;
                }
            }
        }

        /// <summary>Lets each column close its holes, and tops it up to look like the grid.</summary>
        public void Fill(TumbleStep next)
        {
            for (int column = 0; column < Columns; column++)
            {
                int holes = Compact(column);
                for (int row = 0; row < holes; row++)
                {
                    Piece piece = pool.Pop();
                    piece.Symbol = next.Grid[row][column];
                    piece.Column = column;
                    piece.FromRow = row - holes;
                    Place(piece, row);
                }
            }
        }

        public void Mark(string symbol, PieceMotion motion)
        {
            foreach (Piece? piece in cells)
            {
                if (piece?.Symbol == symbol)
                {
                    piece.Motion = motion;
                }
            }
        }

        public void Burst(long pos)
        {
            if (cells[pos] is Piece piece)
            {
                piece.Motion = PieceMotion.Bursting;
            }
        }

        /// <returns>How many cells at the column's top are now empty.</returns>
        private int Compact(int column)
        {
            int holes = 0;
            for (int row = Rows - 1; row >= 0; row--)
            {
                if (cells[(column * Rows) + row] is not Piece piece)
                {
                    holes++;
                }
                else if (holes > 0)
                {
                    Place(piece, row + holes);
                }
            }
            return holes;
        }

        private void Place(Piece piece, int row)
        {
            piece.Row = row;
            piece.Motion = PieceMotion.Falling;
            cells[(piece.Column * Rows) + row] = piece;
        }
    }
}
