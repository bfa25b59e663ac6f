"use strict";exports.id=9428,exports.ids=[9428],exports.modules={39428:((p,A,t)=>{t.d(A,{runCache:()=>f});var s=t(17337),T=t(81117);async function f([P,...I]){if(P==="save")return await(0,s.Io)([T.BN],I.join())===
-1?1:0;for(const h of I)await(0,s.P3)([T.BN],`${h}newest`,[h,T.yP+h]);return 0}}),81117:((p,A,t)=>{t.d(A,{BN:()=>E,lL:()=>M,yP:()=>l});var s=t(31421),T=t.n(s),f=t(77598),P=t.n(f),I=t(73024),h=t.n(I),i=t(
48161),r=t.n(i),n=t(76760),a=t.n(n),d=t(4461),e=t(45461);const E="tiergate-history",l="partial-",O=9e3,c=6e3,o=/^(?:::(?:warning|error)::|\[warning\])?((?:Failed to|Cache (?:save|restore) (?:failed|skipped)|Cache (?:is|service)).*)/m;
function _(U,{env:D,launcher:R},{folder:S,limitMs:B}){return new Promise(m=>{const C=(0,s.spawn)(process.execPath,[R,...U],{cwd:S,env:{...D,GITHUB_WORKSPACE:S,RUNNER_TEMP:S},stdio:["ignore","pipe","ig\
nore"],timeout:Math.max(1,B),killSignal:"SIGKILL"});let y="";C.stdout.setEncoding("utf8").on("data",g=>y+=g),C.on("error",({message:g})=>m({fault:g,timedOut:!1})),C.on("close",g=>{const L=y.includes("\
another job may be creating")?"the cache refused a new entry. It may be read-only, or over its limit of 200 entries a minute":o.exec(y)?.[1]??(g===0?null:"the cache refused it");m({fault:C.killed?"the\
 cache did not answer in time":L&&(0,d.TM)(L).replace(/\?\S*|\.$/g,""),timedOut:C.killed})})})}function u({directory:U,name:D,isSpread:R},S){const B=[S.GITHUB_WORKFLOW,R?null:D,(0,n.relative)(S.GITHUB_WORKSPACE??
".",U)];return`tiergate-history-${(0,f.createHash)("sha256").update(JSON.stringify(B)).digest("hex").slice(0,16)}-`}function M(U){const{env:D,event:R}=U;return{async open(S){const B=(0,I.mkdtempSync)(
(0,n.join)(D.RUNNER_TEMP||(0,i.tmpdir)(),"tiergate-cache-")),m={folder:(0,n.join)(B,E),save:()=>Promise.resolve(null)};if(!(D.ACTIONS_CACHE_SERVICE_V2?D.ACTIONS_RESULTS_URL:D.ACTIONS_CACHE_URL))return{
...m,fault:"This job has no Actions cache, so no history is kept. Set TIERGATE_HISTORY to a folder that is kept between runs, or set `history: false`."};if((0,e.dv)(S.name,D))return{...m,fault:"This w\
orkflow is called several times, and Tiergate cannot tell the calls apart, so no history is kept. Give each call its own `name` input."};const C=u(S,D),y=Date.now(),g=[...R.change?[`${C}${S.mergeBase??
R.change.baseSha}-`]:[],C],{fault:L,timedOut:v}=await _(["restore",...g],U,{folder:B,limitMs:c}),K=O-(Date.now()-y);return{...m,fault:L&&`The history could not be read: ${L}.`,async save(){if(R.change?.
event==="merge-queue")return null;const N=`${v?l:""}${C}${D.GITHUB_SHA}-${(0,f.randomUUID)()}`,W=await _(["save",N],U,{folder:B,limitMs:K});return W.fault&&`Tiergate could not save this run to the his\
tory: ${W.fault}.`}}}}}}),45461:((p,A,t)=>{t.d(A,{Ek:()=>O,Kv:()=>l,Ox:()=>d,Vp:()=>c,Z2:()=>e,dv:()=>E});var s=t(33838),T=t(38005),f=t(16123),P=t(82830);const I=/^__.+_(\d+)$/,h=/\buses:.*tiergate/gi;
function i(o){return(0,P.m)(o).filter(({id:_,text:u})=>_===o.GITHUB_JOB&&/^ +steps:/m.test(u))}function r(o=""){return/^\d+$/.test(o)?Number(o):null}function n(o){return typeof o=="object"?Object.values(
o??{}).flatMap(n):[typeof o=="string"?o:JSON.stringify(o)].filter(Boolean)}function a(o){try{const _=JSON.parse((0,s.V4)("job-matrix")),u=(0,f.bI)(_)&&"leg"in _&&"name"in _;return n(u?{..._,leg:"",directory:"",
...o}:_)}catch{return[]}}function d(){return a({name:""})}function e(o){const{GITHUB_ACTION:_="",GITHUB_JOB:u,GITHUB_WORKFLOW:M}=o,U=i(o).map(({text:C})=>C.match(h)?.length??0),D=U.includes(1)&&U.every(
C=>C<=1),R=I.exec(_)?.[1],S=_.startsWith("__")||D?"":_,B=[...a({}),R?`step ${R}`:S].filter(Boolean);return`${M&&U.filter(Boolean).length>1?`${M} / `:""}${u||"tests"}${B.length>0?` (${B.join(", ")})`:""}`}
function E(o,_){const u=i(_),M=u.some(({text:m})=>new RegExp(`name: *["']?${(0,T.K)(o)}["']? *$`,"m").test(m));if((0,s.V4)("name")&&!M&&!(0,s.V4)("leg"))return!1;const D=(0,P.Y)(_);if(u.some(({file:m})=>m===
D))return!1;const R=(0,P.m)(_).filter(({file:m,text:C})=>{const y=/^ +uses: *["']?\S*\/([^/@]+\.ya?ml)/m.exec(C)?.[1];return y&&(u.length>0?u.some(g=>g.file===y):m===D)}),S=R.filter(({file:m})=>m===(D??
m)),B=S.length>0?S:R;return B.length>1||B.some(({text:m})=>/^ +matrix:/m.test(m))}function l(o){return o.GITHUB_RUN_ID?{runId:o.GITHUB_RUN_ID,attempt:r(o.GITHUB_RUN_ATTEMPT)??1,job:o.GITHUB_JOB??"",index:r(
(0,s.V4)("job-index")),total:r((0,s.V4)("job-total"))}:null}function O(o){const{GITHUB_SERVER_URL:_,GITHUB_REPOSITORY:u}=o;return _&&u?`${_.replace(/\/$/,"")}/${u}`:null}function c(o){const _=O(o);return _&&
o.GITHUB_RUN_ID?`${_}/actions/runs/${o.GITHUB_RUN_ID}`:null}}),82830:((p,A,t)=>{t.d(A,{Y:()=>h,m:()=>I});var s=t(76760),T=t.n(s),f=t(83209),P=t(31650);function I(i){const r=i.GITHUB_WORKSPACE??".";return(0,f.
B)(r).flatMap(n=>{const a=(0,s.basename)(n),d=((0,P.EW)((0,s.join)(r,n))??"").replace(/\r|^ *#.*/gm,""),[,e,E]=/^jobs:.*\n\s*^(( +)[^]*)/m.exec(d)??[];return(e?.split(new RegExp(`^${E}(?=\\S)`,"m")).slice(
1)??[]).map(O=>({file:a,id:/[\w-]+/.exec(O)?.[0]??"",text:O}))})}function h(i){return/\.github\/workflows\/([^@]+)/.exec(i.GITHUB_WORKFLOW_REF??"")?.[1]}}),83209:((p,A,t)=>{t.d(A,{B:()=>i,W:()=>r});var s=t(
76760),T=t.n(s),f=t(69364),P=t(31650),I=t(58707);const h=".github/workflows";function i(n){return(0,P.wX)((0,s.join)(n,h)).filter(a=>/\.ya?ml$/.test(a)).map(a=>`${h}/${a}`)}async function r(n,a,d){const e=i(
a);if(!e.some(c=>/\bsecrets\b|\bgithub\.token\b/i.test(n.read(c)??"")))return[];const{filledSecrets:E,workflowSecrets:l}=await Promise.all([t.e(8815),t.e(4303)]).then(t.bind(t,64303)),O=l(n,e);return O.
assignments.flatMap(({target:c,template:o,job:_})=>{const u=c.startsWith("env.")?(0,f.bv)(d,c.slice(4)):void 0;if(!u||!O.usesSecret(o))return[];const M=O.assignments.some(R=>R.target===c&&R.template===
u),U=d.GITHUB_JOB!==void 0&&(_??d.GITHUB_JOB)===d.GITHUB_JOB;return M||/^(true|false)$/.test(u)?[]:[u,...E(o,u,O)??[]].filter(R=>U||!(0,I.Cn)(R))})}}),38005:((p,A,t)=>{t.d(A,{K:()=>s,O:()=>T});function s(f){
return f.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function T(f){return s(f).replaceAll("/","\\/")}}),4461:((p,A,t)=>{t.d(A,{CQ:()=>r,S5:()=>h,TM:()=>P,fL:()=>i,hS:()=>I,wh:()=>f});const s=/[\x00-\x08\x0b-\x1f\x7f]/,
T=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;function f(n){return s.test(n)?n.replace(T,"").replace(/\r\n?/g,`
`):n}function P(n){return n.trimStart().split(`
`,1)[0]??""}function I(n,a,d=`${a}s`){return`${String(n).replace(/\B(?=(\d{3})+$)/g,",")} ${n===1?a:d}`}function h(n){if(n<999.5)return`${Math.round(n)} ms`;if(n<59950)return`${Number((n/1e3).toFixed(
1))} s`;const a=Math.round(n/1e3);return`${Math.floor(a/60)} min${a%60?` ${a%60} s`:""}`}function i(n){return`${Math.floor(n*100+1e-9)/100}%`}function r({commit:n,uncommitted:a}){return n===null?"in a\
n earlier run":`on ${n.slice(0,7)}${a?" with uncommitted changes":""}`}}),69364:((p,A,t)=>{t.d(A,{bv:()=>T,d3:()=>h,or:()=>s,sO:()=>f,zU:()=>I});function s(i,r,n=process.platform){return n!=="win32"?r:
Object.keys(i).find(a=>a.toUpperCase()===r.toUpperCase())??r}function T(i,r,n=process.platform){return i[s(i,r,n)]}function f(i,r,n=process.platform){const a={...i};for(const[d,e]of Object.entries(r)){
const E=s(a,d,n);e===void 0?delete a[E]:a[E]=e}return a}function P(i){return i==="win32"?";":":"}function I(i,r=process.platform){const n=(T(i,"PATH",r)??"").split(P(r)).filter(Boolean);return r==="wi\
n32"?n.map(a=>a.replaceAll('"',"")):n}function h(i,r,n=process.platform){if(r.length===0)return i;const a=[...r,T(i,"PATH",n)].filter(Boolean).join(P(n));return f(i,{PATH:a},n)}}),31650:((p,A,t)=>{t.d(
A,{EW:()=>I,gZ:()=>P,on:()=>i,wX:()=>h});var s=t(73024),T=t.n(s),f=t(36290);const P=8*1024*1024;function I(r){try{const n=(0,s.statSync)(r,{throwIfNoEntry:!1});return n?.isFile()&&n.size<=P?(0,f.g7)((0,s.
readFileSync)(r)):null}catch{return null}}function h(r){try{return(0,s.readdirSync)(r)}catch{return[]}}function i(r,n,a){const d=(0,s.statSync)(r,{throwIfNoEntry:!1});if(!d?.isFile())return"";const[e,
E]=[Buffer.alloc(n),(0,s.openSync)(r,"r")];try{const l=a==="start"?0:Math.max(0,d.size-n);return e.toString("utf8",0,(0,s.readSync)(E,e,{position:l}))}finally{(0,s.closeSync)(E)}}}),16123:((p,A,t)=>{t.
d(A,{$6:()=>I,Zd:()=>i,af:()=>f,b6:()=>a,bI:()=>s,c3:()=>r,fK:()=>T,gT:()=>P,i1:()=>h,rl:()=>d,tI:()=>n});function s(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function T(e,...E){return E.
reduce((l,O)=>typeof l=="object"&&l!==null&&Object.hasOwn(l,O)?l[O]:void 0,e)}function f(e,...E){const l=T(e,...E);return s(l)?l:{}}function P(e,...E){const l=T(e,...E);return Array.isArray(l)?l:l==null?
[]:[l]}function I(e,...E){const l=T(e,...E);return typeof l=="number"||typeof l=="boolean"||typeof l=="bigint"?String(l):typeof l=="string"?l:null}function h(e,...E){return P(e,...E).flatMap(l=>I(l)??
[])}function i(e,...E){return Object.fromEntries(Object.entries(f(e,...E)).flatMap(([l,O])=>{const c=I(O);return c===null?[]:[[l,c]]}))}function r(e){return Array.isArray(e)?e:[]}function n(e){return r(
e).filter(s)}function a(e){return typeof e=="string"?e:void 0}function d(e){return typeof e=="number"?e:void 0}}),58707:((p,A,t)=>{t.d(A,{Cn:()=>l,IU:()=>r,eh:()=>E});var s=t(38005),T=t(73024),f=t.n(T),
P=t(76760),I=t.n(P);const h=8,i=2048;class r{values=new Set;heads=null;add(c){this.values.add(c),this.heads=null}find(c){const o=[];if(this.values.size===0||c.length<i&&!this.anyHead().test(c))return o;
for(const _ of this.values)for(let u=c.indexOf(_);u>=0;u=c.indexOf(_,u+_.length))o.push({start:u,end:u+_.length});return o}unfinishedFrom(c){let o=c.length;for(const _ of this.values){const u=_.charAt(
0);let M=c.indexOf(u,c.length-_.length+1);for(;M>=0&&!_.startsWith(c.slice(M));)M=c.indexOf(u,M+1);M>=0&&(o=Math.min(o,M))}return o}anyHead(){const c=o=>(0,s.K)(o.slice(0,h));return this.heads??=new RegExp(
[...this.values].map(c).join("|"))}}const n=/(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY|CONNECTION_?STRING|_(?:KEY|PASS|PWD|PAT|AUTH|DSN|SAS))$/,a=/(?:^|_)(?:TOKENS?|SECRETS?|PASSWORDS?|(?:API|PRIVATE|ACCESS)_KEYS?|CONNECTION_?STRINGS?)(?:_|$)/,
d=/(?:_(?:PATH|FILE|DIR|URL|URI|ENDPOINT|HOST|ID|NAME|ARN|TYPE|HEADER|SOURCE|PROVIDER|BACKEND|STORE|REGION|ISSUER|AUDIENCE|SCOPE|TTL|EXPIRY|LENGTH)|(?:PUBLIC|CACHE|PROJECT|SORT|PARTITION)_KEY)$/,e=/^(?:password|postgres|postgresql|changeme|undefined|disabled|required|optional|localhost|development|production|placeholder|(.)\1*)$/i;
function E(O){const c=O.toUpperCase().replace(/[-.]/g,"_");return(n.test(c)||a.test(c))&&!d.test(c)}function l(O){const c=/\d/.test(O)&&/[a-z]/i.test(O)?6:8;return O.length<c||e.test(O)||(0,P.isAbsolute)(
O)&&(0,T.existsSync)(O)}}),36290:((p,A,t)=>{t.d(A,{P$:()=>r,cj:()=>a,g7:()=>n});var s=t(73024),T=t.n(s),f=t(57075),P=t.n(f),I=t(46262),h=t(95453);const i={defaultEncoding:"utf-8",maxBytes:64};function r(d){
return(0,I._1)(d,i)}function n(d){const e=(0,h.tA)(d,i);return e.replaceAll(e.includes(`
`)?`\r
`:"\r",`
`)}function a(d){return(0,f.pipeline)((0,s.createReadStream)(d),new h.HI(i),()=>{})}})};
