export const id=5789,ids=[5789,2058,6123],modules={64737:((A,P,l)=>{const e=l(96782),v=(y,E)=>{try{return new e(y,E).range||"*"}catch{return null}};A.exports=v}),39329:((A,P,l)=>{l.d(P,{HS:()=>c,Q8:()=>m,
tf:()=>r});var e=l(38815),v=l(4461),y=l(28734),E=l(43228),p=l(16123);function _(t){(0,e.YR)(t,{Scalar(i,a,o){const s=o.at(-3);((0,e.oP)(o.at(-1))||(0,e.tO)(s)&&/^(env|tools)$/.test(String(s.key)))&&i!==
"key"&&typeof a.value!="string"&&a.source&&(a.value=a.source)}})}function f(t){(0,e.YR)(t,{Pair(i,{key:a,value:o},s){const u=s.at(-2);(0,e.tO)(u)&&String(u.key)==="tiers"&&E.iB.some(g=>g===String(a))&&
(0,e.jn)(o)&&/^(yes|no|on|off)$/i.test(String(o.value))&&(o.value=/^(yes|on)$/i.test(String(o.value)))}})}function b(t,[i,...a]){if(i===void 0)return;if((0,e.oP)(t)){const s=t.items[Number(i)];return b(
s,a)??((0,e.jn)(s)||(0,e.jh)(s)?s.range?.[0]:void 0)}const o=(0,e.jh)(t)?t.items.find(s=>String(s.key)===String(i)):void 0;return o&&(b(o.value,a)??((0,e.jn)(o.key)?o.key.range?.[0]:void 0))}function O(t,i){
return a=>{const o=b(t.contents,a);return o===void 0?null:i.linePos(o).line}}function c(t,i){const a=new e.HN,o=(0,e.Tp)(i,{lineCounter:a,merge:!0,prettyErrors:!1}),s=(d,g)=>new y.ny(`${t}:${g}: this \
is not valid YAML: ${(0,v.TM)(d)}.`,"Correct that line.",{file:t,line:g}),[u]=o.errors;if(u)throw s(u.message,a.linePos(u.pos[0]).line);_(o),f(o);try{return{file:t,value:o.toJS()??{},lineOf:O(o,a)}}catch(d){
const g=i.split(`
`).findIndex(C=>/[\s[,]\*/.test(C))+1;throw s(`${(0,y.messageOf)(d)} (quote a value that begins with *)`,g||1)}}function m(t,i,a){const o=new e.HN;return{file:t,value:a,lineOf:O((0,e.Tp)(i,{lineCounter:o}),
o)}}function n(t){if(t.code!=="invalid_union")return t;const i=t.errors.map(([a])=>a).find(a=>a&&(a.path.length>0||a.code!=="invalid_type"));return i?n({...i,path:[...t.path,...i.path]}):t}function r({
file:t,value:i,lineOf:a},o){const s=o.safeParse(i),[u]=s.error?.issues??[];if(!u)return s.data;const d=n(u),g=d.code==="unrecognized_keys",C=[...d.path,...g?d.keys.slice(0,1):[]],w=a(C)??1,T=C.join(".")||
"the file",D=JSON.stringify((0,p.fK)(i,...C)??null).slice(0,60),I=g?`${T} is not a known key`:`${T} cannot be ${D==="null"?"empty":D}`;throw new y.ny(`${t}:${w}: ${I}.`,d.message,{file:t,line:w})}}),97594:((A,P,l)=>{
l.d(P,{Q:()=>B,I:()=>Y});var e=l(9691),v=l(9555),y=l(34692),E=l(43228),p=l(57129),_=l(64737),f=l.n(_),b=l(88532),O=l(88959);function c(h){const M=Object.keys(h);return e.rej(h,{error:j=>j.code==="unre\
cognized_keys"?(0,O.q)(j.keys[0]??"",M):`Give a mapping with any of these keys: ${M.join(", ")}.`})}function m(h){return e.k5n(h,{error:M=>(0,O.q)(String(M.input),h)})}function n(h,M){const j=`Give a \
whole number from ${h} to ${M}.`;return e.aig({error:j}).int({error:j}).min(h,{error:j}).max(M,{error:j})}const r=e.zMY({error:"Give true or false."}),t=e.YjP({error:"Give a text."}).regex(/\S/,{error:"\
Give a text that is not empty."}),i=e.KCZ([t,e.YOg(t)],{error:"Give a text or a list of texts."}).transform(h=>[h].flat()),a="Give a list of words that begins with a program, such as [npm, test].",o=e.
YOg(e.YjP({error:'Give a word. Quote it if it holds ": " or brackets.'}),{error:a}).refine(h=>!!h[0]?.trim(),{error:a}),s=e.KCZ([t,o],{error:'Give a command: a text such as "npm test", or a list such \
as [npm, test].'});function u(h,M){return e.KCZ([e.YjP(),e.aig()],{error:M}).transform((j,k)=>{const R=h(String(j));return R===null&&k.addIssue({code:"custom",message:M}),R??b.tm})}const d=u(p.E9,p.Fp),
g=u(p.lo,p.A),C=e.g1P(e.YjP(),e.KCZ([e.YjP(),e.aig(),e.zMY()],{error:'Give a text. For an empty value, write "".'}).transform(String),{error:"Give a mapping from names to values."}),w='Give a version \
range, such as ">=24", or "*" for any.',T=e.KCZ([e.YjP(),e.aig()],{error:w}).transform(h=>String(h).replace(/^v?(\d+(\.\d+)*)$/,">=$1")).refine(h=>f()(h)!==null,{error:w}),D=e.KCZ([e.g1P(e.YjP(),T),e.
YOg(t).transform(h=>Object.fromEntries(h.map(M=>[M,"*"])))],{error:'Give a mapping from tools to versions, such as { docker: ">=24" }.'}),I=c({run:s.describe("The command. Without it, the options appl\
y to the detected one."),directory:t.describe("Where it runs, relative to its project."),timeout:d.describe("Such as 90s, 20m or 1h."),env:C.describe("Variables for all of its commands."),reports:i.describe(
"Globs of the report files that it must write."),evidence:i.describe("Globs of files to keep in the run's folder."),paths:i.describe("Globs of files outside its project that it depends on."),requires:c(
{tools:D,env:i}).partial().describe("Checked before anything runs."),setup:s.describe("Runs first."),"on-failure":s.describe("Diagnostics after a failure, before the teardown."),teardown:s.describe("A\
lways runs once the step has begun."),"verify-teardown":s.describe("Fails if anything is left."),shards:n(1,256).describe("How many legs `mode: plan` spreads it over."),"allow-empty":r.describe("Excus\
es it from having tests."),listen:r.describe("false: no listener is loaded into the runner."),scope:m(y.sM).describe("For mutation. changed: mutate only the lines that differ from the base.")}).partial(),
W="Name a check with letters, digits, dots, hyphens and underscores.",K=e.g1P(e.YjP().regex(/^\w[\w.-]*$/),c({...I.shape,tier:m(E.iB),run:s.describe("The command.")}),{error:h=>h.code==="invalid_key"?
W:"Give a mapping from names to a tier and a run."}).nullable().describe("Named steps, beside those of `tiers` and detection."),G=e.KCZ([e.zMY(),t,o,I],{error:"Give a command, a mapping with run, true\
 for the detected command, or false to leave the tier out."}),x=c(Object.fromEntries(E.iB.map(h=>[h,G]))).partial(),$=c({tiers:x.nullable(),checks:K,build:s}).partial(),B=c({$schema:e.YjP(),version:e.
euz([1,"1"],{error:'This release reads version 1. Write "version: 1", or update Tiergate.'}),detect:r.describe("false: run only what is written here."),tiers:x.nullable(),checks:K,projects:e.g1P(e.YjP(),
$.nullable(),{error:"Give a mapping from directories or globs to their tiers."}).nullable().describe("Each directory, or each match of a glob, is a project with these tiers."),build:s.describe("Runs b\
efore the tiers."),ignore:i.nullable().describe("Globs that detection leaves alone."),coverage:c({target:g,"changed-lines":g}).partial().nullable(),concurrency:e.KCZ([n(1,v.cO),e.euz("auto",{error:p.O4})],
{error:p.O4}).describe("How many steps run at once. auto: one for each core, where that is safe."),"fail-fast":r.describe("Start nothing more after the first red step."),retries:n(0,v.fC).describe("Ho\
w often failed tests are run again."),"fail-on-flaky":r,history:r.describe("Remember earlier runs. The default is true for the modes run and merge."),affected:e.KCZ([e.zMY(),c({ignore:i.nullable().describe(
"Globs of files that affect no step.")}).partial()],{error:"Give true, false, or a mapping with ignore."}).describe("Skip the steps that have passed on the same inputs."),guard:m(["fail","warn","off"]).
describe("What a change that weakens the gate gets."),prove:m(y.Zk).describe("What a change gets whose new tests also pass without it."),"burn-in":n(1,v.aq).describe("How often the tests of added or e\
dited test files run."),redact:i.nullable().describe("More variable names whose values are secret."),export:e.vkY(h=>[h].flat(),e.YOg(m(y.UP))).describe("Further formats to write the test results in.")}).
partial(),Y=e.Ikc({configVersion:e.euz(1,{error:"This release reads configVersion 1."}),commands:e.Ikc({test:o.nullish(),testUnit:o.nullish(),testAll:o.nullish(),lint:o.nullish(),coverage:o.nullish(),
mutation:o.nullish()},{error:"Give an object whose values are lists of words."}).nullish(),coverage:e.Ikc({target:g.nullish()},{error:"Give an object with a target."}).nullish()})}),5789:((A,P,l)=>{l.
r(P),l.d(P,{readSkillsFile:()=>c});var e=l(36765),v=l(9555),y=l(28734),E=l(21622),p=l(39329),_=l(97594),f=l(52058);const b={unit:["testUnit","test"],integration:["testAll"],coverage:["coverage"],lint:[
"lint"],mutation:["mutation"]};function O(m,n){try{return JSON.parse(n)}catch(r){const t=/position (\d+)/.exec((0,y.messageOf)(r))?.[1]??n.length,i=(0,E.m)(n,Number(t));throw new y.ny(`${m}:${i}: this\
 is not valid JSON.`,"Correct that line.",{file:m,line:i})}}function c(m,n){if(!n.includes("configVersion"))return null;const r=(0,e.A)(n,{trailingCommas:!0}),t=O(m,r);if(typeof t!="object"||t===null||
!("configVersion"in t))return null;const i=(0,p.Q8)(m,r,t),{commands:a,coverage:o}=(0,p.tf)(i,_.I),s=Object.entries(b).flatMap(([u,d])=>{const g=d.find(w=>a?.[w]),C=g&&a?.[g];return C?[[u,(0,f.tierConfig)(
C,(0,f.sourceOf)(i,["commands",g]))]]:[]});return{...v.PV,file:m,detect:!1,tiers:Object.fromEntries(s),coverage:{target:o?.target??null,changedLines:null},lineOf:i.lineOf}}}),52058:((A,P,l)=>{l.r(P),l.
d(P,{readTiergateFile:()=>O,sourceOf:()=>_,tierConfig:()=>b});var e=l(9555),v=l(28734),y=l(43228),E=l(39329),p=l(97594);function _(c,m){return{file:c.file,line:c.lineOf(m),what:`declared as ${m.join("\
.")}`}}function f(c){return typeof c=="boolean"?{}:typeof c=="string"||Array.isArray(c)?{run:c}:c}function b(c,m){const n=f(c),r=e.GA;return{enabled:c!==!1,run:n.run??null,directory:n.directory??null,
timeoutMs:n.timeout??null,source:m,options:{env:n.env??r.env,reports:n.reports??r.reports,evidence:n.evidence??r.evidence,paths:n.paths??r.paths,requires:{...r.requires,...n.requires},setup:n.setup??null,
onFailure:n["on-failure"]??null,teardown:n.teardown??null,verifyTeardown:n["verify-teardown"]??null,shards:n.shards??r.shards,allowEmpty:n["allow-empty"]??r.allowEmpty,listen:n.listen??r.listen,scope:n.
scope??r.scope}}}function O(c,m){const n=(0,E.HS)(c,m);(0,E.tf)(n,p.Q.pick({version:!0}).loose());const r=(0,E.tf)(n,p.Q),t=(o,s,u)=>{const d=b(u,_(n,o));if(d.options.scope==="all"||s==="mutation")return d;
const g=n.lineOf([...o,"scope"])??1;throw new v.ny(`${c}:${g}: scope is only for the mutation tier.`,"Remove it.",{file:c,line:g})},i=(o,s)=>Object.fromEntries(y.iB.flatMap(u=>{const d=s?.[u];return d===
void 0?[]:[[u,t([...o,u],u,d)]]})),a=(o,s)=>Object.entries(s??{}).map(([u,d])=>({...t([...o,u],d.tier,d),name:u,tier:d.tier,run:d.run}));return{file:c,detect:r.detect??e.PV.detect,tiers:i(["tiers"],r.
tiers),checks:a(["checks"],r.checks),projects:Object.entries(r.projects??{}).map(([o,s])=>({pattern:o,tiers:i(["projects",o,"tiers"],s?.tiers),checks:a(["projects",o,"checks"],s?.checks),build:s?.build??
null,source:_(n,["projects",o])})),build:r.build??null,ignore:r.ignore??[],coverage:{target:r.coverage?.target??null,changedLines:r.coverage?.["changed-lines"]??null},concurrency:r.concurrency??e.PV.concurrency,
retries:r.retries??e.PV.retries,failFast:r["fail-fast"]??e.PV.failFast,failOnFlaky:r["fail-on-flaky"]??e.PV.failOnFlaky,history:r.history??e.PV.history,affected:!!r.affected,affectedIgnore:typeof r.affected==
"object"&&r.affected.ignore||[],guard:r.guard??e.PV.guard,prove:r.prove??e.PV.prove,burnIn:r["burn-in"]??e.PV.burnIn,redact:r.redact??[],export:r.export??[],lineOf:n.lineOf}}}),16123:((A,P,l)=>{l.d(P,
{$6:()=>p,Zd:()=>f,af:()=>y,b6:()=>c,bI:()=>e,c3:()=>b,fK:()=>v,gT:()=>E,i1:()=>_,rl:()=>m,tI:()=>O});function e(n){return typeof n=="object"&&n!==null&&!Array.isArray(n)}function v(n,...r){return r.reduce(
(t,i)=>typeof t=="object"&&t!==null&&Object.hasOwn(t,i)?t[i]:void 0,n)}function y(n,...r){const t=v(n,...r);return e(t)?t:{}}function E(n,...r){const t=v(n,...r);return Array.isArray(t)?t:t==null?[]:[
t]}function p(n,...r){const t=v(n,...r);return typeof t=="number"||typeof t=="boolean"||typeof t=="bigint"?String(t):typeof t=="string"?t:null}function _(n,...r){return E(n,...r).flatMap(t=>p(t)??[])}
function f(n,...r){return Object.fromEntries(Object.entries(y(n,...r)).flatMap(([t,i])=>{const a=p(i);return a===null?[]:[[t,a]]}))}function b(n){return Array.isArray(n)?n:[]}function O(n){return b(n).
filter(e)}function c(n){return typeof n=="string"?n:void 0}function m(n){return typeof n=="number"?n:void 0}}),36765:((A,P,l)=>{l.d(P,{A:()=>_});const e=Symbol("singleComment"),v=Symbol("multiComment"),
y=()=>"",E=(f,b,O)=>f.slice(b,O).replace(/[^ \t\r\n]/g," "),p=(f,b)=>{let O=b-1,c=0;for(;f[O]==="\\";)O-=1,c+=1;return!!(c%2)};function _(f,{whitespace:b=!0,trailingCommas:O=!1}={}){if(typeof f!="stri\
ng")throw new TypeError(`Expected argument \`jsonString\` to be a \`string\`, got \`${typeof f}\``);const c=b?E:y;let m=!1,n=!1,r=0,t="",i="",a=-1;for(let s=0;s<f.length;s++){const u=f[s],d=f[s+1];if(!n&&
u==='"'&&(p(f,s)||(m=!m)),!m)if(!n&&u+d==="//")t+=f.slice(r,s),r=s,n=e,s++;else if(n===e&&u+d===`\r
`){s++,n=!1,t+=c(f,r,s),r=s;continue}else if(n===e&&u===`
`)n=!1,t+=c(f,r,s),r=s;else if(!n&&u+d==="/*"){t+=f.slice(r,s),r=s,n=v,s++;continue}else if(n===v&&u+d==="*/"){s++,n=!1,t+=c(f,r,s+1),r=s+1;continue}else O&&!n&&(a!==-1?u==="}"||u==="]"?(t+=f.slice(r,
s),i+=c(t,0,1)+t.slice(1),t="",r=s,a=-1):u!==" "&&u!=="	"&&u!=="\r"&&u!==`
`&&(t+=f.slice(r,s),r=s,a=-1):u===","&&(i+=t+f.slice(r,s),t="",r=s,a=s))}const o=n===e?c(f,r):f.slice(r);return i+t+o}})};
