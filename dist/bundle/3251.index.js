"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var dt=Object.defineProperty;var Vs=Object.getOwnPropertyDescriptor;var Qs=Object.getOwnPropertyNames;var Js=Object.prototype.hasOwnProperty;var zs=(K,D)=>{for(var e in D)dt(K,e,{get:D[e],enumerable:!0})},Ys=(K,D,e,c)=>{if(D&&typeof D=="object"||typeof D=="function")for(let N of Qs(D))!Js.call(K,N)&&N!==e&&dt(K,N,{get:()=>D[N],enumerable:!(c=
Vs(D,N))||c.enumerable});return K};var Xs=K=>Ys(dt({},"__esModule",{value:!0}),K);var _s={};zs(_s,{id:()=>Zs,ids:()=>bs,modules:()=>ks});module.exports=Xs(_s);const Zs=3251,bs=[3251],ks={50771:((K,D,e)=>{e.d(D,{BB:()=>L,RL:()=>S,Wd:()=>T,ao:()=>I});var c=e(25697),N=e(6644),y=e(91933),
F=e(4461),P=e(21112);const C=20,$=5;function B(f){return f.length<=C?f.join(", "):[...(0,N.$z)(f,y.jt)].map(([g,h])=>h.length>1?`${g}/ (${h.length} files)`:h[0]).join(", ")}function L(f){if(f.length===
0)return P.CQ;const[E,g]=f.length===1?["the test file","it"]:[`${(0,F.hS)(f.length,"test file")}:`,"them"];return(0,P.kw)("unrun-files",`No step ran ${E} ${B(f)}. If that is intended, list ${g} under \
ignore in tiergate.yml.`)}function S({named:f,counted:E}){const g=f.map(({file:m,name:R})=>`\`${R}\` (${m})`),h=g.length>$?`, such as ${g.slice(0,$).join(", ")}. \`dropped_tests\` in results.json lists \
them all.`:`: ${g.join(", ")}.`,p=[...g.length>0?[`A filter, a focus or a rule of the runner dropped ${(0,F.hS)(g.length,"test")}${h}`]:[],...E.map(({command:m,count:R})=>`A filter dropped at least ${(0,F.
hS)(R,"test")} of \`${(0,c.sw)(m)}\`. The runner does not name them.`)];return(0,P.bn)([...new Set(p)].map(m=>(0,P.kw)("dropped-tests",m)))}function I(f){return f.length===0?P.CQ:(0,P.kw)("focus",`A f\
ocus such as .only keeps other tests from running: ${f.join(", ")}.`)}function T(f,E){return!f||E.some(({tier:g})=>g==="coverage")?P.CQ:(0,P.kw)("target-unmeasured",`The coverage target of ${f}% was n\
ot checked: no step measures coverage. Give tiers.coverage a command in tiergate.yml.`)}}),45843:((K,D,e)=>{e.d(D,{j:()=>I});var c=e(14006),N=e.n(c),y=e(69725),F=e(6644),P=e(91933),C=e(23803),$=e(43228),
B=e(1345);function L(T,f){const E=T.map(p=>({files:new Set((0,C.Mj)(p)),dropped:new Map(Object.entries(p.dropped_tests??{}).map(([m,R])=>[m,new Set(R)])),isRed:p.reasons.length>0})),h=E.filter(({isRed:p})=>!p).
flatMap(({dropped:p})=>[...p]).flatMap(([p,m])=>{const R=E.filter(({files:v})=>v.has(p));return[...f(p)?[]:m].filter(v=>R.every(({dropped:x})=>x.get(p)?.has(v))).map(v=>({file:p,name:v}))});return(0,F.
pD)(h,({file:p,name:m})=>`${p}
${m}`)}function S(T,f){const{unnamed_dropped_tests:E=0,framework:g}=T;if(E===0||T.reasons.length>0)return 0;const h=f.filter(({project:m,command:R,served_by:v})=>m===T.project&&R!==T.command&&!v),p=m=>(0,$.
lG)(m.tier)&&(m.framework??g)===g;return E-(0,F.XN)(h,m=>m.counts?.total_tests??(p(m)?E:0))}function I(T,f){const E=N()((0,B.SR)(f),{dot:!0}),g=v=>(0,y.Gw)(v).some(x=>E(x)),h=(0,C.Sx)(T),p=T.left_out.
filter(({status:v})=>v!=="unaffected"),m=v=>p.some(({tier:x,directory:G,framework:z})=>(0,$.lG)(x)&&(0,P.UO)(G,v)&&(z===null||T.steps.some(J=>J.framework===z&&J.dropped_tests?.[v]))),R=[...h,...p];return{
named:L(h,v=>g(v)||m(v)),counted:R.map(v=>({command:v.command,count:S(v,R)})).filter(({count:v})=>v>0)}}}),71716:((K,D,e)=>{e.d(D,{H8:()=>E,IP:()=>g,JN:()=>B,L1:()=>L,N9:()=>I,O$:()=>$,UP:()=>f,UY:()=>S,
VC:()=>h,dI:()=>C,os:()=>T,r7:()=>P});var c=e(73024),N=e.n(c),y=e(76760),F=e.n(y);const P="TIERGATE_OBSERVED_JOB",C="TIERGATE_IN_CONTAINER",$="TIERGATE_HIDDEN_",B="TIERGATE_STARTED",L="steps",S="resul\
ts",I="started",T="selection",f="output.log";function E(p,m){(0,c.mkdirSync)(p,{recursive:!0,mode:457});const R=(0,c.realpathSync)((0,c.mkdtempSync)((0,y.join)(p,m)));return(0,c.chmodSync)(R,457),R}function g(p,m,R){
(0,c.writeFileSync)((0,y.join)(p,m),JSON.stringify(R),{mode:384})}function h(p,m){try{return JSON.parse((0,c.readFileSync)((0,y.join)(p,m),"utf8"))}catch{return null}}}),62584:((K,D,e)=>{e.r(D),e.d(D,
{judgeUnobservedTests:()=>Hs,performObserve:()=>Gs});var c=e(21112),N=e(50771),y=e(45843),F=e(28734),P=e(49099),C=e(30234),$=e(94093),B=e(43228),L=e(1345),S=e(31269),I=e(26696),T=e(30513),f=e(99299),E=e(
61957),g=e(25032),h=e(6644),p=e(67978),m=e(5716);function R(t){const s=({step:n,invocations:r})=>[...(0,f.j)(n.uses).flatMap(({tiers:i})=>i.slice(0,1)),...r.flatMap(i=>[(0,m.kx)(i)??[],i.measured?"cov\
erage":[]].flat())];return(0,h.pD)(t.flatMap(s))}function v(t,s,{inspect:n}){const[r]=t;return r?(0,h.pD)(s.filter(({invocations:i})=>i.some(E.Ev)),({step:i})=>`${i.directory} ${i.run}`).map(({step:{run:i,
directory:o}})=>{const a=i??"";return{...r,id:"",tier:"unit",command:a,directory:o,profile:n(a,o,"unit")}}).filter(({profile:i})=>!t.some(o=>o.profile.suiteKey===i.suiteKey)):[]}function x(t,s){const[
n]=t.steps;return s.some(({profile:r})=>r.framework===n.framework)?{...t,steps:[{...n,dropped_tests:void 0,unnamed_dropped_tests:void 0}]}:t}function G({own:t,others:s},n,{tree:r,settings:i}){const o=(0,T.
WQ)(r,i,I.Y).detect(),a=o.testFiles.map(d=>({...d,files:d.files.filter(u=>t.some(M=>(0,g.Q)(M,u,d.project))),unreached:[]})),l={steps:t,leftOut:s.map(d=>(0,p.U_)(d,"selection","another step of CI runs\
 it.")),switchedOff:[],projects:o.projects,dependencies:o.dependencies,risks:[]};return(0,g.E)({plan:l,detection:{...o,testFiles:a}},n,r)}var z=e(93654),J=e(24334),Z=e(24325);const et=/--(?:shard|splits?|partition|group)\b/,
ut="No step of this job was observed. Set `shell: tiergate observe {0}` under the job's `defaults.run`, and put the Tiergate step before the first `run:` step.";function ft(t,s,n,r){const i=t==="error"?
"High":"Medium",{file:o=null,line:a=null}=r??{};return{kind:"run",severity:i,level:t,title:s,message:n,file:o,line:a,step:null}}function Ct({written:t,recorded:s}){return s?s.end?"ended":"unfinished":
t.isObserved?"skipped":"not-observed"}function jt({steps:t,readings:s}){return t.filter(({written:n})=>n.run!==null||(0,f.j)(n.uses).length>0).map(n=>{const{name:r,file:i,line:o}=n.written,{exitCode:a=null,
signal:l=null,durationMs:d}=n.recorded?.end??{},u=s.find(({written:M})=>M===n.written)?.work??[];return{name:r,file:i,line:o,state:Ct(n),tiers:u.flatMap(({step:M,serves:O})=>[M,...O].map(({tier:U})=>U)),
exit_code:a,signal:l,duration_ms:d===void 0?null:Math.round(d)}})}function Bt({written:t,recorded:{end:s}},{status:n}){const r=s?s.signal?`was ended by ${s.signal}`:`exited with code ${s.exitCode}`:"d\
id not finish";if(n==="success"||t.mayFail){const o=`It ${r}, which \`continue-on-error\` allows.`;return s?.exitCode?(0,c.Cv)(t.name,(0,c.kw)("allowed-failure",o)):{}}const i=`It ${r}. See its output\
 in the job's log.`;return{...(0,c.Cv)(t.name,(0,c.wv)("step-failed",i)),findings:[ft("error",`${t.name} failed`,i,t)]}}function Lt({status:t},s){return t==="cancelled"?(0,c.Z5)({cause:"The job was ca\
ncelled.",remedy:"Run it again.",category:"RUNTIME_ERROR"}):t==="success"||s?c.CQ:(0,c.wv)("job-failed","The job failed in a step that Tiergate does not observe. See the job's log.")}function Ut({step:t,
facts:s},{script:n},{config:r}){return!!(s.runners?.length&&s.runners.every(o=>o.runner==="go-test"&&o.tests===null)||s.tests?.cacheHit||s.runners?.some(({unaffected:o})=>o)||t.profile.usesGit==="sele\
cts"||et.test(n)||r.tiers[t.tier]?.options.allowEmpty)}function $t({readings:t},s){const n=t.flatMap(({work:o,recorded:a,written:l})=>o.flatMap(d=>d.facts.tests?{...d,isExcused:l.mayFail||Ut(d,a,s)}:[])),
r=(0,Z.W_)(n.map(({collector:o})=>o.tests.counts)),i=n.every(({collector:o})=>o.tests.counts!==null);return r&&i&&!n.every(({isExcused:o})=>o)?(0,J.PP)(r):c.CQ}function Nt({parts:t,tiersOfCi:s},{inputs:n}){
const r=t.map(({steps:l})=>l[0].tier),i=B.iB.filter(l=>!r.includes(l)&&!s.includes(l)),o=(n.tiers??[]).filter(l=>!r.includes(l)),a=`UNAVAILABLE, as no step of your CI runs them: ${i.join(", ")}.`;return{
tiers:[...(0,z.M7)("unavailable"),...s.map(l=>({name:l,status:"not-selected"}))],...(0,c.bn)([...o.map(l=>(0,c.Z5)({cause:`The tiers input names ${l}, but no observed step of this job ran it.`,remedy:"\
Add a step that runs it, or remove it from tiers.",category:"VALIDATION_ERROR"})),i.length>0?(0,c.kw)("tiers-unavailable",a):c.CQ])}}function Wt(t,s){const n=d=>s.flatMap(u=>u.state===d?`\`${u.name}\``:
[]).join(", "),[r,i]=[n("skipped"),n("not-observed")],o=t.readings.length===0&&(t.status==="success"||!r),a=t.readings.filter(({recorded:d,work:u})=>d.end?.logFault&&u.length>0),l=t.steps.some(({written:d})=>d.
file!==null);return{...(0,c.bn)([o?(0,c.kw)("nothing-observed",ut):c.CQ,r&&t.status!=="success"?(0,c.kw)("steps-skipped",`The job skipped these steps: ${r}.`):c.CQ,i?(0,c.kw)("steps-unobserved",`These\
 steps were not observed, so only their exit codes count: ${i}.`):c.CQ,...a.map(({written:d,recorded:u})=>(0,c.Cv)(d.name,(0,c.kw)("log-cut",`Not all of its output was read. ${u.end?.logFault?.cause}`)))]),
findings:o?[ft("warning","No step was observed",ut)]:[],notes:l||o?[]:[{code:"no-workflow",text:"The job's workflow is not in the checkout, so its steps are shown by number."}]}}function xt(t,s){const n=t.
readings.filter(({work:o,recorded:a})=>o.length===0&&a.end?.exitCode!==0).map(o=>Bt(o,t)),r=[...t.parts,...n].some(({reasons:o})=>o?.length),i=jt(t);return[{job_steps:i,run:t.status==="cancelled"?{cancelled:!0}:
{}},...n,Lt(t,r),t.status==="success"&&!r?$t(t,s):c.CQ,Nt(t,s),Wt(t,i)]}var Q=e(76760),ht=e(39593),mt=e(9555),Ft=e(17141),Kt=e(91522),wt=e(80651),nt=e(14693),Gt=e(33984),Ht=e(90810),Vt=e(99768),Qt=e(93613);
const ot=t=>JSON.stringify([t.file,t.container,(0,Qt.f)(t)]);function Et(t,s){const n=s.slice(s.indexOf(t)+1);return t.exitCode!==0&&n.some(({runner:r,directory:i,exitCode:o})=>r===t.runner&&i===t.directory&&
o===0)}class Jt extends nt.gR{firstRuns=new Map;run=0;isReadingFile=!1;async read(s,n){this.run++,this.isReadingFile=!0;const r=await super.read(s,n);return this.isReadingFile=!1,r}emitter(s,n){const r=super.
emitter(s,n);let i="";return o=>{if(o.kind==="runner"&&(i=o.directory??""),o.kind!=="test"||o.status==="SKIP")return r(o);const a=`${i} ${ot(o)}`,l=this.firstRuns.get(a);if(l===void 0&&this.firstRuns.
set(a,this.run),l===void 0||l===this.run&&this.isReadingFile)return r(o);const d=this.tests.failures.filter(({test:u})=>ot(u)===ot(o));(0,Z.N6)(o)?d.length===0&&r(o):this.tests.passedOnRetry(d.slice(0,
1))}}}var X=e(71716),k=e(73024),zt=e(83209),gt=e(26570),rt=e(64303),Yt=e(14176),Xt=e(58707),Zt=e(1018),bt=e(36290);const kt=/(?=[\w+=-]*\d)(?=[\w+=-]*[A-Za-z])[\w+=-]{16,}/g;function pt({folder:t}){const s=(0,Q.
join)(t,X.UP);return(0,k.existsSync)(s)?(0,bt.cj)(s):[]}function _t({script:t,env:s},{host:n}){const r=Object.entries(s).flatMap(([a,l=""])=>/^(GITHUB_|RUNNER_|PATH$)/i.test(a)||(0,Q.isAbsolute)(l)||(0,Xt.
Cn)(l)?[]:{name:a,value:l}),i=r.filter(({name:a,value:l})=>l!==n.env[a]),o=[t,...r.map(({value:a})=>a)];return[...i.map(({value:a})=>a),...o.flatMap(a=>a.match(kt)??[])]}async function qt(t,s){const{redactor:n,
tree:r,root:i}=s,o=(0,rt.workflowSecrets)(r,(0,gt.BF)(i));for(const{written:a,recorded:l}of t){n.addVariables(l.env);const d=[...await(0,zt.W)(r,i,l.env),...a.run?(0,rt.filledSecrets)(a.run,l.script,o)??
[]:_t(l,s)];for(const M of d)n.add(M);const u=(0,Zt.$)(M=>n.add(M));for await(const M of pt(l))u.write(M);u.end()}}async function ts(t,s,{redactor:n}){const r=new Yt.$(s),i=n.stream();for await(const o of pt(
t))r.write(i.write(o));return r.write(i.end()),r.close(),r}var ss=e(38362),vt=e(41228),Ot=e(31650);function es(t){const s=(0,Q.join)(t,X.L1);return(0,Ot.wX)(s).sort().flatMap(n=>{const r=(0,Q.join)(s,
n),[i,o]=[(0,X.VC)(r,"start.json"),(0,X.VC)(r,"end.json")],a=d=>(0,k.statSync)((0,Q.join)(r,d)).mtimeMs;if(!i)return[];const l=o?a("end.json"):Date.now();return{...i,folder:r,end:o,startedMs:a("start.\
json"),endedMs:l}})}function ns({folder:t}){const s=(0,Q.join)(t,X.N9);return(0,Ot.wX)(s).flatMap(n=>{try{const[r="",...i]=(0,k.readFileSync)((0,Q.join)(s,n),"utf8").split("\0").slice(0,-1);return i.length>
0?{directory:r,words:i}:[]}catch{return[]}})}const os=new Set(ss.Oh.flatMap(({runners:t})=>t)),rs=/test|spec|\b(tox|nox|check|e2e)\b/i,is=/(?:=|\[ |test |case |if *\()\s*"?\$(?:\?|\{?PIPESTATUS|LASTEXITCODE)|\btry\s*\{/i;
function Tt(t,s){const n=(0,vt.p)(t,s);return n&&!(0,Q.isAbsolute)(n)&&!n.startsWith("..")?n:"."}function it({chain:t}){return t.flatMap(({tool:s,reading:n})=>[...s?[s.id]:[],...n.alongWith??[]])}function as(t,s,n){
return(0,h.pD)(ns(t),r=>JSON.stringify(r)).flatMap(({directory:r,words:[i="",...o]})=>s([i.replace(/^.*[/\\]|\.[cm]?js$/g,""),...o],Tt(n,r))).filter(({tool:r,trail:i})=>r!==null&&i.length===0)}function ls(t){
const s=t.findIndex(({call:n,chain:r,optional:i})=>i&&n.program==="exit"&&(n.args[0]??"0")==="0"&&r.length<=2);return t.slice(0,s<0?void 0:s).filter(({optional:n})=>!n)}function cs(t,s,{read:n,root:r}){
const i=Tt(r,t.directory),o=n(t.script.replaceAll(`\r
`,`
`),i),a=as(t,n,r),l=[...s.files,...s.exitRecords].map(({runner:W})=>W),d=(0,h.pD)([...l,...s.silent]).filter(W=>os.has(W)),u=({tool:W})=>W!==null&&(d.includes(W.id)||a.some(V=>V.tool===W)),M=ls(o),O=t.
end?.exitCode===0,U=[...o.filter(W=>u(W)||O&&M.includes(W)),...a.filter(({tool:W,unfit:V})=>!V&&!o.some(w=>w.tool===W))],A=M.find(({role:W})=>W!=="idle"),H=!O&&A!==void 0&&!U.some(m.kx);return{directory:i,
written:o,runners:d,started:H?[...U,A]:U}}function _({started:t},s){return t.filter(n=>n.role===s&&(0,m.Sr)(n)&&(n.tool!==null||n.trail.length>0))}function Mt({written:t,started:s,runners:n}){const r=[
...t,...s].filter(E.Ev);if(r.length>0)return r.some(m.Sr);const i=t.filter(o=>!o.understood&&(0,m.Sr)(o));return n.length>0||i.some(({call:o})=>rs.test([o.path,...o.args].join(" ")))}function ds({written:t,
started:s,runners:n}){const r=s.filter(d=>(0,E.Ev)(d)&&(0,m.Sr)(d)),i=(r.length>0?r:t.filter(E.Ev).slice(0,1)).flatMap(d=>(0,m.kx)(d)??[]),o=n.flatMap(d=>(0,ht.JN)(d)?.tiers.find(B.lG)??[]),[a="unit",
...l]=(0,h.pD)(i.length>0?i:o);return[a,...l]}function us({written:t},s,n){const r=t.filter(o=>(0,E.Ev)(o)||!o.understood&&(0,m.Sr)(o)),i=r.some(o=>(0,E.Ev)(o)&&o.swallowed&&!o.tested);return r.some(({
tested:o})=>o)&&!i||n&&is.test(s)}const yt=["lint","typecheck","mutation"];function fs({settings:{inputs:t,config:s}},n){const r=t.tiers?.includes("coverage")?n??mt.Dy:null;return(t.coverageTarget??s.
coverage.target??r)||null}class hs{ran;tools;listened;context;work=[];constructor(s,n,r,i){this.ran=s,this.tools=n,this.listened=r,this.context=i}async readAll(){Mt(this.tools)&&await this.readTests(),
this.work.length===0&&at(this.tools)&&await this.readCoverage();const s=yt.filter(n=>_(this.tools,n).length>0);for(const n of s)await this.readChecks(n,s.includes("typecheck"));return this.work}stepOf(s,n=this.
work.length===0){const{written:r,recorded:i}=this.ran,{directory:o,started:a,runners:l}=this.tools,d=this.context.inspect(i.script.replaceAll(`\r
`,`
`),o,s),u=s==="coverage"?St(this.tools):[],[M]=[..._(this.tools,s).flatMap(({tool:O})=>O?.id??[]),...u,...(0,p.Ev)({tier:s})?l:[]];return{id:n?r.name:`${r.name} (${s})`,tier:s,check:r.name,project:this.
context.settings.workspace.base,directory:o,command:r.run?.trim()??"",declared:!0,source:[{file:r.file,line:r.line,what:"is a step of the workflow"}],profile:{...d,tools:(0,h.pD)([...d.tools,...a.flatMap(
it),...l]),framework:M??d.framework,env:{},envHints:[]},options:{...mt.GA,allowEmpty:!0},timeoutMs:1/0,build:[],scope:Ft.Vt,coverageTarget:s==="coverage"?fs(this.context,d.coverageThreshold):null,servedBy:null}}async read(s,n,r=nt.
gR){const{context:i,listened:o,tools:a}=this,l=new r(i,{step:s.id,project:s.project,directory:s.directory}),d=at(a)||a.written.some(O=>O.measured||!O.understood),u=i.finder.reportsOf(this.ran.recorded,
s,n!==void 0&&d),M=await(0,Gt.x8)({step:s,collector:l,coverage:n},{listened:o,reports:u},i);return{step:s,collector:l,facts:M}}async readTests(){const{tools:s,listened:n,context:r}=this,[i,...o]=ds(s),
a=this.stepOf(i),l=j=>({...this.stepOf(j,!1),servedBy:a.id}),d=l("coverage"),u=(0,Ht.s)(n,r),M=n.process.exitCode===0&&u.some(j=>Et(j,u)),{collector:O,facts:U}=await this.read(a,d,M?Jt:nt.gR),A=s.started.
filter(E.Ev),W=!(a.profile.understood&&A.length===0)&&u.some(({exitCode:j,wraps:st})=>j!==0&&!st);if(!O.tests.counts&&!W&&!A.some(({tool:j})=>j)&&_(s,i).length===0)return;const V=j=>A.flatMap(it).includes(
j),w=U.tests&&{...U.tests,silentRunners:U.tests.silentRunners.filter(V)},b=O.tests.counts?.flaky?u.filter(j=>!(M&&Et(j,u))):u,tt=[...o.map(l),...U.coverage?[d]:[]];O.findings.length=0,this.work.push({
step:a,collector:O,facts:{...U,tests:w,runners:b,diagnostics:0},serves:tt})}async readCoverage(){const s=this.stepOf("coverage"),{collector:n,facts:r}=await this.read(s,s);!r.coverage&&!r.thresholdMissed||
this.work.push({step:s,collector:n,facts:{...r,tests:null,runners:[]},serves:[]})}async readChecks(s,n){const{step:r,collector:i,facts:o}=await this.read(this.stepOf(s)),a=new Set(this.work.flatMap(O=>O.
collector.findings.map(Rt))),l=this.work.some(O=>O.collector.tests.failures.length>0),d=i.findings.filter(O=>{const{kind:U,category:A,rule:H}=O;return U!=="diagnostic"?!0:l&&!H&&A!=="format"?!1:!a.has(
Rt(O))&&!(s==="lint"&&n&&A==="type")});i.findings.splice(0,1/0,...d);const u=d.filter(({kind:O,level:U})=>O==="diagnostic"&&U==="error").length,M={runners:[],thresholdMissed:!1,thresholdFailed:!1,diagnostics:u};
this.work.push({step:r,collector:i,facts:{...o,...M},serves:[]})}}function Rt({file:t,line:s,message:n}){return`${t}:${s} ${n}`}function St({started:t}){return t.flatMap(it).filter(s=>(0,ht.JN)(s)?.tiers.
join()==="coverage")}function at(t){return St(t).length>0}async function ms({written:t,recorded:s},n){const r=(0,Q.join)(n.outputDirectory,"logs",`${(0,Kt.dJ)(t.name)}.log`),i=await ts(s,r,n),{end:o,startedMs:a,
endedMs:l}=s;return{exitCode:o?.exitCode??null,signal:o?.signal??null,timedOut:!1,cancelled:o===null,startError:null,durationMs:o?.durationMs??l-a,log:i.readablePath,tail:i.tail()}}async function Es(t,s){
const n=(0,wt.Vh)((0,Q.join)(t.recorded.folder,X.UY)),r=cs(t.recorded,n,s);if(!(Mt(r)||at(r)||yt.some(l=>_(r,l).length>0)))return{...t,tools:r,work:[]};const o=await ms(t,s),a=await new hs(t,r,{...n,process:o},
s).readAll();return a.length===0&&o.log.startsWith(s.outputDirectory)&&(0,Vt.hW)(o.log),{...t,tools:r,work:a}}var gs=e(29399),It=e(24307),At=e(37804),ps=e(14359);class vs{context;owners=new Map;constructor(s){
this.context=s}reportsOf(s,n,r){const i=(0,gs.Fu)(n).flatMap(o=>o.reports??[]);return{declared:[],unread:[],faults:[],usual:(0,It.RZ)(()=>this.find(i,s)),discovered:(0,It.RZ)(()=>this.find((0,At.PL)(n,
r),s))}}async find(s,n){const{root:r,tree:i}=this.context,o=(await(0,ps.l)(s,n.directory)).filter(a=>{const l=(0,vt.p)(r,a),d=(0,k.statSync)(a,{throwIfNoEntry:!1})?.mtimeMs??0;return d>n.startedMs&&d<=
n.endedMs&&(this.owners.get(a)??n)===n&&!(i.files.includes(l)&&i.untracked?.includes(l)===!1)});for(const a of o)this.owners.set(a,n);return(0,At.VH)(o)}}var Os=e(12165),Ts=e(13629),q=e(35308);const Ms={
runId:"",setup:null,onFailure:null,teardown:null,verifyTeardown:null,evidence:{kept:[],missing:[]},keptFolder:null},ys=10,Rs="If that is intended, give the step `shell: bash`, so that Tiergate does no\
t observe it.",Ss="It failed, which `continue-on-error` allows.",Is="It passed, but printed test failures. Tiergate saw no test runner start, so they do not count.";function lt({facts:t}){return t.diagnostics>
0||t.thresholdMissed||(0,J.xM)(t.tests?.counts??null)>0||(t.runners??[]).some(({exitCode:s})=>s!==0)}function Dt({collector:t}){return(0,Ts.Dt)(t.tests.failures,ys,({row:s})=>s.test_name).join(", ")}function As(t){
const{collector:s,facts:n,step:r}=t,{tests:i}=s;if(i.failures.length>0){const a=`The script tests for a failure, so these failed tests are not counted: ${Dt(t)}.`;s.notes.push({code:"expected-failure",
step:r.id,text:a})}for(const{row:a}of i.failures.splice(0))(0,Z.kX)(i.measured(),a,-1);const o=n.tests?.counts;return o&&Object.assign(o,{total_tests:o.passed+o.skipped,failed:0,errors:0}),{...n,runners:[],
thresholdFailed:!1,tests:o?.passed?n.tests:null}}function Ds(t,s,n){const{reasons:r=[],risks:i=[],findings:o=[],steps:a}=t;if(r.length===0)return t;const l=[s,...r.map(d=>d.text),...n?[`Failed: ${n}.`]:
[]].join(" ");return{...t,steps:[{...a[0],status:"partial",reasons:[],output_tail:null}],reasons:[],risks:[...i,...(0,c.Cv)(a[0].id,(0,c.kw)("allowed-failure",l)).risks],findings:o.map(q.To)}}function Ps(t){
return/^(tests-failed|runner-|threshold-missed)/.test(t.code)?{...t,remedy:Rs}:t}function Cs(t,s,n,r){const{step:i,collector:o}=t,a=t.serves.find(({tier:A})=>A==="coverage"),l=(0,Os.Bc)(s,{step:i,pooled:n,
coverage:s.coverage,servesCoverage:a!==void 0,failOnFlaky:r.settings.config.failOnFlaky}),d={...s,judgement:l},u={step:i,serves:a,repeatsTests:!1,pooled:n,blockers:[]},M=(0,q.cg)(u,{command:d,collector:o,
lifecycle:Ms},r),[O]=M.steps,U=t.serves.map(A=>{if(A===a)return(0,q.FO)(A,O,{command:d,pooled:n});const[H]=(0,q.O$)(A,{status:O.status,reasons:[],risks:[]}).steps;return{steps:[{...H,exit_code:O.exit_code,
log:O.log}]}});return[M,...U]}function js(t,{pooled:s,jobPassed:n},r){const{written:i,recorded:o,tools:a}=t,l=o.end?.exitCode===0,d=i.mayFail||n&&!l,u=t.work.filter(lt),M={started_at:new Date(o.startedMs).
toISOString(),finished_at:new Date(o.endedMs).toISOString()};return t.work.flatMap(O=>{let A=l&&O.facts.tests&&lt(O)&&us(a,o.script,n)?As(O):O.facts;A.process.exitCode&&u.length>0&&!u.includes(O)&&(A=
{...A,process:{...A.process,exitCode:0}});const H=a.runners.length===0&&!a.started.some(({tool:w})=>w?.countsTests),W=d?Ss:l&&H&&lt(O)&&A.tests?Is:null,V=Dt(O);return Cs(O,A,s,r).map(w=>(Object.assign(
w.steps[0],{allow_empty:!1},w.steps[0].served_by===null&&M),W?Ds(w,W,w.steps[0].served_by===null?V:""):l?{...w,reasons:w.reasons?.map(Ps)}:w))})}var Pt=e(25697),Bs=e(41590),ct=e(91309),Y=e(16123),Ls=e(
72584);const Us={assignments:[],usesSecret:()=>!1},$s=80;function Ns(t,s,{matrix:n}){const r=(0,Y.fK)(t.data,"jobs",s),i=[];let o=0;return(0,ct.B_)(r).map(({step:a,keys:l},d)=>{const[u,M,O]=[(0,Y.$6)(
a,"run"),(0,Y.$6)(a,"uses"),(0,Y.$6)(a,"id")],A=((0,Y.$6)(a,"name")?.trim()||M?.replace(/@.*/,"")||(0,Pt.sw)(u??"")).slice(0,$s),H=i.filter(W=>W===A).length;return i.push(A),u!==null&&O===null&&o++,{name:H>
0?`${A} (${H+1})`:A,file:t.path,line:t.lineOf("jobs",s,...l,u===null?"uses":"run"),run:u,uses:M?.replace(/@.*/,"")??null,isObserved:u!==null&&(0,ct.kM)((0,ct.of)(t.data,r,a)),mayFail:(0,Bs.v)((0,Y.$6)(
a,"continue-on-error")??"false",{matrix:n})===!0,ids:O?[O]:[o>1?`__run_${o}`:"__run",String(d)]}})}function Ws(t,s){const n=new Map;let r=-1;for(const i of s){const o=t.filter(l=>l.run!==null&&!n.has(
l)&&(0,rt.filledSecrets)(l.run,i.script,Us)),a=o.find(({ids:l})=>l.includes(i.env.GITHUB_ACTION??""))??o.find(l=>t.indexOf(l)>r)??o[0];a&&(n.set(a,i),r=t.indexOf(a))}return n}function xs({env:t},s){const n=t.
GITHUB_ACTION??"",r=n==="__run"?"1":/^(?:__run_)?(\d+)$/.exec(n)?.[1]??null;return{name:r===null&&n?n:`step ${r??s+1}`,file:null,line:null,run:"",uses:null,isObserved:!0,mayFail:!1,ids:[]}}function Fs(t,s,n){
const{GITHUB_JOB:r="",GITHUB_WORKFLOW:i,GITHUB_WORKFLOW_REF:o}=n.host.env,a=(0,gt.BF)(n.root).flatMap(u=>(0,Ls.g)(n.tree,u)??[]).map(u=>{const M=Ns(u,r,s),O=Ws(M,t),U=o?.includes(`/${u.path}@`)||(0,Y.
$6)(u.data,"name")===i,A=M.some(({uses:H})=>(0,Pt.k)(H));return{written:M,pairs:O,fit:O.size*4+Number(A)*2+Number(U)}}).filter(({written:u,pairs:M})=>(t.length>0?M.size:u.length)>0),[l]=a.sort((u,M)=>M.
fit-u.fit),d=new Set(l?.pairs.values());return[...(l?.written??[]).map(u=>({written:u,recorded:l?.pairs.get(u)})),...t.flatMap((u,M)=>d.has(u)?[]:{written:xs(u,M),recorded:u})]}async function Ks(t,s,n){
const{tree:r,root:i,host:o,settings:a}=n,l=Fs(es(t.folder),t,n),d=l.flatMap(({written:j,recorded:st})=>st?{written:j,recorded:st}:[]);await qt(d,n);const u=(0,P.q)({repo:(0,S.A)(r),machine:(0,I.l)(i,o.
env),base:a.workspace.base,ignore:(0,L.SR)(a)}),M=(0,C.q)(u,(0,$.DQ)(u)),O={...n,read:u.read,inspect:M,finder:new vs(n)},U=[];for(const j of d)U.push(await Es(j,O));const A=U.flatMap(j=>j.work),W={pooled:A.
filter(({facts:j})=>j.coverage).length>1,jobPassed:t.status==="success"},V=[];for(const j of U)V.push(...await s(js(j,W,n),j.recorded.folder));const w={status:t.status,steps:l,readings:U,parts:V,tiersOfCi:R(
u.ci())},b=A.flatMap(({step:j})=>(0,B.lG)(j.tier)?j:[]),tt=v(b,u.ci(),O);return{parts:[...V.map(j=>x(j,tt)),...xt(w,a)],ledgerOf:b.length>0?j=>G({own:b,others:tt},j,O):void 0}}var ws=e(63852);async function*Gs(t){
const{observed:s}=t.host;if(!s){const i="Use it in a workflow. `tiergate migrate` adds the lines.";throw new F.ny("Mode observe reports on the steps of a GitHub Actions job.",i)}const{parts:n,...r}=await Ks(
s,(0,ws.w)(s.folder,t),t);return yield*n,r}function Hs(t,s){return(0,c.bn)([(0,N.BB)(t.unrun_files??[]),(0,N.RL)((0,y.j)(t,s.settings))])}}),63852:((K,D,e)=>{e.d(D,{prepareSelection:()=>$,w:()=>B});var c=e(
73024),N=e.n(c),y=e(76760),F=e.n(y),P=e(24546),C=e(71716);async function $(L,S,I){const T=process.env.GITHUB_WORKSPACE||process.cwd(),{settings:f}=await(0,P.M5)(L,{directory:T}).catch(()=>({settings:null}));
if(f?.config.affected!=="tests")return;const E=await S(),{store:g}=await(await Promise.all([e.e(8815),e.e(4006),e.e(8081),e.e(9691),e.e(4204),e.e(9593),e.e(6754),e.e(1155),e.e(4687),e.e(7712),e.e(5597)]).
then(e.bind(e,54687))).openEarlierRuns({host:E,settings:f},null),{leaveRecords:h}=await Promise.all([e.e(8815),e.e(4006),e.e(8081),e.e(9691),e.e(5135),e.e(4204),e.e(9593),e.e(6754),e.e(1155),e.e(3093),
e.e(6176)]).then(e.bind(e,1968));g&&h((0,y.join)(I,C.os),g.folder,{settings:f,host:E})}function B(L,S){return async(I,T)=>{const[f,E]=[(0,y.join)(L,C.os),(0,y.join)(T,C.os)],g=(0,c.existsSync)((0,y.join)(
E,"request.json"))?(await S.history.earlierRuns()).folder:null;return g?(await Promise.all([e.e(8815),e.e(4006),e.e(8081),e.e(9691),e.e(5135),e.e(4204),e.e(9593),e.e(6754),e.e(1155),e.e(3093),e.e(6176)]).
then(e.bind(e,1968))).finishScript(I,{jobFolder:f,folder:E,history:g},S):I}}}),91309:((K,D,e)=>{e.d(D,{B_:()=>y,di:()=>N,kM:()=>P,of:()=>F});var c=e(16123);const N="tiergate observe";function y(C,$=["\
steps"]){return(0,c.gT)(C,...$).flatMap((B,L)=>(0,c.fK)(B,"parallel")!==void 0?y(C,[...$,L,"parallel"]):((0,c.fK)(B,"run")??(0,c.fK)(B,"uses"))!==void 0?[{step:B,keys:[...$,L]}]:[])}function F(C,$,B){
const L=S=>(0,c.$6)(S,"defaults","run","shell");return(0,c.$6)(B,"shell")??L($)??L(C)}function P(C){return C?.includes(N)??!1}}),64303:((K,D,e)=>{e.d(D,{filledSecrets:()=>T,workflowSecrets:()=>I});var c=e(
38005),N=e(91933),y=e(16123),F=e(72584);const P=/\$\{\{(.*?)\}\}/gs,C=/'[^']*'/g,$=/[\w.[\]-]+\s*[!=]=\s*[\w.[\]-]*/g,B=/\b(?:secrets\b|github\.token\b|(?:env|inputs)\.[\w-]+)/gi,L=/\b([A-Za-z_]\w*)(?:=|<<)(.*?)["']?\s*(?:>>|\|)[^\n]*GITHUB_ENV/g;
function S(f,E){const g=(m,R)=>Object.entries((0,y.Zd)(f,m)).map(([v,x])=>({target:`${R}.${v}`,template:x,job:E})),h=[...((0,y.$6)(f,"run")??"").matchAll(L)].map(([,m,R=""])=>({target:`env.${m}`,template:R.
replace(/\$(?:env:)?(\w+)|\$\{(\w+)\}/g,"${{ env.$1$2 }}"),job:E})),p=(0,y.$6)(f,"uses")?.startsWith("./");return[...g("env","env"),...p?g("with","inputs"):[],...h]}function I(f,E){const g=new Set(E),
h=[];function p(v,x){if(!(0,y.bI)(v)&&!Array.isArray(v))return;h.push(...S(v,x));const G=(0,y.$6)(v,"uses");G?.startsWith("./")&&g.add((0,N.uJ)(G,"action.yml")).add((0,N.uJ)(G,"action.yaml"));for(const[
z,J]of Object.entries(v))if(z==="jobs"&&(0,y.bI)(J))for(const[Z,et]of Object.entries(J))p(et,Z);else z!=="services"&&p(J,x)}for(const v of g)p((0,F.g)(f,v)?.data,null);const m=new Set(["secrets","gith\
ub.token"]),R=v=>[...v.matchAll(P)].some(([,x=""])=>x.replace(C,"").replace($,"").match(B)?.some(G=>m.has(G.toLowerCase())));for(let v=0;v<m.size;){v=m.size;for(const{target:x,template:G}of h)R(G)&&m.
add(x.toLowerCase())}return{assignments:h,usesSecret:R}}function T(f,E,{usesSecret:g}){const h=R=>R.replaceAll(`\r
`,`
`).trim(),m=h(f).split(/((?:\$\{\{(?:(?!\}\}).)*\}\})+)/s).map((R,v)=>v%2===0?(0,c.K)(R):g(R)?"(.*?)":".*?").join("");return new RegExp(`^${m}$`,"s").exec(h(E))?.slice(1).filter(Boolean)??null}}),82656:((K,D,e)=>{
e.d(D,{Eh:()=>S,PM:()=>B,Qc:()=>L,gH:()=>I});var c=e(73024),N=e.n(c),y=e(76760),F=e.n(y),P=e(69364);const C=/^(?:ACTIONS_(?:RUNTIME_|ID_TOKEN_|CACHE_URL|RESULTS_)|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$)/i,
$=["GITHUB_OUTPUT","GITHUB_ENV","GITHUB_PATH","GITHUB_STEP_SUMMARY"];function B({profile:T,options:f,toolPath:E=[]},g){return{variables:{...T.env,...f.env},path:[...T.path.map(h=>(0,y.resolve)(g,h)),...E],
kept:f.requires.env}}function L(T,f,E=process.platform){const g=(f.kept??[]).map(m=>(0,P.or)(T,m,E)),h=Object.fromEntries(Object.entries(T).filter(([m])=>!C.test(m)||g.includes(m))),p={CI:(0,P.bv)(T,"\
CI",E)??"true",...f.variables};return(0,P.d3)((0,P.sO)(h,p,E),f.path,E)}function S(T,{host:f,root:E}){return{env:L(f.env,B(T,E)),directory:(0,y.resolve)(E,T.directory)}}function I(T,f,E=[]){const g=$.
filter(h=>T[h]&&!E.includes(h)).map(h=>[h,(0,y.join)(f,h)]);g.length>0&&(0,c.mkdirSync)(f,{recursive:!0});for(const[,h]of g)(0,c.writeFileSync)(h,"");return Object.fromEntries(g)}}),14176:((K,D,e)=>{e.
d(D,{$:()=>E});var c=e(73024),N=e.n(c),y=e(48161),F=e.n(y),P=e(76760),C=e.n(P),$=e(4461),B=e(28734),L=e(99768);const S=1024**3,I=2*S,T=40,f=8*1024;class E{path;mostBytes;descriptor=null;recent="";fault;size=0;overflow=new AbortController;overflowed=this.
overflow.signal;constructor(h,p=I){this.path=h,this.mostBytes=p,this.attempt(()=>this.open())}get readablePath(){return this.fault&&!(0,c.existsSync)(this.path)?y.devNull:this.path}restore(){const h=this.
descriptor;h===null||(0,c.existsSync)(this.path)||this.attempt(()=>{const p=this.open(),m=Buffer.alloc(64*1024);for(let R=0,v=1;v>0;R+=v)v=(0,c.readSync)(h,m,{position:R}),(0,c.writeFileSync)(p,m.subarray(
0,v));(0,c.closeSync)(h)})}write(h){this.recent=(h.length<f?this.recent+h:h).slice(-f),this.size+=Buffer.byteLength(h),this.size>this.mostBytes&&(this.fault??={cause:`The command printed more than ${this.
mostBytes/S} GB, the limit for a log.`,remedy:"Find what repeats at the end of the log, or send the output to a file.",category:"RUNTIME_ERROR"},this.overflow.abort()),this.attempt(()=>this.descriptor!==
null&&(0,c.writeFileSync)(this.descriptor,h))}tail(){return(0,$.wh)(this.recent).trimEnd().split(`
`).slice(-T).join(`
`)}close(){this.descriptor!==null&&(0,c.closeSync)(this.descriptor),this.descriptor=null}open(){return(0,c.mkdirSync)((0,P.dirname)(this.path),{recursive:!0}),this.descriptor=(0,c.openSync)(this.path,
"w+")}attempt(h){try{this.fault||h()}catch(p){this.fault=(0,L.b$)(p)?(0,B.RS)(`the log ${this.path} could not be written`):{cause:`The log could not be written (${(0,B.messageOf)(p)}).`,remedy:"Name a\
nother output-directory.",category:"RUNTIME_ERROR"}}}}}),1018:((K,D,e)=>{e.d(D,{$:()=>L});const c=["::add-mask::","##[add-mask]"],N=12,y=/::add-mask::|##\[add-mask\]/i,F=/(::add-mask::|##\[add-mask\])([^\r\n]*)(\r?\n|\r|$)/gi,
P=256*1024,C=64;function $(S){const I=S.lastIndexOf(`
`)+1,T=S.slice(I).search(y);if(T>=0&&S.length-I-T<P)return I+T;for(let f=Math.max(I,S.length-N);f<S.length;f++){const E=S.slice(f).toLowerCase();if(c.some(g=>g.startsWith(E)))return f}return S.length}
function B(S,I,T){return S.startsWith(":")&&/^(?:[\s"'`${%]|$)/.test(I)&&!/[\r\n][ \t]*$/.test(T)}function L(S){let I="",T=`
`;const f=g=>g.replace(F,(h,...[p,m,R,v])=>{const x=(T+g.slice(Math.max(0,v-C),v)).slice(-C);if(B(p,m,x))return h;const G=m.replace(/%(?:0D|0A|25)/g,decodeURIComponent).trim();return G&&S(G),x.endsWith(
`
`)?"":R}),E=g=>{const h=I.slice(0,g);I=I.slice(g);const p=f(h);return T=(T+h.slice(-C)).slice(-C),p};return{write:g=>E($(I+=g)),end:()=>E(I.length)}}})};
