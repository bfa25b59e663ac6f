export const id=4386,ids=[4386,8734],modules={6644:((I,P,n)=>{n.d(P,{$z:()=>c,XN:()=>a,c1:()=>m,dM:()=>E,pD:()=>r});function r(i,t=l=>l){const l=new Map;for(const e of i){const s=t(e);l.has(s)||l.set(
s,e)}return[...l.values()]}function E(i){return[...new Set(i)].filter(t=>t!==null)}function c(i,t){const l=new Map;for(const e of i){const s=t(e),f=l.get(s);f?f.push(e):l.set(s,[e])}return l}function m(i,t){
return[...c(i,t).values()]}function a(i,t){return i.reduce((l,e)=>l+(t(e)??0),0)}}),24325:((I,P,n)=>{n.d(P,{N6:()=>i,Vl:()=>c,W_:()=>a,kX:()=>m});var r=n(6644);const E={PASS:"passed",FAIL:"failed",ERROR:"\
errors",SKIP:"skipped"};function c(){return{total_tests:0,passed:0,failed:0,errors:0,skipped:0,flaky:0}}function m(t,l,e=1){t.total_tests+=e,t[E[l.status]]+=e,l.flaky&&(t.flaky+=e)}function a(t){const l=t.
filter(s=>s!==null);if(l.length===0)return null;const e=c();for(const s of Object.keys(e))e[s]=(0,r.XN)(l,f=>f[s]);return e}function i({status:t}){return t==="FAIL"||t==="ERROR"}}),38005:((I,P,n)=>{n.
d(P,{K:()=>r,O:()=>E});function r(c){return c.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function E(c){return r(c).replaceAll("/","\\/")}}),24307:((I,P,n)=>{n.d(P,{RZ:()=>E,ZU:()=>c,y3:()=>r});function r(m){
const a=new Map;return i=>{let t=a.get(i);return t===void 0&&!a.has(i)&&a.set(i,t=m(i)),t}}function E(m){const a=r(m);return()=>a(void 0)}function c(m,a=2e4){const i=new Map;return t=>{const l=i.get(t);
if(l!==void 0)return l;i.size>=a&&i.clear();const e=m(t);return i.set(Buffer.from(t).toString(),e),e}}}),91933:((I,P,n)=>{n.d(P,{EK:()=>l,UO:()=>i,bV:()=>a,iZ:()=>t,jt:()=>m,uJ:()=>c});var r=n(76760),
E=n.n(r);function c(...e){return r.posix.join(...e).replace(/(.)\/$/,"$1")}function m(e){const s=e.lastIndexOf("/");return s<0?".":e.slice(0,s)}function a(e){return e.slice(e.lastIndexOf("/")+1)}function i(e,s){
return e==="."||s.startsWith(e)&&(s[e.length]??"/")==="/"}function t(e,s){return r.posix.relative(`/${e}`,`/${s}`)||"."}function l(e,s){return i(e,s)||i(s,e)}}),28734:((I,P,n)=>{n.d(P,{Problem:()=>c,RS:()=>E,
Uu:()=>r,messageOf:()=>a,ny:()=>m});const r=["DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function E(i){return{cause:`The disk is full: ${i}.`,remedy:"Free some s\
pace, or use a larger disk.",category:"RUNTIME_ERROR"}}class c extends Error{blocker;constructor(t){super(`${t.cause} ${t.remedy}`),this.blocker=t}}class m extends c{constructor(t,l,e={}){super({cause:t,
remedy:l,category:"VALIDATION_ERROR",...e})}}function a(i){return typeof i=="object"&&i!==null&&"message"in i?String(i.message):String(i)}}),23803:((I,P,n)=>{n.d(P,{As:()=>l,Mj:()=>t,PJ:()=>m,Sx:()=>a,
We:()=>c,c1:()=>i,v3:()=>e});var r=n(6644),E=n(91933);function c(s){return s.filter(({unreached:f})=>f.length>0).map(({unreached:f})=>`No step runs the test ${f.length===1?"file":"files"} ${f.join(", ")}\
.`).sort()}function m(s){return s.left_out.filter(({status:f})=>f==="unaffected")}function a(s){return[...s.steps,...m(s).map(f=>({...f,reasons:[]}))]}function i(s){const f=(0,r.$z)([...s].sort(),E.jt);
return Object.fromEntries([...f].map(([o,R])=>[o,R.map(E.bV)]))}function t({test_files:s={}}){return Object.entries(s).flatMap(([f,o])=>o.map(R=>(0,E.uJ)(f,R)))}function l({counts:s,exit_code:f,timed_out:o,
cached:R,narrowed:O}){return s!==null&&s.errors===0&&f!==null&&!o&&!R&&!O}function e({unaffected_files:s=[]}){return s.flatMap(({files:f})=>t({test_files:f}))}}),43228:((I,P,n)=>{n.d(P,{BZ:()=>E,iB:()=>r,
lG:()=>c});const r=["typecheck","unit","integration","e2e","coverage","lint","mutation"],E=["unit","integration","e2e"];function c(m){return E.includes(m)}}),23665:((I,P,n)=>{n.d(P,{W:()=>p});var r=n(
73024),E=n(76760),c=n(24307),m=n(31650),a=n(91933),i=n(69757),t=n(36431);const l=50;class e{root;byFolder=new Map;constructor(u){this.root=u,this.within(".")}claim(u){return this.within((0,a.jt)(u)).delete(
(0,a.bV)(u))}paths(){return[...this.byFolder].flatMap(([u,d])=>[...d].filter(D=>!t.rN.includes(D)).map(D=>`${u}/${D}`))}within(u){let d=this.byFolder.get(u);return d||(this.byFolder.set(u,d=new Set((0,m.
wX)((0,E.join)(this.root,u)))),u!=="."&&this.claim(u)),d}}function s(_,u){if(u.length===0)return[];const d=t.rN.map(A=>`--exclude=${A}`),D=u.length>l?[]:u.map(A=>`:(literal)${A}`),M=(0,i.s0)(_,["ls-fi\
les","-z","--others","--exclude-standard",...d,"--",...D]);return M&&M.toString().split("\0")}function f(_,u){const d=(0,i.s0)(_,["ls-files","-z","-t","--stage"]);if(!d)return null;const D=new e(_),M=[];
for(const T of d.toString().split("\0").slice(0,-1)){const S=T.slice(T.indexOf("	")+1);(T.startsWith("H 100")&&D.claim(S)||u(S))&&M.push(S)}const A=s(_,D.paths());return A&&{tracked:M,untracked:A.filter(
u)}}const o=["pyvenv.cfg","conda-meta","CACHEDIR.TAG"];function R(_,u){try{if(!(0,r.statSync)((0,E.join)(_,u),{throwIfNoEntry:!1})?.isFile())return null;const d=r.realpathSync.native((0,E.join)(_,u));
return d.startsWith((0,E.join)(_,E.sep))?d:null}catch{return null}}function O(_){try{return(0,r.readdirSync)(_,{withFileTypes:!0})}catch{return[]}}function h(_){const u=[...o,...(0,r.existsSync)((0,E.
join)(_,".git"))?[".git"]:[]],d=[],D=[""];for(const M of D){const A=O((0,E.join)(_,M));if(!(M&&A.some(({name:T})=>u.includes(T))))for(const T of A){const S=M+T.name;t.rN.includes(T.name)||(T.isDirectory()?
D.push(`${S}/`):(T.isFile()||R(_,S))&&d.push(S))}}return d}function y(_){const{tracked:u=[],untracked:d=[]}=f(_,T=>R(_,T)!==null)??{},D=u.concat(d),M=(0,t.aJ)(D.length>0?D:h(_)),A=new Set(d);return{files:M,
untracked:M.filter(T=>A.has(T))}}function p(_){const u=(0,r.existsSync)(_)?r.realpathSync.native(_):_,d=M=>(0,t.O4)(M)===null?null:R(u,M),D=(0,c.RZ)(()=>y(u));return{get files(){return D().files},get untracked(){
return D().untracked},has:M=>d(M)!==null,read(M){const A=d(M);return A===null?null:(0,m.EW)(A)}}}}),36431:((I,P,n)=>{n.d(P,{O4:()=>t,aJ:()=>l,rN:()=>m});var r=n(76760),E=n.n(r),c=n(91933);const m=[".g\
it","node_modules","site-packages","__pycache__",".tox",".nox"],a=new RegExp(`(^|/)(${m.join("|").replaceAll(".","\\.")})/`),i=/\/(pyvenv\.cfg|conda-meta\/history)$/;function t(e){const s=r.posix.normalize(
e);return s.startsWith("/")||s.startsWith("../")||s.includes("\0")||a.test(s)?null:s}function l(e){const s=new Set(e.filter(o=>i.test(o)).map(o=>o.replace(i,""))),f=o=>o!=="."&&(s.has(o)||f((0,c.jt)(o)));
return e.filter(o=>!a.test(o)&&!(s.size>0&&f(o))).sort().filter((o,R,O)=>o!==O[R+1])}}),31650:((I,P,n)=>{n.d(P,{EW:()=>a,gZ:()=>m,on:()=>t,wX:()=>i});var r=n(73024),E=n.n(r),c=n(36290);const m=8*1024*
1024;function a(l){try{const e=(0,r.statSync)(l,{throwIfNoEntry:!1});return e?.isFile()&&e.size<=m?(0,c.g7)((0,r.readFileSync)(l)):null}catch{return null}}function i(l){try{return(0,r.readdirSync)(l)}catch{
return[]}}function t(l,e,s){const f=(0,r.statSync)(l,{throwIfNoEntry:!1});if(!f?.isFile())return"";const[o,R]=[Buffer.alloc(e),(0,r.openSync)(l,"r")];try{const O=s==="start"?0:Math.max(0,f.size-e);return o.
toString("utf8",0,(0,r.readSync)(R,o,{position:O}))}finally{(0,r.closeSync)(R)}}}),99768:((I,P,n)=>{n.d(P,{b$:()=>O,hW:()=>o,kP:()=>_,mo:()=>s,nM:()=>f,rw:()=>p,uP:()=>h});var r=n(77598),E=n.n(r),c=n(
73024),m=n.n(c),a=n(48161),i=n.n(a),t=n(76760),l=n.n(t),e=n(31650);function s(u,d){(0,c.mkdirSync)(d,{recursive:!0});for(const D of(0,c.readdirSync)(u,{withFileTypes:!0}))(D.isDirectory()?s:c.copyFileSync)(
(0,t.join)(u,D.name),(0,t.join)(d,D.name))}function f(u){try{(0,c.unlinkSync)(u)}catch(d){if(d.code!=="ENOENT")throw d}}function o(u){try{if(!(0,c.lstatSync)(u).isDirectory())return(0,c.unlinkSync)(u);
for(const d of(0,c.readdirSync)(u))o((0,t.join)(u,d));(0,c.rmdirSync)(u)}catch{}}const R=1024*1024;function O(u){return["ENOSPC","EDQUOT"].includes(u?.code??"")}function h(u){try{const{blocks:d,bavail:D,
bsize:M}=(0,c.statfsSync)(u);return d>0&&D*M<R}catch{return!1}}const y=720*60*60*1e3;function p(u,d,D){const M=D.XDG_CACHE_HOME||D.LOCALAPPDATA||(0,t.join)((0,a.homedir)(),".cache");return(0,t.join)(M,
"tiergate",u,(0,r.createHash)("sha256").update(d).digest("hex").slice(0,16))}function _(u){for(const d of(0,e.wX)((0,t.dirname)(u)).map(D=>(0,t.join)((0,t.dirname)(u),D))){const{mtimeMs:D=1/0}=(0,c.statSync)(
d,{throwIfNoEntry:!1})??{};D<Date.now()-y&&o(d)}}}),69757:((I,P,n)=>{n.d(P,{Qo:()=>O,_K:()=>o,bd:()=>l,rf:()=>s,s0:()=>R});var r=n(31421),E=n.n(r),c=n(73024),m=n.n(c),a=n(76760),i=n.n(a),t=n(41228);const l=[
"-c","core.quotePath=false","-c","core.fsmonitor=false"],e=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;function s(h){if((0,c.existsSync)((0,a.join)(h,".git")))return h;const y=(0,a.dirname)(h);
return y===h?null:s(y)}function f(h){const{GITHUB_ACTIONS:y,GITHUB_WORKSPACE:p=""}=process.env;if(y!=="true"||!(0,c.existsSync)(p)||!(0,c.existsSync)(h))return{};const _=s((0,c.realpathSync)(h));return _===
null||(0,t.R)((0,c.realpathSync)(p),_)===null?{}:{GIT_DIR:(0,a.join)(_,".git"),GIT_WORK_TREE:_}}function o(h){const y={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"};for(const[p,_]of Object.entries(process.
env))_!==void 0&&!e.test(p)&&(y[p]=_);return{...y,...f(h)}}function R(h,y,p={}){const{status:_,stdout:u}=(0,r.spawnSync)("git",[...l,...y],{cwd:h,env:{...o(h),...p.env},input:p.input??"",maxBuffer:1/0,
windowsHide:!0});return _===0?u:null}function O(h){const y=String(R(h,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[p=""]=y.split(`

`,1),_=/^(\w+) commit /.exec(p)?.[1],u=p.match(/(?<=^parent )\w+$/gm)??[];return _?{sha:_,parents:u,hasFirstParent:!y.endsWith(`HEAD^ missing
`)}:null}}),16123:((I,P,n)=>{n.d(P,{$6:()=>a,Zd:()=>t,af:()=>c,b6:()=>s,bI:()=>r,c3:()=>l,fK:()=>E,gT:()=>m,i1:()=>i,rl:()=>f,tI:()=>e});function r(o){return typeof o=="object"&&o!==null&&!Array.isArray(
o)}function E(o,...R){return R.reduce((O,h)=>typeof O=="object"&&O!==null&&Object.hasOwn(O,h)?O[h]:void 0,o)}function c(o,...R){const O=E(o,...R);return r(O)?O:{}}function m(o,...R){const O=E(o,...R);
return Array.isArray(O)?O:O==null?[]:[O]}function a(o,...R){const O=E(o,...R);return typeof O=="number"||typeof O=="boolean"||typeof O=="bigint"?String(O):typeof O=="string"?O:null}function i(o,...R){
return m(o,...R).flatMap(O=>a(O)??[])}function t(o,...R){return Object.fromEntries(Object.entries(c(o,...R)).flatMap(([O,h])=>{const y=a(h);return y===null?[]:[[O,y]]}))}function l(o){return Array.isArray(
o)?o:[]}function e(o){return l(o).filter(r)}function s(o){return typeof o=="string"?o:void 0}function f(o){return typeof o=="number"?o:void 0}}),41228:((I,P,n)=>{n.d(P,{R:()=>c,p:()=>m});var r=n(76760),
E=n.n(r);function c(a,i){const t=(0,r.relative)(a,i).replaceAll(r.sep,"/");return t===".."||t.startsWith("../")||(0,r.isAbsolute)(t)?null:t||"."}function m(a,i){return c(a,i)??i.replaceAll(r.sep,"/")}}),
36290:((I,P,n)=>{n.d(P,{P$:()=>l,cj:()=>s,g7:()=>e});var r=n(73024),E=n.n(r),c=n(57075),m=n.n(c),a=n(46262),i=n(95453);const t={defaultEncoding:"utf-8",maxBytes:64};function l(f){return(0,a._1)(f,t)}function e(f){
const o=(0,i.tA)(f,t);return o.replaceAll(o.includes(`
`)?`\r
`:"\r",`
`)}function s(f){return(0,c.pipeline)((0,r.createReadStream)(f),new i.HI(t),()=>{})}})};
