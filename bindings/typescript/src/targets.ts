import { Casts, Shots } from "./batches.js";
import * as check from "./checks.js";
import type { Core } from "./core.js";
import { type Filter, writeFilter } from "./filter.js";
import type { Address, Native } from "./generated/abi.js";
import { Status } from "./generated/types.js";
import { Impacts } from "./impacts.js";
import { HitLists, ImpactLists, PairList } from "./lists.js";
import { Shape } from "./shape.js";
import type { Path, Path3, Rows, Vec2 } from "./values.js";

function sharesMemory(mask: Uint32Array, other: unknown): boolean {
    return (
        other instanceof Uint32Array &&
        other.buffer === mask.buffer &&
        other.byteOffset < mask.byteOffset + mask.byteLength &&
        mask.byteOffset < other.byteOffset + other.byteLength
    );
}

/** The queries, which give the same hits on `Entities` and on an `Index`. */
export abstract class Targets {
    readonly #core: Core;
    #total = 0;

    /** @internal */
    constructor(core: Core) {
        this.#core = core;
    }

    /** @internal Returns an index's address, or else null after it has laid out the entities. */
    protected abstract prepare(): Address;

    /** The hits of the last query, with those that did not fit. */
    get total(): number {
        return this.#total;
    }

    /**
     * Writes one bit a row, clears the rest of `mask`, and returns the number of hits.
     *
     * @param mask At least `maskWords(rows)` long.
     */
    overlap(shape: Shape, mask: Uint32Array, filter?: Filter): number {
        const core = this.#enter();
        try {
            const area = Shape.load(core, shape, "shape");
            const output = core.output(check.mask(mask, "mask"), 8);
            // The library would miss it in a copy.
            if (
                filter &&
                output !== core.addressOf(mask, 8) &&
                sharesMemory(mask, filter.exclude)
            ) {
                throw core.error(Status.maskAliasesExclude);
            }
            const hits = this.#ask(
                core.native.hitmask_flat_overlap,
                area,
                output,
                mask.length / 2,
                filter,
            );
            core.deliver(output, mask, mask.length);
            return hits;
        } catch (error) {
            // Whoever found the fault, no hit of the last query stays.
            if (mask instanceof Uint32Array && !sharesMemory(mask, filter?.exclude)) mask.fill(0);
            throw error;
        } finally {
            core.leave();
        }
    }

    /**
     * Writes the hit rows and returns their number. From `Entities` they ascend.
     *
     * @throws `Status.truncated` if they do not fit. `rows` is then full, and `total` is their
     * number.
     */
    collect(shape: Shape, rows: Rows, filter?: Filter): number {
        const count = this.tryCollect(shape, rows, filter);
        if (count === this.#total) return count;
        throw this.#core.error(
            Status.truncated,
            `rows has room for ${count} of ${this.#total}: make it longer, or call tryCollect`,
        );
    }

    /**
     * `collect` that writes the rows that fit, and returns their number. If `total` is then more,
     * grow `rows` and ask again.
     */
    tryCollect(shape: Shape, rows: Rows, filter?: Filter): number {
        const core = this.#enter();
        try {
            const area = Shape.load(core, shape, "shape");
            const output = core.output(check.rows(rows, "rows"));
            const count = this.#ask(
                core.native.hitmask_flat_collect,
                area,
                output,
                rows.length,
                filter,
            );
            core.deliver(output, rows, count);
            return count;
        } finally {
            core.leave();
        }
    }

    /**
     * Writes the hits that fit, by the distance of their centers from `from`, and returns their
     * number.
     */
    nearest(shape: Shape, from: Vec2, rows: Rows, filter?: Filter): number {
        return this.#nearest(check.object(shape, "shape"), from, rows, filter);
    }

    /** `nearest` without a shape: the nearest rows that pass the filter, however far. */
    nearestAnywhere(from: Vec2, rows: Rows, filter?: Filter): number {
        return this.#nearest(undefined, from, rows, filter);
    }

    /** Writes a projectile's earliest impacts that fit, and returns their number. */
    sweep(path: Path, impacts: Impacts, filter?: Filter): number {
        return this.#sweep(path, false, impacts, filter);
    }

    /** `sweep` in three dimensions. It needs the `z` column. */
    sweep3(path: Path3, impacts: Impacts, filter?: Filter): number {
        return this.#sweep(path, true, impacts, filter);
    }

    /** Gives each cast the hits that `collect` would, and returns the number of them all. */
    collectAll(casts: Casts, lists: HitLists, filter?: Filter): number {
        const core = this.#enter();
        try {
            const output = HitLists.output(core, lists);
            const hits = this.#askAll(
                core.native.hitmask_flat_collect_all,
                Casts.load(core, casts),
                output,
                filter,
            );
            lists.deliver(casts.count, hits);
            return hits;
        } finally {
            core.leave();
        }
    }

    /**
     * Gives each shot the impacts that `sweep` would, as far as the first wall, and returns the
     * number of them all.
     */
    sweepAll(shots: Shots, lists: ImpactLists, filter?: Filter): number {
        const core = this.#enter();
        try {
            const output = ImpactLists.output(core, lists);
            const hits = this.#askAll(
                core.native.hitmask_flat_sweep_all,
                Shots.load(core, shots),
                output,
                filter,
            );
            lists.deliver(shots.count, hits);
            return hits;
        } finally {
            core.leave();
        }
    }

    /**
     * Lists each two rows whose discs are at most `margin` apart, and returns their number. Both
     * must pass the filter, which may have no sight. With a `z` column, their heights must meet
     * too.
     */
    collectPairs(pairs: PairList, margin = 0, filter?: Filter): number {
        const core = this.#enter();
        try {
            const output = PairList.output(core, pairs);
            const count = this.#finish(
                core.native.hitmask_flat_collect_pairs(
                    core.entities.address,
                    this.prepare(),
                    output,
                    check.number(margin, "margin"),
                    writeFilter(core, filter),
                    core.result,
                ),
            );
            pairs.deliver(count);
            return count;
        } finally {
            core.leave();
        }
    }

    #sweep(path: Path, hasZ: boolean, impacts: Impacts, filter: Filter | undefined): number {
        const core = this.#enter();
        try {
            const flight = hasZ ? core.path3(path as Path3) : core.path(path);
            const query = hasZ ? core.native.hitmask_flat_sweep3 : core.native.hitmask_flat_sweep;
            const output = Impacts.output(core, impacts);
            const count = this.#ask(query, flight, output, impacts.row.length, filter);
            impacts.deliver(core, output, count);
            return count;
        } finally {
            core.leave();
        }
    }

    #nearest(shape: Shape | undefined, from: Vec2, rows: Rows, filter: Filter | undefined): number {
        const core = this.#enter();
        try {
            const area = shape ? Shape.load(core, shape, "shape") : 0;
            const word = core.point(from, "from") >> 2;
            const index = this.prepare();
            const conditions = writeFilter(core, filter);
            const output = core.output(check.rows(rows, "rows"));
            const status = core.native.hitmask_flat_nearest(
                area,
                core.entities.address,
                index,
                core.f32[word],
                core.f32[word + 1],
                output,
                rows.length,
                conditions,
                core.result,
            );
            core.deliver(output, rows, core.count);
            return this.#finish(status);
        } finally {
            core.leave();
        }
    }

    #ask(
        query: Native["hitmask_flat_collect"],
        subject: Address,
        output: Address,
        capacity: number,
        filter: Filter | undefined,
    ): number {
        const core = this.#core;
        const index = this.prepare();
        const only = writeFilter(core, filter);
        return this.#finish(
            query(subject, core.entities.address, index, output, capacity, only, core.result),
        );
    }

    #askAll(
        query: Native["hitmask_flat_collect_all"],
        table: Address,
        lists: Address,
        filter: Filter | undefined,
    ): number {
        const core = this.#core;
        const index = this.prepare();
        const only = writeFilter(core, filter);
        return this.#finish(query(table, core.entities.address, index, lists, only, core.result));
    }

    #enter(): Core {
        this.#total = 0;
        return this.#core.enter();
    }

    #finish(status: number): number {
        const core = this.#core;
        this.#total = core.total;
        if (status !== Status.truncated) core.check(status);
        return core.count;
    }
}
