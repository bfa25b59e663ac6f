export const id=4386,ids=[4386,8734],modules={6644:((I,R,n)=>{n.d(R,{$z:()=>l,XN:()=>a,c1:()=>E,dM:()=>_,pD:()=>e});function e(i,s=c=>c){const c=new Map;for(const o of i){const r=s(o);c.has(r)||c.set(
r,o)}return[...c.values()]}function _(i){return[...new Set(i)].filter(s=>s!==null)}function l(i,s){const c=new Map;for(const o of i){const r=s(o),u=c.get(r);u?u.push(o):c.set(r,[o])}return c}function E(i,s){
return[...l(i,s).values()]}function a(i,s){return i.reduce((c,o)=>c+(s(o)??0),0)}}),24325:((I,R,n)=>{n.d(R,{N6:()=>i,Vl:()=>l,W_:()=>a,kX:()=>E});var e=n(6644);const _={PASS:"passed",FAIL:"failed",ERROR:"\
errors",SKIP:"skipped"};function l(){return{total_tests:0,passed:0,failed:0,errors:0,skipped:0,flaky:0}}function E(s,c,o=1){s.total_tests+=o,s[_[c.status]]+=o,c.flaky&&(s.flaky+=o)}function a(s){const c=s.
filter(r=>r!==null);if(c.length===0)return null;const o=l();for(const r of Object.keys(o))o[r]=(0,e.XN)(c,u=>u[r]);return o}function i({status:s}){return s==="FAIL"||s==="ERROR"}}),38005:((I,R,n)=>{n.
d(R,{K:()=>e,O:()=>_});function e(l){return l.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function _(l){return e(l).replaceAll("/","\\/")}}),24307:((I,R,n)=>{n.d(R,{RZ:()=>_,ZU:()=>l,y3:()=>e});function e(E){
const a=new Map;return i=>{let s=a.get(i);return s===void 0&&!a.has(i)&&a.set(i,s=E(i)),s}}function _(E){const a=e(E);return()=>a(void 0)}function l(E,a=2e4){const i=new Map;return s=>{const c=i.get(s);
if(c!==void 0)return c;i.size>=a&&i.clear();const o=E(s);return i.set(Buffer.from(s).toString(),o),o}}}),91933:((I,R,n)=>{n.d(R,{EK:()=>c,UO:()=>i,bV:()=>a,iZ:()=>s,jt:()=>E,uJ:()=>l});var e=n(76760),
_=n.n(e);function l(...o){return e.posix.join(...o).replace(/(.)\/$/,"$1")}function E(o){const r=o.lastIndexOf("/");return r<0?".":o.slice(0,r)}function a(o){return o.slice(o.lastIndexOf("/")+1)}function i(o,r){
return o==="."||r.startsWith(o)&&(r[o.length]??"/")==="/"}function s(o,r){return e.posix.relative(`/${o}`,`/${r}`)||"."}function c(o,r){return i(o,r)||i(r,o)}}),28734:((I,R,n)=>{n.d(R,{Problem:()=>l,RS:()=>_,
Uu:()=>e,messageOf:()=>a,ny:()=>E});const e=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function _(i){return{cause:`The disk is full: ${i}.`,remedy:"Free some s\
pace, or use a larger disk.",category:"RUNTIME_ERROR"}}class l extends Error{blocker;constructor(s){super(`${s.cause} ${s.remedy}`),this.blocker=s}}class E extends l{constructor(s,c,o={}){super({cause:s,
remedy:c,category:"VALIDATION_ERROR",...o})}}function a(i){return typeof i=="object"&&i!==null&&"message"in i?String(i.message):String(i)}}),23803:((I,R,n)=>{n.d(R,{As:()=>c,Mj:()=>s,PJ:()=>E,Sx:()=>a,
We:()=>l,c1:()=>i,v3:()=>o});var e=n(6644),_=n(91933);function l(r){return r.filter(({unreached:u})=>u.length>0).map(({unreached:u})=>`No step runs the test ${u.length===1?"file":"files"} ${u.join(", ")}\
.`).sort()}function E(r){return r.left_out.filter(({status:u})=>u==="unaffected")}function a(r){return[...r.steps,...E(r).map(u=>({...u,reasons:[]}))]}function i(r){const u=(0,e.$z)([...r].sort(),_.jt);
return Object.fromEntries([...u].map(([t,O])=>[t,O.map(_.bV)]))}function s({test_files:r={}}){return Object.entries(r).flatMap(([u,t])=>t.map(O=>(0,_.uJ)(u,O)))}function c({counts:r,exit_code:u,timed_out:t,
cached:O,narrowed:f}){return r!==null&&r.errors===0&&u!==null&&!t&&!O&&!f}function o({unaffected_files:r=[]}){return r.flatMap(({files:u})=>s({test_files:u}))}}),43228:((I,R,n)=>{n.d(R,{BZ:()=>_,iB:()=>e,
lG:()=>l});const e=["typecheck","unit","integration","e2e","coverage","lint","mutation"],_=["unit","integration","e2e"];function l(E){return _.includes(E)}}),23665:((I,R,n)=>{n.d(R,{W:()=>A});var e=n(
73024),_=n(76760),l=n(24307),E=n(31650),a=n(91933),i=n(69757),s=n(36431);const c=50;class o{root;byFolder=new Map;constructor(m){this.root=m,this.within(".")}claim(m){return this.within((0,a.jt)(m)).delete(
(0,a.bV)(m))}paths(){return[...this.byFolder].flatMap(([m,p])=>[...p].filter(D=>!s.rN.includes(D)).map(D=>`${m}/${D}`))}within(m){let p=this.byFolder.get(m);return p||(this.byFolder.set(m,p=new Set((0,E.
wX)((0,_.join)(this.root,m)))),m!=="."&&this.claim(m)),p}}function r(d,m){if(m.length===0)return[];const p=s.rN.map(M=>`--exclude=${M}`),D=m.length>c?[]:m.map(M=>`:(literal)${M}`),P=(0,i.s0)(d,["ls-fi\
les","-z","--others","--exclude-standard",...p,"--",...D]);return P&&P.toString().split("\0")}function u(d,m){const p=(0,i.s0)(d,["ls-files","-z","-t","--stage"]);if(!p)return null;const D=new o(d),P=[];
for(const T of p.toString().split("\0").slice(0,-1)){const S=T.slice(T.indexOf("	")+1);(T.startsWith("H 100")&&D.claim(S)||m(S))&&P.push(S)}const M=r(d,D.paths());return M&&{tracked:P,untracked:M.filter(
m)}}const t=["pyvenv.cfg","conda-meta","CACHEDIR.TAG"];function O(d,m){try{if(!(0,e.statSync)((0,_.join)(d,m),{throwIfNoEntry:!1})?.isFile())return null;const p=e.realpathSync.native((0,_.join)(d,m));
return p.startsWith((0,_.join)(d,_.sep))?p:null}catch{return null}}function f(d){try{return(0,e.readdirSync)(d,{withFileTypes:!0})}catch{return[]}}function y(d){const m=[...t,...(0,e.existsSync)((0,_.
join)(d,".git"))?[".git"]:[]],p=[],D=[""];for(const P of D){const M=f((0,_.join)(d,P));if(!(P&&M.some(({name:T})=>m.includes(T))))for(const T of M){const S=P+T.name;s.rN.includes(T.name)||(T.isDirectory()?
D.push(`${S}/`):(T.isFile()||O(d,S))&&p.push(S))}}return p}function h(d){const{tracked:m=[],untracked:p=[]}=u(d,T=>O(d,T)!==null)??{},D=m.concat(p),P=(0,s.aJ)(D.length>0?D:y(d)),M=new Set(p);return{files:P,
untracked:P.filter(T=>M.has(T))}}function A(d){const m=(0,e.existsSync)(d)?e.realpathSync.native(d):d,p=P=>(0,s.O4)(P)===null?null:O(m,P),D=(0,l.RZ)(()=>h(m));return{get files(){return D().files},get untracked(){
return D().untracked},has:P=>p(P)!==null,read(P){const M=p(P);return M===null?null:(0,E.EW)(M)}}}}),36431:((I,R,n)=>{n.d(R,{O4:()=>s,aJ:()=>c,rN:()=>E});var e=n(76760),_=n.n(e),l=n(91933);const E=[".g\
it","node_modules","site-packages","__pycache__",".tox",".nox"],a=new RegExp(`(^|/)(${E.join("|").replaceAll(".","\\.")})/`),i=/\/(pyvenv\.cfg|conda-meta\/history)$/;function s(o){const r=e.posix.normalize(
o);return r.startsWith("/")||r.startsWith("../")||r.includes("\0")||a.test(r)?null:r}function c(o){const r=new Set(o.filter(t=>i.test(t)).map(t=>t.replace(i,""))),u=t=>t!=="."&&(r.has(t)||u((0,l.jt)(t)));
return o.filter(t=>!a.test(t)&&!(r.size>0&&u(t))).sort().filter((t,O,f)=>t!==f[O+1])}}),31650:((I,R,n)=>{n.d(R,{EW:()=>a,gZ:()=>E,on:()=>s,wX:()=>i});var e=n(73024),_=n.n(e),l=n(36290);const E=8*1024*
1024;function a(c){try{const o=(0,e.statSync)(c,{throwIfNoEntry:!1});return o?.isFile()&&o.size<=E?(0,l.g7)((0,e.readFileSync)(c)):null}catch{return null}}function i(c){try{return(0,e.readdirSync)(c)}catch{
return[]}}function s(c,o,r){const u=(0,e.statSync)(c,{throwIfNoEntry:!1});if(!u?.isFile())return"";const[t,O]=[Buffer.alloc(o),(0,e.openSync)(c,"r")];try{const f=r==="start"?0:Math.max(0,u.size-o);return t.
toString("utf8",0,(0,e.readSync)(O,t,{position:f}))}finally{(0,e.closeSync)(O)}}}),99768:((I,R,n)=>{n.d(R,{b$:()=>o,hW:()=>s,mo:()=>a,nM:()=>i,uP:()=>r});var e=n(73024),_=n.n(e),l=n(76760),E=n.n(l);function a(u,t){
(0,e.mkdirSync)(t,{recursive:!0});for(const O of(0,e.readdirSync)(u,{withFileTypes:!0}))(O.isDirectory()?a:e.copyFileSync)((0,l.join)(u,O.name),(0,l.join)(t,O.name))}function i(u){try{(0,e.unlinkSync)(
u)}catch(t){if(t.code!=="ENOENT")throw t}}function s(u){try{if(!(0,e.lstatSync)(u).isDirectory())return(0,e.unlinkSync)(u);for(const t of(0,e.readdirSync)(u))s((0,l.join)(u,t));(0,e.rmdirSync)(u)}catch{}}
const c=1024*1024;function o(u){return["ENOSPC","EDQUOT"].includes(u?.code??"")}function r(u){try{const{blocks:t,bavail:O,bsize:f}=(0,e.statfsSync)(u);return t>0&&O*f<c}catch{return!1}}}),69757:((I,R,n)=>{
n.d(R,{Qo:()=>f,_K:()=>t,bd:()=>c,rf:()=>r,s0:()=>O});var e=n(31421),_=n.n(e),l=n(73024),E=n.n(l),a=n(76760),i=n.n(a),s=n(41228);const c=["-c","core.quotePath=false","-c","core.fsmonitor=false"],o=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;
function r(y){if((0,l.existsSync)((0,a.join)(y,".git")))return y;const h=(0,a.dirname)(y);return h===y?null:r(h)}function u(y){const{GITHUB_ACTIONS:h,GITHUB_WORKSPACE:A=""}=process.env;if(h!=="true"||
!(0,l.existsSync)(A)||!(0,l.existsSync)(y))return{};const d=r((0,l.realpathSync)(y));return d===null||(0,s.R)((0,l.realpathSync)(A),d)===null?{}:{GIT_DIR:(0,a.join)(d,".git"),GIT_WORK_TREE:d}}function t(y){
const h={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"};for(const[A,d]of Object.entries(process.env))d!==void 0&&!o.test(A)&&(h[A]=d);return{...h,...u(y)}}function O(y,h,A={}){const{status:d,stdout:m}=(0,e.
spawnSync)("git",[...c,...h],{cwd:y,env:{...t(y),...A.env},input:A.input??"",maxBuffer:1/0,windowsHide:!0});return d===0?m:null}function f(y){const h=String(O(y,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[A=""]=h.split(`

`,1),d=/^(\w+) commit /.exec(A)?.[1],m=A.match(/(?<=^parent )\w+$/gm)??[];return d?{sha:d,parents:m,hasFirstParent:!h.endsWith(`HEAD^ missing
`)}:null}}),16123:((I,R,n)=>{n.d(R,{$6:()=>a,Zd:()=>s,af:()=>l,b6:()=>r,bI:()=>e,c3:()=>c,fK:()=>_,gT:()=>E,i1:()=>i,rl:()=>u,tI:()=>o});function e(t){return typeof t=="object"&&t!==null&&!Array.isArray(
t)}function _(t,...O){return O.reduce((f,y)=>typeof f=="object"&&f!==null&&Object.hasOwn(f,y)?f[y]:void 0,t)}function l(t,...O){const f=_(t,...O);return e(f)?f:{}}function E(t,...O){const f=_(t,...O);
return Array.isArray(f)?f:f==null?[]:[f]}function a(t,...O){const f=_(t,...O);return typeof f=="number"||typeof f=="boolean"||typeof f=="bigint"?String(f):typeof f=="string"?f:null}function i(t,...O){
return E(t,...O).flatMap(f=>a(f)??[])}function s(t,...O){return Object.fromEntries(Object.entries(l(t,...O)).flatMap(([f,y])=>{const h=a(y);return h===null?[]:[[f,h]]}))}function c(t){return Array.isArray(
t)?t:[]}function o(t){return c(t).filter(e)}function r(t){return typeof t=="string"?t:void 0}function u(t){return typeof t=="number"?t:void 0}}),41228:((I,R,n)=>{n.d(R,{R:()=>l,p:()=>E});var e=n(76760),
_=n.n(e);function l(a,i){const s=(0,e.relative)(a,i).replaceAll(e.sep,"/");return s===".."||s.startsWith("../")||(0,e.isAbsolute)(s)?null:s||"."}function E(a,i){return l(a,i)??i.replaceAll(e.sep,"/")}}),
36290:((I,R,n)=>{n.d(R,{P$:()=>c,cj:()=>r,g7:()=>o});var e=n(73024),_=n.n(e),l=n(57075),E=n.n(l),a=n(46262),i=n(95453);const s={defaultEncoding:"utf-8",maxBytes:64};function c(u){return(0,a._1)(u,s)}function o(u){
const t=(0,i.tA)(u,s);return t.replaceAll(t.includes(`
`)?`\r
`:"\r",`
`)}function r(u){return(0,l.pipeline)((0,e.createReadStream)(u),new i.HI(s),()=>{})}})};
