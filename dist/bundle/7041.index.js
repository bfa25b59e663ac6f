"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var ot=Object.defineProperty;var Kt=Object.getOwnPropertyDescriptor;var jt=Object.getOwnPropertyNames;var Ht=Object.prototype.hasOwnProperty;var bt=(k,p)=>{for(var t in p)ot(k,t,{get:p[t],enumerable:!0})},Nt=(k,p,t,f)=>{if(p&&typeof p=="object"||typeof p=="function")for(let B of jt(p))!Ht.call(k,B)&&B!==t&&ot(k,B,{get:()=>p[B],enumerable:!(f=
Kt(p,B))||f.enumerable});return k};var Gt=k=>Nt(ot({},"__esModule",{value:!0}),k);var Yt={};bt(Yt,{id:()=>kt,ids:()=>Ft,modules:()=>Vt});module.exports=Gt(Yt);const kt=7041,Ft=[7041],Vt={91740:((k,p,t)=>{t.d(p,{Ij:()=>V,Ng:()=>G,US:()=>U,YN:()=>P});var f=t(58500),B=t.n(f),y=t(28734),
R=t(16123);const b=4,c=1e4,M=500,I=6e4;function P(h,r){const[u,T]=(r.GITHUB_REPOSITORY??"").split("/"),Y=r.GITHUB_API_URL?.replace(/\/$/,"");return h&&Y&&u&&T?{token:h,apiUrl:Y,owner:u,repo:T}:null}function l(h){
const r=(0,R.fK)(h,"response","status");return typeof r=="number"?r:null}function E(h){const r=l(h);if(r!==403&&r!==429)return null;const u=T=>Number((0,R.fK)(h,"response","headers",T));return u("retr\
y-after")>=0?u("retry-after")*1e3:u("x-ratelimit-remaining")===0?Math.max(1e3,u("x-ratelimit-reset")*1e3-Date.now())||I:r===429||/rate limit|abuse/i.test((0,y.messageOf)(h))?I:null}function K(h){return(l(
h)??500)>=500}function U(h){return l(h)===403&&E(h)===null}function V(h){const r=l(h);return r===null?/abort|timeout/i.test((0,y.messageOf)(h))?"GitHub did not answer in time":(0,y.messageOf)(h):E(h)!==
null?"GitHub's rate limit was reached":`GitHub answered ${r}${r<500?` (${(0,y.messageOf)(h)})`:""}`}async function G(h,r){const{token:u,apiUrl:T,owner:Y,repo:A}=h,O=Date.now()+r.budgetMs,{getOctokit:C}=await t.
e(1351).then(t.bind(t,61351));async function w(m){r.cancel.throwIfAborted();const j=new AbortController,S=()=>j.abort(),$=setTimeout(S,Math.max(0,Math.min(c,O-Date.now())));r.cancel.addEventListener("\
abort",S);try{return await m({owner:Y,repo:A,request:{signal:j.signal}})}finally{clearTimeout($),r.cancel.removeEventListener("abort",S)}}async function v(m){let j=!1;for(let S=1;;S++)try{return await w(
$=>m($,j))}catch($){const Z=K($)?M*2**(S-1):E($);if(Z===null||S===b||Date.now()+Z>=O)throw $;j||=K($),await(0,f.setTimeout)(Z,void 0,{signal:r.cancel})}}const D=m=>{if(K(m)||E(m)!==null)throw m};return{
client:C(u,{baseUrl:T}),call:v,write:(m,j)=>v(async(S,$)=>($?await j(S).catch(D):void 0)??m(S))}}}),81117:((k,p,t)=>{t.d(p,{BN:()=>U,lL:()=>Y,yP:()=>V});var f=t(31421),B=t.n(f),y=t(77598),R=t.n(y),b=t(
73024),c=t.n(b),M=t(48161),I=t.n(M),P=t(76760),l=t.n(P),E=t(4461),K=t(45461);const U="tiergate-history",V="partial-",G=9e3,h=6e3,r=/^(?:::(?:warning|error)::|\[warning\])?((?:Failed to|Cache (?:save|restore) (?:failed|skipped)|Cache (?:is|service)).*)/m;
function u(A,{env:O,launcher:C},{folder:w,limitMs:v}){return new Promise(D=>{const m=(0,f.spawn)(process.execPath,[C,...A],{cwd:w,env:{...O,GITHUB_WORKSPACE:w,RUNNER_TEMP:w},stdio:["ignore","pipe","ig\
nore"],timeout:Math.max(1,v),killSignal:"SIGKILL"});let j="";m.stdout.setEncoding("utf8").on("data",S=>j+=S),m.on("error",({message:S})=>D({fault:S,timedOut:!1})),m.on("close",S=>{const $=j.includes("\
another job may be creating")?"the cache refused a new entry. It may be read-only, or over its limit of 200 entries a minute":r.exec(j)?.[1]??(S===0?null:"the cache refused it");D({fault:m.killed?"the\
 cache did not answer in time":$&&(0,E.TM)($).replace(/\?\S*|\.$/g,""),timedOut:m.killed})})})}function T({directory:A,name:O,isSpread:C},w){const v=[w.GITHUB_WORKFLOW,C?null:O,(0,P.relative)(w.GITHUB_WORKSPACE??
".",A)];return`tiergate-history-${(0,y.createHash)("sha256").update(JSON.stringify(v)).digest("hex").slice(0,16)}-`}function Y(A){const{env:O,event:C}=A;return{async open(w){const v=(0,b.mkdtempSync)(
(0,P.join)(O.RUNNER_TEMP||(0,M.tmpdir)(),"tiergate-cache-")),D={folder:(0,P.join)(v,U),save:()=>Promise.resolve(null)};if(!(O.ACTIONS_CACHE_SERVICE_V2?O.ACTIONS_RESULTS_URL:O.ACTIONS_CACHE_URL))return{
...D,fault:"This job has no Actions cache, so no history is kept. Set TIERGATE_HISTORY to a folder that is kept between runs, or set `history: false`."};if((0,K.dv)(w.name,O))return{...D,fault:"This w\
orkflow is called several times, and Tiergate cannot tell the calls apart, so no history is kept. Give each call its own `name` input."};const m=T(w,O),j=Date.now(),S=[...C.change?[`${m}${w.mergeBase??
C.change.baseSha}-`]:[],m],{fault:$,timedOut:Z}=await u(["restore",...S],A,{folder:v,limitMs:h}),tt=G-(Date.now()-j);return{...D,fault:$&&`The history could not be read: ${$}.`,async save(){if(C.change?.
event==="merge-queue")return null;const nt=`${Z?V:""}${m}${O.GITHUB_SHA}-${(0,y.randomUUID)()}`,Q=await u(["save",nt],A,{folder:v,limitMs:tt});return Q.fault&&`Tiergate could not save this run to the \
history: ${Q.fault}.`}}}}}}),81729:((k,p,t)=>{t.d(p,{K:()=>b});var f=t(33838),B=t(28734),y=t(34692);function R(c,M){const I=(0,f.V4)(c);if(/^(true|false|)$/i.test(I))return{on:I?I.toLowerCase()==="tru\
e":M};const P=`The input \`${c}\` is ${JSON.stringify(I)}, which is neither true nor false.`;return{on:!1,problem:new B.ny(P,`Write \`${c}: true\` or \`${c}: false\`.`)}}function b(){const c=y.Qh.map(
l=>[l,(0,f.V4)(l)]).filter(([,l])=>l!==""),M=R("check",!0),I=R("comment",!1),P=R("upload",!1);return{raw:Object.fromEntries(c),check:M.on,comment:I.on,upload:P.on,token:(0,f.V4)("token"),problem:M.problem??
I.problem??P.problem}}}),16898:((k,p,t)=>{t.d(p,{JobLog:()=>I});var f=t(77598),B=t.n(f),y=t(33838),R=t(87288),b=t(13629);const c=`tsc eslint-stylish eslint-compact go python csc java deno-lint dart-an\
alyzer-bullet
  dart-analyzer-dash elixir-mixCompileError elixir-mixCompileWarning elixir-mixTestFailure
  elixir-credoOutputDefault`.split(/\s+/);function M(P){return(0,b.TN)(P).replaceAll("##[","## [")}class I{colour=!process.env.NO_COLOR;stopToken=null;isAtLineStart=!0;hasRemovedMatchers=!1;drained;constructor(){
process.stdout.on("error",()=>{})}begin(l){this.removeMatchers(),(0,y.Oh)(M(l))}output(l){if(l==="")return this.drained;if(this.stopCommands(),this.isAtLineStart=l.endsWith(`
`),!(process.stdout.write(l)||!process.stdout.writable))return this.drained??=this.nextDrain()}end(l,E){this.resumeCommands(),(0,y.N4)();const K=(0,R.C)(this.colour)(E?"green":"red",E?"\u2713":"\u2717");
process.stdout.write(`${K} ${M(l)}
`)}mask(l){this.resumeCommands(),(0,y.Pq)(l)}print(l){this.output(l),this.resumeCommands()}removeMatchers(){this.hasRemovedMatchers||(this.hasRemovedMatchers=!0,this.resumeCommands(),process.stdout.write(
c.map(l=>`::remove-matcher owner=${l}::
`).join("")))}stopCommands(){this.stopToken===null&&(this.stopToken=(0,f.randomUUID)(),process.stdout.write(`::stop-commands::${this.stopToken}
`))}resumeCommands(){this.stopToken!==null&&(process.stdout.write(`${this.isAtLineStart?"":`
`}::${this.stopToken}::
`),this.stopToken=null)}nextDrain(){return new Promise(l=>{const E=()=>{process.stdout.off("drain",E).off("close",E),this.drained=void 0,l()};process.stdout.on("drain",E).on("close",E)})}}}),45461:((k,p,t)=>{
t.d(p,{Ek:()=>G,Kv:()=>V,Ox:()=>E,Vp:()=>h,Z2:()=>K,dv:()=>U});var f=t(33838),B=t(38005),y=t(16123),R=t(82830);const b=/^__.+_(\d+)$/,c=/\buses:.*tiergate/gi;function M(r){return(0,R.m)(r).filter(({id:u,
text:T})=>u===r.GITHUB_JOB&&/^ +steps:/m.test(T))}function I(r=""){return/^\d+$/.test(r)?Number(r):null}function P(r){return typeof r=="object"?Object.values(r??{}).flatMap(P):[typeof r=="string"?r:JSON.
stringify(r)].filter(Boolean)}function l(r){try{const u=JSON.parse((0,f.V4)("job-matrix")),T=(0,y.bI)(u)&&"leg"in u&&"name"in u;return P(T?{...u,leg:"",directory:"",...r}:u)}catch{return[]}}function E(){
return l({name:""})}function K(r){const{GITHUB_ACTION:u="",GITHUB_JOB:T,GITHUB_WORKFLOW:Y}=r,A=M(r).map(({text:m})=>m.match(c)?.length??0),O=A.includes(1)&&A.every(m=>m<=1),C=b.exec(u)?.[1],w=u.startsWith(
"__")||O?"":u,v=[...l({}),C?`step ${C}`:w].filter(Boolean);return`${Y&&A.filter(Boolean).length>1?`${Y} / `:""}${T||"tests"}${v.length>0?` (${v.join(", ")})`:""}`}function U(r,u){const T=M(u),Y=T.some(
({text:D})=>new RegExp(`name: *["']?${(0,B.K)(r)}["']? *$`,"m").test(D));if((0,f.V4)("name")&&!Y&&!(0,f.V4)("leg"))return!1;const O=(0,R.Y)(u);if(T.some(({file:D})=>D===O))return!1;const C=(0,R.m)(u).
filter(({file:D,text:m})=>{const j=/^ +uses: *["']?\S*\/([^/@]+\.ya?ml)/m.exec(m)?.[1];return j&&(T.length>0?T.some(S=>S.file===j):D===O)}),w=C.filter(({file:D})=>D===(O??D)),v=w.length>0?w:C;return v.
length>1||v.some(({text:D})=>/^ +matrix:/m.test(D))}function V(r){return r.GITHUB_RUN_ID?{runId:r.GITHUB_RUN_ID,attempt:I(r.GITHUB_RUN_ATTEMPT)??1,job:r.GITHUB_JOB??"",index:I((0,f.V4)("job-index")),total:I(
(0,f.V4)("job-total"))}:null}function G(r){const{GITHUB_SERVER_URL:u,GITHUB_REPOSITORY:T}=r;return u&&T?`${u.replace(/\/$/,"")}/${T}`:null}function h(r){const u=G(r);return u&&r.GITHUB_RUN_ID?`${u}/ac\
tions/runs/${r.GITHUB_RUN_ID}`:null}}),98199:((k,p,t)=>{t.d(p,{annotateInLog:()=>P,remark:()=>M});var f=t(33838),B=t(4461),y=t(13629);const R=10,b=4096,c={error:f.z3,warning:f.$e,notice:f.lm};function M(l,E){
return{level:l,title:"Tiergate",message:E,details:null,file:null,line:null,endLine:null,column:null}}function I(l){const E=(G,h)=>l.filter(r=>r.level===G).slice(0,h),K=[...E("error",R),...E("warning",
R)];if(K.length+E("notice",R).length===l.length)return[...l];const U=[...K,...E("notice",R-1)],V=(0,B.hS)(l.length-U.length,"more finding has","more findings have");return[...U,M("notice",`${V} no ann\
otation, since GitHub limits their number. See the job summary.`)]}function P(l){for(const{level:E,title:K,message:U,file:V,line:G,endLine:h,column:r}of I(l))c[E]((0,y.$Q)(U,b),{title:K,file:V??void 0,
startLine:G??void 0,endLine:h===G?void 0:h??void 0,startColumn:r??void 0})}}),17614:((k,p,t)=>{t.d(p,{B:()=>Wt,Z:()=>ft});var f=t(76760),B=t(33838),y=t(69757),R=t(48999),b=t(73024),c=t(16123);const M=[
"pull_request_target","workflow_run"];function I(e=""){try{return JSON.parse((0,b.readFileSync)(e,"utf8"))}catch{return null}}function P(e){const n=(0,c.fK)(e,"pull_request"),s=(0,c.fK)(e,"workflow_ru\
n"),o=n?(0,c.fK)(n,"head","repo"):(0,c.fK)(s,"head_repository"),a=(0,c.fK)(n,"base","repo")??(0,c.fK)(e,"repository");return o===null?!0:a?o!==void 0&&(0,c.$6)(o,"full_name")!==(0,c.$6)(a,"full_name"):
(0,c.fK)(o,"fork")===!0}function l(e){const n=(0,c.fK)(e,"merge_group"),s=(0,c.$6)(n,"base_sha")??(0,c.$6)(e,"pull_request","base","sha"),o=(0,c.$6)(n,"head_sha")??(0,c.$6)(e,"pull_request","head","sh\
a");return s&&o?{event:n?"merge-queue":"pull-request",baseSha:s,headSha:o}:null}function E(e){const n=(0,c.fK)(e,"pull_request")??(0,c.gT)(e,"workflow_run","pull_requests")[0],s=(0,c.fK)(n,"number")??
(0,c.fK)(e,"number");return!n||typeof s!="number"?null:{number:s,labels:(0,c.gT)(n,"labels").flatMap(o=>(0,c.$6)(o,"name")??[])}}function K(e,n){const s=e.GITHUB_EVENT_NAME??"",o=I(e.GITHUB_EVENT_PATH),
a=e.GITHUB_SHA||null,i=(0,c.$6)(o,"pull_request","head","sha")??(0,c.$6)(o,"workflow_run","head_sha"),d=l(o),g=P(o),F=(0,c.$6)(o,"repository","default_branch"),H=i!==null&&n.runsCode,W=H?n.head():null,
x=M.includes(s),N=W!==null&&[W.sha,W.parents[1]].includes(i??""),_=x&&H&&!N,L=_&&W!==null&&[a,d?.baseSha].includes(W.sha),J=W?.sha===i||x&&!_;return{name:s,testedSha:J&&i||a,checkSha:L?W.sha:_?a:i??a,
change:L?null:d,pullRequest:_?null:E(o),isForeign:g||e.GITHUB_ACTOR==="dependabot[bot]",...s==="push"&&F&&e.GITHUB_REF!==`refs/heads/${F}`&&{isTopicPush:!0},runsForkWithSecrets:x&&g&&n.runsCode&&!L}}var U=t(
91740);const V=5e3;async function G(e,n,s){if(!e||!n)return{names:e?.labels??[],forbidden:!1};try{const{client:o,call:a}=await(0,U.Ng)(n,{budgetMs:V,cancel:s}),{data:i}=await a(d=>o.request("GET /repo\
s/{owner}/{repo}/issues/{issue_number}/labels",{...d,issue_number:e.number,per_page:100}));return{names:i.map(d=>d.name),forbidden:!1}}catch(o){return{names:e.labels,forbidden:(0,U.US)(o)}}}var h=t(81117),
r=t(16898),u=t(45461),T=t(4461),Y=t(28734),A=t(6644),O=t(33542),C=t(32156),w=t(14869),v=t(13629),D=t(81475),m=t(83112);const j=255,S={lines:24,width:240},$={lines:10,width:200},Z=["error","warning","n\
otice"];function tt(e){const{finding:n,step:s,test:o}=e,a=(0,T.wh)(n.message).trim()||(0,v.TN)(n.title);if(n.kind==="run"&&s?.output_tail)return`${a}

${(0,v.w$)(s.output_tail,$)}`;const{message:i,diff:d}=(0,O.ue)(e),g=d.length>0?(0,m.oR)([i,(0,O.NI)(d,S).join(`
`)],`

`):a;return(0,m.oR)([g,(0,O.ex)(o,g,S.width).join(`
`),(0,O.jO)(o,$)],`

`)}function nt(e){const{finding:n,test:s}=e;return(0,m.oR)([s?.baseline==="already-failing"&&"This test is already failing on the base.",!!s?.history?.flaky&&"This test is flaky: it has also passed on\
 the same inputs.",n.on_head?.line===null&&n.line!==null&&`At ${(0,m.Z9)(n)} of the merge with the base. That line is not in this branch.`,tt(e)],`
`)}function Q(e){const{finding:n,test:s}=e,o=n.on_head??n,a=o.file&&(0,w.cC)(o.file)?o.file:null,i=a&&o.line&&o.line>0?o.line:null,d=i&&Math.max(i,o.end_line??i);return{level:n.level,title:(0,v.$Q)((0,v.
TN)(n.title),j),message:nt(e),details:(0,T.wh)((0,m.oR)([(0,D.J)(s?.stack_trace??""),s?.reproduce&&`Reproduce: ${s.reproduce}`],`

`))||null,file:a,line:i,endLine:d,column:i&&d===i&&n.column&&n.column>0?n.column:null}}function rt(e){return(0,A.c1)(e,({finding:n,step:s})=>n.kind==="guard"?"guard":s?.tier??n.kind).flatMap(n=>n.map(
(s,o)=>({failure:s,turn:o}))).sort((n,s)=>n.turn-s.turn).map(({failure:n})=>n)}function ht(e){const n=({finding:s,inChangedFile:o})=>s.on_changed_line?0:o?1:2;return(0,A.c1)(e.toSorted((s,o)=>n(s)-n(o)),
n).flatMap(s=>{const o=new Set((0,A.c1)(s,C.rl).map(([a])=>a));return[...rt([...o]),...rt(s.filter(a=>!o.has(a)))]})}function mt(e){const n=(0,C.dJ)(e),s=Z.flatMap(a=>ht(n.filter(({finding:i})=>i.level===
a)));return(0,A.c1)(s.map(Q),a=>[a.file,a.line,a.title,a.message].join(`
`)).map(([a])=>a)}var at=t(5672),Et=t(95037),gt=t(77598),Tt=t(84354);const pt=1e3,z=50,Ot=65535,vt=255,it=8e3,et=100,lt=/[\u{10000}-\u{10ffff}]/gu,Mt={error:"failure",warning:"warning",notice:"notice"};
function It(e){return e.file!==null&&e.line!==null}function Pt(e){const n=(0,v.TN)(e).replace(lt,encodeURIComponent);return`Tiergate / ${n.length>2*et?`${n.slice(0,et)}\u2026${n.slice(-et)}`:n}`}function ct(e){
return(0,v.Wp)(e.replace(lt,"\uFFFD"),vt)}function ut({file:e,line:n,endLine:s,column:o,level:a,title:i,message:d,details:g}){return{path:e,start_line:n,end_line:s??n,...o!==null&&{start_column:o,end_column:o},
annotation_level:Mt[a],title:ct(i),message:(0,v.Wp)(d,it),...g!==null&&{raw_details:(0,v.Wp)(g,it)}}}async function Ut({client:{request:e},write:n},{record:s,sha:o,annotations:a,delivered:i}){const d=a.
filter(It).slice(0,pt),g=Pt(s.run.name),F=ct((0,Tt.g)(s,(0,C.o8)(s))),H=(0,at.B)(s,{maxBytes:Ot}),W=(0,gt.randomUUID)(),x=d.slice(0,z),{id:N}=await n(async _=>{const L=s.verdict==="green"?"success":"f\
ailure",J={title:F,summary:H,annotations:x.map(ut)};return(await e("POST /repos/{owner}/{repo}/check-runs",{..._,name:g,head_sha:o,external_id:W,status:"completed",conclusion:L,output:J})).data},async _=>{
const{data:L}=await e("GET /repos/{owner}/{repo}/commits/{ref}/check-runs",{..._,ref:o,check_name:g});return L.check_runs?.find(J=>J.external_id===W)});i(x);for(let _=z;_<d.length;_+=z){const L=d.slice(
_,_+z);await n(J=>e("PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}",{...J,check_run_id:N,output:{title:F,summary:H,annotations:L.map(ut)}}),async J=>{const{data:q}=await e("GET /repos/{owner}/\
{repo}/check-runs/{check_run_id}",{...J,check_run_id:N});return q.output?.annotations_count>_?q:void 0}),i(L)}}const St=3e4;async function yt({record:e,annotations:n,inputs:s,event:o,cancel:a}){const i=(0,U.
YN)(s.token,process.env);if(!i||a.aborted)return{remaining:n,warnings:[]};const d=new Set(n),g=[];let F;const H=()=>F??=(0,U.Ng)(i,{budgetMs:St,cancel:a});async function W(_){try{const L=q=>q.forEach(
xt=>d.delete(xt)),J={...e.run,name:`${e.run.name}${o.isTopicPush?" (push)":""}`};await Ut(await H(),{record:{...e,run:J},sha:_,annotations:n,delivered:L})}catch(L){(0,U.US)(L)?(0,B.pq)("The token has \
no `checks: write` permission, so Tiergate writes its annotations to the log."):g.push(`Tiergate could not post the whole check run: ${(0,U.Ij)(L)}. This does not change the verdict.`)}}async function x(_){
try{const{postComment:L}=await t.e(5728).then(t.bind(t,55728));await L(await H(),{record:e,pullRequest:_,runUrl:(0,u.Vp)(process.env)})}catch(L){(0,U.US)(L)?o.isForeign?(0,B.pq)("The token of this pul\
l request is read-only, so there is no comment."):g.push("The token has no permission to comment. Give the job `permissions: pull-requests: write`."):g.push(`Tiergate could not post the comment: ${(0,U.
Ij)(L)}. This does not change the verdict.`)}}return e.run.mode==="plan"&&e.verdict==="green"?{remaining:n,warnings:g}:(await Promise.all([s.check&&o.checkSha?W(o.checkSha):Promise.resolve(),s.comment&&
o.pullRequest?x(o.pullRequest.number):Promise.resolve()]),{remaining:[...d],warnings:g})}var st=t(98199);function Rt(e,n){const s=e.execution_summary,o=e.tiers.filter(a=>a.status==="unavailable");return{
verdict:e.verdict,total:String(s.total_tests??""),passed:String(s.passed??""),failed:String(s.failed??""),errors:String(s.errors??""),skipped:String(s.skipped??""),flaky:String(s.flaky??""),coverage:e.
coverage?(0,T.fL)(e.coverage.percent).replace("%",""):"",unavailable:o.map(a=>a.name).join(","),"results-file":n.resultsFile,"output-directory":n.outputDirectory,matrix:e.matrix?JSON.stringify(e.matrix):
""}}const Dt=1024*1024;async function Bt({files:e,log:n,artifacts:s,warnings:o,...a}){const{record:i}=a,d=[...o];async function g(x,N){try{await N()}catch(_){d.push(`The ${x} could not be written: ${(0,Y.
messageOf)(_)}`)}}await g("outputs",()=>Object.entries(Rt(i,e)).forEach(([x,N])=>(0,B.uH)(x,N)));let F;a.inputs.upload&&!s.cancel.aborted&&await g("artifacts",async()=>{const{uploadRun:x}=await t.e(4143).
then(t.bind(t,44143)),N=await x(i,e.outputDirectory,s);F=N.pageUrl,N.warning&&d.push(N.warning)}),await g("job summary",()=>(0,b.appendFileSync)(process.env.GITHUB_STEP_SUMMARY??"",(0,at.B)(i,{maxBytes:Dt,
pageUrl:F}))),i.findings.length>0&&n.removeMatchers(),await g("closing text",()=>n.print(`
${(0,Et.b)(i,{colour:n.colour})}`));const H=await yt({...a,annotations:mt(i)}),W=i.verdict==="red"&&!H.remaining.some(({level:x})=>x==="error");(0,st.annotateInLog)([...W?[(0,st.remark)("error",i.reasons.
join(`
`))]:[],...[...d,...H.warnings].map(x=>(0,st.remark)("warning",x)),...H.remaining])}var X=t(1282);function _t(){const e=new AbortController;for(const n of["SIGINT","SIGTERM"])process.on(n,()=>e.abort());
return e.signal}function Lt(e,{raw:n}){return{runsCode:!/^(report|merge|plan)$/i.test(String(n.mode)),head:()=>(0,y.Qo)((0,f.resolve)(e,String(n["working-directory"]??".")))}}function At({testedSha:e},n){
const s=(0,u.Ek)(n);return!s||!n.GITHUB_SHA?null:{sha:n.GITHUB_SHA,blobUrl:`${s}/blob/${e}`}}async function Ct(e,{raw:n,upload:s}){const o=(0,u.Kv)(process.env);if(!o||!(s||/^merge$/i.test(String(n.mode))))
return o;const{checkedOutWorkflow:a}=await Promise.all([t.e(8815),t.e(9754)]).then(t.bind(t,59754)),i=[(0,f.resolve)(e,String(n["working-directory"]??".")),e];return{...o,workflow:a(i,process.env)}}function wt(e,{
token:n}){const{env:s,cancel:o}=e;return{downloadRecords:async()=>(await t.e(4143).then(t.bind(t,44143))).downloadRecords(e),fetchWorkflow:async()=>(await Promise.all([t.e(8815),t.e(9754)]).then(t.bind(
t,59754))).fetchedWorkflow(s,(0,U.YN)(n,s),o)}}function dt(e,n){(0,B.LZ)(X.kc,`${process.pid} ${(0,R.GH)(process.pid)??""}`),(0,B.LZ)(e,n)}function $t({name:e}){return`This job runs a fork's code unde\
r \`${e}\`, where that code can reach the write token and the secrets. Use \`pull_request\`: Tiergate needs no write access.`}async function ft(e,n,s,o){const{env:a}=process,i=a.GITHUB_WORKSPACE||process.
cwd(),d=K(a,Lt(i,n)),g=new r.JobLog,F=()=>G(d.pullRequest,(0,U.YN)(n.token,a),s),H=a.GITHUB_SERVER_URL?.replace(/\/$/,""),W={env:a,cancel:s,launcher:(0,f.join)(e,"..","artifacts.js")};return{host:{directory:i,
env:(0,X.Ee)(a),listeners:e,progress:g,cancel:s,defaultName:(0,u.Z2)(a),secrets:n.token?[n.token]:[],job:await Ct(i,n),change:d.change&&{...d.change,labels:F},gitLogin:n.token&&H?{server:H,token:n.token}:
void 0,commit:At(d,a),history:(0,h.lL)({env:a,event:d,launcher:(0,f.join)(e,"..","cache.js")}),runsEverything:d.change?.event!=="pull-request",variant:(0,u.Ox)(),observed:o,workflowRun:wt(W,n),uploadsPage:n.
upload,rememberTeardowns:N=>dt(X.gn,N),rememberProof:N=>dt(X.Tm,N)},event:d,log:g,artifacts:W}}async function Wt(e,n,s){process.exitCode=1;const o=_t(),{host:a,event:i,log:d,artifacts:g}=await ft(e,n,
o,s),{execute:F}=await Promise.all([t.e(1600),t.e(5970),t.e(7421),t.e(2985)]).then(t.bind(t,22985)),{record:H,...W}=await F(n.raw,a,n.problem);process.exitCode=H.verdict==="green"?0:1,await Bt({record:H,
files:W,inputs:n,event:i,cancel:o,log:d,artifacts:g,warnings:i.runsForkWithSecrets?[$t(i)]:[]})}}),82830:((k,p,t)=>{t.d(p,{Y:()=>c,m:()=>b});var f=t(76760),B=t.n(f),y=t(83209),R=t(31650);function b(M){
const I=M.GITHUB_WORKSPACE??".";return(0,y.B)(I).flatMap(P=>{const l=(0,f.basename)(P),E=((0,R.EW)((0,f.join)(I,P))??"").replace(/\r|^ *#.*/gm,""),[,K,U]=/^jobs:.*\n\s*^(( +)[^]*)/m.exec(E)??[];return(K?.
split(new RegExp(`^${U}(?=\\S)`,"m")).slice(1)??[]).map(G=>({file:l,id:/[\w-]+/.exec(G)?.[0]??"",text:G}))})}function c(M){return/\.github\/workflows\/([^@]+)/.exec(M.GITHUB_WORKFLOW_REF??"")?.[1]}})};
