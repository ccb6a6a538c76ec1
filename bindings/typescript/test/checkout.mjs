// What the tests take from the checkout, which HITMASK_CHECKOUT names if they run outside it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const checkout =
    process.env.HITMASK_CHECKOUT ?? fileURLToPath(new URL("../../..", import.meta.url));

export const read = (path) => readFileSync(join(checkout, path), "utf8");

export const cases = read("tests/conformance/cases.txt");
