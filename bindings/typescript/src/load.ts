import * as check from "./checks.js";
import { Core } from "./core.js";
import { type Hitmask, hitmask } from "./hitmask.js";
import type { Native } from "./generated/abi.js";

export interface LoadOptions {
    /**
     * The size of the WebAssembly memory, which never grows: 2 MiB to 2 GiB, and 256 MiB unless
     * given. It holds the arrays, indexes, walls and lists, and the copies of ordinary arrays.
     */
    readonly memoryBytes?: number | undefined;
    /**
     * In place of the package's own hitmask.wasm: its bytes, a `WebAssembly.Module`, or where it
     * is, which is a URL in a browser and a file in Node.
     */
    readonly wasm?: string | object | undefined;
}

const PAGE_BYTES = 2 ** 16;

const BUNDLER_ADVICE =
    "If a bundler left it behind, pass load({ wasm }) the bytes or the URL of hitmask/hitmask.wasm. " +
    'With esbuild: import wasm from "hitmask/hitmask.wasm", and build with --loader:.wasm=binary --target=es2022';

async function compile(wasm: string | object, read: Reader): Promise<WebAssembly.Module> {
    if (wasm instanceof WebAssembly.Module) return wasm;
    const isPlace = typeof wasm === "string" || wasm instanceof URL;
    try {
        return await WebAssembly.compile(isPlace ? await read(wasm) : (wasm as BufferSource));
    } catch (cause) {
        const name = isPlace ? String(wasm) : "the given wasm";
        throw new Error(`hitmask cannot load ${name}: ${String(cause)}`, { cause });
    }
}

async function compileOwn(read: Reader): Promise<WebAssembly.Module> {
    try {
        // Some bundlers know this form of URL, and take the file along. Others empty `import.meta`.
        return await compile(new URL("./hitmask.wasm", import.meta.url), read);
    } catch (cause) {
        throw new Error(`hitmask cannot load its own .wasm. ${BUNDLER_ADVICE} (${String(cause)})`, {
            cause,
        });
    }
}

type Reader = (place: string | URL) => Promise<BufferSource>;

/** @internal Makes `load` for a host that gets files with `read`. */
export function loader(read: Reader): (options?: LoadOptions) => Promise<Hitmask> {
    let own: WebAssembly.Module | undefined;
    return async (options = {}) => {
        check.keys(check.object(options, "options"), "the options", ["memoryBytes", "wasm"]);
        const { memoryBytes = 2 ** 28, wasm } = options;
        const pages = Math.ceil(
            check.integer(memoryBytes, "memoryBytes", 2 ** 21, 2 ** 31) / PAGE_BYTES,
        );
        const module =
            wasm === undefined ? (own ??= await compileOwn(read)) : await compile(wasm, read);
        const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
        const { exports } = await WebAssembly.instantiate(module, { env: { memory } });
        if (!("hitmask_version" in exports)) throw new TypeError("wasm is not hitmask.wasm");
        return hitmask(new Core(exports as unknown as Native, memory.buffer));
    };
}
