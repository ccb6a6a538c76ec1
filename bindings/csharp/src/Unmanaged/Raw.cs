using Hitmask.Interop;

namespace Hitmask.Unmanaged
{
    /// <summary>
    /// Shapes and queries for code that Burst compiles: structs and pointers, with no delegate,
    /// managed object or exception. Each is its namesake in Shape, Geometry or Entities, but
    /// returns a status where that throws. A negative length counts as zero.
    /// </summary>
    public static unsafe class Raw
    {
        /// <summary>
        /// Calls a factory with its arguments in order. A point is its x, y and any z, and an angle
        /// its value and then 0 for degrees or 1 for radians. A failed shape keeps its status.
        /// </summary>
        public static Status Make(out Shape shape, ShapeFactory factory, float* numbers, int count)
        {
            fixed (Shape* made = &shape) return Native.FlatShape(made, factory, numbers, count);
        }

        /// <summary>Turns and moves an authored shape. A failed shape keeps its status.</summary>
        public static Status Place(
            out Shape shape, in Shape authored, Vec2Or3 origin, Vec2Or3 facing)
        {
            fixed (Shape* made = &shape, original = &authored)
            {
                return Native.FlatPlaced3(
                    made, original, origin.X, origin.Y, origin.Z, facing.X, facing.Y, facing.Z);
            }
        }

        /// <summary>Scales an authored shape. A failed shape keeps its status.</summary>
        public static Status Scale(out Shape shape, in Shape authored, float factor)
        {
            fixed (Shape* made = &shape, from = &authored) return Native.Scaled(made, from, factor);
        }

        /// <summary>What a query would say of the shape.</summary>
        public static Status StatusOf(in Shape shape)
        {
            fixed (Shape* area = &shape) return Native.ShapeStatus(area);
        }

        /// <summary>Whether one entity is hit; false for an invalid shape.</summary>
        public static bool Touches(in Shape shape, Vec2Or3 center, float radius = 0)
        {
            if (center.HasZ) return Touches(shape, new(center.X, center.Y, center.Z), radius, 0);
            fixed (Shape* area = &shape)
            {
                return Native.FlatTouches(area, center.X, center.Y, radius) != 0;
            }
        }

        /// <summary>Likewise for an upright capsule.</summary>
        public static bool Touches(in Shape shape, Vec3 feet, float radius, float height)
        {
            fixed (Shape* area = &shape)
            {
                return Native.FlatTouches3(area, feet.X, feet.Y, feet.Z, radius, height) != 0;
            }
        }

        /// <summary>Whether two shapes share a point; false if either is invalid.</summary>
        public static bool Intersects(in Shape a, in Shape b)
        {
            fixed (Shape* one = &a, other = &b) return Native.Intersects(one, other) != 0;
        }

        /// <summary>How a disc lies from a point.</summary>
        public static Contact Contact(Vec2 from, Vec2 center, float radius = 0)
        {
            Contact contact = default;
            Native.FlatContact(from.X, from.Y, center.X, center.Y, radius, &contact);
            return contact;
        }

        /// <summary>The velocity after a bounce.</summary>
        public static Vec2 Reflect(Vec2 velocity, Vec2 normal)
        {
            Native.FlatReflect(&velocity, normal.X, normal.Y);
            return velocity;
        }

        /// <summary>Likewise in three dimensions.</summary>
        public static Vec3 Reflect3(Vec3 velocity, Vec3 normal)
        {
            Native.FlatReflect3(&velocity, normal.X, normal.Y, normal.Z);
            return velocity;
        }

        /// <summary>Writes one bit a row.</summary>
        public static RawResult Overlap(
            in Shape shape, RawTargets targets, ulong* mask, int words, RawFilter filter = default)
        {
            filter.Finish();
            RawResult result = default;
            fixed (Shape* area = &shape)
            {
                Native.FlatOverlap(
                    area, targets.Entities, targets.Index, mask, words, &filter, &result);
            }
            return result;
        }

        /// <summary>
        /// Writes the hit rows. If not all fit, the status is Truncated, and the total is the room
        /// that they need.
        /// </summary>
        public static RawResult Collect(
            in Shape shape, RawTargets targets, int* rows, int capacity, RawFilter filter = default)
        {
            filter.Finish();
            RawResult result = default;
            fixed (Shape* area = &shape)
            {
                Native.FlatCollect(
                    area, targets.Entities, targets.Index, rows, capacity, &filter, &result);
            }
            return result;
        }

        /// <summary>Writes the hits that are nearest to a point.</summary>
        public static RawResult Nearest(in Shape shape, RawTargets targets, Vec2 from, int* rows,
            int capacity, RawFilter filter = default)
        {
            fixed (Shape* area = &shape)
            {
                return NearestIn(area, targets, from, rows, capacity, filter);
            }
        }

        /// <summary>Writes the nearest rows that pass the filter, however far.</summary>
        public static RawResult Nearest(
            RawTargets targets, Vec2 from, int* rows, int capacity, RawFilter filter = default) =>
            NearestIn(null, targets, from, rows, capacity, filter);

        /// <summary>Writes the earliest impacts of a moving disc.</summary>
        public static RawResult Sweep(Vec2Or3 from, Vec2Or3 to, float radius, RawTargets targets,
            Impact* impacts, int capacity, RawFilter filter = default)
        {
            filter.Finish();
            RawResult result = default;
            new Line(from, to, radius)
                .Sweep(targets.Entities, targets.Index, impacts, capacity, &filter, &result);
            return result;
        }

        /// <summary>Answers all of a tick's casts. It needs the lists to itself.</summary>
        public static RawResult CollectAll(
            RawCasts* casts, RawTargets targets, RawHitLists lists, RawFilter filter = default)
        {
            filter.Finish();
            RawResult result = default;
            Native.FlatCollectAll(
                casts, targets.Entities, targets.Index, lists.Address, &filter, &result);
            return result;
        }

        /// <summary>Answers all of a tick's shots. It needs the lists to itself.</summary>
        public static RawResult SweepAll(
            RawShots* shots, RawTargets targets, RawImpactLists lists, RawFilter filter = default)
        {
            filter.Finish();
            RawResult result = default;
            Native.FlatSweepAll(
                shots, targets.Entities, targets.Index, lists.Address, &filter, &result);
            return result;
        }

        /// <summary>Lists the rows that touch each other. It needs the list to itself.</summary>
        public static RawResult CollectPairs(
            RawTargets targets, RawPairList pairs, float margin = 0, RawFilter filter = default)
        {
            filter.Finish();
            RawResult result = default;
            Native.FlatCollectPairs(
                targets.Entities, targets.Index, pairs.Address, margin, &filter, &result);
            return result;
        }

        /// <summary>Writes the step that takes each row out of the others.</summary>
        public static Status PushApart(
            RawEntities* entities, RawPairList pairs, Vec2* push, int capacity) =>
            Native.PushApart(RawEntities.Finish(entities), pairs.Address, push, capacity);

        private static RawResult NearestIn(
            Shape* area, RawTargets targets, Vec2 from, int* rows, int capacity, RawFilter filter)
        {
            filter.Finish();
            RawResult result = default;
            Native.FlatNearest(area, targets.Entities, targets.Index, from.X, from.Y,
                rows, capacity, &filter, &result);
            return result;
        }
    }
}
