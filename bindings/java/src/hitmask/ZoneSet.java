package hitmask;

import java.util.Objects;

/**
 * Who entered and left each of many zones, such as the views of players. It compares the lists of a
 * {@link Targets#collectAll} from tick to tick by stable ids, so zones and rows may come and go.
 * Each {@link #update} overwrites the events, so read them on the thread that updates.
 */
public final class ZoneSet extends NativeObject {
    /** Events, ascending by zone and then by id, as unsigned numbers. */
    public static final class Events {
        private long[] ids = {};
        private int size;

        Events() {}

        /** The number of events. */
        public int size() {
            return size;
        }

        /** The id of the zone. */
        public long zone(int index) {
            return ids[2 * Objects.checkIndex(index, size)];
        }

        /** The id of the entity. */
        public long id(int index) {
            return ids[2 * Objects.checkIndex(index, size) + 1];
        }

        private void copy(Call call, long events) {
            long count = call.getPointer(call.result());
            ids = withRoom(ids, 2 * count);
            call.copyOut(ids, events, C.ZONE_EVENT_BYTES * count);
            size = (int) count;
        }
    }

    private final Events entered = new Events();
    private final Events left = new Events();

    /** No zones. */
    public ZoneSet() {
        super(new Handle("set of zones", C.zoneSetCreate(), C::zoneSetDestroy));
    }

    /** {@link #update(HitLists, Column, Column)} with the ids in arrays. */
    public void update(HitLists inside, long[] zoneIds, long[] ids) {
        try (Call call = Call.open()) {
            update(call, inside, call.input(zoneIds, 0), zoneIds.length, Long.BYTES,
                    call.input(ids, 0), ids.length, Long.BYTES);
        }
    }

    /**
     * Takes this tick's lists. All leave a zone that is gone, and a zone whose cast was bad keeps
     * its members. If it throws, nothing has changed.
     *
     * @param zoneIds the id of the zone that each list is; any more are ignored
     * @param ids the id of every row of the table
     */
    public void update(HitLists inside, Column<Long> zoneIds, Column<Long> ids) {
        try (Call call = Call.open()) {
            update(call, inside, zoneIds.idsIn(call), zoneIds.size, zoneIds.strideBytes,
                    ids.idsIn(call), ids.size, ids.strideBytes);
        }
    }

    /** Who is in a zone now and was not before. */
    public Events entered() {
        handle.checkOpen();
        return entered;
    }

    /** Who was in a zone and is not now. The zone or the entity may no longer exist. */
    public Events left() {
        handle.checkOpen();
        return left;
    }

    /** The native memory held, in bytes. */
    public long memoryBytes() {
        return C.zoneSetMemoryBytes(handle);
    }

    private void update(Call call, HitLists inside, long zoneIds, int zones, long zoneStride,
            long ids, int rows, long stride) {
        call.change(handle);
        call.read(inside.handle);
        // Ids to spare are fine, but a failed call must not pass for a tick without zones.
        int used = inside.isFilled ? Math.min(zones, inside.size) : zones;
        Status.check(C.zoneSetUpdate(
                call, handle, inside.handle, zoneIds, used, zoneStride, ids, rows, stride));
        entered.copy(call, C.zoneSetEntered(call, handle, call.result()));
        left.copy(call, C.zoneSetLeft(call, handle, call.result()));
    }
}
