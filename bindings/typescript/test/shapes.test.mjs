import assert from "node:assert/strict";
import { test } from "node:test";

import { degrees, radians, Status } from "hitmask";

import { AHEAD, at, collected, hm, line, refuses, ZERO } from "./common.mjs";

const round = (count) =>
    Array.from({ length: count }, (_, i) => hm.rotate(at(10, 0), ZERO, degrees((360 * i) / count)));

test("each factory takes its arguments in the order of C++", () => {
    const triangle = [at(2, -1), at(2, 1), at(4, 0)];
    for (const [shape, rows] of [
        [hm.circle(at(3, 0), 1), [2, 3, 4]],
        [hm.rect(at(3, 0), AHEAD, 4, 2), [1, 2, 3, 4, 5]],
        [hm.frontRect(at(3, 0), AHEAD, 2, 8), [3, 4, 5]],
        [hm.sector(at(3, 0), at(-1, 0), degrees(90), 2), [1, 2, 3]],
        [hm.ring(at(3, 0), 2, 3), [0, 1, 5, 6]],
        [hm.ringSector(at(3, 0), AHEAD, radians(1), 2, 3), [5, 6]],
        [hm.crossedRects(at(3, 2), AHEAD, 6, 2), [2, 3, 4]],
        [hm.capsule(at(3, 0), at(4, 0), 1), [2, 3, 4, 5]],
        [hm.convexHull(triangle), [2, 3, 4]],
        [hm.polygon(triangle), [2, 3, 4]],
        [hm.largePolygon(triangle), [2, 3, 4]],
    ]) {
        assert.deepEqual(collected(line(10), shape), rows);
    }
});

test("a bad shape throws the library's words", () => {
    refuses(
        () => hm.circle(ZERO, -1),
        Status.negativeSize,
        /^a radius, length, width, range, scale or margin is negative$/,
    );
    refuses(() => hm.circle(at(NaN, 0), 1), Status.notFinite);
    refuses(() => hm.circle(ZERO, 2e9), Status.tooLarge);
    refuses(() => hm.rect(ZERO, ZERO, 1, 1), Status.zeroFacing);
    refuses(() => hm.sector(ZERO, AHEAD, degrees(361), 1), Status.openingOutOfRange);
    refuses(() => hm.ring(ZERO, 2, 1), Status.innerExceedsOuter);
    refuses(() => hm.polygon([]), Status.tooFewVertices);
    refuses(() => hm.largePolygon([]), Status.tooFewVertices);
    refuses(() => hm.polygon(round(17)), Status.tooManyVertices);
    refuses(() => hm.largePolygon(round(1025)), Status.tooManyVertices);
    refuses(() => hm.polygon([ZERO, at(1, 1), AHEAD, at(0, 1)]), Status.selfIntersecting);
    refuses(() => hm.circle(ZERO, 1).outline(3), Status.segmentsOutOfRange);
    refuses(() => hm.circle(ZERO, 1).outline(2 ** 32 - 1), Status.segmentsOutOfRange);
    assert.throws(
        () => hm.sector(ZERO, AHEAD, 90, 1),
        /opening must be degrees\(number\) or radians\(number\), not 90/,
    );
    assert.throws(() => hm.circle([0, 0], 1), /center\.x must be a number, not undefined/);
    assert.throws(() => hm.circle(ZERO, "1"), /radius must be a number, not "1"/);
});

test("placing into a shape changes that one alone", () => {
    const entities = line(10);
    const authored = hm.frontRect(ZERO, AHEAD, 1, 1);
    const cast = hm.circle(ZERO, 0);
    assert.equal(authored.placed(at(5, 0), at(-1, 0), cast), cast);
    assert.deepEqual(collected(entities, cast), [4, 5]);
    assert.deepEqual(collected(entities, authored), [0, 1]);

    // `cast` is read as an authored shape, changed, and read so again.
    assert.deepEqual(collected(entities, cast.placed(AHEAD, AHEAD)), [5, 6]);
    cast.placed(AHEAD, AHEAD, cast);
    assert.deepEqual(collected(entities, cast.placed(AHEAD, AHEAD)), [6, 7]);

    refuses(() => authored.placed(ZERO, ZERO, cast), Status.zeroFacing);
    assert.deepEqual(collected(entities, cast), [5, 6]);
    refuses(() => hm.circle(ZERO, -1), Status.negativeSize);
    assert.deepEqual(collected(entities, cast), [5, 6]);
});

test("shapes that share a buffer keep their own bytes", () => {
    const shapes = Array.from({ length: 100 }, (_, x) => hm.circle(at(x, 0), 0.25));
    const entities = line(100);
    shapes.forEach((shape, x) => assert.deepEqual(collected(entities, shape), [x]));
});

test("boxes, outlines and pairs of shapes", () => {
    const { min, max } = hm.rect(at(5, 7), AHEAD, 4, 2).boundingBox();
    assert.deepEqual([min.x, min.y, max.x, max.y].map(Math.round), [3, 6, 7, 8]);

    const lines = hm.ring(ZERO, 2, 3).outline(8);
    assert.deepEqual(
        lines.map((points) => points.length),
        [9, 9],
    );
    const radii = lines.map((points) => [
        ...new Set(points.map(({ x, y }) => Math.hypot(x, y).toFixed(3))),
    ]);
    assert.deepEqual(radii.flat().sort(), ["2.000", "3.000"]);
    assert.equal(hm.largePolygon(round(1024)).outline(4)[0].length, 1025);

    assert.ok(hm.circle(ZERO, 1).intersects(hm.circle(at(2, 0), 1)));
    assert.ok(!hm.circle(ZERO, 1).intersects(hm.circle(at(3, 0), 1)));
    assert.deepEqual(hm.direction12(-9), hm.direction12(3));
    assert.equal(hm.direction12(3).y, -1);
});
