export const id=1223,ids=[1223],modules={24871:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Aq:()=>ciMentions,Ed:()=>fileIn,Gw:()=>ancestorsOf,
LF:()=>BrokenManifest,OK:()=>fileAtOrAbove,VM:()=>evidenceAt,mm:()=>filesOutsideNested,nG:()=>filesIn,th:()=>perDirectory});var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53723),
_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90840);class BrokenManifest extends Error{file;constructor(file,reason){super(`${file} does not parse: ${reason}`),this.file=file}}
function ancestorsOf(directory){const names=directory==="."?[]:directory.split("/");return[...names.map((_,index)=>names.slice(0,names.length-index).join("/")),"."]}function filesIn(survey,directory,name){
return survey.namesIn(directory).filter(candidate=>name.test(candidate)).map(found=>(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__.uJ)(directory,found))}function fileIn(survey,directory,name){const found=survey.
namesIn(directory).find(candidate=>name.test(candidate));return found===void 0?null:(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__.uJ)(directory,found)}function evidenceAt(repo,file,found){const content=repo.
read(file)??"",offset=typeof found.text=="string"?content.indexOf(found.text):content.search(found.text);return{file,line:offset<0?null:(0,_model_source_text_js__WEBPACK_IMPORTED_MODULE_1__.m)(content,
offset),what:found.what}}function ciMentions(repo,text){return repo.ciJobs().some(({steps})=>steps.some(({run})=>run!==null&&text.test(run)))}function perDirectory(question){const bySurvey=new WeakMap;
return(directory,survey)=>{const answers=bySurvey.get(survey)??new Map,answer=answers.get(directory)??question(directory,survey);return bySurvey.set(survey,answers.set(directory,answer)),answer}}function filesOutsideNested(survey,directory,manifest){
const files=survey.filesUnder(directory),nested=new Set(files.filter(file=>manifest.test((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__.bV)(file))).map(_model_paths_js__WEBPACK_IMPORTED_MODULE_0__.jt));
return nested.delete(directory),files.filter(file=>nested.size===0||!ancestorsOf(file).some(folder=>nested.has(folder)))}function fileAtOrAbove(survey,directory,name){for(const folder of ancestorsOf(directory)){
const found=fileIn(survey,folder,name);if(found)return found}return null}}),39991:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.
d(__webpack_exports__,{runMigrate:()=>runMigrate});var base=__webpack_require__(30549);class LineDiff extends base.A{constructor(){super(...arguments),this.tokenize=tokenize}normalizeToken(token,options){
return token=super.normalizeToken(token,options),options.ignoreWhitespace?(!options.newlineIsToken||!token.includes(`
`))&&(token=token.trim()):options.ignoreNewlineAtEof&&!options.newlineIsToken&&token.endsWith(`
`)&&(token=token.slice(0,-1)),token}}const lineDiff=new LineDiff;function diffLines(oldStr,newStr,options){return lineDiff.diff(oldStr,newStr,options)}function diffTrimmedLines(oldStr,newStr,options){
return options=generateOptions(options,{ignoreWhitespace:!0}),lineDiff.diff(oldStr,newStr,options)}function tokenize(value,options){if(options.stripTrailingCr&&(value=value.replace(/\r\n/g,`
`)),options.newlineIsToken){const tokens=value.split(/(\n|\r\n)/);return tokens[tokens.length-1]||tokens.pop(),tokens}return value.match(/.*?\n|.+$/gs)||[]}function needsQuoting(s){if(s.startsWith(" ")||
s.endsWith(" "))return!0;for(let i=0;i<s.length;i++)if(s[i]<" "||s[i]>"~"||s[i]==='"'||s[i]==="\\")return!0;return!1}function quoteFileNameIfNeeded(s){if(!needsQuoting(s))return s;let result='"';const bytes=new TextEncoder().
encode(s);let i=0;for(;i<bytes.length;){const b=bytes[i];b===7?result+="\\a":b===8?result+="\\b":b===9?result+="\\t":b===10?result+="\\n":b===11?result+="\\v":b===12?result+="\\f":b===13?result+="\\r":
b===34?result+='\\"':b===92?result+="\\\\":b>=32&&b<=126?result+=String.fromCharCode(b):result+="\\"+b.toString(8).padStart(3,"0"),i++}return result+='"',result}const INCLUDE_HEADERS={includeIndex:!0,
includeUnderline:!0,includeFileHeaders:!0},FILE_HEADERS_ONLY={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!0},OMIT_HEADERS={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!1};function structuredPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options){
let optionsObj;options?typeof options=="function"?optionsObj={callback:options}:optionsObj=options:optionsObj={};const{context=4}=optionsObj;if(optionsObj.newlineIsToken)throw new Error("newlineIsToke\
n may not be used with patch-generation functions, only with diffing functions");if(optionsObj.callback){const{callback}=optionsObj;diffLines(oldStr,newStr,{...optionsObj,callback:diff=>{const patch=diffLinesResultToPatch(
diff);callback(patch)}})}else return diffLinesResultToPatch(diffLines(oldStr,newStr,optionsObj));function diffLinesResultToPatch(diff){if(!diff)return;diff.push({value:"",lines:[]});function contextLines(lines){
return lines.map(function(entry){return" "+entry})}const hunks=[];let oldRangeStart=0,newRangeStart=0,curRange=[],oldLine=1,newLine=1;for(let i=0;i<diff.length;i++){const current=diff[i],lines=current.
lines||splitLines(current.value);if(current.lines=lines,current.added||current.removed){if(!oldRangeStart){const prev=diff[i-1];oldRangeStart=oldLine,newRangeStart=newLine,prev&&(curRange=context>0?contextLines(
prev.lines.slice(-context)):[],oldRangeStart-=curRange.length,newRangeStart-=curRange.length)}for(const line of lines)curRange.push((current.added?"+":"-")+line);current.added?newLine+=lines.length:oldLine+=
lines.length}else{if(oldRangeStart)if(lines.length<=context*2&&i<diff.length-2)for(const line of contextLines(lines))curRange.push(line);else{const contextSize=Math.min(lines.length,context);for(const line of contextLines(
lines.slice(0,contextSize)))curRange.push(line);const hunk={oldStart:oldRangeStart,oldLines:oldLine-oldRangeStart+contextSize,newStart:newRangeStart,newLines:newLine-newRangeStart+contextSize,lines:curRange};
hunks.push(hunk),oldRangeStart=0,newRangeStart=0,curRange=[]}oldLine+=lines.length,newLine+=lines.length}}for(const hunk of hunks)for(let i=0;i<hunk.lines.length;i++)hunk.lines[i].endsWith(`
`)?hunk.lines[i]=hunk.lines[i].slice(0,-1):(hunk.lines.splice(i+1,0,"\\ No newline at end of file"),i++);return{oldFileName,newFileName,oldHeader,newHeader,hunks}}}function formatPatch(patch,headerOptions){
var _a,_b,_c,_d,_e,_f;if(headerOptions||(headerOptions=INCLUDE_HEADERS),Array.isArray(patch)){if(patch.length>1&&!headerOptions.includeFileHeaders&&!patch.every(p=>p.isGit))throw new Error("Cannot omi\
t file headers on a multi-file patch. (The result would be unparseable; how would a tool trying to apply the patch know which changes are to which file?)");return patch.map(p=>formatPatch(p,headerOptions)).
join(`
`)}const ret=[];if(patch.isGit){if(headerOptions=INCLUDE_HEADERS,!patch.oldFileName)throw new Error("oldFileName must be specified for Git patches");if(!patch.newFileName)throw new Error("newFileName \
must be specified for Git patches");let gitOldName=patch.oldFileName,gitNewName=patch.newFileName;if(patch.isCreate&&gitOldName==="/dev/null"?gitOldName=gitNewName.replace(/^b\//,"a/"):patch.isDelete&&
gitNewName==="/dev/null"&&(gitNewName=gitOldName.replace(/^a\//,"b/")),ret.push("diff --git "+quoteFileNameIfNeeded(gitOldName)+" "+quoteFileNameIfNeeded(gitNewName)),patch.isDelete&&ret.push("deleted\
 file mode "+((_a=patch.oldMode)!==null&&_a!==void 0?_a:"100644")),patch.isCreate&&ret.push("new file mode "+((_b=patch.newMode)!==null&&_b!==void 0?_b:"100644")),patch.oldMode&&patch.newMode&&!patch.
isDelete&&!patch.isCreate&&(ret.push("old mode "+patch.oldMode),ret.push("new mode "+patch.newMode)),patch.isRename&&(ret.push("rename from "+quoteFileNameIfNeeded(((_c=patch.oldFileName)!==null&&_c!==
void 0?_c:"").replace(/^a\//,""))),ret.push("rename to "+quoteFileNameIfNeeded(((_d=patch.newFileName)!==null&&_d!==void 0?_d:"").replace(/^b\//,"")))),patch.isCopy&&(ret.push("copy from "+quoteFileNameIfNeeded(
((_e=patch.oldFileName)!==null&&_e!==void 0?_e:"").replace(/^a\//,""))),ret.push("copy to "+quoteFileNameIfNeeded(((_f=patch.newFileName)!==null&&_f!==void 0?_f:"").replace(/^b\//,"")))),patch.isBinary){
const oldName=patch.isCreate?"/dev/null":patch.oldFileName,newName=patch.isDelete?"/dev/null":patch.newFileName;ret.push("Binary files "+quoteFileNameIfNeeded(oldName)+" and "+quoteFileNameIfNeeded(newName)+
" differ")}}else headerOptions.includeIndex&&patch.oldFileName==patch.newFileName&&patch.oldFileName!==void 0&&ret.push("Index: "+quoteFileNameIfNeeded(patch.oldFileName)),headerOptions.includeUnderline&&
ret.push("===================================================================");const hasHunks=patch.hunks.length>0;headerOptions.includeFileHeaders&&patch.oldFileName!==void 0&&patch.newFileName!==void 0&&
(!patch.isGit||hasHunks)&&(ret.push("--- "+quoteFileNameIfNeeded(patch.oldFileName)+(patch.oldHeader?"	"+patch.oldHeader:"")),ret.push("+++ "+quoteFileNameIfNeeded(patch.newFileName)+(patch.newHeader?
"	"+patch.newHeader:"")));for(let i=0;i<patch.hunks.length;i++){const hunk=patch.hunks[i],oldStart=hunk.oldLines===0?hunk.oldStart-1:hunk.oldStart,newStart=hunk.newLines===0?hunk.newStart-1:hunk.newStart;
ret.push("@@ -"+oldStart+","+hunk.oldLines+" +"+newStart+","+hunk.newLines+" @@");for(const line of hunk.lines)ret.push(line)}return ret.join(`
`)+`
`}function createTwoFilesPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options){if(typeof options=="function"&&(options={callback:options}),options?.callback){const{callback}=options;
structuredPatch(oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,{...options,callback:patchObj=>{callback(patchObj?formatPatch(patchObj,options.headerOptions):void 0)}})}else{const patchObj=structuredPatch(
oldFileName,newFileName,oldStr,newStr,oldHeader,newHeader,options);return patchObj?formatPatch(patchObj,options?.headerOptions):void 0}}function createPatch(fileName,oldStr,newStr,oldHeader,newHeader,options){
return createTwoFilesPatch(fileName,fileName,oldStr,newStr,oldHeader,newHeader,options)}function splitLines(text){const hasTrailingNl=text.endsWith(`
`),result=text.split(`
`).map(line=>line+`
`);return hasTrailingNl?result.pop():result.push(result.pop().slice(0,-1)),result}var ci=__webpack_require__(67107),plain_text=__webpack_require__(7271),model_problem=__webpack_require__(84860),external_node_fs_=__webpack_require__(
73024),external_node_path_=__webpack_require__(76760),external_node_util_=__webpack_require__(57975),dist=__webpack_require__(6637),paths=__webpack_require__(53723),model_tiers=__webpack_require__(69366),
data=__webpack_require__(29629);function applyEdits(text,edits){return edits.toSorted((a,b)=>b.start-a.start).reduce((sum,edit)=>sum.slice(0,edit.start)+edit.text+sum.slice(edit.end),text)}function lineStart(text,offset){
return text.lastIndexOf(`
`,offset-1)+1}function endOf(text,node){let last=0;(0,dist.YR)(node,{Node(_,inner){(!("items"in inner)||inner.flow)&&(last=Math.max(last,inner.range?.[1]??0))}});const end=text.indexOf(`
`,text.slice(0,last).trimEnd().length);return end<0?text.length:end+1}function commentsIn(text,node,{start,end}){const values=[];return(0,dist.YR)(node,{Scalar:(_,{range})=>{range&&values.push({start:range[0]-
start,end:Math.min(range[1],end)-start,text:`
`})}}),applyEdits(text.slice(start,end),values).match(/#.*/g)??[]}function indentOf(text){return/^\w.*:\s*\n( +)[^\s#-]/m.exec(text)?.[1]?.length??2}function indentedYaml(text,value,column){return(0,dist.
As)(value,{lineWidth:0,indent:indentOf(text)}).replace(/^(?=.)/gm," ".repeat(column))}const EXPRESSION=/\$\{\{\s*(.*?)\s*\}\}/gs,SHELL_SYNTAX=/['"`;&|<>()\\\n$]/g,LITERAL=/(&&|\|\|)?\s*'((?:[^']|'')*)'/g;
function variableFor(expression,taken){const[path="value"]=/[a-z_][\w-]*(\.[\w-]+)+/i.exec(expression)??[],stem=path.replace(/^(?=github\.|runner\.)/,"ci.").replace(/\W+/g,"_").toUpperCase();let name=stem;
for(let use=2;(taken[name]??`\${{ ${expression} }}`)!==`\${{ ${expression} }}`;use++)name=`${stem}_${use}`;return name}function isInSingleQuotes(before){const open=before.replace(EXPRESSION,"").replace(
/\\.|"(?:\\.|[^"\\])*"|'[^']*'|(?<=^|\s)#.*/g,"");return/^[^"]*'/.test(open)}function withVariables(script){const variables={};return{command:script.replace(EXPRESSION,(_,expression,offset)=>{const[,own]=/^env\.(\w+)$/.
exec(expression)??[],name=own??variableFor(expression,variables);return own||(variables[name]=`\${{ ${expression} }}`),isInSingleQuotes(script.slice(0,offset))?`'"\${${name}}"'`:`\${${name}}`}),variables}}
function needsSubstitution(script,values){if(script.search(EXPRESSION)<0)return!1;const literals=[...script.matchAll(EXPRESSION)].flatMap(([,inner=""])=>[...inner.matchAll(LITERAL)].flatMap(([,operator,
text=""])=>operator||inner.includes("format(")?text:[])),isSyntax=value=>value.replace(EXPRESSION,"").search(SHELL_SYNTAX)>=0||/^\w+=/.test(value);return/<<-?\s*['"]/.test(script)||[...values,...literals].
some(isSyntax)}function runSetting({step,job,workflow},key){return(0,data.$6)(step,key)??(0,data.$6)(job,"defaults","run",key)??(0,data.$6)(workflow,"defaults","run",key)}function textsWithin(value,key){
return Array.isArray(value)?value.flatMap(item=>textsWithin(item,key)):(0,data.bI)(value)?Object.entries(value).flatMap(([name,inner])=>[...name===key?(0,data.i1)(inner):[],...textsWithin(inner,key)]):
[]}function knownValues({workflow,job,step,run}){const sources=[job.strategy,workflow.env,job.env,step.env];return[...run.matchAll(EXPRESSION)].flatMap(([,inner=""])=>inner.match(/(?<=\.)[\w-]+(?![.\w-])/g)??
[]).flatMap(key=>[...sources.flatMap(source=>textsWithin(source,key)),...(0,data.i1)(workflow,"on","workflow_call","inputs",key,"default")])}function hasCheckout({job,index}){const last=(0,data.gT)(job,
"steps").slice(0,index).filter(step=>(0,data.$6)(step,"uses")?.startsWith("actions/checkout")).map(step=>(0,data.Zd)(step,"with")).filter(({path="."})=>/^\.\/?$/.test(path)).at(-1);return!!(last&&(last.
repository===void 0||/github\.(repository|event)/.test(last.repository))&&!last["sparse-checkout"]&&(last.ref===void 0||last.ref.includes("${{")))}function otherShell(candidate){const shell=runSetting(
candidate,"shell");return shell!==null?/^(ba)?sh( -e(u|o pipefail)* \{0\})?$/.test(shell)?null:shell:candidate.purposes[0].job.otherSystem==="Windows"&&/[^\w@%+=:,./ -]/.test(candidate.run.trim())?"pw\
sh":null}function whyItStays(candidate){const{workflow,job,step,run,purposes}=candidate,id2=(0,data.$6)(step,"id"),shell=otherShell(candidate),effect=purposes.find(purpose=>purpose.effect)?.effect,usesToken=(0,data.
$6)(job.permissions??workflow.permissions,"id-token")==="write"&&!purposes.every(({understood})=>understood);return[[shell,`it needs the shell ${shell}`],[/GITHUB_(OUTPUT|ENV|PATH|STEP_SUMMARY)|::(set-output|add-path)/.
test(run),"it writes outputs, variables or a summary for the job"],[id2!==null&&JSON.stringify(job).includes(`steps.${id2}.`),`other steps read steps.${id2}`],[effect==="publishes"||(0,data.fK)(job,"e\
nvironment")!==void 0,"it also deploys or uploads"],[effect==="background","it leaves a process running, which Tiergate would end"],[!hasCheckout(candidate),"its job does not check this repository out\
, whole and at the root"],[/^[/~]|^\.\./.test(runSetting(candidate,"working-directory")??""),"it runs outside the checkout"],[needsSubstitution(run,knownValues(candidate)),"an expression puts shell sy\
ntax into its command"],[runSetting(candidate,"shell")!=="bash"&&/\|\s*(head|grep -\w*q)|\byes\s*\|/.test(run),"its pipe could fail under pipefail, which Tiergate sets"],[usesToken||/sccache-action/.test(
JSON.stringify(job.steps)),"it may need the job's OIDC or cache token, which Tiergate keeps from commands"],[typeof step.env=="string"||Object.keys((0,data.af)(step,"env")).some(name=>/^(INPUT|STATE)_/.
test(name)),"its variables cannot be passed on"]].find(([applies])=>applies)?.[1]??null}const JOB_LIMIT="6h",LONGEST_NAME=40;function checkOf(candidate){const{step,job,run,purposes}=candidate,directory=runSetting(
candidate,"working-directory")??".",isComputed=text=>text.includes("${{"),{command,variables}=withVariables(isComputed(directory)?`cd "${directory}"
${run}`:run),env=Object.entries((0,data.Zd)(step,"env")),literal=env.filter(([,value])=>!isComputed(value)),minutes=[step,job].map(owner=>(0,data.$6)(owner,"timeout-minutes")).find(limit=>Number(limit)>
0);return{check:{tier:purposes.map(({tier})=>tier).find(model_tiers.lG)??purposes[0].tier,run:command.trim().includes(`
`)?command:command.trim(),...!isComputed(directory)&&(0,paths.uJ)(directory)!=="."&&{directory:(0,paths.uJ)(directory)},...literal.length>0&&{env:Object.fromEntries(literal)},timeout:minutes?`${minutes}\
m`:JOB_LIMIT},env:Object.fromEntries(env.filter(([,value])=>isComputed(value))),variables}}function slugOf(text){const words=text.replace(/\$\{\{.*?\}\}|\$\{\w+\}/g,"").toLowerCase().match(/[a-z0-9]+/g)??
[],slug=(words[0]==="run"&&words.length>1?words.slice(1):words).join("-");return slug.length>LONGEST_NAME?slug.slice(0,LONGEST_NAME).replace(/-[^-]*$/,""):slug}class NewChecks{declared;byName=new Map;constructor(declared){
this.declared=declared}add(check,{step,purposes},beside){const[same]=[...this.byName].find(([name2,other])=>(0,external_node_util_.isDeepStrictEqual)(other,check)&&!beside.includes(name2))??[];if(same)
return same;const isFree=name2=>!this.byName.has(name2)&&!this.declared.includes(name2),[{job,label}]=purposes,isSteady=purposes.every(other=>other.label===label),stem=slugOf((0,data.$6)(step,"name")??
"")||slugOf(isSteady?label:job.name)||check.tier;let name=isFree(stem)||slugOf(job.name)===stem?stem:`${slugOf(job.name)}-${stem}`.replace(/^-/,"");for(let use=2;!isFree(name);use++)name=`${stem}-${use}`;
return this.byName.set(name,check),name}addedTo(config,workflow){const format={lineWidth:0,indent:indentOf(`${config??""}
${workflow}`),aliasDuplicateObjects:!1},checks=Object.fromEntries(this.byName);if(config===null)return(0,dist.As)({version:1,checks},format);const document=(0,dist.Tp)(config);if(!document.has("checks")&&
!/^\s*\{|^\.\.\./m.test(config))return`${config.replace(/(?<=.)$/,`
`)}${(0,dist.As)({checks},format)}`;document.get("checks")||document.set("checks",document.createNode({}));for(const[name,check]of this.byName)document.setIn(["checks",name],document.createNode(check));
return document.toString(format)}}var collections=__webpack_require__(53990),source_text=__webpack_require__(90840);const NEEDED={contents:"read",checks:"write","pull-requests":"read"},SCOPES="actions\
 attestations checks contents deployments discussions issues packages pages pull-requests security-events statuses";function mayRelyOnDefaults({job,workflow}){const others=(0,data.gT)(job,"steps").filter(
step=>!/^actions\/(checkout|setup-|cache)|\/setup-|-setup@/.test((0,data.$6)(step,"uses")??""));return/secrets\.GITHUB_TOKEN|github\.token|git push/.test(JSON.stringify([workflow.env,{...job,steps:others}]))||
others.some(step=>/comment|report|codeql|sarif|reviewdog|label|commit-action|pages|github-script/i.test((0,data.$6)(step,"uses")??""))}function permissionsEdit(given){const{text,workflow,job,node}=given,
now=job.permissions??workflow.permissions,current=now==="read-all"?Object.fromEntries(SCOPES.split(" ").map(scope=>[scope,"read"])):now,missing=Object.entries(NEEDED).filter(([scope,level])=>![level,"\
write"].includes((0,data.$6)(current,scope)??""));if(now==="write-all"||missing.length===0)return null;if(JSON.stringify(workflow.on).includes("workflow_call"))return"a called workflow may not ask for\
 more than its caller has";if(!(0,data.bI)(current)&&mayRelyOnDefaults(given))return"its other steps may rely on the default permissions";const pairOf=key2=>node.items.find(pair=>String(pair.key)===key2),
own=pairOf("permissions"),{key}=own??pairOf("steps")??{},offset=(0,dist.Ll)(key)?key.range?.[0]??0:0,start=lineStart(text,offset),[first]=(0,dist.jh)(own?.value)&&!own.value.flow?own.value.items:[];if((0,dist.
Ll)(own?.value)&&(0,dist.Ll)(first?.key)&&missing.every(([scope])=>(0,data.fK)(current,scope)===void 0)){const[end,column]=[endOf(text,own.value),first.key.range?.[0]??0];return{start:end,end,text:indentedYaml(
text,Object.fromEntries(missing),column-lineStart(text,column))}}const permissions={...(0,data.bI)(current)&&current,...Object.fromEntries(missing)};return{start,end:(0,dist.Ll)(own?.value)?endOf(text,
own.value):start,text:indentedYaml(text,{permissions},offset-start)}}const STEP_KEYS=["if","continue-on-error"];function conditionsOf({candidate:{step}}){const limit=(0,data.$6)(step,"timeout-minutes")?.
includes("${{")?["timeout-minutes"]:[];return Object.fromEntries([...STEP_KEYS,...limit].flatMap(key=>key in step?[[key,step[key]]]:[]))}function canJoin(group,next){const agrees=member=>(0,external_node_util_.
isDeepStrictEqual)([conditionsOf(member),member.env],[conditionsOf(next),next.env])&&Object.entries(member.variables).every(([name,value])=>(next.variables[name]??value)===value);return group.at(-1)?.
candidate.index===next.candidate.index-1&&group.every(agrees)}function hasAnchor(node){let found=!1;return(0,dist.YR)(node,{Node:(_,inner)=>{found||=!!inner.anchor}}),found}function groupEdits(text,group,{
checks,action}){const names=[];for(const{check,candidate}of group)names.push(checks.add(check,candidate,names));const titles=(0,collections.pD)(group.map(({candidate},index)=>(0,data.$6)(candidate.step,
"name")??names[index])),env=Object.fromEntries(group.flatMap(member=>Object.entries({...member.env,...member.variables}))),step={name:titles.length>3?`${titles[0]} and ${titles.length-1} more`:titles.
join(", "),...conditionsOf(group[0]),uses:action,with:{checks:names.join(", ")},...Object.keys(env).length>0&&{env}};return group.map(({node},index)=>{const dash=text.lastIndexOf("-",(node.range?.[0]??
1)-1),span={start:lineStart(text,dash),end:endOf(text,node)},comments=commentsIn(text,node,span).map(comment=>`${text.slice(span.start,dash)}${comment}
`).join("");if(index===0)return{...span,text:comments+indentedYaml(text,[step],dash-span.start)};const blank=comments===""&&text.slice(0,span.start).endsWith(`

`)?1:0;return{start:span.start-blank,end:span.end,text:comments}})}function whyNoRunStep(uses){return uses?uses.includes(".github/workflows/")?"it is another repository's workflow":"it is an action":"\
it is part of a composite action, or of an alias"}function migrateJob({text,workflow,name,node},migration){const job=(0,data.af)(workflow,"jobs",name),steps=node.get("steps",!0),checking=migration.purposes.
filter(purpose=>purpose.job.name===name&&purpose.kind==="check"),kept=new Map,groups=[],handled=new Set;for(const[index,item]of((0,dist.oP)(steps)?steps.items:[]).entries()){const key=(0,dist.jh)(item)?
item.items.find(pair=>String(pair.key)==="run")?.key:null,line=(0,dist.Ll)(key)?(0,source_text.m)(text,key.range?.[0]??0):0,[first,...others]=checking.filter(({step:step2})=>step2.line===line);if(!first||
!(0,dist.jh)(item)||!(0,dist.oP)(steps))continue;const step=(0,data.af)(job,"steps",index),candidate={workflow,job,step,index,run:(0,data.$6)(step,"run")??"",purposes:[first,...others]},why=steps.flow||
steps.anchor||node.anchor||hasAnchor(item)?"it is written inline, or shared through a YAML anchor":whyItStays(candidate);if(handled.add(line),why)kept.set(line,{line,what:candidate.run,why});else{const member={
...checkOf(candidate),candidate,node:item},last=groups.at(-1);last&&canJoin(last,member)?last.push(member):groups.push([member])}}for(const{step}of checking.filter(({step:step2})=>!handled.has(step2.line)))
kept.set(step.line,{line:step.line,what:step.uses??step.run??"",why:whyNoRunStep(step.uses)});const edits=groups.flatMap(group=>groupEdits(text,group,migration)),permissions=edits.length>0?permissionsEdit(
{text,workflow,job,node}):null;if(typeof permissions=="string"){const line=(0,source_text.m)(text,node.range?.[0]??0)-1;kept.set(line,{line,what:`the permissions of ${name}`,why:`${permissions}. Add \`\
checks: write\` and \`pull-requests: read\` by hand`})}else permissions&&edits.push(permissions);return{edits,kept:[...kept.values()].sort((a,b)=>a.line-b.line)}}function migrateWorkflow(text,migration){
const document=(0,dist.Tp)(text,{merge:!0,uniqueKeys:!1}),workflow=(0,data.af)(document.toJS({maxAliasCount:-1})),jobs=Object.keys((0,data.af)(workflow,"jobs")).flatMap(name=>{const node=document.getIn(
["jobs",name],!0);return(0,dist.jh)(node)?migrateJob({text,workflow,name,node},migration):[]});return{text:applyEdits(text,jobs.flatMap(({edits})=>edits)),kept:jobs.flatMap(({kept})=>kept)}}var github=__webpack_require__(
84780),machine=__webpack_require__(34306),yaml=__webpack_require__(51226),planning=__webpack_require__(79509),pipeline_settings=__webpack_require__(29574);const UNKNOWN_ACTION="OWNER/tiergate@v1";function edited(root,path,edit){
const before=(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root,path))?(0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root,path),"utf8"):null,mark=before?.startsWith("\
\uFEFF")?"\uFEFF":"",text=before?.slice(mark.length).replaceAll(`\r
`,`
`)??null,changed=edit(text);return{path,before,after:changed===text?before??"":mark+(before?.includes(`\r
`)?changed.replaceAll(`
`,`\r
`):changed)}}function isPlainUtf8(root,path){return!/[\0\uFFFD]|\r(?!\n)/.test((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root,path),"utf8"))}async function planMigration(raw,host,given){
const{settings,tree}=await(0,pipeline_settings.M5)(raw,host),{workspace:{root,base:base2},config}=settings;if(base2!==".")throw new model_problem.ny("migrate edits the workflows of the whole repositor\
y.","Run it at the root.");if(config.file!==null&&!(/\.ya?ml$/.test(config.file)&&isPlainUtf8(root,config.file)))throw new model_problem.ny(`migrate cannot add checks to ${config.file}.`,"Move its set\
tings to a tiergate.yml in UTF-8 first.");const files=tree.files.filter(file=>github.E.test(file));if(files.length===0)throw new model_problem.Problem({cause:"There is no workflow in .github/workflows\
.",remedy:"`tiergate init` writes one.",category:"BLOCKED"});const detector=(0,planning.WQ)(tree,settings,machine.Y),purposes=detector.ciPurposes(),inUse=files.flatMap(file=>tree.read(file)?.match(/(?<=^[\s-]*uses:\s*["']?)[^\s"']+@[^\s"']+/gm)??
[]).find(ci.k),action=given??inUse??UNKNOWN_ACTION,checks=new NewChecks([config,...config.projects].flatMap(owner=>owner.checks.map(({name})=>name))),faultOf=file=>(0,yaml.g)(tree,file)?.error??(isPlainUtf8(
root,file)?null:"it is not UTF-8 with LF or CRLF line ends"),kept=[],edits=files.filter(file=>faultOf(file)===null).map(file=>edited(root,file,text=>{const migrated=migrateWorkflow(text??"",{checks,action,
purposes:purposes.filter(({job})=>job.file===file)});return kept.push(...migrated.kept.map(each=>({...each,file}))),migrated.text}));return checks.byName.size>0&&edits.unshift(edited(root,config.file??
"tiergate.yml",text=>checks.addedTo(text,edits[0]?.after??""))),{root,edits:edits.filter(({before,after})=>before!==after),checks:[...checks.byName.keys()],kept,broken:files.flatMap(file=>faultOf(file)===
null?[]:`${file} is left as it is: ${faultOf(file)}.`),action,projects:detector.detect().projects.length}}function writeMigration({root,edits}){for(const{path,after}of edits)try{(0,external_node_fs_.writeFileSync)(
(0,external_node_path_.join)(root,path),after)}catch(error){throw new model_problem.Problem({cause:`${path} could not be written: ${(0,model_problem.messageOf)(error)}.`,remedy:"Make it writable, and \
run migrate again.",category:"RUNTIME_ERROR"})}}var layout=__webpack_require__(56245),terminal=__webpack_require__(45802);function diffOf({path,before,after}){const options={context:3,headerOptions:FILE_HEADERS_ONLY};
return createTwoFilesPatch(before===null?"/dev/null":`a/${path}`,`b/${path}`,before??"",after,void 0,void 0,options)}function explanation({edits,checks,kept,broken,action,projects},written){const files=edits.
map(({path})=>path).join(", "),stays=kept.map(({file,line:number,what,why})=>`${file}:${number}  ${(0,layout.n8)((0,ci.sw)(what),60)}: ${why}.`),outcome=[`${written?"Moved":"This would move"} ${(0,plain_text.
hS)(checks.length,"check")} to Tiergate, in ${files}.`,`The workflows reference the action as ${action}.`,action===UNKNOWN_ACTION&&"Replace OWNER with the account that hosts Tiergate, or give --action\
 OWNER/REPO@REF.",projects>1&&"This repository has several projects. Consider `affected: true` and `concurrency: auto` in tiergate.yml.",!written&&"Nothing was changed. To apply this, run `tiergate mi\
grate --write`."];return[(0,layout.FY)("These stay as they are",stays),broken.join(`
`),edits.length>0?outcome.filter(Boolean).join(`
`):"There is no step to move."].filter(Boolean).join(`

`)}async function runMigrate({inputs,switches,action,problem},host){if(problem)throw problem;if(action!==void 0&&!/^(\.\/\S*|[\w.-]+\/[\w./-]+@\S+)$/.test(action))throw new model_problem.ny(`"${action}\
" is not a reference to an action.`,"Give it as in `uses:`, such as acme/tiergate@v1.");const migrated=await planMigration(inputs,host,action);return switches.has("write")&&writeMigration(migrated),await(0,terminal.
M9)(process.stdout,`${[...migrated.edits.map(diffOf),explanation(migrated,switches.has("write"))].join(`
`)}
`),0}}),90840:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{m:()=>lineAt,q:()=>spaces});function lineAt(text,offset){let line=1;for(let at=text.
indexOf(`
`);at>=0&&at<offset;at=text.indexOf(`
`,at+1))line++;return line}function spaces(text){return text.replace(/[^\n]/g," ")}}),49423:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{D1:()=>declaredProjects,SR:()=>ignoreGlobs,hX:()=>selectProjects});var picomatch__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(55180),picomatch__WEBPACK_IMPORTED_MODULE_3___default=__webpack_require__.
n(picomatch__WEBPACK_IMPORTED_MODULE_3__),_model_paths_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53723),_model_problem_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(84860),_model_spelling_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
31057);function normalised(pattern){return(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__.uJ)(pattern.replaceAll("\\","/"))}function matching(pattern,base,directories){const written=normalised(pattern);
if(directories.includes((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__.uJ)(base,written)))return[(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__.uJ)(base,written)];const matches=picomatch__WEBPACK_IMPORTED_MODULE_3___default()(
written,{nocase:!0});return directories.filter(directory=>directory!==base&&matches((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__.iZ)(base,directory)))}function directoriesOf(tree,base){const found=new Set(
[base]);for(const file of tree.files)if((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__.UO)(base,file))for(let directory=(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__.jt)(file);!found.has(directory);directory=
(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__.jt)(directory))found.add(directory);return[...found].sort()}function ignoreGlobs({workspace,config}){return config.ignore.map(glob=>(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__.
uJ)(workspace.base,normalised(glob)))}function declaredProjects(settings,tree){const{workspace,config}=settings,projects=new Map;if(config.projects.length===0)return projects;const directories=directoriesOf(
tree,workspace.base),isIgnored=picomatch__WEBPACK_IMPORTED_MODULE_3___default()(ignoreGlobs(settings),{dot:!0}),isGlob=({pattern})=>picomatch__WEBPACK_IMPORTED_MODULE_3___default().scan(pattern).isGlob;
for(const entry of config.projects.toSorted((a,b)=>Number(isGlob(b))-Number(isGlob(a)))){const matches=matching(entry.pattern,workspace.base,directories);if(matches.length===0){const{file,line}=entry.
source,known=directories.map(directory=>(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__.iZ)(workspace.base,directory));throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__.ny(`${file}:${line}: pro\
jects."${entry.pattern}" matches no directory.`,(0,_model_spelling_js__WEBPACK_IMPORTED_MODULE_2__.q)(entry.pattern,known),{file:file??void 0,line:line??void 0})}for(const directory of matches.filter(
match=>!(isGlob(entry)&&isIgnored(match))))projects.set(directory,[...projects.get(directory)??[],entry])}return projects}function selectProjects(patterns,base,known){return new Set(patterns.flatMap(pattern=>{
const matches=matching(pattern,base,known);if(matches.length>0)return matches;const names=known.map(directory=>(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__.iZ)(base,directory));throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__.
ny(`"${pattern}" in projects is not a known project.`,(0,_model_spelling_js__WEBPACK_IMPORTED_MODULE_2__.q)(pattern,names))}))}})};
