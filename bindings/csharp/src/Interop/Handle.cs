using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Hitmask.Interop
{
    // Owns a native object. SafeHandle keeps it alive during a call; the count of users keeps a
    // writer from freeing the buffers that a reader is in.
    internal sealed class Handle : SafeHandle
    {
        // What a lease adds to the count.
        private const int Reader = 1;
        private const int Writer = int.MinValue;

        private readonly string _owner;
        private readonly Action<IntPtr> _destroy;
        private int _users;
        private volatile bool _disposed;

        internal Handle(string owner, IntPtr created, Action<IntPtr> destroy)
            : base(IntPtr.Zero, ownsHandle: true)
        {
            _owner = owner;
            _destroy = destroy;
            SetHandle(created);
            if (IsInvalid) throw new HitmaskException(Status.OutOfMemory);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        internal Lease Read()
        {
            AddReference();
            if (Interlocked.Add(ref _users, Reader) < 0)
            {
                Return(Reader);
                ThrowInUse();
            }
            return new Lease(this, Reader);
        }

        internal Lease Write()
        {
            AddReference();
            if (Interlocked.CompareExchange(ref _users, Writer, 0) != 0)
            {
                DangerousRelease();
                ThrowInUse();
            }
            return new Lease(this, Writer);
        }

        internal long Get(Func<IntPtr, long> getter)
        {
            using Lease lease = Read();
            return getter(lease.Address);
        }

        internal void ThrowIfDisposed()
        {
            if (_disposed) ThrowDisposed();
        }

        protected override void Dispose(bool disposing)
        {
            _disposed = true;
            base.Dispose(disposing);
        }

        protected override bool ReleaseHandle()
        {
            _destroy(handle);
            return true;
        }

        private void AddReference()
        {
            // SafeHandle alone admits new calls for as long as an earlier one is under way.
            ThrowIfDisposed();
            bool added = false;
            DangerousAddRef(ref added);
        }

        private void Return(int share)
        {
            Interlocked.Add(ref _users, unchecked(-share));
            DangerousRelease();
        }

        private void ThrowDisposed() => throw new ObjectDisposedException(_owner);

        private void ThrowInUse() => throw new InvalidOperationException(
            $"the {_owner} cannot change while another thread uses it");

        internal readonly ref struct Lease
        {
            private readonly Handle? _handle; // Null in the default, which is the lease of nothing.
            private readonly int _share;

            internal Lease(Handle handle, int share)
            {
                _handle = handle;
                _share = share;
            }

            internal IntPtr Address => _handle?.handle ?? default;

            internal void Dispose() => _handle?.Return(_share);
        }
    }
}
