// One shape and one shot in a crowd among walls, seen from above or from the side.
import { type Hitmask, HitmaskError, type Segment, type Shape, type Vec2 } from "hitmask";

import type { Figure } from "../bench/figures.js";
import { BODIES, FLOORS } from "./crowd.js";
import { faultsOf, make } from "./kinds.js";
import type { Readings } from "./panel.js";
import { HIT, MISSED, type Picture, pixelOf, SHOT, WALL } from "./picture.js";
import { facingOf, type Layout, type Setup } from "./setup.js";
import type { Shot } from "./shot.js";
import { sample, Stopwatch } from "./stopwatch.js";
import { lifted, moved, onField, type View } from "./view.js";
import { World } from "./world.js";

const SAMPLE_INTERVAL_MS = 100;

/** What one drags to turn the shape. */
export function handleOf(layout: Layout): Vec2 {
    const { x, y } = moved(layout.at, facingOf(layout), layout.view.width / 10);
    return onField(layout.view, x, y);
}

export class SkillScene {
    readonly world: World;
    /** What the picture shows of the shape, if that is valid. */
    profile: Shape | undefined;
    shot: Shot | undefined;
    /** The wall that is being drawn. */
    newWall: Segment | undefined;

    readonly #stopwatch = new Stopwatch();
    #unsampledMs = 0;
    #plainHits = 0;

    constructor(hm: Hitmask, view: View) {
        this.world = new World(hm, view);
    }

    /** Lets the time pass, and draws the frame. */
    play(setup: Setup, layout: Layout, milliseconds: number, picture: Picture): Readings {
        const { world } = this;
        const { crowd, view } = world;
        const count = view.isSide ? BODIES : setup.crowd;
        if (crowd.count !== count) crowd.populate(count);
        if (world.segments !== layout.walls) world.setWalls(layout.walls);
        if (!setup.isPaused) setup.time += milliseconds;
        if (this.shot?.isFlying) crowd.headFor(setup.time);
        this.shot?.pass(milliseconds);
        crowd.standAt(setup.time);

        this.#unsampledMs += milliseconds;
        const readings = this.#cast(layout);
        this.#draw(picture, layout, world.rows.subarray(0, readings.hits ?? 0));
        return { ...readings, among: count, report: this.shot?.report };
    }

    #cast(layout: Layout): Readings {
        const { world } = this;
        const { kind, sizes, at, walls, view } = layout;
        this.profile = undefined;
        const faults = faultsOf(kind, sizes[kind.name]);
        if (faults.some(Boolean)) return { faults };

        const cast = kind.cast(at, facingOf(layout), sizes[kind.name]);
        let shape: Shape;
        try {
            shape = make(world.hm, cast);
        } catch (error) {
            if (!(error instanceof HitmaskError)) throw error;
            // All that is left to refuse is a polygon whose corners meet, for a radius near zero.
            const least = sizes[kind.name].indexOf(Math.min(...sizes[kind.name]));
            faults[least] = `This makes no shape: ${error.message}.`;
            return { faults };
        }
        this.profile = make(world.hm, cast.profile);
        this.#stopwatch.turnTo(`${kind.name} ${world.crowd.count} ${walls.length}`);
        if (cast.figure && this.#unsampledMs >= SAMPLE_INTERVAL_MS)
            this.#time(shape, cast.figure, at);
        return {
            hits: world.collect(shape, at),
            plainHits: this.#plainHits,
            times: this.#stopwatch.times ?? "warming up…",
            query: { shape: cast, walls: world.walls, eye: lifted(view, at) },
        };
    }

    #time(shape: Shape, figure: Figure, eye: Vec2): void {
        const { world } = this;
        const { tables } = world.crowd;
        this.#unsampledMs = 0;
        this.#plainHits = world.collectPlainly(figure, eye);
        this.#stopwatch.add({
            ours: sample((run) => world.collect(shape, eye, tables[run % tables.length])),
            plain: sample((run) => world.collectPlainly(figure, eye, tables[run % tables.length])),
        });
    }

    #draw(picture: Picture, layout: Layout, hits: Uint32Array): void {
        const { crowd, view } = this.world;
        picture.begin({ x: view.width / 2, y: view.height / 2 }, view.width);
        if (view.isSide) {
            picture.showDiscs();
            this.#drawBodies(picture, hits);
        } else {
            const [missed, hit] = [pixelOf(MISSED), pixelOf(HIT)];
            for (let row = 0, { count } = crowd; row < count; row++)
                picture.disc(crowd, row, missed);
            for (const row of hits) picture.disc(crowd, row, hit);
            picture.showDiscs();
        }
        for (const line of this.profile?.outline(128) ?? []) picture.line(line, "#ffb4a8", 1.6);
        for (const { from, to } of layout.walls) picture.line([from, to], WALL, 5);
        if (this.newWall) picture.line([this.newWall.from, this.newWall.to], WALL, 5, 0.6);
        picture.line([layout.at, handleOf(layout)], "#fff", 1.2, 0.6);
        picture.line([layout.at], "#fff", 12);
        picture.line([handleOf(layout)], "#fff", 26);
        if (this.shot) this.#drawShot(picture, this.shot);
    }

    #drawBodies(picture: Picture, hits: Uint32Array): void {
        const { crowd, view } = this.world;
        for (const y of FLOORS)
            picture.capsule({ x: 0, y }, { x: view.width, y }, 0.02, MISSED, 0.5);
        const draw = (row: number, color: string): void => {
            const [x, radius, height] = [crowd.x[row], crowd.radius[row], crowd.height[row]];
            const y = crowd.y[row] + height / 2;
            const half = Math.max(height / 2 - radius, 0);
            picture.capsule({ x, y: y - half }, { x, y: y + half }, radius, color);
        };
        for (let row = 0; row < crowd.count; row++) draw(row, MISSED);
        for (const row of hits) draw(row, HIT);
    }

    /** Those that it struck get a ring, which leaves their own color in sight. */
    #drawShot(picture: Picture, { corners, at, struck, opacity }: Shot): void {
        const { crowd, view } = this.world;
        const margin = view.width / (struck.size === 1 ? 100 : 500);
        picture.line([...corners, at], SHOT, 2, 0.6 * opacity);
        picture.line([at], SHOT, 7, opacity);
        for (const row of struck) {
            const half = crowd.height[row] / 2;
            const radius = Math.max(crowd.radius[row], half) + margin;
            picture.ring({ x: crowd.x[row], y: crowd.y[row] + half }, radius, SHOT, opacity);
        }
    }
}
