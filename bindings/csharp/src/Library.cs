using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Hitmask.Interop;

namespace Hitmask
{
    /// <summary>What the native library says of itself: version, backends and statuses.</summary>
    public static unsafe class Library
    {
        /// <summary>
        /// The native library's release, as "major.minor.patch". Read it at start-up to find an
        /// unsupported platform early.
        /// </summary>
        /// <exception cref="DllNotFoundException">There is none for this platform.</exception>
        public static string Version => Text(Native.Version());

        /// <summary>The backend in use: by default, the best available.</summary>
        public static Backend ActiveBackend => Native.ActiveBackend();

        /// <summary>The backends that this build, CPU and OS support, best first.</summary>
        public static IReadOnlyList<Backend> AvailableBackends()
        {
            var backends = new Backend[Native.AvailableBackends(null, 0)];
            fixed (Backend* first = backends) Native.AvailableBackends(first, backends.Length);
            return backends;
        }

        /// <summary>Switches the whole process. It is safe while other threads query.</summary>
        /// <exception cref="HitmaskException">The backend is not available.</exception>
        public static void UseBackend(Backend backend) =>
            HitmaskException.ThrowIfFailed(Native.UseBackend(backend));

        /// <summary>"scalar", "sse2", "avx2", "avx512", "neon", "wasm" or "unknown".</summary>
        public static string Name(Backend backend) => Text(Native.BackendName(backend));

        /// <summary>One sentence that names the cause.</summary>
        public static string Describe(Status status) => Text(Native.Describe(status));

        private static string Text(byte* first) => Marshal.PtrToStringAnsi((IntPtr)first);
    }
}
