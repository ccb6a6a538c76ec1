// A user's strict program. It is only compiled, and each expected error must occur.
import {
    degrees,
    type Filter,
    type Hitmask,
    HitmaskError,
    load,
    type Shape,
    Status,
    strided,
} from "hitmask";

const hm = (await load()) satisfies Hitmask;
const { array, sector, entities } = hm;
const xy = array(Float32Array, 8) satisfies Float32Array<ArrayBuffer>;
const rows = array(Uint32Array, 4);
const cone = sector({ x: 0, y: 0 }, { x: 1, y: 0 }, degrees(90), 8) satisfies Shape;
const crowd = entities({
    x: strided(xy, 0, 2),
    y: strided(xy, 1, 2),
    radius: 1,
    layers: [1, undefined, 1, 2],
});
const filter: Filter = { anyOf: 1, skipRow: undefined };

export const hits = crowd.collect(cone, rows, filter) satisfies number;
export const isTruncated = (error: unknown): boolean =>
    error instanceof HitmaskError && error.status === Status.truncated;

export function count(): number {
    using pairs = hm.pairList();
    return crowd.collectPairs(pairs);
}

// @ts-expect-error An angle needs its unit.
sector({ x: 0, y: 0 }, { x: 1, y: 0 }, 90, 8);
// @ts-expect-error Rows are integers.
crowd.collect(cone, xy);
// @ts-expect-error Positions cannot be uniform.
entities({ x: 1, y: xy });
// @ts-expect-error The package's insides are hidden.
export const inside: unknown = crowd.prepare;
