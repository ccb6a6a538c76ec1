// The two ways to look at a field. A point of the picture has its y going up.
import type { Segment, Vec2, Vec3 } from "hitmask";

export interface View {
    readonly width: number;
    readonly height: number;
    /** From the side, the picture is the plane y = 0 of the world, and its y is the world's z. */
    readonly isSide: boolean;
}

export const ABOVE: View = { width: 160, height: 100, isSide: false };
export const SIDE: View = { width: 32, height: 20, isSide: true };

/** A wall of the world. */
export interface Wall extends Segment {
    readonly heights?: readonly [bottom: number, top: number];
}

/** To hundredths, so that the code and the link that are shown make exactly this point. */
export function rounded(x: number, y: number): Vec2 {
    return { x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 };
}

export function onField({ width, height }: View, x: number, y: number): Vec2 {
    return rounded(Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height));
}

export function moved(from: Vec2, step: Vec2, times: number): Vec2 {
    return { x: from.x + step.x * times, y: from.y + step.y * times };
}

export const distance = (a: Vec2, b: Vec2): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The world's point at a point of the picture. */
export function lifted({ isSide }: View, point: Vec2): Vec2 | Vec3 {
    return isSide ? { x: point.x, y: 0, z: point.y } : point;
}

/** The world's wall at a line of the picture. From the side, a wall is upright and seen edge-on. */
export function wallOf({ isSide }: View, { from, to }: Segment): Wall {
    if (!isSide) return { from, to };
    const heights = [Math.min(from.y, to.y), Math.max(from.y, to.y)] as const;
    return { from: { x: from.x, y: -5 }, to: { x: from.x, y: 5 }, heights };
}
