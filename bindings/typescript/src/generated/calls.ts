// Generated from the C headers by bindings/generator. Do not edit.
import * as check from "../checks.js";
import type { Core } from "../core.js";
import { Shape } from "../shape.js";
import type { Angle, Vec2, Vec3 } from "../values.js";
import type { Contact } from "./types.js";

/** The factories and the scalar geometry, with the same bits everywhere. */
export interface ValueCalls {
    /** The angle's size in degrees. */
    readonly toDegrees: (angle: Angle) => number;
    /** The angle's size in radians. */
    readonly toRadians: (angle: Angle) => number;
    /** The unit vector `angle` counter-clockwise from +x. */
    readonly direction: (angle: Angle) => Vec2;
    /** `a.x * b.x + a.y * b.y`. */
    readonly dot: (a: Vec2, b: Vec2) => number;
    /** `a.x * b.y - a.y * b.x`: positive when `b` points to the left of `a`. */
    readonly cross: (a: Vec2, b: Vec2) => number;
    /** The squared distance from `point` to the line through `origin` along `facing`. */
    readonly distanceSquaredToLine: (point: Vec2, origin: Vec2, facing: Vec2) => number;
    /** The squared distance from `point` to the ray from `origin` along `facing`. */
    readonly distanceSquaredToRay: (point: Vec2, origin: Vec2, facing: Vec2) => number;
    /**
     * The squared distance from `point` to the segment between `from` and `to`, which may
     * coincide.
     */
    readonly distanceSquaredToSegment: (point: Vec2, from: Vec2, to: Vec2) => number;
    /** From a point, such as the center of a blast, to the disc about `center`. */
    readonly contact: (from: Vec2, center: Vec2, radius?: number) => Contact;
    /**
     * `velocity` after a bounce off a surface; unchanged if it already leaves that. `normal`
     * may have any length.
     */
    readonly reflect: (velocity: Vec2, normal: Vec2) => Vec2;
    /** `reflect` in three dimensions. */
    readonly reflect3: (velocity: Vec3, normal: Vec3) => Vec3;
    /** `point` turned counter-clockwise about `pivot`. */
    readonly rotate: (point: Vec2, pivot: Vec2, angle: Angle) => Vec2;
    /** The counter-clockwise angle from +x to `vector`, in degrees: above -180 and up to 180. */
    readonly signedAngle: (vector: Vec2) => Angle;
    /** The counter-clockwise angle from the direction `from` to the direction `to`, likewise. */
    readonly signedAngleBetween: (from: Vec2, to: Vec2) => Angle;
    /**
     * The unit vector of a 16-bit heading: 0 is +x, 16,384 is +y, and 65,536 a full turn.
     * Other bits are ignored, so it may be signed.
     */
    readonly direction16: (heading: number) => Vec2;
    /**
     * The unit vector of one of twelve facings: 0 is +x, and they go clockwise in steps of 30
     * degrees. Numbers outside 0 to 11 wrap.
     */
    readonly direction12: (facing: number) => Vec2;
    /** The facing, 0 to 11, in which `to` lies as seen from `from`; 9 if they coincide. */
    readonly facing12: (from: Vec2, to: Vec2) => number;
    /** `from` moved by `length` along one of the twelve facings. */
    readonly step12: (from: Vec2, facing: number, length: number) => Vec2;
    /** A disc. */
    readonly circle: (center: Vec2, radius: number) => Shape;
    /** A rectangle about `center`, with `length` along `facing`. */
    readonly rect: (center: Vec2, facing: Vec2, length: number, width: number) => Shape;
    /** A rectangle whose rear edge is centered on `origin`, with `length` along `facing`. */
    readonly frontRect: (origin: Vec2, facing: Vec2, length: number, width: number) => Shape;
    /** A fan centered on `facing`, with an opening of 0 to 360 degrees. */
    readonly sector: (apex: Vec2, facing: Vec2, opening: Angle, range: number) => Shape;
    /** A donut between two radii. */
    readonly ring: (center: Vec2, inner: number, outer: number) => Shape;
    /** A slice of a donut, centered on `facing`. */
    readonly ringSector: (apex: Vec2, facing: Vec2, opening: Angle, inner: number, outer: number) => Shape;
    /** A rectangle about `center` and its quarter turn: a plus sign. */
    readonly crossedRects: (center: Vec2, facing: Vec2, length: number, width: number) => Shape;
    /** Everything within `radius` of a segment. */
    readonly capsule: (from: Vec2, to: Vec2, radius: number) => Shape;
    /**
     * A ball. It is a volume, as a cone and a beam are: they need the `z` column, and to them
     * an entity is an upright capsule.
     */
    readonly sphere: (center: Vec3, radius: number) => Shape;
    /**
     * A slice of a ball about `apex`, centered on `facing`, with an opening of 0 to 180
     * degrees.
     */
    readonly cone: (apex: Vec3, facing: Vec3, opening: Angle, range: number) => Shape;
    /** Everything within `radius` of a segment at any pitch. */
    readonly beam: (from: Vec3, to: Vec3, radius: number) => Shape;
}

/** @internal */
export function valueCalls(core: Core): ValueCalls {
    const at = core.result >> 2;
    return core.calls<ValueCalls>({
        toDegrees: (angle) => core.native.hitmask_to_degrees(core.angle(angle, "angle")),
        toRadians: (angle) => core.native.hitmask_to_radians(core.angle(angle, "angle")),
        direction: (angle) => {
            core.native.hitmask_direction(core.result, core.angle(angle, "angle"));
            return { x: core.f32[at + 0], y: core.f32[at + 1] };
        },
        dot: (a, b) => core.native.hitmask_dot(core.point(a, "a"), core.point(b, "b")),
        cross: (a, b) => core.native.hitmask_cross(core.point(a, "a"), core.point(b, "b")),
        distanceSquaredToLine: (point, origin, facing) => core.native.hitmask_distance_squared_to_line(core.point(point, "point"), core.point(origin, "origin"), core.point(facing, "facing")),
        distanceSquaredToRay: (point, origin, facing) => core.native.hitmask_distance_squared_to_ray(core.point(point, "point"), core.point(origin, "origin"), core.point(facing, "facing")),
        distanceSquaredToSegment: (point, from, to) => core.native.hitmask_distance_squared_to_segment(core.point(point, "point"), core.point(from, "from"), core.point(to, "to")),
        contact: (from, center, radius = 0) => {
            core.native.hitmask_contact(core.result, core.point(from, "from"), core.point(center, "center"), check.number(radius, "radius"));
            return { distance: core.f32[at + 0], direction: { x: core.f32[at + 1], y: core.f32[at + 2] } };
        },
        reflect: (velocity, normal) => {
            core.native.hitmask_reflect(core.result, core.point(velocity, "velocity"), core.point(normal, "normal"));
            return { x: core.f32[at + 0], y: core.f32[at + 1] };
        },
        reflect3: (velocity, normal) => {
            core.native.hitmask_reflect3(core.result, core.point3(velocity, "velocity"), core.point3(normal, "normal"));
            return { x: core.f32[at + 0], y: core.f32[at + 1], z: core.f32[at + 2] };
        },
        rotate: (point, pivot, angle) => {
            core.native.hitmask_rotate(core.result, core.point(point, "point"), core.point(pivot, "pivot"), core.angle(angle, "angle"));
            return { x: core.f32[at + 0], y: core.f32[at + 1] };
        },
        signedAngle: (vector) => {
            core.native.hitmask_signed_angle(core.result, core.point(vector, "vector"));
            return { value: core.f32[at + 0], unit: core.u32[at + 1] === 0 ? "degrees" : "radians" };
        },
        signedAngleBetween: (from, to) => {
            core.native.hitmask_signed_angle_between(core.result, core.point(from, "from"), core.point(to, "to"));
            return { value: core.f32[at + 0], unit: core.u32[at + 1] === 0 ? "degrees" : "radians" };
        },
        direction16: (heading) => {
            core.native.hitmask_direction16(core.result, check.signed(heading, "heading"));
            return { x: core.f32[at + 0], y: core.f32[at + 1] };
        },
        direction12: (facing) => {
            core.native.hitmask_direction12(core.result, check.signed(facing, "facing"));
            return { x: core.f32[at + 0], y: core.f32[at + 1] };
        },
        facing12: (from, to) => core.native.hitmask_facing12(core.point(from, "from"), core.point(to, "to")),
        step12: (from, facing, length) => {
            core.native.hitmask_step12(core.result, core.point(from, "from"), check.signed(facing, "facing"), check.number(length, "length"));
            return { x: core.f32[at + 0], y: core.f32[at + 1] };
        },
        circle: (center, radius) => Shape.made(core, core.native.hitmask_circle(core.shape.output(), core.point(center, "center"), check.number(radius, "radius")), false),
        rect: (center, facing, length, width) => Shape.made(core, core.native.hitmask_rect(core.shape.output(), core.point(center, "center"), core.point(facing, "facing"), check.number(length, "length"), check.number(width, "width")), false),
        frontRect: (origin, facing, length, width) => Shape.made(core, core.native.hitmask_front_rect(core.shape.output(), core.point(origin, "origin"), core.point(facing, "facing"), check.number(length, "length"), check.number(width, "width")), false),
        sector: (apex, facing, opening, range) => Shape.made(core, core.native.hitmask_sector(core.shape.output(), core.point(apex, "apex"), core.point(facing, "facing"), core.angle(opening, "opening"), check.number(range, "range")), false),
        ring: (center, inner, outer) => Shape.made(core, core.native.hitmask_ring(core.shape.output(), core.point(center, "center"), check.number(inner, "inner"), check.number(outer, "outer")), false),
        ringSector: (apex, facing, opening, inner, outer) => Shape.made(core, core.native.hitmask_ring_sector(core.shape.output(), core.point(apex, "apex"), core.point(facing, "facing"), core.angle(opening, "opening"), check.number(inner, "inner"), check.number(outer, "outer")), false),
        crossedRects: (center, facing, length, width) => Shape.made(core, core.native.hitmask_crossed_rects(core.shape.output(), core.point(center, "center"), core.point(facing, "facing"), check.number(length, "length"), check.number(width, "width")), false),
        capsule: (from, to, radius) => Shape.made(core, core.native.hitmask_capsule(core.shape.output(), core.point(from, "from"), core.point(to, "to"), check.number(radius, "radius")), false),
        sphere: (center, radius) => Shape.made(core, core.native.hitmask_sphere(core.shape.output(), core.point3(center, "center"), check.number(radius, "radius")), true),
        cone: (apex, facing, opening, range) => Shape.made(core, core.native.hitmask_cone(core.shape.output(), core.point3(apex, "apex"), core.point3(facing, "facing"), core.angle(opening, "opening"), check.number(range, "range")), true),
        beam: (from, to, radius) => Shape.made(core, core.native.hitmask_beam(core.shape.output(), core.point3(from, "from"), core.point3(to, "to"), check.number(radius, "radius")), true),
    });
}
