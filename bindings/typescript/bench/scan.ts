// One sector on a table of entities, beside a plain loop.
import { degrees, type Hitmask } from "hitmask";

import { type Crowd, Fan } from "./figures.js";
import { dice, type Effort, race } from "./race.js";

const SIZES = [16, 64, 96, 128, 192, 256, 1024, 16_384, 100_000];
const OPENING = 90;
const SIDE = 200;
/** The ranges at which 10% and 0.1% of the entities are hit. */
const RANGES = [70, 6];

/** `Fan.scan` without the hole, and inlined by hand, which is a tenth faster where few are hit. */
function plainLoop(fan: Fan, { x, y, radius }: Crowd, count: number, rows: Uint32Array): number {
    const { x: apexX, y: apexY, cos, sin, cosHalf, sinHalf, range } = fan;
    let hits = 0;
    for (let row = 0; row < count; row++) {
        const dx = x[row] - apexX;
        const dy = y[row] - apexY;
        const size = radius[row];
        if (dx * dx + dy * dy > (range + size) * (range + size)) continue;
        const along = dx * cos + dy * sin;
        const aside = Math.abs(dy * cos - dx * sin);
        const pastEdge = aside * cosHalf - along * sinHalf;
        if (pastEdge > size) continue;
        if (pastEdge > 0) {
            const alongEdge = along * cosHalf + aside * sinHalf;
            const pastEnd = alongEdge < 0 ? alongEdge : alongEdge > range ? alongEdge - range : 0;
            if (pastEdge * pastEdge + pastEnd * pastEnd > size * size) continue;
        }
        rows[hits++] = row;
    }
    return hits;
}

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
    const skill = hm.sector({ x: 0, y: 0 }, { x: 1, y: 0 }, degrees(OPENING), range);
    const cast = hm.circle({ x: 0, y: 0 }, 0);
    const collect = (i: number): number =>
        inPlace.collect(skill.placed(casts[i].at, casts[i].facing, cast), rows);
    const times = race(
        {
            loop: (i) => {
                const { at, facing } = casts[i];
                return plainLoop(fan.place(at.x, at.y, facing.x, facing.y), crowd, count, ownRows);
            },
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
    const speedups = [times.collect, times.overlap, times.copied, times.made].map((time) =>
        (times.loop / time).toFixed(2),
    );
    const cells = [
        count,
        `${(100 * share).toFixed(2)}%`,
        times.loop.toFixed(0),
        times.collect.toFixed(0),
    ];
    return `| ${[...cells, ...speedups].join(" | ")} |`;
}

export function scans(hm: Hitmask, effort: Effort): void {
    console.log(
        `A ${OPENING}° sector, placed for each cast. The last four columns are speedups over the loop.\n`,
    );
    console.log(
        "| entities | hit | loop, ns | collect, ns | collect | overlap | ordinary arrays | a new shape |",
    );
    console.log(`|${" ---: |".repeat(8)}`);
    for (const range of RANGES) {
        for (const count of SIZES) console.log(compare(hm, count, range, effort));
    }
}
