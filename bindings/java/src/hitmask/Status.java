package hitmask;

/** The cause of a failure. Later releases may add values. */
public enum Status {
    // Generated from here on, by bindings/generator.
    /** Success. */
    OK(0),
    /** A collect filled its buffer, and there were more hits. */
    TRUNCATED(1),
    /** No factory wrote it, or its vertices changed. */
    EMPTY_SHAPE(10),
    /** A position, facing, size or angle is NaN or infinite. */
    NOT_FINITE(11),
    /** A coordinate or size is above 1e9 in magnitude. */
    TOO_LARGE(12),
    /** A size, such as a radius, or a scale is below zero. */
    NEGATIVE_SIZE(13),
    /** The facing is zero. */
    ZERO_FACING(14),
    /** The opening is outside 0 to 360 degrees; a cone's, 180. */
    OPENING_OUT_OF_RANGE(15),
    /** A ring's hole is larger than the ring. */
    INNER_EXCEEDS_OUTER(16),
    /** A polygon has under 3 vertices, or a hull has none. */
    TOO_FEW_VERTICES(17),
    /** A polygon or hull has over 16, or a view 1,024. */
    TOO_MANY_VERTICES(18),
    /** A polygon crosses or touches itself. */
    SELF_INTERSECTING(19),
    /** A cast's skill is past the end of the skills. */
    NO_SUCH_SKILL(20),
    /** No wall has this number, or it was removed. */
    NO_SUCH_WALL(21),
    /** Positions or walls in one call differ in origin. */
    ORIGIN_MISMATCH(29),
    /** The {@code x} or {@code y} column is missing. */
    MISSING_POSITION(30),
    /** The {@code x} or {@code y} column is uniform. */
    UNIFORM_POSITION(31),
    /** Two columns differ in length. */
    COLUMN_LENGTH_MISMATCH(32),
    /** A column's pointer or stride misaligns its elements. */
    MISALIGNED_COLUMN(33),
    /** A column would end beyond the address space. */
    STRIDE_TOO_LARGE(34),
    /** More than 2^32 - 1 rows. */
    TOO_MANY_ROWS(35),
    /** A pointer is null where data is needed. */
    NULL_POINTER(36),
    /** One of the columns {@code facingX} and {@code facingY} is missing. */
    MISSING_FACING(37),
    /** One of the columns {@code travelX} and {@code travelY} is missing. */
    MISSING_TRAVEL(38),
    /** There are several skills, and no {@code skill} column. */
    MISSING_SKILL(39),
    /** The filter tests layers, and there is no {@code layers} column. */
    MISSING_LAYERS(40),
    /** The call needs heights, and there is no {@code z} column. */
    MISSING_Z(41),
    /** Z bounds or a wall's heights are NaN or reversed. */
    INVALID_Z_BOUNDS(42),
    /** The filter's sight has walls, and no viewpoint. */
    MISSING_VIEWPOINT(43),
    /** Casts or shots were given a viewpoint. */
    UNUSED_VIEWPOINT(44),
    /** The filter of a search for pairs has a sight. */
    UNSUPPORTED_SIGHT(45),
    /** The mask has too few words. */
    MASK_TOO_SHORT(50),
    /** The mask shares memory with the filter's {@code exclude}. */
    MASK_ALIASES_EXCLUDE(51),
    /** A result does not fit its buffer. */
    BUFFER_TOO_SHORT(52),
    /** An outline's segment count is outside 4 to 65,536. */
    SEGMENTS_OUT_OF_RANGE(53),
    /** A row lies past the end of the mask or column. */
    ROW_OUT_OF_RANGE(54),
    /** One call finds more than 2^32 - 1 hits or pairs. */
    TOO_MANY_HITS(55),
    /** The pairs were found among another number of rows. */
    PAIRS_MISMATCH(56),
    /** The index was never built, or failed to rebuild. */
    INDEX_NOT_BUILT(60),
    /** An allocation failed. */
    OUT_OF_MEMORY(61),
    /** A column of ids is missing, uniform or of stride zero. */
    MISSING_IDS(62),
    /** The walls were never built, were moved from, or failed to. */
    WALLS_NOT_BUILT(63),
    /** Two zones have the same id. */
    REPEATED_ZONE_ID(64),
    /** A row's x or y is not finite. */
    BAD_ROW_POSITION(70),
    /** A row's radius is NaN, negative or above 1e9. */
    BAD_ROW_RADIUS(71),
    /** A row's z is not finite. */
    BAD_ROW_Z(72),
    /** A row's height is not finite, or negative. */
    BAD_ROW_HEIGHT(73),
    /** A row's travel is not finite, or above 1e9. */
    BAD_ROW_TRAVEL(74),
    /** This build or CPU lacks the backend. */
    BACKEND_UNAVAILABLE(80),
    /** A {@code structSize} is not the size of its struct. */
    BAD_STRUCT_SIZE(90),
    /** A unit, layout or flag is unknown, or ignores a set field. */
    BAD_ENUM_VALUE(91),
    /** A factory was given too few or too many numbers. */
    BAD_ARGUMENT_COUNT(92),
    ;
    // Generated up to here.

    private static final Status[] ALL = values();

    private final int code;

    Status(int code) {
        this.code = code;
    }

    /** The status's number in C and C++. It never changes. */
    public int code() {
        return code;
    }

    /** One sentence that names the cause. */
    public String describe() {
        return Shim.textAt(C.describe(code));
    }

    static Status of(int code) {
        for (Status status : ALL) {
            if (status.code == code) return status;
        }
        throw new IllegalStateException("an unknown status: " + code);
    }

    /** Throws unless a native call succeeded. */
    static void check(int code) {
        if (code == OK.code) return;
        if (code == OUT_OF_MEMORY.code) throw new OutOfMemoryError("hitmask has no native memory");
        throw new HitmaskException(of(code));
    }
}
