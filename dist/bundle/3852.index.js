export const id=3852,ids=[3852],modules={85191:((T,R,n)=>{n.d(R,{DQ:()=>d,iR:()=>m,qb:()=>g});var r=n(73024),v=n.n(r),a=n(76760),P=n.n(a);function g(y){const u=(0,a.join)(y,".git");return(0,r.statSync)(
u,{throwIfNoEntry:!1})?.isFile()?(0,a.resolve)(y,(0,r.readFileSync)(u,"utf8").replace(/^gitdir:/,"").trim()):u}function m(y){return(0,a.join)(g(y),"tiergate-proof","note.json")}function d(y){return(0,r.
existsSync)(m(y))}}),24546:((T,R,n)=>{n.d(R,{G$:()=>W,QT:()=>i,M5:()=>f});var r=n(73024),v=n(76760),a=n(81122),P=n(72859),g=n(28734),m=n(23665),d=n(69757),y=n(41228);function u(o,t){const l=(0,y.R)(o,
t);return l===null?null:{root:o,base:l}}function E({root:o,base:t}){return t!=="."&&(0,d.s0)(o,["check-ignore","--quiet","--",`./${t}`])!==null}function c(o,t){const l=(0,r.realpathSync)(o),e={root:l,
base:"."},O=(0,d.rf)(l),A=O===null?null:u(O,l);if(A&&!E(A))return A;const I=(0,r.existsSync)(t)?u((0,r.realpathSync)(t),l):null;return I&&!(A&&E(I))?I:e}var h=n(32783),M=n(36290),D=n(85191);class W extends g.
ny{path;constructor(t){super(`working-directory ${t} is not a directory.`,"Correct the path. In a workflow, run actions/checkout before this step."),this.path=t}}function S(o){try{return(0,r.statSync)(
o).isDirectory()?"directory":"file"}catch{return null}}function C(o,t){const l=(0,P._)(o,"working-directory")??".",e=(0,v.resolve)(t.directory,l.replaceAll("\\","/"));if(S(e)!=="directory")throw new W(
l);return c(e,t.directory)}function i(o,{root:t,base:l},e){return[(0,v.resolve)(t,l,o),(0,v.resolve)(e.directory,o)].find(O=>S(O)==="file")}async function s(o,t,l){const e=i(o,t,l);if(!e)throw new g.ny(
`The config file ${o} does not exist.`,"Correct the config input, or remove it.");const O=await(0,a.o)((0,y.p)(t.root,e),(0,M.g7)((0,r.readFileSync)(e)));if(!O)throw new g.ny(`${o} has no configVersio\
n.`,'Add "configVersion": 1, or name another file.');return O}async function f(o,t){const l=(0,P.T)(o),e=C(o,t);(l.mode==="run"||l.mode==="audit")&&(0,h.nR)((0,D.qb)(e.root));const O=(0,D.DQ)(e.root)?
(await n.e(6901).then(n.bind(n,89282))).undoInterruptedProof(e.root):null,A=(0,m.W)(e.root),I=await(l.config?s(l.config,e,t):(0,a.u)(A,e.base));return{settings:{workspace:e,inputs:l,config:{...I,...l.
overrides}},tree:A,undone:O}}}),81122:((T,R,n)=>{n.d(R,{o:()=>P,u:()=>g});var r=n(9555),v=n(91933);const a=["tiergate.yml","tiergate.yaml",".github/tiergate.yml",".github/tiergate.yaml","skills.config\
.json"];async function P(m,d){return(0,v.bV)(m)==="skills.config.json"||/"configVersion"\s*:/.test(d)?(await Promise.all([n.e(8815),n.e(9691),n.e(1084),n.e(5789)]).then(n.bind(n,5789))).readSkillsFile(
m,d):(await Promise.all([n.e(8815),n.e(9691),n.e(1084),n.e(2058)]).then(n.bind(n,52058))).readTiergateFile(m,d)}async function g(m,d){for(const y of a){const u=(0,v.uJ)(d,y),E=m.read(u),c=E===null?null:
await P(u,E);if(c)return c}return r.PV}}),63852:((T,R,n)=>{n.d(R,{prepareSelection:()=>d,w:()=>y});var r=n(73024),v=n.n(r),a=n(76760),P=n.n(a),g=n(24546),m=n(71716);async function d(u,E,c){const h=process.
env.GITHUB_WORKSPACE||process.cwd(),{settings:M}=await(0,g.M5)(u,{directory:h}).catch(()=>({settings:null}));if(M?.config.affected!=="tests")return;const D=await E(),{store:W}=await(await Promise.all(
[n.e(8815),n.e(4006),n.e(8081),n.e(9691),n.e(4204),n.e(9593),n.e(6754),n.e(1600),n.e(4687),n.e(5970),n.e(5597)]).then(n.bind(n,54687))).openEarlierRuns({host:D,settings:M},null),{leaveRecords:S}=await Promise.
all([n.e(8815),n.e(4006),n.e(8081),n.e(9691),n.e(5135),n.e(4204),n.e(9593),n.e(6754),n.e(1600),n.e(4381),n.e(6176)]).then(n.bind(n,1968));W&&S((0,a.join)(c,m.os),W.folder,{settings:M,host:D})}function y(u,E){
return async(c,h)=>{const[M,D]=[(0,a.join)(u,m.os),(0,a.join)(h,m.os)],W=(0,r.existsSync)((0,a.join)(D,"request.json"))?(await E.history.earlierRuns()).folder:null;return W?(await Promise.all([n.e(8815),
n.e(4006),n.e(8081),n.e(9691),n.e(5135),n.e(4204),n.e(9593),n.e(6754),n.e(1600),n.e(4381),n.e(6176)]).then(n.bind(n,1968))).finishScript(c,{jobFolder:M,folder:D,history:W},E):c}}}),23665:((T,R,n)=>{n.
d(R,{W:()=>C});var r=n(73024),v=n(76760),a=n(24307),P=n(31650),g=n(91933),m=n(69757),d=n(36431);const y=50;class u{root;byFolder=new Map;constructor(s){this.root=s,this.within(".")}claim(s){return this.
within((0,g.jt)(s)).delete((0,g.bV)(s))}paths(){return[...this.byFolder].flatMap(([s,f])=>[...f].filter(o=>!d.rN.includes(o)).map(o=>`${s}/${o}`))}within(s){let f=this.byFolder.get(s);return f||(this.
byFolder.set(s,f=new Set((0,P.wX)((0,v.join)(this.root,s)))),s!=="."&&this.claim(s)),f}}function E(i,s){if(s.length===0)return[];const f=d.rN.map(l=>`--exclude=${l}`),o=s.length>y?[]:s.map(l=>`:(liter\
al)${l}`),t=(0,m.s0)(i,["ls-files","-z","--others","--exclude-standard",...f,"--",...o]);return t&&t.toString().split("\0")}function c(i,s){const f=(0,m.s0)(i,["ls-files","-z","-t","--stage"]);if(!f)return null;
const o=new u(i),t=[];for(const e of f.toString().split("\0").slice(0,-1)){const O=e.slice(e.indexOf("	")+1);(e.startsWith("H 100")&&o.claim(O)||s(O))&&t.push(O)}const l=E(i,o.paths());return l&&{tracked:t,
untracked:l.filter(s)}}const h=["pyvenv.cfg","conda-meta","CACHEDIR.TAG"];function M(i,s){try{if(!(0,r.statSync)((0,v.join)(i,s),{throwIfNoEntry:!1})?.isFile())return null;const f=r.realpathSync.native(
(0,v.join)(i,s));return f.startsWith((0,v.join)(i,v.sep))?f:null}catch{return null}}function D(i){try{return(0,r.readdirSync)(i,{withFileTypes:!0})}catch{return[]}}function W(i){const s=[...h,...(0,r.
existsSync)((0,v.join)(i,".git"))?[".git"]:[]],f=[],o=[""];for(const t of o){const l=D((0,v.join)(i,t));if(!(t&&l.some(({name:e})=>s.includes(e))))for(const e of l){const O=t+e.name;d.rN.includes(e.name)||
(e.isDirectory()?o.push(`${O}/`):(e.isFile()||M(i,O))&&f.push(O))}}return f}function S(i){const{tracked:s=[],untracked:f=[]}=c(i,e=>M(i,e)!==null)??{},o=s.concat(f),t=(0,d.aJ)(o.length>0?o:W(i)),l=new Set(
f);return{files:t,untracked:t.filter(e=>l.has(e))}}function C(i){const s=(0,r.existsSync)(i)?r.realpathSync.native(i):i,f=t=>(0,d.O4)(t)===null?null:M(s,t),o=(0,a.RZ)(()=>S(s));return{get files(){return o().
files},get untracked(){return o().untracked},has:t=>f(t)!==null,read(t){const l=f(t);return l===null?null:(0,P.EW)(l)}}}}),36431:((T,R,n)=>{n.d(R,{O4:()=>d,aJ:()=>y,rN:()=>P});var r=n(76760),v=n.n(r),
a=n(91933);const P=[".git","node_modules","site-packages","__pycache__",".tox",".nox"],g=new RegExp(`(^|/)(${P.join("|").replaceAll(".","\\.")})/`),m=/\/(pyvenv\.cfg|conda-meta\/history)$/;function d(u){
const E=r.posix.normalize(u);return E.startsWith("/")||E.startsWith("../")||E.includes("\0")||g.test(E)?null:E}function y(u){const E=new Set(u.filter(h=>m.test(h)).map(h=>h.replace(m,""))),c=h=>h!=="."&&
(E.has(h)||c((0,a.jt)(h)));return u.filter(h=>!g.test(h)&&!(E.size>0&&c(h))).sort().filter((h,M,D)=>h!==D[M+1])}}),32783:((T,R,n)=>{n.d(R,{_n:()=>h,eU:()=>S,gk:()=>C,nR:()=>D,tQ:()=>W});var r=n(73024),
v=n.n(r),a=n(48161),P=n.n(a),g=n(76760),m=n.n(g),d=n(31650),y=n(99768),u=n(48999);const E=/^tiergate-run-(\d+)(\.waiting)?$/;let c;function h(i,s){if(s!==null)return(0,u.GH)(i)===s;try{return process.
kill(i,0)}catch{return!1}}function M(i){return(0,d.wX)(i).flatMap(s=>{const[,f,o]=E.exec(s)??[];if(!f||Number(f)===process.pid)return[];const t=(0,g.join)(i,s),[l="",...e]=((0,d.EW)(t)??"").split(`
`),[O,A]=l.split(" "),I=h(Number(f),A?Number(A):null);return O===(0,a.hostname)()?{file:t,isLive:I,isWaiting:o!==void 0,folders:e}:[]})}function D(i){for(const{file:f,folders:o}of M(i).filter(({isLive:t})=>!t)){
for(const t of o)(0,g.basename)(t).startsWith("tiergate-")&&(0,y.hW)(t);(0,y.hW)(f)}const s=(0,g.join)(i,`tiergate-run-${process.pid}`);try{(0,r.writeFileSync)(s,`${(0,a.hostname)()} ${(0,u.GH)(process.
pid)??""}
`)}catch{return}c===void 0&&process.once("exit",()=>c&&(0,y.hW)(c)),c=s}function W(i){c&&(0,r.existsSync)(c)&&(0,r.appendFileSync)(c,`${i}
`)}function S(i){return M(i).some(({isLive:s,isWaiting:f})=>s&&!f)}function C(i){if(!c||!(0,r.existsSync)(c))return;const s=c.replace(/(\.waiting)?$/,i?".waiting":"");(0,r.renameSync)(c,s),c=s}})};
