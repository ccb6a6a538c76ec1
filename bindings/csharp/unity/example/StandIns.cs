// The few names of Unity that the package and the job use.
using System;
using System.Runtime.InteropServices;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
    }

    public static class Debug
    {
        public static object? LastError { get; private set; }

        public static void LogError(object message) => LastError = message;
    }
}

namespace Unity.Mathematics
{
    public struct float3 { public float x, y, z; }
}

namespace Unity.Burst
{
    public sealed class BurstCompileAttribute : Attribute { }
}

namespace Unity.Jobs
{
    public interface IJob { void Execute(); }
}

namespace Unity.Collections
{
    public sealed class ReadOnlyAttribute : Attribute { }

    public enum Allocator { Temp }

    public readonly unsafe struct NativeArray<T> where T : unmanaged
    {
        internal readonly T* First;

        public NativeArray(params T[] items)
        {
            Length = items.Length;
            First = (T*)Marshal.AllocHGlobal(Length * sizeof(T));
            items.CopyTo(new Span<T>(First, Length));
        }

        public NativeArray(int length, Allocator allocator) : this(new T[length]) { }

        public int Length { get; }

        public T this[int index] { get => First[index]; set => First[index] = value; }
    }
}

namespace Unity.Collections.LowLevel.Unsafe
{
    public static unsafe class NativeArrayUnsafeUtility
    {
        public static void* GetUnsafePtr<T>(this NativeArray<T> array) where T : unmanaged =>
            array.First;

        public static void* GetUnsafeReadOnlyPtr<T>(this NativeArray<T> array)
            where T : unmanaged => array.First;
    }
}
