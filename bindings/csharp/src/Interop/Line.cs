using System;
using Hitmask.Unmanaged;

namespace Hitmask.Interop
{
    // A path, and the choice between the flat functions and those for three dimensions.
    internal readonly unsafe struct Line
    {
        internal readonly Vec3 From, To;
        internal readonly float Radius;
        private readonly bool _hasZ;

        internal Line(Vec2Or3 from, Vec2Or3 to = default, float radius = 0)
        {
            From = new Vec3(from.X, from.Y, from.HasZ ? from.Z : to.Z);
            To = new Vec3(to.X, to.Y, to.HasZ ? to.Z : from.Z);
            Radius = radius;
            _hasZ = from.HasZ || to.HasZ;
        }

        private NativePath3 Pitched => new() { From = From, To = To, Radius = Radius };

        private NativePath Flat =>
            new() { From = new(From.X, From.Y), To = new(To.X, To.Y), Radius = Radius };

        internal bool IsBlocked(IntPtr walls) => 0 != (_hasZ
            ? Native.FlatBlocked3(walls, From.X, From.Y, From.Z, To.X, To.Y, To.Z)
            : Native.FlatBlocked(walls, From.X, From.Y, To.X, To.Y));

        internal Stop Advance(IntPtr walls)
        {
            (NativePath flat, NativePath3 pitched, Stop stop) = (Flat, Pitched, default(Stop));
            _ = _hasZ ? Native.Advance3(&pitched, walls, &stop)
                : Native.Advance(&flat, walls, &stop);
            return stop;
        }

        internal Status Sweep(IntPtr walls, Impact* impacts, int capacity, RawResult* result)
        {
            (NativePath flat, NativePath3 pitched) = (Flat, Pitched);
            return _hasZ
                ? Native.FlatWallsSweep3(&pitched, walls, impacts, capacity, result)
                : Native.FlatWallsSweep(&flat, walls, impacts, capacity, result);
        }

        internal Status Sweep(RawEntities* entities, IntPtr index, Impact* impacts, int capacity,
            RawFilter* filter, RawResult* result)
        {
            (NativePath flat, NativePath3 pitched) = (Flat, Pitched);
            return _hasZ
                ? Native.FlatSweep3(&pitched, entities, index, impacts, capacity, filter, result)
                : Native.FlatSweep(&flat, entities, index, impacts, capacity, filter, result);
        }
    }
}
