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
        public static string Version => Marshal.PtrToStringAnsi(Native.hitmask_version());

        /// <summary>The backend in use: by default, the best available.</summary>
        public static Backend ActiveBackend => Native.hitmask_active_backend();

        /// <summary>The backends that this build, CPU and OS support, best first.</summary>
        public static IReadOnlyList<Backend> AvailableBackends()
        {
            var backends = new Backend[(int)Native.hitmask_available_backends(null, 0)];
            fixed (Backend* first = backends)
            {
                Native.hitmask_available_backends(first, (nuint)backends.Length);
            }
            return backends;
        }

        /// <summary>Switches the whole process. It is safe while other threads query.</summary>
        /// <exception cref="HitmaskException">The backend is not available.</exception>
        public static void UseBackend(Backend backend) =>
            HitmaskException.ThrowIfFailed(Native.hitmask_use_backend(backend));

        /// <summary>"scalar", "sse2", "avx2", "avx512", "neon", "wasm" or "unknown".</summary>
        public static string Name(Backend backend) =>
            Marshal.PtrToStringAnsi(Native.hitmask_backend_name(backend));

        /// <summary>One sentence that names the cause.</summary>
        public static string Describe(Status status) =>
            Marshal.PtrToStringAnsi(Native.hitmask_describe(status));
    }
}
