export const id=9342,ids=[9342],modules={91740:((Q,N,e)=>{e.d(N,{Ij:()=>k,Ng:()=>F,US:()=>R,YN:()=>M});var p=e(58500),G=e.n(p),y=e(28734),L=e(16123);const j=4,d=1e4,$=500,S=6e4;function M(m,i){const[f,
I]=(i.GITHUB_REPOSITORY??"").split("/"),V=i.GITHUB_API_URL?.replace(/\/$/,"");return m&&V&&f&&I?{token:m,apiUrl:V,owner:f,repo:I}:null}function u(m){const i=(0,L.fK)(m,"response","status");return typeof i==
"number"?i:null}function g(m){const i=u(m);if(i!==403&&i!==429)return null;const f=I=>Number((0,L.fK)(m,"response","headers",I));return f("retry-after")>=0?f("retry-after")*1e3:f("x-ratelimit-remainin\
g")===0?Math.max(1e3,f("x-ratelimit-reset")*1e3-Date.now())||S:i===429||/rate limit|abuse/i.test((0,y.messageOf)(m))?S:null}function b(m){return(u(m)??500)>=500}function R(m){return u(m)===403&&g(m)===
null}function k(m){const i=u(m);return i===null?/abort|timeout/i.test((0,y.messageOf)(m))?"GitHub did not answer in time":(0,y.messageOf)(m):g(m)!==null?"GitHub's rate limit was reached":`GitHub answe\
red ${i}${i<500?` (${(0,y.messageOf)(m)})`:""}`}async function F(m,i){const{token:f,apiUrl:I,owner:V,repo:A}=m,O=Date.now()+i.budgetMs,{getOctokit:_}=await e.e(1351).then(e.bind(e,61351));async function W(h){
i.cancel.throwIfAborted();const H=new AbortController,D=()=>H.abort(),K=setTimeout(D,Math.max(0,Math.min(d,O-Date.now())));i.cancel.addEventListener("abort",D);try{return await h({owner:V,repo:A,request:{
signal:H.signal}})}finally{clearTimeout(K),i.cancel.removeEventListener("abort",D)}}async function T(h){let H=!1;for(let D=1;;D++)try{return await W(K=>h(K,H))}catch(K){const Z=b(K)?$*2**(D-1):g(K);if(Z===
null||D===j||Date.now()+Z>=O)throw K;H||=b(K),await(0,p.setTimeout)(Z,void 0,{signal:i.cancel})}}const B=h=>{if(b(h)||g(h)!==null)throw h};return{client:_(f,{baseUrl:I}),call:T,write:(h,H)=>T(async(D,K)=>(K?
await H(D).catch(B):void 0)??h(D))}}}),81117:((Q,N,e)=>{e.d(N,{BN:()=>R,lL:()=>V,yP:()=>k});var p=e(31421),G=e.n(p),y=e(77598),L=e.n(y),j=e(73024),d=e.n(j),$=e(48161),S=e.n($),M=e(76760),u=e.n(M),g=e(
4461),b=e(45461);const R="tiergate-history",k="partial-",F=9e3,m=6e3,i=/^(?:::(?:warning|error)::|\[warning\])?((?:Failed to|Cache (?:save|restore) (?:failed|skipped)|Cache (?:is|service)).*)/m;function f(A,{
env:O,launcher:_},{folder:W,limitMs:T}){return new Promise(B=>{const h=(0,p.spawn)(process.execPath,[_,...A],{cwd:W,env:{...O,GITHUB_WORKSPACE:W,RUNNER_TEMP:W},stdio:["ignore","pipe","ignore"],timeout:Math.
max(1,T),killSignal:"SIGKILL"});let H="";h.stdout.setEncoding("utf8").on("data",D=>H+=D),h.on("error",({message:D})=>B({fault:D,timedOut:!1})),h.on("close",D=>{const K=H.includes("another job may be c\
reating")?"the cache refused a new entry. It may be read-only, or over its limit of 200 entries a minute":i.exec(H)?.[1]??(D===0?null:"the cache refused it");B({fault:h.killed?"the cache did not answe\
r in time":K&&(0,g.TM)(K).replace(/\?\S*|\.$/g,""),timedOut:h.killed})})})}function I({directory:A,name:O,isSpread:_},W){const T=[W.GITHUB_WORKFLOW,_?null:O,(0,M.relative)(W.GITHUB_WORKSPACE??".",A)];
return`tiergate-history-${(0,y.createHash)("sha256").update(JSON.stringify(T)).digest("hex").slice(0,16)}-`}function V(A){const{env:O,event:_}=A;return{async open(W){const T=(0,j.mkdtempSync)((0,M.join)(
O.RUNNER_TEMP||(0,$.tmpdir)(),"tiergate-cache-")),B={folder:(0,M.join)(T,R),save:()=>Promise.resolve(null)};if(!(O.ACTIONS_CACHE_SERVICE_V2?O.ACTIONS_RESULTS_URL:O.ACTIONS_CACHE_URL))return{...B,fault:"\
This job has no Actions cache, so no history is kept. Set TIERGATE_HISTORY to a folder that is kept between runs, or set `history: false`."};if((0,b.dv)(W.name,O))return{...B,fault:"This workflow is c\
alled several times, and Tiergate cannot tell the calls apart, so no history is kept. Give each call its own `name` input."};const h=I(W,O),H=Date.now(),D=[..._.change?[`${h}${W.mergeBase??_.change.baseSha}\
-`]:[],h],{fault:K,timedOut:Z}=await f(["restore",...D],A,{folder:T,limitMs:m}),et=F-(Date.now()-H);return{...B,fault:K&&`The history could not be read: ${K}.`,async save(){if(_.change?.event==="merge\
-queue")return null;const st=`${Z?k:""}${h}${O.GITHUB_SHA}-${(0,y.randomUUID)()}`,X=await f(["save",st],A,{folder:T,limitMs:et});return X.fault&&`Tiergate could not save this run to the history: ${X.fault}\
.`}}}}}}),81729:((Q,N,e)=>{e.d(N,{K:()=>j});var p=e(33838),G=e(28734),y=e(34692);function L(d,$){const S=(0,p.V4)(d);if(/^(true|false|)$/i.test(S))return{on:S?S.toLowerCase()==="true":$};const M=`The \
input \`${d}\` is ${JSON.stringify(S)}, which is neither true nor false.`;return{on:!1,problem:new G.ny(M,`Write \`${d}: true\` or \`${d}: false\`.`)}}function j(){const d=y.Qh.map(u=>[u,(0,p.V4)(u)]).
filter(([,u])=>u!==""),$=L("check",!0),S=L("comment",!1),M=L("upload",!1);return{raw:Object.fromEntries(d),check:$.on,comment:S.on,upload:M.on,token:(0,p.V4)("token"),problem:$.problem??S.problem??M.problem}}}),
16898:((Q,N,e)=>{e.d(N,{JobLog:()=>S});var p=e(77598),G=e.n(p),y=e(33838),L=e(87288),j=e(13629);const d=`tsc eslint-stylish eslint-compact go python csc java deno-lint dart-analyzer-bullet
  dart-analyzer-dash elixir-mixCompileError elixir-mixCompileWarning elixir-mixTestFailure
  elixir-credoOutputDefault`.split(/\s+/);function $(M){return(0,j.TN)(M).replaceAll("##[","## [")}class S{colour=!process.env.NO_COLOR;stopToken=null;isAtLineStart=!0;hasRemovedMatchers=!1;drained;constructor(){
process.stdout.on("error",()=>{})}begin(u){this.removeMatchers(),(0,y.Oh)($(u))}output(u){if(u==="")return this.drained;if(this.stopCommands(),this.isAtLineStart=u.endsWith(`
`),!(process.stdout.write(u)||!process.stdout.writable))return this.drained??=this.nextDrain()}end(u,g){this.resumeCommands(),(0,y.N4)();const b=(0,L.C)(this.colour)(g?"green":"red",g?"\u2713":"\u2717");
process.stdout.write(`${b} ${$(u)}
`)}mask(u){this.resumeCommands(),(0,y.Pq)(u)}print(u){this.output(u),this.resumeCommands()}removeMatchers(){this.hasRemovedMatchers||(this.hasRemovedMatchers=!0,this.resumeCommands(),process.stdout.write(
d.map(u=>`::remove-matcher owner=${u}::
`).join("")))}stopCommands(){this.stopToken===null&&(this.stopToken=(0,p.randomUUID)(),process.stdout.write(`::stop-commands::${this.stopToken}
`))}resumeCommands(){this.stopToken!==null&&(process.stdout.write(`${this.isAtLineStart?"":`
`}::${this.stopToken}::
`),this.stopToken=null)}nextDrain(){return new Promise(u=>{const g=()=>{process.stdout.off("drain",g).off("close",g),this.drained=void 0,u()};process.stdout.on("drain",g).on("close",g)})}}}),45461:((Q,N,e)=>{
e.d(N,{Ek:()=>F,Kv:()=>k,Ox:()=>g,Vp:()=>m,Z2:()=>b,dv:()=>R});var p=e(33838),G=e(38005),y=e(16123),L=e(82830);const j=/^__.+_(\d+)$/,d=/\buses:.*tiergate/gi;function $(i){return(0,L.m6)(i).filter(({id:f,
text:I})=>f===i.GITHUB_JOB&&/^ +steps:/m.test(I))}function S(i=""){return/^\d+$/.test(i)?Number(i):null}function M(i){return typeof i=="object"?Object.values(i??{}).flatMap(M):[typeof i=="string"?i:JSON.
stringify(i)].filter(Boolean)}function u(i){try{const f=JSON.parse((0,p.V4)("job-matrix")),I=(0,y.bI)(f)&&"leg"in f&&"name"in f;return M(I?{...f,leg:"",directory:"",...i}:f)}catch{return[]}}function g(){
return u({name:""})}function b(i){const{GITHUB_ACTION:f="",GITHUB_JOB:I,GITHUB_WORKFLOW:V}=i,A=$(i).map(({text:h})=>h.match(d)?.length??0),O=A.includes(1)&&A.every(h=>h<=1),_=j.exec(f)?.[1],W=f.startsWith(
"__")||O?"":f,T=[...u({}),_?`step ${_}`:W].filter(Boolean);return`${V&&A.filter(Boolean).length>1?`${V} / `:""}${I||"tests"}${T.length>0?` (${T.join(", ")})`:""}`}function R(i,f){const I=$(f),V=I.some(
({text:B})=>new RegExp(`name: *["']?${(0,G.K)(i)}["']? *$`,"m").test(B));if((0,p.V4)("name")&&!V&&!(0,p.V4)("leg"))return!1;const O=(0,L.Yd)(f);if(I.some(({file:B})=>B===O))return!1;const _=(0,L.m6)(f).
filter(({file:B,text:h})=>{const H=/^ +uses: *["']?\S*\/([^/@]+\.ya?ml)/m.exec(h)?.[1];return H&&(I.length>0?I.some(D=>D.file===H):B===O)}),W=_.filter(({file:B})=>B===(O??B)),T=W.length>0?W:_;return T.
length>1||T.some(({text:B})=>/^ +matrix:/m.test(B))}function k(i){return i.GITHUB_RUN_ID?{runId:i.GITHUB_RUN_ID,attempt:S(i.GITHUB_RUN_ATTEMPT)??1,job:i.GITHUB_JOB??"",index:S((0,p.V4)("job-index")),total:S(
(0,p.V4)("job-total"))}:null}function F(i){const{GITHUB_SERVER_URL:f,GITHUB_REPOSITORY:I}=i;return f&&I?`${f.replace(/\/$/,"")}/${I}`:null}function m(i){const f=F(i);return f&&i.GITHUB_RUN_ID?`${f}/ac\
tions/runs/${i.GITHUB_RUN_ID}`:null}}),98199:((Q,N,e)=>{e.d(N,{annotateInLog:()=>M,remark:()=>$});var p=e(33838),G=e(4461),y=e(13629);const L=10,j=4096,d={error:p.z3,warning:p.$e,notice:p.lm};function $(u,g){
return{level:u,title:"Tiergate",message:g,details:null,file:null,line:null,endLine:null,column:null}}function S(u){const g=(F,m)=>u.filter(i=>i.level===F).slice(0,m),b=[...g("error",L),...g("warning",
L)];if(b.length+g("notice",L).length===u.length)return[...u];const R=[...b,...g("notice",L-1)],k=(0,G.hS)(u.length-R.length,"more finding has","more findings have");return[...R,$("notice",`${k} no ann\
otation, since GitHub limits their number. See the job summary.`)]}function M(u){for(const{level:g,title:b,message:R,file:k,line:F,endLine:m,column:i}of S(u))d[g]((0,y.$Q)(R,j),{title:b,file:k??void 0,
startLine:F??void 0,endLine:m===F?void 0:m??void 0,startColumn:i??void 0})}}),47534:((Q,N,e)=>{e.d(N,{B:()=>Xt,Z:()=>Ot});var p=e(76760),G=e(33838),y=e(69757),L=e(48999),j=e(73024),d=e(16123);const $=[
"pull_request_target","workflow_run"];function S(t=""){try{return JSON.parse((0,j.readFileSync)(t,"utf8"))}catch{return null}}function M(t){const n=(0,d.fK)(t,"pull_request"),s=(0,d.fK)(t,"workflow_ru\
n"),o=n?(0,d.fK)(n,"head","repo"):(0,d.fK)(s,"head_repository"),r=(0,d.fK)(n,"base","repo")??(0,d.fK)(t,"repository");return o===null?!0:r?o!==void 0&&(0,d.$6)(o,"full_name")!==(0,d.$6)(r,"full_name"):
(0,d.fK)(o,"fork")===!0}function u(t){const n=(0,d.fK)(t,"merge_group"),s=(0,d.$6)(n,"base_sha")??(0,d.$6)(t,"pull_request","base","sha"),o=(0,d.$6)(n,"head_sha")??(0,d.$6)(t,"pull_request","head","sh\
a");return s&&o?{event:n?"merge-queue":"pull-request",baseSha:s,headSha:o}:null}function g(t){const n=(0,d.fK)(t,"pull_request")??(0,d.gT)(t,"workflow_run","pull_requests")[0],s=(0,d.fK)(n,"number")??
(0,d.fK)(t,"number");return!n||typeof s!="number"?null:{number:s,labels:(0,d.gT)(n,"labels").flatMap(o=>(0,d.$6)(o,"name")??[])}}function b(t,n){const s=t.GITHUB_EVENT_NAME??"",o=S(t.GITHUB_EVENT_PATH),
r=t.GITHUB_SHA||null,l=(0,d.$6)(o,"pull_request","head","sha")??(0,d.$6)(o,"workflow_run","head_sha"),a=u(o),c=M(o),v=(0,d.$6)(o,"repository","default_branch"),E=l!==null&&n.runsCode,P=E?n.head():null,
U=$.includes(s),x=P!==null&&[P.sha,P.parents[1]].includes(l??""),w=U&&E&&!x,C=w&&P!==null&&[r,a?.baseSha].includes(P.sha),Y=P?.sha===l||U&&!w;return{name:s,testedSha:Y&&l||r,checkSha:C?P.sha:w?r:l??r,
change:C?null:a,pullRequest:w?null:g(o),isForeign:c||t.GITHUB_ACTOR==="dependabot[bot]",...s==="push"&&v&&t.GITHUB_REF!==`refs/heads/${v}`&&{isTopicPush:!0},runsForkWithSecrets:U&&c&&n.runsCode&&!C}}var R=e(
91740);const k=5e3;async function F(t,n,s){if(!t||!n)return{names:t?.labels??[],forbidden:!1};try{const{client:o,call:r}=await(0,R.Ng)(n,{budgetMs:k,cancel:s}),{data:l}=await r(a=>o.request("GET /repo\
s/{owner}/{repo}/issues/{issue_number}/labels",{...a,issue_number:t.number,per_page:100}));return{names:l.map(a=>a.name),forbidden:!1}}catch(o){return{names:t.labels,forbidden:(0,R.US)(o)}}}var m=e(81117),
i=e(16898),f=e(45461),I=e(4461),V=e(28734),A=e(6644),O=e(33542),_=e(32156),W=e(14869),T=e(13629),B=e(81475),h=e(83112);const H=255,D={lines:24,width:240},K={lines:10,width:200},Z=["error","warning","n\
otice"];function et(t){const{finding:n,step:s,test:o}=t,r=(0,I.wh)(n.message).trim()||(0,T.TN)(n.title);if(n.kind==="run"&&s?.output_tail)return`${r}

${(0,T.w$)(s.output_tail,K)}`;const{message:l,diff:a}=(0,O.ue)(t),c=a.length>0?(0,h.oR)([l,(0,O.NI)(a,D).join(`
`)],`

`):r;return(0,h.oR)([c,(0,O.ex)(o,c,D.width).join(`
`),(0,O.jO)(o,K)],`

`)}function st(t){const{finding:n,test:s}=t;return(0,h.oR)([s?.baseline==="already-failing"&&"This test is already failing on the base.",!!s?.history?.flaky&&"This test is flaky: it has also passed on\
 the same inputs.",n.on_head?.line===null&&n.line!==null&&`At ${(0,h.Z9)(n)} of the merge with the base. That line is not in this branch.`,et(t)],`
`)}function X(t){const{finding:n,test:s}=t,o=n.on_head??n,r=o.file&&(0,W.cC)(o.file)?o.file:null,l=r&&o.line&&o.line>0?o.line:null,a=l&&Math.max(l,o.end_line??l);return{level:n.level,title:(0,T.$Q)((0,T.
TN)(n.title),H),message:st(t),details:(0,I.wh)((0,h.oR)([(0,B.J)(s?.stack_trace??""),s?.reproduce&&`Reproduce: ${s.reproduce}`],`

`))||null,file:r,line:l,endLine:a,column:l&&a===l&&n.column&&n.column>0?n.column:null}}function lt(t){return(0,A.c1)(t,({finding:n,step:s})=>n.kind==="guard"?"guard":s?.tier??n.kind).flatMap(n=>n.map(
(s,o)=>({failure:s,turn:o}))).sort((n,s)=>n.turn-s.turn).map(({failure:n})=>n)}function vt(t){const n=({finding:s,inChangedFile:o})=>s.on_changed_line?0:o?1:2;return(0,A.c1)(t.toSorted((s,o)=>n(s)-n(o)),
n).flatMap(s=>{const o=new Set((0,A.c1)(s,_.rl).map(([r])=>r));return[...lt([...o]),...lt(s.filter(r=>!o.has(r)))]})}function Mt(t){const n=(0,_.dJ)(t),s=Z.flatMap(r=>vt(n.filter(({finding:l})=>l.level===
r)));return(0,A.c1)(s.map(X),r=>[r.file,r.line,r.title,r.message].join(`
`)).map(([r])=>r)}var ct=e(5672),It=e(95037),ut=e(77598),Pt=e(84354);const yt=1e3,q=50,St=65535,Rt=255,dt=8e3,ot=100,ft=/[\u{10000}-\u{10ffff}]/gu,Ut={error:"failure",warning:"warning",notice:"notice"};
function Dt(t){return t.file!==null&&t.line!==null}function wt(t){const n=(0,T.TN)(t).replace(ft,encodeURIComponent);return`Tiergate / ${n.length>2*ot?`${n.slice(0,ot)}\u2026${n.slice(-ot)}`:n}`}function ht(t){
return(0,T.Wp)(t.replace(ft,"\uFFFD"),Rt)}function mt({file:t,line:n,endLine:s,column:o,level:r,title:l,message:a,details:c}){return{path:t,start_line:n,end_line:s??n,...o!==null&&{start_column:o,end_column:o},
annotation_level:Ut[r],title:ht(l),message:(0,T.Wp)(a,dt),...c!==null&&{raw_details:(0,T.Wp)(c,dt)}}}async function $t({client:{request:t},write:n},{record:s,sha:o,annotations:r,delivered:l}){const a=r.
filter(Dt).slice(0,yt),c=wt(s.run.name),v=ht((0,Pt.g)(s,(0,_.o8)(s))),E=(0,ct.B)(s,{maxBytes:St}),P=(0,ut.randomUUID)(),U=a.slice(0,q),{id:x}=await n(async w=>{const C=s.verdict==="green"?"success":"f\
ailure",Y={title:v,summary:E,annotations:U.map(mt)};return(await t("POST /repos/{owner}/{repo}/check-runs",{...w,name:c,head_sha:o,external_id:P,status:"completed",conclusion:C,output:Y})).data},async w=>{
const{data:C}=await t("GET /repos/{owner}/{repo}/commits/{ref}/check-runs",{...w,ref:o,check_name:c});return C.check_runs?.find(Y=>Y.external_id===P)});l(U);for(let w=q;w<a.length;w+=q){const C=a.slice(
w,w+q);await n(Y=>t("PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}",{...Y,check_run_id:x,output:{title:v,summary:E,annotations:C.map(mt)}}),async Y=>{const{data:nt}=await t("GET /repos/{owner}\
/{repo}/check-runs/{check_run_id}",{...Y,check_run_id:x});return nt.output?.annotations_count>w?nt:void 0}),l(C)}}var Bt=e(35854),J=e(42495),rt=e(66849),gt=e(84036),Et=e(95772);const Lt={green:800,red:4e3},
at=5,z={name:100,sentence:240};function At(t,n){const[{finding:s,test:o}]=n,r=(0,Et.aE)({record:t},s),l=n.length>1&&`and ${n.length-1} more`;if(!o)return(0,h.oR)([r,l,(0,J.CS)((0,T.$Q)(s.message,z.sentence))]);
const a=(0,h.oR)([(0,J.aY)((0,T.$Q)(o.test_name,z.name)),l]," "),c=o.baseline==="already-failing"&&"_already failing on the base_",v=(0,O.vs)((0,O.ue)({test:o})),E=`${s.file?.split("/").at(-1)}:${s.line}\
: `;return(0,h.oR)([a,r,c,(0,J.Qq)(v.startsWith(E)?v.slice(E.length):v)])}function _t(t,n){const s=(0,rt.QA)(t,n).map(a=>(0,J.CS)((0,T.$Q)(a,z.sentence))),o=(0,Bt.D)(t).map(({label:a,output:c})=>`${(0,J.
Qq)(a)} ended with ${(0,J.aY)((0,T.$Q)(c.trim().split(`
`).at(-1)??"",z.sentence))}`),r=n.groups.flatMap(({causes:a})=>a.slice(0,at).map((c,v)=>({cause:c,turn:v}))).sort((a,c)=>a.turn-c.turn).map(({cause:a})=>At(t,a));return[...t.findings.filter(({kind:a,level:c})=>a===
"guard"&&c==="error").map(a=>(0,h.oR)([(0,Et.aE)({record:t},a),(0,J.CS)((0,T.$Q)((0,O.NK)(a),z.sentence))])),...r,...s,...o]}function Ct(t){const n=t.tiers.filter(({status:o})=>o==="unavailable").map(
({name:o})=>o),s=t.findings.filter(({kind:o,level:r})=>o==="guard"&&r!=="error");return(0,h.oR)([(0,rt.ZQ)(t)&&n.length>0&&`UNAVAILABLE: ${n.join(", ")}`,(0,h.GK)(s.length,"change to the tests for rev\
iew","changes to the tests for review"),(0,h.GK)((0,rt.vW)(t).length,"residual risk","residual risks")])}function Wt(t,{marker:n,summaryUrl:s}){const o=(0,_.o8)(t),r=t.verdict==="red"?_t(t,o):[],l=(0,A.
XN)(o.groups,U=>Math.max(0,U.causes.length-at)),a=`Tiergate / ${(0,J.Qq)((0,T.$Q)(t.run.name,z.name))}`,c=`<sub>${(0,h.oR)([a,Ct(t),s&&`[Full summary](${s})`])}</sub>`;function v(U,x){const w=r.length+
l-U,C=[...r.slice(0,U),...w>0?[`\u2026 and ${(0,I.hS)(w,"more cause")}`]:[]];return`${n}
${(0,J.Bv)((0,gt.DD)({record:t,inventory:o}),(0,J.e5)(C),x,c)}
`}const E=(0,gt.Ow)(t);let P=Math.min(r.length,at);for(;v(P,E).length>=Lt[t.verdict]&&P+E.length>0;)P>0?P--:E.pop();return v(P,E)}const Tt=100,Kt="github-actions[bot]";async function xt({client:t},{request:n}){
try{const{viewer:s}=await t.graphql("{ viewer { login } }",{request:n});return[s.login,`${s.login}[bot]`]}catch{return[Kt]}}async function bt(t,n,{pullRequest:s,marker:o}){let r;for(let l=1;;l++){const{
data:a}=await t.client.request("GET /repos/{owner}/{repo}/issues/{issue_number}/comments",{...n,issue_number:s,per_page:Tt,page:l});for(const c of a.filter(({body:v})=>v?.startsWith(o)))if(r??=await xt(
t,n),r.includes(c.user?.login??""))return c;if(a.length<Tt)return}}async function Ht(t,{record:n,pullRequest:s,runUrl:o}){const{request:r}=t.client,l=`<!-- tiergate ${(0,ut.createHash)("sha256").update(
n.run.name).digest("hex").slice(0,16)} -->`,a=Wt(n,{marker:l,summaryUrl:o}),c=E=>bt(t,E,{pullRequest:s,marker:l}),v=await t.call(c);v?await t.call(E=>r("PATCH /repos/{owner}/{repo}/issues/comments/{co\
mment_id}",{...E,comment_id:v.id,body:a})):await t.write(E=>r("POST /repos/{owner}/{repo}/issues/{issue_number}/comments",{...E,issue_number:s,body:a}),c)}const jt=3e4;async function Nt({record:t,annotations:n,
inputs:s,event:o,cancel:r}){const l=(0,R.YN)(s.token,process.env);if(!l||r.aborted)return{remaining:n,warnings:[]};const a=new Set(n),c=[];let v;const E=()=>v??=(0,R.Ng)(l,{budgetMs:jt,cancel:r});async function P(w){
try{const C=nt=>nt.forEach(qt=>a.delete(qt)),Y={...t.run,name:`${t.run.name}${o.isTopicPush?" (push)":""}`};await $t(await E(),{record:{...t,run:Y},sha:w,annotations:n,delivered:C})}catch(C){(0,R.US)(
C)?(0,G.pq)("The token has no `checks: write` permission, so Tiergate writes its annotations to the log."):c.push(`Tiergate could not post the whole check run: ${(0,R.Ij)(C)}. This does not change the\
 verdict.`)}}async function U(w){try{await Ht(await E(),{record:t,pullRequest:w,runUrl:(0,f.Vp)(process.env)})}catch(C){(0,R.US)(C)?o.isForeign?(0,G.pq)("The token of this pull request is read-only, s\
o there is no comment."):c.push("The token has no permission to comment. Give the job `permissions: pull-requests: write`."):c.push(`Tiergate could not post the comment: ${(0,R.Ij)(C)}. This does not \
change the verdict.`)}}return t.run.mode==="plan"&&t.verdict==="green"?{remaining:n,warnings:c}:(await Promise.all([s.check&&o.checkSha?P(o.checkSha):Promise.resolve(),s.comment&&o.pullRequest?U(o.pullRequest.
number):Promise.resolve()]),{remaining:[...a],warnings:c})}var it=e(98199);function Gt(t,n){const s=t.execution_summary,o=t.tiers.filter(r=>r.status==="unavailable");return{verdict:t.verdict,total:String(
s.total_tests??""),passed:String(s.passed??""),failed:String(s.failed??""),errors:String(s.errors??""),skipped:String(s.skipped??""),flaky:String(s.flaky??""),coverage:t.coverage?(0,I.fL)(t.coverage.percent).
replace("%",""):"",unavailable:o.map(r=>r.name).join(","),"results-file":n.resultsFile,"output-directory":n.outputDirectory,matrix:t.matrix?JSON.stringify(t.matrix):""}}const kt=1024*1024;async function Ft({
files:t,log:n,artifacts:s,warnings:o,...r}){const{record:l}=r,a=[...o];async function c(U,x){try{await x()}catch(w){a.push(`The ${U} could not be written: ${(0,V.messageOf)(w)}`)}}await c("outputs",()=>Object.
entries(Gt(l,t)).forEach(([U,x])=>(0,G.uH)(U,x)));let v;r.inputs.upload&&!s.cancel.aborted&&await c("artifacts",async()=>{const{uploadRun:U}=await e.e(4143).then(e.bind(e,44143)),x=await U(l,t.outputDirectory,
s);v=x.pageUrl,x.warning&&a.push(x.warning)}),await c("job summary",()=>(0,j.appendFileSync)(process.env.GITHUB_STEP_SUMMARY??"",(0,ct.B)(l,{maxBytes:kt,pageUrl:v}))),l.findings.length>0&&n.removeMatchers(),
await c("closing text",()=>n.print(`
${(0,It.b)(l,{colour:n.colour})}`));const E=await Nt({...r,annotations:Mt(l)}),P=l.verdict==="red"&&!E.remaining.some(({level:U})=>U==="error");(0,it.annotateInLog)([...P?[(0,it.remark)("error",l.reasons.
join(`
`))]:[],...[...a,...E.warnings].map(U=>(0,it.remark)("warning",U)),...E.remaining])}var tt=e(1282);function Vt(){const t=new AbortController;for(const n of["SIGINT","SIGTERM"])process.on(n,()=>t.abort());
return t.signal}function Yt(t,{raw:n}){return{runsCode:!/^(report|merge|plan)$/i.test(String(n.mode)),head:()=>(0,y.Qo)((0,p.resolve)(t,String(n["working-directory"]??".")))}}function Jt({testedSha:t},n){
const s=(0,f.Ek)(n);return!s||!n.GITHUB_SHA?null:{sha:n.GITHUB_SHA,blobUrl:`${s}/blob/${t}`}}async function Qt(t,{raw:n,upload:s}){const o=(0,f.Kv)(process.env);if(!o||!(s||/^merge$/i.test(String(n.mode))))
return o;const{checkedOutWorkflow:r}=await Promise.all([e.e(8815),e.e(9754)]).then(e.bind(e,59754)),l=[(0,p.resolve)(t,String(n["working-directory"]??".")),t];return{...o,workflow:r(l,process.env)}}function Zt(t,{
token:n}){const{env:s,cancel:o}=t;return{downloadRecords:async()=>(await e.e(4143).then(e.bind(e,44143))).downloadRecords(t),fetchWorkflow:async()=>(await Promise.all([e.e(8815),e.e(9754)]).then(e.bind(
e,59754))).fetchedWorkflow(s,(0,R.YN)(n,s),o)}}function pt(t,n){(0,G.LZ)(tt.kc,`${process.pid} ${(0,L.GH)(process.pid)??""}`),(0,G.LZ)(t,n)}function zt({name:t}){return`This job runs a fork's code und\
er \`${t}\`, where that code can reach the write token and the secrets. Use \`pull_request\`: Tiergate needs no write access.`}async function Ot(t,n,s,o){const{env:r}=process,l=r.GITHUB_WORKSPACE||process.
cwd(),a=b(r,Yt(l,n)),c=new i.JobLog,v=()=>F(a.pullRequest,(0,R.YN)(n.token,r),s),E=r.GITHUB_SERVER_URL?.replace(/\/$/,""),P={env:r,cancel:s,launcher:(0,p.join)(t,"..","artifacts.js")};return{host:{directory:l,
env:(0,tt.Ee)(r),listeners:t,progress:c,cancel:s,defaultName:(0,f.Z2)(r),secrets:n.token?[n.token]:[],job:await Qt(l,n),change:a.change&&{...a.change,labels:v},gitLogin:n.token&&E?{server:E,token:n.token}:
void 0,commit:Jt(a,r),history:(0,m.lL)({env:r,event:a,launcher:(0,p.join)(t,"..","cache.js")}),runsEverything:a.change?.event!=="pull-request",variant:(0,f.Ox)(),observed:o,workflowRun:Zt(P,n),uploadsPage:n.
upload,rememberTeardowns:x=>pt(tt.gn,x),rememberProof:x=>pt(tt.Tm,x)},event:a,log:c,artifacts:P}}async function Xt(t,n,s){process.exitCode=1;const o=Vt(),{host:r,event:l,log:a,artifacts:c}=await Ot(t,
n,o,s),{execute:v}=await Promise.all([e.e(4006),e.e(1155),e.e(7712),e.e(7421),e.e(2985)]).then(e.bind(e,22985)),{record:E,...P}=await v(n.raw,r,n.problem);process.exitCode=E.verdict==="green"?0:1,await Ft(
{record:E,files:P,inputs:n,event:l,cancel:o,log:a,artifacts:c,warnings:l.runsForkWithSecrets?[zt(l)]:[]})}}),82830:((Q,N,e)=>{e.d(N,{Yd:()=>$,b6:()=>S,m6:()=>d});var p=e(73024),G=e.n(p),y=e(76760),L=e.
n(y),j=e(31650);function d(M){const u=(0,y.join)(M.GITHUB_WORKSPACE??".",".github","workflows");return(0,j.wX)(u).filter(g=>/\.ya?ml$/.test(g)).flatMap(g=>{const b=S((0,y.join)(u,g)).replace(/\r|^ *#.*/gm,
""),[,R,k]=/^jobs:.*\n\s*^(( +)[^]*)/m.exec(b)??[];return(R?.split(new RegExp(`^${k}(?=\\S)`,"m")).slice(1)??[]).map(m=>({file:g,id:/[\w-]+/.exec(m)?.[0]??"",text:m}))})}function $(M){return/\.github\/workflows\/([^@]+)/.
exec(M.GITHUB_WORKFLOW_REF??"")?.[1]}function S(M){try{return(0,p.readFileSync)(M,"utf8")}catch{return""}}})};
