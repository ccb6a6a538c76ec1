import * as check from "./checks.js";
import type { Core } from "./core.js";
import { type Angle, degrees, type Vec2 } from "./values.js";

/** How a disc lies from a point: what falloff and knockback need. */
export interface Contact {
    /** To the disc's edge; zero inside it. */
    readonly distance: number;
    /** The unit vector towards its center; (1, 0) from the center itself. */
    readonly direction: Vec2;
}

/** Scalar geometry with the same bits everywhere, which `Math.sin` and its kin do not promise. */
export interface Geometry {
    readonly toDegrees: (angle: Angle) => number;
    readonly toRadians: (angle: Angle) => number;
    /** The unit vector `angle` counter-clockwise from +x. */
    readonly direction: (angle: Angle) => Vec2;
    readonly dot: (a: Vec2, b: Vec2) => number;
    /** Positive when `b` points to the left of `a`. */
    readonly cross: (a: Vec2, b: Vec2) => number;
    readonly distanceSquaredToLine: (point: Vec2, origin: Vec2, facing: Vec2) => number;
    readonly distanceSquaredToRay: (point: Vec2, origin: Vec2, facing: Vec2) => number;
    readonly distanceSquaredToSegment: (point: Vec2, from: Vec2, to: Vec2) => number;
    /** From a point, such as the center of a blast, to the disc about `center`. */
    readonly contact: (from: Vec2, center: Vec2, radius?: number) => Contact;
    /** `point` turned counter-clockwise about `pivot`. */
    readonly rotate: (point: Vec2, pivot: Vec2, angle: Angle) => Vec2;
    /** The counter-clockwise angle from +x to `vector`, in degrees: above -180 and up to 180. */
    readonly signedAngle: (vector: Vec2) => Angle;
    /** Likewise from the direction `from` to the direction `to`. */
    readonly signedAngleBetween: (from: Vec2, to: Vec2) => Angle;
    /** The unit vector of one of twelve facings: 0 is +x, and they go clockwise in steps of 30°. */
    readonly direction12: (facing: number) => Vec2;
    /** The facing, 0 to 11, in which `to` lies as seen from `from`; 9 if they coincide. */
    readonly facing12: (from: Vec2, to: Vec2) => number;
    /** `from` moved by `length` along one of those facings. */
    readonly step12: (from: Vec2, facing: number, length: number) => Vec2;
}

/** @internal */
export function geometry(core: Core): Geometry {
    const { native, result, f32 } = core;
    const point = (value: Vec2, name: string): number => core.point(value, name);
    const facingNumber = (value: number): number =>
        check.integer(value, "facing", -(2 ** 31), 2 ** 31 - 1);

    return core.calls<Geometry>({
        toDegrees: (angle) => native.hitmask_to_degrees(core.angle(angle, "angle")),
        toRadians: (angle) => native.hitmask_to_radians(core.angle(angle, "angle")),
        direction: (angle) => {
            native.hitmask_direction(result, core.angle(angle, "angle"));
            return core.pointAt(result);
        },
        dot: (a, b) => native.hitmask_dot(point(a, "a"), point(b, "b")),
        cross: (a, b) => native.hitmask_cross(point(a, "a"), point(b, "b")),
        distanceSquaredToLine: (at, origin, facing) =>
            native.hitmask_distance_squared_to_line(
                point(at, "point"),
                point(origin, "origin"),
                point(facing, "facing"),
            ),
        distanceSquaredToRay: (at, origin, facing) =>
            native.hitmask_distance_squared_to_ray(
                point(at, "point"),
                point(origin, "origin"),
                point(facing, "facing"),
            ),
        distanceSquaredToSegment: (at, from, to) =>
            native.hitmask_distance_squared_to_segment(
                point(at, "point"),
                point(from, "from"),
                point(to, "to"),
            ),
        contact: (from, center, radius = 0) => {
            native.hitmask_contact(
                result,
                point(from, "from"),
                point(center, "center"),
                check.number(radius, "radius"),
            );
            return { distance: f32[result >> 2], direction: core.pointAt(result + 4) };
        },
        rotate: (at, pivot, angle) => {
            native.hitmask_rotate(
                result,
                point(at, "point"),
                point(pivot, "pivot"),
                core.angle(angle, "angle"),
            );
            return core.pointAt(result);
        },
        signedAngle: (vector) => {
            native.hitmask_signed_angle(result, point(vector, "vector"));
            return degrees(f32[result >> 2]);
        },
        signedAngleBetween: (from, to) => {
            native.hitmask_signed_angle_between(result, point(from, "from"), point(to, "to"));
            return degrees(f32[result >> 2]);
        },
        direction12: (facing) => {
            native.hitmask_direction12(result, facingNumber(facing));
            return core.pointAt(result);
        },
        facing12: (from, to) => native.hitmask_facing12(point(from, "from"), point(to, "to")),
        step12: (from, facing, length) => {
            native.hitmask_step12(
                result,
                point(from, "from"),
                facingNumber(facing),
                check.number(length, "length"),
            );
            return core.pointAt(result);
        },
    });
}
