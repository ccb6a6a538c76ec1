// No mistake may trap, or change memory that is not the call's to change.
import assert from "node:assert/strict";
import { test } from "node:test";

import { degrees, load, strided } from "hitmask";

import { AHEAD, at, collected, hm, inside, line, ZERO } from "./common.mjs";

const other = await load({ memoryBytes: 2 ** 21 });
const disc = hm.circle(ZERO, 2);
const triangle = [ZERO, AHEAD, at(0, 1)];
const segments = [{ from: at(50, 1), to: at(50, -1) }];
const path = { from: ZERO, to: at(9, 0), radius: 1 };
const [LOW, HIGH] = [
    { x: 0, y: 0, z: 0 },
    { x: 9, y: 0, z: 1 },
];
const path3 = { from: LOW, to: HIGH, radius: 1 };
const ball = hm.sphere(LOW, 2);

/** A good call of everything: its object, its name and its arguments. */
function calls() {
    const entities = line(100, { layers: 1, z: 0, radius: 0.5 });
    const [index, lists, walls, zone] = [
        hm.index(),
        hm.hitLists(),
        hm.walls(segments),
        hm.zoneTracker(),
    ];
    const castColumns = {
        skills: [disc],
        skill: [0],
        x: [0],
        y: [0],
        skipRow: 1,
        scale: [1],
        most: [1],
        origin: ZERO,
    };
    const shotColumns = {
        x: [0],
        y: [0],
        z: [0],
        travelX: [5],
        travelY: 0,
        travelZ: 0,
        most: 2,
        walls,
    };
    const shots = hm.shots(shotColumns);
    const [struck, pairs, zones] = [hm.impactLists(), hm.pairList(), hm.zoneSet()];
    const casts = hm.casts(castColumns);
    const [rows, mask] = [hm.array(Uint32Array, 100), hm.array(Uint32Array, 4)];
    const sight = { walls, from: ZERO, z: 1, sides: true };
    const filter = {
        anyOf: 1,
        noneOf: 2,
        zMin: 0,
        zMax: 1,
        skipRow: 1,
        exclude: new Uint32Array(2),
        centersOnly: true,
        sight,
    };
    index.rebuild(entities);
    entities.collectAll(casts, lists);
    zone.update(rows, 1, [1]);
    entities.sweepAll(shots, struck);
    entities.collectPairs(pairs);
    const members = hm.hitLists();
    entities.collectAll(casts, members);
    return [
        ...[entities, index].flatMap((targets) => [
            [targets, "overlap", disc, mask, filter],
            [targets, "collect", disc, rows, filter],
            [targets, "tryCollect", disc, rows, filter],
            [targets, "nearest", disc, ZERO, rows, filter],
            [targets, "nearestAnywhere", ZERO, rows, filter],
            [targets, "sweep", path, hm.impacts(2), filter],
            [targets, "collectAll", casts, lists, filter],
            [targets, "sweep3", path3, hm.impacts(2), filter],
            [targets, "sweepAll", shots, struck, filter],
            [targets, "collectPairs", pairs, 1, { anyOf: 1 }],
        ]),
        [index, "rebuild", entities],
        [index, "rebuildTables", [entities]],
        [index, "tableOf", 0],
        [index, "castOrder", casts, rows],
        [lists, "row", 0, 0],
        ...["count", "status", "toArray"].map((name) => [lists, name, 0]),
        [walls, "rebuild", segments, ZERO],
        [walls, "setOpen", 0, true],
        [walls, "isOpen", 0],
        [walls, "blocked", ZERO, AHEAD],
        [walls, "sweep", path, hm.impacts(2)],
        [walls, "sweep3", path3, hm.impacts(2)],
        [walls, "advance", path],
        [walls, "advance3", path3],
        [walls, "blocked3", LOW, HIGH],
        [walls, "setHeight", 0, 0, 1],
        [walls, "add", segments[0]],
        [walls, "remove", 0],
        ...["row", "time", "normalX", "normalY", "normalZ"].map((name) => [struck, name, 0, 0]),
        ...["count", "status", "isBlocked", "stop"].map((name) => [struck, name, 0]),
        ...["a", "b"].map((name) => [pairs, name, 0]),
        [entities, "pushApart", pairs, new Float32Array(200)],
        [zones, "update", members, [1], Uint32Array.from(Array(100).keys())],
        [zone, "update", rows, 1, [1]],
        [zone, "clear"],
        [disc, "placed", ZERO, AHEAD, hm.circle(ZERO, 0)],
        [disc, "touches", ZERO, 1],
        [hm.circle(ZERO, 1), "scaled", 2, hm.circle(ZERO, 0)],
        [ball, "placed", LOW, HIGH],
        [ball, "touches3", LOW, 1, 1],
        [hm, "sphere", LOW, 1],
        [hm, "cone", LOW, HIGH, degrees(9), 1],
        [hm, "beam", LOW, HIGH, 1],
        [hm, "reflect3", LOW, HIGH],
        [disc, "intersects", disc],
        [disc, "outline", 8],
        [hm, "array", Float32Array, 1],
        [hm, "impacts", 1],
        [hm, "ringSector", ZERO, AHEAD, degrees(9), 1, 2],
        [hm, "largePolygon", triangle],
        [hm, "maskUnion", mask, mask],
        [hm, "maskSet", mask, 1, true],
        ...["rect", "frontRect", "crossedRects"].map((name) => [hm, name, ZERO, AHEAD, 1, 1]),
        ...["convexHull", "polygon"].map((name) => [hm, name, triangle]),
        ...["Line", "Ray", "Segment"].map((name) => [
            hm,
            `distanceSquaredTo${name}`,
            ZERO,
            ZERO,
            AHEAD,
        ]),
        ...["dot", "cross", "signedAngleBetween", "facing12", "reflect"].map((name) => [
            hm,
            name,
            AHEAD,
            AHEAD,
        ]),
        ...["toDegrees", "toRadians", "direction"].map((name) => [hm, name, degrees(9)]),
        ...["capsule", "contact"].map((name) => [hm, name, ZERO, AHEAD, 1]),
        ...["maskIntersection", "maskDifference"].map((name) => [hm, name, mask, mask]),
        ...["maskTest", "maskNext"].map((name) => [hm, name, mask, 1]),
        ...["maskWords", "direction12", "direction16"].map((name) => [hm, name, 1]),
        [hm, "circle", ZERO, 1],
        [hm, "ring", ZERO, 1, 2],
        [hm, "sector", ZERO, AHEAD, degrees(9), 1],
        [hm, "rotate", ZERO, AHEAD, degrees(9)],
        [hm, "signedAngle", AHEAD],
        [hm, "maskCount", mask],
        [hm, "walls", segments, ZERO],
        [hm, "step12", ZERO, 1, 1],
        [hm, "describe", 1],
        [
            { ask: (columns) => collected(hm.entities(columns), disc) },
            "ask",
            { x: strided([0], 0, 2), y: [0], radius: [1], layers: [1], origin: ZERO },
        ],
        [
            { ask: (columns) => entities.collectAll(hm.casts(columns), hm.hitLists()) },
            "ask",
            castColumns,
        ],
        [
            { ask: (columns) => entities.sweepAll(hm.shots(columns), hm.impactLists()) },
            "ask",
            shotColumns,
        ],
    ];
}

function disposed(object) {
    object.dispose();
    return object;
}

const NEVER_RIGHT = [null, "1", 1n, Symbol("s"), () => 1, new DataView(new ArrayBuffer(8))];
// prettier-ignore
const ODD = [
    undefined, NaN, -1, 0.5, 2 ** 31, 2 ** 32, 1e300, true, {}, [], [null], { length: 1e9 },
    new Float32Array(3), new Uint8Array(5), new Uint32Array(0), new Int32Array(3).fill(-1),
    new BigUint64Array(2), hm.array(Uint32Array, 3).subarray(1), hm.array(Float64Array, 0),
    disc, line(1), hm.index(), hm.impacts(0), Object.create(Object.getPrototypeOf(disc)),
    other.circle(ZERO, 1), line(9, {}, other), other.walls([]), other.hitLists(), other.casts({ skills: [], x: [], y: [] }),
    disposed(hm.walls([])), disposed(hm.hitLists()),
];

/** `value` with one part, however deep, replaced. */
function* variants(value, wrong) {
    if (value?.constructor !== Object && !Array.isArray(value)) return;
    for (const key of Object.keys(value)) {
        for (const part of [wrong, ...variants(value[key], wrong)]) {
            yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part });
        }
    }
}

test("a wrong value anywhere in a call throws or is harmless", () => {
    const canaries = [];
    for (let number = 0; number < calls().length; number++) {
        const [object, name, ...good] = calls()[number];
        canaries.push(inside(Uint8Array, Array(64).fill(0xa5)));
        object[name](...good);
        for (const wrong of [...NEVER_RIGHT, ...ODD]) {
            if (name === "impacts" && wrong === 2 ** 31) continue; // That is a fair capacity.
            for (const given of variants(good, wrong)) {
                let error;
                try {
                    object[name](...given);
                } catch (thrown) {
                    error = thrown;
                }
                const where = `${name} with ${String(wrong)}: ${error}`;
                if (NEVER_RIGHT.includes(wrong)) assert.ok(error, where);
                if (error) assert.match(error.name, /^(Type|Range|Hitmask)Error$/, where);
            }
        }
    }
    assert.ok(canaries.every((canary) => canary.every((byte) => byte === 0xa5)));
    assert.deepEqual(collected(line(100), disc), [0, 1, 2]);
});

/** `value` with one part, however deep, behind a getter that calls `meddle`. */
function* withGetters(value, meddle) {
    if (value?.constructor !== Object && !Array.isArray(value)) return;
    for (const key of Object.keys(value)) {
        const copy = () => (Array.isArray(value) ? [...value] : { ...value });
        yield Object.defineProperty(copy(), key, { get: () => (meddle(), value[key]) });
        for (const part of withGetters(value[key], meddle))
            yield Object.assign(copy(), { [key]: part });
    }
}

test("a getter cannot disturb the call that reads it", () => {
    const walls = hm.walls([]);
    const meddlers = [
        () => hm.direction(degrees(9)),
        () => disc.boundingBox(),
        () => collected(line(1), disc),
        () => walls.dispose(),
    ];
    let refused = 0;
    for (const [object, name, ...good] of calls().filter(([, name]) => name !== "ask")) {
        for (const meddle of meddlers) {
            for (const [i, argument] of good.entries()) {
                for (const variant of withGetters(argument, meddle)) {
                    assert.throws(
                        () => object[name](...good.with(i, variant)),
                        /a getter cannot call hitmask/,
                        name,
                    );
                    refused++;
                }
            }
        }
    }
    assert.ok(refused > 1000);
    assert.deepEqual(collected(line(100), disc), [0, 1, 2]);
});

test("a large polygon's placements end with it", () => {
    const polygon = hm.largePolygon(triangle);
    const placed = polygon.placed(AHEAD, AHEAD);
    assert.ok(placed.touches(at(2, 0)));
    disposed(disposed(polygon));
    for (const shape of [polygon, placed]) {
        for (const use of [
            () => shape.touches(ZERO),
            () => disc.intersects(shape),
            () => collected(line(1), shape),
        ]) {
            assert.throws(use, /a large polygon was used after dispose/);
        }
    }
    assert.ok(disc.placed(ZERO, AHEAD, placed).touches(ZERO));
});

test("whatever was disposed of throws, and may be disposed of again", () => {
    const owners = calls().filter(([object]) => object.dispose);
    const [zone] = owners.at(-1);
    for (const [object] of owners) disposed(disposed(object));
    for (const [object, name, ...good] of owners) {
        assert.throws(() => object[name](...good), /was used after dispose\(\)/, name);
    }
    assert.throws(() => zone.entered.count, /a ZoneTracker was used after dispose/);
    assert.throws(() => zone.entered.id(0), /a ZoneTracker was used after dispose/);
    const sight = { walls: disposed(hm.walls([])), from: ZERO };
    assert.throws(() => collected(line(1), disc, { sight }), /a Walls was used after dispose/);
});

test("two loads share arrays, by a copy, and nothing else", () => {
    const x = inside(Float32Array, [9, 1], other);
    assert.deepEqual(collected(hm.entities({ x, y: [0, 0] }), disc), [1]);
    assert.throws(
        () => collected(line(1), other.circle(ZERO, 1)),
        /shape came from another call of load/,
    );
    assert.throws(
        () => hm.index().rebuild(line(1, {}, other)),
        /entities came from another call of load/,
    );
});
