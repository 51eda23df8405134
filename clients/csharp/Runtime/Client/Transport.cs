using System;
using System.IO;
using System.Net;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Security.Cryptography;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Forja.Models;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Forja
{
    /// <summary>Sends requests, and tells a refusal from the lack of an answer.</summary>
    internal sealed class Transport : IDisposable
    {
        private static readonly TimeSpan LongestWait = TimeSpan.FromSeconds(15);

        private readonly HttpClient http;
        private readonly string root;
        private readonly int tries;
        private readonly TimeSpan firstWait;

        public Transport(Uri address, ForjaOptions options)
        {
            if (address.Scheme != Uri.UriSchemeHttps && !address.IsLoopback && !options.AllowPlainHttp)
            {
                throw new ArgumentException("Tokens would travel in the clear. Use HTTPS.", nameof(address));
            }
            root = address.GetLeftPart(UriPartial.Path).TrimEnd('/');
            (tries, firstWait) = (options.Tries, options.FirstWait);
            // A redirect would carry a password or a refresh token to wherever it points.
            http = new HttpClient(options.Handler ?? new HttpClientHandler { AllowAutoRedirect = false })
            {
                Timeout = options.Timeout,
            };
        }

        public void Dispose() => http.Dispose();

        /// <summary>Tries until there is an answer or a refusal, with growing waits between.</summary>
        public async Task<T> Repeat<T>(Func<Task<T>> attempt, CancellationToken cancel)
        {
            TimeSpan wait = firstWait;
            for (int tried = 1; ; tried++)
            {
                try
                {
                    return await attempt();
                }
                catch (NoAnswerException) when (tried < tries)
                {
                    await Task.Delay(wait * (RandomNumberGenerator.GetInt32(75, 126) / 100.0), cancel);
                    wait = wait * 2 < LongestWait ? wait * 2 : LongestWait;
                }
            }
        }

        /// <returns>The reply's JSON or, where none is expected, its bytes.</returns>
        public async Task<JToken> Once(HttpCall call, string? token, string? key, CancellationToken cancel)
        {
            using var request = new HttpRequestMessage(new HttpMethod(call.Method), root + call.Path);
            request.Headers.Authorization = token == null ? null : new AuthenticationHeaderValue("Bearer", token);
            request.Content =
                call.Body == null ? null : new StringContent(call.Body, Encoding.UTF8, "application/json");
            if (key != null)
            {
                request.Headers.Add("Idempotency-Key", key);
            }
            try
            {
                using HttpResponseMessage response = await http.SendAsync(request, cancel);
                byte[] body = await response.Content.ReadAsByteArrayAsync();
                if (response.IsSuccessStatusCode)
                {
                    return call.ExpectsJson ? Json.Parse(Encoding.UTF8.GetString(body)) : new JValue(body);
                }
                // The gateway's own errors are no Problem, so they fail here and settle nothing.
                var refusal = new RefusedException(Json.To<Problem>(Json.Parse(Encoding.UTF8.GetString(body))));
                bool isFinal = response.StatusCode < HttpStatusCode.InternalServerError
                    || refusal.Code is ErrorCode.Maintenance or ErrorCode.NotSetUp;
                throw isFinal ? refusal : new NoAnswerException(refusal);
            }
            catch (Exception error) when (!cancel.IsCancellationRequested && error
                is HttpRequestException or WebException or IOException or OperationCanceledException or JsonException)
            {
                throw new NoAnswerException(error);
            }
        }
    }
}
