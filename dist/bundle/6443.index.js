"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var k=Object.defineProperty;var jt=Object.getOwnPropertyDescriptor;var At=Object.getOwnPropertyNames;var Dt=Object.prototype.hasOwnProperty;var Nt=(E,d)=>{for(var t in d)k(E,t,{get:d[t],enumerable:!0})},wt=(E,d,t,h)=>{if(d&&typeof d=="object"||typeof d=="function")for(let m of At(d))!Dt.call(E,m)&&m!==t&&k(E,m,{get:()=>d[m],enumerable:!(h=
jt(d,m))||h.enumerable});return E};var Rt=E=>wt(k({},"__esModule",{value:!0}),E);var Ut={};Nt(Ut,{id:()=>Ct,ids:()=>xt,modules:()=>Ft});module.exports=Rt(Ut);const Ct=6443,xt=[6443],Ft={66443:((E,d,t)=>{t.d(d,{runCli:()=>$t});var h=t(76760),m=t(52621),M=t(22985),j=t(40515),c=t(6644),
y=t(80144),g=t(4461),D=t(35854),S=t(33542),u=t(32156),p=t(13629),J=t(83112);const B={causes:4e3,sentences:1200},L={message:800,sentence:400,name:120,command:600},N={lines:4,width:200},T={lines:10,width:120},
Q=3;function q(e,n){let s=0;const o=e.findIndex((i,r)=>(s+=JSON.stringify(i).length)>n&&r>0);return o<0?e:e.slice(0,o)}function _(e){const n=e.map(s=>(0,p.$Q)((0,g.wh)(s),L.sentence));return(0,p.Dt)(n,
q(n,B.sentences).length,String)}function tt(e){return e!==void 0&&e.length<=L.command?e:null}function et({directory:e,command:n}){return e==="."?n:`cd ${(0,y.XW)(e)} && ${n}`}function ft(e){const[n]=e,
{finding:s,test:o,step:i}=n,{message:r,diff:f}=o?(0,S.ue)(n):{message:(0,g.wh)((0,S.NK)(s)),diff:[]};return{count:e.length,message:(0,p.$Q)((0,J.oR)([(0,p.UV)(r,N),...(0,S.NI)(f,T),...(0,S.ex)(o,r,T.width)],
`
`),L.message),file:s.file,line:s.line,tests:e.slice(0,Q).flatMap(a=>a.test?(0,p.$Q)(a.test.test_name,L.name):[]),reproduce:tt(o?.reproduce??(i&&et(i)))}}function dt(e){const n=[...(0,u.o8)(e).groups.flatMap(
({causes:o})=>o.flat()),...(0,u.dJ)(e).filter(({finding:o})=>o.kind==="guard"&&o.level==="error")];return[...(0,c.c1)((0,D.D)(e),({output:o})=>o).map(o=>{const[{label:i,ending:r,output:f}]=o,a=`${i} (${r}\
):
${(0,p.w$)(f,T).slice(-L.message)}`;return{count:o.length,message:a,file:null,line:null,tests:[],reproduce:tt(et(o[0]))}}),...(0,c.c1)(n,u.rl).map(ft)]}function ct(e,n){const{total_tests:s,passed:o,failed:i,
errors:r,skipped:f,flaky:a}=e.execution_summary,l=dt(e),P=q(l,B.causes);return{verdict:e.verdict,totals:{total_tests:s,passed:o,failed:i,errors:r,skipped:f,flaky:a},tiers:e.tiers,reasons:_(e.reasons),
risks:_(e.risks),causes:P,more_causes:l.length-P.length,results_file:n}}var ut=t(95037),nt=t(50309),ht=t(36290),mt=t(57975),w=t(28734),V=t(34692),st=t(88959),ot=t(43228);const it=[...V.FN,"detect","in\
it","migrate"],rt=["json","brief","quiet","failed","help","version","pin","write","gate"],X=["install","fail-fast","history","affected"],Y=[...V.Qh.filter(e=>!X.includes(e)),"action"],gt=["tiers","ski\
p","projects","checks","reports"];function pt(e){return(0,mt.parseArgs)({args:[...e],strict:!1,tokens:!0,options:{...Object.fromEntries(Y.map(n=>[n,{type:"string"}])),quiet:{type:"boolean",short:"q"},
help:{type:"boolean",short:"h"},version:{type:"boolean",short:"v"}}}).tokens}function R(e,n){return n.includes(e)}function at(e=""){return R(e.toLowerCase().replace(/,.*/,""),ot.iB)}function vt(e,n){const[
s,...o]=e;if(s===void 0||at(s))return{command:"run",operands:e,isNamed:!1};const i=it.find(r=>r===s.toLowerCase());return i||n.push(new w.ny(`"${s}" is not a command or a tier.`,(0,st.q)(s,[...it,...ot.
iB]))),{command:i??"run",operands:o,isNamed:!0}}function Et(e,n,s){const o=i=>[new w.ny(`${i} cannot be used with ${e}.`,"See tiergate --help.")];return n.has("brief")&&n.has("json")?[new w.ny("--brie\
f and --json both print on stdout.","Choose one of them.")]:n.has("brief")&&R(e,["detect","init","migrate"])?o("--brief"):n.has("gate")&&e!=="migrate"?o("--gate"):e==="run"?[]:n.has("failed")?o("--fai\
led"):s.length>0?o("Arguments after --"):[]}function yt(e){const n={},s=new Set,o=[],i=[];let r=[];const f=pt(e);for(let O=f.shift();O;O=f.shift()){if(O.kind==="option-terminator"){r=e.slice(O.index+1);
break}if(O.kind==="positional"&&o.push(O.value),O.kind!=="option")continue;const{name:I,rawName:z,value:$}=O;if(R(I,X)){const[U]=f,b=I==="affected"?/^(true|false|tests)$/i:/^(true|false)$/i,lt=$===void 0&&
U?.kind==="positional"&&b.test(U.value)?U.value:void 0;lt&&f.shift(),n[I]=$??lt??"true"}else if(R(I,rt))s.add(I);else if(R(I,Y))$===void 0||!O.inlineValue&&$.startsWith("--")?(($==="--json"||$==="--br\
ief")&&s.add($.slice(2)),i.push(new w.ny(`${z} needs a value.`,"See tiergate --help."))):n[I]=gt.includes(I)?`${String(n[I]??"")}
${$}`:$;else{const U=[...Y,...X,...rt].map(b=>`--${b}`);i.push(new w.ny(`${z} is not a known flag.`,(0,st.q)(z,U)))}}const{command:a,operands:l,isNamed:P}=vt(o,i);P&&R(a,V.FN)&&(n.mode=a);const W=P?a:
String(n.mode??a).toLowerCase(),G=a==="report"||a==="merge",K=G?[...l,...r]:[];if(K.length>0)n.reports=[...K,...String(n.reports??"").split(`
`)];else if(l.length>0&&a==="run"&&at(l[0]))n.tiers=[n.tiers??[],l].flat().join(`
`);else if(l.length>0){const O='Name a folder with --working-directory, and quote a command: --command "npm test".';i.push(new w.ny(`${a} takes no argument such as "${l[0]}".`,O))}const H=G?[]:r;i.push(
...Et(n.leg?"--leg":W,s,H));const{action:Z,...F}=n;return{command:a,runnerArgs:H,inputs:F,action:Z?.toString(),switches:s,problem:i[0]}}const Ot=`Tiergate detects how a repository is tested, runs ever\
y configured tier and gives one verdict.

Usage
  tiergate [run]            run the tiers: typecheck, unit, integration, e2e, coverage, lint, mutation
  tiergate unit lint        run only these tiers
  tiergate unit -- ARGS     give more arguments to the one selected runner
  tiergate detect           show what would run, and why; runs nothing
  tiergate report FILE\u2026     judge existing test, coverage, lint and mutation reports
  tiergate plan             split the run into the jobs of a matrix
  tiergate merge FILE\u2026      join the results.json of each job into one verdict
  tiergate audit            ask whether the tests would fail if the code were wrong
  tiergate migrate          have Tiergate observe the jobs of your GitHub workflows; prints a diff
    --write                 apply it
    --gate                  also add one job that gives the verdict for all of them
    --action OWNER/REPO@REF how the workflows reference the action
  tiergate observe [SHELL] SCRIPT
                            the shell of an observed job: runs one step as the runner would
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
  --leg LEG                 run one matrix job of the plan
  --install                 install the project's dependencies first
  --concurrency N|auto      how many steps run at once (default: 1)
  --retries N               run failed tests again, up to N times
  --fail-fast               start nothing more after the first red step
  --affected [tests]        skip the steps, or test files, that have passed on the same inputs
  --history false           neither read nor keep the history of runs
  --timeout TIME            for each step: 90s, 20m, 1h
  --coverage-target PERCENT 0 sets no target
  --reports GLOBS           the files that --command writes
  --needs JSON              for merge: the results of other jobs, as a workflow's needs context
  --allowed-skips LIST      those of them that may be skipped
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
`;var v=t(71028);const{stdout:A,stderr:x,env:C}=process;function Mt({directory:e}){const n=(0,nt.r)("history",e,C),s=()=>((0,nt.k)(n),Promise.resolve(null));return Promise.resolve({folder:n,fault:null,
save:s})}function St(e,n,s){const o=new AbortController;for(const l of["SIGINT","SIGTERM","SIGHUP"])process.once(l,()=>o.abort());const{switches:i,runnerArgs:r}=e,f=i.has("json")||i.has("brief")?x:A,a=i.
has("quiet")||i.has("brief");return{directory:process.cwd(),env:C,listeners:n,progress:(a?v.EF:v.e3)(f,(0,v.Ml)(f,C)),cancel:o.signal,defaultName:(0,h.basename)(process.cwd()),secrets:[],job:null,change:null,
commit:null,request:{failed:i.has("failed"),args:r},history:{open:Mt},rememberTeardowns:l=>{s.push(l)}}}async function Lt({inputs:e,switches:n,problem:s},o){const{performDetect:i}=await Promise.all([t.
e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(39)]).then(t.bind(t,40039)),{explainDetection:r}=await t.e(740).then(t.bind(t,70740)),{planned:f,document:a,exitCode:l}=await i(
e,o,s),P=()=>r(f,{colour:(0,v.Ml)(A,C)}).trimEnd();return await(0,v.M9)(A,`${n.has("json")?JSON.stringify(a,null,2):P()}
`),l}async function Tt({inputs:e,switches:n,problem:s},o){if(s)throw s;const{runInit:i}=await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(9800)]).then(
t.bind(t,9800)),r=(0,h.resolve)(o.directory,String(e["working-directory"]??"."));return i({directory:r,pin:n.has("pin")})}async function Pt({inputs:e,switches:n,problem:s},o){const{record:i,outputDirectory:r,
resultsFile:f,exitCode:a}=await(0,M.execute)(e,o,s),l=n.has("json");if(n.has("brief")&&!l)return await(0,v.M9)(A,`${JSON.stringify(ct(i,f),null,2)}
`),a;const P=n.has("quiet"),W=l||a===2?x:A;if(l)for await(const F of(0,ht.cj)(f))await(0,v.M9)(A,F);const G=(0,ut.b)(i,{colour:(0,v.Ml)(W,C),quiet:P}).trimEnd(),K=P&&i.steps.some(F=>F.started_at)?`
`:"",H=i.completion.output_files.includes(j.Jb.html)?j.Jb.html:j.Uq,Z=a===2?"":`
Full report: ${(0,h.join)(r,H)}
`;return await(0,v.M9)(W,`${K}${G}
${Z}`),a}async function It(e,{progress:n}){if(e.length===0)return;const s=await Promise.all([t.e(546),t.e(8881),t.e(8474)]).then(t.bind(t,9826));for(const o of e){const i=await s.finishTeardowns(o,{env:C,
output:r=>n.output(r)});for(const r of i)await(0,v.M9)(x,`${r}
`)}}async function $t(e,n){for(const r of[A,x])r.on("error",()=>{});const s=yt(e);if(s.switches.has("help")||s.switches.has("version"))return await(0,v.M9)(A,s.switches.has("help")?Ot:`${m.x}
`),0;const o=[],i=St(s,n,o);try{return s.command==="detect"?await Lt(s,i):s.command==="migrate"?await(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.
e(5971)]).then(t.bind(t,45971))).runMigrate(s,i):await(s.command==="init"?Tt:Pt)(s,i)}catch(r){const{cause:f,remedy:a,category:l}=(0,M.U)(r);return await(0,v.M9)(x,`${f} ${a}
`),l==="VALIDATION_ERROR"?2:1}finally{await It(o,i)}}}),71028:((E,d,t)=>{t.d(d,{EF:()=>j,M9:()=>m,Ml:()=>h,e3:()=>M});function h(c,y){return!!c.isTTY&&!y.NO_COLOR&&y.TERM!=="dumb"}function m(c,y){return new Promise(
g=>c.write(y,()=>g()))}function M(c,y,g=`
`){const D=(u,p)=>y?`\x1B[${u}m${p}\x1B[0m`:p;let S=!0;return{begin:u=>{c.write(`${D(1,`\u25B6 ${u}`)}
`)},output(u){return u&&(S=u.endsWith(`
`)),m(c,u)},end(u,p){c.write(`${S?"":`
`}${p?D(32,`\u2713 ${u}`):D(31,`\u2717 ${u}`)}
${g}`),S=!0},mask:()=>{}}}function j(c,y){return{...M(c,y,""),output:()=>{}}}}),34692:((E,d,t)=>{t.d(d,{FN:()=>h,Qh:()=>m,UP:()=>c,Zk:()=>j,sM:()=>M});const h=["run","report","plan","merge","audit","o\
bserve"],m=["mode","working-directory","config","command","tiers","skip","projects","checks","leg","install","concurrency","retries","fail-fast","history","affected","timeout","coverage-target","repor\
ts","needs","allowed-skips","baseline","prove","burn-in","base","name","output-directory"],M=["all","changed"],j=["off","warn","fail"],c=["junit","ctrf","html"]}),50309:((E,d,t)=>{t.d(d,{k:()=>B,r:()=>J});
var h=t(77598),m=t.n(h),M=t(73024),j=t.n(M),c=t(48161),y=t.n(c),g=t(76760),D=t.n(g),S=t(31650),u=t(99768);const p=720*60*60*1e3;function J(L,N,T){const Q=T.XDG_CACHE_HOME||T.LOCALAPPDATA||(0,g.join)((0,c.
homedir)(),".cache");return(0,g.join)(Q,"tiergate",L,(0,h.createHash)("sha256").update(N).digest("hex").slice(0,16))}function B(L){for(const N of(0,S.wX)((0,g.dirname)(L)).map(T=>(0,g.join)((0,g.dirname)(
L),T))){const{mtimeMs:T=1/0}=(0,M.statSync)(N,{throwIfNoEntry:!1})??{};T<Date.now()-p&&(0,u.hW)(N)}}})};
