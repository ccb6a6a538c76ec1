using System;

namespace Hitmask
{
    /// <summary>
    /// A viewpoint among walls: an entity passes unless they block the line to its center. The
    /// default passes everyone.
    /// </summary>
    public readonly struct Sight
    {
        /// <summary>From one point.</summary>
        /// <param name="walls">What may hide an entity.</param>
        /// <param name="from">The viewpoint. CollectAll takes each cast's origin instead.</param>
        /// <param name="sides">A clear line to either side of its disc is enough too.</param>
        public Sight(Walls walls, Vec2 from, bool sides = false)
        {
            Walls = walls ?? throw new ArgumentNullException(nameof(walls));
            From = from;
            Sides = sides;
        }

        /// <summary>For CollectAll. Any other query refuses it, for want of a viewpoint.</summary>
        public Sight(Walls walls, bool sides = false)
            : this(walls, new Vec2(float.NaN, float.NaN), sides)
        {
        }

        /// <summary>What may hide an entity.</summary>
        public Walls? Walls { get; }

        /// <summary>The viewpoint.</summary>
        public Vec2 From { get; }

        /// <summary>Whether a clear line to either side of a disc is enough too.</summary>
        public bool Sides { get; }
    }
}
