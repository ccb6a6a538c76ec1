// Drives the page that ./dev playground serves.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after, test } from "node:test";

import { open } from "./browser.mjs";
import { checkout } from "./checkout.mjs";

const server = spawn("./dev", ["playground", "--port", "0"], {
    cwd: checkout,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, NO_COLOR: "1" },
});
const stop = () => server.exitCode ?? process.kill(-server.pid);
after(stop);
let url;
for await (const line of createInterface(server.stdout))
    if ((url = line.match(/http:\S+/)?.[0])) break;
assert.ok(url, "./dev playground did not start");

async function play(t, options = {}) {
    const page = await open(t, url, { viewport: { width: 1280, height: 800 }, ...options });
    const frames = () =>
        page.evaluate(
            () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
    const text = async (id) => (await frames(), page.locator(id).textContent());
    await page.getByText("of 10,000").waitFor();
    await page.getByLabel("pause the crowd").check();
    return {
        page,
        text,
        /** Where a point of the field is on the screen. */
        async spot(x, y) {
            await page.locator("canvas").scrollIntoViewIfNeeded();
            const box = await page.locator("canvas").boundingBox();
            return { x: box.x + (box.width * x) / 160, y: box.y + box.height * (1 - y / 100) };
        },
        /** The numbers in the C++ call. */
        numbers: async () => (await text("#code")).match(/(?<!\w)-?[\d.]+/g).map(Number),
        async state() {
            const hits = Number((await text("#hits")).split(" ")[0].replaceAll(",", ""));
            return page
                .evaluate((count) => {
                    const { hm, world } = globalThis;
                    const discs = Array.from({ length: world.count }, (_, row) => [
                        world.x[row],
                        world.y[row],
                        world.radius[row],
                    ]);
                    return JSON.stringify({
                        discs,
                        rows: [...world.rows.subarray(0, count)],
                        pierced: [...hm.hits(world.pierced)],
                        walls: world.segments,
                    });
                }, hits)
                .then(JSON.parse);
        },
    };
}

/** `gap` is a disc's distance from what hits it. Those on the very edge may fall either way. */
function checkHits(discs, rows, gap) {
    const found = new Set(rows);
    assert.ok(found.size > 0);
    const wrong = discs.filter(
        (disc, row) => Math.abs(gap(...disc)) > 1e-3 && gap(...disc) < 0 !== found.has(row),
    );
    assert.deepEqual(wrong, []);
}

const isNear = (values, expected) =>
    values.every((value, i) => Math.abs(value - expected[i]) < 0.6);

test("it is served on loopback", () => {
    assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
});

test("each shape hits what the plain loop does, and what its C++ does", async (t) => {
    const { page, text, state } = await play(t);
    const { discs } = await state();
    let program = "";
    const counts = [];
    for (const kind of await page.locator("#kind option").allTextContents()) {
        await page.selectOption("#kind", kind);
        const hits = parseInt((await text("#hits")).replace(",", ""));
        assert.ok(hits > 100, kind);
        await page.waitForFunction(
            (count) =>
                Math.abs(document.querySelector("#plain-time").title.replace(/\D/g, "") - count) <=
                1,
            hits,
        );
        assert.match(await text("dl"), /\d µs.*\d µs.*\d ×/s);
        program += `{ ${await text("#code")} std::cout << hitmask::overlap(shape, {x, y, r}, mask).count << ' '; }\n`;
        counts.push(hits);
    }
    assert.equal(counts.length, 10);

    const source = `#include <hitmask/hitmask.hpp>\n#include <iostream>\n#include <vector>\nint main() {
        std::vector<float> x, y, r;
        for (float a, b, c; std::cin >> a >> b >> c;) x.push_back(a), y.push_back(b), r.push_back(c);
        std::vector<std::uint64_t> mask(hitmask::mask_words(x.size()));\n${program}}`;
    const library = `${checkout}/build/typescript/kernels/libhitmask.a`;
    const flags = [
        "--target=wasm32-wasi",
        "-std=c++20",
        "-fno-exceptions",
        "-Wall",
        "-Wconversion",
        "-Werror",
        "-Wl,-z,stack-size=1048576",
    ];
    execFileSync(
        "clang++-19",
        [
            ...flags,
            `-I${checkout}/include`,
            "-xc++",
            "-",
            "-xnone",
            library,
            "-o",
            "build/shown.wasm",
        ],
        { input: source },
    );
    const printed = execFileSync(`${checkout}/cmake/toolchains/run-wasi`, ["build/shown.wasm"], {
        input: discs.flat().join(" "),
    });
    assert.equal(String(printed).trim(), counts.join(" "));
});

test("a mouse moves and turns the shape, and the hits are drawn", async (t) => {
    const { page, spot, numbers, state } = await play(t);
    const drag = async (from, to) => {
        await page.mouse.move(...Object.values(await spot(...from)));
        await page.mouse.down();
        await page.mouse.move(...Object.values(await spot(...to)), { steps: 2 });
        await page.mouse.up();
    };
    await page.selectOption("#kind", "front_rect");
    await page.selectOption("#crowd", "100000");
    await page.getByLabel("length", { exact: true }).fill("40");
    await drag([20, 80], [60, 30]);
    await drag([90, 36], [100, 36]); // By its body.
    const [x, y, cos, sin] = await numbers();
    await drag([x + 16 * cos, y + 16 * sin], [x - 20, y + 20]);
    const shown = await numbers();
    assert.ok(isNear(shown, [70, 30, -0.7, 0.7, 40, 20]), String(shown));

    const angle = Math.atan2(shown[3], shown[2]);
    const gap = (px, py, radius) => {
        const along = (px - x) * Math.cos(angle) + (py - y) * Math.sin(angle);
        const aside = (py - y) * Math.cos(angle) - (px - x) * Math.sin(angle);
        return (
            Math.hypot(Math.max(Math.abs(along - 20) - 20, 0), Math.max(Math.abs(aside) - 10, 0)) -
            radius
        );
    };
    const { discs, rows } = await state();
    assert.equal(discs.length, 100_000);
    checkHits(discs, rows, gap);

    const isRedAt = ([px, py]) =>
        page.evaluate(
            ([left, top]) =>
                document.querySelector("canvas").getContext("2d").getImageData(left, top, 1, 1)
                    .data[0] === 255,
            [Math.floor(px * 8), Math.floor((100 - py) * 8)],
        );
    assert.ok(await isRedAt(discs.find(([px, py]) => Math.hypot(px - 48, py - 52) < 2)));
    assert.ok(!(await isRedAt(discs.find(([px, py]) => Math.hypot(px - 120, py - 52) < 2))));
});

test("the keys move, turn, build a wall and fire", async (t) => {
    const { page, text, numbers, state } = await play(t);
    const press = async (...groups) => {
        for (const [key, times] of groups)
            for (let i = 0; i < times; i++) await page.keyboard.press(key);
    };
    await page.locator("canvas").focus();
    await press(
        ["ArrowRight", 6],
        ["ArrowDown", 5],
        ["w", 1],
        ["ArrowUp", 10],
        ["w", 1],
        ["ArrowLeft", 10],
        ["ArrowDown", 5],
        ["e", 2],
        ["Shift+E", 1],
    );
    const [x, y, cos, sin] = await numbers();
    assert.deepEqual([x, y, cos, sin], [40, 46, 1, 0.008]);

    await page.keyboard.press("Space");
    await page.getByText("hit a wall").waitFor();
    await page.selectOption("#kind", "circle");
    await page.getByLabel("radius", { exact: true }).fill("40");
    const { discs, rows, pierced, walls } = await state();
    assert.deepEqual(walls, [{ from: { x: 60, y: 36 }, to: { x: 60, y: 56 } }]);
    assert.equal(await text("#shot"), `The shot pierced ${pierced.length} and hit a wall.`);
    checkHits(discs, pierced, (px, py, radius) => {
        const along = Math.min(Math.max(px - x + (py - y) * sin, 0), 19.5);
        return Math.hypot(px - x - along, py - y - along * sin) - radius - 0.5;
    });
    checkHits(discs, rows, (px, py, radius) => {
        const inShadow = Math.min(px - 60, (px - x) / 2 - Math.abs(py - y));
        return Math.max(Math.hypot(px - x, py - y) - radius - 40, inShadow);
    });

    await page.getByText("Remove the walls").click();
    assert.ok((await state()).rows.length > rows.length);
});

test("a finger does the same on a phone", async (t) => {
    const { page, spot, numbers, state } = await play(t, {
        viewport: { width: 390, height: 844 },
        hasTouch: true,
        isMobile: true,
    });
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
    assert.ok(isNear((await numbers()).slice(0, 4), [100, 40, 0, 1]));

    await page.getByLabel("draws a wall").check();
    await swipe([80, 70], [120, 70]);
    const [{ from, to }] = (await state()).walls;
    assert.ok(isNear([from.x, from.y, to.x, to.y], [80, 70, 120, 70]));
    await page.getByLabel("fires").check();
    await swipe([100, 90], [100, 90]);
    await page.getByText("hit a wall").waitFor();
});

test("it says why a shape is invalid, and the crowd moves on", async (t) => {
    const { page, text, state } = await play(t);
    for (const [kind, size, value, cause] of [
        ["sector", "opening", "400", "outside 0 to 360"],
        ["circle", "radius", "-1", "negative"],
        ["rect", "width", "", "not finite"],
        ["ring", "inner", "99", "inner radius is larger"],
        ["polygon", "corners", "1e9", "too many vertices"],
        ["convex_hull", "corners", "0", "too few vertices"],
    ]) {
        await page.selectOption("#kind", kind);
        assert.equal(await text("#error"), "");
        await page.getByLabel(size, { exact: true }).fill(value);
        assert.ok((await text("#error")).includes(cause), cause);
        assert.equal(await text("#hits"), "0 of 10,000");
    }
    const { discs } = await state();
    await page.getByLabel("pause the crowd").uncheck();
    assert.notDeepEqual((await state()).discs[0], discs[0]);
});
