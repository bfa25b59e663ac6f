"use strict";exports.id=6443,exports.ids=[6443],exports.modules={66443:((H,$,t)=>{t.d($,{runCli:()=>It});var v=t(76760),j=t(52621),E=t(22985),P=t(40515),d=t(6644),g=t(80144),u=t(4461),A=t(35854),y=t(33542),c=t(32156),
h=t(13629),J=t(83112);const U={causes:4e3,sentences:1200},O={message:800,sentence:400,name:120,command:600},D={lines:4,width:200},M={lines:10,width:120},Q=3;function k(e,n){let s=0;const o=e.findIndex(
(i,r)=>(s+=JSON.stringify(i).length)>n&&r>0);return o<0?e:e.slice(0,o)}function q(e){const n=e.map(s=>(0,h.$Q)((0,u.wh)(s),O.sentence));return(0,h.Dt)(n,k(n,U.sentences).length,String)}function _(e){return e!==
void 0&&e.length<=O.command?e:null}function tt({directory:e,command:n}){return e==="."?n:`cd ${(0,g.XW)(e)} && ${n}`}function lt(e){const[n]=e,{finding:s,test:o,step:i}=n,{message:r,diff:f}=o?(0,y.ue)(
n):{message:(0,u.wh)((0,y.NK)(s)),diff:[]};return{count:e.length,message:(0,h.$Q)((0,J.oR)([(0,h.UV)(r,D),...(0,y.NI)(f,M),...(0,y.ex)(o,r,M.width)],`
`),O.message),file:s.file,line:s.line,tests:e.slice(0,Q).flatMap(a=>a.test?(0,h.$Q)(a.test.test_name,O.name):[]),reproduce:_(o?.reproduce??(i&&tt(i)))}}function ft(e){const n=[...(0,c.o8)(e).groups.flatMap(
({causes:o})=>o.flat()),...(0,c.dJ)(e).filter(({finding:o})=>o.kind==="guard"&&o.level==="error")];return[...(0,d.c1)((0,A.D)(e),({output:o})=>o).map(o=>{const[{label:i,ending:r,output:f}]=o,a=`${i} (${r}\
):
${(0,h.w$)(f,M).slice(-O.message)}`;return{count:o.length,message:a,file:null,line:null,tests:[],reproduce:_(tt(o[0]))}}),...(0,d.c1)(n,c.rl).map(lt)]}function dt(e,n){const{total_tests:s,passed:o,failed:i,
errors:r,skipped:f,flaky:a}=e.execution_summary,l=ft(e),S=k(l,U.causes);return{verdict:e.verdict,totals:{total_tests:s,passed:o,failed:i,errors:r,skipped:f,flaky:a},tiers:e.tiers,reasons:q(e.reasons),
risks:q(e.risks),causes:S,more_causes:l.length-S.length,results_file:n}}var ct=t(95037),et=t(50309),ut=t(36290),ht=t(57975),N=t(28734),V=t(34692),nt=t(88959),st=t(43228);const ot=[...V.FN,"detect","in\
it","migrate"],it=["json","brief","quiet","failed","help","version","pin","write","gate"],X=["install","fail-fast","history","affected"],Y=[...V.Qh.filter(e=>!X.includes(e)),"action"],mt=["tiers","ski\
p","projects","checks","reports"];function gt(e){return(0,ht.parseArgs)({args:[...e],strict:!1,tokens:!0,options:{...Object.fromEntries(Y.map(n=>[n,{type:"string"}])),quiet:{type:"boolean",short:"q"},
help:{type:"boolean",short:"h"},version:{type:"boolean",short:"v"}}}).tokens}function w(e,n){return n.includes(e)}function rt(e=""){return w(e.toLowerCase().replace(/,.*/,""),st.iB)}function pt(e,n){const[
s,...o]=e;if(s===void 0||rt(s))return{command:"run",operands:e,isNamed:!1};const i=ot.find(r=>r===s.toLowerCase());return i||n.push(new N.ny(`"${s}" is not a command or a tier.`,(0,nt.q)(s,[...ot,...st.
iB]))),{command:i??"run",operands:o,isNamed:!0}}function vt(e,n,s){const o=i=>[new N.ny(`${i} cannot be used with ${e}.`,"See tiergate --help.")];return n.has("brief")&&n.has("json")?[new N.ny("--brie\
f and --json both print on stdout.","Choose one of them.")]:n.has("brief")&&w(e,["detect","init","migrate"])?o("--brief"):n.has("gate")&&e!=="migrate"?o("--gate"):e==="run"?[]:n.has("failed")?o("--fai\
led"):s.length>0?o("Arguments after --"):[]}function Et(e){const n={},s=new Set,o=[],i=[];let r=[];const f=gt(e);for(let p=f.shift();p;p=f.shift()){if(p.kind==="option-terminator"){r=e.slice(p.index+1);
break}if(p.kind==="positional"&&o.push(p.value),p.kind!=="option")continue;const{name:L,rawName:z,value:T}=p;if(w(L,X)){const[F]=f,b=L==="affected"?/^(true|false|tests)$/i:/^(true|false)$/i,at=T===void 0&&
F?.kind==="positional"&&b.test(F.value)?F.value:void 0;at&&f.shift(),n[L]=T??at??"true"}else if(w(L,it))s.add(L);else if(w(L,Y))T===void 0||!p.inlineValue&&T.startsWith("--")?((T==="--json"||T==="--br\
ief")&&s.add(T.slice(2)),i.push(new N.ny(`${z} needs a value.`,"See tiergate --help."))):n[L]=mt.includes(L)?`${String(n[L]??"")}
${T}`:T;else{const F=[...Y,...X,...it].map(b=>`--${b}`);i.push(new N.ny(`${z} is not a known flag.`,(0,nt.q)(z,F)))}}const{command:a,operands:l,isNamed:S}=pt(o,i);S&&w(a,V.FN)&&(n.mode=a);const B=S?a:
String(n.mode??a).toLowerCase(),W=a==="report"||a==="merge",G=W?[...l,...r]:[];if(G.length>0)n.reports=[...G,...String(n.reports??"").split(`
`)];else if(l.length>0&&a==="run"&&rt(l[0]))n.tiers=[n.tiers??[],l].flat().join(`
`);else if(l.length>0){const p='Name a folder with --working-directory, and quote a command: --command "npm test".';i.push(new N.ny(`${a} takes no argument such as "${l[0]}".`,p))}const K=W?[]:r;i.push(
...vt(n.leg?"--leg":B,s,K));const{action:Z,...x}=n;return{command:a,runnerArgs:K,inputs:x,action:Z?.toString(),switches:s,problem:i[0]}}const yt=`Tiergate detects how a repository is tested, runs ever\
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
`;var m=t(71028);const{stdout:I,stderr:C,env:R}=process;function Ot({directory:e}){const n=(0,et.r)("history",e,R),s=()=>((0,et.k)(n),Promise.resolve(null));return Promise.resolve({folder:n,fault:null,
save:s})}function Mt(e,n,s){const o=new AbortController;for(const l of["SIGINT","SIGTERM","SIGHUP"])process.once(l,()=>o.abort());const{switches:i,runnerArgs:r}=e,f=i.has("json")||i.has("brief")?C:I,a=i.
has("quiet")||i.has("brief");return{directory:process.cwd(),env:R,listeners:n,progress:(a?m.EF:m.e3)(f,(0,m.Ml)(f,R)),cancel:o.signal,defaultName:(0,v.basename)(process.cwd()),secrets:[],job:null,change:null,
commit:null,request:{failed:i.has("failed"),args:r},history:{open:Ot},rememberTeardowns:l=>{s.push(l)}}}async function St({inputs:e,switches:n,problem:s},o){const{performDetect:i}=await Promise.all([t.
e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(39)]).then(t.bind(t,40039)),{explainDetection:r}=await t.e(740).then(t.bind(t,70740)),{planned:f,document:a,exitCode:l}=await i(
e,o,s),S=()=>r(f,{colour:(0,m.Ml)(I,R)}).trimEnd();return await(0,m.M9)(I,`${n.has("json")?JSON.stringify(a,null,2):S()}
`),l}async function Lt({inputs:e,switches:n,problem:s},o){if(s)throw s;const{runInit:i}=await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(9800)]).then(
t.bind(t,9800)),r=(0,v.resolve)(o.directory,String(e["working-directory"]??"."));return i({directory:r,pin:n.has("pin")})}async function Tt({inputs:e,switches:n,problem:s},o){const{record:i,outputDirectory:r,
resultsFile:f,exitCode:a}=await(0,E.execute)(e,o,s),l=n.has("json");if(n.has("brief")&&!l)return await(0,m.M9)(I,`${JSON.stringify(dt(i,f),null,2)}
`),a;const S=n.has("quiet"),B=l||a===2?C:I;if(l)for await(const x of(0,ut.cj)(f))await(0,m.M9)(I,x);const W=(0,ct.b)(i,{colour:(0,m.Ml)(B,R),quiet:S}).trimEnd(),G=S&&i.steps.some(x=>x.started_at)?`
`:"",K=i.completion.output_files.includes(P.Jb.html)?P.Jb.html:P.Uq,Z=a===2?"":`
Full report: ${(0,v.join)(r,K)}
`;return await(0,m.M9)(B,`${G}${W}
${Z}`),a}async function Pt(e,{progress:n}){if(e.length===0)return;const s=await Promise.all([t.e(546),t.e(8881),t.e(8474)]).then(t.bind(t,9826));for(const o of e){const i=await s.finishTeardowns(o,{env:R,
output:r=>n.output(r)});for(const r of i)await(0,m.M9)(C,`${r}
`)}}async function It(e,n){for(const r of[I,C])r.on("error",()=>{});const s=Et(e);if(s.switches.has("help")||s.switches.has("version"))return await(0,m.M9)(I,s.switches.has("help")?yt:`${j.x}
`),0;const o=[],i=Mt(s,n,o);try{return s.command==="detect"?await St(s,i):s.command==="migrate"?await(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.
e(5971)]).then(t.bind(t,45971))).runMigrate(s,i):await(s.command==="init"?Lt:Tt)(s,i)}catch(r){const{cause:f,remedy:a,category:l}=(0,E.U)(r);return await(0,m.M9)(C,`${f} ${a}
`),l==="VALIDATION_ERROR"?2:1}finally{await Pt(o,i)}}}),71028:((H,$,t)=>{t.d($,{EF:()=>P,M9:()=>j,Ml:()=>v,e3:()=>E});function v(d,g){return!!d.isTTY&&!g.NO_COLOR&&g.TERM!=="dumb"}function j(d,g){return new Promise(
u=>d.write(g,()=>u()))}function E(d,g,u=`
`){const A=(c,h)=>g?`\x1B[${c}m${h}\x1B[0m`:h;let y=!0;return{begin:c=>{d.write(`${A(1,`\u25B6 ${c}`)}
`)},output(c){return c&&(y=c.endsWith(`
`)),j(d,c)},end(c,h){d.write(`${y?"":`
`}${h?A(32,`\u2713 ${c}`):A(31,`\u2717 ${c}`)}
${u}`),y=!0},mask:()=>{}}}function P(d,g){return{...E(d,g,""),output:()=>{}}}}),34692:((H,$,t)=>{t.d($,{FN:()=>v,Qh:()=>j,UP:()=>d,Zk:()=>P,sM:()=>E});const v=["run","report","plan","merge","audit","o\
bserve"],j=["mode","working-directory","config","command","tiers","skip","projects","checks","leg","install","concurrency","retries","fail-fast","history","affected","timeout","coverage-target","repor\
ts","needs","allowed-skips","baseline","prove","burn-in","base","name","output-directory"],E=["all","changed"],P=["off","warn","fail"],d=["junit","ctrf","html"]}),50309:((H,$,t)=>{t.d($,{k:()=>U,r:()=>J});
var v=t(77598),j=t.n(v),E=t(73024),P=t.n(E),d=t(48161),g=t.n(d),u=t(76760),A=t.n(u),y=t(31650),c=t(99768);const h=720*60*60*1e3;function J(O,D,M){const Q=M.XDG_CACHE_HOME||M.LOCALAPPDATA||(0,u.join)((0,d.
homedir)(),".cache");return(0,u.join)(Q,"tiergate",O,(0,v.createHash)("sha256").update(D).digest("hex").slice(0,16))}function U(O){for(const D of(0,y.wX)((0,u.dirname)(O)).map(M=>(0,u.join)((0,u.dirname)(
O),M))){const{mtimeMs:M=1/0}=(0,E.statSync)(D,{throwIfNoEntry:!1})??{};M<Date.now()-h&&(0,c.hW)(D)}}})};
