// Drives the page that ./dev playground serves.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { checkout, read } from "./checkout.mjs";
import { PHONE, play, url } from "./playground.mjs";

const RED = [0xff, 0x6f, 0x59];

/** `gap` is a disc's distance from what hits it. Those on the very edge may fall either way. */
function checkHits(discs, rows, gap) {
    const found = new Set(rows);
    assert.ok(found.size > 0);
    const wrong = discs.filter(
        (disc, row) => Math.abs(gap(...disc)) > 1e-3 && gap(...disc) < 0 !== found.has(row),
    );
    assert.deepEqual(wrong, []);
}

function checkNear(values, expected) {
    const isNear = values.every((value, i) => Math.abs(value - expected[i]) < 0.6);
    assert.ok(isNear && values.length === expected.length, `${values} is not near ${expected}`);
}

const endsOf = (walls) => walls.flatMap(({ from, to }) => [from.x, from.y, to.x, to.y]);

/** Compiles for WebAssembly, with the package's own library, and gives what the program prints. */
function run(language, source, input) {
    const flags = "--target=wasm32-wasi -fno-exceptions -Wall -Wconversion -Werror".split(" ");
    const standard = language === "c" ? "-std=c99" : "-std=c++20";
    const library = `${checkout}/build/typescript/kernels/libhitmask.a`;
    const files = [`-I${checkout}/include`, `-x${language}`, "-", "-xnone", library];
    const output = ["-Wl,-z,stack-size=1048576", "-o", "build/shown.wasm"];
    execFileSync("clang++-19", [...flags, standard, ...files, ...output], { input: source });
    return execFileSync(`${checkout}/cmake/toolchains/run-wasi`, ["build/shown.wasm"], { input });
}

const READ_CROWD = `static float x[10000], y[10000], z[10000], r[10000], h[10000]; size_t n = 0;
    while (scanf("%f %f %f %f %f", x + n, y + n, z + n, r + n, h + n) == 5) ++n;`;

/** Each runs snippets of its language on rows of x, y, z, radius and height, and prints their counts. */
const RUNNERS = {
    "C++": (snippets, crowd) =>
        run(
            "c++",
            `#include <hitmask/hitmask.hpp>\n#include <stdio.h>\nint main() { ${READ_CROWD}
            const auto all = [&](float* values) { return std::span(values, n); };
            const hitmask::Entities entities = {all(x), all(y), all(r), all(z), all(h)};
            static std::uint32_t rows[10000];
            ${snippets.map((code) => `{\n${code} printf("%zu ", hits.count); }`).join("")}}`,
            crowd.flat().join(" "),
        ),
    C: (snippets, crowd) =>
        run(
            "c",
            `#include <hitmask/hitmask.h>\n#include <stdio.h>\nint main(void) { ${READ_CROWD}
            const hitmask_entities entities = {.struct_size = sizeof entities, hitmask_array(x, n),
                hitmask_array(y, n), hitmask_array(r, n), hitmask_array(z, n), hitmask_array(h, n)};
            static uint32_t rows[10000]; const size_t room = n;
            ${snippets.map((code) => `{\n${code} printf("%zu ", hits.count); }`).join("")}}`,
            crowd.flat().join(" "),
        ),
    TypeScript: (snippets, crowd) =>
        execFileSync(process.execPath, ["--input-type=module"], {
            input: `import { degrees, load } from "hitmask"; const hm = await load();
            const crowd = ${JSON.stringify(crowd)}, rows = new Uint32Array(10000);
            const [x, y, z, radius, height] = [0, 1, 2, 3, 4].map((i) => crowd.map((row) => row[i]));
            const entities = hm.entities({ x, y, z, radius, height });
            ${snippets.map((code) => `{\n${code} process.stdout.write(count + " "); }`).join("")}`,
        }),
};

test("it is served on loopback", () => {
    assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
});

for (const [scene, walls, kinds] of [
    ["shapes", "56_40_58.5_52_30_50_42_54", 10],
    ["volumes", "8_5.5_8_7.5_14_9_14_13", 3],
]) {
    test(`${scene}: the code that is shown gives the count that is shown`, async (t) => {
        const { page, text, hits, state, choose } = await play(
            t,
            `crowd=10000&walls=${walls}&pause=0&scene=${scene}`,
        );
        const crowd = (await state()).discs.map(([x, up, radius, height]) =>
            scene === "shapes" ? [x, up, 0, radius, 0] : [x, 0, up, radius, height],
        );
        const counts = [];
        const snippets = { "C++": [], C: [], TypeScript: [] };
        for (const hasWalls of [true, false]) {
            if (!hasWalls) await page.getByText("Remove all").click();
            for (let index = 0; index < kinds; index++) {
                await page.selectOption("#kind", { index });
                counts.push(await hits());
                for (const language in snippets) {
                    await choose(language);
                    snippets[language].push(await text("#code"));
                }
                if (scene !== "shapes") continue;
                await page.waitForFunction((count) => {
                    const plain = document.querySelector("#plain-time").title.replace(/\D/g, "");
                    return Math.abs(plain - count) <= 1;
                }, counts.at(-1));
            }
        }
        assert.equal(await page.locator("#kind option").count(), kinds);
        assert.ok(
            counts.every((count, i) => i >= kinds || count < counts[i + kinds]),
            `${counts}`,
        );
        for (const language in snippets) {
            const printed = String(RUNNERS[language](snippets[language], crowd));
            assert.equal(printed.trim(), counts.join(" "), language);
        }
    });
}

test("the C# and Java that it shows are what those bindings' tests run", async (t) => {
    const { text, visit } = await play(t);
    const bare = (code) => code.replace(/\/\/.*|\s/g, "");
    for (const [language, file] of [
        ["csharp", "bindings/csharp/tests/PlaygroundTests.cs"],
        ["java", "bindings/java/test/hitmask/PlaygroundTest.java"],
    ]) {
        for (const link of [
            "y=10&opening=90&range=8.5&walls=15_9_15_11_1_1_2_2.5&scene=shapes",
            "y=10&shape=convex_hull&corners=2&radius=5.5&scene=shapes",
            "y=2&opening=60&range=9&walls=14_0_14_1.5&scene=volumes",
        ]) {
            await visit(`language=${language}&x=10&heading=0&${link}`);
            const code = await text("#code");
            assert.ok(bare(code) && bare(read(file)).includes(bare(code)), code);
        }
    }
});

test("one press copies the code, from the keyboard too", async (t) => {
    const { page, text, clipboard } = await play(t, "walls=60_36_60_56&pause=0&scene=shapes");
    const copier = page.locator("#copy-code");
    for (let tabs = 0; !(await copier.evaluate((it) => it.matches(":focus"))); tabs++) {
        assert.ok(tabs < 30);
        await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
    await page.getByText("Copied").waitFor();
    assert.equal(await clipboard(), await text("#code"));
    assert.match(await clipboard(), /hitmask::collect.*\.sight/);
});

test("a mouse moves and turns the shape, and the hits are drawn to scale", async (t) => {
    const { page, text, spot, drag, field, state, colorAt } = await play(t);
    await page.selectOption("#kind", "front_rect");
    await page.selectOption("#crowd", "100000");
    await field("length").fill("40");
    await drag([20, 80], [60, 30]);
    await drag([90, 36], [100, 36]); // By its body.
    await drag([85.8, 32.8], [50, 50]);
    const { discs, rows, at, heading } = await state();
    checkNear([at.x, at.y, heading / 3], [70, 30, 135 / 3]);

    const [, , cos, sin] = (await text("#code")).match(/(?<!\w)-?\d[\d.]*/g).map(Number);
    const angle = Math.atan2(sin, cos);
    assert.equal(discs.length, 100_000);
    checkHits(discs, rows, (x, y, radius) => {
        const along = (x - at.x) * Math.cos(angle) + (y - at.y) * Math.sin(angle);
        const aside = (y - at.y) * Math.cos(angle) - (x - at.x) * Math.sin(angle);
        const gaps = [Math.abs(along - 20) - 20, Math.abs(aside) - 10];
        return Math.hypot(...gaps.map((gap) => Math.max(gap, 0))) - radius;
    });
    const near = (px, py) => discs.find(([x, y]) => Math.hypot(x - px, y - py) < 2);
    assert.deepEqual(await colorAt(near(48, 52)), RED);
    assert.notDeepEqual(await colorAt(near(120, 52)), RED);

    assert.equal(await text("#scale"), "20 units");
    const { width } = await page.locator("#scale").boundingBox();
    checkNear([width], [(await spot(20, 0)).x - (await spot(0, 0)).x]);
});

test("a shot stops at the first and says which, or pierces, or bounces", async (t) => {
    const link = "x=40&heading=0&walls=60_36_60_56&crowd=10000&pause=0&scene=shapes";
    const { press, field, report, state } = await play(t, link);
    const { discs } = await state();
    const gapTo = (left, right) => (x, y, radius) =>
        Math.hypot(x - Math.min(Math.max(x, left), right), y - 46) - radius;
    const touchOf = ([x, y, radius]) => x - Math.sqrt(radius ** 2 - (y - 46) ** 2);
    const [first, ...others] = discs
        .filter((disc) => gapTo(40, 60)(...disc) < 0)
        .sort((a, b) => touchOf(a) - touchOf(b));
    assert.ok(others.length > 0);

    await press("Space");
    const away = (touchOf(first) - 40).toFixed(1);
    assert.equal(
        await report(),
        `The shot hit entity ${discs.indexOf(first)}, ${away} units away.`,
    );
    assert.deepEqual((await state()).struck, [discs.indexOf(first)]);

    await field("pierce").check();
    await press("Space");
    assert.equal(await report(), `The shot pierced ${others.length + 1} and hit a wall.`);
    checkHits(discs, (await state()).struck, gapTo(40, 60));

    await field("bounce").check();
    await press("Space");
    assert.match(await report(), /pierced \d+, bounced once and left the field/);
    checkHits(discs, (await state()).struck, gapTo(-10, 60));
});

test("a shot leaves the body that it starts in, also from the end of a new wall", async (t) => {
    const { press, report, state, visit } = await play(t);
    const { discs } = await state();
    const row = discs.findIndex(([x, y]) => x < 50 && y > 20 && y < 50);
    const [x, y] = discs[row];
    await visit(`x=${x}&y=${y - 4}&pause=0&scene=shapes`);
    await press("w", ["ArrowUp", 2], "w", "Space");
    const [, struck, away] = (await report()).match(/hit entity (\d+), (.*) units/);
    assert.ok(Number(struck) !== row && away > 1, `${struck}, ${away}`);
});

test("a shot fades, and another shape clears it at once", async (t) => {
    const { page, press, report, text } = await play(t, "pierce=1&pause=0&scene=shapes");
    async function picture() {
        await text("#hits");
        return page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    }
    const sector = await picture();
    await page.selectOption("#kind", "circle");
    const circle = await picture();
    await press("Space");
    await report();
    assert.ok((await picture()) !== circle);
    await page.waitForFunction(() => globalThis.scenes.shapes.shot.opacity === 0);
    assert.ok((await picture()) === circle);

    await press("Space");
    await page.waitForFunction(() => globalThis.scenes.shapes.shot.struck.size > 2);
    await page.selectOption("#kind", "sector");
    assert.ok((await picture()) === sector);
    assert.equal(await text("#shot"), "");
});

test("the keys build a wall, cancel one, and fire from its end", async (t) => {
    const { page, press, report, state, visit } = await play(t, "pierce=1&pause=0&scene=shapes");
    await press("w", ["ArrowUp", 3], "Escape", "ArrowUp");
    assert.deepEqual([(await state()).walls, (await state()).newWall], [[], undefined]);

    await press(["ArrowRight", 6], ["ArrowDown", 9], "w", ["ArrowUp", 10], "w", "Space");
    assert.match(await report(), /left the field/);
    await press(["ArrowLeft", 10], ["ArrowDown", 5], ["e", 2], "Shift+E", "Shift+Q", "Space");
    await page.getByText("hit a wall").waitFor();
    await page.selectOption("#kind", "circle");
    const { discs, rows, walls, at, heading } = await state();
    assert.deepEqual([at.x, at.y, heading, ...endsOf(walls)], [40, 46, 0, 60, 36, 60, 56]);
    checkHits(discs, rows, (x, y, radius) => {
        const inShadow = Math.min(x - 60, (x - 40) / 2 - Math.abs(y - 46));
        return Math.max(Math.hypot(x - 40, y - 46) - radius - 25, inShadow);
    });

    await visit("heading=0&pierce=1&pause=0&scene=shapes");
    await press("w", ["ArrowLeft", 5], "w", "Space"); // Along the wall's own line.
    assert.match(await report(), /left the field/);
});

test("the letters work on a Russian keyboard, and by their caps on a French one", async (t) => {
    const { page, press, state } = await play(t);
    const session = await page.context().newCDPSession(page);
    const type = (key, code, modifiers = 0) =>
        session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers });
    await press();
    await type("й", "KeyQ");
    assert.equal((await state()).heading, 15);
    await type("q", "KeyA");
    await type("a", "KeyQ");
    assert.equal((await state()).heading, 20);
    await type("у", "KeyE");
    await type("ц", "KeyW");
    await press("ArrowUp");
    await type("ц", "KeyW");
    assert.deepEqual([(await state()).heading, (await state()).walls.length], [15, 1]);
    await type("я", "KeyZ", 2); // With Ctrl.
    assert.deepEqual((await state()).walls, []);
});

test("one wall can be removed, and each change undone", async (t) => {
    const { page, drag, press, choose, state } = await play(
        t,
        "walls=10_10_10_30_90_10_90_30&scene=shapes",
    );
    const lefts = async () => (await state()).walls.map(({ from }) => Math.round(from.x));
    await choose("Wall");
    await drag([120, 10], [120, 30]);
    await choose("Erase");
    await drag([50, 20]);
    assert.deepEqual(await lefts(), [10, 90, 120]);
    await drag([91, 20]);
    assert.deepEqual(await lefts(), [10, 120]);
    await press("Delete");
    assert.deepEqual(await lefts(), [120]);
    await page.getByText("Remove all").click();
    for (const expected of [[120], [10, 120], [10, 90, 120], [10, 90]]) {
        if (expected.length === 2) await press("Control+z");
        else await page.locator("#undo").click();
        assert.deepEqual(await lefts(), expected);
    }
    assert.ok(await page.locator("#undo").isDisabled());
});

test("a bad size is marked, with the reason beside it and in view on a phone", async (t) => {
    const { page, text, field, isInView } = await play(t, undefined, PHONE);
    for (const [kind, size, typed, reason] of [
        ["capsule", "length", "-1", "length cannot be negative"],
        ["convex_hull", "radius", "-5", "radius cannot be negative"],
        ["polygon", "inner", "40", "cannot be above the outer"],
        ["ring", "inner", "99", "cannot be above the outer"],
        ["sector", "opening", "400", "from 0 to 360"],
        ["polygon", "corners", "1e9", "from 3 to 16"],
        ["convex_hull", "corners", "4.5", "whole number"],
        ["rect", "width", "", "Enter a number"],
        ["circle", "radius", "ten", "Enter a number"],
        ["polygon", "inner", "0", "crosses or touches itself"],
    ]) {
        await page.selectOption("#kind", kind);
        const good = await field(size).inputValue();
        await field(size).clear();
        await field(size).pressSequentially(typed);
        assert.equal(await text("#hits"), "–");
        const marked = page.locator("[aria-invalid=true]");
        const note = page.locator(`#${await marked.getAttribute("aria-describedby")}`);
        assert.ok((await note.textContent()).includes(reason), reason);
        assert.ok((await isInView(marked)) && (await isInView(note)), reason);
        assert.equal(await field(size).getAttribute("aria-invalid"), "true");
        assert.ok(await page.locator("#copy-code").isDisabled());
        await field(size).fill(good);
        assert.match(await text("#hits"), /\d of 1,000/);
        assert.equal(await marked.count(), 0);
    }
});

test("a drag moves nothing once the scene has changed", async (t) => {
    const { page, spot, choose, field, state } = await play(t);
    await page.mouse.move(...Object.values(await spot(20, 80)));
    await page.mouse.down();
    const { at } = await state();
    await field("Shapes").press("ArrowRight");
    await page.mouse.move(...Object.values(await spot(20, 10)));
    await page.mouse.up();
    assert.deepEqual((await state()).at, { x: 6, y: 7.5 });
    await choose("Shapes");
    assert.deepEqual((await state()).at, at);
});

test("sizes are kept while another shape or scene is shown", async (t) => {
    const { page, field, choose, text } = await play(t);
    await field("range").fill("33.5");
    await page.selectOption("#kind", "ring");
    await choose("Volumes");
    await field("range").fill("7");
    await choose("Shapes");
    await page.selectOption("#kind", "sector");
    assert.equal(await field("range").inputValue(), "33.5");
    assert.match(await text("#code"), /33\.5f/);
});

test("there is no speedup until both sides are warm", async (t) => {
    const { page, text } = await play(t);
    await page.locator("#speedup", { hasText: "×" }).waitFor();
    // Only the two queries move this clock. The plain loop starts 1,000 times too slow.
    await page.evaluate(() => {
        const { world } = globalThis.scenes.shapes;
        let [now, slowness] = [0, 1000];
        performance.now = () => now;
        world.collect = () => ((now += 3), 0);
        world.collectPlainly = () => ((now += 9 * (slowness = Math.max(slowness / 2, 1))), 0);
        const [kind, speedup] = ["#kind", "#speedup"].map((id) => document.querySelector(id));
        globalThis.shown = new Set();
        new MutationObserver(() => globalThis.shown.add(speedup.textContent)).observe(speedup, {
            childList: true,
        });
        kind.value = "ring";
        kind.dispatchEvent(new Event("input", { bubbles: true }));
    });
    await text("#speedup");
    await page.locator("#speedup", { hasText: "×" }).waitFor();
    assert.deepEqual(await page.evaluate(() => [...globalThis.shown]), ["warming up…", "3.0 ×"]);
});

test("a finger moves, turns, draws and fires on a phone", async (t) => {
    const { page, spot, choose, state, report } = await play(t, "pierce=1&scene=shapes", PHONE);
    const session = await page.context().newCDPSession(page);
    const swipe = async (from, to) => {
        const touch = (type, touchPoints) =>
            session.send("Input.dispatchTouchEvent", { type, touchPoints });
        await touch("touchStart", [await spot(...from)]);
        await touch("touchMove", [await spot(...to)]);
        await touch("touchEnd", []);
    };
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    await swipe([120, 80], [100, 40]);
    await swipe([116, 43], [100, 80]);
    await choose("Wall");
    await swipe([80, 70], [120, 70]);
    const { at, heading, walls, discs } = await state();
    checkNear([at.x, at.y, heading / 3, ...endsOf(walls)], [100, 40, 30, 80, 70, 120, 70]);
    await choose("Fire");
    await swipe([100, 90], [100, 90]);
    assert.match(await report(), /hit a wall/);
    assert.notDeepEqual((await state()).discs[0], discs[0]); // The crowd walks.
});

test("a phone that is held sideways has the picture and controls in view", async (t) => {
    for (const viewport of [
        { width: 844, height: 390 },
        { width: 667, height: 331 },
    ]) {
        const { page, field, isInView } = await play(t, undefined, { ...PHONE, viewport });
        for (const part of [
            page.locator("canvas"),
            page.locator("dl"),
            field("Horde"),
            field("Fire"),
        ])
            assert.ok(await isInView(part), String(part));
        await page.locator("#copy-code").scrollIntoViewIfNeeded();
        assert.ok(
            (await isInView(page.locator("#copy-code"))) &&
                (await isInView(page.locator("canvas"))),
        );
        assert.equal(
            await page.evaluate(() => document.documentElement.scrollWidth),
            viewport.width,
        );
    }
});

test("from the side, a sphere hits capsules, and low cover hides and stops what is low", async (t) => {
    const link = "shape=sphere&radius=9&x=10&y=7&walls=&pause=0&scene=volumes";
    const { page, drag, choose, field, state, colorAt, report } = await play(t, link);
    await choose("Wall");
    await drag([13, 5], [14, 7]);
    const { discs, rows, walls } = await state();
    checkNear(endsOf(walls), [13, 5, 13, 7]);
    const [{ from, to }] = walls;
    const toSphere = (x, z, radius, height) => {
        const half = Math.max(height / 2 - radius, 0);
        return Math.hypot(x - 10, Math.max(Math.abs(z + height / 2 - 7) - half, 0)) - radius - 9;
    };
    checkHits(discs, rows, (x, z, radius, height) => {
        const atWall = 7 + ((z + height / 2 - 7) * (from.x - 10)) / (x - 10);
        const inShadow = Math.min(x - from.x, atWall - from.y, to.y - atWall);
        return Math.max(toSphere(x, z, radius, height), inShadow);
    });
    assert.ok(discs.filter((body) => toSphere(...body) < 0).length > rows.length);
    const [x, z, , height] = discs[rows.find((row) => discs[row][1] < 2)];
    assert.deepEqual(await colorAt([x, z + height / 2]), RED);

    await field("pierce").check();
    await choose("Fire");
    await drag([13, 6]);
    assert.match(await report(), /hit a wall/);
    await drag([13, 8]);
    await page.getByText("left the field").waitFor();
    const { end } = await state();
    checkNear([end.y], [7 + (end.x - 10) / 3]);
});

test("the horde plays on, and the grid beside it gets the same outcome", async (t) => {
    const { page, text, hits, field, choose } = await play(t, "enemies=5000&scene=shapes");
    await choose("Horde");
    const first = await hits();
    await page.locator("#speedup", { hasText: "×" }).waitFor();
    assert.match(await text("dl"), /\d [µm]s.*grid.*\d [µm]s.*\d ×/s);
    await field("pause").check();
    const last = await hits();
    assert.ok(last !== first && last > 2000);
    const { hurt, unlike } = await page.evaluate(() => {
        const { outcome, plainOutcome } = globalThis.hordes.get(5000);
        const differences = (name) =>
            outcome[name].filter((value, i) => !(Math.abs(value - plainOutcome[name][i]) < 1e-3));
        return {
            hurt: outcome.health.filter((health) => health < 300).length,
            unlike: ["push", "health", "target"].flatMap((name) => [...differences(name)]).length,
        };
    });
    assert.ok(hurt > 2000 && unlike < 20, `${hurt} are hurt, and ${unlike} values differ`);
    assert.equal(await hits(), last);

    await page.selectOption("#enemies", "50000");
    assert.ok((await hits()) > 5 * last);
});

test("a link restores the set-up, and a paused crowd", async (t) => {
    const { page, drag, press, field, choose, text, state, clipboard } = await play(
        t,
        "scene=shapes",
    );
    await page.selectOption("#kind", "ring_sector");
    await page.selectOption("#crowd", "100");
    await field("inner").fill("7.25");
    for (const name of ["bounce", "pause"]) await field(name).check();
    await choose("Java");
    await drag([120, 80], [90, 40]);
    await press("q", "w", "ArrowUp", "w", "ArrowLeft");
    await page.getByText("Copy link").click();
    await page.getByText("Copied").waitFor();
    const link = await clipboard();
    await page.waitForURL(link);

    const twin = await play(t, link.split("#")[1]);
    assert.deepEqual(await twin.state(), await state());
    for (const id of ["#code", "#notice"]) assert.equal(await twin.text(id), await text(id));
    assert.equal(await twin.field("inner").inputValue(), "7.25");
    assert.ok(
        (await twin.field("bounce").isChecked()) && !(await twin.field("pierce").isChecked()),
    );
});

test("a damaged link gives the default set-up and a message, and its text stays text", async (t) => {
    const { page, text, visit } = await play(t, "shape=<b>bold</b>&scene=shapes");
    assert.match(await text("#notice"), /damaged.*shape cannot be “<b>bold<\/b>”/);
    assert.equal(await page.locator("b").count(), 0);
    const code = await text("#code");
    assert.match(code, /sector\(\{48, 46\}/);
    for (const [link, cause] of [
        ["shape=ring&x=20&inn", "cut short"],
        ["shape=ring&x=20&scene=sha", "scene cannot be “sha”"],
        ["shape=cone&scene=shapes", "shape cannot be “cone”"],
        ["shape=ring&inner=50&scene=shapes", "above the outer"],
        ["x=20&x=30&scene=shapes", "“x” twice"],
        ["x=&scene=shapes", "x cannot be “”"],
        ["x=20&y=NaN&scene=shapes", "y cannot be"],
        ["x=20&crowd=1e9&scene=shapes", "crowd cannot be"],
        ["walls=1_2_3&scene=shapes", "walls cannot be"],
        ["walls=1_2_3_4&scene=volumes", "walls cannot be"],
        [`walls=${Array(404).fill(1).join("_")}&scene=shapes`, "1_1_…”"],
        ["__proto__=1&scene=horde", "unknown part “__proto__”"],
        ["%E0%A4%A", "cut short"],
    ]) {
        await visit("shape=circle&scene=shapes");
        assert.equal(await text("#notice"), "");
        await visit(link);
        assert.ok((await text("#notice")).includes(cause), link);
        assert.equal(await text("#code"), code);
    }
    await page.locator("canvas").click();
    assert.equal(await text("#notice"), "");
});
