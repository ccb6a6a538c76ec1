using System;

namespace Hitmask
{
    // What the C API cannot see: a sign, or a null array that has become an empty span.
    internal static class Require
    {
        internal static void NotBelow(int least, int value, string name)
        {
            if (value < least) ThrowBelow(least, value, name);
        }

        internal static int? RowOrNone(int? row, string name)
        {
            NotBelow(-1, row.GetValueOrDefault(), name);
            return row;
        }

        internal static ReadOnlySpan<T> NotNull<T>(T[] array, string name) =>
            array ?? throw new ArgumentNullException(name, "the array is null");

        internal static T Given<T>(T value, string name) where T : class =>
            value ?? throw new ArgumentNullException(name);

        private static void ThrowBelow(int least, int value, string name) =>
            throw new ArgumentOutOfRangeException(name, value, $"it may not be below {least}");
    }
}
