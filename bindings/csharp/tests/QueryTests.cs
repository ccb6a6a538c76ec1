using System;
using System.Linq;
using static Hitmask.Tests.Check;
using static Hitmask.Tests.Crowd;

namespace Hitmask.Tests
{
    internal static class QueryTests
    {
        public static void EveryQueryAgreesWithAPlainLoop() => OnEveryBackend(() =>
        {
            foreach (int count in new[] { 0, 1, 63, 64, 65, 3000 })
            {
                var crowd = new Crowd(count);
                ExpectHits(crowd, default, crowd.Expected());
            }
        });

        public static void AShortRowBufferIsFilledAndNotOverrun()
        {
            var crowd = new Crowd(500);
            int[] expected = crowd.Expected();
            int[] rows = { -1, -1, -1 };
            True(!crowd.Entities.TryCollect(Cleave, rows.AsSpan(0, 2), out Result result));
            Equal((2, expected.Length, true), (result.Count, result.Total, result.IsTruncated));
            Lists(rows, expected[0], expected[1], -1);
            Equal($"2 of {expected.Length} hits", result.ToString());
        }

        public static void HitsThatDoNotFitThrowUnlessTheyAreTried()
        {
            var crowd = new Crowd(500);
            int total = crowd.Expected().Length;
            World.Each(() => crowd.Entities, world =>
            {
                string message =
                    Refused(Status.Truncated, () => world.Collect(Cleave, new int[total - 1]));
                True(message.Contains($"needs {total}") && message.Contains("TryCollect"), message);
                Equal(total, world.Collect(Cleave, new int[total]).Count);

                True(!world.TryCollect(Cleave, new int[1], out Result result));
                True(world.TryCollect(Cleave, new int[result.Total], out result));
                Equal(total, result.Count);
                Refused(Status.EmptyShape, () => world.TryCollect(default, new int[1], out _));
            });
        }

        public static void ASkipRowOfMinusOneSkipsNobody()
        {
            var crowd = new Crowd(500);
            ExpectHits(crowd, new Filter { SkipRow = -1 }, crowd.Expected());
            Throws<ArgumentOutOfRangeException>(() => _ = new Filter { SkipRow = -2 }.SkipRow);
        }

        public static void AShortMaskIsZeroedAndNotOverrun()
        {
            ulong[] mask = { 7, 7 };
            Refused(Status.MaskTooShort,
                () => new Crowd(65).Entities.Overlap(Cleave, mask.AsSpan(0, 1)));
            Lists(mask, 0UL, 7UL);
            Refused(Status.MaskTooShort, () => new Crowd(1).Entities.Overlap(Cleave, null));
        }

        public static void AMaskThatIsAlsoExcludedIsLeftAlone()
        {
            ulong[] mask = { 7 };
            Refused(Status.MaskAliasesExclude,
                () => new Crowd(9).Entities.Overlap(Cleave, mask, new Filter { Exclude = mask }));
            Lists(mask, 7UL);

            ulong[] halves = { 7, 7, 7 };
            World.Each(() => new Crowd(9).Entities, world =>
            {
                Refused(Status.MaskAliasesExclude, () => world.Overlap(
                    Cleave, halves.AsSpan(0, 2), new Filter { Exclude = halves.AsSpan(1) }));
                Lists(halves, 7UL, 7UL, 7UL);
            });
            new Crowd(9).Entities.Overlap(
                Cleave, halves.AsSpan(0, 1), new Filter { Exclude = halves.AsSpan(1) });
            Same(new Crowd(9).Expected(row => row > 2), RowsOf(halves.AsSpan(0, 1)));
        }

        public static void AFailedOverlapLeavesNoHitsOfAnEarlierOne()
        {
            var crowd = new Crowd(500);
            var gone = new Walls();
            gone.Dispose();
            ulong[] mask = new ulong[Masks.Words(500)];
            World.Each(() => crowd.Entities, world =>
            {
                True(world.Overlap(Cleave, mask) > 0);
                Throws<ObjectDisposedException>(
                    () => world.Overlap(Cleave, mask, new Filter { Sight = new(gone, Vec2.Zero) }));
                Equal(0, Masks.Count(mask));
            });
        }

        // Up to 256 rows are sorted on the stack.
        public static void NearestFillsABufferOfAnyLengthAndNoMore()
        {
            var crowd = new Crowd(3000);
            int[] expected = crowd.Expected()
                .OrderBy(row => crowd.X[row] * crowd.X[row] + crowd.Y[row] * crowd.Y[row])
                .ToArray();
            True(expected.Length is > 257 and < 1000);
            using var index = new SpatialIndex();
            index.Rebuild(crowd.Entities);
            foreach (int length in new[] { 0, 256, 257, 1000 })
            {
                int[] scanned = Enumerable.Repeat(-1, length).ToArray();
                int[] indexed = scanned.ToArray();
                int[] padded = expected.Concat(scanned).Take(length).ToArray();
                crowd.Entities.Nearest(Cleave, Vec2.Zero, scanned);
                index.Nearest(Cleave, Vec2.Zero, indexed);
                Same(padded, scanned);
                Same(padded, indexed);
            }
        }

        public static void FindInvalidNamesTheFirstBadRow()
        {
            var crowd = new Crowd(9);
            string Found() => crowd.Entities.FindInvalid()?.ToString() ?? "none";
            Equal("none", Found());
            crowd.Height[7] = -1;
            Equal(Status.BadRowHeight, crowd.Entities.FindInvalid()?.Status);
            crowd.Y[4] = float.NaN;
            Equal("row 4: the row's position is not finite", Found());
            Refused(Status.MissingPosition, () => default(Entities).FindInvalid());
        }

        // All three queries, on the entities and on an index of them.
        private static void ExpectHits(Crowd crowd, in Filter filter, int[] expected)
        {
            Entities entities = crowd.Entities;
            using var index = new SpatialIndex();
            index.Rebuild(entities);

            ulong[] mask = new ulong[Masks.Words(entities.Count) + 1];
            Array.Fill(mask, ~0UL);
            Equal(expected.Length, entities.Overlap(Cleave, mask, filter));
            Same(expected, RowsOf(mask));
            Array.Fill(mask, ~0UL);
            Equal(expected.Length, index.Overlap(Cleave, mask, filter));
            Same(expected, RowsOf(mask));

            int[] rows = new int[entities.Count];
            Same(expected, Hits(Cleave, entities, filter));
            Result collected = index.Collect(Cleave, rows, filter);
            Same(expected, rows.Take(collected.Count).OrderBy(row => row));
            True(!collected.IsTruncated);

            var from = new Vec2(3, -1);
            int[] nearest = expected
                .OrderBy(row => Math.Pow(crowd.X[row] - from.X, 2)
                    + Math.Pow(crowd.Y[row] - from.Y, 2))
                .Take(5)
                .ToArray();
            int[] scanned = new int[5], indexed = new int[5];
            Same(nearest, scanned.Take(entities.Nearest(Cleave, from, scanned, filter).Count));
            Same(nearest, indexed.Take(index.Nearest(Cleave, from, indexed, filter).Count));
        }
    }
}
