import assert from "node:assert/strict";
import { test } from "node:test";

import * as hitmask from "hitmask";

import { expectedHashes, factories } from "./checkout.mjs";
import { goldenHashes } from "./golden.mjs";

test("arrays in WebAssembly memory give every golden hash", async () => {
    assert.deepEqual(await goldenHashes(hitmask, factories, true), expectedHashes);
});

test("ordinary arrays give every golden hash", async () => {
    assert.deepEqual(await goldenHashes(hitmask, factories, false), expectedHashes);
});
