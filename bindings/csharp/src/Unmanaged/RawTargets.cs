namespace Hitmask.Unmanaged
{
    /// <summary>What a query tests: pass <c>&amp;entities</c> or an index.</summary>
    public readonly unsafe struct RawTargets
    {
        internal readonly RawEntities* Entities;
        internal readonly void* Index;

        private RawTargets(RawEntities* entities, void* index)
        {
            Entities = entities;
            Index = index;
        }

        /// <summary>The game's own columns.</summary>
        public static implicit operator RawTargets(RawEntities* entities) =>
            new(RawEntities.Finish(entities), null);

        /// <summary>A snapshot of them.</summary>
        public static implicit operator RawTargets(RawIndex index) => new(null, index.Pointer);
    }
}
