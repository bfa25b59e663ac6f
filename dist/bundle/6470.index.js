"use strict";exports.id=6470,exports.ids=[6470],exports.modules={66470:((K,M,c)=>{c.r(M),c.d(M,{flakiestOf:()=>T,slowerSteps:()=>y,slowestOf:()=>x,testHistories:()=>w,timeSpread:()=>E,usualTimes:()=>g});var m=c(6644);
const k=10,h=10,_={most:5,leastMs:100},u={factor:2,leastMs:2e3,leastRuns:3};function R(a){return a.toSorted((n,t)=>n-t)[Math.floor(a.length/2)]??0}function p(a){const n=a.flatMap(({steps:t})=>t).filter(
({outcome:t})=>t==="passed");return new Map([...(0,m.$z)(n,({id:t})=>t)].map(([t,s])=>[t,s.flatMap(({duration_ms:e})=>e??[])]))}function g(a){return new Map([...p(a)].map(([n,t])=>[n,R(t.slice(0,h))]))}
function y(a,n){const[t,s]=[p(n),g(n)];return a.flatMap(({id:e,duration_ms:l})=>{const o=s.get(e)??0,d=(t.get(e)?.length??0)>=u.leastRuns;return l!==null&&d&&l>=o*u.factor&&l-o>=u.leastMs?{step:e,duration_ms:l,
usual_ms:o}:[]})}function E(a,n){const t=p(n),s=a.filter(({duration_ms:e})=>e!==null).map(({id:e})=>t.get(e)?.slice(0,h)??[]);if(!s.some(e=>e.length<u.leastRuns))return(0,m.XN)(s,e=>Math.max(...e)-Math.
min(...e))}function w(a){const n=a.map(({steps:s,tests:e})=>({steps:new Map(s.map(l=>[l.id,l])),tests:new Map(e.map(({tc_id:l,outcome:o})=>[l,o]))})),t=a.flatMap(({tests:s})=>s).filter(({outcome:s})=>/^(failed|flaky)$/.
test(s));return new Map([...(0,m.$z)(t,({tc_id:s})=>s)].map(([s,[{step:e,test_name:l}]])=>{const o=n.flatMap(({steps:i,tests:r})=>{const f=i.get(e),S=r.get(s)??(f?.outcome==="passed"?"passed":null);return(r.
has(s)?S!=="skipped":f&&f.outcome!=="unaffected")?{outcome:S,fingerprint:f?.fingerprint??null}:[]}),d=new Set(o.flatMap(({outcome:i,fingerprint:r})=>i==="passed"||i==="flaky"?r??[]:[])),O=o.filter(({outcome:i})=>i===
"failed"||i==="flaky"),L=O.filter(({outcome:i,fingerprint:r})=>i==="flaky"||d.has(r??""));return[s,{test_name:l,runs:o.length,failures:O.length,flaky:L.length}]}))}function T(a){return[...a].map(([n,t])=>({
tc_id:n,...t})).filter(({flaky:n})=>n>0).sort((n,t)=>t.flaky-n.flaky).slice(0,k)}function x(a){const n=[];for(const{tc_id:t,test_name:s,duration_ms:e}of a)e!==null&&e>=_.leastMs&&n.push({tc_id:t,test_name:s,
duration_ms:e});return n.sort((t,s)=>s.duration_ms-t.duration_ms).slice(0,_.most)}})};
