import type { Core } from "./core.js";
import type { Address } from "./native.js";
import { Status } from "./status.js";

// Made out here, so that it does not hold on to the resource.
function releaser(destroy: (address: Address) => void, address: Address): () => void {
    return () => destroy(address);
}

/** Something in WebAssembly memory that is freed once: by `dispose`, or by the garbage collector. */
export class Resource {
    readonly #core: Core;
    readonly #name: string;
    readonly #release: () => void;
    #address: Address;

    constructor(core: Core, name: string, address: Address, destroy: (address: Address) => void) {
        if (address === 0) throw core.error(Status.outOfMemory);
        this.#core = core;
        this.#name = name;
        this.#release = releaser(destroy, address);
        this.#address = address;
        core.forgotten.register(this, this.#release, this);
    }

    get address(): Address {
        this.checkAlive();
        return this.#address;
    }

    checkAlive(): void {
        if (this.#address === 0) throw new TypeError(`${this.#name} was used after dispose()`);
    }

    /** For the user, who may not take it away from a call that is under way. */
    dispose(): void {
        this.#core.checkIdle();
        this.free();
    }

    free(): void {
        if (this.#core.forgotten.unregister(this)) this.#release();
        this.#address = 0;
    }
}
