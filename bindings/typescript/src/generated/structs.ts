// Generated from the C headers by bindings/generator. Do not edit.
import * as check from "../checks.js";
import type { Core } from "../core.js";
import { FILTER, FilterFlags } from "./abi.js";
import type { Box, FilterNumbers, Status, Stop } from "./types.js";

export function readBox(core: Core, at: number): Box {
    return { min: { x: core.f32[at + 0], y: core.f32[at + 1] }, max: { x: core.f32[at + 2], y: core.f32[at + 3] } };
}

export function readStop(core: Core, at: number): Stop {
    return { status: core.u32[at + 0] as Status, isBlocked: core.u32[at + 1] !== 0, at: { x: core.f32[at + 2], y: core.f32[at + 3] }, impact: { row: core.u32[at + 4], time: core.f32[at + 5], normal: { x: core.f32[at + 6], y: core.f32[at + 7] }, normalZ: core.f32[at + 8] }, z: core.f32[at + 9] };
}

export const FILTER_NUMBERS = ["anyOf", "noneOf", "allOf", "zMin", "zMax", "skipRow"];

export function writeNumbers(core: Core, filter: FilterNumbers, at: number): void {
    const { anyOf, noneOf, allOf, zMin, zMax, skipRow } = filter;
    if (anyOf !== undefined) {
        core.u32[at + FILTER.anyOf] = check.bits(anyOf, "anyOf");
        core.u32[at + FILTER.flags] |= FilterFlags.anyOf;
    }
    if (noneOf !== undefined) {
        core.u32[at + FILTER.noneOf] = check.bits(noneOf, "noneOf");
    }
    if (allOf !== undefined) {
        core.u32[at + FILTER.allOf] = check.bits(allOf, "allOf");
    }
    if (zMin !== undefined) {
        core.f32[at + FILTER.zMin] = check.number(zMin, "zMin");
        core.u32[at + FILTER.flags] |= FilterFlags.zMin;
    }
    if (zMax !== undefined) {
        core.f32[at + FILTER.zMax] = check.number(zMax, "zMax");
        core.u32[at + FILTER.flags] |= FilterFlags.zMax;
    }
    if (skipRow !== undefined) {
        core.u32[at + FILTER.skipRow] = check.rowOrNone(skipRow, "skipRow");
        core.u32[at + FILTER.flags] |= FilterFlags.skipRow;
    }
}
