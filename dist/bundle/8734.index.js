export const id=8734,ids=[8734],modules={28734:((l,o,n)=>{n.d(o,{Problem:()=>t,RS:()=>c,Uu:()=>R,messageOf:()=>r,ny:()=>u});const R=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ER\
ROR","BLOCKED"];function c(e){return{cause:`The disk is full: ${e}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class t extends Error{blocker;constructor(s){super(`${s.cause}\
 ${s.remedy}`),this.blocker=s}}class u extends t{constructor(s,a,E={}){super({cause:s,remedy:a,category:"VALIDATION_ERROR",...E})}}function r(e){return typeof e=="object"&&e!==null&&"message"in e?String(
e.message):String(e)}})};
