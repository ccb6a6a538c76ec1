using System;
using System.Diagnostics;
using System.IO;
using System.Linq;

namespace Hitmask.Bench
{
    // A tick of many casts, taken in turns with bindings/native_tick.cpp and on its scene.
    internal sealed class Tick : IDisposable
    {
        private const int CastsPerTick = 1000;
        private const int TicksPerSample = 32;

        private static readonly Shape[] Skills =
        {
            Shape.Circle(Vec2.Zero, 4),
            Shape.Sector(Vec2.Zero, Vec2.UnitX, Angle.FromDegrees(90), 8),
            Shape.FrontRect(Vec2.Zero, Vec2.UnitX, 10, 3),
            Shape.Ring(Vec2.Zero, 3, 5),
        };

        private readonly Process _cpp;
        private readonly float[] _x, _y, _radius, _castX, _castY, _facingX, _facingY;
        private readonly uint[] _layers, _enemies;
        private readonly int[] _skill, _rows, _damage, _damageOneByOne;
        private readonly HitLists _lists = new();
        private readonly SpatialIndex _index = new();

        internal Tick()
        {
            _cpp = Process.Start(new ProcessStartInfo(CppProgram)
            {
                RedirectStandardInput = true,
                RedirectStandardOutput = true,
            })!;
            float[] Floats() =>
                Array.ConvertAll(Read(), v => BitConverter.Int32BitsToSingle((int)v));
            uint[] Bits() => Array.ConvertAll(Read(), value => (uint)value);
            (_x, _y, _radius) = (Floats(), Floats(), Floats());
            (_castX, _castY, _facingX, _facingY) = (Floats(), Floats(), Floats(), Floats());
            (_layers, _skill, _enemies) = (Bits(), Array.ConvertAll(Read(), v => (int)v), Bits());
            _rows = new int[_x.Length];
            _damage = new int[_x.Length];
            _damageOneByOne = new int[_x.Length];
        }

        internal static string CppProgram =>
            Path.Combine(AppContext.BaseDirectory, "hitmask_native_tick");

        private Entities World => new(_x, _y, _radius, layers: _layers);

        public void Dispose()
        {
            _cpp.StandardInput.Close();
            _cpp.WaitForExit();
            _cpp.Dispose();
            _lists.Dispose();
            _index.Dispose();
        }

        // A tick's nanoseconds and bytes of garbage: in C++, by CollectAll, and one by one.
        internal (double Nanoseconds, double Garbage)[] TakeTurns()
        {
            _cpp.StandardInput.WriteLine(TicksPerSample);
            long[] cpp = Read();
            var samples = new[]
            {
                ((double)cpp[0] / TicksPerSample, 0.0), Sample(PlayAll), Sample(PlayOneByOne),
            };
            if (Checksum(_damage) != cpp[1] || Checksum(_damageOneByOne) != cpp[1])
            {
                throw new InvalidOperationException("the tick's damage differs from that in C++");
            }
            return samples;
        }

        private static long Checksum(int[] damage) =>
            damage.Select((each, row) => (long)row * each).Sum();

        private (double, double) Sample(Action<int> play)
        {
            long bytes = GC.GetAllocatedBytesForCurrentThread(), start = Stopwatch.GetTimestamp();
            for (int tick = 0; tick < TicksPerSample; tick++)
            {
                play(tick * CastsPerTick % _skill.Length);
            }
            return (Stopwatch.GetElapsedTime(start).TotalNanoseconds / TicksPerSample,
                (double)(GC.GetAllocatedBytesForCurrentThread() - bytes) / TicksPerSample);
        }

        private void PlayAll(int first)
        {
            Span<T> Part<T>(T[] column) => column.AsSpan(first, CastsPerTick);
            var casts = new Casts(Skills, Part(_castX), Part(_castY), Part(_skill),
                Part(_facingX), Part(_facingY), anyOf: Part(_enemies));
            World.CollectAll(casts, _lists);
            int[] damage = _damage;
            for (int cast = 0; cast < CastsPerTick; cast++)
            {
                foreach (int row in _lists[cast]) damage[row]++;
            }
        }

        private void PlayOneByOne(int first)
        {
            _index.Rebuild(World);
            int[] damage = _damageOneByOne;
            for (int cast = first; cast < first + CastsPerTick; cast++)
            {
                Shape shape = Skills[_skill[cast]].Placed(
                    new Vec2(_castX[cast], _castY[cast]), new Vec2(_facingX[cast], _facingY[cast]));
                Result hits = _index.Collect(shape, _rows, new Filter { AnyOf = _enemies[cast] });
                foreach (int row in _rows.AsSpan(0, hits.Count)) damage[row]++;
            }
        }

        private long[] Read() => Array.ConvertAll(
            (_cpp.StandardOutput.ReadLine() ?? throw new IOException($"{CppProgram} has ended"))
                .Trim().Split(' '),
            long.Parse);
    }
}
