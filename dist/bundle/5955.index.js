export const id=5955,ids=[5955],modules={5955:((b,O,s)=>{s.d(O,{explainDetection:()=>P});var d=s(80144),g=s(43228),m=s(68426),h=s(87288),u=s(13629),c=s(30423);function f({file:n,line:e,what:t}){return n===
null?t:`${n}${e===null?"":`:${e}`}: ${t}`}function _({command:n,directory:e}){return(0,d.jt)(n)+(e==="."?"":` (in ${e})`)}function M({profile:n}){return n.installRequired?n.install.map(_):[]}function T({
profile:n}){return n.blockers.map(({cause:e,remedy:t})=>`${e} ${t}`)}function j(n,e){const{profile:t,options:o,coverageTarget:i}=n,r=l=>{const a=l(n);return a.length>0&&e&&l(e).join()===a.join()?["as \
above"]:a};return{with:[...Object.entries(t.env).map(d.pP),...Object.keys(o.env)],because:n.source.map(f),runs:n.whyItRuns?[n.whyItRuns]:[],install:r(M),build:(n.build.length>0?n.build:t.build).map(_),
first:t.prerequisites.map(_),target:i===null?[]:[`${i}%`],shares:n.servedBy===null?[]:[`the run of ${n.servedBy}`],missing:r(T)}}function $(n,e,t){const o=[n.check,n.profile.framework].filter(Boolean).
join(", ");return[`  ${n.directory==="."?"":`${(0,u.TN)(n.directory)} `}$ ${t("cyan",(0,u.TN)((0,d.jt)(n.command)))}${o&&t("dim",`  (${o})`)}`,...Object.entries(e).flatMap(([r,l])=>l.map(a=>`      ${t(
r==="missing"||r==="not run"?"yellow":"dim",r.padEnd(8))}${(0,u.TN)(a)}`))]}function v({plan:{steps:n,leftOut:e}},t){return g.iB.flatMap(o=>{const i=[...n.flatMap((r,l)=>r.tier===o?$(r,j(r,n[l-1]),t):
[]),...e.flatMap(({step:r,why:l})=>r.tier===o?$(r,{because:r.source.map(f),"not run":[l]},t):[])];return i.length>0?[t("bold",o),...i]:[`${t("bold",o)} ${t("dim","UNAVAILABLE")}`]})}function D({ci:n},e){
const t=(0,m.G)(n).map(({entry:o,status:i,command:r,detail:l})=>[e(o.status==="covered"?"green":"yellow",i),e("dim",(0,c.n8)(`${o.file.replace(".github/workflows/","")}:${o.line}`)),(0,c.n8)(r,60),(0,c.
n8)(l)]);return t.length>0?["",e("bold",(0,m.T)(n,"would run here")),...(0,c.YB)(t).map(o=>`  ${o}`)]:[]}function P(n,{colour:e}){const{detection:t}=n,o=(0,h.C)(e),{failure:i}=t,r=(a,E)=>E.length===0?
[]:["",o("bold",a),...E.map(B=>`  - ${(0,u.TN)(B)}`)],l=i?.whatFailed==="no_harness_detectable"?" Give one with `command`, or under `tiers` in tiergate.yml.":"";return[...v(n,o),...D(n,o),...r("Not ru\
n",t.risks),...r("Warnings",t.warnings),...i?["",o("red",(0,u.TN)(i.detail))+l]:[],""].join(`
`)}})};
