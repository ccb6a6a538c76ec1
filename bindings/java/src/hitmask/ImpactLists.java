package hitmask;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The impacts of each shot of a {@link Targets#sweepAll} before any wall, by time and then by row,
 * and where it stops. Only {@link #stop} makes garbage.
 */
public final class ImpactLists extends BatchLists {
    private ByteBuffer stops = ByteBuffer.allocate(0);

    /** No lists. */
    public ImpactLists() {
        super(new Handle("list of impacts", C.impactListsCreate(), C::impactListsDestroy));
    }

    /** The row of the entity. */
    public int row(int shot, int index) {
        return word(shot, index, C.IMPACT_ROW);
    }

    /** From 0 to 1; zero if they touch at the start. */
    public float time(int shot, int index) {
        return Float.intBitsToFloat(word(shot, index, C.IMPACT_TIME));
    }

    /** Of the unit vector from the entity towards the shot's center at that time. */
    public float normalX(int shot, int index) {
        return Float.intBitsToFloat(word(shot, index, C.IMPACT_NORMAL + C.VEC2_X));
    }

    /** Likewise. */
    public float normalY(int shot, int index) {
        return Float.intBitsToFloat(word(shot, index, C.IMPACT_NORMAL + C.VEC2_Y));
    }

    /** Likewise; zero for flat shots. */
    public float normalZ(int shot, int index) {
        return Float.intBitsToFloat(word(shot, index, C.IMPACT_NORMAL_Z));
    }

    /** Whether a wall stops a shot; also true if the shot was bad. */
    public boolean isBlocked(int shot) {
        return stops.getInt(C.STOP_BYTES * checked(shot) + C.STOP_IS_BLOCKED) != 0;
    }

    /** What {@link Walls#advance} gives for a shot's whole path. */
    public Stop stop(int shot) {
        return Stop.read(stops, C.STOP_BYTES * checked(shot));
    }

    /** The native memory held, in bytes. */
    public long memoryBytes() {
        return C.impactListsMemoryBytes(handle);
    }

    int fill(Targets targets, Shots shots, int count, Filter filter) {
        try (Call call = Call.open()) {
            call.change(handle);
            size = 0;
            // Two sets of walls are locked by address, or two calls could wait for each other.
            if (shots.walls != null && filter.walls != null) {
                call.read(shots.walls.address < filter.walls.address ? shots.walls : filter.walls);
            }
            int total = call.total(C.flatSweepAll(call, shots.write(call, count),
                    targets.write(call, null), targets.index(), handle, filter.write(call),
                    call.result()));
            hits = withRoom(hits, (long) Impacts.WORDS * total);
            entries = withRoom(entries, (long) ENTRY_WORDS * count);
            long bytes = (long) C.STOP_BYTES * count;
            if (bytes > stops.capacity()) {
                stops = ByteBuffer.allocate(roomFor(bytes)).order(ByteOrder.nativeOrder());
            }
            Status.check(C.impactListsCopy(
                    call, handle, call.output(hits), total, call.output(entries), count));
            Status.check(C.impactListsCopyStops(call, handle, call.output(stops.array()), count));
            size = count;
            return total;
        }
    }

    private int word(int shot, int index, int field) {
        return hits[Impacts.WORDS * place(shot, index) + field / Integer.BYTES];
    }
}
