// A set of columns, as a hitmask_entities or a hitmask_casts.
import * as check from "./checks.js";
import { ArrayColumn, type Column, type Content, Layout } from "./column.js";
import type { Core } from "./core.js";
import { type Address, COLUMN_BYTES, TABLE_BYTES } from "./native.js";
import type { Slot } from "./slot.js";
import { Status } from "./status.js";

type Axis = "x" | "y" | "z";

export interface Schema {
    readonly name: string;
    /** The offset of the first column. */
    readonly offset: number;
    /** In the struct's order. */
    readonly columns: Readonly<Record<string, "floats" | "bits">>;
    /** The columns that have an origin. Those end the struct. */
    readonly origins: readonly Axis[];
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

type Origin = Readonly<Partial<Record<Axis, unknown>>>;

/** A column from which the origin is subtracted. */
interface Shifted {
    readonly axis: Axis;
    readonly word: number;
    /** The place of its origin in the struct, in doubles. */
    readonly double: number;
    readonly uniform: number | undefined;
}

export class Table {
    readonly #core: Core;
    /** The struct, but for the origin, and the place and length of each array. */
    readonly #words = new Uint32Array(TABLE_BYTES / 4);
    readonly #arrays: { readonly word: number; readonly column: ArrayColumn }[] = [];
    readonly #origin: Origin;
    readonly #shifted: Shifted[] = [];
    readonly #x: ArrayColumn;
    #count: number | undefined;

    constructor(core: Core, schema: Schema, given: object) {
        const members = check.object(given, schema.name) as Members;
        const names = Object.keys(schema.columns);
        check.keys(members, schema.name, [...names, "origin", ...schema.others]);
        const hasOrigin = members.origin !== undefined;
        const origin: Origin = hasOrigin ? check.object(members.origin, "origin") : {};

        this.#core = core;
        this.#origin = origin;
        const words = this.#words;
        words[0] = TABLE_BYTES;
        names.forEach((name, i) => {
            const given = members[name] as Column | undefined;
            if (given === undefined) return;
            const word = (schema.offset + i * COLUMN_BYTES) / 4;
            const uniform = typeof given === "number" ? given : undefined;
            let content: Content = schema.columns[name];
            const axis = schema.origins.find((one) => one === name);
            if (axis && (axis === "z" ? origin.z !== undefined : hasOrigin)) {
                const double =
                    TABLE_BYTES / 8 - schema.origins.length + schema.origins.indexOf(axis);
                this.#shifted.push({ axis, word, double, uniform });
                content = "shifted";
            }
            if (typeof given === "number") {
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
        this.#position("y", members);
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
    load(core: Core, slot: Slot, name: string): Address {
        core.checkOwner(this.#core, name);
        const count = this.count;
        const address = slot.load(this.#words);
        for (let i = 0; i < this.#arrays.length; i++) {
            const { word, column } = this.#arrays[i];
            const rows = column.rows;
            if (this.#count === undefined ? rows !== count : rows < count)
                throw this.#mismatch(column);
            slot.words[word + FIRST] = column.address(count);
            slot.words[word + COUNT] = count;
        }
        for (let i = 0; i < this.#shifted.length; i++) this.#shift(address, this.#shifted[i]);
        return address;
    }

    #shift(table: Address, { axis, word, double, uniform }: Shifted): void {
        const core = this.#core;
        const origin = this.#origin;
        const value = axis === "x" ? origin.x : axis === "y" ? origin.y : origin.z;
        if (typeof value !== "number") throw check.wrongType(`origin.${axis}`, "a number", value);
        if (!Number.isFinite(value)) throw core.error(Status.notFinite, `origin.${axis}`);
        if (this.#words[word + LAYOUT] === Layout.integers && value !== (value | 0)) {
            check.integer(value, `origin.${axis}, for an Int32Array,`, -(2 ** 31), 2 ** 31 - 1);
        }
        if (uniform === undefined) core.f64[(table >> 3) + double] = value;
        else core.f32[(table >> 2) + word + VALUE] = uniform - value;
    }

    #mismatch(column: ArrayColumn): Error {
        const wanted = `${this.#count === undefined ? "x has" : "count is"} ${this.count}`;
        return this.#core.error(
            Status.columnLengthMismatch,
            `${column.name} has ${column.rows} rows, and ${wanted}`,
        );
    }
}
