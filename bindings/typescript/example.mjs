import { degrees, load } from "hitmask";

const hm = await load();

// The game's columns, in WebAssembly memory. Make them once, and go on changing them.
const x = hm.array(Float32Array, 3);
const y = hm.array(Float32Array, 3);
x.set([3, 2, 7]);
y.set([0, 2, 0]);
const health = [100, 100, 100];
const monsters = hm.entities({ x, y, radius: 0.5 });

// A skill is authored once, at the origin and facing +x. Ordinary arrays work too, by a copy.
const skills = [hm.sector({ x: 0, y: 0 }, { x: 1, y: 0 }, degrees(120), 8)];
const casts = hm.casts({ skills, x: [0, 9], y: [0, 0], facingX: [1, -1], facingY: [0, 0] });
const walls = hm.walls([{ from: { x: 5, y: -1 }, to: { x: 5, y: 1 } }]);
const lists = hm.hitLists();
const impacts = hm.impacts(8);

// All of the tick's casts in one call. Each hits only what it can see.
monsters.collectAll(casts, lists, { sight: { walls } });
for (let cast = 0; cast < lists.size; cast++) {
    for (let i = 0; i < lists.count(cast); i++) health[lists.row(cast, i)] -= 10;
}

// An arrow pierces everyone before the first wall.
const arrow = { from: { x: 0, y: 0 }, to: { x: 10, y: 0 }, radius: 0.1 };
const end = walls.sweep(arrow, impacts) > 0 ? impacts.time[0] : 1;
const hits = monsters.sweep(arrow, impacts);
for (let i = 0; i < hits && impacts.time[i] <= end; i++) health[impacts.row[i]] -= 25;

console.log(`backend ${hm.backend}, health ${health}`); // backend wasm, health 65,80,90
