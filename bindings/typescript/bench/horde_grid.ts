// The horde's tick as a good programmer writes it by hand: the method of
// bench/peers/grid_games.cpp.
import { arenaOf, BULLET_RADIUS, HOMING_RANGE, type Horde, type Outcome } from "./horde.js";

const LARGEST_RADIUS = 1;

/**
 * Square cells about (0, 0). It is rebuilt by counting sort, so that each row of cells is one run.
 */
class Grid {
    readonly side: number;
    /** The x, y and radius of each disc, in the order of the cells. */
    readonly discs: Float32Array;
    readonly rows: Int32Array;
    readonly starts: Int32Array;
    private readonly cellOf: Int32Array;
    private readonly perUnit: number;

    constructor(
        count: number,
        private readonly reach: number,
        cellSize: number,
    ) {
        this.perUnit = 1 / cellSize;
        this.side = Math.ceil((2 * reach) / cellSize) | 0;
        this.discs = new Float32Array(3 * count);
        this.rows = new Int32Array(count);
        this.cellOf = new Int32Array(count);
        this.starts = new Int32Array(this.side * this.side + 2);
    }

    cell(position: number): number {
        return Math.min(Math.max(((position + this.reach) * this.perUnit) | 0, 0), this.side - 1);
    }

    rebuild({ x, y, radius }: Horde["enemies"]): void {
        const { discs, rows, starts, cellOf, side } = this;
        starts.fill(0);
        // Counts go two places up, so that the scatter leaves each cell's start in its own place.
        for (let row = 0; row < x.length; row++)
            starts[(cellOf[row] = this.cell(y[row]) * side + this.cell(x[row])) + 2]++;
        for (let i = 1, sum = 0; i < starts.length; i++) starts[i] = sum = (sum + starts[i]) | 0;
        for (let row = 0; row < x.length; row++) {
            const place = starts[cellOf[row] + 1]++;
            discs[3 * place] = x[row];
            discs[3 * place + 1] = y[row];
            discs[3 * place + 2] = radius[row];
            rows[place] = row;
        }
    }
}

export class GridHorde {
    private readonly fine: Grid;
    private readonly coarse: Grid;
    private readonly found: Int32Array;
    private readonly times: Float64Array;

    /** `fineSize` is for pairs, and `coarseSize` for the rest, where zero means the same grid. */
    constructor(count: number, fineSize: number, coarseSize: number) {
        const reach = arenaOf(count) + 10;
        this.fine = new Grid(count, reach, fineSize);
        this.coarse = coarseSize === 0 ? this.fine : new Grid(count, reach, coarseSize);
        this.found = new Int32Array(count + 1);
        this.times = new Float64Array(count);
    }

    /** Returns the number of pairs and hits. */
    play({ enemies, bullets, missiles, explosions }: Horde, to: Outcome): number {
        this.fine.rebuild(enemies);
        if (this.coarse !== this.fine) this.coarse.rebuild(enemies);
        return (
            this.separate(to.push) +
            this.shoot(bullets, to) +
            this.home(missiles, to.target) +
            this.explode(explosions, to.health)
        );
    }

    /** Each disc tests half of its neighborhood. Listing those that it touches needs no branch. */
    private separate(push: Float32Array): number {
        const { fine, found } = this;
        const { discs, rows, starts, side } = fine;
        push.fill(0);
        let total = 0;
        for (let own = 0; own < rows.length; own++) {
            const x = discs[3 * own];
            const y = discs[3 * own + 1];
            const radius = discs[3 * own + 2];
            const column = fine.cell(x);
            const row = fine.cell(y);
            const right = Math.min(column + 1, side - 1) + 1;
            let count = 0;
            for (let at = row; at <= row + 1 && at < side; at++) {
                let i = at === row ? own + 1 : starts[at * side + Math.max(column - 1, 0)];
                for (const end = starts[at * side + right]; i < end; i++) {
                    const dx = discs[3 * i] - x;
                    const dy = discs[3 * i + 1] - y;
                    const reach = discs[3 * i + 2] + radius;
                    found[count] = i;
                    count += +(dx * dx + dy * dy <= reach * reach);
                }
            }
            let pushX = 0;
            let pushY = 0;
            for (let k = 0; k < count; k++) {
                const i = found[k];
                const dx = discs[3 * i] - x;
                const dy = discs[3 * i + 1] - y;
                const distance = Math.sqrt(dx * dx + dy * dy) + 1e-20;
                const share = (discs[3 * i + 2] + radius - distance) / (2 * distance);
                pushX -= dx * share;
                pushY -= dy * share;
                push[2 * rows[i]] += dx * share;
                push[2 * rows[i] + 1] += dy * share;
            }
            push[2 * rows[own]] += pushX;
            push[2 * rows[own] + 1] += pushY;
            total += count;
        }
        return total;
    }

    private shoot(bullets: Horde["bullets"], { health, push, pierce, lastHit }: Outcome): number {
        const { coarse, found, times } = this;
        const { discs, rows, starts, side } = coarse;
        const margin = BULLET_RADIUS + LARGEST_RADIUS;
        pierce.set(bullets.most);
        let total = 0;
        for (let shot = 0; shot < pierce.length; shot++) {
            const x = bullets.x[shot];
            const y = bullets.y[shot];
            const travelX = bullets.travelX[shot];
            const travelY = bullets.travelY[shot];
            const perLength = 1 / (travelX * travelX + travelY * travelY);
            const left = coarse.cell(Math.min(x, x + travelX) - margin);
            const right = coarse.cell(Math.max(x, x + travelX) + margin) + 1;
            const top = coarse.cell(Math.max(y, y + travelY) + margin);
            let count = 0;
            for (let at = coarse.cell(Math.min(y, y + travelY) - margin); at <= top; at++) {
                for (
                    let i = starts[at * side + left], end = starts[at * side + right];
                    i < end;
                    i++
                ) {
                    const dx = discs[3 * i] - x;
                    const dy = discs[3 * i + 1] - y;
                    const along = (dx * travelX + dy * travelY) * perLength;
                    const time = (Math.abs(along) - Math.abs(along - 1) + 1) * 0.5;
                    const gapX = dx - time * travelX;
                    const gapY = dy - time * travelY;
                    const reach = discs[3 * i + 2] + BULLET_RADIUS;
                    found[count] = i;
                    count += +(gapX * gapX + gapY * gapY <= reach * reach);
                }
            }
            // An insertion sort by time, and then by row, that keeps only those that are pierced.
            const most = pierce[shot];
            let kept = 0;
            for (let k = 0; k < count; k++) {
                const i = found[k];
                if (rows[i] === bullets.skipRow[shot]) continue;
                const dx = discs[3 * i] - x;
                const dy = discs[3 * i + 1] - y;
                const reach = discs[3 * i + 2] + BULLET_RADIUS;
                const along = (dx * travelX + dy * travelY) * perLength;
                const depth = along * along - (dx * dx + dy * dy - reach * reach) * perLength;
                const time = Math.max(along - Math.sqrt(Math.abs(depth)), 0);
                let place = kept;
                for (; place > 0 && times[place - 1] >= time; place--) {
                    if (times[place - 1] === time && rows[found[place - 1]] < rows[i]) break;
                    times[place] = times[place - 1];
                    found[place] = found[place - 1];
                }
                times[place] = time;
                found[place] = i;
                kept += +(kept < most);
            }
            for (let k = 0; k < kept; k++) {
                const i = found[k];
                const row = (lastHit[shot] = rows[i]);
                const dx = x + times[k] * travelX - discs[3 * i];
                const dy = y + times[k] * travelY - discs[3 * i + 1];
                const share = 1 / (8 * Math.sqrt(dx * dx + dy * dy) + 1e-20);
                health[row] -= pierce[shot]--;
                push[2 * row] -= dx * share;
                push[2 * row + 1] -= dy * share;
            }
            total += kept;
        }
        return total;
    }

    /** Searches ever larger squares, until the nearest enemy is inside the square's circle. */
    private home(missiles: Horde["missiles"], target: Int32Array): number {
        const { coarse } = this;
        const { discs, rows, starts, side } = coarse;
        let total = 0;
        for (let missile = 0; missile < target.length; missile++) {
            const x = missiles.x[missile];
            const y = missiles.y[missile];
            let least = HOMING_RANGE * HOMING_RANGE;
            let nearest = -1;
            for (let reach = 3; ; reach *= 2) {
                const left = coarse.cell(x - reach);
                const right = coarse.cell(x + reach) + 1;
                for (
                    let at = coarse.cell(y - reach), top = coarse.cell(y + reach);
                    at <= top;
                    at++
                ) {
                    for (
                        let i = starts[at * side + left], end = starts[at * side + right];
                        i < end;
                        i++
                    ) {
                        const dx = discs[3 * i] - x;
                        const dy = discs[3 * i + 1] - y;
                        if (dx * dx + dy * dy >= least) continue;
                        least = dx * dx + dy * dy;
                        nearest = rows[i];
                    }
                }
                if (least < reach * reach) break;
            }
            target[missile] = nearest;
            total += +(nearest >= 0);
        }
        return total;
    }

    private explode(explosions: Horde["explosions"], health: Int32Array): number {
        const { coarse, found } = this;
        const { discs, rows, starts, side } = coarse;
        let total = 0;
        for (let blast = 0; blast < explosions.x.length; blast++) {
            const x = explosions.x[blast];
            const y = explosions.y[blast];
            const radius = explosions.scale[blast];
            const left = coarse.cell(x - radius - LARGEST_RADIUS);
            const right = coarse.cell(x + radius + LARGEST_RADIUS) + 1;
            const top = coarse.cell(y + radius + LARGEST_RADIUS);
            let count = 0;
            for (let at = coarse.cell(y - radius - LARGEST_RADIUS); at <= top; at++) {
                for (
                    let i = starts[at * side + left], end = starts[at * side + right];
                    i < end;
                    i++
                ) {
                    const dx = discs[3 * i] - x;
                    const dy = discs[3 * i + 1] - y;
                    const reach = discs[3 * i + 2] + radius;
                    found[count] = rows[i];
                    count += +(dx * dx + dy * dy <= reach * reach);
                }
            }
            for (let k = 0; k < count; k++) health[found[k]] -= 5;
            total += count;
        }
        return total;
    }
}
