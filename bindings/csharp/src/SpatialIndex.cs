using System;
using Hitmask.Interop;
using Hitmask.Unmanaged;

namespace Hitmask
{
    /// <summary>
    /// An index over a snapshot of entities, made to be rebuilt every tick. It gives the same hits
    /// as <see cref="Entities"/>, and its results and filters speak of the caller's rows.
    /// </summary>
    public sealed unsafe class SpatialIndex : NativeObject
    {
        /// <summary>An index that is yet to be rebuilt.</summary>
        public SpatialIndex() : base(Native.IndexCreate(), Native.IndexDestroy) { }

        /// <summary>The rows of the snapshot, bad ones included; zero if there is none.</summary>
        public int Count => (int)Handle.Get(index => Native.IndexSize(index));

        /// <summary>The native memory held, in bytes.</summary>
        public long MemoryBytes => Handle.Get(index => Native.IndexMemoryBytes(index));

        /// <summary>
        /// Copies and sorts the columns, reusing its memory. Before the first rebuild and after a
        /// failed one, queries throw with <see cref="Status.IndexNotBuilt"/>.
        /// </summary>
        public void Rebuild(in Entities entities)
        {
            using Handle.Lease index = Handle.Write();
            Check(entities.Run(new Query(Call.Rebuild, index.Address), default).Status);
        }

        /// <summary>
        /// Rebuilds from several tables, such as an ECS's, as if they had been joined: rows are
        /// numbered on from one to the next. A missing radius, height or travel is zero; z and
        /// layers count only if every table with rows has them. Converted columns must have the
        /// same origin on each axis.
        /// </summary>
        public void RebuildTables(EntityTables tables)
        {
            using Handle.Lease index = Handle.Write();
            // This fails, so that no old snapshot is left if the next line throws.
            _ = Native.IndexRebuild(index.Address, null);
            Check(Require.Given(tables, nameof(tables)).CopyInto(index.Address));
        }

        /// <summary>Where a row of the snapshot came from: which table, and its row.</summary>
        public (int Table, int Row) TableRow(int row)
        {
            using Handle.Lease index = Handle.Read();
            int table, rowInTable;
            Check(Native.IndexTableRow(index.Address, row, &table, &rowInTable));
            return (table, rowInTable);
        }

        /// <inheritdoc cref="Entities.Overlap"/>
        public int Overlap(in Shape shape, Span<ulong> mask, in Filter filter = default)
        {
            using var own = new PrivateMask(mask, filter);
            return Ask(Query.Into(Call.Overlap, own.Words, Pin.Later(shape)), filter).Count;
        }

        /// <inheritdoc cref="Entities.Collect"/>
        public Result Collect(in Shape shape, Span<int> rows, in Filter filter = default) =>
            TryCollect(shape, rows, out Result result, filter) ? result : result.ThrowTruncated();

        /// <inheritdoc cref="Entities.TryCollect"/>
        public bool TryCollect(
            in Shape shape, Span<int> rows, out Result result, in Filter filter = default) =>
            !(result = Ask(Query.Into(Call.Collect, rows, Pin.Later(shape)), filter)).IsTruncated;

        /// <inheritdoc cref="Entities.Nearest(in Shape, Vec2, Span{int}, in Filter)"/>
        public Result Nearest(
            in Shape shape, Vec2 from, Span<int> rows, in Filter filter = default) =>
            Ask(Query.Into(Call.Nearest, rows, Pin.Later(shape), new Line(from)), filter);

        /// <inheritdoc cref="Entities.Nearest(Vec2, Span{int}, in Filter)"/>
        public Result Nearest(Vec2 from, Span<int> rows, in Filter filter = default) =>
            Ask(Query.Into(Call.Nearest, rows, line: new Line(from)), filter);

        /// <inheritdoc cref="Entities.Sweep"/>
        public Result Sweep(Vec2Or3 from, Vec2Or3 to, float radius, Span<Impact> impacts,
            in Filter filter = default) =>
            Ask(Query.Into(Call.Sweep, impacts, line: new Line(from, to, radius)), filter);

        /// <inheritdoc cref="Entities.CollectAll"/>
        public int CollectAll(in Casts casts, HitLists lists, in Filter filter = default) =>
            Require.Given(lists, nameof(lists)).Fill(casts, default, this, filter);

        /// <inheritdoc cref="Entities.SweepAll"/>
        public int SweepAll(in Shots shots, ImpactLists lists, in Filter filter = default) =>
            Require.Given(lists, nameof(lists)).Fill(shots, default, this, filter);

        /// <inheritdoc cref="Entities.CollectPairs"/>
        public int CollectPairs(PairList pairs, float margin = 0, in Filter filter = default) =>
            Require.Given(pairs, nameof(pairs)).Fill(margin, default, this, filter);

        /// <summary>
        /// Writes the numbers of casts that stand at x and y, in an order that makes querying them
        /// one by one faster once the index has outgrown the cache.
        /// </summary>
        public void CastOrder(Column<float> x, Column<float> y, Span<int> order)
        {
            using Handle.Lease index = Handle.Read();
            fixed (void* xs = x, ys = y, output = order)
            {
                var casts = new RawCasts(null, 0, default, default);
                x.Write(out casts.X, xs);
                y.Write(out casts.Y, ys);
                (casts.OriginX, casts.OriginY) = (x.Origin, y.Origin);
                Check(Native.CastOrder(index.Address, &casts, (int*)output, order.Length));
            }
        }

        internal RawResult Run(in Query query, in Filter filter)
        {
            using Handle.Lease index = Handle.Read();
            return query.Run(null, index.Address, filter);
        }

        private Result Ask(in Query query, in Filter filter) => new(Run(query, filter));
    }
}
