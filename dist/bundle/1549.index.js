export const id=1549,ids=[1549,8734],modules={6644:((m,p,t)=>{t.d(p,{$z:()=>c,XN:()=>a,c1:()=>E,dM:()=>d,pD:()=>o});function o(u,n=i=>i){const i=new Map;for(const e of u){const s=n(e);i.has(s)||i.set(
s,e)}return[...i.values()]}function d(u){return[...new Set(u)].filter(n=>n!==null)}function c(u,n){const i=new Map;for(const e of u){const s=n(e),l=i.get(s);l?l.push(e):i.set(s,[e])}return i}function E(u,n){
return[...c(u,n).values()]}function a(u,n){return u.reduce((i,e)=>i+(n(e)??0),0)}}),24325:((m,p,t)=>{t.d(p,{N6:()=>u,Vl:()=>c,W_:()=>a,kX:()=>E});var o=t(6644);const d={PASS:"passed",FAIL:"failed",ERROR:"\
errors",SKIP:"skipped"};function c(){return{total_tests:0,passed:0,failed:0,errors:0,skipped:0,flaky:0}}function E(n,i,e=1){n.total_tests+=e,n[d[i.status]]+=e,i.flaky&&(n.flaky+=e)}function a(n){const i=n.
filter(s=>s!==null);if(i.length===0)return null;const e=c();for(const s of Object.keys(e))e[s]=(0,o.XN)(i,l=>l[s]);return e}function u({status:n}){return n==="FAIL"||n==="ERROR"}}),38005:((m,p,t)=>{t.
d(p,{K:()=>o,O:()=>d});function o(c){return c.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function d(c){return o(c).replaceAll("/","\\/")}}),24307:((m,p,t)=>{t.d(p,{RZ:()=>d,ZU:()=>c,y3:()=>o});function o(E){
const a=new Map;return u=>{let n=a.get(u);return n===void 0&&!a.has(u)&&a.set(u,n=E(u)),n}}function d(E){const a=o(E);return()=>a(void 0)}function c(E,a=2e4){const u=new Map;return n=>{const i=u.get(n);
if(i!==void 0)return i;u.size>=a&&u.clear();const e=E(n);return u.set(Buffer.from(n).toString(),e),e}}}),91933:((m,p,t)=>{t.d(p,{EK:()=>i,UO:()=>u,bV:()=>a,iZ:()=>n,jt:()=>E,uJ:()=>c});var o=t(76760),
d=t.n(o);function c(...e){return o.posix.join(...e).replace(/(.)\/$/,"$1")}function E(e){const s=e.lastIndexOf("/");return s<0?".":e.slice(0,s)}function a(e){return e.slice(e.lastIndexOf("/")+1)}function u(e,s){
return e==="."||s.startsWith(e)&&(s[e.length]??"/")==="/"}function n(e,s){return o.posix.relative(`/${e}`,`/${s}`)||"."}function i(e,s){return u(e,s)||u(s,e)}}),28734:((m,p,t)=>{t.d(p,{Problem:()=>c,RS:()=>d,
Uu:()=>o,messageOf:()=>a,ny:()=>E});const o=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function d(u){return{cause:`The disk is full: ${u}.`,remedy:"Free some s\
pace, or use a larger disk.",category:"RUNTIME_ERROR"}}class c extends Error{blocker;constructor(n){super(`${n.cause} ${n.remedy}`),this.blocker=n}}class E extends c{constructor(n,i,e={}){super({cause:n,
remedy:i,category:"VALIDATION_ERROR",...e})}}function a(u){return typeof u=="object"&&u!==null&&"message"in u?String(u.message):String(u)}}),23803:((m,p,t)=>{t.d(p,{As:()=>i,Mj:()=>n,PJ:()=>E,Sx:()=>a,
We:()=>c,c1:()=>u,v3:()=>e});var o=t(6644),d=t(91933);function c(s){return s.filter(({unreached:l})=>l.length>0).map(({unreached:l})=>`No step runs the test ${l.length===1?"file":"files"} ${l.join(", ")}\
.`).sort()}function E(s){return s.left_out.filter(({status:l})=>l==="unaffected")}function a(s){return[...s.steps,...E(s).map(l=>({...l,reasons:[]}))]}function u(s){const l=(0,o.$z)([...s].sort(),d.jt);
return Object.fromEntries([...l].map(([r,O])=>[r,O.map(d.bV)]))}function n({test_files:s={}}){return Object.entries(s).flatMap(([l,r])=>r.map(O=>(0,d.uJ)(l,O)))}function i({counts:s,exit_code:l,timed_out:r,
cached:O,narrowed:R}){return s!==null&&s.errors===0&&l!==null&&!r&&!O&&!R}function e({unaffected_files:s=[]}){return s.flatMap(({files:l})=>n({test_files:l}))}}),43228:((m,p,t)=>{t.d(p,{BZ:()=>d,iB:()=>o,
lG:()=>c});const o=["typecheck","unit","integration","e2e","coverage","lint","mutation"],d=["unit","integration","e2e"];function c(E){return d.includes(E)}}),23665:((m,p,t)=>{t.d(p,{W:()=>T});var o=t(
73024),d=t(76760),c=t(24307),E=t(31650),a=t(91933),u=t(69757),n=t(36431);const i=50;class e{root;byFolder=new Map;constructor(_){this.root=_,this.within(".")}claim(_){return this.within((0,a.jt)(_)).delete(
(0,a.bV)(_))}paths(){return[...this.byFolder].flatMap(([_,I])=>[...I].filter(A=>!n.rN.includes(A)).map(A=>`${_}/${A}`))}within(_){let I=this.byFolder.get(_);return I||(this.byFolder.set(_,I=new Set((0,E.
wX)((0,d.join)(this.root,_)))),_!=="."&&this.claim(_)),I}}function s(f,_){if(_.length===0)return[];const I=n.rN.map(S=>`--exclude=${S}`),A=_.length>i?[]:_.map(S=>`:(literal)${S}`),D=(0,u.s0)(f,["ls-fi\
les","-z","--others","--exclude-standard",...I,"--",...A]);return D&&D.toString().split("\0")}function l(f,_){const I=(0,u.s0)(f,["ls-files","-z","-t","--stage"]);if(!I)return null;const A=new e(f),D=[];
for(const M of I.toString().split("\0").slice(0,-1)){const y=M.slice(M.indexOf("	")+1);(M.startsWith("H 100")&&A.claim(y)||_(y))&&D.push(y)}const S=s(f,A.paths());return S&&{tracked:D,untracked:S.filter(
_)}}const r=["pyvenv.cfg","conda-meta","CACHEDIR.TAG"];function O(f,_){try{if(!(0,o.statSync)((0,d.join)(f,_),{throwIfNoEntry:!1})?.isFile())return null;const I=o.realpathSync.native((0,d.join)(f,_));
return I.startsWith((0,d.join)(f,d.sep))?I:null}catch{return null}}function R(f){try{return(0,o.readdirSync)(f,{withFileTypes:!0})}catch{return[]}}function P(f){const _=[...r,...(0,o.existsSync)((0,d.
join)(f,".git"))?[".git"]:[]],I=[],A=[""];for(const D of A){const S=R((0,d.join)(f,D));if(!(D&&S.some(({name:M})=>_.includes(M))))for(const M of S){const y=D+M.name;n.rN.includes(M.name)||(M.isDirectory()?
A.push(`${y}/`):(M.isFile()||O(f,y))&&I.push(y))}}return I}function h(f){const{tracked:_=[],untracked:I=[]}=l(f,M=>O(f,M)!==null)??{},A=_.concat(I),D=(0,n.aJ)(A.length>0?A:P(f)),S=new Set(I);return{files:D,
untracked:D.filter(M=>S.has(M))}}function T(f){const _=(0,o.existsSync)(f)?o.realpathSync.native(f):f,I=D=>(0,n.O4)(D)===null?null:O(_,D),A=(0,c.RZ)(()=>h(_));return{get files(){return A().files},get untracked(){
return A().untracked},has:D=>I(D)!==null,read(D){const S=I(D);return S===null?null:(0,E.EW)(S)}}}}),36431:((m,p,t)=>{t.d(p,{O4:()=>n,aJ:()=>i,rN:()=>E});var o=t(76760),d=t.n(o),c=t(91933);const E=[".g\
it","node_modules","site-packages","__pycache__",".tox",".nox"],a=new RegExp(`(^|/)(${E.join("|").replaceAll(".","\\.")})/`),u=/\/(pyvenv\.cfg|conda-meta\/history)$/;function n(e){const s=o.posix.normalize(
e);return s.startsWith("/")||s.startsWith("../")||s.includes("\0")||a.test(s)?null:s}function i(e){const s=new Set(e.filter(r=>u.test(r)).map(r=>r.replace(u,""))),l=r=>r!=="."&&(s.has(r)||l((0,c.jt)(r)));
return e.filter(r=>!a.test(r)&&!(s.size>0&&l(r))).sort().filter((r,O,R)=>r!==R[O+1])}}),69364:((m,p,t)=>{t.d(p,{bv:()=>d,d3:()=>u,or:()=>o,sO:()=>c,zU:()=>a});function o(n,i,e=process.platform){return e!==
"win32"?i:Object.keys(n).find(s=>s.toUpperCase()===i.toUpperCase())??i}function d(n,i,e=process.platform){return n[o(n,i,e)]}function c(n,i,e=process.platform){const s={...n};for(const[l,r]of Object.entries(
i)){const O=o(s,l,e);r===void 0?delete s[O]:s[O]=r}return s}function E(n){return n==="win32"?";":":"}function a(n,i=process.platform){const e=(d(n,"PATH",i)??"").split(E(i)).filter(Boolean);return i===
"win32"?e.map(s=>s.replaceAll('"',"")):e}function u(n,i,e=process.platform){if(i.length===0)return n;const s=[...i,d(n,"PATH",e)].filter(Boolean).join(E(e));return c(n,{PATH:s},e)}}),31650:((m,p,t)=>{
t.d(p,{EW:()=>a,gZ:()=>E,on:()=>n,wX:()=>u});var o=t(73024),d=t.n(o),c=t(36290);const E=8*1024*1024;function a(i){try{const e=(0,o.statSync)(i,{throwIfNoEntry:!1});return e?.isFile()&&e.size<=E?(0,c.g7)(
(0,o.readFileSync)(i)):null}catch{return null}}function u(i){try{return(0,o.readdirSync)(i)}catch{return[]}}function n(i,e,s){const l=(0,o.statSync)(i,{throwIfNoEntry:!1});if(!l?.isFile())return"";const[
r,O]=[Buffer.alloc(e),(0,o.openSync)(i,"r")];try{const R=s==="start"?0:Math.max(0,l.size-e);return r.toString("utf8",0,(0,o.readSync)(O,r,{position:R}))}finally{(0,o.closeSync)(O)}}}),99768:((m,p,t)=>{
t.d(p,{b$:()=>e,hW:()=>n,mo:()=>a,nM:()=>u,uP:()=>s});var o=t(73024),d=t.n(o),c=t(76760),E=t.n(c);function a(l,r){(0,o.mkdirSync)(r,{recursive:!0});for(const O of(0,o.readdirSync)(l,{withFileTypes:!0}))
(O.isDirectory()?a:o.copyFileSync)((0,c.join)(l,O.name),(0,c.join)(r,O.name))}function u(l){try{(0,o.unlinkSync)(l)}catch(r){if(r.code!=="ENOENT")throw r}}function n(l){try{if(!(0,o.lstatSync)(l).isDirectory())
return(0,o.unlinkSync)(l);for(const r of(0,o.readdirSync)(l))n((0,c.join)(l,r));(0,o.rmdirSync)(l)}catch{}}const i=1024*1024;function e(l){return["ENOSPC","EDQUOT"].includes(l?.code??"")}function s(l){
try{const{blocks:r,bavail:O,bsize:R}=(0,o.statfsSync)(l);return r>0&&O*R<i}catch{return!1}}}),69757:((m,p,t)=>{t.d(p,{Qo:()=>R,_K:()=>r,bd:()=>i,rf:()=>s,s0:()=>O});var o=t(31421),d=t.n(o),c=t(73024),
E=t.n(c),a=t(76760),u=t.n(a),n=t(41228);const i=["-c","core.quotePath=false","-c","core.fsmonitor=false"],e=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;function s(P){if((0,c.existsSync)((0,a.
join)(P,".git")))return P;const h=(0,a.dirname)(P);return h===P?null:s(h)}function l(P){const{GITHUB_ACTIONS:h,GITHUB_WORKSPACE:T=""}=process.env;if(h!=="true"||!(0,c.existsSync)(T)||!(0,c.existsSync)(
P))return{};const f=s((0,c.realpathSync)(P));return f===null||(0,n.R)((0,c.realpathSync)(T),f)===null?{}:{GIT_DIR:(0,a.join)(f,".git"),GIT_WORK_TREE:f}}function r(P){const h={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"\
0"};for(const[T,f]of Object.entries(process.env))f!==void 0&&!e.test(T)&&(h[T]=f);return{...h,...l(P)}}function O(P,h,T={}){const{status:f,stdout:_}=(0,o.spawnSync)("git",[...i,...h],{cwd:P,env:{...r(
P),...T.env},input:T.input??"",maxBuffer:1/0,windowsHide:!0});return f===0?_:null}function R(P){const h=String(O(P,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[T=""]=h.split(`

`,1),f=/^(\w+) commit /.exec(T)?.[1],_=T.match(/(?<=^parent )\w+$/gm)??[];return f?{sha:f,parents:_,hasFirstParent:!h.endsWith(`HEAD^ missing
`)}:null}}),16123:((m,p,t)=>{t.d(p,{$6:()=>a,Zd:()=>n,af:()=>c,b6:()=>s,bI:()=>o,c3:()=>i,fK:()=>d,gT:()=>E,i1:()=>u,rl:()=>l,tI:()=>e});function o(r){return typeof r=="object"&&r!==null&&!Array.isArray(
r)}function d(r,...O){return O.reduce((R,P)=>typeof R=="object"&&R!==null&&Object.hasOwn(R,P)?R[P]:void 0,r)}function c(r,...O){const R=d(r,...O);return o(R)?R:{}}function E(r,...O){const R=d(r,...O);
return Array.isArray(R)?R:R==null?[]:[R]}function a(r,...O){const R=d(r,...O);return typeof R=="number"||typeof R=="boolean"||typeof R=="bigint"?String(R):typeof R=="string"?R:null}function u(r,...O){
return E(r,...O).flatMap(R=>a(R)??[])}function n(r,...O){return Object.fromEntries(Object.entries(c(r,...O)).flatMap(([R,P])=>{const h=a(P);return h===null?[]:[[R,h]]}))}function i(r){return Array.isArray(
r)?r:[]}function e(r){return i(r).filter(o)}function s(r){return typeof r=="string"?r:void 0}function l(r){return typeof r=="number"?r:void 0}}),41228:((m,p,t)=>{t.d(p,{R:()=>c,p:()=>E});var o=t(76760),
d=t.n(o);function c(a,u){const n=(0,o.relative)(a,u).replaceAll(o.sep,"/");return n===".."||n.startsWith("../")||(0,o.isAbsolute)(n)?null:n||"."}function E(a,u){return c(a,u)??u.replaceAll(o.sep,"/")}}),
58707:((m,p,t)=>{t.d(p,{Cn:()=>R,IU:()=>i,eh:()=>O});var o=t(38005),d=t(73024),c=t.n(d),E=t(76760),a=t.n(E);const u=8,n=2048;class i{values=new Set;heads=null;add(h){this.values.add(h),this.heads=null}find(h){
const T=[];if(this.values.size===0||h.length<n&&!this.anyHead().test(h))return T;for(const f of this.values)for(let _=h.indexOf(f);_>=0;_=h.indexOf(f,_+f.length))T.push({start:_,end:_+f.length});return T}unfinishedFrom(h){
let T=h.length;for(const f of this.values){const _=f.charAt(0);let I=h.indexOf(_,h.length-f.length+1);for(;I>=0&&!f.startsWith(h.slice(I));)I=h.indexOf(_,I+1);I>=0&&(T=Math.min(T,I))}return T}anyHead(){
const h=T=>(0,o.K)(T.slice(0,u));return this.heads??=new RegExp([...this.values].map(h).join("|"))}}const e=/(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY|CONNECTION_?STRING|_(?:KEY|PASS|PWD|PAT|AUTH|DSN|SAS))$/,
s=/(?:^|_)(?:TOKENS?|SECRETS?|PASSWORDS?|(?:API|PRIVATE|ACCESS)_KEYS?|CONNECTION_?STRINGS?)(?:_|$)/,l=/(?:_(?:PATH|FILE|DIR|URL|URI|ENDPOINT|HOST|ID|NAME|ARN|TYPE|HEADER|SOURCE|PROVIDER|BACKEND|STORE|REGION|ISSUER|AUDIENCE|SCOPE|TTL|EXPIRY|LENGTH)|(?:PUBLIC|CACHE|PROJECT|SORT|PARTITION)_KEY)$/,
r=/^(?:password|postgres|postgresql|changeme|undefined|disabled|required|optional|localhost|development|production|placeholder|(.)\1*)$/i;function O(P){const h=P.toUpperCase().replace(/[-.]/g,"_");return(e.
test(h)||s.test(h))&&!l.test(h)}function R(P){const h=/\d/.test(P)&&/[a-z]/i.test(P)?6:8;return P.length<h||r.test(P)||(0,E.isAbsolute)(P)&&(0,d.existsSync)(P)}}),36290:((m,p,t)=>{t.d(p,{P$:()=>i,cj:()=>s,
g7:()=>e});var o=t(73024),d=t.n(o),c=t(57075),E=t.n(c),a=t(46262),u=t(95453);const n={defaultEncoding:"utf-8",maxBytes:64};function i(l){return(0,a._1)(l,n)}function e(l){const r=(0,u.tA)(l,n);return r.
replaceAll(r.includes(`
`)?`\r
`:"\r",`
`)}function s(l){return(0,c.pipeline)((0,o.createReadStream)(l),new u.HI(n),()=>{})}})};
