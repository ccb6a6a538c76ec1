using System;
using System.Linq;
using static Hitmask.Tests.Check;

namespace Hitmask.Tests
{
    internal static class TablesTests
    {
        private static readonly Shape Near = Shape.Circle(Vec2.Zero, 1.2f);
        private static readonly (double X, int Y)[] Far =
        {
            (1e12 + 0.75, int.MinValue),
            (1e12 + 1.25, int.MinValue),
            (1e12 - 0.5, int.MinValue + 1),
        };

        private static Entities FarOut => new(
            Column.Converted(Column.Of(Far, (in (double X, int) at) => ref at.X), 1e12),
            Column.Converted(Column.Of(Far, (in (double, int Y) at) => ref at.Y), int.MinValue),
            radius: Column.Converted(Column.Uniform(0.0)),
            z: Column.Converted(new[] { 1e9, 1e9, 1e9 + 0.5 }, 1e9));

        public static void ConvertedColumnsKeepTheirPrecision()
        {
            Lists<int>(Hits(Near, FarOut), 0, 2);
            Lists<int>(Hits(Near, FarOut, new Filter { ZMin = 0.25f }), 2);
            Lists<int>(Hits(Near, new Entities(
                Column.Converted(ReadOnlySpan<double>.Empty),
                Column.Converted(Array.Empty<int>()))));
            Throws<ArgumentException>(() =>
                new Entities(default, default, radius: Column.Converted(new[] { 1.0 }, 1)));
        }

        public static void TablesOfAnyLayoutAreJoined()
        {
            var crowd = new Crowd(999);
            var tables = new EntityTables();
            using var index = new SpatialIndex();
            for (int tick = 0; tick < 2; tick++)
            {
                tables.Clear();
                tables.Add(crowd.Entities);
                tables.Add(new Entities(Array.Empty<float>(), Array.Empty<float>()));
                tables.Add(FarOut);
                GC.Collect();
                index.RebuildTables(tables);
            }
            int[] rows = new int[index.Count];
            var filter = new Filter { ZMin = 0.25f };
            Same(Hits(Near, crowd.Entities, filter).Append(1001),
                rows.Take(index.Collect(Near, rows, filter).Count).Order());
            Equal((3, (0, 998), (2, 2)), (tables.Count, index.TableRow(998), index.TableRow(1001)));
            Refused(Status.RowOutOfRange, () => index.TableRow(1002));

            tables.Add(new Entities(crowd.X, new float[1]));
            Refused(Status.ColumnLengthMismatch, () => index.RebuildTables(tables));
            index.RebuildTables(new EntityTables());
            Equal(0, index.Count);
        }
    }
}
