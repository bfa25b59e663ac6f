"use strict";exports.id=9017,exports.ids=[9017],exports.modules={76575:((C,L,l)=>{l.d(L,{OM:()=>j,hl:()=>M,uv:()=>E,wA:()=>O});function O(g){const d=[];for(const u of[...g].sort((p,y)=>p-y)){const p=d.at(-1);p&&u<=
p.last+1?p.last=u:d.push({first:u,last:u})}return d}function M({first:g,last:d}){return Array.from({length:d-g+1},(u,p)=>g+p)}function j(g){return O(g).map(({first:d,last:u})=>d===u?`${d}`:`${d}-${u}`).
join(",")}function E(g){return[...g.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,d,u=d])=>M({first:Number(d),last:Number(u)}))}}),7395:((C,L,l)=>{l.d(L,{AL:()=>j,GS:()=>E,JV:()=>g,xS:()=>M});var O=l(76575);
function M(d){const u=p=>(0,O.OM)([...d.keys()].filter(y=>d.get(y)===p));return{covered:u(!0),missed:u(!1)}}function j({covered:d,missed:u}){return new Map([...(0,O.uv)(u).map(p=>[p,!1]),...(0,O.uv)(d).
map(p=>[p,!0])])}function E(d){const u=p=>d.filter(({covered:y})=>y===p).map(({span:y,statements:S})=>`${y}=${S}`).join(" ");return{covered:u(!0),missed:u(!1)}}function g(d){const u=(p,y)=>[...p.matchAll(
/(\S+)=(\d+)/g)].map(([,S="",T])=>({span:S,statements:Number(T),covered:y}));return[...u(d.covered,!0),...u(d.missed,!1)]}}),25287:((C,L,l)=>{l.d(L,{D:()=>j});var O=l(13629);const M=240;function j(E,g){
const d=new Set(E.files),u=new Map;function p(y){const S=d.has(y)&&E.read(y)?.trimEnd()||"",T=g.text(S).split(`
`);return S&&T.length===S.split(`
`).length?T:[]}return(y,{first:S,last:T})=>{const A=u.get(y)??p(y);u.set(y,A);const D=Math.max(1,S),m=A.slice(D-1,T).map(b=>(0,O.$Q)(b,M));return m.length>0?{first_line:D,lines:m}:null}}}),19017:((C,L,l)=>{
l.d(L,{htmlPage:()=>ft});var O=l(73024),M=l(76760),j=l(76575),E=l(7395),g=l(4461),d=l(77598),u=l(32156),p=l(6644),y=l(84354),S=l(14869),T=l(76538),A=l(66849),D=l(45886),m=l(83112),b=l(20194),I=l(33542);
function R(e,s,a){const i=s.map(n=>({place:(0,m.Z9)(n),text:n.kind==="diagnostic"?n.message:(0,I.NK)(n),aside:n.kind==="diagnostic"?n.rule??"":""}));return{title:e,isOpen:a,items:i}}function k(e,{groups:s,
warnings:a}){const i=s.filter(({kind:o})=>o!=="test").map(({kind:o,count:f,step:c,causes:h})=>R((0,m.oR)([(0,u.B2)(o,f),c?.project!=="."&&c?.project]),h.flat().map(({finding:v})=>v),!0)),n=e.findings.
filter(({kind:o})=>o==="guard"),t=e.audit?[]:e.findings.filter(({kind:o})=>o==="mutant");return[...i,R("This change weakens the gate",n.filter(({level:o})=>o==="error"),!0),R("Changes to the tests, fo\
r review",n.filter(({level:o})=>o!=="error"),!0),R(`${(0,g.hS)(t.length,"mutant")} that no test caught`,t,!1),R(`${(0,g.hS)(a.length,"warning")} from linters and compilers`,a,!1)].filter(({items:o})=>o.
length>0)}function H(e){const s=(0,p.c1)(e.findings,({severity:n})=>n).map((n,t)=>({title:`${n[0].severity}: ${(0,g.hS)(n.length,"finding")}`,isOpen:t===0,items:n.map(({id:o,file:f=null,line:c=null,title:h,
evidence:v,fix:$})=>({place:(0,m.Z9)({file:f,line:c}),text:`${h}
${v}
Fix: ${$}`,aside:o}))})),a=e.buckets.map(n=>({place:n.file??"",text:(0,b.Sp)(n),aside:n.severity})),i=(0,b.zk)(e).map(n=>({place:"",text:n,aside:""}));return[...s,{title:"Recommended buckets",isOpen:!1,
items:a},{title:"Clean dimensions",isOpen:!1,items:i}].filter(({items:n})=>n.length>0)}const J=["coverage-under-target","changed-lines-under-target"];function Q({preparations:e,steps:s,run:a},i){const n=t=>({
command:t.command,span:t.started_at&&t.finished_at?{start:Date.parse(t.started_at),end:Date.parse(t.finished_at)}:null,ms:t.duration_ms,output:t.output_tail??i.get(t.log??"")??null,logUrl:t.log&&a.mode!==
"merge"&&!a.job?(0,S.Lx)(t.log):null});return[...e.map(t=>({...n(t),label:m.oR([t.kind,t.directory!=="."&&t.directory]),tier:null,project:m.j1(t.directory),status:t.passed?"passed":"failed",ending:t.exit_code===
null?"did not finish":`exit ${t.exit_code}`})),...s.map(t=>({...n(t),label:m.oR([m.vO(t),t.leg]),tier:t.tier,project:m.j1(t.project),...t.served_by!==null&&{output:null},status:t.status,ending:t.served_by===
null?m.pG(t):`shares the run of ${t.served_by}`}))]}function Z({projects:e,files:s},a){const i=(0,p.$z)(s,({project:n})=>n);return e.map(n=>({name:m.j1(n.directory),percent:n.percent,text:m.OP(n)+(n.target?
` (target ${n.target}%)`:""),target:n.target||null,files:(i.get(n.directory)??[]).map(t=>({name:t.file,percent:t.percent,text:`${t.covered} of ${t.total}`,missed:t.lines?.missed??"",source:a.get(t.file)??
{excerpts:[],marked:[]}}))}))}function K({record:e,inventory:s,named:a,screenshots:i,uncovered:n,logEnds:t}){const o=m.gv(e),{run:f,comparison:c,audit:h,execution_summary:v}=e,$=o?.changed_lines;return{
verdict:e.verdict,headline:(0,y.g)(e,s),byline:m.oR([`Tiergate / ${f.name}`,f.commit?.sha.slice(0,7),`${f.started_at.slice(0,16).replace("T"," ")} UTC`,(0,g.S5)(v.duration_ms)]),reasons:(0,A.QA)(e,s),
risks:(0,A.vW)(e).map(A.WA),notes:[...e.proof?[`Proof: ${(0,T.Q)(e.proof)}`]:[],...c?[`Compared with the baseline: ${m.VF(c,e)}`]:[],...e.notes],tiers:((0,A.ZQ)(e)?(0,D.Z)(e):[]).map(N=>({...N,word:m.
ly[N.status]})),unnamedTests:Math.max(0,(v.total_tests??0)-a),steps:Q(e,t),findings:k(e,s),coverage:o&&{text:m.oR([m._(o),$&&m.vp($)]),isCause:e.remarks.reasons.some(({code:N})=>J.includes(N)),projects:Z(
o,n)},screenshots:i,audit:h?H(h):[]}}var P=l(24325),V=l(13629);const X=2e7,Y=400,_=120,q={new:"new","already-failing":"already failing on the base"};function tt(e){return(0,P.N6)(e)?"failed":e.flaky?"\
flaky":e.status==="SKIP"?"skipped":"passed"}function B(e){return`-${e.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-")}-`.replace(/-+/g,"-")}function et({record:e,screenshots:s}){const a=new Map;if(s.length===
0)return a;const i=e.test_results.map(n=>({test:n,slug:B(n.test_name.split(" > ").at(-1)??"")}));for(const[n,{file:t,step:o}]of s.entries()){const f=B(t.split("/").slice(2).join("/")),[c,h]=i.filter(({
test:v,slug:$})=>v.step===o&&$!=="-"&&f.includes($));c&&!h&&a.set(c.test,[...a.get(c.test)??[],n])}return a}function nt(e,s,a){const{message:i,diff:n}=(0,I.ue)({test:e}),t=(0,g.wh)((0,I.Gh)(e));return{
message:i,gist:(0,I.vs)({message:i,diff:n}),diff:n,further:(0,I.ex)(e,i,Y).join(`
`)||void 0,output:e.output,source:s?.excerpt&&{excerpts:[s.excerpt],marked:[s.line??0]},stack:t===i?void 0:t,reproduce:e.reproduce,url:(0,S.Pb)(a,e)??void 0,note:e.baseline&&q[e.baseline]}}function*st(e){
const{record:s,inventory:a,rows:i}=e,n=new Map(s.steps.map(({id:r},x)=>[r,s.preparations.length+x])),t=(r,x)=>{const w=[r.test_name,tt(r),r.duration_ms,n.get(r.step??"")??-1,(0,m.Z9)(r)];return x?[...w,
x]:w},o=({error_message:r})=>r?{message:(0,V.$Q)((0,g.TM)(r),_)}:null,f=a.groups.flatMap(({causes:r})=>r.flat()),c=new Map(f.flatMap(({test:r,finding:x})=>r?[[r,x]]:[])),h=a.groups.flatMap(({causes:r})=>r).
filter(r=>r.length>1),v=new Map(h.flatMap((r,x)=>r.map(({test:w})=>[w,x]))),$=et(e);let N=X;for(const r of new Set([...c.keys(),...s.test_results])){const x=v.get(r),w=N>0&&{cause:x,...nt(r,c.get(r),s),
screenshots:$.get(r)};w&&(N-=JSON.stringify(w).length),yield[t(r,w||{message:"",...o(r),cause:x,note:"the rest is in results.json"})]}for(const r of i)yield r.filter(x=>!(0,P.N6)(x)&&!x.flaky).map(x=>t(
x,o(x)))}function F(e){return JSON.stringify(e).replaceAll("<","\\u003c")}function G(e){return`'sha256-${(0,d.createHash)("sha256").update(e).digest("base64")}'`}function*at(e,s,a){const{script:i,style:n}=a,
t=(0,u.o8)(e);yield`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${`default-src 'none'; base-uri 'none'; img-src data:; style-src ${G(n)}; script-src ${G(i)}`}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Tiergate</title>
<style>${n}</style>
<noscript>The run is ${e.verdict}. The rest of this page needs JavaScript; test-report.md does not.</noscript>
<script type="application/json" id="test-data">[`;let f=0;for(const c of st({record:e,inventory:t,rows:s,screenshots:a.screenshots}))c.length>0&&(yield`${f>0?`,
`:""}${F(c).slice(1,-1)}`),f+=c.length;yield`]<\/script>
<script type="application/json" id="run-data">${F(K({record:e,inventory:t,named:f,...a}))}<\/script>
<script type="module">${i}<\/script>
</html>
`}var ot=l(31650),it=l(25287);const rt=/\.(png|jpe?g|gif|webp|avif)$/i,W={imageBytes:2e7,sourceLines:1e5},z=2,U={bytes:8e3,lines:30};function lt(e,{steps:s,completion:a}){const i=new Set(a.output_files),
n=s.toSorted((o,f)=>f.reasons.length-o.reasons.length);let t=W.imageBytes;return n.flatMap(({id:o,lifecycle:f})=>(f?.evidence_files??[]).flatMap(c=>{const h=rt.exec(c)?.[1]?.toLowerCase().replace("jpg",
"jpeg"),v=h&&i.has(c)&&(0,O.statSync)((0,M.join)(e,c),{throwIfNoEntry:!1})?.size;return v?v>t?{file:c,step:o,url:null}:(t-=v,{file:c,step:o,url:`data:image/${h};base64,${(0,O.readFileSync)((0,M.join)(
e,c),"base64")}`}):[]}))}function ct(e,{steps:s,completion:a}){const i=s.flatMap(({status:t,log:o})=>t==="failed"&&o||[]),n=t=>(0,g.wh)((0,ot.on)((0,M.join)(e,t),U.bytes,"end")).trimEnd().split(`
`).slice(-U.lines).join(`
`);return new Map(i.filter(t=>a.output_files.includes(t)).map(t=>[t,n(t)]))}function ut({lines:e,blocks:s}){return s?(0,E.JV)({...s,covered:""}).flatMap(({span:a})=>{const[i=0,n=0]=a.split(",").map(t=>parseInt(
t));return(0,j.hl)({first:i,last:n})}):(0,j.uv)(e?.missed??"")}function dt({coverage:e,change:s},a){const i=new Map(Object.entries(s?.lines??{})),n=({file:f})=>Number(i.has(f)),t=new Map;let o=W.sourceLines;
for(const f of e?.files.toSorted((c,h)=>n(h)-n(c))??[]){const c=new Set((0,j.uv)(i.get(f.file)??"")),h=ut(f),v=new Set(h.flatMap($=>(0,j.hl)({first:$-z,last:$+z})));v.size>o||(o-=v.size,t.set(f.file,{
marked:h,changed:h.filter($=>c.has($)),excerpts:(0,j.wA)(v).flatMap($=>a(f.file,$)??[])}))}return t}function ft(e,{record:s,tests:a,assets:i,tree:n,redactor:t}){return at(s,a.batches(),{script:(0,O.readFileSync)(
(0,M.join)(i,"main.js"),"utf8"),style:(0,O.readFileSync)((0,M.join)(i,"style.css"),"utf8"),screenshots:lt(e,s),logEnds:ct(e,s),uncovered:s.coverage&&n?dt(s,(0,it.D)(n,t)):new Map})}})};
