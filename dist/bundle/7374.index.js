"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var W=Object.defineProperty;var b=Object.getOwnPropertyDescriptor;var $=Object.getOwnPropertyNames;var w=Object.prototype.hasOwnProperty;var G=(P,m)=>{for(var t in m)W(P,t,{get:m[t],enumerable:!0})},J=(P,m,t,o)=>{if(m&&typeof m=="object"||typeof m=="function")for(let d of $(m))!w.call(P,d)&&d!==t&&W(P,d,{get:()=>m[d],enumerable:!(o=b(m,
d))||o.enumerable});return P};var V=P=>J(W({},"__esModule",{value:!0}),P);var z={};G(z,{id:()=>x,ids:()=>H,modules:()=>Y});module.exports=V(z);const x=7374,H=[7374],Y={21916:((P,m)=>{var t;t=!0,m.Io=m.kp=void 0;var o=new Uint32Array(65536),d=function(l,f){for(var c=l.length,
i=f.length,u=1<<c-1,e=-1,a=0,M=c,r=c;r--;)o[l.charCodeAt(r)]|=1<<r;for(r=0;r<i;r++){var p=o[f.charCodeAt(r)],R=p|a;p|=(p&e)+e^e,a|=~(p|e),e&=p,a&u&&M++,e&u&&M--,a=a<<1|1,e=e<<1|~(R|a),a&=R}for(r=c;r--;)
o[l.charCodeAt(r)]=0;return M},O=function(l,f){for(var c=f.length,i=l.length,u=[],e=[],a=Math.ceil(c/32),M=Math.ceil(i/32),r=0;r<a;r++)e[r]=-1,u[r]=0;for(var p=0;p<M-1;p++){for(var R=0,g=-1,S=p*32,N=Math.
min(32,i)+S,v=S;v<N;v++)o[l.charCodeAt(v)]|=1<<v;for(var r=0;r<c;r++){var _=o[f.charCodeAt(r)],C=e[r/32|0]>>>r&1,A=u[r/32|0]>>>r&1,L=_|R,U=((_|A)&g)+g^g|_|A,n=R|~(U|g),s=g&U;n>>>31^C&&(e[r/32|0]^=1<<r),
s>>>31^A&&(u[r/32|0]^=1<<r),n=n<<1|C,s=s<<1|A,g=s|~(L|n),R=n&L}for(var v=S;v<N;v++)o[l.charCodeAt(v)]=0}for(var h=0,E=-1,y=p*32,D=Math.min(32,i-y)+y,v=y;v<D;v++)o[l.charCodeAt(v)]|=1<<v;for(var j=i,r=0;r<
c;r++){var _=o[f.charCodeAt(r)],C=e[r/32|0]>>>r&1,A=u[r/32|0]>>>r&1,L=_|h,U=((_|A)&E)+E^E|_|A,n=h|~(U|E),s=E&U;j+=n>>>i-1&1,j-=s>>>i-1&1,n>>>31^C&&(e[r/32|0]^=1<<r),s>>>31^A&&(u[r/32|0]^=1<<r),n=n<<1|
C,s=s<<1|A,E=s|~(L|n),h=n&L}for(var v=y;v<D;v++)o[l.charCodeAt(v)]=0;return j},I=function(l,f){if(l.length<f.length){var c=f;f=l,l=c}return f.length===0?l.length:l.length<=32?d(l,f):O(l,f)};m.Io=I;var T=function(l,f){
for(var c=1/0,i=0,u=0;u<f.length;u++){var e=I(l,f[u]);e<c&&(c=e,i=u)}return f[i]};m.kp=T}),17374:((P,m,t)=>{t.r(m),t.d(m,{finishObserving:()=>N,startObserving:()=>g});var o=t(48161),d=t.n(o),O=t(76760),
I=t.n(O),T=t(33838),l=t(72859),f=t(28734),c=t(71716),i=t(63398),u=t(99768),e=t(16123),a=t(81729),M=t(1282),r=t(17614);function p({raw:v,problem:_}){try{return(0,l.T)(v),_!==void 0}catch(C){if(C instanceof
f.ny)return!0;throw C}}async function R(v){const{findCheckout:_}=await t.e(646).then(t.bind(t,646)),{env:C}=process,A=v.raw["working-directory"]??".",L=A==="."?_(C.GITHUB_WORKSPACE||process.cwd(),C):A;
return{...v,raw:{...v.raw,"working-directory":L}}}async function g(v,_){const{installLauncher:C}=await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(4204),t.e(9593),t.e(1600),t.e(6482)]).then(
t.bind(t,46482)),A=(0,c.H8)(process.env.RUNNER_TEMP||(0,o.tmpdir)(),"tiergate-job-"),L=(0,O.join)(v,"..","cli.js"),{bin:U,variables:n}=C({folder:A,cli:L,inContainer:(0,T.V4)("job-container")!==""});(0,T.
fM)(U);for(const[y,D]of Object.entries(n))(0,T.dN)(y,D);if(p(_))return(0,r.B)(v,_);(0,T.LZ)(M.jg,A);const s=await R(_),{prepareSelection:h}=await t.e(3852).then(t.bind(t,63852)),E=async()=>(await(0,r.
Z)(v,s,new AbortController().signal)).host;await h(s.raw,E,A),(0,T.pq)("Tiergate observes this job's `run:` steps. Its post step gives the verdict."),process.exitCode=0}function S(){const v=(0,T.V4)("\
job-status").toLowerCase();return v==="success"||v==="cancelled"?v:"failure"}async function N(v,_){try{await(0,r.B)(v,await R((0,a.K)()),{folder:_,status:S(),matrix:(0,e.af)((0,i.qF)((0,T.V4)("job-mat\
rix")))})}finally{(0,u.hW)(_)}}}),72859:((P,m,t)=>{t.d(m,{T:()=>U,_:()=>p});var o=t(9555),d=t(28734),O=t(34692),I=t(88959),T=t(43228),l=t(16123);const f="Write `needs: ${{ toJSON(needs) }}`.";function c(n){
try{return JSON.parse(n)}catch{return}}function i(n){const s=c(n),h=Object.entries((0,l.bI)(s)?s:{}).map(([E,y])=>[E,(0,l.$6)(y,"result")??""]);if(!(0,l.bI)(s)||h.some(([,E])=>E===""))throw new d.ny("\
The needs input is not the `needs` context as JSON.",f);if(h.length===0)throw new d.ny("The needs input is empty, so this job waits for no other.","List the jobs to judge under this job's own `needs` \
key.");return new Map(h)}function u(n,s){const h=n===null?null:i(n),E=c(s??""),y=(0,l.bI)(E)?Object.keys(E):s?.match(/[^\s,"'[\]]+/g)??[],D=[...h?.keys()??[]];if(!h&&y.length>0)throw new d.ny("allowed\
-skips has no effect without needs.",f);const j=y.map(B=>{const F=D.find(K=>K.toLowerCase()===B.toLowerCase());if(F)return F;throw new d.ny(`allowed-skips names "${B}", which this job does not need.`,
(0,I.q)(B,D))});return{needs:h,allowedSkips:j}}var e=t(57129);const a=/[\r\n]|,(?![^{}\n]*\})/,M={command:["run","plan","audit"],checks:["run","plan"],leg:["run"],prove:["run"],"burn-in":["run"],needs:[
"merge"],"allowed-skips":["merge"]},r={command:"Write the command as a `run:` step",checks:"Write each check as a `run:` step",install:"Install in a step of the job",retries:"Use the test runner's own\
 option for retries",prove:"Remove it","burn-in":"Remove it",affected:"Set it to `tests`",leg:"Remove it",skip:"Give those steps an `if`",projects:"Give those steps an `if`",concurrency:"Put the steps\
 in a `parallel:` group","fail-fast":"Remove it",timeout:"Give the step `timeout-minutes`",reports:"Remove it, as the steps' reports are found without it"};function p(n,s){const h=n[s];return(typeof h==
"string"?h:h?.at(-1)??"").trim()||null}function R(n,s){const h=n[s]??"",E=typeof h=="string"?h.split(a).map(D=>D.trim()):h,y=[...new Set(E.filter(Boolean))];return y.length>0?y:null}function g(n,s,h){
const E=h.find(y=>y===s.toLowerCase());if(!E)throw new d.ny(`"${s}" is not a valid value for ${n}.`,(0,I.q)(s,h));return E}function S(n,s){return R(n,s)?.flatMap(h=>h.split(/\s+/))??null}function N(n,s){
const h=p(n,s);return h===null?null:g(s,h,["true","false"])==="true"}function v(n,s){const h=S(n,s)?.map(E=>g(s,E,T.iB));return h?T.iB.filter(E=>h.includes(E)):null}function _(n,s,{parse:h,hint:E}){const y=p(
n,s);if(y===null)return null;const D=h(y);if(D===null)throw new d.ny(`"${y}" is not a valid value for ${s}.`,E);return D}function C(n){const s=p(n,"affected");if(s===null)return null;const h=g("affect\
ed",s,["true","false","tests"]);return h==="tests"?h:h==="true"}function A(n){const s=p(n,"prove"),h={prove:s===null?null:g("prove",s,O.Zk),burnIn:_(n,"burn-in",{parse:E=>(0,e.oA)(E,1,o.aq),hint:`Give\
 a whole number from 1 to ${o.aq}.`}),concurrency:_(n,"concurrency",{parse:E=>E.toLowerCase()==="auto"?"auto":(0,e.oA)(E,1,o.cO),hint:e.O4}),retries:_(n,"retries",{parse:E=>(0,e.oA)(E,0,o.fC),hint:`Gi\
ve a whole number from 0 to ${o.fC}.`}),failFast:N(n,"fail-fast"),history:N(n,"history"),affected:C(n)};return Object.fromEntries(Object.entries(h).filter(([,E])=>E!==null))}function L(n,{mode:s,tiers:h,
skip:E}){const y=h?.find(D=>E.includes(D));if(y)throw new d.ny(`${y} is named in both tiers and skip.`,"Remove it from one of them.");for(const[D,j]of Object.entries(s==="observe"?r:{})){if((D==="affe\
cted"?/^(false|tests|)$/i:/^(false|off|0|)$/i).test(p(n,D)??""))continue;const B=`${D} cannot be used with mode observe, in which the job runs its own commands.`;throw new d.ny(B,`${j}, or use mode ru\
n.`)}for(const[D,j]of Object.entries(M))if(!(s==="observe"&&D in r)&&p(n,D)&&!j.includes(s))throw new d.ny(`${D} has no effect in mode ${s}.`,`Remove it, or use mode ${j[0]}.`)}function U(n){const s={
mode:g("mode",p(n,"mode")??o.yV.mode,O.FN),config:p(n,"config"),command:p(n,"command")?.replaceAll(`\r
`,`
`)??null,tiers:v(n,"tiers"),skip:v(n,"skip")??[],projects:R(n,"projects"),leg:p(n,"leg"),checks:S(n,"checks"),install:N(n,"install")??!1,overrides:A(n),timeoutMs:_(n,"timeout",{parse:e.E9,hint:e.Fp}),
coverageTarget:_(n,"coverage-target",{parse:e.lo,hint:e.A}),reports:R(n,"reports")??[],...u(p(n,"needs"),p(n,"allowed-skips")),baseline:p(n,"baseline"),base:p(n,"base"),name:p(n,"name")};return L(n,s),
s}}),57129:((P,m,t)=>{t.d(m,{A:()=>f,E9:()=>c,Fp:()=>T,O4:()=>l,lo:()=>i,oA:()=>u});var o=t(9555),d=t(71519);const O={ms:1,s:1e3,m:6e4,h:36e5},I=/(\d+(?:\.\d+)?) *(ms|s|m|h)(?:ec(?:ond)?s?|in(?:ute)?s?|ours?|rs?)? */g,
T="Give a time with its unit, such as 90s, 20m or 1h.",l=`Give auto, or a whole number from 1 to ${o.cO}.`,f="Give a number from 0 to 100.";function c(e){let a=0;return e.trim().toLowerCase().replace(
I,(r,p,R)=>(a+=Number(p)*(O[R]??0),""))===""&&a>=1?Math.min(Math.round(a),d.Mv):null}function i(e){const a=/^\s*(\d+(?:[.,]\d+)?)\s*%?\s*$/.exec(e)?.[1],M=Number(a?.replace(",","."));return M<=100?M:null}
function u(e,a,M){return/^\d+$/.test(e)&&Number(e)>=a&&Number(e)<=M?Number(e):null}}),9555:((P,m,t)=>{t.d(m,{Dy:()=>o,GA:()=>l,PV:()=>f,aq:()=>I,cO:()=>d,fC:()=>O,yV:()=>T});const o=80,d=64,O=10,I=100,
T={mode:"run",config:null,command:null,tiers:null,skip:[],projects:null,checks:null,leg:null,install:!1,overrides:{},timeoutMs:null,coverageTarget:null,reports:[],needs:null,allowedSkips:[],baseline:null,
base:null,name:null},l={env:{},reports:[],evidence:[],paths:[],requires:{tools:{},env:[]},setup:null,onFailure:null,teardown:null,verifyTeardown:null,shards:1,allowEmpty:!1,listen:!0,scope:"all"},f={file:null,
detect:!0,tiers:{},checks:[],projects:[],build:null,ignore:[],coverage:{target:null,changedLines:null},concurrency:1,retries:0,failFast:!1,failOnFlaky:!1,history:null,affected:!1,affectedIgnore:[],guard:"\
fail",prove:"off",burnIn:1,redact:[],export:[],lineOf:()=>null}}),71519:((P,m,t)=>{t.d(m,{Mv:()=>O,_5:()=>d,gq:()=>o});function o(I){return I.exitCode===0&&!I.timedOut&&!I.cancelled}function d(I){return Math.
max(I,3e4)}const O=2**31-1}),88959:((P,m,t)=>{t.d(m,{q:()=>I});var o=t(21916);const d=20;function O(T){return[...T].sort().join("")}function I(T,l){if(l.length===0)return"There is nothing to choose fr\
om.";const f=T.toLowerCase(),c=a=>O(a)===O(f)||f.length>2&&a.startsWith(f),i=l.find(c)??(0,o.kp)(f,l),u=c(i)||(0,o.Io)(f,i)<=Math.max(2,f.length/2),e=l.slice(0,d).join(", ")+(l.length>d?", \u2026":"");
return`${u?`Did you mean "${i}"? `:""}Use one of: ${e}.`}}),71716:((P,m,t)=>{t.d(m,{H8:()=>r,IP:()=>p,JN:()=>c,L1:()=>i,N9:()=>e,O$:()=>f,UP:()=>M,UY:()=>u,VC:()=>R,dI:()=>l,os:()=>a,r7:()=>T});var o=t(
73024),d=t.n(o),O=t(76760),I=t.n(O);const T="TIERGATE_OBSERVED_JOB",l="TIERGATE_IN_CONTAINER",f="TIERGATE_HIDDEN_",c="TIERGATE_STARTED",i="steps",u="results",e="started",a="selection",M="output.log";function r(g,S){
(0,o.mkdirSync)(g,{recursive:!0,mode:457});const N=(0,o.realpathSync)((0,o.mkdtempSync)((0,O.join)(g,S)));return(0,o.chmodSync)(N,457),N}function p(g,S,N){(0,o.writeFileSync)((0,O.join)(g,S),JSON.stringify(
N),{mode:384})}function R(g,S){try{return JSON.parse((0,o.readFileSync)((0,O.join)(g,S),"utf8"))}catch{return null}}}),76372:((P,m,t)=>{t.d(m,{s:()=>o,w:()=>d});class o extends Error{}class d extends o{message="\
is an empty list, which is a report only for the lint tier"}}),63398:((P,m,t)=>{t.d(m,{SO:()=>O,cF:()=>f,qF:()=>I});var o=t(76372),d=t(24659);const O=/^[ \t]{0,80}(?:(?:\[\s*)?\{\s*["}]|\[\s*\])/m;function I(c){
try{return JSON.parse(c)}catch{return}}function T(c){let i=0,u=!1;for(let e=0;e<c.length;e++){const a=c[e];if(a==='"')u=!u;else if(u)e+=a==="\\"?1:0;else if(a==="{"||a==="[")i++;else if((a==="}"||a===
"]")&&--i===0)return e+1}throw new o.s("is cut short: its JSON is never closed")}function*l(c){let i=c;for(let u=i.search(O);u>=0;u=i.search(O)){i=i.slice(u);const e=T(i),a=I(i.slice(0,e));if(a===void 0)
throw new o.s("is not valid JSON: look for a stray comma, a NaN or other output within it");yield a,i=i.slice(e)}}function f(c){let i="";return{write(u){if(i+=u,i.length>d.b1.piece)throw new o.s(`is l\
arger than ${(0,d.lP)(d.b1.piece)}, the limit for a JSON report`)},end(){const u=I(i),e=u===void 0?l(i):[u];i="";for(const a of e)c(a)}}}}),24659:((P,m,t)=>{t.d(m,{YP:()=>l,b1:()=>d,lP:()=>O,pG:()=>f,
uo:()=>T});const o=1024*1024,d={report:2048*o,piece:256*o,head:256*1024,depth:256,reportLine:16*o,consoleLine:64*1024,message:32*1024,name:2048};function O(c){return`${c/o} MB`}const I=`
[\u2026]
`;function T(c){if(c.length<=d.message)return c;const i=Math.floor((d.message-I.length)/2);return c.slice(0,i)+I+c.slice(-i)}function l(c,i){const u=c+i;return u.length<=4*d.message?u:u.slice(0,d.message)+
u.slice(-d.message)}function f(c){return Buffer.from(c).toString()}}),99768:((P,m,t)=>{t.d(m,{b$:()=>i,hW:()=>f,mo:()=>T,nM:()=>l,uP:()=>u});var o=t(73024),d=t.n(o),O=t(76760),I=t.n(O);function T(e,a){
(0,o.mkdirSync)(a,{recursive:!0});for(const M of(0,o.readdirSync)(e,{withFileTypes:!0}))(M.isDirectory()?T:o.copyFileSync)((0,O.join)(e,M.name),(0,O.join)(a,M.name))}function l(e){try{(0,o.unlinkSync)(
e)}catch(a){if(a.code!=="ENOENT")throw a}}function f(e){try{if(!(0,o.lstatSync)(e).isDirectory())return(0,o.unlinkSync)(e);for(const a of(0,o.readdirSync)(e))f((0,O.join)(e,a));(0,o.rmdirSync)(e)}catch{}}
const c=1024*1024;function i(e){return["ENOSPC","EDQUOT"].includes(e?.code??"")}function u(e){try{const{blocks:a,bavail:M,bsize:r}=(0,o.statfsSync)(e);return a>0&&M*r<c}catch{return!1}}})};
