"use strict";exports.id=3251,exports.ids=[3251],exports.modules={50771:((Q,N,e)=>{e.d(N,{BB:()=>B,RL:()=>S,Wd:()=>T,ao:()=>I});var d=e(25697),x=e(6644),y=e(91933),K=e(4461),D=e(21112);const P=20,U=5;function j(f){
return f.length<=P?f.join(", "):[...(0,x.$z)(f,y.jt)].map(([g,h])=>h.length>1?`${g}/ (${h.length} files)`:h[0]).join(", ")}function B(f){if(f.length===0)return D.CQ;const[E,g]=f.length===1?["the test \
file","it"]:[`${(0,K.hS)(f.length,"test file")}:`,"them"];return(0,D.kw)("unrun-files",`No step ran ${E} ${j(f)}. If that is intended, list ${g} under ignore in tiergate.yml.`)}function S({named:f,counted:E}){
const g=f.map(({file:m,name:R})=>`\`${R}\` (${m})`),h=g.length>U?`, such as ${g.slice(0,U).join(", ")}. \`dropped_tests\` in results.json lists them all.`:`: ${g.join(", ")}.`,p=[...g.length>0?[`A fil\
ter, a focus or a rule of the runner dropped ${(0,K.hS)(g.length,"test")}${h}`]:[],...E.map(({command:m,count:R})=>`A filter dropped at least ${(0,K.hS)(R,"test")} of \`${(0,d.sw)(m)}\`. The runner doe\
s not name them.`)];return(0,D.bn)([...new Set(p)].map(m=>(0,D.kw)("dropped-tests",m)))}function I(f){return f.length===0?D.CQ:(0,D.kw)("focus",`A focus such as .only keeps other tests from running: ${f.
join(", ")}.`)}function T(f,E){return!f||E.some(({tier:g})=>g==="coverage")?D.CQ:(0,D.kw)("target-unmeasured",`The coverage target of ${f}% was not checked: no step measures coverage. Give tiers.cover\
age a command in tiergate.yml.`)}}),45843:((Q,N,e)=>{e.d(N,{j:()=>I});var d=e(14006),x=e.n(d),y=e(69725),K=e(6644),D=e(91933),P=e(23803),U=e(43228),j=e(1345);function B(T,f){const E=T.map(p=>({files:new Set(
(0,P.Mj)(p)),dropped:new Map(Object.entries(p.dropped_tests??{}).map(([m,R])=>[m,new Set(R)])),isRed:p.reasons.length>0})),h=E.filter(({isRed:p})=>!p).flatMap(({dropped:p})=>[...p]).flatMap(([p,m])=>{
const R=E.filter(({files:v})=>v.has(p));return[...f(p)?[]:m].filter(v=>R.every(({dropped:W})=>W.get(p)?.has(v))).map(v=>({file:p,name:v}))});return(0,K.pD)(h,({file:p,name:m})=>`${p}
${m}`)}function S(T,f){const{unnamed_dropped_tests:E=0,framework:g}=T;if(E===0||T.reasons.length>0)return 0;const h=f.filter(({project:m,command:R,served_by:v})=>m===T.project&&R!==T.command&&!v),p=m=>(0,U.
lG)(m.tier)&&(m.framework??g)===g;return E-(0,K.XN)(h,m=>m.counts?.total_tests??(p(m)?E:0))}function I(T,f){const E=x()((0,j.SR)(f),{dot:!0}),g=v=>(0,y.Gw)(v).some(W=>E(W)),h=(0,P.Sx)(T),p=T.left_out.
filter(({status:v})=>v!=="unaffected"),m=v=>p.some(({tier:W,directory:w,framework:z})=>(0,U.lG)(W)&&(0,D.UO)(w,v)&&(z===null||T.steps.some(J=>J.framework===z&&J.dropped_tests?.[v]))),R=[...h,...p];return{
named:B(h,v=>g(v)||m(v)),counted:R.map(v=>({command:v.command,count:S(v,R)})).filter(({count:v})=>v>0)}}}),71716:((Q,N,e)=>{e.d(N,{H8:()=>E,IP:()=>g,JN:()=>j,L1:()=>B,N9:()=>I,O$:()=>U,UP:()=>f,UY:()=>S,
VC:()=>h,dI:()=>P,os:()=>T,r7:()=>D});var d=e(73024),x=e.n(d),y=e(76760),K=e.n(y);const D="TIERGATE_OBSERVED_JOB",P="TIERGATE_IN_CONTAINER",U="TIERGATE_HIDDEN_",j="TIERGATE_STARTED",B="steps",S="resul\
ts",I="started",T="selection",f="output.log";function E(p,m){(0,d.mkdirSync)(p,{recursive:!0,mode:457});const R=(0,d.realpathSync)((0,d.mkdtempSync)((0,y.join)(p,m)));return(0,d.chmodSync)(R,457),R}function g(p,m,R){
(0,d.writeFileSync)((0,y.join)(p,m),JSON.stringify(R),{mode:384})}function h(p,m){try{return JSON.parse((0,d.readFileSync)((0,y.join)(p,m),"utf8"))}catch{return null}}}),62584:((Q,N,e)=>{e.r(N),e.d(N,
{judgeUnobservedTests:()=>ws,performObserve:()=>Fs});var d=e(21112),x=e(50771),y=e(45843),K=e(28734),D=e(49099),P=e(30234),U=e(94093),j=e(43228),B=e(1345),S=e(31269),I=e(26696),T=e(30513),f=e(99299),E=e(
61957),g=e(25032),h=e(6644),p=e(67978),m=e(5716);function R(t){const s=({step:n,invocations:r})=>[...(0,f.j)(n.uses).flatMap(({tiers:i})=>i.slice(0,1)),...r.flatMap(i=>[(0,m.kx)(i)??[],i.measured?"cov\
erage":[]].flat())];return(0,h.pD)(t.flatMap(s))}function v(t,s,{inspect:n}){const[r]=t;return r?(0,h.pD)(s.filter(({invocations:i})=>i.some(E.Ev)),({step:i})=>`${i.directory} ${i.run}`).map(({step:{run:i,
directory:o}})=>{const a=i??"";return{...r,id:"",tier:"unit",command:a,directory:o,profile:n(a,o,"unit")}}).filter(({profile:i})=>!t.some(o=>o.profile.suiteKey===i.suiteKey)):[]}function W(t,s){const[
n]=t.steps;return s.some(({profile:r})=>r.framework===n.framework)?{...t,steps:[{...n,dropped_tests:void 0,unnamed_dropped_tests:void 0}]}:t}function w({own:t,others:s},n,{tree:r,settings:i}){const o=(0,T.
WQ)(r,i,I.Y).detect(),a=o.testFiles.map(c=>({...c,files:c.files.filter(u=>t.some(M=>(0,g.Q)(M,u,c.project))),unreached:[]})),l={steps:t,leftOut:s.map(c=>(0,p.U_)(c,"selection","another step of CI runs\
 it.")),switchedOff:[],projects:o.projects,dependencies:o.dependencies,risks:[]};return(0,g.E)({plan:l,detection:{...o,testFiles:a}},n,r)}var z=e(93654),J=e(24334),Z=e(24325);const et=/--(?:shard|splits?|partition|group)\b/,
ut="No step of this job was observed. Set `shell: tiergate observe {0}` under the job's `defaults.run`, and put the Tiergate step before the first `run:` step.";function ft(t,s,n,r){const i=t==="error"?
"High":"Medium",{file:o=null,line:a=null}=r??{};return{kind:"run",severity:i,level:t,title:s,message:n,file:o,line:a,step:null}}function Pt({written:t,recorded:s}){return s?s.end?"ended":"unfinished":
t.isObserved?"skipped":"not-observed"}function Ct({steps:t,readings:s}){return t.filter(({written:n})=>n.run!==null||(0,f.j)(n.uses).length>0).map(n=>{const{name:r,file:i,line:o}=n.written,{exitCode:a=null,
signal:l=null,durationMs:c}=n.recorded?.end??{},u=s.find(({written:M})=>M===n.written)?.work??[];return{name:r,file:i,line:o,state:Pt(n),tiers:u.flatMap(({step:M,serves:O})=>[M,...O].map(({tier:L})=>L)),
exit_code:a,signal:l,duration_ms:c===void 0?null:Math.round(c)}})}function jt({written:t,recorded:{end:s}},{status:n}){const r=s?s.signal?`was ended by ${s.signal}`:`exited with code ${s.exitCode}`:"d\
id not finish";if(n==="success"||t.mayFail){const o=`It ${r}, which \`continue-on-error\` allows.`;return s?.exitCode?(0,d.Cv)(t.name,(0,d.kw)("allowed-failure",o)):{}}const i=`It ${r}. See its output\
 in the job's log.`;return{...(0,d.Cv)(t.name,(0,d.wv)("step-failed",i)),findings:[ft("error",`${t.name} failed`,i,t)]}}function Bt({status:t},s){return t==="cancelled"?(0,d.Z5)({cause:"The job was ca\
ncelled.",remedy:"Run it again.",category:"RUNTIME_ERROR"}):t==="success"||s?d.CQ:(0,d.wv)("job-failed","The job failed in a step that Tiergate does not observe. See the job's log.")}function Lt({step:t,
facts:s},{script:n},{config:r}){return!!(s.runners?.length&&s.runners.every(o=>o.runner==="go-test"&&o.tests===null)||s.tests?.cacheHit||s.runners?.some(({unaffected:o})=>o)||t.profile.usesGit==="sele\
cts"||et.test(n)||r.tiers[t.tier]?.options.allowEmpty)}function Ut({readings:t},s){const n=t.flatMap(({work:o,recorded:a,written:l})=>o.flatMap(c=>c.facts.tests?{...c,isExcused:l.mayFail||Lt(c,a,s)}:[])),
r=(0,Z.W_)(n.map(({collector:o})=>o.tests.counts)),i=n.every(({collector:o})=>o.tests.counts!==null);return r&&i&&!n.every(({isExcused:o})=>o)?(0,J.PP)(r):d.CQ}function $t({parts:t,tiersOfCi:s},{inputs:n}){
const r=t.map(({steps:l})=>l[0].tier),i=j.iB.filter(l=>!r.includes(l)&&!s.includes(l)),o=(n.tiers??[]).filter(l=>!r.includes(l)),a=`UNAVAILABLE, as no step of your CI runs them: ${i.join(", ")}.`;return{
tiers:[...(0,z.M7)("unavailable"),...s.map(l=>({name:l,status:"not-selected"}))],...(0,d.bn)([...o.map(l=>(0,d.Z5)({cause:`The tiers input names ${l}, but no observed step of this job ran it.`,remedy:"\
Add a step that runs it, or remove it from tiers.",category:"VALIDATION_ERROR"})),i.length>0?(0,d.kw)("tiers-unavailable",a):d.CQ])}}function Nt(t,s){const n=c=>s.flatMap(u=>u.state===c?`\`${u.name}\``:
[]).join(", "),[r,i]=[n("skipped"),n("not-observed")],o=t.readings.length===0&&(t.status==="success"||!r),a=t.readings.filter(({recorded:c,work:u})=>c.end?.logFault&&u.length>0),l=t.steps.some(({written:c})=>c.
file!==null);return{...(0,d.bn)([o?(0,d.kw)("nothing-observed",ut):d.CQ,r&&t.status!=="success"?(0,d.kw)("steps-skipped",`The job skipped these steps: ${r}.`):d.CQ,i?(0,d.kw)("steps-unobserved",`These\
 steps were not observed, so only their exit codes count: ${i}.`):d.CQ,...a.map(({written:c,recorded:u})=>(0,d.Cv)(c.name,(0,d.kw)("log-cut",`Not all of its output was read. ${u.end?.logFault?.cause}`)))]),
findings:o?[ft("warning","No step was observed",ut)]:[],notes:l||o?[]:[{code:"no-workflow",text:"The job's workflow is not in the checkout, so its steps are shown by number."}]}}function Wt(t,s){const n=t.
readings.filter(({work:o,recorded:a})=>o.length===0&&a.end?.exitCode!==0).map(o=>jt(o,t)),r=[...t.parts,...n].some(({reasons:o})=>o?.length),i=Ct(t);return[{job_steps:i,run:t.status==="cancelled"?{cancelled:!0}:
{}},...n,Bt(t,r),t.status==="success"&&!r?Ut(t,s):d.CQ,$t(t,s),Nt(t,i)]}var V=e(76760),ht=e(39593),mt=e(9555),xt=e(17141),Kt=e(91522),Ft=e(80651),nt=e(14693),wt=e(33984),Gt=e(90810),Ht=e(99768),Vt=e(93613);
const ot=t=>JSON.stringify([t.file,t.container,(0,Vt.f)(t)]);function Et(t,s){const n=s.slice(s.indexOf(t)+1);return t.exitCode!==0&&n.some(({runner:r,directory:i,exitCode:o})=>r===t.runner&&i===t.directory&&
o===0)}class Qt extends nt.gR{firstRuns=new Map;run=0;isReadingFile=!1;async read(s,n){this.run++,this.isReadingFile=!0;const r=await super.read(s,n);return this.isReadingFile=!1,r}emitter(s,n){const r=super.
emitter(s,n);let i="";return o=>{if(o.kind==="runner"&&(i=o.directory??""),o.kind!=="test"||o.status==="SKIP")return r(o);const a=`${i} ${ot(o)}`,l=this.firstRuns.get(a);if(l===void 0&&this.firstRuns.
set(a,this.run),l===void 0||l===this.run&&this.isReadingFile)return r(o);const c=this.tests.failures.filter(({test:u})=>ot(u)===ot(o));(0,Z.N6)(o)?c.length===0&&r(o):this.tests.passedOnRetry(c.slice(0,
1))}}}var X=e(71716),k=e(73024),rt=e(83209),it=e(64303),Jt=e(14176),zt=e(58707),Yt=e(1018),Xt=e(36290);const Zt=/(?=[\w+=-]*\d)(?=[\w+=-]*[A-Za-z])[\w+=-]{16,}/g;function gt({folder:t}){const s=(0,V.join)(
t,X.UP);return(0,k.existsSync)(s)?(0,Xt.cj)(s):[]}function bt({script:t,env:s},{host:n}){const r=Object.entries(s).flatMap(([a,l=""])=>/^(GITHUB_|RUNNER_|PATH$)/i.test(a)||(0,V.isAbsolute)(l)||(0,zt.Cn)(
l)?[]:{name:a,value:l}),i=r.filter(({name:a,value:l})=>l!==n.env[a]),o=[t,...r.map(({value:a})=>a)];return[...i.map(({value:a})=>a),...o.flatMap(a=>a.match(Zt)??[])]}async function kt(t,s){const{redactor:n,
tree:r,root:i}=s,o=(0,it.workflowSecrets)(r,(0,rt.B)(i));for(const{written:a,recorded:l}of t){n.addVariables(l.env);const c=[...await(0,rt.W)(r,i,l.env),...a.run?(0,it.filledSecrets)(a.run,l.script,o)??
[]:bt(l,s)];for(const M of c)n.add(M);const u=(0,Yt.$)(M=>n.add(M));for await(const M of gt(l))u.write(M);u.end()}}async function _t(t,s,{redactor:n}){const r=new Jt.$(s),i=n.stream();for await(const o of gt(
t))r.write(i.write(o));return r.write(i.end()),r.close(),r}var qt=e(38362),pt=e(41228),vt=e(31650);function ts(t){const s=(0,V.join)(t,X.L1);return(0,vt.wX)(s).sort().flatMap(n=>{const r=(0,V.join)(s,
n),[i,o]=[(0,X.VC)(r,"start.json"),(0,X.VC)(r,"end.json")],a=c=>(0,k.statSync)((0,V.join)(r,c)).mtimeMs;if(!i)return[];const l=o?a("end.json"):Date.now();return{...i,folder:r,end:o,startedMs:a("start.\
json"),endedMs:l}})}function ss({folder:t}){const s=(0,V.join)(t,X.N9);return(0,vt.wX)(s).flatMap(n=>{try{const[r="",...i]=(0,k.readFileSync)((0,V.join)(s,n),"utf8").split("\0").slice(0,-1);return i.length>
0?{directory:r,words:i}:[]}catch{return[]}})}const es=new Set(qt.Oh.flatMap(({runners:t})=>t)),ns=/test|spec|\b(tox|nox|check|e2e)\b/i,os=/(?:=|\[ |test |case |if *\()\s*"?\$(?:\?|\{?PIPESTATUS|LASTEXITCODE)|\btry\s*\{/i;
function Ot(t,s){const n=(0,pt.p)(t,s);return n&&!(0,V.isAbsolute)(n)&&!n.startsWith("..")?n:"."}function at({chain:t}){return t.flatMap(({tool:s,reading:n})=>[...s?[s.id]:[],...n.alongWith??[]])}function rs(t,s,n){
return(0,h.pD)(ss(t),r=>JSON.stringify(r)).flatMap(({directory:r,words:[i="",...o]})=>s([i.replace(/^.*[/\\]|\.[cm]?js$/g,""),...o],Ot(n,r))).filter(({tool:r,trail:i})=>r!==null&&i.length===0)}function is(t){
const s=t.findIndex(({call:n,chain:r,optional:i})=>i&&n.program==="exit"&&(n.args[0]??"0")==="0"&&r.length<=2);return t.slice(0,s<0?void 0:s).filter(({optional:n})=>!n)}function as(t,s,{read:n,root:r}){
const i=Ot(r,t.directory),o=n(t.script.replaceAll(`\r
`,`
`),i),a=rs(t,n,r),l=[...s.files,...s.exitRecords].map(({runner:$})=>$),c=(0,h.pD)([...l,...s.silent]).filter($=>es.has($)),u=({tool:$})=>$!==null&&(c.includes($.id)||a.some(H=>H.tool===$)),M=is(o),O=t.
end?.exitCode===0,L=[...o.filter($=>u($)||O&&M.includes($)),...a.filter(({tool:$,unfit:H})=>!H&&!o.some(F=>F.tool===$))],A=M.find(({role:$})=>$!=="idle"),G=!O&&A!==void 0&&!L.some(m.kx);return{directory:i,
written:o,runners:c,started:G?[...L,A]:L}}function _({started:t},s){return t.filter(n=>n.role===s&&(0,m.Sr)(n)&&(n.tool!==null||n.trail.length>0))}function Tt({written:t,started:s,runners:n}){const r=[
...t,...s].filter(E.Ev);if(r.length>0)return r.some(m.Sr);const i=t.filter(o=>!o.understood&&(0,m.Sr)(o));return n.length>0||i.some(({call:o})=>ns.test([o.path,...o.args].join(" ")))}function ls({written:t,
started:s,runners:n}){const r=s.filter(c=>(0,E.Ev)(c)&&(0,m.Sr)(c)),i=(r.length>0?r:t.filter(E.Ev).slice(0,1)).flatMap(c=>(0,m.kx)(c)??[]),o=n.flatMap(c=>(0,ht.JN)(c)?.tiers.find(j.lG)??[]),[a="unit",
...l]=(0,h.pD)(i.length>0?i:o);return[a,...l]}function cs({written:t},s,n){const r=t.filter(o=>(0,E.Ev)(o)||!o.understood&&(0,m.Sr)(o)),i=r.some(o=>(0,E.Ev)(o)&&o.swallowed&&!o.tested);return r.some(({
tested:o})=>o)&&!i||n&&os.test(s)}const Mt=["lint","typecheck","mutation"];function ds({settings:{inputs:t,config:s}},n){const r=t.tiers?.includes("coverage")?n??mt.Dy:null;return(t.coverageTarget??s.
coverage.target??r)||null}class us{ran;tools;listened;context;work=[];constructor(s,n,r,i){this.ran=s,this.tools=n,this.listened=r,this.context=i}async readAll(){Tt(this.tools)&&await this.readTests(),
this.work.length===0&&lt(this.tools)&&await this.readCoverage();const s=Mt.filter(n=>_(this.tools,n).length>0);for(const n of s)await this.readChecks(n,s.includes("typecheck"));return this.work}stepOf(s,n=this.
work.length===0){const{written:r,recorded:i}=this.ran,{directory:o,started:a,runners:l}=this.tools,c=this.context.inspect(i.script.replaceAll(`\r
`,`
`),o,s),u=s==="coverage"?Rt(this.tools):[],[M]=[..._(this.tools,s).flatMap(({tool:O})=>O?.id??[]),...u,...(0,p.Ev)({tier:s})?l:[]];return{id:n?r.name:`${r.name} (${s})`,tier:s,check:r.name,project:this.
context.settings.workspace.base,directory:o,command:r.run?.trim()??"",declared:!0,source:[{file:r.file,line:r.line,what:"is a step of the workflow"}],profile:{...c,tools:(0,h.pD)([...c.tools,...a.flatMap(
at),...l]),framework:M??c.framework,env:{},envHints:[]},options:{...mt.GA,allowEmpty:!0},timeoutMs:1/0,build:[],scope:xt.Vt,coverageTarget:s==="coverage"?ds(this.context,c.coverageThreshold):null,servedBy:null}}async read(s,n,r=nt.
gR){const{context:i,listened:o,tools:a}=this,l=new r(i,{step:s.id,project:s.project,directory:s.directory}),c=lt(a)||a.written.some(O=>O.measured||!O.understood),u=i.finder.reportsOf(this.ran.recorded,
s,n!==void 0&&c),M=await(0,wt.x8)({step:s,collector:l,coverage:n},{listened:o,reports:u},i);return{step:s,collector:l,facts:M}}async readTests(){const{tools:s,listened:n,context:r}=this,[i,...o]=ls(s),
a=this.stepOf(i),l=C=>({...this.stepOf(C,!1),servedBy:a.id}),c=l("coverage"),u=(0,Gt.s)(n,r),M=n.process.exitCode===0&&u.some(C=>Et(C,u)),{collector:O,facts:L}=await this.read(a,c,M?Qt:nt.gR),A=s.started.
filter(E.Ev),$=!(a.profile.understood&&A.length===0)&&u.some(({exitCode:C,wraps:st})=>C!==0&&!st);if(!O.tests.counts&&!$&&!A.some(({tool:C})=>C)&&_(s,i).length===0)return;const H=C=>A.flatMap(at).includes(
C),F=L.tests&&{...L.tests,silentRunners:L.tests.silentRunners.filter(H)},b=O.tests.counts?.flaky?u.filter(C=>!(M&&Et(C,u))):u,tt=[...o.map(l),...L.coverage?[c]:[]];O.findings.length=0,this.work.push({
step:a,collector:O,facts:{...L,tests:F,runners:b,diagnostics:0},serves:tt})}async readCoverage(){const s=this.stepOf("coverage"),{collector:n,facts:r}=await this.read(s,s);!r.coverage&&!r.thresholdMissed||
this.work.push({step:s,collector:n,facts:{...r,tests:null,runners:[]},serves:[]})}async readChecks(s,n){const{step:r,collector:i,facts:o}=await this.read(this.stepOf(s)),a=new Set(this.work.flatMap(O=>O.
collector.findings.map(yt))),l=this.work.some(O=>O.collector.tests.failures.length>0),c=i.findings.filter(O=>{const{kind:L,category:A,rule:G}=O;return L!=="diagnostic"?!0:l&&!G&&A!=="format"?!1:!a.has(
yt(O))&&!(s==="lint"&&n&&A==="type")});i.findings.splice(0,1/0,...c);const u=c.filter(({kind:O,level:L})=>O==="diagnostic"&&L==="error").length,M={runners:[],thresholdMissed:!1,thresholdFailed:!1,diagnostics:u};
this.work.push({step:r,collector:i,facts:{...o,...M},serves:[]})}}function yt({file:t,line:s,message:n}){return`${t}:${s} ${n}`}function Rt({started:t}){return t.flatMap(at).filter(s=>(0,ht.JN)(s)?.tiers.
join()==="coverage")}function lt(t){return Rt(t).length>0}async function fs({written:t,recorded:s},n){const r=(0,V.join)(n.outputDirectory,"logs",`${(0,Kt.dJ)(t.name)}.log`),i=await _t(s,r,n),{end:o,startedMs:a,
endedMs:l}=s;return{exitCode:o?.exitCode??null,signal:o?.signal??null,timedOut:!1,cancelled:o===null,startError:null,durationMs:o?.durationMs??l-a,log:i.readablePath,tail:i.tail()}}async function hs(t,s){
const n=(0,Ft.Vh)((0,V.join)(t.recorded.folder,X.UY)),r=as(t.recorded,n,s);if(!(Tt(r)||lt(r)||Mt.some(l=>_(r,l).length>0)))return{...t,tools:r,work:[]};const o=await fs(t,s),a=await new us(t,r,{...n,process:o},
s).readAll();return a.length===0&&o.log.startsWith(s.outputDirectory)&&(0,Ht.hW)(o.log),{...t,tools:r,work:a}}var ms=e(29399),St=e(24307),It=e(37804),Es=e(14359);class gs{context;owners=new Map;constructor(s){
this.context=s}reportsOf(s,n,r){const i=(0,ms.Fu)(n).flatMap(o=>o.reports??[]);return{declared:[],unread:[],faults:[],usual:(0,St.RZ)(()=>this.find(i,s)),discovered:(0,St.RZ)(()=>this.find((0,It.PL)(n,
r),s))}}async find(s,n){const{root:r,tree:i}=this.context,o=(await(0,Es.l)(s,n.directory)).filter(a=>{const l=(0,pt.p)(r,a),c=(0,k.statSync)(a,{throwIfNoEntry:!1})?.mtimeMs??0;return c>n.startedMs&&c<=
n.endedMs&&(this.owners.get(a)??n)===n&&!(i.files.includes(l)&&i.untracked?.includes(l)===!1)});for(const a of o)this.owners.set(a,n);return(0,It.VH)(o)}}var ps=e(12165),vs=e(13629),q=e(35308);const Os={
runId:"",setup:null,onFailure:null,teardown:null,verifyTeardown:null,evidence:{kept:[],missing:[]},keptFolder:null},Ts=10,Ms="If that is intended, give the step `shell: bash`, so that Tiergate does no\
t observe it.",ys="It failed, which `continue-on-error` allows.",Rs="It passed, but printed test failures. Tiergate saw no test runner start, so they do not count.";function ct({facts:t}){return t.diagnostics>
0||t.thresholdMissed||(0,J.xM)(t.tests?.counts??null)>0||(t.runners??[]).some(({exitCode:s})=>s!==0)}function At({collector:t}){return(0,vs.Dt)(t.tests.failures,Ts,({row:s})=>s.test_name).join(", ")}function Ss(t){
const{collector:s,facts:n,step:r}=t,{tests:i}=s;if(i.failures.length>0){const a=`The script tests for a failure, so these failed tests are not counted: ${At(t)}.`;s.notes.push({code:"expected-failure",
step:r.id,text:a})}for(const{row:a}of i.failures.splice(0))(0,Z.kX)(i.measured(),a,-1);const o=n.tests?.counts;return o&&Object.assign(o,{total_tests:o.passed+o.skipped,failed:0,errors:0}),{...n,runners:[],
thresholdFailed:!1,tests:o?.passed?n.tests:null}}function Is(t,s,n){const{reasons:r=[],risks:i=[],findings:o=[],steps:a}=t;if(r.length===0)return t;const l=[s,...r.map(c=>c.text),...n?[`Failed: ${n}.`]:
[]].join(" ");return{...t,steps:[{...a[0],status:"partial",reasons:[],output_tail:null}],reasons:[],risks:[...i,...(0,d.Cv)(a[0].id,(0,d.kw)("allowed-failure",l)).risks],findings:o.map(q.To)}}function As(t){
return/^(tests-failed|runner-|threshold-missed)/.test(t.code)?{...t,remedy:Ms}:t}function Ds(t,s,n,r){const{step:i,collector:o}=t,a=t.serves.find(({tier:A})=>A==="coverage"),l=(0,ps.Bc)(s,{step:i,pooled:n,
coverage:s.coverage,servesCoverage:a!==void 0,failOnFlaky:r.settings.config.failOnFlaky}),c={...s,judgement:l},u={step:i,serves:a,repeatsTests:!1,pooled:n,blockers:[]},M=(0,q.cg)(u,{command:c,collector:o,
lifecycle:Os},r),[O]=M.steps,L=t.serves.map(A=>{if(A===a)return(0,q.FO)(A,O,{command:c,pooled:n});const[G]=(0,q.O$)(A,{status:O.status,reasons:[],risks:[]}).steps;return{steps:[{...G,exit_code:O.exit_code,
log:O.log}]}});return[M,...L]}function Ps(t,{pooled:s,jobPassed:n},r){const{written:i,recorded:o,tools:a}=t,l=o.end?.exitCode===0,c=i.mayFail||n&&!l,u=t.work.filter(ct),M={started_at:new Date(o.startedMs).
toISOString(),finished_at:new Date(o.endedMs).toISOString()};return t.work.flatMap(O=>{let A=l&&O.facts.tests&&ct(O)&&cs(a,o.script,n)?Ss(O):O.facts;A.process.exitCode&&u.length>0&&!u.includes(O)&&(A=
{...A,process:{...A.process,exitCode:0}});const G=a.runners.length===0&&!a.started.some(({tool:F})=>F?.countsTests),$=c?ys:l&&G&&ct(O)&&A.tests?Rs:null,H=At(O);return Ds(O,A,s,r).map(F=>(Object.assign(
F.steps[0],{allow_empty:!1},F.steps[0].served_by===null&&M),$?Is(F,$,F.steps[0].served_by===null?H:""):l?{...F,reasons:F.reasons?.map(As)}:F))})}var Dt=e(25697),Cs=e(41590),dt=e(91309),Y=e(16123),js=e(
72584);const Bs={assignments:[],usesSecret:()=>!1},Ls=80;function Us(t,s,{matrix:n}){const r=(0,Y.fK)(t.data,"jobs",s),i=[];let o=0;return(0,dt.B_)(r).map(({step:a,keys:l},c)=>{const[u,M,O]=[(0,Y.$6)(
a,"run"),(0,Y.$6)(a,"uses"),(0,Y.$6)(a,"id")],A=((0,Y.$6)(a,"name")?.trim()||M?.replace(/@.*/,"")||(0,Dt.sw)(u??"")).slice(0,Ls),G=i.filter($=>$===A).length;return i.push(A),u!==null&&O===null&&o++,{name:G>
0?`${A} (${G+1})`:A,file:t.path,line:t.lineOf("jobs",s,...l,u===null?"uses":"run"),run:u,uses:M?.replace(/@.*/,"")??null,isObserved:u!==null&&(0,dt.kM)((0,dt.of)(t.data,r,a)),mayFail:(0,Cs.v)((0,Y.$6)(
a,"continue-on-error")??"false",{matrix:n})===!0,ids:O?[O]:[o>1?`__run_${o}`:"__run",String(c)]}})}function $s(t,s){const n=new Map;let r=-1;for(const i of s){const o=t.filter(l=>l.run!==null&&!n.has(
l)&&(0,it.filledSecrets)(l.run,i.script,Bs)),a=o.find(({ids:l})=>l.includes(i.env.GITHUB_ACTION??""))??o.find(l=>t.indexOf(l)>r)??o[0];a&&(n.set(a,i),r=t.indexOf(a))}return n}function Ns({env:t},s){const n=t.
GITHUB_ACTION??"",r=n==="__run"?"1":/^(?:__run_)?(\d+)$/.exec(n)?.[1]??null;return{name:r===null&&n?n:`step ${r??s+1}`,file:null,line:null,run:"",uses:null,isObserved:!0,mayFail:!1,ids:[]}}function Ws(t,s,n){
const{GITHUB_JOB:r="",GITHUB_WORKFLOW:i,GITHUB_WORKFLOW_REF:o}=n.host.env,a=(0,rt.B)(n.root).flatMap(u=>(0,js.g)(n.tree,u)??[]).map(u=>{const M=Us(u,r,s),O=$s(M,t),L=o?.includes(`/${u.path}@`)||(0,Y.$6)(
u.data,"name")===i,A=M.some(({uses:G})=>(0,Dt.k)(G));return{written:M,pairs:O,fit:O.size*4+Number(A)*2+Number(L)}}).filter(({written:u,pairs:M})=>(t.length>0?M.size:u.length)>0),[l]=a.sort((u,M)=>M.fit-
u.fit),c=new Set(l?.pairs.values());return[...(l?.written??[]).map(u=>({written:u,recorded:l?.pairs.get(u)})),...t.flatMap((u,M)=>c.has(u)?[]:{written:Ns(u,M),recorded:u})]}async function xs(t,s,n){const{
tree:r,root:i,host:o,settings:a}=n,l=Ws(ts(t.folder),t,n),c=l.flatMap(({written:C,recorded:st})=>st?{written:C,recorded:st}:[]);await kt(c,n);const u=(0,D.q)({repo:(0,S.A)(r),machine:(0,I.l)(i,o.env),
base:a.workspace.base,ignore:(0,B.SR)(a)}),M=(0,P.q)(u,(0,U.DQ)(u)),O={...n,read:u.read,inspect:M,finder:new gs(n)},L=[];for(const C of c)L.push(await hs(C,O));const A=L.flatMap(C=>C.work),$={pooled:A.
filter(({facts:C})=>C.coverage).length>1,jobPassed:t.status==="success"},H=[];for(const C of L)H.push(...await s(Ps(C,$,n),C.recorded.folder));const F={status:t.status,steps:l,readings:L,parts:H,tiersOfCi:R(
u.ci())},b=A.flatMap(({step:C})=>(0,j.lG)(C.tier)?C:[]),tt=v(b,u.ci(),O);return{parts:[...H.map(C=>W(C,tt)),...Wt(F,a)],ledgerOf:b.length>0?C=>w({own:b,others:tt},C,O):void 0}}var Ks=e(63852);async function*Fs(t){
const{observed:s}=t.host;if(!s){const i="Use it in a workflow. `tiergate migrate` adds the lines.";throw new K.ny("Mode observe reports on the steps of a GitHub Actions job.",i)}const{parts:n,...r}=await xs(
s,(0,Ks.w)(s.folder,t),t);return yield*n,r}function ws(t,s){return(0,d.bn)([(0,x.BB)(t.unrun_files??[]),(0,x.RL)((0,y.j)(t,s.settings))])}}),63852:((Q,N,e)=>{e.d(N,{prepareSelection:()=>U,w:()=>j});var d=e(
73024),x=e.n(d),y=e(76760),K=e.n(y),D=e(24546),P=e(71716);async function U(B,S,I){const T=process.env.GITHUB_WORKSPACE||process.cwd(),{settings:f}=await(0,D.M5)(B,{directory:T}).catch(()=>({settings:null}));
if(f?.config.affected!=="tests")return;const E=await S(),{store:g}=await(await Promise.all([e.e(8815),e.e(4006),e.e(8081),e.e(9691),e.e(4204),e.e(9593),e.e(6754),e.e(1600),e.e(4687),e.e(5970),e.e(5597)]).
then(e.bind(e,54687))).openEarlierRuns({host:E,settings:f},null),{leaveRecords:h}=await Promise.all([e.e(8815),e.e(4006),e.e(8081),e.e(9691),e.e(5135),e.e(4204),e.e(9593),e.e(6754),e.e(1600),e.e(4381),
e.e(6176)]).then(e.bind(e,1968));g&&h((0,y.join)(I,P.os),g.folder,{settings:f,host:E})}function j(B,S){return async(I,T)=>{const[f,E]=[(0,y.join)(B,P.os),(0,y.join)(T,P.os)],g=(0,d.existsSync)((0,y.join)(
E,"request.json"))?(await S.history.earlierRuns()).folder:null;return g?(await Promise.all([e.e(8815),e.e(4006),e.e(8081),e.e(9691),e.e(5135),e.e(4204),e.e(9593),e.e(6754),e.e(1600),e.e(4381),e.e(6176)]).
then(e.bind(e,1968))).finishScript(I,{jobFolder:f,folder:E,history:g},S):I}}}),91309:((Q,N,e)=>{e.d(N,{B_:()=>y,di:()=>x,kM:()=>D,of:()=>K});var d=e(16123);const x="tiergate observe";function y(P,U=["\
steps"]){return(0,d.gT)(P,...U).flatMap((j,B)=>(0,d.fK)(j,"parallel")!==void 0?y(P,[...U,B,"parallel"]):((0,d.fK)(j,"run")??(0,d.fK)(j,"uses"))!==void 0?[{step:j,keys:[...U,B]}]:[])}function K(P,U,j){
const B=S=>(0,d.$6)(S,"defaults","run","shell");return(0,d.$6)(j,"shell")??B(U)??B(P)}function D(P){return P?.includes(x)??!1}}),64303:((Q,N,e)=>{e.d(N,{filledSecrets:()=>T,workflowSecrets:()=>I});var d=e(
38005),x=e(91933),y=e(16123),K=e(72584);const D=/\$\{\{(.*?)\}\}/gs,P=/'[^']*'/g,U=/[\w.[\]-]+\s*[!=]=\s*[\w.[\]-]*/g,j=/\b(?:secrets\b|github\.token\b|(?:env|inputs)\.[\w-]+)/gi,B=/\b([A-Za-z_]\w*)(?:=|<<)(.*?)["']?\s*(?:>>|\|)[^\n]*GITHUB_ENV/g;
function S(f,E){const g=(m,R)=>Object.entries((0,y.Zd)(f,m)).map(([v,W])=>({target:`${R}.${v}`,template:W,job:E})),h=[...((0,y.$6)(f,"run")??"").matchAll(B)].map(([,m,R=""])=>({target:`env.${m}`,template:R.
replace(/\$(?:env:)?(\w+)|\$\{(\w+)\}/g,"${{ env.$1$2 }}"),job:E})),p=(0,y.$6)(f,"uses")?.startsWith("./");return[...g("env","env"),...p?g("with","inputs"):[],...h]}function I(f,E){const g=new Set(E),
h=[];function p(v,W){if(!(0,y.bI)(v)&&!Array.isArray(v))return;h.push(...S(v,W));const w=(0,y.$6)(v,"uses");w?.startsWith("./")&&g.add((0,x.uJ)(w,"action.yml")).add((0,x.uJ)(w,"action.yaml"));for(const[
z,J]of Object.entries(v))if(z==="jobs"&&(0,y.bI)(J))for(const[Z,et]of Object.entries(J))p(et,Z);else z!=="services"&&p(J,W)}for(const v of g)p((0,K.g)(f,v)?.data,null);const m=new Set(["secrets","gith\
ub.token"]),R=v=>[...v.matchAll(D)].some(([,W=""])=>W.replace(P,"").replace(U,"").match(j)?.some(w=>m.has(w.toLowerCase())));for(let v=0;v<m.size;){v=m.size;for(const{target:W,template:w}of h)R(w)&&m.
add(W.toLowerCase())}return{assignments:h,usesSecret:R}}function T(f,E,{usesSecret:g}){const h=R=>R.replaceAll(`\r
`,`
`).trim(),m=h(f).split(/((?:\$\{\{(?:(?!\}\}).)*\}\})+)/s).map((R,v)=>v%2===0?(0,d.K)(R):g(R)?"(.*?)":".*?").join("");return new RegExp(`^${m}$`,"s").exec(h(E))?.slice(1).filter(Boolean)??null}}),82656:((Q,N,e)=>{
e.d(N,{Eh:()=>S,PM:()=>j,Qc:()=>B,gH:()=>I});var d=e(73024),x=e.n(d),y=e(76760),K=e.n(y),D=e(69364);const P=/^(?:ACTIONS_(?:RUNTIME_|ID_TOKEN_|CACHE_URL|RESULTS_)|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$)/i,
U=["GITHUB_OUTPUT","GITHUB_ENV","GITHUB_PATH","GITHUB_STEP_SUMMARY"];function j({profile:T,options:f,toolPath:E=[]},g){return{variables:{...T.env,...f.env},path:[...T.path.map(h=>(0,y.resolve)(g,h)),...E],
kept:f.requires.env}}function B(T,f,E=process.platform){const g=(f.kept??[]).map(m=>(0,D.or)(T,m,E)),h=Object.fromEntries(Object.entries(T).filter(([m])=>!P.test(m)||g.includes(m))),p={CI:(0,D.bv)(T,"\
CI",E)??"true",...f.variables};return(0,D.d3)((0,D.sO)(h,p,E),f.path,E)}function S(T,{host:f,root:E}){return{env:B(f.env,j(T,E)),directory:(0,y.resolve)(E,T.directory)}}function I(T,f,E=[]){const g=U.
filter(h=>T[h]&&!E.includes(h)).map(h=>[h,(0,y.join)(f,h)]);g.length>0&&(0,d.mkdirSync)(f,{recursive:!0});for(const[,h]of g)(0,d.writeFileSync)(h,"");return Object.fromEntries(g)}}),14176:((Q,N,e)=>{e.
d(N,{$:()=>E});var d=e(73024),x=e.n(d),y=e(48161),K=e.n(y),D=e(76760),P=e.n(D),U=e(4461),j=e(28734),B=e(99768);const S=1024**3,I=2*S,T=40,f=8*1024;class E{path;mostBytes;descriptor=null;recent="";fault;size=0;overflow=new AbortController;overflowed=this.
overflow.signal;constructor(h,p=I){this.path=h,this.mostBytes=p,this.attempt(()=>this.open())}get readablePath(){return this.fault&&!(0,d.existsSync)(this.path)?y.devNull:this.path}restore(){const h=this.
descriptor;h===null||(0,d.existsSync)(this.path)||this.attempt(()=>{const p=this.open(),m=Buffer.alloc(64*1024);for(let R=0,v=1;v>0;R+=v)v=(0,d.readSync)(h,m,{position:R}),(0,d.writeFileSync)(p,m.subarray(
0,v));(0,d.closeSync)(h)})}write(h){this.recent=(h.length<f?this.recent+h:h).slice(-f),this.size+=Buffer.byteLength(h),this.size>this.mostBytes&&(this.fault??={cause:`The command printed more than ${this.
mostBytes/S} GB, the limit for a log.`,remedy:"Find what repeats at the end of the log, or send the output to a file.",category:"RUNTIME_ERROR"},this.overflow.abort()),this.attempt(()=>this.descriptor!==
null&&(0,d.writeFileSync)(this.descriptor,h))}tail(){return(0,U.wh)(this.recent).trimEnd().split(`
`).slice(-T).join(`
`)}close(){this.descriptor!==null&&(0,d.closeSync)(this.descriptor),this.descriptor=null}open(){return(0,d.mkdirSync)((0,D.dirname)(this.path),{recursive:!0}),this.descriptor=(0,d.openSync)(this.path,
"w+")}attempt(h){try{this.fault||h()}catch(p){this.fault=(0,B.b$)(p)?(0,j.RS)(`the log ${this.path} could not be written`):{cause:`The log could not be written (${(0,j.messageOf)(p)}).`,remedy:"Name a\
nother output-directory.",category:"RUNTIME_ERROR"}}}}}),1018:((Q,N,e)=>{e.d(N,{$:()=>B});const d=["::add-mask::","##[add-mask]"],x=12,y=/::add-mask::|##\[add-mask\]/i,K=/(::add-mask::|##\[add-mask\])([^\r\n]*)(\r?\n|\r|$)/gi,
D=256*1024,P=64;function U(S){const I=S.lastIndexOf(`
`)+1,T=S.slice(I).search(y);if(T>=0&&S.length-I-T<D)return I+T;for(let f=Math.max(I,S.length-x);f<S.length;f++){const E=S.slice(f).toLowerCase();if(d.some(g=>g.startsWith(E)))return f}return S.length}
function j(S,I,T){return S.startsWith(":")&&/^(?:[\s"'`${%]|$)/.test(I)&&!/[\r\n][ \t]*$/.test(T)}function B(S){let I="",T=`
`;const f=g=>g.replace(K,(h,...[p,m,R,v])=>{const W=(T+g.slice(Math.max(0,v-P),v)).slice(-P);if(j(p,m,W))return h;const w=m.replace(/%(?:0D|0A|25)/g,decodeURIComponent).trim();return w&&S(w),W.endsWith(
`
`)?"":R}),E=g=>{const h=I.slice(0,g);I=I.slice(g);const p=f(h);return T=(T+h.slice(-P)).slice(-P),p};return{write:g=>E(U(I+=g)),end:()=>E(I.length)}}})};
