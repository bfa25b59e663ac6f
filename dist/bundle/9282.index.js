"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var g=Object.defineProperty;var j=Object.getOwnPropertyDescriptor;var N=Object.getOwnPropertyNames;var x=Object.prototype.hasOwnProperty;var F=(h,u)=>{for(var n in u)g(h,n,{get:u[n],enumerable:!0})},$=(h,u,n,e)=>{if(u&&typeof u=="object"||typeof u=="function")for(let y of N(u))!x.call(h,y)&&y!==n&&g(h,y,{get:()=>u[y],enumerable:!(e=j(u,
y))||e.enumerable});return h};var G=h=>$(g({},"__esModule",{value:!0}),h);var Y={};F(Y,{id:()=>H,ids:()=>w,modules:()=>X});module.exports=G(Y);const H=9282,w=[9282,8734,6901],X={9458:((h,u,n)=>{n.d(u,{e:()=>r,j:()=>l});var e=n(31421),y=n.n(e),s=n(73024),S=n.n(s),_=n(76760),
o=n.n(_),c=n(31650),a=n(99768);const O=`Tiergate has put the base commit's source into this checkout, and will remove this file when it is done.
`,d="process.stdin.resume().on('close', () => require('fs').unlinkSync(process.argv[1]))";let t;function r(D){const P=(0,_.join)(D,"index.lock");try{(0,s.writeFileSync)(P,O,{flag:"wx"})}catch{return}t=
(0,e.spawn)(process.execPath,["-e",d,P],{detached:!0,env:{},stdio:["pipe","ignore","ignore"],windowsHide:!0}).on("error",()=>{})}function l(D){t?.kill("SIGKILL"),t=void 0;const P=(0,_.join)(D,"index.l\
ock");(0,c.EW)(P)===O&&(0,a.nM)(P)}}),85191:((h,u,n)=>{n.d(u,{DQ:()=>c,iR:()=>o,qb:()=>_});var e=n(73024),y=n.n(e),s=n(76760),S=n.n(s);function _(a){const O=(0,s.join)(a,".git");return(0,e.statSync)(O,
{throwIfNoEntry:!1})?.isFile()?(0,s.resolve)(a,(0,e.readFileSync)(O,"utf8").replace(/^gitdir:/,"").trim()):O}function o(a){return(0,s.join)(_(a),"tiergate-proof","note.json")}function c(a){return(0,e.
existsSync)(o(a))}}),89282:((h,u,n)=>{n.r(u),n.d(u,{copiesOf:()=>l,nextSecond:()=>D,restoreHead:()=>I,undoInterruptedProof:()=>W});var e=n(73024),y=n.n(e),s=n(76760),S=n.n(s),_=n(28734),o=n(65791),c=n(
99768),a=n(69757),O=n(32783),d=n(9458),t=n(85191);const r=4096;function l(i,{pid:f}){const A=(0,s.join)((0,s.dirname)((0,t.iR)(i)),String(f));return{head:(0,s.join)(A,"head"),base:(0,s.join)(A,"base"),
outputs:(0,s.join)(A,"outputs")}}function D(i,f){const A=Date.now()/1e3,M=m=>Math.floor(((0,e.lstatSync)((0,s.join)(i,m),{throwIfNoEntry:!1})?.mtimeMs??0)/1e3),v=new Set(f.map(M));let L=Math.floor(A);
for(;v.has(L)||v.has(L+1);)L++;return Math.max(A,L)}function P(i){try{return JSON.parse((0,e.readFileSync)((0,t.iR)(i),"utf8"))}catch(f){if(f instanceof SyntaxError||!(0,e.existsSync)((0,t.iR)(i)))return null;
throw f}}function R(i,f){const A=M=>!i||!M?M?.isLink??!1:i.bytes.length%r===0&&M.bytes.subarray(0,i.bytes.length).equals(i.bytes);return f.some(M=>(0,o.q1)(i,M)||A(M))}function T(i){(0,d.j)((0,t.qb)(i)),
(0,c.nM)((0,t.iR)(i)),(0,c.hW)((0,s.dirname)((0,t.iR)(i)))}function E(i,f,A){const M=l(i,f),v=D(i,f.paths),L=[];for(const m of f.paths){const[C=null,p=null,K=null]=[i,M.head,M.base].map(U=>(0,o.un)((0,s.
join)(U,m)));if((0,o.q1)(C,p)&&C?.mode===p?.mode)continue;const B=!R(C,[p,K]);B&&L.push(m),(!B||A(m,C))&&(0,o.Jq)((0,s.join)(i,m),p,v)}for(const m of f.outputs??[])(0,e.existsSync)((0,s.join)(M.outputs,
m))&&((0,c.hW)((0,s.join)(i,m)),(0,e.mkdirSync)((0,s.dirname)((0,s.join)(i,m)),{recursive:!0}),(0,e.renameSync)((0,s.join)(M.outputs,m),(0,s.join)(i,m)));for(const m of f.folders.map(C=>(0,s.join)(i,C)))
(0,e.existsSync)(m)&&(0,e.readdirSync)(m).length===0&&(0,e.rmdirSync)(m);return T(i),L}function I(i){const f=P(i);if(f?.pid!==process.pid)return null;const A=(0,s.join)((0,t.qb)(i),"tiergate-kept",String(
Date.now())),M=E(i,f,(v,L)=>((0,o.Jq)((0,s.join)(A,v),L,Date.now()/1e3),!0));return M.length===0?null:`Something wrote to ${M.join(", ")} while the base's source was in place. Tiergate saved that vers\
ion in ${A}.`}function W(i){const f=P(i);if(!f)return T(i),null;if((0,O._n)(f.pid,f.started))throw new _.Problem({cause:`Another run of Tiergate (process ${f.pid}) has put the base's source into this \
checkout.`,remedy:"Wait for it to end.",category:"BLOCKED"});const A=(0,a.s0)(i,["diff","--name-only","--no-renames","-z",f.commit,"HEAD","--"]),M=new Set(A?.toString().split("\0")),v=f.paths.filter(B=>!M.
has(B)),L=l(i,f).base,m=f.paths.filter(B=>M.has(B)&&(0,o.q1)((0,o.un)((0,s.join)(i,B)),(0,o.un)((0,s.join)(L,B)))),C=E(i,{...f,paths:v},()=>!1),p=`Compare with \`git diff ${f.commit.slice(0,12)}\`.`;if(C.
length>0)throw new _.Problem({cause:`An interrupted proof left the base's version of ${C.join(", ")}, which was then edited. Tiergate has not changed those edits.`,remedy:`${p} Bring your change back \
into each file, and run again.`,category:"BLOCKED"});return`Tiergate restored the checkout after an interrupted proof.${m.length>0?` HEAD has moved since, so ${m.join(", ")} kept the base's version. ${p}`:
""}`}}),28734:((h,u,n)=>{n.d(u,{Problem:()=>s,RS:()=>y,Uu:()=>e,messageOf:()=>_,ny:()=>S});const e=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function y(o){return{
cause:`The disk is full: ${o}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class s extends Error{blocker;constructor(c){super(`${c.cause} ${c.remedy}`),this.blocker=c}}class S extends s{constructor(c,a,O={}){
super({cause:c,remedy:a,category:"VALIDATION_ERROR",...O})}}function _(o){return typeof o=="object"&&o!==null&&"message"in o?String(o.message):String(o)}}),65791:((h,u,n)=>{n.d(u,{Jq:()=>O,q1:()=>a,un:()=>c});
var e=n(73024),y=n.n(e),s=n(76760),S=n.n(s),_=n(99768);const o=128;function c(d){const t=(0,e.lstatSync)(d,{throwIfNoEntry:!1});if(!t)return null;const r=t.isSymbolicLink();return{isLink:r,mode:t.mode&
4095,bytes:r?(0,e.readlinkSync)(d,"buffer"):(0,e.readFileSync)(d)}}function a(d,t){return d&&t?d.isLink===t.isLink&&d.bytes.equals(t.bytes):d===t}function O(d,t,r){const l=(0,e.lstatSync)(d,{throwIfNoEntry:!1});
if(l&&(!t||t.isLink||l.isSymbolicLink())?(0,_.nM)(d):l&&!(l.mode&o)&&(0,e.chmodSync)(d,l.mode|o),!!t){if((0,e.mkdirSync)((0,s.dirname)(d),{recursive:!0}),t.isLink)return(0,e.symlinkSync)(t.bytes,d);(0,e.
writeFileSync)(d,t.bytes,{mode:t.mode}),((0,e.lstatSync)(d).mode&4095)!==t.mode&&(0,e.chmodSync)(d,t.mode);try{(0,e.utimesSync)(d,r,r)}catch{}}}}),31650:((h,u,n)=>{n.d(u,{EW:()=>_,gZ:()=>S,on:()=>c,wX:()=>o});
var e=n(73024),y=n.n(e),s=n(36290);const S=8*1024*1024;function _(a){try{const O=(0,e.statSync)(a,{throwIfNoEntry:!1});return O?.isFile()&&O.size<=S?(0,s.g7)((0,e.readFileSync)(a)):null}catch{return null}}
function o(a){try{return(0,e.readdirSync)(a)}catch{return[]}}function c(a,O,d){const t=(0,e.statSync)(a,{throwIfNoEntry:!1});if(!t?.isFile())return"";const[r,l]=[Buffer.alloc(O),(0,e.openSync)(a,"r")];
try{const D=d==="start"?0:Math.max(0,t.size-O);return r.toString("utf8",0,(0,e.readSync)(l,r,{position:D}))}finally{(0,e.closeSync)(l)}}}),99768:((h,u,n)=>{n.d(u,{b$:()=>O,hW:()=>c,mo:()=>_,nM:()=>o,uP:()=>d});
var e=n(73024),y=n.n(e),s=n(76760),S=n.n(s);function _(t,r){(0,e.mkdirSync)(r,{recursive:!0});for(const l of(0,e.readdirSync)(t,{withFileTypes:!0}))(l.isDirectory()?_:e.copyFileSync)((0,s.join)(t,l.name),
(0,s.join)(r,l.name))}function o(t){try{(0,e.unlinkSync)(t)}catch(r){if(r.code!=="ENOENT")throw r}}function c(t){try{if(!(0,e.lstatSync)(t).isDirectory())return(0,e.unlinkSync)(t);for(const r of(0,e.readdirSync)(
t))c((0,s.join)(t,r));(0,e.rmdirSync)(t)}catch{}}const a=1024*1024;function O(t){return["ENOSPC","EDQUOT"].includes(t?.code??"")}function d(t){try{const{blocks:r,bavail:l,bsize:D}=(0,e.statfsSync)(t);
return r>0&&l*D<a}catch{return!1}}}),69757:((h,u,n)=>{n.d(u,{Qo:()=>D,_K:()=>r,bd:()=>a,rf:()=>d,s0:()=>l});var e=n(31421),y=n.n(e),s=n(73024),S=n.n(s),_=n(76760),o=n.n(_),c=n(41228);const a=["-c","co\
re.quotePath=false","-c","core.fsmonitor=false"],O=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;function d(P){if((0,s.existsSync)((0,_.join)(P,".git")))return P;const R=(0,_.dirname)(P);return R===
P?null:d(R)}function t(P){const{GITHUB_ACTIONS:R,GITHUB_WORKSPACE:T=""}=process.env;if(R!=="true"||!(0,s.existsSync)(T)||!(0,s.existsSync)(P))return{};const E=d((0,s.realpathSync)(P));return E===null||
(0,c.R)((0,s.realpathSync)(T),E)===null?{}:{GIT_DIR:(0,_.join)(E,".git"),GIT_WORK_TREE:E}}function r(P){const R={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"};for(const[T,E]of Object.entries(process.
env))E!==void 0&&!O.test(T)&&(R[T]=E);return{...R,...t(P)}}function l(P,R,T={}){const{status:E,stdout:I}=(0,e.spawnSync)("git",[...a,...R],{cwd:P,env:{...r(P),...T.env},input:T.input??"",maxBuffer:1/0,
windowsHide:!0});return E===0?I:null}function D(P){const R=String(l(P,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[T=""]=R.split(`

`,1),E=/^(\w+) commit /.exec(T)?.[1],I=T.match(/(?<=^parent )\w+$/gm)??[];return E?{sha:E,parents:I,hasFirstParent:!R.endsWith(`HEAD^ missing
`)}:null}}),41228:((h,u,n)=>{n.d(u,{R:()=>s,p:()=>S});var e=n(76760),y=n.n(e);function s(_,o){const c=(0,e.relative)(_,o).replaceAll(e.sep,"/");return c===".."||c.startsWith("../")||(0,e.isAbsolute)(c)?
null:c||"."}function S(_,o){return s(_,o)??o.replaceAll(e.sep,"/")}}),48999:((h,u,n)=>{n.d(u,{$7:()=>O,GH:()=>d});var e=n(31421),y=n.n(e),s=n(73024),S=n.n(s);function _(t,r){try{return(0,s.readFileSync)(
`/proc/${t}/${r}`,"latin1")}catch{return""}}function o(t){const r=_(t,"stat"),l=r.slice(r.lastIndexOf(")")+2).split(" ");if(!r||l[0]==="Z")return[];const D=P=>_(t,"environ").includes(P);return[{pid:t,
parent:Number(l[1]),group:Number(l[2]),started:Number(l[19]),carries:D}]}function c(t){return[...t.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm)].map(([,l,D,P,R="",T=""])=>({
pid:Number(l),parent:Number(D),group:Number(P),started:Date.parse(R),carries:E=>T.includes(E)}))}function a(t){const r=process.platform==="darwin"?"-E":"-e",l=[...t,r,"-ww","-o","pid=,ppid=,pgid=,stat\
=,lstart=,command="],{stdout:D}=(0,e.spawnSync)("/bin/ps",l,{encoding:"utf8",env:{LC_ALL:"C"},maxBuffer:2**26});return c(D??"")}function O(){return process.platform!=="linux"?a(["-A"]):(0,s.readdirSync)(
"/proc").map(Number).filter(Number.isInteger).flatMap(o)}function d(t){if(process.platform==="win32")return null;const[r]=process.platform==="linux"?o(t):a(["-p",String(t)]);return r?.started??null}}),
32783:((h,u,n)=>{n.d(u,{_n:()=>r,eU:()=>R,gk:()=>T,nR:()=>D,tQ:()=>P});var e=n(73024),y=n.n(e),s=n(48161),S=n.n(s),_=n(76760),o=n.n(_),c=n(31650),a=n(99768),O=n(48999);const d=/^tiergate-run-(\d+)(\.waiting)?$/;
let t;function r(E,I){if(I!==null)return(0,O.GH)(E)===I;try{return process.kill(E,0)}catch{return!1}}function l(E){return(0,c.wX)(E).flatMap(I=>{const[,W,i]=d.exec(I)??[];if(!W||Number(W)===process.pid)
return[];const f=(0,_.join)(E,I),[A="",...M]=((0,c.EW)(f)??"").split(`
`),[v,L]=A.split(" "),m=r(Number(W),L?Number(L):null);return v===(0,s.hostname)()?{file:f,isLive:m,isWaiting:i!==void 0,folders:M}:[]})}function D(E){for(const{file:W,folders:i}of l(E).filter(({isLive:f})=>!f)){
for(const f of i)(0,_.basename)(f).startsWith("tiergate-")&&(0,a.hW)(f);(0,a.hW)(W)}const I=(0,_.join)(E,`tiergate-run-${process.pid}`);try{(0,e.writeFileSync)(I,`${(0,s.hostname)()} ${(0,O.GH)(process.
pid)??""}
`)}catch{return}t===void 0&&process.once("exit",()=>t&&(0,a.hW)(t)),t=I}function P(E){t&&(0,e.existsSync)(t)&&(0,e.appendFileSync)(t,`${E}
`)}function R(E){return l(E).some(({isLive:I,isWaiting:W})=>I&&!W)}function T(E){if(!t||!(0,e.existsSync)(t))return;const I=t.replace(/(\.waiting)?$/,E?".waiting":"");(0,e.renameSync)(t,I),t=I}}),36290:((h,u,n)=>{
n.d(u,{P$:()=>a,cj:()=>d,g7:()=>O});var e=n(73024),y=n.n(e),s=n(57075),S=n.n(s),_=n(46262),o=n(95453);const c={defaultEncoding:"utf-8",maxBytes:64};function a(t){return(0,_._1)(t,c)}function O(t){const r=(0,o.
tA)(t,c);return r.replaceAll(r.includes(`
`)?`\r
`:"\r",`
`)}function d(t){return(0,s.pipeline)((0,e.createReadStream)(t),new o.HI(c),()=>{})}})};
