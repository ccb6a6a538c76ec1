import { HitmaskError, load, type Shape } from "hitmask";

import { Controls } from "./controls.js";
import { type Call, code } from "./kinds.js";
import { find, Panel, show } from "./panel.js";
import { Picture } from "./picture.js";
import { Stopwatch } from "./stopwatch.js";
import { World } from "./world.js";

const TIMING_INTERVAL_MS = 250;
const LONGEST_STEP_MS = 50;

const hm = await load({ memoryBytes: 16 * 2 ** 20 }).catch((error: unknown) => {
    show("error", String(error));
    throw error;
});
const canvas = find(HTMLCanvasElement, "canvas");
const world = new World(hm);
const panel = new Panel(() => world.setWalls([]));
const controls = new Controls(world, canvas, () => panel.tool);
const picture = new Picture(hm, canvas);
const packageWatch = new Stopwatch();
const plainWatch = new Stopwatch();

document.addEventListener("change", () => {
    packageWatch.reset();
    plainWatch.reset();
});

// For the browser's console, and the tests.
Object.assign(globalThis, { hm, world });

const whole = (value: number): string => value.toLocaleString("en");
const microseconds = (value: number): string => `${value.toFixed(value < 100 ? 1 : 0)} µs`;

function make(call: Call): Shape | undefined {
    try {
        const shape = call.make(hm);
        show("error", "");
        return shape;
    } catch (error) {
        if (!(error instanceof HitmaskError)) throw error;
        show("error", `This shape is invalid: ${error.message}.`);
        for (const id of ["package-time", "plain-time", "speedup"]) show(id, "–");
        return undefined;
    }
}

function showTimes(shape: Shape, call: Call): void {
    const figure = call.figure();
    const fast = packageWatch.time(() => world.collect(shape, controls.at));
    let plainHits = 0;
    const plain = plainWatch.time(() => (plainHits = world.collectPlainly(figure, controls.at)));
    show("package-time", microseconds(fast));
    show("plain-time", microseconds(plain));
    show("speedup", `${(plain / fast).toFixed(1)} ×`);
    find(HTMLElement, "#plain-time").title = `It finds ${whole(plainHits)}.`;
}

function shotReport(): string {
    if (!world.shot || world.shot.state === "flying") return "";
    return `The shot pierced ${whole(hm.maskCount(world.pierced))} and ${world.shot.state}.`;
}

let lastFrame = performance.now();
let lastTiming = -Infinity;

function frame(now: number): void {
    requestAnimationFrame(frame);
    if (world.count !== panel.crowd) world.populate(panel.crowd);
    world.advance(Math.min(Math.max(now - lastFrame, 0), LONGEST_STEP_MS) / 1000, panel.isPaused);
    lastFrame = now;

    const call = panel.kind.call(controls.at, controls.facing, panel.sizes);
    const shape = (controls.shape = make(call));
    const hits = shape ? world.collect(shape, controls.at) : 0;
    picture.draw(world, hits, controls);

    show("hits", `${whole(hits)} of ${whole(world.count)}`);
    show("code", code(panel.kind, call));
    show("shot", shotReport());
    if (shape && now - lastTiming >= TIMING_INTERVAL_MS) {
        showTimes(shape, call);
        lastTiming = now;
    }
}

world.populate(panel.crowd);
requestAnimationFrame(frame);
