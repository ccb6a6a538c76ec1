// What a mouse, a finger and the keys do on the picture.
import type { Vec2 } from "hitmask";

import { show } from "./panel.js";
import { changeWalls, facingOf, type Layout, MOST_WALLS, type Setup, undoWalls } from "./setup.js";
import { Shot } from "./shot.js";
import { handleOf, type SkillScene } from "./skill_scene.js";
import { distance, moved, onField } from "./view.js";

/** How near a finger must come to grab something, in CSS pixels. */
const GRAB_PIXELS = 22;
const ARROWS: Partial<Record<string, Vec2>> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: 1 },
    ArrowDown: { x: 0, y: -1 },
};

/** What the controls act on. */
export interface Subject {
    readonly setup: Setup;
    readonly layout: Layout;
    readonly scene: SkillScene;
    readonly tool: string;
}

type Follow = (point: Vec2) => void;

/** A letter goes by its cap, or by its place on a keyboard of another alphabet. */
function nameOf({ key, code }: KeyboardEvent): string {
    return /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : /^[A-Z]\w+$/.test(key) ? key : code;
}

function turn(layout: Layout, degrees: number): void {
    layout.heading = Math.round((degrees % 360) * 10) / 10;
}

function fire({ setup, layout, scene }: Subject, towards: Vec2): void {
    scene.shot = new Shot(scene.world, layout.at, towards, setup);
}

function stretchWall({ layout, scene }: Subject, { x, y }: Vec2): void {
    const from = scene.newWall?.from;
    if (from) scene.newWall = { from, to: { x: layout.view.isSide ? from.x : x, y } };
}

function removeWall({ layout, scene }: Subject, near: Vec2, reach: number): void {
    const { hm } = scene.world;
    const gaps = layout.walls.map(({ from, to }) => hm.distanceSquaredToSegment(near, from, to));
    const nearest = gaps.indexOf(Math.min(...gaps, reach * reach));
    const others = layout.walls.filter((_, wall) => wall !== nearest);
    if (nearest >= 0) changeWalls(layout, others);
}

export class Controls {
    readonly #canvas: HTMLCanvasElement;
    #drag:
        { readonly pointer: number; readonly layout: Layout; readonly follow: Follow } | undefined;

    constructor(canvas: HTMLCanvasElement, current: () => Subject | undefined) {
        this.#canvas = canvas;
        const on = <Type extends keyof HTMLElementEventMap>(
            type: Type,
            act: (event: HTMLElementEventMap[Type], subject: Subject) => void,
            target: HTMLElement = canvas,
        ): void =>
            target.addEventListener(type, (event) => {
                const subject = current();
                if (subject) act(event, subject);
            });

        on("pointerdown", (event, subject) => {
            if (event.button !== 0 || this.#drag) return;
            canvas.setPointerCapture(event.pointerId);
            const point = this.#pointOf(event, subject);
            show("notice", "");
            this.#drag = {
                pointer: event.pointerId,
                layout: subject.layout,
                follow: this.#grab(subject, point),
            };
            this.#drag.follow(point);
        });
        on("pointermove", (event, subject) => {
            // The keys may change the scene during a drag.
            if (event.pointerId === this.#drag?.pointer && this.#drag.layout === subject.layout)
                this.#drag.follow(this.#pointOf(event, subject));
        });
        canvas.addEventListener("lostpointercapture", (event) => {
            if (event.pointerId !== this.#drag?.pointer) return;
            this.#drag = undefined;
            const subject = current();
            if (subject) this.#endWall(subject);
        });
        on("keydown", (event, subject) => {
            if (event.ctrlKey || event.metaKey || event.altKey) return;
            show("notice", "");
            if (this.#press(subject, nameOf(event), event.shiftKey)) event.preventDefault();
        });
        // These two work wherever the focus is, but a field has an undo of its own.
        const cancelOrUndo = (event: KeyboardEvent, { layout, scene }: Subject): void => {
            if (event.key === "Escape") scene.newWall = undefined;
            const isUndo = (event.ctrlKey || event.metaKey) && nameOf(event) === "KeyZ";
            if (!isUndo || event.shiftKey || document.querySelector("[type=number]:focus")) return;
            undoWalls(layout);
            event.preventDefault();
        };
        on("keydown", cancelOrUndo, document.body);
    }

    #pointOf({ clientX, clientY }: PointerEvent, { layout: { view } }: Subject): Vec2 {
        const { left, bottom, width } = this.#canvas.getBoundingClientRect();
        const scale = view.width / width;
        return onField(view, (clientX - left) * scale, (bottom - clientY) * scale);
    }

    /** Starts a drag, and returns what follows it. */
    #grab(subject: Subject, start: Vec2): Follow {
        const { layout, scene, tool } = subject;
        const { at, view } = layout;
        const reach = (GRAB_PIXELS * view.width) / this.#canvas.clientWidth;
        const aim: Follow = ({ x, y }) =>
            turn(layout, (Math.atan2(y - at.y, x - at.x) * 180) / Math.PI);
        if (tool === "wall") {
            scene.newWall = { from: start, to: start };
            return (point) => stretchWall(subject, point);
        }
        if (tool === "erase") {
            removeWall(subject, start, reach);
            return () => undefined;
        }
        if (tool === "fire") {
            fire(subject, start);
            return aim;
        }
        if (distance(start, handleOf(layout)) <= Math.min(reach, distance(start, at))) return aim;
        // The shape is carried by where it was grabbed, and comes to any other point.
        const held = scene.profile?.touches(start) ? start : at;
        return ({ x, y }) => (layout.at = onField(view, x + at.x - held.x, y + at.y - held.y));
    }

    /** Returns whether the key has a meaning. */
    #press(subject: Subject, key: string, isFine: boolean): boolean {
        const { layout, scene } = subject;
        const { at, view } = layout;
        const arrow = ARROWS[key];
        if (arrow) {
            const { x, y } = moved(at, arrow, view.width / (isFine ? 640 : 80));
            stretchWall(subject, (layout.at = onField(view, x, y)));
        } else if (key === "KeyQ" || key === "KeyE") {
            turn(layout, layout.heading + (key === "KeyQ" ? 1 : -1) * (isFine ? 1 : 5));
        } else if (key === "Space") {
            fire(subject, moved(at, facingOf(layout), view.width));
        } else if (key === "KeyW") {
            if (scene.newWall) this.#endWall(subject);
            else scene.newWall = { from: at, to: at };
        } else if (key === "Delete" || key === "Backspace") {
            removeWall(subject, at, Infinity);
        } else {
            return false;
        }
        return true;
    }

    #endWall({ layout, scene }: Subject): void {
        const wall = scene.newWall;
        scene.newWall = undefined;
        if (!wall || distance(wall.from, wall.to) === 0) return;
        if (layout.walls.length < MOST_WALLS) changeWalls(layout, [...layout.walls, wall]);
        else show("notice", `The playground holds at most ${MOST_WALLS} walls. Remove one first.`);
    }
}
