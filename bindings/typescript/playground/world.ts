// A crowd among walls, and what the package says of them. Points are those of the picture.
import type { Hitmask, Impacts, Path, Path3, Segment, Shape, Vec2, Walls } from "hitmask";

import type { Figure } from "../bench/figures.js";
import { Crowd } from "./crowd.js";
import { lifted, type View, wallOf } from "./view.js";

export interface Touch {
    readonly row: number;
    readonly time: number;
}

export interface Halt {
    readonly at: Vec2;
    readonly wall?: { readonly time: number; readonly normal: Vec2 };
}

function side(from: Vec2, to: Vec2, x: number, y: number): number {
    return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

function crosses({ from, to }: Segment, eye: Vec2, x: number, y: number): boolean {
    if (side(from, to, eye.x, eye.y) * side(from, to, x, y) >= 0) return false;
    return side(eye, from, x, y) * side(eye, to, x, y) <= 0;
}

export class World {
    readonly crowd: Crowd;
    /** The rows that `collect` found. */
    readonly rows: Uint32Array;
    segments: readonly Segment[] = [];

    readonly #plainRows: Uint32Array;
    readonly #walls: Walls;
    readonly #impacts: Impacts;

    constructor(
        readonly hm: Hitmask,
        readonly view: View,
    ) {
        this.crowd = new Crowd(hm, view);
        const capacity = this.crowd.x.length;
        this.rows = hm.array(Uint32Array, capacity);
        this.#plainRows = new Uint32Array(capacity);
        this.#walls = hm.walls([]);
        this.#impacts = hm.impacts(capacity);
    }

    setWalls(segments: readonly Segment[]): void {
        const walls = segments.map((segment) => wallOf(this.view, segment));
        this.#walls.rebuild(walls);
        walls.forEach(({ heights }, wall) => {
            if (heights) this.#walls.setHeight(wall, ...heights);
        });
        this.segments = segments;
    }

    /** Fills `rows` with those in the shape that no wall hides from `eye`, and returns their number. */
    collect(shape: Shape, eye: Vec2, { entities } = this.crowd.tables[0]): number {
        if (this.segments.length === 0) return entities.collect(shape, this.rows);
        const z = this.view.isSide ? eye.y : undefined;
        const sight = { walls: this.#walls, from: lifted(this.view, eye), z };
        return entities.collect(shape, this.rows, { sight });
    }

    /** The same without the package, from above. */
    collectPlainly(figure: Figure, eye: Vec2, { discs } = this.crowd.tables[0]): number {
        const { segments } = this;
        const { x, y } = discs;
        const rows = this.#plainRows;
        const inside = figure.scan(discs, x.length, rows);
        if (segments.length === 0) return inside;
        let seen = 0;
        for (let i = 0; i < inside; i++) {
            const row = rows[i];
            let wall = 0;
            while (wall < segments.length && !crosses(segments[wall], eye, x[row], y[row])) wall++;
            if (wall === segments.length) rows[seen++] = row;
        }
        return seen;
    }

    /** How far the walls let a path go. Those that `isOpen` picks let it pass. */
    advance(path: Path, isOpen: (wall: Segment) => boolean): Halt {
        const { isSide } = this.view;
        const walls = this.#walls;
        this.segments.forEach((segment, wall) => walls.setOpen(wall, isOpen(segment)));
        const { at, z, isBlocked, impact } = isSide
            ? walls.advance3(this.#upright(path))
            : walls.advance(path);
        for (const wall of this.segments.keys()) walls.setOpen(wall, false);

        const normal = isSide ? { x: impact.normal.x, y: impact.normalZ } : impact.normal;
        const wall = isBlocked ? { time: impact.time, normal } : undefined;
        return { at: isSide ? { x: at.x, y: z } : at, wall };
    }

    /** Those that a path touches, the earliest first. */
    sweep(path: Path): Touch[] {
        const { entities } = this.crowd;
        const impacts = this.#impacts;
        const length = this.view.isSide
            ? entities.sweep3(this.#upright(path), impacts)
            : entities.sweep(path, impacts);
        return Array.from({ length }, (_, i) => ({ row: impacts.row[i], time: impacts.time[i] }));
    }

    #upright({ from, to, radius }: Path): Path3 {
        return { from: lifted(this.view, from), to: lifted(this.view, to), radius } as Path3;
    }
}
