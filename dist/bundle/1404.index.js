export const id=1404,ids=[1404],modules={24871:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Aq:()=>ciMentions,Ed:()=>fileIn,Gw:()=>ancestorsOf,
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
const found=fileIn(survey,folder,name);if(found)return found}return null}}),83934:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{runInit:()=>runInit});
var external_node_fs_=__webpack_require__(73024),external_node_path_=__webpack_require__(76760),detect_detector=__webpack_require__(85574),downloads=__webpack_require__(85489);const PROGRAMS=new Set(`\
node npm npx corepack deno python python3 pip pip3 pipx go gofmt cargo rustc rustup rustfmt java mvn gradle ant sbt
  dotnet ruby gem bundle bundler rake php composer mix elixir dart flutter swift cmake ctest ninja make gcc g++ cc clang
  clang-format clang-tidy git gh docker curl wget jq yq perl sh bash pwsh sudo env timeout xargs xvfb-run tar zip unzip
  diff find grep sed awk shellcheck yamllint`.split(/\s+/)),INSTALLERS={just:{uses:"taiki-e/install-action@v2",with:{tool:"just"}},task:{run:"npm install --global @go-task/cli"},tox:{run:"pipx install\
 tox"},nox:{run:"pipx install nox"}},CACHES={npm:{folders:"~/.npm",files:"package.json package-lock.json"},pnpm:{folders:"~/.local/share/pnpm/store",files:"package.json pnpm-lock.yaml"},yarn:{folders:"\
~/.cache/yarn ~/.yarn/berry/cache",files:"package.json yarn.lock"},bun:{folders:"~/.bun/install/cache",files:"package.json bun.lock*"},deno:{folders:"~/.cache/deno",files:"deno.json* deno.lock"},pip:{
folders:"~/.cache/pip",files:"pyproject.toml setup.* *requirements*.txt"},hatch:{folders:"~/.cache/pip",files:"pyproject.toml hatch.toml"},uv:{folders:"~/.cache/uv",files:"pyproject.toml uv.lock"},poetry:{
folders:"~/.cache/pypoetry",files:"pyproject.toml poetry.lock"},pdm:{folders:"~/.cache/pdm",files:"pyproject.toml pdm.lock"},pipenv:{folders:"~/.cache/pipenv",files:"Pipfile*"},cargo:{folders:"~/.carg\
o/registry ~/.cargo/git",files:"Cargo.toml Cargo.lock"},maven:{folders:"~/.m2/repository",files:"pom.xml"},gradle:{folders:"~/.gradle/caches/modules-2 ~/.gradle/wrapper",files:"*.gradle* *.versions.to\
ml"},dotnet:{folders:"~/.nuget/packages",files:"*.*proj *.props"},composer:{folders:"~/.cache/composer",files:"composer.json composer.lock"},mix:{folders:"~/.hex/packages",files:"mix.exs mix.lock"},pub:{
folders:"~/.pub-cache",files:"pubspec.yaml pubspec.lock"}};function isOnHostedRunner(program){return PROGRAMS.has(program)}function installerOf(program){return Object.hasOwn(INSTALLERS,program)?INSTALLERS[program]??
null:null}function cacheSteps(managers){const all=key2=>[...new Set(managers.flatMap(manager=>CACHES[manager]?.[key2].split(" ")??[]))];if(all("folders").length===0)return[];const prefix="dependencies\
-${{ runner.os }}-",globs=all("files").map(name=>`'**/${name}'`),key=`${prefix}\${{ hashFiles(${globs.join(", ")}) }}`;return[{uses:"actions/cache@v6",with:{path:all("folders").join(`
`),key,"restore-keys":prefix}}]}var collections=__webpack_require__(53990),model_command=__webpack_require__(44534),download=__webpack_require__(92479),detect_context=__webpack_require__(35202),programs=__webpack_require__(
53686),invocation=__webpack_require__(77675);const CHECKOUT_INPUTS=["submodules","lfs","fetch-depth","fetch-tags"],APT_INSTALL=/^(?:sudo apt[\w -]+(?:&&|;) )?sudo apt(?:-get)?(?: -\S+)* install ([\w .+-]+)$/gm,
FOR_ONE_RELEASE=/-\d+-dev$|\d$/;function toolchainSteps(steps,{sites,survey}){return[...(0,collections.$z)(steps,({project})=>project)].flatMap(([directory,own])=>{const managers=own.map(({profile})=>profile.
packageManager),ownTools=(0,collections.pD)(own.flatMap(({profile})=>profile.tools));return sites.at(directory).filter(({project,ecosystem})=>managers.includes(project.packageManager)||ecosystem.tools.
some(({id:id2})=>ownTools.includes(id2))).flatMap(({ecosystem,project})=>ecosystem.setup(project,ownTools,survey))})}function outsidePrograms(step,context){const{install,build,prerequisites}=step.profile,
installing=[...toolchainSteps([step],context).map(({run,with:inputs})=>`${run??""} ${String(inputs?.tool??"")}`),...install.map(({command})=>(0,model_command.jt)(command))].flatMap(text=>text.split(/[^\w.-]+/)),
mayBeInstalled=({ecosystem,call})=>install.length>0&&(ecosystem?.id??"javascript")==="javascript"&&!(0,downloads.V)(call.program);return[...build,...prerequisites,step].flatMap(({command,directory})=>{
const site=context.sites.at(directory)[0]??null;return(0,programs.iB)({site,invocations:context.read(command,directory)},context)}).filter(({provided,buildable,link})=>!provided&&!buildable&&!mayBeInstalled(
link)).filter(({link:{call}})=>!(0,downloads.q)(call.program,call.directory,context.survey)).map(({link})=>link.call.program).filter(program=>!isOnHostedRunner(program)&&!installing.includes(program))}
function installerFor(program){const linter=(0,downloads.V)(program);return linter?{run:(0,download.m)({program,kind:"linter",registry:linter.registry,packages:[linter.name]})}:installerOf(program)}function checkoutStep(jobs,{
survey}){const given=jobs.flatMap(({steps})=>steps.filter(({uses})=>uses==="actions/checkout")).flatMap(({inputs:inputs2})=>Object.entries(inputs2)).filter(([name,value])=>CHECKOUT_INPUTS.includes(name)&&
/^(true|recursive|0)$/.test(value)),guessed=jobs.length===0&&survey.repo.has(".gitmodules")?[["submodules","recursive"]]:[],inputs=Object.fromEntries([...guessed,...given]);return{uses:"actions/checko\
ut@v7",...Object.keys(inputs).length>0&&{with:inputs}}}function systemSteps(jobs){const packages=jobs.flatMap(({steps})=>steps.flatMap(({run,gates})=>gates&&run?run.replaceAll(`\\
`," "):[])).flatMap(script=>[...script.matchAll(APT_INSTALL)].flatMap(([,words=""])=>words.trim().split(/\s+/))).filter(word=>!word.startsWith("-")&&!FOR_ONE_RELEASE.test(word));return packages.length>
0?[{run:`sudo apt-get update && sudo apt-get install -y ${(0,collections.pD)(packages).join(" ")}`}]:[]}function jobSetup(options){const context=(0,detect_context.q)(options),testJobs=(0,collections.pD)(
context.ci().filter(({job,invocations})=>job.gates&&!job.otherSystem&&invocations.some(invocation.Ev)).map(({job})=>job)),system=systemSteps(testJobs),lacking=step=>outsidePrograms(step,context).filter(
program=>!system[0]?.run?.split(" ").includes(program));return{servedJobs:testJobs.filter(({services})=>services.length>0),lackOf:step=>lacking(step).find(program=>!installerFor(program))??null,stepsFor(steps){
const toolchains=toolchainSteps(steps,context),all=[checkoutStep(testJobs,context),...system,...toolchains.filter(({uses})=>uses),...cacheSteps(steps.flatMap(({profile})=>profile.packageManager??[])),
...toolchains.filter(({uses})=>!uses),...steps.flatMap(lacking).flatMap(program=>installerFor(program)??[])];return(0,collections.pD)(all,({uses,run,with:inputs})=>`${uses??run} ${String(inputs?.tool)}`)}}}
var paths=__webpack_require__(53723),model_plan=__webpack_require__(78236),problem=__webpack_require__(84860),projects=__webpack_require__(49423),model_tiers=__webpack_require__(69366);const OWN_PROJECT="";
function textIn(directory,preparation){const text=[...Object.entries(preparation.env??{}).map(model_command.pP),(0,model_command.jt)(preparation.command)].join(" ");return preparation.directory===directory?
text:`(cd ${(0,model_command.jt)([(0,paths.iZ)(directory,preparation.directory)])} && ${text})`}function keysOf(items){return JSON.stringify(items.map(item=>textIn(".",item)).sort())}function declarationOf(step,{
later}){const{profile,directory,command}=step,run=[...profile.prerequisites.map(first=>textIn(directory,first)),(0,model_command.jt)(command)],given=later(step).env,env=Object.entries(profile.env).filter(
([name])=>!(name in given));return{run:run.join(" && "),...env.length>0&&{env:Object.fromEntries(env)}}}function isDetected(tier,{steps,detections}){const wanted=steps.filter(step=>step.tier===tier).map(
({directory,command,profile})=>({directory,command,env:profile.env}));return detections.every(found=>keysOf(found.filter(each=>each.tier===tier))===keysOf(wanted))}function declareTier(tier,sources,at){
const byProject=(0,collections.$z)(sources.steps.filter(step=>step.tier===tier),({project})=>project);for(const[directory,steps]of byProject){const config=at(directory);for(const[index,step]of steps.entries()){
const declaration=declarationOf(step,sources),framework=step.profile.framework??tier,name=config.checks?.[framework]?`${framework}-${tier}-${index+1}`:framework;index>0?(config.checks??={})[name]={tier,
...declaration}:(config.tiers??={})[tier]=declaration.env?declaration:declaration.run}}if(!sources.pin)for(const{directory}of sources.detections.flat().filter(each=>each.tier===tier))byProject.has(directory)||
((at(directory===sources.base?OWN_PROJECT:directory).tiers??={})[tier]=!1)}function declareBuilds(sources,at){const{steps,base,later,ownInstalls}=sources,isKnown=step=>ownInstalls(step).length===0&&keysOf(
step.profile.build)===keysOf(later(step).build);if(steps.every(isKnown))return;const needs=[...steps.flatMap(step=>ownInstalls(step).map(preparation=>({step,preparation}))),...steps.flatMap(step=>step.
profile.build.map(preparation=>({step,preparation})))],homeOf=({directory})=>needs.every(({step,preparation})=>preparation.directory!==directory||step.project===directory)?directory:base,preparations=needs.
map(({preparation})=>preparation);for(const[home,own]of(0,collections.$z)(preparations,homeOf))at(home).build=(0,collections.pD)(own.map(preparation=>textIn(home,preparation))).join(" && ")}function coverageOf({
steps,later}){const measuring=steps.filter(({tier})=>tier==="coverage"),thresholds=measuring.map(({profile})=>profile.coverageThreshold??0);return measuring.every(step=>step.profile.coverageThreshold===
later(step).coverageThreshold)?null:{coverage:{target:Math.min(...thresholds)}}}function starterConfig(sources){const{base,steps,pin}=sources,configs=new Map,at=directory=>{const config=configs.get(directory)??
{};return configs.set(directory,config),config};declareBuilds(sources,at);for(const tier of model_tiers.iB.filter(each=>steps.some(step=>step.tier===each)))(pin||!isDetected(tier,sources))&&declareTier(
tier,sources,at);const coverage=coverageOf(sources);if(configs.size===0&&!coverage)return null;const{build,tiers,checks}=configs.get(base)??{};configs.delete(base);const projects2=[...configs].map(([directory,
config])=>[directory===OWN_PROJECT?".":(0,paths.iZ)(base,directory),config]);return{version:1,...pin&&{detect:!1},...build&&{build},...tiers&&{tiers},...checks&&{checks},...projects2.length>0&&{projects:Object.
fromEntries(projects2)},...coverage}}var dist=__webpack_require__(6637);const ACTION="OWNER/tiergate@v1";function starterText(document,notes){return notes.map(note=>`# ${note.replace(/\s+/g," ")}
`).join("")+(0,dist.As)(document,{lineWidth:0,aliasDuplicateObjects:!1,nullStr:""})}function starterWorkflow({base,setup,tiers,hasNoTarget,hasSeveralProjects}){const inputs={...base!=="."&&{"working-d\
irectory":base},install:!0,tiers:tiers.join(", "),...hasNoTarget&&{"coverage-target":0},...hasSeveralProjects&&{affected:!0,concurrency:"auto"}};return{name:"Tiergate",on:{push:{branches:["main","mast\
er"]},pull_request:null,merge_group:null},permissions:{contents:"read",checks:"write","pull-requests":"read"},jobs:{test:{"runs-on":"ubuntu-latest",steps:[...setup,{uses:ACTION,with:inputs}]}}}}var scan_repo=__webpack_require__(
32346),machine=__webpack_require__(34306),planning=__webpack_require__(79509),pipeline_settings=__webpack_require__(29574);const WORKFLOW=".github/workflows/tiergate.yml",MUTATION_NOTE='mutation was f\
ound too, but is slow. Add it to "tiers" in a job that has the time.',FUTURE_JOB={...machine.Y,platform:"linux",variable:()=>{}},BARE_JOB={...FUTURE_JOB,which:()=>null,exists:()=>!1};function writeUnlessThere(root,path,text){
try{return(0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(root,path)),{recursive:!0}),(0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(root,
path),text,{flag:"wx"}),{path,written:!0}}catch(error){const{code,syscall}=error;if(code==="EEXIST"&&syscall==="open")return{path,written:!1};throw new problem.Problem({cause:`${path} could not be wri\
tten: ${(0,problem.messageOf)(error)}.`,remedy:"Make its folder writable.",category:"RUNTIME_ERROR"})}}function detectorOptions(repo,machine2,settings){return{repo,machine:machine2,base:settings.workspace.
base,ignore:(0,projects.SR)(settings)}}function planOrRefuse(tree,settings){const detector=(0,planning.WQ)(tree,settings,FUTURE_JOB),{detection,plan}=(0,planning.rP)(tree,settings,detector),{failure}=detection;
if(failure?.whatFailed==="parse_error")throw new problem.Problem({cause:failure.detail,remedy:"Correct the file.",category:"BLOCKED"});if(plan.steps.some(model_plan.Ev)){const apart=(0,planning.rP)(tree,
{...settings,inputs:{...settings.inputs,skip:["coverage"]}},detector);return{...plan,steps:plan.steps.map(step=>apart.plan.steps.find(({id:id2})=>id2===step.id)??step)}}const cause=failure?.detail??plan.
leftOut.find(({step})=>(0,model_plan.Ev)(step))?.reason??"No step runs tests.";throw new problem.Problem({cause,remedy:"Add a test script, then try again.",category:"BLOCKED"})}function selectSteps(plan,setup,canConfigure){
const lacking=plan.steps.flatMap(step=>{const program=setup.lackOf(step);return program===null?[]:[{step,program,isKept:step.declared||step.tier==="unit"}]}),waiting=[...plan.leftOut.filter(({by})=>by===
"undeclared").map(({step})=>step),...lacking.filter(({isKept})=>!isKept).map(({step})=>step)],waits=step=>waiting.includes(step)||!canConfigure&&!step.declared&&step.tier!=="unit"&&waiting.some(({tier})=>tier===
step.tier),subject=({id:id2,command})=>`${id2} (\`${(0,model_command.jt)(command)}\`)`,notes=[...lacking.map(({step,program,isKept})=>isKept?`${subject(step)} needs ${program}. Add a step that install\
s it.`:`${subject(step)} is left out: it needs ${program}, which this job does not install.`),...plan.leftOut.filter(({by})=>by==="undeclared").map(({step,reason})=>step.tier==="mutation"?MUTATION_NOTE:
reason),...setup.servedJobs.map(({name,file,services})=>`The job ${name} of ${file} starts ${services.join(", ")}. Copy its services and variables if the tests need them.`)];return{steps:plan.steps.filter(
step=>!waits(step)),notes:(0,collections.pD)(notes)}}function configFor(steps,repo,settings,pin){const withoutCi={...repo,ciJobs:()=>[]},detector=(source,machine2)=>(0,detect_detector.F)(detectorOptions(
source,machine2,settings)),[today,later]=[detector(repo,FUTURE_JOB),detector(withoutCi,FUTURE_JOB)],fresh={...FUTURE_JOB,exists:()=>!1,which:name=>name==="python"?name:null},[freshToday,freshLater]=[detector(
repo,fresh),detector(withoutCi,fresh)],installsOf=({inspect},step)=>inspect(step.command,step.directory,step.tier).install,keyOf=({directory,command})=>`${directory} ${(0,model_command.jt)(command)}`;
return starterConfig({base:settings.workspace.base,steps,detections:[today.detect().harnesses,later.detect().harnesses],later:({command,directory,tier})=>later.inspect(command,directory,tier),ownInstalls(step){
const known=installsOf(freshLater,step).map(keyOf);return installsOf(freshToday,step).filter(install=>!known.includes(keyOf(install)))},pin})}async function performInit(host,pin){const{settings,tree}=await(0,pipeline_settings.
M5)({},host),{root,base}=settings.workspace,{file}=settings.config,repo=(0,scan_repo.A)(tree),setup=jobSetup(detectorOptions(repo,BARE_JOB,settings)),{steps,notes}=selectSteps(planOrRefuse(tree,settings),
setup,file===null),workflow=starterWorkflow({base,setup:setup.stepsFor(steps),tiers:(0,collections.pD)(steps.map(({tier})=>tier)),hasNoTarget:steps.some(({tier,coverageTarget})=>tier==="coverage"&&coverageTarget===
null),hasSeveralProjects:(0,collections.pD)(steps.map(({project})=>project)).length>1}),files=[writeUnlessThere(root,WORKFLOW,starterText(workflow,notes))];file!==null&&pin&&files.push({path:file,written:!1});
const config=file===null&&(pin||files[0]?.written)&&configFor(steps,repo,settings,pin);config&&files.push(writeUnlessThere(root,(0,paths.uJ)(base,"tiergate.yml"),starterText(config,[])));const hasCiToKeep=repo.
ciJobs().some(job=>job.gates&&job.file.startsWith(".github/workflows/")&&job.file!==WORKFLOW);return{files,hasCiToKeep}}var terminal=__webpack_require__(45802);async function runInit({directory,pin}){
if(!(0,external_node_fs_.statSync)(directory,{throwIfNoEntry:!1})?.isDirectory())throw new pipeline_settings.G$(directory);const{files,hasCiToKeep}=await performInit({directory},pin),lines=files.map(({
path,written})=>written?`Wrote ${path}.`:`Left ${path} as it is: it is already there.`);return files[0]?.written&&lines.push("In the workflow, replace OWNER with the account that hosts Tiergate."),hasCiToKeep&&
lines.push("This repository has CI already. `tiergate migrate` is the safer way: it keeps every check, job name, matrix and service."),await(0,terminal.M9)(process.stdout,`${lines.join(`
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
