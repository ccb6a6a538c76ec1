// One instance of the module, and the ways into and out of its memory.
import * as check from "./checks.js";
import {
    type Address,
    FILTER_BYTES,
    type Native,
    RELEASE,
    SHAPE_BYTES,
    TABLE_BYTES,
} from "./native.js";
import { Slot } from "./slot.js";
import { HitmaskError, Status } from "./status.js";
import type { Angle, Path, Rows, Vec2 } from "./values.js";

/** The arrays whose elements the library reads as they are. */
export type NativeArray = Float32Array | Float64Array | Int32Array | Uint32Array;

/** Room for the small structs of any one call. */
const PAIR_SLOTS = 4;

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
    readonly filter: Address;
    readonly result: Address;
    readonly #path: Address;
    readonly #pairs: Address;
    #nextPair = 0;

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
        if (!version.startsWith(RELEASE)) {
            throw new TypeError(`hitmask ${RELEASE}x cannot use the .wasm of release ${version}`);
        }
        this.u32 = new Uint32Array(buffer);
        this.f32 = new Float32Array(buffer);
        this.f64 = new Float64Array(buffer);
        const slot = (bytes: number): Slot => new Slot(buffer, this.allocate(bytes), bytes);
        this.shape = slot(SHAPE_BYTES);
        this.otherShape = slot(SHAPE_BYTES);
        this.entities = slot(TABLE_BYTES);
        this.casts = slot(TABLE_BYTES);
        this.filter = this.allocate(FILTER_BYTES);
        this.result = this.allocate(32);
        this.#path = this.allocate(20);
        this.#pairs = this.allocate(PAIR_SLOTS * 8);
    }

    // Errors.

    text(address: Address): string {
        const bytes = new Uint8Array(this.buffer, address);
        return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    }

    error(status: number, detail?: string): HitmaskError {
        if (status === Status.outOfMemory) {
            detail = `memoryBytes is ${this.buffer.byteLength}: give load() more, reuse arrays, or dispose() of more`;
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
        this.#nextPair = this.#pairs;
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
    output(array: Rows, alignment = 4): Address {
        return this.addressOf(array, alignment) || this.borrow(array.byteLength);
    }

    deliver(address: Address, array: Rows, count: number): void {
        if (this.#borrowedCount === 0 || address === this.addressOf(array)) return;
        array.set(this.u32.subarray(address >> 2, (address >> 2) + count));
    }

    // Small structs. They go from the user's object straight to memory: a fraction that is passed
    // from function to function may be boxed, which makes garbage.

    #pair(): Address {
        return (this.#nextPair += 8) - 8;
    }

    point(point: Vec2, name: string, address: Address = this.#pair()): Address {
        const { x, y } = check.object(point, name);
        if (typeof x !== "number") throw check.wrongType(`${name}.x`, "a number", x);
        if (typeof y !== "number") throw check.wrongType(`${name}.y`, "a number", y);
        this.f32[address >> 2] = x;
        this.f32[(address >> 2) + 1] = y;
        return address;
    }

    angle(angle: Angle, name: string): Address {
        const { value, unit } = Object(angle) as Partial<Angle>;
        if (typeof value !== "number" || (unit !== "degrees" && unit !== "radians")) {
            throw check.wrongType(name, "degrees(number) or radians(number)", angle);
        }
        const address = this.#pair();
        this.f32[address >> 2] = value;
        this.u32[(address >> 2) + 1] = unit === "degrees" ? 0 : 1;
        return address;
    }

    path(path: Path): Address {
        const { from, to, radius } = check.object(path, "path");
        if (typeof radius !== "number") throw check.wrongType("path.radius", "a number", radius);
        this.f32[(this.#path >> 2) + 4] = radius;
        this.point(to, "path.to", this.#path + 8);
        return this.point(from, "path.from", this.#path);
    }

    pointAt(address: Address): Vec2 {
        return { x: this.f32[address >> 2], y: this.f32[(address >> 2) + 1] };
    }

    /** The `index`th member of the struct that the last call returned. */
    returned(index: number): number {
        return this.u32[(this.result >> 2) + index];
    }

    /** The hits that the last query wrote. */
    get count(): number {
        return this.returned(1);
    }

    /** The hits that the last query found. */
    get total(): number {
        return this.returned(2);
    }
}
