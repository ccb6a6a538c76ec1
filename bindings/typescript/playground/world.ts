// A crowd among walls, and what the package says of them. Points are those of the picture.
import type { Hitmask, ImpactLists, Segment, Shape, Vec2, Walls } from "hitmask";

import type { Figure } from "../bench/figures.js";
import { Crowd } from "./crowd.js";
import { lifted, type View, type Wall, wallOf } from "./view.js";

/** One step of a shot. Times are shares of its travel. */
export interface Flight {
    /** Those that it touches before any wall, the earliest first. */
    readonly touches: readonly { readonly row: number; readonly time: number }[];
    /** How far the walls let it go. */
    readonly at: Vec2;
    /** That of the wall that stopped it, if one did. */
    readonly normal?: Vec2;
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
    /** The same, as the package has them. */
    walls: readonly Wall[] = [];

    readonly #plainRows: Uint32Array;
    readonly #walls: Walls;
    readonly #impacts: ImpactLists;

    constructor(
        readonly hm: Hitmask,
        readonly view: View,
    ) {
        this.crowd = new Crowd(hm, view);
        const capacity = this.crowd.x.length;
        this.rows = hm.array(Uint32Array, capacity);
        this.#plainRows = new Uint32Array(capacity);
        this.#walls = hm.walls([]);
        this.#impacts = hm.impactLists();
    }

    setWalls(segments: readonly Segment[]): void {
        this.walls = segments.map((segment) => wallOf(this.view, segment));
        this.#walls.rebuild(this.walls);
        this.walls.forEach(({ heights }, wall) => {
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

    /** Sends a ray through the crowd. The walls that `isOpen` picks let it pass. */
    fly(from: Vec2, travel: Vec2, isOpen: (wall: Segment) => boolean): Flight {
        const { isSide } = this.view;
        const [walls, impacts] = [this.#walls, this.#impacts];
        const up = isSide
            ? { y: [0], travelY: 0, z: from.y, travelZ: travel.y }
            : { y: [from.y], travelY: travel.y };
        const shot = this.hm.shots({ x: [from.x], travelX: travel.x, ...up, walls });
        this.segments.forEach((segment, wall) => walls.setOpen(wall, isOpen(segment)));
        const length = this.crowd.entities.sweepAll(shot, impacts);
        for (const wall of this.segments.keys()) walls.setOpen(wall, false);

        const { at, z, isBlocked, impact } = impacts.stop(0);
        const normal = isSide ? { x: impact.normal.x, y: impact.normalZ } : impact.normal;
        return {
            touches: Array.from({ length }, (_, i) => ({
                row: impacts.row(0, i),
                time: impacts.time(0, i),
            })),
            at: isSide ? { x: at.x, y: z } : at,
            normal: isBlocked ? normal : undefined,
        };
    }
}
