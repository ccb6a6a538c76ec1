import * as check from "./checks.js";
import type { Column, Strided } from "./column.js";
import type { Core } from "./core.js";
import { type Address, SHAPE_BYTES } from "./native.js";
import type { Origin } from "./origin.js";
import { Shape } from "./shape.js";
import { type Schema, Table } from "./table.js";
import type { Numbers, Vec2 } from "./values.js";

/**
 * Cast `i` is `skills[skill[i]]`, placed at its `x` and `y` and turned to its facing. It is bad, and
 * hits nobody, if its `x` is NaN or any of its columns has a hole.
 */
export interface CastColumns {
    /** Each authored at (0, 0), facing +x. */
    readonly skills: readonly Shape[];
    /** Into `skills`. Required if there are several. */
    readonly skill?: Column | undefined;
    readonly x: Numbers | Strided;
    readonly y: Numbers | Strided;
    /** With `facingY`. Without both, the facing is (1, 0). */
    readonly facingX?: Column | undefined;
    readonly facingY?: Column | undefined;
    /** As a filter's. A hit must pass both this and the filter. */
    readonly anyOf?: Column | undefined;
    /** Likewise. */
    readonly noneOf?: Column | undefined;
    /** Likewise. -1 skips nobody. */
    readonly skipRow?: Column | undefined;
    /** Subtracted from `x` and `y`. It must be that of the entities. */
    readonly origin?: Vec2 | undefined;
}

const SCHEMA: Schema = {
    name: "casts",
    offset: 12,
    columns: {
        skill: "bits",
        x: "floats",
        y: "floats",
        facingX: "floats",
        facingY: "floats",
        anyOf: "bits",
        noneOf: "bits",
        skipRow: "bits",
    },
    origins: ["x", "y"],
    others: ["skills"],
};

const SKILL_WORD = SCHEMA.offset / 4;

/** A view of a tick's casts. Make it once, and go on changing the arrays. */
export class Casts {
    readonly #table: Table;
    readonly #skills: readonly Shape[];

    /** @internal */
    constructor(core: Core, columns: CastColumns) {
        this.#table = new Table(core, SCHEMA, columns);
        this.#skills = check.list(columns.skills, "skills");
        Object.seal(this); // So that setting a column on it throws.
    }

    /** The casts in use. While it is unset or undefined, all of them: the columns must be equally long. */
    get count(): number {
        return this.#table.count;
    }

    set count(count: number | undefined) {
        this.#table.count = count;
    }

    /** @internal */
    statedOrigin(): Origin {
        return this.#table.origin;
    }

    /** @internal */
    static load(core: Core, casts: unknown): Address {
        if (!(casts instanceof Casts))
            throw check.wrongType("casts", "what casts() returns", casts);
        const address = casts.#table.load(core, core.casts, "casts");
        const skills = casts.#skills;
        const count = skills.length;
        const first = core.borrow(count * SHAPE_BYTES);
        // With fewer casts than skills, the library reads only the skills that are cast.
        const isByCast = casts.count < count && casts.#table.has(SKILL_WORD);
        const copies = isByCast ? casts.count : count;
        for (let i = 0; i < copies; i++) {
            const number = isByCast ? Table.bitsAt(core, core.casts, SKILL_WORD, i) : i;
            if (number >= count) continue;
            const skill = Shape.struct(core, skills[number], "a skill");
            core.u32.set(skill, (first + number * SHAPE_BYTES) >> 2);
        }
        core.casts.words[1] = first;
        core.casts.words[2] = count;
        return address;
    }
}
