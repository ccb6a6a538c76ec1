using System;
using System.Linq;
using System.Numerics;
using System.Runtime.InteropServices;
using static Hitmask.Tests.Check;
using static Hitmask.Tests.Crowd;

namespace Hitmask.Tests
{
    internal static class ColumnTests
    {
        private static readonly Crowd Crowd = new(300);
        private static readonly float Elsewhere = 1;

        private static Filter LowAndOdd => new() { AnyOf = 1, ZMin = 2, ZMax = 5 };

        public static void VectorsGiveTheHitsOfPlainArrays()
        {
            Vector3[] zUp = Table(row => new Vector3(Crowd.X[row], Crowd.Y[row], Crowd.Z[row]));
            Vector3[] yUp = Table(row => new Vector3(Crowd.X[row], Crowd.Z[row], Crowd.Y[row]));
            Vector4[] wide = Table(row => new Vector4(yUp[row], float.NaN));
            Vec2[] flat = Table(row => new Vec2(Crowd.X[row], Crowd.Y[row]));
            ExpectCrowd(Entities.FromXY(zUp, Crowd.Radius, Crowd.Height, Crowd.Layers));
            ExpectCrowd(Entities.FromXZ(yUp, Crowd.Radius, Crowd.Height, Crowd.Layers));
            ExpectCrowd(Entities.FromXZ<Vector4>(
                wide.AsSpan(), Crowd.Radius, Crowd.Height, Crowd.Layers));
            Same(Crowd.Expected(), Hits(Cleave, Entities.FromXY<Vec2>(flat, Crowd.Radius)));
            Refused(Status.MissingZ,
                () => Hits(Cleave, Entities.FromXY<Vec2>(flat), new Filter { ZMax = 1 }));
            Lists<int>(Hits(Cleave, Entities.FromXZ<Vector3>(Array.Empty<Vector3>())));
        }

        public static void OtherStructsAreNotTakenForVectors()
        {
            Throws<ArgumentException>(() => Entities.FromXZ<Vector2>(new Vector2[1]));
            Throws<ArgumentException>(() => Entities.FromXZ(new (int, int, int)[1]));
            Throws<ArgumentException>(() => Entities.FromXY(new (double, double)[1]));
            Throws<ArgumentException>(() => Entities.FromXY<Matrix4x4>(new Matrix4x4[1]));
            Throws<ArgumentException>(() => Entities.FromXY<float>(new float[2]));
        }

        public static void AVectorIsKnownByTheNamesOfItsFields()
        {
            static void Expect(string cause, Action view)
            {
                string message = Throws<ArgumentException>(view).Message;
                True(message.Contains(cause) && message.Contains("Column.Of"), message);
            }
            Expect("Hp where a vector has x", () => Entities.FromXZ(new HpFirst[1]));
            Expect("Hp where a vector has x", () => Entities.FromXY(Array.Empty<HpFirst>()));
            Expect("Item1 where a vector has x", () => Entities.FromXY(new (float X, float Y)[1]));
            Expect("Z where a vector has y", () => Entities.FromXZ(new Swapped[1]));
            Expect("Hp where a vector has z", () => Entities.FromXY(new HpLast<Vector2>[1]));
            Expect("x where a vector has z", () => Entities.FromXY(new (Vec2, Vec2)[1]));
            Expect("no z", () => Entities.FromXZ(new Vec2[1]));

            Shape spot = Shape.Circle(new(1, 3), 0.1f);
            HpLast<Vector3>[] nested = { new() { Position = new(1, 2, 3), Hp = 100 } };
            Lists<int>(Hits(spot, Entities.FromXZ(nested)), 0);
            Lists<int>(Hits(spot, Entities.FromXY(new[] { new Reversed { x = 1, y = 3 } })), 0);
        }

        public static void FieldsOfStructsGiveTheHitsOfPlainArrays()
        {
            Unit[] units = Table(row => new Unit
            {
                Position = new(Crowd.X[row], Crowd.Z[row], Crowd.Y[row]),
                Radius = Crowd.Radius[row],
                Layers = Crowd.Layers[row],
            });
            ExpectCrowd(new Entities(
                x: Column.Of(units, (in Unit unit) => ref unit.Position.X),
                y: Column.Of(units, (in Unit unit) => ref unit.Position.Z),
                radius: Column.Of(units, (in Unit unit) => ref unit.Radius),
                z: Column.Of(units, (in Unit unit) => ref unit.Position.Y),
                height: Crowd.Height,
                layers: Column.Of(units, (in Unit unit) => ref unit.Layers)));
        }

        public static void BadFieldsThrow()
        {
            Throws<ArgumentException>(() => Column.Of(new Unit[2], (in Unit _) => ref Elsewhere));
            Throws<ArgumentNullException>(() => Column.Of<Unit, float>(new Unit[2], null!));
            Refused(Status.MisalignedColumn, () => Hits(Cleave, new Entities(
                Column.Of(new Packed[2], (in Packed packed) => ref packed.X), new float[2])));
        }

        public static void InterleavedValuesGiveTheHitsOfPlainArrays()
        {
            float[] pairs = Table(row => new[] { Crowd.X[row], Crowd.Y[row] })
                .SelectMany(pair => pair)
                .ToArray();
            Same(Crowd.Expected(), Hits(Cleave, new Entities(
                Column.Strided(pairs, 0, 2), Column.Strided(pairs, 1, 2), Crowd.Radius)));

            int Rows(int length, int first, int step) =>
                new Entities(Column.Strided<float>(pairs.AsSpan(0, length), first, step), default)
                    .Count;
            Same(new[] { 0, 0, 1, 2, 2, 3 }, new[]
            {
                Rows(0, 1, 2), Rows(5, 5, 1), Rows(5, 4, 9), Rows(5, 1, 3), Rows(7, 1, 3),
                Rows(8, 1, 3),
            });
            foreach ((int first, int step) in new[] { (-1, 2), (0, 0), (0, -1), (0, 1 << 30) })
            {
                Throws<ArgumentOutOfRangeException>(() => Rows(600, first, step));
            }
        }

        // As a span, it would be a world without entities.
        public static void ANullArrayThrows()
        {
            Vector3[] none = null!;
            Throws<ArgumentNullException>(() => Entities.FromXY(none));
            Throws<ArgumentNullException>(() => Entities.FromXZ(none));
            Throws<ArgumentNullException>(() => Column.Of(none, (in Vector3 at) => ref at.X));
            Throws<ArgumentNullException>(() => Column.Strided((float[])null!, 0, 2));
        }

        public static void AUniformValueStandsForEveryRow()
        {
            var crowd = new Crowd(300);
            Array.Fill(crowd.Radius, 1.5f);
            var uniform = new Entities(crowd.X, crowd.Y, Column.Uniform(1.5f),
                Column.Uniform(1f), Column.Uniform(2f), Column.Uniform(3u));
            Same(crowd.Expected(), Hits(Cleave, uniform, LowAndOdd));
            Lists<int>(Hits(Cleave, uniform, new Filter { NoneOf = 2 }));
            Lists<int>(Hits(Cleave, uniform, new Filter { ZMin = 3.5f }));
        }

        public static void ColumnsAreViewsAndMayLiveOnTheStack()
        {
            Span<float> x = stackalloc float[] { 0, 5 }, y = stackalloc float[] { 0, 0 };
            var entities = new Entities(x, y);
            Shape disc = Shape.Circle(Vec2.Zero, 1);
            Lists(Hits(disc, entities), 0);
            (x[0], x[1]) = (5, 1);
            Lists(Hits(disc, entities), 1);
        }

        public static void BadColumnsThrow()
        {
            float[] x = Crowd.X, few = new float[299];
            void Mismatch(Action query) => Refused(Status.ColumnLengthMismatch, query);
            Mismatch(() => Hits(Cleave, new Entities(x, few)));
            Mismatch(() => Hits(Cleave, new Entities(x, x, radius: Array.Empty<float>())));
            Mismatch(() => Hits(Cleave, new Entities(x, x, z: few)));
            Mismatch(() => Hits(Cleave, new Entities(x, x, height: few)));
            Mismatch(() => Hits(Cleave, new Entities(x, x, layers: new uint[301])));
            Refused(Status.MissingPosition, () => Hits(Cleave, default));
            Refused(Status.UniformPosition,
                () => Hits(Cleave, new Entities(x, Column.Uniform(1f))));
            Throws<ArgumentNullException>(() => Hits(Cleave, new Entities(x, x, (float[])null!)));
        }

        private static T[] Table<T>(Func<int, T> make) =>
            Enumerable.Range(0, Crowd.X.Length).Select(make).ToArray();

        private static void ExpectCrowd(in Entities entities)
        {
            Same(Crowd.Expected(), Hits(Cleave, entities));
            Same(Hits(Cleave, Crowd.Entities, LowAndOdd), Hits(Cleave, entities, LowAndOdd));
        }

#pragma warning disable CS0649 // Some fields are there only to shift the others.
        private struct Unit
        {
            internal bool Alive;
            internal Vector3 Position;
            internal double Gold;
            internal float Radius;
            internal uint Layers;
        }

        private struct HpFirst
        {
            internal float Hp, X, Z;
        }

        private struct HpLast<T>
        {
            internal T Position;
            internal float Hp;
        }

        [StructLayout(LayoutKind.Explicit)]
        private struct Swapped
        {
            [FieldOffset(0)] internal float X;
            [FieldOffset(8)] internal float Y;
            [FieldOffset(4)] internal float Z;
        }

        [StructLayout(LayoutKind.Explicit)]
        private struct Reversed
        {
            [FieldOffset(4)] internal float y;
            [FieldOffset(0)] internal float x;
        }

        [StructLayout(LayoutKind.Sequential, Pack = 1)]
        private struct Packed
        {
            internal byte Kind;
            internal float X;
        }
    }
}
