export const id = 4860;
export const ids = [4860];
export const modules = {

/***/ 84860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Problem: () => (/* binding */ Problem),
/* harmony export */   RS: () => (/* binding */ fullDisk),
/* harmony export */   Uu: () => (/* binding */ ERROR_CATEGORIES),
/* harmony export */   messageOf: () => (/* binding */ messageOf),
/* harmony export */   ny: () => (/* binding */ UsageProblem)
/* harmony export */ });
const ERROR_CATEGORIES = [
    'DEPENDENCY_MISSING',
    'BUILD_FAILURE',
    'VALIDATION_ERROR',
    'RUNTIME_ERROR',
    'BLOCKED',
];
/** `detail` ends the sentence "The disk is full: …". */
function fullDisk(detail) {
    return {
        cause: `The disk is full: ${detail}.`,
        remedy: 'Free some space, or use a larger disk.',
        category: 'RUNTIME_ERROR',
    };
}
/** A fault in what the user gave us: shown as its cause and remedy, never as a stack trace. */
class Problem extends Error {
    blocker;
    constructor(blocker) {
        super(`${blocker.cause} ${blocker.remedy}`);
        this.blocker = blocker;
    }
}
/** A wrong input, flag or config file: the CLI exits with 2. */
class UsageProblem extends Problem {
    constructor(cause, remedy, place = {}) {
        super({ cause, remedy, category: 'VALIDATION_ERROR', ...place });
    }
}
/** Not `instanceof Error`, which fails for errors from another realm. */
function messageOf(error) {
    return typeof error === 'object' && error !== null && 'message' in error
        ? String(error.message)
        : String(error);
}


/***/ })

};
