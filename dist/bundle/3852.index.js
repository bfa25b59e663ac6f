"use strict";exports.id=3852,exports.ids=[3852],exports.modules={85191:((T,S,n)=>{n.d(S,{DQ:()=>a,iR:()=>y,qb:()=>h});var e=n(73024),O=n.n(e),f=n(76760),D=n.n(f);function h(E){const d=(0,f.join)(E,".git");return(0,e.
statSync)(d,{throwIfNoEntry:!1})?.isFile()?(0,f.resolve)(E,(0,e.readFileSync)(d,"utf8").replace(/^gitdir:/,"").trim()):d}function y(E){return(0,f.join)(h(E),"tiergate-proof","note.json")}function a(E){
return(0,e.existsSync)(y(E))}}),24546:((T,S,n)=>{n.d(S,{G$:()=>W,QT:()=>v,M5:()=>A});var e=n(73024),O=n(76760),f=n(81122),D=n(72859),h=n(28734),y=n(23665),a=n(69757),E=n(41228);function d(s,t){const o=(0,E.
R)(s,t);return o===null?null:{root:s,base:o}}function c({root:s,base:t}){return t!=="."&&(0,a.s0)(s,["check-ignore","--quiet","--",`./${t}`])!==null}function r(s,t){const o=(0,e.realpathSync)(s),i={root:o,
base:"."},l=(0,a.rf)(o),g=l===null?null:d(l,o);if(g&&!c(g))return g;const m=(0,e.existsSync)(t)?d((0,e.realpathSync)(t),o):null;return m&&!(g&&c(m))?m:i}var u=n(32783),P=n(36290),R=n(85191);class W extends h.
ny{path;constructor(t){super(`working-directory ${t} is not a directory.`,"Correct the path. In a workflow, run actions/checkout before this step."),this.path=t}}function I(s){try{return(0,e.statSync)(
s).isDirectory()?"directory":"file"}catch{return null}}function j(s,t){const o=(0,D._)(s,"working-directory")??".",i=(0,O.resolve)(t.directory,o.replaceAll("\\","/"));if(I(i)!=="directory")throw new W(
o);return r(i,t.directory)}function v(s,{root:t,base:o},i){return[(0,O.resolve)(t,o,s),(0,O.resolve)(i.directory,s)].find(l=>I(l)==="file")}async function M(s,t,o){const i=v(s,t,o);if(!i)throw new h.ny(
`The config file ${s} does not exist.`,"Correct the config input, or remove it.");const l=await(0,f.o)((0,E.p)(t.root,i),(0,P.g7)((0,e.readFileSync)(i)));if(!l)throw new h.ny(`${s} has no configVersio\
n.`,'Add "configVersion": 1, or name another file.');return l}async function A(s,t){const o=(0,D.T)(s),i=j(s,t);(o.mode==="run"||o.mode==="audit")&&(0,u.nR)((0,R.qb)(i.root));const l=(0,R.DQ)(i.root)?
(await n.e(6901).then(n.bind(n,89282))).undoInterruptedProof(i.root):null,g=(0,y.W)(i.root),m=await(o.config?M(o.config,i,t):(0,f.u)(g,i.base));return{settings:{workspace:i,inputs:o,config:{...m,...o.
overrides}},tree:g,undone:l}}}),81122:((T,S,n)=>{n.d(S,{o:()=>D,u:()=>h});var e=n(9555),O=n(91933);const f=["tiergate.yml","tiergate.yaml",".github/tiergate.yml",".github/tiergate.yaml","skills.config\
.json"];async function D(y,a){return(0,O.bV)(y)==="skills.config.json"||/"configVersion"\s*:/.test(a)?(await Promise.all([n.e(8815),n.e(9691),n.e(1084),n.e(5789)]).then(n.bind(n,5789))).readSkillsFile(
y,a):(await Promise.all([n.e(8815),n.e(9691),n.e(1084),n.e(2058)]).then(n.bind(n,52058))).readTiergateFile(y,a)}async function h(y,a){for(const E of f){const d=(0,O.uJ)(a,E),c=y.read(d),r=c===null?null:
await D(d,c);if(r)return r}return e.PV}}),63852:((T,S,n)=>{n.d(S,{prepareSelection:()=>a,w:()=>E});var e=n(73024),O=n.n(e),f=n(76760),D=n.n(f),h=n(24546),y=n(71716);async function a(d,c,r){const u=process.
env.GITHUB_WORKSPACE||process.cwd(),{settings:P}=await(0,h.M5)(d,{directory:u}).catch(()=>({settings:null}));if(P?.config.affected!=="tests")return;const R=await c(),{store:W}=await(await Promise.all(
[n.e(8815),n.e(4006),n.e(8081),n.e(9691),n.e(4204),n.e(9593),n.e(6754),n.e(1600),n.e(4687),n.e(5970),n.e(5597)]).then(n.bind(n,54687))).openEarlierRuns({host:R,settings:P},null),{leaveRecords:I}=await Promise.
all([n.e(8815),n.e(4006),n.e(8081),n.e(9691),n.e(5135),n.e(4204),n.e(9593),n.e(6754),n.e(1600),n.e(4381),n.e(6176)]).then(n.bind(n,1968));W&&I((0,f.join)(r,y.os),W.folder,{settings:P,host:R})}function E(d,c){
return async(r,u)=>{const[P,R]=[(0,f.join)(d,y.os),(0,f.join)(u,y.os)],W=(0,e.existsSync)((0,f.join)(R,"request.json"))?(await c.history.earlierRuns()).folder:null;return W?(await Promise.all([n.e(8815),
n.e(4006),n.e(8081),n.e(9691),n.e(5135),n.e(4204),n.e(9593),n.e(6754),n.e(1600),n.e(4381),n.e(6176)]).then(n.bind(n,1968))).finishScript(r,{jobFolder:P,folder:R,history:W},c):r}}}),23665:((T,S,n)=>{n.
d(S,{W:()=>A});var e=n(73024),O=n(76760),f=n(24307),D=n(31650),h=n(91933),y=n(69757),a=n(36431);const E=50,d=3e5,c=["--others","--exclude-standard",...a.rN.map(s=>`--exclude=${s}`)];class r{root;byFolder=new Map;constructor(t){
this.root=t,this.within(".")}claim(t){return this.within((0,h.jt)(t)).delete((0,h.bV)(t))}paths(){return[...this.byFolder].flatMap(([t,o])=>[...o].filter(i=>!a.rN.includes(i)).map(i=>`${t}/${i}`))}within(t){
let o=this.byFolder.get(t);return o||(this.byFolder.set(t,o=new Set((0,D.wX)((0,O.join)(this.root,t)))),t!=="."&&this.claim(t)),o}}function u(s,t){if(t.length===0)return[];const o=t.length>E?[]:t.map(
l=>`:(literal)${l}`),i=(0,y.s0)(s,["ls-files","-z",...c,"--",...o]);return i&&i.toString().split("\0")}function P(s){try{return(0,e.statSync)((0,O.join)(s,".git","index")).size<d}catch{return!1}}function R(s,t){
const o=P(s),i=(0,y.s0)(s,["ls-files","-z","-t","--stage",...o?c:[]]);if(!i)return null;const l=new r(s),g=[],m=[];for(const L of i.toString().split("\0").slice(0,-1)){if(L.startsWith("?")){m.push(L.slice(
2));continue}const U=L.slice(L.indexOf("	")+1);(L.startsWith("H 100")&&l.claim(U)||t(U))&&g.push(U)}const C=o?m:u(s,l.paths());return C&&{tracked:g,untracked:C.filter(t)}}const W=["pyvenv.cfg","conda-\
meta","CACHEDIR.TAG"];function I(s,t){try{if(!(0,e.statSync)((0,O.join)(s,t),{throwIfNoEntry:!1})?.isFile())return null;const o=e.realpathSync.native((0,O.join)(s,t));return o.startsWith((0,O.join)(s,
O.sep))?o:null}catch{return null}}function j(s){try{return(0,e.readdirSync)(s,{withFileTypes:!0})}catch{return[]}}function v(s){const t=[...W,...(0,e.existsSync)((0,O.join)(s,".git"))?[".git"]:[]],o=[],
i=[""];for(const l of i){const g=j((0,O.join)(s,l));if(!(l&&g.some(({name:m})=>t.includes(m))))for(const m of g){const C=l+m.name;a.rN.includes(m.name)||(m.isDirectory()?i.push(`${C}/`):(m.isFile()||I(
s,C))&&o.push(C))}}return o}function M(s){const{tracked:t=[],untracked:o=[]}=R(s,m=>I(s,m)!==null)??{},i=t.concat(o),l=(0,a.aJ)(i.length>0?i:v(s)),g=new Set(o);return{files:l,untracked:l.filter(m=>g.has(
m))}}function A(s){const t=(0,e.existsSync)(s)?e.realpathSync.native(s):s,o=l=>(0,a.O4)(l)===null?null:I(t,l),i=(0,f.RZ)(()=>M(t));return{get files(){return i().files},get untracked(){return i().untracked},
has:l=>o(l)!==null,read(l){const g=o(l);return g===null?null:(0,D.EW)(g)}}}}),36431:((T,S,n)=>{n.d(S,{O4:()=>a,aJ:()=>E,rN:()=>D});var e=n(76760),O=n.n(e),f=n(91933);const D=[".git","node_modules","si\
te-packages","__pycache__",".tox",".nox"],h=new RegExp(`(^|/)(${D.join("|").replaceAll(".","\\.")})/`),y=/\/(pyvenv\.cfg|conda-meta\/history)$/;function a(d){const c=e.posix.normalize(d);return c.startsWith(
"/")||c.startsWith("../")||c.includes("\0")||h.test(c)?null:c}function E(d){const c=new Set(d.filter(u=>y.test(u)).map(u=>u.replace(y,""))),r=u=>u!=="."&&(c.has(u)||r((0,f.jt)(u)));return d.filter(u=>!h.
test(u)&&!(c.size>0&&r(u))).sort().filter((u,P,R)=>u!==R[P+1])}}),32783:((T,S,n)=>{n.d(S,{_n:()=>u,eU:()=>I,gk:()=>j,nR:()=>R,tQ:()=>W});var e=n(73024),O=n.n(e),f=n(48161),D=n.n(f),h=n(76760),y=n.n(h),
a=n(31650),E=n(99768),d=n(48999);const c=/^tiergate-run-(\d+)(\.waiting)?$/;let r;function u(v,M){if(M!==null)return(0,d.GH)(v)===M;try{return process.kill(v,0)}catch{return!1}}function P(v){return(0,a.
wX)(v).flatMap(M=>{const[,A,s]=c.exec(M)??[];if(!A||Number(A)===process.pid)return[];const t=(0,h.join)(v,M),[o="",...i]=((0,a.EW)(t)??"").split(`
`),[l,g]=o.split(" "),m=u(Number(A),g?Number(g):null);return l===(0,f.hostname)()?{file:t,isLive:m,isWaiting:s!==void 0,folders:i}:[]})}function R(v){for(const{file:A,folders:s}of P(v).filter(({isLive:t})=>!t)){
for(const t of s)(0,h.basename)(t).startsWith("tiergate-")&&(0,E.hW)(t);(0,E.hW)(A)}const M=(0,h.join)(v,`tiergate-run-${process.pid}`);try{(0,e.writeFileSync)(M,`${(0,f.hostname)()} ${(0,d.GH)(process.
pid)??""}
`)}catch{return}r===void 0&&process.once("exit",()=>r&&(0,E.hW)(r)),r=M}function W(v){r&&(0,e.existsSync)(r)&&(0,e.appendFileSync)(r,`${v}
`)}function I(v){return P(v).some(({isLive:M,isWaiting:A})=>M&&!A)}function j(v){if(!r||!(0,e.existsSync)(r))return;const M=r.replace(/(\.waiting)?$/,v?".waiting":"");(0,e.renameSync)(r,M),r=M}})};
