// The draws and the hash of tests/golden/golden.hpp, which explains them.
export const ROWS = 150;
export const ORIGIN = { x: 0, y: 0 };

const MULTIPLIER = 6364136223846793005n;
// prettier-ignore
const SPOKES = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

export const real = (steps) => steps * 2 ** -18;
export const realPoint = ({ x, y }) => ({ x: real(x), y: real(y) });
export const bitsOf = (value) => BigInt(new Uint32Array(Float32Array.of(value).buffer)[0]);

export class Hash {
    value = 0n;

    add(...numbers) {
        for (const number of numbers) {
            this.value = BigInt.asUintN(64, (this.value ^ BigInt(number)) * MULTIPLIER + 1n);
            this.value ^= this.value >> 32n;
        }
    }

    addOverlap(entities, shape, mask, filter) {
        this.add(entities.overlap(shape, mask, filter));
        for (let i = 0; i < mask.length; i += 2)
            this.add((BigInt(mask[i + 1]) << 32n) | BigInt(mask[i]));
    }

    toString() {
        return this.value.toString(16).padStart(16, "0");
    }
}

export class Dice {
    constructor(seed) {
        this.state = BigInt(seed);
    }

    below(limit) {
        this.state = BigInt.asUintN(64, this.state * MULTIPLIER + 1442695040888963407n);
        return Number(this.state >> 33n) % limit;
    }

    near(center, spread) {
        return {
            x: center.x - spread + this.below(2 * spread),
            y: center.y - spread + this.below(2 * spread),
        };
    }

    /** `line` is one of shape_hashes.txt: a name, a hash, and the draws that are its arguments. */
    shape({ hm, degrees, radians }, [name, , ...wanted], isPlaced, center) {
        const at = isPlaced ? this.near(ORIGIN, 1 << 19) : center;
        const facing = realPoint(this.near(ORIGIN, 1 << 22));
        const turn = this.below(1441);
        const draws = {
            at: realPoint(at),
            facing,
            degrees: degrees(turn / 4),
            radians: radians(turn / 256),
            length: real((1 << 21) + this.below(1 << 22)),
            width: real(this.below(1 << 22)),
            inner: real(this.below(1 << 21)),
            outer: real((1 << 21) + this.below(1 << 21)),
            to: realPoint(this.near(at, 1 << 22)),
            points: SPOKES.map(([x, y]) => {
                const along = (1 << 19) + this.below(1 << 22);
                return realPoint({ x: at.x + x * along, y: at.y + y * along });
            }),
        };
        const factory = hm[name.replace(/_(.)/g, (_, letter) => letter.toUpperCase())];
        const shape = factory(...wanted.map((draw) => draws[draw]));
        return isPlaced
            ? shape.placed(realPoint(center), realPoint(this.near(ORIGIN, 1 << 22)))
            : shape;
    }
}
