export default {
    base: "./", // So that the page works from any folder of any host.
    clearScreen: false,
    build: { outDir: "../build/playground", emptyOutDir: true },
    preview: { host: "127.0.0.1" },
};
