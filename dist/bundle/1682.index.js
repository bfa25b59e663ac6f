"use strict";exports.id=1682,exports.ids=[1682],exports.modules={50771:((C,A,o)=>{o.d(A,{BB:()=>T,RL:()=>U,Wd:()=>u,ao:()=>v});var j=o(25697),g=o(6644),f=o(91933),m=o(4461),_=o(21112);const h=20,E=5;function O(n){
return n.length<=h?n.join(", "):[...(0,g.$z)(n,f.jt)].map(([l,d])=>d.length>1?`${l}/ (${d.length} files)`:d[0]).join(", ")}function T(n){if(n.length===0)return _.CQ;const[r,l]=n.length===1?["the test \
file","it"]:[`${(0,m.hS)(n.length,"test file")}:`,"them"];return(0,_.kw)("unrun-files",`No step ran ${r} ${O(n)}. If that is intended, list ${l} under ignore in tiergate.yml.`)}function U({named:n,counted:r}){
const l=n.map(({file:e,name:a})=>`\`${a}\` (${e})`),d=l.length>E?`, such as ${l.slice(0,E).join(", ")}. \`dropped_tests\` in results.json lists them all.`:`: ${l.join(", ")}.`,t=[...l.length>0?[`A fil\
ter, a focus or a rule of the runner dropped ${(0,m.hS)(l.length,"test")}${d}`]:[],...r.map(({command:e,count:a})=>`A filter dropped at least ${(0,m.hS)(a,"test")} of \`${(0,j.sw)(e)}\`. The runner doe\
s not name them.`)];return(0,_.bn)([...new Set(t)].map(e=>(0,_.kw)("dropped-tests",e)))}function v(n){return n.length===0?_.CQ:(0,_.kw)("focus",`A focus such as .only keeps other tests from running: ${n.
join(", ")}.`)}function u(n,r){return!n||r.some(({tier:l})=>l==="coverage")?_.CQ:(0,_.kw)("target-unmeasured",`The coverage target of ${n}% was not checked: no step measures coverage. Give tiers.cover\
age a command in tiergate.yml.`)}}),58896:((C,A,o)=>{o.d(A,{C$:()=>f,JW:()=>j,uL:()=>g});const j={file:null,line:null};function g(m,{file:_,line:h}){return{kind:"guard",level:"warning",severity:"Low",
...m,file:_,line:h,step:null}}function f(m,_){return{...g(m,_),level:"error",severity:"High"}}}),95302:((C,A,o)=>{o.d(A,{Pf:()=>d,RN:()=>E,op:()=>l,vU:()=>T});var j=o(81007),g=o(68977),f=o(21622),m=o(
58896);const _=/(?:^|\/)_*(?:fixtures?|testdata|test[-_]?data|snapshots?|templates?|vendor|third[-_]party)_*\//i,h=120;function E(t){return _.test(t)}function O(t,e=!1){return t===null?!1:e||!E(t)&&((0,g.
yd)(t)||(0,j.eX)(t)?.hasInlineTests===!0)}function T(t,e,a,s=!1){if(!e||!O(t,s))return[];const c=(0,j.eX)(t);if(!c?.[a]||a==="focus"&&c.hintOfFocus?.test(e)===!1)return[];const M=(0,j.$N)(t,e),P=c.withoutLookalikes?.(
M)??M,i=e.split(`
`),D=c[a].flatMap(R=>[...P.matchAll(new RegExp(R,`${R.flags}g`))].map($=>$.index+U($[0])));return[...new Set(D.map(R=>(0,f.m)(P,R)))].sort((R,$)=>R-$).map(R=>({line:R,text:(i[R-1]??"").trim()}))}function U(t){
return Math.max(0,t.search(/only|solo|skip|ignore|todo|fixme|enabled|disabled/i))}function v(t,e){const a=t.indexOf(e);return a>=0&&t.splice(a,1),a>=0}function u({base:t,head:e},a,s,c=!1){const M=a.map(
({oldPath:i,path:D,hunks:L})=>{const R=(p,I)=>O(p,c)?T(p,I.read(p),s,c):[],$=R(i,t),S=R(D,e),W=$.map(({text:p})=>p),K=({line:p})=>L.some(({newLine:I,added:B})=>p>=I&&p<I+B.length),y=S.toSorted((p,I)=>Number(
K(p))-Number(K(I))).filter(({text:p})=>!v(W,p)),x=({line:p})=>L.some(({newLine:I,added:B,removed:F})=>p>=I&&p<I+B.length&&F.some(N=>v(W,N.trim())));return{file:D??"",fresh:y.filter(p=>!x(p)),gone:W}}),
P=M.flatMap(i=>i.gone);return M.flatMap(({file:i,fresh:D})=>D.filter(({text:L})=>!v(P,L)).map(L=>({...L,file:i})))}const n=({text:t})=>`\`${t.slice(0,h)}\``;function r(t){const e=`${n(t)} keeps the ot\
her tests from running. Remove the focus.`;return(0,m.C$)({rule:"focused-test",title:"A focused test was added",message:e},t)}function l(t,e,a){const s=t.files.filter(({path:c})=>c!==null&&e.has(c)&&!(a(
c)&&O(c)));return u(t,s,"focus",!0).map(r)}function d(t,e){const a=t.files.filter(({path:i,oldPath:D})=>e(i??D??"")),s=u(t,a,"focus").map(r),c=u(t,a,"skip").map(i=>(0,m.uL)({rule:"added-skip",title:"A\
 skip was added",message:n(i)},i)),M=i=>O(i)&&((0,g.iD)(i)||(0,g.kp)(i,t.base.read(i),!1)==="test"),P=a.filter(({oldPath:i,path:D})=>!O(D)&&M(i)).map(({oldPath:i,path:D})=>{const L=D===null?`${i} is g\
one.`:`${i} is now ${D}, which is not named like a test file.`;return(0,m.uL)({rule:"deleted-test-file",title:"A test file was deleted",message:L},{...m.JW,file:D??i})});return[...s,...c,...P]}}),45843:((C,A,o)=>{
o.d(A,{j:()=>v});var j=o(14006),g=o.n(j),f=o(69725),m=o(6644),_=o(91933),h=o(23803),E=o(43228),O=o(1345);function T(u,n){const r=u.map(t=>({files:new Set((0,h.Mj)(t)),dropped:new Map(Object.entries(t.
dropped_tests??{}).map(([e,a])=>[e,new Set(a)])),isRed:t.reasons.length>0})),d=r.filter(({isRed:t})=>!t).flatMap(({dropped:t})=>[...t]).flatMap(([t,e])=>{const a=r.filter(({files:s})=>s.has(t));return[
...n(t)?[]:e].filter(s=>a.every(({dropped:c})=>c.get(t)?.has(s))).map(s=>({file:t,name:s}))});return(0,m.pD)(d,({file:t,name:e})=>`${t}
${e}`)}function U(u,n){const{unnamed_dropped_tests:r=0,framework:l}=u;if(r===0||u.reasons.length>0)return 0;const d=n.filter(({project:e,command:a,served_by:s})=>e===u.project&&a!==u.command&&!s),t=e=>(0,E.
lG)(e.tier)&&(e.framework??l)===l;return r-(0,m.XN)(d,e=>e.counts?.total_tests??(t(e)?r:0))}function v(u,n){const r=g()((0,O.SR)(n),{dot:!0}),l=s=>(0,f.Gw)(s).some(c=>r(c)),d=(0,h.Sx)(u),t=u.left_out.
filter(({status:s})=>s!=="unaffected"),e=s=>t.some(({tier:c,directory:M,framework:P})=>(0,E.lG)(c)&&(0,_.UO)(M,s)&&(P===null||u.steps.some(i=>i.framework===P&&i.dropped_tests?.[s]))),a=[...d,...t];return{
named:T(d,s=>l(s)||e(s)),counted:a.map(s=>({command:s.command,count:U(s,a)})).filter(({count:s})=>s>0)}}}),51682:((C,A,o)=>{o.r(A),o.d(A,{judgeUnrun:()=>h,unrunFilesPart:()=>_});var j=o(21112),g=o(50771),
f=o(95302),m=o(45843);function _(E,{tree:O,host:T}){const U=E.reportedFiles().flatMap(v=>(0,f.vU)(v,O.read(v),"focus",!0).map(({line:u})=>`${v}:${u}`));return{...(0,g.ao)(U),unrun_files:T.cancel.aborted?
void 0:E.unrunFiles()}}function h(E,O){const T=O.inputs.coverageTarget??O.config.coverage.target;return(0,j.bn)([(0,g.BB)(E.unrun_files??[]),(0,g.RL)((0,m.j)(E,O)),(0,g.Wd)(E.coverage?null:T,[...E.steps,
...E.left_out])])}}),1345:((C,A,o)=>{o.d(A,{D1:()=>U,SR:()=>T,hX:()=>v});var j=o(14006),g=o.n(j),f=o(91933),m=o(28734),_=o(88959);function h(u){return(0,f.uJ)(u.replaceAll("\\","/"))}function E(u,n,r){
const l=h(u);if(r.includes((0,f.uJ)(n,l)))return[(0,f.uJ)(n,l)];const d=g()(l,{nocase:!0});return r.filter(t=>t!==n&&d((0,f.iZ)(n,t)))}function O(u,n){const r=new Set([n]);for(const l of u.files)if((0,f.
UO)(n,l))for(let d=(0,f.jt)(l);!r.has(d);d=(0,f.jt)(d))r.add(d);return[...r].sort()}function T({workspace:u,config:n}){return n.ignore.map(r=>(0,f.uJ)(u.base,h(r)))}function U(u,n){const{workspace:r,config:l}=u,
d=new Map;if(l.projects.length===0)return d;const t=O(n,r.base),e=g()(T(u),{dot:!0}),a=({pattern:s})=>g().scan(s).isGlob;for(const s of l.projects.toSorted((c,M)=>Number(a(M))-Number(a(c)))){const c=E(
s.pattern,r.base,t);if(c.length===0){const{file:M,line:P}=s.source,i=t.map(D=>(0,f.iZ)(r.base,D));throw new m.ny(`${M}:${P}: projects."${s.pattern}" matches no directory.`,(0,_.q)(s.pattern,i),{file:M??
void 0,line:P??void 0})}for(const M of c.filter(P=>!(a(s)&&e(P))))d.set(M,[...d.get(M)??[],s])}return d}function v(u,n,r){return new Set(u.flatMap(l=>{const d=E(l,n,r);if(d.length>0)return d;const t=r.
map(e=>(0,f.iZ)(n,e));throw new m.ny(`"${l}" in projects is not a known project.`,(0,_.q)(l,t))}))}})};
