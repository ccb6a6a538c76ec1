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

/** Every NaN has these bits in its highest word, as a float and as a double. */
const NAN_BITS = 0x7f80_0000;

/** The next of the words, `step` apart, that may be a NaN's; or else one from `end` on. */
function nextNaN(u32: Uint32Array, from: number, end: number, step: number): number {
    let i = from | 0;
    while (i < end && (u32[i] & NAN_BITS) !== NAN_BITS) i = (i + step) | 0;
    return i;
}

/** @internal */
export class ArrayColumn {
    readonly name: string;
    readonly layout: number;
    /** The bytes from one row to the next. */
    readonly stride: number;
    readonly isOrdinary: boolean;
    /** The number of holes that the last `address` met. */
    holeCount = 0;

    readonly #core: Core;
    readonly #values: Numbers;
    readonly #first: number;
    readonly #step: number;
    /** The view of the memory that holds the column, or its copy. */
    readonly #heap: NativeArray;
    /** Whether it holds integers that each need a check. Any other array is copied as a whole. */
    readonly #isChecked: boolean;
    /** That of row 0, or null if each call copies the column. */
    readonly #address: Address = 0;
    readonly #fixedRows: number;
    /** The rows of an ordinary array whose type has been checked. */
    #typedRows = 0;
    /** The rows of those holes. It never shrinks, so that it makes no garbage. */
    readonly #holes: number[] = [];

    /** `isShifted` if the origin has a value for its axis. */
    constructor(
        core: Core,
        name: string,
        column: Numbers | Strided,
        isBits: boolean,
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
        this.isOrdinary = Array.isArray(values);

        const isFloats = values instanceof Float32Array;
        this.#isChecked = isBits && (this.isOrdinary || isFloats || values instanceof Float64Array);
        if (isBits) [this.#heap, this.layout] = [core.u32, Layout.strided];
        else if (isFloats && !isShifted) [this.#heap, this.layout] = [core.f32, Layout.strided];
        else if (this.isOrdinary && !isShifted)
            [this.#heap, this.layout] = [core.f32, Layout.strided | Layout.relative];
        else if (values instanceof Int32Array)
            [this.#heap, this.layout] = [core.u32, Layout.integers];
        else [this.#heap, this.layout] = [core.f64, Layout.doubles];

        const size = this.#heap.BYTES_PER_ELEMENT;
        this.stride = size * step;
        this.#fixedRows = this.#countRows();
        const isNative = !this.#isChecked && (values as TypedArray).BYTES_PER_ELEMENT === size;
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

    /**
     * Where the library can read the first `rows` rows. A hole becomes NaN, or zero among integers.
     */
    address(rows: number): Address {
        if (this.#address !== 0) return this.#address;
        const heap = this.#heap;
        const size = heap.BYTES_PER_ELEMENT;
        const values = this.#values as TypedArray;
        const end = rows === 0 ? 0 : this.#first + (rows - 1) * this.#step + 1;
        // To copy some spare elements is quicker than to leave them out.
        const length = values.length <= 2 * end ? Math.max(values.length, end) : end;
        const block = this.#core.borrow(length * size) / size;
        const start = rows === 0 ? block : block + this.#first;
        this.holeCount = 0;
        if (this.#isChecked) {
            this.#copyBits(start, rows);
            return start * size;
        }
        if (this.isOrdinary) this.#checkTypes(rows);
        if (values.length <= length) {
            // In Node 20 a loop that meets holes boxes each number, and takes five times as long.
            heap.set(values, block);
            if (values.length < end) heap.fill(NaN, block + values.length, block + end);
        } else if (this.isOrdinary) {
            for (let i = 0; i < end; i++) heap[block + i] = values[i];
        } else {
            heap.set(values.subarray(0, end), block);
        }
        if (this.isOrdinary) this.#findHoles(start, rows);
        return start * size;
    }

    /** Writes NaN for each hole, into the positions that are `step` apart from `x[start]` on. */
    markHoles(x: Float32Array | Float64Array, start: number, step: number): void {
        for (let i = 0; i < this.holeCount; i++) x[start + this.#holes[i] * step] = NaN;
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
     * To check every element at every call would take longer than the query. So each is checked
     * when it is first read, and again if the array holds a null, which an engine can tell at once.
     * `#findHoles` checks those that convert to NaN.
     */
    #checkTypes(rows: number): void {
        const values = this.#values as readonly unknown[];
        if (values.includes(null)) this.#typedRows = 0;
        for (
            const end = Math.min(rows, this.#countRows());
            this.#typedRows < end;
            this.#typedRows++
        ) {
            const i = this.#first + this.#typedRows * this.#step;
            if (values[i] !== undefined && typeof values[i] !== "number")
                check.number(values[i], `${this.name}[${i}]`);
        }
    }

    /** Looks at what became NaN in the copy: a NaN, a hole, or something that must throw. */
    #findHoles(start: number, rows: number): void {
        const { u32 } = this.#core;
        const words = this.#heap.BYTES_PER_ELEMENT / 4;
        const step = this.#step * words;
        const first = (start + 1) * words - 1;
        const end = first + rows * step;
        for (let at = first; (at = nextNaN(u32, at, end, step)) < end; at += step) {
            const row = ((at - first) / step) | 0;
            const i = this.#first + row * this.#step;
            const value = this.#values[i];
            if (value === undefined) this.#holes[this.holeCount++] = row;
            else if (typeof value !== "number") check.number(value, `${this.name}[${i}]`);
        }
    }

    #copyBits(start: number, rows: number): void {
        const values = this.#values;
        const { u32 } = this.#core;
        const step = this.#step;
        for (let row = 0, i = this.#first, at = start; row < rows; row++, i += step, at += step) {
            const value = values[i];
            if (value === undefined) {
                this.#holes[this.holeCount++] = row;
                u32[at] = 0;
            } else {
                const isWord =
                    typeof value === "number" && (value === (value | 0) || value === value >>> 0);
                u32[at] = isWord ? value : check.bits(value, `${this.name}[${i}]`);
            }
        }
    }
}
