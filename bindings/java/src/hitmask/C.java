// Generated from the C headers by bindings/generator. Do not edit.
package hitmask;

/** The C API. A name such as COLUMN_COUNT is the offset of a field, in bytes. */
final class C {
    static final String RELEASE = "0.2.0+f4115689";
    private static final int ABI = Shim.abi();

    static final int MAX_VERTICES = 16;
    static final int MAX_VIEW_VERTICES = 1024;
    static final int LAYOUT_MISSING = 0;
    static final int LAYOUT_STRIDED = 1;
    static final int LAYOUT_UNIFORM = 2;
    static final int LAYOUT_INTEGERS = 4;
    static final int LAYOUT_DOUBLES = 8;
    static final int LAYOUT_RELATIVE = 16;
    static final int ANGLE_UNIT_DEGREES = 0;
    static final int ANGLE_UNIT_RADIANS = 1;
    static final int BACKEND_SCALAR = 0;
    static final int BACKEND_SSE2 = 1;
    static final int BACKEND_AVX2 = 2;
    static final int BACKEND_NEON = 3;
    static final int BACKEND_AVX512 = 4;
    static final int BACKEND_WASM = 5;
    static final int FILTER_FLAGS_ANY_OF = 1;
    static final int FILTER_FLAGS_Z_MIN = 2;
    static final int FILTER_FLAGS_Z_MAX = 4;
    static final int FILTER_FLAGS_SKIP_ROW = 8;
    static final int FILTER_FLAGS_CENTERS_ONLY = 16;
    static final int FILTER_FLAGS_SIGHT_SIDES = 32;
    static final int FILTER_FLAGS_SIGHT_FROM = 64;
    static final int FILTER_FLAGS_SIGHT_Z = 128;
    static final int FACTORY_CIRCLE = 0;
    static final int FACTORY_RECT = 1;
    static final int FACTORY_FRONT_RECT = 2;
    static final int FACTORY_SECTOR = 3;
    static final int FACTORY_RING = 4;
    static final int FACTORY_RING_SECTOR = 5;
    static final int FACTORY_CROSSED_RECTS = 6;
    static final int FACTORY_CAPSULE = 7;
    static final int FACTORY_CONVEX_HULL = 8;
    static final int FACTORY_POLYGON = 9;
    static final int FACTORY_SPHERE = 10;
    static final int FACTORY_CONE = 11;
    static final int FACTORY_BEAM = 12;
    static final int CASTS_STRUCT_SIZE = 0;
    static final int CASTS_SKILLS = pick(8, 4, 4);
    static final int CASTS_SKILL_COUNT = pick(16, 8, 8);
    static final int CASTS_SKILL = pick(24, 12, 12);
    static final int CASTS_X = pick(56, 32, 32);
    static final int CASTS_Y = pick(88, 52, 52);
    static final int CASTS_FACING_X = pick(120, 72, 72);
    static final int CASTS_FACING_Y = pick(152, 92, 92);
    static final int CASTS_ANY_OF = pick(184, 112, 112);
    static final int CASTS_NONE_OF = pick(216, 132, 132);
    static final int CASTS_SKIP_ROW = pick(248, 152, 152);
    static final int CASTS_ORIGIN_X = pick(280, 176, 172);
    static final int CASTS_ORIGIN_Y = pick(288, 184, 180);
    static final int CASTS_SCALE = pick(296, 192, 188);
    static final int CASTS_MOST = pick(328, 212, 208);
    static final int CASTS_Z = pick(360, 232, 228);
    static final int CASTS_FACING_Z = pick(392, 252, 248);
    static final int CASTS_ORIGIN_Z = pick(424, 272, 268);
    static final int CASTS_BYTES = pick(432, 280, 276);
    static final int LIST_ENTRY_FIRST = 0;
    static final int LIST_ENTRY_COUNT = 4;
    static final int LIST_ENTRY_STATUS = 8;
    static final int LIST_ENTRY_BYTES = 12;
    static final int COLUMN_FIRST = 0;
    static final int COLUMN_COUNT = pick(8, 4, 4);
    static final int COLUMN_STRIDE = pick(16, 8, 8);
    static final int COLUMN_LAYOUT = pick(24, 12, 12);
    static final int COLUMN_VALUE = pick(28, 16, 16);
    static final int COLUMN_BYTES = pick(32, 20, 20);
    static final int LAYER_COLUMN_FIRST = 0;
    static final int LAYER_COLUMN_COUNT = pick(8, 4, 4);
    static final int LAYER_COLUMN_STRIDE = pick(16, 8, 8);
    static final int LAYER_COLUMN_LAYOUT = pick(24, 12, 12);
    static final int LAYER_COLUMN_VALUE = pick(28, 16, 16);
    static final int LAYER_COLUMN_BYTES = pick(32, 20, 20);
    static final int ENTITIES_STRUCT_SIZE = 0;
    static final int ENTITIES_X = pick(8, 4, 4);
    static final int ENTITIES_Y = pick(40, 24, 24);
    static final int ENTITIES_RADIUS = pick(72, 44, 44);
    static final int ENTITIES_Z = pick(104, 64, 64);
    static final int ENTITIES_HEIGHT = pick(136, 84, 84);
    static final int ENTITIES_LAYERS = pick(168, 104, 104);
    static final int ENTITIES_TRAVEL_X = pick(200, 124, 124);
    static final int ENTITIES_TRAVEL_Y = pick(232, 144, 144);
    static final int ENTITIES_ORIGIN_X = pick(264, 168, 164);
    static final int ENTITIES_ORIGIN_Y = pick(272, 176, 172);
    static final int ENTITIES_ORIGIN_Z = pick(280, 184, 180);
    static final int ENTITIES_TRAVEL_Z = pick(288, 192, 188);
    static final int ENTITIES_BYTES = pick(320, 216, 208);
    static final int VEC2_X = 0;
    static final int VEC2_Y = 4;
    static final int VEC2_BYTES = 8;
    static final int VEC3_X = 0;
    static final int VEC3_Y = 4;
    static final int VEC3_Z = 8;
    static final int VEC3_BYTES = 12;
    static final int BOX_MIN = 0;
    static final int BOX_MAX = 8;
    static final int BOX_BYTES = 16;
    static final int ANGLE_VALUE = 0;
    static final int ANGLE_UNIT = 4;
    static final int ANGLE_BYTES = 8;
    static final int CONTACT_INFO_DISTANCE = 0;
    static final int CONTACT_INFO_DIRECTION = 4;
    static final int CONTACT_INFO_BYTES = 12;
    static final int PAIR_A = 0;
    static final int PAIR_B = 4;
    static final int PAIR_BYTES = 8;
    static final int PATH_FROM = 0;
    static final int PATH_TO = 8;
    static final int PATH_RADIUS = 16;
    static final int PATH_BYTES = 20;
    static final int PATH3_FROM = 0;
    static final int PATH3_TO = 12;
    static final int PATH3_RADIUS = 24;
    static final int PATH3_BYTES = 28;
    static final int IMPACT_ROW = 0;
    static final int IMPACT_TIME = 4;
    static final int IMPACT_NORMAL = 8;
    static final int IMPACT_NORMAL_Z = 16;
    static final int IMPACT_BYTES = 20;
    static final int STOP_STATUS = 0;
    static final int STOP_IS_BLOCKED = 4;
    static final int STOP_AT = 8;
    static final int STOP_IMPACT = 16;
    static final int STOP_Z = 36;
    static final int STOP_BYTES = 40;
    static final int SHOTS_STRUCT_SIZE = 0;
    static final int SHOTS_X = pick(8, 4, 4);
    static final int SHOTS_Y = pick(40, 24, 24);
    static final int SHOTS_TRAVEL_X = pick(72, 44, 44);
    static final int SHOTS_TRAVEL_Y = pick(104, 64, 64);
    static final int SHOTS_RADIUS = pick(136, 84, 84);
    static final int SHOTS_MOST = pick(168, 104, 104);
    static final int SHOTS_ANY_OF = pick(200, 124, 124);
    static final int SHOTS_NONE_OF = pick(232, 144, 144);
    static final int SHOTS_SKIP_ROW = pick(264, 164, 164);
    static final int SHOTS_WALLS = pick(296, 184, 184);
    static final int SHOTS_Z = pick(304, 188, 188);
    static final int SHOTS_TRAVEL_Z = pick(336, 208, 208);
    static final int SHOTS_ORIGIN_X = pick(368, 232, 228);
    static final int SHOTS_ORIGIN_Y = pick(376, 240, 236);
    static final int SHOTS_ORIGIN_Z = pick(384, 248, 244);
    static final int SHOTS_BYTES = pick(392, 256, 252);
    static final int FILTER_STRUCT_SIZE = 0;
    static final int FILTER_FLAGS = pick(8, 4, 4);
    static final int FILTER_ANY_OF = pick(12, 8, 8);
    static final int FILTER_NONE_OF = pick(16, 12, 12);
    static final int FILTER_ALL_OF = pick(20, 16, 16);
    static final int FILTER_Z_MIN = pick(24, 20, 20);
    static final int FILTER_Z_MAX = pick(28, 24, 24);
    static final int FILTER_SKIP_ROW = pick(32, 28, 28);
    static final int FILTER_EXCLUDE = pick(40, 32, 32);
    static final int FILTER_EXCLUDE_WORDS = pick(48, 36, 36);
    static final int FILTER_WALLS = pick(56, 40, 40);
    static final int FILTER_SIGHT_FROM = pick(64, 44, 44);
    static final int FILTER_SIGHT_Z = pick(72, 52, 52);
    static final int FILTER_BYTES = pick(80, 56, 56);
    static final int RESULT_STATUS = 0;
    static final int RESULT_COUNT = pick(8, 4, 4);
    static final int RESULT_TOTAL = pick(16, 8, 8);
    static final int RESULT_BYTES = pick(24, 12, 12);
    static final int SHAPE_OPAQUE = 0;
    static final int SHAPE_BYTES = 280;
    static final int LINES_STATUS = 0;
    static final int LINES_COUNT = 4;
    static final int LINES_SIZES = 8;
    static final int LINES_BYTES = 16;
    static final int SEGMENT_FROM = 0;
    static final int SEGMENT_TO = 8;
    static final int SEGMENT_BYTES = 16;
    static final int MEMBERS_IDS = 0;
    static final int MEMBERS_ROWS = pick(8, 4, 4);
    static final int MEMBERS_COUNT = pick(16, 8, 8);
    static final int MEMBERS_BYTES = pick(24, 12, 12);
    static final int ZONE_EVENT_ZONE = 0;
    static final int ZONE_EVENT_ID = 8;
    static final int ZONE_EVENT_BYTES = 16;

    private C() {}

    private static int pick(int wide, int narrow, int x86) {
        return ABI == 0 ? wide : ABI == 1 ? narrow : x86;
    }

    static long hitListsCreate(Call call) {
        call.invoke(1);
        return call.getPointer(call.address);
    }

    static long hitListsCreate() {
        try (Call call = Call.open()) {
            return hitListsCreate(call);
        }
    }

    static void hitListsDestroy(Call call, long lists) {
        call.putArgument(0, lists);
        call.invoke(2);
    }

    static void hitListsDestroy(long lists) {
        try (Call call = Call.open()) {
            hitListsDestroy(call, lists);
        }
    }

    static long collectAll(Call call, long casts, long entities, Handle lists, long filter, long parallel) {
        call.putArgument(0, casts);
        call.putArgument(8, entities);
        call.putArgument(16, call.change(lists));
        call.putArgument(24, filter);
        call.putArgument(32, parallel);
        call.invoke(3);
        return call.address;
    }

    static long indexCollectAll(Call call, long casts, Handle index, Handle lists, long filter, long parallel) {
        call.putArgument(0, casts);
        call.putArgument(8, call.read(index));
        call.putArgument(16, call.change(lists));
        call.putArgument(24, filter);
        call.putArgument(32, parallel);
        call.invoke(4);
        return call.address;
    }

    static long hitListsSize(Call call, Handle lists) {
        call.putArgument(0, call.read(lists));
        call.invoke(5);
        return call.getPointer(call.address);
    }

    static long hitListsSize(Handle lists) {
        try (Call call = Call.open()) {
            return hitListsSize(call, lists);
        }
    }

    static long hitListsCount(Call call, Handle lists, long cast) {
        call.putArgument(0, call.read(lists));
        call.putArgument(8, cast);
        call.invoke(6);
        return call.getPointer(call.address);
    }

    static long hitListsCount(Handle lists, long cast) {
        try (Call call = Call.open()) {
            return hitListsCount(call, lists, cast);
        }
    }

    static long hitListsRows(Call call, Handle lists, long cast) {
        call.putArgument(0, call.read(lists));
        call.putArgument(8, cast);
        call.invoke(7);
        return call.getPointer(call.address);
    }

    static long hitListsRows(Handle lists, long cast) {
        try (Call call = Call.open()) {
            return hitListsRows(call, lists, cast);
        }
    }

    static int hitListsStatus(Call call, Handle lists, long cast) {
        call.putArgument(0, call.read(lists));
        call.putArgument(8, cast);
        call.invoke(8);
        return call.memory.getInt(0);
    }

    static int hitListsStatus(Handle lists, long cast) {
        try (Call call = Call.open()) {
            return hitListsStatus(call, lists, cast);
        }
    }

    static long hitListsMemoryBytes(Call call, Handle lists) {
        call.putArgument(0, call.read(lists));
        call.invoke(9);
        return call.getPointer(call.address);
    }

    static long hitListsMemoryBytes(Handle lists) {
        try (Call call = Call.open()) {
            return hitListsMemoryBytes(call, lists);
        }
    }

    static int hitListsCopy(Call call, Handle lists, long rows, long rowCapacity, long entries, long entryCapacity) {
        call.putArgument(0, call.read(lists));
        call.putArgument(8, rows);
        call.putArgument(16, rowCapacity);
        call.putArgument(24, entries);
        call.putArgument(32, entryCapacity);
        call.invoke(10);
        return call.memory.getInt(0);
    }

    static int castOrder(Call call, Handle index, long casts, long order, long capacity) {
        call.putArgument(0, call.read(index));
        call.putArgument(8, casts);
        call.putArgument(16, order);
        call.putArgument(24, capacity);
        call.invoke(11);
        return call.memory.getInt(0);
    }

    static int findInvalid(Call call, long entities, long row) {
        call.putArgument(0, entities);
        call.putArgument(8, row);
        call.invoke(12);
        return call.memory.getInt(0);
    }

    static float toDegrees(Call call, Angle angle) {
        angle.write(call.memory, 0);
        call.invoke(13);
        return call.memory.getFloat(0);
    }

    static float toDegrees(Angle angle) {
        try (Call call = Call.open()) {
            return toDegrees(call, angle);
        }
    }

    static float toRadians(Call call, Angle angle) {
        angle.write(call.memory, 0);
        call.invoke(14);
        return call.memory.getFloat(0);
    }

    static float toRadians(Angle angle) {
        try (Call call = Call.open()) {
            return toRadians(call, angle);
        }
    }

    static Vec2 direction(Call call, Angle angle) {
        angle.write(call.memory, 0);
        call.invoke(15);
        return Vec2.read(call.memory, 0);
    }

    static Vec2 direction(Angle angle) {
        try (Call call = Call.open()) {
            return direction(call, angle);
        }
    }

    static float dot(Call call, Vec2 a, Vec2 b) {
        a.write(call.memory, 0);
        b.write(call.memory, 8);
        call.invoke(16);
        return call.memory.getFloat(0);
    }

    static float dot(Vec2 a, Vec2 b) {
        try (Call call = Call.open()) {
            return dot(call, a, b);
        }
    }

    static float cross(Call call, Vec2 a, Vec2 b) {
        a.write(call.memory, 0);
        b.write(call.memory, 8);
        call.invoke(17);
        return call.memory.getFloat(0);
    }

    static float cross(Vec2 a, Vec2 b) {
        try (Call call = Call.open()) {
            return cross(call, a, b);
        }
    }

    static float distanceSquaredToLine(Call call, Vec2 point, Vec2 origin, Vec2 facing) {
        point.write(call.memory, 0);
        origin.write(call.memory, 8);
        facing.write(call.memory, 16);
        call.invoke(18);
        return call.memory.getFloat(0);
    }

    static float distanceSquaredToLine(Vec2 point, Vec2 origin, Vec2 facing) {
        try (Call call = Call.open()) {
            return distanceSquaredToLine(call, point, origin, facing);
        }
    }

    static float distanceSquaredToRay(Call call, Vec2 point, Vec2 origin, Vec2 facing) {
        point.write(call.memory, 0);
        origin.write(call.memory, 8);
        facing.write(call.memory, 16);
        call.invoke(19);
        return call.memory.getFloat(0);
    }

    static float distanceSquaredToRay(Vec2 point, Vec2 origin, Vec2 facing) {
        try (Call call = Call.open()) {
            return distanceSquaredToRay(call, point, origin, facing);
        }
    }

    static float distanceSquaredToSegment(Call call, Vec2 point, Vec2 from, Vec2 to) {
        point.write(call.memory, 0);
        from.write(call.memory, 8);
        to.write(call.memory, 16);
        call.invoke(20);
        return call.memory.getFloat(0);
    }

    static float distanceSquaredToSegment(Vec2 point, Vec2 from, Vec2 to) {
        try (Call call = Call.open()) {
            return distanceSquaredToSegment(call, point, from, to);
        }
    }

    static Contact contact(Call call, Vec2 from, Vec2 center, float radius) {
        from.write(call.memory, 0);
        center.write(call.memory, 8);
        call.memory.putFloat(16, radius);
        call.invoke(21);
        return Contact.read(call.memory, 0);
    }

    static Contact contact(Vec2 from, Vec2 center, float radius) {
        try (Call call = Call.open()) {
            return contact(call, from, center, radius);
        }
    }

    static Vec2 reflect(Call call, Vec2 velocity, Vec2 normal) {
        velocity.write(call.memory, 0);
        normal.write(call.memory, 8);
        call.invoke(22);
        return Vec2.read(call.memory, 0);
    }

    static Vec2 reflect(Vec2 velocity, Vec2 normal) {
        try (Call call = Call.open()) {
            return reflect(call, velocity, normal);
        }
    }

    static Vec3 reflect3(Call call, Vec3 velocity, Vec3 normal) {
        velocity.write(call.memory, 0);
        normal.write(call.memory, 16);
        call.invoke(23);
        return Vec3.read(call.memory, 0);
    }

    static Vec3 reflect3(Vec3 velocity, Vec3 normal) {
        try (Call call = Call.open()) {
            return reflect3(call, velocity, normal);
        }
    }

    static Vec2 rotate(Call call, Vec2 point, Vec2 pivot, Angle angle) {
        point.write(call.memory, 0);
        pivot.write(call.memory, 8);
        angle.write(call.memory, 16);
        call.invoke(24);
        return Vec2.read(call.memory, 0);
    }

    static Vec2 rotate(Vec2 point, Vec2 pivot, Angle angle) {
        try (Call call = Call.open()) {
            return rotate(call, point, pivot, angle);
        }
    }

    static Angle signedAngle(Call call, Vec2 vector) {
        vector.write(call.memory, 0);
        call.invoke(25);
        return Angle.read(call.memory, 0);
    }

    static Angle signedAngle(Vec2 vector) {
        try (Call call = Call.open()) {
            return signedAngle(call, vector);
        }
    }

    static Angle signedAngleBetween(Call call, Vec2 from, Vec2 to) {
        from.write(call.memory, 0);
        to.write(call.memory, 8);
        call.invoke(26);
        return Angle.read(call.memory, 0);
    }

    static Angle signedAngleBetween(Vec2 from, Vec2 to) {
        try (Call call = Call.open()) {
            return signedAngleBetween(call, from, to);
        }
    }

    static Vec2 direction16(Call call, int heading) {
        call.memory.putInt(0, heading);
        call.invoke(27);
        return Vec2.read(call.memory, 0);
    }

    static Vec2 direction16(int heading) {
        try (Call call = Call.open()) {
            return direction16(call, heading);
        }
    }

    static Vec2 direction12(Call call, int facing) {
        call.memory.putInt(0, facing);
        call.invoke(28);
        return Vec2.read(call.memory, 0);
    }

    static Vec2 direction12(int facing) {
        try (Call call = Call.open()) {
            return direction12(call, facing);
        }
    }

    static int facing12(Call call, Vec2 from, Vec2 to) {
        from.write(call.memory, 0);
        to.write(call.memory, 8);
        call.invoke(29);
        return call.memory.getInt(0);
    }

    static int facing12(Vec2 from, Vec2 to) {
        try (Call call = Call.open()) {
            return facing12(call, from, to);
        }
    }

    static Vec2 step12(Call call, Vec2 from, int facing, float length) {
        from.write(call.memory, 0);
        call.memory.putInt(8, facing);
        call.memory.putFloat(16, length);
        call.invoke(30);
        return Vec2.read(call.memory, 0);
    }

    static Vec2 step12(Vec2 from, int facing, float length) {
        try (Call call = Call.open()) {
            return step12(call, from, facing, length);
        }
    }

    static long describe(Call call, int status) {
        call.memory.putInt(0, status);
        call.invoke(31);
        return call.getPointer(call.address);
    }

    static long describe(int status) {
        try (Call call = Call.open()) {
            return describe(call, status);
        }
    }

    static long version(Call call) {
        call.invoke(32);
        return call.getPointer(call.address);
    }

    static long version() {
        try (Call call = Call.open()) {
            return version(call);
        }
    }

    static long availableBackends(Call call, long backends, long capacity) {
        call.putArgument(0, backends);
        call.putArgument(8, capacity);
        call.invoke(33);
        return call.getPointer(call.address);
    }

    static int activeBackend(Call call) {
        call.invoke(34);
        return call.memory.getInt(0);
    }

    static int activeBackend() {
        try (Call call = Call.open()) {
            return activeBackend(call);
        }
    }

    static int useBackend(Call call, int backend) {
        call.memory.putInt(0, backend);
        call.invoke(35);
        return call.memory.getInt(0);
    }

    static int useBackend(int backend) {
        try (Call call = Call.open()) {
            return useBackend(call, backend);
        }
    }

    static long backendName(Call call, int backend) {
        call.memory.putInt(0, backend);
        call.invoke(36);
        return call.getPointer(call.address);
    }

    static long backendName(int backend) {
        try (Call call = Call.open()) {
            return backendName(call, backend);
        }
    }

    static long pairListCreate(Call call) {
        call.invoke(37);
        return call.getPointer(call.address);
    }

    static long pairListCreate() {
        try (Call call = Call.open()) {
            return pairListCreate(call);
        }
    }

    static void pairListDestroy(Call call, long pairs) {
        call.putArgument(0, pairs);
        call.invoke(38);
    }

    static void pairListDestroy(long pairs) {
        try (Call call = Call.open()) {
            pairListDestroy(call, pairs);
        }
    }

    static long collectPairs(Call call, long entities, Handle pairs, float margin, long filter, long parallel) {
        call.putArgument(0, entities);
        call.putArgument(8, call.change(pairs));
        call.memory.putFloat(16, margin);
        call.putArgument(24, filter);
        call.putArgument(32, parallel);
        call.invoke(39);
        return call.address;
    }

    static long indexCollectPairs(Call call, Handle index, Handle pairs, float margin, long filter, long parallel) {
        call.putArgument(0, call.read(index));
        call.putArgument(8, call.change(pairs));
        call.memory.putFloat(16, margin);
        call.putArgument(24, filter);
        call.putArgument(32, parallel);
        call.invoke(40);
        return call.address;
    }

    static long pairListSize(Call call, Handle pairs) {
        call.putArgument(0, call.read(pairs));
        call.invoke(41);
        return call.getPointer(call.address);
    }

    static long pairListSize(Handle pairs) {
        try (Call call = Call.open()) {
            return pairListSize(call, pairs);
        }
    }

    static long pairListData(Call call, Handle pairs) {
        call.putArgument(0, call.read(pairs));
        call.invoke(42);
        return call.getPointer(call.address);
    }

    static long pairListData(Handle pairs) {
        try (Call call = Call.open()) {
            return pairListData(call, pairs);
        }
    }

    static long pairListMemoryBytes(Call call, Handle pairs) {
        call.putArgument(0, call.read(pairs));
        call.invoke(43);
        return call.getPointer(call.address);
    }

    static long pairListMemoryBytes(Handle pairs) {
        try (Call call = Call.open()) {
            return pairListMemoryBytes(call, pairs);
        }
    }

    static int pushApart(Call call, long entities, Handle pairs, long push, long capacity) {
        call.putArgument(0, entities);
        call.putArgument(8, call.read(pairs));
        call.putArgument(16, push);
        call.putArgument(24, capacity);
        call.invoke(44);
        return call.memory.getInt(0);
    }

    static int advance(Call call, long path, Handle walls, long stop) {
        call.putArgument(0, path);
        call.putArgument(8, call.read(walls));
        call.putArgument(16, stop);
        call.invoke(45);
        return call.memory.getInt(0);
    }

    static int advance3(Call call, long path, Handle walls, long stop) {
        call.putArgument(0, path);
        call.putArgument(8, call.read(walls));
        call.putArgument(16, stop);
        call.invoke(46);
        return call.memory.getInt(0);
    }

    static long sweep(Call call, long path, long entities, long impacts, long capacity, long filter) {
        call.putArgument(0, path);
        call.putArgument(8, entities);
        call.putArgument(16, impacts);
        call.putArgument(24, capacity);
        call.putArgument(32, filter);
        call.invoke(47);
        return call.address;
    }

    static long indexSweep(Call call, long path, Handle index, long impacts, long capacity, long filter) {
        call.putArgument(0, path);
        call.putArgument(8, call.read(index));
        call.putArgument(16, impacts);
        call.putArgument(24, capacity);
        call.putArgument(32, filter);
        call.invoke(48);
        return call.address;
    }

    static long wallsSweep(Call call, long path, Handle walls, long impacts, long capacity) {
        call.putArgument(0, path);
        call.putArgument(8, call.read(walls));
        call.putArgument(16, impacts);
        call.putArgument(24, capacity);
        call.invoke(49);
        return call.address;
    }

    static long sweep3(Call call, long path, long entities, long impacts, long capacity, long filter) {
        call.putArgument(0, path);
        call.putArgument(8, entities);
        call.putArgument(16, impacts);
        call.putArgument(24, capacity);
        call.putArgument(32, filter);
        call.invoke(50);
        return call.address;
    }

    static long indexSweep3(Call call, long path, Handle index, long impacts, long capacity, long filter) {
        call.putArgument(0, path);
        call.putArgument(8, call.read(index));
        call.putArgument(16, impacts);
        call.putArgument(24, capacity);
        call.putArgument(32, filter);
        call.invoke(51);
        return call.address;
    }

    static long wallsSweep3(Call call, long path, Handle walls, long impacts, long capacity) {
        call.putArgument(0, path);
        call.putArgument(8, call.read(walls));
        call.putArgument(16, impacts);
        call.putArgument(24, capacity);
        call.invoke(52);
        return call.address;
    }

    static long impactListsCreate(Call call) {
        call.invoke(53);
        return call.getPointer(call.address);
    }

    static long impactListsCreate() {
        try (Call call = Call.open()) {
            return impactListsCreate(call);
        }
    }

    static void impactListsDestroy(Call call, long lists) {
        call.putArgument(0, lists);
        call.invoke(54);
    }

    static void impactListsDestroy(long lists) {
        try (Call call = Call.open()) {
            impactListsDestroy(call, lists);
        }
    }

    static long sweepAll(Call call, long shots, long entities, Handle lists, long filter, long parallel) {
        call.putArgument(0, shots);
        call.putArgument(8, entities);
        call.putArgument(16, call.change(lists));
        call.putArgument(24, filter);
        call.putArgument(32, parallel);
        call.invoke(55);
        return call.address;
    }

    static long indexSweepAll(Call call, long shots, Handle index, Handle lists, long filter, long parallel) {
        call.putArgument(0, shots);
        call.putArgument(8, call.read(index));
        call.putArgument(16, call.change(lists));
        call.putArgument(24, filter);
        call.putArgument(32, parallel);
        call.invoke(56);
        return call.address;
    }

    static long impactListsSize(Call call, Handle lists) {
        call.putArgument(0, call.read(lists));
        call.invoke(57);
        return call.getPointer(call.address);
    }

    static long impactListsSize(Handle lists) {
        try (Call call = Call.open()) {
            return impactListsSize(call, lists);
        }
    }

    static long impactListsCount(Call call, Handle lists, long shot) {
        call.putArgument(0, call.read(lists));
        call.putArgument(8, shot);
        call.invoke(58);
        return call.getPointer(call.address);
    }

    static long impactListsCount(Handle lists, long shot) {
        try (Call call = Call.open()) {
            return impactListsCount(call, lists, shot);
        }
    }

    static long impactListsImpacts(Call call, Handle lists, long shot) {
        call.putArgument(0, call.read(lists));
        call.putArgument(8, shot);
        call.invoke(59);
        return call.getPointer(call.address);
    }

    static long impactListsImpacts(Handle lists, long shot) {
        try (Call call = Call.open()) {
            return impactListsImpacts(call, lists, shot);
        }
    }

    static int impactListsStop(Call call, Handle lists, long shot, long stop) {
        call.putArgument(0, call.read(lists));
        call.putArgument(8, shot);
        call.putArgument(16, stop);
        call.invoke(60);
        return call.memory.getInt(0);
    }

    static long impactListsMemoryBytes(Call call, Handle lists) {
        call.putArgument(0, call.read(lists));
        call.invoke(61);
        return call.getPointer(call.address);
    }

    static long impactListsMemoryBytes(Handle lists) {
        try (Call call = Call.open()) {
            return impactListsMemoryBytes(call, lists);
        }
    }

    static int impactListsCopy(Call call, Handle lists, long impacts, long impactCapacity, long entries, long entryCapacity) {
        call.putArgument(0, call.read(lists));
        call.putArgument(8, impacts);
        call.putArgument(16, impactCapacity);
        call.putArgument(24, entries);
        call.putArgument(32, entryCapacity);
        call.invoke(62);
        return call.memory.getInt(0);
    }

    static int impactListsCopyStops(Call call, Handle lists, long stops, long capacity) {
        call.putArgument(0, call.read(lists));
        call.putArgument(8, stops);
        call.putArgument(16, capacity);
        call.invoke(63);
        return call.memory.getInt(0);
    }

    static long overlap(Call call, Shape shape, long entities, long mask, long words, long filter) {
        call.putArgument(0, call.copyOf(shape));
        call.putArgument(8, entities);
        call.putArgument(16, mask);
        call.putArgument(24, words);
        call.putArgument(32, filter);
        call.invoke(64);
        return call.address;
    }

    static long collect(Call call, Shape shape, long entities, long rows, long capacity, long filter) {
        call.putArgument(0, call.copyOf(shape));
        call.putArgument(8, entities);
        call.putArgument(16, rows);
        call.putArgument(24, capacity);
        call.putArgument(32, filter);
        call.invoke(65);
        return call.address;
    }

    static long nearest(Call call, Shape shape, long entities, Vec2 from, long rows, long capacity, long filter) {
        call.putArgument(0, call.copyOf(shape));
        call.putArgument(8, entities);
        from.write(call.memory, 16);
        call.putArgument(24, rows);
        call.putArgument(32, capacity);
        call.putArgument(40, filter);
        call.invoke(66);
        return call.address;
    }

    static long nearestAnywhere(Call call, long entities, Vec2 from, long rows, long capacity, long filter) {
        call.putArgument(0, entities);
        from.write(call.memory, 8);
        call.putArgument(16, rows);
        call.putArgument(24, capacity);
        call.putArgument(32, filter);
        call.invoke(67);
        return call.address;
    }

    static long maskCount(Call call, long mask, long words) {
        call.putArgument(0, mask);
        call.putArgument(8, words);
        call.invoke(68);
        return call.getPointer(call.address);
    }

    static int maskUnion(Call call, long mask, long words, long other, long otherWords) {
        call.putArgument(0, mask);
        call.putArgument(8, words);
        call.putArgument(16, other);
        call.putArgument(24, otherWords);
        call.invoke(69);
        return call.memory.getInt(0);
    }

    static int maskIntersection(Call call, long mask, long words, long other, long otherWords) {
        call.putArgument(0, mask);
        call.putArgument(8, words);
        call.putArgument(16, other);
        call.putArgument(24, otherWords);
        call.invoke(70);
        return call.memory.getInt(0);
    }

    static int maskDifference(Call call, long mask, long words, long other, long otherWords) {
        call.putArgument(0, mask);
        call.putArgument(8, words);
        call.putArgument(16, other);
        call.putArgument(24, otherWords);
        call.invoke(71);
        return call.memory.getInt(0);
    }

    static long indexCreate(Call call) {
        call.invoke(72);
        return call.getPointer(call.address);
    }

    static long indexCreate() {
        try (Call call = Call.open()) {
            return indexCreate(call);
        }
    }

    static void indexDestroy(Call call, long index) {
        call.putArgument(0, index);
        call.invoke(73);
    }

    static void indexDestroy(long index) {
        try (Call call = Call.open()) {
            indexDestroy(call, index);
        }
    }

    static int indexRebuild(Call call, Handle index, long entities) {
        call.putArgument(0, call.change(index));
        call.putArgument(8, entities);
        call.invoke(74);
        return call.memory.getInt(0);
    }

    static int indexRebuildTables(Call call, Handle index, long tables, long count, long parallel) {
        call.putArgument(0, call.change(index));
        call.putArgument(8, tables);
        call.putArgument(16, count);
        call.putArgument(24, parallel);
        call.invoke(75);
        return call.memory.getInt(0);
    }

    static int indexTableRow(Call call, Handle index, int row, long table, long rowInTable) {
        call.putArgument(0, call.read(index));
        call.memory.putInt(8, row);
        call.putArgument(16, table);
        call.putArgument(24, rowInTable);
        call.invoke(76);
        return call.memory.getInt(0);
    }

    static long indexSize(Call call, Handle index) {
        call.putArgument(0, call.read(index));
        call.invoke(77);
        return call.getPointer(call.address);
    }

    static long indexSize(Handle index) {
        try (Call call = Call.open()) {
            return indexSize(call, index);
        }
    }

    static long indexMemoryBytes(Call call, Handle index) {
        call.putArgument(0, call.read(index));
        call.invoke(78);
        return call.getPointer(call.address);
    }

    static long indexMemoryBytes(Handle index) {
        try (Call call = Call.open()) {
            return indexMemoryBytes(call, index);
        }
    }

    static long indexOverlap(Call call, Shape shape, Handle index, long mask, long words, long filter) {
        call.putArgument(0, call.copyOf(shape));
        call.putArgument(8, call.read(index));
        call.putArgument(16, mask);
        call.putArgument(24, words);
        call.putArgument(32, filter);
        call.invoke(79);
        return call.address;
    }

    static long indexCollect(Call call, Shape shape, Handle index, long rows, long capacity, long filter) {
        call.putArgument(0, call.copyOf(shape));
        call.putArgument(8, call.read(index));
        call.putArgument(16, rows);
        call.putArgument(24, capacity);
        call.putArgument(32, filter);
        call.invoke(80);
        return call.address;
    }

    static long indexNearest(Call call, Shape shape, Handle index, Vec2 from, long rows, long capacity, long filter) {
        call.putArgument(0, call.copyOf(shape));
        call.putArgument(8, call.read(index));
        from.write(call.memory, 16);
        call.putArgument(24, rows);
        call.putArgument(32, capacity);
        call.putArgument(40, filter);
        call.invoke(81);
        return call.address;
    }

    static long indexNearestAnywhere(Call call, Handle index, Vec2 from, long rows, long capacity, long filter) {
        call.putArgument(0, call.read(index));
        from.write(call.memory, 8);
        call.putArgument(16, rows);
        call.putArgument(24, capacity);
        call.putArgument(32, filter);
        call.invoke(82);
        return call.address;
    }

    static byte[] circle(Call call, Vec2 center, float radius) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        center.write(call.memory, 8);
        call.memory.putFloat(16, radius);
        call.invoke(83);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] circle(Vec2 center, float radius) {
        try (Call call = Call.open()) {
            return circle(call, center, radius);
        }
    }

    static byte[] rect(Call call, Vec2 center, Vec2 facing, float length, float width) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        center.write(call.memory, 8);
        facing.write(call.memory, 16);
        call.memory.putFloat(24, length);
        call.memory.putFloat(32, width);
        call.invoke(84);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] rect(Vec2 center, Vec2 facing, float length, float width) {
        try (Call call = Call.open()) {
            return rect(call, center, facing, length, width);
        }
    }

    static byte[] frontRect(Call call, Vec2 origin, Vec2 facing, float length, float width) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        origin.write(call.memory, 8);
        facing.write(call.memory, 16);
        call.memory.putFloat(24, length);
        call.memory.putFloat(32, width);
        call.invoke(85);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] frontRect(Vec2 origin, Vec2 facing, float length, float width) {
        try (Call call = Call.open()) {
            return frontRect(call, origin, facing, length, width);
        }
    }

    static byte[] sector(Call call, Vec2 apex, Vec2 facing, Angle opening, float range) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        apex.write(call.memory, 8);
        facing.write(call.memory, 16);
        opening.write(call.memory, 24);
        call.memory.putFloat(32, range);
        call.invoke(86);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] sector(Vec2 apex, Vec2 facing, Angle opening, float range) {
        try (Call call = Call.open()) {
            return sector(call, apex, facing, opening, range);
        }
    }

    static byte[] ring(Call call, Vec2 center, float inner, float outer) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        center.write(call.memory, 8);
        call.memory.putFloat(16, inner);
        call.memory.putFloat(24, outer);
        call.invoke(87);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] ring(Vec2 center, float inner, float outer) {
        try (Call call = Call.open()) {
            return ring(call, center, inner, outer);
        }
    }

    static byte[] ringSector(Call call, Vec2 apex, Vec2 facing, Angle opening, float inner, float outer) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        apex.write(call.memory, 8);
        facing.write(call.memory, 16);
        opening.write(call.memory, 24);
        call.memory.putFloat(32, inner);
        call.memory.putFloat(40, outer);
        call.invoke(88);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] ringSector(Vec2 apex, Vec2 facing, Angle opening, float inner, float outer) {
        try (Call call = Call.open()) {
            return ringSector(call, apex, facing, opening, inner, outer);
        }
    }

    static byte[] crossedRects(Call call, Vec2 center, Vec2 facing, float length, float width) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        center.write(call.memory, 8);
        facing.write(call.memory, 16);
        call.memory.putFloat(24, length);
        call.memory.putFloat(32, width);
        call.invoke(89);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] crossedRects(Vec2 center, Vec2 facing, float length, float width) {
        try (Call call = Call.open()) {
            return crossedRects(call, center, facing, length, width);
        }
    }

    static byte[] capsule(Call call, Vec2 from, Vec2 to, float radius) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        from.write(call.memory, 8);
        to.write(call.memory, 16);
        call.memory.putFloat(24, radius);
        call.invoke(90);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] capsule(Vec2 from, Vec2 to, float radius) {
        try (Call call = Call.open()) {
            return capsule(call, from, to, radius);
        }
    }

    static byte[] convexHull(Call call, long points, long count) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        call.putArgument(8, points);
        call.putArgument(16, count);
        call.invoke(91);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] polygon(Call call, long vertices, long count) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        call.putArgument(8, vertices);
        call.putArgument(16, count);
        call.invoke(92);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] polygonView(Call call, long vertices, long count) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        call.putArgument(8, vertices);
        call.putArgument(16, count);
        call.invoke(93);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] sphere(Call call, Vec3 center, float radius) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        center.write(call.memory, 8);
        call.memory.putFloat(24, radius);
        call.invoke(94);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] sphere(Vec3 center, float radius) {
        try (Call call = Call.open()) {
            return sphere(call, center, radius);
        }
    }

    static byte[] cone(Call call, Vec3 apex, Vec3 facing, Angle opening, float range) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        apex.write(call.memory, 8);
        facing.write(call.memory, 24);
        opening.write(call.memory, 40);
        call.memory.putFloat(48, range);
        call.invoke(95);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] cone(Vec3 apex, Vec3 facing, Angle opening, float range) {
        try (Call call = Call.open()) {
            return cone(call, apex, facing, opening, range);
        }
    }

    static byte[] beam(Call call, Vec3 from, Vec3 to, float radius) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        from.write(call.memory, 8);
        to.write(call.memory, 24);
        call.memory.putFloat(40, radius);
        call.invoke(96);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] beam(Vec3 from, Vec3 to, float radius) {
        try (Call call = Call.open()) {
            return beam(call, from, to, radius);
        }
    }

    static byte[] placed(Call call, Shape authored, Vec2 origin, Vec2 facing) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        call.putArgument(8, call.copyOf(authored));
        origin.write(call.memory, 16);
        facing.write(call.memory, 24);
        call.invoke(97);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] placed(Shape authored, Vec2 origin, Vec2 facing) {
        try (Call call = Call.open()) {
            return placed(call, authored, origin, facing);
        }
    }

    static byte[] placed3(Call call, Shape authored, Vec3 origin, Vec3 facing) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        call.putArgument(8, call.copyOf(authored));
        origin.write(call.memory, 16);
        facing.write(call.memory, 32);
        call.invoke(98);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] placed3(Shape authored, Vec3 origin, Vec3 facing) {
        try (Call call = Call.open()) {
            return placed3(call, authored, origin, facing);
        }
    }

    static byte[] scaled(Call call, Shape authored, float factor) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        call.putArgument(8, call.copyOf(authored));
        call.memory.putFloat(16, factor);
        call.invoke(99);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] scaled(Shape authored, float factor) {
        try (Call call = Call.open()) {
            return scaled(call, authored, factor);
        }
    }

    static int shapeStatus(Call call, Shape shape) {
        call.putArgument(0, call.copyOf(shape));
        call.invoke(100);
        return call.memory.getInt(0);
    }

    static int shapeStatus(Shape shape) {
        try (Call call = Call.open()) {
            return shapeStatus(call, shape);
        }
    }

    static Box boundingBox(Call call, Shape shape) {
        call.putArgument(0, call.copyOf(shape));
        call.invoke(101);
        return Box.read(call.memory, 0);
    }

    static Box boundingBox(Shape shape) {
        try (Call call = Call.open()) {
            return boundingBox(call, shape);
        }
    }

    static int touches(Call call, Shape shape, Vec2 center, float radius) {
        call.putArgument(0, call.copyOf(shape));
        center.write(call.memory, 8);
        call.memory.putFloat(16, radius);
        call.invoke(102);
        return call.memory.getInt(0);
    }

    static int touches(Shape shape, Vec2 center, float radius) {
        try (Call call = Call.open()) {
            return touches(call, shape, center, radius);
        }
    }

    static int touches3(Call call, Shape shape, Vec3 feet, float radius, float height) {
        call.putArgument(0, call.copyOf(shape));
        feet.write(call.memory, 8);
        call.memory.putFloat(24, radius);
        call.memory.putFloat(32, height);
        call.invoke(103);
        return call.memory.getInt(0);
    }

    static int touches3(Shape shape, Vec3 feet, float radius, float height) {
        try (Call call = Call.open()) {
            return touches3(call, shape, feet, radius, height);
        }
    }

    static int intersects(Call call, Shape a, Shape b) {
        call.putArgument(0, call.copyOf(a));
        call.putArgument(8, call.copyOf(b));
        call.invoke(104);
        return call.memory.getInt(0);
    }

    static int intersects(Shape a, Shape b) {
        try (Call call = Call.open()) {
            return intersects(call, a, b);
        }
    }

    static long outlineCapacity(Call call, int segments) {
        call.memory.putInt(0, segments);
        call.invoke(105);
        return call.getPointer(call.address);
    }

    static long outlineCapacity(int segments) {
        try (Call call = Call.open()) {
            return outlineCapacity(call, segments);
        }
    }

    static long outline(Call call, Shape shape, long points, long capacity, int segments) {
        call.putArgument(0, call.copyOf(shape));
        call.putArgument(8, points);
        call.putArgument(16, capacity);
        call.memory.putInt(24, segments);
        call.invoke(106);
        return call.address;
    }

    static long wallsCreate(Call call) {
        call.invoke(107);
        return call.getPointer(call.address);
    }

    static long wallsCreate() {
        try (Call call = Call.open()) {
            return wallsCreate(call);
        }
    }

    static void wallsDestroy(Call call, long walls) {
        call.putArgument(0, walls);
        call.invoke(108);
    }

    static void wallsDestroy(long walls) {
        try (Call call = Call.open()) {
            wallsDestroy(call, walls);
        }
    }

    static int wallsRebuild(Call call, Handle walls, long segments, long count) {
        call.putArgument(0, call.change(walls));
        call.putArgument(8, segments);
        call.putArgument(16, count);
        call.invoke(109);
        return call.memory.getInt(0);
    }

    static int wallsAdd(Call call, Handle walls, long segment, long wall) {
        call.putArgument(0, call.change(walls));
        call.putArgument(8, segment);
        call.putArgument(16, wall);
        call.invoke(110);
        return call.memory.getInt(0);
    }

    static int wallsRemove(Call call, Handle walls, int wall) {
        call.putArgument(0, call.change(walls));
        call.memory.putInt(8, wall);
        call.invoke(111);
        return call.memory.getInt(0);
    }

    static int wallsRemove(Handle walls, int wall) {
        try (Call call = Call.open()) {
            return wallsRemove(call, walls, wall);
        }
    }

    static int wallsSetHeight(Call call, Handle walls, int wall, float bottom, float top) {
        call.putArgument(0, call.change(walls));
        call.memory.putInt(8, wall);
        call.memory.putFloat(16, bottom);
        call.memory.putFloat(24, top);
        call.invoke(112);
        return call.memory.getInt(0);
    }

    static int wallsSetHeight(Handle walls, int wall, float bottom, float top) {
        try (Call call = Call.open()) {
            return wallsSetHeight(call, walls, wall, bottom, top);
        }
    }

    static int wallsSetOrigin(Call call, Handle walls, double x, double y) {
        call.putArgument(0, call.change(walls));
        call.memory.putDouble(8, x);
        call.memory.putDouble(16, y);
        call.invoke(113);
        return call.memory.getInt(0);
    }

    static int wallsSetOrigin(Handle walls, double x, double y) {
        try (Call call = Call.open()) {
            return wallsSetOrigin(call, walls, x, y);
        }
    }

    static int wallsSetOpen(Call call, Handle walls, int wall, int open) {
        call.putArgument(0, call.change(walls));
        call.memory.putInt(8, wall);
        call.memory.putInt(16, open);
        call.invoke(114);
        return call.memory.getInt(0);
    }

    static int wallsSetOpen(Handle walls, int wall, int open) {
        try (Call call = Call.open()) {
            return wallsSetOpen(call, walls, wall, open);
        }
    }

    static int wallsIsOpen(Call call, Handle walls, int wall) {
        call.putArgument(0, call.read(walls));
        call.memory.putInt(8, wall);
        call.invoke(115);
        return call.memory.getInt(0);
    }

    static int wallsIsOpen(Handle walls, int wall) {
        try (Call call = Call.open()) {
            return wallsIsOpen(call, walls, wall);
        }
    }

    static int wallsStatus(Call call, Handle walls) {
        call.putArgument(0, call.read(walls));
        call.invoke(116);
        return call.memory.getInt(0);
    }

    static int wallsStatus(Handle walls) {
        try (Call call = Call.open()) {
            return wallsStatus(call, walls);
        }
    }

    static long wallsSize(Call call, Handle walls) {
        call.putArgument(0, call.read(walls));
        call.invoke(117);
        return call.getPointer(call.address);
    }

    static long wallsSize(Handle walls) {
        try (Call call = Call.open()) {
            return wallsSize(call, walls);
        }
    }

    static long wallsMemoryBytes(Call call, Handle walls) {
        call.putArgument(0, call.read(walls));
        call.invoke(118);
        return call.getPointer(call.address);
    }

    static long wallsMemoryBytes(Handle walls) {
        try (Call call = Call.open()) {
            return wallsMemoryBytes(call, walls);
        }
    }

    static int findInvalidWall(Call call, long segments, long count, long wall) {
        call.putArgument(0, segments);
        call.putArgument(8, count);
        call.putArgument(16, wall);
        call.invoke(119);
        return call.memory.getInt(0);
    }

    static int blocked(Call call, Handle walls, Vec2 from, Vec2 to) {
        call.putArgument(0, call.read(walls));
        from.write(call.memory, 8);
        to.write(call.memory, 16);
        call.invoke(120);
        return call.memory.getInt(0);
    }

    static int blocked(Handle walls, Vec2 from, Vec2 to) {
        try (Call call = Call.open()) {
            return blocked(call, walls, from, to);
        }
    }

    static int blocked3(Call call, Handle walls, Vec3 from, Vec3 to) {
        call.putArgument(0, call.read(walls));
        from.write(call.memory, 8);
        to.write(call.memory, 24);
        call.invoke(121);
        return call.memory.getInt(0);
    }

    static int blocked3(Handle walls, Vec3 from, Vec3 to) {
        try (Call call = Call.open()) {
            return blocked3(call, walls, from, to);
        }
    }

    static long zoneTrackerCreate(Call call) {
        call.invoke(122);
        return call.getPointer(call.address);
    }

    static long zoneTrackerCreate() {
        try (Call call = Call.open()) {
            return zoneTrackerCreate(call);
        }
    }

    static void zoneTrackerDestroy(Call call, long tracker) {
        call.putArgument(0, tracker);
        call.invoke(123);
    }

    static void zoneTrackerDestroy(long tracker) {
        try (Call call = Call.open()) {
            zoneTrackerDestroy(call, tracker);
        }
    }

    static int zoneTrackerUpdate(Call call, Handle tracker, long rows, long rowCount, long ids, long idCount, long idStride) {
        call.putArgument(0, call.change(tracker));
        call.putArgument(8, rows);
        call.putArgument(16, rowCount);
        call.putArgument(24, ids);
        call.putArgument(32, idCount);
        call.putArgument(40, idStride);
        call.invoke(124);
        return call.memory.getInt(0);
    }

    static int zoneTrackerClear(Call call, Handle tracker) {
        call.putArgument(0, call.change(tracker));
        call.invoke(125);
        return call.memory.getInt(0);
    }

    static int zoneTrackerClear(Handle tracker) {
        try (Call call = Call.open()) {
            return zoneTrackerClear(call, tracker);
        }
    }

    static long zoneTrackerEntered(Call call, Handle tracker) {
        call.putArgument(0, call.read(tracker));
        call.invoke(126);
        return call.address;
    }

    static long zoneTrackerStayed(Call call, Handle tracker) {
        call.putArgument(0, call.read(tracker));
        call.invoke(127);
        return call.address;
    }

    static long zoneTrackerLeft(Call call, Handle tracker) {
        call.putArgument(0, call.read(tracker));
        call.invoke(128);
        return call.address;
    }

    static long zoneSetCreate(Call call) {
        call.invoke(129);
        return call.getPointer(call.address);
    }

    static long zoneSetCreate() {
        try (Call call = Call.open()) {
            return zoneSetCreate(call);
        }
    }

    static void zoneSetDestroy(Call call, long zones) {
        call.putArgument(0, zones);
        call.invoke(130);
    }

    static void zoneSetDestroy(long zones) {
        try (Call call = Call.open()) {
            zoneSetDestroy(call, zones);
        }
    }

    static int zoneSetUpdate(Call call, Handle zones, Handle inside, long zoneIds, long zoneCount, long zoneStride, long ids, long idCount, long idStride) {
        call.putArgument(0, call.change(zones));
        call.putArgument(8, call.read(inside));
        call.putArgument(16, zoneIds);
        call.putArgument(24, zoneCount);
        call.putArgument(32, zoneStride);
        call.putArgument(40, ids);
        call.putArgument(48, idCount);
        call.putArgument(56, idStride);
        call.invoke(131);
        return call.memory.getInt(0);
    }

    static long zoneSetEntered(Call call, Handle zones, long count) {
        call.putArgument(0, call.read(zones));
        call.putArgument(8, count);
        call.invoke(132);
        return call.getPointer(call.address);
    }

    static long zoneSetLeft(Call call, Handle zones, long count) {
        call.putArgument(0, call.read(zones));
        call.putArgument(8, count);
        call.invoke(133);
        return call.getPointer(call.address);
    }

    static long zoneSetMemoryBytes(Call call, Handle zones) {
        call.putArgument(0, call.read(zones));
        call.invoke(134);
        return call.getPointer(call.address);
    }

    static long zoneSetMemoryBytes(Handle zones) {
        try (Call call = Call.open()) {
            return zoneSetMemoryBytes(call, zones);
        }
    }

    static byte[] flatShape(Call call, int factory, long numbers, long count) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        call.memory.putInt(8, factory);
        call.putArgument(16, numbers);
        call.putArgument(24, count);
        call.invoke(135);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] flatPlaced(Call call, Shape authored, float x, float y, float facingX, float facingY) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        call.putArgument(8, call.copyOf(authored));
        call.memory.putFloat(16, x);
        call.memory.putFloat(24, y);
        call.memory.putFloat(32, facingX);
        call.memory.putFloat(40, facingY);
        call.invoke(136);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] flatPlaced(Shape authored, float x, float y, float facingX, float facingY) {
        try (Call call = Call.open()) {
            return flatPlaced(call, authored, x, y, facingX, facingY);
        }
    }

    static byte[] flatPlaced3(Call call, Shape authored, float x, float y, float z, float facingX, float facingY, float facingZ) {
        long shape = call.room(SHAPE_BYTES);
        call.putArgument(0, shape);
        call.putArgument(8, call.copyOf(authored));
        call.memory.putFloat(16, x);
        call.memory.putFloat(24, y);
        call.memory.putFloat(32, z);
        call.memory.putFloat(40, facingX);
        call.memory.putFloat(48, facingY);
        call.memory.putFloat(56, facingZ);
        call.invoke(137);
        return call.shapeAt(shape, call.memory.getInt(0));
    }

    static byte[] flatPlaced3(Shape authored, float x, float y, float z, float facingX, float facingY, float facingZ) {
        try (Call call = Call.open()) {
            return flatPlaced3(call, authored, x, y, z, facingX, facingY, facingZ);
        }
    }

    static int flatTouches(Call call, Shape shape, float x, float y, float radius) {
        call.putArgument(0, call.copyOf(shape));
        call.memory.putFloat(8, x);
        call.memory.putFloat(16, y);
        call.memory.putFloat(24, radius);
        call.invoke(138);
        return call.memory.getInt(0);
    }

    static int flatTouches(Shape shape, float x, float y, float radius) {
        try (Call call = Call.open()) {
            return flatTouches(call, shape, x, y, radius);
        }
    }

    static int flatTouches3(Call call, Shape shape, float x, float y, float z, float radius, float height) {
        call.putArgument(0, call.copyOf(shape));
        call.memory.putFloat(8, x);
        call.memory.putFloat(16, y);
        call.memory.putFloat(24, z);
        call.memory.putFloat(32, radius);
        call.memory.putFloat(40, height);
        call.invoke(139);
        return call.memory.getInt(0);
    }

    static int flatTouches3(Shape shape, float x, float y, float z, float radius, float height) {
        try (Call call = Call.open()) {
            return flatTouches3(call, shape, x, y, z, radius, height);
        }
    }

    static int flatBlocked(Call call, Handle walls, float fromX, float fromY, float toX, float toY) {
        call.putArgument(0, call.read(walls));
        call.memory.putFloat(8, fromX);
        call.memory.putFloat(16, fromY);
        call.memory.putFloat(24, toX);
        call.memory.putFloat(32, toY);
        call.invoke(140);
        return call.memory.getInt(0);
    }

    static int flatBlocked(Handle walls, float fromX, float fromY, float toX, float toY) {
        try (Call call = Call.open()) {
            return flatBlocked(call, walls, fromX, fromY, toX, toY);
        }
    }

    static int flatBlocked3(Call call, Handle walls, float fromX, float fromY, float fromZ, float toX, float toY, float toZ) {
        call.putArgument(0, call.read(walls));
        call.memory.putFloat(8, fromX);
        call.memory.putFloat(16, fromY);
        call.memory.putFloat(24, fromZ);
        call.memory.putFloat(32, toX);
        call.memory.putFloat(40, toY);
        call.memory.putFloat(48, toZ);
        call.invoke(141);
        return call.memory.getInt(0);
    }

    static int flatBlocked3(Handle walls, float fromX, float fromY, float fromZ, float toX, float toY, float toZ) {
        try (Call call = Call.open()) {
            return flatBlocked3(call, walls, fromX, fromY, fromZ, toX, toY, toZ);
        }
    }

    static int flatReflect(Call call, long velocity, float normalX, float normalY) {
        call.putArgument(0, velocity);
        call.memory.putFloat(8, normalX);
        call.memory.putFloat(16, normalY);
        call.invoke(142);
        return call.memory.getInt(0);
    }

    static int flatReflect3(Call call, long velocity, float normalX, float normalY, float normalZ) {
        call.putArgument(0, velocity);
        call.memory.putFloat(8, normalX);
        call.memory.putFloat(16, normalY);
        call.memory.putFloat(24, normalZ);
        call.invoke(143);
        return call.memory.getInt(0);
    }

    static int flatContact(Call call, float fromX, float fromY, float x, float y, float radius, long contact) {
        call.memory.putFloat(0, fromX);
        call.memory.putFloat(8, fromY);
        call.memory.putFloat(16, x);
        call.memory.putFloat(24, y);
        call.memory.putFloat(32, radius);
        call.putArgument(40, contact);
        call.invoke(144);
        return call.memory.getInt(0);
    }

    static int flatOverlap(Call call, Shape shape, long entities, Handle index, long mask, long words, long filter, long result) {
        call.putArgument(0, call.copyOf(shape));
        call.putArgument(8, entities);
        call.putArgument(16, call.read(index));
        call.putArgument(24, mask);
        call.putArgument(32, words);
        call.putArgument(40, filter);
        call.putArgument(48, result);
        call.invoke(145);
        return call.memory.getInt(0);
    }

    static int flatCollect(Call call, Shape shape, long entities, Handle index, long rows, long capacity, long filter, long result) {
        call.putArgument(0, call.copyOf(shape));
        call.putArgument(8, entities);
        call.putArgument(16, call.read(index));
        call.putArgument(24, rows);
        call.putArgument(32, capacity);
        call.putArgument(40, filter);
        call.putArgument(48, result);
        call.invoke(146);
        return call.memory.getInt(0);
    }

    static int flatNearest(Call call, Shape shape, long entities, Handle index, float fromX, float fromY, long rows, long capacity, long filter, long result) {
        call.putArgument(0, call.copyOf(shape));
        call.putArgument(8, entities);
        call.putArgument(16, call.read(index));
        call.memory.putFloat(24, fromX);
        call.memory.putFloat(32, fromY);
        call.putArgument(40, rows);
        call.putArgument(48, capacity);
        call.putArgument(56, filter);
        call.putArgument(64, result);
        call.invoke(147);
        return call.memory.getInt(0);
    }

    static int flatSweep(Call call, long path, long entities, Handle index, long impacts, long capacity, long filter, long result) {
        call.putArgument(0, path);
        call.putArgument(8, entities);
        call.putArgument(16, call.read(index));
        call.putArgument(24, impacts);
        call.putArgument(32, capacity);
        call.putArgument(40, filter);
        call.putArgument(48, result);
        call.invoke(148);
        return call.memory.getInt(0);
    }

    static int flatWallsSweep(Call call, long path, Handle walls, long impacts, long capacity, long result) {
        call.putArgument(0, path);
        call.putArgument(8, call.read(walls));
        call.putArgument(16, impacts);
        call.putArgument(24, capacity);
        call.putArgument(32, result);
        call.invoke(149);
        return call.memory.getInt(0);
    }

    static int flatSweep3(Call call, long path, long entities, Handle index, long impacts, long capacity, long filter, long result) {
        call.putArgument(0, path);
        call.putArgument(8, entities);
        call.putArgument(16, call.read(index));
        call.putArgument(24, impacts);
        call.putArgument(32, capacity);
        call.putArgument(40, filter);
        call.putArgument(48, result);
        call.invoke(150);
        return call.memory.getInt(0);
    }

    static int flatWallsSweep3(Call call, long path, Handle walls, long impacts, long capacity, long result) {
        call.putArgument(0, path);
        call.putArgument(8, call.read(walls));
        call.putArgument(16, impacts);
        call.putArgument(24, capacity);
        call.putArgument(32, result);
        call.invoke(151);
        return call.memory.getInt(0);
    }

    static int flatCollectAll(Call call, long casts, long entities, Handle index, Handle lists, long filter, long result) {
        call.putArgument(0, casts);
        call.putArgument(8, entities);
        call.putArgument(16, call.read(index));
        call.putArgument(24, call.change(lists));
        call.putArgument(32, filter);
        call.putArgument(40, result);
        call.invoke(152);
        return call.memory.getInt(0);
    }

    static int flatSweepAll(Call call, long shots, long entities, Handle index, Handle lists, long filter, long result) {
        call.putArgument(0, shots);
        call.putArgument(8, entities);
        call.putArgument(16, call.read(index));
        call.putArgument(24, call.change(lists));
        call.putArgument(32, filter);
        call.putArgument(40, result);
        call.invoke(153);
        return call.memory.getInt(0);
    }

    static int flatCollectPairs(Call call, long entities, Handle index, Handle pairs, float margin, long filter, long result) {
        call.putArgument(0, entities);
        call.putArgument(8, call.read(index));
        call.putArgument(16, call.change(pairs));
        call.memory.putFloat(24, margin);
        call.putArgument(32, filter);
        call.putArgument(40, result);
        call.invoke(154);
        return call.memory.getInt(0);
    }
}
