import { degrees, load, Status } from "hitmask";

const hm = await load();

// The game's columns, in WebAssembly memory. Make them once, with room to spare.
// A row whose x is NaN is free, and is never hit.
const CAPACITY = 100;
const x = hm.array(Float32Array, CAPACITY).fill(NaN);
const y = hm.array(Float32Array, CAPACITY);
const health = new Int32Array(CAPACITY);
const monsters = hm.entities({ x, y, radius: 0.5 });

function spawn(atX, atY) {
    const row = x.findIndex(Number.isNaN);
    if (row < 0) throw new Error("no free row");
    [x[row], y[row], health[row]] = [atX, atY, 100];
    return row;
}

function despawn(row) {
    x[row] = NaN;
}

const pack = [spawn(3, 0), spawn(2, 2), spawn(7, 0), spawn(1, 0)];
despawn(pack.pop());

// A skill is authored once, at the origin and facing +x. Ordinary arrays work too, by a copy.
const skills = [hm.sector({ x: 0, y: 0 }, { x: 1, y: 0 }, degrees(120), 8)];
const casts = hm.casts({ skills, x: [0, 9], y: [0, 0], facingX: [1, -1], facingY: [0, 0] });
const walls = hm.walls([{ from: { x: 5, y: -1 }, to: { x: 5, y: 1 } }]);
const lists = hm.hitLists();
const impacts = hm.impactLists();

// All of the tick's casts in one call. Each hits only what it can see.
monsters.collectAll(casts, lists, { sight: { walls } });
for (let cast = 0; cast < lists.size; cast++) {
    if (lists.status(cast) !== Status.ok) console.error(hm.describe(lists.status(cast)));
    for (let i = 0; i < lists.count(cast); i++) health[lists.row(cast, i)] -= 10;
}

// Likewise all of its shots. An arrow pierces everyone in sight before the first wall. It starts
// at the shooter's center, since a muzzle may be beyond a wall.
const arrows = hm.shots({ x: [0], y: [0], travelX: [10], travelY: [0], radius: 0.1, walls });
monsters.sweepAll(arrows, impacts, { sight: { walls } });
for (let shot = 0; shot < impacts.size; shot++) {
    if (impacts.status(shot) !== Status.ok) console.error(hm.describe(impacts.status(shot)));
    for (let i = 0; i < impacts.count(shot); i++) health[impacts.row(shot, i)] -= 25;
}

const left = pack.map((row) => health[row]);
console.log(`backend ${hm.backend}, health ${left}`); // backend wasm, health 65,80,90
