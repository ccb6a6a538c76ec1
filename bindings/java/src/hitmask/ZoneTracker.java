package hitmask;

import java.util.Arrays;
import java.util.Objects;

/**
 * Who entered, stayed in and left a lasting zone, such as an aura or fire on the ground. It
 * compares hits from tick to tick by stable id, so rows may be reordered and entities may vanish in
 * between.
 *
 * <p>The three lists are reused: each {@link #update} overwrites them, so read them on the thread
 * that updates.
 */
public final class ZoneTracker extends NativeObject {
    /** Ids, ascending as unsigned numbers. */
    public static class Ids {
        private long[] ids = {};
        int[] rows = {};
        int size;

        Ids() {}

        /** The number of ids. */
        public final int size() {
            return size;
        }

        /** The id at {@code index}. */
        public final long id(int index) {
            return ids[Objects.checkIndex(index, size)];
        }

        /** A copy of the ids. */
        public final long[] toArray() {
            return Arrays.copyOf(ids, size);
        }

        @Override
        public final String toString() {
            return Arrays.toString(toArray());
        }

        final void copy(Call call, long members) {
            long firstId = call.getPointer(members + C.MEMBERS_IDS);
            long firstRow = call.getPointer(members + C.MEMBERS_ROWS);
            long count = call.getPointer(members + C.MEMBERS_COUNT);
            if (count == 0) return;
            call.copyOut(ids = withRoom(ids, count), firstId, Long.BYTES * count);
            if (firstRow != 0) {
                call.copyOut(rows = withRoom(rows, count), firstRow, Integer.BYTES * count);
            }
            size = (int) count;
        }
    }

    /** The ids of entities in the zone, with their rows. */
    public static final class Members extends Ids {
        Members() {}

        /** This tick's row of the id at {@code index}. */
        public int row(int index) {
            return rows[Objects.checkIndex(index, size)];
        }
    }

    private final Members entered = new Members();
    private final Members stayed = new Members();
    private final Ids left = new Ids();
    /** The library checks the rows and then follows them, so no other thread may change them. */
    private int[] ownRows = {};

    /** A zone with nobody in it. */
    public ZoneTracker() {
        super(new Handle("zone tracker", C.zoneTrackerCreate(), C::zoneTrackerDestroy));
    }

    /** {@link #update(int[], int, Column)} with the ids in an array. */
    public void update(int[] rows, int count, long[] ids) {
        update(rows, count, Column.of(ids));
    }

    /**
     * Takes this tick's hits. Rows that share an id count once, as the lowest of them. To end a
     * zone, pass a count of zero: everyone leaves.
     *
     * @param rows the hit rows, in any order
     * @param count how many of {@code rows} are in use
     * @param ids the id of every row of the table
     * @throws HitmaskException if a row has no id. The lists are then empty, and the next update
     *     compares with the last good one.
     */
    public void update(int[] rows, int count, Column<Long> ids) {
        try (Call call = Call.open()) {
            empty(call);
            Objects.checkFromIndexSize(0, count, rows.length);
            System.arraycopy(rows, 0, ownRows = withRoom(ownRows, count), 0, count);
            Status.check(C.zoneTrackerUpdate(call, handle, call.input(ownRows, 0), count,
                    ids.idsIn(call), ids.size, ids.strideBytes));
            entered.copy(call, C.zoneTrackerEntered(call, handle));
            stayed.copy(call, C.zoneTrackerStayed(call, handle));
            left.copy(call, C.zoneTrackerLeft(call, handle));
        }
    }

    /** Forgets everyone without reporting that they left. */
    public void clear() {
        try (Call call = Call.open()) {
            empty(call);
            C.zoneTrackerClear(call, handle);
        }
    }

    /** Those who are hit now and were not before. */
    public Members entered() {
        handle.checkOpen();
        return entered;
    }

    /** Those who are hit now and were before. */
    public Members stayed() {
        handle.checkOpen();
        return stayed;
    }

    /** Those who were hit before and are not now. They may no longer exist. */
    public Ids left() {
        handle.checkOpen();
        return left;
    }

    private void empty(Call call) {
        call.change(handle);
        entered.size = stayed.size = left.size = 0;
    }
}
