// The package as browsers and bundlers see it.
import type { Hitmask } from "./hitmask.js";
import { loader, type LoadOptions } from "./load.js";

export { strided } from "./column.js";
export { HitmaskError } from "./core.js";
export { Status } from "./generated/types.js";
export { degrees, radians } from "./values.js";

export type { CastColumns, Casts, ShotColumns, Shots } from "./batches.js";
export type { Column, Strided } from "./column.js";
export type { Entities, EntityColumns, InvalidRow } from "./entities.js";
export type { Filter, Sight } from "./filter.js";
export type { Box, Contact, Impact, Stop } from "./generated/types.js";
export type { Impacts } from "./impacts.js";
export type { HitLists, ImpactLists, PairList } from "./lists.js";
export type { LargePolygon, Shape } from "./shape.js";
export type { Index } from "./spatial_index.js";
export type { Targets } from "./targets.js";
export type * from "./values.js";
export type { Walls } from "./walls.js";
export type { Events, Ids, Members, ZoneSet, ZoneTracker } from "./zones.js";
export type { Hitmask, LoadOptions };

/**
 * Starts the library. Each call makes a new memory, which is freed when nothing uses it any more.
 */
export const load: (options?: LoadOptions) => Promise<Hitmask> = loader(async (url) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return response.arrayBuffer();
});
