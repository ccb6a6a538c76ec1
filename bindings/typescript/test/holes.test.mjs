import assert from "node:assert/strict";
import { test } from "node:test";

import { Status, strided } from "hitmask";

import { at, both, castLists, collected, hm, inside, line, refuses, ZERO } from "./common.mjs";

const everyone = hm.circle(ZERO, 1000);
const ROWS = [...Array(70).keys()];
const FREE = [0, 33, 69];
const LIVE = ROWS.filter((row) => !FREE.includes(row));

/** The ways to have no value in the rows `FREE`. */
function withHoles(values) {
    const sparse = [];
    for (const row of LIVE) sparse[row] = values[row];
    const dense = ROWS.map((row) => sparse[row]);
    return [
        sparse,
        Object.assign(Array(ROWS.length), sparse),
        dense,
        strided(
            dense.flatMap((value) => [9, value]),
            1,
            2,
        ),
    ];
}

/** The sorted rows that each query finds, when it asks for everyone. */
function answers(targets, filter) {
    const [rows, mask] = [ROWS.length, hm.maskWords(ROWS.length)].map((n) => new Uint32Array(n));
    const impacts = hm.impacts(ROWS.length);
    const path = { from: at(-1, 0), to: at(99, 0), radius: 2 };
    const casts = hm.casts({ skills: [everyone], x: new Float32Array(1), y: new Float32Array(1) });
    const first = (count, array = rows) => [...array.slice(0, count).sort()];
    targets.overlap(everyone, mask, filter);
    return [
        [...hm.hits(mask)],
        first(targets.collect(everyone, rows, filter)),
        first(targets.nearest(everyone, ZERO, rows, filter)),
        first(targets.nearestAnywhere(ZERO, rows, filter)),
        first(targets.sweep(path, impacts, filter), impacts.row),
        castLists(targets, casts, filter)[0],
    ];
}

function assertFinds(entities, expected, message) {
    const joined = hm.index();
    joined.rebuildTables([entities, line(0)]);
    for (const targets of [...both(entities), joined]) {
        for (const filter of [undefined, { centersOnly: true }]) {
            for (const rows of answers(targets, filter)) assert.deepEqual(rows, expected, message);
        }
    }
}

test("a hole in any column frees its row, in every query", () => {
    for (const name of ["x", "y", "radius", "z", "height", "layers", "travelX", "travelY"]) {
        for (const column of withHoles(name === "x" ? ROWS : ROWS.map(() => 1))) {
            const columns = { x: ROWS, y: ROWS.map(() => 0), travelX: 0, travelY: 0 };
            const entities = hm.entities({ ...columns, [name]: column });
            assertFinds(entities, LIVE, name);
            assert.deepEqual(entities.findInvalid(), { row: 0, status: Status.badRowPosition });
        }
    }
});

test("whatever holds x, it is left as it was, and a filled hole is hit again", () => {
    const far = ROWS.map((row) => row + 1000);
    for (const Kind of [Float32Array, Float64Array, Int32Array, Uint16Array]) {
        for (const [values, origin] of [[ROWS], [far, at(1000, 0)]]) {
            const pairs = inside(
                Kind,
                values.flatMap((value) => [9, value]),
            );
            for (const x of [Kind.from(values), inside(Kind, values), strided(pairs, 1, 2)]) {
                const [layers] = withHoles(ROWS);
                const entities = hm.entities({ x, y: new Float32Array(70), layers, origin });
                assertFinds(entities, LIVE, Kind.name);
                assert.deepEqual(collected(entities, hm.circle(at(33, 0), 1)), [32, 34]);
                for (const row of FREE) layers[row] = 1;
                assert.deepEqual(collected(entities, hm.circle(at(33, 0), 1)), [32, 33, 34]);
                assertFinds(entities, ROWS, Kind.name);
            }
        }
    }
});

test("floats beside a hole still go with any origin", () => {
    const casts = hm.casts({ skills: [everyone], x: [5000], y: [0], origin: at(5000, 0) });
    for (const targets of both(line(2, { radius: [undefined, 1] })))
        assert.deepEqual(castLists(targets, casts), [[1]]);
});

// As bitECS and koota keep components: ids start at 1, and an array ends at its last entity.
test("the arrays of components may differ in length", () => {
    const [x, y, radius] = [[], [], []];
    const entities = hm.entities({ x, y, radius });
    assertFinds(entities, []);
    radius[1] = 1;
    assertFinds(entities, []);
    x[1] = y[1] = x[4] = y[4] = 0;
    assertFinds(entities, [1]);
    radius[4] = radius[9] = 1;
    assertFinds(entities, [1, 4]);
    x[1] = NaN;
    assertFinds(entities, [4]);
    entities.count = 20;
    assertFinds(entities, [4]);
});

test("a short column is still refused if it is typed, or if there is no hole", () => {
    for (const columns of [
        { x: [0, 0], y: [0, 0], radius: [1] },
        { x: [undefined, 0], y: [0, 0], radius: Float32Array.of(1) },
        { x: Float32Array.of(0), y: [0, undefined] },
    ]) {
        refuses(() => collected(hm.entities(columns), everyone), Status.columnLengthMismatch);
    }
});

test("a hole in any column of casts makes that one cast bad", () => {
    const good = { skill: 0, x: 0, y: 0, facingX: 0, facingY: 1, anyOf: 1, noneOf: 0, skipRow: 1 };
    const expected = ROWS.map((cast) => (FREE.includes(cast) ? Status.notFinite : [0, 2]));
    const zeros = hm.array(Float32Array, ROWS.length);
    for (const [name, value] of Object.entries(good)) {
        for (const column of withHoles(ROWS.map(() => value))) {
            const skills = [everyone, hm.circle(ZERO, 0)];
            const casts = hm.casts({ ...good, skills, x: zeros, y: zeros, [name]: column });
            casts.count = ROWS.length;
            const [entities, index] = both(line(3, { layers: 1 }));
            assert.deepEqual(castLists(entities, casts), expected, name);
            assert.deepEqual(castLists(index, casts), expected, name);
            const order = new Uint32Array(ROWS.length);
            index.castOrder(casts, order);
            assert.deepEqual([...order.sort()], ROWS);
        }
    }
});

test("a zone needs the ids of its hits alone", () => {
    const zone = hm.zoneTracker();
    const [ids] = withHoles(ROWS.map((row) => row + 100));
    zone.update(Uint32Array.of(34), 1, ids);
    assert.deepEqual([zone.entered.count, zone.entered.id(0)], [1, 134]);
    assert.throws(() => zone.update(Uint32Array.of(33), 1, ids), /ids\[33\] must be a number/);
});

test("many zones need the ids of their hits alone, and a free cast's zone is gone", () => {
    const [x, zoneIds, ids] = [
        [0, 5],
        [70, 80],
        [1, undefined, 3],
    ];
    const crowd = hm.entities({ x: [0, undefined, 5], y: [0, 0, 0] });
    const auras = hm.casts({ skills: [hm.circle(ZERO, 1)], x, y: [0, 0] });
    const [lists, zones] = [hm.hitLists(), hm.zoneSet()];
    const shown = (list) =>
        Array.from({ length: list.count }, (_, i) => [list.zone(i), list.id(i)]);
    const tick = () => {
        crowd.collectAll(auras, lists);
        zones.update(lists, zoneIds, ids);
        return [shown(zones.entered), shown(zones.left)];
    };
    assert.deepEqual(tick(), [
        [
            [70, 1],
            [80, 3],
        ],
        [],
    ]);
    delete x[0];
    delete zoneIds[0];
    assert.deepEqual(tick(), [[], [[70, 1]]]);
    for (ids[1] of [-1, NaN, null]) assert.deepEqual(tick(), [[], []]);
    refuses(() => crowd.collectAll(auras, lists, { allOf: 1 }), Status.missingLayers);
    refuses(() => zones.update(lists, zoneIds, ids), Status.columnLengthMismatch);
    assert.deepEqual(tick(), [[], []]);
    delete ids[2];
    assert.throws(tick, /ids\[2\] must be a number, not undefined/);
});

test("strided arrays have holes too, and a null is no hole", () => {
    const records = [0, 0, 1, 1, 0, undefined, 2, 0, 1];
    const [x, y, radius] = [0, 1, 2].map((first) => strided(records, first, 3));
    for (const origin of [undefined, ZERO]) {
        const crowd = hm.entities({ x, y, radius, origin });
        const hits = () => collected(crowd, hm.circle(ZERO, 9), { centersOnly: true });
        records[3] = 1;
        assert.deepEqual(hits(), [0, 2]);
        records[3] = null;
        assert.throws(hits, /x\[3\] must be a number, not null/);
    }
});

test("only the rows in use count, however many more an array has", () => {
    const x = ROWS.map((row) => (row === 1 ? undefined : row + 0.5));
    const crowd = hm.entities({ x: ROWS, y: ROWS, radius: x });
    for (const count of [0, 3, 34, 35, 69]) {
        crowd.count = count;
        assert.deepEqual(
            collected(crowd, everyone),
            ROWS.slice(0, count).filter((row) => row !== 1),
        );
    }
});
