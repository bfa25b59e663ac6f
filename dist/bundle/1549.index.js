"use strict";exports.id=1549,exports.ids=[1549,8734],exports.modules={6644:((A,h,t)=>{t.d(h,{$z:()=>c,XN:()=>a,c1:()=>d,dM:()=>f,pD:()=>o});function o(u,n=i=>i){const i=new Map;for(const e of u){const s=n(e);i.has(
s)||i.set(s,e)}return[...i.values()]}function f(u){return[...new Set(u)].filter(n=>n!==null)}function c(u,n){const i=new Map;for(const e of u){const s=n(e),l=i.get(s);l?l.push(e):i.set(s,[e])}return i}
function d(u,n){return[...c(u,n).values()]}function a(u,n){return u.reduce((i,e)=>i+(n(e)??0),0)}}),24325:((A,h,t)=>{t.d(h,{N6:()=>u,Vl:()=>c,W_:()=>a,kX:()=>d});var o=t(6644);const f={PASS:"passed",FAIL:"\
failed",ERROR:"errors",SKIP:"skipped"};function c(){return{total_tests:0,passed:0,failed:0,errors:0,skipped:0,flaky:0}}function d(n,i,e=1){n.total_tests+=e,n[f[i.status]]+=e,i.flaky&&(n.flaky+=e)}function a(n){
const i=n.filter(s=>s!==null);if(i.length===0)return null;const e=c();for(const s of Object.keys(e))e[s]=(0,o.XN)(i,l=>l[s]);return e}function u({status:n}){return n==="FAIL"||n==="ERROR"}}),38005:((A,h,t)=>{
t.d(h,{K:()=>o,O:()=>f});function o(c){return c.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function f(c){return o(c).replaceAll("/","\\/")}}),24307:((A,h,t)=>{t.d(h,{RZ:()=>f,ZU:()=>c,y3:()=>o});function o(d){
const a=new Map;return u=>{let n=a.get(u);return n===void 0&&!a.has(u)&&a.set(u,n=d(u)),n}}function f(d){const a=o(d);return()=>a(void 0)}function c(d,a=2e4){const u=new Map;return n=>{const i=u.get(n);
if(i!==void 0)return i;u.size>=a&&u.clear();const e=d(n);return u.set(Buffer.from(n).toString(),e),e}}}),91933:((A,h,t)=>{t.d(h,{EK:()=>i,UO:()=>u,bV:()=>a,iZ:()=>n,jt:()=>d,uJ:()=>c});var o=t(76760),
f=t.n(o);function c(...e){return o.posix.join(...e).replace(/(.)\/$/,"$1")}function d(e){const s=e.lastIndexOf("/");return s<0?".":e.slice(0,s)}function a(e){return e.slice(e.lastIndexOf("/")+1)}function u(e,s){
return e==="."||s.startsWith(e)&&(s[e.length]??"/")==="/"}function n(e,s){return o.posix.relative(`/${e}`,`/${s}`)||"."}function i(e,s){return u(e,s)||u(s,e)}}),28734:((A,h,t)=>{t.d(h,{Problem:()=>c,RS:()=>f,
Uu:()=>o,messageOf:()=>a,ny:()=>d});const o=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function f(u){return{cause:`The disk is full: ${u}.`,remedy:"Free some s\
pace, or use a larger disk.",category:"RUNTIME_ERROR"}}class c extends Error{blocker;constructor(n){super(`${n.cause} ${n.remedy}`),this.blocker=n}}class d extends c{constructor(n,i,e={}){super({cause:n,
remedy:i,category:"VALIDATION_ERROR",...e})}}function a(u){return typeof u=="object"&&u!==null&&"message"in u?String(u.message):String(u)}}),23803:((A,h,t)=>{t.d(h,{As:()=>i,Mj:()=>n,PJ:()=>d,Sx:()=>a,
We:()=>c,c1:()=>u,v3:()=>e});var o=t(6644),f=t(91933);function c(s){return s.filter(({unreached:l})=>l.length>0).map(({unreached:l})=>`No step runs the test ${l.length===1?"file":"files"} ${l.join(", ")}\
.`).sort()}function d(s){return s.left_out.filter(({status:l})=>l==="unaffected")}function a(s){return[...s.steps,...d(s).map(l=>({...l,reasons:[]}))]}function u(s){const l=(0,o.$z)([...s].sort(),f.jt);
return Object.fromEntries([...l].map(([r,O])=>[r,O.map(f.bV)]))}function n({test_files:s={}}){return Object.entries(s).flatMap(([l,r])=>r.map(O=>(0,f.uJ)(l,O)))}function i({counts:s,exit_code:l,timed_out:r,
cached:O,narrowed:E}){return s!==null&&s.errors===0&&l!==null&&!r&&!O&&!E}function e({unaffected_files:s=[]}){return s.flatMap(({files:l})=>n({test_files:l}))}}),43228:((A,h,t)=>{t.d(h,{BZ:()=>f,iB:()=>o,
lG:()=>c});const o=["typecheck","unit","integration","e2e","coverage","lint","mutation"],f=["unit","integration","e2e"];function c(d){return f.includes(d)}}),23665:((A,h,t)=>{t.d(h,{W:()=>C});var o=t(
73024),f=t(76760),c=t(24307),d=t(31650),a=t(91933),u=t(69757),n=t(36431);const i=50,e=3e5,s=["--others","--exclude-standard",...n.rN.map(p=>`--exclude=${p}`)];class l{root;byFolder=new Map;constructor(P){
this.root=P,this.within(".")}claim(P){return this.within((0,a.jt)(P)).delete((0,a.bV)(P))}paths(){return[...this.byFolder].flatMap(([P,T])=>[...T].filter(D=>!n.rN.includes(D)).map(D=>`${P}/${D}`))}within(P){
let T=this.byFolder.get(P);return T||(this.byFolder.set(P,T=new Set((0,d.wX)((0,f.join)(this.root,P)))),P!=="."&&this.claim(P)),T}}function r(p,P){if(P.length===0)return[];const T=P.length>i?[]:P.map(
m=>`:(literal)${m}`),D=(0,u.s0)(p,["ls-files","-z",...s,"--",...T]);return D&&D.toString().split("\0")}function O(p){try{return(0,o.statSync)((0,f.join)(p,".git","index")).size<e}catch{return!1}}function E(p,P){
const T=O(p),D=(0,u.s0)(p,["ls-files","-z","-t","--stage",...T?s:[]]);if(!D)return null;const m=new l(p),g=[],y=[];for(const N of D.toString().split("\0").slice(0,-1)){if(N.startsWith("?")){y.push(N.slice(
2));continue}const L=N.slice(N.indexOf("	")+1);(N.startsWith("H 100")&&m.claim(L)||P(L))&&g.push(L)}const v=T?y:r(p,m.paths());return v&&{tracked:g,untracked:v.filter(P)}}const R=["pyvenv.cfg","conda-\
meta","CACHEDIR.TAG"];function _(p,P){try{if(!(0,o.statSync)((0,f.join)(p,P),{throwIfNoEntry:!1})?.isFile())return null;const T=o.realpathSync.native((0,f.join)(p,P));return T.startsWith((0,f.join)(p,
f.sep))?T:null}catch{return null}}function I(p){try{return(0,o.readdirSync)(p,{withFileTypes:!0})}catch{return[]}}function S(p){const P=[...R,...(0,o.existsSync)((0,f.join)(p,".git"))?[".git"]:[]],T=[],
D=[""];for(const m of D){const g=I((0,f.join)(p,m));if(!(m&&g.some(({name:y})=>P.includes(y))))for(const y of g){const v=m+y.name;n.rN.includes(y.name)||(y.isDirectory()?D.push(`${v}/`):(y.isFile()||_(
p,v))&&T.push(v))}}return T}function M(p){const{tracked:P=[],untracked:T=[]}=E(p,y=>_(p,y)!==null)??{},D=P.concat(T),m=(0,n.aJ)(D.length>0?D:S(p)),g=new Set(T);return{files:m,untracked:m.filter(y=>g.has(
y))}}function C(p){const P=(0,o.existsSync)(p)?o.realpathSync.native(p):p,T=m=>(0,n.O4)(m)===null?null:_(P,m),D=(0,c.RZ)(()=>M(P));return{get files(){return D().files},get untracked(){return D().untracked},
has:m=>T(m)!==null,read(m){const g=T(m);return g===null?null:(0,d.EW)(g)}}}}),36431:((A,h,t)=>{t.d(h,{O4:()=>n,aJ:()=>i,rN:()=>d});var o=t(76760),f=t.n(o),c=t(91933);const d=[".git","node_modules","si\
te-packages","__pycache__",".tox",".nox"],a=new RegExp(`(^|/)(${d.join("|").replaceAll(".","\\.")})/`),u=/\/(pyvenv\.cfg|conda-meta\/history)$/;function n(e){const s=o.posix.normalize(e);return s.startsWith(
"/")||s.startsWith("../")||s.includes("\0")||a.test(s)?null:s}function i(e){const s=new Set(e.filter(r=>u.test(r)).map(r=>r.replace(u,""))),l=r=>r!=="."&&(s.has(r)||l((0,c.jt)(r)));return e.filter(r=>!a.
test(r)&&!(s.size>0&&l(r))).sort().filter((r,O,E)=>r!==E[O+1])}}),69364:((A,h,t)=>{t.d(h,{bv:()=>f,d3:()=>u,or:()=>o,sO:()=>c,zU:()=>a});function o(n,i,e=process.platform){return e!=="win32"?i:Object.
keys(n).find(s=>s.toUpperCase()===i.toUpperCase())??i}function f(n,i,e=process.platform){return n[o(n,i,e)]}function c(n,i,e=process.platform){const s={...n};for(const[l,r]of Object.entries(i)){const O=o(
s,l,e);r===void 0?delete s[O]:s[O]=r}return s}function d(n){return n==="win32"?";":":"}function a(n,i=process.platform){const e=(f(n,"PATH",i)??"").split(d(i)).filter(Boolean);return i==="win32"?e.map(
s=>s.replaceAll('"',"")):e}function u(n,i,e=process.platform){if(i.length===0)return n;const s=[...i,f(n,"PATH",e)].filter(Boolean).join(d(e));return c(n,{PATH:s},e)}}),31650:((A,h,t)=>{t.d(h,{EW:()=>a,
gZ:()=>d,on:()=>n,wX:()=>u});var o=t(73024),f=t.n(o),c=t(36290);const d=8*1024*1024;function a(i){try{const e=(0,o.statSync)(i,{throwIfNoEntry:!1});return e?.isFile()&&e.size<=d?(0,c.g7)((0,o.readFileSync)(
i)):null}catch{return null}}function u(i){try{return(0,o.readdirSync)(i)}catch{return[]}}function n(i,e,s){const l=(0,o.statSync)(i,{throwIfNoEntry:!1});if(!l?.isFile())return"";const[r,O]=[Buffer.alloc(
e),(0,o.openSync)(i,"r")];try{const E=s==="start"?0:Math.max(0,l.size-e);return r.toString("utf8",0,(0,o.readSync)(O,r,{position:E}))}finally{(0,o.closeSync)(O)}}}),99768:((A,h,t)=>{t.d(h,{b$:()=>e,hW:()=>n,
mo:()=>a,nM:()=>u,uP:()=>s});var o=t(73024),f=t.n(o),c=t(76760),d=t.n(c);function a(l,r){(0,o.mkdirSync)(r,{recursive:!0});for(const O of(0,o.readdirSync)(l,{withFileTypes:!0}))(O.isDirectory()?a:o.copyFileSync)(
(0,c.join)(l,O.name),(0,c.join)(r,O.name))}function u(l){try{(0,o.unlinkSync)(l)}catch(r){if(r.code!=="ENOENT")throw r}}function n(l){try{if(!(0,o.lstatSync)(l).isDirectory())return(0,o.unlinkSync)(l);
for(const r of(0,o.readdirSync)(l))n((0,c.join)(l,r));(0,o.rmdirSync)(l)}catch{}}const i=1024*1024;function e(l){return["ENOSPC","EDQUOT"].includes(l?.code??"")}function s(l){try{const{blocks:r,bavail:O,
bsize:E}=(0,o.statfsSync)(l);return r>0&&O*E<i}catch{return!1}}}),69757:((A,h,t)=>{t.d(h,{Qo:()=>E,_K:()=>r,bd:()=>i,rf:()=>s,s0:()=>O});var o=t(31421),f=t.n(o),c=t(73024),d=t.n(c),a=t(76760),u=t.n(a),
n=t(41228);const i=["-c","core.quotePath=false","-c","core.fsmonitor=false"],e=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;function s(R){if((0,c.existsSync)((0,a.join)(R,".git")))return R;const _=(0,a.
dirname)(R);return _===R?null:s(_)}function l(R){const{GITHUB_ACTIONS:_,GITHUB_WORKSPACE:I=""}=process.env;if(_!=="true"||!(0,c.existsSync)(I)||!(0,c.existsSync)(R))return{};const S=s((0,c.realpathSync)(
R));return S===null||(0,n.R)((0,c.realpathSync)(I),S)===null?{}:{GIT_DIR:(0,a.join)(S,".git"),GIT_WORK_TREE:S}}function r(R){const _={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"};for(const[I,S]of Object.
entries(process.env))S!==void 0&&!e.test(I)&&(_[I]=S);return{..._,...l(R)}}function O(R,_,I={}){const{status:S,stdout:M}=(0,o.spawnSync)("git",[...i,..._],{cwd:R,env:{...r(R),...I.env},input:I.input??
"",maxBuffer:1/0,windowsHide:!0});return S===0?M:null}function E(R){const _=String(O(R,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[I=""]=_.split(`

`,1),S=/^(\w+) commit /.exec(I)?.[1],M=I.match(/(?<=^parent )\w+$/gm)??[];return S?{sha:S,parents:M,hasFirstParent:!_.endsWith(`HEAD^ missing
`)}:null}}),16123:((A,h,t)=>{t.d(h,{$6:()=>a,Zd:()=>n,af:()=>c,b6:()=>s,bI:()=>o,c3:()=>i,fK:()=>f,gT:()=>d,i1:()=>u,rl:()=>l,tI:()=>e});function o(r){return typeof r=="object"&&r!==null&&!Array.isArray(
r)}function f(r,...O){return O.reduce((E,R)=>typeof E=="object"&&E!==null&&Object.hasOwn(E,R)?E[R]:void 0,r)}function c(r,...O){const E=f(r,...O);return o(E)?E:{}}function d(r,...O){const E=f(r,...O);
return Array.isArray(E)?E:E==null?[]:[E]}function a(r,...O){const E=f(r,...O);return typeof E=="number"||typeof E=="boolean"||typeof E=="bigint"?String(E):typeof E=="string"?E:null}function u(r,...O){
return d(r,...O).flatMap(E=>a(E)??[])}function n(r,...O){return Object.fromEntries(Object.entries(c(r,...O)).flatMap(([E,R])=>{const _=a(R);return _===null?[]:[[E,_]]}))}function i(r){return Array.isArray(
r)?r:[]}function e(r){return i(r).filter(o)}function s(r){return typeof r=="string"?r:void 0}function l(r){return typeof r=="number"?r:void 0}}),41228:((A,h,t)=>{t.d(h,{R:()=>c,p:()=>d});var o=t(76760),
f=t.n(o);function c(a,u){const n=(0,o.relative)(a,u).replaceAll(o.sep,"/");return n===".."||n.startsWith("../")||(0,o.isAbsolute)(n)?null:n||"."}function d(a,u){return c(a,u)??u.replaceAll(o.sep,"/")}}),
58707:((A,h,t)=>{t.d(h,{Cn:()=>E,IU:()=>i,eh:()=>O});var o=t(38005),f=t(73024),c=t.n(f),d=t(76760),a=t.n(d);const u=8,n=2048;class i{values=new Set;heads=null;add(_){this.values.add(_),this.heads=null}find(_){
const I=[];if(this.values.size===0||_.length<n&&!this.anyHead().test(_))return I;for(const S of this.values)for(let M=_.indexOf(S);M>=0;M=_.indexOf(S,M+S.length))I.push({start:M,end:M+S.length});return I}unfinishedFrom(_){
let I=_.length;for(const S of this.values){const M=S.charAt(0);let C=_.indexOf(M,_.length-S.length+1);for(;C>=0&&!S.startsWith(_.slice(C));)C=_.indexOf(M,C+1);C>=0&&(I=Math.min(I,C))}return I}anyHead(){
const _=I=>(0,o.K)(I.slice(0,u));return this.heads??=new RegExp([...this.values].map(_).join("|"))}}const e=/(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY|CONNECTION_?STRING|_(?:KEY|PASS|PWD|PAT|AUTH|DSN|SAS))$/,
s=/(?:^|_)(?:TOKENS?|SECRETS?|PASSWORDS?|(?:API|PRIVATE|ACCESS)_KEYS?|CONNECTION_?STRINGS?)(?:_|$)/,l=/(?:_(?:PATH|FILE|DIR|URL|URI|ENDPOINT|HOST|ID|NAME|ARN|TYPE|HEADER|SOURCE|PROVIDER|BACKEND|STORE|REGION|ISSUER|AUDIENCE|SCOPE|TTL|EXPIRY|LENGTH)|(?:PUBLIC|CACHE|PROJECT|SORT|PARTITION)_KEY)$/,
r=/^(?:password|postgres|postgresql|changeme|undefined|disabled|required|optional|localhost|development|production|placeholder|(.)\1*)$/i;function O(R){const _=R.toUpperCase().replace(/[-.]/g,"_");return(e.
test(_)||s.test(_))&&!l.test(_)}function E(R){const _=/\d/.test(R)&&/[a-z]/i.test(R)?6:8;return R.length<_||r.test(R)||(0,d.isAbsolute)(R)&&(0,f.existsSync)(R)}}),36290:((A,h,t)=>{t.d(h,{P$:()=>i,cj:()=>s,
g7:()=>e});var o=t(73024),f=t.n(o),c=t(57075),d=t.n(c),a=t(46262),u=t(95453);const n={defaultEncoding:"utf-8",maxBytes:64};function i(l){return(0,a._1)(l,n)}function e(l){const r=(0,u.tA)(l,n);return r.
replaceAll(r.includes(`
`)?`\r
`:"\r",`
`)}function s(l){return(0,c.pipeline)((0,o.createReadStream)(l),new u.HI(n),()=>{})}})};
