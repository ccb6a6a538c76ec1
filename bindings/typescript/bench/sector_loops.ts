// Three ways to write the loop for a sector by hand. Each lists the hit rows.
import type { Crowd, Fan } from "./figures.js";

/** `Fan.scan` without the hole, and inlined by hand, which is a tenth faster where few are hit. */
export function circleFirst(
    fan: Fan,
    { x, y, radius }: Crowd,
    count: number,
    rows: Uint32Array,
): number {
    const { x: apexX, y: apexY, cos, sin, cosHalf, sinHalf, range } = fan;
    let hits = 0;
    for (let row = 0; row < count; row++) {
        const dx = x[row] - apexX;
        const dy = y[row] - apexY;
        const size = radius[row];
        if (dx * dx + dy * dy > (range + size) * (range + size)) continue;
        const along = dx * cos + dy * sin;
        const aside = Math.abs(dy * cos - dx * sin);
        const pastEdge = aside * cosHalf - along * sinHalf;
        if (pastEdge > size) continue;
        if (pastEdge > 0) {
            const alongEdge = along * cosHalf + aside * sinHalf;
            const pastEnd = alongEdge < 0 ? alongEdge : alongEdge > range ? alongEdge - range : 0;
            if (pastEdge * pastEdge + pastEnd * pastEnd > size * size) continue;
        }
        rows[hits++] = row;
    }
    return hits;
}

/** Likewise, with the two early exits the other way round. */
export function wedgeFirst(
    fan: Fan,
    { x, y, radius }: Crowd,
    count: number,
    rows: Uint32Array,
): number {
    const { x: apexX, y: apexY, cos, sin, cosHalf, sinHalf, range } = fan;
    let hits = 0;
    for (let row = 0; row < count; row++) {
        const dx = x[row] - apexX;
        const dy = y[row] - apexY;
        const size = radius[row];
        const along = dx * cos + dy * sin;
        const aside = Math.abs(dy * cos - dx * sin);
        const pastEdge = aside * cosHalf - along * sinHalf;
        if (pastEdge > size || dx * dx + dy * dy > (range + size) * (range + size)) continue;
        if (pastEdge > 0) {
            const alongEdge = along * cosHalf + aside * sinHalf;
            const pastEnd = alongEdge < 0 ? alongEdge : alongEdge > range ? alongEdge - range : 0;
            if (pastEdge * pastEdge + pastEnd * pastEnd > size * size) continue;
        }
        rows[hits++] = row;
    }
    return hits;
}

/** An expert's: the library's own formula, with no branch for the CPU to guess wrong. */
export function branchFree(
    fan: Fan,
    { x, y, radius }: Crowd,
    count: number,
    rows: Uint32Array,
): number {
    const { x: apexX, y: apexY, cos, sin, cosHalf, sinHalf, range } = fan;
    let hits = 0;
    for (let row = 0; row < count; row++) {
        const dx = x[row] - apexX;
        const dy = y[row] - apexY;
        const size = radius[row];
        const along = dx * cos + dy * sin;
        const aside = Math.abs(dy * cos - dx * sin);
        const pastEdge = aside * cosHalf - along * sinHalf;
        const beyond = Math.abs(along * cosHalf + aside * sinHalf - range * 0.5) - range * 0.5;
        const pastEnd = (beyond + Math.abs(beyond)) * 0.5;
        const isNear = +(dx * dx + dy * dy <= (range + size) * (range + size));
        rows[hits] = row;
        hits +=
            (isNear & +(pastEdge <= 0)) | +(pastEdge * pastEdge + pastEnd * pastEnd <= size * size);
    }
    return hits;
}
