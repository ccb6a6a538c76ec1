using System;
using Hitmask.Interop;
using Hitmask.Unmanaged;

namespace Hitmask
{
    /// <summary>
    /// The walls of a level, which may touch and cross. A wall's number is its place among the
    /// segments given, or what <see cref="Add"/> returned. Every float is relative to their origin.
    /// </summary>
    public sealed unsafe class Walls : NativeObject
    {
        // The library sorts by the segments, so no other thread may change them meanwhile.
        private Segment[]? _copy;

        /// <summary>Walls that are yet to be rebuilt, or added to.</summary>
        public Walls() : base(Native.WallsCreate(), Native.WallsDestroy) => StartOver().Dispose();

        /// <summary>Walls that are built at once.</summary>
        public Walls(ReadOnlySpan<Segment> segments) : this() => Rebuild(segments);

        /// <summary>Likewise, from a whole array.</summary>
        public Walls(Segment[] segments) : this() => Rebuild(segments);

        /// <inheritdoc cref="Rebuild(ReadOnlySpan{double}, double, double)"/>
        public Walls(ReadOnlySpan<double> ends, double originX, double originY) : this() =>
            Rebuild(ends, originX, originY);

        /// <summary>Likewise, from a whole array.</summary>
        public Walls(double[] ends, double originX, double originY) : this() =>
            Rebuild(ends, originX, originY);

        /// <summary>The number of walls, open ones included; zero if they are not built.</summary>
        public int Count => (int)Handle.Get(walls => Native.WallsSize(walls));

        /// <summary>The native memory held, in bytes.</summary>
        public long MemoryBytes => Handle.Get(walls => Native.WallsMemoryBytes(walls));

        /// <summary>The first segment that a rebuild would refuse, or null.</summary>
        public static InvalidRow? FindInvalid(ReadOnlySpan<Segment> segments)
        {
            fixed (Segment* first = &Pin.Start(segments))
            {
                int wall;
                Status status = Native.FindInvalidWall(first, segments.Length, &wall);
                return status == Status.Ok ? null : new InvalidRow(wall, status);
            }
        }

        /// <summary>
        /// Copies and sorts the segments, all of them shut, with the origin (0, 0). Before the
        /// first rebuild and after a failed one, queries throw with
        /// <see cref="Status.WallsNotBuilt"/>.
        /// </summary>
        public void Rebuild(ReadOnlySpan<Segment> segments)
        {
            using Handle.Lease walls = StartOver();
            segments.CopyTo(Buffers.Reserve(ref _copy, segments.Length));
            fixed (Segment* first = _copy)
            {
                Check(Native.WallsRebuild(walls.Address, first, segments.Length));
            }
        }

        /// <summary>Likewise, from a whole array.</summary>
        public void Rebuild(Segment[] segments) => Rebuild(OrStartOver(segments, nameof(segments)));

        /// <summary>
        /// Builds from world coordinates, for entities, casts and shots that are converted with the
        /// same origin.
        /// </summary>
        /// <param name="ends">From.x, from.y, to.x and to.y of each wall.</param>
        /// <param name="originX">Subtracted from each x, before that is rounded to a float.</param>
        /// <param name="originY">Likewise for y.</param>
        public void Rebuild(ReadOnlySpan<double> ends, double originX, double originY)
        {
            using Handle.Lease walls = StartOver();
            if (ends.Length % 4 != 0)
            {
                throw new ArgumentException("each wall takes four numbers", nameof(ends));
            }
            Check(Native.WallsSetOrigin(walls.Address, originX, originY));
            fixed (Segment* first = Buffers.Reserve(ref _copy, ends.Length / 4))
            {
                for (int i = 0; i < ends.Length; i++)
                {
                    ((float*)first)[i] = (float)(ends[i] - (i % 2 == 0 ? originX : originY));
                }
                Check(Native.WallsRebuild(walls.Address, first, ends.Length / 4));
            }
        }

        /// <summary>Likewise, from a whole array.</summary>
        public void Rebuild(double[] ends, double originX, double originY) =>
            Rebuild(OrStartOver(ends, nameof(ends)), originX, originY);

        /// <summary>
        /// Adds a shut wall, and returns its number, which may be a removed wall's. Like all
        /// floats, its ends are relative to the origin of the last rebuild.
        /// </summary>
        public int Add(Segment segment)
        {
            using Handle.Lease walls = Handle.Write();
            int wall;
            Check(Native.WallsAdd(walls.Address, &segment, &wall));
            return wall;
        }

        /// <summary>Removes a wall. The others keep their numbers and doors.</summary>
        public void Remove(int wall)
        {
            using Handle.Lease walls = Handle.Write();
            Check(Native.WallsRemove(walls.Address, wall));
        }

        /// <summary>Opens or shuts a door: queries pass through an open wall.</summary>
        public void SetOpen(int wall, bool open)
        {
            using Handle.Lease walls = Handle.Write();
            Check(Native.WallsSetOpen(walls.Address, wall, open ? 1 : 0));
        }

        /// <summary>
        /// Makes a wall reach only from bottom to top, for calls that have a height. Either may be
        /// infinite, as both are at first.
        /// </summary>
        public void SetHeight(int wall, float bottom, float top)
        {
            using Handle.Lease walls = Handle.Write();
            Check(Native.WallsSetHeight(walls.Address, wall, bottom, top));
        }

        /// <summary>Whether there is such a wall, and it is open.</summary>
        public bool IsOpen(int wall)
        {
            using Handle.Lease walls = Handle.Read();
            return Native.WallsIsOpen(walls.Address, wall) != 0;
        }

        /// <summary>
        /// Whether a wall shares a point with the line, other than the line's own two ends. It is
        /// exact. So that a mistake lets nothing through, it is also true if an end is not finite.
        /// </summary>
        public bool Blocked(Vec2Or3 from, Vec2Or3 to)
        {
            using Handle.Lease walls = Handle.Read();
            if (!new Line(from, to).IsBlocked(walls.Address)) return false;
            Check(Native.WallsStatus(walls.Address));
            return true;
        }

        /// <summary>
        /// Moves a disc or ball as far as the first shut wall that it moves into.
        /// </summary>
        public Stop Advance(Vec2Or3 from, Vec2Or3 to, float radius = 0)
        {
            using Handle.Lease walls = Handle.Read();
            Stop stop = new Line(from, to, radius).Advance(walls.Address);
            Check(stop.Status);
            return stop;
        }

        /// <summary>
        /// As <see cref="Entities.Sweep"/>, against each wall that would stop it.
        /// </summary>
        public Result Sweep(Vec2Or3 from, Vec2Or3 to, float radius, Span<Impact> impacts)
        {
            using Handle.Lease walls = Handle.Read();
            fixed (Impact* output = impacts)
            {
                return new Result(
                    new RawWalls(walls.Address).Sweep(from, to, radius, output, impacts.Length));
            }
        }

        // A rebuild begins by failing, so that it leaves no old walls behind wherever it throws.
        // Unlike null segments, a bad one keeps the memory.
        private Handle.Lease StartOver()
        {
            Handle.Lease walls = Handle.Write();
            var bad = new Segment(new(float.NaN, 0), default);
            _ = Native.WallsRebuild(walls.Address, &bad, 1);
            _ = Native.WallsSetOrigin(walls.Address, 0, 0);
            return walls;
        }

        private ReadOnlySpan<T> OrStartOver<T>(T[] array, string name)
        {
            if (array is null) StartOver().Dispose();
            return Require.NotNull(array!, name);
        }
    }
}
