// Chromium, for pages on this machine. CHROMIUM names the program, if it is not on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";

import { chromium } from "playwright-core";

const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
    args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/** Opens a page until the end of `test`, which fails if the page has thrown. */
export async function open(test, url, options = {}) {
    const page = await browser.newPage(options);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    test.after(async () => {
        await page.close();
        assert.deepEqual(errors, []);
    });
    await page.goto(url);
    return page;
}
