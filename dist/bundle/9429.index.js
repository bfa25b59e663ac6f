export const id=9429,ids=[9429],modules={74822:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{F:()=>parseDiff});const HUNK_HEADER=/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/,
ESCAPES={a:"\x07",b:"\b",t:"	",n:`
`,v:"\v",f:"\f",r:"\r"};function unquoted(written){return written.startsWith('"')?written.slice(1,written.lastIndexOf('"')).replace(/\\(?:([0-7]{3})|(.))/g,(_,octal,letter)=>octal?String.fromCharCode(
parseInt(octal,8)):ESCAPES[letter]??letter):written.replace(/\t$/,"")}function readHunks(lines){const hunks=[];for(const line of lines){const header=HUNK_HEADER.exec(line);header?hunks.push({oldLine:Number(
header[1]),newLine:Number(header[3]),removed:[],added:[]}):line.startsWith("-")?hunks.at(-1)?.removed.push(line.slice(1)):line.startsWith("+")&&hunks.at(-1)?.added.push(line.slice(1))}return hunks}function readFileChange(section){
const[title="",...lines]=section.split(`
`),firstHunk=lines.findIndex(line=>line.startsWith("@@")),headers=firstHunk<0?lines:lines.slice(0,firstHunk),header=name=>headers.find(line=>line.startsWith(name))?.slice(name.length),samePath=title.slice(
0,(title.length-1)/2);return{oldPath:header("new file mode")?null:unquoted(header("rename from ")??samePath),path:header("deleted file mode")?null:unquoted(header("rename to ")??samePath),hunks:readHunks(
lines)}}function parseDiff(text){return`
${text}`.split(`
diff --git `).slice(1).map(readFileChange)}}),73526:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{M:()=>DIFF,Y:()=>findChange});var _parse_diff_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
74822),_scan_commit_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98622),_scan_merge_base_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(98849),_system_git_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
51243);const DIFF="diff --unified=0 --inter-hunk-context=0 --no-prefix --no-color --no-ext-diff --no-textconv --no-relative --find-renames -l5000 --ignore-submodules".split(" ");async function untrackedFiles(root,tree){
const{stdout}=await(0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__.git)(root,["ls-files","--others","--exclude-standard","-z"]),untracked=new Set(stdout.split("\0"));return tree.files.filter(path=>untracked.
has(path)).map(path=>({oldPath:null,path,get hunks(){return[{oldLine:0,newLine:1,removed:[],added:tree.read(path)?.split(`
`)??[]}]}}))}async function findChange(ref,{settings,host,tree}){const{root}=settings.workspace,commits=await(0,_scan_merge_base_js__WEBPACK_IMPORTED_MODULE_2__.l)({root,login:host.gitLogin},ref,settings.
inputs.base===null?host.change:null);if("why"in commits)return commits;const diff=await(0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__.C)(root,[...DIFF,commits.mergeBase,"--"],host.gitLogin);if(!diff.ok)
return{why:diff.stderr};const files=[...(0,_parse_diff_js__WEBPACK_IMPORTED_MODULE_0__.F)(diff.stdout),...await untrackedFiles(root,tree)];return{...commits,base:(0,_scan_commit_js__WEBPACK_IMPORTED_MODULE_1__.
h)(root,commits.mergeBase),head:tree,files}}}),9429:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{placedOnHead:()=>placedOnHead});var _parse_diff_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
74822),_scan_merge_base_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98849),_system_git_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(51243),_change_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
73526);function movedLine(line,{hunks}){let shift=0;for(const{oldLine,removed,added}of hunks){if(line<oldLine||line===oldLine&&removed.length===0)break;if(line<oldLine+removed.length)return null;shift+=
added.length-removed.length}return line+shift}function moved(finding,change){const move=(line=null)=>line===null||change.path===null?null:movedLine(line,change),place={file:change.path,line:move(finding.
line),end_line:move(finding.end_line)??void 0};return place.file===finding.file&&place.line===finding.line&&place.end_line===finding.end_line?finding:{...finding,on_head:place}}async function placedOnHead(findings,root,event,login){
const head=await(0,_scan_merge_base_js__WEBPACK_IMPORTED_MODULE_1__.I)({root,login},event),diff=head===null?null:await(0,_system_git_js__WEBPACK_IMPORTED_MODULE_2__.git)(root,[..._change_js__WEBPACK_IMPORTED_MODULE_3__.
M,"HEAD",head,"--"]);if(!diff?.ok)return findings;const changes=new Map((0,_parse_diff_js__WEBPACK_IMPORTED_MODULE_0__.F)(diff.stdout).map(change=>[change.oldPath,change]));return findings.map(finding=>{
const change=finding.file!==null&&changes.get(finding.file);return change?moved(finding,change):finding})}}),98622:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{h:()=>scanCommit});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760),node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__),
_model_paths_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(53723),_model_problem_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(84860),_system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
94907),_system_files_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(80588),_system_text_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(98912),_own_files_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
38089);const BATCH_BYTES=4*1024*1024,MAX_COMPANION_BYTES=128*1024,MAX_LINK_HOPS=8;function listBlobs(root,commit){const args=["ls-tree","-r","-z","--long","--end-of-options",commit],output=(0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__.
s0)(root,args,{env:{GIT_NO_LAZY_FETCH:"1"}});if(!output)throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__.Problem({cause:`The commit ${commit} cannot be read from this checkout.`,remedy:"Fetch \
it first, for example with `fetch-depth: 0` on actions/checkout.",category:"BLOCKED"});const blobs=new Map;for(const entry of output.toString().split("\0")){const[,mode,id2,size,path]=/^(\d+) blob (\w+) +(\S+)\t(.*)$/s.
exec(entry)??[];id2&&path&&blobs.set(path,{path,id:id2,size:Number(size),isLink:mode==="120000"})}return blobs}function readObjects(root,ids2){const output=(0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__.
s0)(root,["cat-file","--batch"],{input:`${ids2.join(`
`)}
`})??Buffer.alloc(0),objects=new Map;for(let start=0;start<output.length;){const body=output.indexOf(`
`,start)+1,[id2="",,size]=output.toString("latin1",start,body-1).split(" ");size!==void 0&&objects.set(id2,output.subarray(body,body+Number(size))),start=size===void 0?body:body+Number(size)+1}return objects}
function likelyNext(wanted,unread){const name=`/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(wanted.path)}`,ending=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(name)||name,small=unread.
filter(({size})=>size<=MAX_COMPANION_BYTES),candidates=new Set([...small.filter(({path,isLink})=>isLink||path.endsWith(name)),...small.filter(({path})=>(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__.
jt)(path)===(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__.jt)(wanted.path)),...small.filter(({path})=>path.endsWith(ending))]);let bytes=0;return[...candidates].filter(({size})=>(bytes+=size)<=BATCH_BYTES)}
function scanCommit(root,commit){const blobs=listBlobs(root,commit),contents=new Map;function bytesOf(blob){if(!contents.has(blob.id)){const unread=[...blobs.values()].filter(({id:id2})=>!contents.has(
id2)),ids2=[...new Set([blob,...likelyNext(blob,unread)].map(({id:id2})=>id2))],objects=readObjects(root,ids2);for(const id2 of ids2)contents.set(id2,objects.get(id2)??null)}return contents.get(blob.id)??
null}function find(path,hops=0){const blob=blobs.get((0,_own_files_js__WEBPACK_IMPORTED_MODULE_6__.O4)(path)??"");if(!blob?.isLink)return blob??null;const target=bytesOf(blob)?.toString();return!target||
target.startsWith("/")||hops===MAX_LINK_HOPS?null:find((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__.uJ)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__.jt)(blob.path),target),hops+1)}return{files:(0,_own_files_js__WEBPACK_IMPORTED_MODULE_6__.
aJ)([...blobs.values()].filter(blob=>!blob.isLink||find(blob.path)).map(({path})=>path)),has:path=>find(path)!==null,read(path){const blob=find(path),bytes=!blob||blob.size>_system_files_js__WEBPACK_IMPORTED_MODULE_4__.
gZ?null:bytesOf(blob);return bytes&&(0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__.g7)(bytes)}}}}),98849:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{I:()=>headOfTestMerge,l:()=>findBase});var _system_git_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51243);const DEPTHS=[50,500,5e3];async function output(root,args){const{ok,stdout}=await(0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__.
git)(root,args);return ok?stdout.trim():null}function commitOf(root,ref){return output(root,["rev-parse","--verify","--quiet","--end-of-options",`${ref}^{commit}`])}async function isShallow(root){return await output(
root,["rev-parse","--is-shallow-repository"])==="true"}async function fetchCommits({root,login},refs,depth){const limit=await isShallow(root)?[`--depth=${depth}`]:[],patience=["-c","http.lowSpeedLimit\
=1","-c","http.lowSpeedTime=30"],options=["--quiet","--no-tags","--no-recurse-submodules",...limit],args=[...patience,"fetch",...options,"--end-of-options","origin",...refs],{ok,stderr}=await(0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__.
C)(root,args,login);return ok?null:stderr}async function obtain(clone,ref){const{root}=clone,local=await commitOf(root,ref)??await commitOf(root,`origin/${ref}`);if(local)return local;if(/[:+]/.test(ref))
return{why:"It names no commit"};const why=await fetchCommits(clone,[ref.replace(/^origin\//,"")],1);return why===null?await commitOf(root,"FETCH_HEAD")??{why:"It names no commit"}:{why}}async function mergeBaseWith(clone,tip,head){
const{root}=clone;for(const depth of DEPTHS){if(await output(root,["merge-base",tip,head])||!await isShallow(root))break;const why=await fetchCommits(clone,[tip,head],depth)===null?null:await fetchCommits(
clone,[tip],depth);if(why!==null)return{why}}return await output(root,["merge-base",tip,head])??{why:"It shares no history with the checkout"}}async function headOfTestMerge(clone,{headSha}){const[,secondParent]=await(0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__.
parentsOfHead)(clone.root),head=secondParent===headSha?await obtain(clone,headSha):null;return typeof head=="string"?head:null}async function findBase(clone,ref,event){const head=await(0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__.
git)(clone.root,["rev-parse","--verify","HEAD"]);if(!head.ok)return{why:head.stderr};const[firstParent,secondParent]=await(0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__.parentsOfHead)(clone.root),isTestMerge=event!==
null&&secondParent===event.headSha,tip=await obtain(clone,isTestMerge&&firstParent?firstParent:ref);if(typeof tip!="string")return tip;if(tip===firstParent||event?.event==="merge-queue")return{tip,mergeBase:tip};
const mergeBase=await mergeBaseWith(clone,tip,head.stdout.trim());return typeof mergeBase=="string"?{tip,mergeBase}:mergeBase}}),51243:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C:()=>gitOnline,git:()=>git,parentsOfHead:()=>parentsOfHead});var _actions_exec__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(49905),_model_problem_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
84860),_git_sync_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(94907);async function git(root,args,env={}){try{const{exitCode,stdout,stderr}=await(0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__.H)(
"git",[..._git_sync_js__WEBPACK_IMPORTED_MODULE_2__.bd,...args],{cwd:root,env:{...(0,_git_sync_js__WEBPACK_IMPORTED_MODULE_2__._K)(root),...env},silent:!0,ignoreReturnCode:!0});return{ok:exitCode===0,
stdout,stderr}}catch(error){return{ok:!1,stdout:"",stderr:(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_1__.messageOf)(error)}}}function loginVariables({server,token}){const key=`http.${server}/.extra\
header`,first=Number(process.env.GIT_CONFIG_COUNT??0);return{GIT_CONFIG_COUNT:String(first+2),[`GIT_CONFIG_KEY_${first}`]:key,[`GIT_CONFIG_VALUE_${first}`]:"",[`GIT_CONFIG_KEY_${first+1}`]:key,[`GIT_C\
ONFIG_VALUE_${first+1}`]:`Authorization: Basic ${btoa(`x-access-token:${token}`)}`}}async function gitOnline(root,args,login){const result=await git(root,args);return result.ok||!login?result:git(root,
args,loginVariables(login))}async function parentsOfHead(root){const[header=""]=(await git(root,["cat-file","commit","HEAD"])).stdout.split(`

`,1);return[...header.matchAll(/^parent (\w+)$/gm)].flatMap(([,parent])=>parent??[])}})};
