using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;
using static Hitmask.Tests.Check;

namespace Hitmask.Tests
{
    internal static class LibraryTests
    {
        public static void BothHalvesHaveTheSameVersion() =>
            Equal(typeof(Library).Assembly.GetName().Version?.ToString(3), Library.Version);

        public static void EveryCFunctionIsBoundOrItsFlatFormIs()
        {
            string[] exported = Regex.Matches(Headers(), @"HITMASK_EXPORT [^(]*\b(\w+)\(")
                .Select(match => match.Groups[1].Value)
                .ToArray();
            string[] bound = typeof(Library).Assembly.GetTypes()
                .SelectMany(type => type.GetMethods(BindingFlags.NonPublic | BindingFlags.Static))
                .Where(method => method.Attributes.HasFlag(MethodAttributes.PinvokeImpl))
                .Select(method => method.Name)
                .ToArray();
            bool HasFlatForm(string name)
            {
                string stem = Regex.Replace(name, "^hitmask_(index_)?|_anywhere$", "");
                return bound.Contains("hitmask_flat_" + stem)
                    || Enum.TryParse(stem.Replace("_", ""), true, out ShapeFactory _);
            }
            Same(Array.Empty<string>(), bound.Except(exported));
            // The allocator is for native hosts: a finalizer could call it on any thread.
            Same(new[] { "hitmask_set_allocator" },
                exported.Except(bound).Where(name => !HasFlatForm(name)));
        }

        public static void TheEnumsAreThoseOfTheHeaders()
        {
            Same(InHeader("hitmask_status", "HITMASK_"), InEnum<Status>());
            Same(InHeader("hitmask_backend", "HITMASK_BACKEND_"), InEnum<Backend>());
            Same(InHeader("hitmask_factory", "HITMASK_FACTORY_"), InEnum<ShapeFactory>());
        }

        public static void AShapeHasTheSizeThatTheHeaderGives() =>
            True(Headers().Contains($"uint64_t opaque[{Unsafe.SizeOf<Shape>() / sizeof(ulong)}];"));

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

        private static string Headers() =>
            Source("include/hitmask/hitmask.h") + Source("include/hitmask/flat.h");

        private static IEnumerable<string> InHeader(string type, string prefix)
        {
            string values = Regex.Match(Headers(), type + @";\nenum \{([^}]*)").Groups[1].Value;
            return Regex.Matches(values, prefix + @"(\w+) =\s+(\d+)")
                .Select(match => match.Result("$1 = $2").Replace("_", ""));
        }

        private static IEnumerable<string> InEnum<T>() where T : Enum => Enum.GetValues(typeof(T))
            .Cast<T>()
            .Select(value => $"{value} = {value:D}".ToUpperInvariant());

        private sealed class Unstatic
        {
            public void Fails() => True(false, "it ran");
        }
    }
}
