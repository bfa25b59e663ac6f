"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var K=Object.defineProperty;var G=Object.getOwnPropertyDescriptor;var J=Object.getOwnPropertyNames;var Q=Object.prototype.hasOwnProperty;var X=(T,f)=>{for(var e in f)K(T,e,{get:f[e],enumerable:!0})},H=(T,f,e,P)=>{if(f&&typeof f=="object"||typeof f=="function")for(let i of J(f))!Q.call(T,i)&&i!==e&&K(T,i,{get:()=>f[i],enumerable:!(P=G(f,
i))||P.enumerable});return T};var Z=T=>H(K({},"__esModule",{value:!0}),T);var Y={};X(Y,{id:()=>k,ids:()=>z,modules:()=>V});module.exports=Z(Y);const k=1682,z=[1682],V={50771:((T,f,e)=>{e.d(f,{BB:()=>A,RL:()=>L,Wd:()=>u,ao:()=>R});var P=e(25697),i=e(6644),E=e(91933),g=e(4461),
m=e(21112);const v=20,O=5;function M(s){return s.length<=v?s.join(", "):[...(0,i.$z)(s,E.jt)].map(([l,d])=>d.length>1?`${l}/ (${d.length} files)`:d[0]).join(", ")}function A(s){if(s.length===0)return m.
CQ;const[r,l]=s.length===1?["the test file","it"]:[`${(0,g.hS)(s.length,"test file")}:`,"them"];return(0,m.kw)("unrun-files",`No step ran ${r} ${M(s)}. If that is intended, list ${l} under ignore in t\
iergate.yml.`)}function L({named:s,counted:r}){const l=s.map(({file:n,name:a})=>`\`${a}\` (${n})`),d=l.length>O?`, such as ${l.slice(0,O).join(", ")}. \`dropped_tests\` in results.json lists them all.`:
`: ${l.join(", ")}.`,t=[...l.length>0?[`A filter, a focus or a rule of the runner dropped ${(0,g.hS)(l.length,"test")}${d}`]:[],...r.map(({command:n,count:a})=>`A filter dropped at least ${(0,g.hS)(a,
"test")} of \`${(0,P.sw)(n)}\`. The runner does not name them.`)];return(0,m.bn)([...new Set(t)].map(n=>(0,m.kw)("dropped-tests",n)))}function R(s){return s.length===0?m.CQ:(0,m.kw)("focus",`A focus s\
uch as .only keeps other tests from running: ${s.join(", ")}.`)}function u(s,r){return!s||r.some(({tier:l})=>l==="coverage")?m.CQ:(0,m.kw)("target-unmeasured",`The coverage target of ${s}% was not che\
cked: no step measures coverage. Give tiers.coverage a command in tiergate.yml.`)}}),58896:((T,f,e)=>{e.d(f,{C$:()=>E,JW:()=>P,uL:()=>i});const P={file:null,line:null};function i(g,{file:m,line:v}){return{
kind:"guard",level:"warning",severity:"Low",...g,file:m,line:v,step:null}}function E(g,m){return{...i(g,m),level:"error",severity:"High"}}}),95302:((T,f,e)=>{e.d(f,{Pf:()=>d,RN:()=>O,op:()=>l,vU:()=>A});
var P=e(81007),i=e(68977),E=e(21622),g=e(58896);const m=/(?:^|\/)_*(?:fixtures?|testdata|test[-_]?data|snapshots?|templates?|vendor|third[-_]party)_*\//i,v=120;function O(t){return m.test(t)}function M(t,n=!1){
return t===null?!1:n||!O(t)&&((0,i.yd)(t)||(0,P.eX)(t)?.hasInlineTests===!0)}function A(t,n,a,o=!1){if(!n||!M(t,o))return[];const _=(0,P.eX)(t);if(!_?.[a]||a==="focus"&&_.hintOfFocus?.test(n)===!1)return[];
const p=(0,P.$N)(t,n),h=_.withoutLookalikes?.(p)??p,c=n.split(`
`),j=_[a].flatMap(U=>[...h.matchAll(new RegExp(U,`${U.flags}g`))].map(C=>C.index+L(C[0])));return[...new Set(j.map(U=>(0,E.m)(h,U)))].sort((U,C)=>U-C).map(U=>({line:U,text:(c[U-1]??"").trim()}))}function L(t){
return Math.max(0,t.search(/only|solo|skip|ignore|todo|fixme|enabled|disabled/i))}function R(t,n){const a=t.indexOf(n);return a>=0&&t.splice(a,1),a>=0}function u({base:t,head:n},a,o,_=!1){const p=a.map(
({oldPath:c,path:j,hunks:I})=>{const U=(D,$)=>M(D,_)?A(D,$.read(D),o,_):[],C=U(c,t),y=U(j,n),W=C.map(({text:D})=>D),S=({line:D})=>I.some(({newLine:$,added:B})=>D>=$&&D<$+B.length),x=y.toSorted((D,$)=>Number(
S(D))-Number(S($))).filter(({text:D})=>!R(W,D)),F=({line:D})=>I.some(({newLine:$,added:B,removed:N})=>D>=$&&D<$+B.length&&N.some(w=>R(W,w.trim())));return{file:j??"",fresh:x.filter(D=>!F(D)),gone:W}}),
h=p.flatMap(c=>c.gone);return p.flatMap(({file:c,fresh:j})=>j.filter(({text:I})=>!R(h,I)).map(I=>({...I,file:c})))}const s=({text:t})=>`\`${t.slice(0,v)}\``;function r(t){const n=`${s(t)} keeps the ot\
her tests from running. Remove the focus.`;return(0,g.C$)({rule:"focused-test",title:"A focused test was added",message:n},t)}function l(t,n,a){const o=t.files.filter(({path:_})=>_!==null&&n.has(_)&&!(a(
_)&&M(_)));return u(t,o,"focus",!0).map(r)}function d(t,n){const a=t.files.filter(({path:c,oldPath:j})=>n(c??j??"")),o=u(t,a,"focus").map(r),_=u(t,a,"skip").map(c=>(0,g.uL)({rule:"added-skip",title:"A\
 skip was added",message:s(c)},c)),p=c=>M(c)&&((0,i.iD)(c)||(0,i.kp)(c,t.base.read(c),!1)==="test"),h=a.filter(({oldPath:c,path:j})=>!M(j)&&p(c)).map(({oldPath:c,path:j})=>{const I=j===null?`${c} is g\
one.`:`${c} is now ${j}, which is not named like a test file.`;return(0,g.uL)({rule:"deleted-test-file",title:"A test file was deleted",message:I},{...g.JW,file:j??c})});return[...o,..._,...h]}}),45843:((T,f,e)=>{
e.d(f,{j:()=>R});var P=e(14006),i=e.n(P),E=e(69725),g=e(6644),m=e(91933),v=e(23803),O=e(43228),M=e(1345);function A(u,s){const r=u.map(t=>({files:new Set((0,v.Mj)(t)),dropped:new Map(Object.entries(t.
dropped_tests??{}).map(([n,a])=>[n,new Set(a)])),isRed:t.reasons.length>0})),d=r.filter(({isRed:t})=>!t).flatMap(({dropped:t})=>[...t]).flatMap(([t,n])=>{const a=r.filter(({files:o})=>o.has(t));return[
...s(t)?[]:n].filter(o=>a.every(({dropped:_})=>_.get(t)?.has(o))).map(o=>({file:t,name:o}))});return(0,g.pD)(d,({file:t,name:n})=>`${t}
${n}`)}function L(u,s){const{unnamed_dropped_tests:r=0,framework:l}=u;if(r===0||u.reasons.length>0)return 0;const d=s.filter(({project:n,command:a,served_by:o})=>n===u.project&&a!==u.command&&!o),t=n=>(0,O.
lG)(n.tier)&&(n.framework??l)===l;return r-(0,g.XN)(d,n=>n.counts?.total_tests??(t(n)?r:0))}function R(u,s){const r=i()((0,M.SR)(s),{dot:!0}),l=o=>(0,E.Gw)(o).some(_=>r(_)),d=(0,v.Sx)(u),t=u.left_out.
filter(({status:o})=>o!=="unaffected"),n=o=>t.some(({tier:_,directory:p,framework:h})=>(0,O.lG)(_)&&(0,m.UO)(p,o)&&(h===null||u.steps.some(c=>c.framework===h&&c.dropped_tests?.[o]))),a=[...d,...t];return{
named:A(d,o=>l(o)||n(o)),counted:a.map(o=>({command:o.command,count:L(o,a)})).filter(({count:o})=>o>0)}}}),51682:((T,f,e)=>{e.r(f),e.d(f,{judgeUnrun:()=>v,unrunFilesPart:()=>m});var P=e(21112),i=e(50771),
E=e(95302),g=e(45843);function m(O,{tree:M,host:A}){const L=O.reportedFiles().flatMap(R=>(0,E.vU)(R,M.read(R),"focus",!0).map(({line:u})=>`${R}:${u}`));return{...(0,i.ao)(L),unrun_files:A.cancel.aborted?
void 0:O.unrunFiles()}}function v(O,M){const A=M.inputs.coverageTarget??M.config.coverage.target;return(0,P.bn)([(0,i.BB)(O.unrun_files??[]),(0,i.RL)((0,g.j)(O,M)),(0,i.Wd)(O.coverage?null:A,[...O.steps,
...O.left_out])])}}),1345:((T,f,e)=>{e.d(f,{D1:()=>L,SR:()=>A,hX:()=>R});var P=e(14006),i=e.n(P),E=e(91933),g=e(28734),m=e(88959);function v(u){return(0,E.uJ)(u.replaceAll("\\","/"))}function O(u,s,r){
const l=v(u);if(r.includes((0,E.uJ)(s,l)))return[(0,E.uJ)(s,l)];const d=i()(l,{nocase:!0});return r.filter(t=>t!==s&&d((0,E.iZ)(s,t)))}function M(u,s){const r=new Set([s]);for(const l of u.files)if((0,E.
UO)(s,l))for(let d=(0,E.jt)(l);!r.has(d);d=(0,E.jt)(d))r.add(d);return[...r].sort()}function A({workspace:u,config:s}){return s.ignore.map(r=>(0,E.uJ)(u.base,v(r)))}function L(u,s){const{workspace:r,config:l}=u,
d=new Map;if(l.projects.length===0)return d;const t=M(s,r.base),n=i()(A(u),{dot:!0}),a=({pattern:o})=>i().scan(o).isGlob;for(const o of l.projects.toSorted((_,p)=>Number(a(p))-Number(a(_)))){const _=O(
o.pattern,r.base,t);if(_.length===0){const{file:p,line:h}=o.source,c=t.map(j=>(0,E.iZ)(r.base,j));throw new g.ny(`${p}:${h}: projects."${o.pattern}" matches no directory.`,(0,m.q)(o.pattern,c),{file:p??
void 0,line:h??void 0})}for(const p of _.filter(h=>!(a(o)&&n(h))))d.set(p,[...d.get(p)??[],o])}return d}function R(u,s,r){return new Set(u.flatMap(l=>{const d=O(l,s,r);if(d.length>0)return d;const t=r.
map(n=>(0,E.iZ)(s,n));throw new g.ny(`"${l}" in projects is not a known project.`,(0,m.q)(l,t))}))}})};
