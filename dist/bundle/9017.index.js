"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var P=Object.defineProperty;var mt=Object.getOwnPropertyDescriptor;var gt=Object.getOwnPropertyNames;var ht=Object.prototype.hasOwnProperty;var yt=(E,$)=>{for(var r in $)P(E,r,{get:$[r],enumerable:!0})},vt=(E,$,r,M)=>{if($&&typeof $=="object"||typeof $=="function")for(let y of gt($))!ht.call(E,y)&&y!==r&&P(E,y,{get:()=>$[y],enumerable:!(M=
mt($,y))||M.enumerable});return E};var xt=E=>vt(P({},"__esModule",{value:!0}),E);var St={};yt(St,{id:()=>$t,ids:()=>Ot,modules:()=>Mt});module.exports=xt(St);const $t=9017,Ot=[9017],Mt={76575:((E,$,r)=>{r.d($,{OM:()=>T,hl:()=>y,uv:()=>w,wA:()=>M});function M(g){const d=[];for(const u of[
...g].sort((p,v)=>p-v)){const p=d.at(-1);p&&u<=p.last+1?p.last=u:d.push({first:u,last:u})}return d}function y({first:g,last:d}){return Array.from({length:d-g+1},(u,p)=>g+p)}function T(g){return M(g).map(
({first:d,last:u})=>d===u?`${d}`:`${d}-${u}`).join(",")}function w(g){return[...g.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,d,u=d])=>y({first:Number(d),last:Number(u)}))}}),7395:((E,$,r)=>{r.d($,{AL:()=>T,
GS:()=>w,JV:()=>g,xS:()=>y});var M=r(76575);function y(d){const u=p=>(0,M.OM)([...d.keys()].filter(v=>d.get(v)===p));return{covered:u(!0),missed:u(!1)}}function T({covered:d,missed:u}){return new Map(
[...(0,M.uv)(u).map(p=>[p,!1]),...(0,M.uv)(d).map(p=>[p,!0])])}function w(d){const u=p=>d.filter(({covered:v})=>v===p).map(({span:v,statements:j})=>`${v}=${j}`).join(" ");return{covered:u(!0),missed:u(
!1)}}function g(d){const u=(p,v)=>[...p.matchAll(/(\S+)=(\d+)/g)].map(([,j="",L])=>({span:j,statements:Number(L),covered:v}));return[...u(d.covered,!0),...u(d.missed,!1)]}}),25287:((E,$,r)=>{r.d($,{D:()=>T});
var M=r(13629);const y=240;function T(w,g){const d=new Set(w.files),u=new Map;function p(v){const j=d.has(v)&&w.read(v)?.trimEnd()||"",L=g.text(j).split(`
`);return j&&L.length===j.split(`
`).length?L:[]}return(v,{first:j,last:L})=>{const N=u.get(v)??p(v);u.set(v,N);const b=Math.max(1,j),m=N.slice(b-1,L).map(C=>(0,M.$Q)(C,y));return m.length>0?{first_line:b,lines:m}:null}}}),19017:((E,$,r)=>{
r.d($,{htmlPage:()=>pt});var M=r(73024),y=r(76760),T=r(76575),w=r(7395),g=r(4461),d=r(77598),u=r(32156),p=r(6644),v=r(84354),j=r(14869),L=r(76538),N=r(66849),b=r(45886),m=r(83112),C=r(20194),R=r(33542);
function D(e,s,a){const i=s.map(n=>({place:(0,m.Z9)(n),text:n.kind==="diagnostic"?n.message:(0,R.NK)(n),aside:n.kind==="diagnostic"?n.rule??"":""}));return{title:e,isOpen:a,items:i}}function H(e,{groups:s,
warnings:a}){const i=s.filter(({kind:o})=>o!=="test").map(({kind:o,count:f,step:c,causes:h})=>D((0,m.oR)([(0,u.B2)(o,f),c?.project!=="."&&c?.project]),h.flat().map(({finding:x})=>x),!0)),n=e.findings.
filter(({kind:o})=>o==="guard"),t=e.audit?[]:e.findings.filter(({kind:o})=>o==="mutant");return[...i,D("This change weakens the gate",n.filter(({level:o})=>o==="error"),!0),D("Changes to the tests, fo\
r review",n.filter(({level:o})=>o!=="error"),!0),D(`${(0,g.hS)(t.length,"mutant")} that no test caught`,t,!1),D(`${(0,g.hS)(a.length,"warning")} from linters and compilers`,a,!1)].filter(({items:o})=>o.
length>0)}function J(e){const s=(0,p.c1)(e.findings,({severity:n})=>n).map((n,t)=>({title:`${n[0].severity}: ${(0,g.hS)(n.length,"finding")}`,isOpen:t===0,items:n.map(({id:o,file:f=null,line:c=null,title:h,
evidence:x,fix:S})=>({place:(0,m.Z9)({file:f,line:c}),text:`${h}
${x}
Fix: ${S}`,aside:o}))})),a=e.buckets.map(n=>({place:n.file??"",text:(0,C.Sp)(n),aside:n.severity})),i=(0,C.zk)(e).map(n=>({place:"",text:n,aside:""}));return[...s,{title:"Recommended buckets",isOpen:!1,
items:a},{title:"Clean dimensions",isOpen:!1,items:i}].filter(({items:n})=>n.length>0)}const Q=["coverage-under-target","changed-lines-under-target"];function Z({preparations:e,steps:s,run:a},i){const n=t=>({
command:t.command,span:t.started_at&&t.finished_at?{start:Date.parse(t.started_at),end:Date.parse(t.finished_at)}:null,ms:t.duration_ms,output:t.output_tail??i.get(t.log??"")??null,logUrl:t.log&&a.mode!==
"merge"&&!a.job?(0,j.Lx)(t.log):null});return[...e.map(t=>({...n(t),label:m.oR([t.kind,t.directory!=="."&&t.directory]),tier:null,project:m.j1(t.directory),status:t.passed?"passed":"failed",ending:t.exit_code===
null?"did not finish":`exit ${t.exit_code}`})),...s.map(t=>({...n(t),label:m.oR([m.vO(t),t.leg]),tier:t.tier,project:m.j1(t.project),...t.served_by!==null&&{output:null},status:t.status,ending:t.served_by===
null?m.pG(t):`shares the run of ${t.served_by}`}))]}function K({projects:e,files:s},a){const i=(0,p.$z)(s,({project:n})=>n);return e.map(n=>({name:m.j1(n.directory),percent:n.percent,text:m.OP(n)+(n.target?
` (target ${n.target}%)`:""),target:n.target||null,files:(i.get(n.directory)??[]).map(t=>({name:t.file,percent:t.percent,text:`${t.covered} of ${t.total}`,missed:t.lines?.missed??"",source:a.get(t.file)??
{excerpts:[],marked:[]}}))}))}function V({record:e,inventory:s,named:a,screenshots:i,uncovered:n,logEnds:t}){const o=m.gv(e),{run:f,comparison:c,audit:h,execution_summary:x}=e,S=o?.changed_lines;return{
verdict:e.verdict,headline:(0,v.g)(e,s),byline:m.oR([`Tiergate / ${f.name}`,f.commit?.sha.slice(0,7),`${f.started_at.slice(0,16).replace("T"," ")} UTC`,(0,g.S5)(x.duration_ms)]),reasons:(0,N.QA)(e,s),
risks:(0,N.vW)(e).map(N.WA),notes:[...e.proof?[`Proof: ${(0,L.Q)(e.proof)}`]:[],...c?[`Compared with the baseline: ${m.VF(c,e)}`]:[],...e.notes],tiers:((0,N.ZQ)(e)?(0,b.Z)(e):[]).map(I=>({...I,word:m.
ly[I.status]})),unnamedTests:Math.max(0,(x.total_tests??0)-a),steps:Z(e,t),findings:H(e,s),coverage:o&&{text:m.oR([m._(o),S&&m.vp(S)]),isCause:e.remarks.reasons.some(({code:I})=>Q.includes(I)),projects:K(
o,n)},screenshots:i,audit:h?J(h):[]}}var B=r(24325),X=r(13629);const Y=2e7,_=400,q=120,tt={new:"new","already-failing":"already failing on the base"};function et(e){return(0,B.N6)(e)?"failed":e.flaky?
"flaky":e.status==="SKIP"?"skipped":"passed"}function F(e){return`-${e.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-")}-`.replace(/-+/g,"-")}function nt({record:e,screenshots:s}){const a=new Map;if(s.length===
0)return a;const i=e.test_results.map(n=>({test:n,slug:F(n.test_name.split(" > ").at(-1)??"")}));for(const[n,{file:t,step:o}]of s.entries()){const f=F(t.split("/").slice(2).join("/")),[c,h]=i.filter(({
test:x,slug:S})=>x.step===o&&S!=="-"&&f.includes(S));c&&!h&&a.set(c.test,[...a.get(c.test)??[],n])}return a}function st(e,s,a){const{message:i,diff:n}=(0,R.ue)({test:e}),t=(0,g.wh)((0,R.Gh)(e));return{
message:i,gist:(0,R.vs)({message:i,diff:n}),diff:n,further:(0,R.ex)(e,i,_).join(`
`)||void 0,output:e.output,source:s?.excerpt&&{excerpts:[s.excerpt],marked:[s.line??0]},stack:t===i?void 0:t,reproduce:e.reproduce,url:(0,j.Pb)(a,e)??void 0,note:e.baseline&&tt[e.baseline]}}function*at(e){
const{record:s,inventory:a,rows:i}=e,n=new Map(s.steps.map(({id:l},O)=>[l,s.preparations.length+O])),t=(l,O)=>{const A=[l.test_name,et(l),l.duration_ms,n.get(l.step??"")??-1,(0,m.Z9)(l)];return O?[...A,
O]:A},o=({error_message:l})=>l?{message:(0,X.$Q)((0,g.TM)(l),q)}:null,f=a.groups.flatMap(({causes:l})=>l.flat()),c=new Map(f.flatMap(({test:l,finding:O})=>l?[[l,O]]:[])),h=a.groups.flatMap(({causes:l})=>l).
filter(l=>l.length>1),x=new Map(h.flatMap((l,O)=>l.map(({test:A})=>[A,O]))),S=nt(e);let I=Y;for(const l of new Set([...c.keys(),...s.test_results])){const O=x.get(l),A=I>0&&{cause:O,...st(l,c.get(l),s),
screenshots:S.get(l)};A&&(I-=JSON.stringify(A).length),yield[t(l,A||{message:"",...o(l),cause:O,note:"the rest is in results.json"})]}for(const l of i)yield l.filter(O=>!(0,B.N6)(O)&&!O.flaky).map(O=>t(
O,o(O)))}function G(e){return JSON.stringify(e).replaceAll("<","\\u003c")}function W(e){return`'sha256-${(0,d.createHash)("sha256").update(e).digest("base64")}'`}function*ot(e,s,a){const{script:i,style:n}=a,
t=(0,u.o8)(e);yield`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${`default-src 'none'; base-uri 'none'; img-src data:; style-src ${W(n)}; script-src ${W(i)}`}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Tiergate</title>
<style>${n}</style>
<noscript>The run is ${e.verdict}. The rest of this page needs JavaScript; test-report.md does not.</noscript>
<script type="application/json" id="test-data">[`;let f=0;for(const c of at({record:e,inventory:t,rows:s,screenshots:a.screenshots}))c.length>0&&(yield`${f>0?`,
`:""}${G(c).slice(1,-1)}`),f+=c.length;yield`]<\/script>
<script type="application/json" id="run-data">${G(V({record:e,inventory:t,named:f,...a}))}<\/script>
<script type="module">${i}<\/script>
</html>
`}var it=r(31650),rt=r(25287);const lt=/\.(png|jpe?g|gif|webp|avif)$/i,z={imageBytes:2e7,sourceLines:1e5},U=2,k={bytes:8e3,lines:30};function ct(e,{steps:s,completion:a}){const i=new Set(a.output_files),
n=s.toSorted((o,f)=>f.reasons.length-o.reasons.length);let t=z.imageBytes;return n.flatMap(({id:o,lifecycle:f})=>(f?.evidence_files??[]).flatMap(c=>{const h=lt.exec(c)?.[1]?.toLowerCase().replace("jpg",
"jpeg"),x=h&&i.has(c)&&(0,M.statSync)((0,y.join)(e,c),{throwIfNoEntry:!1})?.size;return x?x>t?{file:c,step:o,url:null}:(t-=x,{file:c,step:o,url:`data:image/${h};base64,${(0,M.readFileSync)((0,y.join)(
e,c),"base64")}`}):[]}))}function ut(e,{steps:s,completion:a}){const i=s.flatMap(({status:t,log:o})=>t==="failed"&&o||[]),n=t=>(0,g.wh)((0,it.on)((0,y.join)(e,t),k.bytes,"end")).trimEnd().split(`
`).slice(-k.lines).join(`
`);return new Map(i.filter(t=>a.output_files.includes(t)).map(t=>[t,n(t)]))}function dt({lines:e,blocks:s}){return s?(0,w.JV)({...s,covered:""}).flatMap(({span:a})=>{const[i=0,n=0]=a.split(",").map(t=>parseInt(
t));return(0,T.hl)({first:i,last:n})}):(0,T.uv)(e?.missed??"")}function ft({coverage:e,change:s},a){const i=new Map(Object.entries(s?.lines??{})),n=({file:f})=>Number(i.has(f)),t=new Map;let o=z.sourceLines;
for(const f of e?.files.toSorted((c,h)=>n(h)-n(c))??[]){const c=new Set((0,T.uv)(i.get(f.file)??"")),h=dt(f),x=new Set(h.flatMap(S=>(0,T.hl)({first:S-U,last:S+U})));x.size>o||(o-=x.size,t.set(f.file,{
marked:h,changed:h.filter(S=>c.has(S)),excerpts:(0,T.wA)(x).flatMap(S=>a(f.file,S)??[])}))}return t}function pt(e,{record:s,tests:a,assets:i,tree:n,redactor:t}){return ot(s,a.batches(),{script:(0,M.readFileSync)(
(0,y.join)(i,"main.js"),"utf8"),style:(0,M.readFileSync)((0,y.join)(i,"style.css"),"utf8"),screenshots:ct(e,s),logEnds:ut(e,s),uncovered:s.coverage&&n?ft(s,(0,rt.D)(n,t)):new Map})}})};
