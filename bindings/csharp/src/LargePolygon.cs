using System;
using System.Collections.Concurrent;
using System.Runtime.InteropServices;
using System.Threading;
using Hitmask.Interop;

namespace Hitmask
{
    /// <summary>Owns the vertices of a polygon that has too many for a Shape to hold.</summary>
    /// <remarks>
    /// The collector cannot see copies of its shape, so only <see cref="Dispose"/> gives back its
    /// 8 KB. A copy or placement that is used after that never reads other vertices: it either
    /// still works, or is refused with <see cref="Status.EmptyShape"/>.
    /// </remarks>
    public sealed unsafe class LargePolygon : IDisposable
    {
        /// <summary>The most vertices.</summary>
        public const int MaxVertices = Native.MaxViewVertices;

        // Never freed, since the library reads a stale shape's block to learn that it is stale.
        private static readonly ConcurrentBag<IntPtr> SpareBlocks = new();

        private readonly Shape _shape;
        private IntPtr _block;

        /// <summary>
        /// Copies a simple polygon of 3 to 1,024 vertices, convex or not, in any winding. Its check
        /// is quadratic in them, so make it once.
        /// </summary>
        public LargePolygon(ReadOnlySpan<Vec2> vertices)
        {
            if (vertices.Length > MaxVertices) throw new HitmaskException(Status.TooManyVertices);
            if (!SpareBlocks.TryTake(out _block))
            {
                _block = Marshal.AllocHGlobal(MaxVertices * sizeof(Vec2));
            }
            vertices.CopyTo(VerticesAt(_block));
            Shape shape;
            Status status = Native.PolygonView(&shape, (Vec2*)_block, vertices.Length);
            if (status != Status.Ok) Dispose();
            HitmaskException.ThrowIfFailed(status);
            _shape = shape;
        }

        /// <summary>The polygon, to be queried, placed or cast like any shape.</summary>
        public ref readonly Shape Shape
        {
            get
            {
                if (_block == IntPtr.Zero) throw new ObjectDisposedException(nameof(LargePolygon));
                return ref _shape;
            }
        }

        /// <summary>Leaves its memory to the next polygon.</summary>
        public void Dispose()
        {
            IntPtr block = Interlocked.Exchange(ref _block, IntPtr.Zero);
            if (block == IntPtr.Zero) return;
            VerticesAt(block).Clear();
            SpareBlocks.Add(block);
        }

        private static Span<Vec2> VerticesAt(IntPtr block) => new((void*)block, MaxVertices);
    }
}
