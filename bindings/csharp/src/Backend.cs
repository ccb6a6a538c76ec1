namespace Hitmask
{
    /// <summary>An instruction set. They differ in speed only; releases may add more.</summary>
    public enum Backend
    {
        /// <summary>Any CPU.</summary>
        Scalar = 0,

        /// <summary>Any x86-64 CPU.</summary>
        Sse2 = 1,

        /// <summary>x86-64 with AVX2, BMI1, BMI2 and POPCNT.</summary>
        Avx2 = 2,

        /// <summary>AArch64.</summary>
        Neon = 3,

        /// <summary>x86-64 with all that AVX2 needs, and AVX-512 F, CD, DQ, BW and VL.</summary>
        Avx512 = 4,

        /// <summary>WebAssembly with SIMD128.</summary>
        Wasm = 5,
    }
}
