export const id=3417,ids=[3417,9365],modules={70687:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{B:()=>HISTORY_PATH,l:()=>historyCache});
var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31421),node_child_process__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__),
node_crypto__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(77598),node_crypto__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__),node_fs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
73024),node_fs__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__),node_os__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(48161),node_os__WEBPACK_IMPORTED_MODULE_3___default=__webpack_require__.
n(node_os__WEBPACK_IMPORTED_MODULE_3__),node_path__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_4___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__),
_model_plain_text_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(7271);const HISTORY_PATH="tiergate-history",BUDGET_MS=9e3,RESTORE_MS=6e3,COMPLAINT=/^(?:::(?:warning|error)::|\[warning\])?((?:Failed to|Cache (?:save|restore) (?:failed|skipped)|Cache (?:is|service)).*)/m;
function callCache(args,{env,launcher},{folder,limitMs}){return new Promise(resolve=>{const child=(0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath,[launcher,...args],{cwd:folder,
env:{...env,GITHUB_WORKSPACE:folder,RUNNER_TEMP:folder},stdio:["ignore","pipe","ignore"],timeout:Math.max(1,limitMs),killSignal:"SIGKILL"});let printed="";child.stdout.setEncoding("utf8").on("data",text=>printed+=
text),child.on("error",({message})=>resolve({fault:message,timedOut:!1})),child.on("close",code=>{const said=COMPLAINT.exec(printed)?.[1]??(code===0?null:"the cache refused it");resolve({fault:child.killed?
"the cache did not answer in time":said&&(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_5__.TM)(said).replace(/\?\S*|\.$/g,""),timedOut:child.killed})})})}function prefixOf({directory,name,isSpread},env){
const scope=[env.GITHUB_WORKFLOW,isSpread?null:name,(0,node_path__WEBPACK_IMPORTED_MODULE_4__.relative)(env.GITHUB_WORKSPACE??".",directory)];return`tiergate-history-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.
createHash)("sha256").update(JSON.stringify(scope)).digest("hex").slice(0,16)}-`}function historyCache(job){const{env,event}=job;return{async open(scope){const folder=(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.
mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(env.RUNNER_TEMP||(0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)(),"tiergate-cache-")),history={folder:(0,node_path__WEBPACK_IMPORTED_MODULE_4__.
join)(folder,HISTORY_PATH),save:()=>Promise.resolve(null)};if(!(env.ACTIONS_CACHE_SERVICE_V2?env.ACTIONS_RESULTS_URL:env.ACTIONS_CACHE_URL))return{...history,fault:"This job has no Actions cache, so n\
o history is kept. Set TIERGATE_HISTORY to a folder that lasts, or set `history: false`."};const prefix=prefixOf(scope,env),started=Date.now(),prefixes=[...event.change?[`${prefix}${event.change.baseSha}\
-`]:[],prefix],{fault,timedOut}=await callCache(["restore",...prefixes],job,{folder,limitMs:RESTORE_MS}),limitMs=BUDGET_MS-(Date.now()-started);return{...history,fault:fault&&`The history could not be\
 read: ${fault}.`,async save(){if(timedOut||event.change?.event==="merge-queue")return null;const saved=await callCache(["save",`${prefix}${env.GITHUB_SHA}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.
randomUUID)()}`],job,{folder,limitMs});return saved.fault&&`This run is not in the history: ${saved.fault}.`}}}}}}),15388:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{JobLog:()=>JobLog});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598),node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__),
_actions_core__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22285),_render_paint_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(15114),_render_shorten_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
95427);const PROBLEM_MATCHERS=`tsc eslint-stylish eslint-compact go python csc java deno-lint dart-analyzer-bullet
  dart-analyzer-dash elixir-mixCompileError elixir-mixCompileWarning elixir-mixTestFailure
  elixir-credoOutputDefault`.split(/\s+/);function inert(text){return(0,_render_shorten_js__WEBPACK_IMPORTED_MODULE_3__.TN)(text).replaceAll("##[","## [")}class JobLog{colour=!process.env.NO_COLOR;stopToken=null;isAtLineStart=!0;hasRemovedMatchers=!1;drained;constructor(){
process.stdout.on("error",()=>{})}begin(title){this.removeMatchers(),(0,_actions_core__WEBPACK_IMPORTED_MODULE_1__.Oh)(inert(title))}output(text){if(text==="")return this.drained;if(this.stopCommands(),
this.isAtLineStart=text.endsWith(`
`),!(process.stdout.write(text)||!process.stdout.writable))return this.drained??=this.nextDrain()}end(outcome,passed){this.resumeCommands(),(0,_actions_core__WEBPACK_IMPORTED_MODULE_1__.N4)();const mark=(0,_render_paint_js__WEBPACK_IMPORTED_MODULE_2__.
C)(this.colour)(passed?"green":"red",passed?"\u2713":"\u2717");process.stdout.write(`${mark} ${inert(outcome)}
`)}mask(secret){this.resumeCommands(),(0,_actions_core__WEBPACK_IMPORTED_MODULE_1__.Pq)(secret)}print(text){this.output(text),this.resumeCommands()}removeMatchers(){this.hasRemovedMatchers||(this.hasRemovedMatchers=
!0,this.resumeCommands(),process.stdout.write(PROBLEM_MATCHERS.map(owner=>`::remove-matcher owner=${owner}::
`).join("")))}stopCommands(){this.stopToken===null&&(this.stopToken=(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),process.stdout.write(`::stop-commands::${this.stopToken}
`))}resumeCommands(){this.stopToken!==null&&(process.stdout.write(`${this.isAtLineStart?"":`
`}::${this.stopToken}::
`),this.stopToken=null)}nextDrain(){return new Promise(resolve=>{const done=()=>{process.stdout.off("drain",done).off("close",done),this.drained=void 0,resolve()};process.stdout.on("drain",done).on("c\
lose",done)})}}}),89365:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{annotateInLog:()=>annotateInLog,remark:()=>remark});var _actions_core__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
22285),_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(7271),_render_shorten_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(95427);const SLOTS=10,MESSAGE_WIDTH=4096,COMMANDS={
error:_actions_core__WEBPACK_IMPORTED_MODULE_0__.z3,warning:_actions_core__WEBPACK_IMPORTED_MODULE_0__.$e,notice:_actions_core__WEBPACK_IMPORTED_MODULE_0__.lm};function remark(level,message){return{level,
title:"Tiergate",message,details:null,file:null,line:null,endLine:null,column:null}}function withinSlots(annotations){const first=(level,slots)=>annotations.filter(annotation=>annotation.level===level).
slice(0,slots),serious=[...first("error",SLOTS),...first("warning",SLOTS)];if(serious.length+first("notice",SLOTS).length===annotations.length)return[...annotations];const shown=[...serious,...first("\
notice",SLOTS-1)],rest=(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__.hS)(annotations.length-shown.length,"more finding has","more findings have");return[...shown,remark("notice",`${rest} no ann\
otation, since GitHub limits their number. See the job summary.`)]}function annotateInLog(annotations){for(const{level,title,message,file,line,endLine,column}of withinSlots(annotations))COMMANDS[level](
(0,_render_shorten_js__WEBPACK_IMPORTED_MODULE_2__.$Q)(message,MESSAGE_WIDTH),{title,file:file??void 0,startLine:line??void 0,endLine:endLine===line?void 0:endLine??void 0,startColumn:column??void 0})}}),
43417:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{runAction:()=>runAction});var external_node_path_=__webpack_require__(76760),core=__webpack_require__(
22285),table=__webpack_require__(70021),external_node_fs_=__webpack_require__(73024),data=__webpack_require__(29629);const PRIVILEGED_EVENTS=["pull_request_target","workflow_run"];function readPayload(path=""){
try{return JSON.parse((0,external_node_fs_.readFileSync)(path,"utf8"))}catch{return null}}function isFromFork(payload){const pull=(0,data.fK)(payload,"pull_request"),run=(0,data.fK)(payload,"workflow_\
run"),head=pull?(0,data.fK)(pull,"head","repo"):(0,data.fK)(run,"head_repository"),base=(0,data.fK)(pull,"base","repo")??(0,data.fK)(payload,"repository");return head===null?!0:base?head!==void 0&&(0,data.
$6)(head,"full_name")!==(0,data.$6)(base,"full_name"):(0,data.fK)(head,"fork")===!0}function changeIn(payload){const group=(0,data.fK)(payload,"merge_group"),baseSha=(0,data.$6)(group,"base_sha")??(0,data.
$6)(payload,"pull_request","base","sha"),headSha=(0,data.$6)(group,"head_sha")??(0,data.$6)(payload,"pull_request","head","sha");return baseSha&&headSha?{event:group?"merge-queue":"pull-request",baseSha,
headSha}:null}function pullRequestIn(payload){const pull=(0,data.fK)(payload,"pull_request")??(0,data.gT)(payload,"workflow_run","pull_requests")[0],number=(0,data.fK)(pull,"number")??(0,data.fK)(payload,
"number");return!pull||typeof number!="number"?null:{number,labels:(0,data.gT)(pull,"labels").flatMap(label=>(0,data.$6)(label,"name")??[])}}async function readEvent(env,checkout){const name=env.GITHUB_EVENT_NAME??
"",payload=readPayload(env.GITHUB_EVENT_PATH),eventSha=env.GITHUB_SHA||null,headSha=(0,data.$6)(payload,"pull_request","head","sha")??(0,data.$6)(payload,"workflow_run","head_sha"),change=changeIn(payload),
isFork=isFromFork(payload),isAsked=headSha!==null&&checkout.runsCode,checkedOut=isAsked?await checkout.head():null,isPrivileged=PRIVILEGED_EVENTS.includes(name),holdsHead=checkedOut!==null&&[checkedOut.
sha,checkedOut.parents[1]].includes(headSha??""),testsOther=isPrivileged&&isAsked&&!holdsHead,testsBase=testsOther&&checkedOut!==null&&[eventSha,change?.baseSha].includes(checkedOut.sha),testsHead=checkedOut?.
sha===headSha||isPrivileged&&!testsOther;return{name,testedSha:testsHead&&headSha||eventSha,checkSha:testsBase?checkedOut.sha:testsOther?eventSha:headSha??eventSha,change:testsBase?null:change,pullRequest:testsOther?
null:pullRequestIn(payload),isForeign:isFork||env.GITHUB_ACTOR==="dependabot[bot]",runsForkWithSecrets:isPrivileged&&isFork&&checkout.runsCode&&!testsBase}}var promises_=__webpack_require__(58500),problem=__webpack_require__(
84860);const ATTEMPTS=4,REQUEST_MS=1e4,FIRST_BACKOFF_MS=500,RATE_LIMIT_MS=6e4;function credentialsOf(token,env){const[owner,repo]=(env.GITHUB_REPOSITORY??"").split("/"),apiUrl=env.GITHUB_API_URL?.replace(
/\/$/,"");return token&&apiUrl&&owner&&repo?{token,apiUrl,owner,repo}:null}function statusOf(error){const status=(0,data.fK)(error,"response","status");return typeof status=="number"?status:null}function rateLimitWait(error){
const status=statusOf(error);if(status!==403&&status!==429)return null;const header=name=>Number((0,data.fK)(error,"response","headers",name));return header("retry-after")>=0?header("retry-after")*1e3:
header("x-ratelimit-remaining")===0?Math.max(1e3,header("x-ratelimit-reset")*1e3-Date.now())||RATE_LIMIT_MS:status===429||/rate limit|abuse/i.test((0,problem.messageOf)(error))?RATE_LIMIT_MS:null}function isTransient(error){
return(statusOf(error)??500)>=500}function isForbidden(error){return statusOf(error)===403&&rateLimitWait(error)===null}function faultText(error){const status=statusOf(error);return status===null?/abort|timeout/i.
test((0,problem.messageOf)(error))?"GitHub did not answer in time":(0,problem.messageOf)(error):rateLimitWait(error)!==null?"GitHub's rate limit was reached":`GitHub answered ${status}${status<500?` (${(0,problem.
messageOf)(error)})`:""}`}async function connect(credentials,limits){const{token,apiUrl,owner,repo}=credentials,deadline=Date.now()+limits.budgetMs,{createClient}=await __webpack_require__.e(2531).then(
__webpack_require__.bind(__webpack_require__,72531));async function attempt(request){limits.cancel.throwIfAborted();const controller=new AbortController,abort=()=>controller.abort(),timer=setTimeout(abort,
Math.max(0,Math.min(REQUEST_MS,deadline-Date.now())));limits.cancel.addEventListener("abort",abort);try{return await request({owner,repo,request:{signal:controller.signal}})}finally{clearTimeout(timer),
limits.cancel.removeEventListener("abort",abort)}}async function persist(request){let mayHaveLanded=!1;for(let tries=1;;tries++)try{return await attempt(scope=>request(scope,mayHaveLanded))}catch(error){
const wait=isTransient(error)?FIRST_BACKOFF_MS*2**(tries-1):rateLimitWait(error);if(wait===null||tries===ATTEMPTS||Date.now()+wait>=deadline)throw error;mayHaveLanded||=isTransient(error),await(0,promises_.
setTimeout)(wait,void 0,{signal:limits.cancel})}}const unlessTransient=error=>{if(isTransient(error)||rateLimitWait(error)!==null)throw error};return{client:await createClient(token,apiUrl),call:persist,
write:(request,find)=>persist(async(scope,mayHaveLanded)=>(mayHaveLanded?await find(scope).catch(unlessTransient):void 0)??request(scope))}}const BUDGET_MS=5e3;async function currentLabels(pullRequest,credentials,cancel){
if(!pullRequest||!credentials)return{names:pullRequest?.labels??[],forbidden:!1};try{const{client,call}=await connect(credentials,{budgetMs:BUDGET_MS,cancel}),{data:data2}=await call(scope=>client.request(
"GET /repos/{owner}/{repo}/issues/{issue_number}/labels",{...scope,issue_number:pullRequest.number,per_page:100}));return{names:data2.map(label=>label.name),forbidden:!1}}catch(error){return{names:pullRequest.
labels,forbidden:isForbidden(error)}}}var history_cache=__webpack_require__(70687),settings=__webpack_require__(63874);function readSwitch(name,fallback){const value=(0,core.V4)(name);if(/^(true|false|)$/i.
test(value))return{on:value?value.toLowerCase()==="true":fallback};const cause=`The input \`${name}\` is ${JSON.stringify(value)}, which is neither true nor false.`;return{on:!1,problem:new problem.ny(
cause,`Write \`${name}: true\` or \`${name}: false\`.`)}}function readInputs(){const given=settings.Qh.map(name=>[name,(0,core.V4)(name)]).filter(([,value])=>value!==""),check=readSwitch("check",!0),comment=readSwitch(
"comment",!1);return{raw:Object.fromEntries(given),check:check.on,comment:comment.on,token:(0,core.V4)("token"),problem:check.problem??comment.problem}}var job_log=__webpack_require__(15388);const REPEATED_STEP=/^__.+_(\d+)$/;
function wholeNumber(text=""){return/^\d+$/.test(text)?Number(text):null}function valuesIn(value){return typeof value=="object"?Object.values(value??{}).flatMap(valuesIn):[typeof value=="string"?value:
JSON.stringify(value)].filter(Boolean)}function matrixValues(ofLeg){try{const matrix=JSON.parse((0,core.V4)("job-matrix")),isLeg=(0,data.bI)(matrix)&&"leg"in matrix&&"name"in matrix;return valuesIn(isLeg?
{...matrix,leg:"",directory:"",...ofLeg}:matrix)}catch{return[]}}function variant(){return matrixValues({name:""})}function defaultName(env){const repeat=REPEATED_STEP.exec(env.GITHUB_ACTION??"")?.[1],
marks=[...matrixValues({}),...repeat?[`step ${repeat}`]:[]];return`${env.GITHUB_JOB||"tests"}${marks.length>0?` (${marks.join(", ")})`:""}`}function jobIdentity(env){return env.GITHUB_RUN_ID?{runId:env.
GITHUB_RUN_ID,attempt:wholeNumber(env.GITHUB_RUN_ATTEMPT)??1,job:env.GITHUB_JOB??"",index:wholeNumber((0,core.V4)("job-index")),total:wholeNumber((0,core.V4)("job-total"))}:null}function repositoryUrl(env){
const{GITHUB_SERVER_URL:server,GITHUB_REPOSITORY:repository}=env;return server&&repository?`${server.replace(/\/$/,"")}/${repository}`:null}function runUrl(env){const repository=repositoryUrl(env);return repository&&
env.GITHUB_RUN_ID?`${repository}/actions/runs/${env.GITHUB_RUN_ID}`:null}var collections=__webpack_require__(53990),plain_text=__webpack_require__(7271),failure_text=__webpack_require__(27720),inventory=__webpack_require__(
89238),links=__webpack_require__(74951),shorten=__webpack_require__(95427),wording=__webpack_require__(68538);const TITLE_WIDTH=255,DIFF={lines:24,width:240},OUTPUT={lines:10,width:200},LEVELS=["error",
"warning","notice"];function causeText(failure){const{finding,step}=failure,whole=(0,plain_text.wh)(finding.message).trim()||(0,shorten.TN)(finding.title);if(finding.kind==="run"&&step?.output_tail)return`${whole}\


${(0,shorten.w$)(step.output_tail,OUTPUT)}`;const{message,diff}=(0,failure_text.ue)(failure);return diff.length>0?(0,wording.oR)([message,(0,failure_text.NI)(diff,DIFF).join(`
`)],`

`):whole}function messageOf(failure){const{finding,test}=failure;return(0,wording.oR)([test?.baseline==="already-failing"&&"This test is already failing on the base.",!!test?.history?.flaky&&"This tes\
t is flaky: it has also passed on the same inputs.",finding.on_head?.line===null&&finding.line!==null&&`At ${(0,wording.Z9)(finding)} of the merge with the base. That line is not in this branch.`,causeText(
failure)],`
`)}function annotationOf(failure){const{finding,test}=failure,place=finding.on_head??finding,file=place.file&&(0,links.cC)(place.file)?place.file:null,line=file&&place.line&&place.line>0?place.line:null,
endLine=line&&Math.max(line,place.end_line??line);return{level:finding.level,title:(0,shorten.$Q)((0,shorten.TN)(finding.title),TITLE_WIDTH),message:messageOf(failure),details:(0,plain_text.wh)((0,wording.
oR)([test?.stack_trace,test?.reproduce&&`Reproduce: ${test.reproduce}`],`

`))||null,file,line,endLine,column:line&&endLine===line&&finding.column&&finding.column>0?finding.column:null}}function inTurns(failures){return(0,collections.c1)(failures,({finding,step})=>finding.kind===
"guard"?"guard":step?.tier??finding.kind).flatMap(queue=>queue.map((failure,turn)=>({failure,turn}))).sort((a,b)=>a.turn-b.turn).map(({failure})=>failure)}function byUse(failures){const distance=({finding,
inChangedFile})=>finding.on_changed_line?0:inChangedFile?1:2;return(0,collections.c1)(failures.toSorted((a,b)=>distance(a)-distance(b)),distance).flatMap(some=>{const roots=new Set((0,collections.c1)(
some,inventory.rl).map(([first])=>first));return[...inTurns([...roots]),...inTurns(some.filter(failure=>!roots.has(failure)))]})}function annotationsOf(record){const failures=(0,inventory.dJ)(record),
ordered=LEVELS.flatMap(level=>byUse(failures.filter(({finding})=>finding.level===level)));return(0,collections.c1)(ordered.map(annotationOf),one=>[one.file,one.line,one.title,one.message].join(`
`)).map(([first])=>first)}var report=__webpack_require__(40388),terminal=__webpack_require__(91165),external_node_crypto_=__webpack_require__(77598),headline=__webpack_require__(48976);const MOST_ANNOTATIONS=1e3,
BATCH=50,SUMMARY_BYTES=65535,TITLE_BYTES=255,TEXT_BYTES=8e3,NAME_END=100,BEYOND_BMP=/[\u{10000}-\u{10ffff}]/gu,check_run_LEVELS={error:"failure",warning:"warning",notice:"notice"};function isPlaced(annotation){
return annotation.file!==null&&annotation.line!==null}function checkName(name){const safe=(0,shorten.TN)(name).replace(BEYOND_BMP,encodeURIComponent);return`Tiergate / ${safe.length>2*NAME_END?`${safe.
slice(0,NAME_END)}\u2026${safe.slice(-NAME_END)}`:safe}`}function titleText(text){return(0,shorten.Wp)(text.replace(BEYOND_BMP,"\uFFFD"),TITLE_BYTES)}function checkAnnotation({file,line,endLine,column,
level,title,message,details}){return{path:file,start_line:line,end_line:endLine??line,...column!==null&&{start_column:column,end_column:column},annotation_level:check_run_LEVELS[level],title:titleText(
title),message:(0,shorten.Wp)(message,TEXT_BYTES),...details!==null&&{raw_details:(0,shorten.Wp)(details,TEXT_BYTES)}}}async function postCheckRun({client:{request},write},{record,sha,annotations,delivered}){
const placed=annotations.filter(isPlaced).slice(0,MOST_ANNOTATIONS),name=checkName(record.run.name),title=titleText((0,headline.g)(record,(0,inventory.o8)(record))),summary=(0,report.B)(record,{maxBytes:SUMMARY_BYTES}),
externalId=(0,external_node_crypto_.randomUUID)(),opening=placed.slice(0,BATCH),{id:id2}=await write(async scope=>{const conclusion=record.verdict==="green"?"success":"failure",output={title,summary,annotations:opening.
map(checkAnnotation)};return(await request("POST /repos/{owner}/{repo}/check-runs",{...scope,name,head_sha:sha,external_id:externalId,status:"completed",conclusion,output})).data},async scope=>{const{
data:data2}=await request("GET /repos/{owner}/{repo}/commits/{ref}/check-runs",{...scope,ref:sha,check_name:name});return data2.check_runs?.find(run=>run.external_id===externalId)});delivered(opening);
for(let sent=BATCH;sent<placed.length;sent+=BATCH){const batch=placed.slice(sent,sent+BATCH);await write(scope=>request("PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}",{...scope,check_run_id:id2,
output:{title,summary,annotations:batch.map(checkAnnotation)}}),async scope=>{const{data:data2}=await request("GET /repos/{owner}/{repo}/check-runs/{check_run_id}",{...scope,check_run_id:id2});return data2.
output?.annotations_count>sent?data2:void 0}),delivered(batch)}}const COMMENT_BYTES=65536,PAGE=100,WORKFLOW_BOT="github-actions[bot]";async function ownLogins({client},{request}){try{const{viewer}=await client.
graphql("{ viewer { login } }",{request});return[viewer.login,`${viewer.login}[bot]`]}catch{return[WORKFLOW_BOT]}}async function findOwn(api,scope,{pullRequest,marker}){let logins;for(let page=1;;page++){
const{data:data2}=await api.client.request("GET /repos/{owner}/{repo}/issues/{issue_number}/comments",{...scope,issue_number:pullRequest,per_page:PAGE,page});for(const comment of data2.filter(({body})=>body?.
startsWith(marker)))if(logins??=await ownLogins(api,scope),logins.includes(comment.user?.login??""))return comment;if(data2.length<PAGE)return}}async function postComment(api,{record,pullRequest,runUrl:runUrl2}){
const{request}=api.client,marker=`<!-- tiergate ${(0,external_node_crypto_.createHash)("sha256").update(record.run.name).digest("hex").slice(0,16)} -->`,footer=runUrl2?`
[The workflow run](${runUrl2})
`:"",maxBytes=COMMENT_BYTES-Buffer.byteLength(`${marker}
${footer}`),body=`${marker}
${(0,report.B)(record,{maxBytes})}${footer}`,find=scope=>findOwn(api,scope,{pullRequest,marker}),own=await api.call(find);own?await api.call(scope=>request("PATCH /repos/{owner}/{repo}/issues/comments\
/{comment_id}",{...scope,comment_id:own.id,body})):await api.write(scope=>request("POST /repos/{owner}/{repo}/issues/{issue_number}/comments",{...scope,issue_number:pullRequest,body}),find)}const publish_BUDGET_MS=3e4;
async function publish({record,annotations,inputs,event,cancel}){const credentials=credentialsOf(inputs.token,process.env);if(!credentials||cancel.aborted)return{remaining:annotations,warnings:[]};const remaining=new Set(
annotations),warnings=[];let connection;const api=()=>connection??=connect(credentials,{budgetMs:publish_BUDGET_MS,cancel});async function check(sha){try{const delivered=batch=>batch.forEach(one=>remaining.
delete(one));await postCheckRun(await api(),{record,sha,annotations,delivered})}catch(error){isForbidden(error)?(0,core.pq)("The token may not write checks, so the annotations come from the log."):warnings.
push(`The check run could not be posted in full: ${faultText(error)}. The verdict stands.`)}}async function comment(pullRequest){try{await postComment(await api(),{record,pullRequest,runUrl:runUrl(process.
env)})}catch(error){isForbidden(error)?event.isForeign?(0,core.pq)("The token of this pull request is read-only, so there is no comment."):warnings.push("The token may not comment. Give the job `permi\
ssions: pull-requests: write`."):warnings.push(`The comment could not be posted: ${faultText(error)}. The verdict stands.`)}}return await Promise.all([inputs.check&&event.checkSha?check(event.checkSha):
Promise.resolve(),inputs.comment&&event.pullRequest?comment(event.pullRequest.number):Promise.resolve()]),{remaining:[...remaining],warnings}}var log_annotations=__webpack_require__(89365);function outputsOf(record,files){
const counts=record.execution_summary,unavailable=record.tiers.filter(tier=>tier.status==="unavailable");return{verdict:record.verdict,total:String(counts.total_tests??""),passed:String(counts.passed??
""),failed:String(counts.failed??""),errors:String(counts.errors??""),skipped:String(counts.skipped??""),flaky:String(counts.flaky??""),coverage:record.coverage?(0,plain_text.fL)(record.coverage.percent).
replace("%",""):"",unavailable:unavailable.map(tier=>tier.name).join(","),"results-file":files.resultsFile,"output-directory":files.outputDirectory,matrix:record.matrix?JSON.stringify(record.matrix):""}}
const outlets_SUMMARY_BYTES=1024*1024;async function deliver({files,log,warnings:known,...publication}){const{record}=publication,warnings=[...known];async function outlet(name,write){try{await write()}catch(error){
warnings.push(`The ${name} could not be written: ${(0,problem.messageOf)(error)}`)}}await outlet("outputs",()=>Object.entries(outputsOf(record,files)).forEach(([name,value])=>(0,core.uH)(name,value))),
await outlet("job summary",()=>(0,external_node_fs_.appendFileSync)(process.env.GITHUB_STEP_SUMMARY??"",(0,report.B)(record,{maxBytes:outlets_SUMMARY_BYTES}))),record.findings.length>0&&log.removeMatchers(),
await outlet("closing text",()=>log.print(`
${(0,terminal.b)(record,{colour:log.colour})}`));const published=await publish({...publication,annotations:annotationsOf(record)}),isUnexplained=record.verdict==="red"&&!published.remaining.some(({level})=>level===
"error");(0,log_annotations.annotateInLog)([...isUnexplained?[(0,log_annotations.remark)("error",record.reasons.join(`
`))]:[],...[...warnings,...published.warnings].map(warning=>(0,log_annotations.remark)("warning",warning)),...published.remaining])}var own_variables=__webpack_require__(72220);function cancelOnSignals(){
const controller=new AbortController;for(const signal of["SIGINT","SIGTERM"])process.on(signal,()=>controller.abort());return controller.signal}function checkoutOf(workspace,{raw}){return{runsCode:!/^(report|merge|plan)$/i.
test(String(raw.mode)),async head(){const{git,parentsOfHead}=await Promise.all([__webpack_require__.e(9905),__webpack_require__.e(1243)]).then(__webpack_require__.bind(__webpack_require__,51243)),directory=(0,external_node_path_.
resolve)(workspace,String(raw["working-directory"]??".")),{ok,stdout}=await git(directory,["rev-parse","HEAD"]);return ok?{sha:stdout.trim(),parents:await parentsOfHead(directory)}:null}}}function commitOf({
testedSha},env){const repository=repositoryUrl(env);return!repository||!env.GITHUB_SHA?null:{sha:env.GITHUB_SHA,blobUrl:`${repository}/blob/${testedSha}`}}function leaveToPost(name,value){(0,core.LZ)(
own_variables.kc,`${process.pid} ${(0,table.GH)(process.pid)??""}`),(0,core.LZ)(name,value)}function forkWarning({name}){return`This job runs a fork's code under \`${name}\`, where that code can reach \
the write token and the secrets. Use \`pull_request\`: Tiergate needs no write access.`}async function runAction(listeners){process.exitCode=1;const cancel=cancelOnSignals(),{env}=process,directory=env.
GITHUB_WORKSPACE||process.cwd(),inputs=readInputs(),event=await readEvent(env,checkoutOf(directory,inputs)),log=new job_log.JobLog,labels=()=>currentLabels(event.pullRequest,credentialsOf(inputs.token,
env),cancel),server=env.GITHUB_SERVER_URL?.replace(/\/$/,""),host={directory,env:(0,own_variables.Ee)(env),listeners,progress:log,cancel,defaultName:defaultName(env),secrets:inputs.token?[inputs.token]:
[],job:jobIdentity(env),change:event.change&&{...event.change,labels},gitLogin:inputs.token&&server?{server,token:inputs.token}:void 0,commit:commitOf(event,env),history:(0,history_cache.l)({env,event,
launcher:(0,external_node_path_.join)(listeners,"..","cache.js")}),runsEverything:event.change?.event!=="pull-request",variant:variant(),rememberTeardowns:journalFile=>leaveToPost(own_variables.gn,journalFile),
rememberProof:root=>leaveToPost(own_variables.Tm,root)},{execute}=await Promise.all([__webpack_require__.e(483),__webpack_require__.e(1070),__webpack_require__.e(1279)]).then(__webpack_require__.bind(
__webpack_require__,21279)),{record,...files}=await execute(inputs.raw,host,inputs.problem);process.exitCode=record.verdict==="green"?0:1,await deliver({record,files,inputs,event,cancel,log,warnings:event.
runsForkWithSecrets?[forkWarning(event)]:[]})}}),72220:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ee:()=>withoutOwnVariables,Tm:()=>PROOF_STATE,
gn:()=>TEARDOWNS_STATE,kc:()=>OWNER_STATE});var _model_settings_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(63874);const TEARDOWNS_STATE="teardowns",PROOF_STATE="proof",OWNER_STATE="main_proce\
ss",ACTION_INPUTS=["check","comment","token","job-matrix","job-index","job-total"],OWN=new Set([...[..._model_settings_js__WEBPACK_IMPORTED_MODULE_0__.Qh.filter(name=>name!=="base"),...ACTION_INPUTS].
map(name=>`INPUT_${name}`),...[TEARDOWNS_STATE,PROOF_STATE,OWNER_STATE].map(name=>`STATE_${name}`)].map(name=>name.toUpperCase()));function withoutOwnVariables(env){return Object.fromEntries(Object.entries(
env).filter(([name])=>!OWN.has(name.toUpperCase())))}}),29629:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$6:()=>textAt,Zd:()=>textTableAt,
af:()=>tableAt,bI:()=>isTable,fK:()=>valueAt,gT:()=>listAt,i1:()=>textsAt});function isTable(value){return typeof value=="object"&&value!==null&&!Array.isArray(value)}function valueAt(data,...keys){return keys.
reduce((value,key)=>typeof value=="object"&&value!==null&&Object.hasOwn(value,key)?value[key]:void 0,data)}function tableAt(data,...keys){const value=valueAt(data,...keys);return isTable(value)?value:
{}}function listAt(data,...keys){const value=valueAt(data,...keys);return Array.isArray(value)?value:value==null?[]:[value]}function textAt(data,...keys){const value=valueAt(data,...keys);return typeof value==
"number"||typeof value=="boolean"||typeof value=="bigint"?String(value):typeof value=="string"?value:null}function textsAt(data,...keys){return listAt(data,...keys).flatMap(item=>textAt(item)??[])}function textTableAt(data,...keys){
return Object.fromEntries(Object.entries(tableAt(data,...keys)).flatMap(([key,value])=>{const text=textAt(value);return text===null?[]:[[key,text]]}))}}),70021:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$7:()=>runningProcesses,GH:()=>startOf});var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31421),node_child_process__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_child_process__WEBPACK_IMPORTED_MODULE_0__),node_fs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73024),node_fs__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
function readProc(pid,file){try{return(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/${file}`,"latin1")}catch{return""}}function fromProc(pid){const stat=readProc(pid,"stat"),fields=stat.
slice(stat.lastIndexOf(")")+2).split(" ");if(!stat||fields[0]==="Z")return[];const carries=mark=>readProc(pid,"environ").includes(mark);return[{pid,parent:Number(fields[1]),group:Number(fields[2]),started:Number(
fields[19]),carries}]}function parsePs(listing){return[...listing.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm)].map(([,pid,parent,group,start="",rest=""])=>({pid:Number(
pid),parent:Number(parent),group:Number(group),started:Date.parse(start),carries:mark=>rest.includes(mark)}))}function fromPs(selection){const withEnvironment=process.platform==="darwin"?"-E":"-e",args=[
...selection,withEnvironment,"-ww","-o","pid=,ppid=,pgid=,stat=,lstart=,command="],{stdout}=(0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("/bin/ps",args,{encoding:"utf8",env:{LC_ALL:"C"},
maxBuffer:2**26});return parsePs(stdout??"")}function runningProcesses(){return process.platform!=="linux"?fromPs(["-A"]):(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)("/proc").map(Number).filter(
Number.isInteger).flatMap(fromProc)}function startOf(pid){if(process.platform==="win32")return null;const[found]=process.platform==="linux"?fromProc(pid):fromPs(["-p",String(pid)]);return found?.started??
null}})};
