using System;

namespace Hitmask
{
    /// <summary>The first touch of a projectile and one target.</summary>
    public readonly struct Impact
    {
        /// <summary>The entity's row, or the wall's number.</summary>
        public int Row { get; }

        /// <summary>From 0 to 1; zero if they touch at the start.</summary>
        public float Time { get; }

        /// <summary>
        /// The unit vector from the target towards the projectile at that time. For a wall, it is
        /// that of the surface that the path sees.
        /// </summary>
        public Vec2 Normal { get; }

        // The library writes this too. It is zero for a flat path.
        internal float NormalZ { get; }

        /// <inheritdoc/>
        public override string ToString() =>
            FormattableString.Invariant($"row {Row} at {Time}, normal {Normal}");
    }
}
