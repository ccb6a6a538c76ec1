using System.Runtime.InteropServices;
using Hitmask.Unmanaged;

namespace Hitmask.Interop
{
    // As Native, but for Burst too: it passes and returns only numbers and pointers.
    internal static unsafe class Flat
    {
        private const string Name = Native.Name;
        private const CallingConvention Cdecl = CallingConvention.Cdecl;

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern int hitmask_flat_shape(
            Shape* shape, int factory, float* numbers, nuint count);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern int hitmask_flat_placed(
            Shape* shape, Shape* authored, float x, float y, float facingX, float facingY);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern int hitmask_shape_status(Shape* shape);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern int hitmask_flat_touches(
            Shape* shape, float x, float y, float radius);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern int hitmask_intersects(Shape* a, Shape* b);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern int hitmask_flat_contact(
            float fromX, float fromY, float x, float y, float radius, Contact* contact);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern int hitmask_flat_overlap(Shape* shape, RawEntities* entities,
            void* index, ulong* mask, nuint words, RawFilter* filter, RawResult* result);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern int hitmask_flat_collect(Shape* shape, RawEntities* entities,
            void* index, int* rows, nuint capacity, RawFilter* filter, RawResult* result);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern int hitmask_flat_nearest(Shape* shape, RawEntities* entities,
            void* index, float fromX, float fromY, int* rows, nuint capacity, RawFilter* filter,
            RawResult* result);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern int hitmask_flat_sweep(NativePath* path, RawEntities* entities,
            void* index, Impact* impacts, nuint capacity, RawFilter* filter, RawResult* result);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern int hitmask_flat_collect_all(RawCasts* casts, RawEntities* entities,
            void* index, void* lists, RawFilter* filter, RawResult* result);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern void* hitmask_index_create();

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern void hitmask_index_destroy(void* index);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern int hitmask_index_rebuild(void* index, RawEntities* entities);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern int hitmask_index_rebuild_tables(
            void* index, RawEntities* tables, nuint count, void* parallel);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern int hitmask_index_table_row(
            void* index, int row, int* table, int* rowInTable);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern nuint hitmask_index_size(void* index);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern void* hitmask_walls_create();

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern void hitmask_walls_destroy(void* walls);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern int hitmask_walls_rebuild(
            void* walls, Segment* segments, nuint count);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern int hitmask_walls_set_open(void* walls, int wall, int open);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern int hitmask_flat_blocked(
            void* walls, float fromX, float fromY, float toX, float toY);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern int hitmask_flat_walls_sweep(
            NativePath* path, void* walls, Impact* impacts, nuint capacity, RawResult* result);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern void* hitmask_hit_lists_create();

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern void hitmask_hit_lists_destroy(void* lists);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern nuint hitmask_hit_lists_size(void* lists);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern nuint hitmask_hit_lists_count(void* lists, nuint cast);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern int* hitmask_hit_lists_rows(void* lists, nuint cast);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern int hitmask_hit_lists_status(void* lists, nuint cast);
    }
}
