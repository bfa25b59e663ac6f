"use strict";exports.id=740,exports.ids=[740],exports.modules={70740:((L,v,u)=>{u.d(v,{explainDetection:()=>I});var m=u(80144),j=u(43228),i=u(25697),g=u(4461);function T(n){const t=(0,i.OE)(n);return t.length===1?
`Your CI's only ${(0,i.nW)(n)} would ${t.some(i.gb)?"run":"not run"} here`:t.length>0?`${t.filter(i.gb).length} of your CI's ${(0,g.hS)(t.length,(0,i.nW)(n))} would run here`:""}function w(n){return(0,i.
OE)(n).sort((t,e)=>Number((0,i.gb)(t))-Number((0,i.gb)(e))).map(t=>{const e=t.steps.length>3?(0,g.hS)(t.steps.length,"step"):t.steps.join(", "),o=[(0,i.gb)(t)&&`Tiergate runs it as ${e}.`,t.detail].filter(
Boolean).join(" ");return{entry:t,status:t.status.replace("-"," "),command:(0,i.sw)(t.command),detail:o}})}var N=u(87288),c=u(13629),d=u(30423),x=u(69057);function $({file:n,line:t,what:e}){return n===
null?e:`${n}${t===null?"":`:${t}`}: ${e}`}function f({command:n,directory:t}){return(0,m.jt)(n)+(t==="."?"":` (in ${t})`)}function p({profile:n}){return n.installRequired?n.install.map(f):[]}function y({
profile:n}){return n.blockers.map(({cause:t,remedy:e})=>`${t} ${e}`)}function B(n,t){const{profile:e,options:o,coverageTarget:s}=n,r=l=>{const a=l(n);return a.length>0&&t&&l(t).join()===a.join()?["as \
above"]:a};return{with:[...Object.entries(e.env).map(m.pP),...Object.keys(o.env)],because:n.source.map($),runs:n.whyItRuns?[n.whyItRuns]:[],files:(0,x.cX)(n.whyFilesRun),install:r(p),build:(n.build.length>
0?n.build:e.build).map(f),first:e.prerequisites.map(f),target:s===null?[]:[`${s}%`],shares:n.servedBy===null?[]:[`the run of ${n.servedBy}`],missing:r(y)}}function h(n,t,e){const o=[n.check,n.profile.
framework].filter(Boolean).join(", ");return[`  ${n.directory==="."?"":`${(0,c.TN)(n.directory)} `}$ ${e("cyan",(0,c.TN)((0,m.jt)(n.command)))}${o&&e("dim",`  (${o})`)}`,...Object.entries(t).flatMap(([
r,l])=>l.map(a=>`      ${e(r==="missing"||r==="not run"?"yellow":"dim",r.padEnd(8))}${(0,c.TN)(a)}`))]}function O({plan:{steps:n,leftOut:t}},e){return j.iB.flatMap(o=>{const s=[...n.flatMap((r,l)=>r.tier===
o?h(r,B(r,n[l-1]),e):[]),...t.flatMap(({step:r,why:l})=>r.tier===o?h(r,{because:r.source.map($),"not run":[l]},e):[])];return s.length>0?[e("bold",o),...s]:[`${e("bold",o)} ${e("dim","UNAVAILABLE")}`]})}
function R({ci:n},t){const e=w(n).map(({entry:o,status:s,command:r,detail:l})=>[t(o.status==="covered"?"green":"yellow",s),t("dim",(0,d.n8)(`${o.file.replace(".github/workflows/","")}:${o.line}`)),(0,d.
n8)(r,60),(0,d.n8)(l)]);return e.length>0?["",t("bold",T(n)),...(0,d.YB)(e).map(o=>`  ${o}`)]:[]}function I(n,{colour:t}){const{detection:e}=n,o=(0,N.C)(t),{failure:s}=e,r=(a,b)=>b.length===0?[]:["",o(
"bold",a),...b.map(E=>`  - ${(0,c.TN)(E)}`)],l=s?.whatFailed==="no_harness_detectable"?" Give one with `command`, or under `tiers` in tiergate.yml.":"";return[...O(n,o),...R(n,o),...r("Not run",e.risks),
...r("Warnings",e.warnings),...s?["",o("red",(0,c.TN)(s.detail))+l]:[],""].join(`
`)}})};
