"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var Z=Object.defineProperty;var gt=Object.getOwnPropertyDescriptor;var mt=Object.getOwnPropertyNames;var pt=Object.prototype.hasOwnProperty;var ht=(D,j)=>{for(var d in j)Z(D,d,{get:j[d],enumerable:!0})},vt=(D,j,d,U)=>{if(j&&typeof j=="object"||typeof j=="function")for(let y of mt(j))!pt.call(D,y)&&y!==d&&Z(D,y,{get:()=>j[y],enumerable:!(U=
gt(j,y))||U.enumerable});return D};var Et=D=>vt(Z({},"__esModule",{value:!0}),D);var St={};ht(St,{id:()=>Ot,ids:()=>Mt,modules:()=>jt});module.exports=Et(St);const Ot=7736,Mt=[7736],jt={87736:((D,j,d)=>{d.r(j),d.d(j,{keepChangedCode:()=>ut,measureChangedLines:()=>dt});var U=d(14006),
y=d.n(U),S=d(68977),b=d(99325),W=d(21112),T=d(6644),N=d(91933),J=d(62401),B=d(55059),A=d(76575),M=d(69725);const E=[/\.[cm]?[jt]sx?$/,/\.py$/,/\.rb$/],h=/\.(?:d|config|conf|stories|bench)\.\w+$|(?:^|\/)(?:setup\.py|manage\.py|[Gg]ulpfile\.\w+|Gruntfile\.\w+|__mocks__\/|vendor\/)/,
f=/\b(?:istanbul|[cv]8) ignore (?:file|start)|node:coverage disable|:nocov:/,g=[...(t=>t.split(" ").flatMap(e=>["js","cjs","mjs","ts","mts","json"].map(o=>`${e}.${o}`)))("jest.config vitest.config vit\
e.config nyc.config .nycrc .c8rc"),..."package.json .nycrc .nycrc.yml .nycrc.yaml .c8rc .simplecov spec/spec_helper.rb test/test_helper.rb".split(" ")],x=[".coveragerc","pyproject.toml","setup.cfg","t\
ox.ini"],P="exclude|-x|(?:coverage|module)PathIgnorePatterns|add_filter",w="include|collectCoverageFrom";function O(t,e){const o=String.raw`\[((?:"[^"]*"|'[^']*'|[^\]"'])*)\]`,c=String.raw`(?:${t})["']?(?:\s*[:=]\s*|[ (])(?:${o}|(.*(?:\n[ \t]+[^\s=:]+(?: \S+)?$)*))`;
return[...e.matchAll(new RegExp(String.raw`(?<!\w)${c}`,"gm"))].flatMap(([,n,a=""])=>(n?.match(/"[^"]*"|'[^']*'/g)??a.replace(/ --?\w.*/,"").match(/(?:\{[^}]*\}|[^\s,])+/g)??[]).map(r=>r.replace(/^\\?["']|\\?["']+\)?$/g,
"").replace(/^(!?)(?:<rootDir>|\.)\//,"$1")).filter(r=>/[\w*]/.test(r)))}function L(t,e){if(y()([t,`${t}/**`,`**/${t}`],{dot:!0})(e)||y()(t,{bash:!0,dot:!0})(`/${e}`))return!0;try{return new RegExp(t.
replaceAll("\\\\","\\")).test(`/${e}`)}catch{return!1}}function C(t,{tree:e,measured:o,commands:c}){if(h.test(t)||f.test(e.read(t)??""))return!0;const n=t.endsWith(".py");return(0,M.Gw)((0,N.jt)(t)).some(
a=>{const r=[...(n?x:g).flatMap(u=>e.read((0,N.uJ)(a,u))??[]),...c.flatMap(u=>u.directory===a?u.command:[])].join(`

`),l=(u,$)=>(0,N.UO)(a,$)&&L(u,(0,N.iZ)(a,$)),i=u=>o.some($=>l(u,$)),m=O(w,r),s=m.filter(u=>!u.startsWith("!"));return[...O(n?"omit":P,r),...m.flatMap(u=>u.startsWith("!")?u.slice(1):[])].some(u=>l(u,
t)&&!i(u))||!s.some(u=>l(u,t))&&s.some(i)})}function G({files:t},e){const o=r=>{const l=E.findIndex(s=>s.test(r));if(l<0)return null;const i=["package.json","pyproject.toml","Gemfile"][l]??"",m=(0,M.Gw)(
(0,N.jt)(r)).find(s=>c.has(s)||e.has((0,N.uJ)(s,i)));return`${l} ${m} ${/^[^/]*\//.exec((0,N.iZ)(m??".",r))?.[0]}`},c=new Set(t.map(({project:r})=>r)),n=new Map(t.map(({file:r})=>[r.replace(/[^/]*(?=\.\w+$)/,
""),r])),a=new Set([...n.values()].flatMap(r=>o(r)??[]));return r=>a.has(o(r)??"")}function X(t,e){const o=[...t].filter(n=>e.has(n)),c=(0,T.$z)(o.filter(n=>e.get(n)!==n),n=>String(e.get(n)));return{lines:(0,A.
OM)(o),continuing:Object.fromEntries([...c].map(([n,a])=>[n,(0,A.OM)(a)]))}}function k({lines:t,continuing:e},o){const c=new Map;for(const[n,a]of Object.entries(e)){const r=(0,A.uv)(a),l=(0,A.hl)({first:Number(
n),last:r.at(-1)??0}).find(i=>o.has(i));for(const i of r)l&&l<i&&c.set(i,o.get(l))}return new Map((0,A.uv)(t).flatMap(n=>{const a=o.get(n)??c.get(n);return a===void 0?[]:[[n,a]]}))}function H(t,e,o=[]){
const c=t.files.filter(({lines:i,blocks:m})=>i??m);if(c.length===0)return{figure:null,findings:[]};const n=(0,B.X)(c.filter(({file:i})=>e.has(i))),a=[...e].map(([i,m])=>{const s=o.includes(i)?(0,A.uv)(
m.lines):[],I=k(m,n.get(i)?.coverableLines()??new Map(s.map(u=>[u,!1])));return{file:i,total:I.size,missed:[...I.keys()].filter(u=>!I.get(u))}}),r=(0,T.XN)(a,i=>i.total),l=a.reduce((i,{missed:m})=>i-m.
length,r);return{figure:{covered:l,total:r,percent:r>0?(0,J.pR)(l,r):null},findings:a.flatMap(({file:i,missed:m})=>(0,A.wA)(m).map(s=>Q(i,s)))}}function Q(t,{first:e,last:o}){return{kind:"coverage",severity:"\
Low",level:"warning",title:"Changed code that no test runs",message:e===o?`No test runs line ${e}.`:`No test runs lines ${e} to ${o}.`,file:t,line:e,end_line:o,step:null,on_changed_line:!0}}function _(t){
return/\.[^./]+$/.exec(t)?.[0]??""}function V(t){return`${(0,N.jt)(t)}/*${_(t)}`}function q(t,e,o){const{files:c,projects:n}=t,a=new Set(c.filter(({lines:p,blocks:R})=>p??R).map(({file:p})=>p)),r=new Set(
c.flatMap(({file:p,candidates:R=[]})=>[p,...R])),l=new Set([...a].map(V)),i=new Set(c.map(({project:p})=>p)),m=n.map(({directory:p})=>p).sort((p,R)=>R.length-p.length),s=p=>{const R=m.find(ft=>(0,N.UO)(
ft,p));return R!==void 0&&!i.has(R)&&(0,S.__)(p)},I=e.filter(p=>!a.has(p)),u=I.filter(p=>r.has(p)||s(p)),$=I.filter(p=>!u.includes(p)),F=$.length>0?$.filter(G(t,o)):[],K=$.filter(p=>l.has(V(p))&&!F.includes(
p));return{unmeasurable:u,unloaded:F,unlisted:K}}var tt=d(81007);const et=/^(?:export\s+)?(?:default\s+)?(?:declare\s+\w|interface\s+\w|type\s+[\w{*]|import\s+type\s)/,nt=/^(?:import\b(?!\s*[(.])|export\s*[{*]|from\s+\S+\s+import\b)/,
st=/(?:[=|&,?:<]|=>)$/,ot=/^(?:[|&?:>{]|extends\b)/;function ct(t,e){return((0,tt.eX)(t)?.syntax?.mask(e,c=>c.replace(/[^\n]+/g,'"'),t)??e).split(`
`).map(c=>c.trim())}function z(t,e){const o=new Set;let[c,n,a]=[0,!1,""];for(const[r,l]of t.entries())l!==""&&(n=n&&(c>0||st.test(a)||ot.test(l))||e.test(l),a=l,n&&(o.add(r+1),c+=(l.match(/[([{]/g)?.length??
0)-(l.match(/[)\]}]/g)?.length??0)));return o}function rt(t,e,o){const c=/\.[cm]?tsx?$/.test(t);if(o&&!c)return new Set;const n=ct(t,e),a=c?z(n,et):new Set,r=z(n,nt),l=n.flatMap((i,m)=>a.has(m+1)||r.has(
m+1)||!/\w/.test(i)?m+1:[]);return o&&l.length<n.length?a:new Set(l)}var at=d(6264),it=d(1345);function Y({change:t,coverage:e,steps:o},{tree:c,settings:n}){const a=e?.files.map(({file:s})=>s)??[],r=new Set(
a),l=y()((0,it.SR)(n).flatMap(s=>[s,`${s}/**`]),{dot:!0}),i=Object.entries(t?.lines??{}).filter(([s])=>(0,S.__)(s)||r.has(s)),m=(s,I)=>{const u=c.read(s);if(u===null)return{lines:I,continuing:{}};const $=r.
has(s),F=!$&&(l(s)||C(s,{tree:c,measured:a,commands:o})),K=rt(s,u,$||!!n.inputs.leg),p=(0,A.uv)(I).filter(R=>!K.has(R));return{...X(p,(0,at.V)(s,u)),...F&&{excluded:!0}}};return new Map(i.map(([s,I])=>[
s,t?.code?.[s]??m(s,I)]))}function lt({steps:t,left_out:e,tiers:o},{settings:c}){const{mode:n,tiers:a,skip:r,checks:l,projects:i}=c.inputs,m=t.filter(({tier:s})=>s==="coverage");return m.length>0?m.some(
({reasons:s})=>s.length>0):n==="report"?o.findLast(({name:s})=>s==="coverage")?.status!=="passed":n==="observe"?o.findLast(({name:s})=>s==="coverage")?.status!=="unavailable":n==="merge"?e.some(({tier:s})=>s===
"coverage"):a?.includes("coverage")===!1||r.includes("coverage")||(l??i)!==null}function ut(t,e){const{change:o}=t;return o?{replace:{change:{...o,code:Object.fromEntries(Y(t,e))}}}:{}}function dt(t,e){
const{change:o,coverage:c}=t;if(!o)return{};const n=c?Y(t,e):new Map,a=[...n].filter(([$,{lines:F,excluded:K}])=>F&&!K&&(0,S.kp)($,e.tree.read($),!1)==="source").map(([$])=>$),{unmeasurable:r=[],unlisted:l=[],
unloaded:i=[]}=c?q(c,a,e.tree):{},{figure:m=null,findings:s}=c?H(c,n,i):{},I={figure:m,unmeasurable:r,unlisted:l,unloaded:i,isExcused:lt(t,e)},u=(0,W.Cv)("coverage",(0,b.b)(I,o.coverage_target));return{
...u,findings:s,tiers:u.reasons.length>0?[{name:"coverage",status:"failed"}]:[],replace:{change:{...o,code:void 0},coverage:c&&{...c,changed_lines:m}}}}}),6264:((D,j,d)=>{d.d(j,{V:()=>B,v:()=>A});var U=d(
81007);const y=/(?:[\\=.,&]|=>|\?\?|\|\||(?<!\+)\+|\s[-*/%?|])$/,S=/^(?:\??\.(?!\.)|[?:]\s|\?[?:]|&&|\|[|>]|->|[-+*/]\s)/,b=/(?:[=(,[:?|&\]]|\b(?:return|default|const|let))\s*$/,W=/^(?:case|default)\b/;
function T(M){return!b.test(M.slice(-40))||W.test(M)||/\)\s*:.*\]\s*$/.test(M.slice(-200))}function N(M,E){const h=new Map,f=[];let v=0,g="";for(const[x,P]of M.entries()){if(P==="")continue;const w=E?
y.test(g.slice(-2))||S.test(P):g.endsWith("\\");(f.at(-1)?.isBlock??!0)&&(!w||P.startsWith("}"))&&(v=x+1),h.set(x+1,v||x+1);for(const{0:O,index:L}of P.matchAll(/[()[\]{}]/g)){if("([{".includes(O)){const G=O===
"{"&&E&&T(P.slice(0,L)||g);f.push({isBlock:G,start:v});continue}const C=f.pop();if(!C)return null;v=C.start}g=P}return f.length===0?h:null}function J(M){return M.replace(/[^\n]+/g,'"').replaceAll(`
`,`\\
`)}function B(M,E){const h=(0,U.eX)(M)?.syntax,f=(h?.mask(E,J,M)??E).split(`
`).map(v=>v.trim());return(h&&N(f,!h.hasNoBlocks))??new Map(f.flatMap((v,g)=>v===""?[]:[[g+1,g+1]]))}function A(M,E,h){const f=B(M,E),v=new Map([...f].map(([w,O])=>[O,w])),g=[],x=new Set(h.flatMap(w=>f.
get(w)??[])),P=[...f.keys()];for(const w of[...x].sort((O,L)=>O-L)){const O=v.get(w)??w,L=g.at(-1);L&&!P.some(C=>C>L[1]&&C<w)?L[1]=Math.max(L[1],O):g.push([w,O])}return g}}),1345:((D,j,d)=>{d.d(j,{D1:()=>A,
SR:()=>B,hX:()=>M});var U=d(14006),y=d.n(U),S=d(91933),b=d(28734),W=d(88959);function T(E){return(0,S.uJ)(E.replaceAll("\\","/"))}function N(E,h,f){const v=T(E);if(f.includes((0,S.uJ)(h,v)))return[(0,S.
uJ)(h,v)];const g=y()(v,{nocase:!0});return f.filter(x=>x!==h&&g((0,S.iZ)(h,x)))}function J(E,h){const f=new Set([h]);for(const v of E.files)if((0,S.UO)(h,v))for(let g=(0,S.jt)(v);!f.has(g);g=(0,S.jt)(
g))f.add(g);return[...f].sort()}function B({workspace:E,config:h}){return h.ignore.map(f=>(0,S.uJ)(E.base,T(f)))}function A(E,h){const{workspace:f,config:v}=E,g=new Map;if(v.projects.length===0)return g;
const x=J(h,f.base),P=y()(B(E),{dot:!0}),w=({pattern:O})=>y().scan(O).isGlob;for(const O of v.projects.toSorted((L,C)=>Number(w(C))-Number(w(L)))){const L=N(O.pattern,f.base,x);if(L.length===0){const{
file:C,line:G}=O.source,X=x.map(k=>(0,S.iZ)(f.base,k));throw new b.ny(`${C}:${G}: projects."${O.pattern}" matches no directory.`,(0,W.q)(O.pattern,X),{file:C??void 0,line:G??void 0})}for(const C of L.
filter(G=>!(w(O)&&P(G))))g.set(C,[...g.get(C)??[],O])}return g}function M(E,h,f){return new Set(E.flatMap(v=>{const g=N(v,h,f);if(g.length>0)return g;const x=f.map(P=>(0,S.iZ)(h,P));throw new b.ny(`"${v}\
" in projects is not a known project.`,(0,W.q)(v,x))}))}})};
