export const id=6443,ids=[6443],modules={66443:((X,x,t)=>{t.d(x,{runCli:()=>Lt});var E=t(76760),N=t(52621),$=t(22985),O=t(40515),f=t(6644),g=t(80144),j=t(4461),I=t(35854),S=t(33542),d=t(32156),h=t(13629),
it=t(83112);const K={causes:4e3,sentences:1200},A={message:800,sentence:400,name:120,command:600},rt={lines:4,width:200},J={lines:10,width:120},at=3;function Y(e,n){let s=0;const o=e.findIndex((i,r)=>(s+=
JSON.stringify(i).length)>n&&r>0);return o<0?e:e.slice(0,o)}function Z(e){const n=e.map(s=>(0,h.$Q)((0,j.wh)(s),A.sentence));return(0,h.Dt)(n,Y(n,K.sentences).length,String)}function z(e){return e!==void 0&&
e.length<=A.command?e:null}function k({directory:e,command:n}){return e==="."?n:`cd ${(0,g.XW)(e)} && ${n}`}function lt(e){const[n]=e,{finding:s,test:o,step:i}=n,{message:r,diff:c}=o?(0,S.ue)(n):{message:(0,j.
wh)((0,S.NK)(s)),diff:[]};return{count:e.length,message:(0,h.$Q)((0,it.oR)([(0,h.UV)(r,rt),...(0,S.NI)(c,J),...(0,S.ex)(o,r,J.width)],`
`),A.message),file:s.file,line:s.line,tests:e.slice(0,at).flatMap(a=>a.test?(0,h.$Q)(a.test.test_name,A.name):[]),reproduce:z(o?.reproduce??(i&&k(i)))}}function ct(e){const n=[...(0,d.o8)(e).groups.flatMap(
({causes:o})=>o.flat()),...(0,d.dJ)(e).filter(({finding:o})=>o.kind==="guard"&&o.level==="error")];return[...(0,f.c1)((0,I.D)(e),({output:o})=>o).map(o=>{const[{label:i,ending:r,output:c}]=o,a=`${i} (${r}\
):
${(0,h.w$)(c,J).slice(-A.message)}`;return{count:o.length,message:a,file:null,line:null,tests:[],reproduce:z(k(o[0]))}}),...(0,f.c1)(n,d.rl).map(lt)]}function ft(e,n){const{total_tests:s,passed:o,failed:i,
errors:r,skipped:c,flaky:a}=e.execution_summary,l=ct(e),p=Y(l,K.causes);return{verdict:e.verdict,totals:{total_tests:s,passed:o,failed:i,errors:r,skipped:c,flaky:a},tiers:e.tiers,reasons:Z(e.reasons),
risks:Z(e.risks),causes:p,more_causes:l.length-p.length,results_file:n}}var dt=t(95037),q=t(99768),ut=t(36290),ht=t(57975),L=t(28734),b=t(34692),_=t(88959),tt=t(43228);const et=[...b.FN,"detect","init",
"migrate"],nt=["json","brief","quiet","failed","help","version","pin","write","gate"],H=["install","fail-fast","history","affected"],Q=[...b.Qh.filter(e=>!H.includes(e)),"action"],mt=["tiers","skip","\
projects","checks","reports"];function gt(e){return(0,ht.parseArgs)({args:[...e],strict:!1,tokens:!0,options:{...Object.fromEntries(Q.map(n=>[n,{type:"string"}])),quiet:{type:"boolean",short:"q"},help:{
type:"boolean",short:"h"},version:{type:"boolean",short:"v"}}}).tokens}function T(e,n){return n.includes(e)}function st(e=""){return T(e.toLowerCase().replace(/,.*/,""),tt.iB)}function pt(e,n){const[s,
...o]=e;if(s===void 0||st(s))return{command:"run",operands:e,isNamed:!1};const i=et.find(r=>r===s.toLowerCase());return i||n.push(new L.ny(`"${s}" is not a command or a tier.`,(0,_.q)(s,[...et,...tt.iB]))),
{command:i??"run",operands:o,isNamed:!0}}function vt(e,n,s){const o=i=>[new L.ny(`${i} cannot be used with ${e}.`,"See tiergate --help.")];return n.has("brief")&&n.has("json")?[new L.ny("--brief and -\
-json both print on stdout.","Choose one of them.")]:n.has("brief")&&T(e,["detect","init","migrate"])?o("--brief"):n.has("gate")&&e!=="migrate"?o("--gate"):e==="run"?[]:n.has("failed")?o("--failed"):s.
length>0?o("Arguments after --"):[]}function yt(e){const n={},s=new Set,o=[],i=[];let r=[];const c=gt(e);for(let m=c.shift();m;m=c.shift()){if(m.kind==="option-terminator"){r=e.slice(m.index+1);break}
if(m.kind==="positional"&&o.push(m.value),m.kind!=="option")continue;const{name:v,rawName:B,value:y}=m;if(T(v,H)){const[P]=c,W=v==="affected"?/^(true|false|tests)$/i:/^(true|false)$/i,ot=y===void 0&&P?.
kind==="positional"&&W.test(P.value)?P.value:void 0;ot&&c.shift(),n[v]=y??ot??"true"}else if(T(v,nt))s.add(v);else if(T(v,Q))y===void 0||!m.inlineValue&&y.startsWith("--")?((y==="--json"||y==="--brief")&&
s.add(y.slice(2)),i.push(new L.ny(`${B} needs a value.`,"See tiergate --help."))):n[v]=mt.includes(v)?`${String(n[v]??"")}
${y}`:y;else{const P=[...Q,...H,...nt].map(W=>`--${W}`);i.push(new L.ny(`${B} is not a known flag.`,(0,_.q)(B,P)))}}const{command:a,operands:l,isNamed:p}=pt(o,i);p&&T(a,b.FN)&&(n.mode=a);const C=p?a:String(
n.mode??a).toLowerCase(),D=a==="report"||a==="merge",G=D?[...l,...r]:[];if(G.length>0)n.reports=[...G,...String(n.reports??"").split(`
`)];else if(l.length>0&&a==="run"&&st(l[0]))n.tiers=[n.tiers??[],l].flat().join(`
`);else if(l.length>0){const m='Name a folder with --working-directory, and quote a command: --command "npm test".';i.push(new L.ny(`${a} takes no argument such as "${l[0]}".`,m))}const U=D?[]:r;i.push(
...vt(n.leg?"a leg":C,s,U));const{action:V,...F}=n;return{command:a,runnerArgs:U,inputs:F,action:V?.toString(),switches:s,problem:i[0]}}const St=`Tiergate detects how a repository is tested, runs ever\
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
`;var u=t(71028);const{stdout:w,stderr:R,env:M}=process;function wt({directory:e}){const n=(0,q.rw)("history",e,M),s=()=>((0,q.kP)(n),Promise.resolve(null));return Promise.resolve({folder:n,fault:null,
save:s})}function Et(e,n,s){const o=new AbortController;for(const l of["SIGINT","SIGTERM","SIGHUP"])process.once(l,()=>o.abort());const{switches:i,runnerArgs:r}=e,c=i.has("json")||i.has("brief")?R:w,a=i.
has("quiet")||i.has("brief");return{directory:process.cwd(),env:M,listeners:n,progress:(a?u.EF:u.e3)(c,(0,u.Ml)(c,M)),cancel:o.signal,defaultName:(0,E.basename)(process.cwd()),secrets:[],job:null,change:null,
commit:null,request:{failed:i.has("failed"),args:r},history:{open:wt},rememberTeardowns:l=>{s.push(l)}}}async function $t({inputs:e,switches:n,problem:s},o){const{performDetect:i}=await Promise.all([t.
e(8815),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(39)]).then(t.bind(t,40039)),{explainDetection:r}=await t.e(740).then(t.bind(t,70740)),{planned:c,document:a,exitCode:l}=await i(e,o,
s),p=()=>r(c,{colour:(0,u.Ml)(w,M)}).trimEnd();return await(0,u.M9)(w,`${n.has("json")?JSON.stringify(a,null,2):p()}
`),l}async function Ot({inputs:e,switches:n,problem:s},o){if(s)throw s;const{runInit:i}=await Promise.all([t.e(8815),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(9800)]).then(t.bind(t,
9800)),r=(0,E.resolve)(o.directory,String(e["working-directory"]??"."));return i({directory:r,pin:n.has("pin")})}async function Nt({inputs:e,switches:n,problem:s},o){const{record:i,outputDirectory:r,resultsFile:c,
exitCode:a}=await(0,$.execute)(e,o,s),l=n.has("json");if(n.has("brief")&&!l)return await(0,u.M9)(w,`${JSON.stringify(ft(i,c),null,2)}
`),a;const p=n.has("quiet"),C=l||a===2?R:w;if(l)for await(const F of(0,ut.cj)(c))await(0,u.M9)(w,F);const D=(0,dt.b)(i,{colour:(0,u.Ml)(C,M),quiet:p}).trimEnd(),G=p&&i.steps.some(F=>F.started_at)?`
`:"",U=i.completion.output_files.includes(O.Jb.html)?O.Jb.html:O.Uq,V=a===2?"":`
Full report: ${(0,E.join)(r,U)}
`;return await(0,u.M9)(C,`${G}${D}
${V}`),a}async function jt(e,{progress:n}){if(e.length===0)return;const s=await Promise.all([t.e(546),t.e(8881),t.e(8474)]).then(t.bind(t,9826));for(const o of e){const i=await s.finishTeardowns(o,{env:M,
output:r=>n.output(r)});for(const r of i)await(0,u.M9)(R,`${r}
`)}}async function Lt(e,n){for(const r of[w,R])r.on("error",()=>{});const s=yt(e);if(s.switches.has("help")||s.switches.has("version"))return await(0,u.M9)(w,s.switches.has("help")?St:`${N.x}
`),0;const o=[],i=Et(s,n,o);try{return s.command==="detect"?await $t(s,i):s.command==="migrate"?await(await Promise.all([t.e(8815),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(5971)]).
then(t.bind(t,45971))).runMigrate(s,i):await(s.command==="init"?Ot:Nt)(s,i)}catch(r){const{cause:c,remedy:a,category:l}=(0,$.U)(r);return await(0,u.M9)(R,`${c} ${a}
`),l==="VALIDATION_ERROR"?2:1}finally{await jt(o,i)}}}),71028:((X,x,t)=>{t.d(x,{EF:()=>O,M9:()=>N,Ml:()=>E,e3:()=>$});function E(f,g){return!!f.isTTY&&!g.NO_COLOR&&g.TERM!=="dumb"}function N(f,g){return new Promise(
j=>f.write(g,()=>j()))}function $(f,g,j=`
`){const I=(d,h)=>g?`\x1B[${d}m${h}\x1B[0m`:h;let S=!0;return{begin:d=>{f.write(`${I(1,`\u25B6 ${d}`)}
`)},output(d){return d&&(S=d.endsWith(`
`)),N(f,d)},end(d,h){f.write(`${S?"":`
`}${h?I(32,`\u2713 ${d}`):I(31,`\u2717 ${d}`)}
${j}`),S=!0},mask:()=>{}}}function O(f,g){return{...$(f,g,""),output:()=>{}}}}),34692:((X,x,t)=>{t.d(x,{FN:()=>E,Qh:()=>N,UP:()=>f,Zk:()=>O,sM:()=>$});const E=["run","report","plan","merge","audit","o\
bserve"],N=["mode","working-directory","config","command","tiers","skip","projects","checks","leg","install","concurrency","retries","fail-fast","history","affected","timeout","coverage-target","repor\
ts","needs","allowed-skips","baseline","prove","burn-in","base","name","output-directory"],$=["all","changed"],O=["off","warn","fail"],f=["junit","ctrf","html"]})};
