import { Casts } from "./casts.js";
import * as check from "./checks.js";
import type { Core } from "./core.js";
import { type Filter, writeFilter } from "./filter.js";
import { HitLists } from "./hit_lists.js";
import { Impacts } from "./impacts.js";
import type { Address } from "./native.js";
import { Shape } from "./shape.js";
import { Status } from "./status.js";
import type { Path, Rows, Vec2 } from "./values.js";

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
        const core = this.#core;
        core.begin();
        const conditions = writeFilter(core, filter);
        const index = this.prepare();
        const area = core.shape.load(Shape.struct(core, shape, "shape"));
        const output = core.output(check.mask(mask, "mask"), 8);
        // The library would miss it in two copies.
        if (mask === filter?.exclude) throw core.error(Status.maskAliasesExclude);
        const status = core.native.hitmask_flat_overlap(
            area,
            core.entities.address,
            index,
            output,
            mask.length / 2,
            conditions,
            core.result,
        );
        if (status !== Status.maskAliasesExclude) core.deliver(output, mask, mask.length);
        return this.#finish(status);
    }

    /**
     * Writes the hit rows and returns their number. From `Entities` they ascend.
     *
     * @throws `Status.truncated` if they do not fit. `rows` is then full, and `total` is their number.
     */
    collect(shape: Shape, rows: Rows, filter?: Filter): number {
        const core = this.#core;
        core.begin();
        const conditions = writeFilter(core, filter);
        const index = this.prepare();
        const area = core.shape.load(Shape.struct(core, shape, "shape"));
        const output = core.output(check.rows(rows, "rows"));
        const status = core.native.hitmask_flat_collect(
            area,
            core.entities.address,
            index,
            output,
            rows.length,
            conditions,
            core.result,
        );
        core.deliver(output, rows, core.count);
        return this.#finish(status);
    }

    /** Writes the hits that fit, by the distance of their centers from `from`, and returns their number. */
    nearest(shape: Shape, from: Vec2, rows: Rows, filter?: Filter): number {
        const area = this.#core.shape.load(Shape.struct(this.#core, shape, "shape"));
        return this.#nearest(area, from, rows, filter);
    }

    /** `nearest` without a shape: the nearest rows that pass the filter, however far. */
    nearestAnywhere(from: Vec2, rows: Rows, filter?: Filter): number {
        return this.#nearest(0, from, rows, filter);
    }

    /** Writes a projectile's earliest impacts that fit, and returns their number. */
    sweep(path: Path, impacts: Impacts, filter?: Filter): number {
        const core = this.#core;
        const flight = core.path(path);
        core.begin();
        const conditions = writeFilter(core, filter);
        const index = this.prepare();
        const output = Impacts.output(core, impacts);
        const status = core.native.hitmask_flat_sweep(
            flight,
            core.entities.address,
            index,
            output,
            impacts.row.length,
            conditions,
            core.result,
        );
        impacts.deliver(core, output, core.count);
        return this.#finish(status);
    }

    /** Gives each cast the hits that `collect` would, and returns the number of them all. */
    collectAll(casts: Casts, lists: HitLists, filter?: Filter): number {
        const core = this.#core;
        core.begin();
        const output = HitLists.output(core, lists);
        const conditions = writeFilter(core, filter, true);
        const table = Casts.load(core, casts);
        const index = this.prepare();
        const status = core.native.hitmask_flat_collect_all(
            table,
            core.entities.address,
            index,
            output,
            conditions,
            core.result,
        );
        const hits = this.#finish(status);
        lists.deliver(casts.count, hits);
        return hits;
    }

    #nearest(area: Address, from: Vec2, rows: Rows, filter: Filter | undefined): number {
        const core = this.#core;
        const word = core.point(from, "from") >> 2;
        core.begin();
        const conditions = writeFilter(core, filter);
        const index = this.prepare();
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
    }

    #finish(status: number): number {
        const core = this.#core;
        this.#total = core.total;
        if (status === Status.truncated)
            throw core.error(status, `room for ${core.count} of ${core.total}`);
        core.check(status);
        return core.count;
    }
}
