using System;
using Hitmask.Interop;

namespace Hitmask
{
    /// <summary>What owns native memory. Keep it: it allocates only to grow.</summary>
    /// <remarks>
    /// Any number of threads may read one at once. If a call that changes it overlaps another call,
    /// the later of the two throws <see cref="InvalidOperationException"/>.
    /// </remarks>
    public abstract class NativeObject : IDisposable
    {
        internal readonly Handle Handle;

        private protected NativeObject(IntPtr created, Action<IntPtr> destroy) =>
            Handle = new Handle(GetType().Name, created, destroy);

        /// <summary>Frees the native memory, once the calls under way have returned.</summary>
        public void Dispose()
        {
            Handle.Dispose();
            GC.SuppressFinalize(this);
        }

        private protected static void Check(Status status) =>
            HitmaskException.ThrowIfFailed(status);

        private protected ReadOnlySpan<T> View<T>(Copy<T> list) where T : unmanaged
        {
            Handle.ThrowIfDisposed();
            return list.Items;
        }
    }
}
