export const id=1949,ids=[1949],modules={48307:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{b:()=>judgeChangedLines,o:()=>judgeCoverage});
var _model_defaults_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(66225),_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(7271),_judgement_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
43842);function isUnder({covered,total,percent},target){return covered===null||total===null?percent<target:covered*100<target*total-1e-7}function judgeCoverage(figure,target){if(!figure||figure.total===
0)return(0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__.wv)("coverage-unmeasured","No coverage figure was produced. Have the command write a coverage report, or name its file in reports.");const measured=`${figure.
at_least?"The tool printed only percentages. In the lowest, ":""}${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__.fL)(figure.percent)} of ${figure.metric} are covered`;return target!==null?isUnder(
figure,target)?(0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__.wv)("coverage-under-target",`${measured}, under the target of ${target}%.`):_judgement_js__WEBPACK_IMPORTED_MODULE_1__.CQ:isUnder(figure,_model_defaults_js__WEBPACK_IMPORTED_MODULE_0__.
Dy)?(0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__.kw)("coverage-low",`${measured}, under ${_model_defaults_js__WEBPACK_IMPORTED_MODULE_0__.Dy}%. No target is set, so this does not gate.`):_judgement_js__WEBPACK_IMPORTED_MODULE_1__.
CQ}function judgeMeasurable({figure,unmeasurable,isExcused},target){if(figure&&unmeasurable.length===0)return _judgement_js__WEBPACK_IMPORTED_MODULE_1__.CQ;const where=figure?` in ${unmeasurable.join(
", ")}`:"",text=`coverage.changed-lines is ${target}, but the coverage of changed lines was not measured${where}.`;return isExcused?(0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__.kw)("changed-lines-unm\
easured",text):(0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__.wv)("changed-lines-unmeasured",`${text} Declare a coverage tier whose report lists lines, as LCOV does, with paths from the repository's ro\
ot.`)}function judgeFigure(figure,target){const percent=figure?.percent??null;return!figure||percent===null||!isUnder({...figure,percent},target)?_judgement_js__WEBPACK_IMPORTED_MODULE_1__.CQ:(0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__.
wv)("changed-lines-under-target",`${(0,_model_plain_text_js__WEBPACK_IMPORTED_MODULE_2__.fL)(percent)} of the changed lines are covered, under the target of ${target}%.`)}function judgeChangedLines(facts,target){
if(!target)return _judgement_js__WEBPACK_IMPORTED_MODULE_1__.CQ;const unlisted=facts.unlisted.join(", "),text=`No coverage report lists ${unlisted}, so the changed lines there were not counted. Have t\
he tool include files that no test loads.`;return(0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__.bn)([judgeMeasurable(facts,target),judgeFigure(facts.figure,target),unlisted?(0,_judgement_js__WEBPACK_IMPORTED_MODULE_1__.
kw)("changed-files-unlisted",text):_judgement_js__WEBPACK_IMPORTED_MODULE_1__.CQ])}}),91741:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{_:()=>isSource,p:()=>codeText});var js_tokens__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(72619),_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90840);const SLASHES=[String.
raw`//.*`,String.raw`/\*[^]*?\*/`],HASH="#.*",triple=quote=>String.raw`${quote}{3}(?:\\[^]|[^\\])*?${quote}{3}`,onOneLine=quote=>String.raw`${quote}(?:\\[^]|[^\\\n${quote}])*${quote}`,overLines=quote=>String.
raw`${quote}(?:\\[^]|[^\\${quote}])*${quote}`,CHARACTER=String.raw`'(?:\\.[^'\n]{0,9}|[^'\\\n])'`,HEREDOC=String.raw`<<[<~-] ?['"]?(?<end>\w+)[^]*?\n[ \t]*\k<end>\b`,QUOTES=[triple('"'),triple("'"),onOneLine(
'"'),onOneLine("'")],JAVASCRIPT=/\.[cm]?[jt]sx?$/,SYNTAXES=[{files:/\.pyi?$/,comments:[HASH],strings:QUOTES,hasNoBlocks:!0},{files:/\.go$/,comments:SLASHES,strings:["`[^`]*`",onOneLine('"'),CHARACTER]},
{files:/\.rs$/,comments:SLASHES,strings:[String.raw`\bb?r(?<hashes>#*)"[^]*?"\k<hashes>`,overLines('"'),CHARACTER]},{files:/\.(?:java|kts?|scala|cs|swift|[ch](?:pp|xx)?|cc|hh|mm?)$/,comments:SLASHES,strings:[
'"""[^]*?"""','@"(?:""|[^"])*"',onOneLine('"'),CHARACTER]},{files:/\.(?:dart|groovy)$/,comments:SLASHES,strings:QUOTES},{files:/\.php$/,comments:[...SLASHES,String.raw`#(?!\[).*`],strings:[HEREDOC,overLines(
'"'),overLines("'")]},{files:/\.(?:rb|exs?)$/,comments:[HASH,String.raw`^=begin\b[^]*?^=end\b`],strings:[HEREDOC,...QUOTES]}];function placeholder(text){return text.replace(/[^\n]+/g,'"').replaceAll(`\

`,`\\
`)}function ofJavaScript(source,jsx){let code="";for(const{type,value}of jsx?(0,js_tokens__WEBPACK_IMPORTED_MODULE_0__.A)(source,{jsx}):(0,js_tokens__WEBPACK_IMPORTED_MODULE_0__.A)(source))type.endsWith(
"Comment")?code+=(0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__.q)(value):type==="JSXText"?code+=value.replace(/\S+/g,'"'):code+=/String|Template|RegularExpression/.test(type)?placeholder(value):
value;return code}function isSource(file){return[JAVASCRIPT,...SYNTAXES.map(({files})=>files)].some(files=>files.test(file))}function codeText(file,source){if(JAVASCRIPT.test(file))return{code:ofJavaScript(
source,!/ts$/.test(file)),hasBlocks:!0};const syntax=SYNTAXES.find(({files})=>files.test(file));if(!syntax)return null;const pattern=new RegExp(`(${syntax.comments.join("|")})|${syntax.strings.join("|")}`,
"gm");return{code:source.replace(pattern,(text,comment)=>comment?(0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__.q)(text):placeholder(text)),hasBlocks:!syntax.hasNoBlocks}}}),37798:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{V:()=>statementStarts});var _code_text_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(91741);const GOES_ON=/(?:[\\=.,&]|=>|\?\?|\|\||(?<!\+)\+|\s[-*/%?|])$/,
CONTINUES=/^(?:\??\.(?!\.)|[?:]\s|\?[?:]|&&|\|[|>]|->|[-+*/]\s)/,BEFORE_VALUE=/(?:[=(,[:?|&\]]|\b(?:return|default|const|let))\s*$/,LABEL=/^(?:case|default)\b/;function opensBlock(before){return!BEFORE_VALUE.
test(before.slice(-40))||LABEL.test(before)||/\)\s*:.*\]\s*$/.test(before.slice(-200))}function startsIn(lines,hasBlocks){const starts=new Map,open=[];let start=0,previous="";for(const[index,text]of lines.
entries()){if(text==="")continue;const isJoined=hasBlocks?GOES_ON.test(previous.slice(-2))||CONTINUES.test(text):previous.endsWith("\\");(open.at(-1)?.isBlock??!0)&&(!isJoined||text.startsWith("}"))&&
(start=index+1),starts.set(index+1,start||index+1);for(const{0:bracket,index:column}of text.matchAll(/[()[\]{}]/g)){if("([{".includes(bracket)){const isBlock=bracket==="{"&&hasBlocks&&opensBlock(text.
slice(0,column)||previous);open.push({isBlock,start});continue}const closed=open.pop();if(!closed)return null;start=closed.start}previous=text}return open.length===0?starts:null}function statementStarts(file,source){
const known=(0,_code_text_js__WEBPACK_IMPORTED_MODULE_0__.p)(file,source),lines=(known?.code??source).split(`
`).map(line=>line.trim());return(known&&startsIn(lines,known.hasBlocks))??new Map(lines.flatMap((text,index)=>text===""?[]:[[index+1,index+1]]))}}),44355:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{u:()=>addedLines});function addedLines({hunks}){return hunks.flatMap(({newLine,added})=>added.map((_,offset)=>newLine+offset))}}),90840:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{m:()=>lineAt,q:()=>spaces});function lineAt(text,offset){let line=1;for(let at=text.indexOf(`
`);at>=0&&at<offset;at=text.indexOf(`
`,at+1))line++;return line}function spaces(text){return text.replace(/[^\n]/g," ")}}),74822:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{F:()=>parseDiff});const HUNK_HEADER=/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/,ESCAPES={a:"\x07",b:"\b",t:"	",n:`
`,v:"\v",f:"\f",r:"\r"};function unquoted(written){return written.startsWith('"')?written.slice(1,written.lastIndexOf('"')).replace(/\\(?:([0-7]{3})|(.))/g,(_,octal,letter)=>octal?String.fromCharCode(
parseInt(octal,8)):ESCAPES[letter]??letter):written.replace(/\t$/,"")}function readHunks(lines){const hunks=[];for(const line of lines){const header=HUNK_HEADER.exec(line);header?hunks.push({oldLine:Number(
header[1]),newLine:Number(header[3]),removed:[],added:[]}):line.startsWith("-")?hunks.at(-1)?.removed.push(line.slice(1)):line.startsWith("+")&&hunks.at(-1)?.added.push(line.slice(1))}return hunks}function readFileChange(section){
const[title="",...lines]=section.split(`
`),firstHunk=lines.findIndex(line=>line.startsWith("@@")),headers=firstHunk<0?lines:lines.slice(0,firstHunk),header=name=>headers.find(line=>line.startsWith(name))?.slice(name.length),samePath=title.slice(
0,(title.length-1)/2);return{oldPath:header("new file mode")?null:unquoted(header("rename from ")??samePath),path:header("deleted file mode")?null:unquoted(header("rename to ")??samePath),hunks:readHunks(
lines)}}function parseDiff(text){return`
${text}`.split(`
diff --git `).slice(1).map(readFileChange)}}),21949:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,
{openBase:()=>openBase});var _gate_guard_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16604),_record_fold_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(52572),_change_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
73526),_changed_lines_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(55154);async function openBase(ref,context){const{mode}=context.settings.inputs,{changedLines:target}=context.settings.config.
coverage,found=await(0,_change_js__WEBPACK_IMPORTED_MODULE_2__.Y)(ref,context);if("why"in found){const missed=(0,_gate_guard_js__WEBPACK_IMPORTED_MODULE_0__.c0)({ref,why:found.why,gatesChangedLines:mode!==
"plan"&&!!target});return{judge:results=>mode==="report"&&target===null?results:(0,_record_fold_js__WEBPACK_IMPORTED_MODULE_1__.AU)([missed,results])}}const change={base:found.mergeBase,lines:(0,_changed_lines_js__WEBPACK_IMPORTED_MODULE_3__.
H)(found.files),coverage_target:target},guard=mode==="report"?null:await(await Promise.all([__webpack_require__.e(5180),__webpack_require__.e(6637),__webpack_require__.e(7780),__webpack_require__.e(2339),
__webpack_require__.e(9976),__webpack_require__.e(5892),__webpack_require__.e(9509),__webpack_require__.e(5558)]).then(__webpack_require__.bind(__webpack_require__,10864))).startGuard(found,context);return{
change:found,judge:async(results,baseline)=>{const{findings,...judgement}=await guard?.(results,baseline)??{},guarded=(0,_record_fold_js__WEBPACK_IMPORTED_MODULE_1__.AU)([{change,findings},results,judgement]);
return mode==="plan"?guarded:(0,_changed_lines_js__WEBPACK_IMPORTED_MODULE_3__.o)(guarded,context)}}}}),73526:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{M:()=>DIFF,Y:()=>findChange});var _parse_diff_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(74822),_scan_commit_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98622),_scan_merge_base_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
98849),_system_git_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(51243);const DIFF="diff --unified=0 --inter-hunk-context=0 --no-prefix --no-color --no-ext-diff --no-textconv --no-relative --fin\
d-renames -l5000 --ignore-submodules".split(" ");async function untrackedFiles(root,tree){const{stdout}=await(0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__.git)(root,["ls-files","--others","--exclude-\
standard","-z"]),untracked=new Set(stdout.split("\0"));return tree.files.filter(path=>untracked.has(path)).map(path=>({oldPath:null,path,get hunks(){return[{oldLine:0,newLine:1,removed:[],added:tree.read(
path)?.split(`
`)??[]}]}}))}async function findChange(ref,{settings,host,tree}){const{root}=settings.workspace,commits=await(0,_scan_merge_base_js__WEBPACK_IMPORTED_MODULE_2__.l)({root,login:host.gitLogin},ref,settings.
inputs.base===null?host.change:null);if("why"in commits)return commits;const diff=await(0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__.C)(root,[...DIFF,commits.mergeBase,"--"],host.gitLogin);if(!diff.ok)
return{why:diff.stderr};const files=[...(0,_parse_diff_js__WEBPACK_IMPORTED_MODULE_0__.F)(diff.stdout),...await untrackedFiles(root,tree)];return{...commits,base:(0,_scan_commit_js__WEBPACK_IMPORTED_MODULE_1__.
h)(root,commits.mergeBase),head:tree,files}}}),55154:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{H:()=>changedLinesOf,o:()=>withChangedLines});
var gate_coverage=__webpack_require__(48307),gate_judgement=__webpack_require__(43842),written_path=__webpack_require__(68415),collections=__webpack_require__(53990),figures=__webpack_require__(75671),
file_tally=__webpack_require__(94193),line_ranges=__webpack_require__(30073);function changedCode(changed,starts){const code=[...changed].filter(line=>starts.has(line)),continuing=(0,collections.$z)(code.
filter(line=>starts.get(line)!==line),line=>String(starts.get(line)));return{lines:(0,line_ranges.OM)(code),continuing:Object.fromEntries([...continuing].map(([start,lines])=>[start,(0,line_ranges.OM)(
lines)]))}}function fatesOf({lines,continuing},ran){const inherited=new Map;for(const[start,text]of Object.entries(continuing)){const rest=(0,line_ranges.uv)(text),listed=(0,line_ranges.hl)({first:Number(
start),last:rest.at(-1)??0}).find(line=>ran.has(line));for(const line of rest)listed&&listed<line&&inherited.set(line,ran.get(listed))}return new Map((0,line_ranges.uv)(lines).flatMap(line=>{const fate=ran.
get(line)??inherited.get(line);return fate===void 0?[]:[[line,fate]]}))}function changedLineCoverage(coverage,changed){const withLines=coverage.files.filter(({lines,blocks})=>lines??blocks);if(withLines.
length===0)return{figure:null,findings:[]};const tallies=(0,file_tally.X)(withLines.filter(({file})=>changed.has(file))),files=[...changed].map(([file,code])=>{const fates=fatesOf(code,tallies.get(file)?.
coverableLines()??new Map);return{file,total:fates.size,missed:[...fates.keys()].filter(line=>!fates.get(line))}}),total=(0,collections.XN)(files,file=>file.total),covered=files.reduce((rest,{missed})=>rest-
missed.length,total);return{figure:{covered,total,percent:total>0?(0,figures.pR)(covered,total):null},findings:files.flatMap(({file,missed})=>(0,line_ranges.wA)(missed).map(range=>uncoveredFinding(file,
range)))}}function uncoveredFinding(file,{first,last}){return{kind:"coverage",severity:"Low",level:"warning",title:"Changed code that no test runs",message:first===last?`No test runs line ${first}.`:`\
No test runs lines ${first} to ${last}.`,file,line:first,end_line:last,step:null,on_changed_line:!0}}var code_text=__webpack_require__(91741),statements=__webpack_require__(37798),paths=__webpack_require__(
53723);function extensionOf(file){return/\.[^./]+$/.exec(file)?.[0]??""}function kindOf(file){return`${(0,paths.jt)(file)}/*${extensionOf(file)}`}function unmeasuredChanges({files,projects},changed){const withLines=new Set(
files.filter(({lines,blocks})=>lines??blocks).map(({file})=>file)),named=new Set(files.flatMap(({file,candidates=[]})=>[file,...candidates])),kinds=new Set([...withLines].map(kindOf)),withFiles=new Set(
files.map(({project})=>project)),innermostFirst=projects.map(({directory})=>directory).sort((a,b)=>b.length-a.length),hasOnlyTotal=file=>{const project=innermostFirst.find(directory=>(0,paths.UO)(directory,
file));return project!==void 0&&!withFiles.has(project)&&(0,code_text._)(file)},rest=changed.filter(file=>!withLines.has(file)),unmeasurable=rest.filter(file=>named.has(file)||hasOnlyTotal(file));return{
unmeasurable,unlisted:rest.filter(file=>kinds.has(kindOf(file))&&!unmeasurable.includes(file))}}var change=__webpack_require__(44355),fold=__webpack_require__(52572);function changedLinesOf(files){return Object.
fromEntries(files.flatMap(file=>{const lines=(0,change.u)(file);return file.path!==null&&lines.length>0?[[file.path,(0,line_ranges.OM)(lines)]]:[]}))}function codeOf({change:change2,coverage},{tree}){
const listed=new Set(coverage?.files.map(({file})=>file)),files=Object.entries(change2?.lines??{}).filter(([file])=>(0,code_text._)(file)||listed.has(file)),read=(file,lines)=>{const source=tree.read(
file);return source===null?{lines,continuing:{}}:changedCode((0,line_ranges.uv)(lines),(0,statements.V)(file,source))};return new Map(files.map(([file,lines])=>[file,change2?.code?.[file]??read(file,lines)]))}
function isExcused({steps,left_out:leftOut,tiers},{settings}){const{mode,tiers:asked,skip,checks,projects}=settings.inputs,own=steps.filter(({tier})=>tier==="coverage");return own.length>0?own.some(({
reasons})=>reasons.length>0):mode==="report"?tiers.findLast(({name})=>name==="coverage")?.status!=="passed":mode==="merge"?leftOut.some(({tier})=>tier==="coverage"):asked?.includes("coverage")===!1||skip.
includes("coverage")||(checks??projects)!==null}function withChangedLines(results,context){const{change:change2,coverage}=results;if(!change2)return results;const changed=new Map(Object.entries(change2.
lines).map(([file,text])=>[file,new Set((0,line_ranges.uv)(text))])),findings=results.findings.map(finding=>finding.line!==null&&changed.get(finding.file??"")?.has(finding.line)?{...finding,on_changed_line:!0}:
finding);if(results.run.leg)return{...results,findings,change:{...change2,code:Object.fromEntries(codeOf(results,context))}};const code=coverage?codeOf(results,context):new Map,{figure=null,findings:uncovered}=coverage?
changedLineCoverage(coverage,code):{},sources=[...code].filter(([file,{lines}])=>lines&&!(0,written_path.KU)(file)).map(([file])=>file),{unmeasurable=[],unlisted=[]}=coverage?unmeasuredChanges(coverage,
sources):{},facts={figure,unmeasurable,unlisted,isExcused:isExcused(results,context)},judgement=(0,gate_judgement.Cv)("coverage",(0,gate_coverage.b)(facts,change2.coverage_target));return(0,fold.AU)([
{...results,findings,change:{...change2,code:void 0},coverage:coverage&&{...coverage,changed_lines:figure}},{...judgement,findings:uncovered,tiers:judgement.reasons.length>0?[{name:"coverage",status:"\
failed"}]:[]}])}}),98622:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{h:()=>scanCommit});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760),node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__),_model_paths_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(53723),_model_problem_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
84860),_system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(94907),_system_files_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(80588),_system_text_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
98912),_own_files_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(38089);const BATCH_BYTES=4*1024*1024,MAX_COMPANION_BYTES=128*1024,MAX_LINK_HOPS=8;function listBlobs(root,commit){const args=["ls-\
tree","-r","-z","--long","--end-of-options",commit],output=(0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__.s0)(root,args,{env:{GIT_NO_LAZY_FETCH:"1"}});if(!output)throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__.
Problem({cause:`The commit ${commit} cannot be read from this checkout.`,remedy:"Fetch it first, for example with `fetch-depth: 0` on actions/checkout.",category:"BLOCKED"});const blobs=new Map;for(const entry of output.
toString().split("\0")){const[,mode,id2,size,path]=/^(\d+) blob (\w+) +(\S+)\t(.*)$/s.exec(entry)??[];id2&&path&&blobs.set(path,{path,id:id2,size:Number(size),isLink:mode==="120000"})}return blobs}function readObjects(root,ids2){
const output=(0,_system_git_sync_js__WEBPACK_IMPORTED_MODULE_3__.s0)(root,["cat-file","--batch"],{input:`${ids2.join(`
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

`,1);return[...header.matchAll(/^parent (\w+)$/gm)].flatMap(([,parent])=>parent??[])}}),72619:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{A:()=>__WEBPACK_DEFAULT_EXPORT__});var HashbangComment,Identifier,JSXIdentifier,JSXPunctuator,JSXString,JSXText,KeywordsWithExpressionAfter,KeywordsWithNoLineTerminatorAfter,LineTerminatorSequence,MultiLineComment,
Newline,NumericLiteral,Punctuator,RegularExpressionLiteral,SingleLineComment,StringLiteral,Template,TokensNotPrecedingObjectLiteral,TokensPrecedingExpression,WhiteSpace,jsTokens;RegularExpressionLiteral=
/\/(?![*\/])(?:\[(?:[^\]\\\n\r\u2028\u2029]+|\\.)*\]?|[^\/[\\\n\r\u2028\u2029]+|\\.)*(\/[$_\u200C\u200D\p{ID_Continue}]*|\\)?/yu,Punctuator=/--|\+\+|=>|\.{3}|\??\.(?!\d)|(?:&&|\|\||\?\?|[+\-%&|^]|\*{1,2}|<{1,2}|>{1,3}|!=?|={1,2}|\/(?![\/*]))=?|[?~,:;[\](){}]/y,
Identifier=/(\x23?)(?=[$_\p{ID_Start}\\])(?:[$_\u200C\u200D\p{ID_Continue}]+|\\u[\da-fA-F]{4}|\\u\{[\da-fA-F]+\})+/yu,StringLiteral=/(['"])(?:[^'"\\\n\r]+|(?!\1)['"]|\\(?:\r\n|[^]))*(\1)?/y,NumericLiteral=
/(?:0[xX][\da-fA-F](?:_?[\da-fA-F])*|0[oO][0-7](?:_?[0-7])*|0[bB][01](?:_?[01])*)n?|0n|[1-9](?:_?\d)*n|(?:(?:0(?!\d)|0\d*[89]\d*|[1-9](?:_?\d)*)(?:\.(?:\d(?:_?\d)*)?)?|\.\d(?:_?\d)*)(?:[eE][+-]?\d(?:_?\d)*)?|0[0-7]+/y,
Template=/[`}](?:[^`\\$]+|\\[^]|\$(?!\{))*(`|\$\{)?/y,WhiteSpace=/[\t\v\f\ufeff\p{Zs}]+/yu,LineTerminatorSequence=/\r?\n|[\r\u2028\u2029]/y,MultiLineComment=/\/\*(?:[^*]+|\*(?!\/))*(\*\/)?/y,SingleLineComment=
/\/\/.*/y,HashbangComment=/^#!.*/,JSXPunctuator=/[<>.:={}]|\/(?![\/*])/y,JSXIdentifier=/[$_\p{ID_Start}][$_\u200C\u200D\p{ID_Continue}-]*/yu,JSXString=/(['"])(?:[^'"]+|(?!\1)['"])*(\1)?/y,JSXText=/[^<>{}]+/y,
TokensPrecedingExpression=/^(?:[\/+-]|\.{3}|\?(?:InterpolationIn(?:JSX|Template)|NoLineTerminatorHere|NonExpressionParenEnd|UnaryIncDec))?$|[{}([,;<>=*%&|^!~?:]$/,TokensNotPrecedingObjectLiteral=/^(?:=>|[;\]){}]|else|\?(?:NoLineTerminatorHere|NonExpressionParenEnd))?$/,
KeywordsWithExpressionAfter=/^(?:await|case|default|delete|do|else|in|instanceof|new|return|throw|typeof|void|yield)$/,KeywordsWithNoLineTerminatorAfter=/^(?:break|continue|debugger|return|throw|yield)$/,
Newline=RegExp(LineTerminatorSequence.source),jsTokens=function*(input,{jsx=!1}={}){var braces,firstCodePoint,isExpression,lastIndex,lastSignificantToken,length,match,mode,nextLastIndex,nextLastSignificantToken,
parenNesting,postfixIncDec,punctuator,stack;for({length}=input,lastIndex=0,lastSignificantToken="",stack=[{tag:"JS"}],braces=[],parenNesting=0,postfixIncDec=!1,(match=HashbangComment.exec(input))&&(yield{
type:"HashbangComment",value:match[0]},lastIndex=match[0].length);lastIndex<length;){switch(mode=stack[stack.length-1],mode.tag){case"JS":case"JSNonExpressionParen":case"InterpolationInTemplate":case"\
InterpolationInJSX":if(input[lastIndex]==="/"&&(TokensPrecedingExpression.test(lastSignificantToken)||KeywordsWithExpressionAfter.test(lastSignificantToken))&&(RegularExpressionLiteral.lastIndex=lastIndex,
match=RegularExpressionLiteral.exec(input))){lastIndex=RegularExpressionLiteral.lastIndex,lastSignificantToken=match[0],postfixIncDec=!0,yield{type:"RegularExpressionLiteral",value:match[0],closed:match[1]!==
void 0&&match[1]!=="\\"};continue}if(Punctuator.lastIndex=lastIndex,match=Punctuator.exec(input)){switch(punctuator=match[0],nextLastIndex=Punctuator.lastIndex,nextLastSignificantToken=punctuator,punctuator){case"\
(":lastSignificantToken==="?NonExpressionParenKeyword"&&stack.push({tag:"JSNonExpressionParen",nesting:parenNesting}),parenNesting++,postfixIncDec=!1;break;case")":parenNesting--,postfixIncDec=!0,mode.
tag==="JSNonExpressionParen"&&parenNesting===mode.nesting&&(stack.pop(),nextLastSignificantToken="?NonExpressionParenEnd",postfixIncDec=!1);break;case"{":Punctuator.lastIndex=0,isExpression=!TokensNotPrecedingObjectLiteral.
test(lastSignificantToken)&&(TokensPrecedingExpression.test(lastSignificantToken)||KeywordsWithExpressionAfter.test(lastSignificantToken)),braces.push(isExpression),postfixIncDec=!1;break;case"}":switch(mode.
tag){case"InterpolationInTemplate":if(braces.length===mode.nesting){Template.lastIndex=lastIndex,match=Template.exec(input),lastIndex=Template.lastIndex,lastSignificantToken=match[0],match[1]==="${"?(lastSignificantToken=
"?InterpolationInTemplate",postfixIncDec=!1,yield{type:"TemplateMiddle",value:match[0]}):(stack.pop(),postfixIncDec=!0,yield{type:"TemplateTail",value:match[0],closed:match[1]==="`"});continue}break;case"\
InterpolationInJSX":if(braces.length===mode.nesting){stack.pop(),lastIndex+=1,lastSignificantToken="}",yield{type:"JSXPunctuator",value:"}"};continue}}postfixIncDec=braces.pop(),nextLastSignificantToken=
postfixIncDec?"?ExpressionBraceEnd":"}";break;case"]":postfixIncDec=!0;break;case"++":case"--":nextLastSignificantToken=postfixIncDec?"?PostfixIncDec":"?UnaryIncDec";break;case"<":if(jsx&&(TokensPrecedingExpression.
test(lastSignificantToken)||KeywordsWithExpressionAfter.test(lastSignificantToken))){stack.push({tag:"JSXTag"}),lastIndex+=1,lastSignificantToken="<",yield{type:"JSXPunctuator",value:punctuator};continue}
postfixIncDec=!1;break;default:postfixIncDec=!1}lastIndex=nextLastIndex,lastSignificantToken=nextLastSignificantToken,yield{type:"Punctuator",value:punctuator};continue}if(Identifier.lastIndex=lastIndex,
match=Identifier.exec(input)){if(lastIndex=Identifier.lastIndex,lastSignificantToken==="."||lastSignificantToken==="?.")nextLastSignificantToken="?PropertyName",postfixIncDec=!0;else if(lastSignificantToken===
"break"||lastSignificantToken==="continue")nextLastSignificantToken=lastSignificantToken,postfixIncDec=!0;else{switch(nextLastSignificantToken=match[0],match[0]){case"for":case"if":case"while":case"wi\
th":nextLastSignificantToken="?NonExpressionParenKeyword";break;case"await":lastSignificantToken==="?NonExpressionParenKeyword"&&(nextLastSignificantToken="?NonExpressionParenKeyword")}postfixIncDec=!KeywordsWithExpressionAfter.
test(match[0])}lastSignificantToken=nextLastSignificantToken,yield{type:match[1]==="#"?"PrivateIdentifier":"IdentifierName",value:match[0]};continue}if(StringLiteral.lastIndex=lastIndex,match=StringLiteral.
exec(input)){lastIndex=StringLiteral.lastIndex,lastSignificantToken=match[0],postfixIncDec=!0,yield{type:"StringLiteral",value:match[0],closed:match[2]!==void 0};continue}if(NumericLiteral.lastIndex=lastIndex,
match=NumericLiteral.exec(input)){lastIndex=NumericLiteral.lastIndex,lastSignificantToken=match[0],postfixIncDec=!0,yield{type:"NumericLiteral",value:match[0]};continue}if(Template.lastIndex=lastIndex,
match=Template.exec(input)){lastIndex=Template.lastIndex,lastSignificantToken=match[0],match[1]==="${"?(lastSignificantToken="?InterpolationInTemplate",stack.push({tag:"InterpolationInTemplate",nesting:braces.
length}),postfixIncDec=!1,yield{type:"TemplateHead",value:match[0]}):(postfixIncDec=!0,yield{type:"NoSubstitutionTemplate",value:match[0],closed:match[1]==="`"});continue}break;case"JSXTag":case"JSXTa\
gEnd":if(JSXPunctuator.lastIndex=lastIndex,match=JSXPunctuator.exec(input)){switch(lastIndex=JSXPunctuator.lastIndex,nextLastSignificantToken=match[0],match[0]){case"<":stack.push({tag:"JSXTag"});break;case"\
>":stack.pop(),lastSignificantToken==="/"||mode.tag==="JSXTagEnd"?(nextLastSignificantToken="?JSX",postfixIncDec=!0):stack.push({tag:"JSXChildren"});break;case"{":stack.push({tag:"InterpolationInJSX",
nesting:braces.length}),nextLastSignificantToken="?InterpolationInJSX",postfixIncDec=!1;break;case"/":lastSignificantToken==="<"&&(stack.pop(),stack[stack.length-1].tag==="JSXChildren"&&stack.pop(),stack.
push({tag:"JSXTagEnd"}))}lastSignificantToken=nextLastSignificantToken,yield{type:"JSXPunctuator",value:match[0]};continue}if(JSXIdentifier.lastIndex=lastIndex,match=JSXIdentifier.exec(input)){lastIndex=
JSXIdentifier.lastIndex,lastSignificantToken=match[0],yield{type:"JSXIdentifier",value:match[0]};continue}if(JSXString.lastIndex=lastIndex,match=JSXString.exec(input)){lastIndex=JSXString.lastIndex,lastSignificantToken=
match[0],yield{type:"JSXString",value:match[0],closed:match[2]!==void 0};continue}break;case"JSXChildren":if(JSXText.lastIndex=lastIndex,match=JSXText.exec(input)){lastIndex=JSXText.lastIndex,lastSignificantToken=
match[0],yield{type:"JSXText",value:match[0]};continue}switch(input[lastIndex]){case"<":stack.push({tag:"JSXTag"}),lastIndex++,lastSignificantToken="<",yield{type:"JSXPunctuator",value:"<"};continue;case"\
{":stack.push({tag:"InterpolationInJSX",nesting:braces.length}),lastIndex++,lastSignificantToken="?InterpolationInJSX",postfixIncDec=!1,yield{type:"JSXPunctuator",value:"{"};continue}}if(WhiteSpace.lastIndex=
lastIndex,match=WhiteSpace.exec(input)){lastIndex=WhiteSpace.lastIndex,yield{type:"WhiteSpace",value:match[0]};continue}if(LineTerminatorSequence.lastIndex=lastIndex,match=LineTerminatorSequence.exec(
input)){lastIndex=LineTerminatorSequence.lastIndex,postfixIncDec=!1,KeywordsWithNoLineTerminatorAfter.test(lastSignificantToken)&&(lastSignificantToken="?NoLineTerminatorHere"),yield{type:"LineTermina\
torSequence",value:match[0]};continue}if(MultiLineComment.lastIndex=lastIndex,match=MultiLineComment.exec(input)){lastIndex=MultiLineComment.lastIndex,Newline.test(match[0])&&(postfixIncDec=!1,KeywordsWithNoLineTerminatorAfter.
test(lastSignificantToken)&&(lastSignificantToken="?NoLineTerminatorHere")),yield{type:"MultiLineComment",value:match[0],closed:match[1]!==void 0};continue}if(SingleLineComment.lastIndex=lastIndex,match=
SingleLineComment.exec(input)){lastIndex=SingleLineComment.lastIndex,postfixIncDec=!1,yield{type:"SingleLineComment",value:match[0]};continue}firstCodePoint=String.fromCodePoint(input.codePointAt(lastIndex)),
lastIndex+=firstCodePoint.length,lastSignificantToken=firstCodePoint,postfixIncDec=!1,yield{type:mode.tag.startsWith("JSX")?"JSXInvalid":"Invalid",value:firstCodePoint}}};const __WEBPACK_DEFAULT_EXPORT__=jsTokens})};
