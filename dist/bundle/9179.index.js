export const id=9179,ids=[9179],modules={60474:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$t:()=>placeOf,PM:()=>additionsOf,Qc:()=>childEnvironment,
gH:()=>standInCommandFiles});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024),node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__),
node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__),_system_environment_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
36134);const WITHHELD=/^(?:ACTIONS_(?:RUNTIME_|ID_TOKEN_|CACHE_URL|RESULTS_)|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$)/i,WRITTEN_BY_SCRIPTS=["GITHUB_OUTPUT","GITHUB_ENV",
"GITHUB_PATH","GITHUB_STEP_SUMMARY"];function additionsOf({profile,options,toolPath=[]},root){return{variables:{...profile.env,...options.env},path:[...profile.path.map(folder=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
resolve)(root,folder)),...toolPath],kept:options.requires.env}}function childEnvironment(host,additions,platform=process.platform){const kept=(additions.kept??[]).map(name=>(0,_system_environment_js__WEBPACK_IMPORTED_MODULE_2__.
or)(host,name,platform)),inherited=Object.fromEntries(Object.entries(host).filter(([name])=>!WITHHELD.test(name)||kept.includes(name))),variables={CI:(0,_system_environment_js__WEBPACK_IMPORTED_MODULE_2__.
bv)(host,"CI",platform)??"true",...additions.variables};return(0,_system_environment_js__WEBPACK_IMPORTED_MODULE_2__.d3)((0,_system_environment_js__WEBPACK_IMPORTED_MODULE_2__.sO)(inherited,variables,
platform),additions.path,platform)}function placeOf(step,{host,root}){return{env:childEnvironment(host.env,additionsOf(step,root)),directory:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root,step.
directory)}}function standInCommandFiles(host,folder,kept=[]){const standIns=WRITTEN_BY_SCRIPTS.filter(name=>host[name]&&!kept.includes(name)).map(name=>[name,(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)(folder,name)]);standIns.length>0&&(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder,{recursive:!0});for(const[,file]of standIns)(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file,
"");return Object.fromEntries(standIns)}}),67662:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{R:()=>runProcess});var promises_=__webpack_require__(
58500),execution=__webpack_require__(14421),external_node_fs_=__webpack_require__(73024),external_node_os_=__webpack_require__(48161),external_node_path_=__webpack_require__(76760),plain_text=__webpack_require__(
7271),problem=__webpack_require__(84860),disk=__webpack_require__(41790);const GIGABYTE=1024**3,MOST_LOG_BYTES=2*GIGABYTE,TAIL_LINES=40,TAIL_LENGTH=8*1024;class LogFile{path;mostBytes;descriptor=null;recent="";fault;size=0;overflow=new AbortController;overflowed=this.
overflow.signal;constructor(path,mostBytes=MOST_LOG_BYTES){this.path=path,this.mostBytes=mostBytes,this.attempt(()=>this.open())}get readablePath(){return this.fault&&!(0,external_node_fs_.existsSync)(
this.path)?external_node_os_.devNull:this.path}restore(){const removed=this.descriptor;removed===null||(0,external_node_fs_.existsSync)(this.path)||this.attempt(()=>{const copy=this.open(),buffer=Buffer.
alloc(64*1024);for(let position=0,size=1;size>0;position+=size)size=(0,external_node_fs_.readSync)(removed,buffer,{position}),(0,external_node_fs_.writeFileSync)(copy,buffer.subarray(0,size));(0,external_node_fs_.
closeSync)(removed)})}write(text){this.recent=(text.length<TAIL_LENGTH?this.recent+text:text).slice(-TAIL_LENGTH),this.size+=Buffer.byteLength(text),this.size>this.mostBytes&&(this.fault??={cause:`The\
 command printed more than ${this.mostBytes/GIGABYTE} GB, the limit for a log.`,remedy:"Find what repeats at the end of the log, or send the output to a file.",category:"RUNTIME_ERROR"},this.overflow.
abort()),this.attempt(()=>this.descriptor!==null&&(0,external_node_fs_.writeFileSync)(this.descriptor,text))}tail(){return(0,plain_text.wh)(this.recent).trimEnd().split(`
`).slice(-TAIL_LINES).join(`
`)}close(){this.descriptor!==null&&(0,external_node_fs_.closeSync)(this.descriptor),this.descriptor=null}open(){return(0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(this.path),{recursive:!0}),
this.descriptor=(0,external_node_fs_.openSync)(this.path,"w+")}attempt(action){try{this.fault||action()}catch(error){this.fault=(0,disk.b)(error)?(0,problem.RS)(`the log ${this.path} could not be writ\
ten`):{cause:`The log could not be written (${(0,problem.messageOf)(error)}).`,remedy:"Name another output-directory.",category:"RUNTIME_ERROR"}}}}const MARKERS=["::add-mask::","##[add-mask]"],MARKER_LENGTH=12,
MARKER=/::add-mask::|##\[add-mask\]/i,REQUEST=/(::add-mask::|##\[add-mask\])([^\r\n]*)(\r?\n|\r|$)/gi,LONGEST_REQUEST=256*1024,LONGEST_INDENT=64;function openRequestFrom(text){const lineStart=text.lastIndexOf(
`
`)+1,marker=text.slice(lineStart).search(MARKER);if(marker>=0&&text.length-lineStart-marker<LONGEST_REQUEST)return lineStart+marker;for(let start=Math.max(lineStart,text.length-MARKER_LENGTH);start<text.
length;start++){const ending=text.slice(start).toLowerCase();if(MARKERS.some(whole=>whole.startsWith(ending)))return start}return text.length}function isMention(marker,value,before){return marker.startsWith(
":")&&/^(?:[\s"'`${%]|$)/.test(value)&&!/[\r\n][ \t]*$/.test(before)}function maskRequests(mask){let held="",earlier=`
`;const obey=text=>text.replace(REQUEST,(request,...[marker,value,lineEnd,index])=>{const before=(earlier+text.slice(Math.max(0,index-LONGEST_INDENT),index)).slice(-LONGEST_INDENT);if(isMention(marker,
value,before))return request;const secret=value.replace(/%(?:0D|0A|25)/g,decodeURIComponent).trim();return secret&&mask(secret),before.endsWith(`
`)?"":lineEnd}),giveUpTo=end=>{const text=held.slice(0,end);held=held.slice(end);const given=obey(text);return earlier=(earlier+text.slice(-LONGEST_INDENT)).slice(-LONGEST_INDENT),given};return{write:piece=>giveUpTo(
openRequestFrom(held+=piece)),end:()=>giveUpTo(held.length)}}const LONGEST_HELD=64*1024;class LineMerger{sink;held=[];midLine=null;constructor(sink){this.sink=sink}write(stream,piece){const held=this.
held[stream]??"",end=held.length+piece.length>LONGEST_HELD&&!piece.includes(`
`)?piece.length:piece.lastIndexOf(`
`)+1;this.held[stream]=end>0?piece.slice(end):held+piece,end>0&&this.pass(stream,held+piece.slice(0,end))}flush(){this.held.splice(0).forEach((text,stream)=>this.pass(stream,text))}finishLine(){this.flush(),
this.midLine!==null&&this.pass(this.midLine,`
`)}pass(stream,text){if(!text)return;const interrupts=this.midLine!==null&&this.midLine!==stream;this.midLine=text.endsWith(`
`)?null:stream,this.sink(interrupts?`
${text}`:text)}}var external_node_buffer_=__webpack_require__(4573),external_node_string_decoder_=__webpack_require__(46193),dist=__webpack_require__(483);const BEYOND_ASCII=/[\x80-\xff]+/g,UNFINISHED_CHARACTER=/(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;
function decodeRun(run){const bytes=Buffer.from(run,"latin1");return(0,external_node_buffer_.isUtf8)(bytes)?bytes.toString():(0,dist.tA)(bytes,{defaultEncoding:"windows-1252"})}function outputDecoder(platform=process.
platform){if(platform!=="win32")return new external_node_string_decoder_.StringDecoder("utf8");let held="";const release=count=>{const whole=held.slice(0,count);return held=held.slice(count),whole.replace(
BEYOND_ASCII,decodeRun)};return{write(bytes){return held+=bytes.toString("latin1"),release(held.length-(UNFINISHED_CHARACTER.exec(held.slice(-3))?.[0].length??0))},end:()=>release(held.length)}}const PARTIAL_LINE_MS=250,
BATCH_LENGTH=16*1024,AFTER_EXIT_MS=500,AFTER_EXIT_LENGTH=4*1024*1024;class Relay{log;live;logLines=new LineMerger(text=>this.log.write(text));liveLines=new LineMerger(text=>this.show(text));sources;closed;passing=null;partialLineTimer=null;waiting=!1;allowance=null;constructor(readers,log,live){
this.log=log,this.live=live,this.sources=readers.map(reader=>this.listenTo(reader)),this.closed=Promise.all(readers.map(reader=>new Promise(done=>reader.once("close",done))))}async settle(){this.allowance=
AFTER_EXIT_LENGTH,this.resume();let timer;const allClosed=await Promise.race([this.closed.then(()=>!0),new Promise(done=>timer=setTimeout(done,AFTER_EXIT_MS,!1))]);return clearTimeout(timer),await this.
passSoon(),allClosed&&this.passRest(),this.logLines.flush(),this.log.restore(),this.liveLines?.finishLine(),this.log.fault&&this.show(`${this.log.fault.cause}
`),this.liveLines=null,clearTimeout(this.partialLineTimer??void 0),this.live.redactor.text(this.log.tail())}close(){for(const{reader}of this.sources)reader.destroy();this.passRest(),this.logLines.flush(),
this.log.close()}listenTo(reader){const{redactor,mask}=this.live,requests=maskRequests(secret=>{redactor.add(secret),mask(secret)}),source={reader,requests,redaction:redactor.stream(),unredacted:""},decoder=outputDecoder();
return reader.on("end",()=>source.unredacted+=requests.write(decoder.end())),reader.on("data",bytes=>{source.unredacted+=requests.write(decoder.write(bytes)),source.unredacted.length>=BATCH_LENGTH&&reader.
pause(),this.passSoon()}),reader.on("error",()=>reader.destroy()),source}passSoon(){return this.passing??=(0,promises_.setImmediate)().then(()=>(0,promises_.setImmediate)()).then(()=>{this.passing=null,
this.sources.forEach((source,stream)=>this.pass(stream,this.redacted(source))),this.waiting||this.resume()})}redacted(source){const text=source.unredacted;return source.unredacted="",text&&source.redaction.
write(text)}passRest(){for(const source of this.sources)source.unredacted+=source.requests.end();this.sources.forEach((source,stream)=>this.pass(stream,this.redacted(source)+source.redaction.end()))}pass(stream,text){
text&&(this.logLines.write(stream,text),this.liveLines&&(this.liveLines.write(stream,text),this.partialLineTimer??=setTimeout(()=>{this.partialLineTimer=null,this.liveLines?.flush()},PARTIAL_LINE_MS)))}show(text){
if(this.allowance!==null&&this.allowance<=0)return;const caughtUp=this.live.output(text);if(this.allowance!==null)this.allowance-=text.length;else if(caughtUp){this.waiting=!0;for(const{reader}of this.
sources)reader.pause();const resume=()=>this.resume();caughtUp.then(resume,resume)}}resume(){this.waiting=!1;for(const{reader}of this.sources)reader.resume()}}var external_node_crypto_=__webpack_require__(
77598),external_node_events_=__webpack_require__(78474),cross_spawn=__webpack_require__(57780),cross_spawn_default=__webpack_require__.n(cross_spawn),environment=__webpack_require__(36134),files=__webpack_require__(
80588),process_program=__webpack_require__(93261);const BASH_OPTIONS=["--noprofile","--norc"],STRICT_SCRIPT=["-e","-o","pipefail","-c"],SHELL_WORDS=new Set(`. : alias builtin case cd command coproc de\
clare echo eval exec exit export false for function hash if kill let
  popd printf pushd pwd read readonly return select set shift shopt source test time trap true type typeset ulimit
  umask unset until wait while`.split(/\s+/));function plainWords(line,platform){const special=platform==="win32"?/[^\w@%+=:,./\\ \t-]/:/[^\w@%+=:,./ \t-]/,words=line.split(/[ \t]+/),[first=""]=words;
return special.test(line)||first.includes("=")||SHELL_WORDS.has(first)?null:words}function isShellScript(file){return/\.(exe|com|cmd|bat)$/i.test(file)?!1:/\.(ba)?sh$/i.test(file)||/^#!.*\b(ba|da)?sh\b/.
test((0,files.EW)(file)??"")}function direct([program,...args],lookup){if(!program)return{error:"The command is empty."};const file=(0,process_program.Kp)(program,lookup);if(!file)return{error:(0,process_program.
yX)(program,lookup)};if((lookup.platform??process.platform)!=="win32"||!isShellScript(file))return{file,args};const bash=(0,process_program.GO)(lookup);return bash?{file:bash,args:[file.replaceAll("\\",
"/"),...args]}:{error:`\`${program}\` needs bash, which was not found: install Git for Windows.`}}function underBash(script,lookup){const file=(0,process_program.GO)(lookup);if(!file)return{error:"Thi\
s command needs bash, which was not found: install it, or write the command as a list."};const options=/bash(?:\.exe)?$/.test(file)?BASH_OPTIONS:[];return{file,args:[...options,...STRICT_SCRIPT,script.
replaceAll(`\r
`,`
`)]}}function invocationOf(command,lookup){if(typeof command!="string")return direct(command,lookup);const words=plainWords(command.trim(),lookup.platform??process.platform);return words?direct(words,
lookup):underBash(command,lookup)}var external_node_child_process_=__webpack_require__(31421),external_node_net_=__webpack_require__(77030),folders=__webpack_require__(79890);function realPipes(outlivesUs){
if(process.platform!=="linux")return null;const folder=(0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(),"tiergate-pipes-"));try{const paths=["stdout","stde\
rr"].map(name=>(0,external_node_path_.join)(folder,name));if((0,external_node_child_process_.spawnSync)("mkfifo",paths,{env:{PATH:"/usr/bin:/bin"},stdio:"ignore"}).status!==0)return null;const readers=paths.
map(path=>new external_node_net_.Socket({fd:(0,external_node_fs_.openSync)(path,external_node_fs_.constants.O_RDONLY|external_node_fs_.constants.O_NONBLOCK),writable:!1})),writers=paths.map(path=>(0,external_node_fs_.
openSync)(path,outlivesUs?external_node_fs_.constants.O_RDWR:external_node_fs_.constants.O_WRONLY));return{readers,writers,closeWriters:()=>writers.forEach(writer=>(0,external_node_fs_.closeSync)(writer))}}finally{
(0,folders.hW)(folder)}}var table=__webpack_require__(70021),process_tree=__webpack_require__(28377);function startFault(file,error){return(0,problem.messageOf)(error).includes("ENOENT")?`\`${file}\` c\
ould not be started: the interpreter on its first line is missing, or that line ends in CRLF.`:`\`${file}\` could not be started: ${(0,problem.messageOf)(error)}.`}function exitOf(child){return new Promise(
done=>child.once("exit",(exitCode,signal)=>done({exitCode,signal})))}async function startChild(launch){const{command,directory,env,outlivesUs=!1,record}=launch;if(!(0,external_node_fs_.existsSync)(directory))
return{error:`The directory ${directory} does not exist.`};const invocation=invocationOf(command,{env,directory});if("error"in invocation)return invocation;const mark=(0,external_node_crypto_.randomUUID)();
record?.({leader:null,started:null,mark});const pipes=realPipes(outlivesUs);try{const child=cross_spawn_default()(invocation.file,invocation.args,{cwd:directory,env:(0,environment.sO)(env,{[process_tree.
j7]:[env[process_tree.j7],mark].filter(Boolean).join(",")}),stdio:["ignore",...pipes?.writers??["pipe","pipe"]],detached:process.platform!=="win32",windowsHide:!0});if(child.pid===void 0)throw(await(0,external_node_events_.
once)(child,"error"))[0];const readers=pipes?.readers??[child.stdout,child.stderr],tree={leader:child.pid,started:(0,table.GH)(child.pid),mark};return record?.(tree),{tree,readers,exited:exitOf(child),
abandon:()=>[child,...readers].forEach(handle=>handle.unref())}}catch(error){for(const reader of pipes?.readers??[])reader.destroy();return{error:startFault(invocation.file,error)}}finally{pipes?.closeWriters()}}
const PATIENCE_MS=3e3,NO_EXIT={exitCode:null,signal:null};function neverStarted(request,log,error){const startError=error&&request.redactor.text(error);return startError&&(log.write(`${startError}
`),request.output(`${startError}
`)),log.close(),{result:{...{...NO_EXIT,timedOut:!1,cancelled:error===null,startError,durationMs:0},log:log.readablePath,tail:log.tail()},release:()=>Promise.resolve(),leave:()=>{}}}function firstEvent(child,log,{
timeoutMs,cancel}){return new Promise(resolve=>{const finish=event=>{clearTimeout(timer),cancel.removeEventListener("abort",onCancel),resolve(event)},onCancel=()=>finish("cancel"),timer=setTimeout(finish,
Math.min(timeoutMs,execution.Mv),"timeout");cancel.addEventListener("abort",onCancel),cancel.aborted&&onCancel(),log.overflowed.addEventListener("abort",()=>finish("overflow")),child.exited.then(()=>finish(
"exit"))})}async function runProcess(request){const log=new LogFile(request.log,request.mostLogBytes);if(request.cancel.aborted)return neverStarted(request,log,null);const elapsedMs=(0,process_tree.Qq)(),
child=await startChild(request);if("error"in child)return neverStarted(request,log,child.error);const relay=new Relay(child.readers,log,request),isOverdue=waitedMs=>waitedMs>=(request.cancel.aborted?request.
patienceOnCancelMs:PATIENCE_MS),event=await firstEvent(child,log,request);event!=="exit"&&await(0,process_tree.a0)(child.tree,isOverdue);const exit=await Promise.race([child.exited,(0,promises_.setTimeout)(
500,NO_EXIT,{ref:!1})]),durationMs=Math.round(elapsedMs()),outcome={...exit,timedOut:event==="timeout",cancelled:event==="cancel",startError:null},tail=await relay.settle();return{result:{...outcome,durationMs,
log:log.readablePath,logFault:log.fault,tail},async release(reach){await(0,process_tree.Sb)(child.tree,{isOverdue,reach}),relay.close(),child.abandon()},leave:()=>child.abandon()}}}),70021:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$7:()=>runningProcesses,GH:()=>startOf});var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31421),node_child_process__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_child_process__WEBPACK_IMPORTED_MODULE_0__),node_fs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73024),node_fs__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
function readProc(pid,file){try{return(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/${file}`,"latin1")}catch{return""}}function fromProc(pid){const stat=readProc(pid,"stat"),fields=stat.
slice(stat.lastIndexOf(")")+2).split(" ");if(!stat||fields[0]==="Z")return[];const carries=mark=>readProc(pid,"environ").includes(mark);return[{pid,parent:Number(fields[1]),group:Number(fields[2]),started:Number(
fields[19]),carries}]}function parsePs(listing){return[...listing.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm)].map(([,pid,parent,group,start="",rest=""])=>({pid:Number(
pid),parent:Number(parent),group:Number(group),started:Date.parse(start),carries:mark=>rest.includes(mark)}))}function fromPs(selection){const withEnvironment=process.platform==="darwin"?"-E":"-e",args=[
...selection,withEnvironment,"-ww","-o","pid=,ppid=,pgid=,stat=,lstart=,command="],{stdout}=(0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("/bin/ps",args,{encoding:"utf8",env:{LC_ALL:"C"},
maxBuffer:2**26});return parsePs(stdout??"")}function runningProcesses(){return process.platform!=="linux"?fromPs(["-A"]):(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)("/proc").map(Number).filter(
Number.isInteger).flatMap(fromProc)}function startOf(pid){if(process.platform==="win32")return null;const[found]=process.platform==="linux"?fromProc(pid):fromPs(["-p",String(pid)]);return found?.started??
null}}),28377:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Qq:()=>startStopwatch,Sb:()=>endTree,a0:()=>interruptTree,endProcess:()=>endProcess,
j7:()=>MARKS});var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31421),node_child_process__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__),
node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__),node_timers_promises__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
58500),node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__),_environment_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
36134),_table_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(70021);const MARKS="TIERGATE_PROCESS_MARKS",POLL_MS=40,AFTER_KILL_MS=500;function membersOf(tree,table,{reach,known}){const leader=table.
find(({pid})=>pid===tree.leader),isMarkedMember=one=>one.group===tree.leader&&one.carries(tree.mark),ownsGroup=leader?leader.started===tree.started:reach!=="proven"||table.some(isMarkedMember),inGroup=one=>ownsGroup&&
one.group===tree.leader;if(reach==="group")return table.filter(inGroup);const younger=table.filter(({pid,started})=>pid!==process.pid&&started>=(tree.started??0)),wasKnown=one=>known.some(({pid,started})=>pid===
one.pid&&started===one.started),members=new Set(younger.filter(one=>inGroup(one)||wasKnown(one)||one.carries(tree.mark)));for(const{pid}of members)for(const other of younger)(other.parent===pid||other.
group===pid)&&members.add(other);return[...members]}function send(target,signal){try{return process.kill(target,signal)}catch{return!1}}async function endTree(tree,{isOverdue,reach}){const isGroupEmpty=tree.
leader===null||!send(-tree.leader,0);if(process.platform==="win32"||reach==="group"&&isGroupEmpty)return;let members=[];const signalUntil=async(signal,givesUp)=>{const elapsedMs=startStopwatch();let isFirstLook=!0;
do{if(members=membersOf(tree,(0,_table_js__WEBPACK_IMPORTED_MODULE_3__.$7)(),{reach,known:members}),members.length===0)return;const targets=new Set(members.map(({pid,group})=>group===tree.leader?-group:
pid));if(isFirstLook||signal==="SIGKILL")for(const target of targets)send(target,signal);isFirstLook=!1,await(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(POLL_MS)}while(!givesUp(elapsedMs()))};
await signalUntil("SIGTERM",isOverdue),members.length>0&&await signalUntil("SIGKILL",waitedMs=>waitedMs>AFTER_KILL_MS)}function taskkillCommand(leader,env){const system=(0,_environment_js__WEBPACK_IMPORTED_MODULE_4__.
bv)(env,"SystemRoot","win32")??"C:\\Windows";return[node_path__WEBPACK_IMPORTED_MODULE_1__.win32.join(system,"System32","taskkill.exe"),["/pid",String(leader),"/T","/F"]]}async function interruptTree(tree,isOverdue){
if(process.platform==="win32"){const{status}=(0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(...taskkillCommand(tree.leader,process.env),{windowsHide:!0});status!==0&&send(tree.leader,"S\
IGKILL");return}await endTree(tree,{isOverdue,reach:"tree"}),send(-tree.leader,"SIGKILL")}async function endProcess(pid,started,patienceMs){if((0,_table_js__WEBPACK_IMPORTED_MODULE_3__.GH)(pid)!==started)
return;send(pid,"SIGTERM");const elapsedMs=startStopwatch();for(;(0,_table_js__WEBPACK_IMPORTED_MODULE_3__.GH)(pid)===started;){if(elapsedMs()>patienceMs&&(!send(pid,"SIGKILL")||elapsedMs()>patienceMs+
AFTER_KILL_MS))return;await(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(POLL_MS)}}function startStopwatch(){const began=process.uptime();return()=>(process.uptime()-began)*1e3}})};
