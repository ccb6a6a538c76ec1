using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Hitmask.Bench
{
    internal static class Timing
    {
        // Long enough for tiered compilation to settle on its optimized code.
        private const int WarmUpTurns = 25;
        private const int Turns = 21;
        private static readonly TimeSpan SampleTime = TimeSpan.FromMilliseconds(10);

        internal delegate int Method(int cast, in Entities world);

        // Each method's median time a cast. They take turns, so that drift reaches them all.
        internal static double[] Nanoseconds(Scene scene, int size, params Method[] methods)
        {
            double[][] samples = methods.Select(_ => new double[Turns]).ToArray();
            for (int turn = -WarmUpTurns; turn < Turns; turn++)
            {
                for (int i = 0; i < methods.Length; i++)
                {
                    samples[i][Math.Max(turn, 0)] = Sample(methods[i], scene.Entities(size));
                }
            }
            return samples.Select(Median).ToArray();
        }

        internal static double Median(IEnumerable<double> values)
        {
            double[] sorted = values.Order().ToArray();
            return sorted[sorted.Length / 2];
        }

        // Without a profile, so that no method's call is inlined in preference to another's.
        [MethodImpl(MethodImplOptions.AggressiveOptimization)]
        private static double Sample(Method method, in Entities world)
        {
            var watch = Stopwatch.StartNew();
            long calls = 0;
            for (; watch.Elapsed < SampleTime; calls += Scene.Casts)
            {
                for (int cast = 0; cast < Scene.Casts; cast++) method(cast, world);
            }
            return watch.Elapsed.TotalNanoseconds / calls;
        }
    }
}
