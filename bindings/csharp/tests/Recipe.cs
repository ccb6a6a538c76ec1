using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using static Hitmask.Tests.Check;

namespace Hitmask.Tests
{
    // The draws and the hash of tests/golden/golden.hpp, which explains them.
    internal static class Recipe
    {
        internal const int Rows = 150;

        // Each is a name, a hash, and the draws that are its arguments.
        internal static readonly string[][] Factories = Lines("shape_hashes.txt");
        internal static readonly int FirstFactories =
            Array.FindIndex(Factories, line => line[0] == "polygon") + 1;

        private const ulong Multiplier = 6364136223846793005;

        private static readonly (int X, int Y)[] Spokes =
            { (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1) };

        private delegate Shape FromPoints(ReadOnlySpan<Vec2> points);

        internal static string[][] Lines(string file) => Array.ConvertAll(
            Source("tests/golden/" + file).Trim().Split('\n'), line => line.Split(' '));

        internal static float Real(int steps) => steps * (1f / (1 << 18));

        internal static Vec2 Real((int X, int Y) point) => new(Real(point.X), Real(point.Y));

        internal static Shape DrawShape(Dice dice, int factory, bool isPlaced, (int, int) center)
        {
            (int X, int Y) at = isPlaced ? dice.Near(default, 1 << 19) : center;
            Vec2 facing = Real(dice.Near(default, 1 << 22));
            float turn = dice.Below(1441);
            var draws = new Dictionary<string, object>
            {
                ["at"] = Real(at),
                ["facing"] = facing,
                ["degrees"] = Angle.FromDegrees(turn / 4),
                ["radians"] = Angle.FromRadians(turn / 256),
                ["length"] = Real((1 << 21) + dice.Below(1 << 22)),
                ["width"] = Real(dice.Below(1 << 22)),
                ["inner"] = Real(dice.Below(1 << 21)),
                ["outer"] = Real((1 << 21) + dice.Below(1 << 21)),
                ["to"] = Real(dice.Near(at, 1 << 22)),
                ["points"] = Array.ConvertAll(Spokes, spoke =>
                {
                    int along = (1 << 19) + dice.Below(1 << 22);
                    return Real((at.X + spoke.X * along, at.Y + spoke.Y * along));
                }),
            };
            string[] line = Factories[factory];
            Shape shape = Call(line[0], line.Skip(2).Select(name => draws[name]).ToArray());
            return isPlaced ? shape.Placed(Real(center), Real(dice.Near(default, 1 << 22))) : shape;
        }

        private static Shape Call(string factory, object[] arguments)
        {
            MethodInfo method = typeof(Shape).GetMethod(factory.Replace("_", ""),
                BindingFlags.Public | BindingFlags.Static | BindingFlags.IgnoreCase)
                ?? throw new MissingMethodException(nameof(Shape), factory);
            return arguments[0] is Vec2[] points
                ? method.CreateDelegate<FromPoints>()(points)
                : (Shape)method.Invoke(null, arguments)!;
        }

        internal sealed class Dice
        {
            private ulong _state;

            internal Dice(int seed = 1) => _state = (ulong)seed;

            internal int Below(int limit)
            {
                _state = _state * Multiplier + 1442695040888963407;
                return (int)(_state >> 33) % limit;
            }

            internal (int, int) Near((int X, int Y) center, int spread) =>
                (center.X - spread + Below(2 * spread), center.Y - spread + Below(2 * spread));
        }

        internal sealed class Hash
        {
            private ulong _value;

            public override string ToString() => _value.ToString("x16");

            internal void Add(long number)
            {
                _value = (_value ^ (ulong)number) * Multiplier + 1;
                _value ^= _value >> 32;
            }

            internal void AddRows(ReadOnlySpan<int> rows)
            {
                foreach (int row in rows) Add(row);
            }

            internal void AddOverlap(in Shape shape, in Entities entities, in Filter filter)
            {
                ulong[] mask = new ulong[Masks.Words(Rows)];
                Add(entities.Overlap(shape, mask, filter));
                foreach (ulong word in mask) Add((long)word);
            }
        }
    }
}
