// One instance of the module, and the ways into and out of its memory.
import * as check from "./checks.js";
import * as abi from "./generated/abi.js";
import type { Address, Native } from "./generated/abi.js";
import { Status } from "./generated/types.js";
import { Slot } from "./slot.js";
import type { Angle, Path, Path3, Rows, Vec2, Vec3 } from "./values.js";

/** Input that the library refuses. The message starts with `describe(status)`. */
export class HitmaskError extends Error {
    override readonly name = "HitmaskError";
    readonly status: Status;

    constructor(status: Status, message: string) {
        super(message);
        this.status = status;
    }
}

/** The arrays whose elements the library reads as they are. */
export type NativeArray = Float32Array | Float64Array | Int32Array | Uint32Array;

/** Room for the points and angles of any one call. */
const VALUE_SLOTS = 4;

/** @internal */
export class Core {
    readonly native: Native;

    // The memory never grows, so neither these nor the user's arrays are ever detached.
    readonly buffer: ArrayBuffer;
    readonly u32: Uint32Array;
    readonly f32: Float32Array;
    readonly f64: Float64Array;

    // Where each call lays out its structs.
    readonly shape: Slot;
    readonly otherShape: Slot;
    readonly entities: Slot;
    readonly casts: Slot;
    readonly shots: Slot;
    readonly filter: Address;
    readonly result: Address;
    readonly #path: Address;
    readonly #values: Address;
    #nextValue = 0;

    /** Frees what the user dropped without disposing of it. */
    readonly forgotten = new FinalizationRegistry<() => void>((release) => release());

    /** The arrays that were handed out. An engine is slow to tell an array's buffer and offset. */
    readonly handedOut = new WeakMap<object, Address>();

    readonly #borrowed: Address[] = [];
    #borrowedCount = 0;
    #isBusy = false;

    constructor(native: Native, buffer: ArrayBuffer) {
        native._initialize();
        this.native = native;
        this.buffer = buffer;
        const version = this.text(native.hitmask_version());
        if (version !== abi.RELEASE) {
            throw new TypeError(
                `hitmask ${abi.RELEASE} cannot use the .wasm of release ${version}`,
            );
        }
        this.u32 = new Uint32Array(buffer);
        this.f32 = new Float32Array(buffer);
        this.f64 = new Float64Array(buffer);
        const slot = (bytes: number): Slot => new Slot(buffer, this.allocate(bytes), bytes);
        this.shape = slot(abi.SHAPE.bytes);
        this.otherShape = slot(abi.SHAPE.bytes);
        this.entities = slot(abi.ENTITIES.bytes);
        this.casts = slot(abi.CASTS.bytes);
        this.shots = slot(abi.SHOTS.bytes);
        this.filter = this.allocate(abi.FILTER.bytes);
        this.result = this.allocate(abi.STOP.bytes);
        this.#path = this.allocate(abi.PATH3.bytes);
        this.#values = this.allocate(VALUE_SLOTS * abi.VEC3.bytes);
    }

    // Errors.

    text(address: Address): string {
        const bytes = new Uint8Array(this.buffer, address);
        return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    }

    error(status: number, detail?: string): HitmaskError {
        if (status === Status.outOfMemory) {
            detail = `memoryBytes is ${this.buffer.byteLength}: give load() more, or dispose() of an index, walls or lists. An array from array() is never freed, so reuse those`;
        }
        const cause = this.text(this.native.hitmask_describe(status));
        return new HitmaskError(status as Status, detail ? `${cause} (${detail})` : cause);
    }

    check(status: number): void {
        if (status !== Status.ok) throw this.error(status);
    }

    /** Refuses an object whose addresses are those of another memory. */
    checkOwner(owner: Core, name: string): void {
        if (owner !== this) throw new TypeError(`${name} came from another call of load()`);
    }

    // Calls. They share the slots, so one at a time runs between `enter` and `leave`.

    /** A call reads the user's objects as it goes, and a getter among them could start another. */
    checkIdle(): void {
        if (this.#isBusy)
            throw new TypeError("a getter cannot call hitmask while hitmask reads it");
    }

    enter(): this {
        this.checkIdle();
        this.#isBusy = true;
        this.#nextValue = this.#values;
        return this;
    }

    leave(): void {
        while (this.#borrowedCount > 0) this.native.free(this.#borrowed[--this.#borrowedCount]);
        this.#isBusy = false;
    }

    /** The same functions, each between `enter` and `leave`. */
    calls<T extends Record<keyof T, (...given: never[]) => unknown>>(functions: T): T {
        const entries = Object.entries<(...given: never[]) => unknown>(functions).map(
            ([name, run]) => [
                name,
                (...given: never[]): unknown => {
                    this.enter();
                    try {
                        return run(...given);
                    } finally {
                        this.leave();
                    }
                },
            ],
        );
        return Object.fromEntries(entries) as T;
    }

    // Blocks.

    allocate(bytes: number): Address {
        // A larger number would wrap on the way.
        const block = bytes < this.buffer.byteLength ? this.native.malloc(bytes) : 0;
        if (block === 0) throw this.error(Status.outOfMemory);
        return block;
    }

    /** A block that lasts until `leave`. */
    borrow(bytes: number): Address {
        const block = this.allocate(bytes);
        this.#borrowed[this.#borrowedCount++] = block;
        return block;
    }

    // Arrays. The library works in place on those in its memory, and on a copy of any other.

    /** Where `array` lies, or null if it has to be copied. */
    addressOf(array: NativeArray, alignment = 4): Address {
        const known = this.handedOut.get(array);
        if (known !== undefined) return known;
        const isInside = array.buffer === this.buffer && array.byteOffset % alignment === 0;
        return isInside ? array.byteOffset : 0;
    }

    /** Where the library can read the first `count` elements. */
    input(array: NativeArray, count: number, alignment = 4): Address {
        const address = this.addressOf(array, alignment);
        if (address !== 0) return address;
        const size = array.BYTES_PER_ELEMENT;
        const copy = this.borrow(count * size);
        const heap = size === 8 ? this.f64 : array instanceof Float32Array ? this.f32 : this.u32;
        heap.set(count < array.length ? array.subarray(0, count) : array, copy / size);
        return copy;
    }

    /** Where the library can write, until `deliver`. */
    output(array: Rows | Float32Array, alignment = 4): Address {
        return this.addressOf(array, alignment) || this.borrow(array.byteLength);
    }

    deliver(address: Address, array: Rows | Float32Array, count: number): void {
        if (this.#borrowedCount === 0 || address === this.addressOf(array)) return;
        const heap = array instanceof Float32Array ? this.f32 : this.u32;
        array.set(heap.subarray(address >> 2, (address >> 2) + count));
    }

    // Small structs. They go from the user's object straight to memory: a fraction that is passed
    // from function to function may be boxed, which makes garbage.

    #value(): Address {
        return (this.#nextValue += abi.VEC3.bytes) - abi.VEC3.bytes;
    }

    point(point: Vec2, name: string, address: Address = this.#value()): Address {
        const { x, y } = check.object(point, name);
        if (typeof x !== "number") throw check.wrongType(`${name}.x`, "a number", x);
        if (typeof y !== "number") throw check.wrongType(`${name}.y`, "a number", y);
        this.f32[address >> 2] = x;
        this.f32[(address >> 2) + 1] = y;
        return address;
    }

    point3(point: Vec3, name: string, address: Address = this.#value()): Address {
        const { z } = check.object(point, name);
        if (typeof z !== "number") throw check.wrongType(`${name}.z`, "a number", z);
        this.f32[(address >> 2) + abi.VEC3.z] = z;
        return this.point(point, name, address);
    }

    angle(angle: Angle, name: string): Address {
        const { value, unit } = Object(angle) as Partial<Angle>;
        if (typeof value !== "number" || (unit !== "degrees" && unit !== "radians")) {
            throw check.wrongType(name, "degrees(number) or radians(number)", angle);
        }
        const address = this.#value();
        this.f32[address >> 2] = value;
        this.u32[(address >> 2) + 1] = unit === "degrees" ? 0 : 1;
        return address;
    }

    path(path: Path): Address {
        const { from, to, radius } = check.object(path, "path");
        if (typeof radius !== "number") throw check.wrongType("path.radius", "a number", radius);
        this.f32[(this.#path >> 2) + abi.PATH.radius] = radius;
        this.point(to, "path.to", this.#path + 4 * abi.PATH.to);
        return this.point(from, "path.from", this.#path);
    }

    path3(path: Path3): Address {
        const { from, to, radius } = check.object(path, "path");
        if (typeof radius !== "number") throw check.wrongType("path.radius", "a number", radius);
        this.f32[(this.#path >> 2) + abi.PATH3.radius] = radius;
        this.point3(to, "path.to", this.#path + 4 * abi.PATH3.to);
        return this.point3(from, "path.from", this.#path);
    }

    /** Checks and copies the x and y of an origin, and its z if that is wanted. */
    readOrigin(given: Vec2, into: Float64Array, hasZ: boolean): void {
        // Each axis has its own line, since a variable that held all three in turn would box them.
        const { x, y, z } = check.object(given, "origin") as Partial<Vec3>;
        if (typeof x !== "number") throw check.wrongType("origin.x", "a number", x);
        if (typeof y !== "number") throw check.wrongType("origin.y", "a number", y);
        into[0] = x;
        into[1] = y;
        if (hasZ) {
            if (typeof z !== "number") throw check.wrongType("origin.z", "a number", z);
            into[2] = z;
        }
        for (let axis = 0; axis < into.length; axis++) {
            if (!Number.isFinite(into[axis]))
                throw this.error(Status.notFinite, `origin.${"xyz"[axis]}`);
        }
    }

    pointAt(address: Address): Vec2 {
        return { x: this.f32[address >> 2], y: this.f32[(address >> 2) + 1] };
    }

    /** A word of the struct that the last call returned. */
    returned(index: number): number {
        return this.u32[(this.result >> 2) + index];
    }

    /** The hits that the last query wrote. */
    get count(): number {
        return this.returned(abi.RESULT.count);
    }

    /** The hits that the last query found. */
    get total(): number {
        return this.returned(abi.RESULT.total);
    }
}
