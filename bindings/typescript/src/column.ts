// One column of the user's, as a hitmask_column.
import * as check from "./checks.js";
import type { Core, NativeArray } from "./core.js";
import { type Address, Layout } from "./generated/abi.js";
import type { Numbers, TypedArray } from "./values.js";

/** Every `step`th number of an array, from `first` on. */
export interface Strided {
    readonly values: Numbers;
    readonly first: number;
    readonly step: number;
}

/** One number for each row, or one for all. */
export type Column = Numbers | Strided | number;

/** One member of interleaved records: with `[x0, y0, x1, y1, ...]`, y is `strided(array, 1, 2)`. */
export function strided(values: Numbers, first: number, step: number): Strided {
    return { values, first, step };
}

/** @internal The place, in an origin of four numbers, of the zero for columns that are no position. */
export const NO_AXIS = 3;

/**
 * Copies numbers to floats, less `origin[axis]`, and returns whether it may have met a hole.
 *
 * Only ordinary arrays may come here, or the engine would slow the loop for all. It is unrolled since
 * each turn checks both arrays anew, and with `* 1` V8 does not box what it reads beside holes.
 */
function copyNumbers(
    values: readonly number[],
    first: number,
    step: number,
    to: Float32Array,
    start: number,
    rows: number,
    origin: Float64Array,
    axis: number,
): boolean {
    const less = origin[axis];
    const end = start + rows;
    let sum = 0;
    let i = first;
    let at = start;
    for (; at + 4 <= end; at += 4, i += 4 * step) {
        const a = values[i] * 1 - less;
        const b = values[i + step] * 1 - less;
        const c = values[i + 2 * step] * 1 - less;
        const d = values[i + 3 * step] * 1 - less;
        to[at] = a;
        to[at + 1] = b;
        to[at + 2] = c;
        to[at + 3] = d;
        sum += a + b + (c + d);
    }
    for (; at < end; at++, i += step) sum += to[at] = values[i] * 1 - less;
    return Number.isNaN(sum);
}

/** @internal */
export class ArrayColumn {
    readonly name: string;
    readonly layout: number;
    /** The bytes from one row to the next. */
    readonly stride: number;
    readonly isOrdinary: boolean;
    /** Whether the last `address` may have met a hole. It leaves a stand-in, so the row must be freed. */
    mayHaveHoles = false;

    readonly #core: Core;
    readonly #values: Numbers;
    readonly #first: number;
    readonly #step: number;
    readonly #axis: number;
    /** The view of the memory that holds the column, or its copy. */
    readonly #heap: NativeArray;
    readonly #isBits: boolean;
    /** Whether it is a typed array that is copied as a whole, if at all. */
    readonly #isBlock: boolean;
    /** That of row 0, or null if each call copies the column. */
    readonly #address: Address = 0;
    readonly #fixedRows: number;
    /** The rows of an ordinary array whose type has been checked. */
    #checkedRows = 0;
    #copy: Address = 0;

    /** `isShifted` if the origin has a value for its axis. */
    constructor(
        core: Core,
        name: string,
        column: Numbers | Strided,
        isBits: boolean,
        axis: number,
        isShifted: boolean,
    ) {
        const isStrided = typeof column === "object" && "step" in Object(column);
        const { values, first, step } = isStrided
            ? (column as Strided)
            : strided(column as Numbers, 0, 1);
        this.name = name;
        this.#core = core;
        this.#values = check.numbers(values, name);
        this.#step = check.integer(step, `${name}.step`, 1, 2 ** 24);
        this.#first = check.integer(first, `${name}.first`, 0, 2 ** 31);
        this.#axis = axis;
        this.#isBits = isBits;
        this.isOrdinary = Array.isArray(values);

        const isFractional = values instanceof Float32Array || values instanceof Float64Array;
        this.#isBlock = !this.isOrdinary && !(isBits && isFractional);
        if (isBits) [this.#heap, this.layout] = [core.u32, Layout.strided];
        else if (this.isOrdinary)
            [this.#heap, this.layout] = [core.f32, Layout.strided | Layout.relative];
        else if (values instanceof Float32Array && !isShifted)
            [this.#heap, this.layout] = [core.f32, Layout.strided];
        else if (values instanceof Int32Array)
            [this.#heap, this.layout] = [core.u32, Layout.integers];
        else [this.#heap, this.layout] = [core.f64, Layout.doubles];

        const size = this.#heap.BYTES_PER_ELEMENT;
        this.stride = this.#isBlock ? size * step : size;
        this.#fixedRows = this.#countRows();
        const isNative = this.#isBlock && (values as TypedArray).BYTES_PER_ELEMENT === size;
        const start = isNative ? core.addressOf(values as NativeArray) : 0;
        if (start !== 0 && this.#fixedRows > 0) this.#address = start + size * first;
    }

    /** An array outside WebAssembly memory may change its length between calls. */
    get rows(): number {
        return this.#address !== 0 ? this.#fixedRows : this.#countRows();
    }

    get hasHole(): boolean {
        return Array.isArray(this.#values) && this.#values.includes(undefined);
    }

    /** Where the library can read the first `rows` rows. */
    address(rows: number, origin: Float64Array): Address {
        if (this.#address !== 0) return this.#address;
        const heap = this.#heap;
        const size = heap.BYTES_PER_ELEMENT;
        if (this.#isBlock) {
            const values = this.#values as TypedArray;
            const end = Math.min(values.length, this.#first + rows * this.#step);
            const block = this.#core.borrow(end * size);
            heap.set(end < values.length ? values.subarray(0, end) : values, block / size);
            return rows === 0 ? block : block + this.#first * size;
        }
        this.#copy = this.#core.borrow(rows * size);
        const start = this.#copy >> 2;
        const given = Math.min(rows, this.#countRows());
        this.#checkTypes(given);
        const values = this.#values as readonly number[];
        const hasGaps = this.#isBits
            ? this.#copyBits(start, given)
            : copyNumbers(
                  values,
                  this.#first,
                  this.#step,
                  this.#core.f32,
                  start,
                  given,
                  origin,
                  this.#axis,
              );
        if (given < rows) heap.fill(NaN, start + given, start + rows);
        this.mayHaveHoles = hasGaps || given < rows;
        return this.#copy;
    }

    /** Writes NaN for each hole, into the positions that start at `x[start]`. */
    markHoles(x: Float32Array | Float64Array, start: number, rows: number): void {
        // A hole has become NaN, or zero among integers.
        const { f32 } = this.#core;
        const own = this.#copy >> 2;
        for (let row = 0; row < rows; row++) {
            const mayBeHole = this.#isBits ? f32[own + row] === 0 : Number.isNaN(f32[own + row]);
            if (!mayBeHole || Number.isNaN(x[start + row])) continue;
            if (this.#values[this.#first + row * this.#step] === undefined) x[start + row] = NaN;
        }
    }

    /** Copies the rows of a typed array to `heap[start]`. */
    copyTo(heap: Float32Array | Float64Array, start: number, rows: number): void {
        const values = this.#values as NativeArray;
        for (let row = 0, i = this.#first; row < rows; row++, i += this.#step)
            heap[start + row] = values[i];
    }

    #countRows(): number {
        return Math.max(0, Math.ceil((this.#values.length - this.#first) / this.#step));
    }

    /**
     * To check every element at every call would take longer than the query. So each is checked when
     * it is first read, and again if the array holds a null, which an engine can tell at once.
     */
    #checkTypes(rows: number): void {
        const values = this.#values as readonly unknown[];
        if (this.isOrdinary && values.includes(null)) this.#checkedRows = 0;
        for (; this.#checkedRows < rows; this.#checkedRows++) {
            const i = this.#first + this.#checkedRows * this.#step;
            if (values[i] !== undefined && typeof values[i] !== "number")
                check.number(values[i], `${this.name}[${i}]`);
        }
    }

    #copyBits(start: number, rows: number): boolean {
        const values = this.#values as readonly number[];
        const { u32 } = this.#core;
        let hasHoles = false;
        for (let row = 0, i = this.#first; row < rows; row++, i += this.#step) {
            const value = values[i] * 1;
            u32[start + row] = value;
            if (value === (value | 0) || value === value >>> 0) continue;
            if (this.#values[i] !== undefined) check.bits(values[i], `${this.name}[${i}]`);
            hasHoles = true;
        }
        return hasHoles;
    }
}
