// The benchmark's horde, live. The package and a JavaScript grid both play every tick.
import type { Hitmask, Vec2 } from "hitmask";

import {
    arenaOf,
    emptyHorde,
    FULL_HEALTH,
    type Horde,
    hordeDirector,
    hordeTick,
    type Outcome,
    outcomeFor,
} from "../bench/horde.js";
import { GridHorde } from "../bench/horde_grid.js";
import type { Readings } from "./panel.js";
import { HIT, MISSED, type Picture, pixelOf, SHOT, WALL } from "./picture.js";
import { Stopwatch } from "./stopwatch.js";

const TICK_MS = 33;
/** A tick runs once, and may be shorter than the step of a browser's clock. So a sample adds some up. */
const TICKS_IN_A_SAMPLE = 6;
/** The sizes of cells that win in the benchmark. */
const CELLS = [2.01, 0] as const;

const pointOf = ({ x, y }: Horde["missiles"], i: number): Vec2 => ({ x: x[i], y: y[i] });

export class HordeScene {
    readonly horde: Horde;
    readonly outcome: Outcome;
    /** The grid's, which steers nothing. */
    readonly plainOutcome: Outcome;

    readonly #direct: (next: Horde) => void;
    readonly #plays: Record<"ours" | "plain", () => number>;
    readonly #stopwatch = new Stopwatch();
    readonly #hits = { ours: 0, plain: 0 };
    #spentMs = { ours: 0, plain: 0 };
    #ticks = 0;
    #waitMs = 0;

    constructor(hm: Hitmask, size: number) {
        const horde = (this.horde = emptyHorde(hm, size));
        this.outcome = outcomeFor(hm, horde);
        this.plainOutcome = outcomeFor(hm, horde);
        this.#direct = hordeDirector(horde, this.outcome, "anywhere");
        const [tick, grid] = [hordeTick(hm, [horde]), new GridHorde(size, ...CELLS)];
        this.#plays = {
            ours: () => tick(0, this.outcome),
            plain: () => grid.play(horde, this.plainOutcome),
        };
        this.#tick();
    }

    /** Lets the time pass, and draws the frame. */
    play(isPaused: boolean, milliseconds: number, picture: Picture): Readings {
        if (!isPaused) this.#waitMs -= milliseconds;
        const isDue = !isPaused && this.#waitMs <= 0;
        if (isDue) {
            this.#waitMs = TICK_MS;
            this.#tick();
        }
        // Between ticks nothing moves, and drawing would only disturb the timing.
        if (isPaused || isDue) this.#draw(picture);
        const times = this.#stopwatch.times ?? (isPaused ? "paused" : "warming up…");
        return { hits: this.#hits.ours, plainHits: this.#hits.plain, times };
    }

    #tick(): void {
        this.#direct(this.horde);
        this.plainOutcome.health.set(this.outcome.health);
        // The first to play warms the cache for the other, so they take turns.
        const order = this.#ticks % 2 ? (["ours", "plain"] as const) : (["plain", "ours"] as const);
        for (const side of order) {
            const start = performance.now();
            this.#hits[side] = this.#plays[side]();
            this.#spentMs[side] += performance.now() - start;
        }
        if (++this.#ticks % TICKS_IN_A_SAMPLE !== 0) return;
        const { ours, plain } = this.#spentMs;
        const share = 1000 / TICKS_IN_A_SAMPLE;
        this.#stopwatch.add({ ours: ours * share, plain: plain * share });
        this.#spentMs = { ours: 0, plain: 0 };
    }

    #draw(picture: Picture): void {
        const { enemies, bullets, missiles, explosions } = this.horde;
        const { health, target } = this.outcome;
        picture.begin({ x: 0, y: 0 }, arenaOf(health.length));
        const [well, dying] = [pixelOf(MISSED), pixelOf(HIT)];
        health.forEach((left, row) =>
            picture.disc(enemies, row, left > FULL_HEALTH / 8 ? well : dying),
        );
        picture.showDiscs();
        picture.streaks(bullets, 0.25, SHOT);
        explosions.scale.forEach((radius, i) =>
            picture.ring(pointOf(explosions, i), radius, HIT, 0.3),
        );
        target.forEach((row, i) => {
            if (row >= 0) picture.line([pointOf(missiles, i), pointOf(enemies, row)], WALL, 3);
        });
    }
}
