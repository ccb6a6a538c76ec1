using System;
using System.Linq;
using static Hitmask.Tests.Check;

namespace Hitmask.Tests
{
    internal static class CastsTests
    {
        private static readonly Shape[] Skills =
            { Shape.Circle(Vec2.Zero, 2), Crowd.Cleave, default };
        private static readonly Shape[] Nova = Skills[..1];
        private static readonly float[] Zero = { 0 };

        public static void ABadCastDoesNotThrow()
        {
            using var lists = new HitLists();
            var casts = new Casts(Skills, new[] { 0, 0, 0, float.NaN, 0, 0 }, new float[6],
                new[] { 3, -1, 2, 0, 1, 0 }, new float[] { 1, 1, 1, 1, 0, 1 }, Column.Uniform(0f));
            Equal(1, new Entities(Zero, Zero).CollectAll(casts, lists));
            Lists<Status>(Enumerable.Range(0, 6).Select(lists.StatusOf).ToArray(),
                Status.NoSuchSkill, Status.NoSuchSkill, Status.EmptyShape, Status.NotFinite,
                Status.ZeroFacing, Status.Ok);
            Lists(lists[0]);
            Lists(lists[5], 0);
            Refused(Status.RowOutOfRange, () => _ = lists[6].Length);
            Refused(Status.RowOutOfRange, () => lists.StatusOf(-1));
        }

        public static void ABadCallThrowsAndEmptiesTheLists()
        {
            using var lists = new HitLists();
            void Cast(float[] y, uint? anyOf = null) => new Entities(Zero, Zero).CollectAll(
                new Casts(Nova, Zero, y), lists, new Filter { AnyOf = anyOf });
            Cast(Zero);
            Refused(Status.ColumnLengthMismatch, () => Cast(new float[2]));
            Equal(0, lists.Count);
            Refused(Status.MissingLayers, () => Cast(Zero, anyOf: 1));
            Refused(Status.MissingPosition,
                () => new Entities(Zero, Zero).CollectAll(default, lists));
            Throws<ArgumentNullException>(
                () => new Entities(Zero, Zero).CollectAll(default, null!));
            Throws<ArgumentNullException>(() => _ = new Casts((Shape[])null!, Zero, Zero));
            Equal(0, new Entities(Zero, Zero).CollectAll(
                new Casts(Skills, Array.Empty<float>(), Array.Empty<float>()), lists));
        }

        public static void AListOutlivesItsOwner()
        {
            var lists = new HitLists();
            void Cast() =>
                new Entities(Zero, Zero).CollectAll(new Casts(Nova, Zero, Zero), lists);
            Cast();
            ReadOnlySpan<int> kept = lists[0];
            lists.Dispose();
            Lists(kept, 0);
            Throws<ObjectDisposedException>(Cast);
            Throws<ObjectDisposedException>(() => _ = lists[0].Length);
        }

        public static void CastsMayStandFarOut()
        {
            double[] far = { 1e12 + 1 };
            using var lists = new HitLists();
            var casts = new Casts(Nova, Column.Converted(far, 1e12), Column.Converted(far, 1e12));
            Equal(1, new Entities(Zero, Zero).CollectAll(casts, lists));
        }

        public static void AnOrderHoldsEachCastOnce()
        {
            var crowd = new Crowd(5000);
            using var index = new SpatialIndex();
            index.Rebuild(crowd.Entities);
            int[] order = new int[5000];
            index.CastOrder(crowd.X, crowd.Y, order);
            Same(Enumerable.Range(0, 5000), order.Order());
            True(!order.SequenceEqual(order.Order()));
            Refused(Status.BufferTooShort, () => index.CastOrder(crowd.X, crowd.Y, new int[1]));
        }
    }
}
