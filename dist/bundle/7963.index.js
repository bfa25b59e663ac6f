export const id=7963,ids=[7963],modules={24481:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{D:()=>excerptReader});var _render_shorten_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
95427);const WIDTH=240;function excerptReader(tree,redactor){const own=new Set(tree.files),read=new Map;function linesOf(file){const text=own.has(file)&&tree.read(file)?.trimEnd()||"",lines=redactor.text(
text).split(`
`);return text&&lines.length===text.split(`
`).length?lines:[]}return(file,{first,last})=>{const all=read.get(file)??linesOf(file);read.set(file,all);const start=Math.max(1,first),lines=all.slice(start-1,last).map(line=>(0,_render_shorten_js__WEBPACK_IMPORTED_MODULE_0__.
$Q)(line,WIDTH));return lines.length>0?{first_line:start,lines}:null}}}),97963:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{htmlPage:()=>htmlPage});
var external_node_fs_=__webpack_require__(73024),external_node_path_=__webpack_require__(76760),line_ranges=__webpack_require__(30073),stored_lines=__webpack_require__(44417),external_node_crypto_=__webpack_require__(
77598),render_inventory=__webpack_require__(89238),collections=__webpack_require__(53990),plain_text=__webpack_require__(7271),headline=__webpack_require__(48976),links=__webpack_require__(74951),remarks=__webpack_require__(
85679),tier_rows=__webpack_require__(79032),proof=__webpack_require__(47216),wording=__webpack_require__(68538),audit_wording=__webpack_require__(34540),render_ci=__webpack_require__(82520),failure_text=__webpack_require__(
27720);function listOf(title,findings,isOpen){const items=findings.map(finding=>({place:(0,wording.Z9)(finding),text:finding.kind==="diagnostic"?finding.message:(0,failure_text.NK)(finding),aside:finding.
kind==="diagnostic"?finding.rule??"":""}));return{title,isOpen,items}}function findingLists(record,{groups,warnings}){const diagnostics=groups.filter(({kind})=>kind!=="test").map(({kind,count,step,causes})=>listOf(
(0,wording.oR)([(0,render_inventory.B2)(kind,count),step?.project!=="."&&step?.project]),causes.flat().map(({finding})=>finding),!0)),guard=record.findings.filter(({kind})=>kind==="guard"),mutants=record.
audit?[]:record.findings.filter(({kind})=>kind==="mutant");return[...diagnostics,listOf("This change weakens the gate",guard.filter(({level})=>level==="error"),!0),listOf("Changes to the tests, for re\
view",guard.filter(({level})=>level!=="error"),!0),listOf(`${(0,plain_text.hS)(mutants.length,"mutant")} that no test caught`,mutants,!1),listOf(`${(0,plain_text.hS)(warnings.length,"warning")} from l\
inters and compilers`,warnings,!1)].filter(({items})=>items.length>0)}function ciLists({ci=[],run}){const items=(0,render_ci.G)(ci).map(({entry,status,command,detail})=>({place:(0,wording.Z9)(entry),text:(0,wording.
oR)([command,detail],`
`),aside:status})),title=(0,render_ci.T)(ci,run.mode!=="plan"&&!run.leg?"ran here":"are in the plan");return items.length>0?[{title,isOpen:!1,items}]:[]}function auditLists(audit){const bySeverity=(0,collections.
c1)(audit.findings,({severity})=>severity).map((same,index)=>({title:`${same[0].severity}: ${(0,plain_text.hS)(same.length,"finding")}`,isOpen:index===0,items:same.map(({id:id2,file=null,line=null,title,
evidence,fix})=>({place:(0,wording.Z9)({file,line}),text:`${title}
${evidence}
Fix: ${fix}`,aside:id2}))})),buckets=audit.buckets.map(bucket=>({place:bucket.file??"",text:(0,audit_wording.Sp)(bucket),aside:bucket.severity})),clean=(0,audit_wording.zk)(audit).map(text=>({place:"",
text,aside:""}));return[...bySeverity,{title:"Recommended buckets",isOpen:!1,items:buckets},{title:"Clean dimensions",isOpen:!1,items:clean}].filter(({items})=>items.length>0)}function stepsOf({preparations,
steps,run}){const common=ran=>({command:ran.command,span:ran.started_at&&ran.finished_at?{start:Date.parse(ran.started_at),end:Date.parse(ran.finished_at)}:null,ms:ran.duration_ms,output:ran.output_tail,
logUrl:ran.log&&run.mode!=="merge"?(0,links.Lx)(ran.log):null});return[...preparations.map(one=>({...common(one),label:wording.oR([one.kind,one.directory!=="."&&one.directory]),tier:null,project:wording.
j1(one.directory),status:one.passed?"passed":"failed",ending:one.exit_code===null?"did not finish":`exit ${one.exit_code}`})),...steps.map(step=>({...common(step),label:wording.oR([wording.vO(step),step.
leg]),tier:step.tier,project:wording.j1(step.project),status:step.status,ending:step.served_by===null?wording.pG(step):`served by ${step.served_by}`}))]}function projectsOf({projects,files},uncovered){
const byProject=(0,collections.$z)(files,({project})=>project);return projects.map(project=>({name:wording.j1(project.directory),percent:project.percent,text:wording.OP(project)+(project.target?` (tar\
get ${project.target}%)`:""),isUnderTarget:project.percent<(project.target??0),files:(byProject.get(project.directory)??[]).map(file=>({name:file.file,percent:file.percent,text:`${file.covered} of ${file.
total}`,missed:file.lines?.missed??"",source:uncovered.get(file.file)??{excerpts:[],marked:[]}}))}))}function pageData({record,inventory,named,screenshots,uncovered}){const{run,coverage,comparison,audit,
execution_summary:summary}=record,changed=coverage?.changed_lines;return{verdict:record.verdict,headline:(0,headline.g)(record,inventory),byline:wording.oR([`Tiergate / ${run.name}`,run.commit?.sha.slice(
0,7),`${run.started_at.slice(0,16).replace("T"," ")} UTC`,(0,plain_text.S5)(summary.duration_ms)]),reasons:(0,remarks.QA)(record,inventory),risks:(0,remarks.vW)(record),notes:[...record.proof?[`Proof:\
 ${(0,proof.Q)(record.proof)}`]:[],...comparison?[`Against the baseline: ${wording.VF(comparison)}`]:[],...record.notes],tiers:((0,remarks.ZQ)(record)?(0,tier_rows.Z)(record):[]).map(row=>({...row,word:wording.
ly[row.status]})),unnamedTests:Math.max(0,(summary.total_tests??0)-named),steps:stepsOf(record),findings:findingLists(record,inventory),coverage:coverage&&{text:wording.oR([wording._(coverage),changed&&
wording.vp(changed)]),projects:projectsOf(coverage,uncovered)},screenshots,ci:ciLists(record),audit:audit?auditLists(audit):[]}}var counts=__webpack_require__(90531),shorten=__webpack_require__(95427);
const DETAIL_ROOM=2e7,GIST_WIDTH=120,BASELINE_NOTES={new:"new","already-failing":"already failing on the base"};function outcomeOf(test){return(0,counts.N6)(test)?"failed":test.flaky?"flaky":test.status===
"SKIP"?"skipped":"passed"}function slugOf(text){return`-${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu,"-")}-`.replace(/-+/g,"-")}function screenshotsByTest({record,screenshots}){const byTest=new Map;
if(screenshots.length===0)return byTest;const named=record.test_results.map(test=>({test,slug:slugOf(test.test_name.split(" > ").at(-1)??"")}));for(const[index,{file,step}]of screenshots.entries()){const path=slugOf(
file.split("/").slice(2).join("/")),[only,another]=named.filter(({test,slug})=>test.step===step&&slug!=="-"&&path.includes(slug));only&&!another&&byTest.set(only.test,[...byTest.get(only.test)??[],index])}
return byTest}function detailOf(test,finding,record){const{message,diff}=(0,failure_text.ue)({test}),whole=(0,plain_text.wh)((0,failure_text.Gh)(test));return{message,diff,source:finding?.excerpt&&{excerpts:[
finding.excerpt],marked:[finding.line??0]},stack:whole===message?void 0:whole,reproduce:test.reproduce,url:(0,links.Pb)(record,test)??void 0,note:test.baseline&&BASELINE_NOTES[test.baseline]}}function*pageTests(sources){
const{record,inventory,rows}=sources,steps=new Map(record.steps.map(({id:id2},index)=>[id2,record.preparations.length+index])),entry=(test,detail)=>{const head=[test.test_name,outcomeOf(test),test.duration_ms,
steps.get(test.step??"")??-1,(0,wording.Z9)(test)];return detail?[...head,detail]:head},gistOf=({error_message:message})=>message?{message:(0,shorten.$Q)((0,plain_text.TM)(message),GIST_WIDTH)}:null,failures=inventory.
groups.flatMap(({causes})=>causes.flat()),findings=new Map(failures.flatMap(({test,finding})=>test?[[test,finding]]:[])),screenshots=screenshotsByTest(sources);let room=DETAIL_ROOM;for(const test of new Set(
[...findings.keys(),...record.test_results])){const detail=room>0&&{...detailOf(test,findings.get(test),record),screenshots:screenshots.get(test)};detail&&(room-=JSON.stringify(detail).length),yield[entry(
test,detail||{message:"",...gistOf(test),note:"the rest is in results.json"})]}for(const batch of rows)yield batch.filter(test=>!(0,counts.N6)(test)&&!test.flaky).map(test=>entry(test,gistOf(test)))}function inert(value){
return JSON.stringify(value).replaceAll("<","\\u003c")}function hashOf(text){return`'sha256-${(0,external_node_crypto_.createHash)("sha256").update(text).digest("base64")}'`}function*htmlExport(record,rows,parts){
const{script,style}=parts,inventory=(0,render_inventory.o8)(record);yield`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${`default-src 'none'; base-uri 'none'; img-src data:; style-src ${hashOf(style)}; script-src ${hashOf(script)}`}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Tiergate</title>
<style>${style}</style>
<noscript>The run is ${record.verdict}. The rest of this page needs JavaScript; test-report.md does not.</noscript>
<script type="application/json" id="test-data">[`;let named=0;for(const batch of pageTests({record,inventory,rows,screenshots:parts.screenshots}))batch.length>0&&(yield`${named>0?`,
`:""}${inert(batch).slice(1,-1)}`),named+=batch.length;yield`]<\/script>
<script type="application/json" id="run-data">${inert(pageData({record,inventory,named,...parts}))}<\/script>
<script type="module">${script}<\/script>
</html>
`}var excerpts=__webpack_require__(24481);const IMAGE=/\.(png|jpe?g|gif|webp|avif)$/i,ROOM={imageBytes:2e7,sourceLines:1e5},LINES_AROUND=2;function screenshotsIn(folder,{steps,completion}){const here=new Set(
completion.output_files),redFirst=steps.toSorted((a,b)=>b.reasons.length-a.reasons.length);let room=ROOM.imageBytes;return redFirst.flatMap(({id:step,lifecycle})=>(lifecycle?.evidence_files??[]).flatMap(
file=>{const type=IMAGE.exec(file)?.[1]?.toLowerCase().replace("jpg","jpeg"),size=type&&here.has(file)&&(0,external_node_fs_.statSync)((0,external_node_path_.join)(folder,file),{throwIfNoEntry:!1})?.size;
return size?size>room?{file,step,url:null}:(room-=size,{file,step,url:`data:image/${type};base64,${(0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder,file),"base64")}`}):[]}))}function missedLines({
lines,blocks}){return blocks?(0,stored_lines.JV)({...blocks,covered:""}).flatMap(({span})=>{const[first=0,last=0]=span.split(",").map(point=>parseInt(point));return(0,line_ranges.hl)({first,last})}):(0,line_ranges.
uv)(lines?.missed??"")}function uncoveredSources(files,read){const sources=new Map;let room=ROOM.sourceLines;for(const file of files){const marked=missedLines(file),near=new Set(marked.flatMap(line=>(0,line_ranges.
hl)({first:line-LINES_AROUND,last:line+LINES_AROUND})));near.size>room||(room-=near.size,sources.set(file.file,{marked,excerpts:(0,line_ranges.wA)(near).flatMap(range=>read(file.file,range)??[])}))}return sources}
function htmlPage(folder,{record,tests,assets,tree,redactor}){const{coverage}=record;return htmlExport(record,tests.batches(),{script:(0,external_node_fs_.readFileSync)((0,external_node_path_.join)(assets,
"main.js"),"utf8"),style:(0,external_node_fs_.readFileSync)((0,external_node_path_.join)(assets,"style.css"),"utf8"),screenshots:screenshotsIn(folder,record),uncovered:coverage&&tree?uncoveredSources(
coverage.files,(0,excerpts.D)(tree,redactor)):new Map})}})};
