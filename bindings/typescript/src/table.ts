// A set of columns, as a hitmask_entities, a hitmask_casts or a hitmask_shots.
import * as check from "./checks.js";
import { ArrayColumn, type Column } from "./column.js";
import type { Core } from "./core.js";
import { type Address, COLUMN, Layout } from "./generated/abi.js";
import { Status } from "./generated/types.js";
import type { Slot } from "./slot.js";
import type { Vec3 } from "./values.js";

export interface Schema {
    readonly name: string;
    /** Its size, and the word at which each field starts. */
    readonly struct: Readonly<Record<string, number>>;
    /** Whether each holds integers. */
    readonly columns: Readonly<Record<string, boolean>>;
    /** The members that are neither a column nor the origin. */
    readonly others: readonly string[];
}

type Members = Readonly<Record<string, unknown>>;

/** A column from which the origin is subtracted. */
interface Shifted {
    /** 0 for x, 1 for y and 2 for z. */
    readonly axis: number;
    readonly word: number;
    readonly originWord: number;
    /** The one value of all rows, if it has no array. */
    readonly uniform: number | undefined;
}

export class Table {
    readonly #core: Core;
    readonly #name: string;
    /** The struct, but for the origin, and the place and length of each array. */
    readonly #words: Uint32Array;
    readonly #arrays: { readonly word: number; readonly column: ArrayColumn }[] = [];
    readonly #givenOrigin: Vec3 | undefined;
    readonly #hasOriginZ: boolean;
    /** Its value at the last `load`. */
    readonly #origin = new Float64Array(3);
    readonly #shifted: Shifted[] = [];
    readonly #x: ArrayColumn;

    readonly #xWord: number;
    /** The ordinary arrays but for x and y, where a hole is NaN, which frees its row by itself. */
    readonly #mayHideHoles: ArrayColumn[];
    #count: number | undefined;

    constructor(core: Core, schema: Schema, given: object) {
        const members = check.object(given, schema.name) as Members;
        check.keys(members, schema.name, [
            ...Object.keys(schema.columns),
            "origin",
            ...schema.others,
        ]);
        const origin = members.origin as Partial<Vec3> | undefined;
        this.#core = core;
        this.#name = schema.name;
        this.#givenOrigin = origin as Vec3 | undefined;
        this.#hasOriginZ =
            origin !== undefined &&
            check.object(origin, "origin").z !== undefined &&
            members.z !== undefined;
        const words = (this.#words = new Uint32Array(schema.struct.bytes / 4));
        words[0] = schema.struct.bytes;
        for (const [name, isBits] of Object.entries(schema.columns)) {
            const given = members[name] as Column | undefined;
            if (given === undefined) continue;
            const word = schema.struct[name];
            const axis = ["x", "y", "z"].indexOf(name);
            const isShifted = name === "z" ? this.#hasOriginZ : origin !== undefined && axis >= 0;
            const uniform = typeof given === "number" ? given : undefined;
            if (isShifted)
                this.#shifted.push({
                    axis,
                    word,
                    originWord: schema.struct[`origin${name.toUpperCase()}`],
                    uniform,
                });
            if (typeof given === "number") {
                words[word + COLUMN.layout] = Layout.uniform | (isShifted ? Layout.relative : 0);
                if (isBits) words[word + COLUMN.value] = check.bits(given, name);
                else new Float32Array(words.buffer)[word + COLUMN.value] = given;
                continue;
            }
            const column = new ArrayColumn(core, name, given, isBits, isShifted);
            words[word + COLUMN.stride] = column.stride;
            words[word + COLUMN.layout] = column.layout;
            this.#arrays.push({ word, column });
        }
        this.#x = this.#position("x", members);
        const y = this.#position("y", members);
        this.#mayHideHoles = this.#arrays
            .map(({ column }) => column)
            .filter((column) => column.isOrdinary && column !== this.#x && column !== y);
        this.#xWord = schema.struct.x;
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

    /** Lays out the struct for one call. */
    load(core: Core, slot: Slot): Address {
        core.checkOwner(this.#core, this.#name);
        const count = this.count;
        const address = slot.load(this.#words);
        if (this.#givenOrigin) core.readOrigin(this.#givenOrigin, this.#origin, this.#hasOriginZ);

        for (let i = 0; i < this.#arrays.length; i++) {
            const { word, column } = this.#arrays[i];
            const rows = column.rows;
            const fits = this.#count === undefined ? rows === count : rows >= count;
            if (!fits && !this.#endsInHoles(rows < count ? column : this.#x))
                throw this.#mismatch(column);
            slot.words[word + COLUMN.first] = column.address(count);
            slot.words[word + COLUMN.count] = count;
        }
        for (let i = 0; i < this.#shifted.length; i++) this.#shift(slot, this.#shifted[i]);
        if (this.#mayHideHoles.length > 0) this.#freeRows(slot, count);
        return address;
    }

    /**
     * A row of a column of integers that has been loaded into `slot`; undefined if it is missing.
     */
    static bitsAt(core: Core, { words }: Slot, word: number, row: number): number | undefined {
        if (words[word + COLUMN.layout] === Layout.missing) return undefined;
        if (words[word + COLUMN.layout] === Layout.uniform) return words[word + COLUMN.value];
        return core.u32[(words[word + COLUMN.first] + row * words[word + COLUMN.stride]) >>> 2];
    }

    /**
     * An array that is indexed by entity ends at the last one that has the component. In a table
     * without any hole, a short column is a mistake.
     */
    #endsInHoles(short: ArrayColumn): boolean {
        if (!short.isOrdinary) return false;
        for (let i = 0; i < this.#arrays.length; i++)
            if (this.#arrays[i].column.hasHole) return true;
        return false;
    }

    /**
     * Only a bad position keeps a row out of every query, so each hole puts NaN into a copy of x.
     */
    #freeRows(slot: Slot, count: number): void {
        const core = this.#core;
        const word = this.#xWord;
        // Integers have no NaN, and floats must stay floats, which state no origin.
        const isFloats = (this.#x.layout & Layout.strided) !== 0;
        const heap = isFloats ? core.f32 : core.f64;
        const size = heap.BYTES_PER_ELEMENT;
        let isCopied = this.#x.isOrdinary;
        for (let i = 0; i < this.#mayHideHoles.length; i++) {
            const column = this.#mayHideHoles[i];
            if (column.holeCount === 0) continue;
            if (!isCopied) {
                const copy = core.borrow(count * size);
                this.#x.copyTo(heap, copy / size, count);
                slot.output();
                slot.words[word + COLUMN.first] = copy;
                slot.words[word + COLUMN.stride] = size;
                if (!isFloats) slot.words[word + COLUMN.layout] = Layout.doubles;
                isCopied = true;
            }
            const start = slot.words[word + COLUMN.first] / size;
            column.markHoles(heap, start, slot.words[word + COLUMN.stride] / size);
        }
    }

    #shift(slot: Slot, { axis, word, originWord, uniform }: Shifted): void {
        const { f32, f64 } = this.#core;
        const value = this.#origin[axis];
        if (this.#words[word + COLUMN.layout] === Layout.integers && value !== (value | 0)) {
            check.signed(value, `origin.${"xyz"[axis]}, for an Int32Array,`);
        }
        f64[(slot.address >> 3) + (originWord >> 1)] = value;
        if (uniform !== undefined) f32[(slot.address >> 2) + word + COLUMN.value] = uniform - value;
    }

    #mismatch(column: ArrayColumn): Error {
        const wanted = `${this.#count === undefined ? "x has" : "count is"} ${this.count}`;
        return this.#core.error(
            Status.columnLengthMismatch,
            `${column.name} has ${column.rows} rows, and ${wanted}`,
        );
    }
}
