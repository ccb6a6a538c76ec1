import assert from "node:assert/strict";
import { test } from "node:test";

import { Status } from "hitmask";

import {
    AHEAD,
    at,
    both,
    castLists,
    collected,
    hm,
    inside,
    line,
    refuses,
    wallAt,
    ZERO,
} from "./common.mjs";

const everyone = hm.circle(ZERO, 1000);

test("each member of a filter", () => {
    const walls = hm.walls([{ from: at(1.5, -0.25), to: at(1.5, 0.25) }]);
    const columns = { layers: [1, 2, 3, 1 << 31], z: [0, 1, 2, 3], height: 0.5, radius: 0.5 };
    for (const targets of both(line(4, columns))) {
        for (const [filter, rows] of [
            [{}, [0, 1, 2, 3]],
            [{ anyOf: undefined }, [0, 1, 2, 3]],
            [{ anyOf: 0 }, []],
            [{ anyOf: 1 << 31 }, [3]],
            [{ anyOf: 2 ** 31 + 2 }, [1, 2, 3]],
            [{ noneOf: 1 }, [1, 3]],
            [{ zMin: 1.5 }, [1, 2, 3]],
            [{ zMax: 1.5 }, [0, 1]],
            [{ skipRow: 0 }, [1, 2, 3]],
            [{ skipRow: -1 }, [0, 1, 2, 3]],
            [{ exclude: Uint32Array.of(0b0110, 0) }, [0, 3]],
            [{ exclude: inside(Uint32Array, [0, 0b0110, 0]).subarray(1) }, [0, 3]],
            [{ centersOnly: true }, [0, 1, 2]],
            [{ sight: { walls, from: ZERO } }, [0, 1]],
            [{ sight: { walls, from: at(0.25, 0), sides: true } }, [0, 1, 2]],
        ]) {
            assert.deepEqual(
                collected(targets, hm.circle(ZERO, 2.75), filter),
                rows,
                JSON.stringify(filter),
            );
        }
    }
});

test("a bad filter is named", () => {
    const ask = (filter) => () => collected(line(4), everyone, filter);
    refuses(ask({ anyOf: 1 }), Status.missingLayers);
    refuses(ask({ zMin: 1 }), Status.missingZ);
    assert.throws(ask({ any_of: 1 }), /"any_of" is not a member of a filter: try anyOf/);
    assert.throws(
        ask(hm.walls([])),
        /a filter must be an object with any of anyOf.*not an instance of Walls/,
    );
    assert.throws(ask({ skipRow: 1.5 }), /skipRow must be a whole number/);
    assert.throws(ask({ skipRow: -2 }), RangeError);
    assert.throws(
        ask({ sight: { walls: hm.walls([]), from: 0 } }),
        /sight\.from must be an object/,
    );
    assert.throws(ask({ exclude: new Uint32Array(1) }), /exclude must have an even length/);
});

test("rows that do not fit throw, and nothing is overrun", () => {
    for (const targets of both(line(100))) {
        for (const room of [hm.array(Uint32Array, 12), new Int32Array(12)]) {
            room.fill(777);
            refuses(
                () => targets.collect(everyone, room.subarray(1, 11)),
                Status.truncated,
                /room for 10 of 100.*tryCollect/,
            );
            assert.equal(targets.total, 100);
            assert.deepEqual(
                [...room].map((row) => row < 100),
                [false, ...Array(10).fill(true), false],
            );
        }
    }
});

test("tryCollect tells the room that it needs, and throws for all else", () => {
    for (const targets of both(line(100))) {
        const few = new Uint32Array(10).fill(777);
        assert.deepEqual([targets.tryCollect(everyone, few), targets.total], [10, 100]);
        assert.equal(new Set(few.filter((row) => row < 100)).size, 10);
        assert.deepEqual([targets.tryCollect(everyone, few.subarray(10)), targets.total], [0, 100]);
        const grown = new Uint32Array(targets.total);
        assert.deepEqual([targets.tryCollect(everyone, grown), targets.total], [100, 100]);
        assert.deepEqual([...grown.sort()], [...Array(100).keys()]);
        refuses(() => targets.tryCollect(everyone, few, { anyOf: 1 }), Status.missingLayers);
    }
});

test("the nearest come first", () => {
    const rows = new Uint32Array(3);
    for (const targets of both(line(100))) {
        assert.equal(targets.nearest(hm.circle(at(10, 0), 5), at(50, 0), rows, { skipRow: 14 }), 3);
        assert.deepEqual([...rows, targets.total], [15, 13, 12, 10]);
        assert.equal(targets.nearestAnywhere(at(50.25, 900), rows), 3);
        assert.deepEqual([...rows], [50, 51, 49]);
        refuses(() => targets.nearestAnywhere(at(NaN, 0), rows), Status.notFinite);
    }
});

test("overlap writes the whole of any mask", () => {
    for (const targets of both(line(100))) {
        for (const mask of [
            hm.array(Uint32Array, 6),
            hm.array(Uint32Array, 7).subarray(1),
            new Uint32Array(6),
        ]) {
            assert.equal(targets.overlap(hm.circle(at(64, 0), 1), mask.fill(-1)), 3);
            assert.deepEqual([...mask], [0, 2 ** 31, 3, 0, 0, 0]);
            refuses(
                () => targets.overlap(everyone, mask, { exclude: mask }),
                Status.maskAliasesExclude,
            );
            refuses(
                () => targets.overlap(everyone, mask, { exclude: mask.subarray(2) }),
                Status.maskAliasesExclude,
            );
            assert.deepEqual([...hm.hits(mask)], [63, 64, 65]);
            refuses(() => targets.overlap(everyone, mask.subarray(0, 2)), Status.maskTooShort);
            assert.deepEqual([...hm.hits(mask)], [64, 65]);
            targets.overlap(everyone, mask);
            assert.throws(() => targets.overlap(everyone, mask, { anyOf: "all" }), TypeError);
            assert.deepEqual([hm.maskCount(mask), targets.total], [0, 0]);
        }
    }
});

test("masks", () => {
    assert.deepEqual([0, 1, 64, 65].map(hm.maskWords), [0, 2, 2, 4]);
    for (const make of [
        (words) => hm.array(Uint32Array, words),
        (words) => new Uint32Array(words),
    ]) {
        const maskOf = (words, ...rows) =>
            rows.reduce((mask, row) => (hm.maskSet(mask, row), mask), make(words));
        const after = (combine) => {
            const mask = maskOf(4, 0, 31, 127);
            combine(mask, maskOf(2, 31, 32));
            return [...hm.hits(mask)];
        };
        assert.deepEqual(after(hm.maskUnion), [0, 31, 32, 127]);
        assert.deepEqual(after(hm.maskIntersection), [31]);
        assert.deepEqual(after(hm.maskDifference), [0, 127]);

        const mask = maskOf(2, 5, 31, 63);
        hm.maskSet(mask, 5, false);
        assert.deepEqual(
            [5, 31, 63, 95].map((row) => hm.maskTest(mask, row)),
            [false, true, true, false],
        );
        assert.deepEqual(
            [0, 31, 32, 64].map((row) => hm.maskNext(mask, row)),
            [31, 31, 63, -1],
        );
        refuses(() => hm.maskSet(mask, 64), Status.rowOutOfRange);
        refuses(() => hm.maskUnion(mask, maskOf(4, 1, 64)), Status.maskTooShort);
        assert.equal(hm.maskCount(mask), 2);
    }
});

test("an index is a snapshot, and forgets it when a rebuild fails", () => {
    const x = [0, 5];
    const entities = hm.entities({ x, y: [0, 0] });
    const index = hm.index();
    refuses(() => collected(index, everyone), Status.indexNotBuilt);
    for (const rebuild of [() => index.rebuild(entities), () => index.rebuildTables([entities])]) {
        for (const wrong of ["gone", null, {}]) {
            x[0] = 0;
            rebuild();
            x[0] = wrong;
            assert.deepEqual(collected(index, hm.circle(ZERO, 1)), [0]);
            assert.throws(rebuild, TypeError);
            refuses(() => collected(index, everyone), Status.indexNotBuilt);
        }
    }
    for (const name of ["rebuild", "rebuildTables"]) {
        for (const bad of [null, undefined, [null], {}]) {
            index.rebuild(line(1));
            assert.throws(() => index[name](bad), TypeError);
            refuses(() => collected(index, everyone), Status.indexNotBuilt);
        }
    }
});

test("an index joins tables", () => {
    const index = hm.index();
    index.rebuildTables([
        hm.entities({ x: [9, 1], y: [0, 0] }),
        line(0),
        line(3),
        hm.entities({ x: [1], y: [0] }),
    ]);
    assert.equal(index.size, 6);
    const found = collected(index, hm.circle(AHEAD, 0)).map((row) => [
        row,
        index.tableOf(row),
        index.rowInTable(row),
    ]);
    assert.deepEqual(found, [
        [1, 0, 1],
        [3, 2, 1],
        [5, 3, 0],
    ]);
    refuses(() => index.tableOf(6), Status.rowOutOfRange);
});

test("a few casts find their skills in a large table", () => {
    const skills = Array.from({ length: 300 }, (_, i) => hm.circle(ZERO, i));
    const lists = hm.hitLists();
    const counts = (skill) => {
        line(400).collectAll(hm.casts({ skills, skill, x: [0, 0, 0], y: [0, 0, 0] }), lists);
        return [0, 1, 2].map((cast) => lists.count(cast));
    };
    assert.deepEqual(counts([299, 300, 4]), [300, 0, 5]);
    assert.equal(lists.status(1), Status.noSuchSkill);
    assert.deepEqual(counts(17), [18, 18, 18]);
});

test("each cast has its own columns, and a bad one disturbs no other", () => {
    const casts = hm.casts({
        skills: [hm.circle(ZERO, 1), hm.frontRect(ZERO, AHEAD, 3, 1)],
        skill: [0, 1, 1, 2, 0],
        x: [110, 120, 130, 140, 150],
        y: new Float64Array(5),
        facingX: [1, -1, 0, 1, 1],
        facingY: 0,
        anyOf: [3, 3, 3, 3, 2],
        noneOf: 4,
        skipRow: [10, -1, -1, -1, -1],
        origin: at(100, 0),
    });
    const lists = hm.hitLists();
    const layers = Array.from({ length: 60 }, (_, row) => (row === 18 ? 5 : 1 + (row % 2)));
    for (const targets of both(line(60, { layers }))) {
        casts.count = 5;
        assert.equal(targets.collectAll(casts, lists), 7);
        const each = (read) => Array.from({ length: lists.size }, (_, cast) => read(cast));
        const rows = each((cast) =>
            Array.from({ length: lists.count(cast) }, (_, i) => lists.row(cast, i)),
        );
        assert.deepEqual(
            rows,
            each((cast) => [...lists.toArray(cast)]),
        );
        assert.deepEqual(
            rows.map((list) => list.sort((a, b) => a - b)),
            [[9, 11], [17, 19, 20], [], [], [49, 51]],
        );
        assert.deepEqual(
            each((cast) => lists.status(cast)),
            [Status.ok, Status.ok, Status.zeroFacing, Status.noSuchSkill, Status.ok],
        );
        for (const [cast, i] of [
            [0, 2],
            [0, -1],
            [0, 0.5],
            [2, 0],
            [5, 0],
            [-1, 0],
        ])
            assert.throws(() => lists.row(cast, i), RangeError);

        casts.count = 6;
        refuses(() => targets.collectAll(casts, lists), Status.columnLengthMismatch);
        assert.equal(lists.size, 0);
        casts.count = 0;
        assert.equal(targets.collectAll(casts, lists), 0);
    }

    casts.count = 5;
    const [, index] = both(line(60));
    const order = new Uint32Array(5);
    index.castOrder(casts, order);
    assert.deepEqual([...order].sort(), [0, 1, 2, 3, 4]);
    refuses(() => index.castOrder(casts, new Uint32Array(4)), Status.bufferTooShort);
});

test("a sweep meets targets that move", () => {
    const entities = hm.entities({
        x: [9, 6, 3],
        y: [0, 4, 0],
        radius: 1,
        travelX: 0,
        travelY: [0, -8, 0],
    });
    const impacts = hm.impacts(2);
    for (const targets of both(entities)) {
        assert.equal(targets.sweep({ from: ZERO, to: at(8, 0), radius: 0 }, impacts), 2);
        assert.deepEqual(
            [impacts.row[0], impacts.time[0], impacts.normalX[0], Math.abs(impacts.normalY[0])],
            [2, 0.25, -1, 0],
        );
        assert.equal(targets.sweep({ from: ZERO, to: at(8, 0), radius: 1 }, impacts), 2);
        assert.deepEqual([...impacts.row, targets.total], [2, 1, 3]);
        refuses(
            () => targets.sweep({ from: ZERO, to: AHEAD, radius: -1 }, impacts),
            Status.negativeSize,
        );
    }
    assert.throws(
        () => entities.sweep({ from: ZERO, to: AHEAD, raduis: 1 }, impacts),
        /path\.radius must be a number/,
    );
});

test("walls block and open", () => {
    const wall = (x) => ({ from: at(x, -1), to: at(x, 1) });
    const walls = hm.walls([wall(6), wall(2)]);
    const impacts = hm.impacts(1);
    assert.equal(walls.sweep({ from: ZERO, to: at(8, 0), radius: 0 }, impacts), 1);
    assert.deepEqual([impacts.row[0], impacts.time[0], walls.total], [1, 0.25, 2]);
    walls.setOpen(1, true);
    assert.deepEqual(
        [walls.isOpen(0), walls.isOpen(1), walls.blocked(ZERO, at(4, 0))],
        [false, true, false],
    );
    refuses(() => walls.setOpen(2, true), Status.noSuchWall);
    refuses(() => walls.rebuild([wall(1), wall(NaN)]), Status.notFinite, /wall 1/);
});

test("after any failed rebuild, walls answer nothing", () => {
    const walls = hm.walls([], at(7, 7));
    const path = { from: ZERO, to: at(8, 0), radius: 0 };
    const sight = { walls, from: ZERO };
    const casts = hm.casts({ skills: [everyone], x: [0], y: [0] });
    for (const bad of [
        [[wallAt(NaN)]],
        [[wallAt(2e9)], at(7, 7)],
        [[wallAt("2")]],
        [[null]],
        [null],
        [],
        [[], at(NaN, 0)],
        [[], { x: 0 }],
        [[], null],
    ]) {
        assert.throws(() => walls.rebuild(...bad), /^(Type|Hitmask)Error/);
        assert.deepEqual([walls.size, walls.isOpen(0)], [0, false]);
        for (const query of [
            () => walls.blocked(ZERO, AHEAD),
            () => walls.sweep(path, hm.impacts(1)),
            () => walls.setOpen(0, true),
            ...both(hm.entities({ x: [1], y: [0] })).flatMap((targets) => [
                () => collected(targets, everyone, { sight }),
                () => targets.sweep(path, hm.impacts(1), { sight }),
                () => castLists(targets, casts, { sight: { walls } }),
            ]),
        ]) {
            refuses(query, Status.wallsNotBuilt);
        }
        walls.rebuild([wallAt(2)]);
        assert.deepEqual(collected(line(4), everyone, { sight }), [0, 1, 2]);
    }
});

test("a zone follows ids, wherever their rows go", () => {
    const zone = hm.zoneTracker();
    const ids = (list) => Array.from({ length: list.count }, (_, i) => list.id(i));
    const large = Number.MAX_SAFE_INTEGER;
    zone.update(Uint32Array.of(2, 0, 1), 2, [large, 5, 7]);
    assert.deepEqual([zone.entered, zone.stayed, zone.left].map(ids), [[7, large], [], []]);
    assert.deepEqual([zone.entered.row(0), zone.entered.row(1)], [2, 0]);

    refuses(() => zone.update(Int32Array.of(-1), 1, [1]), Status.rowOutOfRange);
    assert.throws(
        () => zone.update(Uint32Array.of(0), 1, [0.5]),
        /ids\[0\] must be a whole number/,
    );
    assert.throws(
        () => zone.update(Uint32Array.of(0), 2, [1]),
        /count must be a whole number from 0 to 1/,
    );

    zone.update(inside(Uint32Array, [0, 1]), 2, Uint16Array.of(5, 7));
    assert.deepEqual([zone.entered, zone.stayed, zone.left].map(ids), [[5], [7], [large]]);
    assert.equal(zone.stayed.row(0), 1);
    assert.throws(() => zone.stayed.id(1), RangeError);
    zone.update(new Uint32Array(0), 0, []);
    assert.deepEqual(ids(zone.left), [5, 7]);

    zone.update(Uint32Array.of(0), 1, [5]);
    zone.clear();
    zone.update(Uint32Array.of(0), 1, [5]);
    assert.deepEqual([zone.entered, zone.stayed].map(ids), [[5], []]);
});
