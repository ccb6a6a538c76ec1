// The views of a tick's casts and of its shots.
import * as check from "./checks.js";
import type { Core } from "./core.js";
import * as abi from "./generated/abi.js";
import type { ColumnsOfCasts, ColumnsOfShots } from "./generated/types.js";
import { Shape } from "./shape.js";
import { type Schema, Table } from "./table.js";
import type { Origin } from "./values.js";
import { Walls } from "./walls.js";

/**
 * Cast `i` is `skills[skill[i]]`, scaled, placed at its `x` and `y` and turned to its facing. It is
 * bad, and hits nobody, if its `x` is NaN or any of its columns has a hole.
 */
export interface CastColumns extends ColumnsOfCasts {
    /** Each authored at (0, 0), facing +x. */
    readonly skills: readonly Shape[];
    /** It must be that of the entities. */
    readonly origin?: Origin | undefined;
}

/** Each shot flies from its start by its travel. It is bad, and hits nobody, as a cast is. */
export interface ShotColumns extends ColumnsOfShots {
    /** What stops them. */
    readonly walls?: Walls | undefined;
    /** It must be that of the entities and of the walls. */
    readonly origin?: Origin | undefined;
}

const CASTS = { name: "casts", struct: abi.CASTS, columns: abi.CASTS_COLUMNS, others: ["skills"] };
const SHOTS = { name: "shots", struct: abi.SHOTS, columns: abi.SHOTS_COLUMNS, others: ["walls"] };

/** A view of casts or shots. Make it once, and go on changing the arrays. */
export abstract class Batch {
    /** @internal */
    protected readonly table: Table;

    /** @internal */
    constructor(core: Core, schema: Schema, columns: object) {
        this.table = new Table(core, schema, columns);
    }

    /**
     * The rows in use. While it is unset or undefined, all of them: the columns must be equally
     * long.
     */
    get count(): number {
        return this.table.count;
    }

    set count(count: number | undefined) {
        this.table.count = count;
    }
}

export class Casts extends Batch {
    readonly #skills: readonly Shape[];

    /** @internal */
    constructor(core: Core, columns: CastColumns) {
        super(core, CASTS, columns);
        this.#skills = check.list(columns.skills, "skills");
        Object.seal(this); // So that setting a column on it throws.
    }

    /** @internal */
    static load(core: Core, casts: unknown): abi.Address {
        if (!(casts instanceof Casts))
            throw check.wrongType("casts", "what casts() returns", casts);
        const address = casts.table.load(core, core.casts);
        const skills = casts.#skills;
        const count = skills.length;
        const first = core.borrow(count * abi.SHAPE.bytes);
        // With fewer casts than skills, the library reads only the skills that are cast.
        for (let i = 0, copies = Math.min(casts.count, count); i < copies; i++) {
            const number =
                copies < count ? (Table.bitsAt(core, core.casts, abi.CASTS.skill, i) ?? i) : i;
            if (number >= count) continue;
            const skill = Shape.struct(core, skills[number], "a skill");
            core.u32.set(skill, (first + number * abi.SHAPE.bytes) >> 2);
        }
        core.casts.words[abi.CASTS.skills] = first;
        core.casts.words[abi.CASTS.skillCount] = count;
        return address;
    }
}

export class Shots extends Batch {
    readonly #walls: Walls | undefined;

    /** @internal */
    constructor(core: Core, columns: ShotColumns) {
        super(core, SHOTS, columns);
        this.#walls = columns.walls;
        Object.seal(this);
    }

    /** @internal */
    static load(core: Core, shots: unknown): abi.Address {
        if (!(shots instanceof Shots))
            throw check.wrongType("shots", "what shots() returns", shots);
        const address = shots.table.load(core, core.shots);
        const walls = shots.#walls;
        if (walls !== undefined)
            core.shots.words[abi.SHOTS.walls] = Walls.address(core, walls, "walls", "a Walls");
        return address;
    }
}
