using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Hitmask
{
    // Tells a Vector3 from a Vector3Int or from { Hp, X, Z }, which would be read as nonsense.
    internal static unsafe class VectorType<T> where T : unmanaged
    {
        private const string AxisNames = "xyz";

        // Null for a vector.
        private static readonly string? Fault = FindFault();

        // The floats that are read. A fourth is not, so it may have any name.
        internal static int Axes => Math.Min(sizeof(T) / sizeof(float), AxisNames.Length);

        internal static void Require(int leastAxes, string parameter)
        {
            if (Fault != null || Axes < leastAxes) Throw(Fault ?? "it has no z", parameter);
        }

        private static string? FindFault()
        {
            if (!IsFloats(typeof(T)) || Axes < 2 || sizeof(T) > 4 * sizeof(float))
            {
                return "it is not a struct of 2 to 4 floats";
            }
            // Reflection gives no offsets, so each field's value says where it lies.
            T probe = default;
            for (int axis = 0; axis < Axes; axis++) ((float*)&probe)[axis] = axis + 1;
            for (int axis = 0; axis < Axes; axis++)
            {
                string wanted = AxisNames.Substring(axis, 1);
                string[] names = NamesOf(probe, axis + 1).ToArray();
                if (names.Contains(wanted, StringComparer.OrdinalIgnoreCase)) continue;
                return $"it has {names.FirstOrDefault() ?? "no field"} where a vector has {wanted}";
            }
            return null;
        }

        private static FieldInfo[] FieldsOf(Type type) =>
            type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);

        private static bool IsFloats(Type type) => type.IsPrimitive || !type.IsValueType
            ? type == typeof(float)
            : FieldsOf(type).All(field => IsFloats(field.FieldType));

        // The fields that hold the value, at any depth. The field of a property X is <X>k__....
        private static IEnumerable<string> NamesOf(object floats, float value) =>
            FieldsOf(floats.GetType()).SelectMany(field => field.GetValue(floats) switch
            {
                float own when own == value =>
                    new[] { field.Name.TrimStart('<', '_').Split('>')[0] },
                float or null => Enumerable.Empty<string>(),
                object inner => NamesOf(inner, value),
            });

        private static void Throw(string fault, string parameter) => throw new ArgumentException(
            $"{typeof(T)} cannot be read as a position: {fault}; name the fields with Column.Of",
            parameter);
    }
}
