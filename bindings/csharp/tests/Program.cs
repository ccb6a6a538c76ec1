using System;
using System.Linq;
using System.Reflection;

namespace Hitmask.Tests
{
    // Runs each public method of each class named *Tests: the SDK comes with no test framework.
    internal static class Program
    {
        internal static string Checkout { get; private set; } = "";

        internal static string Packages { get; private set; } = "";

        private static int Main(string[] args)
        {
            if (args.Length != 2)
            {
                Console.Error.WriteLine("usage: Tests CHECKOUT PACKAGE_FOLDER");
                return 2;
            }
            (Checkout, Packages) = (args[0], args[1]);
            MethodInfo[] tests = typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(TestsOf)
                .ToArray();
            int failed = tests.Count(test => !Passes(test));
            Console.WriteLine($"{tests.Length - failed} passed, {failed} failed");
            return tests.Length > 0 && failed == 0 ? 0 : 1;
        }

        internal static MethodInfo[] TestsOf(Type type) => type.GetMethods(BindingFlags.Public
            | BindingFlags.Static | BindingFlags.Instance | BindingFlags.DeclaredOnly);

        // Null if it passes.
        internal static Exception? FailureOf(MethodInfo test)
        {
            try
            {
                object? self = test.IsStatic ? null : Activator.CreateInstance(test.ReflectedType!);
                test.Invoke(self, null);
                return null;
            }
            catch (TargetInvocationException failure)
            {
                return failure.InnerException;
            }
        }

        private static bool Passes(MethodInfo test)
        {
            Exception? failure = FailureOf(test);
            if (failure != null) Console.WriteLine($"FAILED {test.Name}: {failure}");
            return failure is null;
        }
    }
}
