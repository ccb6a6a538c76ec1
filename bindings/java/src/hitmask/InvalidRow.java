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

    static Optional<InvalidRow> of(int status, int row) {
        return status == 0 ? Optional.empty() : Optional.of(new InvalidRow(row, Status.of(status)));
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
