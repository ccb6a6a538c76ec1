import { type CastColumns, Casts, type ShotColumns, Shots } from "./batches.js";
import * as check from "./checks.js";
import type { Core } from "./core.js";
import { Entities, type EntityColumns } from "./entities.js";
import { type ValueCalls, valueCalls } from "./generated/calls.js";
import type { Status } from "./generated/types.js";
import { Impacts } from "./impacts.js";
import { HitLists, ImpactLists, PairList } from "./lists.js";
import { type Masks, masks } from "./masks.js";
import { type PolygonFactories, polygonFactories } from "./shape.js";
import { Index } from "./spatial_index.js";
import type { Segment, TypedArray, Vec2 } from "./values.js";
import { Walls } from "./walls.js";
import { ZoneSet, ZoneTracker } from "./zones.js";

/** A typed array's constructor, such as `Float32Array`. */
export interface ArrayKind<T extends TypedArray> {
    new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
    readonly BYTES_PER_ELEMENT: number;
}

/**
 * The library, with a memory of its own. Its functions need no `this`, so they can be destructured.
 */
export interface Hitmask extends ValueCalls, PolygonFactories, Masks {
    /** "major.minor.patch". */
    readonly version: string;
    /** The instruction set of the inner loops: "wasm", for SIMD128. */
    readonly backend: string;
    /** One sentence that names the cause. */
    readonly describe: (status: Status) => string;

    /**
     * A zeroed array in WebAssembly memory, where queries can work on it in place. It is never
     * moved, detached or freed, so make it once, with room to spare. For a column `x`, go on with
     * `.fill(NaN)`: its rows are then free until they are given a position.
     */
    readonly array: <T extends TypedArray>(kind: ArrayKind<T>, length: number) => T;

    /** A view of the game's columns, with the queries. */
    readonly entities: (columns: EntityColumns) => Entities;
    /** A view of a tick's casts, for `collectAll`. */
    readonly casts: (columns: CastColumns) => Casts;
    /** A view of a tick's projectiles, for `sweepAll`. */
    readonly shots: (columns: ShotColumns) => Shots;
    /** An index whose queries throw until it is rebuilt. */
    readonly index: () => Index;
    /** Empty lists, for `collectAll` to fill. */
    readonly hitLists: () => HitLists;
    /** Empty lists, for `sweepAll` to fill. */
    readonly impactLists: () => ImpactLists;
    /** An empty list, for `collectPairs` to fill. */
    readonly pairList: () => PairList;
    /** Room for so many impacts, for `sweep` to fill. */
    readonly impacts: (capacity: number) => Impacts;
    /** A level's walls, all of them shut. `origin` is as in `Walls.rebuild`. */
    readonly walls: (segments: readonly Segment[], origin?: Vec2) => Walls;
    /** A zone with nobody in it. */
    readonly zoneTracker: () => ZoneTracker;
    /** No zones. */
    readonly zoneSet: () => ZoneSet;
}

const TYPED_ARRAY: unknown = Object.getPrototypeOf(Uint8Array);

function array<T extends TypedArray>(core: Core, kind: ArrayKind<T>, length: number): T {
    if (Object.getPrototypeOf(Object(kind)) !== TYPED_ARRAY) {
        throw check.wrongType("kind", "a typed array's constructor, such as Float32Array", kind);
    }
    const bytes = check.unsigned(length, "length") * kind.BYTES_PER_ELEMENT;
    const block = core.allocate(bytes);
    new Uint8Array(core.buffer, block, bytes).fill(0);
    const made = new kind(core.buffer, block, length);
    core.handedOut.set(made, block);
    return made;
}

/** @internal */
export function hitmask(core: Core): Hitmask {
    const { native } = core;
    return {
        ...valueCalls(core),
        ...polygonFactories(core),
        ...masks(core),
        version: core.text(native.hitmask_version()),
        backend: core.text(native.hitmask_backend_name(native.hitmask_active_backend())),
        describe: (status) => core.text(native.hitmask_describe(check.bits(status, "status"))),
        array: (kind, length) => array(core, kind, length),
        entities: (columns) => new Entities(core, columns),
        casts: (columns) => new Casts(core, columns),
        shots: (columns) => new Shots(core, columns),
        index: () => new Index(core),
        impactLists: () => new ImpactLists(core),
        pairList: () => new PairList(core),
        hitLists: () => new HitLists(core),
        impacts: (capacity) => new Impacts(capacity),
        walls: (segments, origin) => new Walls(core, segments, origin),
        zoneTracker: () => new ZoneTracker(core),
        zoneSet: () => new ZoneSet(core),
    };
}
