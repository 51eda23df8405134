using System;
using System.Net.Http;
using Forja.Log;

namespace Forja
{
    public sealed class ForjaOptions
    {
        /// <summary>How often a request that is safe to repeat is sent before the client gives up.</summary>
        public int Tries { get; set; } = 5;

        /// <summary>The wait before the second try. Each later wait is twice as long, and all vary at random.</summary>
        public TimeSpan FirstWait { get; set; } = TimeSpan.FromMilliseconds(500);

        /// <summary>The limit for one try. It is a little longer than the 30 seconds of AWS's gateway.</summary>
        public TimeSpan Timeout { get; set; } = TimeSpan.FromSeconds(35);

        /// <summary>The log's key, if it ships with the game. Otherwise the first that is seen is kept.</summary>
        public LogKey? LogKey { get; set; }

        /// <summary>Lets tokens travel without TLS to an address other than this device's own.</summary>
        public bool AllowPlainHttp { get; set; }

        /// <summary>Replaces the platform's HTTP stack. The client disposes of it.</summary>
        public HttpMessageHandler? Handler { get; set; }
    }
}
