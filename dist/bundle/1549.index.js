"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var W=Object.defineProperty;var U=Object.getOwnPropertyDescriptor;var B=Object.getOwnPropertyNames;var K=Object.prototype.hasOwnProperty;var j=(I,d)=>{for(var n in d)W(I,n,{get:d[n],enumerable:!0})},F=(I,d,n,s)=>{if(d&&typeof d=="object"||typeof d=="function")for(let a of B(d))!K.call(I,a)&&a!==n&&W(I,a,{get:()=>d[a],enumerable:!(s=U(d,
a))||s.enumerable});return I};var x=I=>F(W({},"__esModule",{value:!0}),I);var w={};j(w,{id:()=>$,ids:()=>G,modules:()=>H});module.exports=x(w);const $=1549,G=[1549,8734],H={6644:((I,d,n)=>{n.d(d,{$z:()=>l,XN:()=>f,c1:()=>_,dM:()=>a,pD:()=>s});function s(u,t=i=>i){const i=new Map;
for(const e of u){const o=t(e);i.has(o)||i.set(o,e)}return[...i.values()]}function a(u){return[...new Set(u)].filter(t=>t!==null)}function l(u,t){const i=new Map;for(const e of u){const o=t(e),c=i.get(
o);c?c.push(e):i.set(o,[e])}return i}function _(u,t){return[...l(u,t).values()]}function f(u,t){return u.reduce((i,e)=>i+(t(e)??0),0)}}),24325:((I,d,n)=>{n.d(d,{N6:()=>u,Vl:()=>l,W_:()=>f,kX:()=>_});var s=n(
6644);const a={PASS:"passed",FAIL:"failed",ERROR:"errors",SKIP:"skipped"};function l(){return{total_tests:0,passed:0,failed:0,errors:0,skipped:0,flaky:0}}function _(t,i,e=1){t.total_tests+=e,t[a[i.status]]+=
e,i.flaky&&(t.flaky+=e)}function f(t){const i=t.filter(o=>o!==null);if(i.length===0)return null;const e=l();for(const o of Object.keys(e))e[o]=(0,s.XN)(i,c=>c[o]);return e}function u({status:t}){return t===
"FAIL"||t==="ERROR"}}),38005:((I,d,n)=>{n.d(d,{K:()=>s,O:()=>a});function s(l){return l.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function a(l){return s(l).replaceAll("/","\\/")}}),24307:((I,d,n)=>{n.d(d,
{RZ:()=>a,ZU:()=>l,y3:()=>s});function s(_){const f=new Map;return u=>{let t=f.get(u);return t===void 0&&!f.has(u)&&f.set(u,t=_(u)),t}}function a(_){const f=s(_);return()=>f(void 0)}function l(_,f=2e4){
const u=new Map;return t=>{const i=u.get(t);if(i!==void 0)return i;u.size>=f&&u.clear();const e=_(t);return u.set(Buffer.from(t).toString(),e),e}}}),91933:((I,d,n)=>{n.d(d,{EK:()=>i,UO:()=>u,bV:()=>f,
iZ:()=>t,jt:()=>_,uJ:()=>l});var s=n(76760),a=n.n(s);function l(...e){return s.posix.join(...e).replace(/(.)\/$/,"$1")}function _(e){const o=e.lastIndexOf("/");return o<0?".":e.slice(0,o)}function f(e){
return e.slice(e.lastIndexOf("/")+1)}function u(e,o){return e==="."||o.startsWith(e)&&(o[e.length]??"/")==="/"}function t(e,o){return s.posix.relative(`/${e}`,`/${o}`)||"."}function i(e,o){return u(e,
o)||u(o,e)}}),28734:((I,d,n)=>{n.d(d,{Problem:()=>l,RS:()=>a,Uu:()=>s,messageOf:()=>f,ny:()=>_});const s=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function a(u){
return{cause:`The disk is full: ${u}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class l extends Error{blocker;constructor(t){super(`${t.cause} ${t.remedy}`),this.blocker=
t}}class _ extends l{constructor(t,i,e={}){super({cause:t,remedy:i,category:"VALIDATION_ERROR",...e})}}function f(u){return typeof u=="object"&&u!==null&&"message"in u?String(u.message):String(u)}}),23803:((I,d,n)=>{
n.d(d,{As:()=>i,Mj:()=>t,PJ:()=>_,Sx:()=>f,We:()=>l,c1:()=>u,v3:()=>e});var s=n(6644),a=n(91933);function l(o){return o.filter(({unreached:c})=>c.length>0).map(({unreached:c})=>`No step runs the test ${c.
length===1?"file":"files"} ${c.join(", ")}.`).sort()}function _(o){return o.left_out.filter(({status:c})=>c==="unaffected")}function f(o){return[...o.steps,..._(o).map(c=>({...c,reasons:[]}))]}function u(o){
const c=(0,s.$z)([...o].sort(),a.jt);return Object.fromEntries([...c].map(([r,h])=>[r,h.map(a.bV)]))}function t({test_files:o={}}){return Object.entries(o).flatMap(([c,r])=>r.map(h=>(0,a.uJ)(c,h)))}function i({
counts:o,exit_code:c,timed_out:r,cached:h,narrowed:O}){return o!==null&&o.errors===0&&c!==null&&!r&&!h&&!O}function e({unaffected_files:o=[]}){return o.flatMap(({files:c})=>t({test_files:c}))}}),43228:((I,d,n)=>{
n.d(d,{BZ:()=>a,iB:()=>s,lG:()=>l});const s=["typecheck","unit","integration","e2e","coverage","lint","mutation"],a=["unit","integration","e2e"];function l(_){return a.includes(_)}}),23665:((I,d,n)=>{
n.d(d,{W:()=>C});var s=n(73024),a=n(76760),l=n(24307),_=n(31650),f=n(91933),u=n(69757),t=n(36431);const i=50,e=3e5,o=["--others","--exclude-standard",...t.rN.map(p=>`--exclude=${p}`)];class c{root;byFolder=new Map;constructor(P){
this.root=P,this.within(".")}claim(P){return this.within((0,f.jt)(P)).delete((0,f.bV)(P))}paths(){return[...this.byFolder].flatMap(([P,D])=>[...D].filter(m=>!t.rN.includes(m)).map(m=>`${P}/${m}`))}within(P){
let D=this.byFolder.get(P);return D||(this.byFolder.set(P,D=new Set((0,_.wX)((0,a.join)(this.root,P)))),P!=="."&&this.claim(P)),D}}function r(p,P){if(P.length===0)return[];const D=P.length>i?[]:P.map(
A=>`:(literal)${A}`),m=(0,u.s0)(p,["ls-files","-z",...o,"--",...D]);return m&&m.toString().split("\0")}function h(p){try{return(0,s.statSync)((0,a.join)(p,".git","index")).size<e}catch{return!1}}function O(p,P){
const D=h(p),m=(0,u.s0)(p,["ls-files","-z","-t","--stage",...D?o:[]]);if(!m)return null;const A=new c(p),g=[],y=[];for(const N of m.toString().split("\0").slice(0,-1)){if(N.startsWith("?")){y.push(N.slice(
2));continue}const L=N.slice(N.indexOf("	")+1);(N.startsWith("H 100")&&A.claim(L)||P(L))&&g.push(L)}const v=D?y:r(p,A.paths());return v&&{tracked:g,untracked:v.filter(P)}}const R=["pyvenv.cfg","conda-\
meta","CACHEDIR.TAG"];function E(p,P){try{if(!(0,s.statSync)((0,a.join)(p,P),{throwIfNoEntry:!1})?.isFile())return null;const D=s.realpathSync.native((0,a.join)(p,P));return D.startsWith((0,a.join)(p,
a.sep))?D:null}catch{return null}}function S(p){try{return(0,s.readdirSync)(p,{withFileTypes:!0})}catch{return[]}}function T(p){const P=[...R,...(0,s.existsSync)((0,a.join)(p,".git"))?[".git"]:[]],D=[],
m=[""];for(const A of m){const g=S((0,a.join)(p,A));if(!(A&&g.some(({name:y})=>P.includes(y))))for(const y of g){const v=A+y.name;t.rN.includes(y.name)||(y.isDirectory()?m.push(`${v}/`):(y.isFile()||E(
p,v))&&D.push(v))}}return D}function M(p){const{tracked:P=[],untracked:D=[]}=O(p,y=>E(p,y)!==null)??{},m=P.concat(D),A=(0,t.aJ)(m.length>0?m:T(p)),g=new Set(D);return{files:A,untracked:A.filter(y=>g.has(
y))}}function C(p){const P=(0,s.existsSync)(p)?s.realpathSync.native(p):p,D=A=>(0,t.O4)(A)===null?null:E(P,A),m=(0,l.RZ)(()=>M(P));return{get files(){return m().files},get untracked(){return m().untracked},
has:A=>D(A)!==null,read(A){const g=D(A);return g===null?null:(0,_.EW)(g)}}}}),36431:((I,d,n)=>{n.d(d,{O4:()=>t,aJ:()=>i,rN:()=>_});var s=n(76760),a=n.n(s),l=n(91933);const _=[".git","node_modules","si\
te-packages","__pycache__",".tox",".nox"],f=new RegExp(`(^|/)(${_.join("|").replaceAll(".","\\.")})/`),u=/\/(pyvenv\.cfg|conda-meta\/history)$/;function t(e){const o=s.posix.normalize(e);return o.startsWith(
"/")||o.startsWith("../")||o.includes("\0")||f.test(o)?null:o}function i(e){const o=new Set(e.filter(r=>u.test(r)).map(r=>r.replace(u,""))),c=r=>r!=="."&&(o.has(r)||c((0,l.jt)(r)));return e.filter(r=>!f.
test(r)&&!(o.size>0&&c(r))).sort().filter((r,h,O)=>r!==O[h+1])}}),69364:((I,d,n)=>{n.d(d,{bv:()=>a,d3:()=>u,or:()=>s,sO:()=>l,zU:()=>f});function s(t,i,e=process.platform){return e!=="win32"?i:Object.
keys(t).find(o=>o.toUpperCase()===i.toUpperCase())??i}function a(t,i,e=process.platform){return t[s(t,i,e)]}function l(t,i,e=process.platform){const o={...t};for(const[c,r]of Object.entries(i)){const h=s(
o,c,e);r===void 0?delete o[h]:o[h]=r}return o}function _(t){return t==="win32"?";":":"}function f(t,i=process.platform){const e=(a(t,"PATH",i)??"").split(_(i)).filter(Boolean);return i==="win32"?e.map(
o=>o.replaceAll('"',"")):e}function u(t,i,e=process.platform){if(i.length===0)return t;const o=[...i,a(t,"PATH",e)].filter(Boolean).join(_(e));return l(t,{PATH:o},e)}}),31650:((I,d,n)=>{n.d(d,{EW:()=>f,
gZ:()=>_,on:()=>t,wX:()=>u});var s=n(73024),a=n.n(s),l=n(36290);const _=8*1024*1024;function f(i){try{const e=(0,s.statSync)(i,{throwIfNoEntry:!1});return e?.isFile()&&e.size<=_?(0,l.g7)((0,s.readFileSync)(
i)):null}catch{return null}}function u(i){try{return(0,s.readdirSync)(i)}catch{return[]}}function t(i,e,o){const c=(0,s.statSync)(i,{throwIfNoEntry:!1});if(!c?.isFile())return"";const[r,h]=[Buffer.alloc(
e),(0,s.openSync)(i,"r")];try{const O=o==="start"?0:Math.max(0,c.size-e);return r.toString("utf8",0,(0,s.readSync)(h,r,{position:O}))}finally{(0,s.closeSync)(h)}}}),99768:((I,d,n)=>{n.d(d,{b$:()=>e,hW:()=>t,
mo:()=>f,nM:()=>u,uP:()=>o});var s=n(73024),a=n.n(s),l=n(76760),_=n.n(l);function f(c,r){(0,s.mkdirSync)(r,{recursive:!0});for(const h of(0,s.readdirSync)(c,{withFileTypes:!0}))(h.isDirectory()?f:s.copyFileSync)(
(0,l.join)(c,h.name),(0,l.join)(r,h.name))}function u(c){try{(0,s.unlinkSync)(c)}catch(r){if(r.code!=="ENOENT")throw r}}function t(c){try{if(!(0,s.lstatSync)(c).isDirectory())return(0,s.unlinkSync)(c);
for(const r of(0,s.readdirSync)(c))t((0,l.join)(c,r));(0,s.rmdirSync)(c)}catch{}}const i=1024*1024;function e(c){return["ENOSPC","EDQUOT"].includes(c?.code??"")}function o(c){try{const{blocks:r,bavail:h,
bsize:O}=(0,s.statfsSync)(c);return r>0&&h*O<i}catch{return!1}}}),69757:((I,d,n)=>{n.d(d,{Qo:()=>O,_K:()=>r,bd:()=>i,rf:()=>o,s0:()=>h});var s=n(31421),a=n.n(s),l=n(73024),_=n.n(l),f=n(76760),u=n.n(f),
t=n(41228);const i=["-c","core.quotePath=false","-c","core.fsmonitor=false"],e=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;function o(R){if((0,l.existsSync)((0,f.join)(R,".git")))return R;const E=(0,f.
dirname)(R);return E===R?null:o(E)}function c(R){const{GITHUB_ACTIONS:E,GITHUB_WORKSPACE:S=""}=process.env;if(E!=="true"||!(0,l.existsSync)(S)||!(0,l.existsSync)(R))return{};const T=o((0,l.realpathSync)(
R));return T===null||(0,t.R)((0,l.realpathSync)(S),T)===null?{}:{GIT_DIR:(0,f.join)(T,".git"),GIT_WORK_TREE:T}}function r(R){const E={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"};for(const[S,T]of Object.
entries(process.env))T!==void 0&&!e.test(S)&&(E[S]=T);return{...E,...c(R)}}function h(R,E,S={}){const{status:T,stdout:M}=(0,s.spawnSync)("git",[...i,...E],{cwd:R,env:{...r(R),...S.env},input:S.input??
"",maxBuffer:1/0,windowsHide:!0});return T===0?M:null}function O(R){const E=String(h(R,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[S=""]=E.split(`

`,1),T=/^(\w+) commit /.exec(S)?.[1],M=S.match(/(?<=^parent )\w+$/gm)??[];return T?{sha:T,parents:M,hasFirstParent:!E.endsWith(`HEAD^ missing
`)}:null}}),16123:((I,d,n)=>{n.d(d,{$6:()=>f,Zd:()=>t,af:()=>l,b6:()=>o,bI:()=>s,c3:()=>i,fK:()=>a,gT:()=>_,i1:()=>u,rl:()=>c,tI:()=>e});function s(r){return typeof r=="object"&&r!==null&&!Array.isArray(
r)}function a(r,...h){return h.reduce((O,R)=>typeof O=="object"&&O!==null&&Object.hasOwn(O,R)?O[R]:void 0,r)}function l(r,...h){const O=a(r,...h);return s(O)?O:{}}function _(r,...h){const O=a(r,...h);
return Array.isArray(O)?O:O==null?[]:[O]}function f(r,...h){const O=a(r,...h);return typeof O=="number"||typeof O=="boolean"||typeof O=="bigint"?String(O):typeof O=="string"?O:null}function u(r,...h){
return _(r,...h).flatMap(O=>f(O)??[])}function t(r,...h){return Object.fromEntries(Object.entries(l(r,...h)).flatMap(([O,R])=>{const E=f(R);return E===null?[]:[[O,E]]}))}function i(r){return Array.isArray(
r)?r:[]}function e(r){return i(r).filter(s)}function o(r){return typeof r=="string"?r:void 0}function c(r){return typeof r=="number"?r:void 0}}),41228:((I,d,n)=>{n.d(d,{R:()=>l,p:()=>_});var s=n(76760),
a=n.n(s);function l(f,u){const t=(0,s.relative)(f,u).replaceAll(s.sep,"/");return t===".."||t.startsWith("../")||(0,s.isAbsolute)(t)?null:t||"."}function _(f,u){return l(f,u)??u.replaceAll(s.sep,"/")}}),
58707:((I,d,n)=>{n.d(d,{Cn:()=>O,IU:()=>i,eh:()=>h});var s=n(38005),a=n(73024),l=n.n(a),_=n(76760),f=n.n(_);const u=8,t=2048;class i{values=new Set;heads=null;add(E){this.values.add(E),this.heads=null}find(E){
const S=[];if(this.values.size===0||E.length<t&&!this.anyHead().test(E))return S;for(const T of this.values)for(let M=E.indexOf(T);M>=0;M=E.indexOf(T,M+T.length))S.push({start:M,end:M+T.length});return S}unfinishedFrom(E){
let S=E.length;for(const T of this.values){const M=T.charAt(0);let C=E.indexOf(M,E.length-T.length+1);for(;C>=0&&!T.startsWith(E.slice(C));)C=E.indexOf(M,C+1);C>=0&&(S=Math.min(S,C))}return S}anyHead(){
const E=S=>(0,s.K)(S.slice(0,u));return this.heads??=new RegExp([...this.values].map(E).join("|"))}}const e=/(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY|CONNECTION_?STRING|_(?:KEY|PASS|PWD|PAT|AUTH|DSN|SAS))$/,
o=/(?:^|_)(?:TOKENS?|SECRETS?|PASSWORDS?|(?:API|PRIVATE|ACCESS)_KEYS?|CONNECTION_?STRINGS?)(?:_|$)/,c=/(?:_(?:PATH|FILE|DIR|URL|URI|ENDPOINT|HOST|ID|NAME|ARN|TYPE|HEADER|SOURCE|PROVIDER|BACKEND|STORE|REGION|ISSUER|AUDIENCE|SCOPE|TTL|EXPIRY|LENGTH)|(?:PUBLIC|CACHE|PROJECT|SORT|PARTITION)_KEY)$/,
r=/^(?:password|postgres|postgresql|changeme|undefined|disabled|required|optional|localhost|development|production|placeholder|(.)\1*)$/i;function h(R){const E=R.toUpperCase().replace(/[-.]/g,"_");return(e.
test(E)||o.test(E))&&!c.test(E)}function O(R){const E=/\d/.test(R)&&/[a-z]/i.test(R)?6:8;return R.length<E||r.test(R)||(0,_.isAbsolute)(R)&&(0,a.existsSync)(R)}}),36290:((I,d,n)=>{n.d(d,{P$:()=>i,cj:()=>o,
g7:()=>e});var s=n(73024),a=n.n(s),l=n(57075),_=n.n(l),f=n(46262),u=n(95453);const t={defaultEncoding:"utf-8",maxBytes:64};function i(c){return(0,f._1)(c,t)}function e(c){const r=(0,u.tA)(c,t);return r.
replaceAll(r.includes(`
`)?`\r
`:"\r",`
`)}function o(c){return(0,l.pipeline)((0,s.createReadStream)(c),new u.HI(t),()=>{})}})};
