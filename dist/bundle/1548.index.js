"use strict";exports.id=1548,exports.ids=[1548],exports.modules={91548:((K,D,t)=>{t.r(D),t.d(D,{readFailures:()=>C,rerunPart:()=>I,saveFailures:()=>_});var f=t(73024),U=t.n(f),l=t(76760),g=t.n(l),M=t(6644),A=t(28734),
i=t(75380),v=t(50309);function m({host:{env:n},root:s,settings:o}){return`${(0,v.r)("failed",(0,l.resolve)(s,o.workspace.base),n)}.json`}async function C(n){try{const s=(0,f.readFileSync)(m(n),"utf8");
return s==="[]"?[]:(await Promise.all([t.e(9691),t.e(9332)]).then(t.bind(t,79332))).failedStepsSchema.parse(JSON.parse(s))}catch{return null}}function T(n,s){(0,f.mkdirSync)((0,l.dirname)(n),{recursive:!0}),
(0,f.writeFileSync)(`${n}.${process.pid}`,JSON.stringify(s)),(0,f.renameSync)(`${n}.${process.pid}`,n),(0,v.k)(n)}function I(n,{inputs:s}){if(n===null)throw new A.ny("Nothing to rerun: no earlier run \
is known for this checkout.","Run tiergate without --failed first.");return{run:{selection:{...(0,i.Wm)(s),failed:!0}}}}function L(n,[s,o],{tests:u}){if(!s?.failed)return s??o;if(o&&!o.failed)return o;
const c=({suite:a,name:e})=>[...a,e].join(" > "),O=new Set;for(const{step:a,status:e,test_name:r}of u??[])a===n&&e==="PASS"&&O.add(r);const P=s.failed.tests.filter(a=>!O.has(c(a))),h=(0,M.pD)([...P,...o?.
failed?.tests??[]],a=>JSON.stringify(a));return h.length>0?{step:n,failed:{...s.failed,tests:h}}:void 0}function E(n,s,o){const{steps:u,left_out:c,reasons:O,failedSteps:P=[]}=s,h=({id:e,narrowed:r})=>{
const W=n.find(({step:d})=>d===e),R=O.filter(({step:d})=>d===e);if(R.some(({code:d})=>d==="shared-run-failed"))return W;const B=R.length>0?P.find(({step:d})=>d===e)??{step:e}:void 0;if(r===void 0||r===
"failed")return B;const y=r==="arguments"&&!R.some(({code:d})=>d==="tests-failed");return L(e,[W,y?void 0:B],s)},a=({step:e})=>!u.some(({id:r})=>r===e)&&(!o||c.some(({id:r})=>r===e));return[...u.flatMap(
e=>h(e)??[]),...n.filter(a)]}function _(n,s,o){const{host:u,settings:c}=o;if(u.cancel.aborted||s.steps.length===0)return{};try{return T(m(o),E(n,s,c.inputs.command===null)),{}}catch(O){const P=`Tierga\
te could not save this run for --failed: ${(0,A.messageOf)(O)}.`;return s.reasons.length>0?{notes:[{code:"not-remembered",text:P}]}:{}}}}),50309:((K,D,t)=>{t.d(D,{k:()=>L,r:()=>I});var f=t(77598),U=t.
n(f),l=t(73024),g=t.n(l),M=t(48161),A=t.n(M),i=t(76760),v=t.n(i),m=t(31650),C=t(99768);const T=720*60*60*1e3;function I(E,_,n){const s=n.XDG_CACHE_HOME||n.LOCALAPPDATA||(0,i.join)((0,M.homedir)(),".ca\
che");return(0,i.join)(s,"tiergate",E,(0,f.createHash)("sha256").update(_).digest("hex").slice(0,16))}function L(E){for(const _ of(0,m.wX)((0,i.dirname)(E)).map(n=>(0,i.join)((0,i.dirname)(E),n))){const{
mtimeMs:n=1/0}=(0,l.statSync)(_,{throwIfNoEntry:!1})??{};n<Date.now()-T&&(0,C.hW)(_)}}})};
