import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

import { degrees, load, Status } from "hitmask";

import { AHEAD, at, collected, hm, line, refuses, ZERO } from "./common.mjs";

setFlagsFromString("--expose-gc");
const gc = runInNewContext("gc");
const small = () => load({ memoryBytes: 2 ** 22 });

function fillUp(make) {
    const made = [];
    refuses(
        () => {
            for (;;) made.push(make());
        },
        Status.outOfMemory,
        /memoryBytes is 4194304/,
    );
    return made;
}

function builtIndex(own, entities) {
    const index = own.index();
    index.rebuild(entities);
    return index;
}

test("a full memory throws, and leaves every array as it was", async () => {
    const own = await small();
    const entities = line(1000, {}, own);
    const [rows, disc, index] = [own.array(Uint32Array, 8), own.circle(at(5, 0), 1), own.index()];
    const lists = own.hitLists();
    const arrays = [2 ** 16, 1].flatMap((bytes) =>
        fillUp(() => own.array(Uint8Array, bytes).fill(7)),
    );
    assert.ok(arrays.reduce((sum, { length }) => sum + length, 0) > 2.5 * 2 ** 20);

    for (const call of [
        own.index,
        own.hitLists,
        own.zoneTracker,
        own.zoneSet,
        own.pairList,
        own.impactLists,
        () => own.walls([]),
        () => own.array(Float64Array, 2 ** 29 + 1),
        () => index.rebuild(entities),
        () => collected(entities, disc),
        () => entities.collectAll(own.casts({ skills: [disc], x: [0], y: [0] }), lists),
    ]) {
        refuses(call, Status.outOfMemory);
    }
    assert.deepEqual([...rows.subarray(0, entities.collect(disc, rows))], [4, 5, 6]);
    assert.ok(arrays.every((array) => array.length > 0 && array.every((byte) => byte === 7)));
});

test("disposal makes room, and an array starts as zeros in it", async () => {
    const own = await small();
    const entities = line(5000, {}, own);
    for (const index of fillUp(() => builtIndex(own, entities))) index.dispose();
    for (let i = 0; i < 100; i++) builtIndex(own, entities).dispose();
    assert.ok(own.array(Uint32Array, 2 ** 18).every((word) => word === 0));
});

test("so does the garbage collector, but for vertices that a placement still reads", async () => {
    const own = await small();
    const entities = line(5000, {}, own);
    const placed = own.largePolygon([at(0, -1), at(0, 1), at(2, 0)]).placed(at(7, 0), AHEAD);
    const { length } = fillUp(() => builtIndex(own, entities));
    // It frees them in tasks of its own choosing.
    let room = 0;
    for (let tries = 0; tries < 100 && room < length - 1; tries++) {
        gc();
        await setTimeout(10);
        room = fillUp(() => builtIndex(own, entities)).map((index) => index.dispose()).length;
    }
    assert.ok(length > 2 && room >= length - 1);
    Array.from({ length: 500 }, () => own.array(Float32Array, 6).fill(NaN));
    assert.deepEqual(collected(entities, placed), [7, 8, 9]);
});

test("whatever holds memory has Symbol.dispose, and shows none of that memory", () => {
    const makers = [hm.index, hm.hitLists, hm.impactLists, hm.pairList, hm.zoneSet, hm.zoneTracker];
    for (const object of [...makers.map((make) => make()), hm.walls([])]) {
        assert.ok(JSON.stringify(object).length < 100);
        object[Symbol.dispose]();
        assert.throws(() => object.size ?? object.entered.count, /was used after dispose/);
    }
    const polygon = hm.largePolygon([at(0, -1), at(0, 1), at(2, 0)]);
    polygon[Symbol.dispose]();
    assert.throws(() => polygon.touches(ZERO), /was used after dispose/);
});

test("copies are given back, also by a call that throws", async () => {
    const own = await small();
    const x = new Float32Array(50_000);
    const disc = own.circle(at(9, 9), 1);
    for (let i = 0; i < 50; i++) {
        assert.deepEqual(collected(own.entities({ x, y: x }), disc), []);
        refuses(() => collected(own.entities({ x, y: [] }), disc), Status.columnLengthMismatch);
    }
});

test("addresses above a gigabyte work", async () => {
    const own = await load({ memoryBytes: 2 ** 31 });
    own.array(Uint8Array, 2 ** 30);
    assert.deepEqual(
        collected(builtIndex(own, line(100, {}, own)), own.circle(at(5, 0), 1)),
        [4, 5, 6],
    );
});

test("a warm query makes no garbage", () => {
    const entities = line(200, { radius: 0.5, layers: 1 });
    const doubles = hm.array(Float64Array, 200);
    const origin = { x: 1e9 + 0.5, y: 0.5, z: 0.5 };
    const far = hm.entities({ x: doubles, y: doubles, z: 0.25, origin });
    const farFilter = { sight: { walls: hm.walls([], origin), from: ZERO } };
    const index = builtIndex(hm, entities);
    const [rows, noRows, mask, exclude] = [200, 0, 8, 8].map((length) =>
        hm.array(Uint32Array, length),
    );
    const skill = hm.sector(ZERO, AHEAD, degrees(90), 8);
    const [cast, from] = [hm.circle(ZERO, 0), at(20.5, 0.25)];
    const walls = hm.walls([{ from: at(25, -1), to: at(25, 1) }]);
    const filter = { anyOf: 1, skipRow: 3, exclude, sight: { walls, from } };
    const casts = hm.casts({
        skills: [skill],
        x: hm.array(Float32Array, 4),
        y: hm.array(Float32Array, 4),
    });
    const [lists, impacts, zone] = [hm.hitLists(), hm.impacts(4), hm.zoneTracker()];
    const path = { from, to: at(40.5, 0.5), radius: 0.25 };
    const ids = Uint32Array.from(Array(200).keys());
    const [x, y] = [hm.array(Float32Array, 4), hm.array(Float32Array, 4)];
    const shots = hm.shots({ x, y, travelX: 30.5, travelY: 0.25, most: 3, walls });
    const [struck, pairs, zones] = [hm.impactLists(), hm.pairList(), hm.zoneSet()];
    const push = hm.array(Float32Array, 400);
    const numbers = Array.from(ids, (id) => id + 0.5);
    const [most, few] = [199, 50].map((count) =>
        Object.assign(hm.entities({ x: numbers, y: numbers }), { count }),
    );

    const young = () =>
        getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space")
            .space_used_size;
    const CALLS = 1000;
    // The least of several tries, since the compiler takes its time.
    const garbage = (call) => {
        let least = Infinity;
        for (let tries = 0; tries < 500 && least > 4; tries++) {
            gc({ type: "minor" });
            const before = young();
            for (let i = 0; i < CALLS; i++) call();
            const made = (young() - before) / CALLS;
            if (made >= 0) least = Math.min(least, made);
        }
        return least;
    };
    assert.ok(garbage(() => skill.placed(from, AHEAD)) > 16, "the measure is blind");
    for (const call of [
        () => entities.collect(skill.placed(from, AHEAD, cast), rows, filter),
        () => index.collect(cast, rows, filter),
        () => entities.tryCollect(cast, noRows),
        () => entities.overlap(cast, mask, filter) + hm.maskNext(mask, 0),
        () => entities.nearest(cast, from, rows),
        () => index.nearestAnywhere(from, rows),
        () => far.collect(cast, rows, farFilter),
        () => index.rebuild(entities),
        () => entities.sweep(path, impacts, filter) + walls.sweep(path, impacts),
        () => entities.collectAll(casts, lists) + lists.row(0, lists.count(0) - 1),
        () => zone.update(rows, 5, ids),
        () => walls.blocked(from, AHEAD),
        () => index.sweepAll(shots, struck) + struck.row(0, 2) + +struck.isBlocked(0),
        () => {
            push[0] = struck.time(0, 2) + struck.normalX(0, 2) + struck.normalY(0, 2);
        },
        () => index.collectPairs(pairs, 0.5) + pairs.a(0) + pairs.b(0),
        () => entities.pushApart(pairs, push),
        () => zones.update(lists, ids, ids),
        () => most.collect(cast, rows) + few.collect(cast, rows),
    ]) {
        assert.ok(garbage(call) <= 4, `${call} makes ${garbage(call)} bytes`);
    }
});
