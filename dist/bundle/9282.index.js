"use strict";exports.id=9282,exports.ids=[9282,8734,6901],exports.modules={9458:((L,P,n)=>{n.d(P,{e:()=>r,j:()=>l});var e=n(31421),S=n.n(e),s=n(73024),T=n.n(s),_=n(76760),o=n.n(_),c=n(31650),a=n(99768);const E=`Ti\
ergate has put the base commit's source into this checkout, and will remove this file when it is done.
`,d="process.stdin.resume().on('close', () => require('fs').unlinkSync(process.argv[1]))";let t;function r(D){const O=(0,_.join)(D,"index.lock");try{(0,s.writeFileSync)(O,E,{flag:"wx"})}catch{return}t=
(0,e.spawn)(process.execPath,["-e",d,O],{detached:!0,env:{},stdio:["pipe","ignore","ignore"],windowsHide:!0}).on("error",()=>{})}function l(D){t?.kill("SIGKILL"),t=void 0;const O=(0,_.join)(D,"index.l\
ock");(0,c.EW)(O)===E&&(0,a.nM)(O)}}),85191:((L,P,n)=>{n.d(P,{DQ:()=>c,iR:()=>o,qb:()=>_});var e=n(73024),S=n.n(e),s=n(76760),T=n.n(s);function _(a){const E=(0,s.join)(a,".git");return(0,e.statSync)(E,
{throwIfNoEntry:!1})?.isFile()?(0,s.resolve)(a,(0,e.readFileSync)(E,"utf8").replace(/^gitdir:/,"").trim()):E}function o(a){return(0,s.join)(_(a),"tiergate-proof","note.json")}function c(a){return(0,e.
existsSync)(o(a))}}),89282:((L,P,n)=>{n.r(P),n.d(P,{copiesOf:()=>l,nextSecond:()=>D,restoreHead:()=>h,undoInterruptedProof:()=>W});var e=n(73024),S=n.n(e),s=n(76760),T=n.n(s),_=n(28734),o=n(65791),c=n(
99768),a=n(69757),E=n(32783),d=n(9458),t=n(85191);const r=4096;function l(i,{pid:f}){const R=(0,s.join)((0,s.dirname)((0,t.iR)(i)),String(f));return{head:(0,s.join)(R,"head"),base:(0,s.join)(R,"base"),
outputs:(0,s.join)(R,"outputs")}}function D(i,f){const R=Date.now()/1e3,M=m=>Math.floor(((0,e.lstatSync)((0,s.join)(i,m),{throwIfNoEntry:!1})?.mtimeMs??0)/1e3),v=new Set(f.map(M));let A=Math.floor(R);
for(;v.has(A)||v.has(A+1);)A++;return Math.max(R,A)}function O(i){try{return JSON.parse((0,e.readFileSync)((0,t.iR)(i),"utf8"))}catch(f){if(f instanceof SyntaxError||!(0,e.existsSync)((0,t.iR)(i)))return null;
throw f}}function I(i,f){const R=M=>!i||!M?M?.isLink??!1:i.bytes.length%r===0&&M.bytes.subarray(0,i.bytes.length).equals(i.bytes);return f.some(M=>(0,o.q1)(i,M)||R(M))}function y(i){(0,d.j)((0,t.qb)(i)),
(0,c.nM)((0,t.iR)(i)),(0,c.hW)((0,s.dirname)((0,t.iR)(i)))}function u(i,f,R){const M=l(i,f),v=D(i,f.paths),A=[];for(const m of f.paths){const[C=null,p=null,g=null]=[i,M.head,M.base].map(K=>(0,o.un)((0,s.
join)(K,m)));if((0,o.q1)(C,p)&&C?.mode===p?.mode)continue;const B=!I(C,[p,g]);B&&A.push(m),(!B||R(m,C))&&(0,o.Jq)((0,s.join)(i,m),p,v)}for(const m of f.outputs??[])(0,e.existsSync)((0,s.join)(M.outputs,
m))&&((0,c.hW)((0,s.join)(i,m)),(0,e.mkdirSync)((0,s.dirname)((0,s.join)(i,m)),{recursive:!0}),(0,e.renameSync)((0,s.join)(M.outputs,m),(0,s.join)(i,m)));for(const m of f.folders.map(C=>(0,s.join)(i,C)))
(0,e.existsSync)(m)&&(0,e.readdirSync)(m).length===0&&(0,e.rmdirSync)(m);return y(i),A}function h(i){const f=O(i);if(f?.pid!==process.pid)return null;const R=(0,s.join)((0,t.qb)(i),"tiergate-kept",String(
Date.now())),M=u(i,f,(v,A)=>((0,o.Jq)((0,s.join)(R,v),A,Date.now()/1e3),!0));return M.length===0?null:`Something wrote to ${M.join(", ")} while the base's source was in place. Tiergate saved that vers\
ion in ${R}.`}function W(i){const f=O(i);if(!f)return y(i),null;if((0,E._n)(f.pid,f.started))throw new _.Problem({cause:`Another run of Tiergate (process ${f.pid}) has put the base's source into this \
checkout.`,remedy:"Wait for it to end.",category:"BLOCKED"});const R=(0,a.s0)(i,["diff","--name-only","--no-renames","-z",f.commit,"HEAD","--"]),M=new Set(R?.toString().split("\0")),v=f.paths.filter(B=>!M.
has(B)),A=l(i,f).base,m=f.paths.filter(B=>M.has(B)&&(0,o.q1)((0,o.un)((0,s.join)(i,B)),(0,o.un)((0,s.join)(A,B)))),C=u(i,{...f,paths:v},()=>!1),p=`Compare with \`git diff ${f.commit.slice(0,12)}\`.`;if(C.
length>0)throw new _.Problem({cause:`An interrupted proof left the base's version of ${C.join(", ")}, which was then edited. Tiergate has not changed those edits.`,remedy:`${p} Bring your change back \
into each file, and run again.`,category:"BLOCKED"});return`Tiergate restored the checkout after an interrupted proof.${m.length>0?` HEAD has moved since, so ${m.join(", ")} kept the base's version. ${p}`:
""}`}}),28734:((L,P,n)=>{n.d(P,{Problem:()=>s,RS:()=>S,Uu:()=>e,messageOf:()=>_,ny:()=>T});const e=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function S(o){return{
cause:`The disk is full: ${o}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class s extends Error{blocker;constructor(c){super(`${c.cause} ${c.remedy}`),this.blocker=c}}class T extends s{constructor(c,a,E={}){
super({cause:c,remedy:a,category:"VALIDATION_ERROR",...E})}}function _(o){return typeof o=="object"&&o!==null&&"message"in o?String(o.message):String(o)}}),65791:((L,P,n)=>{n.d(P,{Jq:()=>E,q1:()=>a,un:()=>c});
var e=n(73024),S=n.n(e),s=n(76760),T=n.n(s),_=n(99768);const o=128;function c(d){const t=(0,e.lstatSync)(d,{throwIfNoEntry:!1});if(!t)return null;const r=t.isSymbolicLink();return{isLink:r,mode:t.mode&
4095,bytes:r?(0,e.readlinkSync)(d,"buffer"):(0,e.readFileSync)(d)}}function a(d,t){return d&&t?d.isLink===t.isLink&&d.bytes.equals(t.bytes):d===t}function E(d,t,r){const l=(0,e.lstatSync)(d,{throwIfNoEntry:!1});
if(l&&(!t||t.isLink||l.isSymbolicLink())?(0,_.nM)(d):l&&!(l.mode&o)&&(0,e.chmodSync)(d,l.mode|o),!!t){if((0,e.mkdirSync)((0,s.dirname)(d),{recursive:!0}),t.isLink)return(0,e.symlinkSync)(t.bytes,d);(0,e.
writeFileSync)(d,t.bytes,{mode:t.mode}),((0,e.lstatSync)(d).mode&4095)!==t.mode&&(0,e.chmodSync)(d,t.mode);try{(0,e.utimesSync)(d,r,r)}catch{}}}}),31650:((L,P,n)=>{n.d(P,{EW:()=>_,gZ:()=>T,on:()=>c,wX:()=>o});
var e=n(73024),S=n.n(e),s=n(36290);const T=8*1024*1024;function _(a){try{const E=(0,e.statSync)(a,{throwIfNoEntry:!1});return E?.isFile()&&E.size<=T?(0,s.g7)((0,e.readFileSync)(a)):null}catch{return null}}
function o(a){try{return(0,e.readdirSync)(a)}catch{return[]}}function c(a,E,d){const t=(0,e.statSync)(a,{throwIfNoEntry:!1});if(!t?.isFile())return"";const[r,l]=[Buffer.alloc(E),(0,e.openSync)(a,"r")];
try{const D=d==="start"?0:Math.max(0,t.size-E);return r.toString("utf8",0,(0,e.readSync)(l,r,{position:D}))}finally{(0,e.closeSync)(l)}}}),99768:((L,P,n)=>{n.d(P,{b$:()=>E,hW:()=>c,mo:()=>_,nM:()=>o,uP:()=>d});
var e=n(73024),S=n.n(e),s=n(76760),T=n.n(s);function _(t,r){(0,e.mkdirSync)(r,{recursive:!0});for(const l of(0,e.readdirSync)(t,{withFileTypes:!0}))(l.isDirectory()?_:e.copyFileSync)((0,s.join)(t,l.name),
(0,s.join)(r,l.name))}function o(t){try{(0,e.unlinkSync)(t)}catch(r){if(r.code!=="ENOENT")throw r}}function c(t){try{if(!(0,e.lstatSync)(t).isDirectory())return(0,e.unlinkSync)(t);for(const r of(0,e.readdirSync)(
t))c((0,s.join)(t,r));(0,e.rmdirSync)(t)}catch{}}const a=1024*1024;function E(t){return["ENOSPC","EDQUOT"].includes(t?.code??"")}function d(t){try{const{blocks:r,bavail:l,bsize:D}=(0,e.statfsSync)(t);
return r>0&&l*D<a}catch{return!1}}}),69757:((L,P,n)=>{n.d(P,{Qo:()=>D,_K:()=>r,bd:()=>a,rf:()=>d,s0:()=>l});var e=n(31421),S=n.n(e),s=n(73024),T=n.n(s),_=n(76760),o=n.n(_),c=n(41228);const a=["-c","co\
re.quotePath=false","-c","core.fsmonitor=false"],E=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;function d(O){if((0,s.existsSync)((0,_.join)(O,".git")))return O;const I=(0,_.dirname)(O);return I===
O?null:d(I)}function t(O){const{GITHUB_ACTIONS:I,GITHUB_WORKSPACE:y=""}=process.env;if(I!=="true"||!(0,s.existsSync)(y)||!(0,s.existsSync)(O))return{};const u=d((0,s.realpathSync)(O));return u===null||
(0,c.R)((0,s.realpathSync)(y),u)===null?{}:{GIT_DIR:(0,_.join)(u,".git"),GIT_WORK_TREE:u}}function r(O){const I={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"};for(const[y,u]of Object.entries(process.
env))u!==void 0&&!E.test(y)&&(I[y]=u);return{...I,...t(O)}}function l(O,I,y={}){const{status:u,stdout:h}=(0,e.spawnSync)("git",[...a,...I],{cwd:O,env:{...r(O),...y.env},input:y.input??"",maxBuffer:1/0,
windowsHide:!0});return u===0?h:null}function D(O){const I=String(l(O,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[y=""]=I.split(`

`,1),u=/^(\w+) commit /.exec(y)?.[1],h=y.match(/(?<=^parent )\w+$/gm)??[];return u?{sha:u,parents:h,hasFirstParent:!I.endsWith(`HEAD^ missing
`)}:null}}),41228:((L,P,n)=>{n.d(P,{R:()=>s,p:()=>T});var e=n(76760),S=n.n(e);function s(_,o){const c=(0,e.relative)(_,o).replaceAll(e.sep,"/");return c===".."||c.startsWith("../")||(0,e.isAbsolute)(c)?
null:c||"."}function T(_,o){return s(_,o)??o.replaceAll(e.sep,"/")}}),48999:((L,P,n)=>{n.d(P,{$7:()=>E,GH:()=>d});var e=n(31421),S=n.n(e),s=n(73024),T=n.n(s);function _(t,r){try{return(0,s.readFileSync)(
`/proc/${t}/${r}`,"latin1")}catch{return""}}function o(t){const r=_(t,"stat"),l=r.slice(r.lastIndexOf(")")+2).split(" ");if(!r||l[0]==="Z")return[];const D=O=>_(t,"environ").includes(O);return[{pid:t,
parent:Number(l[1]),group:Number(l[2]),started:Number(l[19]),carries:D}]}function c(t){return[...t.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm)].map(([,l,D,O,I="",y=""])=>({
pid:Number(l),parent:Number(D),group:Number(O),started:Date.parse(I),carries:u=>y.includes(u)}))}function a(t){const r=process.platform==="darwin"?"-E":"-e",l=[...t,r,"-ww","-o","pid=,ppid=,pgid=,stat\
=,lstart=,command="],{stdout:D}=(0,e.spawnSync)("/bin/ps",l,{encoding:"utf8",env:{LC_ALL:"C"},maxBuffer:2**26});return c(D??"")}function E(){return process.platform!=="linux"?a(["-A"]):(0,s.readdirSync)(
"/proc").map(Number).filter(Number.isInteger).flatMap(o)}function d(t){if(process.platform==="win32")return null;const[r]=process.platform==="linux"?o(t):a(["-p",String(t)]);return r?.started??null}}),
32783:((L,P,n)=>{n.d(P,{_n:()=>r,eU:()=>I,gk:()=>y,nR:()=>D,tQ:()=>O});var e=n(73024),S=n.n(e),s=n(48161),T=n.n(s),_=n(76760),o=n.n(_),c=n(31650),a=n(99768),E=n(48999);const d=/^tiergate-run-(\d+)(\.waiting)?$/;
let t;function r(u,h){if(h!==null)return(0,E.GH)(u)===h;try{return process.kill(u,0)}catch{return!1}}function l(u){return(0,c.wX)(u).flatMap(h=>{const[,W,i]=d.exec(h)??[];if(!W||Number(W)===process.pid)
return[];const f=(0,_.join)(u,h),[R="",...M]=((0,c.EW)(f)??"").split(`
`),[v,A]=R.split(" "),m=r(Number(W),A?Number(A):null);return v===(0,s.hostname)()?{file:f,isLive:m,isWaiting:i!==void 0,folders:M}:[]})}function D(u){for(const{file:W,folders:i}of l(u).filter(({isLive:f})=>!f)){
for(const f of i)(0,_.basename)(f).startsWith("tiergate-")&&(0,a.hW)(f);(0,a.hW)(W)}const h=(0,_.join)(u,`tiergate-run-${process.pid}`);try{(0,e.writeFileSync)(h,`${(0,s.hostname)()} ${(0,E.GH)(process.
pid)??""}
`)}catch{return}t===void 0&&process.once("exit",()=>t&&(0,a.hW)(t)),t=h}function O(u){t&&(0,e.existsSync)(t)&&(0,e.appendFileSync)(t,`${u}
`)}function I(u){return l(u).some(({isLive:h,isWaiting:W})=>h&&!W)}function y(u){if(!t||!(0,e.existsSync)(t))return;const h=t.replace(/(\.waiting)?$/,u?".waiting":"");(0,e.renameSync)(t,h),t=h}}),36290:((L,P,n)=>{
n.d(P,{P$:()=>a,cj:()=>d,g7:()=>E});var e=n(73024),S=n.n(e),s=n(57075),T=n.n(s),_=n(46262),o=n(95453);const c={defaultEncoding:"utf-8",maxBytes:64};function a(t){return(0,_._1)(t,c)}function E(t){const r=(0,o.
tA)(t,c);return r.replaceAll(r.includes(`
`)?`\r
`:"\r",`
`)}function d(t){return(0,s.pipeline)((0,e.createReadStream)(t),new o.HI(c),()=>{})}})};
