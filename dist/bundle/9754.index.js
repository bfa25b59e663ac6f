"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var T=Object.defineProperty;var j=Object.getOwnPropertyDescriptor;var C=Object.getOwnPropertyNames;var U=Object.prototype.hasOwnProperty;var p=(E,u)=>{for(var n in u)T(E,n,{get:u[n],enumerable:!0})},y=(E,u,n,o)=>{if(u&&typeof u=="object"||typeof u=="function")for(let i of C(u))!U.call(E,i)&&i!==n&&T(E,i,{get:()=>u[i],enumerable:!(o=j(u,
i))||o.enumerable});return E};var $=E=>y(T({},"__esModule",{value:!0}),E);var G={};p(G,{id:()=>S,ids:()=>k,modules:()=>w});module.exports=$(G);const S=9754,k=[9754],w={59754:((E,u,n)=>{n.r(u),n.d(u,{checkedOutWorkflow:()=>A,fetchedWorkflow:()=>I});var o=n(76760),i=n.n(o),a=n(
26570),O=n(25697),c=n(6644),_=n(91309),l=n(31650),e=n(16123),s=n(72584),t=n(91740),r=n(82830);const f=5e3,m=/^(\$\{\{)?\s*(always\(\)|success\(\)|!\s*cancelled\(\))\s*(\}\})?$/;function W(h,M){const D=(0,_.
B_)(M).flatMap(({step:d})=>{const P=(0,e.$6)(d,"uses"),g=B=>(0,e.$6)(d,"with",B)?.trim().toLowerCase();if(!(0,O.k)(P)&&!(P?.startsWith("./")&&g("mode")))return[];const L=g("upload")==="true"&&m.test((0,e.
$6)(d,"if")??"success()");return{merges:g("mode")==="merge",uploads:L}});return{id:h,needs:(0,e.i1)(M,"needs"),uploads:D.some(({merges:d,uploads:P})=>P&&!d),merges:D.some(({merges:d})=>d),calls:(0,e.$6)(
M,"uses")!==null}}function v(h){const M=Object.entries((0,e.af)((0,s.g)({read:()=>h},"")?.data,"jobs"));return M.length>0?M.map(([D,d])=>W(D,d)):void 0}function A(h,M){const D=(0,r.m)(M).filter(({id:g})=>g===
M.GITHUB_JOB),d=(0,a.Yd)(M)??(D.length===1?D[0]?.file:void 0);if(!d)return;const P=(0,c.pD)(h).map(g=>(0,l.EW)((0,o.join)(g,".github","workflows",d))??"");return v(P.find(Boolean)??"")}async function I(h,M,D){
const[d,P]=[(0,a.Yd)(h),h.GITHUB_WORKFLOW_SHA];if(!(!M||!d||!P))try{const{client:g,call:L}=await(0,t.Ng)(M,{budgetMs:f,cancel:D}),B=`.github/workflows/${d}`,{data:K}=await L(R=>g.request("GET /repos/{\
owner}/{repo}/contents/{path}",{...R,path:B,ref:P}));return v(Buffer.from((0,e.$6)(K,"content")??"","base64").toString())}catch{return}}}),25697:((E,u,n)=>{n.d(u,{FP:()=>e,OE:()=>c,gb:()=>O,k:()=>a,nW:()=>l,
sw:()=>s,wg:()=>_});var o=n(6644),i=n(4461);function a(t){return t!==null&&/tiergate/i.test(t)&&!t.includes(".github/")}function O({status:t}){return t==="covered"||t==="differs"}function c(t){const r=t.
filter(({status:f})=>f!=="set-up");return(0,o.c1)(r,({directory:f,command:m})=>`${f} ${m}`).map(f=>f.find(m=>!O(m))??f.find(({lacking:m})=>m)??f[0])}function _(t){return t.some(({status:r,command:f})=>r===
"set-up"&&/^[\w./-]+$/.test(f)&&a(f))}function l(t){return _(t)?"other check":"check"}function e(t){return(0,o.c1)(t.flat(),({file:r,line:f,command:m,directory:W})=>JSON.stringify([r,f,m,W])).map(r=>r.
find(({status:f})=>f==="covered")??r.find(O)??r[0])}function s(t){const r=t.replace(/\s*\\\n\s*/g," ").split(`
`).filter(f=>!/^\s*(#|set [-+]|$)/.test(f));return`${(0,i.TM)(r[0]??t).trim()}${r.length>1?" \u2026":""}`}}),21622:((E,u,n)=>{n.d(u,{m:()=>o,q:()=>i});function o(a,O){let c=1;for(let _=a.indexOf(`
`);_>=0&&_<O;_=a.indexOf(`
`,_+1))c++;return c}function i(a){return a.includes(`
`)?a.split(`
`).map(i).join(`
`):" ".repeat(a.length)}}),91309:((E,u,n)=>{n.d(u,{B_:()=>a,di:()=>i,kM:()=>c,of:()=>O});var o=n(16123);const i="tiergate observe";function a(_,l=["steps"]){return(0,o.gT)(_,...l).flatMap((e,s)=>(0,o.
fK)(e,"parallel")!==void 0?a(_,[...l,s,"parallel"]):((0,o.fK)(e,"run")??(0,o.fK)(e,"uses"))!==void 0?[{step:e,keys:[...l,s]}]:[])}function O(_,l,e){const s=t=>(0,o.$6)(t,"defaults","run","shell");return(0,o.
$6)(e,"shell")??s(l)??s(_)}function c(_){return _?.includes(i)??!1}}),40618:((E,u,n)=>{n.d(u,{r:()=>O});var o=n(28734),i=n(16123);function a(c,_){try{const{data:l,lineOf:e}=_();if(l!==null&&!(0,i.bI)(
l))throw new Error("Its top level is not a table of keys and values");return{path:c,data:l??{},error:null,lineOf:(...s)=>e(s)}}catch(l){const[e=""]=(0,o.messageOf)(l).split(`
`);return{path:c,data:{},error:e.replace(/[.:]$/,""),lineOf:()=>1}}}function O(c){const _=new WeakMap;return(l,e)=>{const s=_.get(l)??new Map;if(_.set(l,s),!s.has(e)){const t=l.read(e);s.set(e,t===null?
null:a(e,()=>c(t)))}return s.get(e)??null}}}),72584:((E,u,n)=>{n.d(u,{g:()=>_});var o=n(38815),i=n(21622),a=n(40618);const O=1e4;function c(l,e){let s=l.contents,t=0;for(const r of e){(0,o.Vj)(s)&&(s=
s.resolve(l));const f=(0,o.jh)(s)?s.items.find(W=>(0,o.jn)(W.key)&&String(W.key.value)===r):null;s=(0,o.oP)(s)?s.get(r,!0):f?.value;const m=f?.key??s;if(!(0,o.Ll)(m))break;t=m.range?.[0]??t}return t}const _=(0,a.
r)(l=>{const e=(0,o.hR)(l,{merge:!0,uniqueKeys:!1,logLevel:"silent"}),[s]=e.flatMap(({errors:r})=>r);if(s)throw s;const t=e.findLast(({contents:r})=>!(0,o.jn)(r)||r.value!==null);return{data:t?.toJS({
maxAliasCount:O})??null,lineOf:r=>t?(0,i.m)(l,c(t,r)):1}})})};
