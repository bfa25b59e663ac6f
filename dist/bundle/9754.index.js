"use strict";exports.id=9754,exports.ids=[9754],exports.modules={59754:((W,E,e)=>{e.r(E),e.d(E,{checkedOutWorkflow:()=>T,fetchedWorkflow:()=>v});var r=e(76760),O=e.n(r),f=e(25697),c=e(6644),i=e(91309),u=e(31650),t=e(
16123),o=e(72584),s=e(91740),n=e(82830);const l=5e3,_=/^(\$\{\{)?\s*(always\(\)|success\(\)|!\s*cancelled\(\))\s*(\}\})?$/;function M(g,d){const m=(0,i.B_)(d).flatMap(({step:a})=>{const D=(0,t.$6)(a,"\
uses"),P=B=>(0,t.$6)(a,"with",B)?.trim().toLowerCase();if(!(0,f.k)(D)&&!(D?.startsWith("./")&&P("mode")))return[];const L=P("upload")==="true"&&_.test((0,t.$6)(a,"if")??"success()");return{merges:P("m\
ode")==="merge",uploads:L}});return{id:g,needs:(0,t.i1)(d,"needs"),uploads:m.some(({merges:a,uploads:D})=>D&&!a),merges:m.some(({merges:a})=>a),calls:(0,t.$6)(d,"uses")!==null}}function h(g){const d=Object.
entries((0,t.af)((0,o.g)({read:()=>g},"")?.data,"jobs"));return d.length>0?d.map(([m,a])=>M(m,a)):void 0}function T(g,d){const m=(0,n.m)(d).filter(({id:P})=>P===d.GITHUB_JOB),a=(0,n.Y)(d)??(m.length===
1?m[0]?.file:void 0);if(!a)return;const D=(0,c.pD)(g).map(P=>(0,u.EW)((0,r.join)(P,".github","workflows",a))??"");return h(D.find(Boolean)??"")}async function v(g,d,m){const[a,D]=[(0,n.Y)(g),g.GITHUB_WORKFLOW_SHA];
if(!(!d||!a||!D))try{const{client:P,call:L}=await(0,s.Ng)(d,{budgetMs:l,cancel:m}),B=`.github/workflows/${a}`,{data:A}=await L(I=>P.request("GET /repos/{owner}/{repo}/contents/{path}",{...I,path:B,ref:D}));
return h(Buffer.from((0,t.$6)(A,"content")??"","base64").toString())}catch{return}}}),25697:((W,E,e)=>{e.d(E,{FP:()=>o,OE:()=>i,gb:()=>c,k:()=>f,nW:()=>t,sw:()=>s,wg:()=>u});var r=e(6644),O=e(4461);function f(n){
return n!==null&&/tiergate/i.test(n)&&!n.includes(".github/")}function c({status:n}){return n==="covered"||n==="differs"}function i(n){const l=n.filter(({status:_})=>_!=="set-up");return(0,r.c1)(l,({directory:_,
command:M})=>`${_} ${M}`).map(_=>_.find(M=>!c(M))??_.find(({lacking:M})=>M)??_[0])}function u(n){return n.some(({status:l,command:_})=>l==="set-up"&&/^[\w./-]+$/.test(_)&&f(_))}function t(n){return u(
n)?"other check":"check"}function o(n){return(0,r.c1)(n.flat(),({file:l,line:_,command:M,directory:h})=>JSON.stringify([l,_,M,h])).map(l=>l.find(({status:_})=>_==="covered")??l.find(c)??l[0])}function s(n){
const l=n.replace(/\s*\\\n\s*/g," ").split(`
`).filter(_=>!/^\s*(#|set [-+]|$)/.test(_));return`${(0,O.TM)(l[0]??n).trim()}${l.length>1?" \u2026":""}`}}),21622:((W,E,e)=>{e.d(E,{m:()=>r,q:()=>O});function r(f,c){let i=1;for(let u=f.indexOf(`
`);u>=0&&u<c;u=f.indexOf(`
`,u+1))i++;return i}function O(f){return f.includes(`
`)?f.split(`
`).map(O).join(`
`):" ".repeat(f.length)}}),91309:((W,E,e)=>{e.d(E,{B_:()=>f,di:()=>O,kM:()=>i,of:()=>c});var r=e(16123);const O="tiergate observe";function f(u,t=["steps"]){return(0,r.gT)(u,...t).flatMap((o,s)=>(0,r.
fK)(o,"parallel")!==void 0?f(u,[...t,s,"parallel"]):((0,r.fK)(o,"run")??(0,r.fK)(o,"uses"))!==void 0?[{step:o,keys:[...t,s]}]:[])}function c(u,t,o){const s=n=>(0,r.$6)(n,"defaults","run","shell");return(0,r.
$6)(o,"shell")??s(t)??s(u)}function i(u){return u?.includes(O)??!1}}),40618:((W,E,e)=>{e.d(E,{r:()=>c});var r=e(28734),O=e(16123);function f(i,u){try{const{data:t,lineOf:o}=u();if(t!==null&&!(0,O.bI)(
t))throw new Error("Its top level is not a table of keys and values");return{path:i,data:t??{},error:null,lineOf:(...s)=>o(s)}}catch(t){const[o=""]=(0,r.messageOf)(t).split(`
`);return{path:i,data:{},error:o.replace(/[.:]$/,""),lineOf:()=>1}}}function c(i){const u=new WeakMap;return(t,o)=>{const s=u.get(t)??new Map;if(u.set(t,s),!s.has(o)){const n=t.read(o);s.set(o,n===null?
null:f(o,()=>i(n)))}return s.get(o)??null}}}),72584:((W,E,e)=>{e.d(E,{g:()=>u});var r=e(38815),O=e(21622),f=e(40618);const c=1e4;function i(t,o){let s=t.contents,n=0;for(const l of o){(0,r.Vj)(s)&&(s=
s.resolve(t));const _=(0,r.jh)(s)?s.items.find(h=>(0,r.jn)(h.key)&&String(h.key.value)===l):null;s=(0,r.oP)(s)?s.get(l,!0):_?.value;const M=_?.key??s;if(!(0,r.Ll)(M))break;n=M.range?.[0]??n}return n}const u=(0,f.
r)(t=>{const o=(0,r.hR)(t,{merge:!0,uniqueKeys:!1,logLevel:"silent"}),[s]=o.flatMap(({errors:l})=>l);if(s)throw s;const n=o.findLast(({contents:l})=>!(0,r.jn)(l)||l.value!==null);return{data:n?.toJS({
maxAliasCount:c})??null,lineOf:l=>n?(0,O.m)(t,i(n,l)):1}})})};
