#nullable enable
using System;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using Forja.Models;
using Forja.Unity;
using UnityEngine;

namespace Forja.Samples
{
    /// <summary>Wire a button to <see cref="Press"/>. The guest needs a birth date and credits to be let in.</summary>
    public sealed class SpinButton : MonoBehaviour
    {
        [SerializeField] private string address = "http://127.0.0.1:8080";
        [SerializeField] private long betCents = 20;
        [SerializeField] private SlotMachine machine = null!;

        private ForjaClient forja = null!;
        private bool isWaiting;

        public async void Press()
        {
            if (isWaiting || machine.Presenter.IsPlaying)
            {
                machine.Presenter.Skip();
                return;
            }
            isWaiting = true;
            try
            {
                machine.Presenter.Play(await NextRound());
            }
            catch (ForjaException failure)
            {
                Debug.LogWarning(failure.Message);
            }
            finally
            {
                isWaiting = false;
            }
        }

        private async Task<SlotRound> NextRound()
        {
            if (forja.PlayerId == null)
            {
                await forja.SignInAsGuest();
            }
            // A spin that got no answer, even in an earlier run of the game, comes before any new bet.
            return forja.Intents.Pending().FirstOrDefault(intent => intent.Route == nameof(Routes.Spin)) is { } spin
                ? await forja.Intents.Resume<SlotRound>(spin)
                : await forja.Send(Routes.Spin(new SpinRequest { BetCents = betCents }));
        }

        private void Awake() => forja = new ForjaClient(
            new Uri(address), new FileStorage(Path.Combine(Application.persistentDataPath, "forja")));

        private void OnDestroy() => forja.Dispose();
    }
}
