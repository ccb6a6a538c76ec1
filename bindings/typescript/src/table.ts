// A set of columns, as a hitmask_entities or a hitmask_casts.
import * as check from "./checks.js";
import { ArrayColumn, type Column, Layout } from "./column.js";
import type { Core } from "./core.js";
import { type Address, COLUMN_BYTES, TABLE_BYTES } from "./native.js";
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

export class Table {
    readonly #core: Core;
    /** The struct, but for the place and length of each array. */
    readonly #words = new Uint32Array(TABLE_BYTES / 4);
    readonly #arrays: { readonly word: number; readonly column: ArrayColumn }[] = [];
    readonly #x: ArrayColumn;
    #count: number | undefined;

    constructor(core: Core, schema: Schema, given: object) {
        const members = check.object(given, schema.name) as Members;
        const names = Object.keys(schema.columns);
        check.keys(members, schema.name, [...names, "origin", ...schema.others]);
        const origins = (
            members.origin === undefined ? {} : check.object(members.origin, "origin")
        ) as Members;
        check.keys(origins, "origin", schema.origins);

        this.#core = core;
        const words = this.#words;
        const floats = new Float32Array(words.buffer);
        const doubles = new Float64Array(words.buffer).subarray(-schema.origins.length);
        words[0] = TABLE_BYTES;
        names.forEach((name, i) => {
            const given = members[name] as Column | undefined;
            if (given === undefined) return;
            const word = (schema.offset + i * COLUMN_BYTES) / 4;
            const isBits = schema.columns[name] === "bits";
            const origin =
                origins[name] === undefined ? 0 : check.number(origins[name], `origin.${name}`);
            if (typeof given === "number") {
                words[word + LAYOUT] = Layout.uniform;
                if (isBits) words[word + VALUE] = check.bits(given, name);
                else floats[word + VALUE] = given - origin;
                return;
            }
            const column = new ArrayColumn(core, name, given, isBits ? "bits" : { origin });
            words[word + STRIDE] = column.stride;
            words[word + LAYOUT] = column.layout;
            if (origin !== 0) doubles[schema.origins.indexOf(name)] = origin;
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

    set count(count: number) {
        this.#count = check.unsigned(count, "count");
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
        return address;
    }

    #mismatch(column: ArrayColumn): Error {
        const wanted = `${this.#count === undefined ? "x has" : "count is"} ${this.count}`;
        return this.#core.error(
            Status.columnLengthMismatch,
            `${column.name} has ${column.rows} rows, and ${wanted}`,
        );
    }
}
