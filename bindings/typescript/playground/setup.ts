// All that a visitor chooses.
import type { Segment, Vec2 } from "hitmask";

import type { Language } from "./code.js";
import { FLAT_KINDS, type Kind, VOLUME_KINDS } from "./kinds.js";
import { ABOVE, SIDE, type View } from "./view.js";

export const SCENES = ["shapes", "volumes", "horde"] as const;
export const CROWDS = [100, 1000, 10_000, 30_000, 100_000];
export const HORDES = [5000, 20_000, 50_000];
export const MOST_WALLS = 100;

/** The shape and the walls of one view. */
export interface Layout {
    readonly view: View;
    readonly kinds: readonly Kind[];
    kind: Kind;
    /** Those of each kind, by its name. An empty field is NaN. */
    readonly sizes: Record<string, number[]>;
    at: Vec2;
    /** In degrees. */
    heading: number;
    walls: readonly Segment[];
    /** The walls before each change. */
    readonly history: (readonly Segment[])[];
}

export interface Setup {
    scene: (typeof SCENES)[number];
    readonly shapes: Layout;
    readonly volumes: Layout;
    crowd: number;
    enemies: number;
    pierces: boolean;
    bounces: boolean;
    isPaused: boolean;
    /** How long the crowd has walked, in whole milliseconds. That fixes where everyone stands. */
    time: number;
    language: Language;
}

function layout(view: View, kinds: readonly Kind[], at: Vec2, walls: Segment[]): Layout {
    const sizes = Object.fromEntries(kinds.map((k) => [k.name, k.sizes.map((s) => s.initial)]));
    return { view, kinds, kind: kinds[0], sizes, at, heading: 10, walls, history: [] };
}

export function defaultSetup(): Setup {
    const lowCover = { from: { x: 15, y: 5.5 }, to: { x: 15, y: 7.5 } };
    return {
        scene: "shapes",
        shapes: layout(ABOVE, FLAT_KINDS, { x: 48, y: 46 }, []),
        volumes: layout(SIDE, VOLUME_KINDS, { x: 6, y: 7.5 }, [lowCover]),
        crowd: 1000,
        enemies: 20_000,
        pierces: false,
        bounces: false,
        isPaused: false,
        time: 0,
        language: "cpp",
    };
}

export function layoutOf(setup: Setup): Layout | undefined {
    return setup.scene === "horde" ? undefined : setup[setup.scene];
}

/** To thousandths, so that the code that is shown makes exactly this shape. */
export function facingOf({ heading }: Layout): Vec2 {
    const thousandths = (value: number): number => Math.round(value * 1000) / 1000;
    const angle = (heading * Math.PI) / 180;
    return { x: thousandths(Math.cos(angle)), y: thousandths(Math.sin(angle)) };
}

export function changeWalls(changed: Layout, walls: readonly Segment[]): void {
    changed.history.push(changed.walls);
    changed.walls = walls;
}

export function undoWalls(changed: Layout): void {
    changed.walls = changed.history.pop() ?? changed.walls;
}
