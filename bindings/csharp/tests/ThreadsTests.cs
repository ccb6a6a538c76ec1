using System;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;
using static Hitmask.Tests.Check;
using static Hitmask.Tests.Crowd;

namespace Hitmask.Tests
{
    internal static class ThreadsTests
    {
        // Each round makes young arrays, which a collection would move if they were not pinned.
        public static void QueriesRunSideBySideWhileTheHeapIsCompacted()
        {
            var crowd = new Crowd(10_000);
            int[] expected = crowd.Expected();
            using var index = new SpatialIndex();
            index.Rebuild(crowd.Entities);
            void Query()
            {
                for (int round = 0; round < 200; round++)
                {
                    var young = new Entities(
                        crowd.X.ToArray(), crowd.Y.ToArray(), crowd.Radius.ToArray());
                    True(expected.SequenceEqual(Hits(Cleave, young)));
                    Equal(expected.Length, Total(index, Cleave));
                }
            }
            Task queries = Task.WhenAll(Start(Query), Start(Query));
            while (!queries.Wait(1)) GC.Collect(0);
        }

        public static void ARebuildThatMeetsAQueryThrowsAndHarmsNeither()
        {
            Crowd[] crowds = { new(20_000), new(3000) };
            int[] totals = crowds.Select(crowd => crowd.Expected().Length).ToArray();
            using var index = new SpatialIndex();
            index.Rebuild(crowds[0].Entities);

            int refusals = 0;
            void Repeat(Action<int> use)
            {
                for (int round = 0; round < 200_000 && Volatile.Read(ref refusals) < 200; round++)
                {
                    try
                    {
                        use(round);
                    }
                    catch (InvalidOperationException)
                    {
                        Interlocked.Increment(ref refusals);
                    }
                }
            }
            Task.WaitAll(
                Start(() => Repeat(round => index.Rebuild(crowds[round % 2].Entities))),
                Start(() => Repeat(_ => True(totals.Contains(Total(index, Cleave))))));
            True(refusals >= 200, "the threads met");

            index.Rebuild(crowds[1].Entities);
            Equal(totals[1], Total(index, Cleave));
        }

        public static void DisposeSparesTheQueriesUnderWay()
        {
            var crowd = new Crowd(50_000);
            int total = crowd.Expected().Length;
            for (int round = 0; round < 10; round++)
            {
                var index = new SpatialIndex();
                index.Rebuild(crowd.Entities);
                using var started = new SemaphoreSlim(0);
                void Query() => Throws<ObjectDisposedException>(() =>
                {
                    started.Release();
                    while (true) Equal(total, Total(index, Cleave));
                });
                Task queries = Task.WhenAll(Start(Query), Start(Query));
                started.Wait();
                started.Wait();
                index.Dispose();
                queries.Wait();
            }
        }

        // A caller's mistake. It may spoil the rows, but the library must not follow them.
        public static void ARowBufferSharedByMistakeIsHarmless()
        {
            var crowd = new Crowd(5000);
            int total = crowd.Expected().Length;
            using var index = new SpatialIndex();
            index.Rebuild(crowd.Entities);
            int[] rows = new int[600];
            Task queries = Start(() =>
            {
                for (int round = 0; round < 500; round++)
                {
                    Span<int> some = rows.AsSpan(round);
                    Equal(total, index.Nearest(Cleave, Vec2.Zero, some).Total);
                    Equal(total, crowd.Entities.Nearest(Cleave, Vec2.Zero, some).Total);
                }
            });
            while (!queries.IsCompleted) Array.Fill(rows, int.MaxValue);
            queries.Wait();
        }

        // Likewise. Sight follows a mask's bits into the columns, so stray bits would change the
        // count, and those past the last row would be read from beyond the columns' end.
        public static void AMaskSharedByMistakeIsHarmless()
        {
            using var walls = new Walls(new[] { new Segment(new(4, -1), new(4, 1)) });
            Filter InSight() => new() { Sight = new(walls, Vec2.Zero), AnyOf = 3 };
            foreach (var crowd in new Crowd[] { new(65), new(5000) })
            {
                ulong[] mask = new ulong[Masks.Words(crowd.X.Length)];
                int total = crowd.Entities.Overlap(Cleave, mask, InSight());
                Task queries = Start(() =>
                {
                    for (int round = 0; round < 10_000_000 / crowd.X.Length; round++)
                    {
                        Equal(total, crowd.Entities.Overlap(Cleave, mask, InSight()));
                    }
                });
                while (!queries.IsCompleted) Array.Fill(mask, ~0UL);
                queries.Wait();
            }
        }

        // Likewise. A row that goes bad after its check must not be followed into the ids.
        public static void AZonesRowsSharedByMistakeAreHarmless()
        {
            ulong[] ids = { 7, 8 };
            int[] rows = new int[64];
            using var zone = new ZoneTracker();
            Task updates = Start(() =>
            {
                for (var clock = Stopwatch.StartNew(); clock.ElapsedMilliseconds < 1000;)
                {
                    try
                    {
                        zone.Update(rows, ids.AsSpan(0, 1));
                        True(zone.Entered.Length + zone.Stayed.Length == 1, "it has the one id");
                    }
                    catch (HitmaskException refusal)
                    {
                        Equal(Status.RowOutOfRange, refusal.Status);
                    }
                }
            });
            for (int turn = 0; !updates.IsCompleted; turn ^= 1) Volatile.Write(ref rows[0], turn);
            updates.Wait();
        }

        // Likewise. The times change under the sort, which must keep to its buffer.
        public static void AnImpactBufferSharedByMistakeIsHarmless()
        {
            var crowd = new Crowd(2000);
            var impacts = new Impact[3000];
            // A sort that has lost its way stops only at an earlier impact, so make these late.
            MemoryMarshal.AsBytes(impacts.AsSpan(0, 500)).Fill(0x7F);
            Impact[] Around() => impacts[..500].Concat(impacts[2500..]).ToArray();
            Impact[] before = Around();
            int Sweep(float y) =>
                crowd.Entities.Sweep(new(-20, y), new(20, 0), 40, impacts.AsSpan(500, 2000)).Total;
            void Repeat(float y)
            {
                for (int round = 0; round < 100; round++) Equal(2000, Sweep(y));
            }
            Task.WaitAll(Start(() => Repeat(-90)), Start(() => Repeat(90)));
            True(before.SequenceEqual(Around()));
        }

        // Likewise. A tree whose records did not fit their cells would lead a search astray.
        public static void EntitiesThatMoveDuringABuildAreHarmless()
        {
            var crowd = new Crowd(3000);
            using var index = new SpatialIndex();
            using var lists = new HitLists();
            using var impacts = new ImpactLists();
            using var pairs = new PairList();
            using var zones = new ZoneSet();
            using var walls = new Walls(new[] { new Segment(new(4, -9), new(4, 9)) });
            int[] most = new int[600];
            ulong[] ids = new ulong[3000];
            ulong[] zoneIds = ids[..600].Select((_, i) => (ulong)i).ToArray();
            Shape[] skills = { Shape.Circle(Vec2.Zero, 0.25f) };
            Task queries = Start(() =>
            {
                for (int round = 0; round < 300; round++)
                {
                    int count = round % 2 == 0 ? 600 : 3;
                    Span<float> x = crowd.X.AsSpan(0, count), y = crowd.Y.AsSpan(0, count);
                    crowd.Entities.CollectAll(
                        new Casts(skills, x, y, scale: x, most: most.AsSpan(0, count)), lists);
                    zones.Update(lists, zoneIds.AsSpan(0, count), ids);
                    crowd.Entities.SweepAll(
                        new Shots(x, y, y, x, 0.1f, most.AsSpan(0, count), walls: walls), impacts);
                    var points = new Entities(crowd.X, crowd.Y);
                    points.CollectPairs(pairs, 0.1f);
                    points.PushApart(pairs, new Vec2[3000]);
                    index.Rebuild(crowd.Entities);
                    index.CastOrder(crowd.X, crowd.Y, new int[3000]);
                    Equal(50, index.Nearest(Vec2.Zero, new int[50]).Count);
                }
            });
            float[] odd = { float.NaN, 1e4f, -1e4f };
            for (var dice = new Random(1); !queries.IsCompleted;)
            {
                int draw = dice.Next(80);
                crowd.X[dice.Next(3 << dice.Next(10))] = draw < 20 ? odd[draw % 3] : draw;
                most[dice.Next(3 << dice.Next(8))] = draw;
                ids[dice.Next(3000)] = (ulong)draw;
            }
            queries.Wait();
        }

        private static Task Start(Action action) =>
            Task.Factory.StartNew(action, TaskCreationOptions.LongRunning);
    }
}
