import type { Address } from "./generated/abi.js";

/**
 * A place in WebAssembly memory for one struct. Structs live outside, where the garbage collector
 * sees them, and are copied in for a call. In a loop, the right one is mostly there already.
 */
export class Slot {
    readonly address: Address;
    readonly words: Uint32Array;
    /** The struct of which `words` is a copy. */
    source: Uint32Array | undefined;

    constructor(buffer: ArrayBuffer, address: Address, bytes: number) {
        this.address = address;
        this.words = new Uint32Array(buffer, address, bytes / 4);
    }

    load(struct: Uint32Array): Address {
        if (struct !== this.source) this.words.set((this.source = struct));
        return this.address;
    }

    /** For a call that overwrites the struct. */
    output(): Address {
        this.source = undefined;
        return this.address;
    }
}
