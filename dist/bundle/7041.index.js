"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var ot=Object.defineProperty;var Kt=Object.getOwnPropertyDescriptor;var jt=Object.getOwnPropertyNames;var Ht=Object.prototype.hasOwnProperty;var Nt=(k,p)=>{for(var t in p)ot(k,t,{get:p[t],enumerable:!0})},bt=(k,p,t,f)=>{if(p&&typeof p=="object"||typeof p=="function")for(let D of jt(p))!Ht.call(k,D)&&D!==t&&ot(k,D,{get:()=>p[D],enumerable:!(f=
Kt(p,D))||f.enumerable});return k};var Gt=k=>bt(ot({},"__esModule",{value:!0}),k);var Yt={};Nt(Yt,{id:()=>kt,ids:()=>Ft,modules:()=>Vt});module.exports=Gt(Yt);const kt=7041,Ft=[7041],Vt={91740:((k,p,t)=>{t.d(p,{Ij:()=>F,Ng:()=>Y,US:()=>U,YN:()=>O});var f=t(58500),D=t.n(f),S=t(28734),
A=t(16123);const j=4,c=1e4,y=500,P=6e4;function O(m,g){const[a,h]=(g.GITHUB_REPOSITORY??"").split("/"),R=g.GITHUB_API_URL?.replace(/\/$/,"");return m&&R&&a&&h?{token:m,apiUrl:R,owner:a,repo:h}:null}function l(m){
const g=(0,A.fK)(m,"response","status");return typeof g=="number"?g:null}function E(m){const g=l(m);if(g!==403&&g!==429)return null;const a=h=>Number((0,A.fK)(m,"response","headers",h));return a("retr\
y-after")>=0?a("retry-after")*1e3:a("x-ratelimit-remaining")===0?Math.max(1e3,a("x-ratelimit-reset")*1e3-Date.now())||P:g===429||/rate limit|abuse/i.test((0,S.messageOf)(m))?P:null}function H(m){return(l(
m)??500)>=500}function U(m){return l(m)===403&&E(m)===null}function F(m){const g=l(m);return g===null?/abort|timeout/i.test((0,S.messageOf)(m))?"GitHub did not answer in time":(0,S.messageOf)(m):E(m)!==
null?"GitHub's rate limit was reached":`GitHub answered ${g}${g<500?` (${(0,S.messageOf)(m)})`:""}`}async function Y(m,g){const{token:a,apiUrl:h,owner:R,repo:$}=m,v=Date.now()+g.budgetMs,{getOctokit:W}=await t.
e(1351).then(t.bind(t,61351));async function L(u){g.cancel.throwIfAborted();const _=new AbortController,I=()=>_.abort(),B=setTimeout(I,Math.max(0,Math.min(c,v-Date.now())));g.cancel.addEventListener("\
abort",I);try{return await u({owner:R,repo:$,request:{signal:_.signal}})}finally{clearTimeout(B),g.cancel.removeEventListener("abort",I)}}async function M(u){let _=!1;for(let I=1;;I++)try{return await L(
B=>u(B,_))}catch(B){const Z=H(B)?y*2**(I-1):E(B);if(Z===null||I===j||Date.now()+Z>=v)throw B;_||=H(B),await(0,f.setTimeout)(Z,void 0,{signal:g.cancel})}}const G=u=>{if(H(u)||E(u)!==null)throw u};return{
client:W(a,{baseUrl:h}),call:M,write:(u,_)=>M(async(I,B)=>(B?await _(I).catch(G):void 0)??u(I))}}}),81117:((k,p,t)=>{t.d(p,{BN:()=>U,lL:()=>R,yP:()=>F});var f=t(31421),D=t.n(f),S=t(77598),A=t.n(S),j=t(
73024),c=t.n(j),y=t(48161),P=t.n(y),O=t(76760),l=t.n(O),E=t(4461),H=t(45461);const U="tiergate-history",F="partial-",Y=9e3,m=6e3,g=/^(?:::(?:warning|error)::|\[warning\])?((?:Failed to|Cache (?:save|restore) (?:failed|skipped)|Cache (?:is|service)).*)/m;
function a($,{env:v,launcher:W},{folder:L,limitMs:M}){return new Promise(G=>{const u=(0,f.spawn)(process.execPath,[W,...$],{cwd:L,env:{...v,GITHUB_WORKSPACE:L,RUNNER_TEMP:L},stdio:["ignore","pipe","ig\
nore"],timeout:Math.max(1,M),killSignal:"SIGKILL"});let _="";u.stdout.setEncoding("utf8").on("data",I=>_+=I),u.on("error",({message:I})=>G({fault:I,timedOut:!1})),u.on("close",I=>{const B=_.includes("\
another job may be creating")?"the cache refused a new entry. It may be read-only, or over its limit of 200 entries a minute":g.exec(_)?.[1]??(I===0?null:"the cache refused it");G({fault:u.killed?"the\
 cache did not answer in time":B&&(0,E.TM)(B).replace(/\?\S*|\.$/g,""),timedOut:u.killed})})})}function h({directory:$,name:v,isSpread:W},L){const M=[L.GITHUB_WORKFLOW,W?null:v,(0,O.relative)(L.GITHUB_WORKSPACE??
".",$)];return`tiergate-history-${(0,S.createHash)("sha256").update(JSON.stringify(M)).digest("hex").slice(0,16)}-`}function R($){const{env:v,event:W}=$;return{async open(L){const M=(0,j.mkdtempSync)(
(0,O.join)(v.RUNNER_TEMP||(0,y.tmpdir)(),"tiergate-cache-")),G={folder:(0,O.join)(M,U),save:()=>Promise.resolve(null)};if(!(v.ACTIONS_CACHE_SERVICE_V2?v.ACTIONS_RESULTS_URL:v.ACTIONS_CACHE_URL))return{
...G,fault:"This job has no Actions cache, so no history is kept. Set TIERGATE_HISTORY to a folder that is kept between runs, or set `history: false`."};if((0,H.dv)(L.name,v))return{...G,fault:"This w\
orkflow is called several times, and Tiergate cannot tell the calls apart, so no history is kept. Give each call its own `name` input."};const u=h(L,v),_=Date.now(),I=[...W.change?[`${u}${L.mergeBase??
W.change.baseSha}-`]:[],u],{fault:B,timedOut:Z}=await a(["restore",...I],$,{folder:M,limitMs:m}),tt=Y-(Date.now()-_);return{...G,fault:B&&`The history could not be read: ${B}.`,async save(){if(W.change?.
event==="merge-queue")return null;const nt=`${Z?F:""}${u}${v.GITHUB_SHA}-${(0,S.randomUUID)()}`,Q=await a(["save",nt],$,{folder:M,limitMs:tt});return Q.fault&&`Tiergate could not save this run to the \
history: ${Q.fault}.`}}}}}}),81729:((k,p,t)=>{t.d(p,{K:()=>j});var f=t(33838),D=t(28734),S=t(34692);function A(c,y){const P=(0,f.V4)(c);if(/^(true|false|)$/i.test(P))return{on:P?P.toLowerCase()==="tru\
e":y};const O=`The input \`${c}\` is ${JSON.stringify(P)}, which is neither true nor false.`;return{on:!1,problem:new D.ny(O,`Write \`${c}: true\` or \`${c}: false\`.`)}}function j(){const c=S.Qh.map(
l=>[l,(0,f.V4)(l)]).filter(([,l])=>l!==""),y=A("check",!0),P=A("comment",!1),O=A("upload",!1);return{raw:Object.fromEntries(c),check:y.on,comment:P.on,upload:O.on,token:(0,f.V4)("token"),problem:y.problem??
P.problem??O.problem}}}),16898:((k,p,t)=>{t.d(p,{JobLog:()=>P});var f=t(77598),D=t.n(f),S=t(33838),A=t(87288),j=t(13629);const c=`tsc eslint-stylish eslint-compact go python csc java deno-lint dart-an\
alyzer-bullet
  dart-analyzer-dash elixir-mixCompileError elixir-mixCompileWarning elixir-mixTestFailure
  elixir-credoOutputDefault`.split(/\s+/);function y(O){return(0,j.TN)(O).replaceAll("##[","## [")}class P{colour=!process.env.NO_COLOR;stopToken=null;isAtLineStart=!0;hasRemovedMatchers=!1;drained;constructor(){
process.stdout.on("error",()=>{})}begin(l){this.removeMatchers(),(0,S.Oh)(y(l))}output(l){if(l==="")return this.drained;if(this.stopCommands(),this.isAtLineStart=l.endsWith(`
`),!(process.stdout.write(l)||!process.stdout.writable))return this.drained??=this.nextDrain()}end(l,E){this.resumeCommands(),(0,S.N4)();const H=(0,A.C)(this.colour)(E?"green":"red",E?"\u2713":"\u2717");
process.stdout.write(`${H} ${y(l)}
`)}mask(l){this.resumeCommands(),(0,S.Pq)(l)}print(l){this.output(l),this.resumeCommands()}removeMatchers(){this.hasRemovedMatchers||(this.hasRemovedMatchers=!0,this.resumeCommands(),process.stdout.write(
c.map(l=>`::remove-matcher owner=${l}::
`).join("")))}stopCommands(){this.stopToken===null&&(this.stopToken=(0,f.randomUUID)(),process.stdout.write(`::stop-commands::${this.stopToken}
`))}resumeCommands(){this.stopToken!==null&&(process.stdout.write(`${this.isAtLineStart?"":`
`}::${this.stopToken}::
`),this.stopToken=null)}nextDrain(){return new Promise(l=>{const E=()=>{process.stdout.off("drain",E).off("close",E),this.drained=void 0,l()};process.stdout.on("drain",E).on("close",E)})}}}),45461:((k,p,t)=>{
t.d(p,{Ek:()=>m,Kv:()=>Y,Ox:()=>H,Vp:()=>g,Z2:()=>U,dv:()=>F});var f=t(33838),D=t(26570),S=t(38005),A=t(16123),j=t(82830);const c=/^__.+_(\d+)$/,y=/\buses:.*tiergate/gi;function P(a){return(0,j.m)(a).
filter(({id:h,text:R})=>h===a.GITHUB_JOB&&/^ +steps:/m.test(R))}function O(a=""){return/^\d+$/.test(a)?Number(a):null}function l(a){return typeof a=="object"?Object.values(a??{}).flatMap(l):[typeof a==
"string"?a:JSON.stringify(a)].filter(Boolean)}function E(a){try{const h=JSON.parse((0,f.V4)("job-matrix")),R=(0,A.bI)(h)&&"leg"in h&&"name"in h;return l(R?{...h,leg:"",directory:"",...a}:h)}catch{return[]}}
function H(){return E({name:""})}function U(a){const{GITHUB_ACTION:h="",GITHUB_JOB:R,GITHUB_WORKFLOW:$}=a,v=P(a).map(({text:_})=>_.match(y)?.length??0),W=v.includes(1)&&v.every(_=>_<=1),L=c.exec(h)?.[1],
M=h.startsWith("__")||W?"":h,G=[...E({}),L?`step ${L}`:M].filter(Boolean);return`${$&&v.filter(Boolean).length>1?`${$} / `:""}${R||"tests"}${G.length>0?` (${G.join(", ")})`:""}`}function F(a,h){const R=P(
h),$=R.some(({text:u})=>new RegExp(`name: *["']?${(0,S.K)(a)}["']? *$`,"m").test(u));if((0,f.V4)("name")&&!$&&!(0,f.V4)("leg"))return!1;const W=(0,D.Yd)(h);if(R.some(({file:u})=>u===W))return!1;const L=(0,j.
m)(h).filter(({file:u,text:_})=>{const I=/^ +uses: *["']?\S*\/([^/@]+\.ya?ml)/m.exec(_)?.[1];return I&&(R.length>0?R.some(B=>B.file===I):u===W)}),M=L.filter(({file:u})=>u===(W??u)),G=M.length>0?M:L;return G.
length>1||G.some(({text:u})=>/^ +matrix:/m.test(u))}function Y(a){return a.GITHUB_RUN_ID?{runId:a.GITHUB_RUN_ID,attempt:O(a.GITHUB_RUN_ATTEMPT)??1,job:a.GITHUB_JOB??"",index:O((0,f.V4)("job-index")),total:O(
(0,f.V4)("job-total"))}:null}function m(a){const{GITHUB_SERVER_URL:h,GITHUB_REPOSITORY:R}=a;return h&&R?`${h.replace(/\/$/,"")}/${R}`:null}function g(a){const h=m(a);return h&&a.GITHUB_RUN_ID?`${h}/ac\
tions/runs/${a.GITHUB_RUN_ID}`:null}}),98199:((k,p,t)=>{t.d(p,{annotateInLog:()=>O,remark:()=>y});var f=t(33838),D=t(4461),S=t(13629);const A=10,j=4096,c={error:f.z3,warning:f.$e,notice:f.lm};function y(l,E){
return{level:l,title:"Tiergate",message:E,details:null,file:null,line:null,endLine:null,column:null}}function P(l){const E=(Y,m)=>l.filter(g=>g.level===Y).slice(0,m),H=[...E("error",A),...E("warning",
A)];if(H.length+E("notice",A).length===l.length)return[...l];const U=[...H,...E("notice",A-1)],F=(0,D.hS)(l.length-U.length,"more finding has","more findings have");return[...U,y("notice",`${F} no ann\
otation, since GitHub limits their number. See the job summary.`)]}function O(l){for(const{level:E,title:H,message:U,file:F,line:Y,endLine:m,column:g}of P(l))c[E]((0,S.$Q)(U,j),{title:H,file:F??void 0,
startLine:Y??void 0,endLine:m===Y?void 0:m??void 0,startColumn:g??void 0})}}),17614:((k,p,t)=>{t.d(p,{B:()=>Wt,Z:()=>ft});var f=t(76760),D=t(33838),S=t(69757),A=t(48999),j=t(73024),c=t(16123);const y=[
"pull_request_target","workflow_run"];function P(e=""){try{return JSON.parse((0,j.readFileSync)(e,"utf8"))}catch{return null}}function O(e){const n=(0,c.fK)(e,"pull_request"),s=(0,c.fK)(e,"workflow_ru\
n"),o=n?(0,c.fK)(n,"head","repo"):(0,c.fK)(s,"head_repository"),r=(0,c.fK)(n,"base","repo")??(0,c.fK)(e,"repository");return o===null?!0:r?o!==void 0&&(0,c.$6)(o,"full_name")!==(0,c.$6)(r,"full_name"):
(0,c.fK)(o,"fork")===!0}function l(e){const n=(0,c.fK)(e,"merge_group"),s=(0,c.$6)(n,"base_sha")??(0,c.$6)(e,"pull_request","base","sha"),o=(0,c.$6)(n,"head_sha")??(0,c.$6)(e,"pull_request","head","sh\
a");return s&&o?{event:n?"merge-queue":"pull-request",baseSha:s,headSha:o}:null}function E(e){const n=(0,c.fK)(e,"pull_request")??(0,c.gT)(e,"workflow_run","pull_requests")[0],s=(0,c.fK)(n,"number")??
(0,c.fK)(e,"number");return!n||typeof s!="number"?null:{number:s,labels:(0,c.gT)(n,"labels").flatMap(o=>(0,c.$6)(o,"name")??[])}}function H(e,n){const s=e.GITHUB_EVENT_NAME??"",o=P(e.GITHUB_EVENT_PATH),
r=e.GITHUB_SHA||null,i=(0,c.$6)(o,"pull_request","head","sha")??(0,c.$6)(o,"workflow_run","head_sha"),d=l(o),T=O(o),V=(0,c.$6)(o,"repository","default_branch"),N=i!==null&&n.runsCode,x=N?n.head():null,
K=y.includes(s),b=x!==null&&[x.sha,x.parents[1]].includes(i??""),C=K&&N&&!b,w=C&&x!==null&&[r,d?.baseSha].includes(x.sha),J=x?.sha===i||K&&!C;return{name:s,testedSha:J&&i||r,checkSha:w?x.sha:C?r:i??r,
change:w?null:d,pullRequest:C?null:E(o),isForeign:T||e.GITHUB_ACTOR==="dependabot[bot]",...s==="push"&&V&&e.GITHUB_REF!==`refs/heads/${V}`&&{isTopicPush:!0},runsForkWithSecrets:K&&T&&n.runsCode&&!w}}var U=t(
91740);const F=5e3;async function Y(e,n,s){if(!e||!n)return{names:e?.labels??[],forbidden:!1};try{const{client:o,call:r}=await(0,U.Ng)(n,{budgetMs:F,cancel:s}),{data:i}=await r(d=>o.request("GET /repo\
s/{owner}/{repo}/issues/{issue_number}/labels",{...d,issue_number:e.number,per_page:100}));return{names:i.map(d=>d.name),forbidden:!1}}catch(o){return{names:e.labels,forbidden:(0,U.US)(o)}}}var m=t(81117),
g=t(16898),a=t(45461),h=t(4461),R=t(28734),$=t(6644),v=t(33542),W=t(32156),L=t(14869),M=t(13629),G=t(81475),u=t(83112);const _=255,I={lines:24,width:240},B={lines:10,width:200},Z=["error","warning","n\
otice"];function tt(e){const{finding:n,step:s,test:o}=e,r=(0,h.wh)(n.message).trim()||(0,M.TN)(n.title);if(n.kind==="run"&&s?.output_tail)return`${r}

${(0,M.w$)(s.output_tail,B)}`;const{message:i,diff:d}=(0,v.ue)(e),T=d.length>0?(0,u.oR)([i,(0,v.NI)(d,I).join(`
`)],`

`):r;return(0,u.oR)([T,(0,v.ex)(o,T,I.width).join(`
`),(0,v.jO)(o,B)],`

`)}function nt(e){const{finding:n,test:s}=e;return(0,u.oR)([s?.baseline==="already-failing"&&"This test is already failing on the base.",!!s?.history?.flaky&&"This test is flaky: it has also passed on\
 the same inputs.",n.on_head?.line===null&&n.line!==null&&`At ${(0,u.Z9)(n)} of the merge with the base. That line is not in this branch.`,tt(e)],`
`)}function Q(e){const{finding:n,test:s}=e,o=n.on_head??n,r=o.file&&(0,L.cC)(o.file)?o.file:null,i=r&&o.line&&o.line>0?o.line:null,d=i&&Math.max(i,o.end_line??i);return{level:n.level,title:(0,M.$Q)((0,M.
TN)(n.title),_),message:nt(e),details:(0,h.wh)((0,u.oR)([(0,G.J)(s?.stack_trace??""),s?.reproduce&&`Reproduce: ${s.reproduce}`],`

`))||null,file:r,line:i,endLine:d,column:i&&d===i&&n.column&&n.column>0?n.column:null}}function rt(e){return(0,$.c1)(e,({finding:n,step:s})=>n.kind==="guard"?"guard":s?.tier??n.kind).flatMap(n=>n.map(
(s,o)=>({failure:s,turn:o}))).sort((n,s)=>n.turn-s.turn).map(({failure:n})=>n)}function ht(e){const n=({finding:s,inChangedFile:o})=>s.on_changed_line?0:o?1:2;return(0,$.c1)(e.toSorted((s,o)=>n(s)-n(o)),
n).flatMap(s=>{const o=new Set((0,$.c1)(s,W.rl).map(([r])=>r));return[...rt([...o]),...rt(s.filter(r=>!o.has(r)))]})}function mt(e){const n=(0,W.dJ)(e),s=Z.flatMap(r=>ht(n.filter(({finding:i})=>i.level===
r)));return(0,$.c1)(s.map(Q),r=>[r.file,r.line,r.title,r.message].join(`
`)).map(([r])=>r)}var at=t(5672),Et=t(95037),gt=t(77598),Tt=t(84354);const pt=1e3,z=50,Ot=65535,vt=255,it=8e3,et=100,lt=/[\u{10000}-\u{10ffff}]/gu,Mt={error:"failure",warning:"warning",notice:"notice"};
function It(e){return e.file!==null&&e.line!==null}function Pt(e){const n=(0,M.TN)(e).replace(lt,encodeURIComponent);return`Tiergate / ${n.length>2*et?`${n.slice(0,et)}\u2026${n.slice(-et)}`:n}`}function ct(e){
return(0,M.Wp)(e.replace(lt,"\uFFFD"),vt)}function ut({file:e,line:n,endLine:s,column:o,level:r,title:i,message:d,details:T}){return{path:e,start_line:n,end_line:s??n,...o!==null&&{start_column:o,end_column:o},
annotation_level:Mt[r],title:ct(i),message:(0,M.Wp)(d,it),...T!==null&&{raw_details:(0,M.Wp)(T,it)}}}async function Ut({client:{request:e},write:n},{record:s,sha:o,annotations:r,delivered:i}){const d=r.
filter(It).slice(0,pt),T=Pt(s.run.name),V=ct((0,Tt.g)(s,(0,W.o8)(s))),N=(0,at.B)(s,{maxBytes:Ot}),x=(0,gt.randomUUID)(),K=d.slice(0,z),{id:b}=await n(async C=>{const w=s.verdict==="green"?"success":"f\
ailure",J={title:V,summary:N,annotations:K.map(ut)};return(await e("POST /repos/{owner}/{repo}/check-runs",{...C,name:T,head_sha:o,external_id:x,status:"completed",conclusion:w,output:J})).data},async C=>{
const{data:w}=await e("GET /repos/{owner}/{repo}/commits/{ref}/check-runs",{...C,ref:o,check_name:T});return w.check_runs?.find(J=>J.external_id===x)});i(K);for(let C=z;C<d.length;C+=z){const w=d.slice(
C,C+z);await n(J=>e("PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}",{...J,check_run_id:b,output:{title:V,summary:N,annotations:w.map(ut)}}),async J=>{const{data:q}=await e("GET /repos/{owner}/\
{repo}/check-runs/{check_run_id}",{...J,check_run_id:b});return q.output?.annotations_count>C?q:void 0}),i(w)}}const St=3e4;async function yt({record:e,annotations:n,inputs:s,event:o,cancel:r}){const i=(0,U.
YN)(s.token,process.env);if(!i||r.aborted)return{remaining:n,warnings:[]};const d=new Set(n),T=[];let V;const N=()=>V??=(0,U.Ng)(i,{budgetMs:St,cancel:r});async function x(C){try{const w=q=>q.forEach(
xt=>d.delete(xt)),J={...e.run,name:`${e.run.name}${o.isTopicPush?" (push)":""}`};await Ut(await N(),{record:{...e,run:J},sha:C,annotations:n,delivered:w})}catch(w){(0,U.US)(w)?(0,D.pq)("The token has \
no `checks: write` permission, so Tiergate writes its annotations to the log."):T.push(`Tiergate could not post the whole check run: ${(0,U.Ij)(w)}. This does not change the verdict.`)}}async function K(C){
try{const{postComment:w}=await t.e(5728).then(t.bind(t,55728));await w(await N(),{record:e,pullRequest:C,runUrl:(0,a.Vp)(process.env)})}catch(w){(0,U.US)(w)?o.isForeign?(0,D.pq)("The token of this pul\
l request is read-only, so there is no comment."):T.push("The token has no permission to comment. Give the job `permissions: pull-requests: write`."):T.push(`Tiergate could not post the comment: ${(0,U.
Ij)(w)}. This does not change the verdict.`)}}return e.run.mode==="plan"&&e.verdict==="green"?{remaining:n,warnings:T}:(await Promise.all([s.check&&o.checkSha?x(o.checkSha):Promise.resolve(),s.comment&&
o.pullRequest?K(o.pullRequest.number):Promise.resolve()]),{remaining:[...d],warnings:T})}var st=t(98199);function Rt(e,n){const s=e.execution_summary,o=e.tiers.filter(r=>r.status==="unavailable");return{
verdict:e.verdict,total:String(s.total_tests??""),passed:String(s.passed??""),failed:String(s.failed??""),errors:String(s.errors??""),skipped:String(s.skipped??""),flaky:String(s.flaky??""),coverage:e.
coverage?(0,h.fL)(e.coverage.percent).replace("%",""):"",unavailable:o.map(r=>r.name).join(","),"results-file":n.resultsFile,"output-directory":n.outputDirectory,matrix:e.matrix?JSON.stringify(e.matrix):
""}}const Dt=1024*1024;async function _t({files:e,log:n,artifacts:s,warnings:o,...r}){const{record:i}=r,d=[...o];async function T(K,b){try{await b()}catch(C){d.push(`The ${K} could not be written: ${(0,R.
messageOf)(C)}`)}}await T("outputs",()=>Object.entries(Rt(i,e)).forEach(([K,b])=>(0,D.uH)(K,b)));let V;r.inputs.upload&&!s.cancel.aborted&&await T("artifacts",async()=>{const{uploadRun:K}=await t.e(4143).
then(t.bind(t,44143)),b=await K(i,e.outputDirectory,s);V=b.pageUrl,b.warning&&d.push(b.warning)}),await T("job summary",()=>(0,j.appendFileSync)(process.env.GITHUB_STEP_SUMMARY??"",(0,at.B)(i,{maxBytes:Dt,
pageUrl:V}))),i.findings.length>0&&n.removeMatchers(),await T("closing text",()=>n.print(`
${(0,Et.b)(i,{colour:n.colour})}`));const N=await yt({...r,annotations:mt(i)}),x=i.verdict==="red"&&!N.remaining.some(({level:K})=>K==="error");(0,st.annotateInLog)([...x?[(0,st.remark)("error",i.reasons.
join(`
`))]:[],...[...d,...N.warnings].map(K=>(0,st.remark)("warning",K)),...N.remaining])}var X=t(1282);function Bt(){const e=new AbortController;for(const n of["SIGINT","SIGTERM"])process.on(n,()=>e.abort());
return e.signal}function At(e,{raw:n}){return{runsCode:!/^(report|merge|plan)$/i.test(String(n.mode)),head:()=>(0,S.Qo)((0,f.resolve)(e,String(n["working-directory"]??".")))}}function Lt({testedSha:e},n){
const s=(0,a.Ek)(n);return!s||!n.GITHUB_SHA?null:{sha:n.GITHUB_SHA,blobUrl:`${s}/blob/${e}`}}async function Ct(e,{raw:n,upload:s}){const o=(0,a.Kv)(process.env);if(!o||!(s||/^merge$/i.test(String(n.mode))))
return o;const{checkedOutWorkflow:r}=await Promise.all([t.e(8815),t.e(9754)]).then(t.bind(t,59754)),i=[(0,f.resolve)(e,String(n["working-directory"]??".")),e];return{...o,workflow:r(i,process.env)}}function wt(e,{
token:n}){const{env:s,cancel:o}=e;return{downloadRecords:async()=>(await t.e(4143).then(t.bind(t,44143))).downloadRecords(e),fetchWorkflow:async()=>(await Promise.all([t.e(8815),t.e(9754)]).then(t.bind(
t,59754))).fetchedWorkflow(s,(0,U.YN)(n,s),o)}}function dt(e,n){(0,D.LZ)(X.kc,`${process.pid} ${(0,A.GH)(process.pid)??""}`),(0,D.LZ)(e,n)}function $t({name:e}){return`This job runs a fork's code unde\
r \`${e}\`, where that code can reach the write token and the secrets. Use \`pull_request\`: Tiergate needs no write access.`}async function ft(e,n,s,o){const{env:r}=process,i=r.GITHUB_WORKSPACE||process.
cwd(),d=H(r,At(i,n)),T=new g.JobLog,V=()=>Y(d.pullRequest,(0,U.YN)(n.token,r),s),N=r.GITHUB_SERVER_URL?.replace(/\/$/,""),x={env:r,cancel:s,launcher:(0,f.join)(e,"..","artifacts.js")};return{host:{directory:i,
env:(0,X.Ee)(r),listeners:e,progress:T,cancel:s,defaultName:(0,a.Z2)(r),secrets:n.token?[n.token]:[],job:await Ct(i,n),change:d.change&&{...d.change,labels:V},gitLogin:n.token&&N?{server:N,token:n.token}:
void 0,commit:Lt(d,r),history:(0,m.lL)({env:r,event:d,launcher:(0,f.join)(e,"..","cache.js")}),runsEverything:d.change?.event!=="pull-request",variant:(0,a.Ox)(),observed:o,workflowRun:wt(x,n),uploadsPage:n.
upload,rememberTeardowns:b=>dt(X.gn,b),rememberProof:b=>dt(X.Tm,b)},event:d,log:T,artifacts:x}}async function Wt(e,n,s){process.exitCode=1;const o=Bt(),{host:r,event:i,log:d,artifacts:T}=await ft(e,n,
o,s),{execute:V}=await Promise.all([t.e(1155),t.e(7712),t.e(7421),t.e(2985)]).then(t.bind(t,22985)),{record:N,...x}=await V(n.raw,r,n.problem);process.exitCode=N.verdict==="green"?0:1,await _t({record:N,
files:x,inputs:n,event:i,cancel:o,log:d,artifacts:T,warnings:i.runsForkWithSecrets?[$t(i)]:[]})}}),82830:((k,p,t)=>{t.d(p,{m:()=>j});var f=t(76760),D=t.n(f),S=t(26570),A=t(31650);function j(c){const y=c.
GITHUB_WORKSPACE??".";return(0,S.BF)(y).flatMap(P=>{const O=(0,f.basename)(P),l=((0,A.EW)((0,f.join)(y,P))??"").replace(/\r|^ *#.*/gm,""),[,E,H]=/^jobs:.*\n\s*^(( +)[^]*)/m.exec(l)??[];return(E?.split(
new RegExp(`^${H}(?=\\S)`,"m")).slice(1)??[]).map(F=>({file:O,id:/[\w-]+/.exec(F)?.[0]??"",text:F}))})}})};
