using System;
using Hitmask.Interop;

namespace Hitmask
{
    /// <summary>
    /// A view of the game's own table of entities, which a query pins and never copies. An entity
    /// is hit when its disc and the shape share a point.
    /// </summary>
    /// <remarks>
    /// A row is never hit if its position is not finite, or its radius is NaN, negative or above
    /// 1e9. A query throws <see cref="HitmaskException"/> if the columns differ in length or its
    /// filter needs a missing one. Any number of threads may query, each into its own buffer.
    /// </remarks>
    public readonly unsafe ref partial struct Entities
    {
        /// <summary>The number of rows, bad ones included.</summary>
        public int Count => _x.Rows.Length;

        /// <summary>
        /// The entities of a 2D or Z-up game. A position is a vector: 2 to 4 floats, which start
        /// with x, y and z in any letter case. X and y are the ground, and z is the z column.
        /// </summary>
        /// <remarks>For any other struct, name the fields with <c>Column.Of</c>.</remarks>
        /// <exception cref="ArgumentException">The type is no such struct.</exception>
        public static Entities FromXY<TVector>(ReadOnlySpan<TVector> positions,
            Column<float> radius = default, Column<float> height = default,
            IntegerColumn layers = default)
            where TVector : unmanaged
        {
            VectorType<TVector>.Require(2, nameof(positions));
            Column<float> z = VectorType<TVector>.Axes > 2 ? Axis(positions, 2) : default;
            return new Entities(Axis(positions, 0), Axis(positions, 1), radius, z, height, layers);
        }

        /// <summary>The entities of a 2D or Z-up game, from a whole array.</summary>
        /// <exception cref="ArgumentException">It is null, or not of vectors.</exception>
        public static Entities FromXY<TVector>(TVector[] positions, Column<float> radius = default,
            Column<float> height = default, IntegerColumn layers = default)
            where TVector : unmanaged =>
            FromXY(Require.NotNull(positions, nameof(positions)), radius, height, layers);

        /// <summary>
        /// The entities of a Y-up game, as in Unity. A position is a vector: 3 or 4 floats, which
        /// start with x, y and z in any letter case. X and z are the ground, and y is the z column.
        /// </summary>
        /// <remarks>For any other struct, name the fields with <c>Column.Of</c>.</remarks>
        /// <exception cref="ArgumentException">The type is no such struct.</exception>
        public static Entities FromXZ<TVector>(ReadOnlySpan<TVector> positions,
            Column<float> radius = default, Column<float> height = default,
            IntegerColumn layers = default)
            where TVector : unmanaged
        {
            VectorType<TVector>.Require(3, nameof(positions));
            return new Entities(
                Axis(positions, 0), Axis(positions, 2), radius, Axis(positions, 1), height, layers);
        }

        /// <summary>The entities of a Y-up game, from a whole array.</summary>
        /// <exception cref="ArgumentException">It is null, or not of vectors.</exception>
        public static Entities FromXZ<TVector>(TVector[] positions, Column<float> radius = default,
            Column<float> height = default, IntegerColumn layers = default)
            where TVector : unmanaged =>
            FromXZ(Require.NotNull(positions, nameof(positions)), radius, height, layers);

        /// <summary>
        /// The same entities, which move by so much during the tick. Only a sweep reads that.
        /// </summary>
        public Entities WithTravel(
            Column<float> travelX, Column<float> travelY, Column<float> travelZ = default) =>
            new(_x, _y, _radius, _z, _height, _layers, travelX, travelY, travelZ);

        /// <summary>
        /// Writes one bit a row, and returns the number of hits. The mask must be at least
        /// <see cref="Masks.Words"/> long, and all of it is written. After an exception it is zero,
        /// unless it is the filter's Exclude.
        /// </summary>
        public int Overlap(in Shape shape, Span<ulong> mask, in Filter filter = default)
        {
            using var own = new PrivateMask(mask, filter);
            return Ask(Query.Into(Call.Overlap, own.Words, Pin.Later(shape)), filter).Count;
        }

        /// <summary>
        /// Writes the hit rows. From entities they ascend; from an index their order is
        /// unspecified, but the same on every CPU. Room for every row is always enough.
        /// </summary>
        /// <exception cref="HitmaskException">They do not fit.</exception>
        public Result Collect(in Shape shape, Span<int> rows, in Filter filter = default) =>
            TryCollect(shape, rows, out Result result, filter) ? result : result.ThrowTruncated();

        /// <summary>
        /// As <see cref="Collect"/>, but if the hits do not fit, it writes those that do and
        /// returns false. Then grow the rows to <see cref="Result.Total"/>, and ask again.
        /// </summary>
        public bool TryCollect(
            in Shape shape, Span<int> rows, out Result result, in Filter filter = default) =>
            !(result = Ask(Query.Into(Call.Collect, rows, Pin.Later(shape)), filter)).IsTruncated;

        /// <summary>
        /// Writes the hits that fit, by the distance of their centers, then by row.
        /// </summary>
        public Result Nearest(
            in Shape shape, Vec2 from, Span<int> rows, in Filter filter = default) =>
            Ask(Query.Into(Call.Nearest, rows, Pin.Later(shape), new Line(from)), filter);

        /// <summary>Writes the nearest rows that pass the filter, however far.</summary>
        public Result Nearest(Vec2 from, Span<int> rows, in Filter filter = default) =>
            Ask(Query.Into(Call.Nearest, rows, line: new Line(from)), filter);

        /// <summary>
        /// Writes the earliest impacts that fit, by time and then by row, of a disc that moves in a
        /// straight line during the tick. Entities with travel move meanwhile. If an end has a
        /// height, it is a ball among upright capsules, which need the z column.
        /// </summary>
        public Result Sweep(Vec2Or3 from, Vec2Or3 to, float radius, Span<Impact> impacts,
            in Filter filter = default) =>
            Ask(Query.Into(Call.Sweep, impacts, line: new Line(from, to, radius)), filter);

        /// <summary>
        /// Gives each cast the hits that <see cref="Collect"/> would, and counts them all. A bad
        /// cast does not throw: its list is empty, and <c>StatusOf</c> says why.
        /// </summary>
        public int CollectAll(in Casts casts, HitLists lists, in Filter filter = default) =>
            Require.Given(lists, nameof(lists)).Fill(casts, this, null, filter);

        /// <summary>
        /// Gives each shot the impacts that <see cref="Sweep"/> would, as far as the first wall,
        /// and counts them all. A bad shot does not throw: its list is empty, and <c>StatusOf</c>
        /// says why.
        /// </summary>
        public int SweepAll(in Shots shots, ImpactLists lists, in Filter filter = default) =>
            Require.Given(lists, nameof(lists)).Fill(shots, this, null, filter);

        /// <summary>
        /// Lists and counts each two rows whose discs are at most the margin apart. Both must pass
        /// the filter, which may have no sight. With a z column, their heights must meet too.
        /// </summary>
        public int CollectPairs(PairList pairs, float margin = 0, in Filter filter = default) =>
            Require.Given(pairs, nameof(pairs)).Fill(margin, this, null, filter);

        /// <summary>
        /// Writes the step that takes each row out of the others: the sum, over its pairs, of half
        /// the depth of the overlap. The rows must be as many as when the pairs were found.
        /// </summary>
        public void PushApart(PairList pairs, Span<Vec2> push)
        {
            using Handle.Lease list = Require.Given(pairs, nameof(pairs)).Handle.Read();
            Ask(Query.Into(Call.PushApart, push, handle: list.Address), default);
        }

        /// <summary>For debugging: the first row that a query would ignore, or null.</summary>
        public InvalidRow? FindInvalid()
        {
            Span<int> row = stackalloc int[1];
            Status status = Run(Query.Into(Call.FindInvalid, row), default).Status;
            if (status is >= Status.BadRowPosition and <= Status.BadRowTravel)
            {
                return new InvalidRow(row[0], status);
            }
            HitmaskException.ThrowIfFailed(status);
            return null;
        }

        private static Column<float> Axis<TVector>(ReadOnlySpan<TVector> positions, int axis)
            where TVector : unmanaged =>
            Column.AtOffset<TVector, float>(positions, axis * sizeof(float));

        private Result Ask(in Query query, in Filter filter) => new(Run(query, filter));
    }

    /// <summary>
    /// A view of a tick's casts. Cast <c>i</c> is <c>skills[skill[i]]</c>, scaled, and placed at
    /// its origin and facing. For arrays with spare room, pass spans of the part in use.
    /// </summary>
    public readonly ref partial struct Casts
    {
        /// <summary>The number of casts.</summary>
        public int Count => _x.Rows.Length;
    }

    /// <summary>A view of a tick's projectiles. Each flies from its start by its travel.</summary>
    public readonly ref partial struct Shots
    {
        /// <summary>The number of shots.</summary>
        public int Count => _x.Rows.Length;
    }
}
