import assert from "node:assert/strict";
import { test } from "node:test";

import { Status, strided } from "hitmask";

import { at, collected, hm, inside, line, refuses, ZERO } from "./common.mjs";

const KINDS = [Float32Array, Float64Array, Int32Array, Uint32Array, Int16Array, Uint8Array];
const X = [...Array(70).keys()];
const LAYERS = X.map((x) => 1 + (x % 2));
const circle = hm.circle(at(64, 5), 2);

/** The values in every kind of array, in and out of WebAssembly memory, and in every position. */
function layouts(values) {
    const spread = [9, ...values.flatMap((value) => [9, 9, value])];
    const makers = [
        (some) => [...some],
        ...KINDS.flatMap((Kind) => [(some) => Kind.from(some), (some) => inside(Kind, some)]),
    ];
    return makers.flatMap((make) => {
        const shifted = make([9, ...values]);
        return [
            make(values),
            strided(make(spread), 3, 3),
            shifted.subarray?.(1) ?? shifted.slice(1),
        ];
    });
}

test("every layout gives the same hits", () => {
    const [ys, radii, layers] = [X.map(() => 5), X.map(() => 1), LAYERS].map(layouts);
    layouts(X).forEach((x, i) => {
        const other = (i * 7 + 1) % ys.length;
        const entities = hm.entities({ x, y: ys[other], radius: radii[i], layers: layers[i] });
        assert.deepEqual(
            collected(entities, circle, { anyOf: 2 }),
            [61, 63, 65, 67],
            `layout ${i}`,
        );
        entities.count = 64;
        assert.deepEqual(collected(entities, circle, { anyOf: 2 }), [61, 63], `layout ${i}`);
        entities.count = 0;
        assert.deepEqual(collected(entities, circle), []);
    });
});

test("an origin is subtracted before the rounding to floats", () => {
    const far = 2_000_000_000;
    const near = hm.circle(at(1, 0), 0.25);
    for (const Kind of [Float64Array, Int32Array, Uint32Array, Array]) {
        const columns = {
            x: Kind.from([far, far + 1, far + 2]),
            y: Kind.from([far, far, far]),
            z: far + 3,
        };
        const origin = { x: far, y: far, z: far, health: 100 };
        const entities = hm.entities({ ...columns, origin });
        assert.deepEqual(collected(entities, near, { zMin: 3, zMax: 3 }), [1]);
        Object.assign(origin, { x: far + 1, z: far + 1 });
        assert.deepEqual(collected(entities, near, { zMin: 2, zMax: 2 }), [2]);
        origin.x = far + 0.875;
        if (Kind === Int32Array)
            assert.throws(
                () => collected(entities, near),
                /origin\.x, for an Int32Array, must be a whole/,
            );
        else assert.deepEqual(collected(entities, near), [2]);
        Object.assign(origin, { x: 0, z: NaN });
        refuses(() => collected(entities, near), Status.notFinite, /origin\.z/);
    }
    assert.deepEqual(collected(line(9, { origin: at(5, 0) }), near), [6]);
    assert.throws(
        () => collected(line(9, { origin: { x: 5 } }), near),
        /origin\.y must be a number/,
    );
});

test("a view sees the arrays as they are now", () => {
    const [x, y] = [[0], [0]];
    const entities = hm.entities({ x, y });
    const near = hm.circle(ZERO, 1);
    x[0] = 9;
    x.push(1);
    refuses(
        () => collected(entities, near),
        Status.columnLengthMismatch,
        /y has 1 rows, and x has 2/,
    );
    y.push(0);
    assert.equal(entities.count, 2);
    assert.deepEqual(collected(entities, near), [1]);
    entities.count = 3;
    refuses(
        () => collected(entities, near),
        Status.columnLengthMismatch,
        /x has 2 rows, and count is 3/,
    );
    entities.count = undefined;
    assert.deepEqual(collected(entities, near), [1]);
    assert.throws(() => (entities.radius = 5), TypeError);
});

test("a column whose own buffer was detached throws", () => {
    const memory = new WebAssembly.Memory({ initial: 1 });
    const entities = hm.entities({
        x: new Float32Array(memory.buffer, 0, 4),
        y: new Float32Array(memory.buffer, 16, 4),
    });
    memory.grow(1);
    assert.throws(() => collected(entities, circle), /detached/);
});

test("bad columns are named", () => {
    refuses(() => hm.entities({ x: [1] }), Status.missingPosition);
    refuses(() => hm.entities({ x: 1, y: [1] }), Status.uniformPosition);
    assert.throws(
        () => hm.entities({ x: [], y: [], radii: [] }),
        /"radii" is not a member of entities/,
    );
    assert.throws(() => hm.entities({ x: "12", y: [] }), /x must be an array of numbers, not "12"/);
    assert.throws(() => hm.entities({ x: new BigInt64Array(1), y: [1] }), /BigInt64Array/);
    assert.throws(
        () => hm.entities({ x: strided([1], 0, 0), y: [1] }),
        /x\.step must be a whole number/,
    );
    assert.throws(
        () => collected(hm.entities({ x: [1, null], y: [1, 1] }), circle),
        /x\[1\] must be a number, not null/,
    );
    assert.throws(
        () => collected(line(1, { layers: [1.5] }), circle),
        /layers\[0\] must be a whole number/,
    );
});

test("a bad row hits nothing, and can be found", () => {
    const entities = line(3, { radius: [1, -1, 1] });
    assert.deepEqual(collected(entities, hm.circle(ZERO, 9)), [0, 2]);
    assert.deepEqual(entities.findInvalid(), { row: 1, status: Status.badRowRadius });
    assert.equal(line(3).findInvalid(), undefined);
});
