import { load } from "hitmask";

import { Controls, type Subject } from "./controls.js";
import { HordeScene } from "./horde_scene.js";
import { DamagedLink, linkOf, setupOf } from "./link.js";
import { find, Panel, type Readings, show } from "./panel.js";
import { Picture } from "./picture.js";
import { defaultSetup } from "./setup.js";
import { SkillScene } from "./skill_scene.js";
import { ABOVE, SIDE } from "./view.js";

const LONGEST_STEP_MS = 50;
/** Safari refuses more than three changes of the address a second. */
const LINK_INTERVAL_MS = 400;

const hm = await load({ memoryBytes: 64 * 2 ** 20 }).catch((error: unknown) => {
    show("notice", String(error));
    throw error;
});
const canvas = find(HTMLCanvasElement, "canvas");
const picture = new Picture(canvas);
const setup = defaultSetup();
const scenes = { shapes: new SkillScene(hm, ABOVE), volumes: new SkillScene(hm, SIDE) };
/** By their size. They are kept, since the package never frees an array. */
const hordes = new Map<number, HordeScene>();
const panel = new Panel(setup, () => new URL(`#${linkOf(setup)}`, location.href).href);

function subject(): Subject | undefined {
    if (setup.scene === "horde") return undefined;
    return { setup, layout: setup[setup.scene], scene: scenes[setup.scene], tool: panel.tool };
}

function play(milliseconds: number): Readings {
    const { scene, layout } = subject() ?? {};
    if (scene && layout) return scene.play(setup, layout, milliseconds, picture);
    const horde = hordes.get(setup.enemies) ?? new HordeScene(hm, setup.enemies);
    hordes.set(setup.enemies, horde);
    return horde.play(setup.isPaused, milliseconds, picture);
}

/** What was said and drawn of the last set-up would mislead about the next. */
function tidy(): void {
    show("notice", "");
    for (const scene of Object.values(scenes)) scene.shot = scene.newWall = undefined;
}

/** The link that the address holds, or would hold. It is left as it came until the set-up changes. */
let addressed = "";

function openLink(): void {
    tidy();
    Object.assign(setup, defaultSetup());
    try {
        if (location.hash) Object.assign(setup, setupOf(location.hash.slice(1)));
    } catch (error) {
        if (!(error instanceof DamagedLink)) throw error;
        show("notice", `This link is damaged, so this is the default set-up. ${error.message}`);
    }
    setup.isPaused ||= matchMedia("(prefers-reduced-motion: reduce)").matches;
    addressed = linkOf(setup);
    panel.write();
}

let lastFrame = performance.now();
let lastAddressing = 0;

function frame(now: number): void {
    requestAnimationFrame(frame);
    const readings = play(Math.round(Math.min(Math.max(now - lastFrame, 0), LONGEST_STEP_MS)));
    lastFrame = now;
    panel.showFrame(readings);
    panel.showScale(picture.width);

    const link = linkOf(setup);
    if (link === addressed || readings.faults || now - lastAddressing < LINK_INTERVAL_MS) return;
    history.replaceState(null, "", `#${link}`);
    [addressed, lastAddressing] = [link, now];
}

new Controls(canvas, subject);
document.addEventListener("input", tidy);
addEventListener("hashchange", openLink);
openLink();
requestAnimationFrame(frame);

// For the browser's console, and the tests.
Object.assign(globalThis, { hm, setup, scenes, hordes });
