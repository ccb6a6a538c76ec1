using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Hitmask.Bench
{
    // Discs spread evenly over a square, and the sectors that are cast into it in turn.
    internal sealed class Scene
    {
        internal const int Size = 16_384;
        internal const int Casts = 256;

        private const float Opening = 90;
        private const float Range = 34.5f; // Covers a tenth of the square.

        private static readonly float CosHalf = MathF.Cos(Opening / 360 * MathF.PI);
        private static readonly float SinHalf = MathF.Sin(Opening / 360 * MathF.PI);
        private static readonly Random Dice = new(1);

        internal readonly float[] X = Draw(Size, -50, 50), Y = Draw(Size, -50, 50);
        internal readonly float[] Radius = Draw(Size, 0.25f, 1);

        private readonly Vec2[] _apex = DrawPoints(15), _facing = DrawPoints(1);

        internal Shape Sector(int cast) =>
            Shape.Sector(_apex[cast], _facing[cast], Angle.FromDegrees(Opening), Range);

        internal Entities Entities(int size) =>
            new(X.AsSpan(0, size), Y.AsSpan(0, size), Radius.AsSpan(0, size));

        internal List<Enemy> Enemies(int size, float spread = 1) => Enumerable.Range(0, size)
            .Select(i =>
                new Enemy { Position = new Vector3(X[i], 0, Y[i]) * spread, Radius = Radius[i] })
            .ToList();

        internal int Textbook(int cast, int size, Span<int> rows)
        {
            ReadOnlySpan<float> x = X.AsSpan(0, size), y = Y.AsSpan(0, size);
            ReadOnlySpan<float> radius = Radius.AsSpan(0, size);
            (float apexX, float apexY, float axisX, float axisY) = Pose(cast);
            int count = 0;
            for (int row = 0; row < x.Length; row++)
            {
                if (!Touches(x[row] - apexX, y[row] - apexY, radius[row], axisX, axisY)) continue;
                rows[count++] = row;
            }
            return count;
        }

        internal int Textbook(int cast, List<Enemy> enemies, Span<int> rows)
        {
            (float apexX, float apexY, float axisX, float axisY) = Pose(cast);
            int count = 0;
            for (int row = 0; row < enemies.Count; row++)
            {
                Enemy enemy = enemies[row];
                float dx = enemy.Position.X - apexX, dy = enemy.Position.Z - apexY;
                if (Touches(dx, dy, enemy.Radius, axisX, axisY)) rows[count++] = row;
            }
            return count;
        }

        // Disc against sector, with early exits, and no root or trigonometry.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static bool Touches(float dx, float dy, float r, float axisX, float axisY)
        {
            if (dx * dx + dy * dy > (Range + r) * (Range + r)) return false;
            float along = dx * axisX + dy * axisY;
            float aside = MathF.Abs(dy * axisX - dx * axisY);
            float pastEdge = aside * CosHalf - along * SinHalf;
            if (pastEdge > r) return false;
            if (pastEdge <= 0) return true;
            float alongEdge = along * CosHalf + aside * SinHalf;
            float pastEnd = alongEdge - Math.Clamp(alongEdge, 0, Range);
            return pastEdge * pastEdge + pastEnd * pastEnd <= r * r;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private (float, float, float, float) Pose(int cast)
        {
            Vec2 apex = _apex[cast], facing = _facing[cast];
            float length = MathF.Sqrt(facing.X * facing.X + facing.Y * facing.Y);
            return (apex.X, apex.Y, facing.X / length, facing.Y / length);
        }

        private static float[] Draw(int count, float least, float most) =>
            Enumerable.Range(0, count)
            .Select(_ => least + (most - least) * Dice.NextSingle())
            .ToArray();

        private static Vec2[] DrawPoints(float spread) => Draw(2 * Casts, -spread, spread)
            .Chunk(2)
            .Select(xy => new Vec2(xy[0], xy[1]))
            .ToArray();
    }
}
