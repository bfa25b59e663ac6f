"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var K=Object.defineProperty;var x=Object.getOwnPropertyDescriptor;var S=Object.getOwnPropertyNames;var V=Object.prototype.hasOwnProperty;var F=(C,g)=>{for(var i in g)K(C,i,{get:g[i],enumerable:!0})},N=(C,g,i,e)=>{if(g&&typeof g=="object"||typeof g=="function")for(let p of S(g))!V.call(C,p)&&p!==i&&K(C,p,{get:()=>g[p],enumerable:!(e=x(g,
p))||e.enumerable});return C};var H=C=>N(K({},"__esModule",{value:!0}),C);var Q={};F(Q,{id:()=>z,ids:()=>Z,modules:()=>J});module.exports=H(Q);const z=5789,Z=[5789,2058],J={64737:((C,g,i)=>{const e=i(96782),p=(v,O)=>{try{return new e(v,O).range||"*"}catch{return null}};C.exports=
p}),39329:((C,g,i)=>{i.d(g,{HS:()=>u,Q8:()=>h,tf:()=>t});var e=i(38815),p=i(4461),v=i(28734),O=i(43228),b=i(16123);function E(n){(0,e.YR)(n,{Scalar(a,l,o){const s=o.at(-3);((0,e.oP)(o.at(-1))||(0,e.tO)(
s)&&/^(env|tools)$/.test(String(s.key)))&&a!=="key"&&typeof l.value!="string"&&l.source&&(l.value=l.source)}})}function d(n){(0,e.YR)(n,{Pair(a,{key:l,value:o},s){const c=s.at(-2);(0,e.tO)(c)&&String(
c.key)==="tiers"&&O.iB.some(y=>y===String(l))&&(0,e.jn)(o)&&/^(yes|no|on|off)$/i.test(String(o.value))&&(o.value=/^(yes|on)$/i.test(String(o.value)))}})}function P(n,[a,...l]){if(a===void 0)return;if((0,e.
oP)(n)){const s=n.items[Number(a)];return P(s,l)??((0,e.jn)(s)||(0,e.jh)(s)?s.range?.[0]:void 0)}const o=(0,e.jh)(n)?n.items.find(s=>String(s.key)===String(a)):void 0;return o&&(P(o.value,l)??((0,e.jn)(
o.key)?o.key.range?.[0]:void 0))}function _(n,a){return l=>{const o=P(n.contents,l);return o===void 0?null:a.linePos(o).line}}function u(n,a){const l=new e.HN,o=(0,e.Tp)(a,{lineCounter:l,merge:!0,prettyErrors:!1}),
s=(f,y)=>new v.ny(`${n}:${y}: this is not valid YAML: ${(0,p.TM)(f)}.`,"Correct that line.",{file:n,line:y}),[c]=o.errors;if(c)throw s(c.message,l.linePos(c.pos[0]).line);E(o),d(o);try{return{file:n,value:o.
toJS()??{},lineOf:_(o,l)}}catch(f){const y=a.split(`
`).findIndex(j=>/[\s[,]\*/.test(j))+1;throw s(`${(0,v.messageOf)(f)} (quote a value that begins with *)`,y||1)}}function h(n,a,l){const o=new e.HN;return{file:n,value:l,lineOf:_((0,e.Tp)(a,{lineCounter:o}),
o)}}function r(n){if(n.code!=="invalid_union")return n;const a=n.errors.map(([l])=>l).find(l=>l&&(l.path.length>0||l.code!=="invalid_type"));return a?r({...a,path:[...n.path,...a.path]}):n}function t({
file:n,value:a,lineOf:l},o){const s=o.safeParse(a),[c]=s.error?.issues??[];if(!c)return s.data;const f=r(c),y=f.code==="unrecognized_keys",j=[...f.path,...y?f.keys.slice(0,1):[]],D=l(j)??1,T=j.join(".")||
"the file",A=JSON.stringify((0,b.fK)(a,...j)??null).slice(0,60),I=y?`${T} is not a known key`:`${T} cannot be ${A==="null"?"empty":A}`;throw new v.ny(`${n}:${D}: ${I}.`,f.message,{file:n,line:D})}}),97594:((C,g,i)=>{
i.d(g,{Q:()=>B,I:()=>L});var e=i(9691),p=i(9555),v=i(34692),O=i(43228),b=i(57129),E=i(64737),d=i.n(E),P=i(88532),_=i(88959);function u(m){const M=Object.keys(m);return e.rej(m,{error:w=>w.code==="unre\
cognized_keys"?(0,_.q)(w.keys[0]??"",M):`Give a mapping with any of these keys: ${M.join(", ")}.`})}function h(m){return e.k5n(m,{error:M=>(0,_.q)(String(M.input),m)})}function r(m,M){const w=`Give a \
whole number from ${m} to ${M}.`;return e.aig({error:w}).int({error:w}).min(m,{error:w}).max(M,{error:w})}const t=e.zMY({error:"Give true or false."}),n=e.YjP({error:"Give a string."}).regex(/\S/,{error:"\
Give a string that is not empty."}),a=e.KCZ([n,e.YOg(n)],{error:"Give a string or a list of strings."}).transform(m=>[m].flat()),l="Give a list of words that begins with a program, such as [npm, test]\
.",o=e.YOg(e.YjP({error:'Give a single word. Quote it if it contains ": " or brackets.'}),{error:l}).refine(m=>!!m[0]?.trim(),{error:l}),s=e.KCZ([n,o],{error:'Give a command: a string such as "npm tes\
t", or a list such as [npm, test].'});function c(m,M){return e.KCZ([e.YjP(),e.aig()],{error:M}).transform((w,U)=>{const G=m(String(w));return G===null&&U.addIssue({code:"custom",message:M}),G??P.tm})}
const f=c(b.E9,b.Fp),y=c(b.lo,b.A),j=e.g1P(e.YjP(),e.KCZ([e.YjP(),e.aig(),e.zMY()],{error:'Give a string. For an empty value, write "".'}).transform(String),{error:"Give a mapping from names to values\
."}),D='Give a version range, such as ">=24", or "*" for any.',T=e.KCZ([e.YjP(),e.aig()],{error:D}).transform(m=>String(m).replace(/^v?(\d+(\.\d+)*)$/,">=$1")).refine(m=>d()(m)!==null,{error:D}),A=e.KCZ(
[e.g1P(e.YjP(),T),e.YOg(n).transform(m=>Object.fromEntries(m.map(M=>[M,"*"])))],{error:'Give a mapping from tools to versions, such as { docker: ">=24" }.'}),I=u({run:s.describe("The command. Without \
it, the options apply to the detected one."),directory:n.describe("Where it runs, relative to its project."),timeout:f.describe("Such as 90s, 20m or 1h."),env:j.describe("Variables for all of its comm\
ands."),reports:a.describe("Globs of the report files that it must write."),evidence:a.describe("Globs of files to keep in the run's folder."),paths:a.describe("Globs of files outside its project that\
 it depends on."),requires:u({tools:A,env:a}).partial().describe("Checked before anything runs."),setup:s.describe("Runs first."),"on-failure":s.describe("Diagnostics after a failure, before the teard\
own."),teardown:s.describe("Always runs once the step has begun."),"verify-teardown":s.describe("Fails if anything is left."),shards:r(1,256).describe("How many matrix jobs `mode: plan` spreads it ove\
r."),"allow-empty":t.describe("Excuses it from having tests."),listen:t.describe("false: no listener is loaded into the runner."),scope:h(v.sM).describe("For mutation. changed: mutate only the lines t\
hat differ from the base.")}).partial(),k="Name a check with letters, digits, dots, hyphens and underscores.",R=e.g1P(e.YjP().regex(/^\w[\w.-]*$/),u({...I.shape,tier:h(O.iB),run:s.describe("The comman\
d.")}),{error:m=>m.code==="invalid_key"?k:"Give a mapping from names to checks, each with the keys tier and run."}).nullable().describe("Named steps, beside those of `tiers` and detection."),$=e.KCZ([
e.zMY(),n,o,I],{error:"Give a command, a mapping with run, true for the detected command, or false to leave the tier out."}),W=u(Object.fromEntries(O.iB.map(m=>[m,$]))).partial(),Y=u({tiers:W.nullable(),
checks:R,build:s}).partial(),B=u({$schema:e.YjP(),version:e.euz([1,"1"],{error:'This release reads version 1. Write "version: 1", or update Tiergate.'}),detect:t.describe("false: run only what is writ\
ten here."),tiers:W.nullable(),checks:R,projects:e.g1P(e.YjP(),Y.nullable(),{error:"Give a mapping from directories or globs to their tiers."}).nullable().describe("Each directory, or each match of a \
glob, is a project with these tiers."),build:s.describe("Runs before the tiers."),ignore:a.nullable().describe("Globs that detection leaves alone."),coverage:u({target:y,"changed-lines":y}).partial().
nullable(),concurrency:e.KCZ([r(1,p.cO),e.euz("auto",{error:b.O4})],{error:b.O4}).describe("How many steps run at once. auto: one for each core, where that is safe."),"fail-fast":t.describe("Start not\
hing more after the first red step."),retries:r(0,p.fC).describe("How often failed tests are run again."),"fail-on-flaky":t,history:t.describe("Remember earlier runs. The default is true for the modes\
 run and merge."),affected:e.KCZ([e.zMY(),e.euz("tests"),u({tests:t.describe("Also skip single test files."),ignore:a.nullable().describe("Globs of files that affect no step.")}).partial()],{error:"Gi\
ve true, false, tests, or a mapping with tests and ignore."}).describe("Skip the steps that have passed on the same inputs. tests: also skip such test files."),guard:h(["fail","warn","off"]).describe(
"What a change that weakens the gate gets."),prove:h(v.Zk).describe("What a change gets whose new tests also pass without it."),"burn-in":r(1,p.aq).describe("How often the tests of added or edited tes\
t files run."),redact:a.nullable().describe("More variable names whose values are secret."),export:e.vkY(m=>[m].flat(),e.YOg(h(v.UP))).describe("Further formats to write the test results in.")}).partial(),
L=e.Ikc({configVersion:e.euz(1,{error:"This release reads configVersion 1."}),commands:e.Ikc({test:o.nullish(),testUnit:o.nullish(),testAll:o.nullish(),lint:o.nullish(),coverage:o.nullish(),mutation:o.
nullish()},{error:"Give an object whose values are lists of words."}).nullish(),coverage:e.Ikc({target:y.nullish()},{error:"Give an object with a target."}).nullish()})}),5789:((C,g,i)=>{i.r(g),i.d(g,
{readSkillsFile:()=>u});var e=i(36765),p=i(9555),v=i(28734),O=i(21622),b=i(39329),E=i(97594),d=i(52058);const P={unit:["testUnit","test"],integration:["testAll"],coverage:["coverage"],lint:["lint"],mutation:[
"mutation"]};function _(h,r){try{return JSON.parse(r)}catch(t){const n=/position (\d+)/.exec((0,v.messageOf)(t))?.[1]??r.length,a=(0,O.m)(r,Number(n));throw new v.ny(`${h}:${a}: this is not valid JSON\
.`,"Correct that line.",{file:h,line:a})}}function u(h,r){if(!r.includes("configVersion"))return null;const t=(0,e.A)(r,{trailingCommas:!0}),n=_(h,t);if(typeof n!="object"||n===null||!("configVersion"in
n))return null;const a=(0,b.Q8)(h,t,n),{commands:l,coverage:o}=(0,b.tf)(a,E.I),s=Object.entries(P).flatMap(([c,f])=>{const y=f.find(D=>l?.[D]),j=y&&l?.[y];return j?[[c,(0,d.tierConfig)(j,(0,d.sourceOf)(
a,["commands",y]))]]:[]});return{...p.PV,file:h,detect:!1,tiers:Object.fromEntries(s),coverage:{target:o?.target??null,changedLines:null},lineOf:a.lineOf}}}),52058:((C,g,i)=>{i.r(g),i.d(g,{readTiergateFile:()=>_,
sourceOf:()=>E,tierConfig:()=>P});var e=i(9555),p=i(28734),v=i(43228),O=i(39329),b=i(97594);function E(u,h){return{file:u.file,line:u.lineOf(h),what:`declared as ${h.join(".")}`}}function d(u){return typeof u==
"boolean"?{}:typeof u=="string"||Array.isArray(u)?{run:u}:u}function P(u,h){const r=d(u),t=e.GA;return{enabled:u!==!1,run:r.run??null,directory:r.directory??null,timeoutMs:r.timeout??null,source:h,options:{
env:r.env??t.env,reports:r.reports??t.reports,evidence:r.evidence??t.evidence,paths:r.paths??t.paths,requires:{...t.requires,...r.requires},setup:r.setup??null,onFailure:r["on-failure"]??null,teardown:r.
teardown??null,verifyTeardown:r["verify-teardown"]??null,shards:r.shards??t.shards,allowEmpty:r["allow-empty"]??t.allowEmpty,listen:r.listen??t.listen,scope:r.scope??t.scope}}}function _(u,h){const r=(0,O.
HS)(u,h);(0,O.tf)(r,b.Q.pick({version:!0}).loose());const t=(0,O.tf)(r,b.Q),n=(o,s,c)=>{const f=P(c,E(r,o));if(f.options.scope==="all"||s==="mutation")return f;const y=r.lineOf([...o,"scope"])??1;throw new p.
ny(`${u}:${y}: scope is only for the mutation tier.`,"Remove it.",{file:u,line:y})},a=(o,s)=>Object.fromEntries(v.iB.flatMap(c=>{const f=s?.[c];return f===void 0?[]:[[c,n([...o,c],c,f)]]})),l=(o,s)=>Object.
entries(s??{}).map(([c,f])=>({...n([...o,c],f.tier,f),name:c,tier:f.tier,run:f.run}));return{file:u,detect:t.detect??e.PV.detect,tiers:a(["tiers"],t.tiers),checks:l(["checks"],t.checks),projects:Object.
entries(t.projects??{}).map(([o,s])=>({pattern:o,tiers:a(["projects",o,"tiers"],s?.tiers),checks:l(["projects",o,"checks"],s?.checks),build:s?.build??null,source:E(r,["projects",o])})),build:t.build??
null,ignore:t.ignore??[],coverage:{target:t.coverage?.target??null,changedLines:t.coverage?.["changed-lines"]??null},concurrency:t.concurrency??e.PV.concurrency,retries:t.retries??e.PV.retries,failFast:t["\
fail-fast"]??e.PV.failFast,failOnFlaky:t["fail-on-flaky"]??e.PV.failOnFlaky,history:t.history??e.PV.history,affected:typeof t.affected=="object"?!t.affected.tests||"tests":t.affected??!1,affectedIgnore:typeof t.
affected=="object"&&t.affected.ignore||[],guard:t.guard??e.PV.guard,prove:t.prove??e.PV.prove,burnIn:t["burn-in"]??e.PV.burnIn,redact:t.redact??[],export:t.export??[],lineOf:r.lineOf}}}),21622:((C,g,i)=>{
i.d(g,{m:()=>e,q:()=>p});function e(v,O){let b=1;for(let E=v.indexOf(`
`);E>=0&&E<O;E=v.indexOf(`
`,E+1))b++;return b}function p(v){return v.includes(`
`)?v.split(`
`).map(p).join(`
`):" ".repeat(v.length)}}),36765:((C,g,i)=>{i.d(g,{A:()=>E});const e=Symbol("singleComment"),p=Symbol("multiComment"),v=()=>"",O=(d,P,_)=>d.slice(P,_).replace(/[^ \t\r\n]/g," "),b=(d,P)=>{let _=P-1,u=0;
for(;d[_]==="\\";)_-=1,u+=1;return!!(u%2)};function E(d,{whitespace:P=!0,trailingCommas:_=!1}={}){if(typeof d!="string")throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof d}\
\``);const u=P?O:v;let h=!1,r=!1,t=0,n="",a="",l=-1;for(let s=0;s<d.length;s++){const c=d[s],f=d[s+1];if(!r&&c==='"'&&(b(d,s)||(h=!h)),!h)if(!r&&c+f==="//")n+=d.slice(t,s),t=s,r=e,s++;else if(r===e&&c+
f===`\r
`){s++,r=!1,n+=u(d,t,s),t=s;continue}else if(r===e&&c===`
`)r=!1,n+=u(d,t,s),t=s;else if(!r&&c+f==="/*"){n+=d.slice(t,s),t=s,r=p,s++;continue}else if(r===p&&c+f==="*/"){s++,r=!1,n+=u(d,t,s+1),t=s+1;continue}else _&&!r&&(l!==-1?c==="}"||c==="]"?(n+=d.slice(t,
s),a+=u(n,0,1)+n.slice(1),n="",t=s,l=-1):c!==" "&&c!=="	"&&c!=="\r"&&c!==`
`&&(n+=d.slice(t,s),t=s,l=-1):c===","&&(a+=n+d.slice(t,s),n="",t=s,l=s))}const o=r===e?u(d,t):d.slice(t);return a+n+o}})};
