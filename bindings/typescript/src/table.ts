// A set of columns, as a hitmask_entities or a hitmask_casts.
import * as check from "./checks.js";
import { ArrayColumn, type Column, type Content, Layout } from "./column.js";
import type { Core } from "./core.js";
import { type Address, COLUMN_BYTES, TABLE_BYTES } from "./native.js";
import { type GivenOrigin, noOrigin, type Origin, readOrigin } from "./origin.js";
import type { Slot } from "./slot.js";
import { Status } from "./status.js";

export interface Schema {
    readonly name: string;
    /** The offset of the first column. */
    readonly offset: number;
    /** In the struct's order. */
    readonly columns: Readonly<Record<string, "floats" | "bits">>;
    /** The columns that have an origin. Those end the struct. */
    readonly origins: readonly string[];
    /** The members that are neither a column nor the origin. */
    readonly others: readonly string[];
}

// The members of a hitmask_column, in words.
const FIRST = 0;
const COUNT = 1;
const STRIDE = 2;
const LAYOUT = 3;
const VALUE = 4;

type Members = Readonly<Record<string, unknown>>;

const NO_ORIGIN = noOrigin();

/** A column from which the origin is subtracted. */
interface Shifted {
    /** 0 for x, 1 for y and 2 for z. */
    readonly axis: number;
    readonly word: number;
    /** The place of its origin in the struct, in doubles. */
    readonly double: number;
    /** The one value of all rows, if it has no array. */
    readonly uniform: number | undefined;
}

export class Table {
    readonly #core: Core;
    /** The struct, but for the origin, and the place and length of each array. */
    readonly #words = new Uint32Array(TABLE_BYTES / 4);
    readonly #arrays: { readonly word: number; readonly column: ArrayColumn }[] = [];
    readonly #givenOrigin: GivenOrigin | undefined;
    /** Its value at the last `load`, for x, y and perhaps z. */
    readonly #origin: Origin;
    readonly #shifted: Shifted[] = [];
    readonly #x: ArrayColumn;
    readonly #xWord: number;
    #count: number | undefined;

    constructor(core: Core, schema: Schema, given: object) {
        const members = check.object(given, schema.name) as Members;
        const names = Object.keys(schema.columns);
        check.keys(members, schema.name, [...names, "origin", ...schema.others]);
        const origin = members.origin as GivenOrigin | undefined;
        let axes = 0;
        if (origin !== undefined)
            axes = check.object(origin, "origin").z === undefined ? 2 : schema.origins.length;

        this.#core = core;
        this.#givenOrigin = origin;
        const words = this.#words;
        words[0] = TABLE_BYTES;
        names.forEach((name, i) => {
            const given = members[name] as Column | undefined;
            if (given === undefined) return;
            const word = (schema.offset + i * COLUMN_BYTES) / 4;
            const uniform = typeof given === "number" ? given : undefined;
            let content: Content = schema.columns[name];
            const axis = schema.origins.indexOf(name);
            if (axis >= 0 && axis < axes) {
                const double = TABLE_BYTES / 8 - schema.origins.length + axis;
                this.#shifted.push({ axis, word, double, uniform });
                content = "shifted";
            }
            if (typeof given === "number") {
                if (content === "shifted") {
                    // One double, with a stride of zero, so that the library sees its origin.
                    words[word + LAYOUT] = Layout.doubles;
                    return;
                }
                words[word + LAYOUT] = Layout.uniform;
                if (content === "bits") words[word + VALUE] = check.bits(given, name);
                else new Float32Array(words.buffer)[word + VALUE] = given;
                return;
            }
            const column = new ArrayColumn(core, name, given, content);
            words[word + STRIDE] = column.stride;
            words[word + LAYOUT] = column.layout;
            this.#arrays.push({ word, column });
        });
        this.#x = this.#position("x", members);
        this.#xWord = (schema.offset + names.indexOf("x") * COLUMN_BYTES) / 4;
        this.#origin = new Float64Array(Math.max(axes, 2));
        [this.#x, this.#position("y", members)].forEach(({ layout }, axis) => {
            if (layout === Layout.strided) this.#origin[axis] = NaN;
        });
    }

    #position(name: string, members: Members): ArrayColumn {
        const found = this.#arrays.find(({ column }) => column.name === name);
        if (found !== undefined) return found.column;
        throw this.#core.error(
            members[name] === undefined ? Status.missingPosition : Status.uniformPosition,
        );
    }

    get count(): number {
        return this.#count ?? this.#x.rows;
    }

    set count(count: number | undefined) {
        this.#core.checkIdle();
        this.#count = count === undefined ? count : check.unsigned(count, "count");
    }

    /** As of the last `load`. */
    get origin(): Origin {
        return this.count === 0 ? NO_ORIGIN : this.#origin;
    }

    /** Lays out the struct for one call. */
    load(core: Core, slot: Slot, name: string): Address {
        core.checkOwner(this.#core, name);
        const count = this.count;
        const address = slot.load(this.#words);
        let metHole = false;
        for (let i = 0; i < this.#arrays.length; i++) {
            const { word, column } = this.#arrays[i];
            const rows = column.rows;
            const fits = this.#count === undefined ? rows === count : rows >= count;
            if (!fits && !this.#endsInHoles(rows < count ? column : this.#x))
                throw this.#mismatch(column);
            slot.words[word + FIRST] = column.address(count);
            slot.words[word + COUNT] = count;
            metHole ||= column.metHole;
        }
        if (metHole) this.#freeRows(slot, count);
        if (this.#givenOrigin) readOrigin(core, this.#givenOrigin, this.#origin);
        for (let i = 0; i < this.#shifted.length; i++) this.#shift(slot, count, this.#shifted[i]);
        return address;
    }

    /** Whether the column that starts at this word was given. */
    has(word: number): boolean {
        return this.#words[word + LAYOUT] !== 0;
    }

    /** A row of a column of bits that has been loaded into `slot`. */
    static bitsAt(core: Core, slot: Slot, word: number, row: number): number {
        const words = slot.words;
        if (words[word + LAYOUT] === Layout.uniform) return words[word + VALUE];
        return core.u32[(words[word + FIRST] + row * words[word + STRIDE]) >>> 2];
    }

    /**
     * An array that is indexed by entity ends at the last one that has the component. In a table
     * without any hole, a short column is a mistake.
     */
    #endsInHoles(short: ArrayColumn): boolean {
        return short.isOrdinary && this.#arrays.some(({ column }) => column.hasHole);
    }

    /** Only a bad position keeps a row out of every query, so each hole puts NaN into a copy of x. */
    #freeRows(slot: Slot, count: number): void {
        const core = this.#core;
        const word = this.#xWord;
        // Integers have no NaN, and floats must stay floats, which state no origin.
        const isFloats = this.#x.layout === Layout.strided;
        const heap = isFloats ? core.f32 : core.f64;
        const size = heap.BYTES_PER_ELEMENT;
        // An ordinary array has been copied already.
        if (!this.#x.isOrdinary) {
            const copy = core.borrow(count * size);
            this.#x.copyTo(heap, copy / size, count);
            slot.output();
            slot.words[word + FIRST] = copy;
            slot.words[word + STRIDE] = size;
            if (!isFloats) slot.words[word + LAYOUT] = Layout.doubles;
        }
        const start = slot.words[word + FIRST] / size;
        for (const { column } of this.#arrays) {
            if (column.metHole && column !== this.#x) column.markHoles(heap, start, count);
        }
    }

    #shift(slot: Slot, count: number, { axis, word, double, uniform }: Shifted): void {
        const core = this.#core;
        const value = this.#origin[axis];
        if (this.#words[word + LAYOUT] === Layout.integers && value !== (value | 0)) {
            const name = `origin.${"xyz"[axis]}, for an Int32Array,`;
            check.integer(value, name, -(2 ** 31), 2 ** 31 - 1);
        }
        core.f64[(slot.address >> 3) + double] = value;
        if (uniform === undefined) return;
        const address = core.borrow(8);
        core.f64[address >> 3] = uniform;
        slot.words[word + FIRST] = address;
        slot.words[word + COUNT] = count;
    }

    #mismatch(column: ArrayColumn): Error {
        const wanted = `${this.#count === undefined ? "x has" : "count is"} ${this.count}`;
        return this.#core.error(
            Status.columnLengthMismatch,
            `${column.name} has ${column.rows} rows, and ${wanted}`,
        );
    }
}
