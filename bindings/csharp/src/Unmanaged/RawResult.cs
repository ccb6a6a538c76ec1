#pragma warning disable CS0649 // The native library assigns these fields.

namespace Hitmask.Unmanaged
{
    /// <summary>The outcome of a query. If it failed, both counts are zero.</summary>
    public readonly struct RawResult
    {
        private readonly Status _status;
        private readonly nuint _count, _total;

        /// <summary><see cref="Status.Ok"/>, or the cause of the failure.</summary>
        public Status Status => _status;

        /// <summary>The hits written: always safe to loop over.</summary>
        public int Count => (int)_count;

        /// <summary>The hits there were.</summary>
        public int Total => (int)_total;
    }
}
