"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var K=Object.defineProperty;var S=Object.getOwnPropertyDescriptor;var p=Object.getOwnPropertyNames;var F=Object.prototype.hasOwnProperty;var $=(f,e)=>{for(var t in e)K(f,t,{get:e[t],enumerable:!0})},N=(f,e,t,d)=>{if(e&&typeof e=="object"||typeof e=="function")for(let E of p(e))!F.call(f,E)&&E!==t&&K(f,E,{get:()=>e[E],enumerable:!(d=S(e,
E))||d.enumerable});return f};var H=f=>N(K({},"__esModule",{value:!0}),f);var X={};$(X,{id:()=>J,ids:()=>x,modules:()=>G});module.exports=H(X);const J=319,x=[319,1548],G={91548:((f,e,t)=>{t.r(e),t.d(e,{readFailures:()=>L,rerunPart:()=>A,saveFailures:()=>_});var d=t(73024),E=t.
n(d),m=t(76760),B=t.n(m),v=t(6644),R=t(28734),u=t(75380),C=t(50309);function g({host:{env:n},root:s,settings:r}){return`${(0,C.r)("failed",(0,m.resolve)(s,r.workspace.base),n)}.json`}async function L(n){
try{const s=(0,d.readFileSync)(g(n),"utf8");return s==="[]"?[]:(await Promise.all([t.e(9691),t.e(9332)]).then(t.bind(t,79332))).failedStepsSchema.parse(JSON.parse(s))}catch{return null}}function O(n,s){
(0,d.mkdirSync)((0,m.dirname)(n),{recursive:!0}),(0,d.writeFileSync)(`${n}.${process.pid}`,JSON.stringify(s)),(0,d.renameSync)(`${n}.${process.pid}`,n),(0,C.k)(n)}function A(n,{inputs:s}){if(n===null)
throw new R.ny("Nothing to rerun: no earlier run is known for this checkout.","Run tiergate without --failed first.");return{run:{selection:{...(0,u.Wm)(s),failed:!0}}}}function W(n,[s,r],{tests:a}){if(!s?.
failed)return s??r;if(r&&!r.failed)return r;const P=({suite:D,name:l})=>[...D,l].join(" > "),i=new Set;for(const{step:D,status:l,test_name:M}of a??[])D===n&&l==="PASS"&&i.add(M);const h=s.failed.tests.
filter(D=>!i.has(P(D))),T=(0,v.pD)([...h,...r?.failed?.tests??[]],D=>JSON.stringify(D));return T.length>0?{step:n,failed:{...s.failed,tests:T}}:void 0}function o(n,s,r){const{steps:a,left_out:P,reasons:i,
failedSteps:h=[]}=s,T=({id:l,narrowed:M})=>{const U=n.find(({step:c})=>c===l),I=i.filter(({step:c})=>c===l);if(I.some(({code:c})=>c==="shared-run-failed"))return U;const j=I.length>0?h.find(({step:c})=>c===
l)??{step:l}:void 0;if(M===void 0||M==="failed")return j;const y=M==="arguments"&&!I.some(({code:c})=>c==="tests-failed");return W(l,[U,y?void 0:j],s)},D=({step:l})=>!a.some(({id:M})=>M===l)&&(!r||P.some(
({id:M})=>M===l));return[...a.flatMap(l=>T(l)??[]),...n.filter(D)]}function _(n,s,r){const{host:a,settings:P}=r;if(a.cancel.aborted||s.steps.length===0)return{};try{return O(g(r),o(n,s,P.inputs.command===
null)),{}}catch(i){const h=`Tiergate could not save this run for --failed: ${(0,R.messageOf)(i)}.`;return s.reasons.length>0?{notes:[{code:"not-remembered",text:h}]}:{}}}}),319:((f,e,t)=>{t.r(e),t.d(e,
{performRun:()=>L});var d=t(21112),E=t(91548),m=t(25032),B=t(62109),v=t(79023),R=t(75380),u=t(37057),C=t(35848);const g=(0,d.kw)("one-leg","This is one matrix job of a plan. The job with mode merge gi\
ves the verdict of the whole run.");async function*L(O){const{host:A,tree:W}=O;let{settings:o}=O;const _=o.inputs.leg===null?void 0:(0,v.$b)(o.inputs.leg);let n;if(yield(0,u.H)(O),_){const{id:a,plan:P,
index:i,total:h,unaffected:T}=_;o={...o,inputs:(0,B.BZ)(o.inputs,_)},yield{...g,run:{leg:{id:a,plan:P,index:i,total:h,unaffected:T},selection:(0,R.Wm)(o.inputs)}}}else if(A.request){const{failed:a,args:P}=A.
request,i=await(0,E.readFailures)(O);a&&(yield(0,E.rerunPart)(i,o)),o={...o,request:{args:P,failedSteps:a?i:null}},n=i??[]}const s=yield*(0,C.F)({settings:o,leg:_},O),r=s.plan.steps.map(({tier:a})=>a);
return{lastFailures:n,selectedTiers:r,ledgerOf:a=>(0,m.E)(s,a,W)}}}),50309:((f,e,t)=>{t.d(e,{k:()=>W,r:()=>A});var d=t(77598),E=t.n(d),m=t(73024),B=t.n(m),v=t(48161),R=t.n(v),u=t(76760),C=t.n(u),g=t(31650),
L=t(99768);const O=720*60*60*1e3;function A(o,_,n){const s=n.XDG_CACHE_HOME||n.LOCALAPPDATA||(0,u.join)((0,v.homedir)(),".cache");return(0,u.join)(s,"tiergate",o,(0,d.createHash)("sha256").update(_).digest(
"hex").slice(0,16))}function W(o){for(const _ of(0,g.wX)((0,u.dirname)(o)).map(n=>(0,u.join)((0,u.dirname)(o),n))){const{mtimeMs:n=1/0}=(0,m.statSync)(_,{throwIfNoEntry:!1})??{};n<Date.now()-O&&(0,L.hW)(
_)}}})};
