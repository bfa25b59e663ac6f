export const id=1682,ids=[1682],modules={50771:((C,j,n)=>{n.d(j,{BB:()=>v,RL:()=>$,Wd:()=>_,ao:()=>P});var D=n(25697),E=n(6644),A=n(91933),c=n(4461),u=n(21112);const T=20,f=5;function g(d){return d.length<=
T?d.join(", "):[...(0,E.$z)(d,A.jt)].map(([l,O])=>O.length>1?`${l}/ (${O.length} files)`:O[0]).join(", ")}function v(d){if(d.length===0)return u.CQ;const[i,l]=d.length===1?["the test file","it"]:[`${(0,c.
hS)(d.length,"test file")}:`,"them"];return(0,u.kw)("unrun-files",`No step ran ${i} ${g(d)}. If that is intended, list ${l} under ignore in tiergate.yml.`)}function $({named:d,counted:i}){const l=d.map(
({file:t,name:o})=>`\`${o}\` (${t})`),O=l.length>f?`, such as ${l.slice(0,f).join(", ")}. \`dropped_tests\` in results.json lists them all.`:`: ${l.join(", ")}.`,e=[...l.length>0?[`A filter, a focus o\
r a rule of the runner dropped ${(0,c.hS)(l.length,"test")}${O}`]:[],...i.map(({command:t,count:o})=>`A filter dropped at least ${(0,c.hS)(o,"test")} of \`${(0,D.sw)(t)}\`. The runner does not name the\
m.`)];return(0,u.bn)([...new Set(e)].map(t=>(0,u.kw)("dropped-tests",t)))}function P(d){return d.length===0?u.CQ:(0,u.kw)("focus",`A focus such as .only keeps other tests from running: ${d.join(", ")}\
.`)}function _(d,i){return!d||i.some(({tier:l})=>l==="coverage")?u.CQ:(0,u.kw)("target-unmeasured",`The coverage target of ${d}% was not checked: no step measures coverage. Give tiers.coverage a comma\
nd in tiergate.yml.`)}}),58896:((C,j,n)=>{n.d(j,{C$:()=>A,JW:()=>D,uL:()=>E});const D={file:null,line:null};function E(c,{file:u,line:T}){return{kind:"guard",level:"warning",severity:"Low",...c,file:u,
line:T,step:null}}function A(c,u){return{...E(c,u),level:"error",severity:"High"}}}),95302:((C,j,n)=>{n.d(j,{Pf:()=>O,RN:()=>f,op:()=>l,vU:()=>v});var D=n(81007),E=n(68977),A=n(21622),c=n(58896);const u=/(?:^|\/)_*(?:fixtures?|testdata|test[-_]?data|snapshots?|templates?|vendor|third[-_]party)_*\//i,
T=120;function f(e){return u.test(e)}function g(e,t=!1){return e===null?!1:t||!f(e)&&((0,E.yd)(e)||(0,D.eX)(e)?.hasInlineTests===!0)}function v(e,t,o,s=!1){if(!t||!g(e,s))return[];const a=(0,D.eX)(e);
if(!a?.[o])return[];const h=(0,D.$N)(e,t),L=a.withoutLookalikes?.(h)??h,r=t.split(`
`),M=a[o].flatMap(p=>[...L.matchAll(new RegExp(p,`${p.flags}g`))].map(I=>I.index+$(I[0])));return[...new Set(M.map(p=>(0,A.m)(L,p)))].sort((p,I)=>p-I).map(p=>({line:p,text:(r[p-1]??"").trim()}))}function $(e){
return Math.max(0,e.search(/only|solo|skip|ignore|todo|fixme|enabled|disabled/i))}function P(e,t){const o=e.indexOf(t);return o>=0&&e.splice(o,1),o>=0}function _({base:e,head:t},o,s,a=!1){const h=o.map(
({oldPath:r,path:M,hunks:R})=>{const p=(m,U)=>g(m,a)?v(m,U.read(m),s,a):[],I=p(r,e),S=p(M,t),W=I.map(({text:m})=>m),K=({line:m})=>R.some(({newLine:U,added:B})=>m>=U&&m<U+B.length),x=S.toSorted((m,U)=>Number(
K(m))-Number(K(U))).filter(({text:m})=>!P(W,m)),F=({line:m})=>R.some(({newLine:U,added:B,removed:y})=>m>=U&&m<U+B.length&&y.some(N=>P(W,N.trim())));return{file:M??"",fresh:x.filter(m=>!F(m)),gone:W}}),
L=h.flatMap(r=>r.gone);return h.flatMap(({file:r,fresh:M})=>M.filter(({text:R})=>!P(L,R)).map(R=>({...R,file:r})))}const d=({text:e})=>`\`${e.slice(0,T)}\``;function i(e){const t=`${d(e)} keeps the ot\
her tests from running. Remove the focus.`;return(0,c.C$)({rule:"focused-test",title:"A focused test was added",message:t},e)}function l(e,t,o){const s=e.files.filter(({path:a})=>a!==null&&t.has(a)&&!(o(
a)&&g(a)));return _(e,s,"focus",!0).map(i)}function O(e,t){const o=e.files.filter(({path:r,oldPath:M})=>t(r??M??"")),s=_(e,o,"focus").map(i),a=_(e,o,"skip").map(r=>(0,c.uL)({rule:"added-skip",title:"A\
 skip was added",message:d(r)},r)),h=r=>g(r)&&((0,E.iD)(r)||(0,E.kp)(r,e.base.read(r),!1)==="test"),L=o.filter(({oldPath:r,path:M})=>!g(M)&&h(r)).map(({oldPath:r,path:M})=>{const R=M===null?`${r} is g\
one.`:`${r} is now ${M}, which is not named like a test file.`;return(0,c.uL)({rule:"deleted-test-file",title:"A test file was deleted",message:R},{...c.JW,file:M??r})});return[...s,...a,...L]}}),45843:((C,j,n)=>{
n.d(j,{j:()=>P});var D=n(14006),E=n.n(D),A=n(69725),c=n(6644),u=n(91933),T=n(23803),f=n(43228),g=n(1345);function v(_,d){const i=_.map(e=>({files:new Set((0,T.Mj)(e)),dropped:new Map(Object.entries(e.
dropped_tests??{}).map(([t,o])=>[t,new Set(o)])),isRed:e.reasons.length>0})),O=i.filter(({isRed:e})=>!e).flatMap(({dropped:e})=>[...e]).flatMap(([e,t])=>{const o=i.filter(({files:s})=>s.has(e));return[
...d(e)?[]:t].filter(s=>o.every(({dropped:a})=>a.get(e)?.has(s))).map(s=>({file:e,name:s}))});return(0,c.pD)(O,({file:e,name:t})=>`${e}
${t}`)}function $(_,d){const{unnamed_dropped_tests:i=0,framework:l}=_;if(i===0||_.reasons.length>0)return 0;const O=d.filter(({project:t,command:o,served_by:s})=>t===_.project&&o!==_.command&&!s),e=t=>(0,f.
lG)(t.tier)&&(t.framework??l)===l;return i-(0,c.XN)(O,t=>t.counts?.total_tests??(e(t)?i:0))}function P(_,d){const i=E()((0,g.SR)(d),{dot:!0}),l=s=>(0,A.Gw)(s).some(a=>i(a)),O=(0,T.Sx)(_),e=_.left_out.
filter(({status:s})=>s!=="unaffected"),t=s=>e.some(({tier:a,directory:h,framework:L})=>(0,f.lG)(a)&&(0,u.UO)(h,s)&&(L===null||_.steps.some(r=>r.framework===L&&r.dropped_tests?.[s]))),o=[...O,...e];return{
named:v(O,s=>l(s)||t(s)),counted:o.map(s=>({command:s.command,count:$(s,o)})).filter(({count:s})=>s>0)}}}),51682:((C,j,n)=>{n.r(j),n.d(j,{judgeUnrun:()=>T,unrunFilesPart:()=>u});var D=n(21112),E=n(50771),
A=n(95302),c=n(45843);function u(f,{tree:g,host:v}){const $=f.reportedFiles().flatMap(P=>(0,A.vU)(P,g.read(P),"focus",!0).map(({line:_})=>`${P}:${_}`));return{...(0,E.ao)($),unrun_files:v.cancel.aborted?
void 0:f.unrunFiles()}}function T(f,g){const v=g.inputs.coverageTarget??g.config.coverage.target;return(0,D.bn)([(0,E.BB)(f.unrun_files??[]),(0,E.RL)((0,c.j)(f,g)),(0,E.Wd)(f.coverage?null:v,[...f.steps,
...f.left_out])])}})};
