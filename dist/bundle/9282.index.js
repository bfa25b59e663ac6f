"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var g=Object.defineProperty;var j=Object.getOwnPropertyDescriptor;var x=Object.getOwnPropertyNames;var N=Object.prototype.hasOwnProperty;var F=(h,u)=>{for(var n in u)g(h,n,{get:u[n],enumerable:!0})},$=(h,u,n,t)=>{if(u&&typeof u=="object"||typeof u=="function")for(let y of x(u))!N.call(h,y)&&y!==n&&g(h,y,{get:()=>u[y],enumerable:!(t=j(u,
y))||t.enumerable});return h};var G=h=>$(g({},"__esModule",{value:!0}),h);var Y={};F(Y,{id:()=>H,ids:()=>w,modules:()=>X});module.exports=G(Y);const H=9282,w=[9282,8734,6901],X={9458:((h,u,n)=>{n.d(u,{e:()=>o,j:()=>i});var t=n(31421),y=n.n(t),s=n(73024),A=n.n(s),a=n(76760),
r=n.n(a),f=n(31650),c=n(99768);const P=`Tiergate has put the base commit's source into this checkout, and will remove this file when it is done.
`,d="process.stdin.resume().on('close', () => require('fs').unlinkSync(process.argv[1]))";let e;function o(D){const E=(0,a.join)(D,"index.lock");try{(0,s.writeFileSync)(E,P,{flag:"wx"})}catch{return}e=
(0,t.spawn)(process.execPath,["-e",d,E],{detached:!0,env:{},stdio:["pipe","ignore","ignore"],windowsHide:!0}).on("error",()=>{})}function i(D){e?.kill("SIGKILL"),e=void 0;const E=(0,a.join)(D,"index.l\
ock");(0,f.EW)(E)===P&&(0,c.nM)(E)}}),85191:((h,u,n)=>{n.d(u,{DQ:()=>f,iR:()=>r,qb:()=>a});var t=n(73024),y=n.n(t),s=n(76760),A=n.n(s);function a(c){const P=(0,s.join)(c,".git");return(0,t.statSync)(P,
{throwIfNoEntry:!1})?.isFile()?(0,s.resolve)(c,(0,t.readFileSync)(P,"utf8").replace(/^gitdir:/,"").trim()):P}function r(c){return(0,s.join)(a(c),"tiergate-proof","note.json")}function f(c){return(0,t.
existsSync)(r(c))}}),89282:((h,u,n)=>{n.r(u),n.d(u,{copiesOf:()=>i,nextSecond:()=>D,restoreHead:()=>I,undoInterruptedProof:()=>W});var t=n(73024),y=n.n(t),s=n(76760),A=n.n(s),a=n(28734),r=n(65791),f=n(
99768),c=n(69757),P=n(32783),d=n(9458),e=n(85191);const o=4096;function i(_,{pid:l}){const S=(0,s.join)((0,s.dirname)((0,e.iR)(_)),String(l));return{head:(0,s.join)(S,"head"),base:(0,s.join)(S,"base"),
outputs:(0,s.join)(S,"outputs")}}function D(_,l){const S=Date.now()/1e3,M=m=>Math.floor(((0,t.lstatSync)((0,s.join)(_,m),{throwIfNoEntry:!1})?.mtimeMs??0)/1e3),v=new Set(l.map(M));let L=Math.floor(S);
for(;v.has(L)||v.has(L+1);)L++;return Math.max(S,L)}function E(_){try{return JSON.parse((0,t.readFileSync)((0,e.iR)(_),"utf8"))}catch(l){if(l instanceof SyntaxError||!(0,t.existsSync)((0,e.iR)(_)))return null;
throw l}}function R(_,l){const S=M=>!_||!M?M?.isLink??!1:_.bytes.length%o===0&&M.bytes.subarray(0,_.bytes.length).equals(_.bytes);return l.some(M=>(0,r.q1)(_,M)||S(M))}function T(_){(0,d.j)((0,e.qb)(_)),
(0,f.nM)((0,e.iR)(_)),(0,f.hW)((0,s.dirname)((0,e.iR)(_)))}function O(_,l,S){const M=i(_,l),v=D(_,l.paths),L=[];for(const m of l.paths){const[C=null,p=null,K=null]=[_,M.head,M.base].map(U=>(0,r.un)((0,s.
join)(U,m)));if((0,r.q1)(C,p)&&C?.mode===p?.mode)continue;const B=!R(C,[p,K]);B&&L.push(m),(!B||S(m,C))&&(0,r.Jq)((0,s.join)(_,m),p,v)}for(const m of l.outputs??[])(0,t.existsSync)((0,s.join)(M.outputs,
m))&&((0,f.hW)((0,s.join)(_,m)),(0,t.mkdirSync)((0,s.dirname)((0,s.join)(_,m)),{recursive:!0}),(0,t.renameSync)((0,s.join)(M.outputs,m),(0,s.join)(_,m)));for(const m of l.folders.map(C=>(0,s.join)(_,C)))
(0,t.existsSync)(m)&&(0,t.readdirSync)(m).length===0&&(0,t.rmdirSync)(m);return T(_),L}function I(_){const l=E(_);if(l?.pid!==process.pid)return null;const S=(0,s.join)((0,e.qb)(_),"tiergate-kept",String(
Date.now())),M=O(_,l,(v,L)=>((0,r.Jq)((0,s.join)(S,v),L,Date.now()/1e3),!0));return M.length===0?null:`Something wrote to ${M.join(", ")} while the base's source was in place. Tiergate saved that vers\
ion in ${S}.`}function W(_){const l=E(_);if(!l)return T(_),null;if((0,P._n)(l.pid,l.started))throw new a.Problem({cause:`Another run of Tiergate (process ${l.pid}) has put the base's source into this \
checkout.`,remedy:"Wait for it to end.",category:"BLOCKED"});const S=(0,c.s0)(_,["diff","--name-only","--no-renames","-z",l.commit,"HEAD","--"]),M=new Set(S?.toString().split("\0")),v=l.paths.filter(B=>!M.
has(B)),L=i(_,l).base,m=l.paths.filter(B=>M.has(B)&&(0,r.q1)((0,r.un)((0,s.join)(_,B)),(0,r.un)((0,s.join)(L,B)))),C=O(_,{...l,paths:v},()=>!1),p=`Compare with \`git diff ${l.commit.slice(0,12)}\`.`;if(C.
length>0)throw new a.Problem({cause:`An interrupted proof left the base's version of ${C.join(", ")}, which was then edited. Tiergate has not changed those edits.`,remedy:`${p} Bring your change back \
into each file, and run again.`,category:"BLOCKED"});return`Tiergate restored the checkout after an interrupted proof.${m.length>0?` HEAD has moved since, so ${m.join(", ")} kept the base's version. ${p}`:
""}`}}),28734:((h,u,n)=>{n.d(u,{Problem:()=>s,RS:()=>y,Uu:()=>t,messageOf:()=>a,ny:()=>A});const t=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function y(r){return{
cause:`The disk is full: ${r}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class s extends Error{blocker;constructor(f){super(`${f.cause} ${f.remedy}`),this.blocker=f}}class A extends s{constructor(f,c,P={}){
super({cause:f,remedy:c,category:"VALIDATION_ERROR",...P})}}function a(r){return typeof r=="object"&&r!==null&&"message"in r?String(r.message):String(r)}}),65791:((h,u,n)=>{n.d(u,{Jq:()=>P,q1:()=>c,un:()=>f});
var t=n(73024),y=n.n(t),s=n(76760),A=n.n(s),a=n(99768);const r=128;function f(d){const e=(0,t.lstatSync)(d,{throwIfNoEntry:!1});if(!e)return null;const o=e.isSymbolicLink();return{isLink:o,mode:e.mode&
4095,bytes:o?(0,t.readlinkSync)(d,"buffer"):(0,t.readFileSync)(d)}}function c(d,e){return d&&e?d.isLink===e.isLink&&d.bytes.equals(e.bytes):d===e}function P(d,e,o){const i=(0,t.lstatSync)(d,{throwIfNoEntry:!1});
if(i&&(!e||e.isLink||i.isSymbolicLink())?(0,a.nM)(d):i&&!(i.mode&r)&&(0,t.chmodSync)(d,i.mode|r),!!e){if((0,t.mkdirSync)((0,s.dirname)(d),{recursive:!0}),e.isLink)return(0,t.symlinkSync)(e.bytes,d);(0,t.
writeFileSync)(d,e.bytes,{mode:e.mode}),((0,t.lstatSync)(d).mode&4095)!==e.mode&&(0,t.chmodSync)(d,e.mode);try{(0,t.utimesSync)(d,o,o)}catch{}}}}),31650:((h,u,n)=>{n.d(u,{EW:()=>a,gZ:()=>A,on:()=>f,wX:()=>r});
var t=n(73024),y=n.n(t),s=n(36290);const A=8*1024*1024;function a(c){try{const P=(0,t.statSync)(c,{throwIfNoEntry:!1});return P?.isFile()&&P.size<=A?(0,s.g7)((0,t.readFileSync)(c)):null}catch{return null}}
function r(c){try{return(0,t.readdirSync)(c)}catch{return[]}}function f(c,P,d){const e=(0,t.statSync)(c,{throwIfNoEntry:!1});if(!e?.isFile())return"";const[o,i]=[Buffer.alloc(P),(0,t.openSync)(c,"r")];
try{const D=d==="start"?0:Math.max(0,e.size-P);return o.toString("utf8",0,(0,t.readSync)(i,o,{position:D}))}finally{(0,t.closeSync)(i)}}}),99768:((h,u,n)=>{n.d(u,{b$:()=>d,bx:()=>r,hW:()=>c,nM:()=>f,uP:()=>e});
var t=n(73024),y=n.n(t),s=n(76760),A=n.n(s);function a(o,i){try{(0,t.linkSync)(o,i)}catch{(0,t.copyFileSync)(o,i)}}function r(o,i){(0,t.mkdirSync)(i,{recursive:!0});for(const D of(0,t.readdirSync)(o,{
withFileTypes:!0}))(D.isDirectory()?r:a)((0,s.join)(o,D.name),(0,s.join)(i,D.name))}function f(o){try{(0,t.unlinkSync)(o)}catch(i){if(i.code!=="ENOENT")throw i}}function c(o){try{if(!(0,t.lstatSync)(o).
isDirectory())return(0,t.unlinkSync)(o);for(const i of(0,t.readdirSync)(o))c((0,s.join)(o,i));(0,t.rmdirSync)(o)}catch{}}const P=1024*1024;function d(o){return["ENOSPC","EDQUOT"].includes(o?.code??"")}
function e(o){try{const{blocks:i,bavail:D,bsize:E}=(0,t.statfsSync)(o);return i>0&&D*E<P}catch{return!1}}}),69757:((h,u,n)=>{n.d(u,{Qo:()=>D,_K:()=>o,bd:()=>c,rf:()=>d,s0:()=>i});var t=n(31421),y=n.n(
t),s=n(73024),A=n.n(s),a=n(76760),r=n.n(a),f=n(41228);const c=["-c","core.quotePath=false","-c","core.fsmonitor=false"],P=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;function d(E){if((0,s.existsSync)(
(0,a.join)(E,".git")))return E;const R=(0,a.dirname)(E);return R===E?null:d(R)}function e(E){const{GITHUB_ACTIONS:R,GITHUB_WORKSPACE:T=""}=process.env;if(R!=="true"||!(0,s.existsSync)(T)||!(0,s.existsSync)(
E))return{};const O=d((0,s.realpathSync)(E));return O===null||(0,f.R)((0,s.realpathSync)(T),O)===null?{}:{GIT_DIR:(0,a.join)(O,".git"),GIT_WORK_TREE:O}}function o(E){const R={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"\
0"};for(const[T,O]of Object.entries(process.env))O!==void 0&&!P.test(T)&&(R[T]=O);return{...R,...e(E)}}function i(E,R,T={}){const{status:O,stdout:I}=(0,t.spawnSync)("git",[...c,...R],{cwd:E,env:{...o(
E),...T.env},input:T.input??"",maxBuffer:1/0,windowsHide:!0});return O===0?I:null}function D(E){const R=String(i(E,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[T=""]=R.split(`

`,1),O=/^(\w+) commit /.exec(T)?.[1],I=T.match(/(?<=^parent )\w+$/gm)??[];return O?{sha:O,parents:I,hasFirstParent:!R.endsWith(`HEAD^ missing
`)}:null}}),41228:((h,u,n)=>{n.d(u,{R:()=>s,p:()=>A});var t=n(76760),y=n.n(t);function s(a,r){const f=(0,t.relative)(a,r).replaceAll(t.sep,"/");return f===".."||f.startsWith("../")||(0,t.isAbsolute)(f)?
null:f||"."}function A(a,r){return s(a,r)??r.replaceAll(t.sep,"/")}}),48999:((h,u,n)=>{n.d(u,{$7:()=>P,GH:()=>d});var t=n(31421),y=n.n(t),s=n(73024),A=n.n(s);function a(e,o){try{return(0,s.readFileSync)(
`/proc/${e}/${o}`,"latin1")}catch{return""}}function r(e){const o=a(e,"stat"),i=o.slice(o.lastIndexOf(")")+2).split(" ");if(!o||i[0]==="Z")return[];const D=E=>a(e,"environ").includes(E);return[{pid:e,
parent:Number(i[1]),group:Number(i[2]),started:Number(i[19]),carries:D}]}function f(e){return[...e.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm)].map(([,i,D,E,R="",T=""])=>({
pid:Number(i),parent:Number(D),group:Number(E),started:Date.parse(R),carries:O=>T.includes(O)}))}function c(e){const o=process.platform==="darwin"?"-E":"-e",i=[...e,o,"-ww","-o","pid=,ppid=,pgid=,stat\
=,lstart=,command="],{stdout:D}=(0,t.spawnSync)("/bin/ps",i,{encoding:"utf8",env:{LC_ALL:"C"},maxBuffer:2**26});return f(D??"")}function P(){return process.platform!=="linux"?c(["-A"]):(0,s.readdirSync)(
"/proc").map(Number).filter(Number.isInteger).flatMap(r)}function d(e){if(process.platform==="win32")return null;const[o]=process.platform==="linux"?r(e):c(["-p",String(e)]);return o?.started??null}}),
32783:((h,u,n)=>{n.d(u,{_n:()=>o,eU:()=>R,gk:()=>T,nR:()=>D,tQ:()=>E});var t=n(73024),y=n.n(t),s=n(48161),A=n.n(s),a=n(76760),r=n.n(a),f=n(31650),c=n(99768),P=n(48999);const d=/^tiergate-run-(\d+)(\.waiting)?$/;
let e;function o(O,I){if(I!==null)return(0,P.GH)(O)===I;try{return process.kill(O,0)}catch{return!1}}function i(O){return(0,f.wX)(O).flatMap(I=>{const[,W,_]=d.exec(I)??[];if(!W||Number(W)===process.pid)
return[];const l=(0,a.join)(O,I),[S="",...M]=((0,f.EW)(l)??"").split(`
`),[v,L]=S.split(" "),m=o(Number(W),L?Number(L):null);return v===(0,s.hostname)()?{file:l,isLive:m,isWaiting:_!==void 0,folders:M}:[]})}function D(O){for(const{file:W,folders:_}of i(O).filter(({isLive:l})=>!l)){
for(const l of _)(0,a.basename)(l).startsWith("tiergate-")&&(0,c.hW)(l);(0,c.hW)(W)}const I=(0,a.join)(O,`tiergate-run-${process.pid}`);try{(0,t.writeFileSync)(I,`${(0,s.hostname)()} ${(0,P.GH)(process.
pid)??""}
`)}catch{return}e===void 0&&process.once("exit",()=>e&&(0,c.hW)(e)),e=I}function E(O){e&&(0,t.existsSync)(e)&&(0,t.appendFileSync)(e,`${O}
`)}function R(O){return i(O).some(({isLive:I,isWaiting:W})=>I&&!W)}function T(O){if(!e||!(0,t.existsSync)(e))return;const I=e.replace(/(\.waiting)?$/,O?".waiting":"");(0,t.renameSync)(e,I),e=I}}),36290:((h,u,n)=>{
n.d(u,{P$:()=>c,cj:()=>d,g7:()=>P});var t=n(73024),y=n.n(t),s=n(57075),A=n.n(s),a=n(46262),r=n(95453);const f={defaultEncoding:"utf-8",maxBytes:64};function c(e){return(0,a._1)(e,f)}function P(e){const o=(0,r.
tA)(e,f);return o.replaceAll(o.includes(`
`)?`\r
`:"\r",`
`)}function d(e){return(0,s.pipeline)((0,t.createReadStream)(e),new r.HI(f),()=>{})}})};
