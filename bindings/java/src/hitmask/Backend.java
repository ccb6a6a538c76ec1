package hitmask;

import java.util.Arrays;
import java.util.List;

/** An instruction set that queries run on. They differ in speed only, never in a result. */
public enum Backend {
    // Generated from here on, by bindings/generator.
    /** Any CPU. */
    SCALAR(0),
    /** Any x86-64 CPU. */
    SSE2(1),
    /** X86-64 with AVX2, BMI1, BMI2 and POPCNT. */
    AVX2(2),
    /** AArch64. */
    NEON(3),
    /** X86-64 with all of AVX2's, and AVX-512 F, CD, DQ, BW and VL. */
    AVX512(4),
    /** WebAssembly with SIMD128. */
    WASM(5),
    ;
    // Generated up to here.

    private final int code;

    Backend(int code) {
        this.code = code;
    }

    /** The backends that this build, CPU and OS support, best first. */
    public static List<Backend> available() {
        try (Call call = Call.open()) {
            int[] codes = new int[values().length];
            int count = (int) C.availableBackends(call, call.output(codes), codes.length);
            return List.of(
                    Arrays.stream(codes, 0, count).mapToObj(Backend::of).toArray(Backend[]::new));
        }
    }

    /** The backend in use: the best available, unless {@link #use} chose another. */
    public static Backend active() {
        return of(C.activeBackend());
    }

    /** Switches every thread to this backend, or throws. It is safe while other threads query. */
    public void use() {
        Status.check(C.useBackend(code));
    }

    private static Backend of(int code) {
        return Arrays.stream(values()).filter(each -> each.code == code).findAny().orElseThrow();
    }
}
