"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var F=Object.defineProperty;var H=Object.getOwnPropertyDescriptor;var J=Object.getOwnPropertyNames;var X=Object.prototype.hasOwnProperty;var G=(c,o)=>{for(var t in o)F(c,t,{get:o[t],enumerable:!0})},V=(c,o,t,e)=>{if(o&&typeof o=="object"||typeof o=="function")for(let i of J(o))!X.call(c,i)&&i!==t&&F(c,i,{get:()=>o[i],enumerable:!(e=H(o,
i))||e.enumerable});return c};var Q=c=>V(F({},"__esModule",{value:!0}),c);var te={};G(te,{id:()=>Z,ids:()=>q,modules:()=>ee});module.exports=Q(te);const Z=6176,q=[6176],ee={56080:((c,o,t)=>{t.d(o,{H:()=>w});var e=t(77598),i=t(73024),n=t(76760),s=t(9691),h=t(20883),u=t(54517),
P=t(15127),k=t(35622),O=t(99972);const j=s.euz(1),A=s.Ikc({id:s.YjP(),fingerprint:s.YjP().nullable(),outcome:s.k5n(["passed","failed","unaffected"]),duration_ms:s.aig().nullable(),file_times:s.g1P(s.YjP(),
s.aig()).optional().describe("For a step with shards, in milliseconds.")}),W=s.Ikc({tc_id:s.YjP(),test_name:s.YjP(),step:s.YjP().nullable(),outcome:s.k5n(["passed","failed","flaky","skipped"])}),v=P.ID.
extend({version:j,kind:s.euz("run"),steps:s.YOg(A),tests:s.YOg(W).describe("Those that failed in this run or in a recent one."),projects:s.g1P(s.YjP(),s.YjP()).describe("A hash of each project's own f\
iles.")}),B=s.Ikc({version:j,kind:s.euz("baseline"),coverage_percent:s.aig().nullable(),steps:s.YOg(O.pw.pick({id:!0,command:!0,shard:!0,duration_ms:!0,test_files:!0})),unheard:s.YOg(s.YjP()).describe(
"The steps that were unaffected, whose tests are not listed."),incomplete:s.YOg(s.YjP()).optional().describe("The steps that were left out, or did not get to all of their tests."),tests:s.YOg(s.PVZ([s.
YjP(),s.k5n(h.e),s.YjP(),s.YjP().nullable()])).describe("The id, status, name and step of each.")}),M=s.Ikc({origin:P.ID,heard:O.pw.pick({test_files:!0,all_files_heard:!0,dropped_tests:!0,unnamed_dropped_tests:!0}),
risks:k.p.shape.risks,coverage:u.a.nullable()}),L=s.gMt("kind",[v,B,s.Ikc({version:j,kind:s.euz("step"),pass:M.nullable().describe("Null if the latest run on this fingerprint failed.")}),s.Ikc({version:j,
kind:s.euz("tests"),data:s.YjP().describe("What each of a step's test files used: JSON, compressed with Brotli, in Base64.")})]);var D=t(31650),S=t(99768);const y={run:50,baseline:20,step:5e3,tests:1e3},
T=20*1024*1024,U=/^(run|baseline|step|tests)-[\w-]+\.json$/;class w{path;damaged=new Set;constructor(p){this.path=p}read(p,r){const a=`${p}-${r}.json`;try{const l=JSON.parse((0,i.readFileSync)((0,n.join)(
this.path,a),"utf8"));if(Number(l.version)>1)return null;const d=L.parse(l);if(d.kind===p)return d}catch(l){if(l.code==="ENOENT")return null}return this.damaged.add(a),null}runs(){return(0,D.wX)(this.
path).flatMap(a=>/^run-([\w-]+)\.json$/.exec(a)?.[1]??[]).sort().reverse().slice(0,y.run).flatMap(a=>this.read("run",a)??[])}write(p,r=`${Date.now()}-${(0,e.randomUUID)().slice(0,8)}`){const a=`${p.kind}\
-${r}.json`,l=(0,n.join)(this.path,`${p.kind}-draft-${(0,e.randomUUID)()}.tmp`);(0,i.mkdirSync)(this.path,{recursive:!0});try{(0,i.writeFileSync)(l,JSON.stringify(p)),(0,i.renameSync)(l,(0,n.join)(this.
path,a)),this.damaged.delete(a)}finally{(0,S.nM)(l)}}touch(p,r){const a=(0,n.join)(this.path,`${p}-${r}.json`);(0,i.existsSync)(a)&&(0,i.utimesSync)(a,new Date,new Date)}prune(){const p=(0,D.wX)(this.
path).flatMap(a=>{const l=U.exec(a)?.[1],d=l&&(0,i.statSync)((0,n.join)(this.path,a),{throwIfNoEntry:!1});return l&&d?.isFile()?{name:a,kind:l,size:d.size,time:d.mtimeMs}:[]}),r={...y,bytes:T};for(const{
name:a,kind:l,size:d}of p.sort((_,m)=>m.time-_.time)){if(this.damaged.has(a)||r[l]===0||d>r.bytes){(0,S.nM)((0,n.join)(this.path,a));continue}r[l]--,r.bytes-=d}}}}),1968:((c,o,t)=>{t.r(o),t.d(o,{chooseForScript:()=>x,
finishScript:()=>p,leaveRecords:()=>U});var e=t(73024),i=t.n(e),n=t(76760),s=t.n(n),h=t(14006),u=t.n(h),P=t(91933),k=t(52621),O=t(23665),j=t(31650),A=t(41228),W=t(58707),v=t(26754),B=t(56080),M=t(41525),
L=t(44815),D=t(14381);const S=/^(GITHUB_|RUNNER_|ACTIONS_|TIERGATE_|STATE_|(PATH|HOME|PWD|OLDPWD|SHLVL|_)$)/i,y=r=>JSON.parse((0,e.readFileSync)((0,n.join)(r,"note.json"),"utf8"));function T(r,a){(0,e.
writeFileSync)((0,n.join)(r,"note.json"),JSON.stringify(a),{mode:384})}function U(r,a,{settings:l,host:d}){const{root:_,base:m}=l.workspace;(0,e.mkdirSync)(r);for(const f of(0,j.wX)(a).filter(g=>g.startsWith(
"tests-")))(0,e.copyFileSync)((0,n.join)(a,f),(0,n.join)(r,f));T(r,{root:e.realpathSync.native(_),ignore:l.config.affectedIgnore.flatMap(f=>[(0,P.uJ)(m,f),(0,P.uJ)(m,f,"**")]),isDryRun:!!d.runsEverything,
variant:d.variant??[],variables:Object.fromEntries(Object.entries(d.env).map(([f,g])=>[f,(0,v.qQ)(g??"")]))})}function w(r,{key:a,takenAt:l,ids:d,origin:_},m){const{root:f,ignore:g}=y(r),Y=new L.F(f,new Map(
d),l),R=u()([...g],{dot:!0}),I=()=>Y.files().filter(b=>!R(b));return new D.s({key:a,files:I,runsOtherCode:!0,required:new Set},{snapshot:Y,origin:_,env:m,history:new B.H(r)})}function x({script:r,directory:a,
env:l},d,_){const{root:m,isDryRun:f,variant:g,variables:Y}=y(d),R=Object.entries(l).filter(([E,K])=>v.X4.test(E)||!S.test(E)&&Y[E]!==(0,v.qQ)(K??"")).map(([E,K])=>(0,W.eh)(E)?E:`${E}=${K}`),I=(0,v.qQ)(
[k.x,process.platform,process.arch,g,r,(0,A.p)(m,a),R.sort()]),b=Date.now(),{ids:C,origin:N}=(0,M.lx)(m,(0,O.W)(m).files),z={key:I,takenAt:b,ids:[...C],origin:N()};(0,e.mkdirSync)(_),(0,e.chmodSync)(_,
511),T(_,z);const $=w(d,z,l).writeChoice(_,{isDryRun:f,measuresCoverage:!1});return{kind:"all",selection:{folder:_,maySkip:$}}}async function p(r,{jobFolder:a,folder:l,history:d},{host:_,redactor:m}){
const[f,...g]=r.filter(({steps:[{counts:b,served_by:C}]})=>b&&!C);if(!f)return[...r];const Y=y(l),I=await w(a,{...Y,origin:(0,M.Cy)(_,Y.origin)},_.env).finish(f,l,{history:d,redactor:m,isTrusted:g.length===
0});return r.map(b=>b===f?I:b)}}),20883:((c,o,t)=>{t.d(o,{e:()=>e});const e=["PASS","FAIL","ERROR","SKIP"]}),54517:((c,o,t)=>{t.d(o,{T:()=>u,a:()=>h});var e=t(9691);const i=e.Ikc({metric:e.k5n(["lines",
"statements","lines and statements"]).describe("Go counts statements. Where it is pooled with other code, each keeps its own unit."),covered:e.aig().nullable().describe("Null if the tool printed only \
a percentage."),total:e.aig().nullable(),percent:e.aig(),at_least:e.zMY().optional().describe("Percentages without counts cannot be pooled, so this is the lowest of several.")}),n=e.YOg(e.Ikc({line:e.
aig(),name:e.YjP()})).optional(),s=e.Ikc({file:e.YjP(),project:e.YjP(),candidates:e.YOg(e.YjP()).optional().describe("The files that the report may mean, where that could not be decided."),covered:e.aig(),
total:e.aig(),percent:e.aig(),lines:e.Ikc({covered:e.YjP(),missed:e.YjP()}).optional().describe("Ranges of line numbers: `1-4,9`."),blocks:e.Ikc({covered:e.YjP(),missed:e.YjP()}).optional().describe("\
Spans with their numbers of statements: `12.5,14.2=3 15.2,15.9=1`."),never_ran:e.Ikc({functions:n,branches:n}).optional().describe("A list is absent if the report names none of its kind, run or not.")}),
h=i.extend({target:e.aig().nullable(),changed_lines:e.Ikc({covered:e.aig(),total:e.aig(),percent:e.aig().nullable()}).nullable(),projects:e.YOg(i.extend({directory:e.YjP(),target:e.aig().nullable()})),
files:e.YOg(s).describe("The least covered first.")}),u=e.Ikc({killed:e.aig(),survived:e.aig(),no_coverage:e.aig(),timeout:e.aig(),score:e.aig().nullable().describe("Killed and timed out, in percent o\
f all four.")})}),35622:((c,o,t)=>{t.d(o,{p:()=>s});var e=t(9691),i=t(28734);const n=e.Ikc({code:e.YjP().describe("Its kind, such as `tests-failed`. Later releases may add more."),text:e.YjP(),step:e.
YjP().optional().describe("The step that it is about, by its id in the plan."),leg:e.YjP().optional().describe("In a merged record: the job that it is about."),remedy:e.YjP().optional(),summary_only:e.
zMY().optional().describe("It only sums up the failures of its step, which the record lists."),category:e.k5n(i.Uu).optional().describe("For work that could not be carried out.")}),s=e.Ikc({reasons:e.
YOg(n),risks:e.YOg(n),notes:e.YOg(n)})}),99972:((c,o,t)=>{t.d(o,{We:()=>O,ht:()=>u,pw:()=>k,uK:()=>j});var e=t(9691),i=t(43228),n=t(15127),s=t(84294);const h=e.k5n(["passed","partial","failed","blocke\
d","unavailable","not-selected","unaffected"]),u=e.Ikc({name:e.k5n(i.iB),status:h}),P=e.Ikc({run_id:e.YjP(),setup:e.k5n(["none","passed","failed"]),test:e.k5n(["passed","failed","not-run"]),evidence:e.
k5n(["none","kept","missing"]),teardown:e.k5n(["none","verified","not-verified","failed","unfinished"]),evidence_files:e.YOg(e.YjP()).describe("Relative to the run's folder."),kept_folder:e.YjP().nullable()}),
k=e.Ikc({id:e.YjP(),tier:e.k5n(i.iB),check:e.YjP().nullish().describe("Its name under `checks`, or in the workflow of an observed job."),directory:e.YjP(),framework:e.YjP().nullable(),command:e.YjP(),
status:h,exit_code:e.aig().nullable(),duration_ms:e.aig().nullable(),started_at:e.YjP().optional().describe("With its set-up. Absent if it started no process."),finished_at:e.YjP().optional().describe(
"With its teardown."),timed_out:e.zMY(),log:e.YjP().nullable().describe("Relative to the run's folder."),project:e.YjP(),declared:e.zMY(),evidence:e.YOg(e.Ikc({file:e.YjP().nullable(),line:e.aig().nullable(),
what:e.YjP()})),signal:e.YjP().nullable(),reasons:e.YOg(e.YjP()).describe("Why it failed, is blocked (with the remedy) or was not selected."),shared_reason:e.YjP().optional().describe("For a step that\
 was not selected: why, worded for several steps."),counts:s.Cb.nullable().describe("Null if they were not measured."),results_from:e.k5n(["listener","report","console"]).nullable(),output_tail:e.YjP().
nullable().describe("For a step that failed with no parsed failure."),served_by:e.YjP().nullable().describe("The step whose one run also served this one."),shard:e.Ikc({index:e.aig(),total:e.aig()}).nullable(),
narrowed:e.k5n(["failed","arguments","projects"]).optional().describe("It did only a part of its work, because of `--failed`, `-- ARGS` or `projects`."),coverage_target:e.aig().nullable(),allow_empty:e.
zMY(),lifecycle:P.nullable().describe("For a step with a set-up, a teardown or evidence."),test_files:e.g1P(e.YjP(),e.YOg(e.YjP())).optional().describe("The names of the test files that it reported, b\
y folder."),all_files_heard:e.zMY().optional().describe("It ran no test file besides those of `test_files`."),dropped_tests:e.g1P(e.YjP(),e.YOg(e.YjP())).optional().describe("The names of the tests th\
at a filter or a focus left out of this step, by file."),unnamed_dropped_tests:e.aig().optional().describe("How many more tests a filter left out, where the runner only counts them."),cached:e.zMY().optional().
describe("A build tool reused results, whose tests were not reported."),fingerprint:e.YjP().nullish().describe("A hash of all that it depends on. Null if that is not known."),passed_on:n.ID.optional().
describe("For an unaffected step: where it last ran."),unaffected_files:e.YOg(e.Ikc({passed_on:n.ID,files:e.g1P(e.YjP(),e.YOg(e.YjP()))})).optional().describe("Those of `test_files` that it skipped, w\
ith where they last passed."),leg:e.YjP().optional().describe("In a merged record: the job that ran it."),planned_id:e.YjP().optional().describe("In a merged record: its id in that job.")}),O=e.Ikc({name:e.
YjP().describe("As the workflow writes it. It is also the `check` of its entries in `steps`."),file:e.YjP().nullable(),line:e.aig().nullable(),state:e.k5n(["ended","unfinished","skipped","not-observed"]),
tiers:e.YOg(e.k5n(i.iB)).describe("Empty if no known tool started in it."),exit_code:e.aig().nullable(),signal:e.YjP().nullable(),duration_ms:e.aig().nullable()}),j=e.Ikc({kind:e.k5n(["install","build"]),
directory:e.YjP(),command:e.YjP(),passed:e.zMY(),exit_code:e.aig().nullable(),duration_ms:e.aig(),started_at:e.YjP().optional(),finished_at:e.YjP().optional(),log:e.YjP(),output_tail:e.YjP().nullable()})}),
84294:((c,o,t)=>{t.d(o,{Bd:()=>u,Cb:()=>h,X5:()=>s,vu:()=>P});var e=t(9691),i=t(20883),n=t(15127);const s=e.k5n(["Critical","High","Medium","Low"]),h=e.Ikc({total_tests:e.aig(),passed:e.aig(),failed:e.
aig(),errors:e.aig(),skipped:e.aig(),flaky:e.aig()}),u=e.Ikc({tc_id:e.YjP(),test_name:e.YjP().describe('The suite path and the name, joined with " > ".'),status:e.k5n(i.e),duration_ms:e.aig().nullable(),
error_message:e.YjP().nullable(),stack_trace:e.YjP().nullable(),later_errors:e.YOg(e.YjP()).optional().describe("The assertions that failed after the first."),output:e.YjP().optional().describe("The e\
nd of what a failed test printed."),expected_result:e.YjP().nullable(),actual_result:e.YjP().nullable(),file:e.YjP().nullable(),line:e.aig().nullable().describe("Where it failed."),step:e.YjP().nullable(),
flaky:e.zMY().optional(),burn_in:e.Ikc({runs:e.aig(),failures:e.aig()}).optional().describe("With the first run."),outside_test:e.zMY().optional().describe("A load error, failed hook or crash, and not\
 a test."),reproduce:e.YjP().optional().describe("A command that runs this one test, from the repository's root."),baseline:e.k5n(["new","already-failing"]).optional(),history:n.MF.optional().describe(
"For a test that has failed, now or in a recent run.")}),P=e.Ikc({tc_id:e.YjP(),type:e.k5n(["FAIL","ERROR","SKIP","FLAKY"]),severity:s,description:e.YjP()})}),15127:((c,o,t)=>{t.d(o,{ID:()=>s,MF:()=>i,
eN:()=>n});var e=t(9691);const i=e.Ikc({runs:e.aig().describe("The recent runs of its step, this one included."),failures:e.aig(),flaky:e.aig().describe("The runs in which it failed on inputs on which\
 it has also passed.")}),n=e.Ikc({runs:e.aig().describe("The earlier runs that the history holds."),flakiest:e.YOg(i.extend({tc_id:e.YjP(),test_name:e.YjP()})),slowest:e.YOg(e.Ikc({tc_id:e.YjP(),test_name:e.
YjP(),duration_ms:e.aig()})),slower:e.YOg(e.Ikc({step:e.YjP(),duration_ms:e.aig(),usual_ms:e.aig()})).describe("The steps that took much longer than usual."),spread_ms:e.aig().optional().describe("How\
 far the steps' times lay apart in recent runs. Absent until each step has passed three times.")}),s=e.Ikc({commit:e.YjP().nullable(),uncommitted:e.zMY().describe("The working files differed from the \
commit.")})}),52621:((c,o,t)=>{t.d(o,{x:()=>e});const e="1.1.0"}),71813:((c,o,t)=>{t.d(o,{p:()=>i});const e=new Set(`verdict status tier tiers skip mode kind severity level category error_category cod\
e format results_from baseline
   dimension dimensions locus setup test teardown lifecycle id tc_id step served_by planned_id leg check checks job commit
   file directory project projects working_directory config_file log output_files coverage change matrix os arch
   platform_id tiergate_version started_at finished_at execution_date test_files unrun_files fingerprint passed_on
   unaffected_files`.split(/\s+/));function i(n,s){if(typeof n=="string")return s.text(n);if(typeof n!="object"||n===null)return n;if(Array.isArray(n))return n.map(u=>i(u,s));const h={...n};for(const u in h)
e.has(u)||(h[u]=i(h[u],s));return h}})};
