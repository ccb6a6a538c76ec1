// The package as browsers and bundlers see it.
import type { Hitmask } from "./hitmask.js";
import { loader, type LoadOptions } from "./load.js";

export { strided } from "./column.js";
export { HitmaskError, Status } from "./status.js";
export { degrees, radians } from "./values.js";

export type { CastColumns, Casts } from "./casts.js";
export type { Column, Strided } from "./column.js";
export type { Entities, EntityColumns, InvalidRow } from "./entities.js";
export type { Filter, Sight } from "./filter.js";
export type { Contact } from "./geometry.js";
export type { HitLists } from "./hit_lists.js";
export type { Impacts } from "./impacts.js";
export type { LargePolygon, Shape } from "./shape.js";
export type { Index } from "./spatial_index.js";
export type { Targets } from "./targets.js";
export type { Angle, Box, Numbers, Path, Rows, Segment, Vec2 } from "./values.js";
export type { Walls } from "./walls.js";
export type { Ids, Members, ZoneTracker } from "./zone_tracker.js";
export type { Hitmask, LoadOptions };

/** Starts the library. Each call makes a new memory, which is freed when nothing uses it any more. */
export const load: (options?: LoadOptions) => Promise<Hitmask> = loader(async (url) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return response.arrayBuffer();
});
