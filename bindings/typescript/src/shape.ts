import * as check from "./checks.js";
import type { Core } from "./core.js";
import { type Address, LINES, MAX_VIEW_VERTICES, SHAPE, VEC2, VEC3 } from "./generated/abi.js";
import { readBox } from "./generated/structs.js";
import { type Box, Status } from "./generated/types.js";
import { Resource } from "./resource.js";
import type { Slot } from "./slot.js";
import type { Vec2, Vec3 } from "./values.js";

const SHAPE_WORDS = SHAPE.bytes / 4;

// A buffer of its own would cost a shape more than all of its geometry, so a few share one.
const SHAPES_IN_A_BUFFER = 16;
let shared = new ArrayBuffer(0);
let sharedBytes = 0;

function newStruct(): Uint32Array {
    if (sharedBytes === shared.byteLength) {
        shared = new ArrayBuffer(SHAPES_IN_A_BUFFER * SHAPE.bytes);
        sharedBytes = 0;
    }
    sharedBytes += SHAPE.bytes;
    return new Uint32Array(shared, sharedBytes - SHAPE.bytes, SHAPE_WORDS);
}

/** A valid shape of any kind. Only a `LargePolygon` needs disposal. */
export class Shape {
    readonly #core: Core;
    readonly #struct = newStruct();
    /** A large polygon's, which the struct points to. */
    #vertices: Resource | undefined;
    #isVolume = false;

    /** @internal Takes what a factory has just written. */
    constructor(core: Core, vertices: Resource | undefined, isVolume: boolean) {
        this.#core = core;
        this.#take(vertices, isVolume);
    }

    /** @internal Likewise, unless it has failed. */
    static made(core: Core, status: number, isVolume = false): Shape {
        core.check(status);
        return new Shape(core, undefined, isVolume);
    }

    /** @internal */
    static struct(core: Core, shape: Shape, name: string): Uint32Array {
        Shape.#checked(core, shape, name).#vertices?.checkAlive();
        return shape.#struct;
    }

    /** @internal Lays out the struct for one call. */
    static load(core: Core, shape: Shape, name: string, slot: Slot = core.shape): Address {
        return slot.load(Shape.struct(core, shape, name));
    }

    static #checked(core: Core, shape: unknown, name: string): Shape {
        if (!(shape instanceof Shape)) throw check.wrongType(name, "a Shape", shape);
        core.checkOwner(shape.#core, name);
        return shape;
    }

    /**
     * This shape, authored at (0, 0) facing +x, turned to `facing` and moved to `origin`. Place the
     * authored shape each time: a result that is placed again and again drifts. A shape that is
     * round about (0, 0) takes a zero facing. A volume reads each `z` too, if there is one, and
     * pitches.
     *
     * @param into A shape to overwrite and return, so that the call makes no garbage.
     */
    placed(origin: Vec2 | Vec3, facing: Vec2 | Vec3, into?: Shape): Shape {
        const core = this.#core.enter();
        try {
            const at = this.#point(origin, "origin");
            const towards = this.#point(facing, "facing");
            const authored = Shape.load(core, this, "the shape", core.otherShape);
            return this.#derived(
                core.native.hitmask_placed3(core.shape.output(), authored, at, towards),
                into,
            );
        } finally {
            core.leave();
        }
    }

    /** This shape, made `factor` times as large about (0, 0). `into` is as in `placed`. */
    scaled(factor: number, into?: Shape): Shape {
        const core = this.#core.enter();
        try {
            const authored = Shape.load(core, this, "the shape", core.otherShape);
            return this.#derived(
                core.native.hitmask_scaled(
                    core.shape.output(),
                    authored,
                    check.number(factor, "factor"),
                ),
                into,
            );
        } finally {
            core.leave();
        }
    }

    /** Whether an upright capsule is hit. A flat shape ignores its z and height. */
    touches3(feet: Vec3, radius: number, height: number): boolean {
        const core = this.#core.enter();
        try {
            const at = core.point3(feet, "feet");
            const shape = Shape.load(core, this, "the shape");
            return (
                core.native.hitmask_touches3(
                    shape,
                    at,
                    check.number(radius, "radius"),
                    check.number(height, "height"),
                ) !== 0
            );
        } finally {
            core.leave();
        }
    }

    /** Whether one entity is hit. Of a volume, it tests the footprint. */
    touches(center: Vec2, radius = 0): boolean {
        const core = this.#core.enter();
        try {
            const at = core.point(center, "center");
            const shape = Shape.load(core, this, "the shape");
            return core.native.hitmask_touches(shape, at, check.number(radius, "radius")) !== 0;
        } finally {
            core.leave();
        }
    }

    /** Whether the two shapes share a point. */
    intersects(other: Shape): boolean {
        const core = this.#core.enter();
        try {
            const shape = Shape.load(core, this, "the shape");
            return (
                core.native.hitmask_intersects(
                    shape,
                    Shape.load(core, other, "other", core.otherShape),
                ) !== 0
            );
        } finally {
            core.leave();
        }
    }

    /** A box that holds every point that the shape hits. */
    boundingBox(): Box {
        const core = this.#core.enter();
        try {
            core.native.hitmask_bounding_box(core.result, Shape.load(core, this, "the shape"));
            return readBox(core, core.result >> 2);
        } finally {
            core.leave();
        }
    }

    /**
     * The edge, for drawing: closed lines, whose last point repeats the first.
     *
     * @param segments To a full circle: 4 to 65,536.
     */
    outline(segments = 64): Vec2[][] {
        const core = this.#core.enter();
        try {
            const needed = core.native.hitmask_outline_capacity(
                check.unsigned(segments, "segments"),
            );
            const capacity = Math.max(needed, MAX_VIEW_VERTICES + 1);
            let next = core.borrow(capacity * 8);
            core.native.hitmask_outline(
                core.result,
                Shape.load(core, this, "the shape"),
                next,
                capacity,
                segments,
            );
            core.check(core.returned(LINES.status));
            return Array.from({ length: core.returned(LINES.count) }, (_, line) => {
                const first = next;
                next += 8 * core.returned(LINES.sizes + line);
                return Array.from({ length: (next - first) / 8 }, (_, i) =>
                    core.pointAt(first + 8 * i),
                );
            });
        } finally {
            core.leave();
        }
    }

    /** A flat shape must ignore a `z`: its points may be any objects with `x` and `y`. */
    #point(point: Vec2 | Vec3, name: string): Address {
        const core = this.#core;
        if (this.#isVolume && "z" in check.object(point, name))
            return core.point3(point as Vec3, name);
        const address = core.point(point, name);
        core.f32[(address >> 2) + VEC3.z] = 0;
        return address;
    }

    #derived(status: number, into: Shape | undefined): Shape {
        this.#core.check(status);
        if (into === undefined) return new Shape(this.#core, this.#vertices, this.#isVolume);
        Shape.#checked(this.#core, into, "into").#take(this.#vertices, this.#isVolume);
        return into;
    }

    #take(vertices: Resource | undefined, isVolume: boolean): void {
        const { shape, otherShape } = this.#core;
        this.#struct.set(shape.words);
        this.#vertices = vertices;
        this.#isVolume = isVolume;
        shape.source = this.#struct;
        if (otherShape.source === this.#struct) otherShape.source = undefined;
    }
}

/** A polygon whose vertices lie in WebAssembly memory. */
export class LargePolygon extends Shape {
    readonly #own: Resource;

    /** @internal */
    constructor(core: Core, vertices: Resource) {
        super(core, vertices, false);
        this.#own = vertices;
    }

    /** Frees the vertices now. Any later use of this shape, or of a placement of it, throws. */
    dispose(): void {
        this.#own.dispose();
    }

    [Symbol.dispose](): void {
        this.dispose();
    }
}

export interface PolygonFactories {
    /** The convex hull of 1 to 16 points in any order. */
    readonly convexHull: (points: readonly Vec2[]) => Shape;
    /** A simple polygon of 3 to 16 vertices, convex or not, in either winding. */
    readonly polygon: (vertices: readonly Vec2[]) => Shape;
    /**
     * Likewise with 3 to 1,024: C++'s `polygon_view`, on a copy. It is slow to make, so keep it.
     */
    readonly largePolygon: (vertices: readonly Vec2[]) => LargePolygon;
}

/** @internal */
export function polygonFactories(core: Core): PolygonFactories {
    const { native, shape } = core;

    function copied(points: readonly Vec2[], name: string): [first: Address, count: number] {
        const count = check.list(points, name).length;
        if (count > MAX_VIEW_VERTICES) throw core.error(Status.tooManyVertices);
        const first = core.borrow(VEC2.bytes * count);
        for (let i = 0; i < count; i++)
            core.point(points[i], `${name}[${i}]`, first + VEC2.bytes * i);
        return [first, count];
    }

    return core.calls<PolygonFactories>({
        convexHull: (points) =>
            Shape.made(
                core,
                native.hitmask_convex_hull(shape.output(), ...copied(points, "points")),
            ),
        polygon: (vertices) =>
            Shape.made(
                core,
                native.hitmask_polygon(shape.output(), ...copied(vertices, "vertices")),
            ),
        largePolygon: (vertices) => {
            const [first, count] = copied(vertices, "vertices");
            const kept = new Resource(
                core,
                "a large polygon",
                core.allocate(VEC2.bytes * count),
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
