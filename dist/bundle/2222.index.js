export const id=2222,ids=[2222],modules={69725:((y,w,i)=>{i.d(w,{Aq:()=>_,Ed:()=>I,Gw:()=>a,LF:()=>E,OK:()=>R,VM:()=>x,mm:()=>F,nG:()=>P,th:()=>L});var T=i(91933),A=i(21622);class E extends Error{file;constructor(n,s){
super(`${n} does not parse: ${s}`),this.file=n}}function a(r){const n=r==="."?[]:r.split("/");return[...n.map((s,o)=>n.slice(0,n.length-o).join("/")),"."]}function P(r,n,s){return r.namesIn(n).filter(
o=>s.test(o)).map(o=>(0,T.uJ)(n,o))}function I(r,n,s){const o=r.namesIn(n).find(u=>s.test(u));return o===void 0?null:(0,T.uJ)(n,o)}function x(r,n,s){const o=r.read(n)??"",u=typeof s.text=="string"?o.indexOf(
s.text):o.search(s.text);return{file:n,line:u<0?null:(0,A.m)(o,u),what:s.what}}function _(r,n){return r.ciJobs().some(({steps:s})=>s.some(({run:o})=>o!==null&&n.test(o)))}function L(r){const n=new WeakMap;
return(s,o)=>{const u=n.get(o)??new Map,e=u.get(s)??r(s,o);return n.set(o,u.set(s,e)),e}}function F(r,n,s){const o=r.filesUnder(n),u=new Set(o.filter(e=>s.test((0,T.bV)(e))).map(T.jt));return u.delete(
n),o.filter(e=>u.size===0||!a(e).some(d=>u.has(d)))}function R(r,n,s){for(const o of a(n)){const u=I(r,o,s);if(u)return u}return null}}),58896:((y,w,i)=>{i.d(w,{C$:()=>E,JW:()=>T,uL:()=>A});const T={file:null,
line:null};function A(a,{file:P,line:I}){return{kind:"guard",level:"warning",severity:"Low",...a,file:P,line:I,step:null}}function E(a,P){return{...A(a,P),level:"error",severity:"High"}}}),95302:((y,w,i)=>{
i.d(w,{Pf:()=>u,RN:()=>x,op:()=>o,vU:()=>L});var T=i(210),A=i(68977),E=i(21622),a=i(58896);const P=/(?:^|\/)_*(?:fixtures?|testdata|test[-_]?data|snapshots?|templates?|vendor|third[-_]party)_*\//i,I=120;
function x(e){return P.test(e)}function _(e,d=!1){return e===null?!1:d||!x(e)&&((0,A.yd)(e)||(0,T.eX)(e)?.hasInlineTests===!0)}function L(e,d,g,M=!1){if(!d||!_(e,M))return[];const p=(0,T.eX)(e);if(!p?.[g])
return[];const O=(0,T.$N)(e,d),S=p.withoutLookalikes?.(O)??O,t=d.split(`
`),c=p[g].flatMap(f=>[...S.matchAll(new RegExp(f,`${f.flags}g`))].map(v=>v.index+F(v[0])));return[...new Set(c.map(f=>(0,E.m)(S,f)))].sort((f,v)=>f-v).map(f=>({line:f,text:(t[f-1]??"").trim()}))}function F(e){
return Math.max(0,e.search(/only|solo|skip|ignore|todo|fixme|enabled|disabled/i))}function R(e,d){const g=e.indexOf(d);return g>=0&&e.splice(g,1),g>=0}function r({base:e,head:d},g,M,p=!1){const O=g.map(
({oldPath:t,path:c,hunks:l})=>{const f=(m,U)=>_(m,p)?L(m,U.read(m),M,p):[],v=f(t,e),D=f(c,d),$=v.map(({text:m})=>m),h=({line:m})=>l.some(({newLine:U,added:N})=>m>=U&&m<U+N.length),C=D.toSorted((m,U)=>Number(
h(m))-Number(h(U))).filter(({text:m})=>!R($,m)),W=({line:m})=>l.some(({newLine:U,added:N,removed:B})=>m>=U&&m<U+N.length&&B.some(K=>R($,K.trim())));return{file:c??"",fresh:C.filter(m=>!W(m)),gone:$}}),
S=O.flatMap(t=>t.gone);return O.flatMap(({file:t,fresh:c})=>c.filter(({text:l})=>!R(S,l)).map(l=>({...l,file:t})))}const n=({text:e})=>`\`${e.slice(0,I)}\``;function s(e){const d=`${n(e)} keeps the ot\
her tests from running. Remove the focus.`;return(0,a.C$)({rule:"focused-test",title:"A focused test was added",message:d},e)}function o(e,d,g){const M=e.files.filter(({path:p})=>p!==null&&d.has(p)&&!(g(
p)&&_(p)));return r(e,M,"focus",!0).map(s)}function u(e,d){const g=e.files.filter(({path:t,oldPath:c})=>d(t??c??"")),M=r(e,g,"focus").map(s),p=r(e,g,"skip").map(t=>(0,a.uL)({rule:"added-skip",title:"A\
 skip was added",message:n(t)},t)),O=t=>_(t)&&((0,A.iD)(t)||(0,A.kp)(t,e.base.read(t),!1)==="test"),S=g.filter(({oldPath:t,path:c})=>!_(c)&&O(t)).map(({oldPath:t,path:c})=>{const l=c===null?`${t} is g\
one.`:`${t} is now ${c}, which is no test file's name.`;return(0,a.uL)({rule:"deleted-test-file",title:"A test file was deleted",message:l},{...a.JW,file:c??t})});return[...M,...p,...S]}}),22222:((y,w,i)=>{
i.r(w),i.d(w,{judgeUnrun:()=>S,unrunFilesPart:()=>O});var T=i(14006),A=i.n(T),E=i(69725),a=i(21112),P=i(25697),I=i(6644),x=i(91933),_=i(4461),L=i(23803),F=i(43228);const R=20,r=5;function n(t){return t.
length<=R?t.join(", "):[...(0,I.$z)(t,x.jt)].map(([l,f])=>f.length>1?`${l}/ (${f.length} files)`:f[0]).join(", ")}function s(t){if(t.length===0)return a.CQ;const[c,l]=t.length===1?["the test file","it"]:
[`${(0,_.hS)(t.length,"test file")}:`,"them"];return(0,a.kw)("unrun-files",`No step ran ${c} ${n(t)}. If that is meant, list ${l} under ignore in tiergate.yml.`)}function o(t,c){const l=t.map(h=>({files:new Set(
(0,L.Mj)(h)),dropped:new Map(Object.entries(h.dropped_tests??{}).map(([j,C])=>[j,new Set(C)])),isRed:h.reasons.length>0})),v=l.filter(({isRed:h})=>!h).flatMap(({dropped:h})=>[...h]).flatMap(([h,j])=>{
const C=l.filter(({files:W})=>W.has(h));return[...c(h)?[]:j].filter(W=>C.every(({dropped:m})=>m.get(h)?.has(W))).map(W=>`\`${W}\` (${h})`)}),D=[...new Set(v)];if(D.length===0)return a.CQ;const $=D.length>
r?`, such as ${D.slice(0,r).join(", ")}. \`dropped_tests\` in results.json names each.`:`: ${D.join(", ")}.`;return(0,a.kw)("dropped-tests",`A filter or a focus dropped ${(0,_.hS)(D.length,"test")}${$}`)}
function u(t,c){const{unnamed_dropped_tests:l=0,framework:f}=t;if(l===0||t.reasons.length>0)return 0;const v=c.filter(({project:$,command:h,served_by:j})=>$===t.project&&h!==t.command&&!j),D=$=>(0,F.lG)(
$.tier)&&($.framework??f)===f;return l-(0,I.XN)(v,$=>$.counts?.total_tests??(D($)?l:0))}function e(t){const c=t.flatMap(l=>{const f=u(l,t);return f<=0?[]:`A filter dropped at least ${(0,_.hS)(f,"test")}\
 of \`${(0,P.sw)(l.command??"")}\`. The runner does not name them.`});return(0,a.bn)([...new Set(c)].map(l=>(0,a.kw)("dropped-tests",l)))}function d(t){return t.length===0?a.CQ:(0,a.kw)("focus",`A foc\
us such as .only keeps other tests from running: ${t.join(", ")}.`)}function g(t,c){return!t||c.some(({tier:l})=>l==="coverage")?a.CQ:(0,a.kw)("target-unmeasured",`The coverage target of ${t}% was not\
 checked: no step measures coverage. Give tiers.coverage a command in tiergate.yml.`)}var M=i(95302),p=i(1345);function O(t,{tree:c,host:l}){const f=t.reportedFiles().flatMap(v=>(0,M.vU)(v,c.read(v),"\
focus",!0).map(({line:D})=>`${v}:${D}`));return{...d(f),unrun_files:l.cancel.aborted?void 0:t.unrunFiles()}}function S(t,c){const l=A()((0,p.SR)(c),{dot:!0}),f=j=>(0,E.Gw)(j).some(C=>l(C)),v=(0,L.Sx)(
t),D=t.left_out.filter(({status:j})=>j!=="unaffected"),$=j=>D.some(({tier:C,directory:W,framework:m})=>(0,F.lG)(C)&&(0,x.UO)(W,j)&&(m===null||t.steps.some(U=>U.framework===m&&U.dropped_tests?.[j]))),h=c.
inputs.coverageTarget??c.config.coverage.target;return(0,a.bn)([s(t.unrun_files??[]),o(v,j=>f(j)||$(j)),e([...v,...D]),g(t.coverage?null:h,[...t.steps,...t.left_out])])}}),1345:((y,w,i)=>{i.d(w,{D1:()=>F,
SR:()=>L,hX:()=>R});var T=i(14006),A=i.n(T),E=i(91933),a=i(28734),P=i(88959);function I(r){return(0,E.uJ)(r.replaceAll("\\","/"))}function x(r,n,s){const o=I(r);if(s.includes((0,E.uJ)(n,o)))return[(0,E.
uJ)(n,o)];const u=A()(o,{nocase:!0});return s.filter(e=>e!==n&&u((0,E.iZ)(n,e)))}function _(r,n){const s=new Set([n]);for(const o of r.files)if((0,E.UO)(n,o))for(let u=(0,E.jt)(o);!s.has(u);u=(0,E.jt)(
u))s.add(u);return[...s].sort()}function L({workspace:r,config:n}){return n.ignore.map(s=>(0,E.uJ)(r.base,I(s)))}function F(r,n){const{workspace:s,config:o}=r,u=new Map;if(o.projects.length===0)return u;
const e=_(n,s.base),d=A()(L(r),{dot:!0}),g=({pattern:M})=>A().scan(M).isGlob;for(const M of o.projects.toSorted((p,O)=>Number(g(O))-Number(g(p)))){const p=x(M.pattern,s.base,e);if(p.length===0){const{
file:O,line:S}=M.source,t=e.map(c=>(0,E.iZ)(s.base,c));throw new a.ny(`${O}:${S}: projects."${M.pattern}" matches no directory.`,(0,P.q)(M.pattern,t),{file:O??void 0,line:S??void 0})}for(const O of p.
filter(S=>!(g(M)&&d(S))))u.set(O,[...u.get(O)??[],M])}return u}function R(r,n,s){return new Set(r.flatMap(o=>{const u=x(o,n,s);if(u.length>0)return u;const e=s.map(d=>(0,E.iZ)(n,d));throw new a.ny(`"${o}\
" in projects is not a known project.`,(0,P.q)(o,e))}))}})};
