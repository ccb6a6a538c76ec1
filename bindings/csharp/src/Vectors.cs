using System.Numerics;

namespace Hitmask
{
    public readonly partial struct Vec2
    {
        /// <summary>(0, 0): where a shape is authored, to be placed later.</summary>
        public static Vec2 Zero => default;

        /// <summary>(1, 0): the facing of an authored shape.</summary>
        public static Vec2 UnitX => new(1, 0);

        /// <summary>(0, 1).</summary>
        public static Vec2 UnitY => new(0, 1);

        // A Vector3 has Y up. The way back is by a cast, or == would be ambiguous.
#pragma warning disable CS1591
        public static implicit operator Vec2(Vector2 v) => new(v.X, v.Y);
        public static implicit operator Vec2(Vector3 v) => new(v.X, v.Z);
        public static explicit operator Vector2(Vec2 v) => new(v.X, v.Y);
        public static explicit operator Vector3(Vec2 v) => new(v.X, 0, v.Y);
#if UNITY_2021_2_OR_NEWER
        public static implicit operator Vec2(UnityEngine.Vector2 v) => new(v.x, v.y);
        public static implicit operator Vec2(UnityEngine.Vector3 v) => new(v.x, v.z);
        public static explicit operator UnityEngine.Vector2(Vec2 v) => new(v.X, v.Y);
        public static explicit operator UnityEngine.Vector3(Vec2 v) => new(v.X, 0, v.Y);
#endif
    }

    public readonly partial struct Vec3
    {
        public static implicit operator Vec3(Vector3 v) => new(v.X, v.Z, v.Y);
        public static explicit operator Vector3(Vec3 v) => new(v.X, v.Z, v.Y);
#if UNITY_2021_2_OR_NEWER
        public static implicit operator Vec3(UnityEngine.Vector3 v) => new(v.x, v.z, v.y);
        public static explicit operator UnityEngine.Vector3(Vec3 v) => new(v.X, v.Z, v.Y);
#endif
    }

    /// <summary>
    /// What a call that works in two dimensions and in three takes: a Vec2, Vec3, Vector2 or
    /// Vector3. If only one end of a line has a height, the line is level.
    /// </summary>
    /// <remarks>With an overload for each, an argument of <c>new(1, 2)</c> would be
    /// ambiguous.</remarks>
    public readonly struct Vec2Or3
    {
        internal readonly float X, Y, Z;
        internal readonly bool HasZ;

        public Vec2Or3(float x, float y) => (X, Y, Z, HasZ) = (x, y, 0, false);
        public Vec2Or3(float x, float y, float z) => (X, Y, Z, HasZ) = (x, y, z, true);

        public static implicit operator Vec2Or3(Vec2 v) => new(v.X, v.Y);
        public static implicit operator Vec2Or3(Vec3 v) => new(v.X, v.Y, v.Z);
        public static implicit operator Vec2Or3(Vector2 v) => new(v.X, v.Y);
        public static implicit operator Vec2Or3(Vector3 v) => new(v.X, v.Z, v.Y);
#if UNITY_2021_2_OR_NEWER
        public static implicit operator Vec2Or3(UnityEngine.Vector2 v) => new(v.x, v.y);
        public static implicit operator Vec2Or3(UnityEngine.Vector3 v) => new(v.x, v.z, v.y);
#endif
#pragma warning restore CS1591
    }

    public readonly partial struct Impact
    {
        /// <summary>The whole normal of a path that has a height.</summary>
        public Vec3 Normal3 => new(Normal.X, Normal.Y, NormalZ);
    }

    public readonly partial struct Stop
    {
        /// <summary>The whole end of a path that has a height.</summary>
        public Vec3 At3 => new(At.X, At.Y, Z);
    }
}
