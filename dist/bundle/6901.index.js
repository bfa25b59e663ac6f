"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var v=Object.defineProperty;var U=Object.getOwnPropertyDescriptor;var x=Object.getOwnPropertyNames;var $=Object.prototype.hasOwnProperty;var k=(E,a)=>{for(var e in a)v(E,e,{get:a[e],enumerable:!0})},w=(E,a,e,s)=>{if(a&&typeof a=="object"||typeof a=="function")for(let O of x(a))!$.call(E,O)&&O!==e&&v(E,O,{get:()=>a[O],enumerable:!(s=U(a,
O))||s.enumerable});return E};var H=E=>w(v({},"__esModule",{value:!0}),E);var J={};k(J,{id:()=>N,ids:()=>b,modules:()=>F});module.exports=H(J);const N=6901,b=[6901],F={9458:((E,a,e)=>{e.d(a,{e:()=>h,j:()=>l});var s=e(31421),O=e.n(s),i=e(73024),A=e.n(i),D=e(76760),f=e.n(D),S=e(
31650),T=e(99768);const j=`Tiergate has put the base commit's source into this checkout, and will remove this file when it is done.
`,r="process.stdin.resume().on('close', () => require('fs').unlinkSync(process.argv[1]))";let t;function h(I){const M=(0,D.join)(I,"index.lock");try{(0,i.writeFileSync)(M,j,{flag:"wx"})}catch{return}t=
(0,s.spawn)(process.execPath,["-e",r,M],{detached:!0,env:{},stdio:["pipe","ignore","ignore"],windowsHide:!0}).on("error",()=>{})}function l(I){t?.kill("SIGKILL"),t=void 0;const M=(0,D.join)(I,"index.l\
ock");(0,S.EW)(M)===j&&(0,T.nM)(M)}}),89282:((E,a,e)=>{e.r(a),e.d(a,{copiesOf:()=>l,nextSecond:()=>I,restoreHead:()=>C,undoInterruptedProof:()=>K});var s=e(73024),O=e.n(s),i=e(76760),A=e.n(i),D=e(28734),
f=e(65791),S=e(99768),T=e(69757),j=e(32783),r=e(9458),t=e(85191);const h=4096;function l(n,{pid:o}){const _=(0,i.join)((0,i.dirname)((0,t.iR)(n)),String(o));return{head:(0,i.join)(_,"head"),base:(0,i.
join)(_,"base"),outputs:(0,i.join)(_,"outputs")}}function I(n,o){const _=Date.now()/1e3,d=c=>Math.floor(((0,s.lstatSync)((0,i.join)(n,c),{throwIfNoEntry:!1})?.mtimeMs??0)/1e3),y=new Set(o.map(d));let u=Math.
floor(_);for(;y.has(u)||y.has(u+1);)u++;return Math.max(_,u)}function M(n){try{return JSON.parse((0,s.readFileSync)((0,t.iR)(n),"utf8"))}catch(o){if(o instanceof SyntaxError||!(0,s.existsSync)((0,t.iR)(
n)))return null;throw o}}function B(n,o){const _=d=>!n||!d?d?.isLink??!1:n.bytes.length%h===0&&d.bytes.subarray(0,n.bytes.length).equals(n.bytes);return o.some(d=>(0,f.q1)(n,d)||_(d))}function R(n){(0,r.
j)((0,t.qb)(n)),(0,S.nM)((0,t.iR)(n)),(0,S.hW)((0,i.dirname)((0,t.iR)(n)))}function W(n,o,_){const d=l(n,o),y=I(n,o.paths),u=[];for(const c of o.paths){const[m=null,L=null,g=null]=[n,d.head,d.base].map(
p=>(0,f.un)((0,i.join)(p,c)));if((0,f.q1)(m,L)&&m?.mode===L?.mode)continue;const P=!B(m,[L,g]);P&&u.push(c),(!P||_(c,m))&&(0,f.Jq)((0,i.join)(n,c),L,y)}for(const c of o.outputs??[])(0,s.existsSync)((0,i.
join)(d.outputs,c))&&((0,S.hW)((0,i.join)(n,c)),(0,s.mkdirSync)((0,i.dirname)((0,i.join)(n,c)),{recursive:!0}),(0,s.renameSync)((0,i.join)(d.outputs,c),(0,i.join)(n,c)));for(const c of o.folders.map(m=>(0,i.
join)(n,m)))(0,s.existsSync)(c)&&(0,s.readdirSync)(c).length===0&&(0,s.rmdirSync)(c);return R(n),u}function C(n){const o=M(n);if(o?.pid!==process.pid)return null;const _=(0,i.join)((0,t.qb)(n),"tierga\
te-kept",String(Date.now())),d=W(n,o,(y,u)=>((0,f.Jq)((0,i.join)(_,y),u,Date.now()/1e3),!0));return d.length===0?null:`Something wrote to ${d.join(", ")} while the base's source was in place. Tiergate\
 saved that version in ${_}.`}function K(n){const o=M(n);if(!o)return R(n),null;if((0,j._n)(o.pid,o.started))throw new D.Problem({cause:`Another run of Tiergate (process ${o.pid}) has put the base's s\
ource into this checkout.`,remedy:"Wait for it to end.",category:"BLOCKED"});const _=(0,T.s0)(n,["diff","--name-only","--no-renames","-z",o.commit,"HEAD","--"]),d=new Set(_?.toString().split("\0")),y=o.
paths.filter(P=>!d.has(P)),u=l(n,o).base,c=o.paths.filter(P=>d.has(P)&&(0,f.q1)((0,f.un)((0,i.join)(n,P)),(0,f.un)((0,i.join)(u,P)))),m=W(n,{...o,paths:y},()=>!1),L=`Compare with \`git diff ${o.commit.
slice(0,12)}\`.`;if(m.length>0)throw new D.Problem({cause:`An interrupted proof left the base's version of ${m.join(", ")}, which was then edited. Tiergate has not changed those edits.`,remedy:`${L} B\
ring your change back into each file, and run again.`,category:"BLOCKED"});return`Tiergate restored the checkout after an interrupted proof.${c.length>0?` HEAD has moved since, so ${c.join(", ")} kept\
 the base's version. ${L}`:""}`}}),65791:((E,a,e)=>{e.d(a,{Jq:()=>j,q1:()=>T,un:()=>S});var s=e(73024),O=e.n(s),i=e(76760),A=e.n(i),D=e(99768);const f=128;function S(r){const t=(0,s.lstatSync)(r,{throwIfNoEntry:!1});
if(!t)return null;const h=t.isSymbolicLink();return{isLink:h,mode:t.mode&4095,bytes:h?(0,s.readlinkSync)(r,"buffer"):(0,s.readFileSync)(r)}}function T(r,t){return r&&t?r.isLink===t.isLink&&r.bytes.equals(
t.bytes):r===t}function j(r,t,h){const l=(0,s.lstatSync)(r,{throwIfNoEntry:!1});if(l&&(!t||t.isLink||l.isSymbolicLink())?(0,D.nM)(r):l&&!(l.mode&f)&&(0,s.chmodSync)(r,l.mode|f),!!t){if((0,s.mkdirSync)(
(0,i.dirname)(r),{recursive:!0}),t.isLink)return(0,s.symlinkSync)(t.bytes,r);(0,s.writeFileSync)(r,t.bytes,{mode:t.mode}),((0,s.lstatSync)(r).mode&4095)!==t.mode&&(0,s.chmodSync)(r,t.mode);try{(0,s.utimesSync)(
r,h,h)}catch{}}}})};
