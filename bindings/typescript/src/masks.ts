import * as check from "./checks.js";
import type { Core } from "./core.js";
import { Status } from "./generated/types.js";

/** A mask is a `Uint32Array` of even length. Row `i` is bit `i % 32` of element `i >> 5`. */
export interface Masks {
    /** The length of a mask of so many rows. */
    readonly maskWords: (rows: number) => number;
    /** Whether a row is set; false past the end. */
    readonly maskTest: (mask: Uint32Array, row: number) => boolean;
    /** Sets a row, or clears it. */
    readonly maskSet: (mask: Uint32Array, row: number, value?: boolean) => void;
    /** The first set row from `from` on, or -1: a way through a mask that makes no garbage. */
    readonly maskNext: (mask: Uint32Array, from: number) => number;
    /** The set rows, ascending. */
    readonly hits: (mask: Uint32Array) => IterableIterator<number>;
    /** The number of set rows. */
    readonly maskCount: (mask: Uint32Array) => number;
    /**
     * Adds the rows of `other`. If one lies past the end of `mask`, it throws and changes nothing.
     */
    readonly maskUnion: (mask: Uint32Array, other: Uint32Array) => void;
    /** Keeps only the rows that are also in `other`. */
    readonly maskIntersection: (mask: Uint32Array, other: Uint32Array) => void;
    /** Takes the rows of `other` out. */
    readonly maskDifference: (mask: Uint32Array, other: Uint32Array) => void;
}

function maskNext(mask: Uint32Array, from: number): number {
    const words = check.mask(mask, "mask").length;
    let wanted = -1 << check.unsigned(from, "from");
    for (let word = from >>> 5; word < words; word++, wanted = -1) {
        const bits = mask[word] & wanted;
        if (bits !== 0) return word * 32 + 31 - Math.clz32(bits & -bits);
    }
    return -1;
}

function* hits(mask: Uint32Array): IterableIterator<number> {
    for (let row = maskNext(mask, 0); row >= 0; row = maskNext(mask, row + 1)) yield row;
}

/** @internal */
export function masks(core: Core): Masks {
    const { native } = core;
    const input = (mask: Uint32Array, name: string): number =>
        core.input(check.mask(mask, name), mask.length, 8);

    const combiner =
        (combine: typeof native.hitmask_mask_union) =>
        (mask: Uint32Array, other: Uint32Array): void => {
            const address = input(mask, "mask");
            core.check(combine(address, mask.length / 2, input(other, "other"), other.length / 2));
            core.deliver(address, mask, mask.length);
        };

    return {
        maskWords: (rows) => 2 * Math.ceil(check.unsigned(rows, "rows") / 64),
        maskTest: (mask, row) => {
            const word = check.unsigned(row, "row") >>> 5;
            return word < check.mask(mask, "mask").length && (mask[word] & (1 << row)) !== 0;
        },
        maskSet: (mask, row, value = true) => {
            const word = check.unsigned(row, "row") >>> 5;
            if (word >= check.mask(mask, "mask").length) throw core.error(Status.rowOutOfRange);
            if (check.boolean(value, "value")) mask[word] |= 1 << row;
            else mask[word] &= ~(1 << row);
        },
        maskNext,
        hits,
        ...core.calls({
            maskCount: (mask: Uint32Array) =>
                native.hitmask_mask_count(input(mask, "mask"), mask.length / 2) >>> 0,
            maskUnion: combiner(native.hitmask_mask_union),
            maskIntersection: combiner(native.hitmask_mask_intersection),
            maskDifference: combiner(native.hitmask_mask_difference),
        }),
    };
}
