"use strict";exports.id=4303,exports.ids=[4303,8734],exports.modules={91933:((M,_,o)=>{o.d(_,{EK:()=>l,UO:()=>t,bV:()=>c,iZ:()=>n,jt:()=>f,uJ:()=>r});var a=o(76760),u=o.n(a);function r(...e){return a.posix.join(...e).
replace(/(.)\/$/,"$1")}function f(e){const s=e.lastIndexOf("/");return s<0?".":e.slice(0,s)}function c(e){return e.slice(e.lastIndexOf("/")+1)}function t(e,s){return e==="."||s.startsWith(e)&&(s[e.length]??
"/")==="/"}function n(e,s){return a.posix.relative(`/${e}`,`/${s}`)||"."}function l(e,s){return t(e,s)||t(s,e)}}),28734:((M,_,o)=>{o.d(_,{Problem:()=>r,RS:()=>u,Uu:()=>a,messageOf:()=>c,ny:()=>f});const a=[
"DEPENDENCY_MISSING","BUILD_FAILURE","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function u(t){return{cause:`The disk is full: ${t}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIM\
E_ERROR"}}class r extends Error{blocker;constructor(n){super(`${n.cause} ${n.remedy}`),this.blocker=n}}class f extends r{constructor(n,l,e={}){super({cause:n,remedy:l,category:"VALIDATION_ERROR",...e})}}
function c(t){return typeof t=="object"&&t!==null&&"message"in t?String(t.message):String(t)}}),21622:((M,_,o)=>{o.d(_,{m:()=>a,q:()=>u});function a(r,f){let c=1;for(let t=r.indexOf(`
`);t>=0&&t<f;t=r.indexOf(`
`,t+1))c++;return c}function u(r){return r.includes(`
`)?r.split(`
`).map(u).join(`
`):" ".repeat(r.length)}}),64303:((M,_,o)=>{o.d(_,{filledSecrets:()=>A,workflowSecrets:()=>d});var a=o(38005),u=o(91933),r=o(16123),f=o(72584);const c=/\$\{\{(.*?)\}\}/gs,t=/'[^']*'/g,n=/[\w.[\]-]+\s*[!=]=\s*[\w.[\]-]*/g,
l=/\b(?:secrets\b|github\.token\b|(?:env|inputs)\.[\w-]+)/gi,e=/\b([A-Za-z_]\w*)(?:=|<<)(.*?)["']?\s*(?:>>|\|)[^\n]*GITHUB_ENV/g;function s(m,R){const P=(O,E)=>Object.entries((0,r.Zd)(m,O)).map(([i,I])=>({
target:`${E}.${i}`,template:I,job:R})),g=[...((0,r.$6)(m,"run")??"").matchAll(e)].map(([,O,E=""])=>({target:`env.${O}`,template:E.replace(/\$(?:env:)?(\w+)|\$\{(\w+)\}/g,"${{ env.$1$2 }}"),job:R})),D=(0,r.
$6)(m,"uses")?.startsWith("./");return[...P("env","env"),...D?P("with","inputs"):[],...g]}function d(m,R){const P=new Set(R),g=[];function D(i,I){if(!(0,r.bI)(i)&&!Array.isArray(i))return;g.push(...s(
i,I));const p=(0,r.$6)(i,"uses");p?.startsWith("./")&&P.add((0,u.uJ)(p,"action.yml")).add((0,u.uJ)(p,"action.yaml"));for(const[y,v]of Object.entries(i))if(y==="jobs"&&(0,r.bI)(v))for(const[L,$]of Object.
entries(v))D($,L);else y!=="services"&&D(v,I)}for(const i of P)D((0,f.g)(m,i)?.data,null);const O=new Set(["secrets","github.token"]),E=i=>[...i.matchAll(c)].some(([,I=""])=>I.replace(t,"").replace(n,
"").match(l)?.some(p=>O.has(p.toLowerCase())));for(let i=0;i<O.size;){i=O.size;for(const{target:I,template:p}of g)E(p)&&O.add(I.toLowerCase())}return{assignments:g,usesSecret:E}}function A(m,R,{usesSecret:P}){
const g=E=>E.replaceAll(`\r
`,`
`).trim(),O=g(m).split(/((?:\$\{\{(?:(?!\}\}).)*\}\})+)/s).map((E,i)=>i%2===0?(0,a.K)(E):P(E)?"(.*?)":".*?").join("");return new RegExp(`^${O}$`,"s").exec(g(R))?.slice(1).filter(Boolean)??null}}),40618:((M,_,o)=>{
o.d(_,{r:()=>f});var a=o(28734),u=o(16123);function r(c,t){try{const{data:n,lineOf:l}=t();if(n!==null&&!(0,u.bI)(n))throw new Error("Its top level is not a table of keys and values");return{path:c,data:n??
{},error:null,lineOf:(...e)=>l(e)}}catch(n){const[l=""]=(0,a.messageOf)(n).split(`
`);return{path:c,data:{},error:l.replace(/[.:]$/,""),lineOf:()=>1}}}function f(c){const t=new WeakMap;return(n,l)=>{const e=t.get(n)??new Map;if(t.set(n,e),!e.has(l)){const s=n.read(l);e.set(l,s===null?
null:r(l,()=>c(s)))}return e.get(l)??null}}}),72584:((M,_,o)=>{o.d(_,{g:()=>t});var a=o(38815),u=o(21622),r=o(40618);const f=1e4;function c(n,l){let e=n.contents,s=0;for(const d of l){(0,a.Vj)(e)&&(e=
e.resolve(n));const A=(0,a.jh)(e)?e.items.find(R=>(0,a.jn)(R.key)&&String(R.key.value)===d):null;e=(0,a.oP)(e)?e.get(d,!0):A?.value;const m=A?.key??e;if(!(0,a.Ll)(m))break;s=m.range?.[0]??s}return s}const t=(0,r.
r)(n=>{const l=(0,a.hR)(n,{merge:!0,uniqueKeys:!1,logLevel:"silent"}),[e]=l.flatMap(({errors:d})=>d);if(e)throw e;const s=l.findLast(({contents:d})=>!(0,a.jn)(d)||d.value!==null);return{data:s?.toJS({
maxAliasCount:f})??null,lineOf:d=>s?(0,u.m)(n,c(s,d)):1}})})};
