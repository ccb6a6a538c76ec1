import assert from "node:assert/strict";
import { test } from "node:test";

import * as hitmask from "hitmask";

import { cases } from "./checkout.mjs";
import { failures } from "./conformance.mjs";

test("arrays in WebAssembly memory and ordinary ones give every result", async () => {
    assert.ok(cases.split("\n").length > 1000);
    for (const isInPlace of [true, false])
        assert.deepEqual(await failures(hitmask, cases, isInPlace), []);
});

test("a result that differs by one bit is seen, and so is a missing refusal", async () => {
    const wrong = ["dot 1 0 1 0 = 1.00000012", "dot 1 0 0 0 = -0", "circle 0 0 1 ! 13"];
    assert.deepEqual(await failures(hitmask, wrong.join("\n"), true), wrong);
});
