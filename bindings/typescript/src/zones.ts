// Who entered and left one zone, or each of many. Ids are whole numbers from 0 to 2^53 - 1.
import * as check from "./checks.js";
import type { Core } from "./core.js";
import { type Address, MEMBERS, ZONE_EVENT } from "./generated/abi.js";
import { Status } from "./generated/types.js";
import { HitLists } from "./lists.js";
import { Owner, type Resource } from "./resource.js";
import type { Numbers, Rows } from "./values.js";

/** One of a zone's lists, ascending by id. It shows the last update. */
export interface Ids {
    readonly count: number;
    id(i: number): number;
}

/** A list of those who are in the zone, and so have a row in this tick. */
export interface Members extends Ids {
    row(i: number): number;
}

/** A list of entities with their zones, ascending by zone and then by id. */
export interface Events extends Ids {
    zone(i: number): number;
}

const WORD_RANGE = 2 ** 32;

function readId({ u32 }: Core, word: number): number {
    return u32[word] + u32[word + 1] * WORD_RANGE;
}

/**
 * Widens `ids[i]` to 64 bits, in a table. What is no id throws if it is needed. Otherwise it gets a
 * stand-in that no user has, and the answer is false.
 */
function writeId(
    { u32 }: Core,
    table: Address,
    ids: Numbers,
    i: number,
    name: string,
    isNeeded: boolean,
): boolean {
    const id = ids[i];
    const isId = id !== undefined && Number.isSafeInteger(id) && id >= 0;
    if (!isId && isNeeded) check.integer(id, `${name}[${i}]`, 0, Number.MAX_SAFE_INTEGER);
    u32[(table >> 2) + 2 * i] = isId ? id : i;
    u32[(table >> 2) + 2 * i + 1] = isId ? id / WORD_RANGE : -1;
    return isId;
}

/** It asks the library each time, so it never holds an address that has been freed. */
class MemberList implements Members {
    readonly #core: Core;
    readonly #tracker: Resource;
    readonly #find: (members: Address, tracker: Address) => void;

    constructor(core: Core, tracker: Resource, find: (members: Address, tracker: Address) => void) {
        [this.#core, this.#tracker, this.#find] = [core, tracker, find];
    }

    get count(): number {
        this.#find(this.#core.result, this.#tracker.address);
        return this.#core.returned(MEMBERS.count);
    }

    id(i: number): number {
        check.integer(i, "i", 0, this.count - 1);
        return readId(this.#core, (this.#core.returned(MEMBERS.ids) >> 2) + 2 * i);
    }

    row(i: number): number {
        check.integer(i, "i", 0, this.count - 1);
        const rows = this.#core.returned(MEMBERS.rows);
        if (rows === 0) throw new TypeError("those who left have no row");
        return this.#core.u32[(rows >> 2) + i];
    }
}

/**
 * Compares one zone's hits from tick to tick by stable id, so rows may move or vanish in between.
 */
export class ZoneTracker extends Owner {
    /** Those who are hit now and were not before. */
    readonly entered: Members;
    /** Those who are hit now and were before. */
    readonly stayed: Members;
    /** Those who were hit before and are not now. They may no longer exist. */
    readonly left: Ids;

    /** @internal */
    constructor(core: Core) {
        const { native } = core;
        super(
            core,
            "a ZoneTracker",
            native.hitmask_zone_tracker_create(),
            native.hitmask_zone_tracker_destroy,
        );
        this.entered = new MemberList(core, this.own, native.hitmask_zone_tracker_entered);
        this.stayed = new MemberList(core, this.own, native.hitmask_zone_tracker_stayed);
        this.left = new MemberList(core, this.own, native.hitmask_zone_tracker_left);
    }

    /**
     * Takes this tick's hits, which are the first `count` of `rows`. To end a zone, give it none:
     * everyone leaves. After an error, the next update compares with the last good one.
     *
     * @param ids The id of every row. Only those of hits are read.
     */
    update(rows: Rows, count: number, ids: Numbers): void {
        const core = this.core.enter();
        try {
            check.integer(count, "count", 0, check.rows(rows, "rows").length);
            const idCount = check.numbers(ids, "ids").length;
            const table = core.borrow(8 * idCount);
            for (let i = 0; i < count; i++) {
                // The library reports a row that is out of range.
                if (rows[i] >>> 0 < idCount) writeId(core, table, ids, rows[i], "ids", true);
            }
            const hits = core.input(rows, count);
            core.check(
                core.native.hitmask_zone_tracker_update(
                    this.own.address,
                    hits,
                    count,
                    table,
                    idCount,
                    8,
                ),
            );
        } finally {
            core.leave();
        }
    }

    /** Forgets everyone without reporting that they left. */
    clear(): void {
        this.core.native.hitmask_zone_tracker_clear(this.own.address);
    }
}

/** As a `MemberList`, it asks each time. */
class EventList implements Events {
    readonly #core: Core;
    readonly #zones: Resource;
    readonly #find: (zones: Address, count: Address) => Address;

    constructor(core: Core, zones: Resource, find: (zones: Address, count: Address) => Address) {
        [this.#core, this.#zones, this.#find] = [core, zones, find];
    }

    get count(): number {
        this.#find(this.#zones.address, this.#core.result);
        return this.#core.returned(0);
    }

    zone(i: number): number {
        return readId(this.#core, this.#event(i) + ZONE_EVENT.zone);
    }

    id(i: number): number {
        return readId(this.#core, this.#event(i) + ZONE_EVENT.id);
    }

    #event(i: number): number {
        const first = this.#find(this.#zones.address, this.#core.result);
        return (
            (first + check.integer(i, "i", 0, this.#core.returned(0) - 1) * ZONE_EVENT.bytes) >> 2
        );
    }
}

/**
 * Compares the lists of a `collectAll` from tick to tick by stable ids, so zones and rows may come
 * and go.
 */
export class ZoneSet extends Owner {
    /** Who is in a zone now and was not before. */
    readonly entered: Events;
    /** Who was in a zone and is not now. The zone or the entity may no longer exist. */
    readonly left: Events;

    /** @internal */
    constructor(core: Core) {
        const { native } = core;
        super(core, "a ZoneSet", native.hitmask_zone_set_create(), native.hitmask_zone_set_destroy);
        this.entered = new EventList(core, this.own, native.hitmask_zone_set_entered);
        this.left = new EventList(core, this.own, native.hitmask_zone_set_left);
    }

    /**
     * Takes this tick's lists. All leave a zone that is gone, and a zone whose cast was bad keeps
     * its members. If it throws, nothing has changed.
     *
     * @param zoneIds The id of the zone that each list is. A free cast may have a hole: its zone is
     * gone.
     * @param ids The id of every row of the table. One that is not hit may be anything.
     */
    update(inside: HitLists, zoneIds: Numbers, ids: Numbers): void {
        const core = this.core.enter();
        try {
            const lists = HitLists.address(core, inside, "inside", "a HitLists");
            const zones = inside.size;
            const rows = check.numbers(ids, "ids").length;
            // Ids to spare are fine, but a failed call must not pass for a tick without zones.
            if (check.numbers(zoneIds, "zoneIds").length > 0 && !inside.isFilled)
                throw core.error(Status.columnLengthMismatch, "no collectAll has filled the lists");
            const zoneTable = core.borrow(8 * zones);
            const table = core.borrow(8 * rows);
            let hasGaps = false;
            for (let row = 0; row < rows; row++)
                if (!writeId(core, table, ids, row, "ids", false)) hasGaps = true;
            for (let zone = 0; zone < zones; zone++) {
                writeId(
                    core,
                    zoneTable,
                    zoneIds,
                    zone,
                    "zoneIds",
                    inside.status(zone) === Status.ok,
                );
                for (let i = 0; hasGaps && i < inside.count(zone); i++)
                    writeId(core, table, ids, inside.row(zone, i), "ids", true);
            }
            core.check(
                core.native.hitmask_zone_set_update(
                    this.own.address,
                    lists,
                    zoneTable,
                    zones,
                    8,
                    table,
                    rows,
                    8,
                ),
            );
        } finally {
            core.leave();
        }
    }
}
