using System;
using Forja.Slot;
using UnityEngine;

namespace Forja.Unity
{
    /// <summary>Draws a <see cref="SlotPresenter"/> with one sprite for each piece, centred on this object.</summary>
    public sealed class SlotMachine : MonoBehaviour
    {
        [Tooltip("Copied 30 times. Put a sprite mask over the frame to hide the pieces above and below it.")]
        [SerializeField] private SpriteRenderer piecePrefab = null!;

        [Tooltip("One for each symbol, named like it: Princesa, Flor, Cristal, Moeda, Gata, X, Mult2x and so on.")]
        [SerializeField] private Sprite[] sprites = Array.Empty<Sprite>();

        [SerializeField] private Vector2 cellSize = new(1, 1);

        private SpriteRenderer[] renderers = Array.Empty<SpriteRenderer>();
        private string[] spriteNames = Array.Empty<string>();

        /// <summary>Play rounds on it, and follow its events for the counters, sounds and particles.</summary>
        public SlotPresenter Presenter { get; } = new();

        private void Awake()
        {
            // Unity makes a new string each time that a name is read.
            spriteNames = Array.ConvertAll(sprites, sprite => sprite.name);
            renderers = new SpriteRenderer[Presenter.Pieces.Count];
            for (int index = 0; index < renderers.Length; index++)
            {
                renderers[index] = Instantiate(piecePrefab, transform);
                renderers[index].enabled = false;
            }
        }

        private void Update()
        {
            Presenter.Advance(new TimeSpan((long)(Time.deltaTime * TimeSpan.TicksPerSecond)));
            for (int index = 0; index < renderers.Length; index++)
            {
                Draw(Presenter.Pieces[index], renderers[index], Presenter.Progress);
            }
        }

        private void Draw(Piece piece, SpriteRenderer view, float progress)
        {
            int sprite = Array.IndexOf(spriteNames, piece.Symbol);
            view.enabled = piece.Motion != PieceMotion.Hidden && sprite >= 0;
            if (!view.enabled)
            {
                return;
            }
            float swell = (float)Math.Sin(progress * Math.PI) / 4;
            float scale = piece.Motion switch
            {
                PieceMotion.Bursting => (1 + swell) * (1 - (progress * progress * progress)),
                PieceMotion.Glowing => 1 + swell,
                _ => 1,
            };
            view.sprite = sprites[sprite];
            view.transform.localScale = new Vector3(scale, scale, 1);
            view.transform.localPosition = new Vector3(
                (piece.Column - ((SlotPresenter.Columns - 1) / 2f)) * cellSize.x,
                (((SlotPresenter.Rows - 1) / 2f) - piece.RowAt(progress)) * cellSize.y,
                0);
        }
    }
}
