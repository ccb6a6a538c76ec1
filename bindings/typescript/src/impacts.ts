import * as check from "./checks.js";
import type { Core } from "./core.js";
import { type Address, IMPACT, VEC2 } from "./generated/abi.js";

/** Room for a sweep's earliest impacts, which are ordered by time and then by row. */
export class Impacts {
    /** The entity's row, or the wall's number. */
    readonly row: Uint32Array;
    /** From 0 to 1; zero for what touches at the start. */
    readonly time: Float32Array;
    /** With `normalY`: the unit vector from the target towards the projectile at that time. */
    readonly normalX: Float32Array;
    readonly normalY: Float32Array;
    /** Zero for a flat path. */
    readonly normalZ: Float32Array;

    /** @internal */
    constructor(capacity: number) {
        this.row = new Uint32Array(check.unsigned(capacity, "capacity"));
        this.time = new Float32Array(capacity);
        this.normalX = new Float32Array(capacity);
        this.normalY = new Float32Array(capacity);
        this.normalZ = new Float32Array(capacity);
    }

    /** @internal Where the library can write them, until `deliver`. */
    static output(core: Core, impacts: Impacts): Address {
        if (!(impacts instanceof Impacts)) throw check.wrongType("impacts", "an Impacts", impacts);
        return core.borrow(impacts.row.length * IMPACT.bytes);
    }

    /** @internal */
    deliver({ u32, f32 }: Core, address: Address, count: number): void {
        for (let i = 0, word = address >> 2; i < count; i++, word += IMPACT.bytes / 4) {
            this.row[i] = u32[word + IMPACT.row];
            this.time[i] = f32[word + IMPACT.time];
            this.normalX[i] = f32[word + IMPACT.normal + VEC2.x];
            this.normalY[i] = f32[word + IMPACT.normal + VEC2.y];
            this.normalZ[i] = f32[word + IMPACT.normalZ];
        }
    }
}
