using System;
using Hitmask.Interop;

namespace Hitmask
{
    /// <summary>
    /// An angle that keeps its value and unit, so that the library does any conversion. The default
    /// is zero.
    /// </summary>
    public readonly struct Angle
    {
        private readonly float _value;
        private readonly Unit _unit;

        private Angle(float value, Unit unit)
        {
            _value = value;
            _unit = unit;
        }

        private enum Unit { Degrees = 0, Radians = 1 }

        /// <summary>The size in degrees.</summary>
        public float Degrees => Native.hitmask_to_degrees(this);

        /// <summary>The size in radians.</summary>
        public float Radians => Native.hitmask_to_radians(this);

        /// <summary>The unit vector at this angle, counter-clockwise from +x.</summary>
        public Vec2 Direction => Native.hitmask_direction(this);

        // As a factory takes it.
        internal float Value => _value;

        internal float UnitNumber => (int)_unit;

        /// <summary>An angle in degrees.</summary>
        public static Angle FromDegrees(float degrees) => new(degrees, Unit.Degrees);

        /// <summary>
        /// An angle in radians. The float nearest to a multiple of pi/4, up to a full turn either
        /// way, means exactly that multiple of 45 degrees.
        /// </summary>
        public static Angle FromRadians(float radians) => new(radians, Unit.Radians);

        /// <inheritdoc/>
        public override string ToString() =>
            FormattableString.Invariant($"{_value} {(_unit == Unit.Degrees ? "deg" : "rad")}");
    }
}
