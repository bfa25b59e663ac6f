"use strict";exports.id=7736,exports.ids=[7736],exports.modules={87736:((k,G,m)=>{m.r(G),m.d(G,{keepChangedCode:()=>lt,measureChangedLines:()=>ut});var W=m(14006),A=m.n(W),j=m(68977),T=m(99325),B=m(21112),R=m(6644),
L=m(91933),F=m(62401),U=m(55059),P=m(76575),M=m(69725);const E=[/\.[cm]?[jt]sx?$/,/\.py$/,/\.rb$/],h=/\.(?:d|config|conf|stories|bench)\.\w+$|(?:^|\/)(?:setup\.py|manage\.py|[Gg]ulpfile\.\w+|Gruntfile\.\w+|__mocks__\/|vendor\/)/,
d=/\b(?:istanbul|[cv]8) ignore (?:file|start)|node:coverage disable|:nocov:/,f=[...(t=>t.split(" ").flatMap(e=>["js","cjs","mjs","ts","mts","json"].map(o=>`${e}.${o}`)))("jest.config vitest.config vit\
e.config nyc.config .nycrc .c8rc"),..."package.json .nycrc .nycrc.yml .nycrc.yaml .c8rc .simplecov spec/spec_helper.rb test/test_helper.rb".split(" ")],$=[".coveragerc","pyproject.toml","setup.cfg","t\
ox.ini"],C="exclude|-x|(?:coverage|module)PathIgnorePatterns|add_filter",S="include|collectCoverageFrom";function O(t,e){const o=String.raw`\[((?:"[^"]*"|'[^']*'|[^\]"'])*)\]`,c=String.raw`(?:${t})["']?(?:\s*[:=]\s*|[ (])(?:${o}|(.*(?:\n[ \t]+[^\s=:]+(?: \S+)?$)*))`;
return[...e.matchAll(new RegExp(String.raw`(?<!\w)${c}`,"gm"))].flatMap(([,n,a=""])=>(n?.match(/"[^"]*"|'[^']*'/g)??a.replace(/ --?\w.*/,"").match(/(?:\{[^}]*\}|[^\s,])+/g)??[]).map(r=>r.replace(/^\\?["']|\\?["']+\)?$/g,
"").replace(/^(!?)(?:<rootDir>|\.)\//,"$1")).filter(r=>/[\w*]/.test(r)))}function y(t,e){if(A()([t,`${t}/**`,`**/${t}`],{dot:!0})(e)||A()(t,{bash:!0,dot:!0})(`/${e}`))return!0;try{return new RegExp(t.
replaceAll("\\\\","\\")).test(`/${e}`)}catch{return!1}}function x(t,{tree:e,measured:o,commands:c}){if(h.test(t)||d.test(e.read(t)??""))return!0;const n=t.endsWith(".py");return(0,M.Gw)((0,L.jt)(t)).some(
a=>{const r=[...(n?$:f).flatMap(u=>e.read((0,L.uJ)(a,u))??[]),...c.flatMap(u=>u.directory===a?u.command:[])].join(`

`),l=(u,w)=>(0,L.UO)(a,w)&&y(u,(0,L.iZ)(a,w)),i=u=>o.some(w=>l(u,w)),g=O(S,r),s=g.filter(u=>!u.startsWith("!"));return[...O(n?"omit":C,r),...g.flatMap(u=>u.startsWith("!")?u.slice(1):[])].some(u=>l(u,
t)&&!i(u))||!s.some(u=>l(u,t))&&s.some(i)})}function D({files:t},e){const o=r=>{const l=E.findIndex(s=>s.test(r));if(l<0)return null;const i=["package.json","pyproject.toml","Gemfile"][l]??"",g=(0,M.Gw)(
(0,L.jt)(r)).find(s=>c.has(s)||e.has((0,L.uJ)(s,i)));return`${l} ${g} ${/^[^/]*\//.exec((0,L.iZ)(g??".",r))?.[0]}`},c=new Set(t.map(({project:r})=>r)),n=new Map(t.map(({file:r})=>[r.replace(/[^/]*(?=\.\w+$)/,
""),r])),a=new Set([...n.values()].flatMap(r=>o(r)??[]));return r=>a.has(o(r)??"")}function K(t,e){const o=[...t].filter(n=>e.has(n)),c=(0,R.$z)(o.filter(n=>e.get(n)!==n),n=>String(e.get(n)));return{lines:(0,P.
OM)(o),continuing:Object.fromEntries([...c].map(([n,a])=>[n,(0,P.OM)(a)]))}}function X({lines:t,continuing:e},o){const c=new Map;for(const[n,a]of Object.entries(e)){const r=(0,P.uv)(a),l=(0,P.hl)({first:Number(
n),last:r.at(-1)??0}).find(i=>o.has(i));for(const i of r)l&&l<i&&c.set(i,o.get(l))}return new Map((0,P.uv)(t).flatMap(n=>{const a=o.get(n)??c.get(n);return a===void 0?[]:[[n,a]]}))}function Y(t,e,o=[]){
const c=t.files.filter(({lines:i,blocks:g})=>i??g);if(c.length===0)return{figure:null,findings:[]};const n=(0,U.X)(c.filter(({file:i})=>e.has(i))),a=[...e].map(([i,g])=>{const s=o.includes(i)?(0,P.uv)(
g.lines):[],N=X(g,n.get(i)?.coverableLines()??new Map(s.map(u=>[u,!1])));return{file:i,total:N.size,missed:[...N.keys()].filter(u=>!N.get(u))}}),r=(0,R.XN)(a,i=>i.total),l=a.reduce((i,{missed:g})=>i-g.
length,r);return{figure:{covered:l,total:r,percent:r>0?(0,F.pR)(l,r):null},findings:a.flatMap(({file:i,missed:g})=>(0,P.wA)(g).map(s=>H(i,s)))}}function H(t,{first:e,last:o}){return{kind:"coverage",severity:"\
Low",level:"warning",title:"Changed code that no test runs",message:e===o?`No test runs line ${e}.`:`No test runs lines ${e} to ${o}.`,file:t,line:e,end_line:o,step:null,on_changed_line:!0}}function Q(t){
return/\.[^./]+$/.exec(t)?.[0]??""}function Z(t){return`${(0,L.jt)(t)}/*${Q(t)}`}function _(t,e,o){const{files:c,projects:n}=t,a=new Set(c.filter(({lines:p,blocks:I})=>p??I).map(({file:p})=>p)),r=new Set(
c.flatMap(({file:p,candidates:I=[]})=>[p,...I])),l=new Set([...a].map(Z)),i=new Set(c.map(({project:p})=>p)),g=n.map(({directory:p})=>p).sort((p,I)=>I.length-p.length),s=p=>{const I=g.find(dt=>(0,L.UO)(
dt,p));return I!==void 0&&!i.has(I)&&(0,j.__)(p)},N=e.filter(p=>!a.has(p)),u=N.filter(p=>r.has(p)||s(p)),w=N.filter(p=>!u.includes(p)),b=w.length>0?w.filter(D(t,o)):[],J=w.filter(p=>l.has(Z(p))&&!b.includes(
p));return{unmeasurable:u,unloaded:b,unlisted:J}}var q=m(81007);const tt=/^(?:export\s+)?(?:default\s+)?(?:declare\s+\w|interface\s+\w|type\s+[\w{*]|import\s+type\s)/,et=/^(?:import\b(?!\s*[(.])|export\s*[{*]|from\s+\S+\s+import\b)/,
nt=/(?:[=|&,?:<]|=>)$/,st=/^(?:[|&?:>{]|extends\b)/;function ot(t,e){return((0,q.eX)(t)?.syntax?.mask(e,c=>c.replace(/[^\n]+/g,'"'),t)??e).split(`
`).map(c=>c.trim())}function V(t,e){const o=new Set;let[c,n,a]=[0,!1,""];for(const[r,l]of t.entries())l!==""&&(n=n&&(c>0||nt.test(a)||st.test(l))||e.test(l),a=l,n&&(o.add(r+1),c+=(l.match(/[([{]/g)?.length??
0)-(l.match(/[)\]}]/g)?.length??0)));return o}function ct(t,e,o){const c=/\.[cm]?tsx?$/.test(t);if(o&&!c)return new Set;const n=ot(t,e),a=c?V(n,tt):new Set,r=V(n,et),l=n.flatMap((i,g)=>a.has(g+1)||r.has(
g+1)||!/\w/.test(i)?g+1:[]);return o&&l.length<n.length?a:new Set(l)}var rt=m(6264),at=m(1345);function z({change:t,coverage:e,steps:o},{tree:c,settings:n}){const a=e?.files.map(({file:s})=>s)??[],r=new Set(
a),l=A()((0,at.SR)(n).flatMap(s=>[s,`${s}/**`]),{dot:!0}),i=Object.entries(t?.lines??{}).filter(([s])=>(0,j.__)(s)||r.has(s)),g=(s,N)=>{const u=c.read(s);if(u===null)return{lines:N,continuing:{}};const w=r.
has(s),b=!w&&(l(s)||x(s,{tree:c,measured:a,commands:o})),J=ct(s,u,w||!!n.inputs.leg),p=(0,P.uv)(N).filter(I=>!J.has(I));return{...K(p,(0,rt.V)(s,u)),...b&&{excluded:!0}}};return new Map(i.map(([s,N])=>[
s,t?.code?.[s]??g(s,N)]))}function it({steps:t,left_out:e,tiers:o},{settings:c}){const{mode:n,tiers:a,skip:r,checks:l,projects:i}=c.inputs,g=t.filter(({tier:s})=>s==="coverage");return g.length>0?g.some(
({reasons:s})=>s.length>0):n==="report"?o.findLast(({name:s})=>s==="coverage")?.status!=="passed":n==="observe"?o.findLast(({name:s})=>s==="coverage")?.status!=="unavailable":n==="merge"?e.some(({tier:s})=>s===
"coverage"):a?.includes("coverage")===!1||r.includes("coverage")||(l??i)!==null}function lt(t,e){const{change:o}=t;return o?{replace:{change:{...o,code:Object.fromEntries(z(t,e))}}}:{}}function ut(t,e){
const{change:o,coverage:c}=t;if(!o)return{};const n=c?z(t,e):new Map,a=[...n].filter(([w,{lines:b,excluded:J}])=>b&&!J&&(0,j.kp)(w,e.tree.read(w),!1)==="source").map(([w])=>w),{unmeasurable:r=[],unlisted:l=[],
unloaded:i=[]}=c?_(c,a,e.tree):{},{figure:g=null,findings:s}=c?Y(c,n,i):{},N={figure:g,unmeasurable:r,unlisted:l,unloaded:i,isExcused:it(t,e)},u=(0,B.Cv)("coverage",(0,T.b)(N,o.coverage_target));return{
...u,findings:s,tiers:u.reasons.length>0?[{name:"coverage",status:"failed"}]:[],replace:{change:{...o,code:void 0},coverage:c&&{...c,changed_lines:g}}}}}),6264:((k,G,m)=>{m.d(G,{V:()=>U,v:()=>P});var W=m(
81007);const A=/(?:[\\=.,&]|=>|\?\?|\|\||(?<!\+)\+|\s[-*/%?|])$/,j=/^(?:\??\.(?!\.)|[?:]\s|\?[?:]|&&|\|[|>]|->|[-+*/]\s)/,T=/(?:[=(,[:?|&\]]|\b(?:return|default|const|let))\s*$/,B=/^(?:case|default)\b/;
function R(M){return!T.test(M.slice(-40))||B.test(M)||/\)\s*:.*\]\s*$/.test(M.slice(-200))}function L(M,E){const h=new Map,d=[];let v=0,f="";for(const[$,C]of M.entries()){if(C==="")continue;const S=E?
A.test(f.slice(-2))||j.test(C):f.endsWith("\\");(d.at(-1)?.isBlock??!0)&&(!S||C.startsWith("}"))&&(v=$+1),h.set($+1,v||$+1);for(const{0:O,index:y}of C.matchAll(/[()[\]{}]/g)){if("([{".includes(O)){const D=O===
"{"&&E&&R(C.slice(0,y)||f);d.push({isBlock:D,start:v});continue}const x=d.pop();if(!x)return null;v=x.start}f=C}return d.length===0?h:null}function F(M){return M.replace(/[^\n]+/g,'"').replaceAll(`
`,`\\
`)}function U(M,E){const h=(0,W.eX)(M)?.syntax,d=(h?.mask(E,F,M)??E).split(`
`).map(v=>v.trim());return(h&&L(d,!h.hasNoBlocks))??new Map(d.flatMap((v,f)=>v===""?[]:[[f+1,f+1]]))}function P(M,E,h){const d=U(M,E),v=new Map([...d].map(([S,O])=>[O,S])),f=[],$=new Set(h.flatMap(S=>d.
get(S)??[])),C=[...d.keys()];for(const S of[...$].sort((O,y)=>O-y)){const O=v.get(S)??S,y=f.at(-1);y&&!C.some(x=>x>y[1]&&x<S)?y[1]=Math.max(y[1],O):f.push([S,O])}return f}}),1345:((k,G,m)=>{m.d(G,{D1:()=>P,
SR:()=>U,hX:()=>M});var W=m(14006),A=m.n(W),j=m(91933),T=m(28734),B=m(88959);function R(E){return(0,j.uJ)(E.replaceAll("\\","/"))}function L(E,h,d){const v=R(E);if(d.includes((0,j.uJ)(h,v)))return[(0,j.
uJ)(h,v)];const f=A()(v,{nocase:!0});return d.filter($=>$!==h&&f((0,j.iZ)(h,$)))}function F(E,h){const d=new Set([h]);for(const v of E.files)if((0,j.UO)(h,v))for(let f=(0,j.jt)(v);!d.has(f);f=(0,j.jt)(
f))d.add(f);return[...d].sort()}function U({workspace:E,config:h}){return h.ignore.map(d=>(0,j.uJ)(E.base,R(d)))}function P(E,h){const{workspace:d,config:v}=E,f=new Map;if(v.projects.length===0)return f;
const $=F(h,d.base),C=A()(U(E),{dot:!0}),S=({pattern:O})=>A().scan(O).isGlob;for(const O of v.projects.toSorted((y,x)=>Number(S(x))-Number(S(y)))){const y=L(O.pattern,d.base,$);if(y.length===0){const{
file:x,line:D}=O.source,K=$.map(X=>(0,j.iZ)(d.base,X));throw new T.ny(`${x}:${D}: projects."${O.pattern}" matches no directory.`,(0,B.q)(O.pattern,K),{file:x??void 0,line:D??void 0})}for(const x of y.
filter(D=>!(S(O)&&C(D))))f.set(x,[...f.get(x)??[],O])}return f}function M(E,h,d){return new Set(E.flatMap(v=>{const f=L(v,h,d);if(f.length>0)return f;const $=d.map(C=>(0,j.iZ)(h,C));throw new T.ny(`"${v}\
" in projects is not a known project.`,(0,B.q)(v,$))}))}})};
