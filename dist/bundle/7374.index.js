"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var W=Object.defineProperty;var b=Object.getOwnPropertyDescriptor;var $=Object.getOwnPropertyNames;var w=Object.prototype.hasOwnProperty;var G=(g,E)=>{for(var n in E)W(g,n,{get:E[n],enumerable:!0})},J=(g,E,n,e)=>{if(E&&typeof E=="object"||typeof E=="function")for(let d of $(E))!w.call(g,d)&&d!==n&&W(g,d,{get:()=>E[d],enumerable:!(e=b(E,
d))||e.enumerable});return g};var x=g=>J(W({},"__esModule",{value:!0}),g);var k={};G(k,{id:()=>V,ids:()=>H,modules:()=>Y});module.exports=x(k);const V=7374,H=[7374],Y={21916:((g,E)=>{var n;n=!0,E.Io=E.kp=void 0;var e=new Uint32Array(65536),d=function(c,h){for(var a=c.length,
l=h.length,u=1<<a-1,r=-1,o=0,T=a,s=a;s--;)e[c.charCodeAt(s)]|=1<<s;for(s=0;s<l;s++){var v=e[h.charCodeAt(s)],R=v|o;v|=(v&r)+r^r,o|=~(v|r),r&=v,o&u&&T++,r&u&&T--,o=o<<1|1,r=r<<1|~(R|o),o&=R}for(s=a;s--;)
e[c.charCodeAt(s)]=0;return T},p=function(c,h){for(var a=h.length,l=c.length,u=[],r=[],o=Math.ceil(a/32),T=Math.ceil(l/32),s=0;s<o;s++)r[s]=-1,u[s]=0;for(var v=0;v<T-1;v++){for(var R=0,P=-1,S=v*32,N=Math.
min(32,l)+S,O=S;O<N;O++)e[c.charCodeAt(O)]|=1<<O;for(var s=0;s<a;s++){var M=e[h.charCodeAt(s)],C=r[s/32|0]>>>s&1,A=u[s/32|0]>>>s&1,L=M|R,U=((M|A)&P)+P^P|M|A,t=R|~(U|P),i=P&U;t>>>31^C&&(r[s/32|0]^=1<<s),
i>>>31^A&&(u[s/32|0]^=1<<s),t=t<<1|C,i=i<<1|A,P=i|~(L|t),R=t&L}for(var O=S;O<N;O++)e[c.charCodeAt(O)]=0}for(var f=0,m=-1,y=v*32,D=Math.min(32,l-y)+y,O=y;O<D;O++)e[c.charCodeAt(O)]|=1<<O;for(var j=l,s=0;s<
a;s++){var M=e[h.charCodeAt(s)],C=r[s/32|0]>>>s&1,A=u[s/32|0]>>>s&1,L=M|f,U=((M|A)&m)+m^m|M|A,t=f|~(U|m),i=m&U;j+=t>>>l-1&1,j-=i>>>l-1&1,t>>>31^C&&(r[s/32|0]^=1<<s),i>>>31^A&&(u[s/32|0]^=1<<s),t=t<<1|
C,i=i<<1|A,m=i|~(L|t),f=t&L}for(var O=y;O<D;O++)e[c.charCodeAt(O)]=0;return j},_=function(c,h){if(c.length<h.length){var a=h;h=c,c=a}return h.length===0?c.length:c.length<=32?d(c,h):p(c,h)};E.Io=_;var I=function(c,h){
for(var a=1/0,l=0,u=0;u<h.length;u++){var r=_(c,h[u]);r<a&&(a=r,l=u)}return h[l]};E.kp=I}),17374:((g,E,n)=>{n.r(E),n.d(E,{finishObserving:()=>N,startObserving:()=>P});var e=n(48161),d=n.n(e),p=n(76760),
_=n.n(p),I=n(33838),c=n(72859),h=n(28734),a=n(71716),l=n(63398),u=n(99768),r=n(16123),o=n(81729),T=n(1282),s=n(17614);function v({raw:O,problem:M}){try{return(0,c.T)(O),M!==void 0}catch(C){if(C instanceof
h.ny)return!0;throw C}}async function R(O){const{findCheckout:M}=await n.e(646).then(n.bind(n,646)),{env:C}=process,A=O.raw["working-directory"]??".",L=A==="."?M(C.GITHUB_WORKSPACE||process.cwd(),C):A;
return{...O,raw:{...O.raw,"working-directory":L}}}async function P(O,M){const{installLauncher:C}=await Promise.all([n.e(8815),n.e(4006),n.e(8081),n.e(546),n.e(4204),n.e(9593),n.e(1155),n.e(6482)]).then(
n.bind(n,46482)),A=(0,a.H8)(process.env.RUNNER_TEMP||(0,e.tmpdir)(),"tiergate-job-"),L=(0,p.join)(O,"..","cli.js"),{bin:U,variables:t}=C({folder:A,cli:L,inContainer:(0,I.V4)("job-container")!==""});(0,I.
fM)(U);for(const[y,D]of Object.entries(t))(0,I.dN)(y,D);if(v(M))return(0,s.B)(O,M);(0,I.LZ)(T.jg,A);const i=await R(M),{prepareSelection:f}=await n.e(3852).then(n.bind(n,63852)),m=async()=>(await(0,s.
Z)(O,i,new AbortController().signal)).host;await f(i.raw,m,A),(0,I.pq)("Tiergate observes this job's `run:` steps. Its post step gives the verdict."),process.exitCode=0}function S(){const O=(0,I.V4)("\
job-status").toLowerCase();return O==="success"||O==="cancelled"?O:"failure"}async function N(O,M){try{await(0,s.B)(O,await R((0,o.K)()),{folder:M,status:S(),matrix:(0,r.af)((0,l.qF)((0,I.V4)("job-mat\
rix")))})}finally{(0,u.hW)(M)}}}),72859:((g,E,n)=>{n.d(E,{T:()=>U,_:()=>v});var e=n(9555),d=n(28734),p=n(34692),_=n(88959),I=n(43228),c=n(16123);const h="Write `needs: ${{ toJSON(needs) }}`.";function a(t){
try{return JSON.parse(t)}catch{return}}function l(t){const i=a(t),f=Object.entries((0,c.bI)(i)?i:{}).map(([m,y])=>[m,(0,c.$6)(y,"result")??""]);if(!(0,c.bI)(i)||f.some(([,m])=>m===""))throw new d.ny("\
The needs input is not the `needs` context as JSON.",h);if(f.length===0)throw new d.ny("The needs input is empty, so this job waits for no other.","List the jobs to judge under this job's own `needs` \
key.");return new Map(f)}function u(t,i){const f=t===null?null:l(t),m=a(i??""),y=(0,c.bI)(m)?Object.keys(m):i?.match(/[^\s,"'[\]]+/g)??[],D=[...f?.keys()??[]];if(!f&&y.length>0)throw new d.ny("allowed\
-skips has no effect without needs.",h);const j=y.map(B=>{const F=D.find(K=>K.toLowerCase()===B.toLowerCase());if(F)return F;throw new d.ny(`allowed-skips names "${B}", which this job does not need.`,
(0,_.q)(B,D))});return{needs:f,allowedSkips:j}}var r=n(57129);const o=/[\r\n]|,(?![^{}\n]*\})/,T={command:["run","plan","audit"],checks:["run","plan"],leg:["run"],prove:["run"],"burn-in":["run"],needs:[
"merge"],"allowed-skips":["merge"]},s={command:"Write the command as a `run:` step",checks:"Write each check as a `run:` step",install:"Install in a step of the job",retries:"Use the test runner's own\
 option for retries",prove:"Remove it","burn-in":"Remove it",affected:"Set it to `tests`",leg:"Remove it",skip:"Give those steps an `if`",projects:"Give those steps an `if`",concurrency:"Put the steps\
 in a `parallel:` group","fail-fast":"Remove it",timeout:"Give the step `timeout-minutes`",reports:"Remove it, as the steps' reports are found without it"};function v(t,i){const f=t[i];return(typeof f==
"string"?f:f?.at(-1)??"").trim()||null}function R(t,i){const f=t[i]??"",m=typeof f=="string"?f.split(o).map(D=>D.trim()):f,y=[...new Set(m.filter(Boolean))];return y.length>0?y:null}function P(t,i,f){
const m=f.find(y=>y===i.toLowerCase());if(!m)throw new d.ny(`"${i}" is not a valid value for ${t}.`,(0,_.q)(i,f));return m}function S(t,i){return R(t,i)?.flatMap(f=>f.split(/\s+/))??null}function N(t,i){
const f=v(t,i);return f===null?null:P(i,f,["true","false"])==="true"}function O(t,i){const f=S(t,i)?.map(m=>P(i,m,I.iB));return f?I.iB.filter(m=>f.includes(m)):null}function M(t,i,{parse:f,hint:m}){const y=v(
t,i);if(y===null)return null;const D=f(y);if(D===null)throw new d.ny(`"${y}" is not a valid value for ${i}.`,m);return D}function C(t){const i=v(t,"affected");if(i===null)return null;const f=P("affect\
ed",i,["true","false","tests"]);return f==="tests"?f:f==="true"}function A(t){const i=v(t,"prove"),f={prove:i===null?null:P("prove",i,p.Zk),burnIn:M(t,"burn-in",{parse:m=>(0,r.oA)(m,1,e.aq),hint:`Give\
 a whole number from 1 to ${e.aq}.`}),concurrency:M(t,"concurrency",{parse:m=>m.toLowerCase()==="auto"?"auto":(0,r.oA)(m,1,e.cO),hint:r.O4}),retries:M(t,"retries",{parse:m=>(0,r.oA)(m,0,e.fC),hint:`Gi\
ve a whole number from 0 to ${e.fC}.`}),failFast:N(t,"fail-fast"),history:N(t,"history"),affected:C(t)};return Object.fromEntries(Object.entries(f).filter(([,m])=>m!==null))}function L(t,{mode:i,tiers:f,
skip:m}){const y=f?.find(D=>m.includes(D));if(y)throw new d.ny(`${y} is named in both tiers and skip.`,"Remove it from one of them.");for(const[D,j]of Object.entries(i==="observe"?s:{})){if((D==="affe\
cted"?/^(false|tests|)$/i:/^(false|off|0|)$/i).test(v(t,D)??""))continue;const B=`${D} cannot be used with mode observe, in which the job runs its own commands.`;throw new d.ny(B,`${j}, or use mode ru\
n.`)}for(const[D,j]of Object.entries(T))if(!(i==="observe"&&D in s)&&v(t,D)&&!j.includes(i))throw new d.ny(`${D} has no effect in mode ${i}.`,`Remove it, or use mode ${j[0]}.`)}function U(t){const i={
mode:P("mode",v(t,"mode")??e.yV.mode,p.FN),config:v(t,"config"),command:v(t,"command")?.replaceAll(`\r
`,`
`)??null,tiers:O(t,"tiers"),skip:O(t,"skip")??[],projects:R(t,"projects"),leg:v(t,"leg"),checks:S(t,"checks"),install:N(t,"install")??!1,overrides:A(t),timeoutMs:M(t,"timeout",{parse:r.E9,hint:r.Fp}),
coverageTarget:M(t,"coverage-target",{parse:r.lo,hint:r.A}),reports:R(t,"reports")??[],...u(v(t,"needs"),v(t,"allowed-skips")),baseline:v(t,"baseline"),base:v(t,"base"),name:v(t,"name")};return L(t,i),
i}}),57129:((g,E,n)=>{n.d(E,{A:()=>h,E9:()=>a,Fp:()=>I,O4:()=>c,lo:()=>l,oA:()=>u});var e=n(9555),d=n(71519);const p={ms:1,s:1e3,m:6e4,h:36e5},_=/(\d+(?:\.\d+)?) *(ms|s|m|h)(?:ec(?:ond)?s?|in(?:ute)?s?|ours?|rs?)? */g,
I="Give a time with its unit, such as 90s, 20m or 1h.",c=`Give auto, or a whole number from 1 to ${e.cO}.`,h="Give a number from 0 to 100.";function a(r){let o=0;return r.trim().toLowerCase().replace(
_,(s,v,R)=>(o+=Number(v)*(p[R]??0),""))===""&&o>=1?Math.min(Math.round(o),d.Mv):null}function l(r){const o=/^\s*(\d+(?:[.,]\d+)?)\s*%?\s*$/.exec(r)?.[1],T=Number(o?.replace(",","."));return T<=100?T:null}
function u(r,o,T){return/^\d+$/.test(r)&&Number(r)>=o&&Number(r)<=T?Number(r):null}}),9555:((g,E,n)=>{n.d(E,{Dy:()=>e,GA:()=>c,PV:()=>h,aq:()=>_,cO:()=>d,fC:()=>p,yV:()=>I});const e=80,d=64,p=10,_=100,
I={mode:"run",config:null,command:null,tiers:null,skip:[],projects:null,checks:null,leg:null,install:!1,overrides:{},timeoutMs:null,coverageTarget:null,reports:[],needs:null,allowedSkips:[],baseline:null,
base:null,name:null},c={env:{},reports:[],evidence:[],paths:[],requires:{tools:{},env:[]},setup:null,onFailure:null,teardown:null,verifyTeardown:null,shards:1,allowEmpty:!1,listen:!0,scope:"all"},h={file:null,
detect:!0,tiers:{},checks:[],projects:[],build:null,ignore:[],coverage:{target:null,changedLines:null},concurrency:1,retries:0,failFast:!1,failOnFlaky:!1,history:null,affected:!1,affectedIgnore:[],guard:"\
fail",prove:"off",burnIn:1,redact:[],export:[],lineOf:()=>null}}),71519:((g,E,n)=>{n.d(E,{Mv:()=>p,_5:()=>d,gq:()=>e});function e(_){return _.exitCode===0&&!_.timedOut&&!_.cancelled}function d(_){return Math.
max(_,3e4)}const p=2**31-1}),88959:((g,E,n)=>{n.d(E,{q:()=>_});var e=n(21916);const d=20;function p(I){return[...I].sort().join("")}function _(I,c){if(c.length===0)return"There is nothing to choose fr\
om.";const h=I.toLowerCase(),a=o=>p(o)===p(h)||h.length>2&&o.startsWith(h),l=c.find(a)??(0,e.kp)(h,c),u=a(l)||(0,e.Io)(h,l)<=Math.max(2,h.length/2),r=c.slice(0,d).join(", ")+(c.length>d?", \u2026":"");
return`${u?`Did you mean "${l}"? `:""}Use one of: ${r}.`}}),71716:((g,E,n)=>{n.d(E,{H8:()=>s,IP:()=>v,JN:()=>a,L1:()=>l,N9:()=>r,O$:()=>h,UP:()=>T,UY:()=>u,VC:()=>R,dI:()=>c,os:()=>o,r7:()=>I});var e=n(
73024),d=n.n(e),p=n(76760),_=n.n(p);const I="TIERGATE_OBSERVED_JOB",c="TIERGATE_IN_CONTAINER",h="TIERGATE_HIDDEN_",a="TIERGATE_STARTED",l="steps",u="results",r="started",o="selection",T="output.log";function s(P,S){
(0,e.mkdirSync)(P,{recursive:!0,mode:457});const N=(0,e.realpathSync)((0,e.mkdtempSync)((0,p.join)(P,S)));return(0,e.chmodSync)(N,457),N}function v(P,S,N){(0,e.writeFileSync)((0,p.join)(P,S),JSON.stringify(
N),{mode:384})}function R(P,S){try{return JSON.parse((0,e.readFileSync)((0,p.join)(P,S),"utf8"))}catch{return null}}}),76372:((g,E,n)=>{n.d(E,{s:()=>e,w:()=>d});class e extends Error{}class d extends e{message="\
is an empty list, which is a report only for the lint tier"}}),63398:((g,E,n)=>{n.d(E,{SO:()=>p,cF:()=>h,qF:()=>_});var e=n(76372),d=n(24659);const p=/^[ \t]{0,80}(?:(?:\[\s*)?\{\s*["}]|\[\s*\])/m;function _(a){
try{return JSON.parse(a)}catch{return}}function I(a){let l=0,u=!1;for(let r=0;r<a.length;r++){const o=a[r];if(o==='"')u=!u;else if(u)r+=o==="\\"?1:0;else if(o==="{"||o==="[")l++;else if((o==="}"||o===
"]")&&--l===0)return r+1}throw new e.s("is cut short: its JSON is never closed")}function*c(a){let l=a;for(let u=l.search(p);u>=0;u=l.search(p)){l=l.slice(u);const r=I(l),o=_(l.slice(0,r));if(o===void 0)
throw new e.s("is not valid JSON: look for a stray comma, a NaN or other output within it");yield o,l=l.slice(r)}}function h(a){let l="";return{write(u){if(l+=u,l.length>d.b1.piece)throw new e.s(`is l\
arger than ${(0,d.lP)(d.b1.piece)}, the limit for a JSON report`)},end(){const u=_(l),r=u===void 0?c(l):[u];l="";for(const o of r)a(o)}}}}),24659:((g,E,n)=>{n.d(E,{YP:()=>c,b1:()=>d,lP:()=>p,pG:()=>h,
uo:()=>I});const e=1024*1024,d={report:2048*e,piece:256*e,head:256*1024,depth:256,reportLine:16*e,consoleLine:64*1024,message:32*1024,name:2048};function p(a){return`${a/e} MB`}const _=`
[\u2026]
`;function I(a){if(a.length<=d.message)return a;const l=Math.floor((d.message-_.length)/2);return a.slice(0,l)+_+a.slice(-l)}function c(a,l){const u=a+l;return u.length<=4*d.message?u:u.slice(0,d.message)+
u.slice(-d.message)}function h(a){return Buffer.from(a).toString()}}),99768:((g,E,n)=>{n.d(E,{b$:()=>u,bx:()=>c,hW:()=>a,nM:()=>h,uP:()=>r});var e=n(73024),d=n.n(e),p=n(76760),_=n.n(p);function I(o,T){
try{(0,e.linkSync)(o,T)}catch{(0,e.copyFileSync)(o,T)}}function c(o,T){(0,e.mkdirSync)(T,{recursive:!0});for(const s of(0,e.readdirSync)(o,{withFileTypes:!0}))(s.isDirectory()?c:I)((0,p.join)(o,s.name),
(0,p.join)(T,s.name))}function h(o){try{(0,e.unlinkSync)(o)}catch(T){if(T.code!=="ENOENT")throw T}}function a(o){try{if(!(0,e.lstatSync)(o).isDirectory())return(0,e.unlinkSync)(o);for(const T of(0,e.readdirSync)(
o))a((0,p.join)(o,T));(0,e.rmdirSync)(o)}catch{}}const l=1024*1024;function u(o){return["ENOSPC","EDQUOT"].includes(o?.code??"")}function r(o){try{const{blocks:T,bavail:s,bsize:v}=(0,e.statfsSync)(o);
return T>0&&s*v<l}catch{return!1}}})};
