"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var W=Object.defineProperty;var U=Object.getOwnPropertyDescriptor;var B=Object.getOwnPropertyNames;var K=Object.prototype.hasOwnProperty;var j=(I,f)=>{for(var n in f)W(I,n,{get:f[n],enumerable:!0})},F=(I,f,n,s)=>{if(f&&typeof f=="object"||typeof f=="function")for(let c of B(f))!K.call(I,c)&&c!==n&&W(I,c,{get:()=>f[c],enumerable:!(s=U(f,
c))||s.enumerable});return I};var x=I=>F(W({},"__esModule",{value:!0}),I);var b={};j(b,{id:()=>$,ids:()=>G,modules:()=>H});module.exports=x(b);const $=1549,G=[1549,8734],H={6644:((I,f,n)=>{n.d(f,{$z:()=>u,XN:()=>d,c1:()=>O,dM:()=>c,pD:()=>s});function s(l,t=i=>i){const i=new Map;
for(const o of l){const r=t(o);i.has(r)||i.set(r,o)}return[...i.values()]}function c(l){return[...new Set(l)].filter(t=>t!==null)}function u(l,t){const i=new Map;for(const o of l){const r=t(o),a=i.get(
r);a?a.push(o):i.set(r,[o])}return i}function O(l,t){return[...u(l,t).values()]}function d(l,t){return l.reduce((i,o)=>i+(t(o)??0),0)}}),24325:((I,f,n)=>{n.d(f,{N6:()=>l,Vl:()=>u,W_:()=>d,kX:()=>O});var s=n(
6644);const c={PASS:"passed",FAIL:"failed",ERROR:"errors",SKIP:"skipped"};function u(){return{total_tests:0,passed:0,failed:0,errors:0,skipped:0,flaky:0}}function O(t,i,o=1){t.total_tests+=o,t[c[i.status]]+=
o,i.flaky&&(t.flaky+=o)}function d(t){const i=t.filter(r=>r!==null);if(i.length===0)return null;const o=u();for(const r of Object.keys(o))o[r]=(0,s.XN)(i,a=>a[r]);return o}function l({status:t}){return t===
"FAIL"||t==="ERROR"}}),38005:((I,f,n)=>{n.d(f,{K:()=>s,O:()=>c});function s(u){return u.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function c(u){return s(u).replaceAll("/","\\/")}}),24307:((I,f,n)=>{n.d(f,
{RZ:()=>c,ZU:()=>u,y3:()=>s});function s(O){const d=new Map;return l=>{let t=d.get(l);return t===void 0&&!d.has(l)&&d.set(l,t=O(l)),t}}function c(O){const d=s(O);return()=>d(void 0)}function u(O,d=2e4){
const l=new Map;return t=>{const i=l.get(t);if(i!==void 0)return i;l.size>=d&&l.clear();const o=O(t);return l.set(Buffer.from(t).toString(),o),o}}}),91933:((I,f,n)=>{n.d(f,{EK:()=>i,UO:()=>l,bV:()=>d,
iZ:()=>t,jt:()=>O,uJ:()=>u});var s=n(76760),c=n.n(s);function u(...o){return s.posix.join(...o).replace(/(.)\/$/,"$1")}function O(o){const r=o.lastIndexOf("/");return r<0?".":o.slice(0,r)}function d(o){
return o.slice(o.lastIndexOf("/")+1)}function l(o,r){return o==="."||r.startsWith(o)&&(r[o.length]??"/")==="/"}function t(o,r){return s.posix.relative(`/${o}`,`/${r}`)||"."}function i(o,r){return l(o,
r)||l(r,o)}}),28734:((I,f,n)=>{n.d(f,{Problem:()=>u,RS:()=>c,Uu:()=>s,messageOf:()=>d,ny:()=>O});const s=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function c(l){
return{cause:`The disk is full: ${l}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class u extends Error{blocker;constructor(t){super(`${t.cause} ${t.remedy}`),this.blocker=
t}}class O extends u{constructor(t,i,o={}){super({cause:t,remedy:i,category:"VALIDATION_ERROR",...o})}}function d(l){return typeof l=="object"&&l!==null&&"message"in l?String(l.message):String(l)}}),23803:((I,f,n)=>{
n.d(f,{As:()=>i,Mj:()=>t,PJ:()=>O,Sx:()=>d,We:()=>u,c1:()=>l,v3:()=>o});var s=n(6644),c=n(91933);function u(r){return r.filter(({unreached:a})=>a.length>0).map(({unreached:a})=>`No step runs the test ${a.
length===1?"file":"files"} ${a.join(", ")}.`).sort()}function O(r){return r.left_out.filter(({status:a})=>a==="unaffected")}function d(r){return[...r.steps,...O(r).map(a=>({...a,reasons:[]}))]}function l(r){
const a=(0,s.$z)([...r].sort(),c.jt);return Object.fromEntries([...a].map(([e,_])=>[e,_.map(c.bV)]))}function t({test_files:r={}}){return Object.entries(r).flatMap(([a,e])=>e.map(_=>(0,c.uJ)(a,_)))}function i({
counts:r,exit_code:a,timed_out:e,cached:_,narrowed:E}){return r!==null&&r.errors===0&&a!==null&&!e&&!_&&!E}function o({unaffected_files:r=[]}){return r.flatMap(({files:a})=>t({test_files:a}))}}),43228:((I,f,n)=>{
n.d(f,{BZ:()=>c,iB:()=>s,lG:()=>u});const s=["typecheck","unit","integration","e2e","coverage","lint","mutation"],c=["unit","integration","e2e"];function u(O){return c.includes(O)}}),23665:((I,f,n)=>{
n.d(f,{W:()=>C});var s=n(73024),c=n(76760),u=n(24307),O=n(31650),d=n(91933),l=n(69757),t=n(36431);const i=50,o=3e5,r=["--others","--exclude-standard",...t.rN.map(p=>`--exclude=${p}`)];class a{root;byFolder=new Map;constructor(P){
this.root=P,this.within(".")}claim(P){return this.within((0,d.jt)(P)).delete((0,d.bV)(P))}paths(){return[...this.byFolder].flatMap(([P,D])=>[...D].filter(A=>!t.rN.includes(A)).map(A=>`${P}/${A}`))}within(P){
let D=this.byFolder.get(P);return D||(this.byFolder.set(P,D=new Set((0,O.wX)((0,c.join)(this.root,P)))),P!=="."&&this.claim(P)),D}}function e(p,P){if(P.length===0)return[];const D=P.length>i?[]:P.map(
m=>`:(literal)${m}`),A=(0,l.s0)(p,["ls-files","-z",...r,"--",...D]);return A&&A.toString().split("\0")}function _(p){try{return(0,s.statSync)((0,c.join)(p,".git","index")).size<o}catch{return!1}}function E(p,P){
const D=_(p),A=(0,l.s0)(p,["ls-files","-z","-t","--stage",...D?r:[]]);if(!A)return null;const m=new a(p),g=[],y=[];for(const N of A.toString().split("\0").slice(0,-1)){if(N.startsWith("?")){y.push(N.slice(
2));continue}const L=N.slice(N.indexOf("	")+1);(N.startsWith("H 100")&&m.claim(L)||P(L))&&g.push(L)}const v=D?y:e(p,m.paths());return v&&{tracked:g,untracked:v.filter(P)}}const R=["pyvenv.cfg","conda-\
meta","CACHEDIR.TAG"];function h(p,P){try{if(!(0,s.statSync)((0,c.join)(p,P),{throwIfNoEntry:!1})?.isFile())return null;const D=s.realpathSync.native((0,c.join)(p,P));return D.startsWith((0,c.join)(p,
c.sep))?D:null}catch{return null}}function S(p){try{return(0,s.readdirSync)(p,{withFileTypes:!0})}catch{return[]}}function T(p){const P=[...R,...(0,s.existsSync)((0,c.join)(p,".git"))?[".git"]:[]],D=[],
A=[""];for(const m of A){const g=S((0,c.join)(p,m));if(!(m&&g.some(({name:y})=>P.includes(y))))for(const y of g){const v=m+y.name;t.rN.includes(y.name)||(y.isDirectory()?A.push(`${v}/`):(y.isFile()||h(
p,v))&&D.push(v))}}return D}function M(p){const{tracked:P=[],untracked:D=[]}=E(p,y=>h(p,y)!==null)??{},A=P.concat(D),m=(0,t.aJ)(A.length>0?A:T(p)),g=new Set(D);return{files:m,untracked:m.filter(y=>g.has(
y))}}function C(p){const P=(0,s.existsSync)(p)?s.realpathSync.native(p):p,D=m=>(0,t.O4)(m)===null?null:h(P,m),A=(0,u.RZ)(()=>M(P));return{get files(){return A().files},get untracked(){return A().untracked},
has:m=>D(m)!==null,read(m){const g=D(m);return g===null?null:(0,O.EW)(g)}}}}),36431:((I,f,n)=>{n.d(f,{O4:()=>t,aJ:()=>i,rN:()=>O});var s=n(76760),c=n.n(s),u=n(91933);const O=[".git","node_modules","si\
te-packages","__pycache__",".tox",".nox"],d=new RegExp(`(^|/)(${O.join("|").replaceAll(".","\\.")})/`),l=/\/(pyvenv\.cfg|conda-meta\/history)$/;function t(o){const r=s.posix.normalize(o);return r.startsWith(
"/")||r.startsWith("../")||r.includes("\0")||d.test(r)?null:r}function i(o){const r=new Set(o.filter(e=>l.test(e)).map(e=>e.replace(l,""))),a=e=>e!=="."&&(r.has(e)||a((0,u.jt)(e)));return o.filter(e=>!d.
test(e)&&!(r.size>0&&a(e))).sort().filter((e,_,E)=>e!==E[_+1])}}),69364:((I,f,n)=>{n.d(f,{bv:()=>c,d3:()=>l,or:()=>s,sO:()=>u,zU:()=>d});function s(t,i,o=process.platform){return o!=="win32"?i:Object.
keys(t).find(r=>r.toUpperCase()===i.toUpperCase())??i}function c(t,i,o=process.platform){return t[s(t,i,o)]}function u(t,i,o=process.platform){const r={...t};for(const[a,e]of Object.entries(i)){const _=s(
r,a,o);e===void 0?delete r[_]:r[_]=e}return r}function O(t){return t==="win32"?";":":"}function d(t,i=process.platform){const o=(c(t,"PATH",i)??"").split(O(i)).filter(Boolean);return i==="win32"?o.map(
r=>r.replaceAll('"',"")):o}function l(t,i,o=process.platform){if(i.length===0)return t;const r=[...i,c(t,"PATH",o)].filter(Boolean).join(O(o));return u(t,{PATH:r},o)}}),31650:((I,f,n)=>{n.d(f,{EW:()=>d,
gZ:()=>O,on:()=>t,wX:()=>l});var s=n(73024),c=n.n(s),u=n(36290);const O=8*1024*1024;function d(i){try{const o=(0,s.statSync)(i,{throwIfNoEntry:!1});return o?.isFile()&&o.size<=O?(0,u.g7)((0,s.readFileSync)(
i)):null}catch{return null}}function l(i){try{return(0,s.readdirSync)(i)}catch{return[]}}function t(i,o,r){const a=(0,s.statSync)(i,{throwIfNoEntry:!1});if(!a?.isFile())return"";const[e,_]=[Buffer.alloc(
o),(0,s.openSync)(i,"r")];try{const E=r==="start"?0:Math.max(0,a.size-o);return e.toString("utf8",0,(0,s.readSync)(_,e,{position:E}))}finally{(0,s.closeSync)(_)}}}),99768:((I,f,n)=>{n.d(f,{b$:()=>r,bx:()=>l,
hW:()=>i,nM:()=>t,uP:()=>a});var s=n(73024),c=n.n(s),u=n(76760),O=n.n(u);function d(e,_){try{(0,s.linkSync)(e,_)}catch{(0,s.copyFileSync)(e,_)}}function l(e,_){(0,s.mkdirSync)(_,{recursive:!0});for(const E of(0,s.
readdirSync)(e,{withFileTypes:!0}))(E.isDirectory()?l:d)((0,u.join)(e,E.name),(0,u.join)(_,E.name))}function t(e){try{(0,s.unlinkSync)(e)}catch(_){if(_.code!=="ENOENT")throw _}}function i(e){try{if(!(0,s.
lstatSync)(e).isDirectory())return(0,s.unlinkSync)(e);for(const _ of(0,s.readdirSync)(e))i((0,u.join)(e,_));(0,s.rmdirSync)(e)}catch{}}const o=1024*1024;function r(e){return["ENOSPC","EDQUOT"].includes(
e?.code??"")}function a(e){try{const{blocks:_,bavail:E,bsize:R}=(0,s.statfsSync)(e);return _>0&&E*R<o}catch{return!1}}}),69757:((I,f,n)=>{n.d(f,{Qo:()=>E,_K:()=>e,bd:()=>i,rf:()=>r,s0:()=>_});var s=n(
31421),c=n.n(s),u=n(73024),O=n.n(u),d=n(76760),l=n.n(d),t=n(41228);const i=["-c","core.quotePath=false","-c","core.fsmonitor=false"],o=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;function r(R){
if((0,u.existsSync)((0,d.join)(R,".git")))return R;const h=(0,d.dirname)(R);return h===R?null:r(h)}function a(R){const{GITHUB_ACTIONS:h,GITHUB_WORKSPACE:S=""}=process.env;if(h!=="true"||!(0,u.existsSync)(
S)||!(0,u.existsSync)(R))return{};const T=r((0,u.realpathSync)(R));return T===null||(0,t.R)((0,u.realpathSync)(S),T)===null?{}:{GIT_DIR:(0,d.join)(T,".git"),GIT_WORK_TREE:T}}function e(R){const h={GIT_TERMINAL_PROMPT:"\
0",GIT_OPTIONAL_LOCKS:"0"};for(const[S,T]of Object.entries(process.env))T!==void 0&&!o.test(S)&&(h[S]=T);return{...h,...a(R)}}function _(R,h,S={}){const{status:T,stdout:M}=(0,s.spawnSync)("git",[...i,
...h],{cwd:R,env:{...e(R),...S.env},input:S.input??"",maxBuffer:1/0,windowsHide:!0});return T===0?M:null}function E(R){const h=String(_(R,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[S=""]=h.split(`

`,1),T=/^(\w+) commit /.exec(S)?.[1],M=S.match(/(?<=^parent )\w+$/gm)??[];return T?{sha:T,parents:M,hasFirstParent:!h.endsWith(`HEAD^ missing
`)}:null}}),16123:((I,f,n)=>{n.d(f,{$6:()=>d,Zd:()=>t,af:()=>u,b6:()=>r,bI:()=>s,c3:()=>i,fK:()=>c,gT:()=>O,i1:()=>l,rl:()=>a,tI:()=>o});function s(e){return typeof e=="object"&&e!==null&&!Array.isArray(
e)}function c(e,..._){return _.reduce((E,R)=>typeof E=="object"&&E!==null&&Object.hasOwn(E,R)?E[R]:void 0,e)}function u(e,..._){const E=c(e,..._);return s(E)?E:{}}function O(e,..._){const E=c(e,..._);
return Array.isArray(E)?E:E==null?[]:[E]}function d(e,..._){const E=c(e,..._);return typeof E=="number"||typeof E=="boolean"||typeof E=="bigint"?String(E):typeof E=="string"?E:null}function l(e,..._){
return O(e,..._).flatMap(E=>d(E)??[])}function t(e,..._){return Object.fromEntries(Object.entries(u(e,..._)).flatMap(([E,R])=>{const h=d(R);return h===null?[]:[[E,h]]}))}function i(e){return Array.isArray(
e)?e:[]}function o(e){return i(e).filter(s)}function r(e){return typeof e=="string"?e:void 0}function a(e){return typeof e=="number"?e:void 0}}),41228:((I,f,n)=>{n.d(f,{R:()=>u,p:()=>O});var s=n(76760),
c=n.n(s);function u(d,l){const t=(0,s.relative)(d,l).replaceAll(s.sep,"/");return t===".."||t.startsWith("../")||(0,s.isAbsolute)(t)?null:t||"."}function O(d,l){return u(d,l)??l.replaceAll(s.sep,"/")}}),
58707:((I,f,n)=>{n.d(f,{Cn:()=>E,IU:()=>i,eh:()=>_});var s=n(38005),c=n(73024),u=n.n(c),O=n(76760),d=n.n(O);const l=8,t=2048;class i{values=new Set;heads=null;add(h){this.values.add(h),this.heads=null}find(h){
const S=[];if(this.values.size===0||h.length<t&&!this.anyHead().test(h))return S;for(const T of this.values)for(let M=h.indexOf(T);M>=0;M=h.indexOf(T,M+T.length))S.push({start:M,end:M+T.length});return S}unfinishedFrom(h){
let S=h.length;for(const T of this.values){const M=T.charAt(0);let C=h.indexOf(M,h.length-T.length+1);for(;C>=0&&!T.startsWith(h.slice(C));)C=h.indexOf(M,C+1);C>=0&&(S=Math.min(S,C))}return S}anyHead(){
const h=S=>(0,s.K)(S.slice(0,l));return this.heads??=new RegExp([...this.values].map(h).join("|"))}}const o=/(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY|CONNECTION_?STRING|_(?:KEY|PASS|PWD|PAT|AUTH|DSN|SAS))$/,
r=/(?:^|_)(?:TOKENS?|SECRETS?|PASSWORDS?|(?:API|PRIVATE|ACCESS)_KEYS?|CONNECTION_?STRINGS?)(?:_|$)/,a=/(?:_(?:PATH|FILE|DIR|URL|URI|ENDPOINT|HOST|ID|NAME|ARN|TYPE|HEADER|SOURCE|PROVIDER|BACKEND|STORE|REGION|ISSUER|AUDIENCE|SCOPE|TTL|EXPIRY|LENGTH)|(?:PUBLIC|CACHE|PROJECT|SORT|PARTITION)_KEY)$/,
e=/^(?:password|postgres|postgresql|changeme|undefined|disabled|required|optional|localhost|development|production|placeholder|(.)\1*)$/i;function _(R){const h=R.toUpperCase().replace(/[-.]/g,"_");return(o.
test(h)||r.test(h))&&!a.test(h)}function E(R){const h=/\d/.test(R)&&/[a-z]/i.test(R)?6:8;return R.length<h||e.test(R)||(0,O.isAbsolute)(R)&&(0,c.existsSync)(R)}}),36290:((I,f,n)=>{n.d(f,{P$:()=>i,cj:()=>r,
g7:()=>o});var s=n(73024),c=n.n(s),u=n(57075),O=n.n(u),d=n(46262),l=n(95453);const t={defaultEncoding:"utf-8",maxBytes:64};function i(a){return(0,d._1)(a,t)}function o(a){const e=(0,l.tA)(a,t);return e.
replaceAll(e.includes(`
`)?`\r
`:"\r",`
`)}function r(a){return(0,u.pipeline)((0,s.createReadStream)(a),new l.HI(t),()=>{})}})};
