// A tick on each of the usual npm packages: build, search the tightest bounds, and test exactly.
import Flatbush from "flatbush";
import KDBush from "kdbush";

import { Disc, Fan, type Pose, Ring, Slab } from "./figures.js";
import { CASTS, ENTITIES, type Frame, MAX_RADIUS } from "./scene.js";

const disc = new Disc(4);
const fan = Fan.of(90, 0, 8);
const slab = new Slab(5, 1.5, 5);
const ring = new Ring(3, 5);
const figures = [disc, fan, slab, ring];

/** The least circle around each figure: how far ahead its center lies, and its radius. */
const AHEAD = [0, 8 * Math.SQRT1_2, 5, 0];
const AROUND = [4, 8 * Math.SQRT1_2, Math.hypot(5, 1.5), 5];

/** How far a figure extends in a direction, given the cosine and sine of its angle from the facing. */
function extent(skill: number, cos: number, sin: number): number {
    if (skill === 2)
        return slab.ahead * cos + slab.halfLength * Math.abs(cos) + slab.halfWidth * Math.abs(sin);
    if (skill !== 1) return AROUND[skill];
    const atCorner = cos * fan.cosHalf + Math.abs(sin) * fan.sinHalf;
    return fan.range * (cos >= fan.cosHalf ? 1 : Math.max(atCorner, 0));
}

function placed({ casts }: Frame, cast: number): Pose {
    return figures[casts.skill[cast]].place(
        casts.x[cast],
        casts.y[cast],
        casts.facingX[cast],
        casts.facingY[cast],
    );
}

const candidates = new Uint32Array(ENTITIES);

/** Applies a cast to the first `count` candidates. Each test has a call site of its own, to be inlined. */
function strike({ world, casts }: Frame, cast: number, count: number, damage: Int32Array): number {
    const { x, y, radius, layers } = world;
    const skill = casts.skill[cast];
    const enemies = casts.anyOf[cast];
    let hits = 0;
    for (let i = 0; i < count; i++) {
        const row = candidates[i];
        if ((layers[row] & enemies) === 0) continue;
        let isHit;
        if (skill === 0) isHit = disc.touches(x[row], y[row], radius[row]);
        else if (skill === 1) isHit = fan.touches(x[row], y[row], radius[row]);
        else if (skill === 2) isHit = slab.touches(x[row], y[row], radius[row]);
        else isHit = ring.touches(x[row], y[row], radius[row]);
        if (!isHit) continue;
        damage[row]++;
        hits++;
    }
    return hits;
}

export function flatbushTick(frame: Frame, nodeSize: number, damage: Int32Array): number {
    const { world, casts } = frame;
    const tree = new Flatbush(ENTITIES, nodeSize, Float32Array);
    for (let row = 0; row < ENTITIES; row++) {
        const radius = world.radius[row];
        tree.add(
            world.x[row] - radius,
            world.y[row] - radius,
            world.x[row] + radius,
            world.y[row] + radius,
        );
    }
    tree.finish();

    let count = 0;
    // Refusing each row saves the array of results.
    const keep = (row: number): boolean => {
        candidates[count++] = row;
        return false;
    };
    let hits = 0;
    for (let cast = 0; cast < CASTS; cast++) {
        const skill = casts.skill[cast];
        const { x, y, cos, sin } = placed(frame, cast);
        count = 0;
        tree.search(
            x - extent(skill, -cos, sin),
            y - extent(skill, -sin, cos),
            x + extent(skill, cos, sin),
            y + extent(skill, sin, cos),
            keep,
        );
        hits += strike(frame, cast, count, damage);
    }
    return hits;
}

export function kdbushTick(frame: Frame, nodeSize: number, damage: Int32Array): number {
    const { world, casts } = frame;
    const tree = new KDBush(ENTITIES, nodeSize, Float32Array);
    for (let row = 0; row < ENTITIES; row++) tree.add(world.x[row], world.y[row]);
    tree.finish();

    let hits = 0;
    for (let cast = 0; cast < CASTS; cast++) {
        const skill = casts.skill[cast];
        const { x, y, cos, sin } = placed(frame, cast);
        const count = tree.withinInto(
            x + cos * AHEAD[skill],
            y + sin * AHEAD[skill],
            AROUND[skill] + MAX_RADIUS,
            candidates,
        );
        hits += strike(frame, cast, count, damage);
    }
    return hits;
}
