// Generated from the C headers by bindings/generator. Do not edit.
import type { Column, Strided } from "../column.js";
import type { Numbers, Vec2 } from "../values.js";

/** The outcome of a call. Later releases may add values. */
export const Status = Object.freeze({
    /** Success. */
    ok: 0,
    /** A collect filled its buffer, and there were more hits. */
    truncated: 1,
    /** No factory wrote it, or its vertices changed. */
    emptyShape: 10,
    /** A position, facing, size or angle is NaN or infinite. */
    notFinite: 11,
    /** A coordinate or size is above 1e9 in magnitude. */
    tooLarge: 12,
    /** A size, such as a radius, or a scale is below zero. */
    negativeSize: 13,
    /** The facing is zero. */
    zeroFacing: 14,
    /** The opening is outside 0 to 360 degrees; a cone's, 180. */
    openingOutOfRange: 15,
    /** A ring's hole is larger than the ring. */
    innerExceedsOuter: 16,
    /** A polygon has under 3 vertices, or a hull has none. */
    tooFewVertices: 17,
    /** A polygon or hull has over 16, or a view 1,024. */
    tooManyVertices: 18,
    /** A polygon crosses or touches itself. */
    selfIntersecting: 19,
    /** A cast's skill is past the end of the skills. */
    noSuchSkill: 20,
    /** No wall has this number, or it was removed. */
    noSuchWall: 21,
    /** Positions or walls in one call differ in origin. */
    originMismatch: 29,
    /** The `x` or `y` column is missing. */
    missingPosition: 30,
    /** The `x` or `y` column is uniform. */
    uniformPosition: 31,
    /** Two columns differ in length. */
    columnLengthMismatch: 32,
    /** A column's pointer or stride misaligns its elements. */
    misalignedColumn: 33,
    /** A column would end beyond the address space. */
    strideTooLarge: 34,
    /** More than 2^32 - 1 rows. */
    tooManyRows: 35,
    /** A pointer is null where data is needed. */
    nullPointer: 36,
    /** One of the columns `facingX` and `facingY` is missing. */
    missingFacing: 37,
    /** One of the columns `travelX` and `travelY` is missing. */
    missingTravel: 38,
    /** There are several skills, and no `skill` column. */
    missingSkill: 39,
    /** The filter tests layers, and there is no `layers` column. */
    missingLayers: 40,
    /** The call needs heights, and there is no `z` column. */
    missingZ: 41,
    /** Z bounds or a wall's heights are NaN or reversed. */
    invalidZBounds: 42,
    /** The filter's sight has walls, and no viewpoint. */
    missingViewpoint: 43,
    /** Casts or shots were given a viewpoint. */
    unusedViewpoint: 44,
    /** The filter of a search for pairs has a sight. */
    unsupportedSight: 45,
    /** The mask has too few words. */
    maskTooShort: 50,
    /** The mask shares memory with the filter's `exclude`. */
    maskAliasesExclude: 51,
    /** A result does not fit its buffer. */
    bufferTooShort: 52,
    /** An outline's segment count is outside 4 to 65,536. */
    segmentsOutOfRange: 53,
    /** A row lies past the end of the mask or column. */
    rowOutOfRange: 54,
    /** One call finds more than 2^32 - 1 hits or pairs. */
    tooManyHits: 55,
    /** The pairs were found among another number of rows. */
    pairsMismatch: 56,
    /** The index was never built, or failed to rebuild. */
    indexNotBuilt: 60,
    /** An allocation failed. */
    outOfMemory: 61,
    /** A column of ids is missing, uniform or of stride zero. */
    missingIds: 62,
    /** The walls were never built, were moved from, or failed to. */
    wallsNotBuilt: 63,
    /** Two zones have the same id. */
    repeatedZoneId: 64,
    /** A row's x or y is not finite. */
    badRowPosition: 70,
    /** A row's radius is NaN, negative or above 1e9. */
    badRowRadius: 71,
    /** A row's z is not finite. */
    badRowZ: 72,
    /** A row's height is not finite, or negative. */
    badRowHeight: 73,
    /** A row's travel is not finite, or above 1e9. */
    badRowTravel: 74,
    /** This build or CPU lacks the backend. */
    backendUnavailable: 80,
    /** A `structSize` is not the size of its struct. */
    badStructSize: 90,
    /** A unit, layout or flag is unknown, or ignores a set field. */
    badEnumValue: 91,
    /** A factory was given too few or too many numbers. */
    badArgumentCount: 92,
});
export type Status = (typeof Status)[keyof typeof Status];

/** An axis-aligned box, edges included. */
export interface Box {
    /** The corner with the least x and y. */
    readonly min: Vec2;
    /** The corner with the greatest x and y. */
    readonly max: Vec2;
}

/** How a disc lies from a point: what falloff and knockback need. */
export interface Contact {
    /** To the disc's edge; zero inside it. */
    readonly distance: number;
    /** The unit vector towards its center; (1, 0) from the center itself. */
    readonly direction: Vec2;
}

/** The first touch of a projectile and one target. */
export interface Impact {
    /** The entity's row, or the wall's number. */
    readonly row: number;
    /** From 0 to 1; zero if they touch at the start. */
    readonly time: number;
    /** The unit vector from the target towards the projectile at that time. */
    readonly normal: Vec2;
    /** The normal's third component, which is zero for a flat path. */
    readonly normalZ: number;
}

/** Where a path ends among walls. */
export interface Stop {
    /** Success, or the cause of the failure. */
    readonly status: Status;
    /** Whether a wall is in the way; also set after an error. */
    readonly isBlocked: boolean;
    /**
     * Just short of that wall, or else the path's end; after an error, its start. The next
     * path, or a blast, may start here.
     */
    readonly at: Vec2;
    /** The first wall's. With none, its time is 1 and its normal zero. */
    readonly impact: Impact;
    /** The third coordinate of `at`, which is zero for a flat path. */
    readonly z: number;
}

/** Only `x` and `y` cannot be one number. */
export interface ColumnsOfEntities {
    /** Ground position. Required. */
    readonly x: Numbers | Strided;
    /** Ground position; a Y-up game's z. Required. */
    readonly y: Numbers | Strided;
    /** Without it, entities are points. */
    readonly radius?: Column | undefined;
    /** Height of the feet; a Y-up game's y. */
    readonly z?: Column | undefined;
    /** Extent upwards from `z`. Without it, zero. */
    readonly height?: Column | undefined;
    /** Bits for a filter to test. */
    readonly layers?: Column | undefined;
    /** How far each row moves during the tick. Only sweeps read it. */
    readonly travelX?: Column | undefined;
    /** With `travelX`: give both or neither. */
    readonly travelY?: Column | undefined;
    /** With the other two, for paths that have a z. Without it, zero. */
    readonly travelZ?: Column | undefined;
}

/** Only `x` and `y` cannot be one number. */
export interface ColumnsOfCasts {
    /** Each cast's place among the skills, if there are several. */
    readonly skill?: Column | undefined;
    /** The origin. Required. */
    readonly x: Numbers | Strided;
    /** The origin. Required. */
    readonly y: Numbers | Strided;
    /** Each cast's facing. Without it, they face +x. */
    readonly facingX?: Column | undefined;
    /** With `facingX`: give both or neither. */
    readonly facingY?: Column | undefined;
    /** Each one's own filter. A hit must pass the call's too. */
    readonly anyOf?: Column | undefined;
    /** Each one's own filter. A hit must pass the call's too. */
    readonly noneOf?: Column | undefined;
    /** A row for each to skip; -1 for none. */
    readonly skipRow?: Column | undefined;
    /** How many times as large as its skill each is. */
    readonly scale?: Column | undefined;
    /** Keeps only so many hits of each: the nearest, in that order. */
    readonly most?: Column | undefined;
    /**
     * The origin's height. The filter's z bounds and the height of its sight are measured from
     * it.
     */
    readonly z?: Column | undefined;
    /** With the other two. Without it, zero. */
    readonly facingZ?: Column | undefined;
}

/** Only `x` and `y` cannot be one number. */
export interface ColumnsOfShots {
    /** The start. Required. */
    readonly x: Numbers | Strided;
    /** The start. Required. */
    readonly y: Numbers | Strided;
    /** How far each goes in this tick. Required. */
    readonly travelX: Column;
    /** With `travelX`. Required. */
    readonly travelY: Column;
    /** Without it, shots are rays. */
    readonly radius?: Column | undefined;
    /** Keeps only the earliest so many impacts of each. */
    readonly most?: Column | undefined;
    /** Each one's own filter. A hit must pass the call's too. */
    readonly anyOf?: Column | undefined;
    /** Each one's own filter. A hit must pass the call's too. */
    readonly noneOf?: Column | undefined;
    /** A row for each to skip; -1 for none. */
    readonly skipRow?: Column | undefined;
    /**
     * The start's height. With it, the shots fly in three dimensions, and the height of the
     * filter's sight is measured from it.
     */
    readonly z?: Column | undefined;
    /** With `z`. Without it, the shots are level. */
    readonly travelZ?: Column | undefined;
}

/** The conditions of a filter that are one number. */
export interface FilterNumbers {
    /** The entity's layers must have one of these bits. */
    readonly anyOf?: number | undefined;
    /** The entity's layers must have none of these bits. */
    readonly noneOf?: number | undefined;
    /** The entity's layers must have all of these bits. */
    readonly allOf?: number | undefined;
    /** The entity's `z + height` must be at least this. */
    readonly zMin?: number | undefined;
    /** The entity's `z` must be at most this. */
    readonly zMax?: number | undefined;
    /** One row to skip, such as the caster; -1 for none. */
    readonly skipRow?: number | undefined;
}
