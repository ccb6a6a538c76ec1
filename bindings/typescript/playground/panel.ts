// The form and the read-outs.
import { type Kind, KINDS, type Size } from "./kinds.js";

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

/** A slider, and a field that also takes what the slider cannot: the package gets to refuse it. */
function sizeRow({ name, initial, most, step }: Size): Node {
    const row = document.importNode(find(HTMLTemplateElement, "#size").content, true);
    const slider = find(HTMLInputElement, "[type=range]", row);
    const field = find(HTMLInputElement, "[type=number]", row);
    find(HTMLElement, "span", row).textContent = field.ariaLabel = name;
    slider.ariaLabel = `${name} slider`;
    slider.max = String(most);
    slider.step = String(step);
    slider.value = field.value = String(initial);
    slider.addEventListener("input", () => (field.value = slider.value));
    field.addEventListener("input", () => (slider.value = field.value));
    return row;
}

export class Panel {
    readonly #kind = find(HTMLSelectElement, "#kind");
    readonly #sizes = find(HTMLElement, "#sizes");
    readonly #crowd = find(HTMLSelectElement, "#crowd");
    readonly #paused = find(HTMLInputElement, "#paused");

    constructor(removeWalls: () => void) {
        const showSizes = (): void => this.#sizes.replaceChildren(...this.kind.sizes.map(sizeRow));
        this.#kind.append(...KINDS.map(({ name }) => new Option(name)));
        this.#kind.addEventListener("change", showSizes);
        showSizes();
        this.#paused.checked = matchMedia("(prefers-reduced-motion: reduce)").matches;
        find(HTMLElement, "#clear").addEventListener("click", removeWalls);
        find(HTMLElement, "form").addEventListener("submit", (event) => event.preventDefault());
    }

    get kind(): Kind {
        return KINDS[this.#kind.selectedIndex];
    }

    get sizes(): number[] {
        return Array.from(
            this.#sizes.querySelectorAll<HTMLInputElement>("[type=number]"),
            (field) => field.valueAsNumber,
        );
    }

    get crowd(): number {
        return Number(this.#crowd.value);
    }

    get isPaused(): boolean {
        return this.#paused.checked;
    }

    get tool(): string {
        return find(HTMLInputElement, "[name=tool]:checked").value;
    }
}
