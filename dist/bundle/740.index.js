"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var b=Object.defineProperty;var A=Object.getOwnPropertyDescriptor;var C=Object.getOwnPropertyNames;var W=Object.prototype.hasOwnProperty;var D=(c,a)=>{for(var l in a)b(c,l,{get:a[l],enumerable:!0})},F=(c,a,l,f)=>{if(a&&typeof a=="object"||typeof a=="function")for(let d of C(a))!W.call(c,d)&&d!==l&&b(c,d,{get:()=>a[d],enumerable:!(f=A(a,
d))||f.enumerable});return c};var S=c=>F(b({},"__esModule",{value:!0}),c);var P={};D(P,{id:()=>Y,ids:()=>G,modules:()=>H});module.exports=S(P);const Y=740,G=[740],H={70740:((c,a,l)=>{l.d(a,{explainDetection:()=>L});var f=l(80144),d=l(43228),u=l(25697),v=l(4461);function N(n){
const t=(0,u.OE)(n);return t.length===1?`Your CI's only ${(0,u.nW)(n)} would ${t.some(u.gb)?"run":"not run"} here`:t.length>0?`${t.filter(u.gb).length} of your CI's ${(0,v.hS)(t.length,(0,u.nW)(n))} w\
ould run here`:""}function x(n){return(0,u.OE)(n).sort((t,e)=>Number((0,u.gb)(t))-Number((0,u.gb)(e))).map(t=>{const e=t.steps.length>3?(0,v.hS)(t.steps.length,"step"):t.steps.join(", "),o=[(0,u.gb)(t)&&
`Tiergate runs it as ${e}.`,t.detail].filter(Boolean).join(" ");return{entry:t,status:t.status.replace("-"," "),command:(0,u.sw)(t.command),detail:o}})}var p=l(87288),g=l(13629),$=l(30423),y=l(69057);
function j({file:n,line:t,what:e}){return n===null?e:`${n}${t===null?"":`:${t}`}: ${e}`}function h({command:n,directory:t}){return(0,f.jt)(n)+(t==="."?"":` (in ${t})`)}function B({profile:n}){return n.
installRequired?n.install.map(h):[]}function O({profile:n}){return n.blockers.map(({cause:t,remedy:e})=>`${t} ${e}`)}function R(n,t){const{profile:e,options:o,coverageTarget:s}=n,r=i=>{const m=i(n);return m.
length>0&&t&&i(t).join()===m.join()?["as above"]:m};return{with:[...Object.entries(e.env).map(f.pP),...Object.keys(o.env)],because:n.source.map(j),runs:n.whyItRuns?[n.whyItRuns]:[],files:(0,y.cX)(n.whyFilesRun),
install:r(B),build:(n.build.length>0?n.build:e.build).map(h),first:e.prerequisites.map(h),target:s===null?[]:[`${s}%`],shares:n.servedBy===null?[]:[`the run of ${n.servedBy}`],missing:r(O)}}function T(n,t,e){
const o=[n.check,n.profile.framework].filter(Boolean).join(", ");return[`  ${n.directory==="."?"":`${(0,g.TN)(n.directory)} `}$ ${e("cyan",(0,g.TN)((0,f.jt)(n.command)))}${o&&e("dim",`  (${o})`)}`,...Object.
entries(t).flatMap(([r,i])=>i.map(m=>`      ${e(r==="missing"||r==="not run"?"yellow":"dim",r.padEnd(8))}${(0,g.TN)(m)}`))]}function I({plan:{steps:n,leftOut:t}},e){return d.iB.flatMap(o=>{const s=[...n.
flatMap((r,i)=>r.tier===o?T(r,R(r,n[i-1]),e):[]),...t.flatMap(({step:r,why:i})=>r.tier===o?T(r,{because:r.source.map(j),"not run":[i]},e):[])];return s.length>0?[e("bold",o),...s]:[`${e("bold",o)} ${e(
"dim","UNAVAILABLE")}`]})}function E({ci:n},t){const e=x(n).map(({entry:o,status:s,command:r,detail:i})=>[t(o.status==="covered"?"green":"yellow",s),t("dim",(0,$.n8)(`${o.file.replace(".github/workflo\
ws/","")}:${o.line}`)),(0,$.n8)(r,60),(0,$.n8)(i)]);return e.length>0?["",t("bold",N(n)),...(0,$.YB)(e).map(o=>`  ${o}`)]:[]}function L(n,{colour:t}){const{detection:e}=n,o=(0,p.C)(t),{failure:s}=e,r=(m,w)=>w.
length===0?[]:["",o("bold",m),...w.map(M=>`  - ${(0,g.TN)(M)}`)],i=s?.whatFailed==="no_harness_detectable"?" Give one with `command`, or under `tiers` in tiergate.yml.":"";return[...I(n,o),...E(n,o),...r(
"Not run",e.risks),...r("Warnings",e.warnings),...s?["",o("red",(0,g.TN)(s.detail))+i]:[],""].join(`
`)}})};
