"use strict";exports.id=6901,exports.ids=[6901],exports.modules={9458:((I,P,e)=>{e.d(P,{e:()=>u,j:()=>f});var i=e(31421),T=e.n(i),o=e(73024),v=e.n(o),h=e(76760),_=e.n(h),M=e(31650),j=e(99768);const S=`Tiergate has\
 put the base commit's source into this checkout, and will remove this file when it is done.
`,r="process.stdin.resume().on('close', () => require('fs').unlinkSync(process.argv[1]))";let t;function u(L){const m=(0,h.join)(L,"index.lock");try{(0,o.writeFileSync)(m,S,{flag:"wx"})}catch{return}t=
(0,i.spawn)(process.execPath,["-e",r,m],{detached:!0,env:{},stdio:["pipe","ignore","ignore"],windowsHide:!0}).on("error",()=>{})}function f(L){t?.kill("SIGKILL"),t=void 0;const m=(0,h.join)(L,"index.l\
ock");(0,M.EW)(m)===S&&(0,j.nM)(m)}}),89282:((I,P,e)=>{e.r(P),e.d(P,{copiesOf:()=>f,nextSecond:()=>L,restoreHead:()=>B,undoInterruptedProof:()=>C});var i=e(73024),T=e.n(i),o=e(76760),v=e.n(o),h=e(28734),
_=e(65791),M=e(99768),j=e(69757),S=e(32783),r=e(9458),t=e(85191);const u=4096;function f(n,{pid:s}){const a=(0,o.join)((0,o.dirname)((0,t.iR)(n)),String(s));return{head:(0,o.join)(a,"head"),base:(0,o.
join)(a,"base"),outputs:(0,o.join)(a,"outputs")}}function L(n,s){const a=Date.now()/1e3,d=c=>Math.floor(((0,i.lstatSync)((0,o.join)(n,c),{throwIfNoEntry:!1})?.mtimeMs??0)/1e3),O=new Set(s.map(d));let l=Math.
floor(a);for(;O.has(l)||O.has(l+1);)l++;return Math.max(a,l)}function m(n){try{return JSON.parse((0,i.readFileSync)((0,t.iR)(n),"utf8"))}catch(s){if(s instanceof SyntaxError||!(0,i.existsSync)((0,t.iR)(
n)))return null;throw s}}function g(n,s){const a=d=>!n||!d?d?.isLink??!1:n.bytes.length%u===0&&d.bytes.subarray(0,n.bytes.length).equals(n.bytes);return s.some(d=>(0,_.q1)(n,d)||a(d))}function A(n){(0,r.
j)((0,t.qb)(n)),(0,M.nM)((0,t.iR)(n)),(0,M.hW)((0,o.dirname)((0,t.iR)(n)))}function R(n,s,a){const d=f(n,s),O=L(n,s.paths),l=[];for(const c of s.paths){const[E=null,y=null,W=null]=[n,d.head,d.base].map(
K=>(0,_.un)((0,o.join)(K,c)));if((0,_.q1)(E,y)&&E?.mode===y?.mode)continue;const D=!g(E,[y,W]);D&&l.push(c),(!D||a(c,E))&&(0,_.Jq)((0,o.join)(n,c),y,O)}for(const c of s.outputs??[])(0,i.existsSync)((0,o.
join)(d.outputs,c))&&((0,M.hW)((0,o.join)(n,c)),(0,i.mkdirSync)((0,o.dirname)((0,o.join)(n,c)),{recursive:!0}),(0,i.renameSync)((0,o.join)(d.outputs,c),(0,o.join)(n,c)));for(const c of s.folders.map(E=>(0,o.
join)(n,E)))(0,i.existsSync)(c)&&(0,i.readdirSync)(c).length===0&&(0,i.rmdirSync)(c);return A(n),l}function B(n){const s=m(n);if(s?.pid!==process.pid)return null;const a=(0,o.join)((0,t.qb)(n),"tierga\
te-kept",String(Date.now())),d=R(n,s,(O,l)=>((0,_.Jq)((0,o.join)(a,O),l,Date.now()/1e3),!0));return d.length===0?null:`Something wrote to ${d.join(", ")} while the base's source was in place. Tiergate\
 saved that version in ${a}.`}function C(n){const s=m(n);if(!s)return A(n),null;if((0,S._n)(s.pid,s.started))throw new h.Problem({cause:`Another run of Tiergate (process ${s.pid}) has put the base's s\
ource into this checkout.`,remedy:"Wait for it to end.",category:"BLOCKED"});const a=(0,j.s0)(n,["diff","--name-only","--no-renames","-z",s.commit,"HEAD","--"]),d=new Set(a?.toString().split("\0")),O=s.
paths.filter(D=>!d.has(D)),l=f(n,s).base,c=s.paths.filter(D=>d.has(D)&&(0,_.q1)((0,_.un)((0,o.join)(n,D)),(0,_.un)((0,o.join)(l,D)))),E=R(n,{...s,paths:O},()=>!1),y=`Compare with \`git diff ${s.commit.
slice(0,12)}\`.`;if(E.length>0)throw new h.Problem({cause:`An interrupted proof left the base's version of ${E.join(", ")}, which was then edited. Tiergate has not changed those edits.`,remedy:`${y} B\
ring your change back into each file, and run again.`,category:"BLOCKED"});return`Tiergate restored the checkout after an interrupted proof.${c.length>0?` HEAD has moved since, so ${c.join(", ")} kept\
 the base's version. ${y}`:""}`}}),65791:((I,P,e)=>{e.d(P,{Jq:()=>S,q1:()=>j,un:()=>M});var i=e(73024),T=e.n(i),o=e(76760),v=e.n(o),h=e(99768);const _=128;function M(r){const t=(0,i.lstatSync)(r,{throwIfNoEntry:!1});
if(!t)return null;const u=t.isSymbolicLink();return{isLink:u,mode:t.mode&4095,bytes:u?(0,i.readlinkSync)(r,"buffer"):(0,i.readFileSync)(r)}}function j(r,t){return r&&t?r.isLink===t.isLink&&r.bytes.equals(
t.bytes):r===t}function S(r,t,u){const f=(0,i.lstatSync)(r,{throwIfNoEntry:!1});if(f&&(!t||t.isLink||f.isSymbolicLink())?(0,h.nM)(r):f&&!(f.mode&_)&&(0,i.chmodSync)(r,f.mode|_),!!t){if((0,i.mkdirSync)(
(0,o.dirname)(r),{recursive:!0}),t.isLink)return(0,i.symlinkSync)(t.bytes,r);(0,i.writeFileSync)(r,t.bytes,{mode:t.mode}),((0,i.lstatSync)(r).mode&4095)!==t.mode&&(0,i.chmodSync)(r,t.mode);try{(0,i.utimesSync)(
r,u,u)}catch{}}}})};
