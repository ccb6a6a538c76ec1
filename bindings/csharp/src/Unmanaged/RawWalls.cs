using System;
using Hitmask.Interop;

namespace Hitmask.Unmanaged
{
    /// <summary>
    /// <see cref="Walls"/> as a bare handle, with no guard: dispose of one copy once, and
    /// use none after that.
    /// </summary>
    public unsafe struct RawWalls : IDisposable
    {
        // A number, since Unity refuses a job with a pointer among its fields.
        private ulong _address;

        internal RawWalls(IntPtr address) => _address = (ulong)(void*)address;

        /// <summary>False for the default, after Dispose, and if memory ran out.</summary>
        public readonly bool IsCreated => _address != 0;

        internal readonly void* Pointer => (void*)_address;

        internal readonly IntPtr Address => (IntPtr)Pointer;

        /// <summary>Walls that are yet to be rebuilt.</summary>
        public static RawWalls Create() => new() { _address = (ulong)Flat.hitmask_walls_create() };

        /// <summary>Copies and sorts the segments. No query may run meanwhile.</summary>
        public readonly Status Rebuild(Segment* segments, int count) =>
            (Status)Flat.hitmask_walls_rebuild(Pointer, segments, Raw.Size(count));

        /// <summary>Opens or shuts a door. No query may run meanwhile.</summary>
        public readonly Status SetOpen(int wall, bool open) =>
            (Status)Flat.hitmask_walls_set_open(Pointer, wall, open ? 1 : 0);

        /// <summary>As <see cref="Walls.Blocked"/>, and true if they are not built.</summary>
        public readonly bool Blocked(Vec2 from, Vec2 to) =>
            Flat.hitmask_flat_blocked(Pointer, from.X, from.Y, to.X, to.Y) != 0;

        /// <summary>As <see cref="Walls.Sweep"/>.</summary>
        public readonly RawResult Sweep(
            Vec2 from, Vec2 to, float radius, Impact* impacts, int capacity)
        {
            var path = new NativePath(from, to, radius);
            RawResult result = default;
            _ = Flat.hitmask_flat_walls_sweep(&path, Pointer, impacts, Raw.Size(capacity), &result);
            return result;
        }

        /// <summary>Frees the native memory.</summary>
        public void Dispose()
        {
            Flat.hitmask_walls_destroy(Pointer);
            _address = 0;
        }
    }
}
