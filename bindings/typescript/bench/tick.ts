// A whole tick: every method builds what it needs anew, and applies each hit.
import { degrees, type Hitmask } from "hitmask";

import { flatbushTick, kdbushTick } from "./peers.js";
import { type Effort, type Method, race } from "./race.js";
import { CASTS, ENTITIES, frames } from "./scene.js";

export function ticks(hm: Hitmask, effort: Effort): void {
    const zero = { x: 0, y: 0 };
    const ahead = { x: 1, y: 0 };
    const skills = [
        hm.circle(zero, 4),
        hm.sector(zero, ahead, degrees(90), 8),
        hm.frontRect(zero, ahead, 10, 3),
        hm.ring(zero, 3, 5),
    ];
    const scene = frames(hm);
    const worlds = scene.map(({ world }) => hm.entities(world));
    const tables = scene.map(({ casts }) => hm.casts({ skills, ...casts }));
    const damage = new Int32Array(ENTITIES);

    const lists = hm.hitLists();
    const collectAll: Method = (tick) => {
        const hits = worlds[tick].collectAll(tables[tick], lists);
        for (let cast = 0; cast < CASTS; cast++) {
            for (let i = 0; i < lists.count(cast); i++) damage[lists.row(cast, i)]++;
        }
        return hits;
    };

    const index = hm.index();
    const rows = hm.array(Uint32Array, ENTITIES);
    const shape = hm.circle(zero, 0);
    const [at, facing, filter] = [{ x: 0.5, y: 0.5 }, { x: 0.5, y: 0.5 }, { anyOf: 0 }];
    const castByCast: Method = (tick) => {
        const { casts } = scene[tick];
        index.rebuild(worlds[tick]);
        let hits = 0;
        for (let cast = 0; cast < CASTS; cast++) {
            at.x = casts.x[cast];
            at.y = casts.y[cast];
            facing.x = casts.facingX[cast];
            facing.y = casts.facingY[cast];
            filter.anyOf = casts.anyOf[cast];
            const count = index.collect(
                skills[casts.skill[cast]].placed(at, facing, shape),
                rows,
                filter,
            );
            for (let i = 0; i < count; i++) damage[rows[i]]++;
            hits += count;
        }
        return hits;
    };

    const methods: Record<string, Method> = { collectAll, "an index, cast by cast": castByCast };
    for (const size of [8, 16, 32]) {
        methods[`flatbush, nodes of ${size}`] = (tick) => flatbushTick(scene[tick], size, damage);
    }
    for (const size of [16, 32, 64, 128]) {
        methods[`kdbush, nodes of ${size}`] = (tick) => kdbushTick(scene[tick], size, damage);
    }
    const times = Object.entries(race(methods, scene.length, effort));
    const bestPeer = Math.min(
        ...times.filter(([name]) => name.includes("bush")).map(([, time]) => time),
    );

    const hits = (collectAll(0) / CASTS).toFixed(0);
    console.log(`A tick of ${CASTS} casts on ${ENTITIES} entities, with ${hits} hits a cast.\n`);
    console.log("| method | ms | speedup over the best peer |\n| --- | ---: | ---: |");
    for (const [name, time] of times) {
        console.log(`| ${name} | ${(time / 1e6).toFixed(3)} | ${(bestPeer / time).toFixed(2)} |`);
    }
}
