"use strict";exports.id=2058,exports.ids=[2058],exports.modules={64737:((k,j,l)=>{const e=l(96782),y=(v,b)=>{try{return new e(v,b).range||"*"}catch{return null}};k.exports=y}),39329:((k,j,l)=>{l.d(j,{HS:()=>c,Q8:()=>m,
tf:()=>r});var e=l(38815),y=l(4461),v=l(28734),b=l(43228),g=l(16123);function w(n){(0,e.YR)(n,{Scalar(i,a,t){const s=t.at(-3);((0,e.oP)(t.at(-1))||(0,e.tO)(s)&&/^(env|tools)$/.test(String(s.key)))&&i!==
"key"&&typeof a.value!="string"&&a.source&&(a.value=a.source)}})}function C(n){(0,e.YR)(n,{Pair(i,{key:a,value:t},s){const u=s.at(-2);(0,e.tO)(u)&&String(u.key)==="tiers"&&b.iB.some(h=>h===String(a))&&
(0,e.jn)(t)&&/^(yes|no|on|off)$/i.test(String(t.value))&&(t.value=/^(yes|on)$/i.test(String(t.value)))}})}function O(n,[i,...a]){if(i===void 0)return;if((0,e.oP)(n)){const s=n.items[Number(i)];return O(
s,a)??((0,e.jn)(s)||(0,e.jh)(s)?s.range?.[0]:void 0)}const t=(0,e.jh)(n)?n.items.find(s=>String(s.key)===String(i)):void 0;return t&&(O(t.value,a)??((0,e.jn)(t.key)?t.key.range?.[0]:void 0))}function E(n,i){
return a=>{const t=O(n.contents,a);return t===void 0?null:i.linePos(t).line}}function c(n,i){const a=new e.HN,t=(0,e.Tp)(i,{lineCounter:a,merge:!0,prettyErrors:!1}),s=(f,h)=>new v.ny(`${n}:${h}: this \
is not valid YAML: ${(0,y.TM)(f)}.`,"Correct that line.",{file:n,line:h}),[u]=t.errors;if(u)throw s(u.message,a.linePos(u.pos[0]).line);w(t),C(t);try{return{file:n,value:t.toJS()??{},lineOf:E(t,a)}}catch(f){
const h=i.split(`
`).findIndex(M=>/[\s[,]\*/.test(M))+1;throw s(`${(0,v.messageOf)(f)} (quote a value that begins with *)`,h||1)}}function m(n,i,a){const t=new e.HN;return{file:n,value:a,lineOf:E((0,e.Tp)(i,{lineCounter:t}),
t)}}function o(n){if(n.code!=="invalid_union")return n;const i=n.errors.map(([a])=>a).find(a=>a&&(a.path.length>0||a.code!=="invalid_type"));return i?o({...i,path:[...n.path,...i.path]}):n}function r({
file:n,value:i,lineOf:a},t){const s=t.safeParse(i),[u]=s.error?.issues??[];if(!u)return s.data;const f=o(u),h=f.code==="unrecognized_keys",M=[...f.path,...h?f.keys.slice(0,1):[]],T=a(M)??1,G=M.join(".")||
"the file",A=JSON.stringify((0,g.fK)(i,...M)??null).slice(0,60),D=h?`${G} is not a known key`:`${G} cannot be ${A==="null"?"empty":A}`;throw new v.ny(`${n}:${T}: ${D}.`,f.message,{file:n,line:T})}}),97594:((k,j,l)=>{
l.d(j,{Q:()=>_,I:()=>W});var e=l(9691),y=l(9555),v=l(34692),b=l(43228),g=l(57129),w=l(64737),C=l.n(w),O=l(88532),E=l(88959);function c(d){const p=Object.keys(d);return e.rej(d,{error:P=>P.code==="unre\
cognized_keys"?(0,E.q)(P.keys[0]??"",p):`Give a mapping with any of these keys: ${p.join(", ")}.`})}function m(d){return e.k5n(d,{error:p=>(0,E.q)(String(p.input),d)})}function o(d,p){const P=`Give a \
whole number from ${d} to ${p}.`;return e.aig({error:P}).int({error:P}).min(d,{error:P}).max(p,{error:P})}const r=e.zMY({error:"Give true or false."}),n=e.YjP({error:"Give a string."}).regex(/\S/,{error:"\
Give a string that is not empty."}),i=e.KCZ([n,e.YOg(n)],{error:"Give a string or a list of strings."}).transform(d=>[d].flat()),a="Give a list of words that begins with a program, such as [npm, test]\
.",t=e.YOg(e.YjP({error:'Give a single word. Quote it if it contains ": " or brackets.'}),{error:a}).refine(d=>!!d[0]?.trim(),{error:a}),s=e.KCZ([n,t],{error:'Give a command: a string such as "npm tes\
t", or a list such as [npm, test].'});function u(d,p){return e.KCZ([e.YjP(),e.aig()],{error:p}).transform((P,x)=>{const $=d(String(P));return $===null&&x.addIssue({code:"custom",message:p}),$??O.tm})}
const f=u(g.E9,g.Fp),h=u(g.lo,g.A),M=e.g1P(e.YjP(),e.KCZ([e.YjP(),e.aig(),e.zMY()],{error:'Give a string. For an empty value, write "".'}).transform(String),{error:"Give a mapping from names to values\
."}),T='Give a version range, such as ">=24", or "*" for any.',G=e.KCZ([e.YjP(),e.aig()],{error:T}).transform(d=>String(d).replace(/^v?(\d+(\.\d+)*)$/,">=$1")).refine(d=>C()(d)!==null,{error:T}),A=e.KCZ(
[e.g1P(e.YjP(),G),e.YOg(n).transform(d=>Object.fromEntries(d.map(p=>[p,"*"])))],{error:'Give a mapping from tools to versions, such as { docker: ">=24" }.'}),D=c({run:s.describe("The command. Without \
it, the options apply to the detected one."),directory:n.describe("Where it runs, relative to its project."),timeout:f.describe("Such as 90s, 20m or 1h."),env:M.describe("Variables for all of its comm\
ands."),reports:i.describe("Globs of the report files that it must write."),evidence:i.describe("Globs of files to keep in the run's folder."),paths:i.describe("Globs of files outside its project that\
 it depends on."),requires:c({tools:A,env:i}).partial().describe("Checked before anything runs."),setup:s.describe("Runs first."),"on-failure":s.describe("Diagnostics after a failure, before the teard\
own."),teardown:s.describe("Always runs once the step has begun."),"verify-teardown":s.describe("Fails if anything is left."),shards:o(1,256).describe("How many matrix jobs `mode: plan` spreads it ove\
r."),"allow-empty":r.describe("Excuses it from having tests."),listen:r.describe("false: no listener is loaded into the runner."),scope:m(v.sM).describe("For mutation. changed: mutate only the lines t\
hat differ from the base.")}).partial(),K="Name a check with letters, digits, dots, hyphens and underscores.",S=e.g1P(e.YjP().regex(/^\w[\w.-]*$/),c({...D.shape,tier:m(b.iB),run:s.describe("The comman\
d.")}),{error:d=>d.code==="invalid_key"?K:"Give a mapping from names to checks, each with the keys tier and run."}).nullable().describe("Named steps, beside those of `tiers` and detection."),I=e.KCZ([
e.zMY(),n,t,D],{error:"Give a command, a mapping with run, true for the detected command, or false to leave the tier out."}),Y=c(Object.fromEntries(b.iB.map(d=>[d,I]))).partial(),R=c({tiers:Y.nullable(),
checks:S,build:s}).partial(),_=c({$schema:e.YjP(),version:e.euz([1,"1"],{error:'This release reads version 1. Write "version: 1", or update Tiergate.'}),detect:r.describe("false: run only what is writ\
ten here."),tiers:Y.nullable(),checks:S,projects:e.g1P(e.YjP(),R.nullable(),{error:"Give a mapping from directories or globs to their tiers."}).nullable().describe("Each directory, or each match of a \
glob, is a project with these tiers."),build:s.describe("Runs before the tiers."),ignore:i.nullable().describe("Globs that detection leaves alone."),coverage:c({target:h,"changed-lines":h}).partial().
nullable(),concurrency:e.KCZ([o(1,y.cO),e.euz("auto",{error:g.O4})],{error:g.O4}).describe("How many steps run at once. auto: one for each core, where that is safe."),"fail-fast":r.describe("Start not\
hing more after the first red step."),retries:o(0,y.fC).describe("How often failed tests are run again."),"fail-on-flaky":r,history:r.describe("Remember earlier runs. The default is true for the modes\
 run and merge."),affected:e.KCZ([e.zMY(),e.euz("tests"),c({tests:r.describe("Also skip single test files."),ignore:i.nullable().describe("Globs of files that affect no step.")}).partial()],{error:"Gi\
ve true, false, tests, or a mapping with tests and ignore."}).describe("Skip the steps that have passed on the same inputs. tests: also skip such test files."),guard:m(["fail","warn","off"]).describe(
"What a change that weakens the gate gets."),prove:m(v.Zk).describe("What a change gets whose new tests also pass without it."),"burn-in":o(1,y.aq).describe("How often the tests of added or edited tes\
t files run."),redact:i.nullable().describe("More variable names whose values are secret."),export:e.vkY(d=>[d].flat(),e.YOg(m(v.UP))).describe("Further formats to write the test results in.")}).partial(),
W=e.Ikc({configVersion:e.euz(1,{error:"This release reads configVersion 1."}),commands:e.Ikc({test:t.nullish(),testUnit:t.nullish(),testAll:t.nullish(),lint:t.nullish(),coverage:t.nullish(),mutation:t.
nullish()},{error:"Give an object whose values are lists of words."}).nullish(),coverage:e.Ikc({target:h.nullish()},{error:"Give an object with a target."}).nullish()})}),52058:((k,j,l)=>{l.r(j),l.d(j,
{readTiergateFile:()=>E,sourceOf:()=>w,tierConfig:()=>O});var e=l(9555),y=l(28734),v=l(43228),b=l(39329),g=l(97594);function w(c,m){return{file:c.file,line:c.lineOf(m),what:`declared as ${m.join(".")}`}}
function C(c){return typeof c=="boolean"?{}:typeof c=="string"||Array.isArray(c)?{run:c}:c}function O(c,m){const o=C(c),r=e.GA;return{enabled:c!==!1,run:o.run??null,directory:o.directory??null,timeoutMs:o.
timeout??null,source:m,options:{env:o.env??r.env,reports:o.reports??r.reports,evidence:o.evidence??r.evidence,paths:o.paths??r.paths,requires:{...r.requires,...o.requires},setup:o.setup??null,onFailure:o["\
on-failure"]??null,teardown:o.teardown??null,verifyTeardown:o["verify-teardown"]??null,shards:o.shards??r.shards,allowEmpty:o["allow-empty"]??r.allowEmpty,listen:o.listen??r.listen,scope:o.scope??r.scope}}}
function E(c,m){const o=(0,b.HS)(c,m);(0,b.tf)(o,g.Q.pick({version:!0}).loose());const r=(0,b.tf)(o,g.Q),n=(t,s,u)=>{const f=O(u,w(o,t));if(f.options.scope==="all"||s==="mutation")return f;const h=o.lineOf(
[...t,"scope"])??1;throw new y.ny(`${c}:${h}: scope is only for the mutation tier.`,"Remove it.",{file:c,line:h})},i=(t,s)=>Object.fromEntries(v.iB.flatMap(u=>{const f=s?.[u];return f===void 0?[]:[[u,
n([...t,u],u,f)]]})),a=(t,s)=>Object.entries(s??{}).map(([u,f])=>({...n([...t,u],f.tier,f),name:u,tier:f.tier,run:f.run}));return{file:c,detect:r.detect??e.PV.detect,tiers:i(["tiers"],r.tiers),checks:a(
["checks"],r.checks),projects:Object.entries(r.projects??{}).map(([t,s])=>({pattern:t,tiers:i(["projects",t,"tiers"],s?.tiers),checks:a(["projects",t,"checks"],s?.checks),build:s?.build??null,source:w(
o,["projects",t])})),build:r.build??null,ignore:r.ignore??[],coverage:{target:r.coverage?.target??null,changedLines:r.coverage?.["changed-lines"]??null},concurrency:r.concurrency??e.PV.concurrency,retries:r.
retries??e.PV.retries,failFast:r["fail-fast"]??e.PV.failFast,failOnFlaky:r["fail-on-flaky"]??e.PV.failOnFlaky,history:r.history??e.PV.history,affected:typeof r.affected=="object"?!r.affected.tests||"t\
ests":r.affected??!1,affectedIgnore:typeof r.affected=="object"&&r.affected.ignore||[],guard:r.guard??e.PV.guard,prove:r.prove??e.PV.prove,burnIn:r["burn-in"]??e.PV.burnIn,redact:r.redact??[],export:r.
export??[],lineOf:o.lineOf}}})};
