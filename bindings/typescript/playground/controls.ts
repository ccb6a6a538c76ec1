// What a mouse, a finger and the keys do on the canvas.
import type { Segment, Shape, Vec2 } from "hitmask";

import { rounded } from "./kinds.js";
import { HEIGHT, WIDTH, type World } from "./world.js";

const HANDLE_LENGTH = 16;
/** How near a finger must come to grab something, in CSS pixels. */
const GRAB_PIXELS = 22;
const ARROWS: Partial<Record<string, Vec2>> = {
    arrowleft: { x: -1, y: 0 },
    arrowright: { x: 1, y: 0 },
    arrowup: { x: 0, y: 1 },
    arrowdown: { x: 0, y: -1 },
};

const distance = (a: Vec2, b: Vec2): number => Math.hypot(a.x - b.x, a.y - b.y);

function onField(x: number, y: number): Vec2 {
    return rounded(Math.min(Math.max(x, 0), WIDTH), Math.min(Math.max(y, 0), HEIGHT));
}

export class Controls {
    /** Where the shape stands. */
    at: Vec2 = { x: 48, y: 46 };
    /** What stands there, if it is valid. */
    shape: Shape | undefined;
    /** The wall that is being drawn. */
    newWall: Segment | undefined;

    readonly #world: World;
    readonly #canvas: HTMLCanvasElement;
    /** In radians. */
    #heading = 0.2;
    #drag: { readonly pointer: number; readonly follow: (point: Vec2) => void } | undefined;

    constructor(world: World, canvas: HTMLCanvasElement, tool: () => string) {
        this.#world = world;
        this.#canvas = canvas;
        canvas.addEventListener("pointerdown", (event) => {
            if (event.button !== 0 || this.#drag) return;
            canvas.setPointerCapture(event.pointerId);
            const point = this.#pointOf(event);
            this.#drag = { pointer: event.pointerId, follow: this.#grab(tool(), point) };
            this.#drag.follow(point);
        });
        canvas.addEventListener("pointermove", (event) => {
            if (event.pointerId === this.#drag?.pointer) this.#drag.follow(this.#pointOf(event));
        });
        canvas.addEventListener("lostpointercapture", (event) => {
            if (event.pointerId !== this.#drag?.pointer) return;
            this.#drag = undefined;
            this.#endWall();
        });
        canvas.addEventListener("keydown", (event) => {
            if (event.ctrlKey || event.metaKey || event.altKey) return;
            if (this.#press(event.key.toLowerCase(), event.shiftKey)) event.preventDefault();
        });
    }

    get facing(): Vec2 {
        const thousandths = (value: number): number => Math.round(value * 1000) / 1000;
        return { x: thousandths(Math.cos(this.#heading)), y: thousandths(Math.sin(this.#heading)) };
    }

    /** What one drags to turn the shape. */
    get handle(): Vec2 {
        const { at, facing } = this;
        return onField(at.x + facing.x * HANDLE_LENGTH, at.y + facing.y * HANDLE_LENGTH);
    }

    #pointOf({ clientX, clientY }: PointerEvent): Vec2 {
        const { left, bottom, width } = this.#canvas.getBoundingClientRect();
        return onField(((clientX - left) * WIDTH) / width, ((bottom - clientY) * WIDTH) / width);
    }

    /** Starts a drag, and returns what follows it. */
    #grab(tool: string, start: Vec2): (point: Vec2) => void {
        const turn = (point: Vec2): void => {
            this.#heading = Math.atan2(point.y - this.at.y, point.x - this.at.x);
        };
        if (tool === "wall") return (to) => (this.newWall = { from: start, to });
        if (tool === "fire") {
            this.#world.fire(this.at, start);
            return turn;
        }
        const reach = (GRAB_PIXELS * WIDTH) / this.#canvas.clientWidth;
        const isOnHandle =
            distance(start, this.handle) <= Math.min(reach, distance(start, this.at));
        if (isOnHandle) return turn;
        // The shape is carried by where it was grabbed, and comes to any other point.
        const held = this.shape?.touches(start) ? start : this.at;
        const [dx, dy] = [this.at.x - held.x, this.at.y - held.y];
        return (point) => (this.at = onField(point.x + dx, point.y + dy));
    }

    /** Returns whether the key has a meaning. */
    #press(key: string, isFine: boolean): boolean {
        const arrow = ARROWS[key];
        if (arrow) {
            const step = isFine ? 0.25 : 2;
            this.at = onField(this.at.x + arrow.x * step, this.at.y + arrow.y * step);
            this.newWall &&= { from: this.newWall.from, to: this.at };
        } else if (key === "q" || key === "e") {
            this.#heading += ((key === "q" ? 1 : -1) * (isFine ? 1 : 5) * Math.PI) / 180;
        } else if (key === " ") {
            this.#world.fire(this.at, {
                x: this.at.x + this.facing.x,
                y: this.at.y + this.facing.y,
            });
        } else if (key === "w") {
            if (this.newWall) this.#endWall();
            else this.newWall = { from: this.at, to: this.at };
        } else {
            return false;
        }
        return true;
    }

    #endWall(): void {
        const wall = this.newWall;
        if (wall && distance(wall.from, wall.to) > 0)
            this.#world.setWalls([...this.#world.segments, wall]);
        this.newWall = undefined;
    }
}
