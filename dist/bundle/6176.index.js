"use strict";exports.id=6176,exports.ids=[6176],exports.modules={56080:((P,l,t)=>{t.d(l,{H:()=>w});var e=t(77598),o=t(73024),n=t(76760),s=t(9691),c=t(20883),h=t(54517),g=t(15127),k=t(35622),Y=t(99972);const j=s.euz(
1),A=s.Ikc({id:s.YjP(),fingerprint:s.YjP().nullable(),outcome:s.k5n(["passed","failed","unaffected"]),duration_ms:s.aig().nullable(),file_times:s.g1P(s.YjP(),s.aig()).optional().describe("For a step w\
ith shards, in milliseconds.")}),W=s.Ikc({tc_id:s.YjP(),test_name:s.YjP(),step:s.YjP().nullable(),outcome:s.k5n(["passed","failed","flaky","skipped"])}),E=g.ID.extend({version:j,kind:s.euz("run"),steps:s.
YOg(A),tests:s.YOg(W).describe("Those that failed in this run or in a recent one."),projects:s.g1P(s.YjP(),s.YjP()).describe("A hash of each project's own files.")}),B=s.Ikc({version:j,kind:s.euz("bas\
eline"),coverage_percent:s.aig().nullable(),steps:s.YOg(Y.pw.pick({id:!0,command:!0,shard:!0,duration_ms:!0,test_files:!0})),unheard:s.YOg(s.YjP()).describe("The steps that were unaffected, whose test\
s are not listed."),incomplete:s.YOg(s.YjP()).optional().describe("The steps that were left out, or did not get to all of their tests."),tests:s.YOg(s.PVZ([s.YjP(),s.k5n(c.e),s.YjP(),s.YjP().nullable()])).
describe("The id, status, name and step of each.")}),M=s.Ikc({origin:g.ID,heard:Y.pw.pick({test_files:!0,all_files_heard:!0,dropped_tests:!0,unnamed_dropped_tests:!0}),risks:k.p.shape.risks,coverage:h.
a.nullable()}),L=s.gMt("kind",[E,B,s.Ikc({version:j,kind:s.euz("step"),pass:M.nullable().describe("Null if the latest run on this fingerprint failed.")}),s.Ikc({version:j,kind:s.euz("tests"),data:s.YjP().
describe("What each of a step's test files used: JSON, compressed with Brotli, in Base64.")})]);var D=t(31650),S=t(99768);const O={run:50,baseline:20,step:5e3,tests:1e3},T=20*1024*1024,U=/^(run|baseline|step|tests)-[\w-]+\.json$/;
class w{path;damaged=new Set;constructor(u){this.path=u}read(u,a){const i=`${u}-${a}.json`;try{const r=JSON.parse((0,o.readFileSync)((0,n.join)(this.path,i),"utf8"));if(Number(r.version)>1)return null;
const d=L.parse(r);if(d.kind===u)return d}catch(r){if(r.code==="ENOENT")return null}return this.damaged.add(i),null}runs(){return(0,D.wX)(this.path).flatMap(i=>/^run-([\w-]+)\.json$/.exec(i)?.[1]??[]).
sort().reverse().slice(0,O.run).flatMap(i=>this.read("run",i)??[])}write(u,a=`${Date.now()}-${(0,e.randomUUID)().slice(0,8)}`){const i=`${u.kind}-${a}.json`,r=(0,n.join)(this.path,`${u.kind}-draft-${(0,e.
randomUUID)()}.tmp`);(0,o.mkdirSync)(this.path,{recursive:!0});try{(0,o.writeFileSync)(r,JSON.stringify(u)),(0,o.renameSync)(r,(0,n.join)(this.path,i)),this.damaged.delete(i)}finally{(0,S.nM)(r)}}touch(u,a){
const i=(0,n.join)(this.path,`${u}-${a}.json`);(0,o.existsSync)(i)&&(0,o.utimesSync)(i,new Date,new Date)}prune(){const u=(0,D.wX)(this.path).flatMap(i=>{const r=U.exec(i)?.[1],d=r&&(0,o.statSync)((0,n.
join)(this.path,i),{throwIfNoEntry:!1});return r&&d?.isFile()?{name:i,kind:r,size:d.size,time:d.mtimeMs}:[]}),a={...O,bytes:T};for(const{name:i,kind:r,size:d}of u.sort((f,_)=>_.time-f.time)){if(this.damaged.
has(i)||a[r]===0||d>a.bytes){(0,S.nM)((0,n.join)(this.path,i));continue}a[r]--,a.bytes-=d}}}}),1968:((P,l,t)=>{t.r(l),t.d(l,{chooseForScript:()=>F,finishScript:()=>u,leaveRecords:()=>U});var e=t(73024),
o=t.n(e),n=t(76760),s=t.n(n),c=t(14006),h=t.n(c),g=t(91933),k=t(52621),Y=t(23665),j=t(31650),A=t(41228),W=t(58707),E=t(26754),B=t(56080),M=t(41525),L=t(44815),D=t(14381);const S=/^(GITHUB_|RUNNER_|ACTIONS_|TIERGATE_|STATE_|(PATH|HOME|PWD|OLDPWD|SHLVL|_)$)/i,
O=a=>JSON.parse((0,e.readFileSync)((0,n.join)(a,"note.json"),"utf8"));function T(a,i){(0,e.writeFileSync)((0,n.join)(a,"note.json"),JSON.stringify(i),{mode:384})}function U(a,i,{settings:r,host:d}){const{
root:f,base:_}=r.workspace;(0,e.mkdirSync)(a);for(const p of(0,j.wX)(i).filter(m=>m.startsWith("tests-")))(0,e.copyFileSync)((0,n.join)(i,p),(0,n.join)(a,p));T(a,{root:e.realpathSync.native(f),ignore:r.
config.affectedIgnore.flatMap(p=>[(0,g.uJ)(_,p),(0,g.uJ)(_,p,"**")]),isDryRun:!!d.runsEverything,variant:d.variant??[],variables:Object.fromEntries(Object.entries(d.env).map(([p,m])=>[p,(0,E.qQ)(m??"")]))})}
function w(a,{key:i,takenAt:r,ids:d,origin:f}){const{root:_,ignore:p}=O(a),m=new L.F(_,new Map(d),r),v=h()([...p],{dot:!0}),R=()=>m.files().filter(I=>!v(I));return new D.s({key:i,files:R,runsOtherCode:!0,
required:new Set},{snapshot:m,origin:f,history:new B.H(a)})}function F({script:a,directory:i,env:r},d,f){const{root:_,isDryRun:p,variant:m,variables:v}=O(d),R=Object.entries(r).filter(([b,K])=>E.X4.test(
b)||!S.test(b)&&v[b]!==(0,E.qQ)(K??"")).map(([b,K])=>(0,W.eh)(b)?b:`${b}=${K}`),I=(0,E.qQ)([k.x,process.platform,process.arch,m,a,(0,A.p)(_,i),R.sort()]),y=Date.now(),{ids:C,origin:z}=(0,M.lx)(_,(0,Y.
W)(_).files),x={key:I,takenAt:y,ids:[...C],origin:z()};(0,e.mkdirSync)(f),(0,e.chmodSync)(f,511),T(f,x);const N=w(d,x).writeChoice(f,{isDryRun:p,measuresCoverage:!1});return{kind:"all",selection:{folder:f,
maySkip:N}}}async function u(a,{jobFolder:i,folder:r,history:d},{host:f,redactor:_}){const[p,...m]=a.filter(({steps:[{counts:y,served_by:C}]})=>y&&!C);if(!p)return[...a];const v=O(r),I=await w(i,{...v,
origin:(0,M.Cy)(f,v.origin)}).finish(p,r,{history:d,redactor:_,isTrusted:m.length===0});return a.map(y=>y===p?I:y)}}),20883:((P,l,t)=>{t.d(l,{e:()=>e});const e=["PASS","FAIL","ERROR","SKIP"]}),54517:((P,l,t)=>{
t.d(l,{T:()=>h,a:()=>c});var e=t(9691);const o=e.Ikc({metric:e.k5n(["lines","statements","lines and statements"]).describe("Go counts statements. Where it is pooled with other code, each keeps its own\
 unit."),covered:e.aig().nullable().describe("Null if the tool printed only a percentage."),total:e.aig().nullable(),percent:e.aig(),at_least:e.zMY().optional().describe("Percentages without counts ca\
nnot be pooled, so this is the lowest of several.")}),n=e.YOg(e.Ikc({line:e.aig(),name:e.YjP()})).optional(),s=e.Ikc({file:e.YjP(),project:e.YjP(),candidates:e.YOg(e.YjP()).optional().describe("The fi\
les that the report may mean, where that could not be decided."),covered:e.aig(),total:e.aig(),percent:e.aig(),lines:e.Ikc({covered:e.YjP(),missed:e.YjP()}).optional().describe("Ranges of line numbers\
: `1-4,9`."),blocks:e.Ikc({covered:e.YjP(),missed:e.YjP()}).optional().describe("Spans with their numbers of statements: `12.5,14.2=3 15.2,15.9=1`."),never_ran:e.Ikc({functions:n,branches:n}).optional().
describe("A list is absent if the report names none of its kind, run or not.")}),c=o.extend({target:e.aig().nullable(),changed_lines:e.Ikc({covered:e.aig(),total:e.aig(),percent:e.aig().nullable()}).nullable(),
projects:e.YOg(o.extend({directory:e.YjP(),target:e.aig().nullable()})),files:e.YOg(s).describe("The least covered first.")}),h=e.Ikc({killed:e.aig(),survived:e.aig(),no_coverage:e.aig(),timeout:e.aig(),
score:e.aig().nullable().describe("Killed and timed out, in percent of all four.")})}),35622:((P,l,t)=>{t.d(l,{p:()=>s});var e=t(9691),o=t(28734);const n=e.Ikc({code:e.YjP().describe("Its kind, such a\
s `tests-failed`. Later releases may add more."),text:e.YjP(),step:e.YjP().optional().describe("The step that it is about, by its id in the plan."),leg:e.YjP().optional().describe("In a merged record:\
 the job that it is about."),remedy:e.YjP().optional(),summary_only:e.zMY().optional().describe("It only sums up the failures of its step, which the record lists."),category:e.k5n(o.Uu).optional().describe(
"For work that could not be carried out.")}),s=e.Ikc({reasons:e.YOg(n),risks:e.YOg(n),notes:e.YOg(n)})}),99972:((P,l,t)=>{t.d(l,{We:()=>Y,ht:()=>h,pw:()=>k,uK:()=>j});var e=t(9691),o=t(43228),n=t(15127),
s=t(84294);const c=e.k5n(["passed","partial","failed","blocked","unavailable","not-selected","unaffected"]),h=e.Ikc({name:e.k5n(o.iB),status:c}),g=e.Ikc({run_id:e.YjP(),setup:e.k5n(["none","passed","f\
ailed"]),test:e.k5n(["passed","failed","not-run"]),evidence:e.k5n(["none","kept","missing"]),teardown:e.k5n(["none","verified","not-verified","failed","unfinished"]),evidence_files:e.YOg(e.YjP()).describe(
"Relative to the run's folder."),kept_folder:e.YjP().nullable()}),k=e.Ikc({id:e.YjP(),tier:e.k5n(o.iB),check:e.YjP().nullish().describe("Its name under `checks`, or in the workflow of an observed job."),
directory:e.YjP(),framework:e.YjP().nullable(),command:e.YjP(),status:c,exit_code:e.aig().nullable(),duration_ms:e.aig().nullable(),started_at:e.YjP().optional().describe("With its set-up. Absent if i\
t started no process."),finished_at:e.YjP().optional().describe("With its teardown."),timed_out:e.zMY(),log:e.YjP().nullable().describe("Relative to the run's folder."),project:e.YjP(),declared:e.zMY(),
evidence:e.YOg(e.Ikc({file:e.YjP().nullable(),line:e.aig().nullable(),what:e.YjP()})),signal:e.YjP().nullable(),reasons:e.YOg(e.YjP()).describe("Why it failed, is blocked (with the remedy) or was not \
selected."),shared_reason:e.YjP().optional().describe("For a step that was not selected: why, worded for several steps."),counts:s.Cb.nullable().describe("Null if they were not measured."),results_from:e.
k5n(["listener","report","console"]).nullable(),output_tail:e.YjP().nullable().describe("For a step that failed with no parsed failure."),served_by:e.YjP().nullable().describe("The step whose one run \
also served this one."),shard:e.Ikc({index:e.aig(),total:e.aig()}).nullable(),narrowed:e.k5n(["failed","arguments","projects"]).optional().describe("It did only a part of its work, because of `--faile\
d`, `-- ARGS` or `projects`."),coverage_target:e.aig().nullable(),allow_empty:e.zMY(),lifecycle:g.nullable().describe("For a step with a set-up, a teardown or evidence."),test_files:e.g1P(e.YjP(),e.YOg(
e.YjP())).optional().describe("The names of the test files that it reported, by folder."),all_files_heard:e.zMY().optional().describe("It ran no test file besides those of `test_files`."),dropped_tests:e.
g1P(e.YjP(),e.YOg(e.YjP())).optional().describe("The names of the tests that a filter or a focus left out of this step, by file."),unnamed_dropped_tests:e.aig().optional().describe("How many more test\
s a filter left out, where the runner only counts them."),cached:e.zMY().optional().describe("A build tool reused results, whose tests were not reported."),fingerprint:e.YjP().nullish().describe("A ha\
sh of all that it depends on. Null if that is not known."),passed_on:n.ID.optional().describe("For an unaffected step: where it last ran."),unaffected_files:e.YOg(e.Ikc({passed_on:n.ID,files:e.g1P(e.YjP(),
e.YOg(e.YjP()))})).optional().describe("Those of `test_files` that it skipped, with where they last passed."),leg:e.YjP().optional().describe("In a merged record: the job that ran it."),planned_id:e.YjP().
optional().describe("In a merged record: its id in that job.")}),Y=e.Ikc({name:e.YjP().describe("As the workflow writes it. It is also the `check` of its entries in `steps`."),file:e.YjP().nullable(),
line:e.aig().nullable(),state:e.k5n(["ended","unfinished","skipped","not-observed"]),tiers:e.YOg(e.k5n(o.iB)).describe("Empty if no known tool started in it."),exit_code:e.aig().nullable(),signal:e.YjP().
nullable(),duration_ms:e.aig().nullable()}),j=e.Ikc({kind:e.k5n(["install","build"]),directory:e.YjP(),command:e.YjP(),passed:e.zMY(),exit_code:e.aig().nullable(),duration_ms:e.aig(),started_at:e.YjP().
optional(),finished_at:e.YjP().optional(),log:e.YjP(),output_tail:e.YjP().nullable()})}),84294:((P,l,t)=>{t.d(l,{Bd:()=>h,Cb:()=>c,X5:()=>s,vu:()=>g});var e=t(9691),o=t(20883),n=t(15127);const s=e.k5n(
["Critical","High","Medium","Low"]),c=e.Ikc({total_tests:e.aig(),passed:e.aig(),failed:e.aig(),errors:e.aig(),skipped:e.aig(),flaky:e.aig()}),h=e.Ikc({tc_id:e.YjP(),test_name:e.YjP().describe('The sui\
te path and the name, joined with " > ".'),status:e.k5n(o.e),duration_ms:e.aig().nullable(),error_message:e.YjP().nullable(),stack_trace:e.YjP().nullable(),later_errors:e.YOg(e.YjP()).optional().describe(
"The assertions that failed after the first."),output:e.YjP().optional().describe("The end of what a failed test printed."),expected_result:e.YjP().nullable(),actual_result:e.YjP().nullable(),file:e.YjP().
nullable(),line:e.aig().nullable().describe("Where it failed."),step:e.YjP().nullable(),flaky:e.zMY().optional(),burn_in:e.Ikc({runs:e.aig(),failures:e.aig()}).optional().describe("With the first run."),
outside_test:e.zMY().optional().describe("A load error, failed hook or crash, and not a test."),reproduce:e.YjP().optional().describe("A command that runs this one test, from the repository's root."),
baseline:e.k5n(["new","already-failing"]).optional(),history:n.MF.optional().describe("For a test that has failed, now or in a recent run.")}),g=e.Ikc({tc_id:e.YjP(),type:e.k5n(["FAIL","ERROR","SKIP",
"FLAKY"]),severity:s,description:e.YjP()})}),15127:((P,l,t)=>{t.d(l,{ID:()=>s,MF:()=>o,eN:()=>n});var e=t(9691);const o=e.Ikc({runs:e.aig().describe("The recent runs of its step, this one included."),
failures:e.aig(),flaky:e.aig().describe("The runs in which it failed on inputs on which it has also passed.")}),n=e.Ikc({runs:e.aig().describe("The earlier runs that the history holds."),flakiest:e.YOg(
o.extend({tc_id:e.YjP(),test_name:e.YjP()})),slowest:e.YOg(e.Ikc({tc_id:e.YjP(),test_name:e.YjP(),duration_ms:e.aig()})),slower:e.YOg(e.Ikc({step:e.YjP(),duration_ms:e.aig(),usual_ms:e.aig()})).describe(
"The steps that took much longer than usual."),spread_ms:e.aig().optional().describe("How far the steps' times lay apart in recent runs. Absent until each step has passed three times.")}),s=e.Ikc({commit:e.
YjP().nullable(),uncommitted:e.zMY().describe("The working files differed from the commit.")})}),52621:((P,l,t)=>{t.d(l,{x:()=>e});const e="1.1.0"}),71813:((P,l,t)=>{t.d(l,{p:()=>o});const e=new Set(`\
verdict status tier tiers skip mode kind severity level category error_category code format results_from baseline
   dimension dimensions locus setup test teardown lifecycle id tc_id step served_by planned_id leg check checks job commit
   file directory project projects working_directory config_file log output_files coverage change matrix os arch
   platform_id tiergate_version started_at finished_at execution_date test_files unrun_files fingerprint passed_on
   unaffected_files`.split(/\s+/));function o(n,s){if(typeof n=="string")return s.text(n);if(typeof n!="object"||n===null)return n;if(Array.isArray(n))return n.map(h=>o(h,s));const c={...n};for(const h in c)
e.has(h)||(c[h]=o(c[h],s));return c}})};
