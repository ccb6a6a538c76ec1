using System;
using System.Runtime.CompilerServices;
using Hitmask.Unmanaged;

namespace Hitmask.Interop
{
    internal enum Call
    {
        Overlap, Collect, Nearest, Sweep, CollectAll, SweepAll, CollectPairs,
        PushApart, FindInvalid, Rebuild, AddTable,
    }

    // A call that reads entities or an index, with its other arguments. A table stays pinned only
    // within a method of its own, so the call travels there.
    internal unsafe ref struct Query
    {
        private readonly Call _call;
        private readonly ReadOnlySpan<byte> _shape, _output;
        private readonly int _capacity;
        private readonly IntPtr _handle;
        private readonly EntityTables? _tables;
        private readonly Line _line; // Its radius is also the margin of pairs.
        private void* _table;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal Query(Call call, IntPtr handle = default, Line line = default,
            EntityTables? tables = null, ReadOnlySpan<byte> shape = default,
            ReadOnlySpan<byte> output = default, int capacity = 0)
        {
            _shape = shape;
            _output = output;
            _table = null;
            (_call, _handle, _line, _tables, _capacity) = (call, handle, line, tables, capacity);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal static Query Into<T>(Call call, Span<T> output, ReadOnlySpan<byte> shape = default,
            Line line = default, IntPtr handle = default) where T : unmanaged =>
            new(call, handle, line, null, shape, Pin.Later(Pin.Start<T>(output)), output.Length);

        // With its casts or shots, which are pinned.
        internal readonly Query With(void* table)
        {
            Query copy = this;
            copy._table = table;
            return copy;
        }

        internal readonly RawResult Run(RawEntities* entities, IntPtr index, in Filter filter)
        {
            using Handle.Lease walls =
                filter.Sight.Walls is Walls seen ? seen.Handle.Read() : default;
            fixed (void* shape = &Pin.Start(_shape), output = &Pin.Start(_output))
            fixed (ulong* exclude = &Pin.Start(filter.Exclude))
            {
                filter.Write(out RawFilter only, exclude, new RawWalls(walls.Address));
                var area = (Shape*)shape;
                RawResult result = default;
                Status status = _call switch
                {
                    Call.Overlap => Native.FlatOverlap(
                        area, entities, index, (ulong*)output, _capacity, &only, &result),
                    Call.Collect => Native.FlatCollect(
                        area, entities, index, (int*)output, _capacity, &only, &result),
                    Call.Nearest => Native.FlatNearest(area, entities, index,
                        _line.From.X, _line.From.Y, (int*)output, _capacity, &only, &result),
                    Call.Sweep =>
                        _line.Sweep(entities, index, (Impact*)output, _capacity, &only, &result),
                    Call.CollectAll => Native.FlatCollectAll(
                        (RawCasts*)_table, entities, index, _handle, &only, &result),
                    Call.SweepAll => Native.FlatSweepAll(
                        (RawShots*)_table, entities, index, _handle, &only, &result),
                    Call.CollectPairs => Native.FlatCollectPairs(
                        entities, index, _handle, _line.Radius, &only, &result),
                    Call.PushApart => Native.PushApart(entities, _handle, (Vec2*)output, _capacity),
                    Call.FindInvalid => Native.FindInvalid(entities, (int*)output),
                    Call.Rebuild => Native.IndexRebuild(_handle, entities),
                    _ => _tables!.Append(entities),
                };
                return status == result.Status ? result : new RawResult(status, 0, 0);
            }
        }
    }
}
