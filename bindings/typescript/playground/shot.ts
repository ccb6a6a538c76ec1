// One projectile: its flight, and what became of it.
import type { Segment, Vec2 } from "hitmask";

import { distance, moved } from "./view.js";
import type { World } from "./world.js";

/** In widths of the field for a millisecond. */
const SPEED = 0.75 / 1000;
const MOST_BOUNCES = 20;
const FADE_MS = 4000;

export interface Powers {
    readonly pierces: boolean;
    readonly bounces: boolean;
}

export class Shot {
    /** Where it started, and each point at which it bounced. */
    readonly corners: Vec2[];
    at: Vec2;
    readonly struck = new Set<number>();
    /** What became of it, once it has ended. */
    report = "";

    readonly #world: World;
    readonly #powers: Powers;
    #direction: Vec2;
    #idleMs = 0;

    constructor(world: World, from: Vec2, towards: Vec2, { pierces, bounces }: Powers) {
        this.corners = [(this.at = from)];
        this.#world = world;
        this.#powers = { pierces, bounces };
        this.#direction = world.hm.contact(from, towards).direction;
    }

    get isFlying(): boolean {
        return this.report === "";
    }

    /** It falls from 1 to 0 after the shot has ended. */
    get opacity(): number {
        return Math.min(Math.max(2 - (2 * this.#idleMs) / FADE_MS, 0), 1);
    }

    /** The crowd must have its travel for the same time. */
    pass(milliseconds: number): void {
        if (!this.isFlying) {
            this.#idleMs += milliseconds;
            return;
        }
        const end = this.#fly(milliseconds);
        if (end) this.report = this.#describe(end);
    }

    #describe(end: string): string {
        const bounces = this.corners.length - 1;
        const deeds = [
            this.#powers.pierces ? `pierced ${this.struck.size.toLocaleString("en")}` : "",
            bounces === 0 ? "" : bounces === 1 ? "bounced once" : `bounced ${bounces} times`,
            end,
        ];
        return `The shot ${new Intl.ListFormat("en-GB").format(deeds.filter(Boolean))}.`;
    }

    /** Returns how it ended, if it has. */
    #fly(milliseconds: number): string | undefined {
        const { hm, view } = this.#world;
        const [from, length] = [this.at, SPEED * view.width * milliseconds];
        const travel = moved({ x: 0, y: 0 }, this.#direction, length);
        // A path that starts on a wall has no side, so the library stops it. Here that is where
        // the keys leave the shooter, so such a wall lets the shot go until it has bounced.
        const isUnderShooter = (wall: Segment): boolean =>
            this.corners.length === 1 &&
            hm.distanceSquaredToSegment(this.corners[0], wall.from, wall.to) < 1e-4;
        const { touches, at, normal } = this.#world.fly(from, travel, isUnderShooter);

        for (const { row, time } of touches) {
            if (time === 0) continue; // It leaves a body that the shooter stands in.
            this.struck.add(row);
            if (this.#powers.pierces) continue;
            this.at = moved(from, travel, time);
            const away = distance(this.corners[0], this.at).toFixed(1);
            return `hit entity ${row}, ${away} units away`;
        }
        this.at = at;
        if (normal) {
            if (!this.#powers.bounces || this.corners.length > MOST_BOUNCES) return "hit a wall";
            this.corners.push(at);
            this.#direction = hm.reflect(this.#direction, normal);
        }
        const isOutside = at.x < 0 || at.x > view.width || at.y < 0 || at.y > view.height;
        return isOutside ? "left the field" : undefined;
    }
}
