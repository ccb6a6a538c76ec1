import * as check from "./checks.js";
import type { Core } from "./core.js";
import { type Address, FILTER, FilterFlags } from "./generated/abi.js";
import { FILTER_NUMBERS, writeNumbers } from "./generated/structs.js";
import type { FilterNumbers } from "./generated/types.js";
import type { Vec2 } from "./values.js";
import { Walls } from "./walls.js";

/** Conditions that a hit must meet, all of them. */
export interface Filter extends FilterNumbers {
    /** A mask of rows to skip. It may be short. */
    readonly exclude?: Uint32Array | undefined;
    /** Tests entities as points, whatever their radius. */
    readonly centersOnly?: boolean | undefined;
    /** No wall may hide the entity. */
    readonly sight?: Sight | undefined;
}

export interface Sight {
    /** They must have the origin of the entities, and of any casts or shots. */
    readonly walls: Walls;
    /**
     * Where the line to the entity's center starts. Casts and shots take none: each looks from its
     * own start.
     */
    readonly from?: Vec2 | undefined;
    /**
     * The viewpoint's height, above that of any cast or shot. With it, lines pass over and under
     * walls.
     */
    readonly z?: number | undefined;
    /**
     * A clear line to a side of the disc is enough too, unless a wall parts that side from the
     * center.
     */
    readonly sides?: boolean | undefined;
}

const FILTER_KEYS = [...FILTER_NUMBERS, "exclude", "centersOnly", "sight"];
const SIGHT_KEYS = ["walls", "from", "z", "sides"];

function writeSight(core: Core, sight: Sight, at: number): void {
    const { walls, from, z, sides = false } = check.object(sight, "sight");
    check.keys(sight, "sight", SIGHT_KEYS);
    if (from !== undefined) {
        core.point(from, "sight.from", (at + FILTER.sightFrom) * 4);
        core.u32[at + FILTER.flags] |= FilterFlags.sightFrom;
    }
    if (z !== undefined) {
        core.f32[at + FILTER.sightZ] = check.number(z, "sight.z");
        core.u32[at + FILTER.flags] |= FilterFlags.sightZ;
    }
    if (check.boolean(sides, "sight.sides")) core.u32[at + FILTER.flags] |= FilterFlags.sightSides;
    core.u32[at + FILTER.walls] = Walls.address(core, walls, "sight.walls", "a Walls");
}

/** @internal Lays out the struct for one call. */
export function writeFilter(core: Core, filter: Filter | undefined): Address {
    if (filter === undefined) return 0;
    const { exclude, centersOnly = false, sight } = check.object(filter, "filter");
    check.keys(filter, "a filter", FILTER_KEYS);

    const { u32 } = core;
    const at = core.filter >> 2;
    for (let word = 0; word < FILTER.bytes / 4; word++) u32[at + word] = 0;
    u32[at + FILTER.structSize] = FILTER.bytes;
    if (check.boolean(centersOnly, "centersOnly")) u32[at + FILTER.flags] = FilterFlags.centersOnly;
    writeNumbers(core, filter, at);
    if (exclude !== undefined) {
        u32[at + FILTER.exclude] = core.input(check.mask(exclude, "exclude"), exclude.length, 8);
        u32[at + FILTER.excludeWords] = exclude.length / 2;
    }
    if (sight !== undefined) writeSight(core, sight, at);
    return core.filter;
}
