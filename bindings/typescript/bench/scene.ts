// A tick's entities and casts: two teams, and four skills that each aim at the other team.
import type { Hitmask } from "hitmask";

import { dice } from "./race.js";

export const ENTITIES = 10_000;
export const CASTS = 1_000;
export const MAX_RADIUS = 1;

export interface Frame {
    readonly world: Readonly<Record<"x" | "y" | "radius", Float32Array> & { layers: Uint32Array }>;
    readonly casts: Readonly<
        Record<"x" | "y" | "facingX" | "facingY", Float32Array> &
            Record<"skill" | "anyOf", Uint32Array>
    >;
}

/** Sixteen ticks, between which everyone moves: too many for a branch predictor to learn. */
export function frames(hm: Hitmask): Frame[] {
    const between = dice();
    const floats = (length: number, value: (i: number) => number): Float32Array =>
        fill(hm.array(Float32Array, length), value);
    const words = (length: number, value: (i: number) => number): Uint32Array =>
        fill(hm.array(Uint32Array, length), value);

    const radius = floats(ENTITIES, () => between(0.25, MAX_RADIUS));
    const layers = words(ENTITIES, () => 1 << between(0, 2));
    let x = floats(ENTITIES, () => between(0, 200));
    let y = floats(ENTITIES, () => between(0, 200));
    return Array.from({ length: 16 }, () => {
        x = floats(ENTITIES, (row) => x[row] + between(-0.5, 0.5));
        y = floats(ENTITIES, (row) => y[row] + between(-0.5, 0.5));
        const casters = words(CASTS, () => between(0, ENTITIES));
        const casts = {
            skill: words(CASTS, () => between(0, 4)),
            x: floats(CASTS, (i) => x[casters[i]]),
            y: floats(CASTS, (i) => y[casters[i]]),
            facingX: floats(CASTS, () => between(-1, 1)),
            facingY: floats(CASTS, () => between(-1, 1)),
            anyOf: words(CASTS, (i) => layers[casters[i]] ^ 3),
        };
        return { world: { x, y, radius, layers }, casts };
    });
}

function fill<T extends Float32Array | Uint32Array>(array: T, value: (i: number) => number): T {
    for (let i = 0; i < array.length; i++) array[i] = value(i);
    return array;
}
