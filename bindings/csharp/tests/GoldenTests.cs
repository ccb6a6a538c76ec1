using System;
using System.Linq;
using static Hitmask.Tests.Check;
using static Hitmask.Tests.Recipe;

namespace Hitmask.Tests
{
    // The hashes of tests/golden/golden.hpp and tests/golden_test.cpp.
    internal static class GoldenTests
    {
        private static readonly Round[] Mixed = Draw(new Dice(), 120,
            number => (number % FirstFactories, number / FirstFactories % 2 == 1));

        public static void EveryBackendGivesTheGoldenHash() =>
            OnEveryBackend(() => Expect("hash.txt", Answers(Mixed)));

        public static void EveryBackendGivesEachShapesHash()
        {
            for (int factory = 0; factory < Factories.Length; factory++)
            {
                Round[] rounds =
                    Draw(new Dice(1000 + factory), 12, number => (factory, number % 2 == 1));
                OnEveryBackend(() => Equal(Factories[factory][1], Answers(rounds).ToString()));
            }
        }

        public static void AnIndexGivesItsOrder() => OnEveryBackend(() =>
        {
            var hash = new Hash();
            using var index = new SpatialIndex();
            index.Rebuild(JoinedWorld());
            int[] rows = new int[index.Count];
            foreach (Round round in Mixed)
            {
                hash.AddRows(rows.AsSpan(0, index.Collect(round.Shape, rows).Count));
            }
            Expect("index_order_hash.txt", hash);
        });

        public static void CastsGiveTheirOrder() => OnEveryBackend(() =>
        {
            var hash = new Hash();
            using var lists = new HitLists();
            Shape[] skills = Array.ConvertAll(Mixed, round => round.Shape);
            foreach (int count in new[] { 3, 30, 300 })
            {
                int[] skill = Enumerable.Range(0, count).Select(i => i % skills.Length).ToArray();
                float[] zeros = new float[count];
                JoinedWorld().CollectAll(new Casts(skills, zeros, zeros, skill), lists);
                for (int cast = 0; cast < count; cast++) hash.AddRows(lists[cast]);
            }
            Expect("cast_lists_hash.txt", hash);
        });

        public static void ScalarGeometryGivesItsHash()
        {
            var dice = new Dice();
            var hash = new Hash();
            Vec2 Point() => Real(dice.Near(default, 1 << 23));
            void Add(Vec2 pair) => hash.Add((long)BitConverter.SingleToInt32Bits(pair.Y) << 32
                | BitConverter.SingleToUInt32Bits(pair.X));
            for (int number = 0; number < 2000; number++)
            {
                Vec2 a = Point(), b = Point(), c = Point();
                Angle angle =
                    number % 2 == 0 ? Angle.FromDegrees(c.X * 16) : Angle.FromRadians(c.X);
                Add(angle.Direction);
                Add(Geometry.Rotate(a, b, angle));
                Add(Facing12.Step(a, number, b.X));
                Add(new Vec2(angle.Degrees, angle.Radians));
                Add(new Vec2(Geometry.Dot(a, b), Geometry.Cross(a, b)));
                Add(new Vec2(Geometry.SignedAngle(a).Degrees, Geometry.SignedAngle(a, b).Degrees));
                Add(new Vec2(Geometry.DistanceSquaredToLine(a, b, c),
                    Geometry.DistanceSquaredToRay(a, b, c)));
                Add(new Vec2(Geometry.DistanceSquaredToSegment(a, b, c), 0));
                hash.Add(Facing12.Towards(a, b));
            }
            Expect("geometry_hash.txt", hash);
        }

        private static void Expect(string file, Hash hash) =>
            Equal(Lines(file)[0][0], hash.ToString());

        private static Round[] Draw(Dice dice, int count, Func<int, (int, bool)> kindOf) =>
            Enumerable.Range(0, count).Select(kindOf)
                .Select(kind => new Round(dice, kind.Item1, kind.Item2))
                .ToArray();

        private static Entities JoinedWorld()
        {
            static float[] Join(Func<Crowd, float[]> column) => Mixed
                .SelectMany(round => column(round.Crowd).Where((_, row) => row % 5 == 0))
                .ToArray();
            return new Entities(Join(of => of.X), Join(of => of.Y), Join(of => of.Radius));
        }

        private static Hash Answers(Round[] rounds)
        {
            var hash = new Hash();
            using var index = new SpatialIndex();
            int[] rows = new int[16];
            for (int number = 0; number < rounds.Length; number++)
            {
                Round round = rounds[number];
                var filter = new Filter
                {
                    AnyOf = 7,
                    NoneOf = 16,
                    ZMin = 2,
                    ZMax = 6,
                    Exclude = round.Exclude,
                    CentersOnly = number % 3 == 0,
                    SkipRow = number,
                };
                foreach ((int x, int y) in round.Points) hash.AddRows(new[] { x, y });
                hash.AddOverlap(round.Shape, round.Crowd.Entities, default);
                hash.AddOverlap(round.Shape, round.Crowd.Entities, filter);
                index.Rebuild(round.Crowd.Entities);
                Result found = index.Nearest(round.Shape, Real(round.Center), rows, filter);
                hash.Add(found.Total);
                hash.AddRows(rows.AsSpan(0, found.Count));
            }
            return hash;
        }

        private sealed class Round
        {
            internal readonly (int, int) Center;
            internal readonly Shape Shape;
            internal readonly (int X, int Y)[] Points = new (int, int)[Rows];
            internal readonly Crowd Crowd = new(Rows);
            internal readonly ulong[] Exclude;

            internal Round(Dice dice, int factory, bool isPlaced)
            {
                Center = dice.Near(default, 1 << 22);
                Shape = DrawShape(dice, factory, isPlaced, Center);
                for (int first = 0; first < Rows; first += 2)
                {
                    float radius = first % 4 == 0 ? 0 : Real(dice.Below(1 << 20));
                    (Points[first], Points[first + 1]) =
                        Bisect(dice.Near(Center, 1 << 21), dice.Near(Center, 1 << 23), radius);
                    for (int row = first; row < first + 2; row++)
                    {
                        (Crowd.X[row], Crowd.Y[row]) = (Real(Points[row].X), Real(Points[row].Y));
                        Crowd.Radius[row] = radius;
                        Crowd.Z[row] = dice.Below(8);
                        Crowd.Height[row] = dice.Below(3);
                        Crowd.Layers[row] = (uint)dice.Below(32);
                    }
                }
                Exclude = new[] { (ulong)dice.Below(1 << 30) };
            }

            private ((int, int), (int, int)) Bisect(
                (int X, int Y) a, (int X, int Y) b, float radius)
            {
                bool aIsHit = Shape.Touches(Real(a), radius);
                for (int step = 0; step < 24; step++)
                {
                    (int, int) middle = ((a.X + b.X) / 2, (a.Y + b.Y) / 2);
                    if (Shape.Touches(Real(middle), radius) == aIsHit) a = middle;
                    else b = middle;
                }
                return (a, b);
            }
        }
    }
}
