"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var S=Object.defineProperty;var j=Object.getOwnPropertyDescriptor;var N=Object.getOwnPropertyNames;var w=Object.prototype.hasOwnProperty;var b=(I,a)=>{for(var t in a)S(I,t,{get:a[t],enumerable:!0})},H=(I,a,t,e)=>{if(a&&typeof a=="object"||typeof a=="function")for(let l of N(a))!w.call(I,l)&&l!==t&&S(I,l,{get:()=>a[l],enumerable:!(e=j(a,
l))||e.enumerable});return I};var G=I=>H(S({},"__esModule",{value:!0}),I);var Y={};b(Y,{id:()=>F,ids:()=>V,modules:()=>J});module.exports=G(Y);const F=9428,V=[9428],J={39428:((I,a,t)=>{t.d(a,{runCache:()=>_});var e=t(17337),l=t(81117);async function _([P,...c]){if(P==="save")
return await(0,e.Io)([l.BN],c.join())===-1?1:0;for(const O of c)await(0,e.P3)([l.BN],`${O}newest`,[O,l.yP+O]);return 0}}),81117:((I,a,t)=>{t.d(a,{BN:()=>T,lL:()=>D,yP:()=>r});var e=t(31421),l=t.n(e),_=t(
77598),P=t.n(_),c=t(73024),O=t.n(c),M=t(48161),i=t.n(M),n=t(76760),u=t.n(n),d=t(4461),o=t(45461);const T="tiergate-history",r="partial-",C=9e3,x=6e3,L=/^(?:::(?:warning|error)::|\[warning\])?((?:Failed to|Cache (?:save|restore) (?:failed|skipped)|Cache (?:is|service)).*)/m;
function s(A,{env:m,launcher:R},{folder:h,limitMs:B}){return new Promise(U=>{const E=(0,e.spawn)(process.execPath,[R,...A],{cwd:h,env:{...m,GITHUB_WORKSPACE:h,RUNNER_TEMP:h},stdio:["ignore","pipe","ig\
nore"],timeout:Math.max(1,B),killSignal:"SIGKILL"});let y="";E.stdout.setEncoding("utf8").on("data",g=>y+=g),E.on("error",({message:g})=>U({fault:g,timedOut:!1})),E.on("close",g=>{const p=y.includes("\
another job may be creating")?"the cache refused a new entry. It may be read-only, or over its limit of 200 entries a minute":L.exec(y)?.[1]??(g===0?null:"the cache refused it");U({fault:E.killed?"the\
 cache did not answer in time":p&&(0,d.TM)(p).replace(/\?\S*|\.$/g,""),timedOut:E.killed})})})}function f({directory:A,name:m,isSpread:R},h){const B=[h.GITHUB_WORKFLOW,R?null:m,(0,n.relative)(h.GITHUB_WORKSPACE??
".",A)];return`tiergate-history-${(0,_.createHash)("sha256").update(JSON.stringify(B)).digest("hex").slice(0,16)}-`}function D(A){const{env:m,event:R}=A;return{async open(h){const B=(0,c.mkdtempSync)(
(0,n.join)(m.RUNNER_TEMP||(0,M.tmpdir)(),"tiergate-cache-")),U={folder:(0,n.join)(B,T),save:()=>Promise.resolve(null)};if(!(m.ACTIONS_CACHE_SERVICE_V2?m.ACTIONS_RESULTS_URL:m.ACTIONS_CACHE_URL))return{
...U,fault:"This job has no Actions cache, so no history is kept. Set TIERGATE_HISTORY to a folder that is kept between runs, or set `history: false`."};if((0,o.dv)(h.name,m))return{...U,fault:"This w\
orkflow is called several times, and Tiergate cannot tell the calls apart, so no history is kept. Give each call its own `name` input."};const E=f(h,m),y=Date.now(),g=[...R.change?[`${E}${h.mergeBase??
R.change.baseSha}-`]:[],E],{fault:p,timedOut:$}=await s(["restore",...g],A,{folder:B,limitMs:x}),K=C-(Date.now()-y);return{...U,fault:p&&`The history could not be read: ${p}.`,async save(){if(R.change?.
event==="merge-queue")return null;const v=`${$?r:""}${E}${m.GITHUB_SHA}-${(0,_.randomUUID)()}`,W=await s(["save",v],A,{folder:B,limitMs:K});return W.fault&&`Tiergate could not save this run to the his\
tory: ${W.fault}.`}}}}}}),45461:((I,a,t)=>{t.d(a,{Ek:()=>x,Kv:()=>C,Ox:()=>o,Vp:()=>L,Z2:()=>T,dv:()=>r});var e=t(33838),l=t(26570),_=t(38005),P=t(16123),c=t(82830);const O=/^__.+_(\d+)$/,M=/\buses:.*tiergate/gi;
function i(s){return(0,c.m)(s).filter(({id:f,text:D})=>f===s.GITHUB_JOB&&/^ +steps:/m.test(D))}function n(s=""){return/^\d+$/.test(s)?Number(s):null}function u(s){return typeof s=="object"?Object.values(
s??{}).flatMap(u):[typeof s=="string"?s:JSON.stringify(s)].filter(Boolean)}function d(s){try{const f=JSON.parse((0,e.V4)("job-matrix")),D=(0,P.bI)(f)&&"leg"in f&&"name"in f;return u(D?{...f,leg:"",directory:"",
...s}:f)}catch{return[]}}function o(){return d({name:""})}function T(s){const{GITHUB_ACTION:f="",GITHUB_JOB:D,GITHUB_WORKFLOW:A}=s,m=i(s).map(({text:y})=>y.match(M)?.length??0),R=m.includes(1)&&m.every(
y=>y<=1),h=O.exec(f)?.[1],B=f.startsWith("__")||R?"":f,U=[...d({}),h?`step ${h}`:B].filter(Boolean);return`${A&&m.filter(Boolean).length>1?`${A} / `:""}${D||"tests"}${U.length>0?` (${U.join(", ")})`:""}`}
function r(s,f){const D=i(f),A=D.some(({text:E})=>new RegExp(`name: *["']?${(0,_.K)(s)}["']? *$`,"m").test(E));if((0,e.V4)("name")&&!A&&!(0,e.V4)("leg"))return!1;const R=(0,l.Yd)(f);if(D.some(({file:E})=>E===
R))return!1;const h=(0,c.m)(f).filter(({file:E,text:y})=>{const g=/^ +uses: *["']?\S*\/([^/@]+\.ya?ml)/m.exec(y)?.[1];return g&&(D.length>0?D.some(p=>p.file===g):E===R)}),B=h.filter(({file:E})=>E===(R??
E)),U=B.length>0?B:h;return U.length>1||U.some(({text:E})=>/^ +matrix:/m.test(E))}function C(s){return s.GITHUB_RUN_ID?{runId:s.GITHUB_RUN_ID,attempt:n(s.GITHUB_RUN_ATTEMPT)??1,job:s.GITHUB_JOB??"",index:n(
(0,e.V4)("job-index")),total:n((0,e.V4)("job-total"))}:null}function x(s){const{GITHUB_SERVER_URL:f,GITHUB_REPOSITORY:D}=s;return f&&D?`${f.replace(/\/$/,"")}/${D}`:null}function L(s){const f=x(s);return f&&
s.GITHUB_RUN_ID?`${f}/actions/runs/${s.GITHUB_RUN_ID}`:null}}),82830:((I,a,t)=>{t.d(a,{m:()=>c});var e=t(76760),l=t.n(e),_=t(26570),P=t(31650);function c(O){const M=O.GITHUB_WORKSPACE??".";return(0,_.
BF)(M).flatMap(i=>{const n=(0,e.basename)(i),u=((0,P.EW)((0,e.join)(M,i))??"").replace(/\r|^ *#.*/gm,""),[,d,o]=/^jobs:.*\n\s*^(( +)[^]*)/m.exec(u)??[];return(d?.split(new RegExp(`^${o}(?=\\S)`,"m")).
slice(1)??[]).map(r=>({file:n,id:/[\w-]+/.exec(r)?.[0]??"",text:r}))})}}),26570:((I,a,t)=>{t.d(a,{BF:()=>c,HE:()=>M,Yd:()=>O});var e=t(76760),l=t.n(e),_=t(31650);const P=".github/workflows";function c(i){
return(0,_.wX)((0,e.join)(i,P)).filter(n=>/\.ya?ml$/.test(n)).map(n=>`${P}/${n}`)}function O(i){return/\.github\/workflows\/([^@]+)/.exec(i.GITHUB_WORKFLOW_REF??"")?.[1]}function M(i,n){if(!n.GITHUB_ACTIONS)
return[];const u=O(n),d=o=>!!(0,_.EW)((0,e.join)(i,o))?.includes("workflow_call");return c(i).filter(o=>!u||o===`${P}/${u}`||d(o))}}),38005:((I,a,t)=>{t.d(a,{K:()=>e,O:()=>l});function e(_){return _.replace(
/[$()*+.?[\\\]^{|}]/g,"\\$&")}function l(_){return e(_).replaceAll("/","\\/")}}),4461:((I,a,t)=>{t.d(a,{CQ:()=>i,S5:()=>O,TM:()=>P,fL:()=>M,hS:()=>c,wh:()=>_});const e=/[\x00-\x08\x0b-\x1f\x7f]/,l=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
function _(n){return e.test(n)?n.replace(l,"").replace(/\r\n?/g,`
`):n}function P(n){return n.trimStart().split(`
`,1)[0]??""}function c(n,u,d=`${u}s`){return`${String(n).replace(/\B(?=(\d{3})+$)/g,",")} ${n===1?u:d}`}function O(n){if(n<999.5)return`${Math.round(n)} ms`;if(n<59950)return`${Number((n/1e3).toFixed(
1))} s`;const u=Math.round(n/1e3);return`${Math.floor(u/60)} min${u%60?` ${u%60} s`:""}`}function M(n){return`${Math.floor(n*100+1e-9)/100}%`}function i({commit:n,uncommitted:u}){return n===null?"in a\
n earlier run":`on ${n.slice(0,7)}${u?" with uncommitted changes":""}`}}),31650:((I,a,t)=>{t.d(a,{EW:()=>c,gZ:()=>P,on:()=>M,wX:()=>O});var e=t(73024),l=t.n(e),_=t(36290);const P=8*1024*1024;function c(i){
try{const n=(0,e.statSync)(i,{throwIfNoEntry:!1});return n?.isFile()&&n.size<=P?(0,_.g7)((0,e.readFileSync)(i)):null}catch{return null}}function O(i){try{return(0,e.readdirSync)(i)}catch{return[]}}function M(i,n,u){
const d=(0,e.statSync)(i,{throwIfNoEntry:!1});if(!d?.isFile())return"";const[o,T]=[Buffer.alloc(n),(0,e.openSync)(i,"r")];try{const r=u==="start"?0:Math.max(0,d.size-n);return o.toString("utf8",0,(0,e.
readSync)(T,o,{position:r}))}finally{(0,e.closeSync)(T)}}}),16123:((I,a,t)=>{t.d(a,{$6:()=>c,Zd:()=>M,af:()=>_,b6:()=>u,bI:()=>e,c3:()=>i,fK:()=>l,gT:()=>P,i1:()=>O,rl:()=>d,tI:()=>n});function e(o){return typeof o==
"object"&&o!==null&&!Array.isArray(o)}function l(o,...T){return T.reduce((r,C)=>typeof r=="object"&&r!==null&&Object.hasOwn(r,C)?r[C]:void 0,o)}function _(o,...T){const r=l(o,...T);return e(r)?r:{}}function P(o,...T){
const r=l(o,...T);return Array.isArray(r)?r:r==null?[]:[r]}function c(o,...T){const r=l(o,...T);return typeof r=="number"||typeof r=="boolean"||typeof r=="bigint"?String(r):typeof r=="string"?r:null}function O(o,...T){
return P(o,...T).flatMap(r=>c(r)??[])}function M(o,...T){return Object.fromEntries(Object.entries(_(o,...T)).flatMap(([r,C])=>{const x=c(C);return x===null?[]:[[r,x]]}))}function i(o){return Array.isArray(
o)?o:[]}function n(o){return i(o).filter(e)}function u(o){return typeof o=="string"?o:void 0}function d(o){return typeof o=="number"?o:void 0}}),36290:((I,a,t)=>{t.d(a,{P$:()=>i,cj:()=>u,g7:()=>n});var e=t(
73024),l=t.n(e),_=t(57075),P=t.n(_),c=t(46262),O=t(95453);const M={defaultEncoding:"utf-8",maxBytes:64};function i(d){return(0,c._1)(d,M)}function n(d){const o=(0,O.tA)(d,M);return o.replaceAll(o.includes(
`
`)?`\r
`:"\r",`
`)}function u(d){return(0,_.pipeline)((0,e.createReadStream)(d),new O.HI(M),()=>{})}})};
