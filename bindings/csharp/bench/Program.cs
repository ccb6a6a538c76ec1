// Times the binding against C++, and against a textbook loop in C#. With --check it only compares
// their answers.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using Hitmask;
using Hitmask.Bench;

bool checkOnly = args.SequenceEqual(new[] { "--check" });
if (args.Length != 0 && !checkOnly)
{
    Console.Error.WriteLine("usage: Benchmark [--check]");
    return 2;
}
Console.WriteLine($"hitmask {Library.Version}, {Library.Name(Library.ActiveBackend)}, "
    + RuntimeInformation.FrameworkDescription);

var scene = new Scene();
var columns = new EnemyColumns();
int[] rows = new int[Scene.Size];
Console.WriteLine($"The textbook loop agrees; {CompareAnswers():P1} are hit.");
TimeHorde();
if (checkOnly) return 0;
TimeBatches();
TimeObjects();
TimeSingleCalls();
return 0;

// The two may differ only for a disc that grazes the edge. Returns the share of hits.
double CompareAnswers()
{
    int[] expected = new int[Scene.Size];
    List<Enemy> all = scene.Enemies(Scene.Size);
    double hits = 0;
    for (int cast = 0; cast < Scene.Casts; cast++)
    {
        Shape shape = scene.Sector(cast);
        // The objects come and go, as in a game.
        List<Enemy> enemies = all.GetRange(0, Scene.Size >> (7 - cast % 8));
        int count = columns.Fill(enemies).Collect(shape, rows).Count;
        var differing = rows[..count].ToHashSet();
        differing.SymmetricExceptWith(expected[..scene.Textbook(cast, enemies, expected)]);
        foreach (int row in differing)
        {
            var center = new Vec2(scene.X[row], scene.Y[row]);
            float radius = scene.Radius[row];
            if (shape.Touches(center, radius - 2e-4f) || !shape.Touches(center, radius + 2e-4f))
            {
                throw new InvalidOperationException($"cast {cast} differs at row {row}");
            }
        }
        hits += (double)count / enemies.Count;
    }
    return hits / Scene.Casts;
}

// It takes turns with bindings/native_horde.cpp, which check builds.
void TimeHorde()
{
    string program = Path.Combine(AppContext.BaseDirectory, "hitmask_native_horde");
    using Process cpp = Process.Start(new ProcessStartInfo(program)
    {
        RedirectStandardInput = true,
        RedirectStandardOutput = true,
    })!;
    int[] Read() => Array.ConvertAll(cpp.StandardOutput.ReadLine()!.Trim().Split(' '), int.Parse);
    int[][][] frames = Enumerable.Range(0, 5 * Read()[0]).Select(_ => Read()).Chunk(5).ToArray();
    var horde = new Horde();
    (double Cpp, double Own, double Garbage) TakeTurn()
    {
        cpp.StandardInput.WriteLine();
        int[] inCpp = Read();
        (long ticks, int sum, long bytes) = (0, 0, GC.GetAllocatedBytesForCurrentThread());
        foreach (int[][] frame in frames)
        {
            horde.Load(frame);
            ticks -= Stopwatch.GetTimestamp();
            horde.Play();
            ticks += Stopwatch.GetTimestamp();
            sum += horde.Checksum();
        }
        if (sum != inCpp[1]) throw new InvalidOperationException("the horde differs from C++'s");
        bytes = GC.GetAllocatedBytesForCurrentThread() - bytes;
        return (inCpp[0], 1e9 * ticks / Stopwatch.Frequency, bytes);
    }
    var turns = Enumerable.Range(0, checkOnly ? 1 : 141).Select(_ => TakeTurn()).ToArray()
        .TakeLast(101);
    cpp.StandardInput.Close();
    Console.WriteLine(checkOnly ? "The horde in C++ agrees." : "The horde's tick takes "
        + $"{Timing.Median(turns.Select(turn => turn.Cpp)) / frames.Length / 1000:F0} us in C++, "
        + $"and {Timing.Median(turns.Select(turn => turn.Own / turn.Cpp)):F2} times that here, "
        + $"with {turns.Max(turn => turn.Garbage) / frames.Length:F0} bytes of garbage.");
}

void TimeObjects()
{
    Console.WriteLine(
        "\n| objects | hit | casts a copy | speedup |\n| ---: | ---: | ---: | ---: |");
    foreach ((int size, int spread) in new[] { (500, 1), (500, 10), (5000, 1), (5000, 10) })
    {
        List<Enemy> enemies = scene.Enemies(size, spread);
        foreach (int casts in new[] { 1, 4, 32 })
        {
            int Tick(int first, in Entities _)
            {
                if (first % casts != 0) return 0;
                Entities world = columns.Fill(enemies);
                for (int i = 0; i < casts; i++) world.Collect(scene.Sector(first + i), rows);
                return 0;
            }
            double[] nanos = Timing.Nanoseconds(
                scene, 0, (int cast, in Entities _) => scene.Textbook(cast, enemies, rows), Tick);
            Console.WriteLine(
                $"| {size:N0} | {10.0 / spread / spread}% | {casts} | {nanos[0] / nanos[1]:F1} |");
        }
    }
}

// As in a game's tick, each cast builds its shape, and all share one view of the entities.
void TimeBatches()
{
    Console.WriteLine(
        "\n| entities | textbook, ns | `Collect`, ns | speedup | `Overlap`, ns | speedup |");
    Console.WriteLine("| ---: | ---: | ---: | ---: | ---: | ---: |");
    int? winsFrom = null;
    foreach (int size in new[] { 8, 16, 32, 48, 64, 96, 128, 256, 1024, Scene.Size })
    {
        ulong[] mask = new ulong[Masks.Words(size)];
        double[] nanos = Timing.Nanoseconds(scene, size,
            (int cast, in Entities _) => scene.Textbook(cast, size, rows),
            (int cast, in Entities world) => world.Collect(scene.Sector(cast), rows).Count,
            (int cast, in Entities world) => world.Overlap(scene.Sector(cast), mask));
        Console.WriteLine($"| {size:N0} | {nanos[0]:N0} | {nanos[1]:N0} | {nanos[0] / nanos[1]:F1} "
            + $"| {nanos[2]:N0} | {nanos[0] / nanos[2]:F1} |");
        winsFrom = nanos[1] < nanos[0] ? winsFrom ?? size : null;
    }
    Console.WriteLine(
        winsFrom is null ? "\n`Collect` never wins." : $"\n`Collect` wins from {winsFrom} rows.");
}

void TimeSingleCalls()
{
    Shape shape = scene.Sector(0);
    ulong[] mask = new ulong[1];
    using var index = new SpatialIndex();
    index.Rebuild(scene.Entities(1));
    (string Name, Timing.Method Run)[] calls =
    {
        ("`Shape.Sector`", (int cast, in Entities _) => { shape = scene.Sector(cast); return 0; }),
        ("`Touches`", (int cast, in Entities _) => shape.Touches(new(scene.X[cast], 0)) ? 1 : 0),
        ("`Overlap`, one entity", (int _, in Entities world) => world.Overlap(shape, mask)),
        ("the same, with `new Entities`",
            (int cast, in Entities _) => scene.Entities(1).Overlap(shape, mask)),
        ("`Collect`, one entity", (int _, in Entities world) => world.Collect(shape, rows).Count),
        ("`Collect`, an index of one entity",
            (int cast, in Entities _) => index.Collect(shape, rows).Count),
    };
    double[] nanos = Timing.Nanoseconds(scene, 1, calls.Select(call => call.Run).ToArray());
    Console.WriteLine("\n| one call | ns |\n| --- | ---: |");
    foreach (var (call, time) in calls.Zip(nanos))
    {
        Console.WriteLine($"| {call.Name} | {time:F0} |");
    }
}
