import * as check from "./checks.js";
import type { Core } from "./core.js";
import type { Address } from "./native.js";
import { Resource } from "./resource.js";
import { LargePolygon, MAX_VERTICES, Shape } from "./shape.js";
import { Status } from "./status.js";
import type { Angle, Vec2 } from "./values.js";

/** Every size is the whole size, and a facing may have any length but zero. Bad ones throw. */
export interface Factories {
    /** A disc. */
    readonly circle: (center: Vec2, radius: number) => Shape;
    /** A rectangle about `center`, with `length` along `facing`. */
    readonly rect: (center: Vec2, facing: Vec2, length: number, width: number) => Shape;
    /** A rectangle whose rear edge is centered on `origin`, with `length` along `facing`. */
    readonly frontRect: (origin: Vec2, facing: Vec2, length: number, width: number) => Shape;
    /** A cone centered on `facing`, with an opening of 0 to 360 degrees. */
    readonly sector: (apex: Vec2, facing: Vec2, opening: Angle, range: number) => Shape;
    /** A donut between two radii. */
    readonly ring: (center: Vec2, inner: number, outer: number) => Shape;
    /** A slice of a donut, centered on `facing`. */
    readonly ringSector: (
        apex: Vec2,
        facing: Vec2,
        opening: Angle,
        inner: number,
        outer: number,
    ) => Shape;
    /** A rectangle about `center` and its quarter turn: a plus sign. */
    readonly crossedRects: (center: Vec2, facing: Vec2, length: number, width: number) => Shape;
    /** Everything within `radius` of a segment: a beam with round ends. */
    readonly capsule: (from: Vec2, to: Vec2, radius: number) => Shape;
    /** The convex hull of 1 to 16 points in any order. */
    readonly convexHull: (points: readonly Vec2[]) => Shape;
    /** A simple polygon of 3 to 16 vertices, convex or not, in either winding. */
    readonly polygon: (vertices: readonly Vec2[]) => Shape;
    /** Likewise with 3 to 1,024: C++'s `polygon_view`, on a copy. It is slow to make, so keep it. */
    readonly largePolygon: (vertices: readonly Vec2[]) => LargePolygon;
}

/** @internal */
export function factories(core: Core): Factories {
    const { native, shape } = core;
    const { number } = check;

    function made(status: number): Shape {
        core.check(status);
        return new Shape(core);
    }

    function copied(points: readonly Vec2[], name: string): [first: Address, count: number] {
        const count = check.list(points, name).length;
        if (count > MAX_VERTICES) throw core.error(Status.tooManyVertices);
        const first = core.borrow(8 * count);
        for (let i = 0; i < count; i++) core.point(points[i], `${name}[${i}]`, first + 8 * i);
        return [first, count];
    }

    const oriented =
        (
            factory: "hitmask_rect" | "hitmask_front_rect" | "hitmask_crossed_rects",
            anchor: string,
        ) =>
        (at: Vec2, facing: Vec2, length: number, width: number): Shape =>
            made(
                native[factory](
                    shape.output(),
                    core.point(at, anchor),
                    core.point(facing, "facing"),
                    number(length, "length"),
                    number(width, "width"),
                ),
            );

    return core.calls<Factories>({
        circle: (center, radius) =>
            made(
                native.hitmask_circle(
                    shape.output(),
                    core.point(center, "center"),
                    number(radius, "radius"),
                ),
            ),
        rect: oriented("hitmask_rect", "center"),
        frontRect: oriented("hitmask_front_rect", "origin"),
        crossedRects: oriented("hitmask_crossed_rects", "center"),
        sector: (apex, facing, opening, range) =>
            made(
                native.hitmask_sector(
                    shape.output(),
                    core.point(apex, "apex"),
                    core.point(facing, "facing"),
                    core.angle(opening, "opening"),
                    number(range, "range"),
                ),
            ),
        ring: (center, inner, outer) =>
            made(
                native.hitmask_ring(
                    shape.output(),
                    core.point(center, "center"),
                    number(inner, "inner"),
                    number(outer, "outer"),
                ),
            ),
        ringSector: (apex, facing, opening, inner, outer) =>
            made(
                native.hitmask_ring_sector(
                    shape.output(),
                    core.point(apex, "apex"),
                    core.point(facing, "facing"),
                    core.angle(opening, "opening"),
                    number(inner, "inner"),
                    number(outer, "outer"),
                ),
            ),
        capsule: (from, to, radius) =>
            made(
                native.hitmask_capsule(
                    shape.output(),
                    core.point(from, "from"),
                    core.point(to, "to"),
                    number(radius, "radius"),
                ),
            ),
        convexHull: (points) =>
            made(native.hitmask_convex_hull(shape.output(), ...copied(points, "points"))),
        polygon: (vertices) =>
            made(native.hitmask_polygon(shape.output(), ...copied(vertices, "vertices"))),
        largePolygon: (vertices) => {
            const [first, count] = copied(vertices, "vertices");
            const kept = new Resource(
                core,
                "a large polygon",
                core.allocate(8 * count),
                native.free,
            );
            core.u32.copyWithin(kept.address >> 2, first >> 2, (first >> 2) + 2 * count);
            const status = native.hitmask_polygon_view(shape.output(), kept.address, count);
            if (status !== Status.ok) kept.free();
            core.check(status);
            return new LargePolygon(core, kept);
        },
    });
}
