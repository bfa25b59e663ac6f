export const id=740,ids=[740],modules={70740:((I,b,i)=>{i.d(b,{explainDetection:()=>A});var m=i(80144),j=i(43228),a=i(25697),$=i(4461);function N(n){const t=(0,a.OE)(n);return t.length>0?`${t.filter(a.
gb).length} of your CI's ${(0,$.hS)(t.length,(0,a.nW)(n))} would run here`:""}function T(n){return(0,a.OE)(n).sort((t,e)=>Number((0,a.gb)(t))-Number((0,a.gb)(e))).map(t=>{const e=t.steps.length>3?(0,$.
hS)(t.steps.length,"step"):t.steps.join(", "),o=[(0,a.gb)(t)&&`As ${e}.`,t.detail].filter(Boolean).join(" ");return{entry:t,status:t.status.replace("-"," "),command:(0,a.sw)(t.command),detail:o}})}var w=i(
87288),c=i(13629),d=i(30423),x=i(69057);function g({file:n,line:t,what:e}){return n===null?e:`${n}${t===null?"":`:${t}`}: ${e}`}function f({command:n,directory:t}){return(0,m.jt)(n)+(t==="."?"":` (in ${t}\
)`)}function p({profile:n}){return n.installRequired?n.install.map(f):[]}function B({profile:n}){return n.blockers.map(({cause:t,remedy:e})=>`${t} ${e}`)}function O(n,t){const{profile:e,options:o,coverageTarget:s}=n,
l=r=>{const u=r(n);return u.length>0&&t&&r(t).join()===u.join()?["as above"]:u};return{with:[...Object.entries(e.env).map(m.pP),...Object.keys(o.env)],because:n.source.map(g),runs:n.whyItRuns?[n.whyItRuns]:
[],files:(0,x.cX)(n.whyFilesRun),install:l(p),build:(n.build.length>0?n.build:e.build).map(f),first:e.prerequisites.map(f),target:s===null?[]:[`${s}%`],shares:n.servedBy===null?[]:[`the run of ${n.servedBy}`],
missing:l(B)}}function h(n,t,e){const o=[n.check,n.profile.framework].filter(Boolean).join(", ");return[`  ${n.directory==="."?"":`${(0,c.TN)(n.directory)} `}$ ${e("cyan",(0,c.TN)((0,m.jt)(n.command)))}${o&&
e("dim",`  (${o})`)}`,...Object.entries(t).flatMap(([l,r])=>r.map(u=>`      ${e(l==="missing"||l==="not run"?"yellow":"dim",l.padEnd(8))}${(0,c.TN)(u)}`))]}function y({plan:{steps:n,leftOut:t}},e){return j.
iB.flatMap(o=>{const s=[...n.flatMap((l,r)=>l.tier===o?h(l,O(l,n[r-1]),e):[]),...t.flatMap(({step:l,why:r})=>l.tier===o?h(l,{because:l.source.map(g),"not run":[r]},e):[])];return s.length>0?[e("bold",
o),...s]:[`${e("bold",o)} ${e("dim","UNAVAILABLE")}`]})}function R({ci:n},t){const e=T(n).map(({entry:o,status:s,command:l,detail:r})=>[t(o.status==="covered"?"green":"yellow",s),t("dim",(0,d.n8)(`${o.
file.replace(".github/workflows/","")}:${o.line}`)),(0,d.n8)(l,60),(0,d.n8)(r)]);return e.length>0?["",t("bold",N(n)),...(0,d.YB)(e).map(o=>`  ${o}`)]:[]}function A(n,{colour:t}){const{detection:e}=n,
o=(0,w.C)(t),{failure:s}=e,l=(u,v)=>v.length===0?[]:["",o("bold",u),...v.map(E=>`  - ${(0,c.TN)(E)}`)],r=s?.whatFailed==="no_harness_detectable"?" Give one with `command`, or under `tiers` in tiergate\
.yml.":"";return[...y(n,o),...R(n,o),...l("Not run",e.risks),...l("Warnings",e.warnings),...s?["",o("red",(0,c.TN)(s.detail))+r]:[],""].join(`
`)}})};
