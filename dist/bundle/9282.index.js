export const id=9282,ids=[9282,8734,6901],modules={9458:((v,D,n)=>{n.d(D,{e:()=>f,j:()=>u});var s=n(31421),L=n.n(s),t=n(73024),A=n.n(t),a=n(76760),i=n.n(a),r=n(31650),E=n(99768);const P=`Tiergate has \
put the base commit's source into this checkout, and will remove this file when it is done.
`,d="process.stdin.resume().on('close', () => require('fs').unlinkSync(process.argv[1]))";let e;function f(I){const O=(0,a.join)(I,"index.lock");try{(0,t.writeFileSync)(O,P,{flag:"wx"})}catch{return}e=
(0,s.spawn)(process.execPath,["-e",d,O],{detached:!0,env:{},stdio:["pipe","ignore","ignore"],windowsHide:!0}).on("error",()=>{})}function u(I){e?.kill("SIGKILL"),e=void 0;const O=(0,a.join)(I,"index.l\
ock");(0,r.EW)(O)===P&&(0,E.nM)(O)}}),85191:((v,D,n)=>{n.d(D,{DQ:()=>r,iR:()=>i,qb:()=>a});var s=n(73024),L=n.n(s),t=n(76760),A=n.n(t);function a(E){const P=(0,t.join)(E,".git");return(0,s.statSync)(P,
{throwIfNoEntry:!1})?.isFile()?(0,t.resolve)(E,(0,s.readFileSync)(P,"utf8").replace(/^gitdir:/,"").trim()):P}function i(E){return(0,t.join)(a(E),"tiergate-proof","note.json")}function r(E){return(0,s.
existsSync)(i(E))}}),89282:((v,D,n)=>{n.r(D),n.d(D,{copiesOf:()=>u,nextSecond:()=>I,restoreHead:()=>c,undoInterruptedProof:()=>M});var s=n(73024),L=n.n(s),t=n(76760),A=n.n(t),a=n(28734),i=n(65791),r=n(
99768),E=n(69757),P=n(32783),d=n(9458),e=n(85191);const f=4096;function u(o,{pid:_}){const T=(0,t.join)((0,t.dirname)((0,e.iR)(o)),String(_));return{head:(0,t.join)(T,"head"),base:(0,t.join)(T,"base"),
outputs:(0,t.join)(T,"outputs")}}function I(o,_){const T=Date.now()/1e3,m=h=>Math.floor(((0,s.lstatSync)((0,t.join)(o,h),{throwIfNoEntry:!1})?.mtimeMs??0)/1e3),C=new Set(_.map(m));let S=Math.floor(T);
for(;C.has(S)||C.has(S+1);)S++;return Math.max(T,S)}function O(o){try{return JSON.parse((0,s.readFileSync)((0,e.iR)(o),"utf8"))}catch(_){if(_ instanceof SyntaxError||!(0,s.existsSync)((0,e.iR)(o)))return null;
throw _}}function y(o,_){const T=m=>!o||!m?m?.isLink??!1:o.bytes.length%f===0&&m.bytes.subarray(0,o.bytes.length).equals(o.bytes);return _.some(m=>(0,i.q1)(o,m)||T(m))}function R(o){(0,d.j)((0,e.qb)(o)),
(0,r.nM)((0,e.iR)(o)),(0,r.hW)((0,t.dirname)((0,e.iR)(o)))}function l(o,_,T){const m=u(o,_),C=I(o,_.paths),S=[];for(const h of _.paths){const[W=null,K=null,g=null]=[o,m.head,m.base].map(p=>(0,i.un)((0,t.
join)(p,h)));if((0,i.q1)(W,K)&&W?.mode===K?.mode)continue;const B=!y(W,[K,g]);B&&S.push(h),(!B||T(h,W))&&(0,i.Jq)((0,t.join)(o,h),K,C)}for(const h of _.outputs??[])(0,s.existsSync)((0,t.join)(m.outputs,
h))&&((0,r.hW)((0,t.join)(o,h)),(0,s.mkdirSync)((0,t.dirname)((0,t.join)(o,h)),{recursive:!0}),(0,s.renameSync)((0,t.join)(m.outputs,h),(0,t.join)(o,h)));for(const h of _.folders.map(W=>(0,t.join)(o,W)))
(0,s.existsSync)(h)&&(0,s.readdirSync)(h).length===0&&(0,s.rmdirSync)(h);return R(o),S}function c(o){const _=O(o);if(_?.pid!==process.pid)return null;const T=(0,t.join)((0,e.qb)(o),"tiergate-kept",String(
Date.now())),m=l(o,_,(C,S)=>((0,i.Jq)((0,t.join)(T,C),S,Date.now()/1e3),!0));return m.length===0?null:`Something wrote to ${m.join(", ")} while the base's source was in place. Tiergate saved that vers\
ion in ${T}.`}function M(o){const _=O(o);if(!_)return R(o),null;if((0,P._n)(_.pid,_.started))throw new a.Problem({cause:`Another run of Tiergate (process ${_.pid}) has put the base's source into this \
checkout.`,remedy:"Wait for it to end.",category:"BLOCKED"});const T=(0,E.s0)(o,["diff","--name-only","--no-renames","-z",_.commit,"HEAD","--"]),m=new Set(T?.toString().split("\0")),C=_.paths.filter(B=>!m.
has(B)),S=u(o,_).base,h=_.paths.filter(B=>m.has(B)&&(0,i.q1)((0,i.un)((0,t.join)(o,B)),(0,i.un)((0,t.join)(S,B)))),W=l(o,{..._,paths:C},()=>!1),K=`Compare with \`git diff ${_.commit.slice(0,12)}\`.`;if(W.
length>0)throw new a.Problem({cause:`An interrupted proof left the base's version of ${W.join(", ")}, which was then edited. Tiergate has not changed those edits.`,remedy:`${K} Bring your change back \
into each file, and run again.`,category:"BLOCKED"});return`Tiergate restored the checkout after an interrupted proof.${h.length>0?` HEAD has moved since, so ${h.join(", ")} kept the base's version. ${K}`:
""}`}}),28734:((v,D,n)=>{n.d(D,{Problem:()=>t,RS:()=>L,Uu:()=>s,messageOf:()=>a,ny:()=>A});const s=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function L(i){return{
cause:`The disk is full: ${i}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class t extends Error{blocker;constructor(r){super(`${r.cause} ${r.remedy}`),this.blocker=r}}class A extends t{constructor(r,E,P={}){
super({cause:r,remedy:E,category:"VALIDATION_ERROR",...P})}}function a(i){return typeof i=="object"&&i!==null&&"message"in i?String(i.message):String(i)}}),65791:((v,D,n)=>{n.d(D,{Jq:()=>P,q1:()=>E,un:()=>r});
var s=n(73024),L=n.n(s),t=n(76760),A=n.n(t),a=n(99768);const i=128;function r(d){const e=(0,s.lstatSync)(d,{throwIfNoEntry:!1});if(!e)return null;const f=e.isSymbolicLink();return{isLink:f,mode:e.mode&
4095,bytes:f?(0,s.readlinkSync)(d,"buffer"):(0,s.readFileSync)(d)}}function E(d,e){return d&&e?d.isLink===e.isLink&&d.bytes.equals(e.bytes):d===e}function P(d,e,f){const u=(0,s.lstatSync)(d,{throwIfNoEntry:!1});
if(u&&(!e||e.isLink||u.isSymbolicLink())?(0,a.nM)(d):u&&!(u.mode&i)&&(0,s.chmodSync)(d,u.mode|i),!!e){if((0,s.mkdirSync)((0,t.dirname)(d),{recursive:!0}),e.isLink)return(0,s.symlinkSync)(e.bytes,d);(0,s.
writeFileSync)(d,e.bytes,{mode:e.mode}),((0,s.lstatSync)(d).mode&4095)!==e.mode&&(0,s.chmodSync)(d,e.mode);try{(0,s.utimesSync)(d,f,f)}catch{}}}}),31650:((v,D,n)=>{n.d(D,{EW:()=>a,gZ:()=>A,on:()=>r,wX:()=>i});
var s=n(73024),L=n.n(s),t=n(36290);const A=8*1024*1024;function a(E){try{const P=(0,s.statSync)(E,{throwIfNoEntry:!1});return P?.isFile()&&P.size<=A?(0,t.g7)((0,s.readFileSync)(E)):null}catch{return null}}
function i(E){try{return(0,s.readdirSync)(E)}catch{return[]}}function r(E,P,d){const e=(0,s.statSync)(E,{throwIfNoEntry:!1});if(!e?.isFile())return"";const[f,u]=[Buffer.alloc(P),(0,s.openSync)(E,"r")];
try{const I=d==="start"?0:Math.max(0,e.size-P);return f.toString("utf8",0,(0,s.readSync)(u,f,{position:I}))}finally{(0,s.closeSync)(u)}}}),99768:((v,D,n)=>{n.d(D,{b$:()=>I,hW:()=>f,kP:()=>l,mo:()=>d,nM:()=>e,
rw:()=>R,uP:()=>O});var s=n(77598),L=n.n(s),t=n(73024),A=n.n(t),a=n(48161),i=n.n(a),r=n(76760),E=n.n(r),P=n(31650);function d(c,M){(0,t.mkdirSync)(M,{recursive:!0});for(const o of(0,t.readdirSync)(c,{
withFileTypes:!0}))(o.isDirectory()?d:t.copyFileSync)((0,r.join)(c,o.name),(0,r.join)(M,o.name))}function e(c){try{(0,t.unlinkSync)(c)}catch(M){if(M.code!=="ENOENT")throw M}}function f(c){try{if(!(0,t.
lstatSync)(c).isDirectory())return(0,t.unlinkSync)(c);for(const M of(0,t.readdirSync)(c))f((0,r.join)(c,M));(0,t.rmdirSync)(c)}catch{}}const u=1024*1024;function I(c){return["ENOSPC","EDQUOT"].includes(
c?.code??"")}function O(c){try{const{blocks:M,bavail:o,bsize:_}=(0,t.statfsSync)(c);return M>0&&o*_<u}catch{return!1}}const y=720*60*60*1e3;function R(c,M,o){const _=o.XDG_CACHE_HOME||o.LOCALAPPDATA||
(0,r.join)((0,a.homedir)(),".cache");return(0,r.join)(_,"tiergate",c,(0,s.createHash)("sha256").update(M).digest("hex").slice(0,16))}function l(c){for(const M of(0,P.wX)((0,r.dirname)(c)).map(o=>(0,r.
join)((0,r.dirname)(c),o))){const{mtimeMs:o=1/0}=(0,t.statSync)(M,{throwIfNoEntry:!1})??{};o<Date.now()-y&&f(M)}}}),69757:((v,D,n)=>{n.d(D,{Qo:()=>I,_K:()=>f,bd:()=>E,rf:()=>d,s0:()=>u});var s=n(31421),
L=n.n(s),t=n(73024),A=n.n(t),a=n(76760),i=n.n(a),r=n(41228);const E=["-c","core.quotePath=false","-c","core.fsmonitor=false"],P=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;function d(O){if((0,t.
existsSync)((0,a.join)(O,".git")))return O;const y=(0,a.dirname)(O);return y===O?null:d(y)}function e(O){const{GITHUB_ACTIONS:y,GITHUB_WORKSPACE:R=""}=process.env;if(y!=="true"||!(0,t.existsSync)(R)||
!(0,t.existsSync)(O))return{};const l=d((0,t.realpathSync)(O));return l===null||(0,r.R)((0,t.realpathSync)(R),l)===null?{}:{GIT_DIR:(0,a.join)(l,".git"),GIT_WORK_TREE:l}}function f(O){const y={GIT_TERMINAL_PROMPT:"\
0",GIT_OPTIONAL_LOCKS:"0"};for(const[R,l]of Object.entries(process.env))l!==void 0&&!P.test(R)&&(y[R]=l);return{...y,...e(O)}}function u(O,y,R={}){const{status:l,stdout:c}=(0,s.spawnSync)("git",[...E,
...y],{cwd:O,env:{...f(O),...R.env},input:R.input??"",maxBuffer:1/0,windowsHide:!0});return l===0?c:null}function I(O){const y=String(u(O,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[R=""]=y.split(`

`,1),l=/^(\w+) commit /.exec(R)?.[1],c=R.match(/(?<=^parent )\w+$/gm)??[];return l?{sha:l,parents:c,hasFirstParent:!y.endsWith(`HEAD^ missing
`)}:null}}),41228:((v,D,n)=>{n.d(D,{R:()=>t,p:()=>A});var s=n(76760),L=n.n(s);function t(a,i){const r=(0,s.relative)(a,i).replaceAll(s.sep,"/");return r===".."||r.startsWith("../")||(0,s.isAbsolute)(r)?
null:r||"."}function A(a,i){return t(a,i)??i.replaceAll(s.sep,"/")}}),48999:((v,D,n)=>{n.d(D,{$7:()=>P,GH:()=>d});var s=n(31421),L=n.n(s),t=n(73024),A=n.n(t);function a(e,f){try{return(0,t.readFileSync)(
`/proc/${e}/${f}`,"latin1")}catch{return""}}function i(e){const f=a(e,"stat"),u=f.slice(f.lastIndexOf(")")+2).split(" ");if(!f||u[0]==="Z")return[];const I=O=>a(e,"environ").includes(O);return[{pid:e,
parent:Number(u[1]),group:Number(u[2]),started:Number(u[19]),carries:I}]}function r(e){return[...e.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm)].map(([,u,I,O,y="",R=""])=>({
pid:Number(u),parent:Number(I),group:Number(O),started:Date.parse(y),carries:l=>R.includes(l)}))}function E(e){const f=process.platform==="darwin"?"-E":"-e",u=[...e,f,"-ww","-o","pid=,ppid=,pgid=,stat\
=,lstart=,command="],{stdout:I}=(0,s.spawnSync)("/bin/ps",u,{encoding:"utf8",env:{LC_ALL:"C"},maxBuffer:2**26});return r(I??"")}function P(){return process.platform!=="linux"?E(["-A"]):(0,t.readdirSync)(
"/proc").map(Number).filter(Number.isInteger).flatMap(i)}function d(e){if(process.platform==="win32")return null;const[f]=process.platform==="linux"?i(e):E(["-p",String(e)]);return f?.started??null}}),
32783:((v,D,n)=>{n.d(D,{_n:()=>f,eU:()=>y,gk:()=>R,nR:()=>I,tQ:()=>O});var s=n(73024),L=n.n(s),t=n(48161),A=n.n(t),a=n(76760),i=n.n(a),r=n(31650),E=n(99768),P=n(48999);const d=/^tiergate-run-(\d+)(\.waiting)?$/;
let e;function f(l,c){if(c!==null)return(0,P.GH)(l)===c;try{return process.kill(l,0)}catch{return!1}}function u(l){return(0,r.wX)(l).flatMap(c=>{const[,M,o]=d.exec(c)??[];if(!M||Number(M)===process.pid)
return[];const _=(0,a.join)(l,c),[T="",...m]=((0,r.EW)(_)??"").split(`
`),[C,S]=T.split(" "),h=f(Number(M),S?Number(S):null);return C===(0,t.hostname)()?{file:_,isLive:h,isWaiting:o!==void 0,folders:m}:[]})}function I(l){for(const{file:M,folders:o}of u(l).filter(({isLive:_})=>!_)){
for(const _ of o)(0,a.basename)(_).startsWith("tiergate-")&&(0,E.hW)(_);(0,E.hW)(M)}const c=(0,a.join)(l,`tiergate-run-${process.pid}`);try{(0,s.writeFileSync)(c,`${(0,t.hostname)()} ${(0,P.GH)(process.
pid)??""}
`)}catch{return}e===void 0&&process.once("exit",()=>e&&(0,E.hW)(e)),e=c}function O(l){e&&(0,s.existsSync)(e)&&(0,s.appendFileSync)(e,`${l}
`)}function y(l){return u(l).some(({isLive:c,isWaiting:M})=>c&&!M)}function R(l){if(!e||!(0,s.existsSync)(e))return;const c=e.replace(/(\.waiting)?$/,l?".waiting":"");(0,s.renameSync)(e,c),e=c}}),36290:((v,D,n)=>{
n.d(D,{P$:()=>E,cj:()=>d,g7:()=>P});var s=n(73024),L=n.n(s),t=n(57075),A=n.n(t),a=n(46262),i=n(95453);const r={defaultEncoding:"utf-8",maxBytes:64};function E(e){return(0,a._1)(e,r)}function P(e){const f=(0,i.
tA)(e,r);return f.replaceAll(f.includes(`
`)?`\r
`:"\r",`
`)}function d(e){return(0,t.pipeline)((0,s.createReadStream)(e),new i.HI(r),()=>{})}})};
