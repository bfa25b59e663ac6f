"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var S=Object.defineProperty;var V=Object.getOwnPropertyDescriptor;var F=Object.getOwnPropertyNames;var L=Object.prototype.hasOwnProperty;var U=(v,h)=>{for(var o in h)S(v,o,{get:h[o],enumerable:!0})},H=(v,h,o,e)=>{if(h&&typeof h=="object"||typeof h=="function")for(let g of F(h))!L.call(v,g)&&g!==o&&S(v,g,{get:()=>h[g],enumerable:!(e=V(h,
g))||e.enumerable});return v};var N=v=>H(S({},"__esModule",{value:!0}),v);var J={};U(J,{id:()=>z,ids:()=>Z,modules:()=>Q});module.exports=N(J);const z=2058,Z=[2058],Q={64737:((v,h,o)=>{const e=o(96782),g=(P,O)=>{try{return new e(P,O).range||"*"}catch{return null}};v.exports=
g}),39329:((v,h,o)=>{o.d(h,{HS:()=>c,Q8:()=>p,tf:()=>r});var e=o(38815),g=o(4461),P=o(28734),O=o(43228),b=o(16123);function E(n){(0,e.YR)(n,{Scalar(a,l,t){const s=t.at(-3);((0,e.oP)(t.at(-1))||(0,e.tO)(
s)&&/^(env|tools)$/.test(String(s.key)))&&a!=="key"&&typeof l.value!="string"&&l.source&&(l.value=l.source)}})}function T(n){(0,e.YR)(n,{Pair(a,{key:l,value:t},s){const u=s.at(-2);(0,e.tO)(u)&&String(
u.key)==="tiers"&&O.iB.some(m=>m===String(l))&&(0,e.jn)(t)&&/^(yes|no|on|off)$/i.test(String(t.value))&&(t.value=/^(yes|on)$/i.test(String(t.value)))}})}function w(n,[a,...l]){if(a===void 0)return;if((0,e.
oP)(n)){const s=n.items[Number(a)];return w(s,l)??((0,e.jn)(s)||(0,e.jh)(s)?s.range?.[0]:void 0)}const t=(0,e.jh)(n)?n.items.find(s=>String(s.key)===String(a)):void 0;return t&&(w(t.value,l)??((0,e.jn)(
t.key)?t.key.range?.[0]:void 0))}function M(n,a){return l=>{const t=w(n.contents,l);return t===void 0?null:a.linePos(t).line}}function c(n,a){const l=new e.HN,t=(0,e.Tp)(a,{lineCounter:l,merge:!0,prettyErrors:!1}),
s=(f,m)=>new P.ny(`${n}:${m}: this is not valid YAML: ${(0,g.TM)(f)}.`,"Correct that line.",{file:n,line:m}),[u]=t.errors;if(u)throw s(u.message,l.linePos(u.pos[0]).line);E(t),T(t);try{return{file:n,value:t.
toJS()??{},lineOf:M(t,l)}}catch(f){const m=a.split(`
`).findIndex(C=>/[\s[,]\*/.test(C))+1;throw s(`${(0,P.messageOf)(f)} (quote a value that begins with *)`,m||1)}}function p(n,a,l){const t=new e.HN;return{file:n,value:l,lineOf:M((0,e.Tp)(a,{lineCounter:t}),
t)}}function i(n){if(n.code!=="invalid_union")return n;const a=n.errors.map(([l])=>l).find(l=>l&&(l.path.length>0||l.code!=="invalid_type"));return a?i({...a,path:[...n.path,...a.path]}):n}function r({
file:n,value:a,lineOf:l},t){const s=t.safeParse(a),[u]=s.error?.issues??[];if(!u)return s.data;const f=i(u),m=f.code==="unrecognized_keys",C=[...f.path,...m?f.keys.slice(0,1):[]],k=l(C)??1,G=C.join(".")||
"the file",A=JSON.stringify((0,b.fK)(a,...C)??null).slice(0,60),D=m?`${G} is not a known key`:`${G} cannot be ${A==="null"?"empty":A}`;throw new P.ny(`${n}:${k}: ${D}.`,f.message,{file:n,line:k})}}),97594:((v,h,o)=>{
o.d(h,{Q:()=>W,I:()=>x});var e=o(9691),g=o(9555),P=o(34692),O=o(43228),b=o(57129),E=o(64737),T=o.n(E),w=o(88532),M=o(88959);function c(d){const y=Object.keys(d);return e.rej(d,{error:j=>j.code==="unre\
cognized_keys"?(0,M.q)(j.keys[0]??"",y):`Give a mapping with any of these keys: ${y.join(", ")}.`})}function p(d){return e.k5n(d,{error:y=>(0,M.q)(String(y.input),d)})}function i(d,y){const j=`Give a \
whole number from ${d} to ${y}.`;return e.aig({error:j}).int({error:j}).min(d,{error:j}).max(y,{error:j})}const r=e.zMY({error:"Give true or false."}),n=e.YjP({error:"Give a string."}).regex(/\S/,{error:"\
Give a string that is not empty."}),a=e.KCZ([n,e.YOg(n)],{error:"Give a string or a list of strings."}).transform(d=>[d].flat()),l="Give a list of words that begins with a program, such as [npm, test]\
.",t=e.YOg(e.YjP({error:'Give a single word. Quote it if it contains ": " or brackets.'}),{error:l}).refine(d=>!!d[0]?.trim(),{error:l}),s=e.KCZ([n,t],{error:'Give a command: a string such as "npm tes\
t", or a list such as [npm, test].'});function u(d,y){return e.KCZ([e.YjP(),e.aig()],{error:y}).transform((j,B)=>{const K=d(String(j));return K===null&&B.addIssue({code:"custom",message:y}),K??w.tm})}
const f=u(b.E9,b.Fp),m=u(b.lo,b.A),C=e.g1P(e.YjP(),e.KCZ([e.YjP(),e.aig(),e.zMY()],{error:'Give a string. For an empty value, write "".'}).transform(String),{error:"Give a mapping from names to values\
."}),k='Give a version range, such as ">=24", or "*" for any.',G=e.KCZ([e.YjP(),e.aig()],{error:k}).transform(d=>String(d).replace(/^v?(\d+(\.\d+)*)$/,">=$1")).refine(d=>T()(d)!==null,{error:k}),A=e.KCZ(
[e.g1P(e.YjP(),G),e.YOg(n).transform(d=>Object.fromEntries(d.map(y=>[y,"*"])))],{error:'Give a mapping from tools to versions, such as { docker: ">=24" }.'}),D=c({run:s.describe("The command. Without \
it, the options apply to the detected one."),directory:n.describe("Where it runs, relative to its project."),timeout:f.describe("Such as 90s, 20m or 1h."),env:C.describe("Variables for all of its comm\
ands."),reports:a.describe("Globs of the report files that it must write."),evidence:a.describe("Globs of files to keep in the run's folder."),paths:a.describe("Globs of files outside its project that\
 it depends on."),requires:c({tools:A,env:a}).partial().describe("Checked before anything runs."),setup:s.describe("Runs first."),"on-failure":s.describe("Diagnostics after a failure, before the teard\
own."),teardown:s.describe("Always runs once the step has begun."),"verify-teardown":s.describe("Fails if anything is left."),shards:i(1,256).describe("How many matrix jobs `mode: plan` spreads it ove\
r."),"allow-empty":r.describe("Excuses it from having tests."),listen:r.describe("false: no listener is loaded into the runner."),scope:p(P.sM).describe("For mutation. changed: mutate only the lines t\
hat differ from the base.")}).partial(),I="Name a check with letters, digits, dots, hyphens and underscores.",Y=e.g1P(e.YjP().regex(/^\w[\w.-]*$/),c({...D.shape,tier:p(O.iB),run:s.describe("The comman\
d.")}),{error:d=>d.code==="invalid_key"?I:"Give a mapping from names to checks, each with the keys tier and run."}).nullable().describe("Named steps, beside those of `tiers` and detection."),R=e.KCZ([
e.zMY(),n,t,D],{error:"Give a command, a mapping with run, true for the detected command, or false to leave the tier out."}),$=c(Object.fromEntries(O.iB.map(d=>[d,R]))).partial(),_=c({tiers:$.nullable(),
checks:Y,build:s}).partial(),W=c({$schema:e.YjP(),version:e.euz([1,"1"],{error:'This release reads version 1. Write "version: 1", or update Tiergate.'}),detect:r.describe("false: run only what is writ\
ten here."),tiers:$.nullable(),checks:Y,projects:e.g1P(e.YjP(),_.nullable(),{error:"Give a mapping from directories or globs to their tiers."}).nullable().describe("Each directory, or each match of a \
glob, is a project with these tiers."),build:s.describe("Runs before the tiers."),ignore:a.nullable().describe("Globs that detection leaves alone."),coverage:c({target:m,"changed-lines":m}).partial().
nullable(),concurrency:e.KCZ([i(1,g.cO),e.euz("auto",{error:b.O4})],{error:b.O4}).describe("How many steps run at once. auto: one for each core, where that is safe."),"fail-fast":r.describe("Start not\
hing more after the first red step."),retries:i(0,g.fC).describe("How often failed tests are run again."),"fail-on-flaky":r,history:r.describe("Remember earlier runs. The default is true for the modes\
 run and merge."),affected:e.KCZ([e.zMY(),e.euz("tests"),c({tests:r.describe("Also skip single test files."),ignore:a.nullable().describe("Globs of files that affect no step.")}).partial()],{error:"Gi\
ve true, false, tests, or a mapping with tests and ignore."}).describe("Skip the steps that have passed on the same inputs. tests: also skip such test files."),guard:p(["fail","warn","off"]).describe(
"What a change that weakens the gate gets."),prove:p(P.Zk).describe("What a change gets whose new tests also pass without it."),"burn-in":i(1,g.aq).describe("How often the tests of added or edited tes\
t files run."),redact:a.nullable().describe("More variable names whose values are secret."),export:e.vkY(d=>[d].flat(),e.YOg(p(P.UP))).describe("Further formats to write the test results in.")}).partial(),
x=e.Ikc({configVersion:e.euz(1,{error:"This release reads configVersion 1."}),commands:e.Ikc({test:t.nullish(),testUnit:t.nullish(),testAll:t.nullish(),lint:t.nullish(),coverage:t.nullish(),mutation:t.
nullish()},{error:"Give an object whose values are lists of words."}).nullish(),coverage:e.Ikc({target:m.nullish()},{error:"Give an object with a target."}).nullish()})}),52058:((v,h,o)=>{o.r(h),o.d(h,
{readTiergateFile:()=>M,sourceOf:()=>E,tierConfig:()=>w});var e=o(9555),g=o(28734),P=o(43228),O=o(39329),b=o(97594);function E(c,p){return{file:c.file,line:c.lineOf(p),what:`declared as ${p.join(".")}`}}
function T(c){return typeof c=="boolean"?{}:typeof c=="string"||Array.isArray(c)?{run:c}:c}function w(c,p){const i=T(c),r=e.GA;return{enabled:c!==!1,run:i.run??null,directory:i.directory??null,timeoutMs:i.
timeout??null,source:p,options:{env:i.env??r.env,reports:i.reports??r.reports,evidence:i.evidence??r.evidence,paths:i.paths??r.paths,requires:{...r.requires,...i.requires},setup:i.setup??null,onFailure:i["\
on-failure"]??null,teardown:i.teardown??null,verifyTeardown:i["verify-teardown"]??null,shards:i.shards??r.shards,allowEmpty:i["allow-empty"]??r.allowEmpty,listen:i.listen??r.listen,scope:i.scope??r.scope}}}
function M(c,p){const i=(0,O.HS)(c,p);(0,O.tf)(i,b.Q.pick({version:!0}).loose());const r=(0,O.tf)(i,b.Q),n=(t,s,u)=>{const f=w(u,E(i,t));if(f.options.scope==="all"||s==="mutation")return f;const m=i.lineOf(
[...t,"scope"])??1;throw new g.ny(`${c}:${m}: scope is only for the mutation tier.`,"Remove it.",{file:c,line:m})},a=(t,s)=>Object.fromEntries(P.iB.flatMap(u=>{const f=s?.[u];return f===void 0?[]:[[u,
n([...t,u],u,f)]]})),l=(t,s)=>Object.entries(s??{}).map(([u,f])=>({...n([...t,u],f.tier,f),name:u,tier:f.tier,run:f.run}));return{file:c,detect:r.detect??e.PV.detect,tiers:a(["tiers"],r.tiers),checks:l(
["checks"],r.checks),projects:Object.entries(r.projects??{}).map(([t,s])=>({pattern:t,tiers:a(["projects",t,"tiers"],s?.tiers),checks:l(["projects",t,"checks"],s?.checks),build:s?.build??null,source:E(
i,["projects",t])})),build:r.build??null,ignore:r.ignore??[],coverage:{target:r.coverage?.target??null,changedLines:r.coverage?.["changed-lines"]??null},concurrency:r.concurrency??e.PV.concurrency,retries:r.
retries??e.PV.retries,failFast:r["fail-fast"]??e.PV.failFast,failOnFlaky:r["fail-on-flaky"]??e.PV.failOnFlaky,history:r.history??e.PV.history,affected:typeof r.affected=="object"?!r.affected.tests||"t\
ests":r.affected??!1,affectedIgnore:typeof r.affected=="object"&&r.affected.ignore||[],guard:r.guard??e.PV.guard,prove:r.prove??e.PV.prove,burnIn:r["burn-in"]??e.PV.burnIn,redact:r.redact??[],export:r.
export??[],lineOf:i.lineOf}}})};
