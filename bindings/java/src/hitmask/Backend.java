package hitmask;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An instruction set that queries run on. They differ in speed only, never in a result. */
public enum Backend {
    // The ordinals are the library's numbers.

    /** Any CPU. */
    SCALAR,
    /** Any x86-64 CPU. */
    SSE2,
    /** x86-64 with AVX2, BMI1, BMI2 and POPCNT. */
    AVX2,
    /** AArch64. */
    NEON,
    /** x86-64 with all that {@link #AVX2} needs, and AVX-512 F, CD, DQ, BW and VL. */
    AVX512,
    /** WebAssembly with SIMD128. */
    WASM;

    /** The backends that this build, CPU and OS support, best first. */
    public static List<Backend> available() {
        return IntStream.iterate(0, rank -> rank + 1)
                .map(Native::availableBackend)
                .takeWhile(number -> number >= 0)
                .mapToObj(number -> values()[number])
                .collect(Collectors.toUnmodifiableList());
    }

    /** The backend in use: the best available, unless {@link #use} chose another. */
    public static Backend active() {
        return values()[Native.activeBackend()];
    }

    /**
     * Switches every thread to this backend. It is safe while other threads query.
     *
     * @throws HitmaskException if the backend is not available
     */
    public void use() {
        Status.check(Native.useBackend(ordinal()));
    }
}
