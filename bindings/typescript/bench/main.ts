// usage: npm run bench [-- [--check] [scans] [storages] [ticks] [hordes]]
// With --check it only makes sure that all methods find the same hits.
import { cpus } from "node:os";
import { parseArgs } from "node:util";

import { load } from "hitmask";

import { hordes } from "./horde_race.js";
import { scans } from "./scan.js";
import { storages } from "./storage.js";
import { ticks } from "./tick.js";

const parts = { scans, storages, ticks, hordes };
const { values, positionals } = parseArgs({
    options: { check: { type: "boolean" } },
    allowPositionals: true,
});
const effort = values.check ? { samples: 1, warmUpMs: 0 } : { samples: 41, warmUpMs: 100 };

const hm = await load();
console.log(`hitmask ${hm.version} (${hm.backend}), Node ${process.version}, ${cpus()[0].model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
    if (!(name in parts)) throw new Error(`"${name}" is none of ${Object.keys(parts).join(", ")}`);
    console.log();
    parts[name as keyof typeof parts](hm, effort);
}
