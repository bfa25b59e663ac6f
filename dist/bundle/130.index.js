export const id=130,ids=[130,4860],modules={67107:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{FP:()=>bestOfEach,OE:()=>distinctChecks,
gb:()=>hasRun,k:()=>isTiergate,nW:()=>checkNoun,sw:()=>shortCommand});var _collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53990),_plain_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
7271);function isTiergate(uses){return uses!==null&&/tiergate/i.test(uses)&&!uses.includes(".github/")}function hasRun({status}){return status==="covered"||status==="differs"}function distinctChecks(entries){
const checks=entries.filter(({status})=>status!=="set-up");return(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__.c1)(checks,({directory,command})=>`${directory} ${command}`).map(same=>same.find(entry=>!hasRun(
entry))??same.find(({lacking})=>lacking)??same[0])}function checkNoun(entries){return entries.some(({status,command})=>status==="set-up"&&/^[\w./-]+$/.test(command)&&isTiergate(command))?"other check":
"check"}function bestOfEach(accounts){return(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__.c1)(accounts.flat(),({file,line,command,directory})=>JSON.stringify([file,line,command,directory])).map(same=>same.
find(({status})=>status==="covered")??same.find(hasRun)??same[0])}function shortCommand(command){const lines=command.replace(/\s*\\\n\s*/g," ").split(`
`).filter(line=>!/^\s*(#|set [-+]|$)/.test(line));return`${(0,_plain_text_js__WEBPACK_IMPORTED_MODULE_1__.TM)(lines[0]??command).trim()}${lines.length>1?" \u2026":""}`}}),53990:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$z:()=>groupBy,XN:()=>sumOf,c1:()=>groupsOf,dM:()=>distinct,pD:()=>uniqueBy});function uniqueBy(items,keyOf=item=>item){const byKey=new Map;for(const item of items){
const key=keyOf(item);byKey.has(key)||byKey.set(key,item)}return[...byKey.values()]}function distinct(items){return[...new Set(items)].filter(item=>item!==null)}function groupBy(items,keyOf){const groups=new Map;
for(const item of items){const key=keyOf(item),group=groups.get(key);group?group.push(item):groups.set(key,[item])}return groups}function groupsOf(items,keyOf){return[...groupBy(items,keyOf).values()]}
function sumOf(items,amountOf){return items.reduce((sum,item)=>sum+(amountOf(item)??0),0)}}),90531:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{N6:()=>isFailure,Vl:()=>noTests,W_:()=>sumCounts,kX:()=>countTest});var _collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53990);const FIELD_OF={PASS:"passed",FAIL:"failed",ERROR:"erro\
rs",SKIP:"skipped"};function noTests(){return{total_tests:0,passed:0,failed:0,errors:0,skipped:0,flaky:0}}function countTest(counts,test,times=1){counts.total_tests+=times,counts[FIELD_OF[test.status]]+=
times,test.flaky&&(counts.flaky+=times)}function sumCounts(all){const measured=all.filter(counts=>counts!==null);if(measured.length===0)return null;const sum=noTests();for(const field of Object.keys(sum))
sum[field]=(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__.XN)(measured,counts=>counts[field]);return sum}function isFailure({status}){return status==="FAIL"||status==="ERROR"}}),4674:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B:()=>counterparts,i:()=>sharedEnds});function sharedEnds(a,b){const most=Math.min(a.length,b.length);let[start,end]=[0,0];for(;start<most&&a[start]===b[start];)
start++;for(/[\ud800-\udbff]/.test(a.charAt(start-1))&&start--;end<most-start&&a[a.length-1-end]===b[b.length-1-end];)end++;return/[\udc00-\udfff]/.test(a.charAt(a.length-end))&&end--,{start,end}}function counterparts(lines){
const pairs=[];let waiting=[];for(const line of lines)line.sign==="-"?waiting.push(line):line.sign!=="+"?waiting=[]:pairs.push(...waiting.splice(0,1).map(removed=>[removed,line]));return pairs}}),32861:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{RZ:()=>lazy,ZU:()=>memoiseRecent,y3:()=>memoise});function memoise(compute){const known=new Map;return key=>{let value=known.get(key);return value===void 0&&
!known.has(key)&&known.set(key,value=compute(key)),value}}function lazy(compute){const get=memoise(compute);return()=>get(void 0)}function memoiseRecent(answer,capacity=2e4){const answers=new Map;return key=>{
const known=answers.get(key);if(known!==void 0)return known;answers.size>=capacity&&answers.clear();const value=answer(key);return answers.set(Buffer.from(key).toString(),value),value}}}),53723:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{EK:()=>areNested,UO:()=>isWithin,bV:()=>fileNameOf,iZ:()=>relativePath,jt:()=>directoryOf,uJ:()=>joinPath});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760),node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);function joinPath(...parts){return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(
...parts).replace(/(.)\/$/,"$1")}function directoryOf(path){const slash=path.lastIndexOf("/");return slash<0?".":path.slice(0,slash)}function fileNameOf(path){return path.slice(path.lastIndexOf("/")+1)}
function isWithin(directory,path){return directory==="."||path.startsWith(directory)&&(path[directory.length]??"/")==="/"}function relativePath(from,to){return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.
relative(`/${from}`,`/${to}`)||"."}function areNested(a,b){return isWithin(a,b)||isWithin(b,a)}}),84860:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Problem:()=>Problem,RS:()=>fullDisk,Uu:()=>ERROR_CATEGORIES,messageOf:()=>messageOf,ny:()=>UsageProblem});const ERROR_CATEGORIES=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ERRO\
R","BLOCKED"];function fullDisk(detail){return{cause:`The disk is full: ${detail}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class Problem extends Error{blocker;constructor(blocker){
super(`${blocker.cause} ${blocker.remedy}`),this.blocker=blocker}}class UsageProblem extends Problem{constructor(cause,remedy,place={}){super({cause,remedy,category:"VALIDATION_ERROR",...place})}}function messageOf(error){
return typeof error=="object"&&error!==null&&"message"in error?String(error.message):String(error)}}),81942:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$N:()=>sentenceOf,BE:()=>isBlocker,KH:()=>isAbout,rl:()=>causeOf});function causeOf({leg,step,text}){return`${leg?`[${leg}] `:""}${step?`${step}: `:""}${text}`}function sentenceOf(remark){return remark.
remedy?`${causeOf(remark)} ${remark.remedy}`:causeOf(remark)}function isBlocker({category}){return category!==void 0}function isAbout(step,remark){return remark.step===(step.planned_id??step.id)&&(remark.
leg??step.leg)===step.leg}}),63874:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{FN:()=>MODES,Qh:()=>INPUT_NAMES,UP:()=>EXPORT_FORMATS,
Zk:()=>PROVE_LEVELS,sM:()=>MUTATION_SCOPES});const MODES=["run","report","plan","merge","audit"],INPUT_NAMES=["mode","working-directory","config","command","tiers","skip","projects","checks","leg","in\
stall","concurrency","retries","fail-fast","history","affected","timeout","coverage-target","reports","baseline","prove","burn-in","base","name","output-directory"],MUTATION_SCOPES=["all","changed"],PROVE_LEVELS=[
"off","warn","fail"],EXPORT_FORMATS=["junit","ctrf","html"]}),96381:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Mj:()=>filesRunBy,PJ:()=>unaffectedSteps,
VY:()=>vouchingSteps,c1:()=>byFolder});var _collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(53990),_paths_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53723);function unaffectedSteps(run){
return run.left_out.filter(({status})=>status==="unaffected")}function vouchingSteps(run){return[...run.steps,...unaffectedSteps(run).map(step=>({...step,reasons:[]}))]}function byFolder(files){const folders=(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.
$z)([...files].sort(),_paths_js__WEBPACK_IMPORTED_MODULE_0__.jt);return Object.fromEntries([...folders].map(([folder,paths])=>[folder,paths.map(_paths_js__WEBPACK_IMPORTED_MODULE_0__.bV)]))}function filesRunBy({
test_files:folders={}}){return Object.entries(folders).flatMap(([folder,names])=>names.map(name=>(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__.uJ)(folder,name)))}}),69366:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{BZ:()=>TEST_TIERS,iB:()=>TIERS,lG:()=>isTestTier});const TIERS=["typecheck","unit","integration","e2e","coverage","lint","mutation"],TEST_TIERS=["unit","inte\
gration","e2e"];function isTestTier(tier){return TEST_TIERS.includes(tier)}}),34540:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A6:()=>whyUnmeasured,
Sp:()=>bucketWork,f:()=>NOT_AUDITED,zk:()=>cleanDimensions});var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(7271);const WORDS={coverage:{name:"coverage target",clean:"Every \
project meets its coverage target.",work:"raise coverage"},mutation:{name:"mutation",clean:"The tests noticed every mutant.",work:"kill the mutants"},functions:{name:"functions",clean:"Every function \
ran.",work:"call the functions"},branches:{name:"branches",clean:"Every branch of the code that ran was taken.",work:"take the branches"},"skipped-tests":{name:"skipped tests",clean:"No test was skipp\
ed.",work:"run or delete the skipped tests"}},NOT_AUDITED="The audit did not run.";function cleanDimensions({dimensions}){const clean=dimensions.filter(({status})=>status==="clean").map(({name})=>WORDS[name].
clean),unmeasured=dimensions.filter(({status})=>status==="not-measured").map(({name})=>WORDS[name].name);return[...clean.length>0?clean:["None."],...unmeasured.length>0?[`Not measured, so not known to\
 be clean: ${unmeasured.join(", ")}.`]:[]]}function bucketWork({dimensions,findings}){return`${dimensions.map(name=>WORDS[name].work).join(", ")} (${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.
hS)(findings.length,"finding")})`}function whyUnmeasured({tiers},tier){const status=tiers.find(({name})=>name===tier)?.status;return status==="unavailable"?`UNAVAILABLE: no ${tier} command is configur\
ed.`:status==="not-selected"?"Not measured: it was not selected.":status==="failed"||status==="blocked"?"Not measured: it could not run to its end.":"Not measured: it gave no figures."}}),82520:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G:()=>ciRows,T:()=>ciHeadline});var _model_ci_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(67107),_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
7271);function ciHeadline(ci,verb="ran here"){const checks=(0,_model_ci_js__WEBPACK_IMPORTED_MODULE_0__.OE)(ci);return checks.length>0?`${checks.filter(_model_ci_js__WEBPACK_IMPORTED_MODULE_0__.gb).length}\
 of your CI's ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__.hS)(checks.length,(0,_model_ci_js__WEBPACK_IMPORTED_MODULE_0__.nW)(ci))} ${verb}`:""}function ciRows(ci){return(0,_model_ci_js__WEBPACK_IMPORTED_MODULE_0__.
OE)(ci).sort((a,b)=>Number((0,_model_ci_js__WEBPACK_IMPORTED_MODULE_0__.gb)(a))-Number((0,_model_ci_js__WEBPACK_IMPORTED_MODULE_0__.gb)(b))).map(entry=>{const by=entry.steps.length>3?(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__.
hS)(entry.steps.length,"step"):entry.steps.join(", "),detail=[(0,_model_ci_js__WEBPACK_IMPORTED_MODULE_0__.gb)(entry)&&`As ${by}.`,entry.detail].filter(Boolean).join(" ");return{entry,status:entry.status.
replace("-"," "),command:(0,_model_ci_js__WEBPACK_IMPORTED_MODULE_0__.sw)(entry.command),detail}})}}),49448:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{D:()=>failedCommandsOf});var _wording_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68538);function failedCommandsOf({preparations,steps}){const failedPreparations=preparations.filter(preparation=>!preparation.
passed).map(({kind,directory,command,exit_code:exit,output_tail:output,log})=>({label:(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__.oR)([kind,directory!=="."&&directory]),directory,command,ending:exit===
null?"did not finish":`exit ${exit}`,output:output??"",log})),failedSteps=steps.map(step=>({label:(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__.vO)(step),directory:step.directory,command:step.command,ending:(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__.
pG)(step),output:step.output_tail??"",log:step.log}));return[...failedPreparations,...failedSteps].filter(({output})=>output.trim()!=="")}}),27720:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{NI:()=>diffText,tE:()=>excerptText,NK:()=>findingText,Gh:()=>fullTextOf,ue:()=>glanceOf});var plain_text=__webpack_require__(7271),array=__webpack_require__(
82436),word=__webpack_require__(13197),diff_lines=__webpack_require__(4674),memo=__webpack_require__(32861);const CONTEXT_LINES=3,WIDE=100,CONTEXT_CHARACTERS=30,MOST_EDITS=300,MOST_NARROWED=24,GAP={sign:"\
\u2026",text:""},RUNNERS_DIFF=/^([ \t]*)(?:- (?:Expected|Snapshot)\b.*\n[ \t]*\+ Received\b.*\n[ \t]*|--- [Ee]xpected\n[ \t]*\+\+\+ [Aa]ctual)\n/m;function signed(sign,lines){return lines.map(text=>({
sign,text}))}function runnersDiff(message){const head=RUNNERS_DIFF.exec(message);if(!head)return null;const[{length},margin=""]=head,signWidth=head[0].includes("+++")?1:2,body=message.slice(head.index+
length).split(`
`),end=body.findIndex(line=>line!==""&&!(line.startsWith(margin)&&/^[-+ @]/.test(line.slice(margin.length)))),lines=(end<0?body:body.slice(0,end)).map(whole=>{const line=whole.slice(margin.length);return line.
startsWith("@@")?GAP:{sign:line[0]==="-"||line[0]==="+"?line[0]:" ",text:line.slice(signWidth)}}),rest=[message.slice(0,head.index),...end<0?[]:body.slice(end)].join(`
`);return lines.some(isChange)?{lines,rest}:null}function lineDiff(expected,actual){const[before,after]=[expected.split(`
`),actual.split(`
`)],changes=(0,array.E)(before,after,{maxEditLength:MOST_EDITS});if(changes)return changes.flatMap(({added,removed,value})=>signed(added?"+":removed?"-":" ",value));const same=before.findIndex((line,index)=>line!==
after[index]),start=same<0?before.length:same;return[...signed(" ",before.slice(0,start)),...signed("-",before.slice(start)),...signed("+",after.slice(start))]}function isChange({sign}){return sign===
"-"||sign==="+"}function narrowed(expected,actual){const{start,end}=(0,diff_lines.i)(expected,actual),[before,after]=[expected.slice(start,expected.length-end),actual.slice(start,actual.length-end)],middle=(0,word.
pR)(before,after,{maxEditLength:MOST_EDITS})??[{value:before,added:!1,removed:!0},{value:after,added:!0,removed:!1}],cut=(text,head,tail)=>text.length>head+tail+1?`${text.slice(0,head)}\u2026${text.slice(
text.length-tail)}`.replace(/\p{Surrogate}/gu,""):text,side=other=>[cut(expected.slice(0,start),0,CONTEXT_CHARACTERS),...middle.filter(part=>!part[other]).map(({value,added,removed})=>added||removed?value:
cut(value,CONTEXT_CHARACTERS,CONTEXT_CHARACTERS)),cut(expected.slice(expected.length-end),CONTEXT_CHARACTERS,0)].join("");return[side("added"),side("removed")]}function withNarrowLines(lines){const shown=lines.
map(line=>({...line}));for(const[removed,added]of(0,diff_lines.B)(shown).slice(0,MOST_NARROWED))if(Math.max(removed.text.length,added.text.length)>WIDE&&([removed.text,added.text]=narrowed(removed.text,
added.text)),removed.text.trimEnd()===added.text.trimEnd())for(const line of[removed,added])line.text=line.text.trimEnd().padEnd(line.text.length,"\xB7");return shown}function aroundChanges(lines){const isNear=index=>lines.
slice(Math.max(0,index-CONTEXT_LINES),index+CONTEXT_LINES+1).some(isChange),shown=[];let passed=[];const closeGap=()=>{passed.length>0&&shown.push(...passed.length===1?passed:[GAP]),passed=[]};for(const[
index,line]of lines.entries())isNear(index)&&line.sign!=="\u2026"?(closeGap(),shown.push(line)):passed.push(line);for(closeGap();shown.at(-1)?.sign===" "&&!shown.at(-1)?.text.trim();)shown.pop();return shown}
function compare(test){const{expected_result:expected,actual_result:actual}=test,message=(0,plain_text.wh)(test.error_message??""),compared=expected!==null&&actual!==null&&expected!==actual,found=runnersDiff(
message)??(compared&&{lines:lineDiff((0,plain_text.wh)(expected),(0,plain_text.wh)(actual)),rest:message});return found?{...found,lines:withNarrowLines(aroundChanges(found.lines))}:null}const differenceOf=(0,memo.
y3)(compare);var shorten=__webpack_require__(95427),wording=__webpack_require__(68538);const FOREIGN_FRAME=/^\s+at\b.*(?:[\\/]node_modules[\\/]|[( ]node:|\(<anonymous>\))/,VALUES_BEGIN=/\n\s*(?:(?:expected|received|actual|left|got|but was)[\w ]{0,12}:|[-+] (?:actual|expected)\b|\S.* !== |Full diff:|Use -v )/i,
JUNIT_VALUES=/ ?(?:==> )?expected: ?<[^]*/,TESTIFY_TRACE=/^\S+\.go:\d+: *\n\s*Error Trace:.*\n(?:.*\n)*?\s*Error: +\t/,TESTIFY_NOTE=/^\s*Messages: +\t(.*)/m,WORDS={lines:4,width:160},DIFF_LINES=24,DIFF_HEAD=[
"- expected","+ received"];function withoutRunnerFrames(stack){const lines=stack.split(`
`),end=lines.findLastIndex(line=>!FOREIGN_FRAME.test(line))+1;return end===lines.length||!/^\s+at /.test(lines[end-1]??"")?stack:[...lines.slice(0,end),`    \u2026 ${(0,plain_text.hS)(lines.length-end,
"frame")} of the runner`].join(`
`)}function fullTextOf(test){const message=test.error_message?.trim()??"",stack=test.stack_trace?.trimEnd()??"";return message.includes(stack.trim())?message:(0,wording.oR)([!stack.includes(message)&&
message,withoutRunnerFrames(stack)],`

`)}function glanceOf({finding,test}){const difference=test&&differenceOf(test),text=(0,plain_text.wh)(difference?.rest??test?.error_message??finding?.message??"").replace(TESTIFY_TRACE,"").trim().replace(
/\n\s*\n/g,`
`);if(!difference)return{message:text,diff:[]};const[words=""]=text.replace(JUNIT_VALUES,"").split(VALUES_BEGIN,1),lines=words.split(`
`).map(line=>(0,shorten.$Q)(line.trimEnd(),WORDS.width)),start=lines.length>WORDS.lines?lines.slice(0,1):lines;return{message:(0,wording.oR)([...start,TESTIFY_NOTE.exec(text)?.[1]],`
`),diff:difference.lines}}function diffText(diff,{lines,width}){const[first,second]=diff;if(!first)return[];if(diff.length===2&&first.sign==="-"&&second?.sign==="+")return[first,second].map(({text},index)=>(0,shorten.
$Q)(`${DIFF_HEAD[index]}: ${text}`,width));const shown=fairShare(diff,Math.min(lines,DIFF_LINES));return[...DIFF_HEAD,"",...shown.map(({sign,text})=>(0,shorten.$Q)(`${sign} ${text}`.trimEnd(),width))]}
function fairShare(diff,most){if(diff.length<=most)return diff;const longestRun=Math.ceil(most/3),gap=count=>({sign:"\u2026",text:(0,plain_text.hS)(count,"more line")}),shown=[];let start=0;for(;start<
diff.length&&shown.length<most;){let end=start+1;for(;diff[end]&&diff[end]?.sign===diff[start]?.sign;)end++;shown.push(...diff.slice(start,Math.min(end,start+longestRun))),end-start>longestRun&&shown.
push(gap(end-start-longestRun)),start=end}return start<diff.length?[...shown,gap(diff.length-start)]:shown}function excerptText({excerpt,line:failed},width){if(!excerpt)return[];const{first_line:first}=excerpt,
lines=excerpt.lines.map(line=>(0,plain_text.wh)(line).replace(/\t/g,"  ")),digits=String(first+lines.length-1).length,margin=Math.min(...lines.filter(line=>line.trim()).map(line=>line.search(/\S/)));return lines.
map((line,index)=>{const number=first+index;return(0,shorten.$Q)(`${number===failed?">":" "} ${String(number).padStart(digits)} | ${line.slice(margin)}`.trimEnd(),width)})}function findingText({title,
message}){return message.includes(title)?message:title.includes(message)?title:(0,wording.oR)([title.replace(/\.$/,""),message],": ")}}),48976:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>headlineOf});var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(53990),_model_plain_text_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
7271),_model_tiers_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(69366),_model_test_files_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(96381),_inventory_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
89238),_remarks_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(85679),_wording_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(68538);function diagnosticCounts({groups}){return(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__.
c1)(groups,group=>group.kind).filter(([{kind}])=>kind!=="test").map(same=>(0,_inventory_js__WEBPACK_IMPORTED_MODULE_1__.B2)(same[0].kind,(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__.XN)(same,
group=>group.count)))}function otherRedTiers({steps},{groups}){const tallied=new Set(groups.map(group=>group.step?.tier)),others=steps.filter(step=>(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.iI)(step.
status)&&!tallied.has(step.tier)&&!step.counts?.failed&&!(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.Oz)(step,steps)),endingOf=step=>step.timed_out?"timed out":step.status;return(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__.
c1)(others,endingOf).map(same=>`${(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__.dM)(same.map(step=>step.tier)).join(", ").replace(/, (\w+)$/," and $1")} ${endingOf(same[0])}`)}function whatBroke(record,inventory){
if(record.run.cancelled)return"the run was cancelled";if((0,_remarks_js__WEBPACK_IMPORTED_MODULE_4__.xx)(record))return"Tiergate could not run";const{failed,errors}=record.execution_summary,parts=[(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.
GK)(failed,"test failed","tests failed"),(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.GK)(errors,"test error","test errors"),...diagnosticCounts(inventory),...otherRedTiers(record,inventory),(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.
GK)(record.reports.filter(({error})=>error!==null).length,"file unreadable","files unreadable"),record.findings.some(({kind,level})=>kind==="guard"&&level==="error")&&"the change weakens the gate",record.
findings.some(({kind,level})=>kind==="proof"&&level==="error")&&"the change is unproven"];return(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.oR)(parts,", ")||(record.completion.error===null?"":"the run\
 could not be completed")}function whatPassed(record){if(record.matrix)return`${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_5__.hS)(record.matrix.include.length,"leg")} planned, nothing run yet`;
if(record.run.mode==="audit")return"the audit ran";if(record.run.selection.failed&&record.steps.length===0)return"nothing to rerun, so nothing ran";const{passed,skipped,flaky}=record.execution_summary,
tiers=record.tiers.filter(({name,status})=>status==="passed"||status==="partial"&&(name!=="mutation"||record.mutation)),parts=[passed?(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_5__.hS)(passed,"t\
est passed","tests passed"):(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.GK)(tiers.length,"tier passed","tiers passed"),(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.GK)(flaky,"flaky"),(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.
GK)(skipped,"skipped"),(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.GK)((0,_model_test_files_js__WEBPACK_IMPORTED_MODULE_0__.PJ)(record).length,"step unaffected","steps unaffected"),record.coverage&&`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.
OP)(record.coverage)} covered`];return(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.oR)(parts,", ")}function scopeOf({run,steps}){return run.selection.failed&&steps.length>0?"Only what failed last ran":
steps.some(step=>step.narrowed&&(0,_model_tiers_js__WEBPACK_IMPORTED_MODULE_6__.lG)(step.tier))?"Only a part of the tests ran":""}function headlineOf(record,inventory){const verdict=record.verdict==="\
green"?["Green",whatPassed(record)]:["Red",whatBroke(record,inventory)];return(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.oR)([(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__.oR)(verdict,": "),scopeOf(record)],
". ")}}),89238:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{B2:()=>failuresText,SZ:()=>groupTitle,dJ:()=>failuresOf,o8:()=>inventoryOf,
rl:()=>causeOf});var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(53990),_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(7271);const LEAST_FOR_ONE_CAUSE=3,
STACK_FRAME=/^\s+at .*$/gm,NOUNS={type:"type error",test:"test failure",lint:"lint problem",format:"format problem"};function groupTitle({kind,step,count},{groups}){const what=groups.filter(group=>group.
kind===kind).length===1?NOUNS[kind].replace(/^./,letter=>letter.toUpperCase())+(count>1?"s":""):failuresText(kind,count);return kind==="test"&&step?`${what} \xB7 ${step.tier}`:what}function failuresText(kind,count){
return(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.hS)(count,NOUNS[kind])}function failuresOf(record){const steps=new Map(record.steps.map(step=>[step.id,step])),tests=new Map(record.test_results.
map(test=>[test.tc_id,test]));return record.findings.map(finding=>({finding,test:tests.get(finding.tc_id??""),step:steps.get(finding.step??""),inChangedFile:Object.hasOwn(record.change?.lines??{},finding.
file??"")}))}function causeOf({finding,test}){if(!test)return`${finding.rule}
${finding.message}`;const message=test.error_message?.replace(STACK_FRAME,"").trim();return message?`${message}
${test.expected_result}
${test.actual_result}`:finding.id}function byNearness(a,b){const isOld=({test})=>+(test?.baseline==="already-failing");return Number(b.inChangedFile)-Number(a.inChangedFile)||isOld(a)-isOld(b)}function causesOf(failures){
const shared=(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__.c1)(failures,causeOf).filter(cause=>cause.length>=LEAST_FOR_ONE_CAUSE),grouped=new Set(shared.flat()),single=failures.filter(failure=>!grouped.
has(failure)).map(failure=>[failure]);return[...shared.sort((a,b)=>b.length-a.length),...single].sort(([a],[b])=>byNearness(a,b))}function kindOf({finding}){return finding.kind==="test"?"test":finding.
category??"lint"}function inventoryOf(record){const all=failuresOf(record).filter(({finding})=>finding.kind==="test"||finding.kind==="diagnostic"),stepsWithErrors=new Set(all.filter(({finding})=>finding.
level==="error").map(({step})=>step)),fails=({finding,step})=>finding.kind==="test"||!step?finding.level==="error":step.status==="failed"&&(finding.level==="error"||!stepsWithErrors.has(step)),groups=(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__.
c1)(all.filter(fails).sort(byNearness),one=>`${kindOf(one)} ${one.step?.tier} ${one.step?.project}`),rank=([first])=>Object.keys(NOUNS).indexOf(kindOf(first));return groups.sort((a,b)=>byNearness(a[0],
b[0])||rank(a)-rank(b)),{groups:groups.map(failures=>({kind:kindOf(failures[0]),step:failures[0].step,count:failures.length,causes:causesOf(failures)})),failedSteps:[...new Set(groups.flat().map(({step})=>step))],
warnings:all.filter(one=>one.finding.kind==="diagnostic"&&!fails(one)).map(one=>one.finding)}}}),74951:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Lx:()=>urlPath,Pb:()=>placeUrl,cC:()=>isInRepository});var _model_memo_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(32861);function isInRepository(file){return!/^(?:[\\/]|\.\.[\\/]|[a-z]:[\\/]|[a-z][\w+.-]*:\/\/)/i.
test(file)}const urlPath=(0,_model_memo_js__WEBPACK_IMPORTED_MODULE_0__.ZU)(file=>Buffer.from(file).toString().split("/").map(encodeURIComponent).join("/").replaceAll("(","%28").replaceAll(")","%29"));
function placeUrl({run},{file,line,end_line:end}){if(!run.commit?.blob_url||!file||!isInRepository(file))return null;const source=/\.(md|markdown|rst|adoc)$/i.test(file)?"?plain=1":"",anchor=line===null?
"":`${source}#L${line}${end!==void 0&&end>line?`-L${end}`:""}`;return`${run.commit.blob_url}/${urlPath(file)}${anchor}`}}),15114:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{C:()=>painter});const CODES={bold:1,dim:2,red:31,green:32,yellow:33,cyan:36};function painter(colour){return(style,text)=>colour&&text?`\x1B[${CODES[style]}m${text}\x1B[0m`:text}}),
47216:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Q:()=>proofText});var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
7271);function proofText({status,reason,tests}){if(status==="not-applicable")return`not applicable: ${reason}`;const count=tests.filter(test=>status==="weak"?test.on_base!=="PASS":test.on_base==="FAIL").
length,isOne=count===1||tests.length===1,share=`${count} of ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.hS)(tests.length,tests.some(test=>test.tc_id!==null)?"new test":"new test file")}`;return status!==
"weak"?`${share} ${isOne?"fails":"fail"} without this change`:`weak: ${share} ${isOne?"does":"do"} not load or run without this change, and none fails`}}),85679:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{QA:()=>furtherReasons,ZQ:()=>hasTierTable,vW:()=>furtherRisks,xx:()=>isHalted});var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(53990),
_model_remarks_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(81942);const MOST_STEPS=20,ONLY_COUNTS=/^[^.]*\.$/;function isHalted({steps,preparations,reports,tiers,verdict}){const ran=steps.length+
preparations.length+reports.length;return verdict==="red"&&ran===0&&tiers.every(({status})=>status==="blocked")}function hasTierTable(record){return record.run.mode!=="plan"&&record.run.mode!=="report"&&
!isHalted(record)}function isShown(reason,{failedSteps}){return reason.code==="shared-run-failed"?!0:!(reason.code==="tests-failed"||reason.code==="exit-code"&&reason.text.startsWith("The command"))||
!ONLY_COUNTS.test(reason.text)?!1:failedSteps.some(step=>step?(0,_model_remarks_js__WEBPACK_IMPORTED_MODULE_0__.KH)(step,reason):reason.step===void 0)}function saidOnce(remarks,{steps}){return(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__.
c1)(remarks,remark=>(0,_model_remarks_js__WEBPACK_IMPORTED_MODULE_0__.$N)({...remark,step:remark.step&&"*"})).map(same=>{const ids2=same.flatMap(({step})=>step??[]),isOfAll=ids2.length>1&&steps.every(
({id:id2})=>ids2.includes(id2)),rest=ids2.length>MOST_STEPS?` and ${ids2.length-MOST_STEPS} more`:"";return(0,_model_remarks_js__WEBPACK_IMPORTED_MODULE_0__.$N)({...same[0],step:isOfAll?void 0:ids2.slice(
0,MOST_STEPS).join(", ")+rest})})}function furtherReasons(record,inventory){return saidOnce(record.remarks.reasons.filter(reason=>!isShown(reason,inventory)),record)}function furtherRisks(record){const inTable=hasTierTable(
record)?"tiers-unavailable":null;return saidOnce(record.remarks.risks.filter(({code})=>code!==inTable),record)}}),40388:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{B:()=>renderReport});var collections=__webpack_require__(53990),plain_text=__webpack_require__(7271),audit_wording=__webpack_require__(34540),shorten=__webpack_require__(95427);
const LIVE_WORD=/@[\w-]|#\d|\bGH-\d|:\/\/|www\.|:[\w+-]+:(?![\w:])|\$/i,MARKUP=/[\\`*~<]|(?<=\])\(|\[(?=\^)|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu,BLOCK_START=/^(?:[#>+=[-]|\d+[.)](?= |$))/,
ENTITIES={"<":"&lt;","&":"&amp;"};function backticksAround(content,least){const runs=content.match(/`+/g)??[];return"`".repeat(runs.reduce((length,run)=>Math.max(length,run.length+1),least))}function code(value){
const content=(0,shorten.TN)(value),ticks=backticksAround(content,1),pad=ticks.length>1?" ":"";return content&&ticks+pad+content+pad+ticks}function escapeMarkup(words){return words.replace(MARKUP,mark=>ENTITIES[mark]??
`\\${mark}`)}function escapeWords(line){return LIVE_WORD.test(line)?line.replace(/\S+/g,word=>LIVE_WORD.test(word)?/[.,]$/.test(word)?code(word.slice(0,-1))+word.slice(-1):code(word):escapeMarkup(word)):
escapeMarkup(line)}function escapeBlockStart(line){return line.replace(BLOCK_START,start=>`${start.slice(0,-1)}\\${start.slice(-1)}`)}function markdown_text(value){return escapeBlockStart(escapeWords(
(0,shorten.TN)(value)))}function prose(sentence){const pieces=(0,shorten.TN)(sentence).split(/(?<!`)`(?! +`)([^`]+)`(?!`)/).map((part,index)=>index%2?code(part):escapeWords(part));return escapeBlockStart(
pieces.reduce((line,piece)=>line+(line.endsWith("`")&&piece.startsWith("`")?" ":"")+piece))}function fence(value,language="text"){const content=(0,plain_text.wh)(value),ticks=backticksAround(content,3);
return`${ticks}${language}
${content}
${ticks}`}function blocks(...parts){return parts.flat().filter(Boolean).join(`

`)}function section(title2,...body){const content=blocks(...body);return content&&`### ${title2}

${content}`}function folded(label,...body){const content=blocks(...body);return content&&`<details><summary>${label}</summary>

${content}

</details>`}function bullets(items){return items.map(item=>`- ${item}`).join(`
`)}function table(headings,rows){if(rows.length===0)return"";const used=[...headings.keys()].filter(column=>rows.some(row=>row[column])),line=cells=>`| ${used.map(column=>cells[column]?.replaceAll("|",
"\\|")).join(" | ")} |`,rule=headings.map(heading=>heading.endsWith(":")?"--:":":--");return[headings.map(heading=>heading.replace(/:$/,"")),rule,...rows].map(line).join(`
`)}var wording=__webpack_require__(68538),failure_text=__webpack_require__(27720),links=__webpack_require__(74951);const STATUS_ICONS={passed:"\u2705",partial:"\u26A0\uFE0F",failed:"\u274C",blocked:"\u26D4",
unavailable:"\u2796","not-selected":"\u23ED\uFE0F",unaffected:"\u2611\uFE0F"},OPEN_ROWS=8;function statusCell(status){const word=wording.ly[status].replace(" ","&nbsp;");return`${STATUS_ICONS[status]}\
&nbsp;${(0,wording.iI)(status)?`**${word}**`:word}`}function placeLink({record},place2){const label=code((0,wording.Z9)(place2)),url=(0,links.Pb)(record,place2);return url===null?label:`[${label}](${url}\
)`}function boundedList({detail},items,show){const lines=(0,shorten.Dt)(items,detail.rows,show);if(lines.length<=OPEN_ROWS+1)return bullets(lines);const more=(0,plain_text.hS)(items.length-OPEN_ROWS,"\
more","more");return blocks(bullets(lines.slice(0,OPEN_ROWS)),folded(more,bullets(lines.slice(OPEN_ROWS))))}function sentenceList(page,sentences){return boundedList(page,sentences,sentence=>prose((0,shorten.
$Q)(sentence,page.detail.width)))}function findingList(page,findings2){return boundedList(page,findings2,finding=>(0,wording.oR)([placeLink(page,finding),prose((0,shorten.$Q)((0,failure_text.NK)(finding),
page.detail.width))]," "))}function boundedTable({detail},headings,rows){const rest=rows.length-detail.rows;return blocks(table(headings,rows.slice(0,detail.rows)),rest>0&&`\u2026 and ${(0,plain_text.
hS)(rest,"more row")}`)}const LEAST_COVERED=10;function measure(record,tier,content){const{label,gist,body}=content,{run,steps}=record;return run.mode==="report"||steps.some(step=>step.tier===tier&&(0,wording.
iI)(step.status)&&!(0,wording.Oz)(step,steps))?blocks(`### ${label}`,body):folded(steps.some(step=>step.tier===tier)?gist:label,body)}function figureCells(figure){const{percent,covered,total}=figure;return[
`${code((0,wording.M0)(percent))} ${(0,wording.OP)(figure)}`,total===null?"":`${covered} of ${total}`]}function projectBars(page,{projects}){const rows=projects.map(project=>{const{directory,metric,percent,
target}=project,mark=target&&`${STATUS_ICONS[percent<target?"failed":"passed"]} ${target}%`;return[code((0,wording.j1)(directory)),...figureCells(project),metric,mark||""]});return boundedTable(page,[
"Project","Coverage","Covered:","Metric","Target"],rows)}function leastCovered(page,{files:files2}){const rows=files2.filter(file=>file.covered<file.total).slice(0,LEAST_COVERED).map(file=>[placeLink(
page,{file:file.file,line:null}),...figureCells(file)]);return boundedTable(page,["Least covered files","Coverage","Covered:"],rows)}function coverage(page){const{record}=page;if(!record.coverage)return"";
const changed=record.coverage.changed_lines,uncovered=record.findings.filter(finding=>finding.kind==="coverage"&&finding.file!==null);return measure(record,"coverage",{label:(0,wording.oR)([`Coverage \
<code>${(0,wording.M0)(record.coverage.percent)}</code> ${(0,wording._)(record.coverage)}`,changed&&(0,wording.vp)(changed)]),gist:"What is not covered",body:blocks(findingList(page,uncovered),record.
coverage.projects.length>1&&projectBars(page,record.coverage),leastCovered(page,record.coverage))})}function mutation(page){const{record}=page;if(!record.mutation)return"";const survivors=record.findings.
filter(finding=>finding.kind==="mutant");return measure(record,"mutation",{label:`Mutation ${(0,wording.VY)(record.mutation)}`,gist:"Surviving mutants",body:survivors.length>0?blocks(`${(0,plain_text.
hS)(survivors.length,"mutant")} that no test caught:`,findingList(page,survivors)):""})}function auditSections(page){const{record}=page,{audit,coverage:coverage2,mutation:mutation2}=record;return blocks(
section("Coverage",coverage2?[`Tests ran ${(0,wording._)(coverage2)}.`,projectBars(page,coverage2),leastCovered(page,coverage2)]:(0,audit_wording.A6)(record,"coverage")),section("Mutation",mutation2?`\
Mutation ${(0,wording.VY)(mutation2)}.`:(0,audit_wording.A6)(record,"mutation")),section("Findings by severity",audit?findings(page,audit)||"None.":audit_wording.f),section("Clean dimensions",audit?bullets(
(0,audit_wording.zk)(audit)):audit_wording.f),section("Recommended buckets",audit?buckets(page,audit)||"None.":audit_wording.f))}function place(page,file=null,line=null){return file===null?"suite":placeLink(
page,{file,line})}function findings(page,audit){const cell=value=>markdown_text((0,shorten.$Q)(value,page.detail.width)),row=({id:id2,file,line,title:title2,evidence,fix})=>[code(id2),place(page,file,
line),`**${cell(title2)}**<br>${cell(evidence)}`,fix];return blocks([...new Set(audit.findings.map(({severity})=>severity))].flatMap(severity=>{const rows=audit.findings.filter(finding=>finding.severity===
severity).map(row);return[`#### ${severity}: ${(0,plain_text.hS)(rows.length,"finding")}`,boundedTable(page,["Id","Where","Finding","Fix"],rows)]}))}function buckets(page,audit){const rows=audit.buckets.
map((bucket,index)=>[`${index+1}`,place(page,bucket.file),bucket.severity,(0,audit_wording.Sp)(bucket)]);return boundedTable(page,["Order:","Where","Severity","Work"],rows)}var render_inventory=__webpack_require__(
89238),remarks=__webpack_require__(85679);const RESULT_SOURCES={listener:"the runner itself",report:"a report file",console:"the console output"};function titled(title2,body){return body&&blocks(`**${title2}\
**`,body)}function commandCell({detail},command){return(0,shorten.$Q)(command,detail.width).trim().split(`
`).map(code).join("<br>")}function commands(page){const{preparations,steps}=page.record,preparationRows=preparations.map(one=>[`${STATUS_ICONS[one.passed?"passed":"failed"]} ${one.kind}`,commandCell(page,
one.command),code(one.directory),one.exit_code===null?"did not finish":`exit ${one.exit_code}`,(0,plain_text.S5)(one.duration_ms),code(one.log)]),stepRows=steps.map(step=>[`${STATUS_ICONS[step.status]}\
 ${markdown_text((0,wording.oR)([(0,wording.vO)(step),step.leg]))}`,commandCell(page,step.command),code(step.directory),step.served_by===null?(0,wording.pG)(step):`served by ${code(step.served_by)}`,step.
duration_ms===null?"":(0,plain_text.S5)(step.duration_ms),code(step.log??"")]);return titled("Commands",boundedTable(page,["Step","Command","Directory","Ending","Time:","Log"],[...preparationRows,...stepRows]))}
function originOf(page,step){const sentence=words=>prose((0,shorten.$Q)(words,page.detail.width)),facts=[...step.evidence.map(evidence=>(0,wording.oR)([placeLink(page,evidence),sentence(evidence.what)],
" ")),...step.results_from?[`Results come from ${RESULT_SOURCES[step.results_from]}.`]:[],...step.reasons.map(sentence)];return[(0,wording.oR)([`**${markdown_text((0,wording.vO)(step))}**`,step.framework&&
markdown_text(step.framework),step.declared?"declared":"detected"]),...facts.map(fact=>`  - ${fact}`)].join(`
`)}function selectionText({tiers:tiers2,skip,projects}){return(0,wording.oR)([tiers2?`the tiers ${tiers2.join(", ")}`:"all configured tiers",skip.length>0&&`without ${skip.join(", ")}`,projects&&`in ${projects.
map(code).join(", ")}`],", ")}function environment({record:{run,environment:environment2,execution_summary:summary}}){const tools=Object.entries(environment2.dependencies).map(([name,version])=>code(`${name}\
 ${version}`)),facts={Time:`${run.started_at} to ${run.finished_at} (UTC), ${(0,plain_text.S5)(summary.duration_ms)}`,Host:markdown_text(`${environment2.host} (${environment2.os}, ${environment2.arch}\
)`),Runtime:environment2.runtime_version&&code(environment2.runtime_version),Tools:tools.join(", "),Selection:run.mode!=="report"&&selectionText(run.selection),"Working directory":code(run.working_directory),
Config:run.config_file&&code(run.config_file),Commit:run.commit&&code(run.commit.sha),Tiergate:`${markdown_text(run.tiergate_version)}, mode ${run.mode}`};return titled("Environment",bullets(Object.entries(
facts).flatMap(([name,value])=>value?`${name}: ${value}`:[])))}function appendix(page){const{record,detail}=page;if(!detail.appendix||(0,remarks.xx)(record))return"";const origins=(0,shorten.Dt)([...record.
steps,...record.left_out],detail.rows,step=>originOf(page,step));return folded("Commands, detection and environment",commands(page),titled("What was detected, and why",bullets(origins)),environment(page))}
function guard(page){const found=page.record.findings.filter(finding=>finding.kind==="guard");return blocks(section("This change weakens the gate",findingList(page,found.filter(({level})=>level==="err\
or"))),section("Changes to the tests, for review",findingList(page,found.filter(({level})=>level!=="error"))))}function namedTests({detail},label,{count,names}){const shown=names.slice(0,detail.rows).
map(name=>code((0,shorten.$Q)(name,detail.width))),rest=count>shown.length?[`\u2026 and ${(0,wording.GK)(count-shown.length,"more")}`]:[];return count>0?blocks(`**${label}**`,bullets([...shown,...rest])):
""}function changedTests(page){const{comparison}=page.record;return comparison?folded("Tests that differ from the baseline",namedTests(page,"Removed",comparison.removed),namedTests(page,"Newly skipped",
comparison.newly_skipped),namedTests(page,"Added",comparison.added)):""}var model_ci=__webpack_require__(67107),render_ci=__webpack_require__(82520);function ciAccount(page){const{ci=[],run}=page.record,
rows=(0,render_ci.G)(ci).map(({entry,status,command,detail})=>[(0,model_ci.gb)(entry)?status:`**${status}**`,code((0,shorten.$Q)(command,page.detail.width)),placeLink(page,entry),prose((0,shorten.$Q)(
detail,page.detail.width))]),isSettled=run.mode!=="plan"&&!run.leg;return folded((0,render_ci.T)(ci,isSettled?"ran here":"are in the plan"),boundedTable(page,["Status","Command","Where","Detail"],rows))}
const STACKS="the ends of long stacks and messages",LATER=`${STACKS}, the details of later failures and the ends of long lists`,APPENDIX=`the commands, the environment, ${LATER}`,DETAILS=[{failures:1/0,
rows:1/0,lines:1/0,width:1/0,appendix:!0,cut:null},{failures:1/0,rows:1/0,lines:20,width:1e3,appendix:!0,cut:STACKS},{failures:100,rows:4e3,lines:20,width:500,appendix:!0,cut:LATER},{failures:50,rows:1e3,
lines:20,width:300,appendix:!0,cut:LATER},{failures:20,rows:300,lines:15,width:300,appendix:!0,cut:LATER},{failures:10,rows:100,lines:10,width:200,appendix:!1,cut:APPENDIX},{failures:5,rows:30,lines:10,
width:200,appendix:!1,cut:APPENDIX},{failures:1,rows:7,lines:5,width:120,appendix:!1,cut:APPENDIX}];var failed_commands=__webpack_require__(49448);const IN_VIEW={lines:6,width:240},BASELINE_MARKS={new:"\
**new**","already-failing":"_already failing on the base_"};function nameOf({detail},{finding,test}){return code((0,shorten.$Q)(test?.test_name??finding.title,detail.width))||"A test with no name"}function gistOf({
detail},{finding,test}){return markdown_text((0,shorten.$Q)((0,plain_text.TM)(test?.error_message??finding.message),Math.min(IN_VIEW.width,detail.width)))}function whereOf(page,{finding,test,step}){return(0,wording.
oR)([placeLink(page,finding),step?.leg&&markdown_text(step.leg),test?.baseline&&BASELINE_MARKS[test.baseline],test&&(0,wording.u_)(test)])}function particulars({detail},failure){const{finding,test}=failure,
width=Math.min(IN_VIEW.width,detail.width),glance=(0,failure_text.ue)(failure),message=(0,shorten.UV)(glance.message,{...IN_VIEW,width}),diff=(0,failure_text.NI)(glance.diff,{lines:detail.lines,width}).
join(`
`),source=(0,failure_text.tE)(finding,width).join(`
`),whole=test?(0,failure_text.Gh)(test):"",margin=lines=>diff?lines.replace(/^(?=.)/gm,"  "):lines,shown=(0,wording.oR)([margin(message),diff,margin(source)],`

`),reproduce=test?.reproduce&&test.reproduce.length<=detail.width&&`Reproduce: ${code(test.reproduce)}`,more=whole!==message&&whole&&fence((0,shorten.UV)(whole,detail)),label=`${test?.stack_trace?"Sta\
ck":"Whole message"}${reproduce?", and how to reproduce it":""}`;return blocks(shown&&fence(shown,diff?"diff":"text"),more?folded(label,reproduce,more):reproduce)}function briefTestFailure(page,cause){
const[first]=cause,others=cause.length>1&&`and ${(0,plain_text.hS)(cause.length-1,"more test")}`;return(0,wording.oR)([nameOf(page,first),whereOf(page,first),others,gistOf(page,first)])}function testFailure(page,cause){
const[first]=cause,heading=words=>`${STATUS_ICONS.failed} **${words}**`;if(cause.length===1)return blocks((0,wording.oR)([heading(nameOf(page,first)),whereOf(page,first)]),particulars(page,first));const members=(0,shorten.
Dt)(cause,page.detail.rows,one=>(0,wording.oR)([nameOf(page,one),whereOf(page,one)]));return blocks(`${heading(`${(0,plain_text.hS)(cause.length,"test")} with the same error`)}, such as ${members[0]}`,
particulars(page,first),folded(`The other ${(0,plain_text.hS)(cause.length-1,"test")}`,bullets(members.slice(1))))}function flakyTest(page,test){const{width}=page.detail,gist=test.error_message&&markdown_text(
(0,shorten.$Q)((0,plain_text.TM)(test.error_message),Math.min(IN_VIEW.width,width)));return(0,wording.oR)([code((0,shorten.$Q)(test.test_name,width)),placeLink(page,test),gist])}const OPEN_TESTS=3,OPEN_GROUPS=4,
OPEN_PLACES=3;function diagnosticText({detail},{message,rule}){return(0,wording.oR)([prose((0,shorten.$Q)((0,plain_text.TM)(message),detail.width)),rule&&code((0,shorten.$Q)(rule,detail.width))]," ")}
function diagnosticLine(page,finding){return(0,wording.oR)([placeLink(page,finding),diagnosticText(page,finding)]," ")}function diagnostics(page,cause){const[{finding}]=cause;if(cause.length===1)return diagnosticLine(
page,finding);const places=(0,shorten.Dt)(cause,page.detail.rows,one=>placeLink(page,one.finding)).filter(Boolean),rest=folded((0,plain_text.hS)(cause.length-OPEN_PLACES,"more place"),places.slice(OPEN_PLACES).
join(", ")),first=`**${(0,plain_text.hS)(cause.length,"time")}:** ${diagnosticText(page,finding)}`;return(0,wording.oR)([(0,wording.oR)([first,places.slice(0,OPEN_PLACES).join(", ")]),rest.replace(/^(?=.)/gm,
"  ")],`
`)}function tests(page,causes){const{failures:failures2,rows}=page.detail,whole=causes.slice(0,failures2).map(cause=>testFailure(page,cause)),brief=(0,shorten.Dt)(causes.slice(failures2),rows,cause=>briefTestFailure(
page,cause)),open=Math.min(Math.ceil(OPEN_TESTS/page.inventory.groups.length),failures2),later=(0,collections.XN)(causes.slice(open),cause=>cause.length);return blocks(whole.slice(0,open),folded((0,plain_text.
hS)(later,"more failure"),whole.slice(open),bullets(brief)))}function group(page,own){const{kind,step,causes}=own,project=step&&step.project!=="."&&code(step.project),body=kind==="test"?tests(page,causes):
boundedList(page,causes,cause=>diagnostics(page,cause));return page.inventory.groups.length===1&&!project&&(0,remarks.QA)(page.record,page.inventory).length===0?body:section((0,wording.oR)([(0,render_inventory.
SZ)(own,page.inventory),project]),body)}function failures(page){const{detail,inventory}=page,share=room=>Math.ceil(room/inventory.groups.length),shared={...page,detail:{...detail,failures:share(detail.
failures),rows:share(detail.rows)}},groups=(0,shorten.Dt)(inventory.groups,detail.rows,one=>group(shared,one)),open=groups.length>OPEN_GROUPS+1?OPEN_GROUPS:groups.length,later=(0,collections.XN)(inventory.
groups.slice(open),({count})=>count);return blocks(groups.slice(0,open),folded(`${(0,plain_text.hS)(later,"more failure")} in other steps`,groups.slice(open)))}function failedCommands({record,detail}){
const shown=(0,shorten.Dt)((0,failed_commands.D)(record),detail.failures,({label,command,ending,output,log})=>section(`Last output of ${markdown_text(label)}`,(0,wording.oR)([code((0,shorten.$Q)(command,
detail.width)),ending,log&&`the whole log is ${code(log)}`]),fence((0,shorten.w$)(output,detail))));return blocks(shown)}function flakyTests(page){const flaky=page.record.test_results.filter(test=>test.
flaky);return section(`${(0,plain_text.hS)(flaky.length,"flaky test")}: both passed and failed`,boundedList(page,flaky,test=>flakyTest(page,test)))}function warnings(page){const found=page.inventory.warnings,
lines=(0,shorten.Dt)(found,page.detail.rows,finding=>diagnosticLine(page,finding));return folded(`${(0,plain_text.hS)(found.length,"warning")} from linters and compilers`,bullets(lines))}var unaffected=__webpack_require__(
86987);function history_unaffected(page){return section("Unaffected, so not run",sentenceList(page,(0,unaffected.W)(page.record)))}function trends(page){const{flakiest=[],slowest=[],slower=[]}=page.record.
trends??{},nameOf2=({test_name:name})=>code((0,shorten.$Q)(name,page.detail.width)),flaky=flakiest.map(test=>[nameOf2(test),...[test.flaky,test.failures,test.runs].map(String)]),slow=slowest.map(test=>[
nameOf2(test),(0,plain_text.S5)(test.duration_ms)]);return blocks(section("Much slower than usual",sentenceList(page,slower.map(wording.uw))),folded("Flakiest tests of recent runs",boundedTable(page,[
"Test","Flaky:","Failed:","Runs:"],flaky)),folded("Slowest tests",boundedTable(page,["Test","Time:"],slow)))}var tier_rows=__webpack_require__(79032);const OPEN_FILES=7;function tiers({record,detail}){
const rows=(0,tier_rows.Z)(record).map(({tier,status,result,tools,time})=>[(0,wording.iI)(status)?`**${tier}**`:tier,statusCell(status),markdown_text((0,shorten.$Q)(result,detail.width)),markdown_text(
(0,shorten.$Q)(tools,detail.width)),time.replaceAll(" ","\xA0")]);return table(["Tier","Status","Result","Tools","Time:"],rows)}function files(page){const{reports}=page.record,rows=reports.toSorted((a,b)=>+(a.
error===null)-+(b.error===null)).map(({file,format,error})=>[code(file),error===null?markdown_text(format??""):`${STATUS_ICONS.failed} ${prose((0,shorten.$Q)(error,page.detail.width))}`]),list=boundedTable(
page,["File","Read as"],rows);return reports.length>OPEN_FILES?folded((0,plain_text.hS)(reports.length,"file"),list):list}function legs(page){const rows=(page.record.matrix?.include??[]).map(leg=>[code(
leg.leg),markdown_text(leg.name),code(leg.directory)]);return boundedTable(page,["Leg","Name","Directory"],rows)}function overview(page){const{record,inventory}=page,{run,execution_summary:counts}=record;
if((0,remarks.xx)(record))return"";const isApart=inventory.groups.length+(0,failed_commands.D)(record).length>0||record.findings.some(({kind})=>kind==="guard"),titled2=(title2,body)=>isApart?section(title2,
body):body;return run.mode==="plan"?titled2("Legs",legs(page)):run.mode!=="report"?titled2("Tiers",tiers(page)):titled2("Reports",blocks(counts.total_tests!==null&&`**Tests:** ${(0,wording.WN)(counts)}`,
files(page)))}function mergedFiles(page){const{run,reports}=page.record,rows=reports.map(({file,error})=>[code(file),error===null?"read":prose(error)]);return run.mode==="merge"?folded("Merged records",
boundedTable(page,["File","Outcome"],rows)):""}var model_counts=__webpack_require__(90531),model_tiers=__webpack_require__(69366);const WORST_FIRST=["failed","blocked","partial","passed","not-selected"];
function gridCell(steps){const status=WORST_FIRST.find(candidate=>steps.some(step=>step.status===candidate));if(!status)return"";const counts=(0,model_counts.W_)(steps.map(step=>step.counts)),figure=counts&&
((0,wording.iI)(status)?(0,wording.GK)(counts.failed+counts.errors,"failed"):(0,wording.GK)(counts.passed,"passed"));return`${STATUS_ICONS[status]} ${figure||wording.ly[status]}`}function projectGrid(page){
const{steps}=page.record,hasRed=some=>Number(some.some(step=>(0,wording.iI)(step.status))),rows=(0,collections.c1)(steps,step=>`${step.project}
${step.leg}`).sort((a,b)=>hasRed(b)-hasRed(a));if(rows.length<2)return"";const tiers2=model_tiers.iB.filter(tier=>steps.some(step=>step.tier===tier)),cells=rows.map(own=>{const[{project,leg}]=own;return[
(0,wording.oR)([code((0,wording.j1)(project)),leg!==project&&leg&&markdown_text(leg)]),...tiers2.map(tier=>gridCell(own.filter(step=>step.tier===tier)))]}),grid=some=>boundedTable(page,["Project",...tiers2],
some),noun=steps.some(step=>step.leg)?"leg":"project",label=(0,plain_text.hS)(rows.length,noun),red=rows.filter(hasRed).length;return red===0?folded(label,grid(cells)):section(label,grid(cells.slice(0,
red)),folded((0,plain_text.hS)(rows.length-red,`green ${noun}`),grid(cells.slice(red))))}function isFault(outcome){return["failed","missing","unfinished"].includes(outcome)}function suites(page){const{
record,detail}=page,own=record.steps.flatMap(step=>step.lifecycle?{step,...step.lifecycle}:[]),phase=outcome=>{const words=outcome.replace("-"," ");return isFault(outcome)?`**${words}**`:words},rows=own.
map(({step,run_id:id2,setup,test,evidence:evidence2,teardown})=>[`${STATUS_ICONS[step.status]} ${markdown_text((0,wording.vO)(step))}`,...[setup,test,evidence2,teardown].map(phase),code(id2)]),left=own.
flatMap(({step,kept_folder:folder})=>folder===null?[]:`${markdown_text((0,wording.vO)(step))} keeps its folder for the clean-up: ${code(folder)}`),evidence=own.flatMap(suite=>suite.evidence_files),body=blocks(
boundedTable(page,["Suite","Set-up","Test","Evidence","Teardown","Run id"],rows),bullets((0,shorten.Dt)(left,detail.rows,String)),folded((0,plain_text.hS)(evidence.length,"evidence file"),bullets((0,shorten.
Dt)(evidence,detail.rows,code))));return(own.some(({setup,evidence:evidence2,teardown})=>[setup,evidence2,teardown].some(isFault))?section:folded)("Set-up, evidence and teardown",body)}var headline=__webpack_require__(
48976),proof=__webpack_require__(47216);const NAME_WIDTH=120;function title({record,inventory}){return`## ${STATUS_ICONS[record.verdict==="green"?"passed":"failed"]} ${(0,headline.g)(record,inventory)}`}
function verdict(page){const reasons=(0,remarks.QA)(page.record,page.inventory),[only=""]=reasons;return blocks(title(page),reasons.length===1?prose((0,shorten.$Q)(only,page.detail.width)):sentenceList(
page,reasons))}function change({record}){const changedLines=record.coverage?.changed_lines;return blocks(changedLines&&`**Coverage of this change:** ${(0,wording.vp)(changedLines)}`,record.proof&&`**P\
roof:** ${(0,proof.Q)(record.proof)}`,record.comparison&&`**Against the baseline:** ${(0,wording.VF)(record.comparison)}`)}function byline({record}){return`<sub>Tiergate / ${markdown_text((0,shorten.$Q)(
record.run.name,NAME_WIDTH))} \xB7 ${(0,plain_text.S5)(record.execution_summary.duration_ms)}</sub>`}const LEAST_FAILURE_BYTES=60,SECTIONS=[verdict,failures,failedCommands,guard,({detail})=>cutNotice(
detail.cut),overview,change,ciAccount,flakyTests,projectGrid,history_unaffected,suites,page=>page.record.run.mode==="audit"?auditSections(page):blocks(coverage(page),mutation(page)),page=>section("Res\
idual risks",sentenceList(page,(0,remarks.vW)(page.record))),page=>(page.record.verdict==="green"?folded:section)("Notes",sentenceList(page,page.record.notes)),warnings,changedTests,trends,mergedFiles,
appendix,byline];function cutNotice(cut){return cut===null?"":`> Cut to fit the size limit: ${cut}. The whole is \`test-report.md\`, in the folder that the \`output-directory\` output names.`}function renderReport(record,{
maxBytes=1/0}={}){const inventory=(0,render_inventory.o8)(record),causes=(0,collections.XN)(inventory.groups,group2=>group2.causes.length),mayFit=detail=>Math.min(detail.failures,causes)*LEAST_FAILURE_BYTES<=
maxBytes;for(const detail of DETAILS.filter(mayFit)){const markdown=`${blocks(SECTIONS.map(render=>render({record,inventory,detail})))}
`;if(Buffer.byteLength(markdown)<=maxBytes)return markdown}return(0,shorten.Wp)(`${blocks(title({record,inventory}),cutNotice("all but the verdict"))}
`,maxBytes)}}),91165:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{b:()=>renderTerminal});var plain_text=__webpack_require__(7271),audit_wording=__webpack_require__(
34540),shorten=__webpack_require__(95427),layout=__webpack_require__(56245),wording=__webpack_require__(68538);const SHOWN=20;function auditParagraphs(paint,record,audit){const{coverage,mutation}=record,
titled=(title,entries)=>(0,layout.FY)(paint("bold",title),entries.length>0?entries:["None."]),findings2=(0,shorten.Dt)(audit.findings,SHOWN,({severity,file,line:number,title,evidence})=>{const place=paint(
"cyan",(0,layout.n8)(file?`${file}:${number}`:"suite"));return`${severity.padEnd(6)}  ${place}  ${(0,layout.n8)(`${title}. ${evidence}`)}`}),buckets=(0,shorten.Dt)(audit.buckets,SHOWN,bucket=>`${paint(
"cyan",(0,layout.n8)(bucket.file??"suite"))}  ${(0,audit_wording.Sp)(bucket)}`);return[titled("Coverage",[coverage?(0,wording._)(coverage):(0,audit_wording.A6)(record,"coverage")]),titled("Mutation",[
mutation?(0,wording.VY)(mutation):(0,audit_wording.A6)(record,"mutation")]),titled("Findings by severity",findings2),titled("Clean dimensions",(0,audit_wording.zk)(audit)),titled("Recommended buckets",
buckets)]}var failure_text=__webpack_require__(27720),render_headline=__webpack_require__(48976),render_inventory=__webpack_require__(89238),render_paint=__webpack_require__(15114),proof=__webpack_require__(
47216),remarks=__webpack_require__(85679),collections=__webpack_require__(53990),failed_commands=__webpack_require__(49448);const failures_SHOWN={groups:10,tests:10,diagnostics:20,members:3,commands:5},
MESSAGE={lines:4,width:200},DIFF={lines:16,width:200},DIFF_STYLES={"-":"green","+":"red","\u2026":"dim"},OUTPUT={lines:15,width:200};function nameAndPlace(paint,{finding,test}){const name=paint("bold",
(0,layout.n8)(test?.test_name??finding.title));return(0,wording.oR)([name,paint("cyan",(0,layout.n8)((0,wording.Z9)(finding))),test?.baseline&&`(${test.baseline.replace("-"," ")})`,test&&paint("yellow",
(0,wording.u_)(test))],"  ")}function testFailure(paint,cause,showsSource){const[first]=cause,{finding,test}=first,{message,diff}=(0,failure_text.ue)(first),body=[(0,shorten.UV)(message,MESSAGE),...(0,failure_text.
NI)(diff,DIFF).map(text=>{const style=DIFF_STYLES[text.charAt(0)];return style?paint(style,text):text}),...(showsSource?(0,failure_text.tE)(finding,MESSAGE.width):[]).map(text=>text.startsWith(">")?text:
paint("dim",text)),...cause.length>1?(0,shorten.Dt)(cause,failures_SHOWN.members,one=>nameAndPlace(paint,one)):[],test?.reproduce&&paint("dim",`$ ${(0,layout.n8)(test.reproduce,1/0)}`)],title=cause.length>
1?paint("bold",`${(0,plain_text.hS)(cause.length,"test")} with the same error`):nameAndPlace(paint,first);return(0,wording.oR)([`${paint("red","\u2717")} ${title}`,(0,layout.gu)((0,wording.oR)(body,`
`))],`
`)}function diagnostic(paint,cause){const[{finding}]=cause,others=cause.length>1&&`(and ${(0,plain_text.hS)(cause.length-1,"more place")})`,parts=[paint("cyan",(0,layout.n8)((0,wording.Z9)(finding))),
(0,layout.n8)((0,plain_text.TM)(finding.message)),paint("dim",(0,layout.n8)(finding.rule??"")),others];return(0,wording.oR)(parts,"  ")}function group(paint,own,inventory){const{kind,step,causes}=own,
title=(0,wording.oR)([(0,render_inventory.SZ)(own,inventory),step?.project!=="."&&step?.project]),firstAtEachPlace=(0,collections.pD)(causes,([{finding}])=>(0,wording.Z9)(finding)),entries=kind==="tes\
t"?(0,shorten.Dt)(causes,failures_SHOWN.tests,cause=>testFailure(paint,cause,firstAtEachPlace.includes(cause))):(0,shorten.Dt)(causes,failures_SHOWN.diagnostics,cause=>diagnostic(paint,cause));return(0,layout.
FY)(paint("bold",(0,layout.n8)(title)),entries)}function failureParagraphs(paint,record,inventory){return[...(0,shorten.Dt)(inventory.groups,failures_SHOWN.groups,one=>group(paint,one,inventory)),...(0,shorten.
Dt)((0,failed_commands.D)(record),failures_SHOWN.commands,({label,command,ending,output})=>(0,layout.FY)(paint("bold",`Last output of ${(0,layout.n8)(label)}`),[paint("dim",`$ ${(0,layout.n8)(command)}\
  (${ending})`),(0,shorten.w$)(output,OUTPUT)]))]}var tier_rows=__webpack_require__(79032),unaffected=__webpack_require__(86987);const terminal_SHOWN=15,MARKS={passed:["green","\u2713"],partial:["yell\
ow","!"],failed:["red","\u2717"],blocked:["red","\u2717"],unavailable:["dim","-"],"not-selected":["dim","-"],unaffected:["green","="]};function sentences(list){return(0,shorten.Dt)(list,terminal_SHOWN,
sentence=>`- ${(0,layout.n8)(sentence,1e3)}`)}function overview(paint,record){if(record.run.mode==="plan"){const legs=(record.matrix?.include??[]).map(({leg,name})=>[(0,layout.n8)(leg),name===leg?"":(0,layout.
n8)(name)]);return(0,layout.FY)(paint("bold","Legs"),(0,layout.YB)(legs))}if(record.run.mode==="report"){const files=(0,shorten.Dt)(record.reports,terminal_SHOWN,({file,format,error})=>wording.oR([(0,layout.
n8)(file),error===null?paint("dim",format??""):paint("red","unreadable")],"  ")),counts=record.execution_summary;return wording.oR([(0,layout.FY)(paint("bold","Files"),files),counts.total_tests!==null&&
`Tests: ${wording.WN(counts)}`],`

`)}const all=(0,tier_rows.Z)(record),idle=all.filter(({status})=>MARKS[status][0]==="dim").map(({tier,status,result})=>paint("dim",`- ${wording.ly[status]}: ${tier}${result&&` (${result})`}`)),rows=all.
filter(({status})=>MARKS[status][0]!=="dim").map(({tier,status,result,tools,time})=>{const[style,mark]=MARKS[status],state=paint(style,wording.ly[status]);return[`${paint(style,mark)} ${tier}`,state,(0,layout.
n8)(result),paint("dim",(0,layout.n8)(tools)),paint("dim",time)]});return(0,layout.gu)([...(0,layout.YB)(rows),...idle].join(`
`))}function findings(paint,record,kind){const found=record.findings.filter(finding=>finding.kind===kind&&(kind==="guard"||finding.file));return(0,shorten.Dt)(found,terminal_SHOWN,finding=>wording.oR(
[paint("cyan",(0,layout.n8)(wording.Z9(finding))),(0,layout.n8)((0,failure_text.NK)(finding))],"  "))}function measures(paint,record){const{coverage,mutation}=record,titled=(title,entries)=>(0,layout.
FY)(paint("bold",title),entries)||paint("bold",title),bars=(coverage&&coverage.projects.length>1?coverage.projects:[]).map(project=>[(0,layout.n8)(project.directory),wording.M0(project.percent,20),wording.
OP(project)]),changed=coverage?.changed_lines&&wording.vp(coverage.changed_lines);return[coverage?titled(wording.oR([`Coverage: ${wording._(coverage)}`,changed]),[...(0,layout.YB)(bars),...findings(paint,
record,"coverage")]):"",mutation?titled(`Mutation ${wording.VY(mutation)}`,findings(paint,record,"mutant")):""]}function verdict(paint,record,inventory){const[style,mark]=MARKS[record.verdict==="green"?
"passed":"failed"],headline=paint("bold",paint(style,`${mark} ${(0,render_headline.g)(record,inventory)}`)),time=paint("dim",`(${(0,plain_text.S5)(record.execution_summary.duration_ms)})`),why=sentences(
(0,remarks.QA)(record,inventory));return[`${headline} ${time}`,...why.map(layout.gu)].join(`
`)}function renderTerminal(record,{colour,quiet}){const paint=(0,render_paint.C)(colour);if((0,remarks.xx)(record)){const said=[...record.reasons,...record.notes].map(plain_text.wh);return`${paint("re\
d","\u2717")} ${said.join(`
`)}
`}const inventory=(0,render_inventory.o8)(record),flaky=record.test_results.filter(test=>test.flaky),causes=[...failureParagraphs(paint,record,inventory),(0,layout.FY)(paint("bold","Changes to the gat\
e and the tests"),findings(paint,record,"guard"))];if(quiet){const risks=record.risks.length>0&&paint("dim",`The full report names ${(0,plain_text.hS)(record.risks.length,"residual risk")}.`);return`${wording.
oR([...causes,wording.oR([verdict(paint,record,inventory),risks],`
`)],`

`)}
`}const paragraphs=[...causes,(0,layout.FY)(paint("yellow","Flaky: both passed and failed"),(0,shorten.Dt)(flaky,terminal_SHOWN,test=>(0,layout.n8)(test.test_name))),...record.audit?auditParagraphs(paint,
record,record.audit):measures(paint,record),record.proof&&`Proof: ${(0,proof.Q)(record.proof)}`,record.comparison&&`Against the baseline: ${wording.VF(record.comparison)}`,(0,layout.FY)(paint("bold","\
Unaffected, so not run"),sentences((0,unaffected.W)(record))),(0,layout.FY)(paint("yellow","Much slower than usual"),sentences((record.trends?.slower??[]).map(wording.uw))),(0,layout.FY)(paint("yellow",
"Residual risks"),sentences((0,remarks.vW)(record))),(0,layout.FY)(paint("bold","Notes"),sentences(record.notes)),overview(paint,record),verdict(paint,record,inventory)];return`${wording.oR(paragraphs,
`

`)}
`}}),56245:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{FY:()=>paragraph,YB:()=>columns,gu:()=>indented,n8:()=>line});var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
7271),_shorten_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95427);function line(text,width=300){return(0,_shorten_js__WEBPACK_IMPORTED_MODULE_0__.$Q)((0,_shorten_js__WEBPACK_IMPORTED_MODULE_0__.
TN)(text),width)}function indented(text){return text.replace(/^(?=.)/gm,"  ")}function paragraph(title,entries){return entries.length>0?`${title}
${indented(entries.join(`
`))}`:""}function columns(rows){const widthOf=(cell="")=>(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_1__.wh)(cell).length,widths=(rows[0]??[]).map((_,column)=>Math.max(...rows.map(row=>widthOf(row[column])))),
padded=(cell,column)=>widths[column]?cell+" ".repeat(widths[column]-widthOf(cell)+2):"";return rows.map(row=>row.map(padded).join("").trimEnd())}}),79032:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Z:()=>tierRowsOf});var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(53990),_model_counts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90531),_model_plain_text_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(7271),_model_tiers_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(69366),_model_test_files_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
96381),_unaffected_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(86987),_wording_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(68538);const IDLE=["not-selected","unavailable"];function diagnosticsText(record,steps){
const ids2=new Set(steps.map(step=>step.id)),found=record.findings.filter(finding=>finding.kind==="diagnostic"&&ids2.has(finding.step)),errors=found.filter(finding=>finding.level==="error").length;return(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__.
oR)([(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__.GK)(errors,"error","errors"),(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__.GK)(found.length-errors,"warning","warnings")],", ")}function measuredText(record,tier,steps){
if(tier==="coverage")return record.coverage?(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__._)(record.coverage):"";if(tier==="mutation")return record.mutation?(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__.VY)(
record.mutation):"";if(!(0,_model_tiers_js__WEBPACK_IMPORTED_MODULE_4__.lG)(tier))return diagnosticsText(record,steps);const counts=(0,_model_counts_js__WEBPACK_IMPORTED_MODULE_0__.W_)(steps.map(step=>step.
counts)),unmeasured=steps.filter(step=>!step.counts&&!(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__.iI)(step.status)).length;return counts?(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__.oR)([(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__.
WN)(counts),unmeasured>0&&`${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_5__.hS)(unmeasured,"step")} unmeasured`]):unmeasured?"counts unmeasured":""}function scopeText(steps){const projects=(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__.
dM)(steps.map(step=>step.project));if(projects.length<2)return"";const red=(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__.dM)(steps.filter(step=>(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__.iI)(
step.status)).map(step=>step.project)),[first]=red;return first===void 0?(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_5__.hS)(projects.length,"project"):`red in ${red.length===1?(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__.
j1)(first):`${red.length} of ${projects.length} projects`}`}function resultText(record,tier,steps){if(steps.length===0)return"";const red=steps.filter(step=>(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__.
iI)(step.status)),measured=measuredText(record,tier,steps);if(red.length>0&&red.every(step=>(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__.Oz)(step,record.steps)))return(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__.
oR)([measured,"its tests are red"]);const telling=measured?red.filter(step=>step.timed_out):red.filter(step=>step.status!=="blocked");return(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__.oR)([measured,(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__.
dM)(telling.map(_wording_js__WEBPACK_IMPORTED_MODULE_3__.pG)).join(", "),scopeText(steps)])}function tierRowsOf(record){const rows=record.tiers.map(({name:tier,status})=>{const selected=record.steps.filter(
step=>step.tier===tier),configured=selected.length>0?selected:record.left_out.filter(step=>step.tier===tier),unaffected=(0,_unaffected_js__WEBPACK_IMPORTED_MODULE_2__.x)((0,_model_test_files_js__WEBPACK_IMPORTED_MODULE_1__.
PJ)(record).filter(step=>step.tier===tier),selected.length===0),time=(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__.XN)(selected,step=>step.served_by===null?step.duration_ms:null);return{tier,status,
result:status==="unavailable"?"not configured, so a residual risk":(0,_wording_js__WEBPACK_IMPORTED_MODULE_3__.oR)([resultText(record,tier,selected),unaffected]),tools:(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__.
dM)(configured.map(step=>step.framework)).join(", "),time:time>0?(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_5__.S5)(time):""}}),together=IDLE.flatMap(status=>{const[first,...others]=rows.filter(
row=>row.status===status);return first?{...first,tier:[first,...others].map(({tier})=>tier).join(", "),tools:""}:[]});return[...rows.filter(({status})=>!IDLE.includes(status)),...together]}}),86987:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{W:()=>unaffectedSentences,x:()=>unaffectedText});var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(53990),_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
7271),_model_test_files_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(96381),_shorten_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(95427);const MOST_NAMES=20;function unaffectedText(steps,isWholeTier){
if(steps.length===0)return"";const origins=(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__.dM)(steps.map(({passed_on:origin})=>origin&&(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__.CQ)(origin))),
passed=origins.length===1?`passed ${origins[0]}`:origins.length>1?"passed on earlier commits":"its command chose no test";return isWholeTier?passed:`${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__.
hS)(steps.length,"step")} unaffected`}function unaffectedSentences(record){return(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__.c1)((0,_model_test_files_js__WEBPACK_IMPORTED_MODULE_0__.PJ)(record),
({reasons})=>reasons[0]).map(same=>{const[{passed_on:origin,reasons}]=same,names=(0,_shorten_js__WEBPACK_IMPORTED_MODULE_3__.Dt)(same,MOST_NAMES,({id:id2})=>id2).join(", ");return origin?`${names} pas\
sed ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__.CQ)(origin)}, on the same inputs.`:`${names}: ${reasons.join(" ")}`})}}),68538:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{GK:()=>ifAny,M0:()=>bar,OP:()=>figureText,Oz:()=>isKnockOn,VF:()=>comparisonText,VY:()=>mutationText,WN:()=>countsText,Z9:()=>placeText,_:()=>coverageText,iI:()=>isRed,
j1:()=>projectName,ly:()=>STATUS_WORDS,oR:()=>joined,pG:()=>endingText,u_:()=>historyText,uw:()=>slowerText,vO:()=>stepLabel,vp:()=>changedLinesText});var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
7271);const STATUS_WORDS={passed:"passed",partial:"partial",failed:"failed",blocked:"blocked",unavailable:"UNAVAILABLE","not-selected":"not selected",unaffected:"unaffected"};function isRed(status){return status===
"failed"||status==="blocked"}function isKnockOn(step,steps){return steps.some(({id:id2,status})=>id2===step.served_by&&isRed(status))}function projectName(directory){return directory==="."?"(root)":directory}
function joined(parts,separator=" \xB7 "){return parts.filter(Boolean).join(separator)}function ifAny(count,noun,plural=noun){return count?(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.hS)(count,
noun,plural):""}function countsText(counts){const parts=[ifAny(counts.failed,"failed"),ifAny(counts.errors,"error","errors"),ifAny(counts.passed,"passed")+(counts.flaky?` (${ifAny(counts.flaky,"flaky")}\
)`:""),ifAny(counts.skipped,"skipped")];return joined(parts,", ")||"no tests"}function placeText({file,line,end_line:end}){return file===null||line===null?file??"":end!==void 0&&end>line?`${file}:${line}\
-${end}`:`${file}:${line}`}function stepScope(step){const shard=step.shard&&`shard ${step.shard.index}/${step.shard.total}`;return joined([step.check,step.project!=="."&&step.project,shard],", ")}function stepLabel(step){
return joined([step.tier,stepScope(step)])}function endingText(step){return step.timed_out?"timed out":step.signal?`ended by ${step.signal}`:step.exit_code===null?"did not run":`exit ${step.exit_code}`}
function figureText({percent,at_least:atLeast}){return`${atLeast?"at least ":""}${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.fL)(percent)}`}function coverageText(coverage){return`${figureText(
coverage)} of ${coverage.metric}${coverage.target?` (target ${coverage.target}%)`:""}`}function changedLinesText({covered,total,percent}){return percent===null?"no coverable line changed":`${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.
fL)(percent)} of changed lines (${covered} of ${total})`}function mutationText(mutation){const counts=[(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.hS)(mutation.killed,"killed","killed"),(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.
hS)(mutation.survived,"survived","survived"),ifAny(mutation.no_coverage,"uncovered"),ifAny(mutation.timeout,"timed out")];return joined([mutation.score!==null&&`score ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.
fL)(mutation.score)}`,joined(counts,", ")],": ")}function comparisonText(comparison){const{coverage_change:coverage,duration_change_ms:time}=comparison,points=Number(coverage?.toFixed(2)),parts=[ifAny(
comparison.new_failures,"new failure","new failures"),ifAny(comparison.already_failing,"already failing"),ifAny(comparison.added.count,"test added","tests added"),ifAny(comparison.removed.count,"test \
removed","tests removed"),ifAny(comparison.newly_skipped.count,"newly skipped")];return joined([joined(parts)||"no change in the tests",coverage!==null&&(points?`coverage ${points>0?"+":""}${points} p\
oints`:"coverage unchanged"),time?`${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.S5)(Math.abs(time))} ${time>0?"slower":"faster"}`:""])}function bar(percent,cells=10){const filled=Math.min(cells,
Math.max(0,Math.floor(percent*cells/100)));return"\u2588".repeat(filled)+"\u2591".repeat(cells-filled)}function historyText({history}){if(!history||history.runs<2)return"";const{runs,failures,flaky}=history;
return failures===1&&flaky===0?`first failure in ${runs} runs`:`${flaky>0?"flaky: ":""}failed in ${failures} of the last ${runs} runs`}function slowerText({step,duration_ms:now,usual_ms:usual}){return`${step}\
 took ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.S5)(now)}. It usually takes ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.S5)(usual)}.`}})};
