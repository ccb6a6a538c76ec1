// What the calls for a whole tick fill. The next call overwrites them.
import * as check from "./checks.js";
import type { Core } from "./core.js";
import { type Address, IMPACT, LIST_ENTRY, PAIR, STOP } from "./generated/abi.js";
import { readStop } from "./generated/structs.js";
import type { Status, Stop } from "./generated/types.js";
import { Owner, Resource } from "./resource.js";

// V8 folds these into the loops that read the lists, and would not fold an import.
const { first: FIRST, count: COUNT } = LIST_ENTRY;
const { row: ROW, time: TIME, normal: NORMAL, normalZ: NORMAL_Z } = IMPACT;
const [ENTRY_WORDS, IMPACT_WORDS] = [LIST_ENTRY.bytes / 4, IMPACT.bytes / 4];

/** A list for each of a tick's casts or shots. */
export abstract class BatchLists extends Owner {
    /** @internal With the next, where a copy has the hits and then the entries, in words. */
    protected firstHit = 0;
    /** @internal */
    protected firstEntry = 0;
    /** @internal */
    protected lists = 0;
    // JavaScript reads that copy without a call for each list.
    #copy: Resource | undefined;
    #copyBytes = 0;

    /** The number of lists; zero after a call that threw. */
    get size(): number {
        this.own.checkAlive();
        return this.lists;
    }

    /** The length of a list; zero if its cast or shot was bad. */
    count(list: number): number {
        return this.core.u32[this.entry(list) + COUNT];
    }

    /** `Status.ok`, or why a cast or shot was bad. A bad one throws nothing: its list is empty. */
    status(list: number): Status {
        return this.core.u32[this.entry(list) + LIST_ENTRY.status] as Status;
    }

    override dispose(): void {
        super.dispose();
        this.#copy?.free();
        this.lists = 0;
    }

    /** @internal Makes room for the copy, and returns the address of `moreBytes` at its end. */
    protected reserve(lists: number, hitBytes: number, moreBytes = 0): Address {
        const { core } = this;
        const bytes = hitBytes + lists * LIST_ENTRY.bytes + moreBytes;
        if (this.#copy === undefined || bytes > this.#copyBytes) {
            this.#copy?.free();
            this.#copy = undefined;
            this.#copy = new Resource(core, "a list", core.allocate(1.5 * bytes), core.native.free);
            this.#copyBytes = 1.5 * bytes;
        }
        this.firstHit = this.#copy.address >> 2;
        this.firstEntry = this.firstHit + hitBytes / 4;
        return 4 * this.firstEntry + lists * LIST_ENTRY.bytes;
    }

    /** @internal */
    protected entry(list: number): number {
        if (list >>> 0 !== list || list >= this.lists) this.#refuse(list, 0);
        return this.firstEntry + list * ENTRY_WORDS;
    }

    /** @internal The place of one hit among all. It is short, so that an engine inlines it. */
    protected place(list: number, i: number): number {
        const { u32 } = this.core;
        const entry = this.entry(list);
        if (i >>> 0 !== i || i >= u32[entry + COUNT]) this.#refuse(list, i);
        return u32[entry + FIRST] + i;
    }

    #refuse(list: number, i: number): void {
        check.integer(list, "the list", 0, this.size - 1);
        check.integer(i, "i", 0, this.count(list) - 1);
    }
}

/** The rows that each cast of the last `collectAll` hit. */
export class HitLists extends BatchLists {
    /** @internal Whether the last call into these lists succeeded. */
    isFilled = false;
    /** @internal */
    constructor(core: Core) {
        const { native } = core;
        super(
            core,
            "a HitLists",
            native.hitmask_hit_lists_create(),
            native.hitmask_hit_lists_destroy,
        );
    }

    /**
     * @internal Empties them by a call that fails, in case the next one throws before it starts.
     */
    static output(core: Core, lists: HitLists): Address {
        const address = HitLists.address(core, lists, "lists", "a HitLists");
        core.native.hitmask_flat_collect_all(0, 0, 0, address, 0, 0);
        lists.lists = 0;
        lists.isFilled = false;
        return address;
    }

    /** @internal */
    deliver(casts: number, hits: number): void {
        this.reserve(casts, 4 * hits);
        this.core.check(
            this.core.native.hitmask_hit_lists_copy(
                this.own.address,
                4 * this.firstHit,
                hits,
                4 * this.firstEntry,
                casts,
            ),
        );
        this.lists = casts;
        this.isFilled = true;
    }

    /**
     * A cast's `i`th hit. Without `most`, their order is unspecified, but the same on every CPU.
     */
    row(cast: number, i: number): number {
        return this.core.u32[this.firstHit + this.place(cast, i)];
    }

    /** A copy of a cast's hits. */
    toArray(cast: number): Uint32Array {
        const first = this.firstHit + this.core.u32[this.entry(cast) + FIRST];
        return this.core.u32.slice(first, first + this.count(cast));
    }
}

/** The impacts of each shot of the last `sweepAll` before any wall, by time and then by row. */
export class ImpactLists extends BatchLists {
    #stops: Address = 0;

    /** @internal */
    constructor(core: Core) {
        const { native } = core;
        super(
            core,
            "an ImpactLists",
            native.hitmask_impact_lists_create(),
            native.hitmask_impact_lists_destroy,
        );
    }

    /** @internal Empties them, for a call that fills them anew. */
    static output(core: Core, lists: ImpactLists): Address {
        const address = ImpactLists.address(core, lists, "lists", "an ImpactLists");
        lists.lists = 0;
        return address;
    }

    /** @internal */
    deliver(shots: number, hits: number): void {
        const { core } = this;
        const lists = this.own.address;
        this.#stops = this.reserve(shots, hits * IMPACT.bytes, shots * STOP.bytes);
        core.check(
            core.native.hitmask_impact_lists_copy(
                lists,
                4 * this.firstHit,
                hits,
                4 * this.firstEntry,
                shots,
            ),
        );
        core.check(core.native.hitmask_impact_lists_copy_stops(lists, this.#stops, shots));
        this.lists = shots;
    }

    /** The row of the entity. */
    row(shot: number, i: number): number {
        return this.core.u32[this.firstHit + this.place(shot, i) * IMPACT_WORDS + ROW];
    }

    /** From 0 to 1; zero if they touch at the start. */
    time(shot: number, i: number): number {
        return this.core.f32[this.firstHit + this.place(shot, i) * IMPACT_WORDS + TIME];
    }

    /** With the next two: the unit vector from the entity towards the shot at that time. */
    normalX(shot: number, i: number): number {
        return this.core.f32[this.firstHit + this.place(shot, i) * IMPACT_WORDS + NORMAL];
    }

    normalY(shot: number, i: number): number {
        return this.core.f32[this.firstHit + this.place(shot, i) * IMPACT_WORDS + NORMAL + 1];
    }

    normalZ(shot: number, i: number): number {
        return this.core.f32[this.firstHit + this.place(shot, i) * IMPACT_WORDS + NORMAL_Z];
    }

    /**
     * Whether a wall stops a shot; also true if the shot was bad. Unlike `stop`, it makes no
     * garbage.
     */
    isBlocked(shot: number): boolean {
        return this.core.u32[this.#stop(shot) + STOP.isBlocked] !== 0;
    }

    /** What `advance` gives for a shot's whole path. */
    stop(shot: number): Stop {
        return readStop(this.core, this.#stop(shot));
    }

    #stop(shot: number): number {
        this.entry(shot); // It throws unless there is such a shot.
        return (this.#stops + shot * STOP.bytes) >> 2;
    }
}

/** The pairs of the last `collectPairs`, in an order that is the same on every CPU. */
export class PairList extends Owner {
    #first = 0;
    #size = 0;

    /** @internal */
    constructor(core: Core) {
        const { native } = core;
        super(
            core,
            "a PairList",
            native.hitmask_pair_list_create(),
            native.hitmask_pair_list_destroy,
        );
    }

    /** @internal Empties it by a call that fails, in case the next one throws before it starts. */
    static output(core: Core, pairs: PairList): Address {
        const address = PairList.address(core, pairs, "pairs", "a PairList");
        core.native.hitmask_flat_collect_pairs(0, 0, address, 0, 0, 0);
        pairs.#size = 0;
        return address;
    }

    /** @internal */
    deliver(size: number): void {
        this.#first = this.core.native.hitmask_pair_list_data(this.own.address) >> 2;
        this.#size = size;
    }

    /** The number of pairs; zero after a call that threw. */
    get size(): number {
        this.own.checkAlive();
        return this.#size;
    }

    /** The lower row of a pair. */
    a(pair: number): number {
        return this.core.u32[this.#pair(pair) + PAIR.a];
    }

    /** The higher row. */
    b(pair: number): number {
        return this.core.u32[this.#pair(pair) + PAIR.b];
    }

    #pair(pair: number): number {
        if (!check.isBelow(pair, this.size)) check.integer(pair, "pair", 0, this.size - 1);
        return this.#first + pair * (PAIR.bytes / 4);
    }
}
