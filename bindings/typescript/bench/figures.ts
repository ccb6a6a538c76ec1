// The geometry that a game would write by hand: early exits, and no square root or trigonometry for
// each entity. The benchmark and the playground time the package against it.
//
// Each figure repeats its loop. An engine would not inline the test into one that they shared.

export interface Crowd {
    readonly x: Float32Array;
    readonly y: Float32Array;
    readonly radius: Float32Array;
}

/** A shape about (`x`, `y`), which faces along the unit vector (`cos`, `sin`). */
export class Pose {
    // Fractions from the start, so that the engine need not change how it stores them.
    x = 0.5;
    y = 0.5;
    cos = 0.6;
    sin = 0.8;

    place(x: number, y: number, facingX: number, facingY: number): this {
        const scale = 1 / Math.sqrt(facingX * facingX + facingY * facingY);
        this.x = x;
        this.y = y;
        this.cos = facingX * scale;
        this.sin = facingY * scale;
        return this;
    }
}

export interface Figure extends Pose {
    /** Lists the hit rows among the first `count`, and returns their number. */
    scan(crowd: Crowd, count: number, rows: Uint32Array): number;
}

export class Disc extends Pose implements Figure {
    constructor(readonly range: number) {
        super();
    }

    touches(x: number, y: number, radius: number): boolean {
        const dx = x - this.x;
        const dy = y - this.y;
        const reach = this.range + radius;
        return dx * dx + dy * dy <= reach * reach;
    }

    scan({ x, y, radius }: Crowd, count: number, rows: Uint32Array): number {
        let hits = 0;
        for (let i = 0; i < count; i++) if (this.touches(x[i], y[i], radius[i])) rows[hits++] = i;
        return hits;
    }
}

export class Ring extends Pose implements Figure {
    constructor(
        readonly inner: number,
        readonly range: number,
    ) {
        super();
    }

    touches(x: number, y: number, radius: number): boolean {
        const dx = x - this.x;
        const dy = y - this.y;
        const squared = dx * dx + dy * dy;
        const reach = this.range + radius;
        const hole = this.inner - radius;
        return squared <= reach * reach && (hole <= 0 || squared >= hole * hole);
    }

    scan({ x, y, radius }: Crowd, count: number, rows: Uint32Array): number {
        let hits = 0;
        for (let i = 0; i < count; i++) if (this.touches(x[i], y[i], radius[i])) rows[hits++] = i;
        return hits;
    }
}

function touchesBox(pastEnd: number, pastSide: number, radius: number): boolean {
    if (pastSide > radius || pastEnd > radius) return false;
    if (pastSide <= 0 || pastEnd <= 0) return true;
    return pastSide * pastSide + pastEnd * pastEnd <= radius * radius;
}

/** A rectangle whose center lies `ahead` of the pose. */
export class Slab extends Pose implements Figure {
    constructor(
        readonly halfLength: number,
        readonly halfWidth: number,
        readonly ahead: number,
    ) {
        super();
    }

    touches(x: number, y: number, radius: number): boolean {
        const dx = x - this.x;
        const dy = y - this.y;
        const pastSide = Math.abs(dy * this.cos - dx * this.sin) - this.halfWidth;
        if (pastSide > radius) return false;
        const pastEnd = Math.abs(dx * this.cos + dy * this.sin - this.ahead) - this.halfLength;
        return touchesBox(pastEnd, pastSide, radius);
    }

    scan({ x, y, radius }: Crowd, count: number, rows: Uint32Array): number {
        let hits = 0;
        for (let i = 0; i < count; i++) if (this.touches(x[i], y[i], radius[i])) rows[hits++] = i;
        return hits;
    }
}

export class Cross extends Pose implements Figure {
    constructor(
        readonly halfLength: number,
        readonly halfWidth: number,
    ) {
        super();
    }

    touches(x: number, y: number, radius: number): boolean {
        const dx = x - this.x;
        const dy = y - this.y;
        const along = Math.abs(dx * this.cos + dy * this.sin);
        const aside = Math.abs(dy * this.cos - dx * this.sin);
        return (
            touchesBox(along - this.halfLength, aside - this.halfWidth, radius) ||
            touchesBox(aside - this.halfLength, along - this.halfWidth, radius)
        );
    }

    scan({ x, y, radius }: Crowd, count: number, rows: Uint32Array): number {
        let hits = 0;
        for (let i = 0; i < count; i++) if (this.touches(x[i], y[i], radius[i])) rows[hits++] = i;
        return hits;
    }
}

/** A capsule that starts at the pose. */
export class Beam extends Pose implements Figure {
    constructor(
        readonly length: number,
        readonly halfWidth: number,
    ) {
        super();
    }

    touches(x: number, y: number, radius: number): boolean {
        const dx = x - this.x;
        const dy = y - this.y;
        const reach = this.halfWidth + radius;
        const aside = dy * this.cos - dx * this.sin;
        if (Math.abs(aside) > reach) return false;
        const along = dx * this.cos + dy * this.sin;
        const pastEnd = along < 0 ? along : along > this.length ? along - this.length : 0;
        return aside * aside + pastEnd * pastEnd <= reach * reach;
    }

    scan({ x, y, radius }: Crowd, count: number, rows: Uint32Array): number {
        let hits = 0;
        for (let i = 0; i < count; i++) if (this.touches(x[i], y[i], radius[i])) rows[hits++] = i;
        return hits;
    }
}

/** A sector, with a hole unless `inner` is zero. */
export class Fan extends Pose implements Figure {
    constructor(
        readonly cosHalf: number,
        readonly sinHalf: number,
        readonly inner: number,
        readonly range: number,
    ) {
        super();
    }

    static of(degrees: number, inner: number, range: number): Fan {
        const half = (degrees * Math.PI) / 360;
        return new Fan(Math.cos(half), Math.sin(half), inner, range);
    }

    touches(x: number, y: number, radius: number): boolean {
        const dx = x - this.x;
        const dy = y - this.y;
        const squared = dx * dx + dy * dy;
        const reach = this.range + radius;
        if (squared > reach * reach) return false;
        const along = dx * this.cos + dy * this.sin;
        const aside = Math.abs(dy * this.cos - dx * this.sin);
        const pastEdge = aside * this.cosHalf - along * this.sinHalf;
        if (pastEdge > radius) return false;
        const hole = this.inner - radius;
        if (pastEdge <= 0) return hole <= 0 || squared >= hole * hole;
        const alongEdge = along * this.cosHalf + aside * this.sinHalf;
        const pastEnd =
            alongEdge < this.inner
                ? alongEdge - this.inner
                : alongEdge > this.range
                  ? alongEdge - this.range
                  : 0;
        return pastEdge * pastEdge + pastEnd * pastEnd <= radius * radius;
    }

    scan({ x, y, radius }: Crowd, count: number, rows: Uint32Array): number {
        let hits = 0;
        for (let i = 0; i < count; i++) if (this.touches(x[i], y[i], radius[i])) rows[hits++] = i;
        return hits;
    }
}

/** A polygon within `range` of the pose. `corners` holds x and y in turn, and ends with the first. */
export class Polygon extends Pose implements Figure {
    constructor(
        readonly corners: Float64Array,
        readonly range: number,
    ) {
        super();
    }

    touches(x: number, y: number, radius: number): boolean {
        const dx = x - this.x;
        const dy = y - this.y;
        const reach = this.range + radius;
        if (dx * dx + dy * dy > reach * reach) return false;
        const along = dx * this.cos + dy * this.sin;
        const aside = dy * this.cos - dx * this.sin;
        const { corners } = this;
        let isInside = false;
        for (let i = 0; i + 2 < corners.length; i += 2) {
            const edgeX = corners[i + 2] - corners[i];
            const edgeY = corners[i + 3] - corners[i + 1];
            const toX = along - corners[i];
            const toY = aside - corners[i + 1];
            const share = (toX * edgeX + toY * edgeY) / (edgeX * edgeX + edgeY * edgeY);
            const clamped = share > 1 ? 1 : share > 0 ? share : 0;
            const gapX = toX - clamped * edgeX;
            const gapY = toY - clamped * edgeY;
            if (gapX * gapX + gapY * gapY <= radius * radius) return true;
            const straddles = toY < 0 !== toY < edgeY;
            if (straddles && toY * edgeX > toX * edgeY === edgeY > 0) isInside = !isInside;
        }
        return isInside;
    }

    scan({ x, y, radius }: Crowd, count: number, rows: Uint32Array): number {
        let hits = 0;
        for (let i = 0; i < count; i++) if (this.touches(x[i], y[i], radius[i])) rows[hits++] = i;
        return hits;
    }
}
