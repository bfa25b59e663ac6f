"use strict";exports.id=4029,exports.ids=[4029],exports.modules={54029:((sn,y,l)=>{l.r(y),l.d(y,{auditResults:()=>tn,performAudit:()=>nn});var S=l(7801),b=l(21112),j=l(93654),f=l(4461),k=l(55059),L=l(76575);function w({
coverage:t}){return t?.projects.some(({target:s})=>s!==null)?t.projects.flatMap(({directory:s,metric:n,covered:e,total:a,percent:i,target:o,at_least:r})=>{if(o===null||i>=o)return[];const u=a===null?"":
` (${e} of ${a})`,c=r?"In its least covered part, ":"";return{severity:"High",title:`${s==="."?"The root project":s} is under its coverage target`,evidence:`${c}${(0,f.fL)(i)} of ${n} ran${u}; the tar\
get is ${o}%.`,impact:"A bug in code that never runs cannot fail a test.",fix:"Add tests, starting with the least covered files."}}):null}function $({coverage:t}){return[...(0,k.X)(t?.files??[])].map(
([s,n])=>({...n.toRecord(s,"."),tally:n}))}function R(t){const s=$(t).filter(n=>n.never_ran?.functions);return s.length===0?null:s.flatMap(({file:n,never_ran:e})=>(e?.functions??[]).map(({name:a,line:i})=>({
file:n,line:i,severity:"Medium",title:/^$|anonymous/.test(a)?"A function never ran":`The function ${a} never ran`,evidence:"The coverage report counts no call to it.",impact:"It could do anything, and\
 the tests would still pass.",fix:"Call it from a test and check its result, or delete it if nothing uses it."})))}function x(t){const s=$(t).filter(n=>n.never_ran?.branches??n.blocks);return s.length===
0?null:s.flatMap(n=>(n.blocks?E(n):I(n)).map(e=>({...e,file:n.file,severity:"Low",impact:"A bug on that path cannot fail a test.",fix:"Add a test whose input takes this branch."})))}function E({tally:t}){
const s=[...t.coverableLines()].filter(([,n])=>!n).map(([n])=>n);return(0,L.wA)(s).map(({first:n,last:e})=>({line:n,title:"A block never ran",evidence:`The coverage profile counts no run of ${n===e?`l\
ine ${n}`:`lines ${n} to ${e}`}.`}))}function I({never_ran:t,tally:s}){const{functions:n=[],branches:e=[]}=t??{},a=[...s.coverableLines()].filter(([,r])=>r).map(([r])=>r),i=r=>{const u=n.findLast(c=>c.
line<r)?.line;return u!==void 0&&!a.some(c=>c>u&&c<=r)},o=new Map;for(const{line:r}of e)o.set(r,(o.get(r)??0)+1);return[...o].filter(([r])=>!i(r)).map(([r,u])=>({line:r,title:"A branch was never taken",
evidence:`The coverage report counts no run of ${(0,f.hS)(u,"branch","branches")} on this line.`}))}const O={severity:"High",impact:"The code can be wrong in this way, and the tests still pass.",fix:"\
Add an assertion that fails for this change."},F={severity:"Medium",impact:"No test runs this code, so none can notice a bug in it.",fix:"Add a test that runs it and checks its result."},A={severity:"\
Low",impact:"A skipped test checks nothing.",fix:"Fix the test and enable it again, or delete it."};function U({mutation:t,findings:s}){return t?[{rule:"survived",count:t.survived,outcome:"survived",wording:O},
{rule:"no-coverage",count:t.no_coverage,outcome:"reached by no test",wording:F}].flatMap(({rule:e,count:a,outcome:i,wording:o})=>{const r=s.filter(d=>d.kind==="mutant"&&d.rule===e).map(({file:d,line:g,
title:p,message:en})=>({...o,file:d,line:g,title:p,evidence:en})),u=`${(0,f.hS)(a-r.length,"mutant")} ${i}`,c={...o,title:u,evidence:"The tool printed only a count, without files or lines."};return a>
r.length?[...r,c]:r}):null}function B({counts:t,skipped:s}){if(!t)return null;const n=s.map(({test_name:i,error_message:o,file:r,line:u})=>({...A,file:r,line:u,title:`The test "${i}" is skipped`,evidence:`\
The runner reported it as skipped${o?`: ${(0,f.TM)(o)}`:"."}`})),e=`${(0,f.hS)(t.skipped-n.length,"test")} skipped`,a={...A,title:e,evidence:"The runner printed only a count, without names."};return t.
skipped>n.length?[...n,a]:n}const N=[["coverage",w],["mutation",U],["functions",R],["branches",x],["skipped-tests",B]],h={Critical:0,High:1,Medium:2,Low:3};function D(t,s){const n=N.map(([i,o])=>({name:i,
observed:o(t)})),e=n.flatMap(({name:i,observed:o})=>(o??[]).map(r=>({...r,dimension:i}))).sort((i,o)=>h[i.severity]-h[o.severity]||V(i,o)).map((i,o)=>C(i,o+1,s)),a=n.map(({name:i,observed:o})=>o?.length?
{name:i,status:"findings"}:{name:i,status:o&&!s.incomplete?"clean":"not-measured"});return{findings:e,dimensions:a,buckets:H(e)}}function V(t,s){const[n,e]=[t.file??"",s.file??""];return n===e?(t.line??
0)-(s.line??0):n<e?-1:1}function C(t,s,{stamp:n,isInRepository:e}){const{severity:a,dimension:i,file:o,line:r,title:u,evidence:c,impact:d,fix:g}=t,p=o&&r&&e(o)?{file:o,line:r}:null;return{id:`TAU-${n}\
-${String(s).padStart(3,"0")}`,severity:a,dimension:i,...p??{locus:"suite"},title:u,evidence:p||!o?c:`${c} (${o}${r?`:${r}`:""})`,impact:d,fix:g,verdict:"confirmed"}}function H(t){const s=new Map;for(const{
id:n,file:e=null,severity:a,dimension:i}of t){const o=e?`file ${e}`:i,r=s.get(o)??{file:e,severity:a,dimensions:[],findings:[]};s.set(o,r),r.findings.push(n),r.dimensions.includes(i)||r.dimensions.push(
i)}return[...s.values()].sort((n,e)=>h[n.severity]-h[e.severity]||e.findings.length-n.findings.length)}var P=l(28734),K=l(98564),v=l(73024),m=l(76760),W=l(99768);const M="findings",T="findings-confirm\
ed",Y=1e5;function J(t){const s=[];let n="",e=0;for(const a of t){const i=`${JSON.stringify(a)}
`;e>0&&e+Buffer.byteLength(i)>Y&&(s.push(n),[n,e]=["",0]),n+=i,e+=Buffer.byteLength(i)}return[...s,n]}function z(t,s){const n=(0,m.join)(t,M);(0,v.mkdirSync)(n,{recursive:!0});for(const e of(0,v.readdirSync)(
n))e.startsWith(T)&&e.endsWith(".jsonl")&&(0,W.nM)((0,m.join)(n,e));return J(s).map((e,a)=>{const i=`${T}${a===0?"":`-${a+1}`}.jsonl`;return(0,v.writeFileSync)((0,m.join)(n,i),e),`${M}/${i}`})}var X=l(
91522),Z=l(71813),G=l(99349),Q=l(35848);const q=(0,b.kw)("mutation-unavailable","Mutation is UNAVAILABLE, as nothing is configured for it. So the audit shows only which code ran.");async function _(t){
if(t.settings.inputs.projects?.join().toLowerCase()!=="changed")return null;const s=(0,G.J)(t),n=s===null?null:await(0,S.Y)(s,t);if(n&&"files"in n)return n.files.flatMap(({oldPath:e,path:a})=>[e,a]).filter(
e=>e!==null);throw new P.ny('projects is "changed", but there is no base commit to compare with.',"Run it on a pull request, or pass --base with a branch or commit.")}async function*nn(t){const s=await _(
t);return yield*(0,Q.F)({settings:(0,K.Z)(t.settings,s!==null),changed:s},t),{}}function tn(t,{redactor:s,tree:n,outputDirectory:e}){const a=[];for(const c of t.tests??[])c.status==="SKIP"&&a.push(c);
const i={stamp:(0,X.sl)(new Date),isInRepository:c=>n.has(c),incomplete:t.reasons.length>0},o=D({...t,skipped:a},i),r=z(e,(0,Z.p)(o.findings,s));return{...(0,j.z$)(t).some(({name:c,status:d})=>c==="mu\
tation"&&d==="unavailable")&&q,audit:o,files:r,replace:{ci:void 0}}}})};
