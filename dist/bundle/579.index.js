"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var L=Object.defineProperty;var K=Object.getOwnPropertyDescriptor;var U=Object.getOwnPropertyNames;var F=Object.prototype.hasOwnProperty;var x=(h,_)=>{for(var t in _)L(h,t,{get:_[t],enumerable:!0})},j=(h,_,t,e)=>{if(_&&typeof _=="object"||typeof _=="function")for(let a of U(_))!F.call(h,a)&&a!==t&&L(h,a,{get:()=>_[a],enumerable:!(e=K(_,
a))||e.enumerable});return h};var N=h=>j(L({},"__esModule",{value:!0}),h);var k={};x(k,{id:()=>$,ids:()=>w,modules:()=>b});module.exports=N(k);const $=579,w=[579,8734],b={26570:((h,_,t)=>{t.d(_,{BF:()=>l,HE:()=>o,Yd:()=>i});var e=t(76760),a=t.n(e),c=t(31650);const O=".githu\
b/workflows";function l(u){return(0,c.wX)((0,e.join)(u,O)).filter(s=>/\.ya?ml$/.test(s)).map(s=>`${O}/${s}`)}function i(u){return/\.github\/workflows\/([^@]+)/.exec(u.GITHUB_WORKFLOW_REF??"")?.[1]}function o(u,s){
if(!s.GITHUB_ACTIONS)return[];const r=i(s),f=n=>!!(0,c.EW)((0,e.join)(u,n))?.includes("workflow_call");return l(u).filter(n=>!r||n===`${O}/${r}`||f(n))}}),6644:((h,_,t)=>{t.d(_,{$z:()=>c,XN:()=>l,c1:()=>O,
dM:()=>a,pD:()=>e});function e(i,o=u=>u){const u=new Map;for(const s of i){const r=o(s);u.has(r)||u.set(r,s)}return[...u.values()]}function a(i){return[...new Set(i)].filter(o=>o!==null)}function c(i,o){
const u=new Map;for(const s of i){const r=o(s),f=u.get(r);f?f.push(s):u.set(r,[s])}return u}function O(i,o){return[...c(i,o).values()]}function l(i,o){return i.reduce((u,s)=>u+(o(s)??0),0)}}),24325:((h,_,t)=>{
t.d(_,{N6:()=>i,Vl:()=>c,W_:()=>l,kX:()=>O});var e=t(6644);const a={PASS:"passed",FAIL:"failed",ERROR:"errors",SKIP:"skipped"};function c(){return{total_tests:0,passed:0,failed:0,errors:0,skipped:0,flaky:0}}
function O(o,u,s=1){o.total_tests+=s,o[a[u.status]]+=s,u.flaky&&(o.flaky+=s)}function l(o){const u=o.filter(r=>r!==null);if(u.length===0)return null;const s=c();for(const r of Object.keys(s))s[r]=(0,e.
XN)(u,f=>f[r]);return s}function i({status:o}){return o==="FAIL"||o==="ERROR"}}),38005:((h,_,t)=>{t.d(_,{K:()=>e,O:()=>a});function e(c){return c.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function a(c){return e(
c).replaceAll("/","\\/")}}),24307:((h,_,t)=>{t.d(_,{RZ:()=>a,ZU:()=>c,y3:()=>e});function e(O){const l=new Map;return i=>{let o=l.get(i);return o===void 0&&!l.has(i)&&l.set(i,o=O(i)),o}}function a(O){
const l=e(O);return()=>l(void 0)}function c(O,l=2e4){const i=new Map;return o=>{const u=i.get(o);if(u!==void 0)return u;i.size>=l&&i.clear();const s=O(o);return i.set(Buffer.from(o).toString(),s),s}}}),
91933:((h,_,t)=>{t.d(_,{EK:()=>u,UO:()=>i,bV:()=>l,iZ:()=>o,jt:()=>O,uJ:()=>c});var e=t(76760),a=t.n(e);function c(...s){return e.posix.join(...s).replace(/(.)\/$/,"$1")}function O(s){const r=s.lastIndexOf(
"/");return r<0?".":s.slice(0,r)}function l(s){return s.slice(s.lastIndexOf("/")+1)}function i(s,r){return s==="."||r.startsWith(s)&&(r[s.length]??"/")==="/"}function o(s,r){return e.posix.relative(`/${s}`,
`/${r}`)||"."}function u(s,r){return i(s,r)||i(r,s)}}),28734:((h,_,t)=>{t.d(_,{Problem:()=>c,RS:()=>a,Uu:()=>e,messageOf:()=>l,ny:()=>O});const e=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERRO\
R","RUNTIME_ERROR","BLOCKED"];function a(i){return{cause:`The disk is full: ${i}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class c extends Error{blocker;constructor(o){
super(`${o.cause} ${o.remedy}`),this.blocker=o}}class O extends c{constructor(o,u,s={}){super({cause:o,remedy:u,category:"VALIDATION_ERROR",...s})}}function l(i){return typeof i=="object"&&i!==null&&"\
message"in i?String(i.message):String(i)}}),23803:((h,_,t)=>{t.d(_,{As:()=>u,Mj:()=>o,PJ:()=>O,Sx:()=>l,We:()=>c,c1:()=>i,v3:()=>s});var e=t(6644),a=t(91933);function c(r){return r.filter(({unreached:f})=>f.
length>0).map(({unreached:f})=>`No step runs the test ${f.length===1?"file":"files"} ${f.join(", ")}.`).sort()}function O(r){return r.left_out.filter(({status:f})=>f==="unaffected")}function l(r){return[
...r.steps,...O(r).map(f=>({...f,reasons:[]}))]}function i(r){const f=(0,e.$z)([...r].sort(),a.jt);return Object.fromEntries([...f].map(([n,d])=>[n,d.map(a.bV)]))}function o({test_files:r={}}){return Object.
entries(r).flatMap(([f,n])=>n.map(d=>(0,a.uJ)(f,d)))}function u({counts:r,exit_code:f,timed_out:n,cached:d,narrowed:E}){return r!==null&&r.errors===0&&f!==null&&!n&&!d&&!E}function s({unaffected_files:r=[]}){
return r.flatMap(({files:f})=>o({test_files:f}))}}),43228:((h,_,t)=>{t.d(_,{BZ:()=>a,iB:()=>e,lG:()=>c});const e=["typecheck","unit","integration","e2e","coverage","lint","mutation"],a=["unit","integr\
ation","e2e"];function c(O){return a.includes(O)}}),23665:((h,_,t)=>{t.d(_,{W:()=>C});var e=t(73024),a=t(76760),c=t(24307),O=t(31650),l=t(91933),i=t(69757),o=t(36431);const u=50,s=3e5,r=["--others","-\
-exclude-standard",...o.rN.map(m=>`--exclude=${m}`)];class f{root;byFolder=new Map;constructor(R){this.root=R,this.within(".")}claim(R){return this.within((0,l.jt)(R)).delete((0,l.bV)(R))}paths(){return[
...this.byFolder].flatMap(([R,I])=>[...I].filter(p=>!o.rN.includes(p)).map(p=>`${R}/${p}`))}within(R){let I=this.byFolder.get(R);return I||(this.byFolder.set(R,I=new Set((0,O.wX)((0,a.join)(this.root,
R)))),R!=="."&&this.claim(R)),I}}function n(m,R){if(R.length===0)return[];const I=R.length>u?[]:R.map(M=>`:(literal)${M}`),p=(0,i.s0)(m,["ls-files","-z",...r,"--",...I]);return p&&p.toString().split("\
\0")}function d(m){try{return(0,e.statSync)((0,a.join)(m,".git","index")).size<s}catch{return!1}}function E(m,R){const I=d(m),p=(0,i.s0)(m,["ls-files","-z","-t","--stage",...I?r:[]]);if(!p)return null;
const M=new f(m),S=[],A=[];for(const W of p.toString().split("\0").slice(0,-1)){if(W.startsWith("?")){A.push(W.slice(2));continue}const B=W.slice(W.indexOf("	")+1);(W.startsWith("H 100")&&M.claim(B)||
R(B))&&S.push(B)}const g=I?A:n(m,M.paths());return g&&{tracked:S,untracked:g.filter(R)}}const D=["pyvenv.cfg","conda-meta","CACHEDIR.TAG"];function P(m,R){try{if(!(0,e.statSync)((0,a.join)(m,R),{throwIfNoEntry:!1})?.
isFile())return null;const I=e.realpathSync.native((0,a.join)(m,R));return I.startsWith((0,a.join)(m,a.sep))?I:null}catch{return null}}function T(m){try{return(0,e.readdirSync)(m,{withFileTypes:!0})}catch{
return[]}}function y(m){const R=[...D,...(0,e.existsSync)((0,a.join)(m,".git"))?[".git"]:[]],I=[],p=[""];for(const M of p){const S=T((0,a.join)(m,M));if(!(M&&S.some(({name:A})=>R.includes(A))))for(const A of S){
const g=M+A.name;o.rN.includes(A.name)||(A.isDirectory()?p.push(`${g}/`):(A.isFile()||P(m,g))&&I.push(g))}}return I}function v(m){const{tracked:R=[],untracked:I=[]}=E(m,A=>P(m,A)!==null)??{},p=R.concat(
I),M=(0,o.aJ)(p.length>0?p:y(m)),S=new Set(I);return{files:M,untracked:M.filter(A=>S.has(A))}}function C(m){const R=(0,e.existsSync)(m)?e.realpathSync.native(m):m,I=M=>(0,o.O4)(M)===null?null:P(R,M),p=(0,c.
RZ)(()=>v(R));return{get files(){return p().files},get untracked(){return p().untracked},has:M=>I(M)!==null,read(M){const S=I(M);return S===null?null:(0,O.EW)(S)}}}}),36431:((h,_,t)=>{t.d(_,{O4:()=>o,
aJ:()=>u,rN:()=>O});var e=t(76760),a=t.n(e),c=t(91933);const O=[".git","node_modules","site-packages","__pycache__",".tox",".nox"],l=new RegExp(`(^|/)(${O.join("|").replaceAll(".","\\.")})/`),i=/\/(pyvenv\.cfg|conda-meta\/history)$/;
function o(s){const r=e.posix.normalize(s);return r.startsWith("/")||r.startsWith("../")||r.includes("\0")||l.test(r)?null:r}function u(s){const r=new Set(s.filter(n=>i.test(n)).map(n=>n.replace(i,""))),
f=n=>n!=="."&&(r.has(n)||f((0,c.jt)(n)));return s.filter(n=>!l.test(n)&&!(r.size>0&&f(n))).sort().filter((n,d,E)=>n!==E[d+1])}}),31650:((h,_,t)=>{t.d(_,{EW:()=>l,gZ:()=>O,on:()=>o,wX:()=>i});var e=t(73024),
a=t.n(e),c=t(36290);const O=8*1024*1024;function l(u){try{const s=(0,e.statSync)(u,{throwIfNoEntry:!1});return s?.isFile()&&s.size<=O?(0,c.g7)((0,e.readFileSync)(u)):null}catch{return null}}function i(u){
try{return(0,e.readdirSync)(u)}catch{return[]}}function o(u,s,r){const f=(0,e.statSync)(u,{throwIfNoEntry:!1});if(!f?.isFile())return"";const[n,d]=[Buffer.alloc(s),(0,e.openSync)(u,"r")];try{const E=r===
"start"?0:Math.max(0,f.size-s);return n.toString("utf8",0,(0,e.readSync)(d,n,{position:E}))}finally{(0,e.closeSync)(d)}}}),99768:((h,_,t)=>{t.d(_,{b$:()=>r,bx:()=>i,hW:()=>u,nM:()=>o,uP:()=>f});var e=t(
73024),a=t.n(e),c=t(76760),O=t.n(c);function l(n,d){try{(0,e.linkSync)(n,d)}catch{(0,e.copyFileSync)(n,d)}}function i(n,d){(0,e.mkdirSync)(d,{recursive:!0});for(const E of(0,e.readdirSync)(n,{withFileTypes:!0}))
(E.isDirectory()?i:l)((0,c.join)(n,E.name),(0,c.join)(d,E.name))}function o(n){try{(0,e.unlinkSync)(n)}catch(d){if(d.code!=="ENOENT")throw d}}function u(n){try{if(!(0,e.lstatSync)(n).isDirectory())return(0,e.
unlinkSync)(n);for(const d of(0,e.readdirSync)(n))u((0,c.join)(n,d));(0,e.rmdirSync)(n)}catch{}}const s=1024*1024;function r(n){return["ENOSPC","EDQUOT"].includes(n?.code??"")}function f(n){try{const{
blocks:d,bavail:E,bsize:D}=(0,e.statfsSync)(n);return d>0&&E*D<s}catch{return!1}}}),69757:((h,_,t)=>{t.d(_,{Qo:()=>E,_K:()=>n,bd:()=>u,rf:()=>r,s0:()=>d});var e=t(31421),a=t.n(e),c=t(73024),O=t.n(c),l=t(
76760),i=t.n(l),o=t(41228);const u=["-c","core.quotePath=false","-c","core.fsmonitor=false"],s=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;function r(D){if((0,c.existsSync)((0,l.join)(D,".git")))
return D;const P=(0,l.dirname)(D);return P===D?null:r(P)}function f(D){const{GITHUB_ACTIONS:P,GITHUB_WORKSPACE:T=""}=process.env;if(P!=="true"||!(0,c.existsSync)(T)||!(0,c.existsSync)(D))return{};const y=r(
(0,c.realpathSync)(D));return y===null||(0,o.R)((0,c.realpathSync)(T),y)===null?{}:{GIT_DIR:(0,l.join)(y,".git"),GIT_WORK_TREE:y}}function n(D){const P={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"};
for(const[T,y]of Object.entries(process.env))y!==void 0&&!s.test(T)&&(P[T]=y);return{...P,...f(D)}}function d(D,P,T={}){const{status:y,stdout:v}=(0,e.spawnSync)("git",[...u,...P],{cwd:D,env:{...n(D),...T.
env},input:T.input??"",maxBuffer:1/0,windowsHide:!0});return y===0?v:null}function E(D){const P=String(d(D,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[T=""]=P.split(`

`,1),y=/^(\w+) commit /.exec(T)?.[1],v=T.match(/(?<=^parent )\w+$/gm)??[];return y?{sha:y,parents:v,hasFirstParent:!P.endsWith(`HEAD^ missing
`)}:null}}),16123:((h,_,t)=>{t.d(_,{$6:()=>l,Zd:()=>o,af:()=>c,b6:()=>r,bI:()=>e,c3:()=>u,fK:()=>a,gT:()=>O,i1:()=>i,rl:()=>f,tI:()=>s});function e(n){return typeof n=="object"&&n!==null&&!Array.isArray(
n)}function a(n,...d){return d.reduce((E,D)=>typeof E=="object"&&E!==null&&Object.hasOwn(E,D)?E[D]:void 0,n)}function c(n,...d){const E=a(n,...d);return e(E)?E:{}}function O(n,...d){const E=a(n,...d);
return Array.isArray(E)?E:E==null?[]:[E]}function l(n,...d){const E=a(n,...d);return typeof E=="number"||typeof E=="boolean"||typeof E=="bigint"?String(E):typeof E=="string"?E:null}function i(n,...d){
return O(n,...d).flatMap(E=>l(E)??[])}function o(n,...d){return Object.fromEntries(Object.entries(c(n,...d)).flatMap(([E,D])=>{const P=l(D);return P===null?[]:[[E,P]]}))}function u(n){return Array.isArray(
n)?n:[]}function s(n){return u(n).filter(e)}function r(n){return typeof n=="string"?n:void 0}function f(n){return typeof n=="number"?n:void 0}}),41228:((h,_,t)=>{t.d(_,{R:()=>c,p:()=>O});var e=t(76760),
a=t.n(e);function c(l,i){const o=(0,e.relative)(l,i).replaceAll(e.sep,"/");return o===".."||o.startsWith("../")||(0,e.isAbsolute)(o)?null:o||"."}function O(l,i){return c(l,i)??i.replaceAll(e.sep,"/")}}),
36290:((h,_,t)=>{t.d(_,{P$:()=>u,cj:()=>r,g7:()=>s});var e=t(73024),a=t.n(e),c=t(57075),O=t.n(c),l=t(46262),i=t(95453);const o={defaultEncoding:"utf-8",maxBytes:64};function u(f){return(0,l._1)(f,o)}function s(f){
const n=(0,i.tA)(f,o);return n.replaceAll(n.includes(`
`)?`\r
`:"\r",`
`)}function r(f){return(0,c.pipeline)((0,e.createReadStream)(f),new i.HI(o),()=>{})}})};
