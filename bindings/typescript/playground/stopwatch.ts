/** A browser's clock ticks as seldom as once a millisecond, so a sample repeats its work. */
const SAMPLE_MS = 3;
const SAMPLES = 5;

export class Stopwatch {
    #samples: number[] = [];

    reset(): void {
        this.#samples = [];
    }

    /** Takes one more sample, and returns the median of the last few, in microseconds. */
    time(work: () => void): number {
        const start = performance.now();
        let runs = 0;
        let elapsed = 0;
        while (elapsed < SAMPLE_MS) {
            // In growing batches, so that reading the clock does not count.
            for (const end = 2 * runs + 1; runs < end; runs++) work();
            elapsed = performance.now() - start;
        }
        this.#samples = [...this.#samples, (1000 * elapsed) / runs].slice(-SAMPLES);
        return [...this.#samples].sort((a, b) => a - b)[this.#samples.length >> 1];
    }
}
