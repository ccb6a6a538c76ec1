// Times several ways to do one job, taking turns so that the machine's noise hits them alike.

/** Does the `step`th piece of a job, and returns its number of hits. */
export type Method = (step: number) => number;

export interface Effort {
    readonly samples: number;
    readonly warmUpMs: number;
}

const SAMPLE_MS = 5;

function hitsOf(method: Method, steps: number, rounds = 1): number {
    let hits = 0;
    for (let round = 0; round < rounds; round++) {
        for (let step = 0; step < steps; step++) hits += method(step);
    }
    return hits;
}

/** Each method's median time for a step, in nanoseconds. It throws unless they agree on the hits. */
export function race<Name extends string>(
    methods: Record<Name, Method>,
    steps: number,
    effort: Effort,
): Record<Name, number> {
    const runners = Object.entries<Method>(methods).map(([name, method]) => {
        const hits = hitsOf(method, steps);
        const start = performance.now();
        let rounds = 0;
        do {
            hitsOf(method, steps);
            rounds++;
        } while (performance.now() - start < effort.warmUpMs);
        rounds = Math.ceil((rounds * SAMPLE_MS) / (performance.now() - start));
        return { name, method, hits, rounds, times: [] as number[] };
    });
    for (const { name, hits } of runners) {
        // The plain tests use doubles, so a rare entity on an edge falls the other way.
        if (Math.abs(hits - runners[0].hits) <= 1 + hits * 1e-5) continue;
        throw new Error(`${name} finds ${hits} hits, and ${runners[0].name} ${runners[0].hits}`);
    }
    for (let sample = 0; sample < effort.samples; sample++) {
        for (const { method, rounds, times } of runners) {
            const start = performance.now();
            hitsOf(method, steps, rounds);
            times.push(((performance.now() - start) * 1e6) / (rounds * steps));
        }
    }
    const medians = runners.map(({ name, times }) => [
        name,
        times.sort((a, b) => a - b)[times.length >> 1],
    ]);
    return Object.fromEntries(medians) as Record<Name, number>;
}

/** The same numbers in each run. */
export function dice(): (least: number, most: number) => number {
    let state = 1;
    return (least, most) => {
        state = (Math.imul(state, 1664525) + 1013904223) | 0;
        return least + (most - least) * (state >>> 8) * 2 ** -24;
    };
}
