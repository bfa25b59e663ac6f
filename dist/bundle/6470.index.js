export const id=6470,ids=[6470],modules={66470:((L,d,u)=>{u.r(d),u.d(d,{flakiestOf:()=>R,slowerSteps:()=>S,slowestOf:()=>E,testHistories:()=>w,usualTimes:()=>h});var m=u(6644);const k=10,M={most:5,leastMs:100},
c={factor:2,leastMs:2e3,leastRuns:3};function y(n){return n.toSorted((s,t)=>s-t)[Math.floor(n.length/2)]??0}function _(n){const s=n.flatMap(({steps:t})=>t).filter(({outcome:t})=>t==="passed");return new Map(
[...(0,m.$z)(s,({id:t})=>t)].map(([t,e])=>[t,e.flatMap(({duration_ms:a})=>a??[])]))}function h(n){return new Map([..._(n)].map(([s,t])=>[s,y(t.slice(0,10))]))}function S(n,s){const[t,e]=[_(s),h(s)];return n.
flatMap(({id:a,duration_ms:l})=>{const o=e.get(a)??0,p=(t.get(a)?.length??0)>=c.leastRuns;return l!==null&&p&&l>=o*c.factor&&l-o>=c.leastMs?{step:a,duration_ms:l,usual_ms:o}:[]})}function w(n){const s=n.
map(({steps:e,tests:a})=>({steps:new Map(e.map(l=>[l.id,l])),tests:new Map(a.map(({tc_id:l,outcome:o})=>[l,o]))})),t=n.flatMap(({tests:e})=>e).filter(({outcome:e})=>/^(failed|flaky)$/.test(e));return new Map(
[...(0,m.$z)(t,({tc_id:e})=>e)].map(([e,[{step:a,test_name:l}]])=>{const o=s.flatMap(({steps:i,tests:f})=>{const r=i.get(a),O=f.get(e)??(r?.outcome==="passed"?"passed":null);return(f.has(e)?O!=="skipp\
ed":r&&r.outcome!=="unaffected")?{outcome:O,fingerprint:r?.fingerprint??null}:[]}),p=new Set(o.flatMap(({outcome:i,fingerprint:f})=>i==="passed"||i==="flaky"?f??[]:[])),g=o.filter(({outcome:i})=>i==="\
failed"||i==="flaky"),T=g.filter(({outcome:i,fingerprint:f})=>i==="flaky"||p.has(f??""));return[e,{test_name:l,runs:o.length,failures:g.length,flaky:T.length}]}))}function R(n){return[...n].map(([s,t])=>({
tc_id:s,...t})).filter(({flaky:s})=>s>0).sort((s,t)=>t.flaky-s.flaky).slice(0,k)}function E(n){const s=[];for(const{tc_id:t,test_name:e,duration_ms:a}of n)a!==null&&a>=M.leastMs&&s.push({tc_id:t,test_name:e,
duration_ms:a});return s.sort((t,e)=>e.duration_ms-t.duration_ms).slice(0,M.most)}})};
