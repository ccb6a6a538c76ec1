using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Text.Json;
using System.Text.RegularExpressions;
using static Hitmask.Tests.Check;

namespace Hitmask.Tests
{
    internal static class PackageTests
    {
        private static string Unity => Path.Combine(Program.Packages, "com.hitmask.core");

        public static void TheNuGetPackageHoldsTheAssemblyItsDocsAndUnitysLibrary()
        {
            string file = Path.Combine(Program.Packages, $"Hitmask.{Library.Version}.nupkg");
            using ZipArchive package = ZipFile.OpenRead(file);
            True(package.GetEntry("lib/netstandard2.1/Hitmask.Managed.dll") != null);
            True(package.GetEntry("lib/netstandard2.1/Hitmask.Managed.xml") != null);

            ZipArchiveEntry native =
                package.Entries.Single(each => each.FullName.StartsWith("runtimes/"));
            using var bytes = new MemoryStream();
            native.Open().CopyTo(bytes);
            string runtime = native.FullName.Split('/')[1];
            string plugin = Path.Combine(Unity, "Plugins", runtime, native.Name);
            True(File.ReadAllBytes(plugin).SequenceEqual(bytes.ToArray()));
            string meta = File.ReadAllText(plugin + ".meta");
            True(Regex.IsMatch(meta, @"Editor\s+second:\s+enabled: 1"));
        }

        public static void UnityGetsTheSourcesThatWereTestedButForSkipLocalsInit()
        {
            static IEnumerable<string> Sources(string folder) => Directory
                .GetFiles(folder, "*.cs", SearchOption.AllDirectories)
                .Order()
                .Select(File.ReadAllText);
            True(Sources(Path.Combine(Program.Checkout, "bindings/csharp/src"))
                .Where(text => !text.Contains("SkipLocalsInit"))
                .SequenceEqual(Sources(Path.Combine(Unity, "Runtime"))));
        }

        public static void EveryUnityAssetHasAGuidOfItsOwn()
        {
            string[] guids = Directory.GetFileSystemEntries(Unity, "*", SearchOption.AllDirectories)
                .Where(path => !path.EndsWith(".meta"))
                .Select(path => File.ReadAllText(path + ".meta"))
                .Select(meta => Regex.Match(meta, "\nguid: [0-9a-f]{32}\n").Value)
                .ToArray();
            True(guids.Length > 0 && !guids.Contains(""));
            Same(guids, guids.Distinct());
        }

        public static void UnitysManifestsAreJson()
        {
            static JsonElement Read(string path) =>
                JsonDocument.Parse(File.ReadAllText(Path.Combine(Unity, path))).RootElement;
            Equal(Path.GetFileName(Unity), Read("package.json").GetProperty("name").GetString());
            Equal(Library.Version, Read("package.json").GetProperty("version").GetString());
            JsonElement assembly = Read("Runtime/Hitmask.Managed.asmdef");
            True(assembly.GetProperty("allowUnsafeCode").GetBoolean());
        }
    }
}
