import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { load } from "hitmask";

import { read } from "./checkout.mjs";
import { hm } from "./common.mjs";

const manifest = new URL(import.meta.resolve("hitmask/package.json"));
const wasm = new URL(import.meta.resolve("hitmask/hitmask.wasm"));

test("the module is small, and needs only a memory of its host", () => {
    const bytes = readFileSync(wasm);
    assert.ok(bytes.length <= 460_000, `${bytes.length} bytes`);
    assert.deepEqual(
        WebAssembly.Module.imports(new WebAssembly.Module(bytes)).map(({ kind }) => kind),
        ["memory"],
    );
});

test("the package has the library's version, and no dependency", () => {
    const { version, dependencies } = JSON.parse(readFileSync(manifest));
    assert.deepEqual([hm.version, hm.backend, dependencies], [version, "wasm", undefined]);
});

test("the module of another release is refused", async () => {
    const bytes = readFileSync(wasm);
    bytes.write("9", bytes.indexOf(hm.version));
    await assert.rejects(load({ wasm: bytes }), /cannot use the \.wasm of release 9\./);
});

test("load takes the module in any form, and says what is wrong", async () => {
    const bytes = readFileSync(wasm);
    for (const given of [
        wasm,
        wasm.href,
        fileURLToPath(wasm),
        bytes,
        new WebAssembly.Module(bytes),
    ]) {
        assert.equal((await load({ wasm: given, memoryBytes: 2 ** 21 + 1 })).backend, "wasm");
    }
    await assert.rejects(
        load({ wasm: Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0) }),
        /not hitmask\.wasm/,
    );
    await assert.rejects(load({ wasm: "lost.wasm" }), /cannot load lost\.wasm.*ENOENT/);
    await assert.rejects(
        load({ memoryBytes: 64 }),
        /memoryBytes must be a whole number from 2097152/,
    );
    await assert.rejects(load({ memory: 2 ** 22 }), /"memory" is not a member of the options/);
});

test("the example prints what it says, and the docs show it", () => {
    const example = new URL("example.mjs", manifest);
    const source = readFileSync(example, "utf8");
    assert.ok(source.endsWith(`// ${execFileSync(process.execPath, [fileURLToPath(example)])}`));
    assert.ok(read("docs/typescript.md").includes(source));
});

/** The value of `expression` at the end of a program. */
function valueAfter(source, expression) {
    const input = `${source}\nconsole.log(JSON.stringify(${expression}));`;
    const output = execFileSync(process.execPath, ["--input-type=module"], { input });
    return JSON.parse(String(output).trim().split("\n").at(-1));
}

/** The example's health of every row, with more monsters on the x axis. */
function exampleHealth(xs) {
    const source = readFileSync(new URL("example.mjs", manifest), "utf8");
    const more = xs.map((x) => `spawn(${x}, 0);`).join("");
    return valueAfter(source.replace("// A skill is", `${more}$&`), "[...health]");
}

test("the example and the README hit no unused or despawned row", () => {
    assert.deepEqual(exampleHealth([]), [65, 80, 90, 100, ...Array(96).fill(0)]);
    const [, source] = readFileSync(new URL("README.md", manifest), "utf8").match(/```js([^`]*)/);
    assert.deepEqual(valueAfter(source, "[count, rows[0]]"), [1, 0]);
});

/** The block of code in the manual that starts with this line. */
function recipe(firstLine) {
    const [, source] = read("docs/typescript.md").split(`\`\`\`js\n${firstLine}`);
    return `import { load } from "hitmask"; const hm = await load();
        const everyone = hm.circle({ x: 0, y: 0 }, 9), rows = new Uint32Array(2000), seen = [];
        const hits = (view) => [...rows.subarray(0, view.collect(everyone, rows))];
        ${firstLine}${source.split("```")[0]}`;
}

test("the recipe for bitECS hits those that are alive, also when their numbers are used again", () => {
    const game = `${recipe("import { addComponent, addEntity")}
        const { removeComponent } = await import("bitecs");
        const look = () => seen.push(hits(monsters));
        look();
        const [a, b, c] = [spawn(1, 0), spawn(2, 0), spawn(50, 0)];
        look();
        despawn(a);
        look();
        removeComponent(world, b, Position);
        const d = spawn(3, 3);
        look();
        seen.push([a, b, c, d]);`;
    assert.deepEqual(valueAfter(game, "seen"), [[], [1, 2], [2], [1], [1, 2, 3, 1]]);
});

test("the recipe for objects follows a list that grows and shrinks", () => {
    const game = `${recipe("// Make these once.")}
        const enemies = [{ x: 20, y: 0, radius: 1 }, { x: 10, y: 0, radius: 1 }, { x: 0, y: 0, radius: 0 }];
        seen.push(hits(fill([])), hits(fill(enemies)), hits(fill(enemies.slice(0, 2))));
        try { hits(fill(Array(1001).fill(enemies[0]))); } catch (error) { seen.push(error.name); }`;
    assert.deepEqual(valueAfter(game, "seen"), [[], [1, 2], [1], "HitmaskError"]);
});

test("the example's arrow pierces a full table, but not a body flush behind the wall", () => {
    // The second is flush but for a rounding, which puts its rim before the wall.
    const health = exampleHealth([5.5, 5.499999, ...Array(95).fill(4)]);
    assert.deepEqual(health, [65, 80, 90, 90, 90, ...Array(95).fill(65)]);
});
