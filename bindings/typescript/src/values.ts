// The plain values that calls take and give.

/** A point or a direction: any object with these two numbers. Each is rounded to a 32-bit float. */
export interface Vec2 {
    readonly x: number;
    readonly y: number;
}

/** Likewise in three dimensions. Up is z. */
export interface Vec3 extends Vec2 {
    readonly z: number;
}

/**
 * Subtracted from positions before they are rounded to floats, so that a large world keeps its
 * precision near there. Give shapes relative to it too. Each call reads it anew.
 */
export interface Origin extends Vec2 {
    readonly z?: number | undefined;
}

/** An angle that knows its unit, from `degrees` or `radians`. */
export interface Angle {
    readonly value: number;
    readonly unit: "degrees" | "radians";
}

/** One wall, ends included. It has two sides and no thickness, and may be a point. */
export interface Segment {
    readonly from: Vec2;
    readonly to: Vec2;
}

/** A disc that moves in a straight line during one tick. */
export interface Path extends Segment {
    /** Zero for a ray. */
    readonly radius: number;
}

/** A ball that moves likewise, at any pitch. It meets entities as upright capsules. */
export interface Path3 extends Path {
    readonly from: Vec3;
    readonly to: Vec3;
}

/** Room for row numbers. Its length is the most that a query may write. */
export type Rows = Uint32Array | Int32Array;

export type TypedArray =
    | Float32Array
    | Float64Array
    | Int8Array
    | Int16Array
    | Int32Array
    | Uint8Array
    | Uint8ClampedArray
    | Uint16Array
    | Uint32Array;

/** One number for each row. A hole, or `undefined`, marks a free slot. */
export type Numbers = TypedArray | readonly (number | undefined)[];

/** An angle in degrees. */
export function degrees(value: number): Angle {
    return { value, unit: "degrees" };
}

/**
 * An angle in radians. The float nearest to a multiple of π/4 means exactly that multiple of 45°.
 */
export function radians(value: number): Angle {
    return { value, unit: "radians" };
}
