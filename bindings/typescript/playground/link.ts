// A set-up as the part of a link that follows the #.
import type { Segment } from "hitmask";

import { LANGUAGES } from "./code.js";
import { faultsOf } from "./kinds.js";
import {
    CROWDS,
    defaultSetup,
    HORDES,
    type Layout,
    layoutOf,
    MOST_WALLS,
    SCENES,
    type Setup,
} from "./setup.js";
import type { View } from "./view.js";

export class DamagedLink extends Error {}

export function linkOf(setup: Setup): string {
    const layout = layoutOf(setup);
    const parts: Record<string, string | number> = {};
    if (layout) {
        const { kind, sizes, at, heading, walls } = layout;
        Object.assign(parts, { shape: kind.name, x: at.x, y: at.y, heading });
        kind.sizes.forEach(({ name }, i) => (parts[name] = sizes[kind.name][i]));
        parts.walls = walls.flatMap(({ from, to }) => [from.x, from.y, to.x, to.y]).join("_");
        parts.pierce = Number(setup.pierces);
        parts.bounce = Number(setup.bounces);
        parts.language = setup.language;
    }
    if (setup.scene === "shapes") parts.crowd = setup.crowd;
    if (setup.scene === "horde") parts.enemies = setup.enemies;
    if (setup.isPaused) parts.pause = setup.time;
    // The scene is the one part that a link needs. It comes last, so a link that is cut short fails.
    parts.scene = setup.scene;
    return Object.entries(parts)
        .map(([name, value]) => `${name}=${value}`)
        .join("&");
}

const quoted = (text: string): string => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

function numberIn(text: string, least: number, most: number): number | undefined {
    const value = text.trim() === "" ? NaN : Number(text);
    return value >= least && value <= most ? value : undefined;
}

function wallsIn(text: string, { width, height, isSide }: View): Segment[] | undefined {
    const ends = text === "" ? [] : text.split("_", 4 * MOST_WALLS + 1);
    const numbers = ends.map((end, i) => numberIn(end, 0, i % 2 ? height : width) ?? NaN);
    if (numbers.length % 4 !== 0 || numbers.some(Number.isNaN)) return undefined;
    const walls = Array.from({ length: numbers.length / 4 }, (_, wall) => {
        const [x1, y1, x2, y2] = numbers.slice(4 * wall);
        return { from: { x: x1, y: y1 }, to: { x: x2, y: y2 } };
    });
    return isSide && walls.some(({ from, to }) => from.x !== to.x) ? undefined : walls;
}

/** Hands out each part of a link once. */
class Parts {
    readonly #rest: URLSearchParams;

    constructor(link: string) {
        this.#rest = new URLSearchParams(link);
    }

    /** `parse` returns undefined for a text that it refuses. */
    read<T>(name: string, parse: (text: string) => T | undefined): T | undefined {
        const texts = this.#rest.getAll(name);
        if (texts.length === 0) return undefined;
        if (texts.length > 1) throw new DamagedLink(`It has ${quoted(name)} twice.`);
        this.#rest.delete(name);
        const value = parse(texts[0]);
        if (value === undefined)
            throw new DamagedLink(`Its ${name} cannot be ${quoted(texts[0])}.`);
        return value;
    }

    number(name: string, least: number, most: number): number | undefined {
        return this.read(name, (text) => numberIn(text, least, most));
    }

    choice<T extends string | number>(name: string, choices: readonly T[]): T | undefined {
        return this.read(name, (text) => choices.find((choice) => String(choice) === text));
    }

    end(): void {
        for (const name of this.#rest.keys())
            throw new DamagedLink(`It has the unknown part ${quoted(name)}.`);
    }
}

function readLayout(parts: Parts, layout: Layout): void {
    const { view, kinds, at } = layout;
    const named = parts.read("shape", (text) => kinds.find(({ name }) => name === text));
    const kind = (layout.kind = named ?? layout.kind);
    const sizes = kind.sizes.map(({ name, initial }) => parts.number(name, -1e9, 1e9) ?? initial);
    const fault = faultsOf(kind, sizes).find(Boolean);
    if (fault) throw new DamagedLink(fault);
    layout.sizes[kind.name] = sizes;
    layout.at = {
        x: parts.number("x", 0, view.width) ?? at.x,
        y: parts.number("y", 0, view.height) ?? at.y,
    };
    layout.heading = parts.number("heading", -360, 360) ?? layout.heading;
    layout.walls = parts.read("walls", (text) => wallsIn(text, view)) ?? layout.walls;
}

/** What a link leaves out keeps its default. It throws a `DamagedLink` that names the cause. */
export function setupOf(link: string): Setup {
    const setup = defaultSetup();
    const parts = new Parts(link);
    const scene = parts.choice("scene", SCENES);
    if (!scene) throw new DamagedLink("It names no scene, so it may have been cut short.");
    setup.scene = scene;
    const layout = layoutOf(setup);
    if (layout) readLayout(parts, layout);
    setup.crowd = parts.choice("crowd", CROWDS) ?? setup.crowd;
    setup.enemies = parts.choice("enemies", HORDES) ?? setup.enemies;
    setup.pierces = parts.choice("pierce", [0, 1]) === 1;
    setup.bounces = parts.choice("bounce", [0, 1]) === 1;
    setup.language = parts.choice("language", LANGUAGES) ?? setup.language;
    const pause = parts.number("pause", 0, Number.MAX_SAFE_INTEGER);
    setup.isPaused = pause !== undefined;
    setup.time = pause ?? 0;
    parts.end();
    return setup;
}
