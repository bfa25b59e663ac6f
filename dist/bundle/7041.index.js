"use strict";exports.id=7041,exports.ids=[7041],exports.modules={91740:((J,N,n)=>{n.d(N,{Ij:()=>F,Ng:()=>b,US:()=>P,YN:()=>I});var h=n(58500),G=n.n(h),S=n(28734),y=n(16123);const j=4,c=1e4,v=500,M=6e4;function I(f,r){
const[u,T]=(r.GITHUB_REPOSITORY??"").split("/"),V=r.GITHUB_API_URL?.replace(/\/$/,"");return f&&V&&u&&T?{token:f,apiUrl:V,owner:u,repo:T}:null}function l(f){const r=(0,y.fK)(f,"response","status");return typeof r==
"number"?r:null}function E(f){const r=l(f);if(r!==403&&r!==429)return null;const u=T=>Number((0,y.fK)(f,"response","headers",T));return u("retry-after")>=0?u("retry-after")*1e3:u("x-ratelimit-remainin\
g")===0?Math.max(1e3,u("x-ratelimit-reset")*1e3-Date.now())||M:r===429||/rate limit|abuse/i.test((0,S.messageOf)(f))?M:null}function W(f){return(l(f)??500)>=500}function P(f){return l(f)===403&&E(f)===
null}function F(f){const r=l(f);return r===null?/abort|timeout/i.test((0,S.messageOf)(f))?"GitHub did not answer in time":(0,S.messageOf)(f):E(f)!==null?"GitHub's rate limit was reached":`GitHub answe\
red ${r}${r<500?` (${(0,S.messageOf)(f)})`:""}`}async function b(f,r){const{token:u,apiUrl:T,owner:V,repo:_}=f,p=Date.now()+r.budgetMs,{getOctokit:L}=await n.e(1351).then(n.bind(n,61351));async function A(m){
r.cancel.throwIfAborted();const x=new AbortController,U=()=>x.abort(),C=setTimeout(U,Math.max(0,Math.min(c,p-Date.now())));r.cancel.addEventListener("abort",U);try{return await m({owner:V,repo:_,request:{
signal:x.signal}})}finally{clearTimeout(C),r.cancel.removeEventListener("abort",U)}}async function O(m){let x=!1;for(let U=1;;U++)try{return await A(C=>m(C,x))}catch(C){const Z=W(C)?v*2**(U-1):E(C);if(Z===
null||U===j||Date.now()+Z>=p)throw C;x||=W(C),await(0,h.setTimeout)(Z,void 0,{signal:r.cancel})}}const R=m=>{if(W(m)||E(m)!==null)throw m};return{client:L(u,{baseUrl:T}),call:O,write:(m,x)=>O(async(U,C)=>(C?
await x(U).catch(R):void 0)??m(U))}}}),81117:((J,N,n)=>{n.d(N,{BN:()=>P,lL:()=>V,yP:()=>F});var h=n(31421),G=n.n(h),S=n(77598),y=n.n(S),j=n(73024),c=n.n(j),v=n(48161),M=n.n(v),I=n(76760),l=n.n(I),E=n(
4461),W=n(45461);const P="tiergate-history",F="partial-",b=9e3,f=6e3,r=/^(?:::(?:warning|error)::|\[warning\])?((?:Failed to|Cache (?:save|restore) (?:failed|skipped)|Cache (?:is|service)).*)/m;function u(_,{
env:p,launcher:L},{folder:A,limitMs:O}){return new Promise(R=>{const m=(0,h.spawn)(process.execPath,[L,..._],{cwd:A,env:{...p,GITHUB_WORKSPACE:A,RUNNER_TEMP:A},stdio:["ignore","pipe","ignore"],timeout:Math.
max(1,O),killSignal:"SIGKILL"});let x="";m.stdout.setEncoding("utf8").on("data",U=>x+=U),m.on("error",({message:U})=>R({fault:U,timedOut:!1})),m.on("close",U=>{const C=x.includes("another job may be c\
reating")?"the cache refused a new entry. It may be read-only, or over its limit of 200 entries a minute":r.exec(x)?.[1]??(U===0?null:"the cache refused it");R({fault:m.killed?"the cache did not answe\
r in time":C&&(0,E.TM)(C).replace(/\?\S*|\.$/g,""),timedOut:m.killed})})})}function T({directory:_,name:p,isSpread:L},A){const O=[A.GITHUB_WORKFLOW,L?null:p,(0,I.relative)(A.GITHUB_WORKSPACE??".",_)];
return`tiergate-history-${(0,S.createHash)("sha256").update(JSON.stringify(O)).digest("hex").slice(0,16)}-`}function V(_){const{env:p,event:L}=_;return{async open(A){const O=(0,j.mkdtempSync)((0,I.join)(
p.RUNNER_TEMP||(0,v.tmpdir)(),"tiergate-cache-")),R={folder:(0,I.join)(O,P),save:()=>Promise.resolve(null)};if(!(p.ACTIONS_CACHE_SERVICE_V2?p.ACTIONS_RESULTS_URL:p.ACTIONS_CACHE_URL))return{...R,fault:"\
This job has no Actions cache, so no history is kept. Set TIERGATE_HISTORY to a folder that is kept between runs, or set `history: false`."};if((0,W.dv)(A.name,p))return{...R,fault:"This workflow is c\
alled several times, and Tiergate cannot tell the calls apart, so no history is kept. Give each call its own `name` input."};const m=T(A,p),x=Date.now(),U=[...L.change?[`${m}${A.mergeBase??L.change.baseSha}\
-`]:[],m],{fault:C,timedOut:Z}=await u(["restore",...U],_,{folder:O,limitMs:f}),tt=b-(Date.now()-x);return{...R,fault:C&&`The history could not be read: ${C}.`,async save(){if(L.change?.event==="merge\
-queue")return null;const nt=`${Z?F:""}${m}${p.GITHUB_SHA}-${(0,S.randomUUID)()}`,Q=await u(["save",nt],_,{folder:O,limitMs:tt});return Q.fault&&`Tiergate could not save this run to the history: ${Q.fault}\
.`}}}}}}),81729:((J,N,n)=>{n.d(N,{K:()=>j});var h=n(33838),G=n(28734),S=n(34692);function y(c,v){const M=(0,h.V4)(c);if(/^(true|false|)$/i.test(M))return{on:M?M.toLowerCase()==="true":v};const I=`The \
input \`${c}\` is ${JSON.stringify(M)}, which is neither true nor false.`;return{on:!1,problem:new G.ny(I,`Write \`${c}: true\` or \`${c}: false\`.`)}}function j(){const c=S.Qh.map(l=>[l,(0,h.V4)(l)]).
filter(([,l])=>l!==""),v=y("check",!0),M=y("comment",!1),I=y("upload",!1);return{raw:Object.fromEntries(c),check:v.on,comment:M.on,upload:I.on,token:(0,h.V4)("token"),problem:v.problem??M.problem??I.problem}}}),
16898:((J,N,n)=>{n.d(N,{JobLog:()=>M});var h=n(77598),G=n.n(h),S=n(33838),y=n(87288),j=n(13629);const c=`tsc eslint-stylish eslint-compact go python csc java deno-lint dart-analyzer-bullet
  dart-analyzer-dash elixir-mixCompileError elixir-mixCompileWarning elixir-mixTestFailure
  elixir-credoOutputDefault`.split(/\s+/);function v(I){return(0,j.TN)(I).replaceAll("##[","## [")}class M{colour=!process.env.NO_COLOR;stopToken=null;isAtLineStart=!0;hasRemovedMatchers=!1;drained;constructor(){
process.stdout.on("error",()=>{})}begin(l){this.removeMatchers(),(0,S.Oh)(v(l))}output(l){if(l==="")return this.drained;if(this.stopCommands(),this.isAtLineStart=l.endsWith(`
`),!(process.stdout.write(l)||!process.stdout.writable))return this.drained??=this.nextDrain()}end(l,E){this.resumeCommands(),(0,S.N4)();const W=(0,y.C)(this.colour)(E?"green":"red",E?"\u2713":"\u2717");
process.stdout.write(`${W} ${v(l)}
`)}mask(l){this.resumeCommands(),(0,S.Pq)(l)}print(l){this.output(l),this.resumeCommands()}removeMatchers(){this.hasRemovedMatchers||(this.hasRemovedMatchers=!0,this.resumeCommands(),process.stdout.write(
c.map(l=>`::remove-matcher owner=${l}::
`).join("")))}stopCommands(){this.stopToken===null&&(this.stopToken=(0,h.randomUUID)(),process.stdout.write(`::stop-commands::${this.stopToken}
`))}resumeCommands(){this.stopToken!==null&&(process.stdout.write(`${this.isAtLineStart?"":`
`}::${this.stopToken}::
`),this.stopToken=null)}nextDrain(){return new Promise(l=>{const E=()=>{process.stdout.off("drain",E).off("close",E),this.drained=void 0,l()};process.stdout.on("drain",E).on("close",E)})}}}),45461:((J,N,n)=>{
n.d(N,{Ek:()=>b,Kv:()=>F,Ox:()=>E,Vp:()=>f,Z2:()=>W,dv:()=>P});var h=n(33838),G=n(38005),S=n(16123),y=n(82830);const j=/^__.+_(\d+)$/,c=/\buses:.*tiergate/gi;function v(r){return(0,y.m)(r).filter(({id:u,
text:T})=>u===r.GITHUB_JOB&&/^ +steps:/m.test(T))}function M(r=""){return/^\d+$/.test(r)?Number(r):null}function I(r){return typeof r=="object"?Object.values(r??{}).flatMap(I):[typeof r=="string"?r:JSON.
stringify(r)].filter(Boolean)}function l(r){try{const u=JSON.parse((0,h.V4)("job-matrix")),T=(0,S.bI)(u)&&"leg"in u&&"name"in u;return I(T?{...u,leg:"",directory:"",...r}:u)}catch{return[]}}function E(){
return l({name:""})}function W(r){const{GITHUB_ACTION:u="",GITHUB_JOB:T,GITHUB_WORKFLOW:V}=r,_=v(r).map(({text:m})=>m.match(c)?.length??0),p=_.includes(1)&&_.every(m=>m<=1),L=j.exec(u)?.[1],A=u.startsWith(
"__")||p?"":u,O=[...l({}),L?`step ${L}`:A].filter(Boolean);return`${V&&_.filter(Boolean).length>1?`${V} / `:""}${T||"tests"}${O.length>0?` (${O.join(", ")})`:""}`}function P(r,u){const T=v(u),V=T.some(
({text:R})=>new RegExp(`name: *["']?${(0,G.K)(r)}["']? *$`,"m").test(R));if((0,h.V4)("name")&&!V&&!(0,h.V4)("leg"))return!1;const p=(0,y.Y)(u);if(T.some(({file:R})=>R===p))return!1;const L=(0,y.m)(u).
filter(({file:R,text:m})=>{const x=/^ +uses: *["']?\S*\/([^/@]+\.ya?ml)/m.exec(m)?.[1];return x&&(T.length>0?T.some(U=>U.file===x):R===p)}),A=L.filter(({file:R})=>R===(p??R)),O=A.length>0?A:L;return O.
length>1||O.some(({text:R})=>/^ +matrix:/m.test(R))}function F(r){return r.GITHUB_RUN_ID?{runId:r.GITHUB_RUN_ID,attempt:M(r.GITHUB_RUN_ATTEMPT)??1,job:r.GITHUB_JOB??"",index:M((0,h.V4)("job-index")),total:M(
(0,h.V4)("job-total"))}:null}function b(r){const{GITHUB_SERVER_URL:u,GITHUB_REPOSITORY:T}=r;return u&&T?`${u.replace(/\/$/,"")}/${T}`:null}function f(r){const u=b(r);return u&&r.GITHUB_RUN_ID?`${u}/ac\
tions/runs/${r.GITHUB_RUN_ID}`:null}}),98199:((J,N,n)=>{n.d(N,{annotateInLog:()=>I,remark:()=>v});var h=n(33838),G=n(4461),S=n(13629);const y=10,j=4096,c={error:h.z3,warning:h.$e,notice:h.lm};function v(l,E){
return{level:l,title:"Tiergate",message:E,details:null,file:null,line:null,endLine:null,column:null}}function M(l){const E=(b,f)=>l.filter(r=>r.level===b).slice(0,f),W=[...E("error",y),...E("warning",
y)];if(W.length+E("notice",y).length===l.length)return[...l];const P=[...W,...E("notice",y-1)],F=(0,G.hS)(l.length-P.length,"more finding has","more findings have");return[...P,v("notice",`${F} no ann\
otation, since GitHub limits their number. See the job summary.`)]}function I(l){for(const{level:E,title:W,message:P,file:F,line:b,endLine:f,column:r}of M(l))c[E]((0,S.$Q)(P,j),{title:W,file:F??void 0,
startLine:b??void 0,endLine:f===b?void 0:f??void 0,startColumn:r??void 0})}}),17614:((J,N,n)=>{n.d(N,{B:()=>$t,Z:()=>dt});var h=n(76760),G=n(33838),S=n(69757),y=n(48999),j=n(73024),c=n(16123);const v=[
"pull_request_target","workflow_run"];function M(e=""){try{return JSON.parse((0,j.readFileSync)(e,"utf8"))}catch{return null}}function I(e){const t=(0,c.fK)(e,"pull_request"),s=(0,c.fK)(e,"workflow_ru\
n"),o=t?(0,c.fK)(t,"head","repo"):(0,c.fK)(s,"head_repository"),a=(0,c.fK)(t,"base","repo")??(0,c.fK)(e,"repository");return o===null?!0:a?o!==void 0&&(0,c.$6)(o,"full_name")!==(0,c.$6)(a,"full_name"):
(0,c.fK)(o,"fork")===!0}function l(e){const t=(0,c.fK)(e,"merge_group"),s=(0,c.$6)(t,"base_sha")??(0,c.$6)(e,"pull_request","base","sha"),o=(0,c.$6)(t,"head_sha")??(0,c.$6)(e,"pull_request","head","sh\
a");return s&&o?{event:t?"merge-queue":"pull-request",baseSha:s,headSha:o}:null}function E(e){const t=(0,c.fK)(e,"pull_request")??(0,c.gT)(e,"workflow_run","pull_requests")[0],s=(0,c.fK)(t,"number")??
(0,c.fK)(e,"number");return!t||typeof s!="number"?null:{number:s,labels:(0,c.gT)(t,"labels").flatMap(o=>(0,c.$6)(o,"name")??[])}}function W(e,t){const s=e.GITHUB_EVENT_NAME??"",o=M(e.GITHUB_EVENT_PATH),
a=e.GITHUB_SHA||null,i=(0,c.$6)(o,"pull_request","head","sha")??(0,c.$6)(o,"workflow_run","head_sha"),d=l(o),g=I(o),k=(0,c.$6)(o,"repository","default_branch"),K=i!==null&&t.runsCode,w=K?t.head():null,
$=v.includes(s),H=w!==null&&[w.sha,w.parents[1]].includes(i??""),D=$&&K&&!H,B=D&&w!==null&&[a,d?.baseSha].includes(w.sha),Y=w?.sha===i||$&&!D;return{name:s,testedSha:Y&&i||a,checkSha:B?w.sha:D?a:i??a,
change:B?null:d,pullRequest:D?null:E(o),isForeign:g||e.GITHUB_ACTOR==="dependabot[bot]",...s==="push"&&k&&e.GITHUB_REF!==`refs/heads/${k}`&&{isTopicPush:!0},runsForkWithSecrets:$&&g&&t.runsCode&&!B}}var P=n(
91740);const F=5e3;async function b(e,t,s){if(!e||!t)return{names:e?.labels??[],forbidden:!1};try{const{client:o,call:a}=await(0,P.Ng)(t,{budgetMs:F,cancel:s}),{data:i}=await a(d=>o.request("GET /repo\
s/{owner}/{repo}/issues/{issue_number}/labels",{...d,issue_number:e.number,per_page:100}));return{names:i.map(d=>d.name),forbidden:!1}}catch(o){return{names:e.labels,forbidden:(0,P.US)(o)}}}var f=n(81117),
r=n(16898),u=n(45461),T=n(4461),V=n(28734),_=n(6644),p=n(33542),L=n(32156),A=n(14869),O=n(13629),R=n(81475),m=n(83112);const x=255,U={lines:24,width:240},C={lines:10,width:200},Z=["error","warning","n\
otice"];function tt(e){const{finding:t,step:s,test:o}=e,a=(0,T.wh)(t.message).trim()||(0,O.TN)(t.title);if(t.kind==="run"&&s?.output_tail)return`${a}

${(0,O.w$)(s.output_tail,C)}`;const{message:i,diff:d}=(0,p.ue)(e),g=d.length>0?(0,m.oR)([i,(0,p.NI)(d,U).join(`
`)],`

`):a;return(0,m.oR)([g,(0,p.ex)(o,g,U.width).join(`
`),(0,p.jO)(o,C)],`

`)}function nt(e){const{finding:t,test:s}=e;return(0,m.oR)([s?.baseline==="already-failing"&&"This test is already failing on the base.",!!s?.history?.flaky&&"This test is flaky: it has also passed on\
 the same inputs.",t.on_head?.line===null&&t.line!==null&&`At ${(0,m.Z9)(t)} of the merge with the base. That line is not in this branch.`,tt(e)],`
`)}function Q(e){const{finding:t,test:s}=e,o=t.on_head??t,a=o.file&&(0,A.cC)(o.file)?o.file:null,i=a&&o.line&&o.line>0?o.line:null,d=i&&Math.max(i,o.end_line??i);return{level:t.level,title:(0,O.$Q)((0,O.
TN)(t.title),x),message:nt(e),details:(0,T.wh)((0,m.oR)([(0,R.J)(s?.stack_trace??""),s?.reproduce&&`Reproduce: ${s.reproduce}`],`

`))||null,file:a,line:i,endLine:d,column:i&&d===i&&t.column&&t.column>0?t.column:null}}function ot(e){return(0,_.c1)(e,({finding:t,step:s})=>t.kind==="guard"?"guard":s?.tier??t.kind).flatMap(t=>t.map(
(s,o)=>({failure:s,turn:o}))).sort((t,s)=>t.turn-s.turn).map(({failure:t})=>t)}function ft(e){const t=({finding:s,inChangedFile:o})=>s.on_changed_line?0:o?1:2;return(0,_.c1)(e.toSorted((s,o)=>t(s)-t(o)),
t).flatMap(s=>{const o=new Set((0,_.c1)(s,L.rl).map(([a])=>a));return[...ot([...o]),...ot(s.filter(a=>!o.has(a)))]})}function ht(e){const t=(0,L.dJ)(e),s=Z.flatMap(a=>ft(t.filter(({finding:i})=>i.level===
a)));return(0,_.c1)(s.map(Q),a=>[a.file,a.line,a.title,a.message].join(`
`)).map(([a])=>a)}var rt=n(5672),mt=n(95037),Et=n(77598),gt=n(84354);const Tt=1e3,z=50,pt=65535,Ot=255,at=8e3,et=100,it=/[\u{10000}-\u{10ffff}]/gu,vt={error:"failure",warning:"warning",notice:"notice"};
function Mt(e){return e.file!==null&&e.line!==null}function It(e){const t=(0,O.TN)(e).replace(it,encodeURIComponent);return`Tiergate / ${t.length>2*et?`${t.slice(0,et)}\u2026${t.slice(-et)}`:t}`}function lt(e){
return(0,O.Wp)(e.replace(it,"\uFFFD"),Ot)}function ct({file:e,line:t,endLine:s,column:o,level:a,title:i,message:d,details:g}){return{path:e,start_line:t,end_line:s??t,...o!==null&&{start_column:o,end_column:o},
annotation_level:vt[a],title:lt(i),message:(0,O.Wp)(d,at),...g!==null&&{raw_details:(0,O.Wp)(g,at)}}}async function Pt({client:{request:e},write:t},{record:s,sha:o,annotations:a,delivered:i}){const d=a.
filter(Mt).slice(0,Tt),g=It(s.run.name),k=lt((0,gt.g)(s,(0,L.o8)(s))),K=(0,rt.B)(s,{maxBytes:pt}),w=(0,Et.randomUUID)(),$=d.slice(0,z),{id:H}=await t(async D=>{const B=s.verdict==="green"?"success":"f\
ailure",Y={title:k,summary:K,annotations:$.map(ct)};return(await e("POST /repos/{owner}/{repo}/check-runs",{...D,name:g,head_sha:o,external_id:w,status:"completed",conclusion:B,output:Y})).data},async D=>{
const{data:B}=await e("GET /repos/{owner}/{repo}/commits/{ref}/check-runs",{...D,ref:o,check_name:g});return B.check_runs?.find(Y=>Y.external_id===w)});i($);for(let D=z;D<d.length;D+=z){const B=d.slice(
D,D+z);await t(Y=>e("PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}",{...Y,check_run_id:H,output:{title:k,summary:K,annotations:B.map(ct)}}),async Y=>{const{data:q}=await e("GET /repos/{owner}/\
{repo}/check-runs/{check_run_id}",{...Y,check_run_id:H});return q.output?.annotations_count>D?q:void 0}),i(B)}}const Ut=3e4;async function St({record:e,annotations:t,inputs:s,event:o,cancel:a}){const i=(0,P.
YN)(s.token,process.env);if(!i||a.aborted)return{remaining:t,warnings:[]};const d=new Set(t),g=[];let k;const K=()=>k??=(0,P.Ng)(i,{budgetMs:Ut,cancel:a});async function w(D){try{const B=q=>q.forEach(
Wt=>d.delete(Wt)),Y={...e.run,name:`${e.run.name}${o.isTopicPush?" (push)":""}`};await Pt(await K(),{record:{...e,run:Y},sha:D,annotations:t,delivered:B})}catch(B){(0,P.US)(B)?(0,G.pq)("The token has \
no `checks: write` permission, so Tiergate writes its annotations to the log."):g.push(`Tiergate could not post the whole check run: ${(0,P.Ij)(B)}. This does not change the verdict.`)}}async function $(D){
try{const{postComment:B}=await n.e(5728).then(n.bind(n,55728));await B(await K(),{record:e,pullRequest:D,runUrl:(0,u.Vp)(process.env)})}catch(B){(0,P.US)(B)?o.isForeign?(0,G.pq)("The token of this pul\
l request is read-only, so there is no comment."):g.push("The token has no permission to comment. Give the job `permissions: pull-requests: write`."):g.push(`Tiergate could not post the comment: ${(0,P.
Ij)(B)}. This does not change the verdict.`)}}return e.run.mode==="plan"&&e.verdict==="green"?{remaining:t,warnings:g}:(await Promise.all([s.check&&o.checkSha?w(o.checkSha):Promise.resolve(),s.comment&&
o.pullRequest?$(o.pullRequest.number):Promise.resolve()]),{remaining:[...d],warnings:g})}var st=n(98199);function yt(e,t){const s=e.execution_summary,o=e.tiers.filter(a=>a.status==="unavailable");return{
verdict:e.verdict,total:String(s.total_tests??""),passed:String(s.passed??""),failed:String(s.failed??""),errors:String(s.errors??""),skipped:String(s.skipped??""),flaky:String(s.flaky??""),coverage:e.
coverage?(0,T.fL)(e.coverage.percent).replace("%",""):"",unavailable:o.map(a=>a.name).join(","),"results-file":t.resultsFile,"output-directory":t.outputDirectory,matrix:e.matrix?JSON.stringify(e.matrix):
""}}const Rt=1024*1024;async function Dt({files:e,log:t,artifacts:s,warnings:o,...a}){const{record:i}=a,d=[...o];async function g($,H){try{await H()}catch(D){d.push(`The ${$} could not be written: ${(0,V.
messageOf)(D)}`)}}await g("outputs",()=>Object.entries(yt(i,e)).forEach(([$,H])=>(0,G.uH)($,H)));let k;a.inputs.upload&&!s.cancel.aborted&&await g("artifacts",async()=>{const{uploadRun:$}=await n.e(4143).
then(n.bind(n,44143)),H=await $(i,e.outputDirectory,s);k=H.pageUrl,H.warning&&d.push(H.warning)}),await g("job summary",()=>(0,j.appendFileSync)(process.env.GITHUB_STEP_SUMMARY??"",(0,rt.B)(i,{maxBytes:Rt,
pageUrl:k}))),i.findings.length>0&&t.removeMatchers(),await g("closing text",()=>t.print(`
${(0,mt.b)(i,{colour:t.colour})}`));const K=await St({...a,annotations:ht(i)}),w=i.verdict==="red"&&!K.remaining.some(({level:$})=>$==="error");(0,st.annotateInLog)([...w?[(0,st.remark)("error",i.reasons.
join(`
`))]:[],...[...d,...K.warnings].map($=>(0,st.remark)("warning",$)),...K.remaining])}var X=n(1282);function Bt(){const e=new AbortController;for(const t of["SIGINT","SIGTERM"])process.on(t,()=>e.abort());
return e.signal}function _t(e,{raw:t}){return{runsCode:!/^(report|merge|plan)$/i.test(String(t.mode)),head:()=>(0,S.Qo)((0,h.resolve)(e,String(t["working-directory"]??".")))}}function Lt({testedSha:e},t){
const s=(0,u.Ek)(t);return!s||!t.GITHUB_SHA?null:{sha:t.GITHUB_SHA,blobUrl:`${s}/blob/${e}`}}async function At(e,{raw:t,upload:s}){const o=(0,u.Kv)(process.env);if(!o||!(s||/^merge$/i.test(String(t.mode))))
return o;const{checkedOutWorkflow:a}=await Promise.all([n.e(8815),n.e(9754)]).then(n.bind(n,59754)),i=[(0,h.resolve)(e,String(t["working-directory"]??".")),e];return{...o,workflow:a(i,process.env)}}function Ct(e,{
token:t}){const{env:s,cancel:o}=e;return{downloadRecords:async()=>(await n.e(4143).then(n.bind(n,44143))).downloadRecords(e),fetchWorkflow:async()=>(await Promise.all([n.e(8815),n.e(9754)]).then(n.bind(
n,59754))).fetchedWorkflow(s,(0,P.YN)(t,s),o)}}function ut(e,t){(0,G.LZ)(X.kc,`${process.pid} ${(0,y.GH)(process.pid)??""}`),(0,G.LZ)(e,t)}function wt({name:e}){return`This job runs a fork's code unde\
r \`${e}\`, where that code can reach the write token and the secrets. Use \`pull_request\`: Tiergate needs no write access.`}async function dt(e,t,s,o){const{env:a}=process,i=a.GITHUB_WORKSPACE||process.
cwd(),d=W(a,_t(i,t)),g=new r.JobLog,k=()=>b(d.pullRequest,(0,P.YN)(t.token,a),s),K=a.GITHUB_SERVER_URL?.replace(/\/$/,""),w={env:a,cancel:s,launcher:(0,h.join)(e,"..","artifacts.js")};return{host:{directory:i,
env:(0,X.Ee)(a),listeners:e,progress:g,cancel:s,defaultName:(0,u.Z2)(a),secrets:t.token?[t.token]:[],job:await At(i,t),change:d.change&&{...d.change,labels:k},gitLogin:t.token&&K?{server:K,token:t.token}:
void 0,commit:Lt(d,a),history:(0,f.lL)({env:a,event:d,launcher:(0,h.join)(e,"..","cache.js")}),runsEverything:d.change?.event!=="pull-request",variant:(0,u.Ox)(),observed:o,workflowRun:Ct(w,t),uploadsPage:t.
upload,rememberTeardowns:H=>ut(X.gn,H),rememberProof:H=>ut(X.Tm,H)},event:d,log:g,artifacts:w}}async function $t(e,t,s){process.exitCode=1;const o=Bt(),{host:a,event:i,log:d,artifacts:g}=await dt(e,t,
o,s),{execute:k}=await Promise.all([n.e(1600),n.e(5970),n.e(7421),n.e(2985)]).then(n.bind(n,22985)),{record:K,...w}=await k(t.raw,a,t.problem);process.exitCode=K.verdict==="green"?0:1,await Dt({record:K,
files:w,inputs:t,event:i,cancel:o,log:d,artifacts:g,warnings:i.runsForkWithSecrets?[wt(i)]:[]})}}),82830:((J,N,n)=>{n.d(N,{Y:()=>c,m:()=>j});var h=n(76760),G=n.n(h),S=n(83209),y=n(31650);function j(v){
const M=v.GITHUB_WORKSPACE??".";return(0,S.B)(M).flatMap(I=>{const l=(0,h.basename)(I),E=((0,y.EW)((0,h.join)(M,I))??"").replace(/\r|^ *#.*/gm,""),[,W,P]=/^jobs:.*\n\s*^(( +)[^]*)/m.exec(E)??[];return(W?.
split(new RegExp(`^${P}(?=\\S)`,"m")).slice(1)??[]).map(b=>({file:l,id:/[\w-]+/.exec(b)?.[0]??"",text:b}))})}function c(v){return/\.github\/workflows\/([^@]+)/.exec(v.GITHUB_WORKFLOW_REF??"")?.[1]}})};
