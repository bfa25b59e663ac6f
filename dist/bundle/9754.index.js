"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var T=Object.defineProperty;var R=Object.getOwnPropertyDescriptor;var j=Object.getOwnPropertyNames;var C=Object.prototype.hasOwnProperty;var U=(E,_)=>{for(var n in _)T(E,n,{get:_[n],enumerable:!0})},p=(E,_,n,o)=>{if(_&&typeof _=="object"||typeof _=="function")for(let i of j(_))!C.call(E,i)&&i!==n&&T(E,i,{get:()=>_[i],enumerable:!(o=R(_,
i))||o.enumerable});return E};var y=E=>p(T({},"__esModule",{value:!0}),E);var w={};U(w,{id:()=>$,ids:()=>S,modules:()=>k});module.exports=y(w);const $=9754,S=[9754],k={59754:((E,_,n)=>{n.r(_),n.d(_,{checkedOutWorkflow:()=>v,fetchedWorkflow:()=>A});var o=n(76760),i=n.n(o),a=n(
25697),O=n(6644),c=n(91309),u=n(31650),e=n(16123),l=n(72584),s=n(91740),t=n(82830);const r=5e3,f=/^(\$\{\{)?\s*(always\(\)|success\(\)|!\s*cancelled\(\))\s*(\}\})?$/;function m(h,M){const D=(0,c.B_)(M).
flatMap(({step:d})=>{const P=(0,e.$6)(d,"uses"),g=B=>(0,e.$6)(d,"with",B)?.trim().toLowerCase();if(!(0,a.k)(P)&&!(P?.startsWith("./")&&g("mode")))return[];const L=g("upload")==="true"&&f.test((0,e.$6)(
d,"if")??"success()");return{merges:g("mode")==="merge",uploads:L}});return{id:h,needs:(0,e.i1)(M,"needs"),uploads:D.some(({merges:d,uploads:P})=>P&&!d),merges:D.some(({merges:d})=>d),calls:(0,e.$6)(M,
"uses")!==null}}function W(h){const M=Object.entries((0,e.af)((0,l.g)({read:()=>h},"")?.data,"jobs"));return M.length>0?M.map(([D,d])=>m(D,d)):void 0}function v(h,M){const D=(0,t.m)(M).filter(({id:g})=>g===
M.GITHUB_JOB),d=(0,t.Y)(M)??(D.length===1?D[0]?.file:void 0);if(!d)return;const P=(0,O.pD)(h).map(g=>(0,u.EW)((0,o.join)(g,".github","workflows",d))??"");return W(P.find(Boolean)??"")}async function A(h,M,D){
const[d,P]=[(0,t.Y)(h),h.GITHUB_WORKFLOW_SHA];if(!(!M||!d||!P))try{const{client:g,call:L}=await(0,s.Ng)(M,{budgetMs:r,cancel:D}),B=`.github/workflows/${d}`,{data:I}=await L(K=>g.request("GET /repos/{o\
wner}/{repo}/contents/{path}",{...K,path:B,ref:P}));return W(Buffer.from((0,e.$6)(I,"content")??"","base64").toString())}catch{return}}}),25697:((E,_,n)=>{n.d(_,{FP:()=>l,OE:()=>c,gb:()=>O,k:()=>a,nW:()=>e,
sw:()=>s,wg:()=>u});var o=n(6644),i=n(4461);function a(t){return t!==null&&/tiergate/i.test(t)&&!t.includes(".github/")}function O({status:t}){return t==="covered"||t==="differs"}function c(t){const r=t.
filter(({status:f})=>f!=="set-up");return(0,o.c1)(r,({directory:f,command:m})=>`${f} ${m}`).map(f=>f.find(m=>!O(m))??f.find(({lacking:m})=>m)??f[0])}function u(t){return t.some(({status:r,command:f})=>r===
"set-up"&&/^[\w./-]+$/.test(f)&&a(f))}function e(t){return u(t)?"other check":"check"}function l(t){return(0,o.c1)(t.flat(),({file:r,line:f,command:m,directory:W})=>JSON.stringify([r,f,m,W])).map(r=>r.
find(({status:f})=>f==="covered")??r.find(O)??r[0])}function s(t){const r=t.replace(/\s*\\\n\s*/g," ").split(`
`).filter(f=>!/^\s*(#|set [-+]|$)/.test(f));return`${(0,i.TM)(r[0]??t).trim()}${r.length>1?" \u2026":""}`}}),21622:((E,_,n)=>{n.d(_,{m:()=>o,q:()=>i});function o(a,O){let c=1;for(let u=a.indexOf(`
`);u>=0&&u<O;u=a.indexOf(`
`,u+1))c++;return c}function i(a){return a.includes(`
`)?a.split(`
`).map(i).join(`
`):" ".repeat(a.length)}}),91309:((E,_,n)=>{n.d(_,{B_:()=>a,di:()=>i,kM:()=>c,of:()=>O});var o=n(16123);const i="tiergate observe";function a(u,e=["steps"]){return(0,o.gT)(u,...e).flatMap((l,s)=>(0,o.
fK)(l,"parallel")!==void 0?a(u,[...e,s,"parallel"]):((0,o.fK)(l,"run")??(0,o.fK)(l,"uses"))!==void 0?[{step:l,keys:[...e,s]}]:[])}function O(u,e,l){const s=t=>(0,o.$6)(t,"defaults","run","shell");return(0,o.
$6)(l,"shell")??s(e)??s(u)}function c(u){return u?.includes(i)??!1}}),40618:((E,_,n)=>{n.d(_,{r:()=>O});var o=n(28734),i=n(16123);function a(c,u){try{const{data:e,lineOf:l}=u();if(e!==null&&!(0,i.bI)(
e))throw new Error("Its top level is not a table of keys and values");return{path:c,data:e??{},error:null,lineOf:(...s)=>l(s)}}catch(e){const[l=""]=(0,o.messageOf)(e).split(`
`);return{path:c,data:{},error:l.replace(/[.:]$/,""),lineOf:()=>1}}}function O(c){const u=new WeakMap;return(e,l)=>{const s=u.get(e)??new Map;if(u.set(e,s),!s.has(l)){const t=e.read(l);s.set(l,t===null?
null:a(l,()=>c(t)))}return s.get(l)??null}}}),72584:((E,_,n)=>{n.d(_,{g:()=>u});var o=n(38815),i=n(21622),a=n(40618);const O=1e4;function c(e,l){let s=e.contents,t=0;for(const r of l){(0,o.Vj)(s)&&(s=
s.resolve(e));const f=(0,o.jh)(s)?s.items.find(W=>(0,o.jn)(W.key)&&String(W.key.value)===r):null;s=(0,o.oP)(s)?s.get(r,!0):f?.value;const m=f?.key??s;if(!(0,o.Ll)(m))break;t=m.range?.[0]??t}return t}const u=(0,a.
r)(e=>{const l=(0,o.hR)(e,{merge:!0,uniqueKeys:!1,logLevel:"silent"}),[s]=l.flatMap(({errors:r})=>r);if(s)throw s;const t=l.findLast(({contents:r})=>!(0,o.jn)(r)||r.value!==null);return{data:t?.toJS({
maxAliasCount:O})??null,lineOf:r=>t?(0,i.m)(e,c(t,r)):1}})})};
