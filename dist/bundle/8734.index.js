"use strict";exports.id=8734,exports.ids=[8734],exports.modules={28734:((l,u,R)=>{R.d(u,{Problem:()=>t,RS:()=>r,Uu:()=>o,messageOf:()=>n,ny:()=>c});const o=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR",
"RUNTIME_ERROR","BLOCKED"];function r(e){return{cause:`The disk is full: ${e}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class t extends Error{blocker;constructor(s){super(
`${s.cause} ${s.remedy}`),this.blocker=s}}class c extends t{constructor(s,a,E={}){super({cause:s,remedy:a,category:"VALIDATION_ERROR",...E})}}function n(e){return typeof e=="object"&&e!==null&&"messag\
e"in e?String(e.message):String(e)}})};
