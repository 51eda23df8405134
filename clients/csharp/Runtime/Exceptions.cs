using System;
using Forja.Models;
using Newtonsoft.Json.Linq;

namespace Forja
{
    public abstract class ForjaException : Exception
    {
        private protected ForjaException(string message, Exception? cause = null)
            : base(message, cause)
        {
        }
    }

    /// <summary>The server said no, and nothing happened.</summary>
    public sealed class RefusedException : ForjaException
    {
        internal RefusedException(Problem problem)
            : base($"{problem.Code}: {problem.Detail}")
        {
            Problem = problem;
        }

        public Problem Problem { get; }

        /// <summary>One of <see cref="ErrorCode"/>.</summary>
        public string Code => Problem.Code;
    }

    /// <summary>The request may have happened. If it was a write with a key, its intent is kept.</summary>
    public sealed class NoAnswerException : ForjaException
    {
        internal NoAnswerException(Exception? cause)
            : base("The server gave no answer that settles the request.", cause)
        {
        }
    }

    /// <summary>The player whom the request is for is not signed in. Their intents are kept for them.</summary>
    public sealed class SignedOutException : ForjaException
    {
        internal SignedOutException()
            : base("The player is not signed in.")
        {
        }
    }

    /// <summary>Nothing was sent, because the same write, or another roll, has not been settled yet.</summary>
    public sealed class UnsettledException : ForjaException
    {
        internal UnsettledException(PendingIntent earlier)
            : base($"An earlier {earlier.Route} has to be settled first.")
        {
            Earlier = earlier;
        }

        public PendingIntent Earlier { get; }
    }

    /// <summary>A result is not what its seeds give. The intent is kept, and holds the seeds that were sent.</summary>
    public sealed class UnfairRollException : ForjaException
    {
        internal UnfairRollException(string finding, PendingIntent intent, JToken reply, JToken? proof)
            : base($"The roll does not check out: {finding}")
        {
            Intent = intent;
            Reply = reply;
            Proof = proof;
        }

        public PendingIntent Intent { get; }

        public JToken Reply { get; }

        /// <summary>Null if the reply failed before its proof was fetched.</summary>
        public JToken? Proof { get; }
    }

    public sealed class BadReceiptException : ForjaException
    {
        internal BadReceiptException(string message, EntryReceipt evidence)
            : base(message)
        {
            Evidence = evidence;
        }

        public EntryReceipt Evidence { get; }
    }
}
