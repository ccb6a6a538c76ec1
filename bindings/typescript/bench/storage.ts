// One sector on entities that are kept as a game in JavaScript often keeps them, beside a plain
// loop over the same data.
import { degrees, type Hitmask } from "hitmask";

import { Fan } from "./figures.js";
import { dice, type Effort, race } from "./race.js";

interface Enemy {
    readonly x: number;
    readonly y: number;
    readonly radius: number;
}

type Components = Readonly<Record<keyof Enemy, number[]>>;

const SIDE = 200;

function scanObjects(fan: Fan, enemies: readonly Enemy[], rows: Uint32Array): number {
    let hits = 0;
    for (let row = 0; row < enemies.length; row++) {
        const { x, y, radius } = enemies[row];
        if (fan.touches(x, y, radius)) rows[hits++] = row;
    }
    return hits;
}

/** `live` is what a query of the ECS returns, so the loop never meets a hole. */
function scanComponents(fan: Fan, from: Components, live: Uint32Array, rows: Uint32Array): number {
    const { x, y, radius } = from;
    let hits = 0;
    for (let i = 0; i < live.length; i++) {
        const row = live[i];
        if (fan.touches(x[row], y[row], radius[row])) rows[hits++] = row;
    }
    return hits;
}

function compare(hm: Hitmask, count: number, range: number, effort: Effort): string {
    const between = dice();
    const enemies = Array.from({ length: count }, () => ({
        x: between(0, SIDE),
        y: between(0, SIDE),
        radius: between(0.25, 1),
    }));
    const casts = Array.from({ length: 32 * Math.ceil(2 ** 13 / count) }, () => ({
        at: { x: between(72, SIDE - 72), y: between(72, SIDE - 72) },
        facing: { x: between(-1, 1), y: between(-1, 1) },
    }));
    const fan = Fan.of(90, 0, range);
    const placed = (i: number): Fan =>
        fan.place(casts[i].at.x, casts[i].at.y, casts[i].facing.x, casts[i].facing.y);
    const skill = hm.sector({ x: 0, y: 0 }, { x: 1, y: 0 }, degrees(90), range);
    const [cast, rows] = [hm.circle({ x: 0, y: 0 }, 0), hm.array(Uint32Array, count + 1)];

    // As in bitECS, entities count from 1, and those that were despawned leave holes.
    const components = [0, 0.2].map((despawned) => {
        const store: Components = { x: [], y: [], radius: [] };
        enemies.forEach((enemy, i) => {
            for (const name of ["x", "y", "radius"] as const) store[name][i + 1] = enemy[name];
            if (between(0, 1) < despawned) Reflect.deleteProperty(store.x, i + 1);
        });
        const live = Uint32Array.from(Object.keys(store.x), Number);
        const view = hm.entities(store);
        const { loop, ours } = race(
            {
                loop: (i) => scanComponents(placed(i), store, live, rows),
                ours: (i) => view.collect(skill.placed(casts[i].at, casts[i].facing, cast), rows),
            },
            casts.length,
            effort,
        );
        return loop / ours;
    });

    // The way of docs/typescript.md.
    const [x, y, radius] = [0, 0, 0].map(() => hm.array(Float32Array, count));
    const crowd = hm.entities({ x, y, radius });
    const fill = (): void => {
        crowd.count = enemies.length;
        for (let row = 0; row < enemies.length; row++) {
            const enemy = enemies[row];
            x[row] = enemy.x;
            y[row] = enemy.y;
            radius[row] = enemy.radius;
        }
    };
    const objects = [1, 4, 32].map((castsPerTick) => {
        const { loop, ours } = race(
            {
                loop: (i) => scanObjects(placed(i), enemies, rows),
                ours: (i) => {
                    if (i % castsPerTick === 0) fill();
                    return crowd.collect(skill.placed(casts[i].at, casts[i].facing, cast), rows);
                },
            },
            casts.length,
            effort,
        );
        return loop / ours;
    });
    const speedups = [...components, ...objects].map((speedup) => speedup.toFixed(2));
    return `| ${[count, range > 10 ? "10%" : "0.1%", ...speedups].join(" | ")} |`;
}

export function storages(hm: Hitmask, effort: Effort): void {
    console.log("Speedups over a loop on the same data, with every copy included.\n");
    console.log(
        "| entities | hit | number[] | a fifth despawned | objects, 1 cast a tick | 4 casts | 32 casts |",
    );
    console.log(`|${" ---: |".repeat(7)}`);
    for (const count of [500, 5000]) {
        for (const range of [70, 6]) console.log(compare(hm, count, range, effort));
    }
}
