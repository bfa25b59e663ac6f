export const id=1548,ids=[1548],modules={91548:((C,P,e)=>{e.r(P),e.d(P,{readFailures:()=>A,rerunPart:()=>_,saveFailures:()=>W});var d=e(73024),I=e.n(d),E=e(76760),K=e.n(E),v=e(6644),h=e(28734),y=e(75380),
D=e(99768);function M({host:{env:n},root:t,settings:r}){return`${(0,D.rw)("failed",(0,E.resolve)(t,r.workspace.base),n)}.json`}async function A(n){try{const t=(0,d.readFileSync)(M(n),"utf8");return t===
"[]"?[]:(await Promise.all([e.e(9691),e.e(9332)]).then(e.bind(e,79332))).failedStepsSchema.parse(JSON.parse(t))}catch{return null}}function R(n,t){(0,d.mkdirSync)((0,E.dirname)(n),{recursive:!0}),(0,d.
writeFileSync)(`${n}.${process.pid}`,JSON.stringify(t)),(0,d.renameSync)(`${n}.${process.pid}`,n),(0,D.kP)(n)}function _(n,{inputs:t}){if(n===null)throw new h.ny("Nothing to rerun: no earlier run is k\
nown for this checkout.","Run tiergate without --failed first.");return{run:{selection:{...(0,y.Wm)(t),failed:!0}}}}function p(n,[t,r],{tests:f}){if(!t?.failed)return t??r;if(r&&!r.failed)return r;const u=({
suite:o,name:s})=>[...o,s].join(" > "),l=new Set;for(const{step:o,status:s,test_name:i}of f??[])o===n&&s==="PASS"&&l.add(i);const c=t.failed.tests.filter(o=>!l.has(u(o))),m=(0,v.pD)([...c,...r?.failed?.
tests??[]],o=>JSON.stringify(o));return m.length>0?{step:n,failed:{...t.failed,tests:m}}:void 0}function U(n,t,r){const{steps:f,left_out:u,reasons:l,failedSteps:c=[]}=t,m=({id:s,narrowed:i})=>{const g=n.
find(({step:a})=>a===s),O=l.filter(({step:a})=>a===s);if(O.some(({code:a})=>a==="shared-run-failed"))return g;const S=O.length>0?c.find(({step:a})=>a===s)??{step:s}:void 0;if(i===void 0||i==="failed")
return S;const B=i==="arguments"&&!O.some(({code:a})=>a==="tests-failed");return p(s,[g,B?void 0:S],t)},o=({step:s})=>!f.some(({id:i})=>i===s)&&(!r||u.some(({id:i})=>i===s));return[...f.flatMap(s=>m(s)??
[]),...n.filter(o)]}function W(n,t,r){const{host:f,settings:u}=r;if(f.cancel.aborted||t.steps.length===0)return{};try{return R(M(r),U(n,t,u.inputs.command===null)),{}}catch(l){const c=`--failed will n\
ot know of this run: ${(0,h.messageOf)(l)}.`;return t.reasons.length>0?{notes:[{code:"not-remembered",text:c}]}:{}}}})};
