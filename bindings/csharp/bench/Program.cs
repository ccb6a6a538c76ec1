// Times the binding against C++, and against a textbook loop in C#. With --check it only compares
// their answers.
using System;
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
int[] rows = new int[Scene.Size];
Console.WriteLine($"The textbook loop agrees; {CompareAnswers():P1} are hit.");
TimeTicks();
if (checkOnly) return 0;
TimeBatches();
TimeSingleCalls();
return 0;

// The two may differ only for a disc that grazes the edge. Returns the share of hits.
double CompareAnswers()
{
    int[] expected = new int[Scene.Size];
    long hits = 0;
    for (int cast = 0; cast < Scene.Casts; cast++)
    {
        Shape shape = scene.Sector(cast);
        int count = scene.Entities(Scene.Size).Collect(shape, rows).Count;
        var differing = rows[..count].ToHashSet();
        differing.SymmetricExceptWith(expected[..scene.Textbook(cast, Scene.Size, expected)]);
        foreach (int row in differing)
        {
            var center = new Vec2(scene.X[row], scene.Y[row]);
            float radius = scene.Radius[row];
            if (shape.Touches(center, radius - 2e-4f) || !shape.Touches(center, radius + 2e-4f))
            {
                throw new InvalidOperationException($"cast {cast} differs at row {row}");
            }
        }
        hits += count;
    }
    return (double)hits / Scene.Casts / Scene.Size;
}

void TimeTicks()
{
    if (!File.Exists(Tick.CppProgram))
    {
        Console.WriteLine($"No tick is timed: there is no {Tick.CppProgram}, which check builds.");
        return;
    }
    using var tick = new Tick();
    tick.TakeTurns();
    Console.WriteLine("The tick in C++ agrees.");
    if (checkOnly) return;

    const int WarmUpTurns = 60, Turns = 101;
    var turns = Enumerable.Range(0, WarmUpTurns + Turns).Select(_ => tick.TakeTurns())
        .ToArray()[WarmUpTurns..];
    Console.WriteLine("\n| 1,000 casts on 10,000 entities | us | times C++ | garbage, bytes |");
    Console.WriteLine("| --- | ---: | ---: | ---: |");
    string[] names = { "C++ `collect_all`", "`CollectAll`", "an index, cast by cast" };
    for (int i = 0; i < names.Length; i++)
    {
        double time = Timing.Median(turns.Select(turn => turn[i].Nanoseconds));
        double ratio =
            Timing.Median(turns.Select(turn => turn[i].Nanoseconds / turn[0].Nanoseconds));
        Console.WriteLine($"| {names[i]} | {time / 1000:F0} | {ratio:F2} "
            + $"| {turns.Max(turn => turn[i].Garbage):F0} |");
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
