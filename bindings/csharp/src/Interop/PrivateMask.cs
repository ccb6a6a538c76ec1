using System;

namespace Hitmask.Interop
{
    // The library reads a mask back, and follows its bits into the columns. Another thread could
    // change the caller's meanwhile, so the library writes this one, which Dispose copies out.
    internal readonly ref struct PrivateMask
    {
        // It is all zeros between calls, so a call that fails early hands out no earlier hits.
        [ThreadStatic]
        private static ulong[]? _room;

        internal readonly Span<ulong> Words;
        private readonly Span<ulong> _callers;

        internal PrivateMask(Span<ulong> callers, in Filter filter)
        {
            // The library would refuse this, but does not see the caller's mask.
            if (filter.Exclude.Overlaps(callers))
            {
                HitmaskException.ThrowIfFailed(Status.MaskAliasesExclude);
            }
            Words = Buffers.Reserve(ref _room, callers.Length);
            _callers = callers;
        }

        internal void Dispose()
        {
            Words.CopyTo(_callers);
            Words.Clear();
        }
    }
}
