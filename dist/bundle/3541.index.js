export const id=3541,ids=[3541,6123],modules={81117:((F,C,o)=>{o.d(C,{B:()=>i,l:()=>V});var _=o(31421),E=o.n(_),y=o(77598),P=o.n(y),b=o(73024),l=o.n(b),U=o(48161),O=o.n(U),w=o(76760),m=o.n(w),d=o(4461);
const i="tiergate-history",h=9e3,c=6e3,A=/^(?:::(?:warning|error)::|\[warning\])?((?:Failed to|Cache (?:save|restore) (?:failed|skipped)|Cache (?:is|service)).*)/m;function $(H,{env:R,launcher:B},{folder:L,
limitMs:N}){return new Promise(K=>{const x=(0,_.spawn)(process.execPath,[B,...H],{cwd:L,env:{...R,GITHUB_WORKSPACE:L,RUNNER_TEMP:L},stdio:["ignore","pipe","ignore"],timeout:Math.max(1,N),killSignal:"S\
IGKILL"});let Y="";x.stdout.setEncoding("utf8").on("data",G=>Y+=G),x.on("error",({message:G})=>K({fault:G,timedOut:!1})),x.on("close",G=>{const k=A.exec(Y)?.[1]??(G===0?null:"the cache refused it");K(
{fault:x.killed?"the cache did not answer in time":k&&(0,d.TM)(k).replace(/\?\S*|\.$/g,""),timedOut:x.killed})})})}function W({directory:H,name:R,isSpread:B},L){const N=[L.GITHUB_WORKFLOW,B?null:R,(0,w.
relative)(L.GITHUB_WORKSPACE??".",H)];return`tiergate-history-${(0,y.createHash)("sha256").update(JSON.stringify(N)).digest("hex").slice(0,16)}-`}function V(H){const{env:R,event:B}=H;return{async open(L){
const N=(0,b.mkdtempSync)((0,w.join)(R.RUNNER_TEMP||(0,U.tmpdir)(),"tiergate-cache-")),K={folder:(0,w.join)(N,i),save:()=>Promise.resolve(null)};if(!(R.ACTIONS_CACHE_SERVICE_V2?R.ACTIONS_RESULTS_URL:R.
ACTIONS_CACHE_URL))return{...K,fault:"This job has no Actions cache, so no history is kept. Set TIERGATE_HISTORY to a folder that lasts, or set `history: false`."};const x=W(L,R),Y=Date.now(),G=[...B.
change?[`${x}${B.change.baseSha}-`]:[],x],{fault:k,timedOut:tt}=await $(["restore",...G],H,{folder:N,limitMs:c}),J=h-(Date.now()-Y);return{...K,fault:k&&`The history could not be read: ${k}.`,async save(){
if(tt||B.change?.event==="merge-queue")return null;const Q=await $(["save",`${x}${R.GITHUB_SHA}-${(0,y.randomUUID)()}`],H,{folder:N,limitMs:J});return Q.fault&&`This run is not in the history: ${Q.fault}\
.`}}}}}}),16898:((F,C,o)=>{o.d(C,{JobLog:()=>O});var _=o(77598),E=o.n(_),y=o(33838),P=o(87288),b=o(13629);const l=`tsc eslint-stylish eslint-compact go python csc java deno-lint dart-analyzer-bullet
  dart-analyzer-dash elixir-mixCompileError elixir-mixCompileWarning elixir-mixTestFailure
  elixir-credoOutputDefault`.split(/\s+/);function U(w){return(0,b.TN)(w).replaceAll("##[","## [")}class O{colour=!process.env.NO_COLOR;stopToken=null;isAtLineStart=!0;hasRemovedMatchers=!1;drained;constructor(){
process.stdout.on("error",()=>{})}begin(m){this.removeMatchers(),(0,y.Oh)(U(m))}output(m){if(m==="")return this.drained;if(this.stopCommands(),this.isAtLineStart=m.endsWith(`
`),!(process.stdout.write(m)||!process.stdout.writable))return this.drained??=this.nextDrain()}end(m,d){this.resumeCommands(),(0,y.N4)();const i=(0,P.C)(this.colour)(d?"green":"red",d?"\u2713":"\u2717");
process.stdout.write(`${i} ${U(m)}
`)}mask(m){this.resumeCommands(),(0,y.Pq)(m)}print(m){this.output(m),this.resumeCommands()}removeMatchers(){this.hasRemovedMatchers||(this.hasRemovedMatchers=!0,this.resumeCommands(),process.stdout.write(
l.map(m=>`::remove-matcher owner=${m}::
`).join("")))}stopCommands(){this.stopToken===null&&(this.stopToken=(0,_.randomUUID)(),process.stdout.write(`::stop-commands::${this.stopToken}
`))}resumeCommands(){this.stopToken!==null&&(process.stdout.write(`${this.isAtLineStart?"":`
`}::${this.stopToken}::
`),this.stopToken=null)}nextDrain(){return new Promise(m=>{const d=()=>{process.stdout.off("drain",d).off("close",d),this.drained=void 0,m()};process.stdout.on("drain",d).on("close",d)})}}}),98199:((F,C,o)=>{
o.d(C,{annotateInLog:()=>w,remark:()=>U});var _=o(33838),E=o(4461),y=o(13629);const P=10,b=4096,l={error:_.z3,warning:_.$e,notice:_.lm};function U(m,d){return{level:m,title:"Tiergate",message:d,details:null,
file:null,line:null,endLine:null,column:null}}function O(m){const d=(A,$)=>m.filter(W=>W.level===A).slice(0,$),i=[...d("error",P),...d("warning",P)];if(i.length+d("notice",P).length===m.length)return[
...m];const h=[...i,...d("notice",P-1)],c=(0,E.hS)(m.length-h.length,"more finding has","more findings have");return[...h,U("notice",`${c} no annotation, since GitHub limits their number. See the job \
summary.`)]}function w(m){for(const{level:d,title:i,message:h,file:c,line:A,endLine:$,column:W}of O(m))l[d]((0,y.$Q)(h,b),{title:i,file:c??void 0,startLine:A??void 0,endLine:$===A?void 0:$??void 0,startColumn:W??
void 0})}}),23541:((F,C,o)=>{o.d(C,{runAction:()=>rn});var _=o(76760),E=o(33838),y=o(69757),P=o(48999),b=o(73024),l=o(16123);const U=["pull_request_target","workflow_run"];function O(t=""){try{return JSON.
parse((0,b.readFileSync)(t,"utf8"))}catch{return null}}function w(t){const n=(0,l.fK)(t,"pull_request"),e=(0,l.fK)(t,"workflow_run"),s=n?(0,l.fK)(n,"head","repo"):(0,l.fK)(e,"head_repository"),r=(0,l.
fK)(n,"base","repo")??(0,l.fK)(t,"repository");return s===null?!0:r?s!==void 0&&(0,l.$6)(s,"full_name")!==(0,l.$6)(r,"full_name"):(0,l.fK)(s,"fork")===!0}function m(t){const n=(0,l.fK)(t,"merge_group"),
e=(0,l.$6)(n,"base_sha")??(0,l.$6)(t,"pull_request","base","sha"),s=(0,l.$6)(n,"head_sha")??(0,l.$6)(t,"pull_request","head","sha");return e&&s?{event:n?"merge-queue":"pull-request",baseSha:e,headSha:s}:
null}function d(t){const n=(0,l.fK)(t,"pull_request")??(0,l.gT)(t,"workflow_run","pull_requests")[0],e=(0,l.fK)(n,"number")??(0,l.fK)(t,"number");return!n||typeof e!="number"?null:{number:e,labels:(0,l.
gT)(n,"labels").flatMap(s=>(0,l.$6)(s,"name")??[])}}function i(t,n){const e=t.GITHUB_EVENT_NAME??"",s=O(t.GITHUB_EVENT_PATH),r=t.GITHUB_SHA||null,a=(0,l.$6)(s,"pull_request","head","sha")??(0,l.$6)(s,
"workflow_run","head_sha"),f=m(s),g=w(s),M=a!==null&&n.runsCode,p=M?n.head():null,v=U.includes(e),T=p!==null&&[p.sha,p.parents[1]].includes(a??""),S=v&&M&&!T,u=S&&p!==null&&[r,f?.baseSha].includes(p.sha),
I=p?.sha===a||v&&!S;return{name:e,testedSha:I&&a||r,checkSha:u?p.sha:S?r:a??r,change:u?null:f,pullRequest:S?null:d(s),isForeign:g||t.GITHUB_ACTOR==="dependabot[bot]",runsForkWithSecrets:v&&g&&n.runsCode&&
!u}}var h=o(58500),c=o(28734);const A=4,$=1e4,W=500,V=6e4;function H(t,n){const[e,s]=(n.GITHUB_REPOSITORY??"").split("/"),r=n.GITHUB_API_URL?.replace(/\/$/,"");return t&&r&&e&&s?{token:t,apiUrl:r,owner:e,
repo:s}:null}function R(t){const n=(0,l.fK)(t,"response","status");return typeof n=="number"?n:null}function B(t){const n=R(t);if(n!==403&&n!==429)return null;const e=s=>Number((0,l.fK)(t,"response","\
headers",s));return e("retry-after")>=0?e("retry-after")*1e3:e("x-ratelimit-remaining")===0?Math.max(1e3,e("x-ratelimit-reset")*1e3-Date.now())||V:n===429||/rate limit|abuse/i.test((0,c.messageOf)(t))?
V:null}function L(t){return(R(t)??500)>=500}function N(t){return R(t)===403&&B(t)===null}function K(t){const n=R(t);return n===null?/abort|timeout/i.test((0,c.messageOf)(t))?"GitHub did not answer in \
time":(0,c.messageOf)(t):B(t)!==null?"GitHub's rate limit was reached":`GitHub answered ${n}${n<500?` (${(0,c.messageOf)(t)})`:""}`}async function x(t,n){const{token:e,apiUrl:s,owner:r,repo:a}=t,f=Date.
now()+n.budgetMs,{getOctokit:g}=await o.e(2413).then(o.bind(o,92413));async function M(T){n.cancel.throwIfAborted();const S=new AbortController,u=()=>S.abort(),I=setTimeout(u,Math.max(0,Math.min($,f-Date.
now())));n.cancel.addEventListener("abort",u);try{return await T({owner:r,repo:a,request:{signal:S.signal}})}finally{clearTimeout(I),n.cancel.removeEventListener("abort",u)}}async function p(T){let S=!1;
for(let u=1;;u++)try{return await M(I=>T(I,S))}catch(I){const D=L(I)?W*2**(u-1):B(I);if(D===null||u===A||Date.now()+D>=f)throw I;S||=L(I),await(0,h.setTimeout)(D,void 0,{signal:n.cancel})}}const v=T=>{
if(L(T)||B(T)!==null)throw T};return{client:g(e,{baseUrl:s}),call:p,write:(T,S)=>p(async(u,I)=>(I?await S(u).catch(v):void 0)??T(u))}}const Y=5e3;async function G(t,n,e){if(!t||!n)return{names:t?.labels??
[],forbidden:!1};try{const{client:s,call:r}=await x(n,{budgetMs:Y,cancel:e}),{data:a}=await r(f=>s.request("GET /repos/{owner}/{repo}/issues/{issue_number}/labels",{...f,issue_number:t.number,per_page:100}));
return{names:a.map(f=>f.name),forbidden:!1}}catch(s){return{names:t.labels,forbidden:N(s)}}}var k=o(81117),tt=o(34692);function J(t,n){const e=(0,E.V4)(t);if(/^(true|false|)$/i.test(e))return{on:e?e.toLowerCase()===
"true":n};const s=`The input \`${t}\` is ${JSON.stringify(e)}, which is neither true nor false.`;return{on:!1,problem:new c.ny(s,`Write \`${t}: true\` or \`${t}: false\`.`)}}function Q(){const t=tt.Qh.
map(s=>[s,(0,E.V4)(s)]).filter(([,s])=>s!==""),n=J("check",!0),e=J("comment",!1);return{raw:Object.fromEntries(t),check:n.on,comment:e.on,token:(0,E.V4)("token"),problem:n.problem??e.problem}}var _t=o(
16898);const yt=/^__.+_(\d+)$/;function nt(t=""){return/^\d+$/.test(t)?Number(t):null}function at(t){return typeof t=="object"?Object.values(t??{}).flatMap(at):[typeof t=="string"?t:JSON.stringify(t)].
filter(Boolean)}function ct(t){try{const n=JSON.parse((0,E.V4)("job-matrix")),e=(0,l.bI)(n)&&"leg"in n&&"name"in n;return at(e?{...n,leg:"",directory:"",...t}:n)}catch{return[]}}function St(){return ct(
{name:""})}function It(t){const n=yt.exec(t.GITHUB_ACTION??"")?.[1],e=[...ct({}),...n?[`step ${n}`]:[]];return`${t.GITHUB_JOB||"tests"}${e.length>0?` (${e.join(", ")})`:""}`}function Mt(t){return t.GITHUB_RUN_ID?
{runId:t.GITHUB_RUN_ID,attempt:nt(t.GITHUB_RUN_ATTEMPT)??1,job:t.GITHUB_JOB??"",index:nt((0,E.V4)("job-index")),total:nt((0,E.V4)("job-total"))}:null}function lt(t){const{GITHUB_SERVER_URL:n,GITHUB_REPOSITORY:e}=t;
return n&&e?`${n.replace(/\/$/,"")}/${e}`:null}function vt(t){const n=lt(t);return n&&t.GITHUB_RUN_ID?`${n}/actions/runs/${t.GITHUB_RUN_ID}`:null}var et=o(4461),Z=o(6644),ut=o(33542),st=o(32156),bt=o(
14869),j=o(13629),z=o(83112);const wt=255,At={lines:24,width:240},Pt={lines:10,width:200},Ut=["error","warning","notice"];function Rt(t){const{finding:n,step:e}=t,s=(0,et.wh)(n.message).trim()||(0,j.TN)(
n.title);if(n.kind==="run"&&e?.output_tail)return`${s}

${(0,j.w$)(e.output_tail,Pt)}`;const{message:r,diff:a}=(0,ut.ue)(t);return a.length>0?(0,z.oR)([r,(0,ut.NI)(a,At).join(`
`)],`

`):s}function $t(t){const{finding:n,test:e}=t;return(0,z.oR)([e?.baseline==="already-failing"&&"This test is already failing on the base.",!!e?.history?.flaky&&"This test is flaky: it has also passed \
on the same inputs.",n.on_head?.line===null&&n.line!==null&&`At ${(0,z.Z9)(n)} of the merge with the base. That line is not in this branch.`,Rt(t)],`
`)}function Ct(t){const{finding:n,test:e}=t,s=n.on_head??n,r=s.file&&(0,bt.cC)(s.file)?s.file:null,a=r&&s.line&&s.line>0?s.line:null,f=a&&Math.max(a,s.end_line??a);return{level:n.level,title:(0,j.$Q)(
(0,j.TN)(n.title),wt),message:$t(t),details:(0,et.wh)((0,z.oR)([e?.stack_trace,e?.reproduce&&`Reproduce: ${e.reproduce}`],`

`))||null,file:r,line:a,endLine:f,column:a&&f===a&&n.column&&n.column>0?n.column:null}}function dt(t){return(0,Z.c1)(t,({finding:n,step:e})=>n.kind==="guard"?"guard":e?.tier??n.kind).flatMap(n=>n.map(
(e,s)=>({failure:e,turn:s}))).sort((n,e)=>n.turn-e.turn).map(({failure:n})=>n)}function Dt(t){const n=({finding:e,inChangedFile:s})=>e.on_changed_line?0:s?1:2;return(0,Z.c1)(t.toSorted((e,s)=>n(e)-n(s)),
n).flatMap(e=>{const s=new Set((0,Z.c1)(e,st.rl).map(([r])=>r));return[...dt([...s]),...dt(e.filter(r=>!s.has(r)))]})}function Bt(t){const n=(0,st.dJ)(t),e=Ut.flatMap(r=>Dt(n.filter(({finding:a})=>a.level===
r)));return(0,Z.c1)(e.map(Ct),r=>[r.file,r.line,r.title,r.message].join(`
`)).map(([r])=>r)}var ot=o(88776),Lt=o(95037),ft=o(77598),xt=o(84354);const Nt=1e3,X=50,Ht=65535,Wt=255,mt=8e3,rt=100,ht=/[\u{10000}-\u{10ffff}]/gu,Gt={error:"failure",warning:"warning",notice:"notice"};
function Kt(t){return t.file!==null&&t.line!==null}function jt(t){const n=(0,j.TN)(t).replace(ht,encodeURIComponent);return`Tiergate / ${n.length>2*rt?`${n.slice(0,rt)}\u2026${n.slice(-rt)}`:n}`}function pt(t){
return(0,j.Wp)(t.replace(ht,"\uFFFD"),Wt)}function Tt({file:t,line:n,endLine:e,column:s,level:r,title:a,message:f,details:g}){return{path:t,start_line:n,end_line:e??n,...s!==null&&{start_column:s,end_column:s},
annotation_level:Gt[r],title:pt(a),message:(0,j.Wp)(f,mt),...g!==null&&{raw_details:(0,j.Wp)(g,mt)}}}async function kt({client:{request:t},write:n},{record:e,sha:s,annotations:r,delivered:a}){const f=r.
filter(Kt).slice(0,Nt),g=jt(e.run.name),M=pt((0,xt.g)(e,(0,st.o8)(e))),p=(0,ot.B)(e,{maxBytes:Ht}),v=(0,ft.randomUUID)(),T=f.slice(0,X),{id:S}=await n(async u=>{const I=e.verdict==="green"?"success":"\
failure",D={title:M,summary:p,annotations:T.map(Tt)};return(await t("POST /repos/{owner}/{repo}/check-runs",{...u,name:g,head_sha:s,external_id:v,status:"completed",conclusion:I,output:D})).data},async u=>{
const{data:I}=await t("GET /repos/{owner}/{repo}/commits/{ref}/check-runs",{...u,ref:s,check_name:g});return I.check_runs?.find(D=>D.external_id===v)});a(T);for(let u=X;u<f.length;u+=X){const I=f.slice(
u,u+X);await n(D=>t("PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}",{...D,check_run_id:S,output:{title:M,summary:p,annotations:I.map(Tt)}}),async D=>{const{data:Ot}=await t("GET /repos/{owner}\
/{repo}/check-runs/{check_run_id}",{...D,check_run_id:S});return Ot.output?.annotations_count>u?Ot:void 0}),a(I)}}const Ft=65536,gt=100,Vt="github-actions[bot]";async function Yt({client:t},{request:n}){
try{const{viewer:e}=await t.graphql("{ viewer { login } }",{request:n});return[e.login,`${e.login}[bot]`]}catch{return[Vt]}}async function Jt(t,n,{pullRequest:e,marker:s}){let r;for(let a=1;;a++){const{
data:f}=await t.client.request("GET /repos/{owner}/{repo}/issues/{issue_number}/comments",{...n,issue_number:e,per_page:gt,page:a});for(const g of f.filter(({body:M})=>M?.startsWith(s)))if(r??=await Yt(
t,n),r.includes(g.user?.login??""))return g;if(f.length<gt)return}}async function Qt(t,{record:n,pullRequest:e,runUrl:s}){const{request:r}=t.client,a=`<!-- tiergate ${(0,ft.createHash)("sha256").update(
n.run.name).digest("hex").slice(0,16)} -->`,f=s?`
[The workflow run](${s})
`:"",g=Ft-Buffer.byteLength(`${a}
${f}`),M=`${a}
${(0,ot.B)(n,{maxBytes:g})}${f}`,p=T=>Jt(t,T,{pullRequest:e,marker:a}),v=await t.call(p);v?await t.call(T=>r("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}",{...T,comment_id:v.id,body:M})):
await t.write(T=>r("POST /repos/{owner}/{repo}/issues/{issue_number}/comments",{...T,issue_number:e,body:M}),p)}const Zt=3e4;async function zt({record:t,annotations:n,inputs:e,event:s,cancel:r}){const a=H(
e.token,process.env);if(!a||r.aborted)return{remaining:n,warnings:[]};const f=new Set(n),g=[];let M;const p=()=>M??=x(a,{budgetMs:Zt,cancel:r});async function v(S){try{const u=I=>I.forEach(D=>f.delete(
D));await kt(await p(),{record:t,sha:S,annotations:n,delivered:u})}catch(u){N(u)?(0,E.pq)("The token may not write checks, so the annotations come from the log."):g.push(`The check run could not be po\
sted in full: ${K(u)}. The verdict stands.`)}}async function T(S){try{await Qt(await p(),{record:t,pullRequest:S,runUrl:vt(process.env)})}catch(u){N(u)?s.isForeign?(0,E.pq)("The token of this pull req\
uest is read-only, so there is no comment."):g.push("The token may not comment. Give the job `permissions: pull-requests: write`."):g.push(`The comment could not be posted: ${K(u)}. The verdict stands\
.`)}}return await Promise.all([e.check&&s.checkSha?v(s.checkSha):Promise.resolve(),e.comment&&s.pullRequest?T(s.pullRequest.number):Promise.resolve()]),{remaining:[...f],warnings:g}}var it=o(98199);function Xt(t,n){
const e=t.execution_summary,s=t.tiers.filter(r=>r.status==="unavailable");return{verdict:t.verdict,total:String(e.total_tests??""),passed:String(e.passed??""),failed:String(e.failed??""),errors:String(
e.errors??""),skipped:String(e.skipped??""),flaky:String(e.flaky??""),coverage:t.coverage?(0,et.fL)(t.coverage.percent).replace("%",""):"",unavailable:s.map(r=>r.name).join(","),"results-file":n.resultsFile,
"output-directory":n.outputDirectory,matrix:t.matrix?JSON.stringify(t.matrix):""}}const qt=1024*1024;async function tn({files:t,log:n,warnings:e,...s}){const{record:r}=s,a=[...e];async function f(p,v){
try{await v()}catch(T){a.push(`The ${p} could not be written: ${(0,c.messageOf)(T)}`)}}await f("outputs",()=>Object.entries(Xt(r,t)).forEach(([p,v])=>(0,E.uH)(p,v))),await f("job summary",()=>(0,b.appendFileSync)(
process.env.GITHUB_STEP_SUMMARY??"",(0,ot.B)(r,{maxBytes:qt}))),r.findings.length>0&&n.removeMatchers(),await f("closing text",()=>n.print(`
${(0,Lt.b)(r,{colour:n.colour})}`));const g=await zt({...s,annotations:Bt(r)}),M=r.verdict==="red"&&!g.remaining.some(({level:p})=>p==="error");(0,it.annotateInLog)([...M?[(0,it.remark)("error",r.reasons.
join(`
`))]:[],...[...a,...g.warnings].map(p=>(0,it.remark)("warning",p)),...g.remaining])}var q=o(1282);function nn(){const t=new AbortController;for(const n of["SIGINT","SIGTERM"])process.on(n,()=>t.abort());
return t.signal}function en(t,{raw:n}){return{runsCode:!/^(report|merge|plan)$/i.test(String(n.mode)),head:()=>(0,y.Qo)((0,_.resolve)(t,String(n["working-directory"]??".")))}}function sn({testedSha:t},n){
const e=lt(n);return!e||!n.GITHUB_SHA?null:{sha:n.GITHUB_SHA,blobUrl:`${e}/blob/${t}`}}function Et(t,n){(0,E.LZ)(q.kc,`${process.pid} ${(0,P.GH)(process.pid)??""}`),(0,E.LZ)(t,n)}function on({name:t}){
return`This job runs a fork's code under \`${t}\`, where that code can reach the write token and the secrets. Use \`pull_request\`: Tiergate needs no write access.`}async function rn(t){process.exitCode=
1;const n=nn(),{env:e}=process,s=e.GITHUB_WORKSPACE||process.cwd(),r=Q(),a=i(e,en(s,r)),f=new _t.JobLog,g=()=>G(a.pullRequest,H(r.token,e),n),M=e.GITHUB_SERVER_URL?.replace(/\/$/,""),p={directory:s,env:(0,q.
Ee)(e),listeners:t,progress:f,cancel:n,defaultName:It(e),secrets:r.token?[r.token]:[],job:Mt(e),change:a.change&&{...a.change,labels:g},gitLogin:r.token&&M?{server:M,token:r.token}:void 0,commit:sn(a,
e),history:(0,k.l)({env:e,event:a,launcher:(0,_.join)(t,"..","cache.js")}),runsEverything:a.change?.event!=="pull-request",variant:St(),rememberTeardowns:u=>Et(q.gn,u),rememberProof:u=>Et(q.Tm,u)},{execute:v}=await Promise.
all([o.e(5453),o.e(0),o.e(2380)]).then(o.bind(o,42380)),{record:T,...S}=await v(r.raw,p,r.problem);process.exitCode=T.verdict==="green"?0:1,await tn({record:T,files:S,inputs:r,event:a,cancel:n,log:f,warnings:a.
runsForkWithSecrets?[on(a)]:[]})}}),1282:((F,C,o)=>{o.d(C,{Ee:()=>U,Tm:()=>y,gn:()=>E,kc:()=>P});var _=o(34692);const E="teardowns",y="proof",P="main_process",b=["check","comment","token","job-matrix",
"job-index","job-total"],l=new Set([...[..._.Qh.filter(O=>O!=="base"),...b].map(O=>`INPUT_${O}`),...[E,y,P].map(O=>`STATE_${O}`)].map(O=>O.toUpperCase()));function U(O){return Object.fromEntries(Object.
entries(O).filter(([w])=>!l.has(w.toUpperCase())))}}),16123:((F,C,o)=>{o.d(C,{$6:()=>b,Zd:()=>U,af:()=>y,b6:()=>m,bI:()=>_,c3:()=>O,fK:()=>E,gT:()=>P,i1:()=>l,rl:()=>d,tI:()=>w});function _(i){return typeof i==
"object"&&i!==null&&!Array.isArray(i)}function E(i,...h){return h.reduce((c,A)=>typeof c=="object"&&c!==null&&Object.hasOwn(c,A)?c[A]:void 0,i)}function y(i,...h){const c=E(i,...h);return _(c)?c:{}}function P(i,...h){
const c=E(i,...h);return Array.isArray(c)?c:c==null?[]:[c]}function b(i,...h){const c=E(i,...h);return typeof c=="number"||typeof c=="boolean"||typeof c=="bigint"?String(c):typeof c=="string"?c:null}function l(i,...h){
return P(i,...h).flatMap(c=>b(c)??[])}function U(i,...h){return Object.fromEntries(Object.entries(y(i,...h)).flatMap(([c,A])=>{const $=b(A);return $===null?[]:[[c,$]]}))}function O(i){return Array.isArray(
i)?i:[]}function w(i){return O(i).filter(_)}function m(i){return typeof i=="string"?i:void 0}function d(i){return typeof i=="number"?i:void 0}}),48999:((F,C,o)=>{o.d(C,{$7:()=>w,GH:()=>m});var _=o(31421),
E=o.n(_),y=o(73024),P=o.n(y);function b(d,i){try{return(0,y.readFileSync)(`/proc/${d}/${i}`,"latin1")}catch{return""}}function l(d){const i=b(d,"stat"),h=i.slice(i.lastIndexOf(")")+2).split(" ");if(!i||
h[0]==="Z")return[];const c=A=>b(d,"environ").includes(A);return[{pid:d,parent:Number(h[1]),group:Number(h[2]),started:Number(h[19]),carries:c}]}function U(d){return[...d.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm)].
map(([,h,c,A,$="",W=""])=>({pid:Number(h),parent:Number(c),group:Number(A),started:Date.parse($),carries:V=>W.includes(V)}))}function O(d){const i=process.platform==="darwin"?"-E":"-e",h=[...d,i,"-ww",
"-o","pid=,ppid=,pgid=,stat=,lstart=,command="],{stdout:c}=(0,_.spawnSync)("/bin/ps",h,{encoding:"utf8",env:{LC_ALL:"C"},maxBuffer:2**26});return U(c??"")}function w(){return process.platform!=="linux"?
O(["-A"]):(0,y.readdirSync)("/proc").map(Number).filter(Number.isInteger).flatMap(l)}function m(d){if(process.platform==="win32")return null;const[i]=process.platform==="linux"?l(d):O(["-p",String(d)]);
return i?.started??null}})};
