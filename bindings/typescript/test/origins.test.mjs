import assert from "node:assert/strict";
import { test } from "node:test";

import { Status } from "hitmask";

import { at, both, castLists, collected, hm, line, refuses, ZERO } from "./common.mjs";

// Floats are 128 apart out there.
const FAR = at(2_000_000_000, 1_500_000_000);
const KINDS = [Float64Array, Int32Array, Uint32Array, Array];
const segments = [{ from: at(FAR.x + 5, FAR.y - 1), to: at(FAR.x + 5, FAR.y + 1) }];
const blast = hm.circle(ZERO, 9);
const path = { from: ZERO, to: at(10, 0), radius: 0 };

/** One row on each side of the wall. */
const farColumns = (Kind) => ({
    x: Kind.from([FAR.x + 3, FAR.x + 7]),
    y: Kind.from([FAR.y, FAR.y]),
    origin: { ...FAR },
});

/** Each single query, as a function that returns its count. */
function queries(targets, walls) {
    const filter = { sight: { walls, from: ZERO } };
    const rows = new Uint32Array(2);
    return [
        () => targets.overlap(blast, rows, filter),
        () => targets.collect(blast, rows, filter),
        () => targets.tryCollect(blast, rows, filter),
        () => targets.nearest(blast, ZERO, rows, filter),
        () => targets.nearestAnywhere(ZERO, rows, filter),
        () => targets.sweep(path, hm.impacts(2), filter),
    ];
}

test("walls in world coordinates block, given the origin", () => {
    const walls = hm.walls(segments, FAR);
    const impacts = hm.impacts(1);
    assert.deepEqual(
        [walls.blocked(ZERO, at(4.5, 0)), walls.blocked(ZERO, at(5.5, 0))],
        [false, true],
    );
    assert.deepEqual([walls.sweep(path, impacts), impacts.time[0]], [1, 0.5]);
    for (const Kind of KINDS) {
        const casts = hm.casts({ skills: [blast], ...farColumns(Kind) });
        for (const targets of both(hm.entities(farColumns(Kind)))) {
            for (const query of queries(targets, walls)) assert.equal(query(), 1);
            assert.deepEqual(castLists(targets, casts, { sight: { walls } }), [[0], [1]]);
        }
    }
});

test("walls with another origin are refused", () => {
    for (const origin of [undefined, at(FAR.x + 1, FAR.y), at(FAR.x, FAR.y - 1)]) {
        const walls = hm.walls([], origin);
        for (const Kind of KINDS) {
            for (const targets of both(hm.entities(farColumns(Kind)))) {
                for (const query of queries(targets, walls)) refuses(query, Status.originMismatch);
            }
            const casts = hm.casts({ skills: [blast], ...farColumns(Kind) });
            for (const targets of both(line(2))) {
                const query = () => castLists(targets, casts, { sight: { walls } });
                refuses(query, Status.originMismatch);
            }
        }
    }
});

test("without an origin, only floats and empty tables go with any walls", () => {
    const walls = hm.walls(segments, FAR);
    const filter = { sight: { walls, from: ZERO } };
    const floats = { x: Float32Array.of(3, 7), y: new Float32Array(2) };
    for (const targets of both(hm.entities(floats)))
        assert.deepEqual(collected(targets, blast, filter), [0]);
    for (const targets of both(hm.entities({ x: [], y: [] })))
        assert.deepEqual(collected(targets, blast, filter), []);
    for (const more of [{ x: [3, 7] }, { y: new Int16Array(2) }, { origin: ZERO }]) {
        for (const targets of both(hm.entities({ ...floats, ...more })))
            refuses(() => collected(targets, blast, filter), Status.originMismatch);
    }
});

test("an index and walls keep the origin of their last rebuild", () => {
    const columns = farColumns(Float64Array);
    const walls = hm.walls(segments, columns.origin);
    const [entities, index] = both(hm.entities(columns));
    const seen = (targets) => collected(targets, blast, { sight: { walls, from: ZERO } });
    columns.origin.x += 6;
    refuses(() => seen(entities), Status.originMismatch);
    assert.deepEqual(seen(index), [0]);

    walls.rebuild(segments, columns.origin);
    assert.deepEqual(seen(entities), [1]);
    refuses(() => seen(index), Status.originMismatch);
    index.rebuildTables([hm.entities({ x: [], y: [] }), entities, line(1)]);
    assert.deepEqual(seen(index), [1, 2]);

    walls.rebuild([]);
    refuses(() => seen(index), Status.originMismatch);
    index.rebuildTables([line(1)]);
    assert.deepEqual(seen(index), [0]);
});

test("tables and casts with different origins are refused", () => {
    const index = hm.index();
    for (const Kind of [...KINDS, Float32Array]) {
        const columns = (x) => ({ x: Kind.of(x), y: Kind.of(0), origin: at(x, 0) });
        const [one, other] = [1000, 5000].map((x) => hm.entities(columns(x)));
        refuses(() => index.rebuildTables([one, other]), Status.originMismatch);
        refuses(() => collected(index, blast), Status.indexNotBuilt);
        const casts = hm.casts({ skills: [blast], ...columns(5000) });
        for (const targets of both(one))
            refuses(() => castLists(targets, casts), Status.originMismatch);
        for (const targets of both(other)) assert.deepEqual(castLists(targets, casts), [[0]]);
    }
});

test("one z for all rows has an origin too", () => {
    const floor = (z) => line(70, { z: 1e12 + 3, origin: { ...ZERO, z } });
    const index = hm.index();
    refuses(() => index.rebuildTables([floor(1e12), floor(1e12 + 1)]), Status.originMismatch);
    for (const targets of both(floor(1e12))) {
        const hits = (z) => collected(targets, hm.circle(ZERO, 99), { zMin: z, zMax: z }).length;
        assert.deepEqual([2, 3, 4].map(hits), [0, 70, 0]);
    }
});
