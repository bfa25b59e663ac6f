export const id=9017,ids=[9017],modules={19017:((rt,D,d)=>{d.d(D,{htmlPage:()=>ot});var y=d(73024),v=d(76760),$=d(76575),z=d(7395),C=d(77598),O=d(32156),T=d(6644),g=d(4461),F=d(84354),M=d(14869),x=d(66849),
Z=d(45886),B=d(76538),u=d(83112),j=d(20194),L=d(68426),S=d(33542);function h(e,n,i){const o=n.map(t=>({place:(0,u.Z9)(t),text:t.kind==="diagnostic"?t.message:(0,S.NK)(t),aside:t.kind==="diagnostic"?t.
rule??"":""}));return{title:e,isOpen:i,items:o}}function G(e,{groups:n,warnings:i}){const o=n.filter(({kind:s})=>s!=="test").map(({kind:s,count:l,step:c,causes:m})=>h((0,u.oR)([(0,O.B2)(s,l),c?.project!==
"."&&c?.project]),m.flat().map(({finding:p})=>p),!0)),t=e.findings.filter(({kind:s})=>s==="guard"),a=e.audit?[]:e.findings.filter(({kind:s})=>s==="mutant");return[...o,h("This change weakens the gate",
t.filter(({level:s})=>s==="error"),!0),h("Changes to the tests, for review",t.filter(({level:s})=>s!=="error"),!0),h(`${(0,g.hS)(a.length,"mutant")} that no test caught`,a,!1),h(`${(0,g.hS)(i.length,"\
warning")} from linters and compilers`,i,!1)].filter(({items:s})=>s.length>0)}function J({ci:e=[],run:n}){const i=(0,L.G)(e).map(({entry:t,status:a,command:s,detail:l})=>({place:(0,u.Z9)(t),text:(0,u.
oR)([s,l],`
`),aside:a})),o=(0,L.T)(e,n.mode!=="plan"&&!n.leg?"ran here":"are in the plan");return i.length>0?[{title:o,isOpen:!1,items:i}]:[]}function Q(e){const n=(0,T.c1)(e.findings,({severity:t})=>t).map((t,a)=>({
title:`${t[0].severity}: ${(0,g.hS)(t.length,"finding")}`,isOpen:a===0,items:t.map(({id:s,file:l=null,line:c=null,title:m,evidence:p,fix:r})=>({place:(0,u.Z9)({file:l,line:c}),text:`${m}
${p}
Fix: ${r}`,aside:s}))})),i=e.buckets.map(t=>({place:t.file??"",text:(0,j.Sp)(t),aside:t.severity})),o=(0,j.zk)(e).map(t=>({place:"",text:t,aside:""}));return[...n,{title:"Recommended buckets",isOpen:!1,
items:i},{title:"Clean dimensions",isOpen:!1,items:o}].filter(({items:t})=>t.length>0)}function U({preparations:e,steps:n,run:i}){const o=t=>({command:t.command,span:t.started_at&&t.finished_at?{start:Date.
parse(t.started_at),end:Date.parse(t.finished_at)}:null,ms:t.duration_ms,output:t.output_tail,logUrl:t.log&&i.mode!=="merge"?(0,M.Lx)(t.log):null});return[...e.map(t=>({...o(t),label:u.oR([t.kind,t.directory!==
"."&&t.directory]),tier:null,project:u.j1(t.directory),status:t.passed?"passed":"failed",ending:t.exit_code===null?"did not finish":`exit ${t.exit_code}`})),...n.map(t=>({...o(t),label:u.oR([u.vO(t),t.
leg]),tier:t.tier,project:u.j1(t.project),status:t.status,ending:t.served_by===null?u.pG(t):`served by ${t.served_by}`}))]}function b({projects:e,files:n},i){const o=(0,T.$z)(n,({project:t})=>t);return e.
map(t=>({name:u.j1(t.directory),percent:t.percent,text:u.OP(t)+(t.target?` (target ${t.target}%)`:""),isUnderTarget:t.percent<(t.target??0),files:(o.get(t.directory)??[]).map(a=>({name:a.file,percent:a.
percent,text:`${a.covered} of ${a.total}`,missed:a.lines?.missed??"",source:i.get(a.file)??{excerpts:[],marked:[]}}))}))}function H({record:e,inventory:n,named:i,screenshots:o,uncovered:t}){const{run:a,
coverage:s,comparison:l,audit:c,execution_summary:m}=e,p=s?.changed_lines;return{verdict:e.verdict,headline:(0,F.g)(e,n),byline:u.oR([`Tiergate / ${a.name}`,a.commit?.sha.slice(0,7),`${a.started_at.slice(
0,16).replace("T"," ")} UTC`,(0,g.S5)(m.duration_ms)]),reasons:(0,x.QA)(e,n),risks:(0,x.vW)(e),notes:[...e.proof?[`Proof: ${(0,B.Q)(e.proof)}`]:[],...l?[`Against the baseline: ${u.VF(l)}`]:[],...e.notes],
tiers:((0,x.ZQ)(e)?(0,Z.Z)(e):[]).map(r=>({...r,word:u.ly[r.status]})),unnamedTests:Math.max(0,(m.total_tests??0)-i),steps:U(e),findings:G(e,n),coverage:s&&{text:u.oR([u._(s),p&&u.vp(p)]),projects:b(s,
t)},screenshots:o,ci:J(e),audit:c?Q(c):[]}}var N=d(24325),K=d(13629);const V=2e7,W=120,X={new:"new","already-failing":"already failing on the base"};function Y(e){return(0,N.N6)(e)?"failed":e.flaky?"f\
laky":e.status==="SKIP"?"skipped":"passed"}function I(e){return`-${e.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-")}-`.replace(/-+/g,"-")}function k({record:e,screenshots:n}){const i=new Map;if(n.length===
0)return i;const o=e.test_results.map(t=>({test:t,slug:I(t.test_name.split(" > ").at(-1)??"")}));for(const[t,{file:a,step:s}]of n.entries()){const l=I(a.split("/").slice(2).join("/")),[c,m]=o.filter(({
test:p,slug:r})=>p.step===s&&r!=="-"&&l.includes(r));c&&!m&&i.set(c.test,[...i.get(c.test)??[],t])}return i}function q(e,n,i){const{message:o,diff:t}=(0,S.ue)({test:e}),a=(0,g.wh)((0,S.Gh)(e));return{
message:o,diff:t,source:n?.excerpt&&{excerpts:[n.excerpt],marked:[n.line??0]},stack:a===o?void 0:a,reproduce:e.reproduce,url:(0,M.Pb)(i,e)??void 0,note:e.baseline&&X[e.baseline]}}function*_(e){const{record:n,
inventory:i,rows:o}=e,t=new Map(n.steps.map(({id:r},f)=>[r,n.preparations.length+f])),a=(r,f)=>{const w=[r.test_name,Y(r),r.duration_ms,t.get(r.step??"")??-1,(0,u.Z9)(r)];return f?[...w,f]:w},s=({error_message:r})=>r?
{message:(0,K.$Q)((0,g.TM)(r),W)}:null,l=i.groups.flatMap(({causes:r})=>r.flat()),c=new Map(l.flatMap(({test:r,finding:f})=>r?[[r,f]]:[])),m=k(e);let p=V;for(const r of new Set([...c.keys(),...n.test_results])){
const f=p>0&&{...q(r,c.get(r),n),screenshots:m.get(r)};f&&(p-=JSON.stringify(f).length),yield[a(r,f||{message:"",...s(r),note:"the rest is in results.json"})]}for(const r of o)yield r.filter(f=>!(0,N.
N6)(f)&&!f.flaky).map(f=>a(f,s(f)))}function R(e){return JSON.stringify(e).replaceAll("<","\\u003c")}function A(e){return`'sha256-${(0,C.createHash)("sha256").update(e).digest("base64")}'`}function*tt(e,n,i){
const{script:o,style:t}=i,a=(0,O.o8)(e);yield`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${`default-src 'none'; base-uri 'none'; img-src data:; style-src ${A(t)}; script-src ${A(o)}`}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Tiergate</title>
<style>${t}</style>
<noscript>The run is ${e.verdict}. The rest of this page needs JavaScript; test-report.md does not.</noscript>
<script type="application/json" id="test-data">[`;let l=0;for(const c of _({record:e,inventory:a,rows:n,screenshots:i.screenshots}))c.length>0&&(yield`${l>0?`,
`:""}${R(c).slice(1,-1)}`),l+=c.length;yield`]<\/script>
<script type="application/json" id="run-data">${R(H({record:e,inventory:a,named:l,...i}))}<\/script>
<script type="module">${o}<\/script>
</html>
`}var et=d(25287);const nt=/\.(png|jpe?g|gif|webp|avif)$/i,E={imageBytes:2e7,sourceLines:1e5},P=2;function st(e,{steps:n,completion:i}){const o=new Set(i.output_files),t=n.toSorted((s,l)=>l.reasons.length-
s.reasons.length);let a=E.imageBytes;return t.flatMap(({id:s,lifecycle:l})=>(l?.evidence_files??[]).flatMap(c=>{const m=nt.exec(c)?.[1]?.toLowerCase().replace("jpg","jpeg"),p=m&&o.has(c)&&(0,y.statSync)(
(0,v.join)(e,c),{throwIfNoEntry:!1})?.size;return p?p>a?{file:c,step:s,url:null}:(a-=p,{file:c,step:s,url:`data:image/${m};base64,${(0,y.readFileSync)((0,v.join)(e,c),"base64")}`}):[]}))}function at({
lines:e,blocks:n}){return n?(0,z.JV)({...n,covered:""}).flatMap(({span:i})=>{const[o=0,t=0]=i.split(",").map(a=>parseInt(a));return(0,$.hl)({first:o,last:t})}):(0,$.uv)(e?.missed??"")}function it(e,n){
const i=new Map;let o=E.sourceLines;for(const t of e){const a=at(t),s=new Set(a.flatMap(l=>(0,$.hl)({first:l-P,last:l+P})));s.size>o||(o-=s.size,i.set(t.file,{marked:a,excerpts:(0,$.wA)(s).flatMap(l=>n(
t.file,l)??[])}))}return i}function ot(e,{record:n,tests:i,assets:o,tree:t,redactor:a}){const{coverage:s}=n;return tt(n,i.batches(),{script:(0,y.readFileSync)((0,v.join)(o,"main.js"),"utf8"),style:(0,y.
readFileSync)((0,v.join)(o,"style.css"),"utf8"),screenshots:st(e,n),uncovered:s&&t?it(s.files,(0,et.D)(t,a)):new Map})}})};
