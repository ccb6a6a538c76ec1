// The horde of examples/games: its state, what moves it between ticks, and its tick on hitmask.
import type { Hitmask } from "hitmask";

import { dice } from "./race.js";

export const BULLET_RADIUS = 0.25;
export const HOMING_RANGE = 60;
export const FULL_HEALTH = 300;

type Floats<Name extends string> = Readonly<Record<Name, Float32Array>>;
type Integers<Name extends string> = Readonly<Record<Name, Int32Array>>;

/** What a tick reads. */
export interface Horde {
    readonly enemies: Floats<"x" | "y" | "radius">;
    /**
     * `most` is how many more it can pierce, and `skipRow` the enemy that it may still be inside.
     */
    readonly bullets: Floats<"x" | "y" | "travelX" | "travelY"> & Integers<"most" | "skipRow">;
    readonly missiles: Floats<"x" | "y">;
    readonly explosions: Floats<"x" | "y" | "scale">;
}

/** What it writes. `push` has an x and a y for each enemy. */
export type Outcome = Floats<"push"> & Integers<"health" | "pierce" | "lastHit" | "target">;

export function outcomeFor(hm: Hitmask, { enemies, bullets, missiles }: Horde): Outcome {
    return {
        push: hm.array(Float32Array, 2 * enemies.x.length),
        health: new Int32Array(enemies.x.length).fill(FULL_HEALTH),
        pierce: new Int32Array(bullets.x.length),
        lastHit: new Int32Array(bullets.x.length),
        target: new Int32Array(missiles.x.length),
    };
}

/** Makes what plays each of `frames` and returns its number of pairs and hits. */
export function hordeTick(hm: Hitmask, frames: Horde[]): (frame: number, to: Outcome) => number {
    const zero = { x: 0, y: 0 };
    const views = frames.map(({ enemies, bullets, missiles, explosions }) => ({
        crowd: hm.entities(enemies),
        shots: hm.shots({ ...bullets, radius: BULLET_RADIUS }),
        seekers: hm.casts({ ...missiles, skills: [hm.circle(zero, HOMING_RANGE)], most: 1 }),
        blasts: hm.casts({ ...explosions, skills: [hm.circle(zero, 1)] }),
    }));
    const [index, pairs, impacts] = [hm.index(), hm.pairList(), hm.impactLists()];
    const [hits, centers] = [hm.hitLists(), { centersOnly: true }];
    return (frame, { push, health, pierce, lastHit, target }) => {
        const { crowd, shots, seekers, blasts } = views[frame];
        index.rebuild(crowd);
        let total = index.collectPairs(pairs);
        crowd.pushApart(pairs, push);

        pierce.set(frames[frame].bullets.most);
        total += index.sweepAll(shots, impacts);
        for (let shot = 0; shot < pierce.length; shot++) {
            for (let i = 0, count = impacts.count(shot); i < count; i++) {
                const row = (lastHit[shot] = impacts.row(shot, i));
                health[row] -= pierce[shot]--;
                push[2 * row] -= impacts.normalX(shot, i) / 8;
                push[2 * row + 1] -= impacts.normalY(shot, i) / 8;
            }
        }

        total += index.collectAll(seekers, hits, centers);
        for (let i = 0; i < target.length; i++) target[i] = hits.count(i) ? hits.row(i, 0) : -1;

        total += index.collectAll(blasts, hits);
        for (let blast = 0; blast < hits.size; blast++) {
            for (let i = 0, count = hits.count(blast); i < count; i++)
                health[hits.row(blast, i)] -= 5;
        }
        return total;
    };
}

/** How far from the player the enemies appear. */
export const arenaOf = (size: number): number => 1.2 * Math.sqrt(size);

export function emptyHorde(hm: Hitmask, size: number): Horde {
    const floats = <Name extends string>(length: number, ...names: Name[]): Floats<Name> =>
        Object.fromEntries(names.map((n) => [n, hm.array(Float32Array, length)])) as Floats<Name>;
    return {
        enemies: floats(size, "x", "y", "radius"),
        bullets: {
            ...floats(size / 5, "x", "y", "travelX", "travelY"),
            most: hm.array(Int32Array, size / 5),
            skipRow: hm.array(Int32Array, size / 5),
        },
        missiles: floats((15 * size) / 1000, "x", "y"),
        explosions: floats(size / 100, "x", "y", "scale"),
    };
}

/**
 * Scatters the enemies of `first`, which then close in on a player at (0, 0). Makes what sets up
 * each tick from the last one's outcome, in `next`, which may be the same horde again.
 *
 * @param respawn Where the dead come back. From the rim, all stand there after a few hundred ticks.
 */
export function hordeDirector(
    first: Horde,
    outcome: Outcome,
    respawn: "rim" | "anywhere",
): (next: Horde) => void {
    const { push, health, pierce, lastHit } = outcome;
    const between = dice();
    const arena = arenaOf(health.length);
    const aim = (x: Float32Array, y: Float32Array, i: number, distance: number): void => {
        const angle = between(0, 2 * Math.PI);
        [x[i], y[i]] = [distance * Math.cos(angle), distance * Math.sin(angle)];
    };
    const anywhere = (): number => arena * between(0.05, 1);
    let last = first;
    for (const row of health.keys()) {
        aim(last.enemies.x, last.enemies.y, row, anywhere());
        last.enemies.radius[row] = between(0.3, 1);
    }
    return (next) => {
        const { enemies, bullets, missiles, explosions } = next;
        enemies.radius.set(last.enemies.radius);
        last.enemies.x.forEach((x, row) => {
            const y = last.enemies.y[row];
            const share = 1 - 0.05 / Math.max(Math.hypot(x, y), 1);
            enemies.x[row] = x * share + push[2 * row] / 2;
            enemies.y[row] = y * share + push[2 * row + 1] / 2;
            if (health[row] > 0) return;
            aim(enemies.x, enemies.y, row, respawn === "rim" ? arena : anywhere());
            health[row] = FULL_HEALTH;
        });
        pierce.forEach((left, i) => {
            bullets.x[i] = last.bullets.x[i] + (bullets.travelX[i] = last.bullets.travelX[i]);
            bullets.y[i] = last.bullets.y[i] + (bullets.travelY[i] = last.bullets.travelY[i]);
            if (left === 0 || Math.hypot(bullets.x[i], bullets.y[i]) > arena) {
                aim(bullets.x, bullets.y, i, anywhere());
                aim(bullets.travelX, bullets.travelY, i, 4);
                [pierce[i], lastHit[i]] = [5, -1];
            }
            [bullets.most[i], bullets.skipRow[i]] = [pierce[i], lastHit[i]];
        });
        for (const i of missiles.x.keys())
            aim(missiles.x, missiles.y, i, arena * Math.sqrt(between(0, 1)));
        for (const i of explosions.x.keys()) {
            aim(explosions.x, explosions.y, i, anywhere());
            explosions.scale[i] = between(2, 10);
        }
        last = next;
    };
}

/** Consecutive ticks of one horde. */
export function hordeFrames(hm: Hitmask, size: number, count: number): Horde[] {
    const frames = Array.from({ length: count }, () => emptyHorde(hm, size));
    const outcome = outcomeFor(hm, frames[0]);
    const [direct, tick] = [hordeDirector(frames[0], outcome, "rim"), hordeTick(hm, frames)];
    frames.forEach((horde, frame) => {
        direct(horde);
        tick(frame, outcome);
    });
    return frames;
}
