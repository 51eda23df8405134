using System;
using System.Text;
using Newtonsoft.Json.Linq;

namespace Forja
{
    [Flags]
    internal enum RouteTraits
    {
        None = 0,
        NeedsToken = 1,

        /// <summary>The route is public, and says more to a player who is signed in.</summary>
        TakesToken = 2,
        TakesKey = 4,
        Rolls = 8,
    }

    /// <summary>The reply of a route that answers with no body.</summary>
    public sealed class NoContent
    {
    }

    /// <summary>A request that has not been sent. <see cref="Routes"/> makes them.</summary>
    public sealed class Request<TReply>
        where TReply : class
    {
        internal Request(string route, string method, string path, RouteTraits traits, object? body = null)
        {
            Route = route;
            Traits = traits;
            Message = new HttpCall(method, path, body == null ? null : Json.Write(body))
            {
                ExpectsJson = typeof(TReply) != typeof(string)
                    && typeof(TReply) != typeof(byte[])
                    && typeof(TReply) != typeof(NoContent),
            };
        }

        /// <summary>The name of the method of <see cref="Routes"/> that made it.</summary>
        public string Route { get; }

        internal RouteTraits Traits { get; }

        internal HttpCall Message { get; }

        internal TReply Read(JToken reply) =>
            typeof(TReply) == typeof(string) ? (TReply)(object)Encoding.UTF8.GetString((byte[])reply!)
            : Message.ExpectsJson || typeof(TReply) == typeof(byte[]) ? Json.To<TReply>(reply)
            : (TReply)(object)new NoContent();
    }
}
