// What the tests take from the checkout, which HITMASK_CHECKOUT names if they run outside it.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

export const checkout =
    process.env.HITMASK_CHECKOUT ?? fileURLToPath(new URL("../../..", import.meta.url));

export const read = (path) => readFileSync(join(checkout, path), "utf8");

const lines = (file) =>
    read(`tests/golden/${file}`)
        .trim()
        .split("\n")
        .map((line) => line.split(" "));

export const factories = lines("shape_hashes.txt");

const onlyInCpp = ["height_hashes.txt", "pairs_hash.txt"];

/**
 * Every hash in the folder, by name, but those that only C++ has. A file of one hash gives it its
 * own name.
 */
export const expectedHashes = Object.fromEntries(
    readdirSync(join(checkout, "tests/golden"))
        .filter((file) => file.endsWith(".txt") && !onlyInCpp.includes(file))
        .flatMap((file) =>
            lines(file).map((line) => (line.length > 1 ? line : [basename(file, ".txt"), line[0]])),
        ),
);
