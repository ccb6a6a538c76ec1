package hitmask;

import java.io.IOException;
import java.io.InputStream;
import java.nio.Buffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** The JNI library, which is loaded from the jar, or from where a system property says. */
final class Shim {
    private static final String LIBRARY_PROPERTY = "hitmask.library";
    private static final String FOLDER_PROPERTY = "hitmask.tmpdir";

    static {
        load();
        if (!release().equals(C.RELEASE)) {
            throw new UnsatisfiedLinkError(
                    "hitmask " + C.RELEASE + " cannot use the native library of " + release());
        }
    }

    private Shim() {}

    /** Which of the layouts in {@link C} the library has. Zero is that with 64-bit pointers. */
    static native int abi();

    static native String textAt(long address);

    static native long addressOf(Buffer direct);

    /** See jni/shim.cpp. Returns false if memory is short. */
    static native boolean call(int function, long frame, long pins, int count, Object[] arrays,
            Object a, Object b, Object c, Object d, Object e, Object f, Object g, Object h);

    private static native String release();

    @SuppressWarnings("restricted")
    private static void load() {
        String override = System.getProperty(LIBRARY_PROPERTY);
        if (override != null) {
            System.load(Path.of(override).toAbsolutePath().toString());
            return;
        }
        String platform = platform(System.getProperty("os.name"), System.getProperty("os.arch"));
        String name = System.mapLibraryName("hitmask_jni");
        Path parent = Path.of(
                System.getProperty(FOLDER_PROPERTY, System.getProperty("java.io.tmpdir")));
        String resource = "native/" + platform + "/" + name;
        try (InputStream library = Shim.class.getResourceAsStream(resource)) {
            if (library == null) {
                throw new UnsatisfiedLinkError("this hitmask jar has no native library for "
                        + platform + ": build one there, and add it to the jar or name it with -D"
                        + LIBRARY_PROPERTY);
            }
            loadCopy(library, parent, name);
        } catch (IOException cause) {
            throw failure("cannot unpack hitmask's native library in " + parent, cause);
        }
    }

    /** The jar's folder for a platform. CMakeLists.txt gives the same names. */
    static String platform(String osName, String osArch) {
        String os = osName.toLowerCase(Locale.ROOT)
                .replaceAll("^windows.*", "windows")
                .replaceAll("^(mac|darwin).*", "macos");
        String cpu = osArch.toLowerCase(Locale.ROOT)
                .replaceAll("^amd64$", "x86_64")
                .replaceAll("^arm64$", "aarch64")
                .replaceAll("^i.86$", "x86");
        return os + "-" + cpu;
    }

    // The folder is new and private to this user, so nobody can swap the file, and every process
    // and class loader has a copy of its own.
    @SuppressWarnings("restricted")
    private static void loadCopy(InputStream library, Path parent, String name) throws IOException {
        Path folder = Files.createTempDirectory(parent, "hitmask").toAbsolutePath();
        Path file = folder.resolve(name);
        try {
            Files.copy(library, file);
            System.load(file.toString());
        } catch (UnsatisfiedLinkError cause) {
            throw failure("cannot load hitmask's native library from " + parent, cause);
        } finally {
            // Windows refuses while the library is loaded, and the copy stays.
            if (!Files.exists(file) || file.toFile().delete()) folder.toFile().delete();
        }
    }

    private static UnsatisfiedLinkError failure(String what, Throwable cause) {
        UnsatisfiedLinkError error = new UnsatisfiedLinkError(what + " (" + cause + "); -D"
                + FOLDER_PROPERTY + " names another folder, which must allow execution");
        error.initCause(cause);
        return error;
    }
}
