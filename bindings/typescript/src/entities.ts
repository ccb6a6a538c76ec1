import * as check from "./checks.js";
import type { Core } from "./core.js";
import { type Address, ENTITIES, ENTITIES_COLUMNS } from "./generated/abi.js";
import { type ColumnsOfEntities, Status } from "./generated/types.js";
import { PairList } from "./lists.js";
import { Table } from "./table.js";
import { Targets } from "./targets.js";
import type { Origin } from "./values.js";

/** A row is a free slot, and never hit, if its `x` is NaN or any of its columns has a hole. */
export interface EntityColumns extends ColumnsOfEntities {
    /** Give casts, shots and walls the same. */
    readonly origin?: Origin | undefined;
}

/** A row that queries ignore, and why. */
export interface InvalidRow {
    readonly row: number;
    readonly status: Status;
}

const SCHEMA = { name: "entities", struct: ENTITIES, columns: ENTITIES_COLUMNS, others: [] };

/** A view of the game's columns. Make it once, and go on changing the arrays. */
export class Entities extends Targets {
    readonly #core: Core;
    readonly #table: Table;

    /** @internal */
    constructor(core: Core, columns: EntityColumns) {
        super(core);
        this.#core = core;
        this.#table = new Table(core, SCHEMA, columns);
        Object.seal(this); // So that setting a column on it throws.
    }

    /** @internal */
    static load(core: Core, entities: unknown): Address {
        if (entities instanceof Entities) return entities.#table.load(core, core.entities);
        throw check.wrongType("entities", "what entities() returns", entities);
    }

    /**
     * The rows in use. While it is unset or undefined, all of them: the columns must be equally
     * long.
     */
    get count(): number {
        return this.#table.count;
    }

    set count(count: number | undefined) {
        this.#table.count = count;
    }

    /**
     * Writes the step that takes each row out of the others: the sum, over its pairs, of half the
     * depth of the overlap. The rows must be as many as when the pairs were found.
     *
     * @param push Gets row `i`'s step at `2 * i` and `2 * i + 1`, and zeros after the last.
     */
    pushApart(pairs: PairList, push: Float32Array): void {
        const core = this.#core.enter();
        try {
            const list = PairList.address(core, pairs, "pairs", "a PairList");
            if (!(push instanceof Float32Array))
                throw check.wrongType("push", "a Float32Array", push);
            const output = core.output(push);
            const status = core.native.hitmask_push_apart(
                Entities.load(core, this),
                list,
                output,
                push.length >> 1,
            );
            core.deliver(output, push, push.length & ~1);
            core.check(status);
        } finally {
            core.leave();
        }
    }

    /**
     * For debugging: the first row that a query would ignore, if any. A free slot has a bad
     * position.
     */
    findInvalid(): InvalidRow | undefined {
        const core = this.#core.enter();
        try {
            this.prepare();
            const status = core.native.hitmask_find_invalid(
                core.entities.address,
                core.result,
            ) as Status;
            if (status >= Status.badRowPosition && status <= Status.badRowTravel) {
                return { row: core.returned(0), status };
            }
            core.check(status);
            return undefined;
        } finally {
            core.leave();
        }
    }

    /** @internal */
    protected prepare(): Address {
        this.#table.load(this.#core, this.#core.entities);
        return 0;
    }
}
