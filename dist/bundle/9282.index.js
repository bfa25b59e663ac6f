export const id=9282,ids=[9282,8734,6901],modules={85191:((C,O,n)=>{n.d(O,{DQ:()=>r,iR:()=>i,qb:()=>d});var e=n(73024),L=n.n(e),t=n(76760),R=n.n(t);function d(f){const M=(0,t.join)(f,".git");return(0,e.
statSync)(M,{throwIfNoEntry:!1})?.isFile()?(0,t.resolve)(f,(0,e.readFileSync)(M,"utf8").replace(/^gitdir:/,"").trim()):M}function i(f){return(0,t.join)(d(f),"tiergate-proof","note.json")}function r(f){
return(0,e.existsSync)(i(f))}}),89282:((C,O,n)=>{n.r(O),n.d(O,{copiesOf:()=>a,nextSecond:()=>E,restoreHead:()=>u,undoInterruptedProof:()=>I});var e=n(73024),L=n.n(e),t=n(76760),R=n.n(t),d=n(28734),i=n(
65791),r=n(99768),f=n(69757),M=n(48999),_=n(85191);const o=4096;function a(s,{pid:c}){const y=(0,t.join)((0,t.dirname)((0,_.iR)(s)),String(c));return{head:(0,t.join)(y,"head"),base:(0,t.join)(y,"base")}}
function E(s,c){const y=Date.now()/1e3,h=A=>Math.floor(((0,e.lstatSync)((0,t.join)(s,A),{throwIfNoEntry:!1})?.mtimeMs??0)/1e3),B=new Set(c.map(h));let S=Math.floor(y);for(;B.has(S)||B.has(S+1);)S++;return Math.
max(y,S)}function T(s){try{return JSON.parse((0,e.readFileSync)((0,_.iR)(s),"utf8"))}catch(c){if(c instanceof SyntaxError||!(0,e.existsSync)((0,_.iR)(s)))return null;throw c}}function l({pid:s,started:c}){
if(c!==null)return(0,M.GH)(s)===c;try{return process.kill(s,0)}catch{return!1}}function D(s,c){const y=h=>!s||!h?h?.isLink??!1:s.bytes.length%o===0&&h.bytes.subarray(0,s.bytes.length).equals(s.bytes);
return c.some(h=>(0,i.q1)(s,h)||y(h))}function m(s){(0,r.nM)((0,_.iR)(s)),(0,r.hW)((0,t.dirname)((0,_.iR)(s)))}function P(s,c,y){const h=a(s,c),B=E(s,c.paths),S=[];for(const A of c.paths){const[v=null,
g=null,K=null]=[s,h.head,h.base].map(U=>(0,i.un)((0,t.join)(U,A)));if((0,i.q1)(v,g)&&v?.mode===g?.mode)continue;const W=!D(v,[g,K]);W&&S.push(A),(!W||y(A,v))&&(0,i.Jq)((0,t.join)(s,A),g,B)}for(const A of c.
folders.map(v=>(0,t.join)(s,v)))(0,e.existsSync)(A)&&(0,e.readdirSync)(A).length===0&&(0,e.rmdirSync)(A);return m(s),S}function u(s){const c=T(s);if(c?.pid!==process.pid)return null;const y=(0,t.join)(
(0,_.qb)(s),"tiergate-kept",String(Date.now())),h=P(s,c,(B,S)=>((0,i.Jq)((0,t.join)(y,B),S,Date.now()/1e3),!0));return h.length===0?null:`Something wrote to ${h.join(", ")} while the base's source was\
 in place. What it wrote is kept in ${y}.`}function I(s){const c=T(s);if(!c)return m(s),null;if(l(c))throw new d.Problem({cause:`Another run of Tiergate (process ${c.pid}) has put the base's source in\
to this checkout.`,remedy:"Wait for it to end.",category:"BLOCKED"});const y=(0,f.s0)(s,["diff","--name-only","--no-renames","-z",c.commit,"HEAD","--"]),h=new Set(y?.toString().split("\0")),B=c.paths.
filter(W=>!h.has(W)),S=a(s,c).base,A=c.paths.filter(W=>h.has(W)&&(0,i.q1)((0,i.un)((0,t.join)(s,W)),(0,i.un)((0,t.join)(S,W)))),v=P(s,{...c,paths:B},()=>!1),g=`Compare with \`git diff ${c.commit.slice(
0,12)}\`.`;if(v.length>0)throw new d.Problem({cause:`An interrupted proof left the base's version of ${v.join(", ")}, which was then edited. The edits are untouched.`,remedy:`${g} Bring your change ba\
ck into each file, and run again.`,category:"BLOCKED"});return`An interrupted proof was undone.${A.length>0?` HEAD has moved since, so ${A.join(", ")} kept the base's version. ${g}`:""}`}}),28734:((C,O,n)=>{
n.d(O,{Problem:()=>t,RS:()=>L,Uu:()=>e,messageOf:()=>d,ny:()=>R});const e=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function L(i){return{cause:`The disk is fu\
ll: ${i}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class t extends Error{blocker;constructor(r){super(`${r.cause} ${r.remedy}`),this.blocker=r}}class R extends t{constructor(r,f,M={}){
super({cause:r,remedy:f,category:"VALIDATION_ERROR",...M})}}function d(i){return typeof i=="object"&&i!==null&&"message"in i?String(i.message):String(i)}}),65791:((C,O,n)=>{n.d(O,{Jq:()=>M,q1:()=>f,un:()=>r});
var e=n(73024),L=n.n(e),t=n(76760),R=n.n(t),d=n(99768);const i=128;function r(_){const o=(0,e.lstatSync)(_,{throwIfNoEntry:!1});if(!o)return null;const a=o.isSymbolicLink();return{isLink:a,mode:o.mode&
4095,bytes:a?(0,e.readlinkSync)(_,"buffer"):(0,e.readFileSync)(_)}}function f(_,o){return _&&o?_.isLink===o.isLink&&_.bytes.equals(o.bytes):_===o}function M(_,o,a){const E=(0,e.lstatSync)(_,{throwIfNoEntry:!1});
if(E&&(!o||o.isLink||E.isSymbolicLink())?(0,d.nM)(_):E&&!(E.mode&i)&&(0,e.chmodSync)(_,E.mode|i),!!o){if((0,e.mkdirSync)((0,t.dirname)(_),{recursive:!0}),o.isLink)return(0,e.symlinkSync)(o.bytes,_);(0,e.
writeFileSync)(_,o.bytes,{mode:o.mode}),((0,e.lstatSync)(_).mode&4095)!==o.mode&&(0,e.chmodSync)(_,o.mode);try{(0,e.utimesSync)(_,a,a)}catch{}}}}),31650:((C,O,n)=>{n.d(O,{EW:()=>d,gZ:()=>R,wX:()=>i});
var e=n(73024),L=n.n(e),t=n(36290);const R=8*1024*1024;function d(r){try{const f=(0,e.statSync)(r,{throwIfNoEntry:!1});return f?.isFile()&&f.size<=R?(0,t.g7)((0,e.readFileSync)(r)):null}catch{return null}}
function i(r){try{return(0,e.readdirSync)(r)}catch{return[]}}}),99768:((C,O,n)=>{n.d(O,{b$:()=>T,hW:()=>a,kP:()=>P,mo:()=>_,nM:()=>o,rw:()=>m,uP:()=>l});var e=n(77598),L=n.n(e),t=n(73024),R=n.n(t),d=n(
48161),i=n.n(d),r=n(76760),f=n.n(r),M=n(31650);function _(u,I){(0,t.mkdirSync)(I,{recursive:!0});for(const s of(0,t.readdirSync)(u,{withFileTypes:!0}))(s.isDirectory()?_:t.copyFileSync)((0,r.join)(u,s.
name),(0,r.join)(I,s.name))}function o(u){try{(0,t.unlinkSync)(u)}catch(I){if(I.code!=="ENOENT")throw I}}function a(u){try{if(!(0,t.lstatSync)(u).isDirectory())return(0,t.unlinkSync)(u);for(const I of(0,t.
readdirSync)(u))a((0,r.join)(u,I));(0,t.rmdirSync)(u)}catch{}}const E=1024*1024;function T(u){return["ENOSPC","EDQUOT"].includes(u?.code??"")}function l(u){try{const{blocks:I,bavail:s,bsize:c}=(0,t.statfsSync)(
u);return I>0&&s*c<E}catch{return!1}}const D=720*60*60*1e3;function m(u,I,s){const c=s.XDG_CACHE_HOME||s.LOCALAPPDATA||(0,r.join)((0,d.homedir)(),".cache");return(0,r.join)(c,"tiergate",u,(0,e.createHash)(
"sha256").update(I).digest("hex").slice(0,16))}function P(u){for(const I of(0,M.wX)((0,r.dirname)(u)).map(s=>(0,r.join)((0,r.dirname)(u),s))){const{mtimeMs:s=1/0}=(0,t.statSync)(I,{throwIfNoEntry:!1})??
{};s<Date.now()-D&&a(I)}}}),69757:((C,O,n)=>{n.d(O,{Qo:()=>T,_K:()=>a,bd:()=>f,rf:()=>_,s0:()=>E});var e=n(31421),L=n.n(e),t=n(73024),R=n.n(t),d=n(76760),i=n.n(d),r=n(41228);const f=["-c","core.quoteP\
ath=false","-c","core.fsmonitor=false"],M=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;function _(l){if((0,t.existsSync)((0,d.join)(l,".git")))return l;const D=(0,d.dirname)(l);return D===l?null:
_(D)}function o(l){const{GITHUB_ACTIONS:D,GITHUB_WORKSPACE:m=""}=process.env;if(D!=="true"||!(0,t.existsSync)(m)||!(0,t.existsSync)(l))return{};const P=_((0,t.realpathSync)(l));return P===null||(0,r.R)(
(0,t.realpathSync)(m),P)===null?{}:{GIT_DIR:(0,d.join)(P,".git"),GIT_WORK_TREE:P}}function a(l){const D={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"};for(const[m,P]of Object.entries(process.env))P!==
void 0&&!M.test(m)&&(D[m]=P);return{...D,...o(l)}}function E(l,D,m={}){const{status:P,stdout:u}=(0,e.spawnSync)("git",[...f,...D],{cwd:l,env:{...a(l),...m.env},input:m.input??"",maxBuffer:1/0,windowsHide:!0});
return P===0?u:null}function T(l){const D=String(E(l,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[m=""]=D.split(`

`,1),P=/^(\w+) commit /.exec(m)?.[1],u=m.match(/(?<=^parent )\w+$/gm)??[];return P?{sha:P,parents:u,hasFirstParent:!D.endsWith(`HEAD^ missing
`)}:null}}),41228:((C,O,n)=>{n.d(O,{R:()=>t,p:()=>R});var e=n(76760),L=n.n(e);function t(d,i){const r=(0,e.relative)(d,i).replaceAll(e.sep,"/");return r===".."||r.startsWith("../")||(0,e.isAbsolute)(r)?
null:r||"."}function R(d,i){return t(d,i)??i.replaceAll(e.sep,"/")}}),48999:((C,O,n)=>{n.d(O,{$7:()=>M,GH:()=>_});var e=n(31421),L=n.n(e),t=n(73024),R=n.n(t);function d(o,a){try{return(0,t.readFileSync)(
`/proc/${o}/${a}`,"latin1")}catch{return""}}function i(o){const a=d(o,"stat"),E=a.slice(a.lastIndexOf(")")+2).split(" ");if(!a||E[0]==="Z")return[];const T=l=>d(o,"environ").includes(l);return[{pid:o,
parent:Number(E[1]),group:Number(E[2]),started:Number(E[19]),carries:T}]}function r(o){return[...o.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm)].map(([,E,T,l,D="",m=""])=>({
pid:Number(E),parent:Number(T),group:Number(l),started:Date.parse(D),carries:P=>m.includes(P)}))}function f(o){const a=process.platform==="darwin"?"-E":"-e",E=[...o,a,"-ww","-o","pid=,ppid=,pgid=,stat\
=,lstart=,command="],{stdout:T}=(0,e.spawnSync)("/bin/ps",E,{encoding:"utf8",env:{LC_ALL:"C"},maxBuffer:2**26});return r(T??"")}function M(){return process.platform!=="linux"?f(["-A"]):(0,t.readdirSync)(
"/proc").map(Number).filter(Number.isInteger).flatMap(i)}function _(o){if(process.platform==="win32")return null;const[a]=process.platform==="linux"?i(o):f(["-p",String(o)]);return a?.started??null}}),
36290:((C,O,n)=>{n.d(O,{P$:()=>f,cj:()=>_,g7:()=>M});var e=n(73024),L=n.n(e),t=n(57075),R=n.n(t),d=n(46262),i=n(95453);const r={defaultEncoding:"utf-8",maxBytes:64};function f(o){return(0,d._1)(o,r)}function M(o){
const a=(0,i.tA)(o,r);return a.replaceAll(a.includes(`
`)?`\r
`:"\r",`
`)}function _(o){return(0,t.pipeline)((0,e.createReadStream)(o),new i.HI(r),()=>{})}})};
