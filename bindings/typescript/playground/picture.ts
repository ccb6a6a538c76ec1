// Draws the world. Its y goes up, and the canvas's down.
import type { Hitmask, Vec2 } from "hitmask";

import type { Controls } from "./controls.js";
import { HEIGHT, WIDTH, type World } from "./world.js";

// As ImageData holds them: alpha, blue, green, red.
const MISSED = 0xff_6e_58_4a;
const HIT = 0xff_59_6f_ff;
const PIERCED = 0xff_66_e0_ff;

export class Picture {
    readonly #hm: Hitmask;
    readonly #pen: CanvasRenderingContext2D;
    readonly #image: ImageData;
    readonly #pixels: Uint32Array;
    readonly #scale: number;

    constructor(hm: Hitmask, canvas: HTMLCanvasElement) {
        const pen = canvas.getContext("2d");
        if (pen === null) throw new Error("this browser cannot draw on a canvas");
        this.#hm = hm;
        this.#pen = pen;
        this.#image = pen.createImageData(canvas.width, canvas.height);
        this.#pixels = new Uint32Array(this.#image.data.buffer);
        this.#scale = canvas.width / WIDTH;
        pen.setTransform(this.#scale, 0, 0, -this.#scale, 0, canvas.height);
        pen.lineCap = pen.lineJoin = "round";
    }

    draw(world: World, hits: number, controls: Controls): void {
        // Pixel by pixel, since a canvas cannot fill 100,000 arcs in a frame.
        this.#pixels.fill(0);
        for (let row = 0; row < world.count; row++) this.#disc(world, row, MISSED);
        for (let i = 0; i < hits; i++) this.#disc(world, world.rows[i], HIT);
        for (const row of this.#hm.hits(world.pierced)) this.#disc(world, row, PIERCED);
        this.#pen.putImageData(this.#image, 0, 0);

        for (const line of controls.shape?.outline(128) ?? []) this.#line(line, "#ffb4a8", 0.2);
        for (const { from, to } of world.segments) this.#line([from, to], "#7cc4ff", 0.6);
        if (controls.newWall)
            this.#line([controls.newWall.from, controls.newWall.to], "#7cc4ff99", 0.6);
        if (world.shot) {
            this.#line([world.shot.from, world.shot.at], "#ffe06655", 0.2);
            this.#dot(world.shot.at, 0.8, "#ffe066");
        }
        this.#line([controls.at, controls.handle], "#ffffff99", 0.15);
        this.#dot(controls.at, 0.8, "#ffffff");
        this.#dot(controls.handle, 1.6, "#ffffff");
    }

    #disc(world: World, row: number, color: number): void {
        const { width, height } = this.#image;
        const x = world.x[row] * this.#scale;
        const y = (HEIGHT - world.y[row]) * this.#scale;
        // No smaller than covers the pixel at its center.
        const radius = Math.max(world.radius[row] * this.#scale, Math.SQRT1_2);
        const bottom = Math.min(Math.round(y + radius), height);
        for (let line = Math.max(Math.round(y - radius), 0); line < bottom; line++) {
            const half = Math.sqrt(radius * radius - (line + 0.5 - y) * (line + 0.5 - y));
            const right = Math.min(Math.round(x + half), width);
            for (let i = Math.max(Math.round(x - half), 0); i < right; i++)
                this.#pixels[line * width + i] = color;
        }
    }

    #line(points: readonly Vec2[], color: string, width: number): void {
        const pen = this.#pen;
        pen.beginPath();
        for (const { x, y } of points) pen.lineTo(x, y);
        pen.strokeStyle = color;
        pen.lineWidth = width;
        pen.stroke();
    }

    #dot({ x, y }: Vec2, radius: number, color: string): void {
        const pen = this.#pen;
        pen.beginPath();
        pen.arc(x, y, radius, 0, 2 * Math.PI);
        pen.fillStyle = color;
        pen.fill();
    }
}
