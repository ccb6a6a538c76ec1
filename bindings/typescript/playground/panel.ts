// The form and the read-outs.
import { codeOf, type Language, type Query } from "./code.js";
import type { Size } from "./kinds.js";
import {
    changeWalls,
    CROWDS,
    HORDES,
    type Layout,
    layoutOf,
    type Setup,
    undoWalls,
} from "./setup.js";
import type { Times } from "./stopwatch.js";

const COPIED_MS = 2000;

/** What a scene has to say about a frame. */
export interface Readings {
    readonly hits?: number;
    /** The size of the crowd that they are among. */
    readonly among?: number;
    readonly plainHits?: number;
    /** Or why there are none yet. */
    readonly times?: Times | string;
    readonly report?: string;
    /** What is wrong with each size, if any is wrong. */
    readonly faults?: readonly string[];
    readonly query?: Query;
}

export function find<T extends Element>(
    type: new () => T,
    selector: string,
    within: ParentNode = document,
): T {
    const found = within.querySelector(selector);
    if (!(found instanceof type)) throw new Error(`the page lacks ${selector}`);
    return found;
}

/** Leaves the same text alone, which keeps it selected and a screen reader quiet. */
export function show(id: string, text: string): void {
    const element = find(HTMLElement, `#${id}`);
    if (element.textContent !== text) element.textContent = text;
}

const input = (id: string): HTMLInputElement => find(HTMLInputElement, `#${id}`);
const select = (id: string): HTMLSelectElement => find(HTMLSelectElement, `#${id}`);
const button = (id: string): HTMLButtonElement => find(HTMLButtonElement, `#${id}`);
const radio = (name: string, which: string): HTMLInputElement =>
    find(HTMLInputElement, `[name=${name}]${which}`);

const whole = (value: number): string => value.toLocaleString("en");

function duration(microseconds: number): string {
    if (microseconds >= 1000) return `${(microseconds / 1000).toFixed(2)} ms`;
    return `${microseconds.toFixed(microseconds < 100 ? 1 : 0)} µs`;
}

/** A slider, a field, and room below them for what is wrong. It writes into `values`. */
function sizeRow({ name, least, slider: [end, step] }: Size, i: number, values: number[]): Node {
    const row = document.importNode(find(HTMLTemplateElement, "#size").content, true);
    const label = find(HTMLLabelElement, "label", row);
    const slider = find(HTMLInputElement, "[type=range]", row);
    const field = find(HTMLInputElement, "[type=number]", row);
    label.textContent = name;
    label.htmlFor = field.id = `size-${i}`;
    field.setAttribute("aria-describedby", (find(HTMLElement, "p", row).id = `fault-${i}`));
    Object.assign(slider, { ariaLabel: `${name} slider`, min: least, max: end, step });
    slider.value = field.value = Number.isNaN(values[i]) ? "" : String(values[i]);
    const follow = (typed: HTMLInputElement, other: HTMLInputElement): void =>
        typed.addEventListener("input", () => {
            values[i] = typed.valueAsNumber;
            if (typed.value !== "") other.value = typed.value;
        });
    follow(slider, field);
    follow(field, slider);
    return row;
}

function writeSizes({ kind, sizes }: Layout): void {
    const rows = kind.sizes.map((size, i) => sizeRow(size, i, sizes[kind.name]));
    find(HTMLElement, "#sizes").replaceChildren(...rows);
}

function copies(copier: HTMLButtonElement, text: () => string, otherwise: string): void {
    const label = copier.textContent;
    const copy = async (): Promise<void> => {
        await navigator.clipboard.writeText(text());
        copier.textContent = "Copied";
        setTimeout(() => (copier.textContent = label), COPIED_MS);
    };
    copier.addEventListener("click", () => {
        copy().catch(() => show("notice", `The browser refused to copy. ${otherwise}`));
    });
}

export class Panel {
    readonly #setup: Setup;

    /** The form writes into `setup`. `link` gives its address. */
    constructor(setup: Setup, link: () => string) {
        this.#setup = setup;
        const options = (counts: number[]): Node[] =>
            counts.map((count) => new Option(whole(count), String(count)));
        select("crowd").append(...options(CROWDS));
        select("enemies").append(...options(HORDES));
        document.addEventListener("input", () => this.#read());
        find(HTMLElement, "form").addEventListener("submit", (event) => event.preventDefault());
        button("undo").addEventListener("click", () => {
            const layout = layoutOf(setup);
            if (layout) undoWalls(layout);
        });
        button("clear").addEventListener("click", () => {
            const layout = layoutOf(setup);
            if (layout) changeWalls(layout, []);
        });
        const code = find(HTMLElement, "#code");
        copies(button("copy-code"), () => code.textContent, "Select the code, and copy it.");
        copies(button("copy-link"), link, "The link is in the address bar.");
    }

    get tool(): string {
        return radio("tool", ":checked").value;
    }

    /** Makes the form say what the set-up holds. */
    write(): void {
        const setup = this.#setup;
        radio("scene", `[value=${setup.scene}]`).checked = true;
        radio("language", `[value=${setup.language}]`).checked = true;
        select("crowd").value = String(setup.crowd);
        select("enemies").value = String(setup.enemies);
        input("pierces").checked = setup.pierces;
        input("bounces").checked = setup.bounces;
        input("paused").checked = setup.isPaused;
        for (const part of document.querySelectorAll<HTMLElement>("[data-scenes]"))
            part.hidden = !part.dataset.scenes?.includes(setup.scene);
        const layout = layoutOf(setup);
        if (!layout) return;
        select("kind").replaceChildren(...layout.kinds.map(({ name }) => new Option(name)));
        select("kind").value = layout.kind.name;
        writeSizes(layout);
    }

    showFrame({ hits, among, plainHits, times, report, faults, query }: Readings): void {
        const of = among === undefined ? "" : ` of ${whole(among)}`;
        show("hits", hits === undefined ? "–" : whole(hits) + of);
        const isWarm = typeof times === "object";
        show("package-time", isWarm ? duration(times.ours) : "–");
        show("plain-time", isWarm ? duration(times.plain) : "–");
        show("speedup", isWarm ? `${(times.plain / times.ours).toFixed(1)} ×` : (times ?? "–"));
        find(HTMLElement, "#plain-time").title = `It finds ${whole(plainHits ?? 0)}.`;
        show("shot", report ?? "");
        show("code", query ? codeOf(query, this.#setup.language) : "");
        button("copy-code").disabled = button("copy-link").disabled = faults !== undefined;

        const layout = layoutOf(this.#setup);
        button("undo").disabled = !layout?.history.length;
        button("clear").disabled = !layout?.walls.length;
        layout?.kind.sizes.forEach((_, i) => {
            const [fault, note] = [faults?.[i] ?? "", find(HTMLElement, `#fault-${i}`)];
            if (note.textContent === fault) return;
            note.textContent = fault;
            input(`size-${i}`).ariaInvalid = String(fault !== "");
            if (fault) note.scrollIntoView({ block: "nearest" });
        });
    }

    /** A bar of a round length, about an eighth of the picture's width. */
    showScale(width: number): void {
        const length = [1, 2, 5, 10, 20, 50, 100].find((round) => round >= width / 10) ?? 100;
        find(HTMLElement, "#scale").style.width = `${(100 * length) / width}%`;
        show("scale", `${length} units`);
    }

    #read(): void {
        const setup = this.#setup;
        setup.language = radio("language", ":checked").value as Language;
        setup.crowd = Number(select("crowd").value);
        setup.enemies = Number(select("enemies").value);
        setup.pierces = input("pierces").checked;
        setup.bounces = input("bounces").checked;
        setup.isPaused = input("paused").checked;
        const scene = radio("scene", ":checked").value as Setup["scene"];
        const layout = layoutOf(setup);
        if (scene !== setup.scene) {
            setup.scene = scene;
            this.write();
        } else if (layout && layout.kind.name !== select("kind").value) {
            layout.kind = layout.kinds[select("kind").selectedIndex];
            writeSizes(layout);
        }
    }
}
