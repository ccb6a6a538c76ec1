// Starts ./dev playground, and gives the tests a visitor's hands and eyes.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after } from "node:test";

import { open } from "./browser.mjs";
import { checkout } from "./checkout.mjs";

const server = spawn("./dev", ["playground", "--port", "0"], {
    cwd: checkout,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
    env: { ...process.env, NO_COLOR: "1" },
});
after(() => server.exitCode ?? process.kill(-server.pid));
export let url;
for await (const line of createInterface(server.stdout))
    if ((url = line.match(/http:\S+/)?.[0])) break;
assert.ok(url, "./dev playground did not start");

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Runs in the page. Points are those of the picture. */
function stateOf(hits) {
    const { setup, scenes } = globalThis;
    const { world, shot, newWall } = scenes[setup.scene];
    const { x, y, radius, height, count } = world.crowd;
    const { at, heading, walls } = setup[setup.scene];
    const discs = Array.from({ length: count }, (_, i) => [x[i], y[i], radius[i], height[i]]);
    const rows = [...world.rows.subarray(0, hits)];
    const struck = [...(shot?.struck ?? [])];
    return JSON.stringify({ discs, rows, struck, end: shot?.at, at, heading, walls, newWall });
}

/** Opens a link. The crowd is paused unless the link says otherwise. */
export async function play(t, link = "pause=0&scene=shapes", options = {}) {
    const page = await open(t, `${url}#${link}`, {
        viewport: { width: 1280, height: 800 },
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
    });
    await page.locator("#hits", { hasText: /\d/ }).waitFor();
    const frames = () =>
        page.evaluate(
            () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
    const text = async (id) => (await frames(), page.locator(id).textContent());
    const hits = async () => Number((await text("#hits")).split(" ")[0].replaceAll(",", ""));
    const fieldWidth = () =>
        page.evaluate(() => globalThis.setup[globalThis.setup.scene].view.width);

    /** Where a point of the field is on the screen. */
    async function spot(x, y) {
        const box = await page.locator("canvas").boundingBox();
        const scale = box.width / (await fieldWidth());
        return { x: box.x + x * scale, y: box.y + box.height - y * scale };
    }
    return {
        page,
        text,
        hits,
        spot,
        state: async () => JSON.parse(await page.evaluate(stateOf, await hits())),
        field: (name) => page.getByLabel(name, { exact: true }),
        choose: (name) => page.getByRole("radio", { name, exact: true }).check(),
        clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
        /** Waits for the shot to end, and gives what the page says of it. */
        async report() {
            await frames();
            return page.locator("#shot", { hasText: "The shot" }).textContent();
        },
        async visit(next) {
            await page.evaluate(
                (hash) =>
                    new Promise((done) => {
                        addEventListener("hashchange", done, { once: true });
                        location.hash = hash;
                    }).then(() => undefined),
                next,
            );
        },
        async drag(from, to = from) {
            await page.mouse.move(...Object.values(await spot(...from)));
            await page.mouse.down();
            await page.mouse.move(...Object.values(await spot(...to)), { steps: 2 });
            await page.mouse.up();
        },
        /** Each is a key, or a key and how many times. */
        async press(...keys) {
            await page.locator("canvas").focus();
            for (const [key, times = 1] of keys.map((given) => [given].flat()))
                for (let i = 0; i < times; i++) await page.keyboard.press(key);
        },
        /** The red, green and blue at a point of the field. */
        async colorAt([x, y]) {
            await frames();
            const scale = 1280 / (await fieldWidth());
            return page.evaluate(
                ([left, top]) => {
                    const pen = document.querySelector("canvas").getContext("2d");
                    return [...pen.getImageData(left, top, 1, 1).data.subarray(0, 3)];
                },
                [Math.floor(x * scale), Math.floor(800 - y * scale)],
            );
        },
        /** Whether it is on the screen with nothing over it. It does not scroll. */
        isInView: (locator) =>
            locator.evaluate((element) => {
                const { left, top, right, bottom } = element.getBoundingClientRect();
                const isOnTop = (y) =>
                    element.contains(document.elementFromPoint((left + right) / 2, y));
                return isOnTop(top + 2) && isOnTop(bottom - 2);
            }),
    };
}
