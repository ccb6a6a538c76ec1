using System;

namespace Hitmask.Interop
{
    internal static class Buffers
    {
        private const int LongestArray = 0x7FFF_FFC7;

        // It grows by half more, so that a count that creeps up seldom makes garbage.
        internal static Span<T> Reserve<T>(ref T[]? items, long count)
        {
            if (count > LongestArray) throw new HitmaskException(Status.TooManyHits);
            if (items is null || count > items.Length)
            {
                Array.Resize(ref items, (int)Math.Min(count * 3 / 2, LongestArray));
            }
            return items.AsSpan(0, (int)count);
        }
    }

    // Results in managed memory. A span of native ones would dangle after the next call or a
    // Dispose.
    internal sealed class Copy<T> where T : unmanaged
    {
        private T[]? _items;

        internal int Count { get; private set; }

        internal ReadOnlySpan<T> Items => new(_items, 0, Count);

        internal Span<T> Resize(long count)
        {
            Span<T> room = Buffers.Reserve(ref _items, count);
            Count = room.Length;
            return room;
        }

        internal unsafe void Assign(T* first, long count) =>
            new ReadOnlySpan<T>(first, (int)count).CopyTo(Resize(count));
    }
}
