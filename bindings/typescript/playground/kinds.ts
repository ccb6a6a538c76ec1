// Each kind of shape: its sizes, its call to the package, and the plain figure that matches it.
import { type Angle, degrees, type Hitmask, type Shape, type Vec2, type Vec3 } from "hitmask";

import { Beam, Cross, Disc, Fan, type Figure, Polygon, Ring, Slab } from "../bench/figures.js";
import { lifted, rounded, SIDE } from "./view.js";

export interface Size {
    readonly name: string;
    readonly initial: number;
    readonly least: number;
    readonly most: number;
    /** The slider's end, and its step. The field takes any number up to `most`. */
    readonly slider: readonly [number, number];
    readonly isWhole?: boolean;
    readonly isBelowNext?: boolean;
}

export type Argument = number | Angle | Vec2 | Vec3 | readonly Vec2[];
type Factory = {
    [Name in keyof Hitmask]: Hitmask[Name] extends (...given: never) => Shape ? Name : never;
}[keyof Hitmask];

export interface Call {
    readonly factory: Factory;
    readonly arguments: readonly Argument[];
}

/** A shape where it stands now. */
export interface Cast extends Call {
    /** The flat shape that the picture shows of it. */
    readonly profile: Call;
    readonly figure?: Figure;
}

export interface Kind {
    /** As in C++. */
    readonly name: string;
    readonly sizes: readonly Size[];
    cast(at: Vec2, facing: Vec2, sizes: readonly number[]): Cast;
}

export const snakeCase = (name: string): string =>
    name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** It throws if the library refuses the shape. */
export const make = (hm: Hitmask, call: Call): Shape =>
    Reflect.apply(hm[call.factory], undefined, call.arguments) as Shape;

/** What is wrong with each of a kind's sizes, or else "". */
export function faultsOf({ sizes }: Kind, values: readonly number[]): string[] {
    return sizes.map(({ name, least, most, isWhole, isBelowNext }, i) => {
        const value = values[i];
        if (Number.isNaN(value)) return `Enter a number for the ${name}.`;
        if (value < least && least === 0) return `The ${name} cannot be negative.`;
        if (value < least || value > most)
            return `The ${name} must be from ${least} to ${most.toLocaleString("en")}.`;
        if (isWhole && !Number.isInteger(value)) return `The ${name} must be a whole number.`;
        if (isBelowNext && value > values[i + 1])
            return `The ${name} radius cannot be above the ${sizes[i + 1].name}.`;
        return "";
    });
}

function kind<Name extends Factory>(
    factory: Name,
    sizes: readonly Size[],
    argumentsOf: (at: Vec2, facing: Vec2, ...sizes: number[]) => Parameters<Hitmask[Name]>,
    figure: (...given: Parameters<Hitmask[Name]>) => Figure,
): Kind {
    return {
        name: snakeCase(factory),
        sizes,
        cast(at, facing, values) {
            const given = argumentsOf(at, facing, ...values);
            const call = { factory, arguments: given };
            return { ...call, profile: call, figure: figure(...given) };
        },
    };
}

/** A volume takes the arguments of its profile, with each point stood upright. */
function volume(factory: Factory, profileName: string, sizes: readonly Size[]): Kind {
    const [flat] = FLAT_KINDS.filter(({ name }) => name === profileName);
    const upright = (value: Argument): Argument =>
        typeof value === "object" && "x" in value ? lifted(SIDE, value) : value;
    return {
        name: factory,
        sizes,
        cast(at, facing, values) {
            const { profile } = flat.cast(at, facing, values);
            return { factory, arguments: profile.arguments.map(upright), profile };
        },
    };
}

/** Corners about `at`, at each of `radii` in turn. */
function corners(at: Vec2, facing: Vec2, count: number, radii: readonly number[]): Vec2[] {
    return Array.from({ length: count }, (_, i) => {
        const angle = Math.atan2(facing.y, facing.x) + (2 * Math.PI * i) / count;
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

function length(name: string, initial: number, end = 100): Size {
    return { name, initial, least: 0, most: 1e6, slider: [end, end / 200] };
}

function opening(initial: number, most = 360): Size {
    return { name: "opening", initial, least: 0, most, slider: [most, 1] };
}

function count(initial: number, least: number): Size {
    return { name: "corners", initial, least, most: 16, slider: [16, 1], isWhole: true };
}

const inner = (initial: number): Size => ({ ...length("inner", initial), isBelowNext: true });

export const FLAT_KINDS: readonly Kind[] = [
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
        [inner(16), length("outer", 30)],
        (at, _, hole, outer) => [at, hole, outer],
        (at, hole, outer) => posed(new Ring(hole, outer), at),
    ),
    kind(
        "ringSector",
        [opening(140), inner(22), length("outer", 44)],
        (at, facing, angle, hole, outer) => [at, facing, degrees(angle), hole, outer],
        (at, facing, angle, hole, outer) => posed(Fan.of(angle.value, hole, outer), at, facing),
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
        [count(5, 1), length("radius", 28)],
        (at, facing, n, radius) => [corners(at, facing, n, [radius])],
        polygonOf,
    ),
    kind(
        "polygon",
        [count(10, 3), inner(14), length("outer", 34)],
        (at, facing, n, hole, outer) => [corners(at, facing, n, [outer, hole])],
        polygonOf,
    ),
];

export const VOLUME_KINDS: readonly Kind[] = [
    volume("cone", "sector", [opening(40, 180), length("range", 18, 20)]),
    volume("sphere", "circle", [length("radius", 5, 20)]),
    volume("beam", "capsule", [length("length", 18, 20), length("radius", 1, 20)]),
];
