export const id=1548,ids=[1548],modules={91548:((B,P,e)=>{e.r(P),e.d(P,{readFailures:()=>A,rerunPart:()=>_,saveFailures:()=>U});var d=e(73024),C=e.n(d),E=e(76760),I=e.n(E),S=e(6644),h=e(28734),y=e(75380),
D=e(99768);function M({host:{env:n},root:t,settings:r}){return`${(0,D.rw)("failed",(0,E.resolve)(t,r.workspace.base),n)}.json`}async function A(n){try{const t=(0,d.readFileSync)(M(n),"utf8");return t===
"[]"?[]:(await Promise.all([e.e(9691),e.e(9332)]).then(e.bind(e,79332))).failedStepsSchema.parse(JSON.parse(t))}catch{return null}}function R(n,t){(0,d.mkdirSync)((0,E.dirname)(n),{recursive:!0}),(0,d.
writeFileSync)(`${n}.${process.pid}`,JSON.stringify(t)),(0,d.renameSync)(`${n}.${process.pid}`,n),(0,D.kP)(n)}function _(n,{inputs:t}){if(n===null)throw new h.ny("Nothing to rerun: no earlier run is k\
nown for this checkout.","Run tiergate without --failed first.");return{run:{selection:{...(0,y.Wm)(t),failed:!0}}}}function p(n,[t,r],{tests:f}){if(!t?.failed)return t??r;if(r&&!r.failed)return r;const u=({
suite:o,name:s})=>[...o,s].join(" > "),l=new Set;for(const{step:o,status:s,test_name:a}of f??[])o===n&&s==="PASS"&&l.add(a);const c=t.failed.tests.filter(o=>!l.has(u(o))),m=(0,S.pD)([...c,...r?.failed?.
tests??[]],o=>JSON.stringify(o));return m.length>0?{step:n,failed:{...t.failed,tests:m}}:void 0}function T(n,t,r){const{steps:f,left_out:u,reasons:l,failedSteps:c=[]}=t,m=({id:s,narrowed:a})=>{const g=n.
find(({step:i})=>i===s),O=l.filter(({step:i})=>i===s);if(O.some(({code:i})=>i==="shared-run-failed"))return g;const v=O.length>0?c.find(({step:i})=>i===s)??{step:s}:void 0;if(a===void 0||a==="failed")
return v;const W=a==="arguments"&&!O.some(({code:i})=>i==="tests-failed");return p(s,[g,W?void 0:v],t)},o=({step:s})=>!f.some(({id:a})=>a===s)&&(!r||u.some(({id:a})=>a===s));return[...f.flatMap(s=>m(s)??
[]),...n.filter(o)]}function U(n,t,r){const{host:f,settings:u}=r;if(f.cancel.aborted||t.steps.length===0)return{};try{return R(M(r),T(n,t,u.inputs.command===null)),{}}catch(l){const c=`Tiergate could \
not save this run for --failed: ${(0,h.messageOf)(l)}.`;return t.reasons.length>0?{notes:[{code:"not-remembered",text:c}]}:{}}}})};
