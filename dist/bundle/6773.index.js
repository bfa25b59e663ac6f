export const id=6773,ids=[6773],modules={76773:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{runCli:()=>runCli});var external_node_path_=__webpack_require__(
76760),version=__webpack_require__(12811),execute=__webpack_require__(21279),run_files=__webpack_require__(9675),collections=__webpack_require__(53990),model_command=__webpack_require__(44534),plain_text=__webpack_require__(
7271),failed_commands=__webpack_require__(49448),failure_text=__webpack_require__(27720),inventory=__webpack_require__(89238),shorten=__webpack_require__(95427),wording=__webpack_require__(68538);const ROOM={
causes:4e3,sentences:1200},LONGEST={message:800,sentence:400,name:120,command:600},MESSAGE={lines:4,width:200},DETAIL={lines:10,width:120},MOST_TESTS=3;function fitting(items,room){let used=0;const end=items.
findIndex((item,index)=>(used+=JSON.stringify(item).length)>room&&index>0);return end<0?items:items.slice(0,end)}function sentences(all){const short=all.map(sentence=>(0,shorten.$Q)((0,plain_text.wh)(
sentence),LONGEST.sentence));return(0,shorten.Dt)(short,fitting(short,ROOM.sentences).length,String)}function whole(command){return command!==void 0&&command.length<=LONGEST.command?command:null}function commandOf({
directory,command}){return directory==="."?command:`cd ${(0,model_command.XW)(directory)} && ${command}`}function ofFailures(cause){const[first]=cause,{finding,test,step}=first,{message,diff}=test?(0,failure_text.
ue)(first):{message:(0,plain_text.wh)((0,failure_text.NK)(finding)),diff:[]};return{count:cause.length,message:(0,shorten.$Q)((0,wording.oR)([(0,shorten.UV)(message,MESSAGE),...(0,failure_text.NI)(diff,
DETAIL)],`
`),LONGEST.message),file:finding.file,line:finding.line,tests:cause.slice(0,MOST_TESTS).flatMap(one=>one.test?(0,shorten.$Q)(one.test.test_name,LONGEST.name):[]),reproduce:whole(test?.reproduce??(step&&
commandOf(step)))}}function causesOf(record){const failures=[...(0,inventory.o8)(record).groups.flatMap(({causes})=>causes.flat()),...(0,inventory.dJ)(record).filter(({finding})=>finding.kind==="guard"&&
finding.level==="error")];return[...(0,collections.c1)((0,failed_commands.D)(record),({output})=>output).map(same=>{const[{label,ending,output}]=same,message=`${label} (${ending}):
${(0,shorten.w$)(output,DETAIL).slice(-LONGEST.message)}`;return{count:same.length,message,file:null,line:null,tests:[],reproduce:whole(commandOf(same[0]))}}),...(0,collections.c1)(failures,inventory.
rl).map(ofFailures)]}function briefOf(record,resultsFile){const{total_tests:total,passed,failed,errors,skipped,flaky}=record.execution_summary,all=causesOf(record),causes=fitting(all,ROOM.causes);return{
verdict:record.verdict,totals:{total_tests:total,passed,failed,errors,skipped,flaky},tiers:record.tiers,reasons:sentences(record.reasons),risks:sentences(record.risks),causes,more_causes:all.length-causes.
length,results_file:resultsFile}}var terminal=__webpack_require__(91165),cache_folder=__webpack_require__(80330),system_text=__webpack_require__(98912),external_node_util_=__webpack_require__(57975),problem=__webpack_require__(
84860),settings=__webpack_require__(63874),spelling=__webpack_require__(31057),tiers=__webpack_require__(69366);const COMMANDS=[...settings.FN,"detect","init","migrate"],SWITCHES=["json","brief","quie\
t","failed","help","version","pin","write"],BOOLEAN_FLAGS=["install","fail-fast","history","affected"],VALUE_FLAGS=[...settings.Qh.filter(name=>!BOOLEAN_FLAGS.includes(name)),"action"],LIST_FLAGS=["ti\
ers","skip","projects","checks","reports"];function tokensOf(args){return(0,external_node_util_.parseArgs)({args:[...args],strict:!1,tokens:!0,options:{...Object.fromEntries(VALUE_FLAGS.map(name=>[name,
{type:"string"}])),quiet:{type:"boolean",short:"q"},help:{type:"boolean",short:"h"},version:{type:"boolean",short:"v"}}}).tokens}function isOneOf(name,names){return names.includes(name)}function isTier(word=""){
return isOneOf(word.toLowerCase().replace(/,.*/,""),tiers.iB)}function commandIn(words,problems){const[word,...operands]=words;if(word===void 0||isTier(word))return{command:"run",operands:words,isNamed:!1};
const command=COMMANDS.find(name=>name===word.toLowerCase());return command||problems.push(new problem.ny(`"${word}" is not a command or a tier.`,(0,spelling.q)(word,[...COMMANDS,...tiers.iB]))),{command:command??
"run",operands,isNamed:!0}}function conflicts(mode,switches,runnerArgs){const unused=what=>[new problem.ny(`${what} cannot be used with ${mode}.`,"See tiergate --help.")];return switches.has("brief")&&
switches.has("json")?[new problem.ny("--brief and --json both print on stdout.","Choose one of them.")]:switches.has("brief")&&isOneOf(mode,["detect","init","migrate"])?unused("--brief"):mode==="run"?
[]:switches.has("failed")?unused("--failed"):runnerArgs.length>0?unused("Arguments after --"):[]}function parseArguments(args){const inputs={},switches=new Set,words=[],problems=[];let afterDashes=[];
const tokens=tokensOf(args);for(let token=tokens.shift();token;token=tokens.shift()){if(token.kind==="option-terminator"){afterDashes=args.slice(token.index+1);break}if(token.kind==="positional"&&words.
push(token.value),token.kind!=="option")continue;const{name,rawName,value}=token;if(isOneOf(name,BOOLEAN_FLAGS)){const[next]=tokens,spelled=value===void 0&&next?.kind==="positional"&&/^(true|false)$/i.
test(next.value)?next.value:void 0;spelled&&tokens.shift(),inputs[name]=value??spelled??"true"}else if(isOneOf(name,SWITCHES))switches.add(name);else if(isOneOf(name,VALUE_FLAGS))value===void 0||!token.
inlineValue&&value.startsWith("--")?((value==="--json"||value==="--brief")&&switches.add(value.slice(2)),problems.push(new problem.ny(`${rawName} needs a value.`,"See tiergate --help."))):inputs[name]=
LIST_FLAGS.includes(name)?`${String(inputs[name]??"")}
${value}`:value;else{const known=[...VALUE_FLAGS,...BOOLEAN_FLAGS,...SWITCHES].map(flag=>`--${flag}`);problems.push(new problem.ny(`${rawName} is not a known flag.`,(0,spelling.q)(rawName,known)))}}const{
command,operands,isNamed}=commandIn(words,problems);isNamed&&isOneOf(command,settings.FN)&&(inputs.mode=command);const mode=isNamed?command:String(inputs.mode??command).toLowerCase(),takesFiles=command===
"report"||command==="merge",files=takesFiles?[...operands,...afterDashes]:[];if(files.length>0)inputs.reports=[...files,...String(inputs.reports??"").split(`
`)];else if(operands.length>0&&command==="run"&&isTier(operands[0]))inputs.tiers=[inputs.tiers??[],operands].flat().join(`
`);else if(operands.length>0){const remedy='Name a folder with --working-directory, and quote a command: --command "npm test".';problems.push(new problem.ny(`${command} takes no argument such as "${operands[0]}\
".`,remedy))}const runnerArgs=takesFiles?[]:afterDashes;problems.push(...conflicts(inputs.leg?"a leg":mode,switches,runnerArgs));const{action,...shared}=inputs;return{command,runnerArgs,inputs:shared,
action:action?.toString(),switches,problem:problems[0]}}const HELP=`Tiergate detects how a repository is tested, runs every configured tier and gives one verdict.

Usage
  tiergate [run]            run the tiers: typecheck, unit, integration, e2e, coverage, lint, mutation
  tiergate unit lint        run only these tiers
  tiergate unit -- ARGS     give more arguments to the one selected runner
  tiergate detect           show what would run, and why; runs nothing
  tiergate report FILE\u2026     judge existing test, coverage, lint and mutation reports
  tiergate plan             split the run into the legs of a matrix
  tiergate merge FILE\u2026      join the results.json of each leg into one verdict
  tiergate audit            ask whether the tests would fail if the code were wrong
  tiergate migrate          move the checks of your GitHub workflows to Tiergate; prints a diff
    --write                 apply it
    --action OWNER/REPO@REF how the workflows reference the action
  tiergate init [--pin]     write a workflow, and with --pin a tiergate.yml that fixes the plan

Flags
  --working-directory DIR   the root to test (default: .)
  --config FILE             default: tiergate.yml, .github/tiergate.yml or skills.config.json
  --command COMMAND         replaces the unit tier's steps
  --tiers LIST              run exactly these tiers; each must exist
  --skip LIST               leave these tiers out
  --projects LIST           run only these project directories
  --checks LIST             run exactly these named checks
  --failed                  run only what failed last in this checkout
  --leg LEG                 run one leg of the plan
  --install                 install the project's dependencies first
  --concurrency N|auto      how many steps run at once (default: 1)
  --retries N               run failed tests again, up to N times
  --fail-fast               start nothing more after the first red step
  --affected                skip the steps that have passed on the same inputs
  --history false           neither read nor keep the history of runs
  --timeout TIME            for each step: 90s, 20m, 1h
  --coverage-target PERCENT 0 sets no target
  --reports GLOBS           the files that --command writes
  --base REF                guard against a weaker gate than REF has, and measure changed lines
  --prove warn|fail|off     with --base: check that the new tests fail without the change
  --burn-in N               with --base: run the tests of changed test files N times
  --baseline FILE           an earlier results.json to compare with
  --name NAME               names the record
  --output-directory DIR    default: a new folder under the temporary directory
  --json                    print the record alone on stdout
  --brief                   print a few kilobytes of JSON: the verdict, and the failures by cause
  -q, --quiet               print only the progress, the causes and the verdict
  -h, --help   -v, --version

Exit codes: 0 green, 1 red, 2 wrong usage or config. NO_COLOR turns colour off.
`;var cli_terminal=__webpack_require__(45802);const{stdout,stderr,env}=process;function openHistory({directory}){const folder=(0,cache_folder.r)("history",directory,env),save=()=>((0,cache_folder.k)(folder),
Promise.resolve(null));return Promise.resolve({folder,fault:null,save})}function hostOf(commandLine,listeners,journals){const cancellation=new AbortController;for(const signal of["SIGINT","SIGTERM","S\
IGHUP"])process.once(signal,()=>cancellation.abort());const{switches,runnerArgs}=commandLine,live=switches.has("json")||switches.has("brief")?stderr:stdout,isQuiet=switches.has("quiet")||switches.has(
"brief");return{directory:process.cwd(),env,listeners,progress:(isQuiet?cli_terminal.EF:cli_terminal.e3)(live,(0,cli_terminal.Ml)(live,env)),cancel:cancellation.signal,defaultName:(0,external_node_path_.
basename)(process.cwd()),secrets:[],job:null,change:null,commit:null,loop:{failed:switches.has("failed"),args:runnerArgs},history:{open:openHistory},rememberTeardowns:journal=>{journals.push(journal)}}}
async function detect({inputs,switches,problem:problem2},host){const{performDetect}=await Promise.all([__webpack_require__.e(5180),__webpack_require__.e(6637),__webpack_require__.e(7780),__webpack_require__.
e(2339),__webpack_require__.e(9976),__webpack_require__.e(5892),__webpack_require__.e(9509),__webpack_require__.e(9841)]).then(__webpack_require__.bind(__webpack_require__,28733)),{explainDetection}=await __webpack_require__.
e(5229).then(__webpack_require__.bind(__webpack_require__,45229)),{planned,document,exitCode}=await performDetect(inputs,host,problem2),explained=()=>explainDetection(planned,{colour:(0,cli_terminal.Ml)(
stdout,env)}).trimEnd();return await(0,cli_terminal.M9)(stdout,`${switches.has("json")?JSON.stringify(document,null,2):explained()}
`),exitCode}async function init({inputs,switches,problem:problem2},host){if(problem2)throw problem2;const{runInit}=await Promise.all([__webpack_require__.e(5180),__webpack_require__.e(6637),__webpack_require__.
e(7780),__webpack_require__.e(2339),__webpack_require__.e(9976),__webpack_require__.e(5892),__webpack_require__.e(9509),__webpack_require__.e(1404)]).then(__webpack_require__.bind(__webpack_require__,
83934)),directory=(0,external_node_path_.resolve)(host.directory,String(inputs["working-directory"]??"."));return runInit({directory,pin:switches.has("pin")})}async function judge({inputs,switches,problem:problem2},host){
const{record,outputDirectory,resultsFile,exitCode}=await(0,execute.execute)(inputs,host,problem2),json=switches.has("json");if(switches.has("brief")&&!json)return await(0,cli_terminal.M9)(stdout,`${JSON.
stringify(briefOf(record,resultsFile),null,2)}
`),exitCode;const quiet=switches.has("quiet"),stream=json||exitCode===2?stderr:stdout;if(json)for await(const chunk of(0,system_text.cj)(resultsFile))await(0,cli_terminal.M9)(stdout,chunk);const text=(0,terminal.
b)(record,{colour:(0,cli_terminal.Ml)(stream,env),quiet}).trimEnd(),gap=quiet&&record.steps.some(step=>step.started_at)?`
`:"",file=record.completion.output_files.includes(run_files.Jb.html)?run_files.Jb.html:run_files.Uq,report=exitCode===2?"":`
Full report: ${(0,external_node_path_.join)(outputDirectory,file)}
`;return await(0,cli_terminal.M9)(stream,`${gap}${text}
${report}`),exitCode}async function finishTeardowns(journals,{progress}){if(journals.length===0)return;const journal=await Promise.all([__webpack_require__.e(7780),__webpack_require__.e(9179),__webpack_require__.
e(6180)]).then(__webpack_require__.bind(__webpack_require__,54924));for(const file of journals){const failures=await journal.finishTeardowns(file,{env,output:text=>progress.output(text)});for(const failure of failures)
await(0,cli_terminal.M9)(stderr,`${failure}
`)}}async function runCli(args,listeners){for(const stream of[stdout,stderr])stream.on("error",()=>{});const commandLine=parseArguments(args);if(commandLine.switches.has("help")||commandLine.switches.
has("version"))return await(0,cli_terminal.M9)(stdout,commandLine.switches.has("help")?HELP:`${version.x}
`),0;const journals=[],host=hostOf(commandLine,listeners,journals);try{return commandLine.command==="detect"?await detect(commandLine,host):commandLine.command==="migrate"?await(await Promise.all([__webpack_require__.
e(5180),__webpack_require__.e(6637),__webpack_require__.e(7780),__webpack_require__.e(2339),__webpack_require__.e(9976),__webpack_require__.e(5892),__webpack_require__.e(9509),__webpack_require__.e(1223)]).
then(__webpack_require__.bind(__webpack_require__,39991))).runMigrate(commandLine,host):await(commandLine.command==="init"?init:judge)(commandLine,host)}catch(error){const{cause,remedy,category}=(0,execute.
U)(error);return await(0,cli_terminal.M9)(stderr,`${cause} ${remedy}
`),category==="VALIDATION_ERROR"?2:1}finally{await finishTeardowns(journals,host)}}}),45802:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{EF:()=>quietProgress,M9:()=>write,Ml:()=>wantsColour,e3:()=>terminalProgress});function wantsColour(stream,env){return!!stream.isTTY&&!env.NO_COLOR&&env.TERM!=="dumb"}function write(stream,text){return new Promise(
resolve=>stream.write(text,()=>resolve()))}function terminalProgress(stream,colour,gap=`
`){const painted=(code,text)=>colour?`\x1B[${code}m${text}\x1B[0m`:text;let atLineStart=!0;return{begin:title=>{stream.write(`${painted(1,`\u25B6 ${title}`)}
`)},output(text){return text&&(atLineStart=text.endsWith(`
`)),write(stream,text)},end(outcome,passed){stream.write(`${atLineStart?"":`
`}${passed?painted(32,`\u2713 ${outcome}`):painted(31,`\u2717 ${outcome}`)}
${gap}`),atLineStart=!0},mask:()=>{}}}function quietProgress(stream,colour){return{...terminalProgress(stream,colour,""),output:()=>{}}}}),44534:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{XW:()=>quoteWord,jt:()=>commandText,pP:()=>assignmentText});function quoteWord(word){return/^[\w@%+=:,./-]+$/.test(word)?word:`'${word.replaceAll("'","'\\''")}\
'`}function commandText(command){return typeof command=="string"?command:command.map(quoteWord).join(" ")}function assignmentText([name,value]){return`${name}=${quoteWord(value)}`}}),7271:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{CQ:()=>originText,S5:()=>durationText,TM:()=>firstLine,fL:()=>percentText,hS:()=>counted,wh:()=>plainText});const CONTROL=/[\x00-\x08\x0b-\x1f\x7f]/,ESCAPES_AND_CONTROLS=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
function plainText(text){return CONTROL.test(text)?text.replace(ESCAPES_AND_CONTROLS,"").replace(/\r\n?/g,`
`):text}function firstLine(text){return text.trimStart().split(`
`,1)[0]??""}function counted(count,noun,plural=`${noun}s`){return`${String(count).replace(/\B(?=(\d{3})+$)/g,",")} ${count===1?noun:plural}`}function durationText(ms){if(ms<999.5)return`${Math.round(ms)}\
 ms`;if(ms<59950)return`${Number((ms/1e3).toFixed(1))} s`;const seconds=Math.round(ms/1e3);return`${Math.floor(seconds/60)} min${seconds%60?` ${seconds%60} s`:""}`}function percentText(percent){return`${Math.
floor(percent*100+1e-9)/100}%`}function originText({commit,uncommitted}){return commit===null?"in an earlier run":`on ${commit.slice(0,7)}${uncommitted?" with uncommitted changes":""}`}}),95427:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$Q:()=>clip,Dt:()=>firstFew,TN:()=>oneLine,UV:()=>firstLines,Wp:()=>clipBytes,w$:()=>lastLines});var _model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
7271);const ELLIPSIS="\u2026";function clip(text,width){return text.length<=width?text:text.slice(0,width-1).replace(/[\ud800-\udbff]$/,"")+ELLIPSIS}function clipBytes(text,maxBytes){if(Buffer.byteLength(
text)<=maxBytes)return text;const room=new Uint8Array(Math.max(0,maxBytes-Buffer.byteLength(ELLIPSIS)));return text.slice(0,new TextEncoder().encodeInto(text,room).read)+ELLIPSIS}function oneLine(text){
return(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.wh)(text).replace(/[^\S ]\s*/g," ").trim()}function linesOf(text){return(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.wh)(text).replace(
/^\n+/,"").trimEnd().split(`
`)}function firstLines(text,{lines,width}){const all=linesOf(text),kept=all.slice(0,lines).map(line=>clip(line,width));return all.length>lines&&kept.push(`${ELLIPSIS} ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.
hS)(all.length-lines,"more line")}`),kept.join(`
`)}function lastLines(text,{lines,width}){const all=linesOf(text),kept=all.slice(-lines).map(line=>clip(line,width));return all.length>lines&&kept.unshift(`${ELLIPSIS} ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.
hS)(all.length-lines,"earlier line")}`),kept.join(`
`)}function firstFew(items,limit,show){const shown=items.slice(0,limit).map(item=>show(item));return items.length>limit&&shown.push(`${ELLIPSIS} and ${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_0__.
hS)(items.length-limit,"more","more")}`),shown}}),80330:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{k:()=>removeStaleBeside,r:()=>cachePathOf});
var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598),node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__),node_fs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
73024),node_fs__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__),node_os__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(48161),node_os__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.
n(node_os__WEBPACK_IMPORTED_MODULE_2__),node_path__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_3___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__),
_files_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(80588),_folders_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(79890);const KEPT_MS=720*60*60*1e3;function cachePathOf(kind,directory,env){
const cache=env.XDG_CACHE_HOME||env.LOCALAPPDATA||(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)(),".cache");return(0,node_path__WEBPACK_IMPORTED_MODULE_3__.
join)(cache,"tiergate",kind,(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(directory).digest("hex").slice(0,16))}function removeStaleBeside(path){for(const other of(0,_files_js__WEBPACK_IMPORTED_MODULE_4__.
wX)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path)).map(name=>(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path),name))){const{mtimeMs=1/0}=(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.
statSync)(other,{throwIfNoEntry:!1})??{};mtimeMs<Date.now()-KEPT_MS&&(0,_folders_js__WEBPACK_IMPORTED_MODULE_5__.hW)(other)}}})};
