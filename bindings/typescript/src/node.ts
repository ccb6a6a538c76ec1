// The package as Node sees it, whose `fetch` reads no files.
import { readFile } from "node:fs/promises";

import { loader } from "./load.js";

export * from "./index.js";

export const load = loader((place) =>
    readFile(String(place).startsWith("file:") ? new URL(place) : place),
);
