export const id=9428,ids=[9428],modules={39428:((x,O,t)=>{t.d(O,{runCache:()=>a});var r=t(17337),d=t(81117);async function a([m,...f]){if(m==="save")return await(0,r.Io)([d.BN],f.join())===-1?1:0;for(const T of f)
await(0,r.P3)([d.BN],`${T}newest`,[T,d.yP+T]);return 0}}),81117:((x,O,t)=>{t.d(O,{BN:()=>u,lL:()=>C,yP:()=>o});var r=t(31421),d=t.n(r),a=t(77598),m=t.n(a),f=t(73024),T=t.n(f),P=t(48161),_=t.n(P),n=t(76760),
l=t.n(n),c=t(4461),e=t(45461);const u="tiergate-history",o="partial-",y=9e3,B=6e3,s=/^(?:::(?:warning|error)::|\[warning\])?((?:Failed to|Cache (?:save|restore) (?:failed|skipped)|Cache (?:is|service)).*)/m;
function i(U,{env:M,launcher:R},{folder:h,limitMs:A}){return new Promise(E=>{const D=(0,r.spawn)(process.execPath,[R,...U],{cwd:h,env:{...M,GITHUB_WORKSPACE:h,RUNNER_TEMP:h},stdio:["ignore","pipe","ig\
nore"],timeout:Math.max(1,A),killSignal:"SIGKILL"});let p="";D.stdout.setEncoding("utf8").on("data",g=>p+=g),D.on("error",({message:g})=>E({fault:g,timedOut:!1})),D.on("close",g=>{const S=p.includes("\
another job may be creating")?"the cache refused a new entry. It may be read-only, or over its limit of 200 entries a minute":s.exec(p)?.[1]??(g===0?null:"the cache refused it");E({fault:D.killed?"the\
 cache did not answer in time":S&&(0,c.TM)(S).replace(/\?\S*|\.$/g,""),timedOut:D.killed})})})}function I({directory:U,name:M,isSpread:R},h){const A=[h.GITHUB_WORKFLOW,R?null:M,(0,n.relative)(h.GITHUB_WORKSPACE??
".",U)];return`tiergate-history-${(0,a.createHash)("sha256").update(JSON.stringify(A)).digest("hex").slice(0,16)}-`}function C(U){const{env:M,event:R}=U;return{async open(h){const A=(0,f.mkdtempSync)(
(0,n.join)(M.RUNNER_TEMP||(0,P.tmpdir)(),"tiergate-cache-")),E={folder:(0,n.join)(A,u),save:()=>Promise.resolve(null)};if(!(M.ACTIONS_CACHE_SERVICE_V2?M.ACTIONS_RESULTS_URL:M.ACTIONS_CACHE_URL))return{
...E,fault:"This job has no Actions cache, so no history is kept. Set TIERGATE_HISTORY to a folder that is kept between runs, or set `history: false`."};if((0,e.dv)(h.name,M))return{...E,fault:"This w\
orkflow is called several times, and Tiergate cannot tell the calls apart, so no history is kept. Give each call its own `name` input."};const D=I(h,M),p=Date.now(),g=[...R.change?[`${D}${h.mergeBase??
R.change.baseSha}-`]:[],D],{fault:S,timedOut:W}=await i(["restore",...g],U,{folder:A,limitMs:B}),$=y-(Date.now()-p);return{...E,fault:S&&`The history could not be read: ${S}.`,async save(){if(R.change?.
event==="merge-queue")return null;const K=`${W?o:""}${D}${M.GITHUB_SHA}-${(0,a.randomUUID)()}`,L=await i(["save",K],U,{folder:A,limitMs:$});return L.fault&&`Tiergate could not save this run to the his\
tory: ${L.fault}.`}}}}}}),45461:((x,O,t)=>{t.d(O,{Ek:()=>y,Kv:()=>o,Ox:()=>c,Vp:()=>B,Z2:()=>e,dv:()=>u});var r=t(33838),d=t(38005),a=t(16123),m=t(82830);const f=/^__.+_(\d+)$/,T=/\buses:.*tiergate/gi;
function P(s){return(0,m.m6)(s).filter(({id:i,text:I})=>i===s.GITHUB_JOB&&/^ +steps:/m.test(I))}function _(s=""){return/^\d+$/.test(s)?Number(s):null}function n(s){return typeof s=="object"?Object.values(
s??{}).flatMap(n):[typeof s=="string"?s:JSON.stringify(s)].filter(Boolean)}function l(s){try{const i=JSON.parse((0,r.V4)("job-matrix")),I=(0,a.bI)(i)&&"leg"in i&&"name"in i;return n(I?{...i,leg:"",directory:"",
...s}:i)}catch{return[]}}function c(){return l({name:""})}function e(s){const{GITHUB_ACTION:i="",GITHUB_JOB:I,GITHUB_WORKFLOW:C}=s,U=P(s).map(({text:D})=>D.match(T)?.length??0),M=U.includes(1)&&U.every(
D=>D<=1),R=f.exec(i)?.[1],h=i.startsWith("__")||M?"":i,A=[...l({}),R?`step ${R}`:h].filter(Boolean);return`${C&&U.filter(Boolean).length>1?`${C} / `:""}${I||"tests"}${A.length>0?` (${A.join(", ")})`:""}`}
function u(s,i){const I=P(i),C=I.some(({text:E})=>new RegExp(`name: *["']?${(0,d.K)(s)}["']? *$`,"m").test(E));if((0,r.V4)("name")&&!C&&!(0,r.V4)("leg"))return!1;const M=(0,m.Yd)(i);if(I.some(({file:E})=>E===
M))return!1;const R=(0,m.m6)(i).filter(({file:E,text:D})=>{const p=/^ +uses: *["']?\S*\/([^/@]+\.ya?ml)/m.exec(D)?.[1];return p&&(I.length>0?I.some(g=>g.file===p):E===M)}),h=R.filter(({file:E})=>E===(M??
E)),A=h.length>0?h:R;return A.length>1||A.some(({text:E})=>/^ +matrix:/m.test(E))}function o(s){return s.GITHUB_RUN_ID?{runId:s.GITHUB_RUN_ID,attempt:_(s.GITHUB_RUN_ATTEMPT)??1,job:s.GITHUB_JOB??"",index:_(
(0,r.V4)("job-index")),total:_((0,r.V4)("job-total"))}:null}function y(s){const{GITHUB_SERVER_URL:i,GITHUB_REPOSITORY:I}=s;return i&&I?`${i.replace(/\/$/,"")}/${I}`:null}function B(s){const i=y(s);return i&&
s.GITHUB_RUN_ID?`${i}/actions/runs/${s.GITHUB_RUN_ID}`:null}}),82830:((x,O,t)=>{t.d(O,{Yd:()=>P,b6:()=>_,m6:()=>T});var r=t(73024),d=t.n(r),a=t(76760),m=t.n(a),f=t(31650);function T(n){const l=(0,a.join)(
n.GITHUB_WORKSPACE??".",".github","workflows");return(0,f.wX)(l).filter(c=>/\.ya?ml$/.test(c)).flatMap(c=>{const e=_((0,a.join)(l,c)).replace(/\r|^ *#.*/gm,""),[,u,o]=/^jobs:.*\n\s*^(( +)[^]*)/m.exec(
e)??[];return(u?.split(new RegExp(`^${o}(?=\\S)`,"m")).slice(1)??[]).map(B=>({file:c,id:/[\w-]+/.exec(B)?.[0]??"",text:B}))})}function P(n){return/\.github\/workflows\/([^@]+)/.exec(n.GITHUB_WORKFLOW_REF??
"")?.[1]}function _(n){try{return(0,r.readFileSync)(n,"utf8")}catch{return""}}}),38005:((x,O,t)=>{t.d(O,{K:()=>r,O:()=>d});function r(a){return a.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function d(a){return r(
a).replaceAll("/","\\/")}}),4461:((x,O,t)=>{t.d(O,{CQ:()=>_,S5:()=>T,TM:()=>m,fL:()=>P,hS:()=>f,wh:()=>a});const r=/[\x00-\x08\x0b-\x1f\x7f]/,d=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
function a(n){return r.test(n)?n.replace(d,"").replace(/\r\n?/g,`
`):n}function m(n){return n.trimStart().split(`
`,1)[0]??""}function f(n,l,c=`${l}s`){return`${String(n).replace(/\B(?=(\d{3})+$)/g,",")} ${n===1?l:c}`}function T(n){if(n<999.5)return`${Math.round(n)} ms`;if(n<59950)return`${Number((n/1e3).toFixed(
1))} s`;const l=Math.round(n/1e3);return`${Math.floor(l/60)} min${l%60?` ${l%60} s`:""}`}function P(n){return`${Math.floor(n*100+1e-9)/100}%`}function _({commit:n,uncommitted:l}){return n===null?"in a\
n earlier run":`on ${n.slice(0,7)}${l?" with uncommitted changes":""}`}}),31650:((x,O,t)=>{t.d(O,{EW:()=>f,gZ:()=>m,on:()=>P,wX:()=>T});var r=t(73024),d=t.n(r),a=t(36290);const m=8*1024*1024;function f(_){
try{const n=(0,r.statSync)(_,{throwIfNoEntry:!1});return n?.isFile()&&n.size<=m?(0,a.g7)((0,r.readFileSync)(_)):null}catch{return null}}function T(_){try{return(0,r.readdirSync)(_)}catch{return[]}}function P(_,n,l){
const c=(0,r.statSync)(_,{throwIfNoEntry:!1});if(!c?.isFile())return"";const[e,u]=[Buffer.alloc(n),(0,r.openSync)(_,"r")];try{const o=l==="start"?0:Math.max(0,c.size-n);return e.toString("utf8",0,(0,r.
readSync)(u,e,{position:o}))}finally{(0,r.closeSync)(u)}}}),16123:((x,O,t)=>{t.d(O,{$6:()=>f,Zd:()=>P,af:()=>a,b6:()=>l,bI:()=>r,c3:()=>_,fK:()=>d,gT:()=>m,i1:()=>T,rl:()=>c,tI:()=>n});function r(e){return typeof e==
"object"&&e!==null&&!Array.isArray(e)}function d(e,...u){return u.reduce((o,y)=>typeof o=="object"&&o!==null&&Object.hasOwn(o,y)?o[y]:void 0,e)}function a(e,...u){const o=d(e,...u);return r(o)?o:{}}function m(e,...u){
const o=d(e,...u);return Array.isArray(o)?o:o==null?[]:[o]}function f(e,...u){const o=d(e,...u);return typeof o=="number"||typeof o=="boolean"||typeof o=="bigint"?String(o):typeof o=="string"?o:null}function T(e,...u){
return m(e,...u).flatMap(o=>f(o)??[])}function P(e,...u){return Object.fromEntries(Object.entries(a(e,...u)).flatMap(([o,y])=>{const B=f(y);return B===null?[]:[[o,B]]}))}function _(e){return Array.isArray(
e)?e:[]}function n(e){return _(e).filter(r)}function l(e){return typeof e=="string"?e:void 0}function c(e){return typeof e=="number"?e:void 0}}),36290:((x,O,t)=>{t.d(O,{P$:()=>_,cj:()=>l,g7:()=>n});var r=t(
73024),d=t.n(r),a=t(57075),m=t.n(a),f=t(46262),T=t(95453);const P={defaultEncoding:"utf-8",maxBytes:64};function _(c){return(0,f._1)(c,P)}function n(c){const e=(0,T.tA)(c,P);return e.replaceAll(e.includes(
`
`)?`\r
`:"\r",`
`)}function l(c){return(0,a.pipeline)((0,r.createReadStream)(c),new T.HI(P),()=>{})}})};
