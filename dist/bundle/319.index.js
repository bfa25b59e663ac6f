export const id=319,ids=[319,1548],modules={91548:((U,m,t)=>{t.r(m),t.d(m,{readFailures:()=>W,rerunPart:()=>v,saveFailures:()=>c});var E=t(73024),R=t.n(E),D=t(76760),y=t.n(D),T=t(6644),M=t(28734),A=t(
75380),g=t(99768);function h({host:{env:e},root:n,settings:r}){return`${(0,g.rw)("failed",(0,D.resolve)(n,r.workspace.base),e)}.json`}async function W(e){try{const n=(0,E.readFileSync)(h(e),"utf8");return n===
"[]"?[]:(await Promise.all([t.e(9691),t.e(9332)]).then(t.bind(t,79332))).failedStepsSchema.parse(JSON.parse(n))}catch{return null}}function _(e,n){(0,E.mkdirSync)((0,D.dirname)(e),{recursive:!0}),(0,E.
writeFileSync)(`${e}.${process.pid}`,JSON.stringify(n)),(0,E.renameSync)(`${e}.${process.pid}`,e),(0,g.kP)(e)}function v(e,{inputs:n}){if(e===null)throw new M.ny("Nothing to rerun: no earlier run is k\
nown for this checkout.","Run tiergate without --failed first.");return{run:{selection:{...(0,A.Wm)(n),failed:!0}}}}function j(e,[n,r],{tests:s}){if(!n?.failed)return n??r;if(r&&!r.failed)return r;const i=({
suite:d,name:l})=>[...d,l].join(" > "),o=new Set;for(const{step:d,status:l,test_name:f}of s??[])d===e&&l==="PASS"&&o.add(f);const O=n.failed.tests.filter(d=>!o.has(i(d))),P=(0,T.pD)([...O,...r?.failed?.
tests??[]],d=>JSON.stringify(d));return P.length>0?{step:e,failed:{...n.failed,tests:P}}:void 0}function a(e,n,r){const{steps:s,left_out:i,reasons:o,failedSteps:O=[]}=n,P=({id:l,narrowed:f})=>{const B=e.
find(({step:u})=>u===l),p=o.filter(({step:u})=>u===l);if(p.some(({code:u})=>u==="shared-run-failed"))return B;const L=p.length>0?O.find(({step:u})=>u===l)??{step:l}:void 0;if(f===void 0||f==="failed")
return L;const C=f==="arguments"&&!p.some(({code:u})=>u==="tests-failed");return j(l,[B,C?void 0:L],n)},d=({step:l})=>!s.some(({id:f})=>f===l)&&(!r||i.some(({id:f})=>f===l));return[...s.flatMap(l=>P(l)??
[]),...e.filter(d)]}function c(e,n,r){const{host:s,settings:i}=r;if(s.cancel.aborted||n.steps.length===0)return{};try{return _(h(r),a(e,n,i.inputs.command===null)),{}}catch(o){const O=`Tiergate could \
not save this run for --failed: ${(0,M.messageOf)(o)}.`;return n.reasons.length>0?{notes:[{code:"not-remembered",text:O}]}:{}}}}),319:((U,m,t)=>{t.r(m),t.d(m,{performRun:()=>W});var E=t(21112),R=t(91548),
D=t(25032),y=t(62109),T=t(79023),M=t(75380),A=t(37057),g=t(35848);const h=(0,E.kw)("one-leg","This is one matrix job of a plan. The job with mode merge gives the verdict of the whole run.");async function*W(_){
const{host:v,tree:j}=_;let{settings:a}=_;const c=a.inputs.leg===null?void 0:(0,T.$b)(a.inputs.leg);let e;if(yield(0,A.H)(_),c){const{id:s,plan:i,index:o,total:O,unaffected:P}=c;a={...a,inputs:(0,y.BZ)(
a.inputs,c)},yield{...h,run:{leg:{id:s,plan:i,index:o,total:O,unaffected:P},selection:(0,M.Wm)(a.inputs)}}}else if(v.request){const{failed:s,args:i}=v.request,o=await(0,R.readFailures)(_);s&&(yield(0,R.
rerunPart)(o,a)),a={...a,request:{args:i,failedSteps:s?o:null}},e=o??[]}const n=yield*(0,g.F)({settings:a,leg:c},_),r=n.plan.steps.map(({tier:s})=>s);return{lastFailures:e,selectedTiers:r,ledgerOf:s=>(0,D.
E)(n,s,j)}}})};
