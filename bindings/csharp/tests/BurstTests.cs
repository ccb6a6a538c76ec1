using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.InteropServices;
using Hitmask.Unmanaged;
using static Hitmask.Tests.Check;

namespace Hitmask.Tests
{
    // Holds the compiled Hitmask.Unmanaged, and all that it calls, to the rules in Burst's manual:
    // "C#/.NET type support", "C# language support", and "DllImport and internal calls".
    internal static class BurstTests
    {
        private const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic
            | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

        private static readonly Dictionary<short, OpCode> OpCodesByValue = typeof(OpCodes)
            .GetFields().Select(field => (OpCode)field.GetValue(null)!)
            .ToDictionary(code => code.Value);

        // Managed objects, delegates, exceptions and static state.
        private static readonly OpCode[] Forbidden =
        {
            OpCodes.Box, OpCodes.Newarr, OpCodes.Ldstr, OpCodes.Ldnull, OpCodes.Callvirt,
            OpCodes.Ldftn, OpCodes.Calli, OpCodes.Throw, OpCodes.Ldtoken, OpCodes.Ldsfld,
            OpCodes.Ldsflda, OpCodes.Stsfld,
        };

        public static void TheUnmanagedLayerKeepsToBurstsRules()
        {
            var seen = new HashSet<MethodBase>();
            Same(Array.Empty<string>(), typeof(Raw).Assembly.GetTypes()
                .Where(type => type.Namespace == typeof(Raw).Namespace)
                .SelectMany(type => type.GetMembers(Declared).OfType<MethodBase>())
                .SelectMany(method => Faults(method, seen))
                .ToArray());
            True(seen.Count(IsImport) > 20, "the walk reaches the native functions");
        }

        public static void TheManagedLayerBreaksThem()
        {
            void Breaks(string rule, Type type, string method) => True(
                Faults(type.GetMethod(method)!, new()).Any(fault => fault.EndsWith(rule)), rule);
            Breaks("throw", typeof(Shape), nameof(Shape.Placed));
            Breaks("imports Vec2", typeof(Geometry), nameof(Geometry.Dot));
            Breaks("uses String", typeof(Library), nameof(Library.Describe));
            Breaks("uses SpatialIndex", typeof(SpatialIndex), nameof(SpatialIndex.TableRow));
        }

        // Unity's job system refuses any other field.
        public static void WhatAJobKeepsHoldsNoPointer()
        {
            static bool IsPlain(Type type) => type.IsPrimitive
                ? type != typeof(IntPtr) && type != typeof(UIntPtr)
                : type.IsValueType && FieldsOf(type).All(IsPlain);
            True(new[] { typeof(Shape), typeof(RawIndex), typeof(RawWalls), typeof(RawZoneSet) }
                .All(IsPlain));
            True(!IsPlain(typeof(RawEntities)));
        }

        private static bool IsImport(MethodBase method) =>
            method.Attributes.HasFlag(MethodAttributes.PinvokeImpl);

        private static IEnumerable<Type> FieldsOf(Type type) =>
            type.GetFields(Declared).Where(field => !field.IsStatic)
                .Select(field => field.FieldType);

        private static bool IsSupported(Type type)
        {
            if (type.HasElementType) return !type.IsArray && IsSupported(type.GetElementType()!);
            if (type.IsGenericParameter || type.IsEnum || type == typeof(void)) return true;
            if (type.IsPrimitive) return type != typeof(char);
            return type.IsValueType && type.Assembly == typeof(Raw).Assembly
                && type.StructLayoutAttribute?.Value == LayoutKind.Sequential
                && FieldsOf(type).All(IsSupported);
        }

        private static bool MayBeImported(Type type) => type.IsPointer || type == typeof(void)
            || (type.IsPrimitive && type != typeof(bool) && type != typeof(char));

        private static IEnumerable<string> Faults(MethodBase method, HashSet<MethodBase> seen)
        {
            Type owner = method.DeclaringType!;
            if (!seen.Add(method)) yield break;
            string name = $"{owner.Name}.{method.Name}";
            if (owner.Assembly != typeof(Raw).Assembly)
            {
                // Burst knows these conversions.
                if (owner != typeof(IntPtr)) yield return $"{name} is foreign";
                yield break;
            }
            if (owner.TypeInitializer != null) yield return $"{name} needs a static constructor";

            MethodBody? body = method.GetMethodBody();
            Type[] signature = method.GetParameters().Select(each => each.ParameterType)
                .Append(method is MethodInfo info ? info.ReturnType : owner)
                .Append(method.IsStatic ? typeof(void) : owner)
                .ToArray();
            IEnumerable<Type> locals = body?.LocalVariables.Select(local => local.LocalType)
                ?? Type.EmptyTypes;
            foreach (Type type in signature.Concat(locals))
            {
                if (!IsSupported(type)) yield return $"{name} uses {type.Name}";
                if (!IsImport(method) || MayBeImported(type)) continue;
                yield return $"{name} imports {type.Name}";
            }
            if (body is null) yield break;
            if (body.ExceptionHandlingClauses.Count != 0) yield return $"{name} handles exceptions";
            foreach ((OpCode code, int token) in Instructions(body.GetILAsByteArray()!))
            {
                if (Forbidden.Contains(code)) yield return $"{name} has {code}";
                if (code.OperandType != OperandType.InlineMethod) continue;
                MethodBase callee = method.Module.ResolveMethod(token, owner.GetGenericArguments(),
                    method.IsGenericMethod ? method.GetGenericArguments() : null)!;
                foreach (string fault in Faults(callee, seen)) yield return fault;
            }
        }

        private static IEnumerable<(OpCode, int)> Instructions(byte[] il)
        {
            for (int at = 0; at < il.Length;)
            {
                OpCode code =
                    OpCodesByValue[il[at] == 0xFE ? (short)(0xFE00 | il[at + 1]) : il[at]];
                at += code.Size;
                int word = at + 4 <= il.Length ? BitConverter.ToInt32(il, at) : 0;
                yield return (code, word);
                at += code.OperandType switch
                {
                    OperandType.InlineNone => 0,
                    OperandType.ShortInlineBrTarget or OperandType.ShortInlineI
                        or OperandType.ShortInlineVar => 1,
                    OperandType.InlineVar => 2,
                    OperandType.InlineI8 or OperandType.InlineR => 8,
                    OperandType.InlineSwitch => 4 + 4 * word,
                    _ => 4,
                };
            }
        }
    }
}
