using Hitmask.Interop;

namespace Hitmask.Unmanaged
{
    /// <summary>
    /// <see cref="Filter"/> as plain data: <c>new RawFilter { AnyOf = Enemies }</c>. A condition
    /// applies once it has been set, so the default passes everything.
    /// </summary>
    public unsafe partial struct RawFilter
    {
        /// <summary>Whether to ignore radii, and test entities as points.</summary>
        public bool CentersOnly
        {
            readonly get => (_flags & FilterFlags.CentersOnly) != 0;
            set => Set(FilterFlags.CentersOnly, value);
        }

        /// <summary>Skips the rows of a mask, which may be short and is not copied.</summary>
        public void SetExclude(ulong* mask, int words)
        {
            _exclude = mask;
            _excludeWords = Native.Size(words);
        }

        /// <summary>
        /// Skips the entities that walls hide: see <see cref="Sight"/>. If the walls are not
        /// created, a query fails with <see cref="Status.BadEnumValue"/>.
        /// </summary>
        public void SetSight(RawWalls walls, Vec2Or3 from, bool sides = false)
        {
            SetSight(walls, sides);
            _sightFrom = new Vec2(from.X, from.Y);
            Set(FilterFlags.SightFrom, true);
            if (from.HasZ) SetSightZ(from.Z);
        }

        /// <summary>
        /// Likewise for CollectAll and SweepAll, which look from where each cast or shot starts.
        /// Any other query fails with <see cref="Status.MissingViewpoint"/>.
        /// </summary>
        public void SetSight(RawWalls walls, bool sides = false)
        {
            (_walls, _sightFrom, _sightZ) = (walls.Address, default, 0);
            Set(FilterFlags.SightFrom | FilterFlags.SightZ, false);
            // The library refuses this flag without walls, where it would see through them all.
            Set(FilterFlags.SightSides, sides || !walls.IsCreated);
        }

        /// <summary>After SetSight, gives the viewpoint a <see cref="Sight.Z"/>.</summary>
        public void SetSightZ(float z) => (_sightZ, _flags) = (z, _flags | FilterFlags.SightZ);

        // A default struct cannot know its size.
        internal void Finish() => _structSize = (nuint)sizeof(RawFilter);

        private void Set(FilterFlags flags, bool isOn) =>
            _flags = isOn ? _flags | flags : _flags & ~flags;
    }
}
