// The entities of a view. Their columns are those of the picture, so from the side `y` holds a z.
import type { Entities, Hitmask } from "hitmask";

import type { Crowd as Discs } from "../bench/figures.js";
import { dice } from "../bench/race.js";
import { CROWDS } from "./setup.js";
import type { View } from "./view.js";

/** The heights at which the bodies of the side view walk. The rest fly. */
export const FLOORS = [1, 5.5, 10];
export const BODIES = 56;
/** More rows than a branch predictor can learn the hits of. */
const TIMED_ROWS = 40_000;

/** Some rows, for the package and for a plain loop. */
export interface Table {
    readonly entities: Entities;
    readonly discs: Discs;
}

/** Folds a straight walk into a field, as if it turned round at each edge. */
function folded(position: number, size: number): number {
    const laps = position / (2 * size);
    return 2 * size * Math.abs(laps - Math.round(laps));
}

export class Crowd {
    readonly x: Float32Array;
    readonly y: Float32Array;
    readonly radius: Float32Array;
    readonly height: Float32Array;
    readonly entities: Entities;
    /** The crowd, and then others like it that are never shown. Timings take turns at them. */
    tables: Table[] = [];

    readonly #hm: Hitmask;
    readonly #view: View;
    readonly #travelX: Float32Array;
    readonly #travelY: Float32Array;
    /** Each row's x and y at time zero, and its speed along both. */
    readonly #walks: Float32Array;

    constructor(hm: Hitmask, view: View) {
        const capacity = view.isSide ? BODIES : Math.max(...CROWDS);
        const column = (): Float32Array => hm.array(Float32Array, capacity);
        const [x, y, radius, height, travelX, travelY] = Array.from({ length: 6 }, column);
        [this.x, this.y, this.radius, this.height] = [x, y, radius, height];
        [this.#hm, this.#view, this.#travelX, this.#travelY] = [hm, view, travelX, travelY];
        this.#walks = new Float32Array(4 * capacity);
        this.entities = hm.entities(
            view.isSide
                ? { x, y: column(), z: y, radius, height, travelX, travelY: 0, travelZ: travelY }
                : { x, y, radius, travelX, travelY },
        );
        this.entities.count = 0;
    }

    get count(): number {
        return this.entities.count;
    }

    /** Scatters the same crowd each time. From above, any count covers the same share of the field. */
    populate(count: number): void {
        const { width, height, isSide } = this.#view;
        const between = dice();
        const length = isSide ? 1 : Math.ceil(TIMED_ROWS / count);
        for (let row = 0; row < length * count; row++) {
            const x = between(0, width);
            if (isSide) {
                const floor = FLOORS.at(row % (FLOORS.length + 1));
                this.radius[row] = between(0.3, 0.45);
                this.height[row] = floor ? between(1.2, 2.1) : 0;
                this.#walks.set([x, floor ?? between(13, 19), between(-1, 1), 0], 4 * row);
            } else {
                this.radius[row] = between(15, 29) / Math.sqrt(count);
                this.#walks.set([x, between(0, height), between(-4, 4), between(-4, 4)], 4 * row);
            }
        }
        this.entities.count = count;
        this.#place(0, this.x, this.y, length * count);
        this.tables = Array.from({ length }, (_, i) => {
            const [x, y, radius] = [this.x, this.y, this.radius].map((column) =>
                column.subarray(i * count, (i + 1) * count),
            );
            const discs = { x, y, radius };
            return { discs, entities: i === 0 ? this.entities : this.#hm.entities(discs) };
        });
    }

    /** Stands everyone where they are after so many milliseconds. */
    standAt(time: number): void {
        this.#place(time, this.x, this.y);
    }

    /** Gives everyone the travel that takes them to where they will be, for a sweep. */
    headFor(time: number): void {
        this.#place(time, this.#travelX, this.#travelY);
        for (let row = 0; row < this.count; row++) {
            this.#travelX[row] -= this.x[row];
            this.#travelY[row] -= this.y[row];
        }
    }

    #place(time: number, x: Float32Array, y: Float32Array, count = this.count): void {
        const { width, height } = this.#view;
        const [walks, seconds] = [this.#walks, time / 1000];
        for (let row = 0; row < count; row++) {
            x[row] = folded(walks[4 * row] + walks[4 * row + 2] * seconds, width);
            y[row] = folded(walks[4 * row + 1] + walks[4 * row + 3] * seconds, height);
        }
    }
}
