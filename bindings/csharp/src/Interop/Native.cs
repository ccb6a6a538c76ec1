using System;
using System.Runtime.InteropServices;
using Hitmask.Unmanaged;

namespace Hitmask.Interop
{
    // The functions that only managed code calls. Every argument is blittable, so nothing is
    // marshaled. A row is an int, since no span is longer. Only brief calls hold off the collector.
    internal static unsafe class Native
    {
        // The version keeps the library of another release from loading. It has no dot, which a
        // loader may take for the start of a file extension.
        internal const string Name = "hitmask_0_2";
        private const CallingConvention Cdecl = CallingConvention.Cdecl;

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern IntPtr hitmask_describe(Status status);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern IntPtr hitmask_version();

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Box hitmask_bounding_box(Shape* shape);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern nuint hitmask_outline_capacity(uint segments);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern NativeLines hitmask_outline(
            Shape* shape, Vec2* points, nuint capacity, uint segments);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Status hitmask_find_invalid(RawEntities* entities, int* row);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern nuint hitmask_mask_count(ulong* mask, nuint words);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Status hitmask_mask_union(
            ulong* mask, nuint words, ulong* other, nuint otherWords);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Status hitmask_mask_intersection(
            ulong* mask, nuint words, ulong* other, nuint otherWords);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Status hitmask_mask_difference(
            ulong* mask, nuint words, ulong* other, nuint otherWords);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern nuint hitmask_index_memory_bytes(IntPtr index);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Status hitmask_polygon_view(
            Shape* shape, Vec2* vertices, nuint count);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Status hitmask_cast_order(
            IntPtr index, RawCasts* casts, int* order, nuint capacity);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Status hitmask_hit_lists_copy(
            IntPtr lists, int* rows, nuint rowCapacity, ListEntry* entries, nuint entryCapacity);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern nuint hitmask_hit_lists_memory_bytes(IntPtr lists);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Status hitmask_walls_status(IntPtr walls);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern int hitmask_walls_is_open(IntPtr walls, int wall);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern nuint hitmask_walls_size(IntPtr walls);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern nuint hitmask_walls_memory_bytes(IntPtr walls);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Status hitmask_find_invalid_wall(
            Segment* segments, nuint count, int* wall);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern IntPtr hitmask_zone_tracker_create();

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern void hitmask_zone_tracker_destroy(IntPtr tracker);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Status hitmask_zone_tracker_update(
            IntPtr tracker, int* rows, nuint rowCount, ulong* ids, nuint idCount, nuint idStride);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Status hitmask_zone_tracker_clear(IntPtr tracker);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern NativeMembers hitmask_zone_tracker_entered(IntPtr tracker);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern NativeMembers hitmask_zone_tracker_stayed(IntPtr tracker);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern NativeMembers hitmask_zone_tracker_left(IntPtr tracker);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern float hitmask_to_degrees(Angle angle);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern float hitmask_to_radians(Angle angle);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern Vec2 hitmask_direction(Angle angle);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern float hitmask_dot(Vec2 a, Vec2 b);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern float hitmask_cross(Vec2 a, Vec2 b);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern float hitmask_distance_squared_to_line(
            Vec2 point, Vec2 origin, Vec2 facing);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern float hitmask_distance_squared_to_ray(
            Vec2 point, Vec2 origin, Vec2 facing);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern float hitmask_distance_squared_to_segment(
            Vec2 point, Vec2 from, Vec2 to);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern Vec2 hitmask_rotate(Vec2 point, Vec2 pivot, Angle angle);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern Angle hitmask_signed_angle(Vec2 vector);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern Angle hitmask_signed_angle_between(Vec2 from, Vec2 to);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern Vec2 hitmask_direction12(int facing);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern int hitmask_facing12(Vec2 from, Vec2 to);

        [DllImport(Name, CallingConvention = Cdecl), SuppressGCTransition]
        internal static extern Vec2 hitmask_step12(Vec2 from, int facing, float length);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern nuint hitmask_available_backends(Backend* backends, nuint capacity);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Backend hitmask_active_backend();

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern Status hitmask_use_backend(Backend backend);

        [DllImport(Name, CallingConvention = Cdecl)]
        internal static extern IntPtr hitmask_backend_name(Backend backend);
    }
}
