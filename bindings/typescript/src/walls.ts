import * as check from "./checks.js";
import type { Core } from "./core.js";
import { type Address, SEGMENT } from "./generated/abi.js";
import { readStop } from "./generated/structs.js";
import { Status, type Stop } from "./generated/types.js";
import { Impacts } from "./impacts.js";
import { Owner } from "./resource.js";
import type { Path, Path3, Segment, Vec2, Vec3 } from "./values.js";

/**
 * The walls of a level. A wall's number is its place among the segments given, or what `add`
 * returned. The points of a query are relative to the walls' origin.
 */
export class Walls extends Owner {
    readonly #origin = new Float64Array(2);
    #total = 0;

    /** @internal */
    constructor(core: Core, segments: readonly Segment[], origin?: Vec2) {
        const { native } = core;
        super(core, "a Walls", native.hitmask_walls_create(), native.hitmask_walls_destroy);
        try {
            this.rebuild(segments, origin);
        } catch (error) {
            this.own.free();
            throw error;
        }
    }

    /** The number of walls, open ones included; zero if they are not built. */
    get size(): number {
        return this.core.native.hitmask_walls_size(this.own.address);
    }

    /** The impacts of the last `sweep`, with those that did not fit. */
    get total(): number {
        return this.#total;
    }

    /**
     * Copies and sorts the segments, all of them shut. After it has thrown, so do queries, until
     * there are walls again.
     *
     * @param origin Subtracted from the segments before they are rounded to floats. It is read now,
     * and must be that of the entities.
     */
    rebuild(segments: readonly Segment[], origin: Vec2 = { x: 0, y: 0 }): void {
        const core = this.core.enter();
        const { native } = core;
        try {
            const given = new Float64Array(2);
            core.readOrigin(origin, given, false);
            native.hitmask_walls_set_origin(this.own.address, given[0], given[1]);
            this.#origin.set(given);
            const count = check.list(segments, "segments").length;
            const copy = core.borrow(count * SEGMENT.bytes);
            for (let i = 0; i < count; i++)
                this.#write(segments[i], `segments[${i}]`, copy + i * SEGMENT.bytes);
            const status = native.hitmask_find_invalid_wall(copy, count, core.result);
            if (status !== Status.ok) throw core.error(status, `wall ${core.returned(0)}`);
            core.check(native.hitmask_walls_rebuild(this.own.address, copy, count));
        } catch (error) {
            // A rebuild from null fails. Else queries would go on answering for the last level.
            native.hitmask_walls_rebuild(this.own.address, 0, 1);
            throw error;
        } finally {
            core.leave();
        }
    }

    /**
     * Adds a shut wall, in the coordinates of `rebuild`. Returns its number, which may be a removed
     * wall's.
     */
    add(segment: Segment): number {
        const core = this.core.enter();
        try {
            const copy = this.#write(segment, "segment", core.borrow(SEGMENT.bytes));
            core.check(core.native.hitmask_walls_add(this.own.address, copy, core.result));
            return core.returned(0);
        } finally {
            core.leave();
        }
    }

    /** Removes a wall. The others keep their numbers and doors. */
    remove(wall: number): void {
        this.core.check(
            this.core.native.hitmask_walls_remove(this.own.address, check.unsigned(wall, "wall")),
        );
    }

    /** Opens or shuts a door: queries pass through an open wall. */
    setOpen(wall: number, open: boolean): void {
        const flag = Number(check.boolean(open, "open"));
        const number = check.unsigned(wall, "wall");
        this.core.check(this.core.native.hitmask_walls_set_open(this.own.address, number, flag));
    }

    /**
     * Makes a wall reach only from `bottom` to `top`, for calls that have a z. Either may be
     * infinite.
     */
    setHeight(wall: number, bottom: number, top: number): void {
        const [low, high] = [check.number(bottom, "bottom"), check.number(top, "top")];
        const number = check.unsigned(wall, "wall");
        this.core.check(
            this.core.native.hitmask_walls_set_height(this.own.address, number, low, high),
        );
    }

    /** Whether there is such a wall, and it is open. */
    isOpen(wall: number): boolean {
        const number = check.unsigned(wall, "wall");
        return this.core.native.hitmask_walls_is_open(this.own.address, number) !== 0;
    }

    /**
     * Whether a wall shares a point with the line, other than the line's own two ends. So that a
     * mistake lets nothing through, also true if an end is not finite.
     */
    blocked(from: Vec2, to: Vec2): boolean {
        return this.#blocked(from, to, false);
    }

    /** `blocked` for a line that may pass over or under a wall. */
    blocked3(from: Vec3, to: Vec3): boolean {
        return this.#blocked(from, to, true);
    }

    /** Moves a disc as far as the first shut wall that it moves into. */
    advance(path: Path): Stop {
        return this.#advance(path, false);
    }

    /** `advance` in three dimensions. */
    advance3(path: Path3): Stop {
        return this.#advance(path, true);
    }

    /**
     * Writes the earliest impacts that fit, of the walls that would stop the path, and returns
     * their number.
     */
    sweep(path: Path, impacts: Impacts): number {
        return this.#sweep(path, false, impacts);
    }

    /** `sweep` in three dimensions. */
    sweep3(path: Path3, impacts: Impacts): number {
        return this.#sweep(path, true, impacts);
    }

    #blocked(from: Vec2, to: Vec2, hasZ: boolean): boolean {
        const core = this.core.enter();
        try {
            const start = hasZ ? core.point3(from as Vec3, "from") : core.point(from, "from");
            const end = hasZ ? core.point3(to as Vec3, "to") : core.point(to, "to");
            const query = hasZ ? core.native.hitmask_blocked3 : core.native.hitmask_blocked;
            core.check(core.native.hitmask_walls_status(this.own.address));
            return query(this.own.address, start, end) !== 0;
        } finally {
            core.leave();
        }
    }

    #advance(path: Path, hasZ: boolean): Stop {
        const core = this.core.enter();
        try {
            const flight = hasZ ? core.path3(path as Path3) : core.path(path);
            const query = hasZ ? core.native.hitmask_advance3 : core.native.hitmask_advance;
            core.check(query(flight, this.own.address, core.result));
            return readStop(core, core.result >> 2);
        } finally {
            core.leave();
        }
    }

    #sweep(path: Path, hasZ: boolean, impacts: Impacts): number {
        const core = this.core.enter();
        const { native } = core;
        try {
            this.#total = 0;
            const flight = hasZ ? core.path3(path as Path3) : core.path(path);
            const query = hasZ ? native.hitmask_flat_walls_sweep3 : native.hitmask_flat_walls_sweep;
            const output = Impacts.output(core, impacts);
            core.check(query(flight, this.own.address, output, impacts.row.length, core.result));
            this.#total = core.total;
            impacts.deliver(core, output, core.count);
            return core.count;
        } finally {
            core.leave();
        }
    }

    #write(segment: Segment, name: string, address: Address): Address {
        for (const end of ["from", "to"] as const) {
            const { x, y } = check.object(check.object(segment, name)[end], `${name}.${end}`);
            const word = (address >> 2) + SEGMENT[end];
            this.core.f32[word] = check.number(x, `${name}.${end}.x`) - this.#origin[0];
            this.core.f32[word + 1] = check.number(y, `${name}.${end}.y`) - this.#origin[1];
        }
        return address;
    }
}
