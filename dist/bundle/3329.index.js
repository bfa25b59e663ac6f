"use strict";exports.id=3329,exports.ids=[3329],exports.modules={9458:((ce,z,o)=>{o.d(z,{e:()=>C,j:()=>M});var D=o(31421),T=o.n(D),m=o(73024),se=o.n(m),W=o(76760),B=o.n(W),$=o(31650),V=o(99768);const Q=`Tiergate h\
as put the base commit's source into this checkout, and will remove this file when it is done.
`,Y="process.stdin.resume().on('close', () => require('fs').unlinkSync(process.argv[1]))";let w;function C(H){const b=(0,W.join)(H,"index.lock");try{(0,m.writeFileSync)(b,Q,{flag:"wx"})}catch{return}w=
(0,D.spawn)(process.execPath,["-e",Y,b],{detached:!0,env:{},stdio:["pipe","ignore","ignore"],windowsHide:!0}).on("error",()=>{})}function M(H){w?.kill("SIGKILL"),w=void 0;const b=(0,W.join)(H,"index.l\
ock");(0,$.EW)(b)===Q&&(0,V.nM)(b)}}),89282:((ce,z,o)=>{o.r(z),o.d(z,{copiesOf:()=>M,nextSecond:()=>H,restoreHead:()=>J,undoInterruptedProof:()=>X});var D=o(73024),T=o.n(D),m=o(76760),se=o.n(m),W=o(28734),
B=o(65791),$=o(99768),V=o(69757),Q=o(32783),Y=o(9458),w=o(85191);const C=4096;function M(f,{pid:p}){const P=(0,m.join)((0,m.dirname)((0,w.iR)(f)),String(p));return{head:(0,m.join)(P,"head"),base:(0,m.
join)(P,"base"),outputs:(0,m.join)(P,"outputs")}}function H(f,p){const P=Date.now()/1e3,S=j=>Math.floor(((0,D.lstatSync)((0,m.join)(f,j),{throwIfNoEntry:!1})?.mtimeMs??0)/1e3),U=new Set(p.map(S));let I=Math.
floor(P);for(;U.has(I)||U.has(I+1);)I++;return Math.max(P,I)}function b(f){try{return JSON.parse((0,D.readFileSync)((0,w.iR)(f),"utf8"))}catch(p){if(p instanceof SyntaxError||!(0,D.existsSync)((0,w.iR)(
f)))return null;throw p}}function Z(f,p){const P=S=>!f||!S?S?.isLink??!1:f.bytes.length%C===0&&S.bytes.subarray(0,f.bytes.length).equals(f.bytes);return p.some(S=>(0,B.q1)(f,S)||P(S))}function G(f){(0,Y.
j)((0,w.qb)(f)),(0,$.nM)((0,w.iR)(f)),(0,$.hW)((0,m.dirname)((0,w.iR)(f)))}function x(f,p,P){const S=M(f,p),U=H(f,p.paths),I=[];for(const j of p.paths){const[K=null,N=null,k=null]=[f,S.head,S.base].map(
_=>(0,B.un)((0,m.join)(_,j)));if((0,B.q1)(K,N)&&K?.mode===N?.mode)continue;const F=!Z(K,[N,k]);F&&I.push(j),(!F||P(j,K))&&(0,B.Jq)((0,m.join)(f,j),N,U)}for(const j of p.outputs??[])(0,D.existsSync)((0,m.
join)(S.outputs,j))&&((0,$.hW)((0,m.join)(f,j)),(0,D.mkdirSync)((0,m.dirname)((0,m.join)(f,j)),{recursive:!0}),(0,D.renameSync)((0,m.join)(S.outputs,j),(0,m.join)(f,j)));for(const j of p.folders.map(K=>(0,m.
join)(f,K)))(0,D.existsSync)(j)&&(0,D.readdirSync)(j).length===0&&(0,D.rmdirSync)(j);return G(f),I}function J(f){const p=b(f);if(p?.pid!==process.pid)return null;const P=(0,m.join)((0,w.qb)(f),"tierga\
te-kept",String(Date.now())),S=x(f,p,(U,I)=>((0,B.Jq)((0,m.join)(P,U),I,Date.now()/1e3),!0));return S.length===0?null:`Something wrote to ${S.join(", ")} while the base's source was in place. Tiergate\
 saved that version in ${P}.`}function X(f){const p=b(f);if(!p)return G(f),null;if((0,Q._n)(p.pid,p.started))throw new W.Problem({cause:`Another run of Tiergate (process ${p.pid}) has put the base's s\
ource into this checkout.`,remedy:"Wait for it to end.",category:"BLOCKED"});const P=(0,V.s0)(f,["diff","--name-only","--no-renames","-z",p.commit,"HEAD","--"]),S=new Set(P?.toString().split("\0")),U=p.
paths.filter(F=>!S.has(F)),I=M(f,p).base,j=p.paths.filter(F=>S.has(F)&&(0,B.q1)((0,B.un)((0,m.join)(f,F)),(0,B.un)((0,m.join)(I,F)))),K=x(f,{...p,paths:U},()=>!1),N=`Compare with \`git diff ${p.commit.
slice(0,12)}\`.`;if(K.length>0)throw new W.Problem({cause:`An interrupted proof left the base's version of ${K.join(", ")}, which was then edited. Tiergate has not changed those edits.`,remedy:`${N} B\
ring your change back into each file, and run again.`,category:"BLOCKED"});return`Tiergate restored the checkout after an interrupted proof.${j.length>0?` HEAD has moved since, so ${j.join(", ")} kept\
 the base's version. ${N}`:""}`}}),3329:((ce,z,o)=>{o.r(z),o.d(z,{prove:()=>Ke});var D=o(68977),T=o(21112),m=o(36721),se=o(25032),W=o(6644),B=o(11899),$=o(62723),V=o(18233),Q=o(99349),Y=o(23838),w=o(41228),
C=o(73024),M=o(76760),H=o(81007),b=o(89282),Z=o(80144),G=o(16168),x=o(69757),J=o(85191),X=o(91933);const f=/(?:^|\/)(?:dist|build|lib|out|esm|cjs)(?:[-_.]\w+)?\/$/,p=/\.tsbuildinfo$/,P=t=>t.replace(/\.[^/.]+$/,
"");function S(t,{root:n,outputDirectory:s}){const a=["ls-files","-z","--others","--ignored","--exclude-standard","--directory"],r=new Set(t.filter(D.__).map(P)),l=c=>t.some(e=>(0,X.UO)((0,X.jt)(c.replace(
/\/$/,"")),e)),u=c=>(f.test(c)||p.test(c))&&l(c)||(0,D.__)(c)&&r.has(P(c)),i=c=>(0,C.lstatSync)((0,M.join)(n,c)).dev===(0,C.statSync)((0,J.qb)(n)).dev&&(0,w.R)((0,M.join)(n,c),s)===null;return String(
(0,x.s0)(n,a)??"").split("\0").filter(u).map(c=>c.replace(/\/$/,"")).filter(i)}var U=o(60249),I=o(71519);function j({unreported:t},{base:n,head:s}){if(!(0,I.gq)(s.process))return[];const a=(0,I.gq)(n.
process)?"PASS":(0,$.xV)(n)?"ERROR":"FAIL";return t.map(({oldPath:r,path:l})=>({tc_id:null,test_name:l,file:l,line:null,on_base:a,added:r===null}))}function K(t,n,s){const{head:a}=n,r=!a.failedBuild&&
(0,I.gq)(n.base.process)&&n.base.failedBuild,l=r?{process:r,reported:[]}:n.base;if(a.reported.length===0)return j(t,{base:l,head:a});const u=(0,$.Rl)(l,a.reported),i=a.reported.flatMap(c=>{const e=s.fileOf(
c.test,c.testFile);return e?[{one:c,file:e,line:s.lineOf(c.test,c.testFile,e)}]:[]});return(0,W.c1)(i,({file:c})=>c).flatMap(c=>{const[{file:e}]=c,d=(0,B.cG)(e,c.flatMap(({line:y})=>y??[])),g=new Set(
(0,U.u)(e)),v=c.filter(({one:y})=>y.test.status==="PASS").map(({one:y,line:A})=>{const{tc_id:O,test_name:E}=y.row;return{tc_id:O,test_name:E,file:e.path,line:A,on_base:u.get(y)?.status??"SKIP",added:e.
oldPath===null||g.has(A??0)}}),h=v.filter(({line:y,on_base:A})=>A==="FAIL"||d.has(y??0));return e.oldPath===null||h.length===0?v:h})}var N=o(38362),k=o(4461),F=o(33984),_=o(52191);const he=20,me={PYTHONDONTWRITEBYTECODE:"\
1"};async function pe(t,{step:n,files:s},{swap:a,runFiles:r}){const l=s.filter(e=>(0,H.eX)(e)?.compilesTestsTogether),u=l.length>0||t.runners?.some(({runner:e})=>(0,N.TW)(n,e,"files"));if(s.length<2||
!u||!(t.process.timedOut||(0,$.xV)(t)))return t;const i=t.reported.filter(({test:e})=>!(t.process.timedOut&&e.outsideTest)),c=s.filter(e=>!i.some(({testFile:d})=>d===e));for(const e of c.slice(0,he)){
const d=l.filter(v=>v!==e);a.put("base",d);const g=await r([e]);if(a.put("head",d),i.push(...g.reported.filter(({test:v,testFile:h})=>!v.outsideTest&&(h??e)===e)),g.process.timedOut)break}return{...t,
reported:i}}async function ge(t,{name:n,output:s,swap:a},r){const{step:l,files:u,call:i}=t,{cancel:c}=r.host,e={...l.options,env:{...me,...l.options.env}},d=(0,_.cj)({...l,options:e},{runId:(0,_.F$)(),
output:s,name:n},r),g=O=>(0,F.nt)({kind:"files",files:O.map(E=>(0,M.resolve)(r.root,E))},{step:l,executor:d,cancel:c,call:i},r),v=async()=>a?pe(await g(u),t,{swap:a,runFiles:g}):g(u);let h,y;try{const O=e.
setup===null?null:await d.run("setup",e.setup,{cancel:c});h=O&&!(0,I.gq)(O)?{process:O,reported:[]}:await v()}finally{y=await d.cleanUp(c)}const A=[y.teardown,y.verifyTeardown].find(O=>O&&!(0,I.gq)(O));
return{...h,lifecycleFault:A??void 0}}async function le({name:t,swap:n},s,a){const r=new Map;async function l(i,c){const{step:e}=i,d=`${e.id}.prove-${t}`,g=(0,G.jV)(e,a.settings.inputs.install);let v;
for(const h of(0,G.jV)(e,!0)){const y=`${h.directory}
${(0,Z.jt)(h.command)}`,A={id:`${d}.build-${r.size+1}`,preparation:h,path:e.toolPath,output:c},O=r.get(y)??await(0,G.V9)({...A,timeoutMs:(0,G.VY)(a)},a);if(r.set(y,O),!(0,I.gq)(O)){if(g.includes(h))return{
process:O,reported:[]};v??=O}}return{...await ge(i,{name:d,output:c,swap:n},a),failedBuild:v}}const u=[];for(const i of s){const c=`prove: the new tests of ${i.step.id} ${t==="base"?"without":"with"} \
the change`;u.push(await a.sections.show({title:c,work:e=>l(i,e),outcome:e=>({line:`${c} ${(0,$.iT)(e)?"passed":"failed"} in ${(0,k.S5)(e.process.durationMs)}`,passed:t==="base"||(0,$.iT)(e)})}))}return u}
var ve=o(58500),Ee=o(9458),q=o(65791),ye=o(99768),Oe=o(48999),ee=o(32783);function oe(t,n){const s=(0,x.s0)(t,n);if(!s)throw new Error(`git ${n[0]} failed`);return s.toString().split("\0").filter(Boolean)}
function re(t){const n=(0,X.jt)(t);return n==="."?[]:[n,...re(n)]}function de(t,n){return new Set(oe(t,["ls-tree","-r","--name-only","-z",n]))}function Me(t,n){const s=e=>(0,C.lstatSync)((0,M.join)(t,
e),{throwIfNoEntry:!1}),a=n.find(e=>re(e).reverse().some(d=>s(d)?.isDirectory()===!1)||s(e)?.isDirectory());if(a)return{cause:`The change puts a folder in the place of a file, or the reverse, at ${a}.`,
remedy:"Make that move in a change of its own.",category:"BLOCKED"};const r=oe(t,["status","--porcelain","--no-renames","--untracked-files=no","-z"]),l=new Set(r.map(e=>e.slice(3))),u=de(t,"HEAD"),i=n.
filter(e=>l.has(e)||!u.has(e)&&s(e));return i.length===0?null:{cause:`${`${i.slice(0,5).join(", ")}${i.length>5?` and ${i.length-5} more`:""}`} ${i.length===1?"has":"have"} uncommitted edits, and the \
proof would replace ${i.length===1?"it":"them"}.`,remedy:"Commit or stash the edits, or run with --prove off.",category:"BLOCKED"}}function Se(t,{commit:n,paths:s,into:a}){const r={GIT_INDEX_FILE:`${a}\
.index`},l=de(t,n),u=s.flatMap(e=>l.has(e)?`${e}\0`:[]).join(""),i=["-c","core.splitIndex=false","-c","core.sparseCheckout=false"];if(!((0,x.s0)(t,[...i,"read-tree",n],{env:r})&&(0,x.s0)(t,[...i,"chec\
kout-index","--force",`--prefix=${a}/`,"-z","--stdin"],{env:r,input:u})))throw new Error(`git could not read the files of ${n}`)}function je(t,n,{paths:s,outputs:a=[]}){const r={pid:process.pid,started:(0,Oe.
GH)(process.pid),commit:oe(t,["rev-parse","HEAD"]).join("").trim(),paths:s,outputs:a,folders:[...new Set(s.flatMap(re))].filter(u=>!(0,C.existsSync)((0,M.join)(t,u))).sort((u,i)=>i.length-u.length)},l=(0,b.
copiesOf)(t,r);(0,ye.hW)((0,M.dirname)(l.head)),(0,C.mkdirSync)(l.head,{recursive:!0}),Se(t,{commit:n,paths:s,into:l.base});for(const u of s)(0,q.Jq)((0,M.join)(l.head,u),(0,q.un)((0,M.join)(t,u)),Date.
now()/1e3);if((0,C.writeFileSync)((0,J.iR)(t),JSON.stringify(r,null,2),{flag:"wx",flush:!0}),(0,ee.eU)((0,J.qb)(t)))return null;(0,Ee.e)((0,J.qb)(t));for(const u of a)(0,C.mkdirSync)((0,M.dirname)((0,M.
join)(l.outputs,u)),{recursive:!0}),(0,C.renameSync)((0,M.join)(t,u),(0,M.join)(l.outputs,u));return{commit:r.commit,put(u,i){const c=(0,b.nextSecond)(t,i);for(const e of i)(0,q.Jq)((0,M.join)(t,e),(0,q.
un)((0,M.join)(l[u],e)),c)}}}const De=200,Te=10*6e4;async function Pe(t,n){const s=Date.now()+Te;for(;(0,ee.eU)((0,J.qb)(t));){if(n.aborted||Date.now()>s)return!1;(0,ee.gk)(!0),await(0,ve.setTimeout)(
De*(1+Math.random())),(0,ee.gk)(!1)}return!0}function Ie(t,{source:n},s){const a=(0,x.Qo)(s)?.sha??t;if(a===t)return T.CQ;const r=(0,Z.jt)(["git","checkout",t.slice(0,12),"--",...n]);return(0,T.wv)("h\
ead-moved",`prove: HEAD moved to ${a.slice(0,7)} while the base's source was in place, so a new commit may have undone your change. Your files are back in the checkout: check \`git status\`, and commit \
them again. If they differ, \`${r}\` restores them.`)}async function ae(t,n,s){const{change:a,tests:r,source:l,trials:u}=t,{root:i,host:c}=s,e=u.flatMap(({files:L})=>L).filter(L=>(0,H.eX)(L)?.compilesTestsTogether);
if(!await Pe(i,c.cancel))return null;let d,g,v=[],h;c.rememberProof?.(i);try{d=je(i,a.mergeBase,{paths:(0,W.dM)([...l,...e]),outputs:n}),d?.put("base",l),d&&(v=await le({name:"base",swap:d},u,s)),h=n.
length===0||n.some(L=>(0,C.existsSync)((0,M.join)(i,L)))}finally{g=(0,b.restoreHead)(i)}if(!d)return ae(t,n,s);const y=(0,T.bn)([g?(0,T.kw)("proof-kept",`prove: ${g}`):T.CQ,Ie(d.commit,t,i)]),A=await le(
{name:"head"},u,s),O=u.flatMap((L,R)=>{const[ne,fe]=[v[R],A[R]];return ne&&fe?K(L,{base:ne,head:fe},r):[]}),E=L=>L.on_base==="FAIL"?{...L,on_base:"ERROR"}:L;return{tests:h?O:O.map(E),onBase:v,onHead:A,
judgement:y}}async function Ae(t,n){const s=S(t.source,n),a=t.trials.some(({step:h})=>h.profile.builds||(0,G.jV)(h,!0).length>0),r=await ae(t,[],n);if(!r||n.host.cancel.aborted||r.judgement.reasons.length>
0)return r;const l=new Set(r.tests.map(({on_base:h})=>h)),u=l.has("PASS")&&(a||!l.has("FAIL")&&!l.has("ERROR")),i=t.trials.some(({call:h})=>h);if(!(u&&s.length>0||i&&(!r.onHead.every($.iT)||l.size===1&&
l.has("PASS"))))return r;const e=t.trials.map(h=>({...h,call:void 0})),d=await ae({...t,trials:e},s,n);if(!d)return r;const g=l.has("FAIL")&&!d.tests.some(({on_base:h})=>h==="FAIL"),v=(0,T.bn)([r.judgement,
d.judgement]);return{...g&&r.onHead.every($.iT)?r:d,judgement:v}}var we=o(67978),$e=o(23803),Le=o(19030);const ue={factor:10,leastMs:6e4};function Be(t,{parts:n,ledger:s,root:a},r){const l=t.flatMap(e=>{
const d=n.find(v=>v.steps?.[0]?.id===e.id),g=d?.steps?.[0];return g&&(0,we.Ev)(e)&&e.servedBy===null?[{step:e,result:g,runners:d.runners}]:[]}),u=new Set(s.reportedFiles().map(r.runAs)),i=l.map(({step:e,
result:d,runners:g})=>{const v=r.files().filter(E=>!d.all_files_heard&&!u.has(E)&&(0,B.xP)(e,E.path)),y=[...(0,$e.Mj)(d).filter(E=>r.runAs(E)),...v.map(({path:E})=>E)],A=e.profile.builds?void 0:(0,Le.
d)(y.map(E=>(0,M.resolve)(a,E)),g),O=Math.min(e.timeoutMs,Math.max(ue.leastMs,(d.duration_ms??0)*ue.factor));return{step:{...e,timeoutMs:O},unreported:v,files:y,call:A}}),c=new Set(i.flatMap(({step:e,
files:d})=>e.tier==="coverage"?[]:d));return i.filter(({step:e,files:d})=>d.some(g=>e.tier!=="coverage"||!c.has(g)))}function Ce({files:t,head:n},s,{root:a,host:r}){const l=new Set((0,x.s0)(a,["ls-fil\
es","-z"])?.toString().split("\0")),u=new Set(t.map(({oldPath:e})=>e)),i=e=>!l.has(e)&&n.has(e)&&(u.has(e)||r.change!==null||!(0,D.__)(e)),c=e=>!i(e)&&(0,D.kp)(e,n.read(e),s.stateOf(e)==="ran")==="sou\
rce";return(0,W.dM)(t.flatMap(({oldPath:e,path:d})=>[e,d])).filter(c)}function Re({files:t},n){return t.some(({path:s,hunks:a})=>n.includes(s??"")&&a.some(({added:r})=>D.vP.test(r.join(`
`))))}function te(t,n,s){const a=`prove: ${s.cause}`;return{...t==="fail"?(0,T.Z5)({...s,cause:a}):(0,T.kw)("not-proved",`${a} ${s.remedy}`),proof:(0,m.hH)(t,n)}}function ie(t,{host:n,outputDirectory:s}){
return n.job?"the job's log":(0,w.p)(s,t)}function be({lifecycleFault:t},n){return t?(0,T.wv)("teardown",`prove: A teardown failed, so something may remain. See ${ie(t.log,n)}.`):T.CQ}async function We(t,n,s){
const{root:a,host:r,outputDirectory:l}=s,u=(0,Y.v)(a),i=await Ae(n,s);if(r.cancel.aborted)return{...(0,T.wv)("cancelled","prove: The run was cancelled."),proof:(0,m.hH)(t,"the run was cancelled")};if(!i)
return te(t,"another run was using the checkout",{cause:"Another run of Tiergate is still using this checkout.",remedy:"Wait for it to end, and run again.",category:"BLOCKED"});const{tests:c,onBase:e,
onHead:d}=i,g=(0,W.dM)(n.change.files.map(({oldPath:R,path:ne})=>ne??R)).filter(D.UG),v=(0,m.oX)(t,c,g),h=u(),y=[...e,...d],A=({process:R})=>(0,w.p)(l,R.log),O=(0,T.bn)([i.judgement,h.length>0?(0,T.kw)(
"files-changed",`prove: These tracked files changed during its runs: ${h.join(", ")}.`):T.CQ,...d.map(({failedBuild:R})=>R?(0,T.kw)("not-rebuilt",`prove: The build that your CI runs failed here, so ne\
ither side was rebuilt. See ${ie(R.log,s)}.`):T.CQ),...y.map(R=>be(R,s))]),E=d.find(R=>!(0,$.iT)(R)),L=E&&v.status!=="proven"?te(t,"the new tests do not pass on their own",{cause:"The changed test fil\
es, or the build before them, failed when run again with the change.",remedy:`Fix the failure that ${ie(E.process.log,s)} shows.`,category:"BLOCKED"}):{proof:c.length>0?v:(0,m.hH)(t,"no step ran a tes\
t of the changed test files")};return{...L,...(0,T.bn)([{...T.CQ,...L},O]),files:y.map(A)}}async function Ke(t,n,s){const{change:a,root:r,settings:l}=s,u=l.config.prove==="fail"?"fail":"warn",i=E=>({proof:(0,m.
hH)(u,E)});if((0,Q.J)(s)===null)return i("there is no base to compare with");if(n.some(({reasons:E})=>E?.length))return i("the run is red");if(!a)return te(u,"Tiergate could not fetch the base commit",
{cause:"Tiergate could not fetch the base commit.",remedy:"Give the checkout its history with fetch-depth: 0.",category:"BLOCKED"});const{plan:c}=t,e=n.flatMap(({steps:E=[]})=>E),d=(0,se.E)(t,{steps:e,
left_out:[]},s.tree),g=Ce(a,d,s);if(g.length===0)return i("no source changed");const v=new B.wH(a),h=Be(c.steps,{parts:n,ledger:d,root:r},v);if(h.length===0)return v.files().length>0?i("no step ran th\
e changed test files"):i(Re(a,g)?"the new tests live in the source file":"no test changed");const y=Me(r,g);if(y)return te(u,"the source could not be replaced safely",y);const A=new Set(h.map(({step:E})=>E.
directory)),O=c.steps.filter(({directory:E})=>A.has(E));return(0,V.x)(O,s,()=>We(u,{change:a,tests:v,source:g,trials:h},s))}})};
