namespace Forja
{
    /// <summary>What goes on the wire, apart from the token and the key.</summary>
    internal sealed class HttpCall
    {
        public HttpCall(string method, string path, string? body)
        {
            Method = method;
            Path = path;
            Body = body;
        }

        public string Method { get; }

        public string Path { get; }

        public string? Body { get; }

        public bool ExpectsJson { get; set; } = true;
    }
}
