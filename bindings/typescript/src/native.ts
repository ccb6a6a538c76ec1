// The part of the C ABI that the package calls. The build exports the functions that are named here.
//
// WebAssembly passes a struct by its address, and returns one through a first argument.

/** An offset into WebAssembly memory, in bytes. Zero is null. */
export type Address = number;

export interface Native {
    _initialize: () => void;
    malloc: (bytes: number) => Address;
    free: (block: Address) => void;

    hitmask_describe: (status: number) => Address;
    hitmask_version: () => Address;
    hitmask_active_backend: () => number;
    hitmask_backend_name: (backend: number) => Address;

    hitmask_circle: (shape: Address, center: Address, radius: number) => number;
    hitmask_rect: (
        shape: Address,
        at: Address,
        facing: Address,
        length: number,
        width: number,
    ) => number;
    hitmask_front_rect: (
        shape: Address,
        at: Address,
        facing: Address,
        length: number,
        width: number,
    ) => number;
    hitmask_crossed_rects: (
        shape: Address,
        at: Address,
        facing: Address,
        length: number,
        width: number,
    ) => number;
    hitmask_sector: (
        shape: Address,
        at: Address,
        facing: Address,
        opening: Address,
        range: number,
    ) => number;
    hitmask_ring: (shape: Address, center: Address, inner: number, outer: number) => number;
    hitmask_ring_sector: (
        shape: Address,
        at: Address,
        facing: Address,
        opening: Address,
        inner: number,
        outer: number,
    ) => number;
    hitmask_capsule: (shape: Address, from: Address, to: Address, radius: number) => number;
    hitmask_convex_hull: (shape: Address, points: Address, count: number) => number;
    hitmask_polygon: (shape: Address, vertices: Address, count: number) => number;
    hitmask_polygon_view: (shape: Address, vertices: Address, count: number) => number;
    hitmask_placed: (shape: Address, authored: Address, origin: Address, facing: Address) => number;
    hitmask_touches: (shape: Address, center: Address, radius: number) => number;
    hitmask_intersects: (a: Address, b: Address) => number;
    hitmask_bounding_box: (box: Address, shape: Address) => void;
    hitmask_outline_capacity: (segments: number) => number;
    hitmask_outline: (
        lines: Address,
        shape: Address,
        points: Address,
        capacity: number,
        segments: number,
    ) => void;

    hitmask_find_invalid: (entities: Address, row: Address) => number;
    hitmask_flat_overlap: (...query: [shape: Address, ...Query]) => number;
    hitmask_flat_collect: (...query: [shape: Address, ...Query]) => number;
    hitmask_flat_sweep: (...query: [path: Address, ...Query]) => number;
    hitmask_flat_nearest: (
        shape: Address,
        entities: Address,
        index: Address,
        x: number,
        y: number,
        ...output: Output
    ) => number;
    hitmask_flat_collect_all: (
        casts: Address,
        entities: Address,
        index: Address,
        lists: Address,
        filter: Address,
        result: Address,
    ) => number;

    hitmask_mask_count: (mask: Address, words: number) => number;
    hitmask_mask_union: (
        mask: Address,
        words: number,
        other: Address,
        otherWords: number,
    ) => number;
    hitmask_mask_intersection: (
        mask: Address,
        words: number,
        other: Address,
        otherWords: number,
    ) => number;
    hitmask_mask_difference: (
        mask: Address,
        words: number,
        other: Address,
        otherWords: number,
    ) => number;

    hitmask_index_create: () => Address;
    hitmask_index_destroy: (index: Address) => void;
    hitmask_index_rebuild: (index: Address, entities: Address) => number;
    hitmask_index_rebuild_tables: (
        index: Address,
        tables: Address,
        count: number,
        parallel: 0,
    ) => number;
    hitmask_index_table_row: (
        index: Address,
        row: number,
        table: Address,
        inTable: Address,
    ) => number;
    hitmask_index_size: (index: Address) => number;
    hitmask_cast_order: (
        index: Address,
        casts: Address,
        order: Address,
        capacity: number,
    ) => number;

    hitmask_hit_lists_create: () => Address;
    hitmask_hit_lists_destroy: (lists: Address) => void;
    hitmask_hit_lists_copy: (
        lists: Address,
        rows: Address,
        rowCapacity: number,
        entries: Address,
        entryCapacity: number,
    ) => number;

    hitmask_walls_create: () => Address;
    hitmask_walls_destroy: (walls: Address) => void;
    hitmask_walls_rebuild: (walls: Address, segments: Address, count: number) => number;
    hitmask_walls_set_open: (walls: Address, wall: number, open: number) => number;
    hitmask_walls_is_open: (walls: Address, wall: number) => number;
    hitmask_walls_status: (walls: Address) => number;
    hitmask_walls_size: (walls: Address) => number;
    hitmask_find_invalid_wall: (segments: Address, count: number, wall: Address) => number;
    hitmask_blocked: (walls: Address, from: Address, to: Address) => number;
    hitmask_flat_walls_sweep: (
        path: Address,
        walls: Address,
        impacts: Address,
        capacity: number,
        result: Address,
    ) => number;

    hitmask_zone_tracker_create: () => Address;
    hitmask_zone_tracker_destroy: (tracker: Address) => void;
    hitmask_zone_tracker_update: (
        tracker: Address,
        rows: Address,
        rowCount: number,
        ids: Address,
        idCount: number,
        idStride: number,
    ) => number;
    hitmask_zone_tracker_clear: (tracker: Address) => number;
    hitmask_zone_tracker_entered: (members: Address, tracker: Address) => void;
    hitmask_zone_tracker_stayed: (members: Address, tracker: Address) => void;
    hitmask_zone_tracker_left: (members: Address, tracker: Address) => void;

    hitmask_to_degrees: (angle: Address) => number;
    hitmask_to_radians: (angle: Address) => number;
    hitmask_direction: (vector: Address, angle: Address) => void;
    hitmask_dot: (a: Address, b: Address) => number;
    hitmask_cross: (a: Address, b: Address) => number;
    hitmask_distance_squared_to_line: (point: Address, origin: Address, facing: Address) => number;
    hitmask_distance_squared_to_ray: (point: Address, origin: Address, facing: Address) => number;
    hitmask_distance_squared_to_segment: (point: Address, from: Address, to: Address) => number;
    hitmask_contact: (contact: Address, from: Address, center: Address, radius: number) => void;
    hitmask_rotate: (turned: Address, point: Address, pivot: Address, angle: Address) => void;
    hitmask_signed_angle: (angle: Address, vector: Address) => void;
    hitmask_signed_angle_between: (angle: Address, from: Address, to: Address) => void;
    hitmask_direction12: (vector: Address, facing: number) => void;
    hitmask_facing12: (from: Address, to: Address) => number;
    hitmask_step12: (to: Address, from: Address, facing: number, length: number) => void;
}

type Output = [output: Address, capacity: number, filter: Address, result: Address];
type Query = [entities: Address, index: Address, ...Output];

/** How the versions start whose structs are these. */
export const RELEASE = "0.2.";

/** The sizes of the structs, with 32-bit pointers. */
export const SHAPE_BYTES = 280;
export const TABLE_BYTES = 192; // Both hitmask_entities and hitmask_casts.
export const COLUMN_BYTES = 20;
export const FILTER_BYTES = 48;
export const IMPACT_BYTES = 20;
