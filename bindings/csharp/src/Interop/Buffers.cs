using System;

namespace Hitmask.Interop
{
    internal static class Buffers
    {
        private const int LongestArray = 0x7FFF_FFC7;

        // It grows by half more, so that a count that creeps up seldom makes garbage.
        internal static void Reserve<T>(ref T[] items, int count)
        {
            if (count <= items.Length) return;
            Array.Resize(ref items, (int)Math.Max(count, Math.Min(count * 3L / 2, LongestArray)));
        }
    }
}
