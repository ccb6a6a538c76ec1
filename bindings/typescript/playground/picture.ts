// Draws in the units of a scene. Their y goes up, and the canvas's down.
import type { Vec2 } from "hitmask";

import type { Crowd as Discs } from "../bench/figures.js";

export const MISSED = "#4a586e";
export const HIT = "#ff6f59";
export const SHOT = "#ffe066";
export const WALL = "#7cc4ff";

/** A color as `ImageData` holds it: alpha, blue, green, red. */
export function pixelOf(color: string): number {
    const rgb = Number.parseInt(color.slice(1), 16);
    return 0xff_00_00_00 | ((rgb & 0xff) << 16) | (rgb & 0xff_00) | (rgb >> 16);
}

export class Picture {
    /** How many units the picture is wide. */
    width = 1;

    readonly #pen: CanvasRenderingContext2D;
    readonly #image: ImageData;
    readonly #pixels: Uint32Array;
    #corner: Vec2 = { x: 0, y: 0 };
    #scale = 1;

    constructor(canvas: HTMLCanvasElement) {
        const pen = canvas.getContext("2d");
        if (pen === null) throw new Error("this browser cannot draw on a canvas");
        this.#pen = pen;
        this.#image = pen.createImageData(canvas.width, canvas.height);
        this.#pixels = new Uint32Array(this.#image.data.buffer);
        pen.lineCap = pen.lineJoin = "round";
    }

    /** Starts a frame that is `width` units wide. */
    begin(center: Vec2, width: number): void {
        const image = this.#image;
        const scale = (this.#scale = image.width / (this.width = width));
        const { x, y } = (this.#corner = {
            x: center.x - width / 2,
            y: center.y + image.height / (2 * scale),
        });
        this.#pen.setTransform(scale, 0, 0, -scale, -x * scale, y * scale);
        this.#pixels.fill(0);
    }

    /** It goes pixel by pixel, since a canvas cannot fill 100,000 arcs in a frame. */
    disc(discs: Discs, row: number, pixel: number): void {
        const { width, height } = this.#image;
        const x = (discs.x[row] - this.#corner.x) * this.#scale;
        const y = (this.#corner.y - discs.y[row]) * this.#scale;
        // No smaller than covers the pixel at its center.
        const radius = Math.max(discs.radius[row] * this.#scale, Math.SQRT1_2);
        const bottom = Math.min(Math.round(y + radius), height);
        for (let line = Math.max(Math.round(y - radius), 0); line < bottom; line++) {
            const half = Math.sqrt(radius * radius - (line + 0.5 - y) * (line + 0.5 - y));
            const right = Math.min(Math.round(x + half), width);
            for (let i = Math.max(Math.round(x - half), 0); i < right; i++)
                this.#pixels[line * width + i] = pixel;
        }
    }

    /** Replaces the last frame with the discs. Lines and rings go on top. */
    showDiscs(): void {
        this.#pen.putImageData(this.#image, 0, 0);
    }

    /** The width is in pixels. One point gives a dot. */
    line(points: readonly Vec2[], color: string, width: number, opacity = 1): void {
        this.#pen.beginPath();
        this.#pen.moveTo(points[0].x, points[0].y);
        for (const { x, y } of points) this.#pen.lineTo(x, y);
        // A canvas drops a line of no length.
        this.#pen.lineTo(points[points.length - 1].x + 1e-4, points[points.length - 1].y);
        this.#stroke(color, width, opacity);
    }

    /** The radius is in units. */
    capsule(from: Vec2, to: Vec2, radius: number, color: string, opacity = 1): void {
        this.line([from, to], color, 2 * radius * this.#scale, opacity);
    }

    /** Draws a share of each one's travel. */
    streaks(
        { x, y, travelX, travelY }: Record<"x" | "y" | "travelX" | "travelY", Float32Array>,
        share: number,
        color: string,
    ): void {
        this.#pen.beginPath();
        for (const i of x.keys()) {
            this.#pen.moveTo(x[i], y[i]);
            this.#pen.lineTo(x[i] + share * travelX[i], y[i] + share * travelY[i]);
        }
        this.#stroke(color, 1.6, 0.9);
    }

    ring({ x, y }: Vec2, radius: number, color: string, opacity: number): void {
        this.#pen.beginPath();
        this.#pen.arc(x, y, radius, 0, 2 * Math.PI);
        this.#stroke(color, 2, opacity);
    }

    #stroke(color: string, width: number, opacity: number): void {
        const pen = this.#pen;
        pen.strokeStyle = color;
        pen.lineWidth = width / this.#scale;
        pen.globalAlpha = opacity;
        pen.stroke();
    }
}
