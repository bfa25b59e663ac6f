export const id=8170,ids=[8170],modules={89282:((te,H,t)=>{t.r(H),t.d(H,{copiesOf:()=>T,nextSecond:()=>R,restoreHead:()=>F,undoInterruptedProof:()=>X});var g=t(73024),D=t.n(g),p=t(76760),k=t.n(p),w=t(
28734),j=t(65791),N=t(99768),J=t(69757),z=t(48999),h=t(85191);const y=4096;function T(l,{pid:u}){const M=(0,p.join)((0,p.dirname)((0,h.iR)(l)),String(u));return{head:(0,p.join)(M,"head"),base:(0,p.join)(
M,"base")}}function R(l,u){const M=Date.now()/1e3,v=$=>Math.floor(((0,g.lstatSync)((0,p.join)(l,$),{throwIfNoEntry:!1})?.mtimeMs??0)/1e3),W=new Set(u.map(v));let P=Math.floor(M);for(;W.has(P)||W.has(P+
1);)P++;return Math.max(M,P)}function Y(l){try{return JSON.parse((0,g.readFileSync)((0,h.iR)(l),"utf8"))}catch(u){if(u instanceof SyntaxError||!(0,g.existsSync)((0,h.iR)(l)))return null;throw u}}function q({
pid:l,started:u}){if(u!==null)return(0,z.GH)(l)===u;try{return process.kill(l,0)}catch{return!1}}function K(l,u){const M=v=>!l||!v?v?.isLink??!1:l.bytes.length%y===0&&v.bytes.subarray(0,l.bytes.length).
equals(l.bytes);return u.some(v=>(0,j.q1)(l,v)||M(v))}function Q(l){(0,N.nM)((0,h.iR)(l)),(0,N.hW)((0,p.dirname)((0,h.iR)(l)))}function V(l,u,M){const v=T(l,u),W=R(l,u.paths),P=[];for(const $ of u.paths){
const[B=null,U=null,Z=null]=[l,v.head,v.base].map(G=>(0,j.un)((0,p.join)(G,$)));if((0,j.q1)(B,U)&&B?.mode===U?.mode)continue;const C=!K(B,[U,Z]);C&&P.push($),(!C||M($,B))&&(0,j.Jq)((0,p.join)(l,$),U,W)}
for(const $ of u.folders.map(B=>(0,p.join)(l,B)))(0,g.existsSync)($)&&(0,g.readdirSync)($).length===0&&(0,g.rmdirSync)($);return Q(l),P}function F(l){const u=Y(l);if(u?.pid!==process.pid)return null;const M=(0,p.
join)((0,h.qb)(l),"tiergate-kept",String(Date.now())),v=V(l,u,(W,P)=>((0,j.Jq)((0,p.join)(M,W),P,Date.now()/1e3),!0));return v.length===0?null:`Something wrote to ${v.join(", ")} while the base's sour\
ce was in place. What it wrote is kept in ${M}.`}function X(l){const u=Y(l);if(!u)return Q(l),null;if(q(u))throw new w.Problem({cause:`Another run of Tiergate (process ${u.pid}) has put the base's sou\
rce into this checkout.`,remedy:"Wait for it to end.",category:"BLOCKED"});const M=(0,J.s0)(l,["diff","--name-only","--no-renames","-z",u.commit,"HEAD","--"]),v=new Set(M?.toString().split("\0")),W=u.
paths.filter(C=>!v.has(C)),P=T(l,u).base,$=u.paths.filter(C=>v.has(C)&&(0,j.q1)((0,j.un)((0,p.join)(l,C)),(0,j.un)((0,p.join)(P,C)))),B=V(l,{...u,paths:W},()=>!1),U=`Compare with \`git diff ${u.commit.
slice(0,12)}\`.`;if(B.length>0)throw new w.Problem({cause:`An interrupted proof left the base's version of ${B.join(", ")}, which was then edited. The edits are untouched.`,remedy:`${U} Bring your cha\
nge back into each file, and run again.`,category:"BLOCKED"});return`An interrupted proof was undone.${$.length>0?` HEAD has moved since, so ${$.join(", ")} kept the base's version. ${U}`:""}`}}),28170:((te,H,t)=>{
t.r(H),t.d(H,{prove:()=>Ee});var g=t(89282),D=t(21112),p=t(36721),k=t(25032),w=t(71519),j=t(11899),N=t(18233),J=t(99349),z=t(23838),h=t(41228),y=t(6644),T=t(62723);function R({unreported:e},{base:s,head:n}){
if(!(0,w.gq)(n.process))return[];const a=(0,w.gq)(s.process)?"PASS":(0,T.x)(s)?"ERROR":"FAIL";return e.map(({path:f})=>({tc_id:null,test_name:f,file:f,line:null,on_base:a}))}function Y(e,s,n){const{head:a}=s,
f=!a.failedBuild&&(0,w.gq)(s.base.process)&&s.base.failedBuild,m=f?{process:f,reported:[]}:s.base;if(a.reported.length===0)return R(e,{base:m,head:a});const r=(0,T.R)(m,a.reported),c=a.reported.flatMap(
o=>{const i=n.fileOf(o.test,o.testFile);return i?[{one:o,file:i,line:n.lineOf(o.test,o.testFile,i)}]:[]});return(0,y.c1)(c,({file:o})=>o).flatMap(o=>{const[{file:i}]=o,E=(0,j.cG)(i,o.flatMap(({line:O})=>O??
[])),S=o.filter(({one:O})=>O.test.status==="PASS").map(({one:O,line:L})=>{const{tc_id:A,test_name:x}=O.row;return{tc_id:A,test_name:x,file:i.path,line:L,on_base:r.get(O)?.status??"SKIP"}}),d=S.filter(
({line:O,on_base:L})=>L==="FAIL"||E.has(O??0));return i.oldPath===null||d.length===0?S:d})}var q=t(88036),K=t(76760),Q=t(80144),V=t(4461),F=t(16168),X=t(52191);const l={PYTHONDONTWRITEBYTECODE:"1"};async function u({
step:e,files:s},{name:n,output:a},f){const{cancel:m}=f.host,r={...e.options,env:{...l,...e.options.env}},c=(0,X.cj)({...e,options:r},{runId:(0,X.F$)(),output:a,name:n},f),o={kind:"files",files:s.map(d=>(0,K.
resolve)(f.root,d))};let i,E;try{const d=r.setup===null?null:await c.run("setup",r.setup,{cancel:m});i=d&&!(0,w.gq)(d)?{process:d,reported:[]}:await(0,q.n)(o,{step:e,executor:c,cancel:m},f)}finally{E=
await c.cleanUp(m)}const S=[E.teardown,E.verifyTeardown].find(d=>d&&!(0,w.gq)(d));return{...i,lifecycleFault:S??void 0}}async function M(e,s,n){const a=new Map;async function f(r,c){const{step:o}=r,i=`${o.
id}.prove-${e}`,E=(0,F.jV)(o,n.settings.inputs.install);let S;for(const d of(0,F.jV)(o,!0)){const O=`${d.directory}
${(0,Q.jt)(d.command)}`,L={id:`${i}.build-${a.size+1}`,preparation:d,path:o.toolPath,output:c},A=a.get(O)??await(0,F.V9)({...L,timeoutMs:(0,F.VY)(n)},n);if(a.set(O,A),!(0,w.gq)(A)){if(E.includes(d))return{
process:A,reported:[]};S??=A}}return{...await u(r,{name:i,output:c},n),failedBuild:S}}const m=[];for(const r of s){const c=`prove: the new tests of ${r.step.id} ${e==="base"?"without":"with"} the chan\
ge`;m.push(await n.sections.show({title:c,work:o=>f(r,o),outcome:({process:o})=>({line:`${c} ${(0,w.gq)(o)?"passed":"failed"} in ${(0,V.S5)(o.durationMs)}`,passed:e==="base"||(0,w.gq)(o)})}))}return m}
var v=t(73024),W=t(91933),P=t(65791),$=t(99768),B=t(69757),U=t(48999),Z=t(85191);function C(e,s){const n=(0,B.s0)(e,s);if(!n)throw new Error(`git ${s[0]} failed`);return n.toString().split("\0").filter(
Boolean)}function G(e){const s=(0,W.jt)(e);return s==="."?[]:[s,...G(s)]}function ne(e,s){return new Set(C(e,["ls-tree","-r","--name-only","-z",s]))}function ce(e,s){const n=i=>(0,v.lstatSync)((0,K.join)(
e,i),{throwIfNoEntry:!1}),a=s.find(i=>G(i).reverse().some(E=>n(E)?.isDirectory()===!1)||n(i)?.isDirectory());if(a)return{cause:`The change puts a folder in the place of a file, or the reverse, at ${a}\
.`,remedy:"Make that move in a change of its own.",category:"BLOCKED"};const f=C(e,["status","--porcelain","--no-renames","--untracked-files=no","-z"]),m=new Set(f.map(i=>i.slice(3))),r=ne(e,"HEAD"),c=s.
filter(i=>m.has(i)||!r.has(i)&&n(i));return c.length===0?null:{cause:`${`${c.slice(0,5).join(", ")}${c.length>5?` and ${c.length-5} more`:""}`} ${c.length===1?"has":"have"} uncommitted edits, and the \
proof would replace ${c.length===1?"it":"them"}.`,remedy:"Commit or stash the edits, or run with --prove off.",category:"BLOCKED"}}function le(e,{commit:s,paths:n,into:a}){const f={GIT_INDEX_FILE:`${a}\
.index`},m=ne(e,s),r=n.flatMap(i=>m.has(i)?`${i}\0`:[]).join(""),c=["-c","core.splitIndex=false","-c","core.sparseCheckout=false"];if(!((0,B.s0)(e,[...c,"read-tree",s],{env:f})&&(0,B.s0)(e,[...c,"chec\
kout-index","--force",`--prefix=${a}/`,"-z","--stdin"],{env:f,input:r})))throw new Error(`git could not read the files of ${s}`)}function fe(e,s,n){const a={pid:process.pid,started:(0,U.GH)(process.pid),
commit:C(e,["rev-parse","HEAD"]).join("").trim(),paths:n,folders:[...new Set(n.flatMap(G))].filter(r=>!(0,v.existsSync)((0,K.join)(e,r))).sort((r,c)=>c.length-r.length)},f=(0,g.copiesOf)(e,a);(0,$.hW)(
(0,K.dirname)(f.head)),(0,v.mkdirSync)(f.head,{recursive:!0}),le(e,{commit:s,paths:n,into:f.base});const m=(0,g.nextSecond)(e,n);for(const r of n)(0,P.Jq)((0,K.join)(f.head,r),(0,P.un)((0,K.join)(e,r)),
m);(0,v.writeFileSync)((0,Z.iR)(e),JSON.stringify(a,null,2),{flag:"wx",flush:!0});for(const r of n)(0,P.Jq)((0,K.join)(e,r),(0,P.un)((0,K.join)(f.base,r)),m)}var _=t(68977),de=t(67978),ue=t(23803);function he(e,{
results:s,ledger:n},a){const f=e.flatMap(o=>{const i=s.find(({id:E})=>E===o.id);return i&&(0,de.Ev)(o)&&o.servedBy===null?[{step:o,result:i}]:[]}),m=new Set(n.reportedFiles().map(a.runAs)),r=f.map(({step:o,
result:i})=>{const E=a.files().filter(d=>!i.all_files_heard&&!m.has(d)&&(0,j.xP)(o,d.path)),S=(0,ue.Mj)(i).filter(d=>a.runAs(d));return{step:o,unreported:E,files:[...S,...E.map(({path:d})=>d)]}}),c=new Set(
r.flatMap(({step:o,files:i})=>o.tier==="coverage"?[]:i));return r.filter(({step:o,files:i})=>i.some(E=>o.tier!=="coverage"||!c.has(E)))}function me({files:e,head:s},n,a){const f=new Set((0,B.s0)(a,["l\
s-files","-z"])?.toString().split("\0"));return(0,y.dM)(e.flatMap(({oldPath:m,path:r})=>m===null&&r!==null&&!f.has(r)&&!(0,_.__)(r)?[]:[m,r].filter(c=>c!==null&&(0,_.kp)(c,s.read(c),n.stateOf(c)==="ra\
n")==="source")))}function ge({files:e},s){return e.some(({path:n,hunks:a})=>s.includes(n??"")&&a.some(({added:f})=>_.vP.test(f.join(`
`))))}function ee(e,s,n){const a=`prove: ${n.cause}`;return{...e==="fail"?(0,D.Z5)({...n,cause:a}):(0,D.kw)("not-proved",`${a} ${n.remedy}`),proof:(0,p.hH)(e,s)}}function pe({lifecycleFault:e},{outputDirectory:s}){
return e?(0,D.wv)("teardown",`prove: A teardown failed, so something may remain. See ${(0,h.p)(s,e.log)}.`):D.CQ}async function ye({level:e,change:s,tests:n,source:a,trials:f},m){const{root:r,host:c,outputDirectory:o}=m,
i=(0,z.v)(r);let E,S;c.rememberProof?.(r);try{fe(r,s.mergeBase,a),E=await M("base",f,m)}finally{S=(0,g.restoreHead)(r)}const d=await M("head",f,m);if(c.cancel.aborted)return{...(0,D.wv)("cancelled","p\
rove: The run was cancelled."),proof:(0,p.hH)(e,"the run was cancelled")};const O=f.flatMap((b,re)=>{const[ie,ae]=[E[re],d[re]];return ie&&ae?Y(b,{base:ie,head:ae},n):[]}),L=(0,p.oX)(e,O),A=i(),x=[...E,
...d],I=({process:b})=>(0,h.p)(o,b.log),ve=(0,D.bn)([S?(0,D.kw)("proof-kept",`prove: ${S}`):D.CQ,A.length>0?(0,D.kw)("files-changed",`prove: These tracked files changed during its runs: ${A.join(", ")}\
.`):D.CQ,...d.map(({failedBuild:b})=>b?(0,D.kw)("not-rebuilt",`prove: The build that your CI runs failed here, so neither side was rebuilt. See ${(0,h.p)(o,b.log)}.`):D.CQ),...x.map(b=>pe(b,m))]),se=d.
find(({process:b})=>!(0,w.gq)(b)),oe=se&&L.status!=="proven"?ee(e,"the new tests do not pass on their own",{cause:"The changed test files, or the build before them, failed when run again with the chan\
ge.",remedy:`Mend what ${I(se)} shows.`,category:"BLOCKED"}):{proof:O.length>0?L:(0,p.hH)(e,"no step ran a test of the changed test files")};return{...oe,...(0,D.bn)([{...D.CQ,...oe},ve]),files:x.map(
I)}}async function Ee(e,s,n){const{change:a,root:f,settings:m}=n,r=m.config.prove==="fail"?"fail":"warn",c=I=>({proof:(0,p.hH)(r,I)});if((0,J.J)(n)===null)return c("there is no base to compare with");
if(s.some(({reasons:I})=>I?.length))return c("the run is red");if(!a)return ee(r,"the base could not be had",{cause:"The base could not be had.",remedy:"Give the checkout its history with fetch-depth:\
 0.",category:"BLOCKED"});const{plan:o}=e,i=s.flatMap(({steps:I=[]})=>I),E=(0,k.E)(e,{steps:i,left_out:[]},n.tree),S=me(a,E,f);if(S.length===0)return c("no source changed");const d=new j.wH(a),O=he(o.
steps,{results:i,ledger:E},d);if(O.length===0)return d.files().length>0?c("no step ran the changed test files"):c(ge(a,S)?"the new tests live in the source file":"no test changed");const L=ce(f,S);if(L)
return ee(r,"the source could not be replaced safely",L);const A=new Set(O.map(({step:I})=>I.directory)),x=o.steps.filter(({directory:I})=>A.has(I));return(0,N.x)(x,n,()=>ye({level:r,change:a,tests:d,
source:S,trials:O},n))}}),65791:((te,H,t)=>{t.d(H,{Jq:()=>z,q1:()=>J,un:()=>N});var g=t(73024),D=t.n(g),p=t(76760),k=t.n(p),w=t(99768);const j=128;function N(h){const y=(0,g.lstatSync)(h,{throwIfNoEntry:!1});
if(!y)return null;const T=y.isSymbolicLink();return{isLink:T,mode:y.mode&4095,bytes:T?(0,g.readlinkSync)(h,"buffer"):(0,g.readFileSync)(h)}}function J(h,y){return h&&y?h.isLink===y.isLink&&h.bytes.equals(
y.bytes):h===y}function z(h,y,T){const R=(0,g.lstatSync)(h,{throwIfNoEntry:!1});if(R&&(!y||y.isLink||R.isSymbolicLink())?(0,w.nM)(h):R&&!(R.mode&j)&&(0,g.chmodSync)(h,R.mode|j),!!y){if((0,g.mkdirSync)(
(0,p.dirname)(h),{recursive:!0}),y.isLink)return(0,g.symlinkSync)(y.bytes,h);(0,g.writeFileSync)(h,y.bytes,{mode:y.mode}),((0,g.lstatSync)(h).mode&4095)!==y.mode&&(0,g.chmodSync)(h,y.mode);try{(0,g.utimesSync)(
h,T,T)}catch{}}}})};
