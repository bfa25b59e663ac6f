"use strict";exports.id=7374,exports.ids=[7374],exports.modules={21916:((N,T)=>{var t;t=!0,T.Io=T.kp=void 0;var o=new Uint32Array(65536),m=function(l,d){for(var c=l.length,i=d.length,u=1<<c-1,e=-1,a=0,M=c,r=c;r--;)
o[l.charCodeAt(r)]|=1<<r;for(r=0;r<i;r++){var O=o[d.charCodeAt(r)],A=O|a;O|=(O&e)+e^e,a|=~(O|e),e&=O,a&u&&M++,e&u&&M--,a=a<<1|1,e=e<<1|~(A|a),a&=A}for(r=c;r--;)o[l.charCodeAt(r)]=0;return M},v=function(l,d){
for(var c=d.length,i=l.length,u=[],e=[],a=Math.ceil(c/32),M=Math.ceil(i/32),r=0;r<a;r++)e[r]=-1,u[r]=0;for(var O=0;O<M-1;O++){for(var A=0,g=-1,C=O*32,S=Math.min(32,i)+C,E=C;E<S;E++)o[l.charCodeAt(E)]|=
1<<E;for(var r=0;r<c;r++){var _=o[d.charCodeAt(r)],R=e[r/32|0]>>>r&1,P=u[r/32|0]>>>r&1,L=_|A,U=((_|P)&g)+g^g|_|P,n=A|~(U|g),s=g&U;n>>>31^R&&(e[r/32|0]^=1<<r),s>>>31^P&&(u[r/32|0]^=1<<r),n=n<<1|R,s=s<<
1|P,g=s|~(L|n),A=n&L}for(var E=C;E<S;E++)o[l.charCodeAt(E)]=0}for(var f=0,h=-1,y=O*32,D=Math.min(32,i-y)+y,E=y;E<D;E++)o[l.charCodeAt(E)]|=1<<E;for(var j=i,r=0;r<c;r++){var _=o[d.charCodeAt(r)],R=e[r/
32|0]>>>r&1,P=u[r/32|0]>>>r&1,L=_|f,U=((_|P)&h)+h^h|_|P,n=f|~(U|h),s=h&U;j+=n>>>i-1&1,j-=s>>>i-1&1,n>>>31^R&&(e[r/32|0]^=1<<r),s>>>31^P&&(u[r/32|0]^=1<<r),n=n<<1|R,s=s<<1|P,h=s|~(L|n),f=n&L}for(var E=y;E<
D;E++)o[l.charCodeAt(E)]=0;return j},I=function(l,d){if(l.length<d.length){var c=d;d=l,l=c}return d.length===0?l.length:l.length<=32?m(l,d):v(l,d)};T.Io=I;var p=function(l,d){for(var c=1/0,i=0,u=0;u<d.
length;u++){var e=I(l,d[u]);e<c&&(c=e,i=u)}return d[i]};T.kp=p}),17374:((N,T,t)=>{t.r(T),t.d(T,{finishObserving:()=>S,startObserving:()=>g});var o=t(48161),m=t.n(o),v=t(76760),I=t.n(v),p=t(33838),l=t(
72859),d=t(28734),c=t(71716),i=t(63398),u=t(99768),e=t(16123),a=t(81729),M=t(1282),r=t(17614);function O({raw:E,problem:_}){try{return(0,l.T)(E),_!==void 0}catch(R){if(R instanceof d.ny)return!0;throw R}}
async function A(E){const{findCheckout:_}=await t.e(646).then(t.bind(t,646)),{env:R}=process,P=E.raw["working-directory"]??".",L=P==="."?_(R.GITHUB_WORKSPACE||process.cwd(),R):P;return{...E,raw:{...E.
raw,"working-directory":L}}}async function g(E,_){const{installLauncher:R}=await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(4204),t.e(9593),t.e(1600),t.e(6482)]).then(t.bind(t,46482)),P=(0,c.
H8)(process.env.RUNNER_TEMP||(0,o.tmpdir)(),"tiergate-job-"),L=(0,v.join)(E,"..","cli.js"),{bin:U,variables:n}=R({folder:P,cli:L,inContainer:(0,p.V4)("job-container")!==""});(0,p.fM)(U);for(const[y,D]of Object.
entries(n))(0,p.dN)(y,D);if(O(_))return(0,r.B)(E,_);(0,p.LZ)(M.jg,P);const s=await A(_),{prepareSelection:f}=await t.e(3852).then(t.bind(t,63852)),h=async()=>(await(0,r.Z)(E,s,new AbortController().signal)).
host;await f(s.raw,h,P),(0,p.pq)("Tiergate observes this job's `run:` steps. Its post step gives the verdict."),process.exitCode=0}function C(){const E=(0,p.V4)("job-status").toLowerCase();return E===
"success"||E==="cancelled"?E:"failure"}async function S(E,_){try{await(0,r.B)(E,await A((0,a.K)()),{folder:_,status:C(),matrix:(0,e.af)((0,i.qF)((0,p.V4)("job-matrix")))})}finally{(0,u.hW)(_)}}}),72859:((N,T,t)=>{
t.d(T,{T:()=>U,_:()=>O});var o=t(9555),m=t(28734),v=t(34692),I=t(88959),p=t(43228),l=t(16123);const d="Write `needs: ${{ toJSON(needs) }}`.";function c(n){try{return JSON.parse(n)}catch{return}}function i(n){
const s=c(n),f=Object.entries((0,l.bI)(s)?s:{}).map(([h,y])=>[h,(0,l.$6)(y,"result")??""]);if(!(0,l.bI)(s)||f.some(([,h])=>h===""))throw new m.ny("The needs input is not the `needs` context as JSON.",
d);if(f.length===0)throw new m.ny("The needs input is empty, so this job waits for no other.","List the jobs to judge under this job's own `needs` key.");return new Map(f)}function u(n,s){const f=n===
null?null:i(n),h=c(s??""),y=(0,l.bI)(h)?Object.keys(h):s?.match(/[^\s,"'[\]]+/g)??[],D=[...f?.keys()??[]];if(!f&&y.length>0)throw new m.ny("allowed-skips has no effect without needs.",d);const j=y.map(
B=>{const W=D.find(F=>F.toLowerCase()===B.toLowerCase());if(W)return W;throw new m.ny(`allowed-skips names "${B}", which this job does not need.`,(0,I.q)(B,D))});return{needs:f,allowedSkips:j}}var e=t(
57129);const a=/[\r\n]|,(?![^{}\n]*\})/,M={command:["run","plan","audit"],checks:["run","plan"],leg:["run"],prove:["run"],"burn-in":["run"],needs:["merge"],"allowed-skips":["merge"]},r={command:"Write\
 the command as a `run:` step",checks:"Write each check as a `run:` step",install:"Install in a step of the job",retries:"Use the test runner's own option for retries",prove:"Remove it","burn-in":"Rem\
ove it",affected:"Set it to `tests`",leg:"Remove it",skip:"Give those steps an `if`",projects:"Give those steps an `if`",concurrency:"Put the steps in a `parallel:` group","fail-fast":"Remove it",timeout:"\
Give the step `timeout-minutes`",reports:"Remove it, as the steps' reports are found without it"};function O(n,s){const f=n[s];return(typeof f=="string"?f:f?.at(-1)??"").trim()||null}function A(n,s){const f=n[s]??
"",h=typeof f=="string"?f.split(a).map(D=>D.trim()):f,y=[...new Set(h.filter(Boolean))];return y.length>0?y:null}function g(n,s,f){const h=f.find(y=>y===s.toLowerCase());if(!h)throw new m.ny(`"${s}" i\
s not a valid value for ${n}.`,(0,I.q)(s,f));return h}function C(n,s){return A(n,s)?.flatMap(f=>f.split(/\s+/))??null}function S(n,s){const f=O(n,s);return f===null?null:g(s,f,["true","false"])==="tru\
e"}function E(n,s){const f=C(n,s)?.map(h=>g(s,h,p.iB));return f?p.iB.filter(h=>f.includes(h)):null}function _(n,s,{parse:f,hint:h}){const y=O(n,s);if(y===null)return null;const D=f(y);if(D===null)throw new m.
ny(`"${y}" is not a valid value for ${s}.`,h);return D}function R(n){const s=O(n,"affected");if(s===null)return null;const f=g("affected",s,["true","false","tests"]);return f==="tests"?f:f==="true"}function P(n){
const s=O(n,"prove"),f={prove:s===null?null:g("prove",s,v.Zk),burnIn:_(n,"burn-in",{parse:h=>(0,e.oA)(h,1,o.aq),hint:`Give a whole number from 1 to ${o.aq}.`}),concurrency:_(n,"concurrency",{parse:h=>h.
toLowerCase()==="auto"?"auto":(0,e.oA)(h,1,o.cO),hint:e.O4}),retries:_(n,"retries",{parse:h=>(0,e.oA)(h,0,o.fC),hint:`Give a whole number from 0 to ${o.fC}.`}),failFast:S(n,"fail-fast"),history:S(n,"h\
istory"),affected:R(n)};return Object.fromEntries(Object.entries(f).filter(([,h])=>h!==null))}function L(n,{mode:s,tiers:f,skip:h}){const y=f?.find(D=>h.includes(D));if(y)throw new m.ny(`${y} is named\
 in both tiers and skip.`,"Remove it from one of them.");for(const[D,j]of Object.entries(s==="observe"?r:{})){if((D==="affected"?/^(false|tests|)$/i:/^(false|off|0|)$/i).test(O(n,D)??""))continue;const B=`${D}\
 cannot be used with mode observe, in which the job runs its own commands.`;throw new m.ny(B,`${j}, or use mode run.`)}for(const[D,j]of Object.entries(M))if(!(s==="observe"&&D in r)&&O(n,D)&&!j.includes(
s))throw new m.ny(`${D} has no effect in mode ${s}.`,`Remove it, or use mode ${j[0]}.`)}function U(n){const s={mode:g("mode",O(n,"mode")??o.yV.mode,v.FN),config:O(n,"config"),command:O(n,"command")?.replaceAll(
`\r
`,`
`)??null,tiers:E(n,"tiers"),skip:E(n,"skip")??[],projects:A(n,"projects"),leg:O(n,"leg"),checks:C(n,"checks"),install:S(n,"install")??!1,overrides:P(n),timeoutMs:_(n,"timeout",{parse:e.E9,hint:e.Fp}),
coverageTarget:_(n,"coverage-target",{parse:e.lo,hint:e.A}),reports:A(n,"reports")??[],...u(O(n,"needs"),O(n,"allowed-skips")),baseline:O(n,"baseline"),base:O(n,"base"),name:O(n,"name")};return L(n,s),
s}}),57129:((N,T,t)=>{t.d(T,{A:()=>d,E9:()=>c,Fp:()=>p,O4:()=>l,lo:()=>i,oA:()=>u});var o=t(9555),m=t(71519);const v={ms:1,s:1e3,m:6e4,h:36e5},I=/(\d+(?:\.\d+)?) *(ms|s|m|h)(?:ec(?:ond)?s?|in(?:ute)?s?|ours?|rs?)? */g,
p="Give a time with its unit, such as 90s, 20m or 1h.",l=`Give auto, or a whole number from 1 to ${o.cO}.`,d="Give a number from 0 to 100.";function c(e){let a=0;return e.trim().toLowerCase().replace(
I,(r,O,A)=>(a+=Number(O)*(v[A]??0),""))===""&&a>=1?Math.min(Math.round(a),m.Mv):null}function i(e){const a=/^\s*(\d+(?:[.,]\d+)?)\s*%?\s*$/.exec(e)?.[1],M=Number(a?.replace(",","."));return M<=100?M:null}
function u(e,a,M){return/^\d+$/.test(e)&&Number(e)>=a&&Number(e)<=M?Number(e):null}}),9555:((N,T,t)=>{t.d(T,{Dy:()=>o,GA:()=>l,PV:()=>d,aq:()=>I,cO:()=>m,fC:()=>v,yV:()=>p});const o=80,m=64,v=10,I=100,
p={mode:"run",config:null,command:null,tiers:null,skip:[],projects:null,checks:null,leg:null,install:!1,overrides:{},timeoutMs:null,coverageTarget:null,reports:[],needs:null,allowedSkips:[],baseline:null,
base:null,name:null},l={env:{},reports:[],evidence:[],paths:[],requires:{tools:{},env:[]},setup:null,onFailure:null,teardown:null,verifyTeardown:null,shards:1,allowEmpty:!1,listen:!0,scope:"all"},d={file:null,
detect:!0,tiers:{},checks:[],projects:[],build:null,ignore:[],coverage:{target:null,changedLines:null},concurrency:1,retries:0,failFast:!1,failOnFlaky:!1,history:null,affected:!1,affectedIgnore:[],guard:"\
fail",prove:"off",burnIn:1,redact:[],export:[],lineOf:()=>null}}),71519:((N,T,t)=>{t.d(T,{Mv:()=>v,_5:()=>m,gq:()=>o});function o(I){return I.exitCode===0&&!I.timedOut&&!I.cancelled}function m(I){return Math.
max(I,3e4)}const v=2**31-1}),88959:((N,T,t)=>{t.d(T,{q:()=>I});var o=t(21916);const m=20;function v(p){return[...p].sort().join("")}function I(p,l){if(l.length===0)return"There is nothing to choose fr\
om.";const d=p.toLowerCase(),c=a=>v(a)===v(d)||d.length>2&&a.startsWith(d),i=l.find(c)??(0,o.kp)(d,l),u=c(i)||(0,o.Io)(d,i)<=Math.max(2,d.length/2),e=l.slice(0,m).join(", ")+(l.length>m?", \u2026":"");
return`${u?`Did you mean "${i}"? `:""}Use one of: ${e}.`}}),71716:((N,T,t)=>{t.d(T,{H8:()=>r,IP:()=>O,JN:()=>c,L1:()=>i,N9:()=>e,O$:()=>d,UP:()=>M,UY:()=>u,VC:()=>A,dI:()=>l,os:()=>a,r7:()=>p});var o=t(
73024),m=t.n(o),v=t(76760),I=t.n(v);const p="TIERGATE_OBSERVED_JOB",l="TIERGATE_IN_CONTAINER",d="TIERGATE_HIDDEN_",c="TIERGATE_STARTED",i="steps",u="results",e="started",a="selection",M="output.log";function r(g,C){
(0,o.mkdirSync)(g,{recursive:!0,mode:457});const S=(0,o.realpathSync)((0,o.mkdtempSync)((0,v.join)(g,C)));return(0,o.chmodSync)(S,457),S}function O(g,C,S){(0,o.writeFileSync)((0,v.join)(g,C),JSON.stringify(
S),{mode:384})}function A(g,C){try{return JSON.parse((0,o.readFileSync)((0,v.join)(g,C),"utf8"))}catch{return null}}}),76372:((N,T,t)=>{t.d(T,{s:()=>o,w:()=>m});class o extends Error{}class m extends o{message="\
is an empty list, which is a report only for the lint tier"}}),63398:((N,T,t)=>{t.d(T,{SO:()=>v,cF:()=>d,qF:()=>I});var o=t(76372),m=t(24659);const v=/^[ \t]{0,80}(?:(?:\[\s*)?\{\s*["}]|\[\s*\])/m;function I(c){
try{return JSON.parse(c)}catch{return}}function p(c){let i=0,u=!1;for(let e=0;e<c.length;e++){const a=c[e];if(a==='"')u=!u;else if(u)e+=a==="\\"?1:0;else if(a==="{"||a==="[")i++;else if((a==="}"||a===
"]")&&--i===0)return e+1}throw new o.s("is cut short: its JSON is never closed")}function*l(c){let i=c;for(let u=i.search(v);u>=0;u=i.search(v)){i=i.slice(u);const e=p(i),a=I(i.slice(0,e));if(a===void 0)
throw new o.s("is not valid JSON: look for a stray comma, a NaN or other output within it");yield a,i=i.slice(e)}}function d(c){let i="";return{write(u){if(i+=u,i.length>m.b1.piece)throw new o.s(`is l\
arger than ${(0,m.lP)(m.b1.piece)}, the limit for a JSON report`)},end(){const u=I(i),e=u===void 0?l(i):[u];i="";for(const a of e)c(a)}}}}),24659:((N,T,t)=>{t.d(T,{YP:()=>l,b1:()=>m,lP:()=>v,pG:()=>d,
uo:()=>p});const o=1024*1024,m={report:2048*o,piece:256*o,head:256*1024,depth:256,reportLine:16*o,consoleLine:64*1024,message:32*1024,name:2048};function v(c){return`${c/o} MB`}const I=`
[\u2026]
`;function p(c){if(c.length<=m.message)return c;const i=Math.floor((m.message-I.length)/2);return c.slice(0,i)+I+c.slice(-i)}function l(c,i){const u=c+i;return u.length<=4*m.message?u:u.slice(0,m.message)+
u.slice(-m.message)}function d(c){return Buffer.from(c).toString()}}),99768:((N,T,t)=>{t.d(T,{b$:()=>i,hW:()=>d,mo:()=>p,nM:()=>l,uP:()=>u});var o=t(73024),m=t.n(o),v=t(76760),I=t.n(v);function p(e,a){
(0,o.mkdirSync)(a,{recursive:!0});for(const M of(0,o.readdirSync)(e,{withFileTypes:!0}))(M.isDirectory()?p:o.copyFileSync)((0,v.join)(e,M.name),(0,v.join)(a,M.name))}function l(e){try{(0,o.unlinkSync)(
e)}catch(a){if(a.code!=="ENOENT")throw a}}function d(e){try{if(!(0,o.lstatSync)(e).isDirectory())return(0,o.unlinkSync)(e);for(const a of(0,o.readdirSync)(e))d((0,v.join)(e,a));(0,o.rmdirSync)(e)}catch{}}
const c=1024*1024;function i(e){return["ENOSPC","EDQUOT"].includes(e?.code??"")}function u(e){try{const{blocks:a,bavail:M,bsize:r}=(0,o.statfsSync)(e);return a>0&&M*r<c}catch{return!1}}})};
