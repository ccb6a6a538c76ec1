using System;

namespace Hitmask
{
    /// <summary>How a disc lies from a point: what falloff and knockback need.</summary>
    public readonly struct Contact
    {
        /// <summary>To the disc's edge; zero inside it.</summary>
        public float Distance { get; }

        /// <summary>The unit vector towards its center; (1, 0) from the center itself.</summary>
        public Vec2 Direction { get; }

        /// <inheritdoc/>
        public override string ToString() =>
            FormattableString.Invariant($"{Distance} towards {Direction}");
    }
}
