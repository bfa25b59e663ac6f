export const id=6443,ids=[6443],modules={66443:((st,U,t)=>{t.d(U,{runCli:()=>Lt});var L=t(76760),R=t(52621),x=t(42380),M=t(40515),u=t(6644),g=t(80144),S=t(4461),j=t(35854),w=t(33542),f=t(32156),h=t(13629),
ot=t(83112);const K={causes:4e3,sentences:1200},T={message:800,sentence:400,name:120,command:600},it={lines:4,width:200},X={lines:10,width:120},rt=3;function Y(e,n){let s=0;const i=e.findIndex((o,r)=>(s+=
JSON.stringify(o).length)>n&&r>0);return i<0?e:e.slice(0,i)}function z(e){const n=e.map(s=>(0,h.$Q)((0,S.wh)(s),T.sentence));return(0,h.Dt)(n,Y(n,K.sentences).length,String)}function Z(e){return e!==void 0&&
e.length<=T.command?e:null}function b({directory:e,command:n}){return e==="."?n:`cd ${(0,g.XW)(e)} && ${n}`}function at(e){const[n]=e,{finding:s,test:i,step:o}=n,{message:r,diff:c}=i?(0,w.ue)(n):{message:(0,S.
wh)((0,w.NK)(s)),diff:[]};return{count:e.length,message:(0,h.$Q)((0,ot.oR)([(0,h.UV)(r,it),...(0,w.NI)(c,X)],`
`),T.message),file:s.file,line:s.line,tests:e.slice(0,rt).flatMap(a=>a.test?(0,h.$Q)(a.test.test_name,T.name):[]),reproduce:Z(i?.reproduce??(o&&b(o)))}}function lt(e){const n=[...(0,f.o8)(e).groups.flatMap(
({causes:i})=>i.flat()),...(0,f.dJ)(e).filter(({finding:i})=>i.kind==="guard"&&i.level==="error")];return[...(0,u.c1)((0,j.D)(e),({output:i})=>i).map(i=>{const[{label:o,ending:r,output:c}]=i,a=`${o} (${r}\
):
${(0,h.w$)(c,X).slice(-T.message)}`;return{count:i.length,message:a,file:null,line:null,tests:[],reproduce:Z(b(i[0]))}}),...(0,u.c1)(n,f.rl).map(at)]}function ct(e,n){const{total_tests:s,passed:i,failed:o,
errors:r,skipped:c,flaky:a}=e.execution_summary,l=lt(e),p=Y(l,K.causes);return{verdict:e.verdict,totals:{total_tests:s,passed:i,failed:o,errors:r,skipped:c,flaky:a},tiers:e.tiers,reasons:z(e.reasons),
risks:z(e.risks),causes:p,more_causes:l.length-p.length,results_file:n}}var ft=t(95037),k=t(99768),ut=t(36290),dt=t(57975),E=t(28734),B=t(34692),q=t(88959),_=t(43228);const tt=[...B.FN,"detect","init",
"migrate"],et=["json","brief","quiet","failed","help","version","pin","write"],H=["install","fail-fast","history","affected"],Q=[...B.Qh.filter(e=>!H.includes(e)),"action"],ht=["tiers","skip","project\
s","checks","reports"];function mt(e){return(0,dt.parseArgs)({args:[...e],strict:!1,tokens:!0,options:{...Object.fromEntries(Q.map(n=>[n,{type:"string"}])),quiet:{type:"boolean",short:"q"},help:{type:"\
boolean",short:"h"},version:{type:"boolean",short:"v"}}}).tokens}function O(e,n){return n.includes(e)}function nt(e=""){return O(e.toLowerCase().replace(/,.*/,""),_.iB)}function gt(e,n){const[s,...i]=e;
if(s===void 0||nt(s))return{command:"run",operands:e,isNamed:!1};const o=tt.find(r=>r===s.toLowerCase());return o||n.push(new E.ny(`"${s}" is not a command or a tier.`,(0,q.q)(s,[...tt,..._.iB]))),{command:o??
"run",operands:i,isNamed:!0}}function pt(e,n,s){const i=o=>[new E.ny(`${o} cannot be used with ${e}.`,"See tiergate --help.")];return n.has("brief")&&n.has("json")?[new E.ny("--brief and --json both p\
rint on stdout.","Choose one of them.")]:n.has("brief")&&O(e,["detect","init","migrate"])?i("--brief"):e==="run"?[]:n.has("failed")?i("--failed"):s.length>0?i("Arguments after --"):[]}function yt(e){const n={},
s=new Set,i=[],o=[];let r=[];const c=mt(e);for(let m=c.shift();m;m=c.shift()){if(m.kind==="option-terminator"){r=e.slice(m.index+1);break}if(m.kind==="positional"&&i.push(m.value),m.kind!=="option")continue;
const{name:$,rawName:V,value:y}=m;if(O($,H)){const[F]=c,J=y===void 0&&F?.kind==="positional"&&/^(true|false)$/i.test(F.value)?F.value:void 0;J&&c.shift(),n[$]=y??J??"true"}else if(O($,et))s.add($);else if(O(
$,Q))y===void 0||!m.inlineValue&&y.startsWith("--")?((y==="--json"||y==="--brief")&&s.add(y.slice(2)),o.push(new E.ny(`${V} needs a value.`,"See tiergate --help."))):n[$]=ht.includes($)?`${String(n[$]??
"")}
${y}`:y;else{const F=[...Q,...H,...et].map(J=>`--${J}`);o.push(new E.ny(`${V} is not a known flag.`,(0,q.q)(V,F)))}}const{command:a,operands:l,isNamed:p}=gt(i,o);p&&O(a,B.FN)&&(n.mode=a);const C=p?a:String(
n.mode??a).toLowerCase(),P=a==="report"||a==="merge",D=P?[...l,...r]:[];if(D.length>0)n.reports=[...D,...String(n.reports??"").split(`
`)];else if(l.length>0&&a==="run"&&nt(l[0]))n.tiers=[n.tiers??[],l].flat().join(`
`);else if(l.length>0){const m='Name a folder with --working-directory, and quote a command: --command "npm test".';o.push(new E.ny(`${a} takes no argument such as "${l[0]}".`,m))}const G=P?[]:r;o.push(
...pt(n.leg?"a leg":C,s,G));const{action:W,...A}=n;return{command:a,runnerArgs:G,inputs:A,action:W?.toString(),switches:s,problem:o[0]}}const vt=`Tiergate detects how a repository is tested, runs ever\
y configured tier and gives one verdict.

Usage
  tiergate [run]            run the tiers: typecheck, unit, integration, e2e, coverage, lint, mutation
  tiergate unit lint        run only these tiers
  tiergate unit -- ARGS     give more arguments to the one selected runner
  tiergate detect           show what would run, and why; runs nothing
  tiergate report FILE\u2026     judge existing test, coverage, lint and mutation reports
  tiergate plan             split the run into the legs of a matrix
  tiergate merge FILE\u2026      join the results.json of each leg into one verdict
  tiergate audit            ask whether the tests would fail if the code were wrong
  tiergate migrate          move the checks of your GitHub workflows to Tiergate; prints a diff
    --write                 apply it
    --action OWNER/REPO@REF how the workflows reference the action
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
  --leg LEG                 run one leg of the plan
  --install                 install the project's dependencies first
  --concurrency N|auto      how many steps run at once (default: 1)
  --retries N               run failed tests again, up to N times
  --fail-fast               start nothing more after the first red step
  --affected                skip the steps that have passed on the same inputs
  --history false           neither read nor keep the history of runs
  --timeout TIME            for each step: 90s, 20m, 1h
  --coverage-target PERCENT 0 sets no target
  --reports GLOBS           the files that --command writes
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
`;var d=t(71028);const{stdout:v,stderr:I,env:N}=process;function $t({directory:e}){const n=(0,k.rw)("history",e,N),s=()=>((0,k.kP)(n),Promise.resolve(null));return Promise.resolve({folder:n,fault:null,
save:s})}function wt(e,n,s){const i=new AbortController;for(const l of["SIGINT","SIGTERM","SIGHUP"])process.once(l,()=>i.abort());const{switches:o,runnerArgs:r}=e,c=o.has("json")||o.has("brief")?I:v,a=o.
has("quiet")||o.has("brief");return{directory:process.cwd(),env:N,listeners:n,progress:(a?d.EF:d.e3)(c,(0,d.Ml)(c,N)),cancel:i.signal,defaultName:(0,L.basename)(process.cwd()),secrets:[],job:null,change:null,
commit:null,request:{failed:o.has("failed"),args:r},history:{open:$t},rememberTeardowns:l=>{s.push(l)}}}async function St({inputs:e,switches:n,problem:s},i){const{performDetect:o}=await Promise.all([t.
e(4006),t.e(8815),t.e(546),t.e(8081),t.e(244),t.e(4213),t.e(513),t.e(833)]).then(t.bind(t,40039)),{explainDetection:r}=await t.e(5955).then(t.bind(t,5955)),{planned:c,document:a,exitCode:l}=await o(e,
i,s),p=()=>r(c,{colour:(0,d.Ml)(v,N)}).trimEnd();return await(0,d.M9)(v,`${n.has("json")?JSON.stringify(a,null,2):p()}
`),l}async function Et({inputs:e,switches:n,problem:s},i){if(s)throw s;const{runInit:o}=await Promise.all([t.e(4006),t.e(8815),t.e(546),t.e(8081),t.e(244),t.e(4213),t.e(513),t.e(9312)]).then(t.bind(t,
9800)),r=(0,L.resolve)(i.directory,String(e["working-directory"]??"."));return o({directory:r,pin:n.has("pin")})}async function Ot({inputs:e,switches:n,problem:s},i){const{record:o,outputDirectory:r,resultsFile:c,
exitCode:a}=await(0,x.execute)(e,i,s),l=n.has("json");if(n.has("brief")&&!l)return await(0,d.M9)(v,`${JSON.stringify(ct(o,c),null,2)}
`),a;const p=n.has("quiet"),C=l||a===2?I:v;if(l)for await(const A of(0,ut.cj)(c))await(0,d.M9)(v,A);const P=(0,ft.b)(o,{colour:(0,d.Ml)(C,N),quiet:p}).trimEnd(),D=p&&o.steps.some(A=>A.started_at)?`
`:"",G=o.completion.output_files.includes(M.Jb.html)?M.Jb.html:M.Uq,W=a===2?"":`
Full report: ${(0,L.join)(r,G)}
`;return await(0,d.M9)(C,`${D}${P}
${W}`),a}async function Nt(e,{progress:n}){if(e.length===0)return;const s=await Promise.all([t.e(546),t.e(8400),t.e(8474)]).then(t.bind(t,9826));for(const i of e){const o=await s.finishTeardowns(i,{env:N,
output:r=>n.output(r)});for(const r of o)await(0,d.M9)(I,`${r}
`)}}async function Lt(e,n){for(const r of[v,I])r.on("error",()=>{});const s=yt(e);if(s.switches.has("help")||s.switches.has("version"))return await(0,d.M9)(v,s.switches.has("help")?vt:`${R.x}
`),0;const i=[],o=wt(s,n,i);try{return s.command==="detect"?await St(s,o):s.command==="migrate"?await(await Promise.all([t.e(4006),t.e(8815),t.e(546),t.e(8081),t.e(244),t.e(4213),t.e(513),t.e(7088)]).
then(t.bind(t,67088))).runMigrate(s,o):await(s.command==="init"?Et:Ot)(s,o)}catch(r){const{cause:c,remedy:a,category:l}=(0,x.U)(r);return await(0,d.M9)(I,`${c} ${a}
`),l==="VALIDATION_ERROR"?2:1}finally{await Nt(i,o)}}}),71028:((st,U,t)=>{t.d(U,{EF:()=>M,M9:()=>R,Ml:()=>L,e3:()=>x});function L(u,g){return!!u.isTTY&&!g.NO_COLOR&&g.TERM!=="dumb"}function R(u,g){return new Promise(
S=>u.write(g,()=>S()))}function x(u,g,S=`
`){const j=(f,h)=>g?`\x1B[${f}m${h}\x1B[0m`:h;let w=!0;return{begin:f=>{u.write(`${j(1,`\u25B6 ${f}`)}
`)},output(f){return f&&(w=f.endsWith(`
`)),R(u,f)},end(f,h){u.write(`${w?"":`
`}${h?j(32,`\u2713 ${f}`):j(31,`\u2717 ${f}`)}
${S}`),w=!0},mask:()=>{}}}function M(u,g){return{...x(u,g,""),output:()=>{}}}})};
