// Plays tests/conformance/cases.txt, which explains its own format. It runs in browsers too.
const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const upTo = (end, each) => Array.from({ length: end }, (_, i) => each(i));

// The arguments of each function: a point, a point with a z, an angle, a number, or all the points.
// prettier-ignore
const ARGUMENTS = {
    toDegrees: "a", toRadians: "a", direction: "a", dot: "pp", cross: "pp", contact: "ppn",
    distanceSquaredToLine: "ppp", distanceSquaredToRay: "ppp", distanceSquaredToSegment: "ppp",
    reflect: "pp", reflect3: "vv", rotate: "ppa", signedAngle: "p", signedAngleBetween: "pp",
    direction12: "n", facing12: "pp", step12: "pnn", direction16: "n",
    circle: "pn", rect: "ppnn", frontRect: "ppnn", sector: "ppan", ring: "pnn", ringSector: "ppann",
    crossedRects: "ppnn", capsule: "ppn", convexHull: "l", polygon: "l", polygonView: "l",
    sphere: "vn", cone: "vvan", beam: "vvn",
};

function flatten(value) {
    if (typeof value !== "object") return value === undefined ? [] : [Number(value)];
    if ("unit" in value) return [value.value];
    if ("impact" in value) return flatten([value.isBlocked, value.at, value.z, value.impact]);
    return Object.values(value).flatMap(flatten);
}

/** The lines whose results differ. Columns lie in WebAssembly memory, or are ordinary arrays. */
export async function failures({ degrees, radians, load, HitmaskError }, cases, isInPlace) {
    const hm = await load({ memoryBytes: 2 ** 24 });
    const [index, hits, impacts, pairs] = [
        hm.index(),
        hm.hitLists(),
        hm.impactLists(),
        hm.pairList(),
    ];
    const [walls, zones, tracker] = [hm.walls([]), hm.zoneSet(), hm.zoneTracker()];
    const settings = {};
    let [skills, shape, numbers] = [[]];

    const n = () => numbers.shift();
    const p = () => ({ x: n(), y: n() });
    const v = () => ({ x: n(), y: n(), z: n() });
    const a = (value = n()) => (n() === 0 ? degrees(value) : radians(value));
    const l = () => upTo(numbers.length / 2, p);
    const path = (point) => ({ from: point(), to: point(), radius: n() });

    function column(name, values) {
        if (!isInPlace) return values;
        const array = hm.array(
            /Of$|layers|skill|most|Row/.test(name) ? Int32Array : Float32Array,
            values.length,
        );
        array.set(values);
        return array;
    }

    function filter() {
        const { exclude = [], centersOnly, sight, sides, sightZ, ...rest } = settings.filter ?? {};
        const mask = new Uint32Array(8);
        for (const row of exclude) hm.maskSet(mask, row);
        const from = sight?.length ? { x: sight[0], y: sight[1] } : undefined;
        return {
            ...Object.fromEntries(Object.entries(rest).map(([name, [value]]) => [name, value])),
            exclude: mask,
            centersOnly: Boolean(centersOnly),
            sight: sight && { walls, from, sides: Boolean(sides), z: sightZ?.[0] },
        };
    }

    function targets(isIndexed = settings.targets) {
        const entities = hm.entities(settings.entities);
        index.rebuild(entities);
        return isIndexed ? index : entities;
    }

    function listed(ask, owner = targets(), rows = new Uint32Array(n())) {
        const count = ask(owner, rows);
        return [owner.total, rows.slice(0, count)];
    }

    function swept(owner, name, point, some = hm.impacts(n())) {
        const count = owner[name](path(point), some, filter());
        return [owner.total, upTo(count, (i) => Object.values(some).map((part) => part[i]))];
    }

    const casts = () => hm.casts({ skills, ...settings.casts });
    const members = (list, ...names) => names.map((name) => upTo(list.count, (i) => list[name](i)));
    const events = (list) => upTo(list.count, (i) => [list.zone(i), list.id(i)]);
    const calls = {
        placed: () => shape.placed(p(), p()),
        placed3: () => shape.placed(v(), v()),
        scaled: () => shape.scaled(n()),
        touches: () => shape.touches(p(), n()),
        touches3: () => shape.touches3(v(), n(), n()),
        intersects: () => shape.intersects(skills[n()]),
        boundingBox: () => shape.boundingBox(),
        outline: () => shape.outline(n()).map((line) => [line.length, line]),
        skill: () => void skills.push(shape),
        noSkills: () => void (skills = []),

        walls: () => walls.rebuild(upTo(numbers.length / 4, () => ({ from: p(), to: p() }))),
        addWall: () => walls.add({ from: p(), to: p() }),
        removeWall: () => walls.remove(n()),
        setOpen: () => walls.setOpen(n(), n() !== 0),
        setHeight: () => walls.setHeight(n(), n(), n()),
        blocked: () => walls.blocked(p(), p()),
        blocked3: () => walls.blocked3(v(), v()),
        advance: () => walls.advance(path(p)),
        advance3: () => walls.advance3(path(v)),
        sweepWalls: () => swept(walls, "sweep", p),
        sweepWalls3: () => swept(walls, "sweep3", v),

        overlap: (mask = new Uint32Array(8)) => (
            targets().overlap(shape, mask, filter()),
            [...hm.hits(mask)]
        ),
        collect: () => listed((all, rows) => all.tryCollect(shape, rows, filter())),
        nearest: () => listed((all, rows) => all.nearest(shape, p(), rows, filter())),
        nearestAnywhere: () => listed((all, rows) => all.nearestAnywhere(p(), rows, filter())),
        sweep: () => swept(targets(), "sweep", p),
        sweep3: () => swept(targets(), "sweep3", v),
        findInvalid: () => Object.values(targets().findInvalid()).reverse(),
        castOrder: (order = new Uint32Array(n())) => (
            targets(true).castOrder(casts(), order),
            order
        ),
        collectAll: () => [
            targets().collectAll(casts(), hits, filter()),
            upTo(hits.size, (i) => [hits.status(i), hits.count(i), hits.toArray(i)]),
        ],
        sweepAll: () => [
            targets().sweepAll(
                hm.shots({ ...settings.shots, walls: settings.shots.walls && walls }),
                impacts,
                filter(),
            ),
            upTo(impacts.size, (i) => [
                [impacts.status(i), impacts.stop(i), impacts.count(i)],
                upTo(impacts.count(i), (k) =>
                    ["row", "time", "normalX", "normalY", "normalZ"].map((name) =>
                        impacts[name](i, k),
                    ),
                ),
            ]),
        ],
        collectPairs: () => [
            targets().collectPairs(pairs, n(), filter()),
            upTo(pairs.size, (i) => [pairs.a(i), pairs.b(i)]),
        ],
        pushApart: (push = new Float32Array(2 * n())) => (targets().pushApart(pairs, push), push),
        zoneSet() {
            zones.update(hits, settings.ids.zones, settings.ids.rows);
            return [zones.entered.count, events(zones.entered), events(zones.left)];
        },
        zoneTracker() {
            tracker.update(Uint32Array.from(numbers), numbers.length, settings.ids.rows);
            const { entered, stayed, left } = tracker;
            return [
                members(entered, "id", "row"),
                -1,
                members(stayed, "id", "row"),
                -1,
                members(left, "id"),
            ];
        },
    };

    function play(name) {
        const [group, member] = name.split(".");
        if (group === "clear") return void delete settings[member];
        if (member) return void ((settings[group] ??= {})[member] = column(member, numbers));
        const given = Array.from(ARGUMENTS[name] ?? "", (kind) => ({ n, p, v, a, l })[kind]());
        const result = (calls[name] ?? hm[name] ?? hm.largePolygon)(...given);
        return result?.placed ? void (shape = result) : result;
    }

    return cases.split("\n").filter((line) => {
        if (!/^\w/.test(line)) return false;
        const [[name, ...given], expected = []] = line
            .split(/ [=!] /)
            .map((half) => half.split(" "));
        numbers = given.map(Math.fround);
        try {
            const results = flatten(play(camel(name)));
            return (
                line.includes("!") ||
                results.length !== expected.length ||
                results.some((result, i) => !Object.is(result, Math.fround(expected[i])))
            );
        } catch (error) {
            if (!(error instanceof HitmaskError)) throw error;
            return !line.endsWith(` ! ${error.status}`);
        }
    });
}
