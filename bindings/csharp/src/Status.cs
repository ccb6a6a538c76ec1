namespace Hitmask
{
    /// <summary>The cause of a failure. Later releases may add values.</summary>
    public enum Status
    {
        /// <summary>Success.</summary>
        Ok = 0,

        /// <summary>The hits do not fit the rows. Collect throws it; TryCollect does not.</summary>
        Truncated = 1,

        /// <summary>The shape is a default value: no factory made it.</summary>
        EmptyShape = 10,

        /// <summary>A position, facing, size or angle is NaN or infinite.</summary>
        NotFinite = 11,

        /// <summary>A coordinate or size is above 1e9 in magnitude.</summary>
        TooLarge = 12,

        /// <summary>A radius, length, width or range is below zero.</summary>
        NegativeSize = 13,

        /// <summary>The facing is (0, 0).</summary>
        ZeroFacing = 14,

        /// <summary>The opening is outside 0 to 360 degrees.</summary>
        OpeningOutOfRange = 15,

        /// <summary>A ring's hole is larger than the ring.</summary>
        InnerExceedsOuter = 16,

        /// <summary>A polygon has under 3 vertices, or a hull has none.</summary>
        TooFewVertices = 17,

        /// <summary>A polygon or hull has more than 16.</summary>
        TooManyVertices = 18,

        /// <summary>A polygon crosses or touches itself.</summary>
        SelfIntersecting = 19,

        /// <summary>A cast's skill is past the end of the skills.</summary>
        NoSuchSkill = 20,

        /// <summary>The wall's number is past the last wall.</summary>
        NoSuchWall = 21,

        /// <summary>Columns or walls that meet in one call have different origins.</summary>
        OriginMismatch = 29,

        /// <summary>The x or y column is missing.</summary>
        MissingPosition = 30,

        /// <summary>The x or y column is uniform.</summary>
        UniformPosition = 31,

        /// <summary>Two columns differ in length.</summary>
        ColumnLengthMismatch = 32,

        /// <summary>A column's pointer or stride misaligns its elements.</summary>
        MisalignedColumn = 33,

        /// <summary>A column would end beyond the address space.</summary>
        StrideTooLarge = 34,

        /// <summary>More than 2^32 - 1 rows.</summary>
        TooManyRows = 35,

        /// <summary>A pointer is null where data is needed.</summary>
        NullPointer = 36,

        /// <summary>One of the columns facing_x and facing_y is missing.</summary>
        MissingFacing = 37,

        /// <summary>One of the columns travel_x and travel_y is missing.</summary>
        MissingTravel = 38,

        /// <summary>There are several skills, and no skill column.</summary>
        MissingSkill = 39,

        /// <summary>The filter tests layers, and there is no layers column.</summary>
        MissingLayers = 40,

        /// <summary>The filter has a z bound, and there is no z column.</summary>
        MissingZ = 41,

        /// <summary>A z bound is NaN, or ZMin is above ZMax.</summary>
        InvalidZBounds = 42,

        /// <summary>The sight has no viewpoint, which only CollectAll can do without.</summary>
        MissingViewpoint = 43,

        /// <summary>The sight has a viewpoint, but each cast looks from its own origin.</summary>
        UnusedViewpoint = 44,

        /// <summary>The filter of a search for pairs has a sight.</summary>
        UnsupportedSight = 45,

        /// <summary>The mask has too few words.</summary>
        MaskTooShort = 50,

        /// <summary>The mask shares memory with the filter's Exclude.</summary>
        MaskAliasesExclude = 51,

        /// <summary>A result does not fit its buffer.</summary>
        BufferTooShort = 52,

        /// <summary>An outline's segment count is outside 4 to 65,536.</summary>
        SegmentsOutOfRange = 53,

        /// <summary>A row lies past the end of the mask or column.</summary>
        RowOutOfRange = 54,

        /// <summary>The casts of one call have more than 2^32 - 1 hits.</summary>
        TooManyHits = 55,

        /// <summary>The pairs were found among another number of rows.</summary>
        PairsMismatch = 56,

        /// <summary>The index was never built, or failed to rebuild.</summary>
        IndexNotBuilt = 60,

        /// <summary>An allocation failed.</summary>
        OutOfMemory = 61,

        /// <summary>A zone tracker's ids are missing, uniform or of stride zero.</summary>
        MissingIds = 62,

        /// <summary>The walls were never built, were moved from, or their rebuild failed.</summary>
        WallsNotBuilt = 63,

        /// <summary>Two zones have the same id.</summary>
        RepeatedZoneId = 64,

        /// <summary>A row's x or y is not finite.</summary>
        BadRowPosition = 70,

        /// <summary>A row's radius is NaN, negative or above 1e9.</summary>
        BadRowRadius = 71,

        /// <summary>A row's z is not finite.</summary>
        BadRowZ = 72,

        /// <summary>A row's height is not finite, or negative.</summary>
        BadRowHeight = 73,

        /// <summary>The row's travel is not finite, or has a magnitude above 1e9.</summary>
        BadRowTravel = 74,

        /// <summary>This build or CPU lacks the backend.</summary>
        BackendUnavailable = 80,

        /// <summary>The native library is of another release than this assembly.</summary>
        BadStructSize = 90,

        /// <summary>The native library refuses a unit, layout or flag.</summary>
        BadEnumValue = 91,

        /// <summary>A factory was given too few or too many numbers.</summary>
        BadArgumentCount = 92,
    }
}
