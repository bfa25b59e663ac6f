export const id=4860,ids=[4860],modules={84860:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Problem:()=>Problem,RS:()=>fullDisk,Uu:()=>ERROR_CATEGORIES,
messageOf:()=>messageOf,ny:()=>UsageProblem});const ERROR_CATEGORIES=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function fullDisk(detail){return{cause:`The dis\
k is full: ${detail}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class Problem extends Error{blocker;constructor(blocker){super(`${blocker.cause} ${blocker.remedy}`),this.
blocker=blocker}}class UsageProblem extends Problem{constructor(cause,remedy,place={}){super({cause,remedy,category:"VALIDATION_ERROR",...place})}}function messageOf(error){return typeof error=="objec\
t"&&error!==null&&"message"in error?String(error.message):String(error)}})};
