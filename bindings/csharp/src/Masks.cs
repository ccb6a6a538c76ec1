using System;
using Hitmask.Interop;

namespace Hitmask
{
    /// <summary>Hit masks: row <c>i</c> is bit <c>i % 64</c> of word <c>i / 64</c>.</summary>
    public static unsafe class Masks
    {
        /// <summary>The words that a mask of so many rows needs.</summary>
        public static int Words(int rows)
        {
            Require.NotBelow(0, rows, nameof(rows));
            return (int)((rows + 63L) / 64);
        }

        /// <summary><c>foreach (int row in Masks.Hits(mask))</c> visits the set rows.</summary>
        public static HitEnumerator Hits(ReadOnlySpan<ulong> mask) => new(mask);

        /// <summary>The number of set rows.</summary>
        public static int Count(ReadOnlySpan<ulong> mask)
        {
            fixed (ulong* words = &Pin.Start(mask))
            {
                return checked((int)Native.MaskCount(words, mask.Length));
            }
        }

        /// <summary>Whether a row is set. A row past the end is not.</summary>
        public static bool Test(ReadOnlySpan<ulong> mask, int row)
        {
            Require.NotBelow(0, row, nameof(row));
            return row / 64 < mask.Length && (mask[row / 64] & Bit(row)) != 0;
        }

        /// <summary>Sets or clears a row.</summary>
        /// <exception cref="HitmaskException">The row lies past the end.</exception>
        public static void Set(Span<ulong> mask, int row, bool value = true)
        {
            Require.NotBelow(0, row, nameof(row));
            if (row / 64 >= mask.Length) throw new HitmaskException(Status.RowOutOfRange);
            ref ulong word = ref mask[row / 64];
            word = value ? word | Bit(row) : word & ~Bit(row);
        }

        /// <summary>Adds the rows of another mask.</summary>
        /// <exception cref="HitmaskException">One lies past the end; nothing is added.</exception>
        public static void Union(Span<ulong> mask, ReadOnlySpan<ulong> other)
        {
            fixed (ulong* into = mask, from = &Pin.Start(other))
            {
                HitmaskException.ThrowIfFailed(
                    Native.MaskUnion(into, mask.Length, from, other.Length));
            }
        }

        /// <summary>Keeps only the rows of another mask, which is zero-extended if short.</summary>
        public static void Intersection(Span<ulong> mask, ReadOnlySpan<ulong> other)
        {
            fixed (ulong* into = mask, from = &Pin.Start(other))
            {
                HitmaskException.ThrowIfFailed(
                    Native.MaskIntersection(into, mask.Length, from, other.Length));
            }
        }

        /// <summary>Takes out the rows of another mask, which is zero-extended if short.</summary>
        public static void Difference(Span<ulong> mask, ReadOnlySpan<ulong> other)
        {
            fixed (ulong* into = mask, from = &Pin.Start(other))
            {
                HitmaskException.ThrowIfFailed(
                    Native.MaskDifference(into, mask.Length, from, other.Length));
            }
        }

        private static ulong Bit(int row) => 1UL << (row % 64);
    }
}
