// The hashes of tests/golden/ and tests/golden_test.cpp. It imports nothing of Node's, and so runs
// in a browser too.
import { bitsOf, Dice, Hash, ORIGIN, real, realPoint, ROWS } from "./recipe.mjs";

function columns({ array }, rows, ...names) {
    return Object.fromEntries(
        names.map((name) => [name, array(name === "layers" ? Uint32Array : Float32Array, rows)]),
    );
}

function drawRound(kit, dice, line, isPlaced) {
    const center = dice.near(ORIGIN, 1 << 22);
    const shape = dice.shape(kit, line, isPlaced, center);
    const crowd = columns(kit, ROWS, "x", "y", "radius", "z", "height", "layers");
    const points = [];
    for (let first = 0; first < ROWS; first += 2) {
        const radius = first % 4 === 0 ? 0 : real(dice.below(1 << 20));
        const pair = [dice.near(center, 1 << 21), dice.near(center, 1 << 23)];
        const firstIsHit = shape.touches(realPoint(pair[0]), radius);
        for (let step = 0; step < 24; step++) {
            const middle = {
                x: ((pair[0].x + pair[1].x) / 2) | 0,
                y: ((pair[0].y + pair[1].y) / 2) | 0,
            };
            pair[shape.touches(realPoint(middle), radius) === firstIsHit ? 0 : 1] = middle;
        }
        for (const point of pair) {
            const row = points.push(point) - 1;
            crowd.x[row] = real(point.x);
            crowd.y[row] = real(point.y);
            crowd.radius[row] = radius;
            crowd.z[row] = dice.below(8);
            crowd.height[row] = dice.below(3);
            crowd.layers[row] = dice.below(32);
        }
    }
    const exclude = kit.array(Uint32Array, 2);
    exclude[0] = dice.below(1 << 30);
    return { center, shape, points, crowd, exclude };
}

function answers({ hm, array }, rounds) {
    const hash = new Hash();
    const rows = array(Uint32Array, 16);
    const mask = array(Uint32Array, hm.maskWords(ROWS));
    const index = hm.index();
    rounds.forEach(({ center, shape, points, crowd, exclude }, number) => {
        const filter = {
            anyOf: 7,
            noneOf: 16,
            zMin: 2,
            zMax: 6,
            skipRow: number,
            exclude,
            centersOnly: number % 3 === 0,
        };
        const entities = hm.entities(crowd);
        for (const { x, y } of points) hash.add(x, y);
        hash.addOverlap(entities, shape, mask);
        hash.addOverlap(entities, shape, mask, filter);
        index.rebuild(entities);
        const count = index.nearest(shape, realPoint(center), rows, filter);
        hash.add(index.total, ...rows.subarray(0, count));
    });
    return hash;
}

function orders(kit, rounds) {
    const { hm, array } = kit;
    const joined = columns(kit, (rounds.length * ROWS) / 5, "x", "y", "radius");
    for (const [name, column] of Object.entries(joined)) {
        for (let i = 0; i < column.length; i++)
            column[i] = rounds[Math.floor((5 * i) / ROWS)].crowd[name][(5 * i) % ROWS];
    }
    const world = hm.entities(joined);
    const [ofIndex, ofCasts] = [new Hash(), new Hash()];

    const index = hm.index();
    index.rebuild(world);
    const rows = array(Uint32Array, index.size);
    for (const { shape } of rounds) ofIndex.add(...rows.subarray(0, index.collect(shape, rows)));

    const skills = rounds.map(({ shape }) => shape);
    const skill = array(Uint32Array, 300);
    for (let cast = 0; cast < 300; cast++) skill[cast] = cast % skills.length;
    const casts = hm.casts({ skills, skill, ...columns(kit, 300, "x", "y") });
    const lists = hm.hitLists();
    for (casts.count of [3, 30, 300]) {
        world.collectAll(casts, lists);
        for (let cast = 0; cast < lists.size; cast++) ofCasts.add(...lists.toArray(cast));
    }
    return { index_order_hash: ofIndex, cast_lists_hash: ofCasts };
}

function geometry({ hm, degrees, radians }) {
    const dice = new Dice(1);
    const hash = new Hash();
    for (let number = 0; number < 2000; number++) {
        const [a, b, c] = [0, 1, 2].map(() => realPoint(dice.near(ORIGIN, 1 << 23)));
        const angle = number % 2 === 0 ? degrees(c.x * 16) : radians(c.x);
        for (const { x, y } of [
            hm.direction(angle),
            hm.rotate(a, b, angle),
            hm.step12(a, number, b.x),
            { x: hm.toDegrees(angle), y: hm.toRadians(angle) },
            { x: hm.dot(a, b), y: hm.cross(a, b) },
            { x: hm.toDegrees(hm.signedAngle(a)), y: hm.toDegrees(hm.signedAngleBetween(a, b)) },
            { x: hm.distanceSquaredToLine(a, b, c), y: hm.distanceSquaredToRay(a, b, c) },
            { x: hm.distanceSquaredToSegment(a, b, c), y: 0 },
        ]) {
            hash.add((bitsOf(y) << 32n) | bitsOf(x));
        }
        hash.add(hm.facing12(a, b));
    }
    return hash;
}

function drawFight(kit, dice, number, factories) {
    const step = number % 2 === 0 ? 1 << 18 : 1;
    const size = (most) => dice.below(most / step + 1) * step;
    const near = (center, spread) => ({
        x: center.x - spread + size(2 * spread),
        y: center.y - spread + size(2 * spread),
    });
    const path = {
        from: realPoint(near(ORIGIN, 1 << 21)),
        to: realPoint(near(ORIGIN, 1 << 22)),
        radius: number % 3 === 0 ? 0 : real(size(1 << 19)),
    };
    const crowd = columns(kit, ROWS, "x", "y", "radius", "travelX", "travelY");
    for (let row = 0; row < ROWS; row++) {
        ({ x: crowd.x[row], y: crowd.y[row] } = realPoint(near(ORIGIN, 1 << 22)));
        ({ x: crowd.travelX[row], y: crowd.travelY[row] } = realPoint(near(ORIGIN, 1 << 21)));
        crowd.radius[row] = real(size(1 << 19));
    }
    const segments = Array.from({ length: 40 }, () => {
        const end = near(ORIGIN, 1 << 22);
        return { from: realPoint(end), to: realPoint(near(end, 1 << 20)) };
    });
    const zone = Array.from({ length: 40 }, (_, i) => {
        const height = step + size(1 << 21);
        return realPoint({ x: (i < 20 ? i - 10 : 29 - i) << 18, y: i < 20 ? -height : height });
    });
    const shapes = factories.map((line) => dice.shape(kit, line, false, near(ORIGIN, 1 << 22)));
    return { path, crowd, segments, zone, shapes };
}

function combat(kit, factories) {
    const { hm } = kit;
    const hashes = {};
    const hash = (name) => (hashes[name] ??= new Hash());
    const impacts = hm.impacts(ROWS);
    const mask = kit.array(Uint32Array, hm.maskWords(ROWS));
    const addSweep = (name, count) => {
        const { row, time, normalX, normalY } = impacts;
        hash(name).add(count);
        for (let i = 0; i < count; i++)
            hash(name).add(row[i], ...[time[i], normalX[i], normalY[i]].map(bitsOf));
    };

    const dice = new Dice(1);
    for (let number = 0; number < 24; number++) {
        const { path, crowd, segments, zone, shapes } = drawFight(kit, dice, number, factories);
        const { from } = path;
        const standing = hm.entities({ x: crowd.x, y: crowd.y, radius: crowd.radius });
        const walls = hm.walls(segments);
        addSweep("sweep_standing", standing.sweep(path, impacts));
        addSweep("sweep_moving", hm.entities(crowd).sweep(path, impacts));
        hash("sweep_walls").add(kit.Status.ok);
        addSweep("sweep_walls", walls.sweep(path, impacts));
        for (const sides of [false, true]) {
            hash("sight").addOverlap(standing, hm.circle(from, 20), mask, {
                sight: { walls, from, sides },
            });
        }
        for (let row = 0; row < ROWS; row++) {
            const center = { x: crowd.x[row], y: crowd.y[row] };
            const { distance, direction } = hm.contact(from, center, crowd.radius[row]);
            hash("contact").add(...[distance, direction.x, direction.y].map(bitsOf));
            hash("blocked").add(walls.blocked(from, center));
        }
        const large = hm.largePolygon(zone);
        for (const shape of [large, large.placed(from, { x: 3, y: 4 })])
            hash("polygon_view").addOverlap(standing, shape, mask);
        for (const one of shapes)
            hash("intersects").add(...shapes.map((other) => one.intersects(other)));
    }
    return hashes;
}

/** Each hash by name, on arrays in WebAssembly memory or on ordinary ones. */
export async function goldenHashes(hitmask, factories, inPlace) {
    const hm = await hitmask.load();
    const kit = { ...hitmask, hm, array: inPlace ? hm.array : (Kind, length) => new Kind(length) };
    const first = factories.slice(0, 1 + factories.findIndex(([name]) => name === "polygon"));
    const dice = new Dice(1);
    const mixed = Array.from({ length: 120 }, (_, i) =>
        drawRound(kit, dice, first[i % first.length], Math.floor(i / first.length) % 2 === 1),
    );
    const hashes = {
        hash: answers(kit, mixed),
        geometry_hash: geometry(kit),
        ...orders(kit, mixed),
        ...combat(kit, first),
    };
    factories.forEach((line, number) => {
        const own = new Dice(1000 + number);
        hashes[line[0]] = answers(
            kit,
            Array.from({ length: 12 }, (_, i) => drawRound(kit, own, line, i % 2 === 1)),
        );
    });
    return Object.fromEntries(Object.entries(hashes).map(([name, hash]) => [name, String(hash)]));
}
