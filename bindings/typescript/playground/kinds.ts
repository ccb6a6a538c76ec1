// Each kind of shape: its sizes, its call to the package, and the plain figure that matches it.
import { type Angle, degrees, type Hitmask, type Shape, type Vec2 } from "hitmask";

import { Beam, Cross, Disc, Fan, type Figure, Polygon, Ring, Slab } from "../bench/figures.js";

export interface Size {
    readonly name: string;
    readonly initial: number;
    readonly most: number;
    readonly step: number;
}

type Argument = number | Angle | Vec2 | readonly Vec2[];
type Factory = {
    [Name in keyof Hitmask]: Hitmask[Name] extends (...given: never) => Shape ? Name : never;
}[keyof Hitmask];

/** A shape where it stands now. */
export interface Call {
    readonly arguments: readonly Argument[];
    /** It throws if the shape is invalid. */
    make(hm: Hitmask): Shape;
    figure(): Figure;
}

export interface Kind {
    /** As in C++. */
    readonly name: string;
    readonly sizes: readonly Size[];
    call(at: Vec2, facing: Vec2, sizes: readonly number[]): Call;
}

function kind<Name extends Factory>(
    factory: Name,
    sizes: readonly Size[],
    argumentsOf: (at: Vec2, facing: Vec2, ...sizes: number[]) => Parameters<Hitmask[Name]>,
    figure: (...given: Parameters<Hitmask[Name]>) => Figure,
): Kind {
    return {
        name: factory.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
        sizes,
        call(at, facing, values) {
            const given = argumentsOf(at, facing, ...values);
            return {
                arguments: given,
                make: (hm) => Reflect.apply(hm[factory], undefined, given) as Shape,
                figure: () => figure(...given),
            };
        },
    };
}

/** To hundredths, so that the code that is shown makes exactly this shape. */
export function rounded(x: number, y: number): Vec2 {
    return { x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 };
}

/** Corners about `at`, at each of `radii` in turn. Far too many are cut short, and still refused. */
function corners(at: Vec2, facing: Vec2, count: number, radii: readonly number[]): Vec2[] {
    return Array.from({ length: Math.min(count, 40) }, (_, i) => {
        const angle = Math.atan2(facing.y, facing.x) + (2 * Math.PI * i) / Math.floor(count);
        const radius = radii[i % radii.length];
        return rounded(at.x + radius * Math.cos(angle), at.y + radius * Math.sin(angle));
    });
}

function polygonOf(points: readonly Vec2[]): Figure {
    const x = points.reduce((sum, point) => sum + point.x, 0) / points.length;
    const y = points.reduce((sum, point) => sum + point.y, 0) / points.length;
    const offsets = [...points, points[0]].flatMap((point) => [point.x - x, point.y - y]);
    const range = Math.max(...points.map((point) => Math.hypot(point.x - x, point.y - y)));
    return new Polygon(Float64Array.from(offsets), range).place(x, y, 1, 0);
}

function posed(figure: Figure, at: Vec2, facing: Vec2 = { x: 1, y: 0 }): Figure {
    return figure.place(at.x, at.y, facing.x, facing.y);
}

const length = (name: string, initial: number): Size => ({ name, initial, most: 100, step: 0.5 });
const opening = (initial: number): Size => ({ name: "opening", initial, most: 360, step: 1 });
const count = (initial: number): Size => ({ name: "corners", initial, most: 16, step: 1 });

export const KINDS: readonly Kind[] = [
    kind(
        "sector",
        [opening(80), length("range", 70)],
        (at, facing, angle, range) => [at, facing, degrees(angle), range],
        (at, facing, angle, range) => posed(Fan.of(angle.value, 0, range), at, facing),
    ),
    kind(
        "circle",
        [length("radius", 25)],
        (at, _, radius) => [at, radius],
        (at, radius) => posed(new Disc(radius), at),
    ),
    kind(
        "rect",
        [length("length", 60), length("width", 24)],
        (at, facing, long, wide) => [at, facing, long, wide],
        (at, facing, long, wide) => posed(new Slab(long / 2, wide / 2, 0), at, facing),
    ),
    kind(
        "frontRect",
        [length("length", 70), length("width", 20)],
        (at, facing, long, wide) => [at, facing, long, wide],
        (at, facing, long, wide) => posed(new Slab(long / 2, wide / 2, long / 2), at, facing),
    ),
    kind(
        "ring",
        [length("inner", 16), length("outer", 30)],
        (at, _, inner, outer) => [at, inner, outer],
        (at, inner, outer) => posed(new Ring(inner, outer), at),
    ),
    kind(
        "ringSector",
        [opening(140), length("inner", 22), length("outer", 44)],
        (at, facing, angle, inner, outer) => [at, facing, degrees(angle), inner, outer],
        (at, facing, angle, inner, outer) => posed(Fan.of(angle.value, inner, outer), at, facing),
    ),
    kind(
        "crossedRects",
        [length("length", 64), length("width", 12)],
        (at, facing, long, wide) => [at, facing, long, wide],
        (at, facing, long, wide) => posed(new Cross(long / 2, wide / 2), at, facing),
    ),
    kind(
        "capsule",
        [length("length", 60), length("radius", 9)],
        (at, facing, long, radius) => [
            at,
            rounded(at.x + facing.x * long, at.y + facing.y * long),
            radius,
        ],
        (from, to, radius) => {
            const along = { x: to.x - from.x, y: to.y - from.y };
            const long = Math.hypot(along.x, along.y);
            return posed(new Beam(long, radius), from, long > 0 ? along : undefined);
        },
    ),
    kind(
        "convexHull",
        [count(5), length("radius", 28)],
        (at, facing, n, radius) => [corners(at, facing, n, [radius])],
        polygonOf,
    ),
    kind(
        "polygon",
        [count(10), length("inner", 14), length("outer", 34)],
        (at, facing, n, inner, outer) => [corners(at, facing, n, [outer, inner])],
        polygonOf,
    ),
];

function literal(value: Argument): string {
    if (typeof value === "number") {
        if (!Number.isFinite(value)) return "NAN";
        return Number.isInteger(value) && Math.abs(value) < 1e6
            ? String(value)
            : `${Number.isInteger(value) ? value.toExponential() : value}f`;
    }
    if ("unit" in value) return `hitmask::degrees(${literal(value.value)})`;
    return "x" in value ? `{${literal(value.x)}, ${literal(value.y)}}` : "corners";
}

/** The C++ that makes the shape. */
export function code({ name }: Kind, call: Call): string {
    const [first] = call.arguments;
    const points = Array.isArray(first)
        ? (first as readonly Vec2[]).map(literal).join(", ")
        : undefined;
    const declared = points === undefined ? "" : `const hitmask::Vec2 corners[] = {${points}};\n`;
    return `${declared}const hitmask::Shape shape = hitmask::${name}(${call.arguments.map(literal).join(", ")});`;
}
