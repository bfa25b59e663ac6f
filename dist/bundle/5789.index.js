"use strict";exports.id=5789,exports.ids=[5789,2058],exports.modules={64737:((w,_,a)=>{const e=a(96782),y=(g,b)=>{try{return new e(g,b).range||"*"}catch{return null}};w.exports=y}),39329:((w,_,a)=>{a.d(_,{HS:()=>u,
Q8:()=>h,tf:()=>t});var e=a(38815),y=a(4461),g=a(28734),b=a(43228),v=a(16123);function O(r){(0,e.YR)(r,{Scalar(i,l,o){const s=o.at(-3);((0,e.oP)(o.at(-1))||(0,e.tO)(s)&&/^(env|tools)$/.test(String(s.key)))&&
i!=="key"&&typeof l.value!="string"&&l.source&&(l.value=l.source)}})}function d(r){(0,e.YR)(r,{Pair(i,{key:l,value:o},s){const c=s.at(-2);(0,e.tO)(c)&&String(c.key)==="tiers"&&b.iB.some(p=>p===String(
l))&&(0,e.jn)(o)&&/^(yes|no|on|off)$/i.test(String(o.value))&&(o.value=/^(yes|on)$/i.test(String(o.value)))}})}function E(r,[i,...l]){if(i===void 0)return;if((0,e.oP)(r)){const s=r.items[Number(i)];return E(
s,l)??((0,e.jn)(s)||(0,e.jh)(s)?s.range?.[0]:void 0)}const o=(0,e.jh)(r)?r.items.find(s=>String(s.key)===String(i)):void 0;return o&&(E(o.value,l)??((0,e.jn)(o.key)?o.key.range?.[0]:void 0))}function P(r,i){
return l=>{const o=E(r.contents,l);return o===void 0?null:i.linePos(o).line}}function u(r,i){const l=new e.HN,o=(0,e.Tp)(i,{lineCounter:l,merge:!0,prettyErrors:!1}),s=(f,p)=>new g.ny(`${r}:${p}: this \
is not valid YAML: ${(0,y.TM)(f)}.`,"Correct that line.",{file:r,line:p}),[c]=o.errors;if(c)throw s(c.message,l.linePos(c.pos[0]).line);O(o),d(o);try{return{file:r,value:o.toJS()??{},lineOf:P(o,l)}}catch(f){
const p=i.split(`
`).findIndex(M=>/[\s[,]\*/.test(M))+1;throw s(`${(0,g.messageOf)(f)} (quote a value that begins with *)`,p||1)}}function h(r,i,l){const o=new e.HN;return{file:r,value:l,lineOf:P((0,e.Tp)(i,{lineCounter:o}),
o)}}function n(r){if(r.code!=="invalid_union")return r;const i=r.errors.map(([l])=>l).find(l=>l&&(l.path.length>0||l.code!=="invalid_type"));return i?n({...i,path:[...r.path,...i.path]}):r}function t({
file:r,value:i,lineOf:l},o){const s=o.safeParse(i),[c]=s.error?.issues??[];if(!c)return s.data;const f=n(c),p=f.code==="unrecognized_keys",M=[...f.path,...p?f.keys.slice(0,1):[]],D=l(M)??1,T=M.join(".")||
"the file",A=JSON.stringify((0,v.fK)(i,...M)??null).slice(0,60),I=p?`${T} is not a known key`:`${T} cannot be ${A==="null"?"empty":A}`;throw new g.ny(`${r}:${D}: ${I}.`,f.message,{file:r,line:D})}}),97594:((w,_,a)=>{
a.d(_,{Q:()=>Y,I:()=>B});var e=a(9691),y=a(9555),g=a(34692),b=a(43228),v=a(57129),O=a(64737),d=a.n(O),E=a(88532),P=a(88959);function u(m){const C=Object.keys(m);return e.rej(m,{error:j=>j.code==="unre\
cognized_keys"?(0,P.q)(j.keys[0]??"",C):`Give a mapping with any of these keys: ${C.join(", ")}.`})}function h(m){return e.k5n(m,{error:C=>(0,P.q)(String(C.input),m)})}function n(m,C){const j=`Give a \
whole number from ${m} to ${C}.`;return e.aig({error:j}).int({error:j}).min(m,{error:j}).max(C,{error:j})}const t=e.zMY({error:"Give true or false."}),r=e.YjP({error:"Give a string."}).regex(/\S/,{error:"\
Give a string that is not empty."}),i=e.KCZ([r,e.YOg(r)],{error:"Give a string or a list of strings."}).transform(m=>[m].flat()),l="Give a list of words that begins with a program, such as [npm, test]\
.",o=e.YOg(e.YjP({error:'Give a single word. Quote it if it contains ": " or brackets.'}),{error:l}).refine(m=>!!m[0]?.trim(),{error:l}),s=e.KCZ([r,o],{error:'Give a command: a string such as "npm tes\
t", or a list such as [npm, test].'});function c(m,C){return e.KCZ([e.YjP(),e.aig()],{error:C}).transform((j,L)=>{const W=m(String(j));return W===null&&L.addIssue({code:"custom",message:C}),W??E.tm})}
const f=c(v.E9,v.Fp),p=c(v.lo,v.A),M=e.g1P(e.YjP(),e.KCZ([e.YjP(),e.aig(),e.zMY()],{error:'Give a string. For an empty value, write "".'}).transform(String),{error:"Give a mapping from names to values\
."}),D='Give a version range, such as ">=24", or "*" for any.',T=e.KCZ([e.YjP(),e.aig()],{error:D}).transform(m=>String(m).replace(/^v?(\d+(\.\d+)*)$/,">=$1")).refine(m=>d()(m)!==null,{error:D}),A=e.KCZ(
[e.g1P(e.YjP(),T),e.YOg(r).transform(m=>Object.fromEntries(m.map(C=>[C,"*"])))],{error:'Give a mapping from tools to versions, such as { docker: ">=24" }.'}),I=u({run:s.describe("The command. Without \
it, the options apply to the detected one."),directory:r.describe("Where it runs, relative to its project."),timeout:f.describe("Such as 90s, 20m or 1h."),env:M.describe("Variables for all of its comm\
ands."),reports:i.describe("Globs of the report files that it must write."),evidence:i.describe("Globs of files to keep in the run's folder."),paths:i.describe("Globs of files outside its project that\
 it depends on."),requires:u({tools:A,env:i}).partial().describe("Checked before anything runs."),setup:s.describe("Runs first."),"on-failure":s.describe("Diagnostics after a failure, before the teard\
own."),teardown:s.describe("Always runs once the step has begun."),"verify-teardown":s.describe("Fails if anything is left."),shards:n(1,256).describe("How many matrix jobs `mode: plan` spreads it ove\
r."),"allow-empty":t.describe("Excuses it from having tests."),listen:t.describe("false: no listener is loaded into the runner."),scope:h(g.sM).describe("For mutation. changed: mutate only the lines t\
hat differ from the base.")}).partial(),G="Name a check with letters, digits, dots, hyphens and underscores.",K=e.g1P(e.YjP().regex(/^\w[\w.-]*$/),u({...I.shape,tier:h(b.iB),run:s.describe("The comman\
d.")}),{error:m=>m.code==="invalid_key"?G:"Give a mapping from names to checks, each with the keys tier and run."}).nullable().describe("Named steps, beside those of `tiers` and detection."),k=e.KCZ([
e.zMY(),r,o,I],{error:"Give a command, a mapping with run, true for the detected command, or false to leave the tier out."}),R=u(Object.fromEntries(b.iB.map(m=>[m,k]))).partial(),$=u({tiers:R.nullable(),
checks:K,build:s}).partial(),Y=u({$schema:e.YjP(),version:e.euz([1,"1"],{error:'This release reads version 1. Write "version: 1", or update Tiergate.'}),detect:t.describe("false: run only what is writ\
ten here."),tiers:R.nullable(),checks:K,projects:e.g1P(e.YjP(),$.nullable(),{error:"Give a mapping from directories or globs to their tiers."}).nullable().describe("Each directory, or each match of a \
glob, is a project with these tiers."),build:s.describe("Runs before the tiers."),ignore:i.nullable().describe("Globs that detection leaves alone."),coverage:u({target:p,"changed-lines":p}).partial().
nullable(),concurrency:e.KCZ([n(1,y.cO),e.euz("auto",{error:v.O4})],{error:v.O4}).describe("How many steps run at once. auto: one for each core, where that is safe."),"fail-fast":t.describe("Start not\
hing more after the first red step."),retries:n(0,y.fC).describe("How often failed tests are run again."),"fail-on-flaky":t,history:t.describe("Remember earlier runs. The default is true for the modes\
 run and merge."),affected:e.KCZ([e.zMY(),e.euz("tests"),u({tests:t.describe("Also skip single test files."),ignore:i.nullable().describe("Globs of files that affect no step.")}).partial()],{error:"Gi\
ve true, false, tests, or a mapping with tests and ignore."}).describe("Skip the steps that have passed on the same inputs. tests: also skip such test files."),guard:h(["fail","warn","off"]).describe(
"What a change that weakens the gate gets."),prove:h(g.Zk).describe("What a change gets whose new tests also pass without it."),"burn-in":n(1,y.aq).describe("How often the tests of added or edited tes\
t files run."),redact:i.nullable().describe("More variable names whose values are secret."),export:e.vkY(m=>[m].flat(),e.YOg(h(g.UP))).describe("Further formats to write the test results in.")}).partial(),
B=e.Ikc({configVersion:e.euz(1,{error:"This release reads configVersion 1."}),commands:e.Ikc({test:o.nullish(),testUnit:o.nullish(),testAll:o.nullish(),lint:o.nullish(),coverage:o.nullish(),mutation:o.
nullish()},{error:"Give an object whose values are lists of words."}).nullish(),coverage:e.Ikc({target:p.nullish()},{error:"Give an object with a target."}).nullish()})}),5789:((w,_,a)=>{a.r(_),a.d(_,
{readSkillsFile:()=>u});var e=a(36765),y=a(9555),g=a(28734),b=a(21622),v=a(39329),O=a(97594),d=a(52058);const E={unit:["testUnit","test"],integration:["testAll"],coverage:["coverage"],lint:["lint"],mutation:[
"mutation"]};function P(h,n){try{return JSON.parse(n)}catch(t){const r=/position (\d+)/.exec((0,g.messageOf)(t))?.[1]??n.length,i=(0,b.m)(n,Number(r));throw new g.ny(`${h}:${i}: this is not valid JSON\
.`,"Correct that line.",{file:h,line:i})}}function u(h,n){if(!n.includes("configVersion"))return null;const t=(0,e.A)(n,{trailingCommas:!0}),r=P(h,t);if(typeof r!="object"||r===null||!("configVersion"in
r))return null;const i=(0,v.Q8)(h,t,r),{commands:l,coverage:o}=(0,v.tf)(i,O.I),s=Object.entries(E).flatMap(([c,f])=>{const p=f.find(D=>l?.[D]),M=p&&l?.[p];return M?[[c,(0,d.tierConfig)(M,(0,d.sourceOf)(
i,["commands",p]))]]:[]});return{...y.PV,file:h,detect:!1,tiers:Object.fromEntries(s),coverage:{target:o?.target??null,changedLines:null},lineOf:i.lineOf}}}),52058:((w,_,a)=>{a.r(_),a.d(_,{readTiergateFile:()=>P,
sourceOf:()=>O,tierConfig:()=>E});var e=a(9555),y=a(28734),g=a(43228),b=a(39329),v=a(97594);function O(u,h){return{file:u.file,line:u.lineOf(h),what:`declared as ${h.join(".")}`}}function d(u){return typeof u==
"boolean"?{}:typeof u=="string"||Array.isArray(u)?{run:u}:u}function E(u,h){const n=d(u),t=e.GA;return{enabled:u!==!1,run:n.run??null,directory:n.directory??null,timeoutMs:n.timeout??null,source:h,options:{
env:n.env??t.env,reports:n.reports??t.reports,evidence:n.evidence??t.evidence,paths:n.paths??t.paths,requires:{...t.requires,...n.requires},setup:n.setup??null,onFailure:n["on-failure"]??null,teardown:n.
teardown??null,verifyTeardown:n["verify-teardown"]??null,shards:n.shards??t.shards,allowEmpty:n["allow-empty"]??t.allowEmpty,listen:n.listen??t.listen,scope:n.scope??t.scope}}}function P(u,h){const n=(0,b.
HS)(u,h);(0,b.tf)(n,v.Q.pick({version:!0}).loose());const t=(0,b.tf)(n,v.Q),r=(o,s,c)=>{const f=E(c,O(n,o));if(f.options.scope==="all"||s==="mutation")return f;const p=n.lineOf([...o,"scope"])??1;throw new y.
ny(`${u}:${p}: scope is only for the mutation tier.`,"Remove it.",{file:u,line:p})},i=(o,s)=>Object.fromEntries(g.iB.flatMap(c=>{const f=s?.[c];return f===void 0?[]:[[c,r([...o,c],c,f)]]})),l=(o,s)=>Object.
entries(s??{}).map(([c,f])=>({...r([...o,c],f.tier,f),name:c,tier:f.tier,run:f.run}));return{file:u,detect:t.detect??e.PV.detect,tiers:i(["tiers"],t.tiers),checks:l(["checks"],t.checks),projects:Object.
entries(t.projects??{}).map(([o,s])=>({pattern:o,tiers:i(["projects",o,"tiers"],s?.tiers),checks:l(["projects",o,"checks"],s?.checks),build:s?.build??null,source:O(n,["projects",o])})),build:t.build??
null,ignore:t.ignore??[],coverage:{target:t.coverage?.target??null,changedLines:t.coverage?.["changed-lines"]??null},concurrency:t.concurrency??e.PV.concurrency,retries:t.retries??e.PV.retries,failFast:t["\
fail-fast"]??e.PV.failFast,failOnFlaky:t["fail-on-flaky"]??e.PV.failOnFlaky,history:t.history??e.PV.history,affected:typeof t.affected=="object"?!t.affected.tests||"tests":t.affected??!1,affectedIgnore:typeof t.
affected=="object"&&t.affected.ignore||[],guard:t.guard??e.PV.guard,prove:t.prove??e.PV.prove,burnIn:t["burn-in"]??e.PV.burnIn,redact:t.redact??[],export:t.export??[],lineOf:n.lineOf}}}),21622:((w,_,a)=>{
a.d(_,{m:()=>e,q:()=>y});function e(g,b){let v=1;for(let O=g.indexOf(`
`);O>=0&&O<b;O=g.indexOf(`
`,O+1))v++;return v}function y(g){return g.includes(`
`)?g.split(`
`).map(y).join(`
`):" ".repeat(g.length)}}),36765:((w,_,a)=>{a.d(_,{A:()=>O});const e=Symbol("singleComment"),y=Symbol("multiComment"),g=()=>"",b=(d,E,P)=>d.slice(E,P).replace(/[^ \t\r\n]/g," "),v=(d,E)=>{let P=E-1,u=0;
for(;d[P]==="\\";)P-=1,u+=1;return!!(u%2)};function O(d,{whitespace:E=!0,trailingCommas:P=!1}={}){if(typeof d!="string")throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof d}\
\``);const u=E?b:g;let h=!1,n=!1,t=0,r="",i="",l=-1;for(let s=0;s<d.length;s++){const c=d[s],f=d[s+1];if(!n&&c==='"'&&(v(d,s)||(h=!h)),!h)if(!n&&c+f==="//")r+=d.slice(t,s),t=s,n=e,s++;else if(n===e&&c+
f===`\r
`){s++,n=!1,r+=u(d,t,s),t=s;continue}else if(n===e&&c===`
`)n=!1,r+=u(d,t,s),t=s;else if(!n&&c+f==="/*"){r+=d.slice(t,s),t=s,n=y,s++;continue}else if(n===y&&c+f==="*/"){s++,n=!1,r+=u(d,t,s+1),t=s+1;continue}else P&&!n&&(l!==-1?c==="}"||c==="]"?(r+=d.slice(t,
s),i+=u(r,0,1)+r.slice(1),r="",t=s,l=-1):c!==" "&&c!=="	"&&c!=="\r"&&c!==`
`&&(r+=d.slice(t,s),t=s,l=-1):c===","&&(i+=r+d.slice(t,s),r="",t=s,l=s))}const o=n===e?u(d,t):d.slice(t);return i+r+o}})};
