using System;

namespace Hitmask
{
    /// <summary>
    /// A point or a direction on the ground plane. Counter-clockwise means from +x towards +y.
    /// </summary>
    public readonly struct Vec2 : IEquatable<Vec2>
    {
        /// <summary>A Y-up game passes its x and z.</summary>
        public Vec2(float x, float y)
        {
            X = x;
            Y = y;
        }

        /// <summary>(0, 0): where a shape is authored, to be placed later.</summary>
        public static Vec2 Zero => default;

        /// <summary>(1, 0): the facing of an authored shape.</summary>
        public static Vec2 UnitX => new(1, 0);

        /// <summary>(0, 1).</summary>
        public static Vec2 UnitY => new(0, 1);

        /// <summary>Along the first ground axis.</summary>
        public float X { get; }

        /// <summary>Along the second ground axis: a Y-up game's z.</summary>
        public float Y { get; }

        /// <summary>The same point.</summary>
        public static implicit operator Vec2(System.Numerics.Vector2 point) =>
            new(point.X, point.Y);

        /// <summary>The same point. If this were implicit, == would be ambiguous.</summary>
        public static explicit operator System.Numerics.Vector2(Vec2 point) =>
            new(point.X, point.Y);

#if UNITY_2021_2_OR_NEWER
        /// <summary>The same point.</summary>
        public static implicit operator Vec2(UnityEngine.Vector2 point) => new(point.x, point.y);

        /// <summary>The same point. If this were implicit, == would be ambiguous.</summary>
        public static explicit operator UnityEngine.Vector2(Vec2 point) => new(point.X, point.Y);
#endif

        /// <summary>Whether both coordinates are equal.</summary>
        public static bool operator ==(Vec2 left, Vec2 right) =>
            left.X == right.X && left.Y == right.Y;

        /// <summary>Whether a coordinate differs.</summary>
        public static bool operator !=(Vec2 left, Vec2 right) => !(left == right);

        /// <inheritdoc/>
        public bool Equals(Vec2 other) => X.Equals(other.X) && Y.Equals(other.Y);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Vec2 other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }
}
