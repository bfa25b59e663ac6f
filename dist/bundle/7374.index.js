export const id=7374,ids=[7374],modules={21916:((L,D)=>{var t;t=!0,D.Io=D.kp=void 0;var s=new Uint32Array(65536),O=function(d,a){for(var l=d.length,c=a.length,u=1<<l-1,e=-1,f=0,g=l,r=l;r--;)s[d.charCodeAt(
r)]|=1<<r;for(r=0;r<c;r++){var _=s[a.charCodeAt(r)],C=_|f;_|=(_&e)+e^e,f|=~(_|e),e&=_,f&u&&g++,e&u&&g--,f=f<<1|1,e=e<<1|~(C|f),f&=C}for(r=l;r--;)s[d.charCodeAt(r)]=0;return g},E=function(d,a){for(var l=a.
length,c=d.length,u=[],e=[],f=Math.ceil(l/32),g=Math.ceil(c/32),r=0;r<f;r++)e[r]=-1,u[r]=0;for(var _=0;_<g-1;_++){for(var C=0,I=-1,S=_*32,M=Math.min(32,c)+S,i=S;i<M;i++)s[d.charCodeAt(i)]|=1<<i;for(var r=0;r<
l;r++){var m=s[a.charCodeAt(r)],A=e[r/32|0]>>>r&1,R=u[r/32|0]>>>r&1,N=m|C,U=((m|R)&I)+I^I|m|R,n=C|~(U|I),o=I&U;n>>>31^A&&(e[r/32|0]^=1<<r),o>>>31^R&&(u[r/32|0]^=1<<r),n=n<<1|A,o=o<<1|R,I=o|~(N|n),C=n&
N}for(var i=S;i<M;i++)s[d.charCodeAt(i)]=0}for(var h=0,v=-1,P=_*32,y=Math.min(32,c-P)+P,i=P;i<y;i++)s[d.charCodeAt(i)]|=1<<i;for(var j=c,r=0;r<l;r++){var m=s[a.charCodeAt(r)],A=e[r/32|0]>>>r&1,R=u[r/32|
0]>>>r&1,N=m|h,U=((m|R)&v)+v^v|m|R,n=h|~(U|v),o=v&U;j+=n>>>c-1&1,j-=o>>>c-1&1,n>>>31^A&&(e[r/32|0]^=1<<r),o>>>31^R&&(u[r/32|0]^=1<<r),n=n<<1|A,o=o<<1|R,v=o|~(N|n),h=n&N}for(var i=P;i<y;i++)s[d.charCodeAt(
i)]=0;return j},p=function(d,a){if(d.length<a.length){var l=a;a=d,d=l}return a.length===0?d.length:d.length<=32?O(d,a):E(d,a)};D.Io=p;var T=function(d,a){for(var l=1/0,c=0,u=0;u<a.length;u++){var e=p(
d,a[u]);e<l&&(l=e,c=u)}return a[c]};D.kp=T}),17374:((L,D,t)=>{t.r(D),t.d(D,{finishObserving:()=>M,startObserving:()=>I});var s=t(48161),O=t.n(s),E=t(76760),p=t.n(E),T=t(33838),d=t(72859),a=t(28734),l=t(
71716),c=t(63398),u=t(99768),e=t(16123),f=t(81729),g=t(1282),r=t(47534);function _({raw:i,problem:m}){try{return(0,d.T)(i),m!==void 0}catch(A){if(A instanceof a.ny)return!0;throw A}}async function C(i){
const{findCheckout:m}=await t.e(646).then(t.bind(t,646)),{env:A}=process,R=i.raw["working-directory"]??".",N=R==="."?m(A.GITHUB_WORKSPACE||process.cwd(),A):R;return{...i,raw:{...i.raw,"working-directo\
ry":N}}}async function I(i,m){const{installLauncher:A}=await Promise.all([t.e(8815),t.e(8081),t.e(546),t.e(4006),t.e(4204),t.e(9593),t.e(1155),t.e(6482)]).then(t.bind(t,46482)),R=(0,l.H8)(process.env.
RUNNER_TEMP||(0,s.tmpdir)(),"tiergate-job-"),N=(0,E.join)(i,"..","cli.js"),{bin:U,variables:n}=A({folder:R,cli:N,inContainer:(0,T.V4)("job-container")!==""});(0,T.fM)(U);for(const[P,y]of Object.entries(
n))(0,T.dN)(P,y);if(_(m))return(0,r.B)(i,m);(0,T.LZ)(g.jg,R);const o=await C(m),{prepareSelection:h}=await t.e(3852).then(t.bind(t,63852)),v=async()=>(await(0,r.Z)(i,o,new AbortController().signal)).host;
await h(o.raw,v,R),(0,T.pq)("Tiergate observes this job's `run:` steps. Its post step gives the verdict."),process.exitCode=0}function S(){const i=(0,T.V4)("job-status").toLowerCase();return i==="succ\
ess"||i==="cancelled"?i:"failure"}async function M(i,m){try{await(0,r.B)(i,await C((0,f.K)()),{folder:m,status:S(),matrix:(0,e.af)((0,c.qF)((0,T.V4)("job-matrix")))})}finally{(0,u.hW)(m)}}}),72859:((L,D,t)=>{
t.d(D,{T:()=>U,_:()=>_});var s=t(9555),O=t(28734),E=t(34692),p=t(88959),T=t(43228),d=t(16123);const a="Write `needs: ${{ toJSON(needs) }}`.";function l(n){try{return JSON.parse(n)}catch{return}}function c(n){
const o=l(n),h=Object.entries((0,d.bI)(o)?o:{}).map(([v,P])=>[v,(0,d.$6)(P,"result")??""]);if(!(0,d.bI)(o)||h.some(([,v])=>v===""))throw new O.ny("The needs input is not the `needs` context as JSON.",
a);if(h.length===0)throw new O.ny("The needs input is empty, so this job waits for no other.","List the jobs to judge under this job's own `needs` key.");return new Map(h)}function u(n,o){const h=n===
null?null:c(n),v=l(o??""),P=(0,d.bI)(v)?Object.keys(v):o?.match(/[^\s,"'[\]]+/g)??[],y=[...h?.keys()??[]];if(!h&&P.length>0)throw new O.ny("allowed-skips has no effect without needs.",a);const j=P.map(
B=>{const W=y.find(K=>K.toLowerCase()===B.toLowerCase());if(W)return W;throw new O.ny(`allowed-skips names "${B}", which this job does not need.`,(0,p.q)(B,y))});return{needs:h,allowedSkips:j}}var e=t(
57129);const f=/[\r\n]|,(?![^{}\n]*\})/,g={command:["run","plan","audit"],checks:["run","plan"],leg:["run"],prove:["run"],"burn-in":["run"],needs:["merge"],"allowed-skips":["merge"]},r={command:"Write\
 the command as a `run:` step",checks:"Write each check as a `run:` step",install:"Install in a step of the job",retries:"Use the test runner's own option for retries",prove:"Remove it","burn-in":"Rem\
ove it",affected:"Set it to `tests`",leg:"Remove it",skip:"Give those steps an `if`",projects:"Give those steps an `if`",concurrency:"Put the steps in a `parallel:` group","fail-fast":"Remove it",timeout:"\
Give the step `timeout-minutes`",reports:"Remove it, as the steps' reports are found without it"};function _(n,o){const h=n[o];return(typeof h=="string"?h:h?.at(-1)??"").trim()||null}function C(n,o){const h=n[o]??
"",v=typeof h=="string"?h.split(f).map(y=>y.trim()):h,P=[...new Set(v.filter(Boolean))];return P.length>0?P:null}function I(n,o,h){const v=h.find(P=>P===o.toLowerCase());if(!v)throw new O.ny(`"${o}" i\
s not a valid value for ${n}.`,(0,p.q)(o,h));return v}function S(n,o){return C(n,o)?.flatMap(h=>h.split(/\s+/))??null}function M(n,o){const h=_(n,o);return h===null?null:I(o,h,["true","false"])==="tru\
e"}function i(n,o){const h=S(n,o)?.map(v=>I(o,v,T.iB));return h?T.iB.filter(v=>h.includes(v)):null}function m(n,o,{parse:h,hint:v}){const P=_(n,o);if(P===null)return null;const y=h(P);if(y===null)throw new O.
ny(`"${P}" is not a valid value for ${o}.`,v);return y}function A(n){const o=_(n,"affected");if(o===null)return null;const h=I("affected",o,["true","false","tests"]);return h==="tests"?h:h==="true"}function R(n){
const o=_(n,"prove"),h={prove:o===null?null:I("prove",o,E.Zk),burnIn:m(n,"burn-in",{parse:v=>(0,e.oA)(v,1,s.aq),hint:`Give a whole number from 1 to ${s.aq}.`}),concurrency:m(n,"concurrency",{parse:v=>v.
toLowerCase()==="auto"?"auto":(0,e.oA)(v,1,s.cO),hint:e.O4}),retries:m(n,"retries",{parse:v=>(0,e.oA)(v,0,s.fC),hint:`Give a whole number from 0 to ${s.fC}.`}),failFast:M(n,"fail-fast"),history:M(n,"h\
istory"),affected:A(n)};return Object.fromEntries(Object.entries(h).filter(([,v])=>v!==null))}function N(n,{mode:o,tiers:h,skip:v}){const P=h?.find(y=>v.includes(y));if(P)throw new O.ny(`${P} is named\
 in both tiers and skip.`,"Remove it from one of them.");for(const[y,j]of Object.entries(o==="observe"?r:{})){if((y==="affected"?/^(false|tests|)$/i:/^(false|off|0|)$/i).test(_(n,y)??""))continue;const B=`${y}\
 cannot be used with mode observe, in which the job runs its own commands.`;throw new O.ny(B,`${j}, or use mode run.`)}for(const[y,j]of Object.entries(g))if(!(o==="observe"&&y in r)&&_(n,y)&&!j.includes(
o))throw new O.ny(`${y} has no effect in mode ${o}.`,`Remove it, or use mode ${j[0]}.`)}function U(n){const o={mode:I("mode",_(n,"mode")??s.yV.mode,E.FN),config:_(n,"config"),command:_(n,"command")?.replaceAll(
`\r
`,`
`)??null,tiers:i(n,"tiers"),skip:i(n,"skip")??[],projects:C(n,"projects"),leg:_(n,"leg"),checks:S(n,"checks"),install:M(n,"install")??!1,overrides:R(n),timeoutMs:m(n,"timeout",{parse:e.E9,hint:e.Fp}),
coverageTarget:m(n,"coverage-target",{parse:e.lo,hint:e.A}),reports:C(n,"reports")??[],...u(_(n,"needs"),_(n,"allowed-skips")),baseline:_(n,"baseline"),base:_(n,"base"),name:_(n,"name")};return N(n,o),
o}}),57129:((L,D,t)=>{t.d(D,{A:()=>a,E9:()=>l,Fp:()=>T,O4:()=>d,lo:()=>c,oA:()=>u});var s=t(9555),O=t(71519);const E={ms:1,s:1e3,m:6e4,h:36e5},p=/(\d+(?:\.\d+)?) *(ms|s|m|h)(?:ec(?:ond)?s?|in(?:ute)?s?|ours?|rs?)? */g,
T="Give a time with its unit, such as 90s, 20m or 1h.",d=`Give auto, or a whole number from 1 to ${s.cO}.`,a="Give a number from 0 to 100.";function l(e){let f=0;return e.trim().toLowerCase().replace(
p,(r,_,C)=>(f+=Number(_)*(E[C]??0),""))===""&&f>=1?Math.min(Math.round(f),O.Mv):null}function c(e){const f=/^\s*(\d+(?:[.,]\d+)?)\s*%?\s*$/.exec(e)?.[1],g=Number(f?.replace(",","."));return g<=100?g:null}
function u(e,f,g){return/^\d+$/.test(e)&&Number(e)>=f&&Number(e)<=g?Number(e):null}}),9555:((L,D,t)=>{t.d(D,{Dy:()=>s,GA:()=>d,PV:()=>a,aq:()=>p,cO:()=>O,fC:()=>E,yV:()=>T});const s=80,O=64,E=10,p=100,
T={mode:"run",config:null,command:null,tiers:null,skip:[],projects:null,checks:null,leg:null,install:!1,overrides:{},timeoutMs:null,coverageTarget:null,reports:[],needs:null,allowedSkips:[],baseline:null,
base:null,name:null},d={env:{},reports:[],evidence:[],paths:[],requires:{tools:{},env:[]},setup:null,onFailure:null,teardown:null,verifyTeardown:null,shards:1,allowEmpty:!1,listen:!0,scope:"all"},a={file:null,
detect:!0,tiers:{},checks:[],projects:[],build:null,ignore:[],coverage:{target:null,changedLines:null},concurrency:1,retries:0,failFast:!1,failOnFlaky:!1,history:null,affected:!1,affectedIgnore:[],guard:"\
fail",prove:"off",burnIn:1,redact:[],export:[],lineOf:()=>null}}),71519:((L,D,t)=>{t.d(D,{Mv:()=>E,_5:()=>O,gq:()=>s});function s(p){return p.exitCode===0&&!p.timedOut&&!p.cancelled}function O(p){return Math.
max(p,3e4)}const E=2**31-1}),88959:((L,D,t)=>{t.d(D,{q:()=>p});var s=t(21916);const O=20;function E(T){return[...T].sort().join("")}function p(T,d){if(d.length===0)return"There is nothing to choose fr\
om.";const a=T.toLowerCase(),l=f=>E(f)===E(a)||a.length>2&&f.startsWith(a),c=d.find(l)??(0,s.kp)(a,d),u=l(c)||(0,s.Io)(a,c)<=Math.max(2,a.length/2),e=d.slice(0,O).join(", ")+(d.length>O?", \u2026":"");
return`${u?`Did you mean "${c}"? `:""}Use one of: ${e}.`}}),71716:((L,D,t)=>{t.d(D,{H8:()=>r,IP:()=>_,JN:()=>l,L1:()=>c,N9:()=>e,O$:()=>a,UP:()=>g,UY:()=>u,VC:()=>C,dI:()=>d,os:()=>f,r7:()=>T});var s=t(
73024),O=t.n(s),E=t(76760),p=t.n(E);const T="TIERGATE_OBSERVED_JOB",d="TIERGATE_IN_CONTAINER",a="TIERGATE_HIDDEN_",l="TIERGATE_STARTED",c="steps",u="results",e="started",f="selection",g="output.log";function r(I,S){
(0,s.mkdirSync)(I,{recursive:!0,mode:457});const M=(0,s.realpathSync)((0,s.mkdtempSync)((0,E.join)(I,S)));return(0,s.chmodSync)(M,457),M}function _(I,S,M){(0,s.writeFileSync)((0,E.join)(I,S),JSON.stringify(
M),{mode:384})}function C(I,S){try{return JSON.parse((0,s.readFileSync)((0,E.join)(I,S),"utf8"))}catch{return null}}}),76372:((L,D,t)=>{t.d(D,{s:()=>s,w:()=>O});class s extends Error{}class O extends s{message="\
is an empty list, which is a report only for the lint tier"}}),63398:((L,D,t)=>{t.d(D,{SO:()=>E,cF:()=>a,qF:()=>p});var s=t(76372),O=t(24659);const E=/^[ \t]{0,80}(?:(?:\[\s*)?\{\s*["}]|\[\s*\])/m;function p(l){
try{return JSON.parse(l)}catch{return}}function T(l){let c=0,u=!1;for(let e=0;e<l.length;e++){const f=l[e];if(f==='"')u=!u;else if(u)e+=f==="\\"?1:0;else if(f==="{"||f==="[")c++;else if((f==="}"||f===
"]")&&--c===0)return e+1}throw new s.s("is cut short: its JSON is never closed")}function*d(l){let c=l;for(let u=c.search(E);u>=0;u=c.search(E)){c=c.slice(u);const e=T(c),f=p(c.slice(0,e));if(f===void 0)
throw new s.s("is not valid JSON: look for a stray comma, a NaN or other output within it");yield f,c=c.slice(e)}}function a(l){let c="";return{write(u){if(c+=u,c.length>O.b1.piece)throw new s.s(`is l\
arger than ${(0,O.lP)(O.b1.piece)}, the limit for a JSON report`)},end(){const u=p(c),e=u===void 0?d(c):[u];c="";for(const f of e)l(f)}}}}),24659:((L,D,t)=>{t.d(D,{YP:()=>d,b1:()=>O,lP:()=>E,pG:()=>a,
uo:()=>T});const s=1024*1024,O={report:2048*s,piece:256*s,head:256*1024,depth:256,reportLine:16*s,consoleLine:64*1024,message:32*1024,name:2048};function E(l){return`${l/s} MB`}const p=`
[\u2026]
`;function T(l){if(l.length<=O.message)return l;const c=Math.floor((O.message-p.length)/2);return l.slice(0,c)+p+l.slice(-c)}function d(l,c){const u=l+c;return u.length<=4*O.message?u:u.slice(0,O.message)+
u.slice(-O.message)}function a(l){return Buffer.from(l).toString()}}),99768:((L,D,t)=>{t.d(D,{b$:()=>r,hW:()=>f,kP:()=>S,mo:()=>u,nM:()=>e,rw:()=>I,uP:()=>_});var s=t(77598),O=t.n(s),E=t(73024),p=t.n(
E),T=t(48161),d=t.n(T),a=t(76760),l=t.n(a),c=t(31650);function u(M,i){(0,E.mkdirSync)(i,{recursive:!0});for(const m of(0,E.readdirSync)(M,{withFileTypes:!0}))(m.isDirectory()?u:E.copyFileSync)((0,a.join)(
M,m.name),(0,a.join)(i,m.name))}function e(M){try{(0,E.unlinkSync)(M)}catch(i){if(i.code!=="ENOENT")throw i}}function f(M){try{if(!(0,E.lstatSync)(M).isDirectory())return(0,E.unlinkSync)(M);for(const i of(0,E.
readdirSync)(M))f((0,a.join)(M,i));(0,E.rmdirSync)(M)}catch{}}const g=1024*1024;function r(M){return["ENOSPC","EDQUOT"].includes(M?.code??"")}function _(M){try{const{blocks:i,bavail:m,bsize:A}=(0,E.statfsSync)(
M);return i>0&&m*A<g}catch{return!1}}const C=720*60*60*1e3;function I(M,i,m){const A=m.XDG_CACHE_HOME||m.LOCALAPPDATA||(0,a.join)((0,T.homedir)(),".cache");return(0,a.join)(A,"tiergate",M,(0,s.createHash)(
"sha256").update(i).digest("hex").slice(0,16))}function S(M){for(const i of(0,c.wX)((0,a.dirname)(M)).map(m=>(0,a.join)((0,a.dirname)(M),m))){const{mtimeMs:m=1/0}=(0,E.statSync)(i,{throwIfNoEntry:!1})??
{};m<Date.now()-C&&f(i)}}})};
