using System;
using System.Runtime.InteropServices;

namespace Hitmask.Interop
{
    internal static unsafe class Pin
    {
        // For `fixed`. A ReadOnlySpan's own way has a branch, and fails to link on Mono 6.8.
        internal static ref T Start<T>(ReadOnlySpan<T> span) =>
            ref MemoryMarshal.GetReference(span);

        // A reference of no type, which the collector keeps up to date until it is pinned again.
        internal static ReadOnlySpan<byte> Later<T>(in T value) where T : unmanaged
        {
            fixed (T* first = &value) return MemoryMarshal.CreateReadOnlySpan(ref *(byte*)first, 0);
        }
    }
}
