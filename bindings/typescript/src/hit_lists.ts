import * as check from "./checks.js";
import type { Core } from "./core.js";
import type { Address } from "./native.js";
import { Resource } from "./resource.js";
import type { Status } from "./status.js";

// The members of a hitmask_list_entry, in words.
const FIRST = 0;
const COUNT = 1;
const STATUS = 2;
const ENTRY_WORDS = 3;

/** The hits of each cast of the last `collectAll`. Keep it: it allocates only to grow. */
export class HitLists {
    readonly #core: Core;
    readonly #u32: Uint32Array;
    readonly #lists: Resource;

    // The entries and then the rows, where JavaScript can read them without a call for each cast.
    #copy: Resource | undefined;
    #copyWords = 0;
    #firstEntry = 0;
    #firstRow = 0;
    #size = 0;

    /** @internal */
    constructor(core: Core) {
        const { hitmask_hit_lists_create: create, hitmask_hit_lists_destroy: destroy } =
            core.native;
        this.#core = core;
        this.#u32 = core.u32;
        this.#lists = new Resource(core, "a HitLists", create(), destroy);
    }

    /** @internal Empties them, for a call that fills them anew. */
    static output(core: Core, lists: unknown): Address {
        if (!(lists instanceof HitLists)) throw check.wrongType("lists", "a HitLists", lists);
        core.checkOwner(lists.#core, "lists");
        lists.#size = 0;
        return lists.#lists.address;
    }

    /** @internal */
    deliver(casts: number, hits: number): void {
        const core = this.#core;
        const words = casts * ENTRY_WORDS + hits;
        if (words > this.#copyWords) {
            this.#copy?.free();
            this.#copyWords = 0;
            const room = words + (words >> 1);
            this.#copy = new Resource(
                core,
                "a HitLists",
                core.allocate(4 * room),
                core.native.free,
            );
            this.#copyWords = room;
            this.#firstEntry = this.#copy.address >> 2;
        }
        this.#firstRow = this.#firstEntry + casts * ENTRY_WORDS;
        core.check(
            core.native.hitmask_hit_lists_copy(
                this.#lists.address,
                4 * this.#firstRow,
                hits,
                4 * this.#firstEntry,
                casts,
            ),
        );
        this.#size = casts;
    }

    /** The number of casts. */
    get size(): number {
        this.#lists.checkAlive();
        return this.#size;
    }

    /** The number of rows that a cast hit; zero for a bad cast. */
    count(cast: number): number {
        return this.#u32[this.#entry(cast) + COUNT];
    }

    /** A cast's `i`th hit. Their order is unspecified, but the same on every CPU. */
    row(cast: number, i: number): number {
        const u32 = this.#u32;
        const entry = this.#entry(cast);
        if (!check.isBelow(i, u32[entry + COUNT])) check.integer(i, "i", 0, u32[entry + COUNT] - 1);
        return u32[this.#firstRow + u32[entry + FIRST] + i];
    }

    /** A copy of a cast's hits. */
    toArray(cast: number): Uint32Array {
        const first = this.#firstRow + this.#u32[this.#entry(cast) + FIRST];
        return this.#u32.slice(first, first + this.count(cast));
    }

    /** `Status.ok`, or why a cast was bad. A bad cast throws nothing: its list is empty. */
    status(cast: number): Status {
        return this.#u32[this.#entry(cast) + STATUS] as Status;
    }

    /** Frees the memory now. Any later use throws. */
    dispose(): void {
        this.#lists.dispose();
        this.#copy?.free();
        this.#size = 0;
    }

    #entry(cast: number): number {
        if (!check.isBelow(cast, this.#size)) check.integer(cast, "cast", 0, this.size - 1);
        return this.#firstEntry + cast * ENTRY_WORDS;
    }
}
