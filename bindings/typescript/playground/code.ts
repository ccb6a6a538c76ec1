// The query that the picture shows, as each language writes it.
import type { Vec2, Vec3 } from "hitmask";

import { type Argument, type Call, snakeCase } from "./kinds.js";
import type { Wall } from "./view.js";

export const LANGUAGES = ["cpp", "c", "csharp", "java", "typescript"] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Query {
    readonly shape: Call;
    readonly walls: readonly Wall[];
    readonly eye: Vec2 | Vec3;
}

/** A language's way to write each part. It is given the smaller parts as text. */
interface Syntax {
    readonly floatSuffix: string;
    point(coordinates: string[]): string;
    /** A point where its type is known already, if that is shorter. */
    member?(coordinates: string[]): string;
    degrees(value: string): string;
    /** The lines that declare `corners`, and the arguments that pass them on. */
    corners(list: string, count: number): [declaration: string, passed: string];
    shape(factory: string, given: string): string;
    segment(from: string, to: string): string;
    walls(list: string, count: number): string;
    setHeight(given: string): string;
    /** It sees through `walls` if there is an eye. */
    collect(eye?: { readonly ground: string; readonly z?: string; readonly whole: string }): string;
}

const braced = (items: string[]): string => `{${items.join(", ")}}`;

const SYNTAXES: Record<Language, Syntax> = {
    cpp: {
        floatSuffix: "f",
        point: braced,
        degrees: (value) => `hitmask::degrees(${value})`,
        corners: (list) => [`const hitmask::Vec2 corners[] = {${list}};`, "corners"],
        shape: (name, given) =>
            `const hitmask::Shape shape = hitmask::${snakeCase(name)}(${given});`,
        segment: (from, to) => braced([from, to]),
        walls: (list) =>
            `const hitmask::Segment segments[] = {${list}};\n` +
            "hitmask::Walls walls;\nwalls.rebuild(segments);",
        setHeight: (given) => `walls.set_height(${given});`,
        collect(eye) {
            const z = eye?.z ? `, .z = ${eye.z}` : "";
            const filter = eye ? `, {.sight = {.walls = &walls, .from = ${eye.ground}${z}}}` : "";
            return `const hitmask::Result hits = hitmask::collect(shape, entities, rows${filter});`;
        },
    },
    c: {
        floatSuffix: "f",
        point: (numbers) => `(hitmask_vec${numbers.length})${braced(numbers)}`,
        member: braced,
        degrees: (value) => `hitmask_degrees(${value})`,
        corners: (list, count) => [
            `const hitmask_vec2 corners[] = {${list}};`,
            `corners, ${count}`,
        ],
        shape: (name, given) =>
            `hitmask_shape shape;\nhitmask_${snakeCase(name)}(&shape, ${given});`,
        segment: (from, to) => braced([from, to]),
        walls: (list, count) =>
            `const hitmask_segment segments[] = {${list}};\n` +
            "hitmask_walls* walls = hitmask_walls_create();\n" +
            `hitmask_walls_rebuild(walls, segments, ${count});`,
        setHeight: (given) => `hitmask_walls_set_height(walls, ${given});`,
        collect(eye) {
            const call =
                "const hitmask_result hits = hitmask_collect(&shape, &entities, rows, room";
            if (!eye) return `${call}, NULL);`;
            const flags = `HITMASK_FILTER_SIGHT_FROM${eye.z ? " | HITMASK_FILTER_SIGHT_Z" : ""}`;
            const from = `.sight_from = ${eye.ground}${eye.z ? `, .sight_z = ${eye.z}` : ""}`;
            return (
                `const hitmask_filter filter = {.struct_size = sizeof filter, .flags = ${flags},\n` +
                `    .walls = walls, ${from}};\n${call}, &filter);\nhitmask_walls_destroy(walls);`
            );
        },
    },
    csharp: {
        floatSuffix: "f",
        point: (numbers) => `new Vec${numbers.length}(${numbers.join(", ")})`,
        member: (numbers) => `new(${numbers.join(", ")})`,
        degrees: (value) => `Angle.FromDegrees(${value})`,
        corners: (list) => [`Vec2[] corners = { ${list} };`, "corners"],
        shape: (name, given) =>
            `Shape shape = Shape.${name[0].toUpperCase()}${name.slice(1)}(${given});`,
        segment: (from, to) => `new(${from}, ${to})`,
        walls: (list) => `using var walls = new Walls(new Segment[] { ${list} });`,
        setHeight: (given) => `walls.SetHeight(${given});`,
        collect(eye) {
            const filter = eye ? `, new Filter { Sight = new(walls, ${eye.whole}) }` : "";
            return `Result hits = entities.Collect(shape, rows${filter});`;
        },
    },
    java: {
        floatSuffix: "f",
        point: (numbers) => `Vec${numbers.length}.of(${numbers.join(", ")})`,
        degrees: (value) => `Angle.degrees(${value})`,
        corners: (list) => [`Vec2[] corners = {${list}};`, "corners"],
        shape: (name, given) => `Shape shape = Shape.${name}(${given});`,
        segment: (from, to) => `Segment.of(${from}, ${to})`,
        walls: (list) => `Walls walls = new Walls(List.of(${list}));`,
        setHeight: (given) => `walls.setHeight(${given});`,
        collect(eye) {
            const call = "Result hits = entities.collect(shape, rows";
            if (!eye) return `${call});`;
            const z = eye.z ? `.sightZ(${eye.z})` : "";
            return `${call}, Filter.ALL.sight(walls, ${eye.ground})${z});\nwalls.close();`;
        },
    },
    typescript: {
        floatSuffix: "",
        point: (numbers) => `{ ${numbers.map((value, i) => `${"xyz"[i]}: ${value}`).join(", ")} }`,
        degrees: (value) => `degrees(${value})`,
        corners: (list) => [`const corners = [${list}];`, "corners"],
        shape: (name, given) => `const shape = hm.${name}(${given});`,
        segment: (from, to) => `{ from: ${from}, to: ${to} }`,
        walls: (list) => `const walls = hm.walls([${list}]);`,
        setHeight: (given) => `walls.setHeight(${given});`,
        collect(eye) {
            const call = "const count = entities.collect(shape, rows";
            if (!eye) return `${call});`;
            const sight = `{ walls, from: ${eye.ground}${eye.z ? `, z: ${eye.z}` : ""} }`;
            return `${call}, { sight: ${sight} });\nwalls.dispose();`;
        },
    },
};

export function codeOf({ shape, walls, eye }: Query, language: Language): string {
    const syntax = SYNTAXES[language];
    const number = (value: number): string =>
        `${value}${Number.isInteger(value) ? "" : syntax.floatSuffix}`;
    const coordinates = (point: Vec2 | Vec3): string[] =>
        [point.x, point.y, ...("z" in point ? [point.z] : [])].map(number);
    const member = ({ x, y }: Vec2): string =>
        syntax.member?.(coordinates({ x, y })) ?? syntax.point(coordinates({ x, y }));

    const room = language === "c" ? "`room` for all of it" : "room for all of it";
    const lines = [`// \`entities\` is the crowd, and \`rows\` has ${room}.`];
    const argument = (value: Argument): string => {
        if (typeof value === "number") return number(value);
        if ("unit" in value) return syntax.degrees(number(value.value));
        if ("x" in value) return syntax.point(coordinates(value));
        const [declaration, passed] = syntax.corners(value.map(member).join(", "), value.length);
        lines.push(declaration);
        return passed;
    };
    const given = shape.arguments.map(argument).join(", ");
    lines.push(syntax.shape(shape.factory, given));
    if (walls.length === 0) return [...lines, syntax.collect()].join("\n");

    const segments = walls.map(({ from, to }) => syntax.segment(member(from), member(to)));
    lines.push(syntax.walls(segments.join(",\n    "), walls.length));
    walls.forEach(({ heights }, wall) => {
        if (heights) lines.push(syntax.setHeight([wall, ...heights].map(number).join(", ")));
    });
    const z = "z" in eye ? number(eye.z) : undefined;
    lines.push(syntax.collect({ ground: member(eye), z, whole: argument(eye) }));
    return lines.join("\n");
}
