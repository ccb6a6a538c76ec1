using System;
using System.Runtime.InteropServices;
using Hitmask.Interop;

namespace Hitmask
{
    /// <summary>Names a field of a struct: <c>(in Unit unit) =&gt; ref unit.Radius</c>.</summary>
    public delegate ref readonly T FieldSelector<TStruct, T>(in TStruct row);

    /// <summary>Makes the columns that are not a plain array or span. None is a copy.</summary>
    public static unsafe class Column
    {
        /// <summary>One value for every row, such as a shared radius. Not for x or y.</summary>
        public static Column<T> Uniform<T>(T value) where T : unmanaged =>
            new(default, 0, Layout.Uniform, value);

        /// <summary>
        /// One field of each struct: <c>Column.Of(units, (in Unit u) =&gt; ref u.Radius)</c>. The
        /// selector is called once, on a default struct, to learn where the field lies.
        /// </summary>
        /// <exception cref="ArgumentException">It returns no part of its argument.</exception>
        public static Column<T> Of<TStruct, T>(
            ReadOnlySpan<TStruct> structs, FieldSelector<TStruct, T> field)
            where TStruct : unmanaged
            where T : unmanaged
        {
            if (field is null) throw new ArgumentNullException(nameof(field));
            TStruct probe = default;
            long offset;
            fixed (T* selected = &field(in probe)) offset = (byte*)selected - (byte*)&probe;
            if (offset < 0 || offset > sizeof(TStruct) - sizeof(T))
            {
                throw new ArgumentException(
                    "the selector must return a field of its argument", nameof(field));
            }
            return AtOffset<TStruct, T>(structs, (int)offset);
        }

        /// <summary>One field of each struct of a whole array.</summary>
        /// <exception cref="ArgumentException">It is null, or the selector is bad.</exception>
        public static Column<T> Of<TStruct, T>(TStruct[] structs, FieldSelector<TStruct, T> field)
            where TStruct : unmanaged
            where T : unmanaged =>
            Of(Require.NotNull(structs, nameof(structs)), field);

        /// <summary>
        /// Interleaved values: row <c>i</c> is <c>values[first + i * step]</c>, for as many rows as
        /// fit.
        /// </summary>
        /// <exception cref="ArgumentOutOfRangeException">
        /// The first index is negative, or the step is below 1.
        /// </exception>
        public static Column<T> Strided<T>(ReadOnlySpan<T> values, int first, int step)
            where T : unmanaged
        {
            Require.NotBelow(0, first, nameof(first));
            if (step < 1 || step > int.MaxValue / sizeof(T))
            {
                throw new ArgumentOutOfRangeException(
                    nameof(step), step, "the step is below 1, or 2 GiB or more");
            }
            if (first >= values.Length) return ReadOnlySpan<T>.Empty;
            int rows = (values.Length - first - 1) / step + 1;
            return new Column<T>(values.Slice(first, rows), step * sizeof(T));
        }

        /// <summary>Interleaved values in a whole array.</summary>
        /// <exception cref="ArgumentException">It is null, or an index or step is bad.</exception>
        public static Column<T> Strided<T>(T[] values, int first, int step) where T : unmanaged =>
            Strided(Require.NotNull(values, nameof(values)), first, step);

        /// <summary>
        /// Doubles as floats. Each is <c>(float)(value - origin)</c>, so a large world keeps its
        /// precision near the origin. Give shapes relative to it too. Converted columns and walls
        /// that meet in one call must have the same origin.
        /// </summary>
        /// <param name="values">An array, a span, or any other column.</param>
        /// <param name="origin">For x, y and z. In any other column it must be zero.</param>
        public static Column<float> Converted(Column<double> values, double origin = 0) =>
            values.Layout == Layout.Uniform
                ? UniformLess(values.Value, origin)
                : values.As<float>(Layout.Doubles, origin);

        /// <summary>Likewise for integers. The difference does not overflow.</summary>
        public static Column<float> Converted(Column<int> values, int origin = 0) =>
            values.Layout == Layout.Uniform
                ? UniformLess(values.Value, origin)
                : values.As<float>(Layout.Integers, origin);

        // The T that lies `offset` bytes into each struct, which must hold all of it.
        internal static Column<T> AtOffset<TStruct, T>(ReadOnlySpan<TStruct> structs, int offset)
            where TStruct : unmanaged
            where T : unmanaged
        {
            if (structs.IsEmpty) return ReadOnlySpan<T>.Empty;
            ReadOnlySpan<byte> bytes = MemoryMarshal.AsBytes(structs.Slice(0, 1)).Slice(offset);
            ref T first = ref MemoryMarshal.GetReference(MemoryMarshal.Cast<byte, T>(bytes));
            return new Column<T>(
                MemoryMarshal.CreateReadOnlySpan(ref first, structs.Length), sizeof(TStruct));
        }

        private static Column<float> UniformLess(double value, double origin) =>
            new(default, 0, Layout.Uniform | Layout.Relative, (float)(value - origin), origin);
    }
}
