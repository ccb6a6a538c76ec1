using System.Collections.Generic;
using System.Linq;
using static Hitmask.Tests.Check;

namespace Hitmask.Tests
{
    internal static class LibraryTests
    {
        public static void BothHalvesHaveTheSameVersion() =>
            Equal(typeof(Library).Assembly.GetName().Version?.ToString(3), Library.Version);

        public static void TheRunnerRunsATestThatIsNotStatic() => Equal("not true: it ran",
            Program.FailureOf(Program.TestsOf(typeof(Unstatic)).Single())?.Message);

        public static void APointConvertsToAndFromAVector2()
        {
            Vec2 point = new System.Numerics.Vector2(1, 2);
            Equal(new Vec2(1, 2), point);
            True(point == (System.Numerics.Vector2)point);
        }

        public static void AnExceptionNamesItsCause() => Equal("the facing is a zero vector",
            Throws<HitmaskException>(() => Shape.Rect(default, default, 1, 1)).Message);

        public static void TheBestBackendIsActiveAndAMissingOneIsRefused()
        {
            IReadOnlyList<Backend> available = Library.AvailableBackends();
            Equal(Backend.Scalar, available[available.Count - 1]);
            Equal("scalar", Library.Name(Backend.Scalar));
            Backend missing = available.Contains(Backend.Neon) ? Backend.Sse2 : Backend.Neon;
            Refused(Status.BackendUnavailable, () => Library.UseBackend(missing));
            Refused(Status.BackendUnavailable, () => Library.UseBackend((Backend)256));
            Equal(available[0], Library.ActiveBackend);
        }

        private sealed class Unstatic
        {
            public void Fails() => True(false, "it ran");
        }
    }
}
