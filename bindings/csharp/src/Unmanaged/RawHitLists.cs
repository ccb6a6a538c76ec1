using System;
using Hitmask.Interop;

namespace Hitmask.Unmanaged
{
    /// <summary>
    /// <see cref="HitLists"/> as a bare handle, with no guard: dispose of one copy once, and
    /// use none after that.
    /// </summary>
    public unsafe struct RawHitLists : IDisposable
    {
        // A number, since Unity refuses a job with a pointer among its fields.
        private ulong _address;

        internal RawHitLists(IntPtr address) => _address = (ulong)(void*)address;

        /// <summary>False for the default, after Dispose, and if memory ran out.</summary>
        public readonly bool IsCreated => _address != 0;

        /// <summary>The number of casts; zero after a call that failed.</summary>
        public readonly int Count => (int)Flat.hitmask_hit_lists_size(Pointer);

        internal readonly void* Pointer => (void*)_address;

        internal readonly IntPtr Address => (IntPtr)Pointer;

        /// <summary>No lists.</summary>
        public static RawHitLists Create() =>
            new() { _address = (ulong)Flat.hitmask_hit_lists_create() };

        /// <summary>The rows that a cast hit, until the next call into these lists.</summary>
        public readonly int* Rows(int cast, out int count)
        {
            count = (int)Flat.hitmask_hit_lists_count(Pointer, (nuint)cast);
            return Flat.hitmask_hit_lists_rows(Pointer, (nuint)cast);
        }

        /// <summary><see cref="Status.Ok"/>, or why a cast was bad.</summary>
        public readonly Status StatusOf(int cast) =>
            (Status)Flat.hitmask_hit_lists_status(Pointer, (nuint)cast);

        /// <summary>Frees the native memory.</summary>
        public void Dispose()
        {
            Flat.hitmask_hit_lists_destroy(Pointer);
            _address = 0;
        }
    }
}
