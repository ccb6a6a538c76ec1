using System;
using System.Runtime.CompilerServices;
using Hitmask.Unmanaged;

namespace Hitmask
{
    /// <summary>
    /// Conditions that a hit must meet, all of them:
    /// <c>new Filter { AnyOf = Enemies, SkipRow = caster }</c>. The default passes everything.
    /// </summary>
    public ref partial struct Filter
    {
        /// <summary>A mask of rows to skip, such as those already hit. It may be short.</summary>
        public ReadOnlySpan<ulong> Exclude { get; set; }

        /// <summary>Whether to ignore radii, and test entities as points.</summary>
        public bool CentersOnly { get; set; }

        /// <summary>If set, the entity must not be hidden by a wall.</summary>
        public Sight Sight { get; set; }

        // `exclude` is Exclude, pinned.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal readonly unsafe void Write(out RawFilter raw, ulong* exclude, RawWalls walls)
        {
            raw = default;
            raw.Finish();
            WriteNumbers(ref raw);
            raw.CentersOnly = CentersOnly;
            raw.SetExclude(exclude, Exclude.Length);
            if (!walls.IsCreated) return;
            if (Sight.HasViewpoint) raw.SetSight(walls, Sight.From, Sight.Sides);
            else raw.SetSight(walls, Sight.Sides);
            if (Sight.Z is float z) raw.SetSightZ(z);
        }
    }

    /// <summary>
    /// A viewpoint among walls: an entity passes unless they block the line to its center. The
    /// default passes everyone.
    /// </summary>
    public readonly struct Sight
    {
        /// <summary>From one point. CollectAll and SweepAll refuse any but (0, 0).</summary>
        /// <param name="walls">What may hide an entity.</param>
        /// <param name="from">The viewpoint, relative to the walls' origin, with any <see
        /// cref="Z"/>.</param>
        /// <param name="sides">See <see cref="Sides"/>.</param>
        public Sight(Walls walls, Vec2Or3 from, bool sides = false)
            : this(walls, sides, from.HasZ ? from.Z : null) =>
            (From, HasViewpoint) = (new Vec2(from.X, from.Y), true);

        /// <summary>
        /// For CollectAll and SweepAll, which look from where each cast or shot starts. Any other
        /// query refuses it.
        /// </summary>
        public Sight(Walls walls, bool sides = false, float? z = null) : this() =>
            (Walls, Sides, Z) = (Require.Given(walls, nameof(walls)), sides, z);

        /// <summary>What may hide an entity.</summary>
        public Walls? Walls { get; }

        /// <summary>The viewpoint; (0, 0) if there is none.</summary>
        public Vec2 From { get; }

        /// <summary>
        /// The viewpoint's height, above that of any cast or shot. With it, lines pass over and
        /// under walls, and entities need the z column.
        /// </summary>
        public float? Z { get; }

        /// <summary>
        /// Whether a clear line to either side of a disc is enough too, if no wall parts that side
        /// from the center.
        /// </summary>
        public bool Sides { get; }

        internal bool HasViewpoint { get; }
    }
}
