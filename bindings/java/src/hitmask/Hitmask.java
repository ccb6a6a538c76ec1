package hitmask;

/** The library as a whole. */
public final class Hitmask {
    private Hitmask() {}

    /**
     * The release, as "major.minor.patch". It loads the native library, so a call at start-up finds
     * an unsupported platform early.
     *
     * @throws UnsatisfiedLinkError if the native library cannot be loaded
     */
    public static String version() {
        return Shim.textAt(C.version());
    }
}
