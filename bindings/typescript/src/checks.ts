// WebAssembly coerces whatever it is given, so every argument passes one of these first.
import type { Numbers, Rows } from "./values.js";

function shown(value: unknown): string {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value === "bigint") return `${String(value)}n`;
    if (typeof value === "function") return "a function";
    if (typeof value !== "object" || value === null) return String(value);
    return `an instance of ${(value.constructor as { name: string } | undefined)?.name ?? "Object"}`;
}

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
    return new TypeError(`${name} must be ${wanted}, not ${shown(value)}`);
}

/** A misspelt member would be left out in silence: discs become points, and friends get hit. */
export function keys(given: object, name: string, known: readonly string[]): void {
    let isEmpty = true;
    for (const key in given) {
        if (!known.includes(key)) {
            throw new TypeError(`"${key}" is not a member of ${name}: try ${known.join(", ")}`);
        }
        isEmpty = false;
    }
    // Such as a Map, or a Walls in place of a filter.
    if (isEmpty && isOfClass(given) && !known.some(Reflect.has.bind(undefined, given))) {
        throw wrongType(name, `an object with any of ${known.join(", ")}`, given);
    }
}

function isOfClass(given: object): boolean {
    const prototype: unknown = Object.getPrototypeOf(given);
    return prototype !== null && prototype !== Object.prototype;
}

export function number(value: unknown, name: string): number {
    if (typeof value !== "number") throw wrongType(name, "a number", value);
    return value;
}

export function boolean(value: unknown, name: string): boolean {
    if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
    return value;
}

export function integer(value: unknown, name: string, least: number, most: number): number {
    const given = number(value, name);
    if (Number.isInteger(given) && given >= least && given <= most) return given;
    if (most < least) throw new RangeError(`${name} is ${given}, but there are none`);
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${given}`);
}

/** A test for inner loops, ahead of `integer`. */
export function isBelow(value: unknown, end: number): boolean {
    return typeof value === "number" && value >>> 0 === value && value < end;
}

export function unsigned(value: unknown, name: string): number {
    return integer(value, name, 0, 0xffff_ffff);
}

export function signed(value: unknown, name: string): number {
    return integer(value, name, -0x8000_0000, 0x7fff_ffff);
}

export function rowOrNone(value: unknown, name: string): number {
    return integer(value, name, -1, 0xffff_ffff);
}

/** 32 bits, signed or not, since JavaScript's bit operators give signed results. */
export function bits(value: unknown, name: string): number {
    return integer(value, name, -0x8000_0000, 0xffff_ffff) | 0;
}

export function object<T>(value: T, name: string): NonNullable<T> {
    if (typeof value !== "object" || value === null) throw wrongType(name, "an object", value);
    return value;
}

export function list<T>(value: readonly T[], name: string): readonly T[] {
    if (!Array.isArray(value)) throw wrongType(name, "an array", value);
    return value as readonly T[];
}

export function numbers(value: unknown, name: string): Numbers {
    const isTyped =
        ArrayBuffer.isView(value) &&
        !(value instanceof DataView) &&
        !(value instanceof BigInt64Array || value instanceof BigUint64Array);
    if (!isTyped && !Array.isArray(value)) throw wrongType(name, "an array of numbers", value);
    return value as Numbers;
}

export function rows(value: unknown, name: string): Rows {
    if (value instanceof Uint32Array || value instanceof Int32Array) return value;
    throw wrongType(name, "a Uint32Array or an Int32Array", value);
}

export function mask(value: unknown, name: string): Uint32Array {
    if (!(value instanceof Uint32Array)) throw wrongType(name, "a Uint32Array", value);
    // The library works on 64 rows at a time.
    if (value.length % 2 === 0) return value;
    throw new RangeError(
        `${name} must have an even length, as maskWords gives, not ${value.length}`,
    );
}
