// Times the package beside plain JavaScript.

/** A browser's clock ticks as seldom as once a millisecond, so a sample repeats its work. */
const SAMPLE_MS = 3;
const SAMPLES = 5;

/** In microseconds. */
export interface Times {
    readonly ours: number;
    readonly plain: number;
}

/** The time of one run, in microseconds. */
export function sample(work: (run: number) => void): number {
    const start = performance.now();
    let runs = 0;
    let elapsed = 0;
    while (elapsed < SAMPLE_MS) {
        // In growing batches, so that reading the clock does not count.
        for (const end = 2 * runs + 1; runs < end; runs++) work(runs);
        elapsed = performance.now() - start;
    }
    return (1000 * elapsed) / runs;
}

function medians(samples: readonly Times[]): Times {
    const median = (side: keyof Times): number =>
        samples.map((times) => times[side]).sort((a, b) => a - b)[samples.length >> 1];
    return { ours: median("ours"), plain: median("plain") };
}

/** An engine runs new code hundreds of times slower until it has compiled it. This waits for that. */
export class Stopwatch {
    #subject = "";
    #samples: Times[] = [];
    #isWarm = false;

    /** The median of the last few samples, once neither side is getting any faster. */
    get times(): Times | undefined {
        return this.#isWarm ? medians(this.#samples.slice(SAMPLES)) : undefined;
    }

    /** Starts over if the work is not that of the earlier samples. */
    turnTo(subject: string): void {
        if (subject !== this.#subject)
            [this.#subject, this.#samples, this.#isWarm] = [subject, [], false];
    }

    add(times: Times): void {
        const samples = (this.#samples = [...this.#samples, times].slice(-2 * SAMPLES));
        if (samples.length < 2 * SAMPLES) return;
        const [before, now] = [medians(samples.slice(0, SAMPLES)), medians(samples.slice(SAMPLES))];
        this.#isWarm ||= now.ours > 0.8 * before.ours && now.plain > 0.8 * before.plain;
    }
}
