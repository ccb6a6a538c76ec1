/** Why a call or a cast failed. `describe` puts each into words. Later releases may add values. */
export const Status = Object.freeze({
    ok: 0,
    truncated: 1,
    emptyShape: 10,
    notFinite: 11,
    tooLarge: 12,
    negativeSize: 13,
    zeroFacing: 14,
    openingOutOfRange: 15,
    innerExceedsOuter: 16,
    tooFewVertices: 17,
    tooManyVertices: 18,
    selfIntersecting: 19,
    noSuchSkill: 20,
    noSuchWall: 21,
    originMismatch: 29,
    missingPosition: 30,
    uniformPosition: 31,
    columnLengthMismatch: 32,
    misalignedColumn: 33,
    strideTooLarge: 34,
    tooManyRows: 35,
    nullPointer: 36,
    missingFacing: 37,
    missingTravel: 38,
    missingSkill: 39,
    missingLayers: 40,
    missingZ: 41,
    invalidZBounds: 42,
    missingViewpoint: 43,
    unusedViewpoint: 44,
    unsupportedSight: 45,
    maskTooShort: 50,
    maskAliasesExclude: 51,
    bufferTooShort: 52,
    segmentsOutOfRange: 53,
    rowOutOfRange: 54,
    tooManyHits: 55,
    pairsMismatch: 56,
    indexNotBuilt: 60,
    outOfMemory: 61,
    missingIds: 62,
    wallsNotBuilt: 63,
    repeatedZoneId: 64,
    badRowPosition: 70,
    badRowRadius: 71,
    badRowZ: 72,
    badRowHeight: 73,
    badRowTravel: 74,
    backendUnavailable: 80,
    badStructSize: 90,
    badEnumValue: 91,
    badArgumentCount: 92,
});

export type Status = (typeof Status)[keyof typeof Status];

/** Input that the library refuses. The message starts with `describe(status)`. */
export class HitmaskError extends Error {
    override readonly name = "HitmaskError";
    readonly status: Status;

    constructor(status: Status, message: string) {
        super(message);
        this.status = status;
    }
}
