/// <reference lib="esnext.disposable" preserve="true" />
import * as check from "./checks.js";
import type { Core } from "./core.js";
import type { Address } from "./generated/abi.js";
import { Status } from "./generated/types.js";

// Made out here, so that it does not hold on to the resource.
function releaser(destroy: (address: Address) => void, address: Address): () => void {
    return () => destroy(address);
}

/**
 * @internal Something in WebAssembly memory that is freed once: by `dispose`, or by the garbage
 * collector.
 */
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

/** What holds WebAssembly memory. Keep it: it allocates only to grow. */
export abstract class Owner {
    // Private, so that logging or JSON.stringify does not walk the whole memory.
    readonly #core: Core;
    readonly #own: Resource;

    /** @internal */
    constructor(core: Core, name: string, address: Address, destroy: (address: Address) => void) {
        this.#core = core;
        this.#own = new Resource(core, name, address, destroy);
    }

    /** @internal */
    protected get core(): Core {
        return this.#core;
    }

    /** @internal */
    protected get own(): Resource {
        return this.#own;
    }

    /** @internal The address of an argument, which must be of this class. */
    static address(core: Core, given: unknown, name: string, wanted: string): Address {
        if (!(given instanceof this)) throw check.wrongType(name, wanted, given);
        core.checkOwner(given.core, name);
        return given.own.address;
    }

    /** Frees the memory now. Any later use throws. */
    dispose(): void {
        this.own.dispose();
    }

    [Symbol.dispose](): void {
        this.dispose();
    }
}
