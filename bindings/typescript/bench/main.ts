// usage: npm run bench [-- --check]
// With --check it only makes sure that all methods find the same hits.
import { cpus } from "node:os";
import { parseArgs } from "node:util";

import { load } from "hitmask";

import { scans } from "./scan.js";
import { ticks } from "./tick.js";

const { values } = parseArgs({ options: { check: { type: "boolean" } } });
const effort = values.check ? { samples: 1, warmUpMs: 0 } : { samples: 41, warmUpMs: 100 };

const hm = await load();
console.log(`hitmask ${hm.version} (${hm.backend}), Node ${process.version}, ${cpus()[0].model}\n`);
scans(hm, effort);
console.log();
ticks(hm, effort);
