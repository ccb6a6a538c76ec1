import { Casts } from "./batches.js";
import * as check from "./checks.js";
import type { Core } from "./core.js";
import { Entities } from "./entities.js";
import { type Address, ENTITIES } from "./generated/abi.js";
import { Resource } from "./resource.js";
import { Targets } from "./targets.js";
import type { Rows } from "./values.js";

/**
 * A spatial index over a copy of the entities. Keep it, and rebuild it each tick after movement.
 */
export class Index extends Targets {
    readonly #core: Core;
    readonly #index: Resource;

    /** @internal */
    constructor(core: Core) {
        super(core);
        const { native } = core;
        this.#core = core;
        this.#index = new Resource(
            core,
            "an Index",
            native.hitmask_index_create(),
            native.hitmask_index_destroy,
        );
    }

    /** The rows of the last rebuild. */
    get size(): number {
        return this.#core.native.hitmask_index_size(this.#index.address);
    }

    /** Copies and sorts the columns. After it has thrown, so do queries, until one succeeds. */
    rebuild(entities: Entities): void {
        const core = this.#core.enter();
        try {
            const table = Entities.load(core, entities);
            core.check(core.native.hitmask_index_rebuild(this.#index.address, table));
        } catch (error) {
            this.#forget();
            throw error;
        } finally {
            core.leave();
        }
    }

    /**
     * Rebuilds from tables as if they had been joined: rows are numbered on from one to the next.
     * They must have the same origin.
     */
    rebuildTables(tables: readonly Entities[]): void {
        const core = this.#core.enter();
        try {
            const count = check.list(tables, "tables").length;
            const first = core.borrow(count * ENTITIES.bytes);
            for (let i = 0; i < count; i++) {
                Entities.load(core, tables[i]);
                core.u32.set(core.entities.words, (first + i * ENTITIES.bytes) >> 2);
            }
            core.check(
                core.native.hitmask_index_rebuild_tables(this.#index.address, first, count, 0),
            );
        } catch (error) {
            this.#forget();
            throw error;
        } finally {
            core.leave();
        }
    }

    /** The table that a row came from. */
    tableOf(row: number): number {
        this.#locate(row);
        return this.#core.returned(0);
    }

    /** A row's number within its table. */
    rowInTable(row: number): number {
        this.#locate(row);
        return this.#core.returned(1);
    }

    /** Writes the casts' numbers in an order that makes querying them one by one faster. */
    castOrder(casts: Casts, order: Rows): void {
        const core = this.#core.enter();
        try {
            const table = Casts.load(core, casts);
            const output = core.output(check.rows(order, "order"));
            core.check(
                core.native.hitmask_cast_order(this.#index.address, table, output, order.length),
            );
            core.deliver(output, order, casts.count);
        } finally {
            core.leave();
        }
    }

    /** Frees the memory now. Any later use throws. */
    dispose(): void {
        this.#index.dispose();
    }

    [Symbol.dispose](): void {
        this.dispose();
    }

    /** @internal */
    protected prepare(): Address {
        return this.#index.address;
    }

    /** Else queries would go on answering for the last tick. A rebuild from null fails. */
    #forget(): void {
        this.#core.native.hitmask_index_rebuild(this.#index.address, 0);
    }

    #locate(row: number): void {
        const core = this.#core;
        core.check(
            core.native.hitmask_index_table_row(
                this.#index.address,
                check.unsigned(row, "row"),
                core.result,
                core.result + 4,
            ),
        );
    }
}
