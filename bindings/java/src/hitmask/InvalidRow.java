package hitmask;

import java.util.Optional;

/** A row that queries never hit, or a wall that a rebuild refuses. */
public final class InvalidRow {
    private final int row;
    private final Status status;

    private InvalidRow(int row, Status status) {
        this.row = row;
        this.status = status;
    }

    /** The row is in the high half, and the status code in the low one. */
    static Optional<InvalidRow> unpack(long found) {
        Status status = Status.of((int) found);
        if (status == Status.OUT_OF_MEMORY) Status.check(status.code());
        if (status == Status.OK) return Optional.empty();
        return Optional.of(new InvalidRow((int) (found >>> 32), status));
    }

    /** The row's number, or the wall's. */
    public int row() {
        return row;
    }

    /** What is wrong with it: for a row, one of the {@code BAD_ROW} values. */
    public Status status() {
        return status;
    }

    @Override
    public String toString() {
        return "row " + row + ": " + status.describe();
    }
}
