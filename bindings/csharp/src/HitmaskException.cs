using System;
using System.Diagnostics.CodeAnalysis;

namespace Hitmask
{
    /// <summary>
    /// The library refused a call. The message starts with <see cref="Library.Describe"/>.
    /// </summary>
    public sealed class HitmaskException : Exception
    {
        /// <summary>An exception that describes <paramref name="status"/>.</summary>
        public HitmaskException(Status status) : base(Library.Describe(status)) => Status = status;

        internal HitmaskException(Status status, string detail)
            : base($"{Library.Describe(status)}: {detail}") => Status = status;

        /// <summary>The cause.</summary>
        public Status Status { get; }

        internal static void ThrowIfFailed(Status status)
        {
            if (status != Status.Ok) Throw(status);
        }

        // Apart, so that its callers stay small enough to inline.
        [DoesNotReturn]
        private static void Throw(Status status) => throw new HitmaskException(status);
    }
}
