// The horde's tick on hitmask, beside the grid at each size of its cells.
import type { Hitmask } from "hitmask";

import { hordeFrames, hordeTick, type Outcome, outcomeFor } from "./horde.js";
import { GridHorde } from "./horde_grid.js";
import { type Effort, type Method, race } from "./race.js";

const ENEMIES = 20_000;

/** The grid computes in doubles, so a rare enemy on an edge falls the other way. */
function checkAgreement(ours: Outcome, theirs: Outcome): void {
    for (const name of ["push", "health", "pierce", "lastHit", "target"] as const) {
        const unlike = ours[name].filter((value, i) => !(Math.abs(value - theirs[name][i]) < 1e-3));
        if (unlike.length > ours[name].length / 1000)
            throw new Error(`the grid's ${name} differs in ${unlike.length} places`);
    }
}

export function hordes(hm: Hitmask, effort: Effort): void {
    // The first ticks let the crowd settle. The rest are too much for a branch predictor to learn.
    const frames = hordeFrames(hm, ENEMIES, 24).slice(8);
    const tick = hordeTick(hm, frames);
    const [first, outcome] = [outcomeFor(hm, frames[0]), outcomeFor(hm, frames[0])];
    tick(0, first);
    const methods: Record<string, Method> = { hitmask: (frame) => tick(frame, outcome) };
    for (const fine of [2.01, 2.5, 3]) {
        for (const coarse of [0, 3, 4.5]) {
            const grid = new GridHorde(ENEMIES, fine, coarse);
            const own = outcomeFor(hm, frames[0]);
            grid.play(frames[0], own);
            checkAgreement(first, own);
            methods[`${fine} and ${coarse}`] = (frame) => grid.play(frames[frame], outcome);
        }
    }
    const { hitmask, ...grids } = race(methods, frames.length, effort);
    const [cells, best] = Object.entries(grids).sort(([, a], [, b]) => a - b)[0];
    console.log(
        `The horde of ${ENEMIES}: ${(hitmask / 1e6).toFixed(2)} ms a tick, and ${(best / 1e6).toFixed(2)} ms on the best grid, with cells of ${cells}.`,
        `Speedup: ${(best / hitmask).toFixed(2)}.`,
    );
}
