// One sector on a table of entities, beside a plain loop.
import { degrees, type Hitmask } from "hitmask";

import { Fan } from "./figures.js";
import { dice, type Effort, race } from "./race.js";
import { branchFree, circleFirst, wedgeFirst } from "./sector_loops.js";

const SIZES = [16, 64, 96, 128, 192, 256, 1024, 16_384, 100_000];
const OPENING = 90;
const SIDE = 200;
/** The ranges at which 10% and 0.1% of the entities are hit. */
const RANGES = [70, 6];

function compare(hm: Hitmask, count: number, range: number, effort: Effort): string {
    const between = dice();
    const column = (least: number, most: number): Float32Array =>
        Float32Array.from({ length: count }, () => between(least, most));
    const crowd = { x: column(0, SIDE), y: column(0, SIDE), radius: column(0.25, 1) };
    const moved = (values: Float32Array): Float32Array => {
        const array = hm.array(Float32Array, count);
        array.set(values);
        return array;
    };
    const inPlace = hm.entities({
        x: moved(crowd.x),
        y: moved(crowd.y),
        radius: moved(crowd.radius),
    });
    const copied = hm.entities(crowd);
    const rows = hm.array(Uint32Array, count);
    const ownRows = new Uint32Array(count);
    const mask = hm.array(Uint32Array, hm.maskWords(count));

    // Too many tests for a branch predictor to learn by heart.
    const casts = Array.from({ length: Math.max(16, Math.ceil(2 ** 18 / count)) }, () => ({
        at: { x: between(72, SIDE - 72), y: between(72, SIDE - 72) },
        facing: { x: between(-1, 1), y: between(-1, 1) },
    }));
    const fan = Fan.of(OPENING, 0, range);
    const placed = (i: number): Fan =>
        fan.place(casts[i].at.x, casts[i].at.y, casts[i].facing.x, casts[i].facing.y);
    const skill = hm.sector({ x: 0, y: 0 }, { x: 1, y: 0 }, degrees(OPENING), range);
    const cast = hm.circle({ x: 0, y: 0 }, 0);
    const collect = (i: number): number =>
        inPlace.collect(skill.placed(casts[i].at, casts[i].facing, cast), rows);
    const times = race(
        {
            circleFirst: (i) => circleFirst(placed(i), crowd, count, ownRows),
            wedgeFirst: (i) => wedgeFirst(placed(i), crowd, count, ownRows),
            branchFree: (i) => branchFree(placed(i), crowd, count, ownRows),
            collect,
            overlap: (i) => inPlace.overlap(skill.placed(casts[i].at, casts[i].facing, cast), mask),
            copied: (i) => copied.collect(skill.placed(casts[i].at, casts[i].facing, cast), rows),
            made: (i) =>
                inPlace.collect(
                    hm.sector(casts[i].at, casts[i].facing, degrees(OPENING), range),
                    rows,
                ),
        },
        casts.length,
        effort,
    );
    const share = casts.reduce((hits, _, i) => hits + collect(i), 0) / (casts.length * count);
    const loop = Math.min(times.circleFirst, times.wedgeFirst, times.branchFree);
    const speedups = [times.collect, times.overlap, times.copied, times.made].map((time) =>
        (loop / time).toFixed(2),
    );
    const cells = [
        count,
        `${(100 * share).toFixed(2)}%`,
        loop.toFixed(0),
        times.collect.toFixed(0),
    ];
    return `| ${[...cells, ...speedups].join(" | ")} |`;
}

export function scans(hm: Hitmask, effort: Effort): void {
    console.log(
        `A ${OPENING}° sector, placed for each cast. The last four columns are speedups over the best of three loops.\n`,
    );
    console.log(
        "| entities | hit | loop, ns | collect, ns | collect | overlap | ordinary arrays | a new shape |",
    );
    console.log(`|${" ---: |".repeat(8)}`);
    for (const range of RANGES) {
        for (const count of SIZES) console.log(compare(hm, count, range, effort));
    }
}
