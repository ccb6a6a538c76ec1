package hitmask;

import static hitmask.Checks.assertFails;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeFalse;

import java.io.File;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class LibraryTest {
    private static final URL JAR =
            Hitmask.class.getProtectionDomain().getCodeSource().getLocation();
    private static final Class<UnsatisfiedLinkError> UNLINKED = UnsatisfiedLinkError.class;

    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    /** Loads the jar again, as a second application in one server would, under a property. */
    private static Object versionWith(String property, Object value) throws Throwable {
        String before = System.setProperty(property, value.toString());
        try (URLClassLoader loader = new URLClassLoader(new URL[] {JAR}, null)) {
            return loader.loadClass("hitmask.Hitmask").getMethod("version").invoke(null);
        } catch (InvocationTargetException error) {
            throw error.getCause();
        } finally {
            if (before == null) System.clearProperty(property);
            else System.setProperty(property, before);
        }
    }

    @Test
    public void theClassesComeFromTheJar() {
        assertTrue(JAR.toString(), JAR.getPath().endsWith("/hitmask.jar"));
        assertTrue(Hitmask.version().matches("\\d+\\.\\d+\\.\\d+"));
    }

    @Test
    public void aSecondCopyLoadsAndLeavesNoFile() throws Throwable {
        assumeFalse("Windows keeps a loaded file", File.separatorChar == '\\');
        assertEquals(Hitmask.version(), versionWith("hitmask.tmpdir", folder.getRoot()));
        assertArrayEquals(new String[0], folder.getRoot().list());
    }

    @Test
    public void aPropertyNamesAnotherLibrary() throws Throwable {
        String name = System.mapLibraryName("hitmask_jni");
        Path copy = folder.getRoot().toPath().resolve(name);
        assertFails(UNLINKED, name, () -> versionWith("hitmask.library", copy));

        String platform =
                Shim.platform(System.getProperty("os.name"), System.getProperty("os.arch"));
        try (InputStream bytes =
                Hitmask.class.getResourceAsStream("native/" + platform + "/" + name)) {
            Files.copy(bytes, copy);
        }
        assertEquals(Hitmask.version(), versionWith("hitmask.library", copy));
    }

    @Test
    public void aFailedLoadSaysWhatToDo() {
        assertFails(UNLINKED, "-vax: build one", () -> versionWith("os.arch", "vax"));
        assertFails(UNLINKED, "-Dhitmask.tmpdir",
                () -> versionWith("hitmask.tmpdir", new File(folder.getRoot(), "missing")));
    }

    @Test
    public void platformsHaveOneNameEach() {
        assertEquals("linux-x86_64", Shim.platform("Linux", "amd64"));
        assertEquals("linux-x86", Shim.platform("Linux", "i386"));
        assertEquals("windows-x86_64", Shim.platform("Windows Server 2022", "amd64"));
        assertEquals("macos-aarch64", Shim.platform("Mac OS X", "aarch64"));
    }

    @Test
    public void theBestBackendIsActive() {
        List<Backend> available = Backend.available();
        assertEquals(available.get(0), Backend.active());
        assertEquals(Backend.SCALAR, available.get(available.size() - 1));
        Backend foreign = available.contains(Backend.NEON) ? Backend.AVX2 : Backend.NEON;
        Checks.assertRefused(Status.BACKEND_UNAVAILABLE, foreign::use);
    }
}
