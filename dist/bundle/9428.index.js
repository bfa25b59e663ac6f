"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var W=Object.defineProperty;var $=Object.getOwnPropertyDescriptor;var H=Object.getOwnPropertyNames;var j=Object.prototype.hasOwnProperty;var G=(D,c)=>{for(var t in c)W(D,t,{get:c[t],enumerable:!0})},b=(D,c,t,e)=>{if(c&&typeof c=="object"||typeof c=="function")for(let f of H(c))!j.call(D,f)&&f!==t&&W(D,f,{get:()=>c[f],enumerable:!(e=$(c,
f))||e.enumerable});return D};var w=D=>b(W({},"__esModule",{value:!0}),D);var Y={};G(Y,{id:()=>F,ids:()=>V,modules:()=>J});module.exports=w(Y);const F=9428,V=[9428],J={39428:((D,c,t)=>{t.d(c,{runCache:()=>d});var e=t(17337),f=t(81117);async function d([I,...h]){if(I==="save")
return await(0,e.Io)([f.BN],h.join())===-1?1:0;for(const A of h)await(0,e.P3)([f.BN],`${A}newest`,[A,f.yP+A]);return 0}}),81117:((D,c,t)=>{t.d(c,{BN:()=>O,lL:()=>S,yP:()=>l});var e=t(31421),f=t.n(e),d=t(
77598),I=t.n(d),h=t(73024),A=t.n(h),i=t(48161),r=t.n(i),n=t(76760),a=t.n(n),T=t(4461),s=t(45461);const O="tiergate-history",l="partial-",P=9e3,u=6e3,o=/^(?:::(?:warning|error)::|\[warning\])?((?:Failed to|Cache (?:save|restore) (?:failed|skipped)|Cache (?:is|service)).*)/m;
function _(B,{env:R,launcher:m},{folder:C,limitMs:p}){return new Promise(M=>{const U=(0,e.spawn)(process.execPath,[m,...B],{cwd:C,env:{...R,GITHUB_WORKSPACE:C,RUNNER_TEMP:C},stdio:["ignore","pipe","ig\
nore"],timeout:Math.max(1,p),killSignal:"SIGKILL"});let y="";U.stdout.setEncoding("utf8").on("data",g=>y+=g),U.on("error",({message:g})=>M({fault:g,timedOut:!1})),U.on("close",g=>{const L=y.includes("\
another job may be creating")?"the cache refused a new entry. It may be read-only, or over its limit of 200 entries a minute":o.exec(y)?.[1]??(g===0?null:"the cache refused it");M({fault:U.killed?"the\
 cache did not answer in time":L&&(0,T.TM)(L).replace(/\?\S*|\.$/g,""),timedOut:U.killed})})})}function E({directory:B,name:R,isSpread:m},C){const p=[C.GITHUB_WORKFLOW,m?null:R,(0,n.relative)(C.GITHUB_WORKSPACE??
".",B)];return`tiergate-history-${(0,d.createHash)("sha256").update(JSON.stringify(p)).digest("hex").slice(0,16)}-`}function S(B){const{env:R,event:m}=B;return{async open(C){const p=(0,h.mkdtempSync)(
(0,n.join)(R.RUNNER_TEMP||(0,i.tmpdir)(),"tiergate-cache-")),M={folder:(0,n.join)(p,O),save:()=>Promise.resolve(null)};if(!(R.ACTIONS_CACHE_SERVICE_V2?R.ACTIONS_RESULTS_URL:R.ACTIONS_CACHE_URL))return{
...M,fault:"This job has no Actions cache, so no history is kept. Set TIERGATE_HISTORY to a folder that is kept between runs, or set `history: false`."};if((0,s.dv)(C.name,R))return{...M,fault:"This w\
orkflow is called several times, and Tiergate cannot tell the calls apart, so no history is kept. Give each call its own `name` input."};const U=E(C,R),y=Date.now(),g=[...m.change?[`${U}${C.mergeBase??
m.change.baseSha}-`]:[],U],{fault:L,timedOut:K}=await _(["restore",...g],B,{folder:p,limitMs:u}),N=P-(Date.now()-y);return{...M,fault:L&&`The history could not be read: ${L}.`,async save(){if(m.change?.
event==="merge-queue")return null;const x=`${K?l:""}${U}${R.GITHUB_SHA}-${(0,d.randomUUID)()}`,v=await _(["save",x],B,{folder:p,limitMs:N});return v.fault&&`Tiergate could not save this run to the his\
tory: ${v.fault}.`}}}}}}),45461:((D,c,t)=>{t.d(c,{Ek:()=>P,Kv:()=>l,Ox:()=>T,Vp:()=>u,Z2:()=>s,dv:()=>O});var e=t(33838),f=t(38005),d=t(16123),I=t(82830);const h=/^__.+_(\d+)$/,A=/\buses:.*tiergate/gi;
function i(o){return(0,I.m)(o).filter(({id:_,text:E})=>_===o.GITHUB_JOB&&/^ +steps:/m.test(E))}function r(o=""){return/^\d+$/.test(o)?Number(o):null}function n(o){return typeof o=="object"?Object.values(
o??{}).flatMap(n):[typeof o=="string"?o:JSON.stringify(o)].filter(Boolean)}function a(o){try{const _=JSON.parse((0,e.V4)("job-matrix")),E=(0,d.bI)(_)&&"leg"in _&&"name"in _;return n(E?{..._,leg:"",directory:"",
...o}:_)}catch{return[]}}function T(){return a({name:""})}function s(o){const{GITHUB_ACTION:_="",GITHUB_JOB:E,GITHUB_WORKFLOW:S}=o,B=i(o).map(({text:U})=>U.match(A)?.length??0),R=B.includes(1)&&B.every(
U=>U<=1),m=h.exec(_)?.[1],C=_.startsWith("__")||R?"":_,p=[...a({}),m?`step ${m}`:C].filter(Boolean);return`${S&&B.filter(Boolean).length>1?`${S} / `:""}${E||"tests"}${p.length>0?` (${p.join(", ")})`:""}`}
function O(o,_){const E=i(_),S=E.some(({text:M})=>new RegExp(`name: *["']?${(0,f.K)(o)}["']? *$`,"m").test(M));if((0,e.V4)("name")&&!S&&!(0,e.V4)("leg"))return!1;const R=(0,I.Y)(_);if(E.some(({file:M})=>M===
R))return!1;const m=(0,I.m)(_).filter(({file:M,text:U})=>{const y=/^ +uses: *["']?\S*\/([^/@]+\.ya?ml)/m.exec(U)?.[1];return y&&(E.length>0?E.some(g=>g.file===y):M===R)}),C=m.filter(({file:M})=>M===(R??
M)),p=C.length>0?C:m;return p.length>1||p.some(({text:M})=>/^ +matrix:/m.test(M))}function l(o){return o.GITHUB_RUN_ID?{runId:o.GITHUB_RUN_ID,attempt:r(o.GITHUB_RUN_ATTEMPT)??1,job:o.GITHUB_JOB??"",index:r(
(0,e.V4)("job-index")),total:r((0,e.V4)("job-total"))}:null}function P(o){const{GITHUB_SERVER_URL:_,GITHUB_REPOSITORY:E}=o;return _&&E?`${_.replace(/\/$/,"")}/${E}`:null}function u(o){const _=P(o);return _&&
o.GITHUB_RUN_ID?`${_}/actions/runs/${o.GITHUB_RUN_ID}`:null}}),82830:((D,c,t)=>{t.d(c,{Y:()=>A,m:()=>h});var e=t(76760),f=t.n(e),d=t(83209),I=t(31650);function h(i){const r=i.GITHUB_WORKSPACE??".";return(0,d.
B)(r).flatMap(n=>{const a=(0,e.basename)(n),T=((0,I.EW)((0,e.join)(r,n))??"").replace(/\r|^ *#.*/gm,""),[,s,O]=/^jobs:.*\n\s*^(( +)[^]*)/m.exec(T)??[];return(s?.split(new RegExp(`^${O}(?=\\S)`,"m")).slice(
1)??[]).map(P=>({file:a,id:/[\w-]+/.exec(P)?.[0]??"",text:P}))})}function A(i){return/\.github\/workflows\/([^@]+)/.exec(i.GITHUB_WORKFLOW_REF??"")?.[1]}}),83209:((D,c,t)=>{t.d(c,{B:()=>i,W:()=>r});var e=t(
76760),f=t.n(e),d=t(69364),I=t(31650),h=t(58707);const A=".github/workflows";function i(n){return(0,I.wX)((0,e.join)(n,A)).filter(a=>/\.ya?ml$/.test(a)).map(a=>`${A}/${a}`)}async function r(n,a,T){const s=i(
a);if(!s.some(u=>/\bsecrets\b|\bgithub\.token\b/i.test(n.read(u)??"")))return[];const{filledSecrets:O,workflowSecrets:l}=await Promise.all([t.e(8815),t.e(4303)]).then(t.bind(t,64303)),P=l(n,s);return P.
assignments.flatMap(({target:u,template:o,job:_})=>{const E=u.startsWith("env.")?(0,d.bv)(T,u.slice(4)):void 0;if(!E||!P.usesSecret(o))return[];const S=P.assignments.some(m=>m.target===u&&m.template===
E),B=T.GITHUB_JOB!==void 0&&(_??T.GITHUB_JOB)===T.GITHUB_JOB;return S||/^(true|false)$/.test(E)?[]:[E,...O(o,E,P)??[]].filter(m=>B||!(0,h.Cn)(m))})}}),38005:((D,c,t)=>{t.d(c,{K:()=>e,O:()=>f});function e(d){
return d.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function f(d){return e(d).replaceAll("/","\\/")}}),4461:((D,c,t)=>{t.d(c,{CQ:()=>r,S5:()=>A,TM:()=>I,fL:()=>i,hS:()=>h,wh:()=>d});const e=/[\x00-\x08\x0b-\x1f\x7f]/,
f=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;function d(n){return e.test(n)?n.replace(f,"").replace(/\r\n?/g,`
`):n}function I(n){return n.trimStart().split(`
`,1)[0]??""}function h(n,a,T=`${a}s`){return`${String(n).replace(/\B(?=(\d{3})+$)/g,",")} ${n===1?a:T}`}function A(n){if(n<999.5)return`${Math.round(n)} ms`;if(n<59950)return`${Number((n/1e3).toFixed(
1))} s`;const a=Math.round(n/1e3);return`${Math.floor(a/60)} min${a%60?` ${a%60} s`:""}`}function i(n){return`${Math.floor(n*100+1e-9)/100}%`}function r({commit:n,uncommitted:a}){return n===null?"in a\
n earlier run":`on ${n.slice(0,7)}${a?" with uncommitted changes":""}`}}),69364:((D,c,t)=>{t.d(c,{bv:()=>f,d3:()=>A,or:()=>e,sO:()=>d,zU:()=>h});function e(i,r,n=process.platform){return n!=="win32"?r:
Object.keys(i).find(a=>a.toUpperCase()===r.toUpperCase())??r}function f(i,r,n=process.platform){return i[e(i,r,n)]}function d(i,r,n=process.platform){const a={...i};for(const[T,s]of Object.entries(r)){
const O=e(a,T,n);s===void 0?delete a[O]:a[O]=s}return a}function I(i){return i==="win32"?";":":"}function h(i,r=process.platform){const n=(f(i,"PATH",r)??"").split(I(r)).filter(Boolean);return r==="wi\
n32"?n.map(a=>a.replaceAll('"',"")):n}function A(i,r,n=process.platform){if(r.length===0)return i;const a=[...r,f(i,"PATH",n)].filter(Boolean).join(I(n));return d(i,{PATH:a},n)}}),31650:((D,c,t)=>{t.d(
c,{EW:()=>h,gZ:()=>I,on:()=>i,wX:()=>A});var e=t(73024),f=t.n(e),d=t(36290);const I=8*1024*1024;function h(r){try{const n=(0,e.statSync)(r,{throwIfNoEntry:!1});return n?.isFile()&&n.size<=I?(0,d.g7)((0,e.
readFileSync)(r)):null}catch{return null}}function A(r){try{return(0,e.readdirSync)(r)}catch{return[]}}function i(r,n,a){const T=(0,e.statSync)(r,{throwIfNoEntry:!1});if(!T?.isFile())return"";const[s,
O]=[Buffer.alloc(n),(0,e.openSync)(r,"r")];try{const l=a==="start"?0:Math.max(0,T.size-n);return s.toString("utf8",0,(0,e.readSync)(O,s,{position:l}))}finally{(0,e.closeSync)(O)}}}),16123:((D,c,t)=>{t.
d(c,{$6:()=>h,Zd:()=>i,af:()=>d,b6:()=>a,bI:()=>e,c3:()=>r,fK:()=>f,gT:()=>I,i1:()=>A,rl:()=>T,tI:()=>n});function e(s){return typeof s=="object"&&s!==null&&!Array.isArray(s)}function f(s,...O){return O.
reduce((l,P)=>typeof l=="object"&&l!==null&&Object.hasOwn(l,P)?l[P]:void 0,s)}function d(s,...O){const l=f(s,...O);return e(l)?l:{}}function I(s,...O){const l=f(s,...O);return Array.isArray(l)?l:l==null?
[]:[l]}function h(s,...O){const l=f(s,...O);return typeof l=="number"||typeof l=="boolean"||typeof l=="bigint"?String(l):typeof l=="string"?l:null}function A(s,...O){return I(s,...O).flatMap(l=>h(l)??
[])}function i(s,...O){return Object.fromEntries(Object.entries(d(s,...O)).flatMap(([l,P])=>{const u=h(P);return u===null?[]:[[l,u]]}))}function r(s){return Array.isArray(s)?s:[]}function n(s){return r(
s).filter(e)}function a(s){return typeof s=="string"?s:void 0}function T(s){return typeof s=="number"?s:void 0}}),58707:((D,c,t)=>{t.d(c,{Cn:()=>l,IU:()=>r,eh:()=>O});var e=t(38005),f=t(73024),d=t.n(f),
I=t(76760),h=t.n(I);const A=8,i=2048;class r{values=new Set;heads=null;add(u){this.values.add(u),this.heads=null}find(u){const o=[];if(this.values.size===0||u.length<i&&!this.anyHead().test(u))return o;
for(const _ of this.values)for(let E=u.indexOf(_);E>=0;E=u.indexOf(_,E+_.length))o.push({start:E,end:E+_.length});return o}unfinishedFrom(u){let o=u.length;for(const _ of this.values){const E=_.charAt(
0);let S=u.indexOf(E,u.length-_.length+1);for(;S>=0&&!_.startsWith(u.slice(S));)S=u.indexOf(E,S+1);S>=0&&(o=Math.min(o,S))}return o}anyHead(){const u=o=>(0,e.K)(o.slice(0,A));return this.heads??=new RegExp(
[...this.values].map(u).join("|"))}}const n=/(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY|CONNECTION_?STRING|_(?:KEY|PASS|PWD|PAT|AUTH|DSN|SAS))$/,a=/(?:^|_)(?:TOKENS?|SECRETS?|PASSWORDS?|(?:API|PRIVATE|ACCESS)_KEYS?|CONNECTION_?STRINGS?)(?:_|$)/,
T=/(?:_(?:PATH|FILE|DIR|URL|URI|ENDPOINT|HOST|ID|NAME|ARN|TYPE|HEADER|SOURCE|PROVIDER|BACKEND|STORE|REGION|ISSUER|AUDIENCE|SCOPE|TTL|EXPIRY|LENGTH)|(?:PUBLIC|CACHE|PROJECT|SORT|PARTITION)_KEY)$/,s=/^(?:password|postgres|postgresql|changeme|undefined|disabled|required|optional|localhost|development|production|placeholder|(.)\1*)$/i;
function O(P){const u=P.toUpperCase().replace(/[-.]/g,"_");return(n.test(u)||a.test(u))&&!T.test(u)}function l(P){const u=/\d/.test(P)&&/[a-z]/i.test(P)?6:8;return P.length<u||s.test(P)||(0,I.isAbsolute)(
P)&&(0,f.existsSync)(P)}}),36290:((D,c,t)=>{t.d(c,{P$:()=>r,cj:()=>a,g7:()=>n});var e=t(73024),f=t.n(e),d=t(57075),I=t.n(d),h=t(46262),A=t(95453);const i={defaultEncoding:"utf-8",maxBytes:64};function r(T){
return(0,h._1)(T,i)}function n(T){const s=(0,A.tA)(T,i);return s.replaceAll(s.includes(`
`)?`\r
`:"\r",`
`)}function a(T){return(0,d.pipeline)((0,e.createReadStream)(T),new A.HI(i),()=>{})}})};
