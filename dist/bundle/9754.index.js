export const id=9754,ids=[9754],modules={59754:((L,O,e)=>{e.r(O),e.d(O,{checkedOutWorkflow:()=>h,fetchedWorkflow:()=>T});var l=e(76760),M=e.n(l),_=e(25697),c=e(6644),a=e(91309),s=e(16123),o=e(72584),r=e(
91740),t=e(82830);const n=5e3,u=/^(\$\{\{)?\s*(always\(\)|success\(\)|!\s*cancelled\(\))\s*(\}\})?$/;function f(P,E){const m=(0,a.B_)(E).flatMap(({step:i})=>{const g=(0,s.$6)(i,"uses"),D=B=>(0,s.$6)(i,
"with",B)?.trim().toLowerCase();if(!(0,_.k)(g)&&!(g?.startsWith("./")&&D("mode")))return[];const W=D("upload")==="true"&&u.test((0,s.$6)(i,"if")??"success()");return{merges:D("mode")==="merge",uploads:W}});
return{id:P,needs:(0,s.i1)(E,"needs"),uploads:m.some(({merges:i,uploads:g})=>g&&!i),merges:m.some(({merges:i})=>i),calls:(0,s.$6)(E,"uses")!==null}}function d(P){const E=Object.entries((0,s.af)((0,o.g)(
{read:()=>P},"")?.data,"jobs"));return E.length>0?E.map(([m,i])=>f(m,i)):void 0}function h(P,E){const m=(0,t.m6)(E).filter(({id:D})=>D===E.GITHUB_JOB),i=(0,t.Yd)(E)??(m.length===1?m[0]?.file:void 0);if(!i)
return;const g=(0,c.pD)(P).map(D=>(0,t.b6)((0,l.join)(D,".github","workflows",i)));return d(g.find(Boolean)??"")}async function T(P,E,m){const[i,g]=[(0,t.Yd)(P),P.GITHUB_WORKFLOW_SHA];if(!(!E||!i||!g))
try{const{client:D,call:W}=await(0,r.Ng)(E,{budgetMs:n,cancel:m}),B=`.github/workflows/${i}`,{data:v}=await W(A=>D.request("GET /repos/{owner}/{repo}/contents/{path}",{...A,path:B,ref:g}));return d(Buffer.
from((0,s.$6)(v,"content")??"","base64").toString())}catch{return}}}),25697:((L,O,e)=>{e.d(O,{FP:()=>r,OE:()=>a,gb:()=>c,k:()=>_,nW:()=>o,sw:()=>t,wg:()=>s});var l=e(6644),M=e(4461);function _(n){return n!==
null&&/tiergate/i.test(n)&&!n.includes(".github/")}function c({status:n}){return n==="covered"||n==="differs"}function a(n){const u=n.filter(({status:f})=>f!=="set-up");return(0,l.c1)(u,({directory:f,
command:d})=>`${f} ${d}`).map(f=>f.find(d=>!c(d))??f.find(({lacking:d})=>d)??f[0])}function s(n){return n.some(({status:u,command:f})=>u==="set-up"&&/^[\w./-]+$/.test(f)&&_(f))}function o(n){return s(
n)?"other check":"check"}function r(n){return(0,l.c1)(n.flat(),({file:u,line:f,command:d,directory:h})=>JSON.stringify([u,f,d,h])).map(u=>u.find(({status:f})=>f==="covered")??u.find(c)??u[0])}function t(n){
const u=n.replace(/\s*\\\n\s*/g," ").split(`
`).filter(f=>!/^\s*(#|set [-+]|$)/.test(f));return`${(0,M.TM)(u[0]??n).trim()}${u.length>1?" \u2026":""}`}}),21622:((L,O,e)=>{e.d(O,{m:()=>l,q:()=>M});function l(_,c){let a=1;for(let s=_.indexOf(`
`);s>=0&&s<c;s=_.indexOf(`
`,s+1))a++;return a}function M(_){return _.replace(/[^\n]/g," ")}}),91309:((L,O,e)=>{e.d(O,{B_:()=>_,di:()=>M,kM:()=>a,of:()=>c});var l=e(16123);const M="tiergate observe";function _(s,o=["steps"]){return(0,l.
gT)(s,...o).flatMap((r,t)=>(0,l.fK)(r,"parallel")!==void 0?_(s,[...o,t,"parallel"]):((0,l.fK)(r,"run")??(0,l.fK)(r,"uses"))!==void 0?[{step:r,keys:[...o,t]}]:[])}function c(s,o,r){const t=n=>(0,l.$6)(
n,"defaults","run","shell");return(0,l.$6)(r,"shell")??t(o)??t(s)}function a(s){return s?.includes(M)??!1}}),40618:((L,O,e)=>{e.d(O,{r:()=>c});var l=e(28734),M=e(16123);function _(a,s){try{const{data:o,
lineOf:r}=s();if(o!==null&&!(0,M.bI)(o))throw new Error("Its top level is not a table of keys and values");return{path:a,data:o??{},error:null,lineOf:(...t)=>r(t)}}catch(o){const[r=""]=(0,l.messageOf)(
o).split(`
`);return{path:a,data:{},error:r.replace(/[.:]$/,""),lineOf:()=>1}}}function c(a){const s=new WeakMap;return(o,r)=>{const t=s.get(o)??new Map;if(s.set(o,t),!t.has(r)){const n=o.read(r);t.set(r,n===null?
null:_(r,()=>a(n)))}return t.get(r)??null}}}),72584:((L,O,e)=>{e.d(O,{g:()=>s});var l=e(38815),M=e(21622),_=e(40618);const c=1e4;function a(o,r){let t=o.contents,n=0;for(const u of r){(0,l.Vj)(t)&&(t=
t.resolve(o));const f=(0,l.jh)(t)?t.items.find(h=>(0,l.jn)(h.key)&&String(h.key.value)===u):null;t=(0,l.oP)(t)?t.get(u,!0):f?.value;const d=f?.key??t;if(!(0,l.Ll)(d))break;n=d.range?.[0]??n}return n}const s=(0,_.
r)(o=>{const r=(0,l.hR)(o,{merge:!0,uniqueKeys:!1,logLevel:"silent"}),[t]=r.flatMap(({errors:u})=>u);if(t)throw t;const n=r.findLast(({contents:u})=>!(0,l.jn)(u)||u.value!==null);return{data:n?.toJS({
maxAliasCount:c})??null,lineOf:u=>n?(0,M.m)(o,a(n,u)):1}})})};
