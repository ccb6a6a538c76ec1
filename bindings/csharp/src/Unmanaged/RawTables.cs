using System;
using Hitmask.Interop;

namespace Hitmask.Unmanaged
{
    public unsafe partial struct RawEntities
    {
        /// <summary>Points. Set the other columns as needed.</summary>
        public RawEntities(RawColumn<float> x, RawColumn<float> y) : this() =>
            (StructSize, X, Y) = ((nuint)sizeof(RawEntities), x, y);

        // One from an object initializer cannot know its size. Threads may share any other, so that
        // is not written to.
        internal static RawEntities* Finish(RawEntities* tables, int count = 1)
        {
            for (int i = 0; tables != null && i < count; i++)
            {
                if (tables[i].StructSize == 0) tables[i].StructSize = (nuint)sizeof(RawEntities);
            }
            return tables;
        }
    }

    public unsafe partial struct RawCasts
    {
        /// <summary>Casts that face +x. Set the other columns as needed.</summary>
        public RawCasts(Shape* skills, int skillCount, RawColumn<float> x, RawColumn<float> y)
            : this()
        {
            Skills = skills;
            (StructSize, SkillCount, X, Y) =
                ((nuint)sizeof(RawCasts), Native.Size(skillCount), x, y);
        }
    }

    public unsafe partial struct RawShots
    {
        /// <summary>Rays that no wall stops. Set the other columns as needed.</summary>
        public RawShots(RawColumn<float> x, RawColumn<float> y, RawColumn<float> travelX,
            RawColumn<float> travelY) : this() =>
            (StructSize, X, Y, TravelX, TravelY) =
                ((nuint)sizeof(RawShots), x, y, travelX, travelY);

        /// <summary>What stops the shots. If they are not created, a call fails.</summary>
        public void SetWalls(RawWalls walls)
        {
            Walls = walls.Address;
            if (!walls.IsCreated) StructSize = 0;
        }
    }

    /// <summary>What a query tests: pass <c>&amp;entities</c> or an index.</summary>
    public readonly unsafe struct RawTargets
    {
        internal readonly RawEntities* Entities;
        internal readonly IntPtr Index;

        private RawTargets(RawEntities* entities, IntPtr index)
        {
            Entities = entities;
            Index = index;
        }

        /// <summary>The game's own columns.</summary>
        public static implicit operator RawTargets(RawEntities* entities) =>
            new(RawEntities.Finish(entities), default);

        /// <summary>A snapshot of them.</summary>
        public static implicit operator RawTargets(RawIndex index) => new(null, index.Address);
    }
}
