// The package in a browser: as it is, and through Vite and esbuild.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import * as esbuild from "esbuild";
import { build, createServer, preview } from "vite";

import { open } from "./browser.mjs";
import { cases } from "./checkout.mjs";

const pathOf = (url) => fileURLToPath(new URL(url, import.meta.url));
const loopback = { host: "127.0.0.1", port: 0 };

/** A game's folder, whose page leaves the package and the reader of cases in globals. */
function game(name, head = "") {
    const root = resolve("build", name);
    rmSync(root, { recursive: true, force: true });
    mkdirSync(root, { recursive: true });
    cpSync(pathOf("conformance.mjs"), `${root}/conformance.mjs`);
    writeFileSync(
        `${root}/index.html`,
        `<!doctype html>${head}<script type="module">
            import * as hitmask from "hitmask";
            import { failures } from "./conformance.mjs";
            Object.assign(globalThis, { hitmask, failures });
        </script>`,
    );
    return { root, configFile: false, logLevel: "warn", server: loopback, preview: loopback };
}

async function checkCases(t, server) {
    t.after(() => server.close());
    const page = await open(t, server.resolvedUrls.local[0]);
    await page.waitForFunction(() => globalThis.failures);
    const play = (text) => globalThis.failures(globalThis.hitmask, text, true);
    assert.deepEqual(await page.evaluate(play, cases), []);
    return page;
}

test("Chromium gives every result from the package's own files", async (t) => {
    const config = game(
        "plain",
        `<script type="importmap">{"imports": {"hitmask": "./dist/index.js"}}</script>`,
    );
    cpSync(dirname(pathOf(import.meta.resolve("hitmask"))), `${config.root}/dist`, {
        recursive: true,
    });
    const page = await checkCases(
        t,
        await preview({ ...config, appType: "mpa", build: { outDir: "." }, logLevel: "error" }),
    );

    const failure = (wasm) =>
        page.evaluate((url) => globalThis.hitmask.load({ wasm: url }).catch(String), wasm);
    assert.match(await failure("lost.wasm"), /cannot load lost\.wasm.*404/);
    assert.match(await failure("index.html"), /cannot load index\.html.*CompileError/);
});

// Playwright drives only its own build of Firefox, so the page sends in what it finds.
test("and so does Firefox", { timeout: 60_000 }, async (t) => {
    const config = game(
        "firefox",
        `<script type="module">
        addEventListener("load", async () => {
            const cases = await (await fetch("/cases")).text();
            const found = await failures(hitmask, cases, true).catch(String);
            await fetch("/report", { method: "POST", body: JSON.stringify(found) });
        });
    </script>`,
    );
    await build(config);
    const server = await preview(config);
    t.after(() => server.close());
    const report = new Promise((resolve) => {
        server.middlewares.stack.unshift(
            { route: "/cases", handle: (_, response) => response.end(cases) },
            {
                route: "/report",
                handle: (request, response) => resolve(json(request).finally(() => response.end())),
            },
        );
    });
    const profile = `${config.root}/profile`;
    mkdirSync(profile);
    // Without this it would ask its makers' servers for updates and the like.
    writeFileSync(`${profile}/user.js`, `user_pref("network.dns.disabled", true);`);
    const options = [
        "--headless",
        "--no-remote",
        "--profile",
        profile,
        server.resolvedUrls.local[0],
    ];
    const firefox = spawn(process.env.FIREFOX ?? "firefox-esr", options, { stdio: "ignore" });
    t.after(() => firefox.kill());
    assert.deepEqual(await report, []);
});

test("and Chromium from Vite's bundle", async (t) => {
    const config = game("bundled");
    await build(config);
    await checkCases(t, await preview(config));
});

test("and from Vite's development server", async (t) => {
    const server = await createServer(game("served"));
    await checkCases(t, await server.listen());
});

test("esbuild leaves the .wasm behind, and the error's advice works", async (t) => {
    const config = game("esbuild");
    const report = `.then((hm) => hm.backend, String).then((text) => console.log((globalThis.result = text)))`;
    const plain = `import { load } from "hitmask"; load()${report}`;
    const advised = `import { load } from "hitmask"; import wasm from "hitmask/hitmask.wasm"; load({ wasm })${report}`;
    const advice =
        /load\(\{ wasm \}\).*import wasm from "hitmask\/hitmask\.wasm".*--loader:\.wasm=binary --target=es2022/;
    const server = await preview({
        ...config,
        appType: "mpa",
        build: { outDir: "." },
        logLevel: "error",
    });
    t.after(() => server.close());

    async function run(contents, platform, format, options) {
        const file = format === "esm" ? "game.mjs" : "game.cjs";
        const outfile = `${config.root}/${platform === "node" ? file : "game.js"}`;
        const stdin = { contents, resolveDir: config.root };
        await esbuild.build({
            stdin,
            bundle: true,
            platform,
            format,
            outfile,
            logLevel: "error",
            ...options,
        });
        if (platform === "node") return String(execFileSync(process.execPath, [outfile])).trim();
        const type = format === "esm" ? "module" : "";
        writeFileSync(
            `${config.root}/index.html`,
            `<script type="${type}" src="game.js"></script>`,
        );
        const page = await open(t, server.resolvedUrls.local[0]);
        return (await page.waitForFunction(() => globalThis.result)).jsonValue();
    }

    for (const host of [
        ["browser", "iife"],
        ["browser", "esm"],
        ["node", "cjs"],
        ["node", "esm"],
    ]) {
        assert.match(await run(plain, ...host), advice);
        const options = { loader: { ".wasm": "binary" }, target: "es2022" };
        assert.equal(await run(advised, ...host, options), "wasm");
    }
});
