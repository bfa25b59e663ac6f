export const id=7041,ids=[7041],modules={91740:((J,b,n)=>{n.d(b,{Ij:()=>G,Ng:()=>k,US:()=>P,YN:()=>g});var E=n(58500),N=n.n(E),M=n(28734),R=n(16123);const j=4,c=1e4,U=500,I=6e4;function g(d,r){const[u,
p]=(r.GITHUB_REPOSITORY??"").split("/"),V=r.GITHUB_API_URL?.replace(/\/$/,"");return d&&V&&u&&p?{token:d,apiUrl:V,owner:u,repo:p}:null}function l(d){const r=(0,R.fK)(d,"response","status");return typeof r==
"number"?r:null}function h(d){const r=l(d);if(r!==403&&r!==429)return null;const u=p=>Number((0,R.fK)(d,"response","headers",p));return u("retry-after")>=0?u("retry-after")*1e3:u("x-ratelimit-remainin\
g")===0?Math.max(1e3,u("x-ratelimit-reset")*1e3-Date.now())||I:r===429||/rate limit|abuse/i.test((0,M.messageOf)(d))?I:null}function W(d){return(l(d)??500)>=500}function P(d){return l(d)===403&&h(d)===
null}function G(d){const r=l(d);return r===null?/abort|timeout/i.test((0,M.messageOf)(d))?"GitHub did not answer in time":(0,M.messageOf)(d):h(d)!==null?"GitHub's rate limit was reached":`GitHub answe\
red ${r}${r<500?` (${(0,M.messageOf)(d)})`:""}`}async function k(d,r){const{token:u,apiUrl:p,owner:V,repo:B}=d,O=Date.now()+r.budgetMs,{getOctokit:L}=await n.e(1351).then(n.bind(n,61351));async function A(m){
r.cancel.throwIfAborted();const x=new AbortController,y=()=>x.abort(),C=setTimeout(y,Math.max(0,Math.min(c,O-Date.now())));r.cancel.addEventListener("abort",y);try{return await m({owner:V,repo:B,request:{
signal:x.signal}})}finally{clearTimeout(C),r.cancel.removeEventListener("abort",y)}}async function v(m){let x=!1;for(let y=1;;y++)try{return await A(C=>m(C,x))}catch(C){const Z=W(C)?U*2**(y-1):h(C);if(Z===
null||y===j||Date.now()+Z>=O)throw C;x||=W(C),await(0,E.setTimeout)(Z,void 0,{signal:r.cancel})}}const S=m=>{if(W(m)||h(m)!==null)throw m};return{client:L(u,{baseUrl:p}),call:v,write:(m,x)=>v(async(y,C)=>(C?
await x(y).catch(S):void 0)??m(y))}}}),81117:((J,b,n)=>{n.d(b,{BN:()=>P,lL:()=>V,yP:()=>G});var E=n(31421),N=n.n(E),M=n(77598),R=n.n(M),j=n(73024),c=n.n(j),U=n(48161),I=n.n(U),g=n(76760),l=n.n(g),h=n(
4461),W=n(45461);const P="tiergate-history",G="partial-",k=9e3,d=6e3,r=/^(?:::(?:warning|error)::|\[warning\])?((?:Failed to|Cache (?:save|restore) (?:failed|skipped)|Cache (?:is|service)).*)/m;function u(B,{
env:O,launcher:L},{folder:A,limitMs:v}){return new Promise(S=>{const m=(0,E.spawn)(process.execPath,[L,...B],{cwd:A,env:{...O,GITHUB_WORKSPACE:A,RUNNER_TEMP:A},stdio:["ignore","pipe","ignore"],timeout:Math.
max(1,v),killSignal:"SIGKILL"});let x="";m.stdout.setEncoding("utf8").on("data",y=>x+=y),m.on("error",({message:y})=>S({fault:y,timedOut:!1})),m.on("close",y=>{const C=x.includes("another job may be c\
reating")?"the cache refused a new entry. It may be read-only, or over its limit of 200 entries a minute":r.exec(x)?.[1]??(y===0?null:"the cache refused it");S({fault:m.killed?"the cache did not answe\
r in time":C&&(0,h.TM)(C).replace(/\?\S*|\.$/g,""),timedOut:m.killed})})})}function p({directory:B,name:O,isSpread:L},A){const v=[A.GITHUB_WORKFLOW,L?null:O,(0,g.relative)(A.GITHUB_WORKSPACE??".",B)];
return`tiergate-history-${(0,M.createHash)("sha256").update(JSON.stringify(v)).digest("hex").slice(0,16)}-`}function V(B){const{env:O,event:L}=B;return{async open(A){const v=(0,j.mkdtempSync)((0,g.join)(
O.RUNNER_TEMP||(0,U.tmpdir)(),"tiergate-cache-")),S={folder:(0,g.join)(v,P),save:()=>Promise.resolve(null)};if(!(O.ACTIONS_CACHE_SERVICE_V2?O.ACTIONS_RESULTS_URL:O.ACTIONS_CACHE_URL))return{...S,fault:"\
This job has no Actions cache, so no history is kept. Set TIERGATE_HISTORY to a folder that is kept between runs, or set `history: false`."};if((0,W.dv)(A.name,O))return{...S,fault:"This workflow is c\
alled several times, and Tiergate cannot tell the calls apart, so no history is kept. Give each call its own `name` input."};const m=p(A,O),x=Date.now(),y=[...L.change?[`${m}${A.mergeBase??L.change.baseSha}\
-`]:[],m],{fault:C,timedOut:Z}=await u(["restore",...y],B,{folder:v,limitMs:d}),tt=k-(Date.now()-x);return{...S,fault:C&&`The history could not be read: ${C}.`,async save(){if(L.change?.event==="merge\
-queue")return null;const nt=`${Z?G:""}${m}${O.GITHUB_SHA}-${(0,M.randomUUID)()}`,Q=await u(["save",nt],B,{folder:v,limitMs:tt});return Q.fault&&`Tiergate could not save this run to the history: ${Q.fault}\
.`}}}}}}),81729:((J,b,n)=>{n.d(b,{K:()=>j});var E=n(33838),N=n(28734),M=n(34692);function R(c,U){const I=(0,E.V4)(c);if(/^(true|false|)$/i.test(I))return{on:I?I.toLowerCase()==="true":U};const g=`The \
input \`${c}\` is ${JSON.stringify(I)}, which is neither true nor false.`;return{on:!1,problem:new N.ny(g,`Write \`${c}: true\` or \`${c}: false\`.`)}}function j(){const c=M.Qh.map(l=>[l,(0,E.V4)(l)]).
filter(([,l])=>l!==""),U=R("check",!0),I=R("comment",!1),g=R("upload",!1);return{raw:Object.fromEntries(c),check:U.on,comment:I.on,upload:g.on,token:(0,E.V4)("token"),problem:U.problem??I.problem??g.problem}}}),
16898:((J,b,n)=>{n.d(b,{JobLog:()=>I});var E=n(77598),N=n.n(E),M=n(33838),R=n(87288),j=n(13629);const c=`tsc eslint-stylish eslint-compact go python csc java deno-lint dart-analyzer-bullet
  dart-analyzer-dash elixir-mixCompileError elixir-mixCompileWarning elixir-mixTestFailure
  elixir-credoOutputDefault`.split(/\s+/);function U(g){return(0,j.TN)(g).replaceAll("##[","## [")}class I{colour=!process.env.NO_COLOR;stopToken=null;isAtLineStart=!0;hasRemovedMatchers=!1;drained;constructor(){
process.stdout.on("error",()=>{})}begin(l){this.removeMatchers(),(0,M.Oh)(U(l))}output(l){if(l==="")return this.drained;if(this.stopCommands(),this.isAtLineStart=l.endsWith(`
`),!(process.stdout.write(l)||!process.stdout.writable))return this.drained??=this.nextDrain()}end(l,h){this.resumeCommands(),(0,M.N4)();const W=(0,R.C)(this.colour)(h?"green":"red",h?"\u2713":"\u2717");
process.stdout.write(`${W} ${U(l)}
`)}mask(l){this.resumeCommands(),(0,M.Pq)(l)}print(l){this.output(l),this.resumeCommands()}removeMatchers(){this.hasRemovedMatchers||(this.hasRemovedMatchers=!0,this.resumeCommands(),process.stdout.write(
c.map(l=>`::remove-matcher owner=${l}::
`).join("")))}stopCommands(){this.stopToken===null&&(this.stopToken=(0,E.randomUUID)(),process.stdout.write(`::stop-commands::${this.stopToken}
`))}resumeCommands(){this.stopToken!==null&&(process.stdout.write(`${this.isAtLineStart?"":`
`}::${this.stopToken}::
`),this.stopToken=null)}nextDrain(){return new Promise(l=>{const h=()=>{process.stdout.off("drain",h).off("close",h),this.drained=void 0,l()};process.stdout.on("drain",h).on("close",h)})}}}),45461:((J,b,n)=>{
n.d(b,{Ek:()=>k,Kv:()=>G,Ox:()=>h,Vp:()=>d,Z2:()=>W,dv:()=>P});var E=n(33838),N=n(38005),M=n(16123),R=n(82830);const j=/^__.+_(\d+)$/,c=/\buses:.*tiergate/gi;function U(r){return(0,R.m6)(r).filter(({id:u,
text:p})=>u===r.GITHUB_JOB&&/^ +steps:/m.test(p))}function I(r=""){return/^\d+$/.test(r)?Number(r):null}function g(r){return typeof r=="object"?Object.values(r??{}).flatMap(g):[typeof r=="string"?r:JSON.
stringify(r)].filter(Boolean)}function l(r){try{const u=JSON.parse((0,E.V4)("job-matrix")),p=(0,M.bI)(u)&&"leg"in u&&"name"in u;return g(p?{...u,leg:"",directory:"",...r}:u)}catch{return[]}}function h(){
return l({name:""})}function W(r){const{GITHUB_ACTION:u="",GITHUB_JOB:p,GITHUB_WORKFLOW:V}=r,B=U(r).map(({text:m})=>m.match(c)?.length??0),O=B.includes(1)&&B.every(m=>m<=1),L=j.exec(u)?.[1],A=u.startsWith(
"__")||O?"":u,v=[...l({}),L?`step ${L}`:A].filter(Boolean);return`${V&&B.filter(Boolean).length>1?`${V} / `:""}${p||"tests"}${v.length>0?` (${v.join(", ")})`:""}`}function P(r,u){const p=U(u),V=p.some(
({text:S})=>new RegExp(`name: *["']?${(0,N.K)(r)}["']? *$`,"m").test(S));if((0,E.V4)("name")&&!V&&!(0,E.V4)("leg"))return!1;const O=(0,R.Yd)(u);if(p.some(({file:S})=>S===O))return!1;const L=(0,R.m6)(u).
filter(({file:S,text:m})=>{const x=/^ +uses: *["']?\S*\/([^/@]+\.ya?ml)/m.exec(m)?.[1];return x&&(p.length>0?p.some(y=>y.file===x):S===O)}),A=L.filter(({file:S})=>S===(O??S)),v=A.length>0?A:L;return v.
length>1||v.some(({text:S})=>/^ +matrix:/m.test(S))}function G(r){return r.GITHUB_RUN_ID?{runId:r.GITHUB_RUN_ID,attempt:I(r.GITHUB_RUN_ATTEMPT)??1,job:r.GITHUB_JOB??"",index:I((0,E.V4)("job-index")),total:I(
(0,E.V4)("job-total"))}:null}function k(r){const{GITHUB_SERVER_URL:u,GITHUB_REPOSITORY:p}=r;return u&&p?`${u.replace(/\/$/,"")}/${p}`:null}function d(r){const u=k(r);return u&&r.GITHUB_RUN_ID?`${u}/ac\
tions/runs/${r.GITHUB_RUN_ID}`:null}}),98199:((J,b,n)=>{n.d(b,{annotateInLog:()=>g,remark:()=>U});var E=n(33838),N=n(4461),M=n(13629);const R=10,j=4096,c={error:E.z3,warning:E.$e,notice:E.lm};function U(l,h){
return{level:l,title:"Tiergate",message:h,details:null,file:null,line:null,endLine:null,column:null}}function I(l){const h=(k,d)=>l.filter(r=>r.level===k).slice(0,d),W=[...h("error",R),...h("warning",
R)];if(W.length+h("notice",R).length===l.length)return[...l];const P=[...W,...h("notice",R-1)],G=(0,N.hS)(l.length-P.length,"more finding has","more findings have");return[...P,U("notice",`${G} no ann\
otation, since GitHub limits their number. See the job summary.`)]}function g(l){for(const{level:h,title:W,message:P,file:G,line:k,endLine:d,column:r}of I(l))c[h]((0,M.$Q)(P,j),{title:W,file:G??void 0,
startLine:k??void 0,endLine:d===k?void 0:d??void 0,startColumn:r??void 0})}}),17614:((J,b,n)=>{n.d(b,{B:()=>$t,Z:()=>dt});var E=n(76760),N=n(33838),M=n(69757),R=n(48999),j=n(73024),c=n(16123);const U=[
"pull_request_target","workflow_run"];function I(e=""){try{return JSON.parse((0,j.readFileSync)(e,"utf8"))}catch{return null}}function g(e){const t=(0,c.fK)(e,"pull_request"),s=(0,c.fK)(e,"workflow_ru\
n"),o=t?(0,c.fK)(t,"head","repo"):(0,c.fK)(s,"head_repository"),a=(0,c.fK)(t,"base","repo")??(0,c.fK)(e,"repository");return o===null?!0:a?o!==void 0&&(0,c.$6)(o,"full_name")!==(0,c.$6)(a,"full_name"):
(0,c.fK)(o,"fork")===!0}function l(e){const t=(0,c.fK)(e,"merge_group"),s=(0,c.$6)(t,"base_sha")??(0,c.$6)(e,"pull_request","base","sha"),o=(0,c.$6)(t,"head_sha")??(0,c.$6)(e,"pull_request","head","sh\
a");return s&&o?{event:t?"merge-queue":"pull-request",baseSha:s,headSha:o}:null}function h(e){const t=(0,c.fK)(e,"pull_request")??(0,c.gT)(e,"workflow_run","pull_requests")[0],s=(0,c.fK)(t,"number")??
(0,c.fK)(e,"number");return!t||typeof s!="number"?null:{number:s,labels:(0,c.gT)(t,"labels").flatMap(o=>(0,c.$6)(o,"name")??[])}}function W(e,t){const s=e.GITHUB_EVENT_NAME??"",o=I(e.GITHUB_EVENT_PATH),
a=e.GITHUB_SHA||null,i=(0,c.$6)(o,"pull_request","head","sha")??(0,c.$6)(o,"workflow_run","head_sha"),f=l(o),T=g(o),F=(0,c.$6)(o,"repository","default_branch"),K=i!==null&&t.runsCode,w=K?t.head():null,
$=U.includes(s),H=w!==null&&[w.sha,w.parents[1]].includes(i??""),D=$&&K&&!H,_=D&&w!==null&&[a,f?.baseSha].includes(w.sha),Y=w?.sha===i||$&&!D;return{name:s,testedSha:Y&&i||a,checkSha:_?w.sha:D?a:i??a,
change:_?null:f,pullRequest:D?null:h(o),isForeign:T||e.GITHUB_ACTOR==="dependabot[bot]",...s==="push"&&F&&e.GITHUB_REF!==`refs/heads/${F}`&&{isTopicPush:!0},runsForkWithSecrets:$&&T&&t.runsCode&&!_}}var P=n(
91740);const G=5e3;async function k(e,t,s){if(!e||!t)return{names:e?.labels??[],forbidden:!1};try{const{client:o,call:a}=await(0,P.Ng)(t,{budgetMs:G,cancel:s}),{data:i}=await a(f=>o.request("GET /repo\
s/{owner}/{repo}/issues/{issue_number}/labels",{...f,issue_number:e.number,per_page:100}));return{names:i.map(f=>f.name),forbidden:!1}}catch(o){return{names:e.labels,forbidden:(0,P.US)(o)}}}var d=n(81117),
r=n(16898),u=n(45461),p=n(4461),V=n(28734),B=n(6644),O=n(33542),L=n(32156),A=n(14869),v=n(13629),S=n(81475),m=n(83112);const x=255,y={lines:24,width:240},C={lines:10,width:200},Z=["error","warning","n\
otice"];function tt(e){const{finding:t,step:s,test:o}=e,a=(0,p.wh)(t.message).trim()||(0,v.TN)(t.title);if(t.kind==="run"&&s?.output_tail)return`${a}

${(0,v.w$)(s.output_tail,C)}`;const{message:i,diff:f}=(0,O.ue)(e),T=f.length>0?(0,m.oR)([i,(0,O.NI)(f,y).join(`
`)],`

`):a;return(0,m.oR)([T,(0,O.ex)(o,T,y.width).join(`
`),(0,O.jO)(o,C)],`

`)}function nt(e){const{finding:t,test:s}=e;return(0,m.oR)([s?.baseline==="already-failing"&&"This test is already failing on the base.",!!s?.history?.flaky&&"This test is flaky: it has also passed on\
 the same inputs.",t.on_head?.line===null&&t.line!==null&&`At ${(0,m.Z9)(t)} of the merge with the base. That line is not in this branch.`,tt(e)],`
`)}function Q(e){const{finding:t,test:s}=e,o=t.on_head??t,a=o.file&&(0,A.cC)(o.file)?o.file:null,i=a&&o.line&&o.line>0?o.line:null,f=i&&Math.max(i,o.end_line??i);return{level:t.level,title:(0,v.$Q)((0,v.
TN)(t.title),x),message:nt(e),details:(0,p.wh)((0,m.oR)([(0,S.J)(s?.stack_trace??""),s?.reproduce&&`Reproduce: ${s.reproduce}`],`

`))||null,file:a,line:i,endLine:f,column:i&&f===i&&t.column&&t.column>0?t.column:null}}function ot(e){return(0,B.c1)(e,({finding:t,step:s})=>t.kind==="guard"?"guard":s?.tier??t.kind).flatMap(t=>t.map(
(s,o)=>({failure:s,turn:o}))).sort((t,s)=>t.turn-s.turn).map(({failure:t})=>t)}function ft(e){const t=({finding:s,inChangedFile:o})=>s.on_changed_line?0:o?1:2;return(0,B.c1)(e.toSorted((s,o)=>t(s)-t(o)),
t).flatMap(s=>{const o=new Set((0,B.c1)(s,L.rl).map(([a])=>a));return[...ot([...o]),...ot(s.filter(a=>!o.has(a)))]})}function ht(e){const t=(0,L.dJ)(e),s=Z.flatMap(a=>ft(t.filter(({finding:i})=>i.level===
a)));return(0,B.c1)(s.map(Q),a=>[a.file,a.line,a.title,a.message].join(`
`)).map(([a])=>a)}var rt=n(5672),mt=n(95037),Et=n(77598),gt=n(84354);const Tt=1e3,z=50,pt=65535,Ot=255,at=8e3,et=100,it=/[\u{10000}-\u{10ffff}]/gu,vt={error:"failure",warning:"warning",notice:"notice"};
function Mt(e){return e.file!==null&&e.line!==null}function It(e){const t=(0,v.TN)(e).replace(it,encodeURIComponent);return`Tiergate / ${t.length>2*et?`${t.slice(0,et)}\u2026${t.slice(-et)}`:t}`}function lt(e){
return(0,v.Wp)(e.replace(it,"\uFFFD"),Ot)}function ct({file:e,line:t,endLine:s,column:o,level:a,title:i,message:f,details:T}){return{path:e,start_line:t,end_line:s??t,...o!==null&&{start_column:o,end_column:o},
annotation_level:vt[a],title:lt(i),message:(0,v.Wp)(f,at),...T!==null&&{raw_details:(0,v.Wp)(T,at)}}}async function Pt({client:{request:e},write:t},{record:s,sha:o,annotations:a,delivered:i}){const f=a.
filter(Mt).slice(0,Tt),T=It(s.run.name),F=lt((0,gt.g)(s,(0,L.o8)(s))),K=(0,rt.B)(s,{maxBytes:pt}),w=(0,Et.randomUUID)(),$=f.slice(0,z),{id:H}=await t(async D=>{const _=s.verdict==="green"?"success":"f\
ailure",Y={title:F,summary:K,annotations:$.map(ct)};return(await e("POST /repos/{owner}/{repo}/check-runs",{...D,name:T,head_sha:o,external_id:w,status:"completed",conclusion:_,output:Y})).data},async D=>{
const{data:_}=await e("GET /repos/{owner}/{repo}/commits/{ref}/check-runs",{...D,ref:o,check_name:T});return _.check_runs?.find(Y=>Y.external_id===w)});i($);for(let D=z;D<f.length;D+=z){const _=f.slice(
D,D+z);await t(Y=>e("PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}",{...Y,check_run_id:H,output:{title:F,summary:K,annotations:_.map(ct)}}),async Y=>{const{data:q}=await e("GET /repos/{owner}/\
{repo}/check-runs/{check_run_id}",{...Y,check_run_id:H});return q.output?.annotations_count>D?q:void 0}),i(_)}}const yt=3e4;async function Ut({record:e,annotations:t,inputs:s,event:o,cancel:a}){const i=(0,P.
YN)(s.token,process.env);if(!i||a.aborted)return{remaining:t,warnings:[]};const f=new Set(t),T=[];let F;const K=()=>F??=(0,P.Ng)(i,{budgetMs:yt,cancel:a});async function w(D){try{const _=q=>q.forEach(
Wt=>f.delete(Wt)),Y={...e.run,name:`${e.run.name}${o.isTopicPush?" (push)":""}`};await Pt(await K(),{record:{...e,run:Y},sha:D,annotations:t,delivered:_})}catch(_){(0,P.US)(_)?(0,N.pq)("The token has \
no `checks: write` permission, so Tiergate writes its annotations to the log."):T.push(`Tiergate could not post the whole check run: ${(0,P.Ij)(_)}. This does not change the verdict.`)}}async function $(D){
try{const{postComment:_}=await n.e(5728).then(n.bind(n,55728));await _(await K(),{record:e,pullRequest:D,runUrl:(0,u.Vp)(process.env)})}catch(_){(0,P.US)(_)?o.isForeign?(0,N.pq)("The token of this pul\
l request is read-only, so there is no comment."):T.push("The token has no permission to comment. Give the job `permissions: pull-requests: write`."):T.push(`Tiergate could not post the comment: ${(0,P.
Ij)(_)}. This does not change the verdict.`)}}return e.run.mode==="plan"&&e.verdict==="green"?{remaining:t,warnings:T}:(await Promise.all([s.check&&o.checkSha?w(o.checkSha):Promise.resolve(),s.comment&&
o.pullRequest?$(o.pullRequest.number):Promise.resolve()]),{remaining:[...f],warnings:T})}var st=n(98199);function St(e,t){const s=e.execution_summary,o=e.tiers.filter(a=>a.status==="unavailable");return{
verdict:e.verdict,total:String(s.total_tests??""),passed:String(s.passed??""),failed:String(s.failed??""),errors:String(s.errors??""),skipped:String(s.skipped??""),flaky:String(s.flaky??""),coverage:e.
coverage?(0,p.fL)(e.coverage.percent).replace("%",""):"",unavailable:o.map(a=>a.name).join(","),"results-file":t.resultsFile,"output-directory":t.outputDirectory,matrix:e.matrix?JSON.stringify(e.matrix):
""}}const Rt=1024*1024;async function Dt({files:e,log:t,artifacts:s,warnings:o,...a}){const{record:i}=a,f=[...o];async function T($,H){try{await H()}catch(D){f.push(`The ${$} could not be written: ${(0,V.
messageOf)(D)}`)}}await T("outputs",()=>Object.entries(St(i,e)).forEach(([$,H])=>(0,N.uH)($,H)));let F;a.inputs.upload&&!s.cancel.aborted&&await T("artifacts",async()=>{const{uploadRun:$}=await n.e(4143).
then(n.bind(n,44143)),H=await $(i,e.outputDirectory,s);F=H.pageUrl,H.warning&&f.push(H.warning)}),await T("job summary",()=>(0,j.appendFileSync)(process.env.GITHUB_STEP_SUMMARY??"",(0,rt.B)(i,{maxBytes:Rt,
pageUrl:F}))),i.findings.length>0&&t.removeMatchers(),await T("closing text",()=>t.print(`
${(0,mt.b)(i,{colour:t.colour})}`));const K=await Ut({...a,annotations:ht(i)}),w=i.verdict==="red"&&!K.remaining.some(({level:$})=>$==="error");(0,st.annotateInLog)([...w?[(0,st.remark)("error",i.reasons.
join(`
`))]:[],...[...f,...K.warnings].map($=>(0,st.remark)("warning",$)),...K.remaining])}var X=n(1282);function _t(){const e=new AbortController;for(const t of["SIGINT","SIGTERM"])process.on(t,()=>e.abort());
return e.signal}function Bt(e,{raw:t}){return{runsCode:!/^(report|merge|plan)$/i.test(String(t.mode)),head:()=>(0,M.Qo)((0,E.resolve)(e,String(t["working-directory"]??".")))}}function Lt({testedSha:e},t){
const s=(0,u.Ek)(t);return!s||!t.GITHUB_SHA?null:{sha:t.GITHUB_SHA,blobUrl:`${s}/blob/${e}`}}async function At(e,{raw:t,upload:s}){const o=(0,u.Kv)(process.env);if(!o||!(s||/^merge$/i.test(String(t.mode))))
return o;const{checkedOutWorkflow:a}=await Promise.all([n.e(8815),n.e(9754)]).then(n.bind(n,59754)),i=[(0,E.resolve)(e,String(t["working-directory"]??".")),e];return{...o,workflow:a(i,process.env)}}function Ct(e,{
token:t}){const{env:s,cancel:o}=e;return{downloadRecords:async()=>(await n.e(4143).then(n.bind(n,44143))).downloadRecords(e),fetchWorkflow:async()=>(await Promise.all([n.e(8815),n.e(9754)]).then(n.bind(
n,59754))).fetchedWorkflow(s,(0,P.YN)(t,s),o)}}function ut(e,t){(0,N.LZ)(X.kc,`${process.pid} ${(0,R.GH)(process.pid)??""}`),(0,N.LZ)(e,t)}function wt({name:e}){return`This job runs a fork's code unde\
r \`${e}\`, where that code can reach the write token and the secrets. Use \`pull_request\`: Tiergate needs no write access.`}async function dt(e,t,s,o){const{env:a}=process,i=a.GITHUB_WORKSPACE||process.
cwd(),f=W(a,Bt(i,t)),T=new r.JobLog,F=()=>k(f.pullRequest,(0,P.YN)(t.token,a),s),K=a.GITHUB_SERVER_URL?.replace(/\/$/,""),w={env:a,cancel:s,launcher:(0,E.join)(e,"..","artifacts.js")};return{host:{directory:i,
env:(0,X.Ee)(a),listeners:e,progress:T,cancel:s,defaultName:(0,u.Z2)(a),secrets:t.token?[t.token]:[],job:await At(i,t),change:f.change&&{...f.change,labels:F},gitLogin:t.token&&K?{server:K,token:t.token}:
void 0,commit:Lt(f,a),history:(0,d.lL)({env:a,event:f,launcher:(0,E.join)(e,"..","cache.js")}),runsEverything:f.change?.event!=="pull-request",variant:(0,u.Ox)(),observed:o,workflowRun:Ct(w,t),uploadsPage:t.
upload,rememberTeardowns:H=>ut(X.gn,H),rememberProof:H=>ut(X.Tm,H)},event:f,log:T,artifacts:w}}async function $t(e,t,s){process.exitCode=1;const o=_t(),{host:a,event:i,log:f,artifacts:T}=await dt(e,t,
o,s),{execute:F}=await Promise.all([n.e(1155),n.e(7712),n.e(7421),n.e(2985)]).then(n.bind(n,22985)),{record:K,...w}=await F(t.raw,a,t.problem);process.exitCode=K.verdict==="green"?0:1,await Dt({record:K,
files:w,inputs:t,event:i,cancel:o,log:f,artifacts:T,warnings:i.runsForkWithSecrets?[wt(i)]:[]})}}),82830:((J,b,n)=>{n.d(b,{Yd:()=>U,b6:()=>I,m6:()=>c});var E=n(73024),N=n.n(E),M=n(76760),R=n.n(M),j=n(
31650);function c(g){const l=(0,M.join)(g.GITHUB_WORKSPACE??".",".github","workflows");return(0,j.wX)(l).filter(h=>/\.ya?ml$/.test(h)).flatMap(h=>{const W=I((0,M.join)(l,h)).replace(/\r|^ *#.*/gm,""),
[,P,G]=/^jobs:.*\n\s*^(( +)[^]*)/m.exec(W)??[];return(P?.split(new RegExp(`^${G}(?=\\S)`,"m")).slice(1)??[]).map(d=>({file:h,id:/[\w-]+/.exec(d)?.[0]??"",text:d}))})}function U(g){return/\.github\/workflows\/([^@]+)/.
exec(g.GITHUB_WORKFLOW_REF??"")?.[1]}function I(g){try{return(0,E.readFileSync)(g,"utf8")}catch{return""}}})};
